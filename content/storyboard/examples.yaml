# The rulebook's worked examples of a first act. The scoring code works out their points.
# `excess` is the scenes kept beyond the target, and `off` is how far a guess lies above the scenes kept.
success:
  boss: Mira
  excess: 1
  bonuses: 2
  storytellers: [{name: Otto, off: 0}, {name: Pia, off: -1}, {name: Ravi, off: 0}]
failure:
  boss: Mira
  excess: -1
  bonuses: 2
  storytellers: [{name: Otto, off: 1}, {name: Pia, off: 0}, {name: Ravi, off: 1}]

# A moment of play, and the boss's log of the whole act. `field` chooses the icon.
script:
  - {name: Ravi, field: 8, says: The mail van is dark and smells of wet sacks.}
  - {name: Otto, field: 1, says: "She digs through them until she finds the egg. **Scene!** She tiptoes out."}
  - {name: Pia, field: 5, says: "“Tickets, ple-e-ease,” sings the conductor, who once hoped for the opera."}
  - {name: Mira, field: 0, says: "**Bonus!**"}
log:
  - {mark: kept, words: She finds the egg in the mail van}
  - {mark: bonus, words: The singing conductor}
  - {mark: struck, words: A long quarrel about sandwiches}
  - {mark: bonus, words: The tunnel that comes too soon}
  - {mark: kept, words: Over the roofs to the bishop’s coach}
