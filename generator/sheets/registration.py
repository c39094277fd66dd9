"""Silhouette's registration marks, and the room that they leave for pieces.

People keep cutting files and machine settings for sheets that they printed long ago, so these figures never change.
"""

from ..graphics.drawing import BLACK, Node, Outline, Paint, Shape
from ..graphics.outlines import polygon, rectangle
from ..graphics.slots import Size

# The settings of Silhouette Studio, in mm. The inset is measured to the middle of a line.
INSET = 10.0
LENGTH = 7.62
THICKNESS = 1.0
_SQUARE = 5.0  # without its stroke, which is as thick as a line

CLEAR_CORNER = 18.7  # mm from both edges of the paper, in which only a mark is printed
MACHINE_BLEED = 0.6  # the most with which eight poker cards fit on Letter paper


def mark_outlines(page: Size) -> Outline:
    """Returns a square at the top left, and an angle at the top right and at the bottom left."""
    (width, height), edge = page, INSET - THICKNESS / 2
    inner, end = edge + THICKNESS, INSET + LENGTH
    angle = [(edge, edge), (end, edge), (end, inner), (inner, inner), (inner, end), (edge, end)]
    square = rectangle(edge, edge, _SQUARE + THICKNESS, _SQUARE + THICKNESS)
    return square + polygon([(width - x, y) for x, y in angle]) + polygon([(x, height - y) for x, y in angle])


def registration_marks(page: Size) -> Node:
    return Shape(mark_outlines(page), Paint(BLACK))
