# The sheet that `kitpress manifesto sheet` prints. `kitpress manifesto scan` reads the same measures, in mm, to find
# the boxes in a photo. A change to them makes the sheets that are already printed unreadable.
format: 1
title: Draw a manifesto
data:
  sheet:
    box: 52
    left: 17
    tops: [33, 151]      # of the Originals and of the Fakes, each three boxes wide and two high
    marker: 9
    # The centres of the markers: the corners clockwise from the top left, and then one that shows which way is up.
    markers: [[5, 5], [185, 5], [185, 252.5], [5, 252.5], [5, 85]]
theme:
  fonts: {body: EB Garamond, label: Lato}
  styles:
    label: {font: label, size: 11, weight: bold, caps: upper, tracking: 0.12, leading: 1}
  colours: {ink: black, gold: "#9a7526", gilt: "#ead49a", accent: "#5c1622"}
parts:
  sheet:
    title: Draw a manifesto
    size: 190 x 260 mm
    stock: paper
    cut: no
    front: front.xml.j2
