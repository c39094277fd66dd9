# The rules that the rulebook shows to everyone, so none of them may be on a manifesto card.
# A drawing is a list of strokes from templates/rheber/art/doodles.xml.j2. Each is a name, which fills the slip,
# or [name, x, y, size, turn]: its centre and size in hundredths of the slip, and degrees clockwise.
- rule: Every figure is a letter.
  originals: [[letter-a], [[letter-s, 30, 40, 60, 0], [letter-e, 70, 60, 55, 0]], [[letter-e, 50, 50, 90, -12]]]
  fakes: [[fish], [[letter-a, 30, 36, 58, 0], [heart, 68, 68, 50, 0]], [spiral]]
- rule: Every arrow points up.
  originals: [[arrow], [[arrow, 28, 44, 62, 0], [arrow, 70, 58, 62, 0]], [[arrow, 26, 50, 66, 0], [star, 68, 54, 54, 0]]]
  fakes: [[[arrow, 50, 50, 100, 90]], [[arrow, 28, 44, 62, 0], [arrow, 70, 58, 62, 180]], [[heart, 32, 32, 50, 0], [arrow, 58, 72, 62, 270]]]
- rule: There is at least one spiral.
  originals: [[spiral], [[house, 32, 64, 56, 0], [spiral, 70, 30, 52, 90]], [[spiral, 30, 32, 52, 200], [fish, 62, 72, 60, 0]]]
  fakes: [[face], [[house, 32, 64, 56, 0], [star, 70, 30, 50, 0]], [[letter-s, 28, 34, 54, 0], [fish, 62, 72, 60, 0]]]
- rule: There are more hearts than stars.
  originals: [[heart], [[heart, 28, 28, 44, 0], [heart, 72, 34, 44, 15], [star, 48, 72, 46, 0]], [[heart, 30, 32, 48, -15], [cloud, 64, 68, 58, 0]]]
  fakes: [[star], [[heart, 30, 32, 52, 0], [star, 68, 68, 52, 0]], [[star, 28, 28, 46, 0], [star, 72, 34, 46, 15], [heart, 48, 74, 44, 0]]]
- rule: The left half reflects the right half.
  originals: [[heart], [letter-a], [[arrow, 50, 50, 100, 180]]]
  fakes: [[[heart, 50, 50, 96, 60]], [letter-s], [fish]]
- rule: There are exactly two loose ends.
  originals: [[zigzag], [letter-s], [[star, 30, 32, 52, 0], [spiral, 68, 68, 52, 0]]]
  fakes: [[star], [letter-e], [[zigzag, 36, 28, 56, 0], [spiral, 66, 68, 52, 0]]]
