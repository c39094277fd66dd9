# The rulebook's worked examples. Each game is written as for `kitpress score`, whose code works it out.
hint_round: 3
basic:
  variant: basic
  scam_level: 4
  difficulty: medium
  collectors:
    magnate: {guesses: 17, mistakes: 3, masterpieces: 14}
    baron: {guesses: 17, mistakes: 3, masterpieces: 11}
    duchess: {guesses: 20, mistakes: 6, masterpieces: 7}
intermediate:
  variant: intermediate
  scam_level: 4
  difficulty: medium
  collectors:
    magnate: {guesses: 20, mistakes: 6, blanks: 0, masterpieces: 14}
    baron: {guesses: 20, mistakes: 3, blanks: 0, masterpieces: 11}
    duchess: {guesses: 17, mistakes: 0, blanks: 3, masterpieces: 12}
advanced:
  variant: advanced
  scam_level: 3
  forger: 18
  collectors:
    magnate: {mistakes: 2, blanks: 1, inspector_mistakes: 0, masterpieces: 14}
    baron: {mistakes: 5, blanks: 0, inspector_mistakes: 4, masterpieces: 11}
