"""A figure is a shape at a position, and a drawing is a list of figures."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from ..drawing_json import DrawingJson, paths_and_holes_of, paths_of
from ..truth import Truth
from .lazy_property import lazy_property
from .paths import Points, as_points, as_xy, line_string
from .shape import DOT_RADIUS, FigureShape
from .surface import Surface, without_hatching

_SLACK = 3  # the ink of two dots reaches this far beyond their points
_COMPASS = np.exp(2j * np.pi * np.arange(72) / 72)


class Figure:
    """A shape at a position. Figures share a shape, so that it is measured only once."""

    def __init__(self, shape: FigureShape, shift: complex = 0) -> None:
        self.shape, self.shift = shape, shift
        left, top, right, bottom = shape.bounds
        self.left, self.right = left + shift.real, right + shift.real
        self.top, self.bottom = top + shift.imag, bottom + shift.imag
        self.centre = shape.centre + shift
        self.known: dict[tuple[str, Figure], Any] = {}

    def _moved(self, geometry: BaseGeometry) -> BaseGeometry:
        offset = np.array([self.shift.real, self.shift.imag])
        return shapely.set_coordinates(geometry, shapely.get_coordinates(geometry) + offset) if self.shift else geometry

    @lazy_property
    def ink(self) -> BaseGeometry:
        outline = self.shape.outline
        return self._moved(self.shape.ink) if outline is None else line_string(outline + self.shift)

    @lazy_property
    def region(self) -> BaseGeometry | None:
        return self._moved(self.shape.region) if self.shape.region else None

    @lazy_property
    def reach(self) -> NDArray[np.float64]:
        """How far the figure extends in each of 72 directions."""
        return np.asarray(((self.shape.points + self.shift)[:, None] * _COMPASS).real.max(axis=0))

    def clearance(self, other: "Figure") -> float:
        """Returns a lower bound on the gap, from the bounding boxes."""
        return (
            max(self.left - other.right, other.left - self.right, self.top - other.bottom, other.top - self.bottom)
            - _SLACK
        )

    def may_come_within(self, other: "Figure", distance: float) -> bool:
        """Returns False if the bounding boxes are too far apart, which is quicker to find than the gap."""
        distance += DOT_RADIUS * (self.shape.is_dot + other.shape.is_dot)
        across = self.left - other.right if self.left > other.left else other.left - self.right
        down = self.top - other.bottom if self.top > other.top else other.top - self.bottom
        return across <= distance >= down and (across < 0 or down < 0 or abs(complex(across, down)) <= distance)

    def gap(self, other: "Figure") -> float:
        """Returns the distance between the centre lines of the two figures' strokes."""
        if (gap := self.known.get(("gap", other))) is None:
            gap = self.known["gap", other] = other.known["gap", self] = float(shapely.distance(self.ink, other.ink))
        return gap

    def distance_to(self, point: complex) -> float:
        return float(shapely.distance(self.ink, shapely.points((point.real, point.imag))))

    def share_in(self, other: "Figure") -> float:
        """Returns the share of this figure's line that lies inside the other's outline."""
        if self.clearance(other) > 0 or not other.shape.region:
            return 0.0
        if (share := self.known.get(("share", other))) is None:
            if self.gap(other) > 0:
                point = self.shape.points[0] + self.shift - other.shift
                share = shapely.contains_xy(other.shape.region, point.real, point.imag)
            else:
                share = shapely.length(shapely.intersection(self.ink, other.region)) / self.ink.length
            share = self.known["share", other] = float(share)
        return share


class Drawing:
    def __init__(self, figures: Sequence[Figure], whole: "Drawing | None" = None) -> None:
        self.figures = tuple(figures)
        self.whole = whole  # if its figures are the parts of another drawing's figures, that drawing
        self.words: dict[str, list[Truth]] = {}
        self.known: dict[object, Any] = {}  # a cache for the search for rivals, which sees one drawing many times

    @classmethod
    def of(cls, ink: DrawingJson) -> "Drawing":
        return cls.several([ink])[0]

    @classmethod
    def several(cls, inks: Iterable[DrawingJson]) -> list["Drawing"]:
        """Reads drawings from their JSON form. Equal shapes are shared, so each is measured once."""
        shapes: dict[tuple[object, ...], FigureShape] = {}

        def placed(figure: dict[str, Any], layer: int) -> Figure:
            count, filled, is_opaque = len(paths_of(figure)), bool(figure.get("filled")), bool(figure.get("opaque"))
            paths, corner = at_origin([as_points(np.array(path, float)) for path in paths_and_holes_of(figure)])
            if (key := (filled, is_opaque, layer, count, *(path.tobytes() for path in paths))) not in shapes:
                strokes, surface = (paths[:count], Surface(paths[count:])) if filled else without_hatching(paths)
                shapes[key] = FigureShape(strokes, filled, surface._replace(is_opaque=is_opaque, layer=layer))
            return Figure(shapes[key], corner)

        # Each opaque figure begins a new layer.
        return [cls([*map(placed, ink, accumulate(int(each.get("opaque", 0)) for each in ink))]) for ink in inks]


class Sample(NamedTuple):
    """A drawing, labelled as an Original or a Fake."""

    drawing: Drawing
    original: bool
    family: int  # drawings of one family are a few changes apart, and look alike


def at_origin(paths: Sequence[Points]) -> tuple[list[Points], complex]:
    """Returns the paths moved to the origin, and their offset. A stored drawing then measures the same as before."""
    corner = complex(min(path.real.min() for path in paths), min(path.imag.min() for path in paths))
    return [as_points(as_xy(path - corner).round(6)) for path in paths], corner
