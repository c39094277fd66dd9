# A row for each round: how far the Forger token rises for a drawing that is revealed in it.
# The designer's text gives round 3 and a maximum of 27. The other values are reconstructed.
- {original: 7, fake: 6}
- {original: 6, fake: 5}
- {original: 5, fake: 4}
- {original: 4, fake: 3}
- {original: 3, fake: 2}
- {original: 2, fake: 1}
