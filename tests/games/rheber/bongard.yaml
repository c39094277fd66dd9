# Ideas from M. M. Bongard's hundred problems (Pattern Recognition, 1967), in the rule language. The names are the
# problems' numbers. The sentences and the drawings are our own. Where the right side of a problem is an opposite
# and not a negation, the world allows only the two. Chains are drawn as circles that touch. The composer drew each
# entry, unless it is marked as laid out by a script, which placed the composer's shapes and had the judge label them.
format: 1
title: After Bongard
manifestos:
  - {name: "2", rule: the figure is large, world: the figure is large or small}
  - {name: "3", rule: the figure is white, world: the figure is closed}
  - {name: "4", rule: the figure is convex, world: the figure is closed}
  - {name: "5", rule: the figure is straight, world: the figure is closed}
  - {name: "6", rule: the figure is a triangle, world: the figure is a triangle or a quadrilateral}
  - {name: "7", rule: the figure is tall, world: the figure is tall or wide}
  - {name: "8", rule: the figure is on the right, world: the figure is on the left or on the right}
  - {name: "9", rule: the figure is not rough, world: the figure is closed}
  - name: "10"  # laid out by a script
    rule: the figure is roughly triangular
    world: (the figure is rough) and (the figure is roughly triangular or roughly rectangular)
  - {name: "11", rule: the figure is elongated, world: the figure is closed}
  - {name: "12", rule: the figure is elongated, world: exactly one figure}
  - name: "13"
    rule: the figure is a tall rectangle or a wide ellipse
    world: (the figure is a rectangle or an ellipse) and (the figure is tall or wide)
  - {name: "14", rule: the figure is inky, world: exactly one figure}
  - {name: "15", rule: the figure is closed, world: the figure is closed or open}
  - {name: "16", rule: the spiral is clockwise, world: the figure is a spiral}
  - {name: "17", rule: the figure is notched, world: the figure is closed}
  - {name: "18", rule: the figure is pinched, world: the figure is closed}
  - name: "19"
    rule: the neck is horizontal
    world: exactly one figure and (the neck is horizontal or vertical)
  - name: "20"
    rule: some lobe touches 2 dots
    world: >-
      exactly 3 figures and exactly 2 dots and exactly 2 lobes and (every dot touches a lobe) and some white figure
  - {name: "21", rule: some figure is tiny, world: no dot}
  - {name: "22", rule: all figures have the same size, world: at least 2 figures}
  - {name: "23", rule: exactly one figure, world: at most 2 figures}
  - {name: "24", rule: some circle}
  - {name: "25", rule: the black figure is a triangle, world: the black figure is a triangle or a circle}
  - {name: "26", rule: some black triangle}
  - name: "27"
    rule: more black figures than white figures
    world: it is not true that there are as many black figures as white figures
  - name: "28"
    rule: more black circles than white circles
    world: it is not true that there are as many black circles as white circles
  - name: "29"
    rule: more dots inside a figure than dots outside every figure
    world: >-
      exactly one closed figure and (some dot is inside a figure) and (some dot is outside every figure) and no open
      figure
    seed: 1
  - {name: "30", rule: the line crosses itself, world: the figure is a line}
  - {name: "31", rule: exactly one line, world: (every figure is a line) and at most 2 lines}
  - {name: "32", rule: the figure is spiky, world: the figure is closed}
  - {name: "33", rule: the figure is sharp, world: the figure is a polygon}
  - name: "34"
    rule: the hole is large
    world: (the figure is black) and (the hole is large or small)
  - name: "35"
    rule: the hole is parallel to the figure
    world: (the figure is black) and (the hole is parallel to the figure or perpendicular to the figure)
  - name: "36"
    rule: the triangle is above the circle
    world: exactly 2 figures and (the triangle is above the circle or below the circle)
  - name: "37"
    rule: the triangle is above the circle
    world: exactly 3 figures and (the triangle is above the circle or below the circle)
  - name: "38"
    rule: the triangle is larger than the circle
    world: exactly 2 figures and (the triangle is larger than the circle or smaller than the circle)
  - {name: "39", rule: all segments have the same direction, world: exactly 3 segments and exactly 3 figures}
  - {name: "40", rule: some dots are in a line, world: (every figure is a dot) and at least 4 dots and at most 5 dots}
  - name: "41"
    rule: the white circles are in a line
    world: exactly 3 white circles and at least 2 black circles and (every figure is a small circle)
  - name: "42"  # laid out by a script
    rule: the dots inside a figure are in a line
    world: (exactly 3 dots are inside a figure) and exactly one closed figure and exactly 6 dots and exactly 7 figures
  - {name: "43", rule: the line is swelling, world: (the figure is a line) and (the line is swelling or fading)}
  - name: "44"
    rule: no piece of a figure touches 2 dots
    world: >-
      exactly 3 figures and exactly 2 dots and at least 2 pieces and (every piece is an arc) and (every dot touches
      exactly one piece) and some wave
  - name: "45"
    rule: the white figure covers the black figure
    world: exactly 2 figures and exactly one black figure and (some figure covers a figure)
  - name: "46"
    rule: the triangle covers the circle
    world: exactly 2 figures and some triangle and some circle and (some figure covers a figure)
  - name: "47"
    rule: some triangle is inside a circle
    world: >-
      (exactly one figure is inside a figure) and ((some triangle is inside a circle) or (some circle is inside a
      triangle))
    seed: 1
  - name: "48"
    rule: every black figure is above every white figure
    world: (every black figure is above every white figure) or (every white figure is above every black figure)
  - name: "49"  # laid out by a script
    rule: the dots inside a figure are close together
    world: >-
      (exactly 3 dots are inside a figure) and exactly 6 dots and exactly 7 figures and (((the dots inside a figure are
      close together) and not (the dots outside every figure are close together)) or ((the dots outside every figure are
      close together) and not (the dots inside a figure are close together)))
  - {name: "50", rule: all figures are mirrored, world: at least 2 figures}
  - {name: "51", rule: some circle is near a circle, world: exactly 4 circles and exactly 4 figures}
  - name: "53"
    rule: the smallest figure is simpler than the largest figure
    world: >-
      exactly 2 polygons and exactly 2 figures and (some polygon is inside a polygon) and (some polygon is simpler than
      a polygon)
  - name: "54"
    rule: the cross, the circle and the triangle run anticlockwise
    world: exactly 3 figures and some cross and some circle and some triangle
  - name: "55"  # laid out by a script
    rule: the dent, the circle and the large figure run anticlockwise
    world: exactly 2 figures and exactly one dent and (the circle touches the large figure)
  - {name: "56", rule: all figures have the same colour, world: at least 2 figures and (every figure is closed)}
  - {name: "57", rule: some figure is identical to a figure, world: exactly 2 figures and no dot}
  - name: "58"
    rule: all black squares have the same size
    world: exactly 2 black squares
  - name: "59"
    rule: all figures have the same shape
    world: exactly 2 figures and (every figure is closed) and (some figure is larger than a figure)
  - {name: "60", rule: some figure is the same shape as a figure, world: at least 3 figures and no dot}
  - name: "61"
    rule: the crosses are split evenly by the segment
    world: exactly one segment and at least 2 crosses and (every figure is a cross or a segment)
  - {name: "62", rule: the line is not curled, world: the figure is a line}
  - name: "64"
    rule: the ellipse is pointing at the cross
    world: exactly 3 figures and some cross and some circle and (the ellipse is pointing at exactly one figure)
  - name: "65"  # laid out by a script
    rule: the triangles are in a row
    world: >-
      at least 3 triangles and at least 2 circles and (every figure is small) and ((the triangles are in a row) or (the
      triangles are in a column))
  - name: "66"  # laid out by a script
    rule: the circles that touch no segment are in a row
    world: >-
      (exactly 3 circles touch no segment) and at least 2 segments and (every segment connects 2 circles) and (every
      figure is a segment or a tiny circle) and ((the circles that touch no segment are in a row) or (the circles that
      touch no segment are in a column))
  - name: "67"  # laid out by a script
    rule: the junction of (the branch on the right) is above the junction of (the branch on the left)
    world: (the figure is a tree) and (exactly one branch is on the left) and (exactly one branch is on the right)
  - name: "68"  # laid out by a script
    rule: the end of (the branch on the right) is above the end of (the branch on the left)
    world: (the figure is a tree) and (exactly one branch is on the left) and (exactly one branch is on the right)
  - name: "69"
    rule: the dot touches the trunk
    world: exactly 2 figures and (the tree has at least 2 branches) and (the dot is at the end of the tree)
    seed: 1
  - {name: "70", rule: the tree has no twigs, world: (the figure is a tree) and (the tree has some branches)}
  - {name: "71", rule: some figure is inside a figure inside a figure, world: some figure is inside a figure}
  - name: "72"
    rule: some end is parallel to an end
    world: >-
      (the figure is a curved line) and (the figure has no loops) and ((some end is parallel to an end) or (some end is
      perpendicular to an end))
  - name: "73"
    rule: the ellipse is perpendicular to the rectangle
    world: the ellipse is perpendicular to the rectangle or parallel to the rectangle
  - name: "74"  # laid out by a script
    rule: the leg does not touch the corner of the blob
    world: >-
      exactly 2 figures and (the blob has one corner) and (the blob has one leg) and (the blob is pointing at the leg)
  - name: "75"
    rule: the triangle is in the hollow of the arc
    world: exactly 2 figures and some triangle and some arc
  - name: "76"
    rule: every dent is parallel to the figure
    world: >-
      (the figure has 2 dents) and ((every dent is parallel to the figure) or (every dent is perpendicular to the
      figure))
  - name: "77"
    rule: all angles have the same size
    world: (the figure has 3 ends) and exactly 2 angles and (the figure has no branches)
  - {name: "78", rule: the segments are converging, world: exactly 3 segments and exactly 3 figures}
  - name: "79"
    rule: the black circle is near the white circle
    world: exactly 3 figures and some white circle and some triangle and (the black circle is near exactly one figure)
  - {name: "80", rule: the dots are equally far from the cross, world: exactly 2 dots and some cross and exactly 3 figures}
  - name: "81"
    rule: a straight cut parts the black figures from the white figures
    world: at least 2 black figures and at least 2 white figures and no open figure
  - {name: "82", rule: the crosses are evenly spaced, world: exactly 3 crosses}
  - name: "83"
    rule: the crosses are around the circle
    world: exactly one circle and at least 3 crosses and (every figure is a cross or a circle)
  - name: "84"  # laid out by a script
    rule: the circles are not around the square
    world: >-
      exactly one square and at least 6 circles and (the circles are in a ring) and (every figure is a circle or a
      square)
  - {name: "85", rule: the figure has 3 sides, world: the figure has 3 sides or has 5 sides}
  - name: "86"
    rule: the tree has 3 ends
    world: (the figure has one junction) and (the tree has 3 ends or has 5 ends)
  - name: "87"
    rule: the figure has 4 pieces
    world: (the figure is straight) and ((the figure has 4 pieces) or (the figure has 5 pieces))
    seed: 1
  - name: "88"
    rule: exactly 3 circles
    world: (every figure touches a circle) and (every figure is a white circle) and (exactly 3 circles or exactly 5 circles)
  - name: "89"  # laid out by a script
    rule: the dots form 3 groups
    world: >-
      (every figure is a dot) and (every dot is near a dot) and ((the dots form 3 groups) or (the dots form 5 groups))
  - name: "91"  # laid out by a script
    rule: the figure has 3 corners or has 3 ends or has 3 holes or has 3 loops
    world: >-
      exactly one figure and ((the figure has 3 corners or has 3 ends or has 3 holes or has 3 loops) or (the figure has
      4 corners or has 4 ends or has 4 holes or has 4 loops))
  - name: "92"  # laid out by a script
    rule: no circle touches at least 3 circles
    world: at least 4 figures and (every figure touches a circle) and (every figure is a white circle)
  - name: "93"  # laid out by a script
    rule: the circle that touches 3 circles is white
    world: (every figure is a circle) and (exactly one circle touches 3 circles) and (every circle touches a circle)
  - name: "94"
    rule: the black circle touches 2 circles
    world: at least 3 figures and (every figure is a circle) and (every circle touches a circle) and exactly one black circle
  - name: "95"
    rule: every stripe is vertical
    world: (the figure is hatched) and ((every stripe is vertical) or (every stripe is horizontal))
  - name: "97"  # laid out by a script
    rule: the figure is roughly triangular
    world: (the figure is closed) and (the figure is not roughly rectangular)
  - name: "98"
    rule: some triangle
    world: >-
      exactly one closed figure and (the closed figure is a large triangle or a large quadrilateral) and (at least 3
      lines overlap the closed figure)
  - name: "100"
    rule: the figure is a letter A
    world: (the figure is open) and (the figure has one loop) and (the figure is a letter A or has 4 corners)
