"""The elements that show a picture at its own proportions: <icon>, <svg>, <piece> and <figure>."""

from dataclasses import replace
from itertools import islice

from ...core.problems import InvalidValue
from ...core.units import POINT
from ...graphics.drawing import WHITE, At, Group, Node, Paint, Picture, Shape
from ...graphics.extents import leaves, words_on
from ...graphics.pictures import Pictures
from ...graphics.svg.files import viewed
from ...graphics.svg.shapes import MOST_SHAPES
from ...graphics.trim import TrimShape
from ..legibility import check_scaled_text
from ..specs import Spec
from .box import Box, ParsedElement
from .containers import Stack
from .symbols import with_text

_PIECE_EDGE = Paint(None, (0.55, 0.55, 0.55), 0.3)
_CORNER_SHARE, _LARGEST_CORNER = 0.04, 2.52  # of a piece's shorter side, and in mm


class PictureBox(Box):
    def __init__(self, spec: Spec, picture: Picture, natural_height: float | None = None) -> None:
        """With no natural height, a picture is as large as its width allows."""
        super().__init__(spec)
        self._picture, self._natural_height = picture, natural_height

    def inner_width(self) -> float:
        spec, picture = self.spec, self._picture
        height = self._natural_height if spec.height is None else spec.height - spec.padding[0] - spec.padding[2]
        return (picture.height if height is None else height) * picture.width / picture.height

    def inner_height(self, width: float, tight: bool) -> float:
        height = width * self._picture.height / self._picture.width
        return height if self.spec.width is not None else min(height, self._natural_height or height)

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        picture = self._picture
        scale = min(width / picture.width, height / picture.height)
        if scale < 1e-9:
            raise self.spec.overflow("There is no room left for this picture.", "Give it a height.")
        valign = 0.5 if self.spec.valign is None else self.spec.valign
        left, top = x + (width - picture.width * scale) / 2, y + (height - picture.height * scale) * valign
        node = At(
            left,
            top,
            picture.scaled(scale),
            (self.spec.own["name"], self.spec.place) if self.spec.tag == "icon" else None,
        )
        if self.has_text and scale < 1:
            check_scaled_text(node, self.spec.place)
        return [node]


def icon_of(spec: Spec, pictures: Pictures) -> Picture:
    name, style = spec.required("name"), spec.style
    if not (text := spec.own.get("text")):
        return pictures.icon(name, style.colour)
    label = pictures.placeholder_for(name, f"{name} {text}")
    return label or with_text(pictures.icon(name, style.colour), text, style, spec.place)


def build_icon(element: ParsedElement) -> Box:
    return PictureBox(element.spec, icon_of(element.spec, element.resources.pictures), element.spec.style.size * POINT)


def build_svg(element: ParsedElement) -> Box:
    return PictureBox(element.spec, viewed(Group(element.children), element.spec.required("viewBox")))


def build_piece(element: ParsedElement) -> Box:
    spec, _, resources = element
    picture = resources.piece_picture(spec.required("part"), spec.own.get("id", ""), spec.own.get("face", "front"))
    if spec.style.is_tagged and spec.alt is None:
        spec = replace(spec, alt=words_on(picture.node))
    return PictureBox(spec, picture, picture.height)


def build_figure(element: ParsedElement) -> Box:
    """Draws a stack at its own size, and makes a picture of it that can be scaled down."""
    spec, layers, _ = element
    if not spec.width or not spec.height:
        hint = "Give it the width and the height that it is drawn at."
        raise InvalidValue("missing-attribute", "This <figure> has no size.", hint)
    stack = Stack(replace(spec, rotate=0, opacity=1, shift=None, stretch=None), layers)
    plain = replace(spec, width=None, height=None, padding=(0, 0, 0, 0), fill=None, stroke=None)
    box = PictureBox(plain, Picture(stack.draw(spec.width, spec.height), spec.width, spec.height), spec.height)
    box.layers = stack.layers
    box.has_text, box.has_rotation = stack.has_text, box.has_rotation or stack.has_rotation
    return box


def piece_picture(face: Node, trim: TrimShape) -> Picture:
    """Returns a face as a rulebook shows it: on white, cut out, with a grey edge."""
    # Pieces that show pieces could multiply their shapes without any template doing more work.
    if sum(1 for _ in islice(leaves(face), MOST_SHAPES + 1)) > MOST_SHAPES:
        cause = f"This piece is over the limit of {MOST_SHAPES:,} shapes for a picture."
        raise InvalidValue("over-limit", cause, "Show a simpler one.")
    edge = trim.outline(corner=min(_CORNER_SHARE * min(trim.width, trim.height), _LARGEST_CORNER))
    card = Group((Shape(edge, Paint(WHITE)), face), clip=Shape(edge, Paint()))
    return Picture(Group((card, Shape(edge, _PIECE_EDGE))), trim.width, trim.height)
