"""Boxes that arrange others: columns, rows and stacks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from ...core.problems import KitError, Problem, raise_if_any
from ...graphics.drawing import At, Group, Node, Text
from ..legibility import check_overprint
from ..specs import Spec
from .box import TOLERANCE, Box, Frame, in_frame


def gaps(children: Sequence[Box], least: float) -> list[float]:
    """Returns the space above each child. Where two neighbours both ask for space, the larger amount is used."""
    return [0.0, *(max(least, a.spec.space_below, b.spec.space_above) for a, b in pairwise(children))][: len(children)]


def span_of(child: Box, width: float) -> tuple[float, float]:
    """Returns the start and the width of a child that is alone across `width`."""
    if child.spec.width is None:
        return 0.0, width
    if child.spec.width > width + TOLERANCE:
        message = f"This box is {child.spec.width - width:.1f} mm wider than the room that it has."
        raise child.spec.overflow(message, f"Make it {width:.1f} mm wide at most.")
    return (width - child.spec.width) * child.spec.style.align_share, child.spec.width


class Column(Box):
    def inner_width(self) -> float:
        return max((child.width() for child in self.children), default=0.0)

    def inner_height(self, width: float, tight: bool) -> float:
        heights = [(child.spec.grow, child.height(span_of(child, width)[1], tight)) for child in self.children]
        share = max((height / grow for grow, height in heights if grow), default=0.0)
        return sum(gaps(self.children, self.spec.gap)) + sum(grow * share or height for grow, height in heights)

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        children, above = self.children, gaps(self.children, self.spec.gap)
        slots = [span_of(child, width) for child in children]
        heights = [0.0 if c.spec.grow else c.height(slot[1]) for c, slot in zip(children, slots, strict=True)]
        spare = height - sum(above) - sum(heights)
        if spare < -TOLERANCE:
            heights, spare = self._squeezed(slots, heights, -spare), 0.0
        growth = sum([child.spec.grow for child in children])
        top = 0.0 if growth else spare * (self.spec.valign or 0)
        frames: list[Frame] = []
        for child, gap, (start, own_width), own_height in zip(children, above, slots, heights, strict=True):
            own_height = max(spare, 0) * child.spec.grow / growth if child.spec.grow else own_height
            frames.append((child, start, top + gap, own_width, own_height))
            top += gap + own_height
        return self.placed(frames, x, y, width)

    def _squeezed(self, slots: list[tuple[float, float]], heights: list[float], excess: float) -> list[float]:
        """Reduces the heights of children whose text can shrink, in proportion to how far it can."""
        pairs = zip(self.children, slots, heights, strict=True)
        gives = [height and height - child.height(slot[1], tight=True) for child, slot, height in pairs]
        if sum(gives) < excess - TOLERANCE:
            raise self.overflow(excess - sum(gives), sum(heights) - excess, "tall")
        return [height - give * min(excess / sum(gives), 1) for height, give in zip(heights, gives, strict=True)]


def shared_widths(asked: Sequence[tuple[float, float, bool]], room: float) -> list[float]:
    """Divides a row's room. Each entry has a wanted width, a share of the spare room, and whether it may shrink."""
    spare = room - sum(width for width, grow, _ in asked if not grow)
    growth = sum(grow for _, grow, _ in asked)
    if spare >= 0:
        return [spare * grow / growth if grow else width for width, grow, _ in asked]
    # The widest shrink first, since they have the most words to wrap.
    flexible = sorted(width for width, grow, gives in asked if gives or grow)
    left = room - sum(width for width, grow, gives in asked if not gives and not grow)
    while len(flexible) > 1 and flexible[0] <= left / len(flexible):
        left -= flexible.pop(0)
    most = max(left, 0) / max(len(flexible), 1)
    return [min(width, most) if gives or grow else width for width, grow, gives in asked]


class Row(Box):
    def _gaps(self) -> float:
        return self.spec.gap * max(len(self.children) - 1, 0)

    def widths(self, width: float) -> list[float]:
        asked = [(child.width(), child.spec.grow, child.spec.width is None) for child in self.children]
        return shared_widths(asked, width - self._gaps())

    def inner_width(self) -> float:
        share = max((child.width() / child.spec.grow for child in self.children if child.spec.grow), default=0.0)
        return self._gaps() + sum(child.spec.grow * share or child.width() for child in self.children)

    def inner_height(self, width: float, tight: bool) -> float:
        return max((c.height(w, tight) for c, w in zip(self.children, self.widths(width), strict=True)), default=0.0)

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        widths, valign = self.widths(width), self.spec.valign
        spare = width - self._gaps() - sum(widths)
        if spare < -TOLERANCE:
            raise self.overflow(-spare, width, "wide")
        start = spare * self.spec.style.align_share
        frames: list[Frame] = []
        for child, own_width in zip(self.children, widths, strict=True):
            own_height = child.spec.height
            if own_height is None:
                own_height = height if valign is None else min(child.height(own_width), height)
            elif own_height > height + TOLERANCE:
                raise self.overflow(own_height - height, height, "tall")
            frames.append((child, start, (height - own_height) * (valign or 0), own_width, own_height))
            start += own_width + self.spec.gap
        return self.placed(frames, x, y, width)


class Stack(Box):
    """Layers, from back to front: shapes at their own coordinates, and boxes at their distances from the edges."""

    def __init__(self, spec: Spec, layers: Sequence[Box | Node]) -> None:
        super().__init__(spec, [layer for layer in layers if isinstance(layer, Box)])
        self._layers = layers

    def inner_width(self) -> float:
        return max((b.width() + (b.spec.start or 0) + (b.spec.end or 0) for b in self.children), default=0.0)

    def inner_height(self, width: float, tight: bool) -> float:
        return max(
            (b.height(_across(b, width)[1], tight) + (b.spec.top or 0) + (b.spec.bottom or 0) for b in self.children),
            default=0.0,
        )

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        nodes: list[Node] = []
        unplaced: list[Node] = []
        problems: list[Problem] = []
        for layer in self._layers:
            if not isinstance(layer, Box):
                nodes.append(layer)
                continue
            try:
                nodes.append(_placed_layer(self.spec, layer, x, y, width, height))
            except KitError as error:
                problems += error.problems
                continue
            if layer.has_text and layer.spec.must_not_overlap:
                unplaced.append(nodes[-1])
        raise_if_any(problems)
        if len(unplaced) > 1:
            check_overprint(unplaced)
        return nodes


@lru_cache(maxsize=2000)
def _placed_layer(stack: Spec, child: Box, x: float, y: float, width: float, height: float) -> Node:
    """The result is cached, since most layers of a card are the same on every card."""
    spec = child.spec
    start, own_width = _across(child, width)
    top, bottom, own_height = spec.top, spec.bottom, spec.height
    room = height - (top or 0) - (bottom or 0)
    if own_height is None:
        fills = (top is None) == (bottom is None) and (top is not None or stack.valign is None)
        own_height = room if fills else min(child.height(own_width), room)
    align_share = (stack.valign or 0) if (top is None) == (bottom is None) else float(top is None)
    top = (top or 0) + (room - own_height) * align_share
    excess = max(-start, -top, start + own_width - width, top + own_height - height)
    # Only text past the edge is an error. Art may run off it.
    if excess > TOLERANCE and child.has_text and _prints_text(child.draw(own_width, own_height)):
        message = f"This box reaches {excess:.1f} mm past the edge of the one that holds it."
        raise spec.overflow(message, "Move it in, or make it smaller.")
    return in_frame(stack, (child, start, top, own_width, own_height), x, y, width)


def _across(child: Box, width: float) -> tuple[float, float]:
    start, end, own = child.spec.start, child.spec.end, child.spec.width
    room = width - (start or 0) - (end or 0)
    both = (start is None) == (end is None)
    if own is None:
        own = room if both else min(child.width(), room)
    return (start or 0) + (room - own) * (child.spec.style.align_share if both else float(start is None)), own


def _prints_text(node: Node) -> bool:
    if isinstance(node, Group):
        return bool(node.qr_code) or any(map(_prints_text, node.nodes))
    return _prints_text(node.node) if isinstance(node, At) else isinstance(node, Text)
