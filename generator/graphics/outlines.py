"""Makes and measures outlines: rectangles, ellipses, polygons, and SVG's path data and transforms."""

import math
import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from ..core.problems import InvalidValue
from .drawing import IDENTITY, Matrix, Outline, Segment, multiply, turn

Point = tuple[float, float]

_KAPPA = 0.5522847498  # the distance from a quarter circle's ends to its control points, in radii
LARGEST_COORDINATE = 1e7
FLATNESS = 0.01  # mm, the greatest distance between a polyline and its curve
_MOST_STEPS = 500  # for one curve, which is enough for the largest piece
_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)")
_NOT_PATH = re.compile(r"[^MmZzLlHhVvCcSsQqTtAaEe0-9,.+\- ]")
_COMMAND = re.compile(r"([A-DF-Za-df-z])")
# fontTools skips or splits these without an error: a leading zero, or a sign, point or exponent with no digits.
_UNUSUAL_NUMBER = re.compile(r"(?<![\d.])0\d|\.(?!\d)|[-+](?![\d.])|[eE](?![-+]?\d)|(?<!\d)[eE]")
_ARC = re.compile(
    "[, ]*+".join(["", *[f"(?>{_NUMBER.pattern})"] * 3, "([01])", "([01])", *[f"(?>{_NUMBER.pattern})"] * 2])
)
_TRANSFORM = re.compile(r"[\s,]*+(\w++)\s*+\(([^)]*+)\)\s*+")
_TRANSFORMS = re.compile(rf"(?:{_TRANSFORM.pattern})*\s*+")


def numbers(text: str) -> list[float]:
    pieces = _NUMBER.split(text)
    values = [*map(float, pieces[1::2])]
    if "".join(pieces[::2]).strip(", \t\r\n") or max(map(abs, values), default=0) > LARGEST_COORDINATE:
        raise InvalidValue(
            "invalid-svg", f'"{text[:40]}" is not a list of numbers.', "Write numbers with spaces between them.", text
        )
    return values


@lru_cache(maxsize=2048)
def rectangle(x: float, y: float, width: float, height: float, rx: float = 0, ry: float = 0) -> Outline:
    x, y = x + 0.0, y + 0.0  # The cache treats -0.0 as 0, so both must give the same result.
    right, bottom = x + width, y + height
    if rx <= 0:
        return polygon([(x, y), (right, y), (right, bottom), (x, bottom)])
    rx, ry = min(rx, width / 2), min(ry or rx, height / 2)
    kx, ky = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return (
        ("m", (x + rx, y)),
        ("l", (right - rx, y)),
        ("c", (right - kx, y, right, y + ky, right, y + ry)),
        ("l", (right, bottom - ry)),
        ("c", (right, bottom - ky, right - kx, bottom, right - rx, bottom)),
        ("l", (x + rx, bottom)),
        ("c", (x + kx, bottom, x, bottom - ky, x, bottom - ry)),
        ("l", (x, y + ry)),
        ("c", (x, y + ky, x + kx, y, x + rx, y)),
        ("h", ()),
    )


def ellipse(x: float, y: float, rx: float, ry: float) -> Outline:
    return tuple(step for step in rectangle(x - rx, y - ry, 2 * rx, 2 * ry, rx, ry) if step[0] != "l")


def polyline(points: list[Point]) -> Outline:
    return tuple(zip("m" + "l" * len(points), points, strict=False))


def polygon(points: list[Point]) -> Outline:
    return (*polyline(points), ("h", ())) if points else ()


def moved_bounds(box: tuple[float, float, float, float], matrix: Matrix) -> tuple[float, float, float, float]:
    """Returns the left, top, right and bottom of a box after a transform."""
    (left, top, right, bottom), (a, b, c, d, e, f) = box, matrix
    xs = a * left + c * top, a * right + c * top, a * left + c * bottom, a * right + c * bottom
    ys = b * left + d * top, b * right + d * top, b * left + d * bottom, b * right + d * bottom
    return min(xs) + e, min(ys) + f, max(xs) + e, max(ys) + f


def bounds(outline: Outline) -> tuple[float, float, float, float]:
    """Returns the left, top, right and bottom of the points, including the control points of curves."""
    values = [value for _, coordinates in outline for value in coordinates] or [0.0, 0.0]
    return min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2])


def flattened(outline: Outline, steps_for: Callable[[complex, complex, complex, complex], int]) -> list[list[Point]]:
    """Returns an outline's subpaths as polylines. `steps_for` gives the number of lines for a curve's four points."""
    paths: list[list[Point]] = []
    for step, values in outline:
        points = [*zip(values[::2], values[1::2], strict=True)]
        if step == "m" or not paths:
            paths.append(points)
        elif step == "c":
            a, b, c, d = (complex(*point) for point in (paths[-1][-1], *points))
            count = steps_for(a, b, c, d)
            for t in (index / count for index in range(1, count + 1)):
                point = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
                paths[-1].append((point.real, point.imag))
        else:
            paths[-1] += points or paths[-1][:1]  # a step with no point closes the path
    return paths


def polylines(outline: Outline) -> list[list[Point]]:
    """Returns an outline's subpaths as polylines that keep within FLATNESS, by Wang's formula."""

    def steps_for(a: complex, b: complex, c: complex, d: complex) -> int:
        steps = math.ceil(math.sqrt(0.75 * max(abs(a - 2 * b + c), abs(b - 2 * c + d)) / FLATNESS))
        return min(max(steps, 1), _MOST_STEPS)

    return [[(round(x, 3), round(y, 3)) for x, y in path] for path in flattened(outline, steps_for)]


def path_data(outline: Outline) -> str:
    """Returns an outline as SVG's path data."""
    return "".join(
        ("Z" if step == "h" else step.upper()) + " ".join(f"{round(value, 3) + 0.0:.10g}" for value in values)
        for step, values in outline
    )


def _curves(outline: Outline) -> Iterator[tuple[Point, Point, Point, Point]]:
    """Yields each segment as the four points of a cubic curve."""
    first = here = (0.0, 0.0)
    for step, values in outline:
        there = (values[-2], values[-1]) if values else first
        if step == "m":
            first = there
        else:
            yield (
                (here, (values[0], values[1]), (values[2], values[3]), there)
                if step == "c"
                else (here, here, there, there)
            )
        here = there


def exact_bounds(outline: Outline) -> tuple[float, float, float, float]:
    """Returns the left, top, right and bottom of the outline itself, which is slower than `bounds`."""
    from fontTools.misc.bezierTools import calcCubicBounds

    return bounds(tuple(("l", calcCubicBounds(*curve)) for curve in _curves(outline)))


def length(outline: Outline) -> float:
    from fontTools.misc.bezierTools import approximateCubicArcLength

    return float(sum(approximateCubicArcLength(*curve) for curve in _curves(outline)))


def moved(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix

    def move(values: tuple[float, ...]) -> tuple[float, ...]:
        pairs = zip(values[::2], values[1::2], strict=True)
        return tuple(value for x, y in pairs for value in (a * x + c * y + e, b * x + d * y + f))

    return tuple((step, move(values)) for step, values in outline)


class Pen:
    """Collects an outline from fontTools or HarfBuzz, whose pen protocol names these methods."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self.segments.append(("m", point))

    def lineTo(self, point: Point) -> None:
        self.segments.append(("l", point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(("c", (*first, *second, *end)))

    def qCurveTo(self, control: Point, end: Point) -> None:
        (x0, y0), (x1, y1), (x2, y2) = self.segments[-1][1][-2:], control, end
        self.curveTo(((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3), ((x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3), end)

    def closePath(self) -> None:
        self.segments.append(("h", ()))

    def endPath(self) -> None:
        """Does nothing, because the end of an open path needs no segment."""


def _respelled(data: str) -> str:
    """Returns path data with every number written in full. Raises ValueError if something else is among them."""
    words = []
    _, *parts = _COMMAND.split(data)
    for command, arguments in zip(parts[::2], parts[1::2], strict=True):
        words.append(command)
        position = 0
        while command in "Aa" and (arc := _ARC.match(arguments, position)):
            rx, ry, angle, large, sweep, x, y = map(float, arc.groups())
            words.append(f"{abs(rx)} {abs(ry)} {angle} {large:.0f} {sweep:.0f} {x} {y}")
            position = arc.end()
        words += map(str, numbers(arguments[position:]))
    return " ".join(words)


@lru_cache(maxsize=2048)
def path(data: str) -> Outline:
    from fontTools.svgLib.path.parser import parse_path

    pen, data = Pen(), " ".join(data.split())
    invalid = InvalidValue(
        "invalid-svg", f'The path "{data[:40]}" cannot be read.', "Write SVG path data, such as M0,0 L10,5 Z.", data
    )
    # The parser skips unknown characters, which would give a wrong shape and no error.
    if _NOT_PATH.search(data) or data[:1] not in "Mm":
        raise invalid
    try:
        parse_path(_respelled(data) if "a" in data.lower() or _UNUSUAL_NUMBER.search(data) else data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        raise invalid from None
    outline = tuple(pen.segments)
    if not all(abs(edge) <= LARGEST_COORDINATE for edge in bounds(outline)):
        raise invalid
    return outline


@lru_cache(maxsize=2048)
def transform(text: str) -> Matrix:
    invalid = InvalidValue(
        "invalid-svg", f'"{text[:60]}" is not a transform.', "Write it like translate(4 2) rotate(45) scale(2).", text
    )
    if not _TRANSFORMS.fullmatch(text):
        raise invalid
    matrix = IDENTITY
    for name, arguments in _TRANSFORM.findall(text.strip()):
        step: Matrix
        match name, *numbers(arguments):
            case "matrix", float(a), float(b), float(c), float(d), float(e), float(f):
                step = a, b, c, d, e, f
            case "translate", float(x):
                step = 1, 0, 0, 1, x, 0
            case "translate", float(x), float(y):
                step = 1, 0, 0, 1, x, y
            case "scale", float(x):
                step = x, 0, 0, x, 0, 0
            case "scale", float(x), float(y):
                step = x, 0, 0, y, 0, 0
            case "rotate", float(angle):
                step = turn(angle)
            case "rotate", float(angle), float(x), float(y):
                step = turn(angle, (x, y))
            case "skewX", float(angle):
                step = 1, 0, math.tan(math.radians(angle)), 1, 0, 0
            case "skewY", float(angle):
                step = 1, math.tan(math.radians(angle)), 0, 1, 0, 0
            case _:
                raise invalid
        matrix = multiply(step, matrix)
    if not all(abs(value) <= LARGEST_COORDINATE for value in matrix):
        raise invalid
    return matrix
