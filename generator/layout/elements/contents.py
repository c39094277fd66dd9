"""Marks the parts of a box's drawing that a screen reader reads, so that the document's tags can refer to them."""

from bisect import bisect_right
from dataclasses import replace

from ...graphics.drawing import At, Content, Group, Node, Text
from ..specs import Spec


def marked(nodes: list[Node], spec: Spec, width: float, height: float) -> list[Group]:
    """Returns the nodes in groups, in reading order. A text's icons are such groups already, and divide its lines."""
    icons = [node for node in nodes if isinstance(node, Group) and node.content] if spec.tag == "text" else []
    if not icons:
        return [Group(tuple(nodes), content=Content(width, height))] if nodes else []
    stretches = [replace(node, lines=(line,)) for node in nodes if isinstance(node, Text) for line in node.lines]
    baselines, direction = sorted({each.lines[0][1] for each in stretches}), -1 if spec.style.direction == "rtl" else 1
    order: dict[Group, tuple[int, float]] = {}
    for stretch in stretches:
        x, y, _ = stretch.lines[0]
        order[Group((stretch,), content=Content(width, height))] = baselines.index(y), x * direction
    for icon in icons:
        at = icon.nodes[0]
        assert isinstance(at, At)
        order[icon] = bisect_right(baselines, at.y), at.x * direction
    others = tuple(node for node in nodes if node not in order and not isinstance(node, Text))
    return [Group(others), *sorted(order, key=order.__getitem__)]
