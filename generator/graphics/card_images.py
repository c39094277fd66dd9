"""Recognises an image of a finished card, and the bleed that it includes, from its size in pixels."""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.units import INCH, SIZES, VENDOR_INCHES
from .slots import Size

# In mm: The Game Crafter's, MakePlayingCards', and the usual one in Europe.
USUAL_BLEEDS = (INCH / 8, 0.12 * INCH, 3.0)
_RESOLUTIONS = (300, 600, 800, 1200)  # dpi
_ROUNDING = 0.3  # mm, since images that were cropped by hand are a few pixels off
_SAME_SIZE = 1.001  # mm. A piece is printed from a vendor's size that differs from it by no more than this.
_SAME_SHAPE = 0.004  # the share by which equal proportions may differ
CARD_SHAPE = 0.015  # the share by which a finished card's proportions may differ from those of its piece


class CardImage(NamedTuple):
    size: str  # as a part gives it
    bleed: float | None  # mm on each side, or None if the image has a card's proportions at an unusual resolution


def _trims(piece: Size) -> Iterator[Size]:
    """Yields the sizes that an image for a piece may have been made at."""
    yield piece
    for width, height in VENDOR_INCHES.values():
        for trim in ((width * INCH, height * INCH), (height * INCH, width * INCH)):
            if all(abs(a - b) <= _SAME_SIZE for a, b in zip(trim, piece, strict=True)):
                yield trim


def bleed_in(pixels: Size, piece: Size) -> float | None:
    """Returns the bleed of an image that is exactly a piece's size with a usual bleed or none. Otherwise None."""
    error, bleed = min(
        (max(abs(count / dpi * INCH - side - 2 * bleed) for count, side in zip(pixels, trim, strict=True)), bleed)
        for trim in _trims(piece)
        for bleed in (0, *USUAL_BLEEDS)
        for dpi in _RESOLUTIONS
    )
    return bleed if error <= _ROUNDING else None


def shape_difference(pixels: Size, piece: Size, bleed: float) -> float:
    """Returns the share by which an image's proportions differ from those of a piece with bleed."""
    ratio = pixels[0] / pixels[1]
    return min(abs(ratio * (height + 2 * bleed) / (width + 2 * bleed) - 1) for width, height in _trims(piece))


def may_have_bleed(pixels: Size, piece: Size) -> bool:
    """Returns whether an image has the proportions of a piece with a usual bleed, and not those of the piece."""
    with_bleed = min(shape_difference(pixels, piece, bleed) for bleed in USUAL_BLEEDS)
    return with_bleed <= _SAME_SHAPE and shape_difference(pixels, piece, 0) > 2 * _SAME_SHAPE


def card_image(width: int, height: int) -> CardImage | None:
    """Returns the named size and the bleed of which an image is a whole card, or None."""
    pixels, turned = (min(width, height), max(width, height)), " landscape" if width > height else ""
    for name, size in SIZES.items():
        if (bleed := bleed_in(pixels, size)) is not None:
            return CardImage(name + turned, bleed)
    # Other proportions are also those of ordinary pictures, such as 2:3 and 1:1.
    for name in ("poker", "tarot"):
        if shape_difference(pixels, SIZES[name], 0) <= CARD_SHAPE or may_have_bleed(pixels, SIZES[name]):
            return CardImage(name + turned, None)
    return None
