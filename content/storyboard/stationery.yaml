# How much room the printed parts give. None of this changes the rules.
spare_challenges: 1
scene_lines: 14           # at most, on one leaf of a boss log
spare_scene_lines: 4      # beyond the scenes needed; an act that needs more lines gets another leaf
bonus_lines: 9
acts_per_score_sheet: 10

# The score board takes the first of these tracks that a good score fits on.
tracks:
  - {frames: 30, across: 5}
  - {frames: 40, across: 5}
  - {frames: 80, across: 10}
  - {frames: 100, across: 10}

# One for each player. The letter tells them apart, and the colour only helps.
markers:
  - {letter: A, colour: "#b0301c"}
  - {letter: B, colour: "#12616a"}
  - {letter: C, colour: "#7d5a06"}
  - {letter: D, colour: "#5b3a86"}
  - {letter: E, colour: "#2f6b2a"}
  - {letter: F, colour: "#a02a66"}
  - {letter: G, colour: "#244f96"}
  - {letter: H, colour: "#a84c08"}
  - {letter: J, colour: "#4c5560"}
  - {letter: K, colour: "#5c3420"}
