"""Where templates become drawings: faces, pages and the engine's own sheets."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from jinja2 import Template

from ..art.drawing import Node, Raster
from ..art.low_ink import LowInk
from ..art.palette import Palette
from ..art.pictures import Picture
from ..art.silhouettes import silhouette_of
from ..catalogs.voice import Voice
from ..kit.load import Kit
from ..kit.schema import Part
from ..kit.values import Record
from ..problems import Place, Problem
from ..second_core import meanwhile
from ..templating.templates import Templates
from . import document
from .elements import Elements, FindPiece
from .faces import Face, Order, Report
from .legibility import refuse_cut_off

COARSEST = 150  # dots per inch
_WORTH_SHARING = 64  # faces
_OWN_SHARE = 52  # per cent, since the other process also has to pack its work


class Easel:
    def __init__(self, kit: Kit, templates: Templates, palette: Palette, voice: Voice, find_piece: FindPiece) -> None:
        self._templates, self._voice, self._find_piece = templates, voice, find_piece
        self._new_elements: Callable[[], Elements] = partial(
            Elements, kit, palette, templates.places, self._picture, voice
        )
        self._elements, self._pictures_shown = self._new_elements(), 0
        self._low_ink = LowInk() if palette.ink == "low" and kit.spec.theme.low is None else None
        # Imported macros see only what is global, so the one `piece` changes from part to part.
        self._piece = Record(kit.spec.at(), {})
        templates.define({"piece": self._piece})

    def _picture(self, part: str, identity: str, side: str) -> Picture:
        self._pictures_shown += 1
        return self._find_piece(part, identity, side)

    def xml(self, template: Template, names: dict[str, Any], part: Part) -> str:
        if (part.shape, part.size) != self._templates.silhouette:
            self._templates.silhouette = part.shape, part.size
            self._piece.update(silhouette_of(part)._asdict())
        return self._templates.render(template, names)

    def face(self, part: Part, side: str) -> Face:
        return Face(self._templates, self._draw, part, side)

    def _draw(self, template: Template, names: dict[str, Any], place: Place, part: Part) -> Node:
        assert part.size
        node = self._elements.stack(self.xml(template, names, part), place).draw(*part.size)
        # Upright boxes keep their text on a rectangle by themselves.
        if part.shape != "rectangle" or self._elements.any_turned:
            refuse_cut_off(node, silhouette_of(part))
        return self._low_ink.redraw(node) if self._low_ink else node

    def draw_all(self, face: Face, orders: Sequence[Order], report: Report) -> list[Node]:
        """Of many different faces, the later half are drawn on the second core."""
        shown, total = self._pictures_shown, len(orders)
        nodes = face.draw_all(orders[:1], total, report)
        are_many = face.varies and len({identity for _, identity, _ in orders}) >= _WORTH_SHARING
        # What a catalog, a counter or another part's piece has noted would stay behind in the other process.
        leaves_traces = self._voice.rewrites_kit or not self._templates.is_stateless or shown != self._pictures_shown
        if not are_many or leaves_traces:
            return nodes + face.draw_all(orders[1:], total, report)
        half = total * _OWN_SHARE // 100

        def elsewhere() -> tuple[list[Node], dict[Raster, float]] | None:
            made = self._draw_apart(face, orders[half:], total, lambda *_: None)
            return None if any(face.problems()) or shown != self._pictures_shown else (made, self._elements.scales)

        with meanwhile(elsewhere) as finished:
            nodes += face.draw_all(orders[1:half], total, report)
            if (result := finished()) is None:
                return nodes + self._draw_apart(face, orders[half:], total, report)
        self._elements.note_scales(result[1])
        return nodes + result[0]

    def _draw_apart(self, face: Face, orders: Sequence[Order], total: int, report: Report) -> list[Node]:
        """Sharing no art with any others, these come to the same bytes wherever they are drawn."""
        earlier, self._elements = self._elements, self._new_elements()
        try:
            return face.draw_all(orders, total, report)
        finally:
            earlier.note_scales(self._elements.scales)
            self._elements = earlier

    def pages(self, part: Part, size: tuple[float, float]) -> list[document.Page]:
        pages = document.pages(part, size, self._templates, self._elements)
        return [page._replace(node=self._low_ink.redraw(page.node)) for page in pages] if self._low_ink else pages

    def own_sheet(self, template: str, place: Place, size: tuple[float, float], names: dict[str, Any]) -> Node:
        xml = self._templates.render(self._templates.load(template, place), names)
        return self._elements.stack(xml, place).draw(*size)

    def warnings(self) -> Iterator[Problem]:
        for (photo, _, place), scale in self._elements.scales.items():
            if (dpi := round(25.4 / scale)) < COARSEST:
                width, height = (round(side * scale / 25.4 * 2 * COARSEST) for side in (photo.width, photo.height))
                message = f'"{photo.name}" has {dpi} pixels to the inch at this size, and will look coarse.'
                yield place.warning(message, f"Use a copy of about {width} × {height} pixels, or print it smaller.")
