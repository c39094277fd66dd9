"""Reads an author's drawing from a JSON file, an SVG file or a photo, into a box of 100 by 100."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapely

from ....core.problems import InvalidValue, KitError, Place
from ....graphics.drawing import BLACK, At, Gradient, Group, Matrix, Node, Outline, Shape, multiply
from ....graphics.extents import scale_of
from ....graphics.outlines import flattened, moved
from ....graphics.palette import Palette, luminance
from ....graphics.pictures import Pictures
from ....kit.files import Files, read_text, shown
from ....kit.schema import Theme
from ....kit.xml_file import Places
from ....text.shaping import Colour
from ..puzzles.drawing_json import DrawingJson
from .figure_extraction import MOST_PATHS, PaintedPaths, PathJson, Tone, figures, traced_figures
from .schema import PHOTOS

_PLAIN_STROKES = "Use only plain strokes and fills in a manifesto's drawing, or save it as a PNG."
_CLIP_TOLERANCE = 0.5  # in the box of 100 by 100
_FAINT = 0.05  # paint with this opacity or less is invisible
_PAPER = 0.88  # a colour with no channel darker than this is white
_PALE = 0.6  # a fill with this luminance or more is not black


def trace(path: Path, is_judged: bool = True) -> Any:
    """Returns the drawing in a file. It is split into figures if it `is_judged`, and otherwise keeps its look."""
    suffix = path.suffix.lower()
    if suffix == ".json":
        try:
            return json.loads(read_text(path))
        except (ValueError, RecursionError) as error:
            place = Place(shown(path), getattr(error, "lineno", None))
            raise place.error(
                "invalid-drawing", "This is not valid JSON.", "Check its brackets, commas and quotes.", path.name
            ) from None
    if suffix == ".svg":
        return _svg(path, is_judged)
    if suffix in PHOTOS:
        return _photo(path, is_judged)
    cause = f'"{path.name}" is not a kind of file that holds a drawing.'
    raise InvalidValue("invalid-drawing", cause, "Use JPEG, PNG, SVG or JSON.", path.name)


def _photo(path: Path, is_judged: bool) -> DrawingJson:
    from .photo_tracing.slip import ink_on_slip
    from .photo_tracing.tracing import traced

    if not (marks := traced(ink_on_slip(path))):
        hint = "Draw with a darker pen, or take the photo from nearer."
        raise InvalidValue("ink-not-found", f'No ink can be found in "{path.name}".', hint, path.name)
    if is_judged:
        return figures(marks)
    return [{"points": mark.paths[0], "filled": bool(mark.fill), "holes": mark.paths[1:]} for mark in marks]


def _svg(path: Path, is_judged: bool) -> DrawingJson:
    palette = Palette(Theme(), "colour")
    file = Pictures(Files(path.resolve().parent), palette, Places()).svg_file(path.resolve())
    try:
        picture = file.vectors(BLACK)
    except KitError as error:
        raise KitError(each.with_hint(_PLAIN_STROKES) for each in error.problems) from None
    scale = 100 / max(picture.width, picture.height)
    left, top = 50 - picture.width * scale / 2, 50 - picture.height * scale / 2
    page = shapely.box(left, top, 100 - left, 100 - top)
    marks = [mark for mark in _marks(picture.node, (scale, 0.0, 0.0, scale, left, top), page) if _is_drawn(mark, page)]
    if sum(len(mark.paths) for mark in marks) > MOST_PATHS:
        cause = f'"{path.name}" is over the limit of {MOST_PATHS:,} strokes.'
        raise InvalidValue("over-limit", cause, "Save it as a PNG, or simplify it.", path.name)
    return figures(marks) if is_judged else traced_figures(marks, page)


def _is_drawn(mark: PaintedPaths, page: shapely.Polygon) -> bool:
    """Returns False for paths that are off the page, and for a background or frame that is as large as the page."""
    hull = shapely.MultiPoint([point for path in mark.paths for point in path]).convex_hull
    is_frame = len(mark.paths) == 1 and hull.intersection(page).area > 0.92 * page.area
    return hull.intersects(page) and not (is_frame and len(mark.paths[0]) < 30)


def _marks(node: Node, matrix: Matrix, page: shapely.Polygon) -> Iterator[PaintedPaths]:
    if isinstance(node, At):
        yield from _marks(node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix), page)
    elif isinstance(node, Group) and node.opacity > _FAINT:
        matrix = multiply(node.transform, matrix) if node.transform else matrix
        marks = [mark for each in node.nodes for mark in _marks(each, matrix, page)]
        if node.clip:
            _check_not_clipped(marks, _flattened(moved(node.clip.outline, matrix)), page)
        yield from marks
    elif isinstance(node, Shape):
        paint = node.paint
        fill, stroke = _tone(paint.fill, paint.fill_opacity), _tone(paint.stroke, paint.stroke_opacity)
        if stroke and paint.dash:
            raise InvalidValue(
                "unsupported-svg", "This drawing has a dashed stroke.", _PLAIN_STROKES, "stroke-dasharray"
            )
        if (fill or stroke) and (paths := [path for path in _flattened(moved(node.outline, matrix)) if path]):
            yield PaintedPaths(paths, fill, stroke, paint.width * scale_of(matrix), paint.even_odd)


def _check_not_clipped(marks: list[PaintedPaths], clip: list[PathJson], page: shapely.Polygon) -> None:
    """Raises InvalidValue if a clip hides part of the marks, because the traced paths would show that part."""
    hidden: shapely.Geometry = page
    for ring in (path for path in clip if len(path) > 2):
        hidden = shapely.symmetric_difference(hidden, shapely.make_valid(shapely.Polygon(ring)).buffer(0))
    hidden = shapely.intersection(hidden, page).buffer(-_CLIP_TOLERANCE)
    for mark in () if shapely.is_empty(hidden) else marks:
        for path in mark.paths:
            ink = (
                shapely.Polygon(path)
                if mark.fill and len(path) > 2
                else shapely.LineString(path * 2 if len(path) < 2 else path)
            )
            if shapely.intersects(shapely.make_valid(ink), hidden):
                raise InvalidValue("unsupported-svg", "A clip hides part of this drawing.", _PLAIN_STROKES, "clip-path")


def _tone(paint: Colour | Gradient | None, opacity: float) -> Tone:
    if paint is None or opacity <= _FAINT:
        return None
    colour = min((stop for _, stop in paint.stops), key=luminance) if isinstance(paint, Gradient) else paint
    return "paper" if min(colour) > _PAPER else "dark" if 1 - opacity * (1 - luminance(colour)) < _PALE else "pale"


def _flattened(outline: Outline) -> list[PathJson]:
    """Returns an outline's subpaths, with each curve replaced by short straight lines."""
    paths = flattened(
        outline, lambda a, b, c, d: min(max(math.ceil((abs(b - a) + abs(c - b) + abs(d - c)) / 2), 2), 24)
    )
    return [[[round(x, 1), round(y, 1)] for x, y in path] for path in paths]
