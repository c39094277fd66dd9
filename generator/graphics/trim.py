"""The outline along which a piece is cut."""

import math
from typing import NamedTuple

from ..kit.schema import Part
from . import outlines
from .drawing import Outline

STANDARD_SHAPES = ("rectangle", "round", "hex")


class TrimShape(NamedTuple):
    """The shape and size of one face of a piece."""

    shape: str  # a standard shape, or path data in mm
    width: float
    height: float

    @property
    def kind(self) -> str:
        return self.shape if self.shape in STANDARD_SHAPES else "outline"

    def of_side(self, side: str) -> "TrimShape":
        """Returns the shape of the front, or its mirror image for the back."""
        if side == "front" or self.kind != "outline":
            return self
        return self._replace(shape=outlines.path_data(outlines.moved(self.outline(), (-1, 0, 0, 1, self.width, 0))))

    def outline(self, grown: float = 0.0, corner: float = 0.0) -> Outline:
        """Returns the outline, moved outwards by `grown`. A rectangle's corners have the radius `corner`."""
        if self.kind == "outline":
            from . import areas

            return areas.grown(outlines.path(self.shape), grown) if grown else outlines.path(self.shape)
        x, y = self.width / 2, self.height / 2
        if self.shape == "round":
            return outlines.ellipse(x, y, x + grown, y + grown)
        if self.shape == "rectangle":
            return outlines.rectangle(-grown, -grown, self.width + 2 * grown, self.height + 2 * grown, corner)
        flat, point = (side * (1 + grown / min(x, y)) for side in sorted((x, y)))
        corners = [
            (0, -point),
            (flat, -point / 2),
            (flat, point / 2),
            (0, point),
            (-flat, point / 2),
            (-flat, -point / 2),
        ]
        return outlines.polygon([(x + b, y + a) if x > y else (x + a, y + b) for a, b in corners])

    def inner_circle(self) -> tuple[float, float, float]:
        """Returns the centre and the radius of the largest circle that fits inside."""
        if self.kind == "outline":
            from . import areas

            return areas.inner_circle(self.shape)
        return self.width / 2, self.height / 2, -self.beyond(self.width / 2, self.height / 2)

    def overhang(self, outline: Outline) -> float:
        """Returns how far an outline reaches outside this one, which is negative if it is inside."""
        if self.kind == "outline":
            from . import areas

            return areas.overhang(outline, self.shape)
        return max((self.beyond(*values[-2:]) for _, values in outline if values), default=-math.inf)

    def beyond(self, x: float, y: float) -> float:
        """Returns how far a point is outside a standard shape. The distance is negative inside it."""
        across, down = self.width / 2, self.height / 2
        x, y = abs(x - across), abs(y - down)
        if self.shape == "round":
            return (math.hypot(x / across, y / down) - 1) * min(across, down)
        if self.shape == "rectangle":
            return max(x - across, y - down)
        x, y, flat, point = (y, x, down, across) if across > down else (x, y, across, down)
        return max(x - flat, (x * point / 2 + (y - point) * flat) / math.hypot(point / 2, flat))


def trim_of(part: Part) -> TrimShape:
    assert part.size
    return TrimShape(part.shape, *part.size)
