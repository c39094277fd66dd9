"""How a worksheet crops, mirrors and turns a pasted picture. The edits are written at the end of the picture's name."""

import re
from typing import NamedTuple

_SHARE = r"(0\.[0-9]{4})"
_SUFFIX = rf"(.+#.+)\?crop={_SHARE},{_SHARE},{_SHARE},{_SHARE};mirror=([01]);turn=(0|90|180|270)"
_SMALLEST_PART = 0.001


class PictureEdits(NamedTuple):
    """The edits apply in the order of the fields."""

    crop: tuple[float, ...] = (0, 0, 0, 0)  # the shares that are cut from the left, top, right and bottom
    is_mirrored: bool = False  # left to right
    turn: int = 0  # degrees clockwise, in right angles

    @classmethod
    def of(cls, crop: tuple[float, ...], degrees: float, flips_across: bool, flips_down: bool) -> "PictureEdits":
        """A flip from top to bottom is a mirror image that is turned by half. A slight tilt is left out."""
        shares = tuple(round(min(max(0.0, share), 1 - _SMALLEST_PART), 4) for share in crop)
        return cls(shares, flips_across != flips_down, (90 * round(degrees / 90) + 180 * flips_down) % 360)

    @property
    def suffix(self) -> str:
        crop = ",".join(f"{share:.4f}" for share in self.crop)
        return "" if self == PictureEdits() else f"?crop={crop};mirror={self.is_mirrored:d};turn={self.turn}"

    def cropped(self, width: float, height: float) -> tuple[float, float, float, float]:
        """Returns the x, y, width and height of the part that is kept."""
        left, top, right, bottom = self.crop
        across, down = max(1 - left - right, _SMALLEST_PART), max(1 - top - bottom, _SMALLEST_PART)
        return left * width, top * height, across * width, down * height


def split_edits(name: str) -> tuple[str, PictureEdits | None]:
    if "?" not in name or not (match := re.fullmatch(_SUFFIX, name)):
        return name, None
    return match[1], PictureEdits(tuple(map(float, match.groups()[1:5])), match[6] == "1", int(match[7]))
