# The manifesto deck, easiest first. `kitpress manifesto build` on this file draws any that are new or changed.
format: 1
manifestos:
  - {name: Counting Dots, rule: exactly 3 dots}
  - {name: A Figure's Color, rule: some triangle is black}
  - {name: Inside, rule: some triangle is inside a circle, level: intermediate}
