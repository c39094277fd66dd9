"""An author's own drawing, from an SVG file or a photo, as ink: figures of points in a box of 100 by 100."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..kit.files import Files, read_text, shown
from ..kit.schema import Theme
from ..manifesto.ink import Ink
from ..problems import Place, Unusable
from .drawing import BLACK, At, Group, Matrix, Node, Outline, Shape, multiply
from .markup import Places
from .outlines import moved
from .palette import Palette, luminance
from .pictures import Pictures

Points = list[list[float]]
_PALE = 0.6


def trace(path: Path) -> Any:
    suffix = path.suffix.lower()
    if suffix == ".json":
        try:
            return json.loads(read_text(path))
        except (ValueError, RecursionError) as error:
            place = Place(shown(path), getattr(error, "lineno", None))
            raise place.error(f"This is not valid JSON: {error}.", "Check its brackets, commas and quotes.") from None
    if suffix == ".svg":
        return _svg(path)
    if suffix in (".jpg", ".jpeg", ".png"):
        from ..manifesto.photo import traced_photo

        return traced_photo(path)
    raise Unusable(f'"{path.name}" is not a kind of file that holds a drawing.', "Use SVG, JSON, JPEG or PNG.")


def _svg(path: Path) -> Ink:
    palette = Palette(Theme.model_validate({}), "colour")
    picture = Pictures(Files(path.resolve().parent), palette, Places()).image(path.name, BLACK)
    scale = 100 / max(picture.width, picture.height)
    centred = scale, 0.0, 0.0, scale, 50 - picture.width * scale / 2, 50 - picture.height * scale / 2
    return list(_figures(picture.node, centred))


def _figures(node: Node, matrix: Matrix) -> Iterator[dict[str, Any]]:
    """Each element is a figure. A pale fill is paper, and a rectangle as large as the box is its frame."""
    if isinstance(node, At):
        yield from _figures(node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix))
    elif isinstance(node, Group):
        for each in node.nodes:
            yield from _figures(each, multiply(node.transform, matrix) if node.transform else matrix)
    elif isinstance(node, Shape):
        fill, stroke = node.paint.fill, node.paint.stroke
        paths = [path for path in _flattened(moved(node.outline, matrix)) if path]
        # SVG fills by default, even a line, which has nothing to fill.
        filled = bool(
            fill
            and (not isinstance(fill[0], int | float) or luminance(fill) < _PALE)
            and any(len(p) > 2 for p in paths)
        )
        edges = [min(abs(value), abs(100 - value)) for path in paths for point in path for value in point]
        is_frame = len(edges) <= 12 and len(edges) > 7 and max(edges) < 2.5
        if paths and not is_frame and (filled or (stroke and luminance(stroke) < _PALE)):
            yield {"points": paths[0], "filled": filled} if len(paths) == 1 else {"strokes": paths, "filled": filled}


def _flattened(outline: Outline) -> list[Points]:
    paths: list[list[complex]] = []
    for step, values in outline:
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if step == "m" or not paths:
            paths.append(points)
        elif step == "c":
            a, (b, c, d) = paths[-1][-1], points
            count = min(max(math.ceil((abs(b - a) + abs(c - b) + abs(d - c)) / 2), 2), 24)
            shares = (index / count for index in range(1, count + 1))
            paths[-1] += [(1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in shares]
        else:
            paths[-1] += points or paths[-1][:1]
    return [[[round(point.real, 1), round(point.imag, 1)] for point in path] for path in paths]
