"""The judge's thresholds. Lengths are in hundredths of the slip's side, unless they are said to be shares.

A span is the diagonal of the box round a figure or a line.
"""

import math
from typing import NamedTuple


class Margin(NamedTuple):
    """A measurement makes a test false at `no` or beyond, true at `yes` or beyond, and ambiguous between them."""

    no: float
    yes: float


# Grouping strokes into figures.
TOUCH = 2.6  # strokes that are closer than this touch
RUN_ON = 3.6  # a stroke continues another if their ends are closer than this
SAME_DOT = 1.0  # spots that are closer than this are one dot
NEAR = 5.5  # strokes that are farther apart are one figure only if they close an outline
STUB = 0.15  # a stroke meets another in a T if it crosses it by less than this share of its length
RETRACED_SHARE = 0.75  # a stroke retraces another if this share of it touches the other
BESIDE = 0.09  # or lies this near to it, as a share of its size

# Closing an outline.
GAP = Margin(0.172, 0.08)  # the paper that shows in a deliberate gap, as a share of the span
SLIP_GAP = Margin(0.27, 0.23)  # the distance across a gap that is a slip of the hand, as a share of the span
RULED = (0.004, 0.04)  # ink is ruled if it has the same corners within both of these shares of the span
GAP_AIM = 0.12  # the length of an end that shows where it is heading, as a share of the span
IN_ONE_SIDE = 13  # degrees. A gap is in a side if both of its ends head this nearly across it
ACROSS_ONE_SIDE = 15  # and they are this nearly in line with each other. Those of an oval are not
MOUTH = 0.45  # a gap in a convex outline is no mouth if it is under this share of the area's length along it
CONVEX_AREA = 0.9  # the least share of its convex hull that a convex outline encloses
TRUE_CIRCLE = 1.1  # length over breadth. A ring with a gap is neat if it is this round and within NEAT_ELLIPSE
EXACT_ELLIPSE = 0.007  # or if it deviates less than this, because a quick hand also makes a smooth oval
MISSING_CORNER = 70  # degrees. Two ends that would meet with this turn stop short of a corner
CORNER_REACH = 1.5  # if each is no farther from it than this many times the gap
STAR_GAP = 0.36  # a five-line star may have a gap of this share of its span. It is then not definitely closed
JUMP = 0.25  # a stroke leads to another if the gap is less than this share of the shorter one
PASSED = 1.2  # an end has passed another if that is this many times as far away as the nearest ink
COILED = 500  # degrees. A line that turns further is a spiral, unless it runs close beside itself
WOUND = 420  # degrees. It must also go this far round its middle, which hooks do not add to
COIL_GAP = 0.04  # how close, as a share of the span
TAIL = Margin(0.28, 0.25)  # how far ink runs off the outline in one place, as a share of the span
LOOSE_TAIL = 0.17  # a longer tail is a loose end
OVERSHOOT = Margin(0.19, 0.145)  # and in a second place
FREE_OVERSHOOT = 0.5  # what is taken off that distance first
LEAST_LOOP = 0.72  # the least length of its ink, in perimeters of its convex hull
OVERSHOOT_COST = 0.3  # in choosing where to join a loop that crosses itself, overshoot counts as this much gap
OWN_INK = 0.6  # no gap is bridged to ink that is less than this share of the span along the same stroke
OTHER_AREAS = 0.5  # an outline's slips may enclose this share of its own area
THINNEST_LOOP = 0.7  # a thinner loop is a retraced line
THINNEST_OUTLINE = 0.03  # the same as a share of the span, for a loop that is not closed exactly
MOST_BRIDGES = 12  # the number of tries at closing one figure

# Scribbled fills.
SCRIBBLE_LENGTH = 2.0  # the least length of a scribble, in perimeters of its area
SCRIBBLE_REACH = 0.055  # paper that is within this share of the span of a scribble counts as covered
SCRIBBLE_REACHES = (1.0, 3.5)  # the least and the greatest such distance
UNCROSSED_SCRIBBLE = 0.5  # the factor on that distance for a line that never crosses itself, and may be a zigzag
SCRIBBLE_COVER = Margin(0.65, 0.85)  # the share of the area that is covered
SCRIBBLE_SHARE = 0.9  # the share of the ink that lies in the area
THINNEST_SCRIBBLE = 1.8  # a thinner scribble is a retraced line
OUTLINE_OF_SCRIBBLE = 0.7  # a loop outlines a scribble if it goes round this share of it

# Arrows. Lengths are shares of the shaft.
BARB_SPREAD = Margin(0.025, 0.037)  # from the shaft to the end of a barb
BARB_LENGTH = Margin(0.8, 0.72)
BARB_BALANCE = Margin(0.22, 0.3)  # the shorter barb over the longer
SECOND_BARB = Margin(0.35, 0.55)  # the ink that is left for the shorter barb, as a share of it. A tick has none
BARB_ANGLE = Margin(88, 78)  # degrees from the shaft
BARB_LEAN = 0.1  # how much nearness to the tip counts in finding a barb's end
LEAST_BARB_ANGLE = Margin(8, 11)
BARB_MISFIT = Margin(0.39, 0.35)  # the greatest distance of a barb from the ink, as a share of its spread
BARB_SLACK = 0.05  # what is added to the spread first
SHAFT_BOW = Margin(0.2, 0.16)
SHAFT_WOBBLE = Margin(0.026, 0.02)  # the RMS distance of the shaft's ink from one even bow
SHAFT_MISFIT = Margin(0.16, 0.125)  # the greatest distance between the arrow and the ink

# Arrows in one stroke, which are read by following the pen.
INTO_HEAD = 70  # degrees. The shaft ends where the pen heads this far off the way from the tail
LEAST_SHAFT = 0.55  # as a share of the span
WHOLE_SHAFT_WOBBLE = Margin(0.04, 0.03)  # the RMS distance of all of the shaft from one even bow
TURN_IN_HEAD = Margin(70, 80)  # degrees, at the ends of the shaft and of the first barb. A curl turns gradually
FOLLOWED_BARB_LENGTH = Margin(0.68, 0.6)
BARB_RETURN = 0.35  # the pen retraces a barb if it comes forward again by this share of it
BARB_SWEEP = 0.6  # how much distance behind the tip counts in finding a barb's end
RETRACED_BARB_SPREAD = Margin(-0.005, 0.02)  # from the shaft to the end of the nearer barb, if it does
HEAD_WIDTH = Margin(0.06, 0.085)
HEAD_INK = Margin(2.8, 2.3)  # the length of the head's ink over that of its barbs
BARB_DETOUR = Margin(1.7, 1.5)  # the length of the last barb's ink over the distance between its ends

# Open lines.
TOUCH_IN_SMALL = 0.14  # strokes touch within this share of the figure's span, where that is less than TOUCH
TOUCH_IN_LARGE = 0.045  # and where that is more
PLAIN_LINE = 1.04  # a line that is no more times as long as its span needs no cleaning
RETRACED_LINE = 1.25  # ink that is this many times as long as its span is one line if it lies in a narrow strip
LINE_WIDTH = 0.09  # the width of that strip, as a share of the span
WIDEST_LINE = 4.5  # and at most
RETRACE_WIDTH = 0.03  # a stroke retraces ink that is within this share of the span
RETRACE_WIDTHS = (0.7, 2.0)  # the least and the greatest such distance
RETRACE_LENGTH = 5  # for at least this many times that distance
ZIGZAG_LEGS = 6  # a line that goes to and fro this often, and always moves on, does not retrace itself
LONGEST_OVERSHOOT = 0.12  # past a junction, as a share of the span
SHORTEST_BRANCH = 0.08  # as a share of the span
STRAIGHT_ON = 25  # degrees by which a line may turn at a junction
HOOK_LENGTH = 0.14  # the longest hook, as a share of the span
HOOK_TO_SIDE = 0.3  # and of the straight part that it is on
HOOK_ANGLE = 50  # the least turn into a hook, in degrees
HOOK_DEPTH = 0.025  # a smaller wobble, as a share of the span, is not a turn

# Dots, by the greater of width and height.
DOT = Margin(4.5, 3)
FILLED_DOT = Margin(6.5, 5)
LEAST_FILL = 0.4  # a filled path is only a line if its area is less than this times its width plus its height

# Straight and curved lines.
SEGMENT = Margin(0.09, 0.06)  # the greatest distance from the chord, as a share of it
SEGMENT_BOW = 0.65  # the share of one even bow that counts in that distance
SLANT = Margin(10.5, 7.5)  # the median of the degrees by which its parts are off the chord. A shallow wave has more
NEAT_SLANT = Margin(6.5, 4.8)  # the same for a neat arc
NEAT_BOW = 0.003  # which is within this share of its chord of one even bow
SHALLOW = 4  # a line's bends are measured as if its span were no more than this many times its breadth
SIDE_PENALTY = 0.014  # the error, as a share of the span, that makes one more straight piece worth while
FAINTEST_TURN = 20  # degrees. Two pieces that turn by less are one side
ROUNDING_PIECE = 0.3  # a piece that is shorter than this share of its neighbours only rounds a corner
BOW = Margin(0.009, 0.0065)  # how far the sides bulge, as a share of their length
BOW_BETWEEN_CORNERS = Margin(0.022, 0.016)  # the same for an open line that has plain corners
PLAIN_CORNER = 110  # the greatest mean angle of those, in degrees
LINE_ROUNDING = Margin(0.155, 0.125)  # the share of an open line's sides that rounding takes up
HAIRPIN = 60  # degrees. Rounding counts for less in corners that are sharper
LOOP_ROUNDING = Margin(0.24, 0.19)  # the same for a loop with more sides than a polygon is fitted to
SHARP_TURN = 55  # degrees. A curve has a corner where it turns so far within a short distance
SUDDEN_SHARE = 0.72  # and that is this share of its turn over a longer distance
TURNING_BACK = Margin(1.6, 1)  # twice the radians by which an arc or a spiral turns the other way
ARC_TURN = Margin(380, 320)  # degrees
SPIRAL_TURN = Margin(360, 430)
SECOND_BEND = Margin(0.25, 0.31)  # the second greatest bend of a wave or a zigzag, as a share of the greatest
FLICK = 0.42  # a first or last part that is shorter than this share of the next makes no bend
COIL = 4  # a wave or a zigzag never turns one way by this many radians

# Polygons. polygons.py defines curviness.
TRIANGLE_CURVINESS = Margin(0.4, 0.35)
QUADRILATERAL_CURVINESS = Margin(0.61, 0.53)
FREEHAND_TRIANGLE = Margin(0.47, 0.38)  # in place of those two, for a convex outline not closed exactly
FREEHAND_QUADRILATERAL = Margin(0.69, 0.6)
CONVEX_CURVINESS = Margin(0.75, 0.6)
DENTED_CURVINESS = Margin(0.44, 0.36)
CROSSED_CURVINESS = Margin(0.31, 0.25)
STAR_CURVINESS = Margin(0.72, 0.62)
NEAT_POLYGON = 0.14  # no more sides are tried after a fit with less curviness
CORNER = Margin(0.48, 0.57)  # the share of a corner's turn that is made close to it
FREEHAND_CORNER = Margin(0.35, 0.5)  # the same for a freehand triangle or quadrilateral
ON_THE_SPOT = 0.015  # a sharp corner makes its turn within this share of the loop's length on each side
SHARP_CORNERS = (33, 50)  # as the bluntest such turn rises between these degrees,
SHARP_DISCOUNT = (1, 0.7)  # the factor on the curviness falls between these
MOST_SIDES = 16
MOST_CONVEX_SIDES = 8
MAY_BE_DENTED = 1.06  # more sides are tried if the loop is this many times as long as its convex hull
MOST_STRETCH = 2.5  # a loop is shortened by this factor at most before it is fitted
LEAST_ERROR = 0.001  # as a share of the loop's length. No fit counts as closer
FAINT_CORNER = 38  # degrees. A fit costs more if it has a smaller turn
FAINT_SHARE = 0.6  # or a turn that is less than this share of the mean of the others
SHORT_SIDE = 0.5  # or a side that is shorter than this share of the mean
MOST_POLYGON_PENALTY = 2.2  # by this factor at most
STAR_DISCOUNT = 0.6  # the factor on the cost of a fit that is a star
RIVAL_POLYGON = 1.08  # the number of sides is in doubt unless every other fit costs this many times as much
NEXT_POLYGON = 1.4  # if a corner of the best fit is only a curve, fits that cost this much more are tried
RIGHT_ANGLE = Margin(25, 22)  # the degrees by which a rectangle's worst corner is off
HASTY_SIDES = 0.21  # a quadrilateral with more curviness was drawn in haste, as was any freehand one that is not neat
HASTY_RIGHT_ANGLE = Margin(29, 19)  # and may instead have this margin for the RMS of all four corners
STRIP = 2  # the slant of a rectangle's short sides counts for less if it is more times as long as it is broad
EQUAL_SIDES = Margin(1.55, 1.35)  # a square's length over its breadth
RHOMBUS = Margin(1.35, 1.2)  # a diamond's longest side over its shortest, if it does not stand on a corner
STANDING = Margin(24, 15)  # the degrees by which a diamond's diagonals are off upright and level
DIAGONAL_SPLIT = Margin(0.3, 0.23)  # how far from its middle one diagonal crosses the other, as a share of it
DIAGONAL_HALVED = Margin(0.17, 0.12)  # the same for the diagonal that is crossed nearer its middle
STAR_RAYS = range(4, 9)
RAY_LENGTH = 0.13  # the least length of a ray, as a share of the longest radius
STAR_ASPECT = Margin(5, 4.4)

# Circles and ellipses, by the deviation from the best ellipse as a share of its radius.
ELLIPSE = Margin(0.077, 0.066)
FREEHAND_ELLIPSE = Margin(0.09, 0.068)  # the same for an outline that is not closed exactly
NEAT_ELLIPSE = 0.015  # no polygon is tried with less deviation
ELLIPSE_DENTS = Margin(0.08, 0.055)  # the share of its convex hull that its dents take up
THIN_ELLIPSE = 2.0  # an ellipse that is more times as long as it is broad may deviate more
MOST_THINNESS = 2.5  # by the root of the excess, which counts up to this factor
BOXY = Margin(0.9, 0.86)  # the share of the rectangle round it that a thin one fills. A true ellipse fills 0.79
CIRCLE = Margin(1.6, 1.35)  # length over breadth
HASTY_CIRCLE = 0.25  # up to this much is taken off that first. With more, a circle could be as long as a neat ellipse
UNEVEN_LOOP = (0.015, 0.1)  # it grows as the deviation rises between these
UNEVEN_FREEHAND = (0.006, 0.02)  # or between these, if the outline is freehand
LEAST_UNWOUND = 300  # degrees. The drift is taken out of a stroke that goes this far round its middle
MOST_DRIFT = 0.6  # unless the logarithm of its radius changes by more than this in one turn

# Dents, hearts and moons.
DENT = Margin(0.07, 0.12)  # the deepest dent, as a share of the shape's size
DENT_EDGE = 0.1  # a dent begins at this share of the greatest depth
LEAST_RIPPLE = 2.0  # the least depth of a ripple
LEAST_RIPPLE_SHARE = 0.06  # and as a share of the shape's size
RIPPLE_SHARE = 0.62  # and as a share of the deepest dent
LEAST_WAIST = 0.05  # a shape with no deeper dent has no waist
WAIST = Margin(0.75, 0.55)  # the width of a neck, as a share of the widest part
POINT_REACH = 0.06  # the angle of a point is measured over this share of the outline on each side
MOON_DENT = Margin(0.1, 0.14)
MOON_OTHER_DENT = Margin(0.45, 0.3)  # as a share of the hollow's depth
MOON_HOLLOW = Margin(0.54, 0.59)  # the share of its box that the hollow fills. A notch fills half
HORN_ANGLE = Margin(86, 76)  # degrees
HORN_TO_HOLLOW = Margin(0.4, 0.3)  # as a share of the distance between the horns
HEART_DENT = Margin(0.05, 0.08)
HEART_OTHER_DENT = Margin(0.6, 0.45)  # as a share of the notch's depth
HEART_MOUTH = Margin(0.8, 0.7)  # the width of the notch, as a share of the heart's
HEART_LEAN = Margin(0.32, 0.24)  # how far the tip is to one side, as a share of the width
HEART_TIP = 0.88  # the tip begins at this share of the height
HEART_TAPER = Margin(0.42, 0.34)  # and is no wider than this share of the width
HEART_LOBES = Margin(0.85, 0.93)  # the width of the half with the lobes, as a share of the whole
LOBE_ANGLE = Margin(70, 85)  # degrees

# Figures with several lines.
CROSS_ARMS = Margin(0.25, 0.3)  # the shortest arm over the longest
CROSS_BEND = Margin(23, 20)  # the degrees by which opposite arms are out of line
CROSS_SKEW = Margin(60, 55)  # the degrees by which the lines are off a right angle
LETTER_A_SPREAD = 5  # the legs' ends are no farther apart than this many times their distance from the middle
HOLE_EDGE = 1.1  # an enclosed space begins this far from the middle of a line
LEAST_HOLE = 4  # and has a greater area than this

# Directions.
DIRECTED = Margin(1.4, 1.8)  # length over breadth
ONE_TIP = Margin(60, 25)  # the degrees by which a figure that points up may point to one side
THREE_TIPS = Margin(19, 12)  # the same for an equilateral triangle, whose next corner is only 30 degrees from left
WEDGE = 0.7  # a triangle whose shortest side is under this share of the next one points away from that side
NARROW_WEDGE = 0.6  # and under this share, it points no other way
EVEN_LEGS = 0.8  # nor does a flat one whose shortest side is over this share of the next
FLAT_TRIANGLE = 1.3  # one whose longest side is this many times the next one points away from that side
V_SLACK = 1.1  # a V is no longer than this many times two straight legs
V_DEPTH = 1.15  # and those are at least this many times the distance between its ends

# Parts of a figure, and its rough shape.
SQUARE_CORNER = Margin(13, 7)  # the degrees by which a right angle is off
EYE_SIZE = Margin(0.3, 0.15)  # as a share of the face's
COMPACT_EYE = Margin(0.82, 0.88)  # its area as a share of a circle's with the same perimeter. A square has 0.79
LEG_ALONG = Margin(11, 5.5)  # the length over which a leg touches the body
LEG_WITHIN = Margin(0.4, 0.25)  # the share of a leg that is inside the body
ROUGHLY_TRIANGULAR = Margin(0.58, 0.66)  # the share of the hull that a triangle can fill
ROUGHLY_RECTANGULAR = Margin(0.82, 0.87)  # the share of a rectangle round it that the hull fills

# A figure's place on the slip, and among the others.
ON_EDGE = Margin(4.4, 2)
NEAR_EDGE = Margin(18, 9)
IN_CORNER = Margin(42, 30)  # from its middle to the further of the two edges
CORNER_GAP = 19  # a small figure is surely in a corner only if it leaves no wider gap to those edges
COVERED = Margin(0.03, 0.1)  # the share of an outline that is hidden
WHOLLY_COVERED = 0.97
ROOM_TO_FIT = Margin(0.5, 2)  # the gap that a figure can keep from the outline that it fits inside
LONGER = Margin(1.14, 1.4)  # the ratio of two lengths
BETWEEN = Margin(105, 145)  # the degrees between two figures, as seen from the one between them
END_GAP = Margin(8, 2.5)  # from a loose end to a figure that it reaches
END_OVERSHOOT = 8  # an end that runs this far into a figure still stops at it
GROWTH = Margin(1.1, 1.6)  # the ratio of each size to the one before
PLAIN_ORDER = 9  # two figures whose middles are less far apart could be taken in either order
DIAGONAL = Margin(33, 18)  # the degrees by which a diagonal is off 45

# Adjectives.
ROUGH = Margin(6, 9)  # ripples
CURLED = Margin(0.55, 0.36)  # the distance between a line's ends, as a share of its span
LYING = Margin(22, 10)  # the degrees by which a horizontal or a vertical figure is off
ELONGATED = Margin(2, 3)  # length over breadth
LARGE = Margin(650, 1100)  # the area of the convex hull
SMALL = Margin(480, 280)
TINY = Margin(17, 11)  # the greater of width and height
INKY = Margin(130, 200)  # the length of its lines
LONG = Margin(34, 50)  # its length, which for a line is measured along its bends
SHORT = Margin(40, 25)
TALL = Margin(1.15, 1.5)  # height over width, each with two pen widths added. Wide is the reverse
SHARP = Margin(84, 68)  # degrees
SPIKY = Margin(55, 40)
SYMMETRIC = Margin(0.044, 0.026)  # the distance from its mirror image, as a share of its span
SWELLING = Margin(1.3, 1.8)  # the swing at one end over that at the other

# Places and relations.
LEFT_OR_TOP = Margin(47, 36)  # the position of a figure's middle
RIGHT_OR_BOTTOM = Margin(53, 64)
MIDDLE = Margin(20, 9)  # from its middle to the slip's
INSIDE = Margin(0.85, 0.999)  # the share of a figure's line that is within the other
OUTSIDE = Margin(0.12, 0.001)
OVERLAPS = Margin(0.03, 0.12)  # the lesser of the shares within and without
TOUCHES = Margin(4.5, 1.8)  # the gap between the middles of two lines
LINES_OVERLAP = Margin(1.5, 4.5)  # how far each of two lines runs on past the other
NEAR_GAP = Margin(20, 10)
FAR_GAP = Margin(26, 42)
LEAD = Margin(3, 13)  # how much earlier a figure begins and ends, if it is above or left of another
LARGER = Margin(1.2, 2)  # the ratio of two sizes
ROUGHLY_PARALLEL = 65  # in degrees. No verdict uses it, but the composer shows nothing between this and PARALLEL
ROUGHLY_STRAIGHT = Margin(45, 28)  # the degrees by which "above" may lean in a new drawing. No verdict uses it
WITHIN_HALF = Margin(60, 50)  # how far a figure "at the top" may reach in a new drawing. No verdict uses it
PARALLEL = Margin(18, 7)  # the degrees by which two figures are off parallel, or off perpendicular
SAME_SHAPE = Margin(0.35, 0.06)  # the greatest log ratio of two like measures, where the noun says little
SAME_PROPORTIONS = Margin(0.45, 0.2)  # the log ratio of two aspects
OFF_TARGET = Margin(16, 6)  # degrees beyond the edge of what is pointed at, and from its middle
ON_TARGET = 0.6  # any aim within this share of its width is on target too
HOLLOW_SIDE = Margin(0.75, 0.4)  # from an arc's axis to a figure in its hollow, as a share of the chord
HOLLOW_DEPTH = Margin(-0.9, -0.4)  # from the chord towards the arc
UNDER_APEX = 0.15  # and from the arc itself

# Arrangements.
OFF_LINE = Margin(9, 2.6)  # from a figure to the line through two others
SHORTEST_LINE = 55  # a shorter line is enlarged to this length first
LEVEL = Margin(16, 6)  # the spread of the middles in a row or a column
CONCENTRIC = Margin(7, 3)  # the distance between the middles of two nested figures
EVEN = Margin(1.45, 1.09)  # the longest distance over the shortest
CONVERGING = Margin(7, 2.5)  # the widest miss
MEETING_POINT = Margin(90, 60)  # from the slip's middle to where converging lines meet
MIRRORED = Margin(7, 3.2)  # the greatest distance between a figure and another's mirror image
MIRRORED_MIDDLE = Margin(10, 4)  # the same for their middles
RING = Margin(1.9, 1.25)  # the longest radius over the shortest
RING_SPACING = Margin(2.1, 1.5)  # the widest angle between neighbours over the mean
SURROUNDED = Margin(-3, 4)  # how deep a figure lies among those around it
SIDE = Margin(-4, 4)  # how far a figure is to one side of a line
PARTED = Margin(-5, 4)  # the gap in which a straight line could part two groups
TURNING = Margin(-9, 9)  # the signed height of the triangle that three figures make
CLOSE_TOGETHER = Margin(34, 18)  # the widest gap
SAME_GROUP = Margin(26, 10)  # the gap between neighbours

# Pieces of figures, hatching, and figures that lie on others.
ANGLE_ARM = 5.0  # an angle is this much of each of its two lines
ARM_REACH = 7.0  # the directions of the lines that leave a junction are measured at this distance from it
END_LENGTH = 9.0  # an end is this much of its line, which is enough to have a direction
ON_JUNCTION = 3.0  # a junction cuts each stroke that passes this close to it
SHORTEST_PIECE = 3.0
WIDEST_ANGLE = 165  # degrees. A wider one is a straight line
LOBE_RADII = (0.35, 0.55, 0.75)  # shares of the shape's greatest radius, by which it is shrunk until it falls apart
SAME_MEETING = 4.0  # meetings of two figures that are closer than this are one
FEWEST_STRIPES = 3
STRIPES_PARALLEL = math.radians(18)
STRIPE_BOW = 0.12  # a stripe strays from a straight line by no more than this share of its length
STRIPE_SLIP = 5.0  # a stripe may stop this far short of the outline, or run this far over it
HATCHED_GAP = 0.3  # between the ends of an outline, as a share of its size
STOPS_AT_COVER = 3.0  # a line that goes behind a figure ends this close to its outline
LEAST_SHOWN = math.radians(200)  # an arc that turns less is a handle or an ear, and not a circle behind something
OFF_ROUND = 0.07  # how far such an arc strays from its circle, as a share of the radius
END_AIM = 6.0  # the length of a line's end that shows where it is heading
