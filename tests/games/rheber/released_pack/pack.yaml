# Commit 208d15c built this pack and wrote its drawings file. Do not build it again in this folder.
format: 1
manifestos:
  - {name: Lonely, rule: exactly one circle, world: at most 2 figures}
  - {name: Plural, rule: the circles are black, world: at most 2 figures}
  - {name: Straight, rule: some straight line, world: exactly one figure}
  - name: Cropped
    hint: The figure is small.
    originals: [small.png, small.png, small.png, small.png, small.png, small.png]
    fakes: [large.png, large.png, large.png, large.png, large.png, large.png]
