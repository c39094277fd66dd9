# An id names a colour in the theme, an emblem in icons/ and a picture in portraits/. Emblems are the same from either
# side, because the film edition turns them over. The designer named the first two characters.
- id: magnate
  name: The Sugar Magnate
  short: Magnate
  motto: Sweet to the last bite
  story: A shark of great size, who owns all the sweetener in the world and smiles at every bid.
- id: baron
  name: The Clockwork Baron
  short: Baron
  motto: Never a second late
  story: Half Swiss nobleman and half cuckoo clock, he bids on the hour, whatever is for sale.
- id: duchess
  name: The Moth Duchess
  short: Duchess
  motto: Drawn to what glitters
  story: She has loved tapestries all her life, and has only lately stopped eating them.
- id: admiral
  name: The Inkwell Admiral
  short: Admiral
  motto: An arm in every sale
  story: Retired from the deep with eight arms and a fortune, he often bids against himself.
- id: tycoon
  name: The Cactus Tycoon
  short: Tycoon
  motto: Look, but do not touch
  story: She bought a desert and sold it by the grain. Nobody has ever shaken her hand on a deal.
- id: professor
  name: The Midnight Professor
  short: Professor
  motto: Who, and for how much?
  story: He has read every book on forgery, and is thought to have written the better ones.
