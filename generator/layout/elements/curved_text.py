"""Text on a curve. It is laid out in a straight line, and then each letter and icon is moved onto the curve."""

import cmath
import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from ...core.problems import InvalidValue, suggest
from ...core.units import POINT, length
from ...graphics import outlines
from ...graphics.drawing import At, Group, Matrix, Node, Outline, Paint, Shape, Text, turn
from ...graphics.sampling import Sampler, transformed
from ...text.paragraph import Paragraph
from ...text.shaping import clusters_of
from ..specs import Spec
from .box import TOLERANCE
from .text_box import TextBox
from .text_lines import draw_lines, with_effects

# The angle that text may take on either side of its middle. It is negative where the text runs anticlockwise.
_ANGLES = {"top": math.radians(85), "bottom": -math.radians(85), "around": math.radians(175)}
_STEPS = 180  # straight lines for an arc
_STEPS_FOR_A_CURVE = 40
_MOST_SEGMENTS = 200


def curve(text: str) -> str | float | Outline:
    """Parses a word, a radius or a path. A radius of 0, or none, leaves the text straight."""
    text = text.strip()
    if text.lower() in _ANGLES:
        return text.lower()
    if text[:1] in ("M", "m") and not text.isalpha():
        if not 1 < len(path := outlines.path(text)) <= _MOST_SEGMENTS or [step for step, _ in path].count("m") > 1:
            hint = f"Give one unbroken path of 1 to {_MOST_SEGMENTS} segments."
            raise InvalidValue("invalid-value", "Text cannot follow this path.", hint, text)
        return path
    if text[:1].isalpha():
        hint = f"{suggest(text, _ANGLES)} Or give a radius or an SVG path."
        raise InvalidValue("invalid-choice", f'"{text[:40]}" is not a curve.', hint, text)
    return length(text or "0")


class _Track:
    """A polyline that text follows. Its points are complex numbers."""

    def __init__(self, points: list[complex]) -> None:
        self._points = points
        self._distances = [0.0, *accumulate(abs(b - a) for a, b in pairwise(points))]
        self.length = self._distances[-1]

    def point(self, distance: float) -> complex:
        index = min(max(bisect_right(self._distances, distance), 1), len(self._points) - 1)
        start, end = self._distances[index - 1 : index + 1]
        a, b = self._points[index - 1 : index + 1]
        return a + (b - a) * (distance - start) / (end - start or 1)

    def matrix(self, x: float, y: float, width: float) -> Matrix:
        """Returns the matrix that puts the point (x, y) of straight text on the track, turned along it."""
        here, ahead = self.point(x), self.point(x + width / 2 + 0.1) - self.point(x - width / 2 - 0.1)
        return turn(math.degrees(cmath.phase(ahead)), (x, y), (here.real, here.imag))


class CurvedText(TextBox):
    def __init__(self, spec: Spec, paragraph: Paragraph) -> None:
        style = spec.style if "align" in spec.written else replace(spec.style, align="centre")
        super().__init__(replace(spec, style=style, own={**spec.own, "wrap": "no"}), paragraph)
        self.has_rotation = True
        self._curve: str | float | Outline = spec.own["curve"]
        self._band = super().inner_height(0, tight=False)  # the height of its lines

    def inner_width(self) -> float:
        if isinstance(self._curve, tuple):
            return outlines.bounds(self._curve)[2]
        straight = super().inner_width()
        if isinstance(self._curve, str):
            return straight / abs(_ANGLES[self._curve]) + self._band + TOLERANCE
        return straight * (1 + self._band / 2 / abs(self._curve))

    def inner_height(self, width: float, tight: bool) -> float:
        if isinstance(self._curve, tuple):
            return outlines.bounds(self._curve)[3]
        return width if isinstance(self._curve, str) else self._arch_height(width, self._curve)

    def _half_angle(self, width: float, radius: float) -> float:
        return math.asin(min(max(width, 0) / 2 / (abs(radius) + self._band / 2), 1))

    def _arch_height(self, width: float, radius: float) -> float:
        angle = min(super().inner_width() / 2 / abs(radius), self._half_angle(width, radius))
        return self._band + max(abs(radius) - self._band / 2, 0) * (1 - math.cos(angle))

    def _points(self, x: float, y: float, width: float, height: float) -> list[complex]:
        """Returns the baseline for a path, and otherwise the middle of the text's band."""
        own, band = self._curve, self._band
        if isinstance(own, tuple):
            return [complex(x + a, y + b) for a, b in outlines.flattened(own, lambda *_: _STEPS_FOR_A_CURVE)[0]]
        if isinstance(own, str):
            angle, across, down, middle = _ANGLES[own], max(width - band, 0) / 2, max(height - band, 0) / 2, height / 2
        else:
            if (spare := height - (tall := self._arch_height(width, own))) < -TOLERANCE:
                raise self.overflow(-spare, height, "tall")
            angle, across, down = math.copysign(self._half_angle(width, own), own), abs(own), abs(own)
            middle = spare * (self.spec.valign or 0) + own + (band / 2 if own > 0 else tall - band / 2)
        angles = (abs(angle) * (2 * step / _STEPS - 1) for step in range(_STEPS + 1))
        up = math.copysign(down, angle)
        return [complex(x + width / 2 + across * math.sin(each), y + middle - up * math.cos(each)) for each in angles]

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        style, track = self.spec.style, _Track(self._points(x, y, width, height))
        size, lines = self.fitted(track.length, self._band)
        nodes = draw_lines(self.paragraph, self.spec, lines, size, 0, 0, track.length, style.leading)
        level = self.paragraph.height(lines) * size * POINT * style.leading / 2
        if isinstance(self._curve, tuple):
            level = self.paragraph.height(lines[:1]) * size * POINT * (style.leading + style.shaper.font.cap_height) / 2
        bent = [each for node in nodes for each in _bent(node, track, level, self.paragraph.text.strip())]
        # Viewers cannot put turned letters together as words. They find the straight text, which an empty clip hides.
        scale = min(width / (track.length or 1), 1)
        matrix = (
            scale,
            0,
            0,
            scale,
            x + (width - track.length * scale) / 2,
            track.point(track.length / 2).imag - level * scale,
        )
        searchable = Group(tuple(node for node in nodes if isinstance(node, Text)), matrix, Shape((), Paint()))
        return [*with_effects(bent, style, size), searchable]


def _bent(node: Node, track: _Track, level: float, words: str) -> Iterator[Node]:
    """Yields the parts of a node on the track. `level` is the y of the straight text that lies on it."""
    if isinstance(node, Text):
        yield from _letters(node, track, level, words)
    elif isinstance(node, Shape):
        left, y, right, _ = outlines.bounds(node.outline)
        xs = (left + (right - left) * step / _STEPS_FOR_A_CURVE for step in range(_STEPS_FOR_A_CURVE + 1))
        yield Shape(outlines.polyline([transformed(track.matrix(x, level, 0), x, y) for x in xs]), node.paint)
    elif isinstance(node, At) and (box := Sampler().bounds(node)):
        yield Group((node,), track.matrix((box[0] + box[2]) / 2, level, box[2] - box[0]))


def _letters(text: Text, track: _Track, level: float, words: str) -> Iterator[Node]:
    em = text.size * POINT
    for x, y, runs in text.lines:
        for run in runs:
            for cluster in clusters_of(run.glyphs):
                own = replace(run, glyphs=tuple(cluster), width=sum(glyph.advance for glyph in cluster))
                width = own.width * em
                letter = replace(text, lines=((x, y, (own,)),), box=(x, y - em, x + width, y), letter_of=words)
                if not cluster[0].text.isspace():
                    yield Group((letter,), track.matrix(x + width / 2, level, width))
                x += width
