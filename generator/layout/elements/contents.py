"""Marks the parts of a box's drawing that a screen reader reads, so that the document's tags can refer to them."""

from bisect import bisect_right
from dataclasses import replace

from ...graphics.drawing import At, Content, Group, Node, Text
from ..specs import Spec


def marked(nodes: list[Node], spec: Spec, width: float, height: float) -> tuple[list[Node], list[Content]]:
    """Returns the nodes with their marks, and the marks in reading order.

    The icons of a text are marked already. Its lines are divided at them, so that each icon is read in its place.
    """
    icons = {
        node: node.node.content
        for node in (nodes if spec.tag == "text" else ())
        if isinstance(node, At) and isinstance(node.node, Group) and node.node.content
    }
    if not icons:
        content = Content(width, height)
        return ([Group(tuple(nodes), content=content)], [content]) if nodes else ([], [])
    stretches = [replace(node, lines=(line,)) for node in nodes if isinstance(node, Text) for line in node.lines]
    baselines, direction = sorted({each.lines[0][1] for each in stretches}), -1 if spec.style.direction == "rtl" else 1
    order = {content: (bisect_right(baselines, at.y), at.x * direction) for at, content in icons.items()}
    drawn: list[Node] = [node for node in nodes if not isinstance(node, Text)]
    for stretch in stretches:
        (x, y, _), content = stretch.lines[0], Content(width, height)
        order[content] = baselines.index(y), x * direction
        drawn.append(Group((stretch,), content=content))
    return drawn, sorted(order, key=order.__getitem__)
