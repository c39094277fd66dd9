"""The shapes that a picture is clipped to and a piece is cut to: by name, as path data, or from an SVG file."""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ..core.problems import InvalidValue, suggest
from . import outlines
from .drawing import Outline, Picture

_PATH_DATA = re.compile(r"\s*[Mm]\s*[-+.\d]")
_ALIASES = {"oval": "round", "ellipse": "round", "hexagon": "hex"}
_FILE_SIZE = 200  # A file's curves are flattened at this size in mm, which is exact enough for larger sizes too.


def _star(corners: int, inner: float | None = None, turn: float = 0.0) -> Outline:
    """Returns a regular polygon or, with the radius of its inner corners, a star."""
    radii = [1, inner] * corners if inner else [1] * corners
    angles = (2 * math.pi * (index + turn) / len(radii) for index in range(len(radii)))
    return outlines.polygon([(r * math.sin(a), -r * math.cos(a)) for r, a in zip(radii, angles, strict=True)])


NAMED_SHAPES: dict[str, Callable[[], Outline]] = {
    "rectangle": lambda: outlines.rectangle(0, 0, 1, 1),
    "round": lambda: outlines.ellipse(0, 0, 1, 1),
    "circle": lambda: outlines.ellipse(0, 0, 1, 1),
    "triangle": lambda: _star(3),
    "diamond": lambda: _star(4),
    "pentagon": lambda: _star(5),
    "hex": lambda: _star(6),
    "octagon": lambda: _star(8, turn=0.5),
    "star": lambda: _star(5, 0.5),
    "arch": lambda: outlines.path("M0,5 A5,5 0 0 1 10,5 V13 H0 Z"),
    "shield": lambda: outlines.path("M0,1.2 Q3,1.2 5,0 Q7,1.2 10,1.2 V5 C10,8.6 7.6,10.8 5,12 C2.4,10.8 0,8.6 0,5 Z"),
    "heart": lambda: outlines.path(
        "M5,9 C3,7.3 0,5.3 0,2.7 A2.6,2.6 0 0 1 5,1.7 A2.6,2.6 0 0 1 10,2.7 C10,5.3 7,7.3 5,9 Z"
    ),
}


class Silhouette(NamedTuple):
    """An outline in the box from (0, 0) to its width and height."""

    outline: Outline
    width: float
    height: float
    keeps_proportions: bool = False

    def in_box(self, x: float, y: float, width: float, height: float) -> Outline:
        across, down = width / self.width, height / self.height
        if self.keeps_proportions:
            across = down = min(across, down)
        left, top = x + (width - across * self.width) / 2, y + (height - down * self.height) / 2
        return outlines.moved(self.outline, (across, 0, 0, down, left, top))


def is_path_data(text: str) -> bool:
    return bool(_PATH_DATA.match(text)) and "svg" not in text.lower()


def standard_name(text: str) -> str:
    return _ALIASES.get(name := text.strip().lower(), name)


@lru_cache(maxsize=256)
def silhouette(text: str, is_wide: bool = False) -> Silhouette:
    """Returns a named shape or a path. A hexagon that `is_wide` lies on a side, and any other stands on a point."""
    if is_path_data(text):
        outline = outlines.path(text)
    elif (name := standard_name(text)) in NAMED_SHAPES:
        outline = _star(6, turn=0.5) if name == "hex" and is_wide else NAMED_SHAPES[name]()
    else:
        hint = f"{suggest(text, NAMED_SHAPES)} Or give an SVG file, or path data such as M0,0 H40 L20,30 Z."
        raise InvalidValue("invalid-choice", f'"{text[:60]}" is not a shape.', hint, text)
    left, top, right, bottom = outlines.exact_bounds(outline)
    if min(right - left, bottom - top) < 1e-3:
        raise InvalidValue("invalid-shape", "This path encloses no area.", "Give it three corners or more.", text)
    at_origin = outlines.moved(outline, (1, 0, 0, 1, -left, -top))
    return Silhouette(at_origin, right - left, bottom - top, standard_name(text) == "circle")


def silhouette_of(picture: Picture, name: str) -> Silhouette:
    """Returns the area that an SVG file covers on its page."""
    from . import areas

    scale = _FILE_SIZE / max(picture.width, picture.height)
    width, height = picture.width * scale, picture.height * scale
    area = areas.covered_by(picture.scaled(scale), width * height)
    if not area.area:
        hint = "Close its outline, or fill it. A shape that covers the whole page counts as its background."
        raise InvalidValue("invalid-shape", f'"{name}" has no closed shape.', hint, name)
    return Silhouette(areas.edge_of(area), width, height, keeps_proportions=True)
