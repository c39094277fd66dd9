"""The <image> element, which cuts off the bleed of a finished card, and shows a pasted picture as its sheet does."""

from collections.abc import Collection

from ...graphics import outlines
from ...graphics.card_images import bleed_in, may_have_bleed, shape_difference
from ...graphics.drawing import At, Group, Node, Paint, Picture, Shape
from ...graphics.pictures import Pictures
from ...graphics.slots import Size, Slot
from ...kit.picture_edits import PictureEdits, split_edits
from ..attribute_values import distance
from ..ineffective_attributes import check_on_photo
from ..specs import Spec
from .box import TOLERANCE, Box, ParsedElement
from .pictures import PictureBox

_OTHER_SHAPE = 0.03  # the share by which an image with bleed may differ from the proportions of its box


class ImageBox(PictureBox):
    def __init__(self, spec: Spec, picture: Picture, piece_sizes: Collection[Size]) -> None:
        super().__init__(spec, picture)
        self._piece_sizes = piece_sizes

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        picture = self._picture
        if min(width, height) <= 0 or (bleed := self._bleed(width, height)) is None:
            return super().inner(x, y, width, height)
        scale = max((width + 2 * bleed) / picture.width, (height + 2 * bleed) / picture.height)
        valign = 0.5 if self.spec.valign is None else self.spec.valign
        top = y - bleed + (height + 2 * bleed - picture.height * scale) * valign
        node = At(x + (width - picture.width * scale) / 2, top, picture.scaled(scale))
        # Where a sheet has room for bleed, it moves this clip outwards, which shows the image's own.
        return [Group((node,), clip=Shape(outlines.rectangle(x, y, width, height, self.spec.radius), Paint()))]

    def _bleed(self, width: float, height: float) -> float | None:
        """Returns the bleed to cut off an image that covers its box, or None for one that is fitted as usual."""
        spec, pixels, box = self.spec, (self._picture.width, self._picture.height), (width, height)
        name = spec.own["src"]
        if (bleed := spec.own.get("bleed")) is not None:
            if shape_difference(pixels, box, bleed) <= _OTHER_SHAPE or (bleed and spec.own.get("fit") == "fill"):
                return float(bleed)
            if not bleed:
                return None
            cause = f'"{name}" does not have the proportions of {width:g} x {height:g} mm with {bleed:g} mm of bleed.'
            hint = 'Correct the bleed or the size, or add fit="fill" to crop the image.'
            raise spec.place.error("ambiguous-bleed", cause, hint, name)
        if not any(
            abs(width - across) < TOLERANCE and abs(height - down) < TOLERANCE for across, down in self._piece_sizes
        ):
            return None
        if (bleed := bleed_in(pixels, box)) is None and may_have_bleed(pixels, box):
            cause = f'"{name}" has the proportions of this piece with bleed, but not at a usual resolution.'
            hint = 'Give the <image> the bleed that it includes, as in bleed="3 mm" or bleed="0.125 in", or bleed="0".'
            raise spec.place.error("ambiguous-bleed", cause, hint, name)
        return bleed or None


def bleed_length(text: str) -> float:
    """Parses a length, or the fraction in which American printers give a bleed."""
    return distance(text.replace("1/8", "0.125").replace("⅛", "0.125").replace("1/16", "0.0625"))


def build_image(element: ParsedElement) -> Box:
    spec, _, resources = element
    return ImageBox(spec, image_of(spec, resources.pictures), resources.piece_sizes)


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
