"""The base class of layout elements, which handles size, padding, background, border and rotation."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.problems import KitError, Overflow, Problem, raise_if_any
from ...graphics import outlines
from ...graphics.drawing import IDENTITY, At, Content, Gradient, Group, Node, Outline, Paint, Picture, Shape, turn
from ...graphics.pictures import Pictures
from ...i18n.translator import Translator
from ..specs import Section, Spec
from .contents import marked

TOLERANCE = 0.02  # mm, to allow for rounding
_FADE_STEPS = 10

Frame = tuple["Box", float, float, float, float]  # a box with its x from the start, y, width and height


class Resources(NamedTuple):
    """What an element may need from its kit."""

    pictures: Pictures
    piece_picture: Callable[[str, str, str], Picture]  # from a part, an id, and front or back
    translator: Translator
    piece_sizes: Collection[tuple[float, float]]


class ParsedElement(NamedTuple):
    spec: Spec
    children: tuple[Any, ...]  # boxes, drawings of shapes, or spans of text, according to what its type contains
    resources: Resources


class Box:
    """Measures itself, and draws itself at the size that its parent gives.

    A subclass overrides `inner_width`, `inner_height` and `inner`, which deal with the area inside the padding.
    Equal elements share one box, so a box must not change once it is built. It caches its size and its last drawing.
    """

    # Only the boxes of a document have these.
    sections: tuple[Section, ...] = ()  # from the outermost
    contents: list[Content] | None = None  # what it has drawn for a screen reader

    def __init__(self, spec: Spec, children: Sequence["Box"] = ()) -> None:
        self.spec, self.children = spec, children
        self.layers = children  # For a <figure>, which has no children, these are the boxes in its picture.
        self.has_text, self.has_rotation = False, bool(spec.rotate or spec.shift or spec.stretch)
        for child in children:
            self.has_text |= child.has_text
            self.has_rotation |= child.has_rotation
        self._drawn: tuple[float, float, Node] | None = None
        self._heights: dict[tuple[float, bool], float] = {}
        self._width: float | None = None

    def restyled(self, spec: Spec) -> "Box":
        box = copy(self)
        box.spec, box._drawn, box._heights, box._width = spec, None, {}, None
        return box

    def inner_width(self) -> float:
        """Returns the width that the content takes if nothing limits it."""
        return 0.0

    def inner_height(self, width: float, tight: bool) -> float:
        """Returns the height that the content needs at this width. With `tight`, text shrinks as far as it may."""
        return 0.0

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        """Draws the content in this rectangle, from back to front."""
        return []

    def width(self) -> float:
        """Returns the width that the box asks for, with its padding."""
        spec = self.spec
        if spec.width is not None:
            return spec.width
        if spec.rotate in (90, 270):
            return self._padded_height(self._padded_width() if spec.height is None else spec.height, False)
        return self._padded_width()

    def height(self, width: float, tight: bool = False) -> float:
        """Returns the height that the box asks for at this width, with its padding."""
        spec = self.spec
        if spec.height is not None:
            return spec.height
        if spec.rotate in (90, 270):
            return self._padded_width()
        if (height := self._heights.get((width, tight))) is None:
            height = self._heights[width, tight] = self._padded_height(width, tight)
        return height

    def _padded_width(self) -> float:
        if self._width is None:
            self._width = self.inner_width() + self.spec.padding[1] + self.spec.padding[3]
        return self._width

    def _padded_height(self, width: float, tight: bool) -> float:
        top, end, bottom, start = self.spec.padding
        return self.inner_height(width - start - end, tight) + top + bottom

    def draw(self, width: float, height: float) -> Node:
        drawn = self._drawn
        if drawn is None or drawn[0] != width or drawn[1] != height:
            if self.spec.shift or self.spec.stretch:
                x, y, own_width, own_height = self._adjusted(width, height)
                node: Node = At(x, y, self._draw(own_width, own_height))
            else:
                node = self._draw(width, height)
            drawn = self._drawn = width, height, node
        return drawn[2]

    def _adjusted(self, width: float, height: float) -> tuple[float, float, float, float]:
        """Returns the x, y, width and height that `shift` and `stretch` make of the frame from its parent."""
        (across, down), (wider, taller) = self.spec.shift or (0, 0), self.spec.stretch or (0, 0)
        return (
            -across - wider if self.spec.style.flipped else across,
            down,
            max(width + wider, 0),
            max(height + taller, 0),
        )

    def last_drawing(self) -> tuple[Node, tuple[float, float, float, float]] | None:
        """Returns the node that `draw` last returned, with the box's x, y, width and height in it."""
        return self._drawn and (self._drawn[2], self._adjusted(*self._drawn[:2]))

    def _draw(self, width: float, height: float) -> Node:
        spec = self.spec
        own_width, own_height = (height, width) if spec.rotate in (90, 270) else (width, height)
        top, end, bottom, start = spec.padding
        left = end if spec.style.flipped else start
        nodes = self.inner(left, top, own_width - start - end, own_height - top - bottom)
        if self.contents is not None:
            nodes, contents = marked(nodes, spec, own_width, own_height)
            self.contents += contents
        if spec.fill or spec.stroke:
            background, border = _decoration(spec, own_width, own_height)
            nodes = [*filter(None, (background, *nodes, border))]
        if spec.rotate or spec.opacity < 1 or spec.whole:
            matrix = turn(spec.rotate, (own_width / 2, own_height / 2), (width / 2, height / 2))
            return Group(tuple(nodes), matrix, None, spec.opacity, (own_width, own_height) if spec.whole else None)
        return nodes[0] if len(nodes) == 1 else Group(tuple(nodes))

    def placed(self, frames: Iterable[Frame], x: float, y: float, width: float) -> list[Node]:
        """Draws children in their frames, and reports every one that does not fit."""
        nodes: list[Node] = []
        problems: list[Problem] = []
        for frame in frames:
            try:
                nodes.append(in_frame(self.spec, frame, x, y, width))
            except KitError as error:
                problems += error.problems
        raise_if_any(problems)
        return nodes

    def texts(self) -> list[str]:
        """Returns the text of each paragraph inside the box."""
        return [text for child in self.children for text in child.texts()]

    def overflow(self, excess: float, room: float, way: str) -> KitError:
        message, text = f"What is in this box is {excess:.1f} mm too {way}.", "\n".join(self.texts())
        overflow = Overflow(text, math.ceil(len(text) * excess / (excess + max(room, 0)))) if text else None
        hint = "Give it more room, make its contents smaller, or give text a min-size."
        return self.spec.overflow(message, hint, overflow)


@lru_cache(maxsize=2000)
def _decoration(spec: Spec, width: float, height: float) -> tuple[Shape | None, Shape | None]:
    """Returns a box's background and border. They are shared, since boxes with other contents have the same ones."""
    outline = outlines.rectangle(0, 0, width, height, min(spec.radius, width / 2, height / 2))
    background = Shape(outline, Paint(_faded(spec, width, height) or spec.fill)) if spec.fill else None
    if not (spec.stroke and spec.stroke_width):
        return background, None
    pen = Paint(None, spec.stroke, spec.stroke_width, spec.stroke_dasharray)
    return background, Shape(_edges(spec, width, height) if spec.sides else outline, pen)


def _faded(spec: Spec, width: float, height: float) -> Gradient | None:
    """Returns the gradient for a fill that fades out. It eases in and out, since a linear fade shows where it ends."""
    if not spec.fade or not spec.fill:
        return None
    edge, reach = spec.fade
    start, end = ("right", "left") if spec.style.flipped else ("left", "right")
    starts = {"top": (0, 0, 0, 1), "bottom": (0, height, 0, -1), "left": (0, 0, 1, 0), "right": (width, 0, -1, 0)}
    x, y, right, down = starts[{"start": start, "end": end}.get(edge, edge)]
    reach = (width if right else height) if reach is None else reach
    if reach < TOLERANCE:
        return None
    offsets = [step / _FADE_STEPS for step in range(_FADE_STEPS + 1)]
    stops, opacities = tuple((t, spec.fill) for t in offsets), tuple(t * t * (3 - 2 * t) for t in offsets)
    return Gradient((x, y, x + right * reach, y + down * reach), stops, IDENTITY, opacities)


def _edges(spec: Spec, width: float, height: float) -> Outline:
    start, end = (width, 0.0) if spec.style.flipped else (0.0, width)
    edges: dict[str, list[outlines.Point]] = {
        "top": [(0, 0), (width, 0)],
        "bottom": [(0, height), (width, height)],
        "start": [(start, 0), (start, height)],
        "end": [(end, 0), (end, height)],
    }
    return tuple(segment for side in spec.sides for segment in outlines.polyline(edges[side]))


def in_frame(parent: Spec, frame: Frame, x: float, y: float, width: float) -> Node:
    """Draws a child in its frame, within its parent's content area at `x` and `y`."""
    child, start, top, child_width, child_height = frame
    node = child.draw(child_width, child_height)
    left = x + (width - start - child_width if parent.style.flipped else start)
    return At(left, y + top, node) if left or y + top else node


def build_space(element: ParsedElement) -> Box:
    """A <space> with no size takes the spare room."""
    spec = element.spec
    return Box(replace(spec, grow=spec.grow or float(spec.width is None and spec.height is None)))
