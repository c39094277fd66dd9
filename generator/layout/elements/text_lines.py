"""Draws the lines of a paragraph, with their icons, underlines, dividing lines, outline and shadow."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, takewhile
from operator import itemgetter

from ...core.units import POINT
from ...graphics import outlines
from ...graphics.drawing import At, Content, Group, Node, Paint, Shape, Text, TextLine
from ...graphics.text_effects import outline_of, shadow_of
from ...text.justification import justified
from ...text.paragraph import Line, Paragraph
from ...text.shaping import Run
from ...text.spans import RULE
from ..specs import Spec, Style
from .spans import ICON_MARGIN, InlineIcon

# These are in em.
_UNDERLINE_DEPTH, _UNDERLINE_WIDTH, _RULE_WIDTH = 0.14, 0.06, 0.05
_OUTLINE_WIDTH, _THINNEST_OUTLINE, _SHADOW_OFFSET = 0.07, 0.015, 0.07


def draw_lines(
    paragraph: Paragraph, spec: Spec, lines: list[Line], size: float, x: float, y: float, width: float, leading: float
) -> list[Node]:
    """Draws lines from `y` down. Capitals are centred in each line, so that centred text looks centred."""
    style, em = spec.style, size * POINT
    box = x, y, x + width, y + paragraph.height(lines) * leading * em
    cap_height = style.shaper.font.cap_height * em
    if paragraph.is_plain and style.align != "justify":
        share, first = _left_share(style), y + (leading * em + cap_height) / 2
        stretches = [
            (x + (width - line.width * em) * share, first + number * leading * em, runs)
            for number, line in enumerate(lines)
            if (runs := paragraph.runs(line))
        ]
        return [Text(tuple(stretches), size, style.colour, spec.place, box, paragraph.has_colours)] if stretches else []
    art: list[Node] = []
    parts: list[tuple[float, TextLine] | tuple[None, Node]] = []  # text with its scale, and symbols that hold text
    for line, (left, runs) in zip(lines, _aligned(paragraph, lines, width / em, style), strict=True):
        scale, left = paragraph.height([line]), x + left * em
        baseline, y = y + (leading * em + cap_height) * scale / 2, y + leading * em * scale
        art += _underlines(runs, left, baseline, em, style)
        for start, stretch in _stretches(runs, left, em):
            first_run = stretch[0]
            middle = baseline - cap_height * first_run.scale / 2
            if isinstance(icon := first_run.icon, InlineIcon):
                picture, height = icon.picture, icon.height * first_run.scale * em
                # An outline shows an icon on any background.
                label = (icon.name, spec.place) if icon.name and not style.outline else None
                node = At(start + ICON_MARGIN * em, middle - height / 2, picture.scaled(height / picture.height), label)
                if style.is_tagged:
                    content = Content(height * picture.width / picture.height, height, icon.alt)
                    node = replace(node, node=Group((node.node,), content=content))
                parts.append((None, node))
            elif first_run.icon == RULE:
                art.append(_bar(x, middle, width, _RULE_WIDTH * em, first_run, style))
            elif first_run.font:
                parts.append((first_run.scale, (start, baseline, tuple(map(_unscaled, stretch)))))
    # Text of one size is one node, and the nodes keep the order in which they are read.
    for own_scale, group in groupby(parts, itemgetter(0)):
        found = tuple(map(itemgetter(1), group))
        if own_scale is None:
            art += found
        else:
            art.append(Text(found, round(size * own_scale, 2), style.colour, spec.place, box, paragraph.has_colours))
    return art


def _left_share(style: Style) -> float:
    return 1 - style.align_share if style.direction == "rtl" else style.align_share


def _aligned(
    paragraph: Paragraph, lines: list[Line], width: float, style: Style
) -> Iterator[tuple[float, tuple[Run, ...]]]:
    """Yields each line's left end in em, and its runs. The items of a list are aligned as one block."""
    indents, share = paragraph.indents, _left_share(style)
    block = max((line.width for line in lines if indents and indents[line.start] is not None), default=0)
    for line in lines:
        runs, used, indent = paragraph.runs(line), line.width, indents[line.start] if indents else None
        is_last = line.end == len(paragraph.words) or paragraph.words[line.end - 1].ends_line
        if style.align == "justify" and not is_last:
            # A list's marker keeps its place.
            order = -1 if paragraph.is_right_to_left else 1
            marker = len([*takewhile(lambda run: not run.icon, runs[::order])]) if indent == 0 else 0
            fixed, rest = runs[::order][:marker], runs[::order][marker:]
            if stretched := justified(rest[::order], width - used):
                runs, used = (fixed + stretched[::order])[::order], width
        if indent is None:
            yield (width - used) * share, runs
        else:
            own_block = max(block, used)
            yield (width - own_block) * share + (own_block - used if paragraph.is_right_to_left else indent), runs


def _stretches(runs: tuple[Run, ...], x: float, em: float) -> Iterator[tuple[float, tuple[Run, ...]]]:
    """Yields each icon of a line and each stretch of text in one size, with the x where it starts."""
    for (is_icon, _), group in groupby(runs, lambda run: (run.icon is not None, run.scale)):
        for stretch in [(run,) for run in group] if is_icon else [tuple(group)]:
            yield x, stretch
            x += sum(run.width for run in stretch) * em


@lru_cache(maxsize=4096)
def _unscaled(run: Run) -> Run:
    """Returns a run that is measured in its own em, and not in its paragraph's."""
    return run if run.scale == 1 else replace(run, width=run.width / run.scale, scale=1.0)


def _underlines(runs: tuple[Run, ...], x: float, baseline: float, em: float, style: Style) -> Iterator[Node]:
    for (is_underlined, _, scale), group in groupby(runs, lambda run: (run.underline, run.colour, run.scale)):
        stretch = [*group]
        width, own_em = sum(run.width for run in stretch) * em, em * scale
        if is_underlined:
            yield _bar(x, baseline + _UNDERLINE_DEPTH * own_em, width, _UNDERLINE_WIDTH * own_em, stretch[0], style)
        x += width


def _bar(x: float, y: float, width: float, thickness: float, run: Run, style: Style) -> Shape:
    return Shape(outlines.polyline([(x, y), (x + width, y)]), Paint(None, run.colour or style.colour, thickness))


def with_effects(nodes: list[Node], style: Style, size: float) -> list[Node]:
    """Returns a paragraph's nodes on top of their shadow and outline."""
    em, outline, shadow = size * POINT, style.outline, style.shadow
    width = (outline.lengths or (_OUTLINE_WIDTH * em,))[0] if outline else 0
    behind, edges = [], []
    if shadow:
        x, y = (shadow.lengths * 2)[:2] or (_SHADOW_OFFSET * em,) * 2
        behind.append(shadow_of(nodes, shadow, x, y, width))
        edges += [shadow] * (max(abs(x), abs(y)) >= _THINNEST_OUTLINE * em)
    if outline and width:
        behind.append(outline_of(nodes, outline.colour, width, outline.opacity))
        edges += [outline] * (width >= _THINNEST_OUTLINE * em)
    colours = tuple((each.colour, each.opacity) for each in edges)

    def edged(node: Node) -> Node:
        if isinstance(node, Group):
            return replace(node, nodes=tuple(map(edged, node.nodes)))
        return replace(node, edges=colours) if isinstance(node, Text) else node

    return [*behind, *map(edged, nodes)]
