"""The <image> element, which crops and clips a picture, and cuts off the bleed of a finished card."""

from dataclasses import replace

from ...graphics import outlines
from ...graphics.card_images import CARD_SHAPE, bleed_in, may_have_bleed, shape_difference
from ...graphics.drawing import At, Group, Node, Paint, Picture, Shape
from ...graphics.pictures import Pictures
from ...graphics.slots import Slot
from ...kit.picture_edits import PictureEdits, split_edits
from ..attribute_values import distance
from ..ineffective_attributes import check_on_photo
from ..specs import Spec
from .box import TOLERANCE, Box, ParsedElement, Resources
from .pictures import PictureBox

_OTHER_SHAPE = 0.03  # the share by which an image with bleed may differ from the proportions of its box


class ImageBox(PictureBox):
    def __init__(self, spec: Spec, picture: Picture, resources: Resources) -> None:
        self._shape, self._pictures, self._piece_sizes = (
            spec.own.get("shape"),
            resources.pictures,
            resources.piece_sizes,
        )
        # The background and the border of a shaped image follow its shape, so the box does not draw them.
        super().__init__(replace(spec, fill=None, stroke=None) if self._shape else spec, picture)
        self._image, self._fill, self._stroke = picture, spec.fill, spec.stroke
        if self._shape:  # The box takes the proportions of the shape.
            _, width, height, _ = self._pictures.silhouette(self._shape)
            self._picture = Picture(picture.node, width, height)

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        spec, image = self.spec, self._image
        if min(width, height) <= 0:
            return super().inner(x, y, width, height)
        bleed = self._bleed(width, height)
        covers = bleed is not None or spec.crops
        if not (covers or self._shape or spec.own.get("zoom")):
            return super().inner(x, y, width, height)
        edge = outlines.rectangle(x, y, width, height, spec.radius)
        if self._shape:
            edge = self._pictures.silhouette(self._shape, width > height).in_box(x, y, width, height)
            x, y, right, bottom = outlines.exact_bounds(edge)
            width, height = right - x, bottom - y
        bleed = bleed or 0
        x, y, width, height = x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed
        scale = (max if covers else min)(width / image.width, height / image.height) * (spec.own.get("zoom") or 1)
        across, down = spec.own.get("focus") or (None, None)
        left = x + _offset(width, image.width * scale, across, 0.5)
        top = y + _offset(height, image.height * scale, down, 0.5 if spec.valign is None else spec.valign)
        # Where a sheet has room for bleed, it moves this clip outwards, which shows the image's own.
        nodes: list[Node] = [Group((At(left, top, image.scaled(scale)),), clip=Shape(edge, Paint()))]
        if self._shape and self._fill:
            nodes.insert(0, Shape(edge, Paint(self._fill)))
        if self._shape and self._stroke and spec.stroke_width:
            nodes.append(Shape(edge, Paint(None, self._stroke, spec.stroke_width, spec.stroke_dasharray)))
        return nodes

    def _bleed(self, width: float, height: float) -> float | None:
        """Returns the bleed to cut off an image that covers its box, or None for one that is fitted as usual."""
        spec, pixels, box = self.spec, (self._image.width, self._image.height), (width, height)
        name = spec.own["src"]
        if (bleed := spec.own.get("bleed")) is not None:
            if shape_difference(pixels, box, bleed) <= _OTHER_SHAPE or (bleed and spec.crops):
                return float(bleed)
            if not bleed:
                return None
            cause = f'"{name}" does not have the proportions of {width:g} x {height:g} mm with {bleed:g} mm of bleed.'
            hint = 'Correct the bleed or the size, or add fit="fill" to crop the image.'
            raise spec.place.error("ambiguous-bleed", cause, hint, name)
        if any(map(spec.own.get, ("shape", "zoom", "focus"))) or not any(
            abs(width - across) < TOLERANCE and abs(height - down) < TOLERANCE for across, down in self._piece_sizes
        ):
            return None
        if (bleed := bleed_in(pixels, box)) is None and may_have_bleed(pixels, box):
            cause = f'"{name}" has the proportions of this piece with bleed, but not at a usual resolution.'
            hint = 'Give the <image> the bleed that it includes, as in bleed="3 mm" or bleed="0.125 in", or bleed="0".'
            raise spec.place.error("ambiguous-bleed", cause, hint, name)
        # A finished card with no bleed covers the piece too, or a sliver of paper would show along two edges.
        is_card = shape_difference(pixels, box, 0) <= CARD_SHAPE and spec.own.get("fit") != "whole"
        return bleed or (0.0 if is_card else None)


def _offset(room: float, length: float, focus: float | None, align_share: float) -> float:
    """Returns where a picture starts along one axis. Its focus is as near the middle as leaves no gap."""
    if focus is None or length <= room:
        return (room - length) * align_share
    return min(max(room / 2 - focus * length, room - length), 0)


def bleed_length(text: str) -> float:
    """Parses a length, or the fraction in which American printers give a bleed."""
    return distance(text.replace("1/8", "0.125").replace("⅛", "0.125").replace("1/16", "0.0625"))


def build_image(element: ParsedElement) -> Box:
    spec, _, resources = element
    return ImageBox(spec, image_of(spec, resources.pictures), resources)


def image_of(spec: Spec, pictures: Pictures) -> Picture:
    name, edits = split_edits(spec.required("src"))
    picture = pictures.image(name, spec.style.colour)
    if not name.lower().endswith((".svg", ".svgz")):
        check_on_photo(spec)
    return _edited(picture, edits) if edits else picture


def _edited(picture: Picture, edits: PictureEdits) -> Picture:
    """Returns a pasted picture as its worksheet shows it."""
    x, y, width, height = edits.cropped(picture.width, picture.height)
    placed = (-1, 0, 0, 1, x + width, -y) if edits.is_mirrored else (1, 0, 0, 1, -x, -y)
    part = Group((Group((picture.node,), placed),), clip=Shape(outlines.rectangle(0, 0, width, height), Paint()))
    size = (height, width) if edits.turn % 180 else (width, height)
    return Picture(Slot(0, 0, *size, edits.turn).holding(part), *size)
