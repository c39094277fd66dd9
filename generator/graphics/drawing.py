"""Drawings, which layout produces: trees of shapes, text and photos, in mm, with y running down.

Nodes are immutable, and are compared and hashed by identity. Layout uses one node for equal art, so a later stage can
process or store it once. Their fields are Final, which mypy checks, because a frozen dataclass is several times
slower to make.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Final, NamedTuple, Union

from ..core.problems import Place
from ..text.shaping import Colour, Run

if TYPE_CHECKING:
    from .photos import Photo
    from .svg.rendering import RenderedSvg

Matrix = tuple[float, float, float, float, float, float]
Segment = tuple[str, tuple[float, ...]]  # m, l, c or h, and its coordinates
Outline = tuple[Segment, ...]
TextLine = tuple[float, float, tuple[Run, ...]]  # the x where it starts, its baseline, and its runs
Node = Union["Shape", "Text", "Raster", "At", "Group"]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (1, 1, 1)
MITER_LIMIT = 4.0  # SVG's default


class Gradient(NamedTuple):
    ends: tuple[float, ...]  # x1 y1 x2 y2, or for a radial one x1 y1 r1 x2 y2 r2
    stops: tuple[tuple[float, Colour], ...]
    transform: Matrix
    opacities: tuple[float, ...] = ()  # one for each stop, or none if all are opaque

    def mask(self) -> "Gradient":
        """Returns the gradient that is white where this one is opaque, and black where it is transparent."""
        stops = tuple((offset, (level,) * 3) for (offset, _), level in zip(self.stops, self.opacities, strict=True))
        return Gradient(self.ends, stops, self.transform)


class Paint(NamedTuple):
    fill: Colour | Gradient | None = None
    stroke: Colour | None = None
    width: float = 1.0
    dash: tuple[float, ...] = ()
    cap: int = 0
    join: int = 0
    even_odd: bool = False
    fill_opacity: float = 1.0
    stroke_opacity: float = 1.0
    dash_offset: float = 0.0
    miter_limit: float = MITER_LIMIT


@dataclass(eq=False, slots=True)
class Shape:
    outline: Final[Outline]
    paint: Final[Paint]


@dataclass(eq=False, slots=True)
class Text:
    lines: Final[tuple[TextLine, ...]]
    size: Final[float]  # in points
    colour: Final[Colour]
    place: Final[Place]
    box: Final[tuple[float, float, float, float]]  # the left, top, right and bottom of the room that its lines lie in
    has_other_colours: Final[bool]  # whether a run may have a colour of its own
    edges: Final[tuple[tuple[Colour, float], ...]] = ()  # the colour and opacity of its outline and of its shadow
    letter_of: Final[str] = ""  # For a letter on a curve, the whole text. A PDF has such a letter as a shape.


class Raster(NamedTuple):
    """A picture made of pixels. It fills the box from (0, 0) to its own width and height."""

    photo: "Photo | RenderedSvg"
    ink: str
    place: Place


@dataclass(eq=False, slots=True)
class At:
    """A node moved right by `x` and down by `y`."""

    x: Final[float]
    y: Final[float]
    node: Final[Node]
    icon: Final[tuple[str, Place] | None] = None  # if the node is an icon, its name and where it is written


@dataclass(eq=False, slots=True)
class Content:
    """Identifies a part of a document's drawing, so that a tag can refer to it."""

    width: Final[float]
    height: Final[float]
    alt: Final[str | None] = None  # the description, if it is an icon in a text


@dataclass(eq=False, slots=True)
class Group:
    nodes: Final[tuple[Node, ...]]
    transform: Final[Matrix | None] = None
    clip: Final[Shape | None] = None
    opacity: Final[float] = 1.0
    whole: Final[tuple[float, float] | None] = None  # the size of a box that must not be split between two tiles
    text_effect: Final[str] = ""  # "outline" or "shadow", if it is that of the text that follows it
    qr_code: Final[Place | None] = None  # if the group is a QR code, where it is written. Its unit is one module.
    content: Final[Content | None] = None


class Picture(NamedTuple):
    """A drawing with a size of its own."""

    node: Node
    width: float
    height: float

    def scaled(self, scale: float) -> Node:
        return self.node if abs(scale - 1) < 1e-9 else Group((self.node,), (scale, 0, 0, scale, 0, 0))


def multiply(inner: Matrix, outer: Matrix) -> Matrix:
    a, b, c, d, e, f = inner
    g, h, i, j, k, m = outer
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    det = a * d - b * c
    return d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det


@lru_cache(maxsize=1024)
def turn(degrees: float, about: tuple[float, float] = (0, 0), to: tuple[float, float] | None = None) -> Matrix:
    """Returns the matrix that rotates clockwise about the point `about`, and then moves that point to `to`."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    (x, y), (to_x, to_y) = about, to or about
    return cos, sin, -sin, cos, to_x - x * cos + y * sin, to_y - x * sin - y * cos
