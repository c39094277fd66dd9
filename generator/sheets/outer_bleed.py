"""Extends the backgrounds of a grid's outer pieces, so that a cut or a back that is a little off shows no white."""

from functools import cache

from ..graphics.bleed import Bleed
from ..graphics.drawing import At, Group, Node, Paint, Shape, Text
from ..graphics.extents import Bounds
from ..graphics.outlines import rectangle
from ..graphics.slots import Slot
from . import marks
from .pages import Block

_REACH, _REACH_IF_CROWDED = 2.0, 1.5  # mm
_VISIBLE_TICK = 1.2  # mm of each cut mark stay on white paper
_OVERLAP = 0.3  # mm under the piece, or a viewer would show a hairline between the two


class OuterBleed:
    def __init__(self) -> None:
        self._bleed = cache(lambda size: Bleed(size, _REACH, reads_photos=False))
        # Without their text most faces of a deck are the same, and are searched for edge art only once.
        self._group, self._without_text = cache(Group), cache(self._remove_text)
        self._edge_art = cache(lambda size, art: self._bleed(size).edge_art(art))
        self._strips = cache(self._draw_strips)  # Most sheets of a deck have the same ones.

    def of(self, block: Block, limits: Bounds, is_crowded: bool) -> list[Node]:
        """Returns what is drawn under a block. `limits` are those of its cut marks."""
        size, trim, cut = block.cutouts[0].footprint
        if cut != "straight" or trim.upright_size != size:  # It has bleed already, or it is a tile.
            return []
        art = tuple([face and self._edge_art(size, self._without_text(face)) for face in block.faces()])
        return [self._strips(block.slots, art, limits, is_crowded)] if any(art) else []

    def _remove_text(self, node: Node) -> Node:
        """Leaves out the texts that are layers of a face. Any others stay, since `edge_art` ignores them too."""
        if type(node) is not Group or node.text_effect:
            return node
        layers = [
            self._without_text(each) for each in node.nodes if type(each) is not At or type(each.node) is not Text
        ]
        return self._group(tuple(layers), node.transform, node.clip, node.opacity)

    def _draw_strips(
        self, slots: tuple[Slot, ...], art: tuple[Node | None, ...], limits: Bounds, is_crowded: bool
    ) -> Node:
        most, outwards = _REACH_IF_CROWDED if is_crowded else _REACH, (-1, -1, 1, 1)
        rooms = ((limit - edge) * way for limit, edge, way in zip(limits, marks.extent(slots), outwards, strict=True))
        reaches = [max(min(room - _VISIBLE_TICK, most), 0) for room in rooms]
        strips = []
        for slot, own in zip(slots, art, strict=True):
            x, y, width, height, _ = slot
            beside = (x - 1, y + 1), (x + 1, y - 1), (x + width + 1, y + 1), (x + 1, y + height + 1)
            left, top, right, bottom = (
                0 if any(other.covers(*spot) for other in slots) else reach
                for reach, spot in zip(reaches, beside, strict=True)
            )
            if own and (left or top or right or bottom):
                outer = rectangle(x - left, y - top, width + left + right, height + top + bottom)
                inner = rectangle(x + _OVERLAP, y + _OVERLAP, width - 2 * _OVERLAP, height - 2 * _OVERLAP)
                extended = slot.holding(self._bleed(slot.upright_size).extended(own))
                strips.append(Group((extended,), clip=Shape(outer + inner, Paint(even_odd=True))))
        return Group(tuple(strips))
