# The manifesto deck, easiest first. docs/manifestos.md describes the keys.
# After a change, run `kitpress manifesto build` on this file. The drawings are kept in manifestos.drawings.json.
# Eight names, and the ideas of four, follow examples by Gerardo Maria Priore. The difficulties are estimates.
format: 1
manifestos:
  - name: A Figure's Color
    level: basic
    difficulty: very-easy
    rule: some figure is black
    world: no dot
    hint: At least one figure is filled in black.
    tip: A dot counts as black. Lines and outlines do not.
    spoken:
      - Shape does not matter.
      - Look at how the figures are drawn.
      - Ask yourself what uses the most ink.

  - name: Counting Dots
    level: basic
    difficulty: very-easy
    rule: exactly 3 dots
    world: some dot
    hint: There are exactly three dots.
    tip: A dot is a spot of the pen. A filled circle is not a dot. Other figures make no difference.
    spoken:
      - Ignore the large figures.
      - You will need to count.
      - Count the smallest marks.

  - name: Full Circle
    level: basic
    difficulty: very-easy
    rule: some circle
    world: no dot and at most 4 figures
    seed: 1
    hint: There is a circle.
    tip: Black or white, large or small. A dot or a clearly stretched oval is not a circle.
    spoken:
      - Colour does not matter.
      - One figure decides.
      - Look for something that could roll.

  - name: The Pair
    level: basic
    difficulty: very-easy
    rule: exactly 2 figures
    hint: There are exactly two figures.
    tip: Every separate mark is a figure, even a dot. Figures that touch or nest still count one by one.
    spoken:
      - Shape does not matter.
      - Colour does not matter either.
      - Count.

  - name: The Matryoshka
    level: basic
    difficulty: very-easy
    rule: some figure is inside a figure
    hint: One figure is inside another.
    tip: The outer figure must be closed, and the inner one must not poke out. A dot can be the inner one.
    spoken:
      - It takes two figures.
      - Shape does not matter.
      - Look at where one figure is, compared with another.

  - name: Loose Ends
    level: basic
    difficulty: very-easy
    rule: some open figure
    world: at most 3 figures
    seed: 1
    hint: Some figure has a loose end.
    tip: Lines, crosses and spirals have loose ends. Dots and closed outlines have none.
    spoken:
      - Size does not matter.
      - One figure decides.
      - Could every figure hold water?

  - name: The Giant
    level: basic
    difficulty: very-easy
    rule: some figure is large
    world: (every figure is convex) and (no figure is elongated) and (every figure is large or small)
    seed: 2
    hint: "Some figure is large: about a third of the slip each way, or more."
    tip: Go by the room that it takes up. A long thin line is not large.
    spoken:
      - Shape does not matter.
      - One figure decides.
      - Look from across the room.

  - name: A Starry Night
    level: basic
    difficulty: very-easy
    rule: some star
    hint: There is a star with four to eight points.
    tip: It may be black or white. A cross is not a star.
    spoken:
      - Place does not matter.
      - One figure decides.
      - Look for something in the sky.

  - name: The Ghost
    level: basic
    difficulty: very-easy
    rule: some figure contains exactly 2 dots
    hint: "Something stares back: a closed outline holds exactly two dots."
    tip: Any outline will do, and it may hold other things too. A filled circle is not a dot.
    spoken:
      - Shape does not matter.
      - Watch the smallest marks.
      - Which one is looking at you?

  - name: Low Tide
    level: basic
    difficulty: very-easy
    rule: every figure is at the bottom
    world: at least 2 figures
    seed: 1
    hint: The middle of every figure is in the lower half.
    tip: Hold the slip with its mark at the top. A figure whose middle is on the centre line makes a Fake.
    spoken:
      - Shape does not matter.
      - Look at the empty space.
      - Think of gravity.

  - name: The Collision
    level: basic
    difficulty: very-easy
    rule: some figure touches a figure
    world: at least 2 figures and no dot
    hint: Two figures touch.
    tip: Crossing counts as touching. One figure inside another does not, unless their lines meet.
    spoken:
      - Shape does not matter.
      - It takes two figures.
      - Look at the gaps.

  - name: Tall Tales
    level: basic
    difficulty: very-easy
    rule: some figure is tall
    hint: Some figure is clearly taller than it is wide.
    tip: Half as tall again is enough. An upright line counts. Other figures make no difference.
    spoken:
      - Shape does not matter.
      - Turning the slip can change it.
      - Would it fit better in a doorway or on a shelf?

  - name: The Dark Room
    level: basic
    difficulty: very-easy
    rule: every figure is black
    world: no dot
    hint: Every figure is filled in black.
    tip: Dots are black. One outline or one open line makes a Fake.
    spoken:
      - Shape does not matter.
      - One wrong figure spoils it.
      - Look at the colours.

  - name: Miniatures
    level: basic
    difficulty: very-easy
    rule: every figure is short
    hint: "Every figure is small: no longer than a quarter of the slip’s width."
    tip: Measure a line along its bends. Dots are small.
    spoken:
      - Shape does not matter.
      - One wrong figure spoils it.
      - Look at how much paper is left.

  - name: The Signpost
    level: basic
    difficulty: very-easy
    rule: some arrow
    hint: There is an arrow.
    tip: An arrow is a straight shaft with two barbs, pointing any way.
    spoken:
      - Closed figures do not matter.
      - One figure decides.
      - Which figure tells you where to go?

  - name: Branches
    level: basic
    difficulty: easy
    rule: some tree
    world: some open figure and no cross and no arrow and at most 3 figures and at most one tree
    seed: 2
    hint: Some figure branches like a tree, and encloses nothing. Crosses and arrows do not count.
    tip: A branch starts on the side of a line, or lines fork. A T or a Y is enough.
    spoken:
      - Closed figures do not matter.
      - Follow each line with your finger.
      - Look for a place where you could go two ways.

  - name: The Ruler
    level: basic
    difficulty: easy
    rule: every figure is straight
    world: no dot and no wave and no spiral
    seed: 6
    hint: Everything is made of straight lines.
    tip: Open or closed makes no difference. One curve, or one dot, makes a Fake.
    spoken:
      - Counting will not help.
      - One wrong figure spoils it.
      - Think about which tool you would draw it with.

  - name: The Compass
    level: basic
    difficulty: easy
    rule: every figure is curved
    world: no dot
    hint: Every figure has a curve. A dot has none.
    tip: A figure with both curves and straight parts is fine. One dot, or one figure of straight lines only, makes a Fake.
    spoken:
      - Colour does not matter.
      - One wrong figure spoils it.
      - Run your finger round each figure.

  - name: Nothing Square
    level: basic
    difficulty: easy
    rule: no quadrilateral
    world: at least 2 figures and (no figure is concave) and (no figure is tiny)
    seed: 1
    hint: There is no closed figure with four straight sides.
    tip: Squares, rectangles, diamonds and kites all make a Fake, black or white. A blank slip is a Fake too.
    spoken:
      - Look at the Fakes.
      - Something is forbidden.
      - Count each figure’s corners.

  - name: Salt and Pepper
    level: basic
    difficulty: easy
    rule: some black figure and some white figure
    world: at least 2 figures and (every figure is closed)
    hint: There is both a black figure and a white one.
    tip: White is a closed outline. A dot is black. An open line has no colour.
    spoken:
      - Shape does not matter.
      - It takes two figures.
      - Look at the colours.

  - name: Pride of Place
    level: basic
    difficulty: easy
    rule: some figure is in the middle
    world: at most 3 figures and (every figure is small) and no line
    seed: 1
    hint: Some figure sits right in the middle.
    tip: Its own middle must be at the slip’s middle. Other figures make no difference.
    spoken:
      - Shape does not matter.
      - One figure decides.
      - Aim for the bull’s-eye.

  - name: All Alike
    level: basic
    difficulty: easy
    rule: all figures have the same shape
    world: at least 2 figures
    hint: All the figures have the same shape.
    tip: Size, colour and turn may differ. A square is not the same shape as a long rectangle. A lone figure is an Original.
    spoken:
      - Colour does not matter.
      - Compare the figures with one another.
      - Could you name them all with one word?

  - name: The Black Sail
    level: basic
    difficulty: easy
    rule: some triangle is black
    hint: There is a black triangle.
    tip: The triangle must be filled in. Other figures make no difference.
    spoken:
      - One figure decides.
      - Colour matters.
      - So does shape.

  - name: Ripples
    level: basic
    difficulty: easy
    rule: some wave or some zigzag
    world: (no figure crosses itself) and (no zigzag is not elongated) and (no wave is not elongated)
    seed: 6
    hint: Some line swings to and fro.
    tip: Waves and zigzags both count, even an S or a Z. A single arc, a V, a spiral or a line with a loop does not.
    spoken:
      - Closed figures do not matter.
      - One figure decides.
      - Think of a skier.

  - name: The Treasure Map
    level: basic
    difficulty: easy
    rule: some cross and some dot
    hint: There is a cross, and there is a dot.
    tip: An X or a plus is a cross. A filled circle is not a dot. Where they lie makes no difference.
    spoken:
      - Place does not matter.
      - It takes two figures.
      - Look at the simplest marks.

  - name: The Bite
    level: basic
    difficulty: easy
    rule: some figure is concave
    world: every figure is closed
    hint: Some closed figure has a dent.
    tip: Stars, moons and hearts have dents. Open lines do not count.
    spoken:
      - Colour does not matter.
      - One figure decides.
      - Stretch a rubber band round each figure.

  - name: The Tadpole
    level: basic
    difficulty: easy
    rule: some figure has a tail
    hint: "Some closed figure has a tail: a line that starts on its edge and leads away outside."
    tip: The tail may be straight or wavy, and there may be several. A line that stops short, or cuts across the edge, is not a tail.
    spoken:
      - Colour does not matter.
      - Look at where the lines start.
      - Which one could wag?

  - name: The Stick Insect
    level: basic
    difficulty: easy
    rule: some figure is horizontal
    world: (every figure is elongated) and no wave and no zigzag
    seed: 1
    hint: Some long figure lies level.
    tip: It must be clearly longer than it is broad, and tilt by no more than a few degrees.
    spoken:
      - Shape does not matter.
      - Turning the slip can change it.
      - Which one is asleep?

  - name: The Keyhole
    level: basic
    difficulty: easy
    rule: some black figure has a hole
    hint: Some black figure has a white hole in it.
    tip: The hole may have any shape, with black all round it. A bite out of the edge is not a hole.
    spoken:
      - Shape does not matter.
      - Colour matters.
      - Which one could you peep through?

  - name: Rails
    level: basic
    difficulty: easy
    rule: some segment is parallel to a segment
    world: at least 2 segments and (every figure is a segment)
    hint: Two separate straight lines are parallel. Parts of a larger figure do not count.
    tip: They need not be side by side, or equally long.
    spoken:
      - Length does not matter.
      - It takes two lines.
      - Would they ever meet?

  - name: Cupid
    level: basic
    difficulty: easy
    rule: some arrow overlaps a heart
    hint: An arrow pierces a heart.
    tip: The arrow may stick in the heart or pass right through it. Pointing at it is not enough.
    spoken:
      - It takes two figures.
      - Both shapes matter.
      - Has anyone fallen in love?

  - name: Monochrome
    level: basic
    difficulty: easy
    rule: all figures have the same colour
    world: at least 2 figures and (every figure is closed)
    hint: The figures are all filled in black, or all closed and white.
    tip: A dot is black. An open line has no colour, and makes a Fake. A lone closed figure is an Original.
    spoken:
      - Shape does not matter.
      - Compare the figures with one another.
      - There are two kinds of Original.

  - name: The Letter “A”
    level: intermediate
    difficulty: easy
    rule: some letter A
    world: (every figure is straight) and at most 2 figures
    seed: 6
    hint: Some figure is a capital A, turned any way.
    tip: It needs two straight legs that meet, and a bar with the legs running on below it.
    spoken:
      - One figure decides.
      - It encloses a space, but it has loose ends.
      - You learnt it at school.

  - name: The Hourglass
    level: intermediate
    difficulty: easy
    rule: some figure is pinched
    hint: Some closed figure has a narrow waist.
    tip: It needs a lobe on each side of the waist. Other figures make no difference.
    spoken:
      - Straight or curved does not matter.
      - Look at the outline.
      - Where would you tie a belt?

  - name: The Horizon
    level: intermediate
    difficulty: easy
    rule: all figures are in a row
    world: at least 3 figures
    hint: There are two figures or more, and their middles are all at the same height.
    tip: Their tops and bottoms need not be level.
    spoken:
      - Shape does not matter.
      - Place matters.
      - Could they hang on one washing line?

  - name: One Way
    level: intermediate
    difficulty: easy
    rule: all arrows have the same direction
    world: at least 3 arrows and at most 4 figures and (every figure is an arrow)
    seed: 1
    hint: There is at least one arrow, and all the arrows point the same way.
    tip: Opposite is not the same. One arrow is an Original, and none is a Fake.
    spoken:
      - Length does not matter.
      - Compare the figures with one another.
      - Would they agree on the way home?

  - name: The Crescendo
    level: intermediate
    difficulty: easy
    rule: some line is swelling
    hint: Some line swings wider and wider to the right.
    tip: Waves and zigzags both count. Other figures make no difference.
    spoken:
      - Corners do not matter.
      - A mirror changes the verdict.
      - Read it like music, from the left.

  - name: Approximate Size
    level: intermediate
    difficulty: medium
    rule: all figures have the same size
    world: at least 2 figures and (every figure is convex) and (no figure is elongated)
    seed: 2
    hint: All the figures are about the same size.
    tip: Go by the room that each takes up. If one takes twice as much as another, it is a Fake. A lone figure is an Original.
    spoken:
      - The rule is about all the figures.
      - It concerns the room that they take up.
      - Try to fit one figure inside another.

  - name: Hide and Seek
    level: intermediate
    difficulty: medium
    rule: some figure covers a figure
    hint: One figure is partly hidden behind another.
    tip: Part of its outline must be out of sight. If two outlines cross and both show whole, nothing is hidden.
    spoken:
      - Shape does not matter.
      - Look at where figures meet.
      - Can you see all of everyone?

  - name: The Majority
    level: intermediate
    difficulty: medium
    rule: more black figures than white figures
    world: no dot and no open figure
    hint: Black figures outnumber white ones.
    tip: A tie is a Fake. Dots are black, and open lines are not counted.
    spoken:
      - Size does not matter.
      - You will need to count twice.
      - Hold an election between the colours.

  - name: The Dark Horse
    level: intermediate
    difficulty: medium
    rule: the largest figure is black
    world: at least 2 figures and (every figure is convex) and (no figure is elongated) and some largest figure
    seed: 2
    hint: A black figure is clearly larger than everything else.
    tip: If no figure is clearly the largest, it is a Fake. A lone black figure is an Original.
    spoken:
      - One figure decides.
      - First find out which one.
      - Size and colour both matter.

  - name: Heads and Tails
    level: intermediate
    difficulty: medium
    rule: some triangle is above a circle
    hint: Some triangle is wholly higher than some circle.
    tip: It need not be straight above the circle. One such pair is enough, whatever else is drawn.
    spoken:
      - Colour does not matter.
      - Two shapes are always there.
      - Turn an Original upside down.

  - name: Beads on a String
    level: intermediate
    difficulty: medium
    rule: some dots are in a line
    world: at least 4 dots and at most 5 dots and (every figure is a dot) and (no dot is near a dot)
    seed: 1
    hint: Three dots lie on one straight line.
    tip: The line can run any way, and other dots may lie off it. Fewer than three dots is a Fake.
    spoken:
      - The number does not decide it.
      - Place matters.
      - Take a ruler.

  - name: Twins
    level: intermediate
    difficulty: medium
    rule: some figure is identical to a figure
    world: at least 3 figures and (every figure is closed)
    seed: 1
    hint: Two figures are alike in shape, size and colour.
    tip: They may be turned differently. Two dots are twins.
    spoken:
      - No particular shape is needed.
      - It takes two figures.
      - Play snap.

  - name: The Thorn
    level: intermediate
    difficulty: medium
    rule: some figure is spiky
    world: (every figure is closed) and (every figure is (spiky or (not sharp)))
    seed: 2
    hint: Some figure has a very sharp point.
    tip: The point must be sharper than half a right angle. A loose end is not a point, and nor is a dent.
    spoken:
      - Colour does not matter.
      - One corner decides.
      - Which one could burst a balloon?

  - name: Clockwork
    level: intermediate
    difficulty: medium
    rule: some spiral is clockwise
    hint: Some spiral winds clockwise from its middle.
    tip: Start in the middle and follow it out. It must make more than a full turn. Other figures make no difference.
    spoken:
      - Only one kind of figure matters.
      - A mirror changes the verdict.
      - Follow it from the middle.

  - name: Ball and Chain
    level: intermediate
    difficulty: medium
    rule: some line connects a black figure and a white figure
    hint: A line ties a black figure to a white one, with one end on each.
    tip: The line may be straight, bent or wavy. A dot counts as black. A line that stops short ties nothing.
    spoken:
      - Shape does not matter.
      - Follow each line to both ends.
      - Compare the colours that you find there.

  - name: Even Corners
    level: intermediate
    difficulty: medium
    rule: no figure has an odd number of corners
    hint: No figure has an odd number of corners.
    tip: Count each figure by itself. Corners that point inward count too, but loose ends do not. A circle has none, which is even.
    spoken:
      - Colour does not matter.
      - You will need to count.
      - Walk round the outline, and pair off your turns.

  - name: The Sheepfold
    level: intermediate
    difficulty: medium
    rule: every dot is inside a figure
    world: some dot and some white figure
    hint: There is at least one dot, and every dot is inside a closed figure.
    tip: One stray dot makes a Fake, and so does having no dot.
    spoken:
      - Shape does not matter.
      - Watch the smallest marks.
      - Has any got out?

  - name: Chain Links
    level: intermediate
    difficulty: medium
    rule: some circle overlaps a circle
    world: at least 2 circles and at most 3 figures and (every figure is white) and (no figure is small) and (no figure touches 2 figures)
    seed: 3
    hint: Two circles overlap.
    tip: Each must cut into the other. Just touching is not enough, and nor is one inside the other.
    spoken:
      - It takes two figures.
      - They are the same shape.
      - Look at where lines cross.

  - name: The Crown
    level: intermediate
    difficulty: medium
    rule: the highest figure is a triangle
    world: at least 2 figures and some triangle and no dot
    hint: A triangle is wholly higher than everything else.
    tip: It must be wholly above all the others, or it is a Fake. A lone triangle is an Original.
    spoken:
      - One figure decides.
      - First find out which one.
      - Look at the top.

  - name: Noah’s Ark
    level: intermediate
    difficulty: medium
    rule: every figure is the same shape as exactly one figure
    hint: "They come two by two: every figure has exactly one other of its shape."
    tip: Size, colour and turn may differ. A figure with no partner makes a Fake, and so do three of one shape.
    spoken:
      - No particular shape is needed.
      - Sort the figures into families.
      - Who would be let on board?

  - name: The Mirror
    level: intermediate
    difficulty: medium
    rule: every figure is symmetric
    hint: Every figure could be folded onto itself.
    tip: Each figure has its own fold, which may run any way. A dot or a straight line can be folded.
    spoken:
      - Corners do not matter.
      - Compare a figure with itself.
      - Where would you fold it?

  - name: Right Angles
    level: intermediate
    difficulty: medium
    rule: some segment is perpendicular to a segment
    world: at least 2 segments and at most 3 segments and (every figure is a segment)
    hint: Two separate straight lines are at right angles. Crosses and the sides of shapes do not count.
    tip: "They need not meet: carry them on until they do."
    spoken:
      - Length does not matter.
      - It takes two lines.
      - Think of a carpenter’s square.

  - name: Dark Corners
    level: intermediate
    difficulty: medium
    rule: every black figure is straight
    world: some black figure and some white figure and no dot
    hint: There is at least one black figure, and every black figure has only straight sides.
    tip: A black curve or a dot makes a Fake, and so does having nothing black. White figures are free.
    spoken:
      - Some figures do not matter.
      - Colour tells you which do.
      - Look at their sides.

  - name: The Hermit
    level: intermediate
    difficulty: medium
    rule: some figure is far from every figure
    world: at least 3 figures and (every figure is small) and at most 4 figures and (some figure is near a figure)
    seed: 2
    hint: "There are two figures or more, and one is far from all the rest: two fifths of the slip or more."
    tip: Measure the gaps from edge to edge.
    spoken:
      - Shape does not matter.
      - Look at the gaps.
      - Who was not invited?

  - name: Mother Duck
    level: intermediate
    difficulty: medium
    rule: all figures are shrinking from left to right
    hint: There are two figures or more, and from left to right each is clearly smaller than the one before.
    tip: Take them in the order of their middles, at any height. Two of about the same size make a Fake.
    spoken:
      - Shape does not matter.
      - A mirror changes the verdict.
      - Compare their sizes, from the left.

  - name: Under Arrest
    level: intermediate
    difficulty: medium
    rule: some black figure is between two white figures
    hint: A black figure stands in line between two white ones.
    tip: The three must be roughly in a straight line, which may run any way. They need not be close. A dot counts as black.
    spoken:
      - Shape does not matter.
      - Colour and place both matter.
      - Who has a guard on either side?

  - name: The Shelter
    level: intermediate
    difficulty: medium
    rule: some figure is in the hollow of an arc
    world: exactly one arc and exactly 2 figures and (the arc is not small) and (the arc is not curled) and (the closed figure is small) and (the arc is near a figure)
    seed: 6
    hint: Something lies in the hollow of an arc.
    tip: It must be on the hollow side, between the arc’s ends. The arc can face any way.
    spoken:
      - One figure is always there.
      - Place matters.
      - Would it stay in the bowl?

  - name: The Lollipop
    level: intermediate
    difficulty: medium
    rule: some dot is at the end of a line
    world: exactly one dot and (the dot touches exactly one line) and at most 3 figures and (every figure is a dot or a line) and (no line touches a line)
    seed: 2
    hint: A line ends in a dot.
    tip: The dot must touch a loose end. Any open line will do.
    spoken:
      - The kind of line does not matter.
      - Watch the dots.
      - Follow each line as far as it goes.

  - name: David and Goliath
    level: intermediate
    difficulty: medium
    rule: some triangle is larger than a square
    hint: Some triangle is clearly larger than some square.
    tip: Twice the room is clearly larger, and about the same size is not. One such pair is enough, whatever else is drawn.
    spoken:
      - Colour does not matter.
      - Two shapes are always there.
      - Which would win a fight?

  - name: Pure Company
    level: intermediate
    difficulty: medium
    rule: some triangle and no circle
    hint: There is a triangle, and there is no circle.
    tip: Colour makes no difference. Dots and ovals are not circles.
    spoken:
      - Place does not matter.
      - One thing is needed, and one is forbidden.
      - Both are shapes.

  - name: The Runt
    level: intermediate
    difficulty: medium
    rule: the smallest figure is a circle
    world: at least 2 figures and some circle and (every figure is convex) and some smallest figure
    seed: 1
    hint: A circle is clearly smaller than everything else.
    tip: If no figure is clearly the smallest, it is a Fake. A dot is smaller than any circle, and is not one.
    spoken:
      - One figure decides.
      - First find out which one.
      - Size and shape both matter.

  - name: The Crossroads
    level: intermediate
    difficulty: medium
    rule: some figure has at least 5 ends
    world: (every figure is a tree) and at most 2 figures
    seed: 1
    hint: Some figure has five loose ends or more.
    tip: Count the tips of one connected figure. Separate figures do not add up.
    spoken:
      - Size does not matter.
      - You will need to count.
      - Follow each line as far as it goes.

  - name: The Legs of the Spider
    level: advanced
    difficulty: medium
    rule: some figure crosses itself
    world: some line and no cross and no black figure
    seed: 1
    hint: Some line crosses itself.
    tip: One stroke must pass over itself and leave a loop. Two strokes that cross do not count, and nor does just closing up.
    spoken:
      - One figure decides.
      - Think of how the pen moved.
      - Did it go over its own track?

  - name: Romeo and Juliet
    level: advanced
    difficulty: medium
    rule: some figure separates two hearts
    hint: A line or another open figure runs between two hearts, and keeps them apart.
    tip: It may be straight or wavy. It must cross the whole gap between them, and touch neither.
    spoken:
      - It takes three figures.
      - Two of them belong together.
      - What stands in the way of love?

  - name: The Inkblot
    level: advanced
    difficulty: medium
    rule: all figures are mirrored
    world: at least 2 figures and no dot
    seed: 1
    hint: The left half of what is drawn mirrors the right half, colours too.
    tip: Shapes, places and colours must all match. The fold is upright, through the middle of what is drawn.
    spoken:
      - No particular shape is needed.
      - Look at the whole drawing.
      - Fold it.

  - name: Jonah and the Whale
    level: advanced
    difficulty: medium
    rule: A whale is a figure that has a tail. Some whale contains a figure
    hint: "A whale has swallowed something: a figure lies inside an outline that has a tail."
    tip: A tail is a line that starts on the outline and leads away outside. What is swallowed may be a dot or a line.
    spoken:
      - Shape does not matter.
      - One figure needs two things.
      - Look in the belly of whatever has a tail.

  - name: The Wrong Side
    level: advanced
    difficulty: medium
    rule: the crosses are all on one side of some segment
    hint: There are two crosses or more, and some separate straight line, carried on, has them all on one side.
    tip: Carry the line on to the edges. The sides of a shape are not lines. One such line is enough.
    spoken:
      - The number does not decide it.
      - The line matters.
      - Could they visit without crossing it?

  - name: The Round Table
    level: advanced
    difficulty: medium
    rule: the dots are in a ring
    world: at least 6 dots and (every figure is a dot)
    seed: 4
    hint: There are five dots or more, and all of them lie in one ring.
    tip: They must be spread all the way round. A dot in the middle makes a Fake.
    spoken:
      - The number does not decide it.
      - Look at the whole drawing.
      - Join the dots.

  - name: Constellation
    level: advanced
    difficulty: difficult
    rule: the dots are around some closed figure
    world: at least 5 dots and exactly one closed figure and no open figure
    seed: 2
    hint: "The dots surround a closed figure: a band stretched round them all would enclose it."
    tip: The figure need not be in the middle of the dots. Two dots cannot enclose anything.
    spoken:
      - The number of dots does not decide it.
      - Place matters.
      - Join the dots.

  - name: The Onion
    level: advanced
    difficulty: difficult
    rule: some figure is inside a figure inside a figure
    world: (some figure is inside a figure) and at least 3 figures and no open figure
    seed: 1
    hint: A figure is inside a figure that is inside another.
    tip: Two figures side by side in a third are not enough. The innermost may be a dot.
    spoken:
      - Shape does not matter.
      - It takes three figures.
      - How many walls must you climb to get out?

  - name: Oil and Water
    level: advanced
    difficulty: difficult
    rule: a straight cut parts the black figures from the white figures
    world: at least 2 black figures and at least 2 white figures and no open figure and no dot
    hint: There are black figures and white ones, and one straight cut between figures could part the colours.
    tip: The cut may run any way, but not through a figure. Both colours must be there. Dots are black.
    spoken:
      - Shape does not matter.
      - Colour and place both matter.
      - Take a pair of scissors.

  - name: Rapunzel
    level: advanced
    difficulty: difficult
    rule: A prisoner is a figure that is inside a figure. A visitor is a figure that is inside no figure. Some line connects a prisoner and a visitor
    hint: "A prisoner lets down her hair: a line joins a figure that is inside an outline to one that is not."
    tip: The line may be straight or wavy. Either figure may be a dot, and the second may be the outline itself.
    spoken:
      - Shape does not matter.
      - Follow each line to both ends.
      - Can the prisoner reach anyone outside?

  - name: The Fence
    level: advanced
    difficulty: difficult
    rule: the dots are split evenly by some segment
    hint: There are dots, and some separate straight line, carried on, has as many on one side as on the other.
    tip: Carry the line on to the edges. The sides of a shape are not lines. One such line is enough.
    spoken:
      - The number of dots does not decide it.
      - The line matters.
      - Is the share fair?

  - name: The Accusation
    level: advanced
    difficulty: difficult
    rule: some arrow is pointing at a black figure
    world: exactly one arrow and some black figure and some white figure and no dot
    hint: An arrow points at a black figure.
    tip: "Carry the shaft on: it must hit the figure, however far away. Dots are black."
    spoken:
      - One figure is always there.
      - Follow it.
      - Look at the colour of what you reach.

  - name: Humble Within
    level: advanced
    difficulty: difficult
    rule: the smallest figure is simpler than the largest figure
    world: exactly 2 polygons and exactly 2 figures and (some polygon is inside a polygon)
    hint: One figure is clearly the smallest and one the largest, and the smallest has fewer corners.
    tip: As many corners is a Fake. A circle has none. If no figure is clearly largest, or smallest, it is a Fake.
    spoken:
      - Colour does not matter.
      - You will need to count twice.
      - Compare their corners.

  - name: The Archipelago
    level: advanced
    difficulty: difficult
    rule: all figures form 3 groups
    world: at least 6 figures and (every figure is a dot) and (some figure is near a figure)
    seed: 3
    hint: The figures form exactly three groups, with wide gaps between. A lone figure is a group too.
    tip: Figures within a tenth of the slip belong together. A quarter of the slip is a wide gap.
    spoken:
      - Shape does not matter.
      - You will need to count, but not the figures.
      - Look at the gaps.

  - name: Dark Skies
    level: advanced
    difficulty: difficult
    rule: every black figure is above every white figure
    world: some black figure and some white figure and no dot and no open figure
    hint: There are black figures and white ones, and every black one is wholly higher than every white one.
    tip: Each must be wholly higher. Both colours must be there. Dots are black.
    spoken:
      - Shape does not matter.
      - Colour and place both matter.
      - Turn an Original upside down.

  - name: Old Growth
    level: advanced
    difficulty: difficult
    rule: some figure has some twigs
    world: the figure is a tree
    seed: 6
    hint: Some branch has a branch of its own.
    tip: The trunk is the stroke that the others start from. Any number of plain branches is a Fake.
    spoken:
      - The number of branches does not decide it.
      - Follow each line out from the trunk.
      - Look for a grandchild.

  - name: The Ambassadors
    level: advanced
    difficulty: difficult
    rule: every white figure contains a figure
    world: some white figure and at least 2 figures and (no white figure is inside a figure) and no line
    seed: 6
    hint: There is at least one white figure, and no white figure is empty, not even one inside another.
    tip: A dot or a line will do. One empty outline makes a Fake, even inside another, and so does having no white figure.
    spoken:
      - Shape does not matter.
      - Look at each outline in turn.
      - Has every house a tenant?

  - name: Either Way
    level: advanced
    difficulty: difficult
    rule: (some circle and no square) or (some square and no circle)
    world: no line and (no rectangle is not a square)
    seed: 6
    hint: There are circles or there are squares, but not both.
    tip: A drawing with no circle and no square is a Fake. Colour makes no difference. Dots, ovals and long rectangles do not count.
    spoken:
      - Place does not matter.
      - There are two kinds of Original, and two of Fake.
      - Two shapes cannot stand each other.

  - name: The Tripod
    level: advanced
    difficulty: difficult
    rule: exactly 3 crosses and the crosses are evenly spaced
    hint: There are exactly three crosses, at the corners of a triangle with equal sides.
    tip: Measure between their middles. Three in a straight line are a Fake. Other figures make no difference.
    spoken:
      - Only one kind of figure matters.
      - Measure.
      - Join them up.

  - name: Opposites Attract
    level: advanced
    difficulty: difficult
    rule: (no black figure touches a black figure) and (no white figure touches a white figure)
    world: at least 3 figures and (every figure is a circle or a square) and (some black figure touches a white figure)
    hint: No two black figures touch, and no two closed white figures touch.
    tip: Crossing counts as touching. If nothing touches, it is an Original. Dots are black, and open lines have no colour.
    spoken:
      - Shape does not matter.
      - Look at where figures meet.
      - Compare each figure’s colour with its neighbour’s.

  - name: The Skewer
    level: advanced
    difficulty: difficult
    rule: some segment touches exactly 2 figures
    world: exactly one segment and (some segment overlaps a figure) and at least 2 white figures and (every figure is (a circle or a square or a segment)) and (no white figure touches a white figure) and (no figure is inside a figure) and no black figure
    seed: 6
    hint: Some straight line touches or cuts through exactly two figures.
    tip: Ending on a figure’s edge counts. One such line is enough, whatever else is drawn.
    spoken:
      - Shape does not matter.
      - One figure is always there.
      - Count what it hits.

  - name: The Vampires
    level: advanced
    difficulty: difficult
    rule: every arrow is pointing away from a cross
    hint: There is at least one arrow, and every arrow flies straight away from a cross.
    tip: "Carry each shaft on backwards: it must hit a cross, however far away. The arrows may flee from different crosses."
    spoken:
      - Two shapes are always there.
      - Direction matters.
      - Where has each arrow come from?

  - name: The Hub
    level: advanced
    difficulty: difficult
    rule: some circle touches at least 3 figures
    world: at least 4 figures and (every figure is a white circle) and (every circle touches a circle) and (no circle overlaps a circle) and (no circle is inside a circle)
    seed: 3
    hint: Some circle touches three other figures or more.
    tip: Crossing counts as touching. The other figures may have any shape.
    spoken:
      - Size does not matter.
      - You will need to count.
      - Who has the most neighbours?

  - name: Cross Purposes
    level: advanced
    difficulty: difficult
    rule: some ellipse is perpendicular to a rectangle
    hint: Some oval lies at right angles to some rectangle, going by their long ways.
    tip: They need not meet. A circle or a square has no long way. One such pair is enough, whatever else is drawn.
    spoken:
      - Colour does not matter.
      - Turning the slip changes nothing.
      - Compare the way they lie.

  - name: The Plumb Line
    level: advanced
    difficulty: difficult
    rule: the black figures are in a column
    world: at least 2 black figures and some white figure and at most 5 figures and no dot
    seed: 1
    hint: There are two black figures or more, and their middles are all on one upright line.
    tip: Dots are black. Other figures make no difference.
    spoken:
      - Shape does not matter.
      - Only one colour matters.
      - Drop a stone from the top one.

  - name: The Uniform
    level: advanced
    difficulty: difficult
    rule: (every triangle is black) and (every circle is white)
    world: some triangle and some circle and no dot
    seed: 6
    hint: There are triangles and circles. Every triangle is black, and every circle is white.
    tip: Both shapes must be there, with none in the wrong colour. Other figures are free.
    spoken:
      - Place does not matter.
      - Shape and colour both matter.
      - Each shape has its colour.

  - name: The Pecking Order
    level: advanced
    difficulty: difficult
    rule: every circle is larger than every triangle
    world: some circle and some triangle and at least 3 figures and (every figure is a circle or a triangle) and (no circle is the same size as a triangle)
    seed: 4
    hint: There are circles and triangles, and every circle is clearly larger than every triangle.
    tip: Both shapes must be there. About the same size is a Fake.
    spoken:
      - Colour does not matter.
      - Two shapes are always there.
      - Compare the least of one with the greatest of the other.

  - name: The Cyclops
    level: advanced
    difficulty: very-difficult
    rule: An eye is a white figure that contains exactly one black figure. No eye does not overlap a figure
    world: (some white figure contains a black figure) and (no black figure touches a figure) and (no white figure touches a white figure) and (no white figure is inside a figure) and (no open figure is not a segment) and at most 6 figures
    seed: 2
    hint: An eye is an outline that holds just one black figure. Every eye, if there is any, has a figure stuck into it.
    tip: The black figure may be a dot. The piercing figure lies partly in and partly out. With no eye at all it is an Original.
    spoken:
      - Look at the Fakes.
      - Something there is staring at you.
      - Remember what Odysseus did.

  - name: The Vanishing Point
    level: advanced
    difficulty: very-difficult
    rule: the segments are converging
    world: exactly 3 segments and exactly 3 figures and (no segment is parallel to a segment)
    seed: 1
    hint: There are three separate straight lines or more. Carried on, they all meet in one spot, on or near the slip.
    tip: The sides of a shape are not lines. Parallel lines never meet, and make a Fake.
    spoken:
      - Length does not matter.
      - Look beyond the ink.
      - Make every line longer.

  - name: The Tether
    level: advanced
    difficulty: very-difficult
    rule: the dots are equally far from some cross
    hint: There are two dots or more, and some cross is equally far from all of them.
    tip: Measure from the middle of the cross. One such cross is enough, whatever else is drawn.
    spoken:
      - Turning the slip changes nothing.
      - Measure.
      - Put a compass point on the cross.

  - name: The Odd One Out
    level: advanced
    difficulty: very-difficult
    rule: exactly one figure is the same shape as no figure
    hint: Exactly one figure has no other of its shape.
    tip: Size and colour make no difference. A lone figure is an Original.
    spoken:
      - No particular shape is needed.
      - Sort the figures into families.
      - Count who is left over.

  - name: The Bookends
    level: advanced
    difficulty: very-difficult
    rule: the leftmost figure is the same colour as the rightmost figure
    world: at least 3 figures and (every figure is closed) and some leftmost figure and some rightmost figure
    hint: One figure is wholly left of the rest, and one wholly right. Both are black, or both closed and white.
    tip: Dots are black. An open line at either end makes a Fake, and so does a lone figure.
    spoken:
      - Shape does not matter.
      - Two figures decide.
      - Look at both ends.
