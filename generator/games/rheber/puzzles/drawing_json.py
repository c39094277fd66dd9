"""The JSON form of a drawing, in which it is exchanged and stored: a list of figures in a box of 100 by 100."""

from collections.abc import Iterator
from typing import Any

from ....core.problems import InvalidValue

DrawingJson = list[dict[str, Any]]
PER_SIDE = 6  # a card has this many Originals, and as many Fakes
MOST_FIGURES = 30
MOST_STROKES = 300
MOST_POINTS = 20_000
_FORMAT_HINT = 'A drawing is a list of figures like {"points": [[10, 10], [90, 50]], "filled": false}.'


def paths_of(figure: dict[str, Any]) -> Any:
    return figure.get("strokes") or [figure.get("points")]


def paths_and_holes_of(figure: dict[str, Any]) -> Any:
    return [*paths_of(figure), *figure.get("holes", ())]


def painted(drawing: DrawingJson) -> Iterator[tuple[str, Any]]:
    """Yields each path in the order of printing, after its kind: line, dot, filled, or paper for a white fill."""
    for figure in drawing:
        for index, path in enumerate(paths_of(figure)):
            is_paper = figure.get("opaque") and not index
            yield (
                "dot" if len(path) == 1 else "filled" if figure.get("filled") else "paper" if is_paper else "line",
                path,
            )
        yield from (("paper", hole) for hole in figure.get("holes", ()))


def checked(drawing: object, most: int = MOST_FIGURES) -> DrawingJson:
    """Returns the drawing unchanged. Raises InvalidValue if it is malformed or over a limit."""
    if not isinstance(drawing, list) or not all(isinstance(figure, dict) for figure in drawing):
        raise InvalidValue("invalid-drawing", "This is not a drawing.", _FORMAT_HINT)
    if len(drawing) > most:
        cause = f"This drawing has {len(drawing)} figures."
        raise InvalidValue("over-limit", cause, f"The limit is {most}. Draw fewer.", len(drawing))
    for number, figure in enumerate(drawing, 1):
        paths = paths_of(figure)
        if not isinstance(paths, list) or not paths or not all(isinstance(path, list) and path for path in paths):
            raise InvalidValue("invalid-drawing", f"Figure {number} has no points.", _FORMAT_HINT, number)
        _check_keys(figure, number)
        paths = paths_and_holes_of(figure)
        if len(paths) > MOST_STROKES or sum(map(len, paths)) > MOST_POINTS:
            hint = f"The limits are {MOST_STROKES} strokes and {MOST_POINTS:,} points."
            raise InvalidValue("over-limit", f"Figure {number} is too intricate to judge.", hint, number)
        if not all(_is_point(point) for path in paths for point in path):
            cause = f"Figure {number} has a point that is not two numbers in or near the 100 x 100 box."
            raise InvalidValue("invalid-drawing", cause, _FORMAT_HINT, number)
    return drawing


def _check_keys(figure: dict[str, Any], number: int) -> None:
    """Raises InvalidValue if the keys that say how a figure is filled are malformed, or contradict one another."""
    holes, cause, hint = figure.get("holes", []), "", _FORMAT_HINT
    if wrong := [key for key in ("filled", "opaque") if not isinstance(figure.get(key, False), bool)]:
        cause = f'"{wrong[0]}" is neither true nor false.'
    elif not isinstance(holes, list) or not all(isinstance(hole, list) and len(hole) > 2 for hole in holes):
        cause, hint = '"holes" is not a list of outlines.', "Give each hole as a list of three points or more."
    elif holes and not figure.get("filled"):
        cause, hint = 'there are "holes", but it is not filled.', 'Add "filled": true, or make each hole a figure.'
    elif figure.get("opaque") and figure.get("filled"):
        cause, hint = '"opaque" and "filled" are both true.', "An opaque figure is white. Remove one of them."
    if cause:
        raise InvalidValue("invalid-drawing", f"In figure {number}, {cause}", hint, number)


def _is_point(point: object) -> bool:
    return (
        isinstance(point, list | tuple)
        and len(point) == 2
        and all(type(value) in (int, float) and -100 <= value <= 200 for value in point)
    )
