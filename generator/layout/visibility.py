"""Checks that each line of text and each icon can be seen: it differs from its background, and nothing covers it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, cast

from ..core.problems import Problem, raise_if_any, shortened
from ..core.units import POINT
from ..graphics.drawing import IDENTITY, WHITE, At, Gradient, Group, Matrix, Node, Raster, Shape, Text
from ..graphics.extents import leaves, lines_of
from ..graphics.palette import hex_code, luminance
from ..graphics.sampling import Sampler, blended, transformed
from ..text.shaping import Colour, Run

_LEAST_CONTRAST = 1.4  # as WCAG measures it
_LEAST_DIFFERENCE = 0.45  # in red, green or blue. Hues that are this far apart are seen at any contrast.
_CHANNEL_WEIGHTS = 1, 1, 0.4  # The eye sees little detail in blue alone, as with white letters on yellow.
_WATERMARK_SHARE = 0.05  # of those two, for what is large or translucent, and so may be faint on purpose
_ICON_SHARE = 0.35  # of those two, for an icon, which is seen more easily than thin letters
_LARGE_TEXT, _LARGE_ICON = 36, 8  # pt, and mm
_OPAQUE = 0.97
_MOST_TESTS = 3_000_000  # of a point against a layer, on one face. This bounds the time for a face with thousands.
_FIRST_POINTS, _POINTS = 5, 60  # along a line. The many are tested only if one of the few cannot be seen.
_LETTER_HEIGHT = 0.65  # em
# The heights of those points above the baseline, in em. Steps of the golden ratio spread any number of them evenly.
_RISES = tuple(_LETTER_HEIGHT * ((0.5 + 0.618 * index) % 1) for index in range(_POINTS))
_LARGE_PART, _NEARLY_ALL = 1 / 3, 0.9  # shares of those points
_colour_of = attrgetter("colour")


class _Level(NamedTuple):
    """What a group that contains some text or an icon paints below and above it."""

    x: float  # where that child lies in the group
    y: float
    below: tuple[Node, ...]
    above: tuple[Node, ...]
    transform: Matrix | None
    opacity: float
    outer: "_Level | None"


class _Hidden(NamedTuple):
    colour: Colour
    background: Colour | None  # None if a later layer is the cause


class VisibilityCheck:
    def __init__(self) -> None:
        self._sampler = Sampler()
        self._art: set[Node] = set()  # nodes that are known to hold no text and no icon
        self._colours_in = cache(self._find_colours)
        self._stands_out = lru_cache(4096)(self._stands_out_anywhere)
        self._text_problems = lru_cache(1024)(self._check_text)
        self._problems: list[Problem] = []
        self._partly_lost: set[Problem] = set()
        self._tests = 0

    def check(self, face: Node) -> None:
        self._problems, self._tests = [], 0
        self._visit(face if isinstance(face, Group) else Group((face,)), None)
        if self._problems:
            # Words that are printed twice, once as a shadow or an outline, need to be seen only once.
            texts = (leaf for leaf, _ in leaves(face) if isinstance(leaf, Text) and not leaf.letter_of)
            printed = [line.words for text in texts for line in lines_of(text, IDENTITY)]
            # Each copy may show where the other is lost.
            lost = [each for each in self._problems if each not in self._partly_lost or printed.count(each.value) < 2]
            hidden = [problem.value for problem in lost]
            raise_if_any([each for each in lost if hidden.count(each.value) >= printed.count(each.value)])

    def _visit(self, group: Group, outer: _Level | None) -> bool:
        """Checks a group. Returns whether it holds any text or icon."""
        if group.clip or group.text_effect:  # text inside a clip is on a picture of a piece, which is checked by itself
            return False
        painted, count, found = tuple(filter(self._sampler.bounds, group.nodes)), 0, False
        for child in group.nodes:
            below = painted[:count]
            count += count < len(painted) and child is painted[count]
            if child in self._art or self._tests > _MOST_TESTS:
                continue
            node, x, y = child, 0.0, 0.0
            while isinstance(node, At) and not node.icon:
                x, y = x + node.x, y + node.y
                node = node.node
            level = _Level(x, y, below, painted[count:], group.transform, group.opacity, outer)
            if type(node) is Text:
                if not self._stands_out(_colours_of(node), node.box, level):
                    self._problems += self._text_problems(node, level)
            elif type(node) is At:
                self._check_icon(node, level)
            elif type(node) is not Group or not self._visit(node, level):
                self._art.add(child)
                continue
            found = True
        return found

    def _check_text(self, text: Text, level: _Level) -> tuple[Problem, ...]:
        em = text.size * POINT
        for number, (x, baseline, runs) in enumerate(text.lines):
            for colour, spans in _stretches(runs, text.colour):
                box = x + spans[0][0] * em, baseline - _LETTER_HEIGHT * em, x + sum(spans[-1]) * em, baseline
                if self._stands_out((colour,), box, level):
                    continue
                share, hidden = self._loss(text, colour, spans, x, baseline, level)
                if hidden and (words := lines_of(text, IDENTITY)[number].words):
                    subject = f'{"Much of " if share < _NEARLY_ALL else ""}"{shortened(words)}"'
                    problem = text.place.problem("invisible", *_worded(subject, hidden, is_text=True), words)
                    if share < _NEARLY_ALL:
                        self._partly_lost.add(problem)
                    return (problem,)
        return ()

    def _loss(
        self, text: Text, colour: Colour, spans: list[tuple[float, float]], x: float, baseline: float, level: _Level
    ) -> tuple[float, _Hidden | None]:
        """Returns the share of a stretch's letters that cannot be seen, and the usual cause if that is too much."""
        em, needed = text.size * POINT, _WATERMARK_SHARE if text.size >= _LARGE_TEXT else 1
        length = sum(width for _, width in spans)

        def losses(count: int) -> Iterator[_Hidden]:
            for index, rise in enumerate(_RISES[:count]):
                left = x + _position(spans, length * (index + 0.5) / count) * em
                if hidden := self._hidden((colour,), left, baseline - rise * em, level, needed):
                    # Letters that are like their background are still seen if their outline or shadow is not.
                    behind = hidden.background
                    if not (behind and any(_is_visible(blended(c, behind, a), colour, 1, 1) for c, a in text.edges)):
                        yield hidden

        if not any(losses(_FIRST_POINTS)):
            return 0, None
        causes = Counter(losses(_POINTS))
        share = causes.total() / _POINTS
        return share, causes.most_common(1)[0][0] if share >= _LARGE_PART else None

    def _stands_out_anywhere(self, colours: tuple[Colour, ...], box: tuple[float, ...], level: _Level | None) -> bool:
        """A quick test that most text passes: nothing is above its box, and nothing below has a colour like its own."""
        left, top, right, bottom = box
        backgrounds: set[Colour] = set()
        is_backed = False  # by an opaque shape, which hides all below it
        while level:
            x, y, below, above, transform, opacity, level = level
            left, top, right, bottom = left + x, top + y, right + x, bottom + y
            self._tests += len(below) + len(above)
            for node in above if is_backed else (*above, *reversed(below)):
                own = self._sampler.bounds(node)
                if not (own and own[0] < right and left < own[2] and own[1] < bottom and top < own[3]):
                    continue
                fills = self._sampler.fills(node, (left, top, right, bottom)) if type(node) is Shape else None
                if fills is not False:
                    if node in above or (painted := self._colours_in(node, False)) is None:
                        return False
                    backgrounds.update(painted)
                    if is_backed := bool(fills):
                        break
            if transform or opacity < 1:
                return False
        backgrounds.update(() if is_backed else [WHITE])
        return all(_is_visible(colour, each, 1, 1) for colour in colours for each in backgrounds)

    def _check_icon(self, at: At, level: _Level) -> None:
        assert at.icon
        if (box := self._sampler.bounds(at)) and (colours := self._colours_in(at.node, True)):
            left, top, right, bottom = box
            spots = ((left + (right - left) * share, top + (bottom - top) * share) for share in (0.5, 0.25, 0.75))
            needed = _WATERMARK_SHARE if bottom - top >= _LARGE_ICON else _ICON_SHARE
            found = (self._hidden(colours, *spot, level, needed, is_icon=True) for spot in spots)
            if (hidden := next(found)) and all(found):
                name, place = at.icon
                self._problems.append(place.problem("invisible", *_worded(f'The icon "{name}"', hidden), name))

    def _find_colours(self, node: Node, reads_photos: bool) -> tuple[Colour, ...] | None:
        """Returns the colours of a node's shapes. For a photo that is not to be read, it returns None."""
        colours: set[Colour] = set()
        for leaf, _ in leaves(node):
            if isinstance(leaf, Raster):
                if not reads_photos:
                    return None
                counts = self._sampler.thumbnail(leaf).quantize(8).convert("RGBA").getcolors()
                pixels = cast(list[tuple[int, tuple[int, ...]]], counts)
                colours.update((r / 255, g / 255, b / 255) for _, (r, g, b, alpha) in pixels if alpha > 40)
            elif isinstance(leaf, Shape):
                fill = leaf.paint.fill
                fills = [stop for _, stop in fill.stops] if isinstance(fill, Gradient) else [fill]
                colours.update(filter(None, (*fills, leaf.paint.stroke)))
        return tuple(sorted(colours))

    def _hidden(
        self,
        colours: tuple[Colour, ...],
        x: float,
        y: float,
        level: _Level | None,
        needed: float,
        is_icon: bool = False,
    ) -> _Hidden | None:
        """Tells why these colours cannot be seen at a point, if they cannot. An icon may be covered on purpose."""
        sampler, own_opacity = self._sampler, 1.0
        layers: list[tuple[Colour, float]] = []  # from front to back, as far as the first that is opaque
        while level:
            right, down, below, above, transform, opacity, level = level
            x, y, own_opacity = x + right, y + down, own_opacity * opacity
            self._tests += len(below) + len(above)
            if above and not is_icon and any(alpha >= _OPAQUE for _, alpha in sampler.colours_at(above, x, y)):
                return _Hidden(colours[0], None)
            for layer in sampler.colours_at(below, x, y) if below and not (layers and layers[-1][1] >= 1) else ():
                layers.append(layer)
                if layer[1] >= 1:
                    break
            if transform:
                x, y = transformed(transform, x, y)
        background = WHITE
        for colour, alpha in reversed(layers):
            background = colour if alpha >= 1 else blended(colour, background, alpha)
        is_seen = any(_is_visible(colour, background, own_opacity, needed) for colour in colours)
        return None if is_seen else _Hidden(colours[0], background)


def _colours_of(text: Text) -> tuple[Colour, ...]:
    if not text.has_other_colours:
        return (text.colour,)
    return tuple({run.colour or text.colour: None for _, _, runs in text.lines for run in runs})


def _stretches(runs: tuple[Run, ...], colour: Colour) -> Iterator[tuple[Colour, list[tuple[float, float]]]]:
    """Yields each stretch of a line that has one colour, with the start and the width in em of each run of letters."""
    start = 0.0
    for own, some in groupby(runs, _colour_of):
        spans = []
        for run in some:
            if not run.icon:
                spans.append((start, run.width))
            start += run.width
        if spans:
            yield own or colour, spans


def _position(spans: list[tuple[float, float]], distance: float) -> float:
    """Returns the point that lies this far along the spans, without the gaps between them."""
    for start, width in spans[:-1]:
        if distance <= width:
            return start + distance
        distance -= width
    return spans[-1][0] + distance


@lru_cache(maxsize=4096)
def _is_visible(colour: Colour, background: Colour, opacity: float, needed: float) -> bool:
    """`needed` is the share of the least contrast, or of the least difference, that the two must have."""
    colour, share = blended(colour, background, opacity), _WATERMARK_SHARE if opacity < 1 else needed
    darker, lighter = sorted((luminance(colour), luminance(background)))
    contrast, difference = (
        (lighter + 0.05) / (darker + 0.05),
        max(abs(a - b) * weight for a, b, weight in zip(colour, background, _CHANNEL_WEIGHTS, strict=True)),
    )
    return contrast - 1 >= share * (_LEAST_CONTRAST - 1) or difference >= share * _LEAST_DIFFERENCE


def _worded(subject: str, hidden: _Hidden, is_text: bool = False) -> tuple[str, str]:
    """Returns the cause and the hint."""
    if hidden.background is None:
        cause = f"{subject} cannot be seen, because something in front covers it."
        return cause, "Layers are drawn from back to front. Move the text after the layer that covers it."
    colours = f"{hex_code(hidden.colour)} on {hex_code(hidden.background)}"
    cause = f"{subject} cannot be seen, because its colour is too like what is behind it."
    hint = f"It is {colours}. Move it, {'give it an outline, ' * is_text}or change one of those colours."
    return cause, f"{hint} To make it faint, use opacity, and for a gap, <space>."
