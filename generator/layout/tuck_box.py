"""The net of a tuck box: a sleeve of four walls, a lid with a tongue, and a bottom that is glued shut."""

from typing import NamedTuple

from ..graphics import outlines
from ..graphics.bleed import Bleed
from ..graphics.drawing import Group, Node, Outline, Paint, Shape, inverse
from ..graphics.slots import Slot

CLEARANCE = 1.5  # mm of room round the cards, each way
THINNEST = 6.0  # a narrower wall cannot be folded
_TONGUE, _TAB, _DUST, _THUMB = 14.0, 10.0, 14.0, 8.0

FoldLine = tuple[float, float, float, float]


class Panel(NamedTuple):
    name: str
    slot: Slot

    def holding(self, art: Node) -> Node:
        return self.slot.holding(art, Shape(outlines.rectangle(0, 0, *self.slot.upright_size), Paint()))


class Net(NamedTuple):
    size: tuple[float, float]
    panels: tuple[Panel, ...]
    outline: Outline
    folds: tuple[FoldLine, ...]

    def bled(self, face: Node, reach: float) -> Node:
        """Adds bleed to each edge of a panel that has no neighbour. `face` is the group of the panels' art."""
        assert isinstance(face, Group)
        panels = []
        for panel, held in zip(self.panels, face.nodes, strict=True):
            assert isinstance(held, Group)
            art = Bleed(panel.slot.upright_size, reach, is_panel=True).extended(held.nodes[0])
            room = outlines.moved(self._room(panel, reach), inverse(panel.slot.matrix))
            panels.append(Group((art,), panel.slot.matrix, Shape(room, Paint())))
        return Group(tuple(panels))

    def _room(self, panel: Panel, reach: float) -> Outline:
        x, y, width, height, _ = panel.slot
        across, down = x + width / 2, y + height / 2
        beyond = (x - 1, down), (across, y - 1), (x + width + 1, down), (across, y + height + 1)
        left, top, right, foot = (reach * (not any(each.slot.covers(*spot) for each in self.panels)) for spot in beyond)
        return outlines.rectangle(x - left, y - top, left + width + right, top + height + foot)


def net_for(card_width: float, card_height: float, stack: float) -> Net:
    """From left to right lie a side, the front, a side, the back and the glue tab. The lid hangs on the back."""
    width, height, depth = card_width + CLEARANCE, card_height + CLEARANCE, round(max(stack + CLEARANCE, THINNEST), 1)
    tab, dust, thumb = min(_TAB, depth - 1), min(_DUST, depth, width / 2 - 1), min(_THUMB, width / 5)
    front, side, back, end = depth, depth + width, 2 * depth + width, 2 * (depth + width)
    top, foot = _TONGUE + depth, _TONGUE + depth + height
    # Flaps taper, so that they clear one another and the walls as they fold in.
    outline = outlines.path(
        f"M0,{top} L1.5,{top - dust} H{front - 1.5} L{front},{top}"
        f" H{front + width / 2 - thumb} a{thumb},{thumb} 0 0 0 {2 * thumb},0 H{side}"
        f" L{side + 1.5},{top - dust} H{back - 1.5} L{back},{top} V{_TONGUE} h0.5 V6 a6,6 0 0 1 6,-6"
        f" H{end - 6.5} a6,6 0 0 1 6,6 V{_TONGUE} h0.5 V{top} l{tab},3 V{foot - 3} L{end},{foot}"
        f" l-1,{depth - 1} H{back + 1} L{back},{foot} l-1.5,{dust} H{side + 1.5} L{side},{foot}"
        f" v{depth} H{front} V{foot} l-1.5,{dust} H1.5 L0,{foot} Z"
    )
    panels = (
        Panel("side", Slot(0, top, depth, height, 270)),
        Panel("front", Slot(front, top, width, height)),
        Panel("side", Slot(side, top, depth, height, 90)),
        Panel("back", Slot(back, top, width, height)),
        Panel("top", Slot(back, _TONGUE, width, depth, 180)),
        Panel("bottom", Slot(front, foot, width, depth)),
        Panel("tongue", Slot(back, 0, width, _TONGUE, 180)),
    )
    walls = [(x, top, x, foot) for x in (front, side, back, end)]
    flaps = [(0, top, front, top), (side, top, end, top), (back, _TONGUE, end, _TONGUE), (0, foot, end, foot)]
    return Net((round(end + tab, 3), round(foot + depth, 3)), panels, outline, (*walls, *flaps))
