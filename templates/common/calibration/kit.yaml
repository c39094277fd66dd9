# The sheet that `kitpress calibrate` prints. It goes through the same imposition as any card.
format: 1
title: Printer calibration
options:
  way: {values: [long-edge, short-edge, manual], default: long-edge}
  right: {min: -250, max: 250, default: 0, about: The offset on trial in tenths of a millimetre}
  down: {min: -250, max: 250, default: 0}
theme:
  colours: {ink: black}
parts:
  calibration:
    size: 148 x 208 mm
    stock: paper
    cut: no
    front: front.xml.j2
    back: back.xml.j2
