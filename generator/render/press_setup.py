"""What a print shop's PDF has beyond an ordinary one: page boxes, crop marks and a colour profile."""

from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from ..core.units import POINT
from ..graphics.drawing import Outline
from ..graphics.outlines import polyline
from ..graphics.slots import Size
from .numbers import number, numbers, path_operators

if TYPE_CHECKING:
    from .cmyk import CmykColours

_MARK_GAP, _MARK_LENGTH, _MARK_MARGIN = 1.0, 5.0, 1.0  # mm, outwards from the edge of the bleed
_MARK_WIDTH = 0.25 * POINT


class PressSetup(NamedTuple):
    """The methods take the size of a page with its bleed."""

    bleed: float
    has_crop_marks: bool = False
    profile: "CmykColours | None" = None

    @property
    def slug(self) -> float:
        """The width of the margin outside the bleed, which holds the crop marks."""
        return _MARK_GAP + _MARK_LENGTH + _MARK_MARGIN if self.has_crop_marks else 0

    def page_entries(self, page: Size) -> str:
        """Returns the entries that each page's dictionary needs."""
        width, height = (side + 2 * self.slug for side in page)
        insets = {"MediaBox": 0, "BleedBox": self.slug, "TrimBox": self.slug + self.bleed}
        boxes = (
            f"/{name} [{numbers(edge / POINT for edge in (inset, inset, width - inset, height - inset))}]"
            for name, inset in insets.items()
            if self.bleed or name == "MediaBox"
        )
        return " ".join(boxes) + (" /Group <</S /Transparency /CS /DeviceCMYK>>" if self.profile else "")

    def crop_marks(self, page: Size, colour: str) -> str:
        """Returns the operators that draw the crop marks, and then keep all else inside the bleed."""
        if not self.has_crop_marks:
            return ""
        width, height, reaches = *page, (_MARK_GAP, _MARK_GAP + _MARK_LENGTH)
        lines: Outline = ()
        for (x, right), (y, down) in product(((0, -1), (width, 1)), ((0, -1), (height, 1))):
            lines += polyline([(x + right * reach, y - down * self.bleed) for reach in reaches])
            lines += polyline([(x - right * self.bleed, y + down * reach) for reach in reaches])
        return f"{colour}{number(_MARK_WIDTH)} w {path_operators(lines)}S 0 0 {numbers(page)} re W n\n"


AT_HOME = PressSetup(0)
