"""Sentences mean what an English speaker takes them to mean, or are refused with sentences that work."""

import re

import pytest
from doodles import box, circle
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kitpress import manifestos
from kitpress.core.problems import InvalidValue
from kitpress.games.rheber.puzzles import hints
from kitpress.games.rheber.puzzles.disambiguation import parse_rule
from kitpress.games.rheber.puzzles.language.expressions import (
    Amount,
    Arranged,
    Compare,
    Has,
    HasCompared,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    RelatedToTwo,
    Same,
    Term,
    Total,
    Variety,
    length,
    parts_of,
)
from kitpress.games.rheber.puzzles.language.grammar.lexicon import LEXICON, meaning
from kitpress.games.rheber.puzzles.language.normal_form import essence, normal
from kitpress.games.rheber.puzzles.language.parser import reading
from kitpress.games.rheber.puzzles.language.plausibility import is_foregone
from kitpress.games.rheber.puzzles.language.presupposition import with_presuppositions
from kitpress.games.rheber.puzzles.language.surface import are_opposites, is_superlative
from kitpress.games.rheber.puzzles.versions import has_changed_sense
from kitpress.games.rheber.puzzles.vocabulary import words

SOME, EVERY, THE, NO = map(Amount, ("some", "every", "the", "no"))
FIGURE, DOT, CIRCLE, SQUARE, STAR = map(NounPhrase, ("figure", "dot", "circle", "square", "star"))
A, B, C = (Quantified(SOME, things) for things in (DOT, CIRCLE, SQUARE))
BLACK, LARGE = Term("black"), Term("large")


def error_of(sentence):
    with pytest.raises(InvalidValue) as caught:
        parse_rule(sentence)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        *((word, SOME) for word in ("some", "a", "at least one", "one or more")),
        *((word, Amount("exactly", 3)) for word in ("3", "three", "exactly 3", "only three")),
        *((word, Amount("at least", 3)) for word in ("at least three", "more than 2", "3+", "3 or more")),
        *((word, Amount("at most", 3)) for word in ("at most 3", "no more than 3", "less than 4", "up to 3")),
        *((word, NO) for word in ("no", "zero")),
        ("twenty-one", Amount("exactly", 21)),
        ("an odd number of", Amount("odd")),
        ("a multiple of three", Amount("multiple", 3)),
    ],
)
def test_amounts(typed, amount):
    assert parse_rule(f"{typed} dots") == Quantified(amount, DOT)


@pytest.mark.parametrize(
    ("sentence", "rule"),
    [
        ("there's a dot", A),
        ("the circle is black", Quantified(THE, CIRCLE, BLACK)),
        ("the circles are black", Quantified(EVERY, CIRCLE, BLACK)),
        ("there is a straight line", Quantified(SOME, NounPhrase("segment"))),
        ("fewer dots than circles", Compare("more", CIRCLE, DOT)),
        ("twice as many dots as circles", Compare("as many", DOT, CIRCLE, times=2)),
        ("one more dot than circles", Compare("as many", DOT, CIRCLE, plus=1)),
        ("more corners than dots", Compare("more", FIGURE, DOT, ("corners", ""))),
        ("5 corners in total", Total(Amount("exactly", 5), "corners", FIGURE)),
        ("three different kinds of shape", Variety(Amount("exactly", 3), "shape", FIGURE)),
        ("“All the shapes are the same color.”", Same(NounPhrase("figure", ("closed",)), "colour")),
        ("a figure with 5 corners", Quantified(SOME, FIGURE, Has(Amount("exactly", 5), "corners"))),
        ("a circle with a hole in it", Quantified(SOME, CIRCLE, HasPart(SOME, NounPhrase("hole")))),
        ("the star has more sides than the square", Quantified(THE, STAR, HasCompared("more", "sides", THE, SQUARE))),
        ("a dot between two stars", Quantified(SOME, DOT, RelatedToTwo("between", SOME, STAR, SOME, STAR))),
        ("three dots in a row", Arranged(Amount("at least", 3), DOT, "in a line")),
        ("if there is a circle then it is black", Quantified(NO, CIRCLE, Not(BLACK))),
        (
            "no circle touches a square or a star",
            Quantified(NO, CIRCLE, Joined("or", (Related("touches", SOME, SQUARE), Related("touches", SOME, STAR)))),
        ),
        ("a circle is not black or large", Quantified(SOME, CIRCLE, Joined("and", (Not(BLACK), Not(LARGE))))),
        ("a dot and a circle, or a square", Joined("or", (Joined("and", (A, B)), C))),
        ("(some dot or some circle) and some square", Joined("and", (Joined("or", (A, B)), C))),
    ],
)
def test_a_sentence_gives_its_expression(sentence, rule):
    assert parse_rule(sentence) == rule


TWINS = """
There is just one thing drawn, all by itself = exactly one figure
every figure is the same shape as every other figure = all figures have the same shape
each star is the same size as all the others = all stars have the same size
a shape with four sides = some quadrilateral
a star inside a three-sided shape = some star is inside a triangle
a shape with at least 7 sides = some closed figure has at least 7 sides
no shape has more than 4 sides = no figure has at least 5 sides
one filled shape and one outlined shape of the same kind = some black closed figure is the same shape as a white figure
either everything is filled or nothing is = every closed figure is black, or no closed figure is black
all filled or all outlined = every closed figure is black, or every closed figure is white
two stars, all filled or all outlined = exactly 2 stars, and every star is black or every star is white
two stars, both large or both small = exactly 2 stars, and every star is large or every star is small
I would like all the stars to be black = every star is black
I'd like there to be a circle = some circle
It would be nice if there were a star = some star
I would rather not have any dots = no dot
no straight lines or dots = no segment and no dot
no black or round shapes = no black closed figure, and no closed figure is a circle or an ellipse
at least one star and one dot = some star and some dot
It only contains white figures = every figure is white
it doesn't contain a square = no square
there isn't a single big star = no large star
no circles or squares = no circle and no square
only circles and squares = every figure is a circle or a square
only one circle = exactly one circle
a circle and nothing else = some circle and exactly one figure
only circles are black = no black figure is not a circle
2 or 3 circles = exactly 2 circles or exactly 3 circles
between 2 and 4 stars = at least 2 stars and at most 4 stars
a circle or a square but not both = (some circle or some square) and (no circle or no square)
nothing is inside anything else = no figure is inside a figure
everything is inside a circle = every figure that is not a circle is inside a circle
there's a dot inside every circle = every circle contains a dot
everything is black except one thing = exactly one figure is not black
there are dots at the top and at the bottom = some dot is at the top, and some dot is at the bottom
a circle on top = some circle is the highest
every shape has a dot in it = every closed figure contains a dot
a circle inside a bigger one = some circle is inside a circle
one shape is bigger than the others = some figure is larger than every figure
the triangles are above the circles = every triangle is above every circle
the dots are inside the circles = every dot is inside a circle
the circle contains the dots = the circle contains every dot
the star doesn't touch the circles = the star touches no circle
circles never touch squares = no circle touches a square
the circles are not all black = not every circle is black
two lines cross = some line overlaps a line, or there is a cross
the shapes don't touch each other = no figure touches a figure
the circle and the square touch = the circle touches the square
a circle and a square are black = some circle is black, and some square is black
no dots and every figure is black = (no dot) and (every figure is black)
all shapes are different = no figure is the same shape as a figure
three circles are the same size = some circle is the same size as at least 2 circles
each shape has a different number of sides = no figure has as many sides as a figure
there are 3 shapes and 2 are black = exactly 3 closed figures, and exactly 2 closed figures are black
two circles, and they're touching = exactly 2 circles, and every circle touches a circle
there's a star and it isn't black = some star is not black
if it has a star it needs an arrow too = no star or some arrow
the circle is black but the star isn't = the circle is black, and the star is not black
one star is black and the rest are white = exactly one star is black, and every star that is not black is white
all but one of the shapes are squares = exactly one figure is not a square
most shapes are small = more small figures than figures that are not small
more dots inside the circle than outside = more dots inside the circle than dots outside the circle
the number of dots is even = an even number of dots
the number of dots equals the number of corners = as many dots as corners
more rectangles than squares = more rectangles that are not squares than squares
every line is straight = every line is a segment
a long rectangle = some elongated rectangle
a wavy line and something coloured in = some wave and some black closed figure
It's a Fake if anything touches the edge of the paper. = no figure touches the edge
OK so my rule is that there's an arrow pointing up = some arrow points up
Is the biggest shape filled in? = the largest closed figure is black
somthing is under a trianlge = some figure is below a triangle
hollow sq x2 = exactly 2 white squares
one of the stars is black = some star is black
an empty circle = some circle is white and contains nothing
square inside circle = some square is inside a circle
circle left, arrow down = some circle is on the left, and some arrow points down
an upside down heart = some heart points up
2 black 1 white = exactly 2 black figures and exactly one white figure
not so many hearts as dots = more dots than hearts
no squares unless they're tiny = no square is not tiny
two stars, one above the other = exactly 2 stars, and some star is above a star
the dots are all on the same side = every dot is on the left, or every dot is on the right
the centre of the paper is left blank = no figure is in the middle
the top half has more in it than the bottom half = more figures at the top than figures at the bottom
the heart is above the line and the star is below it = the heart is above the line, and the star is below the line
a star and a square that are the same size = some star is the same size as a square
It counts if any shape turns up more than once. = some figure is the same shape as a figure
What I want is a squiggle that goes through another shape. = some wave overlaps a closed figure
Sneaky one: it just needs a star, if that makes sense. = some star
the biggest is a triangle and the smallest is a dot = the largest figure is a triangle, and the smallest figure is a dot
a circle and a star both show up = some circle and some star
the shapes line up vertically = the figures are in a column
all but the biggest are black = every figure except the biggest is black
if there's a triangle, it's the biggest thing there = no triangle is not the largest
if there is only one thing, it is black = not exactly one figure, or the figure is black
you can only have a dot if you have a square = no dot or some square
keep the stars and the squares apart = no star touches a square
4 items no repeats = exactly 4 figures, and no figure is the same shape as a figure
a line with a circle at each end = some line connects two circles
The black stuff is all on the right side = every black figure is on the right
All of the ink is in the top half = every figure is at the top
Two hollow circles side by side = some white circle is side by side with a white circle
Two lines cross at right angles = (some segment overlaps a segment that it is perpendicular to) \
or some cross has a right angle
Not as many dots as circles = more circles than dots
It doesn't have as many dots as circles = more circles than dots
Circles are fine, squares are not = no square
Anything with a star is fine = some star
Squares are okay as long as they are small = no square is not small
Dots are only allowed inside circles = no dot is not inside a circle
3 dots in a square = some square contains exactly 3 dots
All the dots are in the same circle = some circle contains every dot
Two of the shapes are identical = some figure is identical to a figure
Two shapes are exactly the same = some figure is identical to a figure
Count the dots and count the stars, and you should get the same number = as many dots as stars
The dots are all bunched close together = the dots are close together
Fewer than three shapes, not counting lines or dots = at most 2 figures are neither lines nor dots
Something in each half of the slip, top and bottom = some figure is at the top, and some figure is at the bottom
Fakes have a big circle. Everything else is an Original. = no large circle
A line splits the paper in two with a dot on either side = some line separates two dots
Apart from the dots, everything is white = every figure that is not a dot is white
Some of the stars are filled and some aren't = some star is black, and some star is not black
The arrows all point the same way = all arrows have the same direction
No more than two dots in a circle = no circle contains at least 3 dots
The circle isn't as big as the square = the circle is smaller than the square
All the shapes except one are black = exactly one closed figure is not black
Anything that has a curve in it = some curved figure
The star doesn't have as many sides as the square = the star has fewer sides than the square
The triangles all point the same way = every triangle points up or every triangle points down \
or every triangle points left or every triangle points right
The two hearts face different ways = exactly 2 hearts, and at most one heart points up, \
and at most one heart points down, and at most one heart points left, and at most one heart points right
Has exactly one arrow and it's diagonal = exactly one arrow and the arrow is slanted
None of the shapes can be touching = no figure touches a figure
Something black is straight over a star = some black figure is directly above a star
A dot at the same height as a star = some dot is level with a star
Concentric circles = some circle is concentric with a circle
A dot in the middle of a square = some dot is inside a square that it is concentric with
Three different shapes, none touching = exactly 3 kinds of figure and no figure touches a figure
Every figure is a different kind and none are filled = no figure is the same shape as a figure \
and no closed figure is black
A dot inside a circle, like an eye = some dot is inside a circle
Four shapes, one of them a diamond = exactly 4 figures and some figure is a diamond
Two stars, one filled and one not = exactly 2 stars and exactly one star is black and exactly one star is not black
Lots of dots (more than 6) = at least 7 dots
There are only one or two things = exactly one figure or exactly 2 figures
There's a star on each side = some star is on the left and some star is on the right
The shapes on the far left and far right are the same = the leftmost figure is the same shape as the rightmost figure
Everything is connected = every figure touches a figure and the figures form one group
Everything else is right of the triangle = every figure that is not a triangle is right of the triangle
A black shape touching a white shape = some black closed figure touches a white figure
Only the biggest shape is coloured in = the largest closed figure is black, and no black closed figure is not \
the largest closed figure
A dot between two other shapes = some dot is between two closed figures
No lines, just shapes = no line and every figure is closed
Everything is just an outline = every closed figure is white
There's an outline = some white figure
Only round things = every figure is a circle or an ellipse or a dot
Nothing round = no figure is a circle or an ellipse
at least five things, and one of them is a star = at least 5 figures and some star
One of them is a star and the rest are dots = exactly one star, and every figure that is not a star is a dot
Half of them are big and half are small = half of the figures are large, and half of the figures are small
The stars are all above everything else = every star is above every figure that is not a star
One square, one triangle and nothing else = exactly one square, exactly one triangle and exactly 2 figures
2 circles, 1 star, nothing else = exactly 2 circles, exactly one star and exactly 3 figures
circles, squares and nothing else = every figure is a circle or a square
A circle is higher up than all the rest = some circle is above every other figure
One circle is bigger than the rest = some circle is larger than every other circle
Any triangle will do so long as it's not shaded in = some triangle is not black
Only circles, except for dots = every figure that is not a dot is a circle
Just outlines, apart from the dots = every closed figure that is not a dot is white
only shapes other than circles = no figure is a circle
Left side of the page is left blank = no figure is on the left
The biggest thing in it is a circle = the largest figure is a circle
One of the corners has a dot in it = some dot is in a corner
Every dot is above the rest = every dot is above every figure that is not a dot
The stars don't touch anything else = no star touches a figure that is not a star
Every star is above every other figure = every star is above every figure
Each star is far from the others = every star is far from every star
The other shapes are below the circles = every figure that is not a circle is below every circle
Three of a kind = some figure is the same shape as at least 2 figures
Three circles in a column = some circle is directly above at least 2 circles
Two parallel lines = some segment is parallel to a segment
There are two lines and they're parallel = exactly 2 segments, and every segment is parallel to every segment
A diagonal line and a curved line = some slanted segment and some curved line
Every line is straight and vertical = every line is a segment and vertical
A line that goes straight across = some segment is horizontal
Just one lonely shape = exactly one figure
The square is tilted like a diamond = the square is a diamond
A tilted square = some square is a diamond
There's something on both the left and the right side = some figure is on the left, and some figure is on the right
There is an odd one out = exactly 2 kinds of figure, and exactly one figure is the same shape as no figure
All the same size except one = the figures come in exactly 2 sizes, and exactly one figure is the same size as no figure
A square is never next to a circle = no square is near a circle
A circle with a dot in the middle = some circle contains a dot that it is concentric with
All the dots are in one circle = some circle contains every dot
There are dots both inside and outside the circle = some dot is inside the circle, and some dot is outside the circle
No more than two of any shape = no figure is the same shape as at least 2 figures
Triangles and stars can't both be there = no triangle or no star
Everything but the star is black = every figure that is not a star is black
No dots but the star is black = no dot, and the star is black
All arrows point left or all point right = every arrow points left, or every arrow points right
A mix of filled and empty shapes = some black closed figure and some white figure
Nothing touches or overlaps = no figure touches a figure, and no figure overlaps a figure
Shapes don't touch or overlap = no figure touches a figure, and no figure overlaps a figure
Something with a sharp point = some figure is sharp
Where there's a star, there's a dot = no star or some dot
A dot right under a line = some dot is directly below a line
The circle only touches squares = the circle touches no figure that is not a square
The dot is in the square but not touching it = the dot is inside the square and does not touch the square
A circle is black. A square is white. = some circle is black and some square is white
Everything is coloured in = every closed figure is black
either all filled or all hollow = every closed figure is black, or every closed figure is white
at least half of the figures are filled = at least half of the closed figures are black
everything is filled or a line = every figure is (closed and black) or a line
3 things, all filled = exactly 3 figures, and every figure is closed and black
every figure is a circle and is filled = every figure is a circle and closed and black
one thing is filled and everything else is a line = exactly one closed figure is black, and every figure that is \
not closed or is not black is a line
exactly one figure is solid, the rest are outlines = exactly one closed figure is black, and every closed figure \
that is not black is white
the only filled things are circles = no black closed figure is not a circle
1 filled shape and 1 empty shape at least = some black closed figure and some white figure
at least two triangles and zero stars = at least 2 triangles and no star
every shape has straight sides = no figure is curved
the figures are in a straight row = the figures are in a horizontal row
a triangle is upside down, big triangle = some triangle points down, and there is a large triangle
draw a square and put a dot in the middle of it = some square has a dot in its middle
neither a square nor an arrow is in the drawing = no square and no arrow
both halves, top and bottom, have something in them = some figure is at the top, and some figure is at the bottom
a filled shape (not a dot) = some black closed figure is not a dot
any three of a kind = some figure is the same shape as at least 2 figures
The smallest thing is filled in = the smallest closed figure is black
Something isn't shaded = some closed figure is not black
Square is bigger than the circle = the square is larger than the circle
The square has more sides than triangle = the square has more sides than the triangle
A square and a black arrow = some square and there is a black arrow
Dot inside the circle = some dot is inside the circle
No stars in the top half = no star is at the top
So for this one, there has to be a star = some star
no dot is inside a circle unless the circle is big = no circle that contains a dot is not large
if a circle has a dot in it, the circle is black = no circle that contains a dot is not black
the biggest thing is a circle and it is black = the largest figure is a circle and the largest figure is black
a circle and a square, one inside the other = a circle is inside a square, or a square is inside a circle
a star and a heart next to each other = some star is near a heart
two circles, the left one is bigger = exactly 2 circles and the leftmost circle is larger than a circle
one circle and the rest are squares = exactly one circle and every figure that is not a circle is a square
a circle and two other shapes = some circle and exactly 2 figures are not circles
the thing at the bottom is a star = the lowest figure is a star
a line goes up = some segment is vertical
a left arrow = some arrow points left
an arrow from a dot to a star = some arrow is pointing away from a dot and pointing at a star
a line with a dot on each side = some line separates two dots
a line crossing a circle but not a square = some line overlaps a circle and does not overlap any square
two out of three stars are black = exactly 3 stars and exactly 2 stars are black
three shapes including a circle = exactly 3 figures and some circle
only one kind of shape appears twice = exactly 2 figures are the same shape as exactly one figure
some of the stars are black but not all = some star is black and not every star is black
the dots are on the left, stars on the right = every dot is on the left and every star is on the right
don't fill anything in = no closed figure is black
the shapes are spread out = no figure is near a figure
from left to right: dot, star, moon = the dot is left of the star and the star is left of the moon
a shape inside a bigger version of itself = some figure is inside a figure of the same shape
one triangle points up and another points down = some triangle points up and some triangle points down
anything except three shapes = not exactly 3 figures
a wiggly line and a straight one = some wave and some segment
more things on top than on the bottom = more figures at the top than figures at the bottom
if its inside a circle its black = no figure inside a circle is not black
no more than two of any kind = no figure is the same shape as at least 2 figures
any two circles touch = every circle touches every circle
two circles and a line between them = some line is between two circles
a dot above a star and they're both small = some small dot is above a small star
no dot in a circle or square = no dot is inside a circle or inside a square
the star is left or right of the moon = the star is left of the moon or right of the moon
only dots inside the circle = only dots are inside the circle
five circles and squares in total = exactly 5 figures are circles or squares
nothing is black unless it is a circle = no black figure is not a circle
no star is next to one of the same size = no star is near a star of the same size
circles that touch are black = every circle that touches a circle is black
nothing can touch = no figure touches a figure
things that touch must be different = no figure touches a figure of the same shape
a dot above and to the left of a star = some dot is above a star that it is left of
A black square with nothing in it = some black square contains no figure
No dot is outside the circles = no dot is not inside a circle
If there's a square, it's below everything else = no square is not below every figure that is not a square
Precisely as many circles as squares = as many circles as squares
Exactly the same number of dots and stars = as many dots as stars
Whatever is biggest has to be an outline = the largest closed figure is white
a shape is inside another of its own kind = some figure is inside a figure of the same shape
every shape has its own size = no figure is the same size as a figure
Whenever there is a triangle, it is a solid one = no triangle is not black
it's two little stars = exactly 2 small stars
easy one, square in the middle = some square is in the middle
counts if any arrow points to a star = some arrow is pointing at a star
exactly one figure is solid black = exactly one closed figure is black
the biggest shape has nothing in it = the largest figure is white and contains nothing
a dot inside an empty circle = some dot is inside a white circle
a heart is above and touches a square = some heart is above a square that it touches
a square with a triangle sitting on it = some square is below a triangle that it touches
two stars and a dot above them = exactly 2 stars, and some dot is above every star
a pair of identical stars, same size same fill = some star is identical to a star of the same size and the same colour
two circles touching, both black = some black circle touches a black circle
two circles overlap, one filled one not = some black circle overlaps a circle that is not black
star inside square, both hollow = some white star is inside a white square
three nested circles = some circle is inside a circle that is inside a circle
3 dots inside one circle = some circle contains exactly 3 dots
a black star, and two white ones in a circle = some black star, and some circle contains exactly 2 white stars
the square has two dots in it and the circle has one = the square contains 2 dots, and the circle contains one dot
if one circle is black, all of them are = no circle is black, or every circle is black
the circle is big and the square too = the circle is large, and the square is large
no dots, all big = no dot, and every figure is large
there is a star on the left but not on the right = some star is on the left, and no star is on the right
top half has a star, bottom half doesn't = some star is at the top, and no star is at the bottom
no circle is as big as a square = no circle is the same size as a square or larger than a square
a star and a square have different sizes = some star, and some square, and the stars or squares come in at least 2 sizes
a big star and a little star, with the little one higher up = some small star is above a large star
no two things at about the same height = no figure is level with a figure
circles always left of squares = every circle is left of every square
a dot inside a circle and the star is black = (some dot is inside a circle) and (the star is black)
the smallest is black and a star above a moon = (the smallest figure is black) and (some star is above a moon)
a dot on the left and the star is black = (some dot is on the left) and (the star is black)
either at most 3 things or an arrow points up = (at most 3 figures) or (some arrow points up)
4 dots and two circles overlap = exactly 4 dots, and some circle overlaps a circle
a star and three of the same shape = some star, and some figure is the same shape as at least 2 figures
four stars, and two on the left are black = exactly 4 stars, and exactly 2 stars on the left are black
there are dots but only inside circles = some dot, and every dot is inside a circle
all the stars are black except the biggest = the largest star is not black, and every star except the largest is black
counts if the stars are above the dots = every star is above every dot
two squares touching, one bigger than the other = some square is larger than a square that it touches
if two shapes touch they are different = no figure touches a figure of the same shape
a circle above a line, like a sunset = some circle is above a line
no stars, or circles = no star and no circle
the filled shape is the smallest = the black closed figure is the smallest closed figure
the second biggest star is black = the star that is smaller than exactly one star is black
no star unless there's a dot above it = no star is not below a dot
"""


@pytest.mark.parametrize(("everyday", "plain"), [line.split(" = ") for line in TWINS.strip().splitlines()])
def test_an_everyday_sentence_means_the_same_as_its_plain_twin(everyday, plain):
    rule = parse_rule(everyday)
    assert essence(rule) == essence(parse_rule(plain))
    assert essence(parse_rule(reading(rule))) == essence(rule)


DOTS = [{"points": [[x, 90]]} for x in (10, 25, 40, 55)]
TRIANGLE = {"points": [[60, 20], [90, 20], [75, 50], [60, 20]]}
PLUS = [{"points": [[20, 50], [80, 50]]}, {"points": [[50, 20], [50, 80]]}]
NARROW_X = [{"points": [[20, 35], [80, 65]]}, {"points": [[20, 65], [80, 35]]}]
BLACK_SQUARE = {**box(25, 25, 24), "filled": True}
NESTED_AND_ALIKE = [box(35, 50, 50), circle(35, 50, 10), box(82, 50, 16), circle(82, 15, 10)]
TOUCHING_AND_DIFFERENT = [box(30, 50, 20), box(50, 58, 20), circle(82, 15, 10)]
ZIGZAG = {"points": [[10, 50], [30, 20], [50, 50], [70, 20], [90, 50]]}


@pytest.mark.parametrize(
    ("sentence", "original", "fake"),
    [
        ("a shape inside the same kind of shape", [box(50, 50, 60), box(50, 50, 20)], NESTED_AND_ALIKE),
        ("two different shapes touch", [box(30, 50, 20), circle(50, 50, 10)], TOUCHING_AND_DIFFERENT),
        ("a dot near a square but not touching it", [box(25, 70, 24), DOTS[1]], [box(25, 78, 24), DOTS[1]]),
        ("7 corners in total", [box(25, 25, 24), TRIANGLE], [box(25, 25, 24), box(70, 70, 24)]),
        ("more corners than dots", [TRIANGLE, *DOTS[:2]], [TRIANGLE, *DOTS[:3]]),
        ("twice as many dots as circles", [circle(30, 30, 12), *DOTS[:2]], [circle(30, 30, 12), *DOTS[:3]]),
        ("two more dots than circles", [circle(30, 30, 12), *DOTS[:3]], [circle(30, 30, 12), *DOTS]),
        ("the number of dots is prime", DOTS[:3], DOTS),
        ("the number of dots is a multiple of 3", DOTS[:3], DOTS),
        ("two kinds of shape", [TRIANGLE, *DOTS], [TRIANGLE, circle(30, 30, 12), *DOTS]),
        ("something has more sides than the triangle", [box(25, 25, 24), TRIANGLE], [circle(30, 30, 12), TRIANGLE]),
        ("there is a straight line", [{"points": [[10, 50], [90, 50]]}], [ZIGZAG]),
        (
            "two circles side by side",
            [circle(38, 50, 10), circle(62, 50, 10)],
            [circle(50, 38, 10), circle(50, 62, 10)],
        ),
        (
            "two lines meet at a right angle",
            [{"points": [[20, 20], [20, 70]]}, {"points": [[20, 70], [80, 70]]}],
            [{"points": [[70, 35], [20, 70]]}, {"points": [[20, 70], [80, 70]]}],
        ),
        ("a long line", [{"points": [[10, 50], [90, 50]]}], [{"points": [[40, 50], [60, 50]]}]),
        ("if there is a circle, it is black", [TRIANGLE], [circle(30, 30, 12)]),
        ("something is coloured in", [BLACK_SQUARE], [TRIANGLE, *DOTS]),
        ("nothing filled in", [TRIANGLE, *DOTS], [BLACK_SQUARE]),
        ("lines cross", PLUS, PLUS[:1]),
        ("the lines cross", NARROW_X, [*PLUS, {"points": [[10, 92], [40, 92]]}]),
        ("no lines cross", PLUS[:1], NARROW_X),
        ("nothing crosses", PLUS[:1], PLUS),
        ("two perpendicular lines", PLUS, NARROW_X),
        ("a horizontal line crosses a vertical line", PLUS, NARROW_X),
        ("there are two lines and they cross", PLUS, PLUS[:1]),
        ("exactly two lines cross", PLUS, PLUS[:1]),
        ("bottom half is blank", [circle(50, 20, 12)], [circle(50, 50, 12)]),
        ("the dots are all outside the shapes", DOTS, [circle(30, 30, 12), {"points": [[30, 30]]}]),
        ("a square with nothing in it", [box(25, 25, 24)], [BLACK_SQUARE]),
        ("no curves, straight edges only", [TRIANGLE, *DOTS], [circle(30, 30, 12)]),
        ("nothing touches the circle", [circle(30, 30, 12), *DOTS], [circle(30, 30, 12), circle(45, 30, 12)]),
    ],
)
def test_counts_and_everyday_senses_give_their_verdicts(sentence, original, fake):
    assert [each.verdict for each in manifestos.judge(sentence, [original, fake])] == ["original", "fake"]


@pytest.mark.parametrize(
    "sentence",
    [
        "all circles are not black",
        "the dots are in a circle",
        "only one shape can be filled",
        "a square with a star on top",
        "no circles and squares",
        "There are no curved lines or round shapes.",
        "no dots or curved lines",
        "some dot and some circle or some square",
        "a circle is not black and large",
        "only black circles and squares",
        "a triangle on top of a square",
        "one star is black",
        "only straight lines",
        "a star and a dot inside a circle",
        "the figure contains two dots",
        "anything with four corners in it counts",
        "a dot in each half",
        "the figure has three circles",
        "there's a shape all by itself",
        "four dots, no more",
        "a dot is always inside a circle",
        "the right triangle is black",
        "a square with a star on it",
        "the line is longer than the arrow and a star on the right",
        "either two dots or the star is black",
        "two dots and three stars at most",
        "no stars are black, and must have a dot",
        "draw a square and put a dot in the middle",
    ],
)
def test_each_reading_of_an_ambiguous_sentence_is_offered_and_works(sentence):
    error = error_of(sentence)
    offers = re.findall(r'"(.+?)"', error.cause)
    assert error.code == "ambiguous-rule"
    assert len({parse_rule(each) for each in offers}) == len(offers) > 1
    assert "(" not in error.cause


@pytest.mark.parametrize(
    ("sentence", "code", "message"),
    [
        ("some triamgle is black", "unknown-word", 'Did you mean "At least one triangle is black."'),
        ("no dot is inside a circle unless it is big", "invalid-rule", 'Name what "it" stands for'),
        ("a dot is inside a circle and it is black", "invalid-rule", 'Name what "it" stands for'),
        ("two parallel lines with a dot between them", "invalid-rule", 'Name what "them" stands for'),
        ("a dot in a circle and a star in another one", "invalid-rule", 'Name what "one" stands for'),
        ("a star and a circle, the big one is black", "invalid-rule", 'Name what "one" stands for'),
        ("a star above a circle, filled in", "invalid-rule", "may describe either figure"),
        ("3 kinds of shape inside one big circle", "invalid-rule", "only in a known figure"),
        ("a shape on the left that isn't on the right", "invalid-rule", "Say each in full"),
        ("big ones on top, little ones below", "invalid-rule", "not in this order or sense"),
        ("a circle a bit bigger than the square", "invalid-rule", "not in this order or sense"),
        ("a line sloping down", "invalid-rule", 'say "is slanted"'),
        ("a line cuts the circle in two", "invalid-rule", "pieces of a cut figure"),
        ("every star that is not black is not black", "invalid-rule", "always true or never true"),
        ("a dot, and a white star is black", "invalid-rule", "One figure cannot be both"),
        ("everything that is not filled is a line", "invalid-rule", "always true or never true"),
        ("a star on the left is not on the left", "invalid-rule", "always true or never true"),
        ("an angel", "unknown-word", 'lacks the idea of "angel"'),
        ("the heart don't touch nothing", "invalid-rule", "Two negatives"),
        ("a dot almost touches a circle", "invalid-rule", "not in this order or sense"),
        ("you don't need a circle", "invalid-rule", "not in this order or sense"),
        ("a triangle with a dot in one corner", "invalid-rule", "would be of the slip"),
        ("some figure has the same shape as its hole", "invalid-rule", 'as its hole" are known'),
        ("some figure has the same shape as its hole", "invalid-rule", 'refer back with "its"'),
        ("there is nothing on the left and right", "invalid-rule", "not in this order or sense"),
        ("the arrow points down and to the left", "invalid-rule", 'say "is slanted"'),
        ("about five dots", "invalid-rule", "not in this order or sense"),
        ("a triangle with a dot at each corner", "invalid-rule", "not in this order or sense"),
        ("some red circle", "unknown-word", 'lacks the idea of "red"'),
        ("lots of dots", "unknown-word", "give a number"),
        ("a circle is gently touching a square", "unknown-word", "»gently«"),
        ("a triangle is inscribed in a circle", "unknown-word", "may lack this idea"),
        ("circles are fine", "invalid-rule", "not in this order or sense"),
        ("the thing closest to the centre is a square", "unknown-word", "does not rank distances"),
        ("a dot and a gorgeous star", "unknown-word", 'Part of it can be said as "There is at least one dot."'),
        ("a dot and a gorgeous star make it a fake", "unknown-word", "A rule that works is"),
        ("a dot in the corner of a square", "invalid-rule", "A corner has no inside"),
        ("a circle with three dots inside it and one outside", "invalid-rule", "not in this order or sense"),
        ("circles are allowed", "invalid-rule", "not in this order or sense"),
        ("a triangle with a circle", "invalid-rule", "Say where it is"),
        ("there is a black line", "invalid-rule", "A line has no colour"),
        ("Es gibt ein Dreieck", "rule-not-in-english", "not in English"),
        ("il y a un triangle", "rule-not-in-english", "not in English"),
        ("三角形がある", "rule-not-in-english", "not in English"),
        ("", "invalid-rule", "empty"),
        ("2.5 dots", "unknown-word", "»2.5«"),
        ("100 dots", "invalid-rule", "100 is too large"),
        ("some " + "black " * 70 + "dot", "over-limit", "Shorten"),
        ("An eye is a dot. An eye is a star. Some eye.", "invalid-rule", '"eye" has a meaning'),
    ],
)
def test_a_refusal_says_why_and_offers_only_sentences_that_work(sentence, code, message):
    error = error_of(sentence)
    assert error.code == code
    assert message in f"{error.cause} {error.hint}"
    for offer in re.findall(r'"([A-Z][^"]+\.)"', error.hint):
        assert parse_rule(offer)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("nothing is filled in", "No closed figure is black."),
        ("the dots are outside the circles", "There is at least one dot, and no dot is inside a circle."),
        ("at least half the shapes are shaded", "At least half of the closed figures are black."),
        ("most stars are hollow", "More than half of the stars are white."),
        ("more black stars than white stars", "There are more black stars than white stars."),
        ("there is an odd one out", "All but one of the figures are the same shape."),
        ("a circle with a dot in the middle", "At least one circle has a dot in its middle."),
        ("a dot in the middle of a square", "At least one dot is centred in a square."),
    ],
)
def test_a_reading_uses_the_short_form_that_people_do(sentence, expected):
    assert reading(parse_rule(sentence)) == expected


@pytest.mark.parametrize(
    ("sentence", "hint", "note"),
    [
        ("two lines cross", "At least one line crosses another line.", "A + or an X counts"),
        ("as many filled as unfilled", "There are as many black shapes as white shapes.", "a dot or a line is not"),
        ("some closed figure", "There is at least one closed figure.", "“Closed” means"),
        ("2 kinds of shape", "There are exactly 2 different kinds of figure, regardless of size or colour.", "name"),
        ("the stars are growing from left to right", "The stars get bigger from left to right.", "clearly larger"),
    ],
)
def test_a_hint_is_plain_and_is_read_as_its_rule(sentence, hint, note):
    rule = parse_rule(sentence)
    assert hints.written_hint(rule) == hint
    assert essence(parse_rule(hint)) == essence(rule)
    assert note in hints.tip(rule)


def test_a_refusal_does_not_ask_about_a_pronoun_that_was_not_written():
    assert '"it"' not in error_of("a dot is black and outside").cause
    assert '"it"' in error_of("a dot is black and outside it").cause


def test_every_paraphrase_and_example_of_the_lexicon_has_one_meaning():
    for category, table in LEXICON["paraphrases"].items():
        for text in table:
            assert meaning(category, text), text
    assert all(parse_rule(idea["example"]) for idea in LEXICON["lacking"])


def test_definitions_build_on_one_another_and_reach_the_written_hint():
    rule = parse_rule("A berry is a black circle. A pie is a square that contains two berries. Exactly one pie.")
    berry = NounPhrase("berry", meaning=NounPhrase("circle", ("black",)))
    pie = NounPhrase("square", (), Related("contains", Amount("exactly", 2), berry))
    assert rule == Quantified(Amount("exactly", 1), NounPhrase("pie", meaning=pie))
    assert "A berry is a black circle." in hints.written_hint(rule)
    assert parse_rule(hints.written_hint(rule)) == rule


def test_a_definition_replaces_the_languages_own_sense_of_a_noun():
    assert parse_rule("A box is a large star. There is a box.").things.meaning == NounPhrase("star", ("large",))


def test_hints_say_how_a_missing_figure_falls_and_name_what_is_counted():
    assert hints.tip(parse_rule("if there is a circle, it is black")).startswith(
        "A drawing with no circle is an Original."
    )
    assert hints.tip(parse_rule("the circles are black")).startswith("A drawing with no circle is a Fake.")
    assert hints.tip(parse_rule("some dot and the largest figure is black")).startswith(
        "What the rule says of the largest figure is false unless there is exactly one. “Black” means filled in."
    )
    assert hints.spoken_hints(parse_rule("5 corners in total"))[1:] == ["Think about counting.", "Look at the corners."]


@pytest.mark.parametrize(
    ("old_hint", "has_changed"),
    [
        ("There is at least one straight line.", True),
        ("The figure is long.", True),
        ("Every star is the same size as every star.", True),
        ("Every star is the same size as every circle.", False),
        ("Every line is small.", True),
        ("More rectangles than squares.", True),
        ("At least one line is horizontal.", True),
        ("At least one line overlaps another line.", True),
        ("There is at least one cross.", False),
        ("No dot is inside the circle.", True),
        ("There is exactly one circle, and no dot is inside the circle.", False),
        ("At least one curved line is horizontal.", False),
        ("Every figure is straight.", False),
        ("Some line is larger than a circle.", False),
    ],
)
def test_a_hint_from_the_first_version_shows_a_changed_sense(old_hint, has_changed):
    assert has_changed_sense(old_hint, 1, hints.written_hint(parse_rule(old_hint))) == has_changed


def test_length_counts_amounts_adjectives_nouns_and_relations():
    assert length(parse_rule("some black triangle is inside a circle")) == 6


def test_long_chains_and_lists_have_one_reading():
    assert length(parse_rule("a dot" + " inside a circle" * 12)) == 2 + 3 * 12
    assert len(parse_rule(" and ".join(f"{n} stars" for n in range(1, 21))).parts) == 20


# Nouns and adjectives whose sense depends on the words beside them are left out: the sentences above cover those.
NOUNS = sorted(words.NOUNS.keys() - {"figure", "line", "segment", "rectangle", "arc", "zigzag", "wave", "spiral"})
ADJECTIVES = sorted(words.ADJECTIVES.keys() - {"long"})
amounts = st.builds(Amount, st.sampled_from(["some", "no", "every", "the", "odd", "even"])) | st.builds(
    Amount, st.sampled_from(["exactly", "at least", "at most"]), st.integers(1, 5)
)
counts = amounts.filter(lambda amount: amount not in (EVERY, THE))
features = st.sampled_from(list(words.FEATURES))
adjectives = st.lists(st.sampled_from(ADJECTIVES), max_size=1).map(tuple)
plain = st.builds(NounPhrase, st.sampled_from(NOUNS), adjectives)
relations = st.sampled_from(sorted({*words.PREPOSITIONS, *words.TRANSITIVE_VERBS} - {"at the end of"}))
simple = st.one_of(
    st.builds(Term, st.sampled_from([*ADJECTIVES, *words.PLACES, *words.INTRANSITIVE_VERBS])),
    st.builds(Has, counts, features),
    st.builds(HasCompared, st.sampled_from(["more", "fewer", "as many"]), features, amounts, plain),
    st.builds(Related, relations, amounts, plain),
    st.builds(RelatedToTwo, st.sampled_from(list(words.RELATIONS_TO_TWO)), st.just(SOME), plain, st.just(THE), plain),
)
clauses = simple.filter(lambda trait: getattr(trait, "name", "") not in ADJECTIVES)
things = plain | st.builds(NounPhrase, st.sampled_from(NOUNS), adjectives, clauses)
several = things.filter(lambda kind: not any(is_superlative(Term(word)) for word in kind.adjectives))


def joined(parts):
    return parts | st.builds(Not, parts) | st.builds(Joined, st.sampled_from(["and", "or"]), st.tuples(parts, parts))


statements = st.one_of(
    st.builds(Quantified, amounts, things, st.none() | joined(simple | plain)),
    st.builds(Compare, st.sampled_from(["more", "as many"]), things, things, times=st.integers(1, 3)),
    st.builds(Total, counts.filter(lambda amount: amount.number > 1), features, things),
    st.builds(Variety, counts.filter(lambda amount: amount.number > 1), st.sampled_from(words.ASPECTS), things),
    st.builds(Same, several, st.sampled_from(words.ASPECTS)),
    st.builds(Arranged, st.just(EVERY), several, st.sampled_from(list(words.ARRANGEMENTS))),
)


@settings(max_examples=50)
@given(joined(statements))
def test_a_reading_is_read_as_the_same_rule(rule):
    assume(not any(are_opposites(*each.parts[:2]) for each in parts_of(normal(rule)) if isinstance(each, Joined)))
    said = (each for each in parts_of(normal(rule)) if isinstance(each, Quantified) and each.quality)
    assume(not any(is_foregone(each.things, each.quality) for each in said))
    assume(not re.search(r"the same \w+ as every", reading(rule)))  # this may be read as "all have the same"
    assert essence(parse_rule(reading(rule))) == essence(normal(with_presuppositions(normal(rule))))


SMALL_WORDS = "some a the no 2 is are not and or that has ( ) . , more than as with it they other one all only if but"
VOCABULARY = [*words.WORDS, *SMALL_WORDS.split() * 6]


@settings(max_examples=40)
@given(st.text() | st.lists(st.sampled_from(VOCABULARY), max_size=7).map(" ".join))
def test_any_text_gives_a_rule_or_a_refusal(text):
    try:
        assert reading(parse_rule(text))
    except InvalidValue as error:
        assert error.cause
        assert error.hint
