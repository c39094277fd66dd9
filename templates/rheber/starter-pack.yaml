# A pack of manifestos for The Strange Forgeries of Mr. S. C. Rheber.
#   kitpress manifesto check THIS-FILE    finds what is wrong
#   kitpress manifesto build THIS-FILE    makes the cards, and keeps their drawings in a file beside this one
#   kitpress manifesto words              lists what a rule may say
#   kitpress manifesto sheet              prints twelve boxes to draw in, for kitpress manifesto scan
format: 1
title: My manifestos
language: en                      # of your names and hints, and of the cards. Rules are in English

manifestos:
  # A name and a rule are enough.
  - name: Lonely
    rule: exactly one circle

  # Everything else is yours to choose.
  - name: In the Porthole
    rule: some black figure is inside a circle
    world: some circle            # what all twelve drawings share
    level: intermediate           # basic, intermediate or advanced. Without these two, both are estimated
    difficulty: medium            # very-easy, easy, medium, difficult or very-difficult
    seed: 1                       # another number gives other drawings
    hint: Something black lies inside a circle.
    tip: A dot is black. A figure that pokes out of the circle is not inside it.
    spoken:                       # from subtle to plain
      - Counting will not help you.
      - It matters what is inside what.
      - Look at the colour of what the circles hold.

  # Add drawings of your own, as photos or SVG files in this folder. They are judged, and the rest are drawn for you.
  # - name: My Own Hand
  #   rule: some triangle is above a square
  #   originals: [roof.svg]
  #   fakes: [cellar.svg]

  # For a rule beyond the language, give a hint and all twelve, as SVG, JPEG or PNG. Nothing can check these for you.
  # - name: Take Wing
  #   hint: It can fly.
  #   originals: [bird.jpg, kite.jpg, plane.jpg, bee.jpg, balloon.jpg, bat.jpg]
  #   fakes: [fish.jpg, car.jpg, tree.jpg, cat.jpg, boat.jpg, chair.jpg]
