"""Where templates become drawings: faces, pages and the engine's own sheets."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from jinja2 import Template

from ..art.drawing import Node, Raster
from ..art.low_ink import LowInk
from ..art.palette import Palette
from ..art.pictures import Picture
from ..art.silhouettes import silhouette_of
from ..art.slots import Size
from ..catalogs.voice import Voice
from ..kit.load import Kit
from ..kit.schema import Part
from ..kit.values import Record
from ..problems import Place, Problem
from ..progress import Progress, quiet
from ..second_core import meanwhile
from ..templating.templates import Templates
from ..units import INCH
from . import document
from .box import Box
from .elements import Elements, FindPiece
from .faces import Face
from .legibility import refuse_cut_off

COARSEST = 150  # dots per inch
T = TypeVar("T")
OwnOrder = tuple[Size, dict[str, Any]]  # for one of the engine's templates: its room, and its names


class Easel:
    def __init__(self, kit: Kit, templates: Templates, palette: Palette, voice: Voice, find_piece: FindPiece) -> None:
        self._templates, self._voice, self._find_piece = templates, voice, find_piece
        self._new_elements: Callable[[], Elements] = partial(
            Elements, kit, palette, templates.places, self._picture, voice
        )
        self._elements, self.pictures_shown = self._new_elements(), 0
        self._low_ink = LowInk() if palette.ink == "low" and kit.spec.theme.low is None else None
        # Imported macros see only what is global, so the one `piece` changes from part to part.
        self._piece = Record(kit.spec.at(), {})
        templates.define({"piece": self._piece})

    def _picture(self, part: str, identity: str, side: str) -> Picture:
        self.pictures_shown += 1
        return self._find_piece(part, identity, side)

    def xml(self, template: Template, names: dict[str, Any], part: Part) -> str:
        if (part.shape, part.size) != self._templates.silhouette:
            self._templates.silhouette = part.shape, part.size
            self._piece.update(silhouette_of(part)._asdict())
        return self._templates.render(template, names)

    def face(self, name: str, part: Part, side: str) -> Face:
        template = self._templates.load(getattr(part, side), part.at(side))
        place = Place(template.filename or "", 1)
        stages = (
            lambda names: self.xml(template, names, part),
            lambda xml: self._elements.parsed(xml, place),
            lambda root: self._elements.face(root, place),
            partial(self._drawn, part),
        )
        return Face(name, part, place, stages, self._templates.allowance)

    def _drawn(self, part: Part, box: Box) -> Node:
        assert part.size
        node = box.draw(*part.size)
        # Upright boxes keep their text on a rectangle by themselves.
        if part.shape != "rectangle" or self._elements.any_turned:
            refuse_cut_off(node, silhouette_of(part))
        return self._low_ink.redraw(node) if self._low_ink else node

    @property
    def leaves_traces(self) -> bool:
        """Whether a catalog or a counter notes what is drawn. Its notes would stay behind in another process."""
        return self._voice.rewrites_kit or not self._templates.is_stateless

    @contextmanager
    def meanwhile(self, work: Callable[[Progress], T], progress: Progress) -> Iterator[Callable[[], T]]:
        """Starts work on the second core. It shares no art with other work, so it comes out the same on any."""

        def apart(progress: Progress) -> tuple[T, dict[Raster, float]]:
            earlier, self._elements = self._elements, self._new_elements()
            try:
                return work(progress), self._elements.scales
            finally:
                self._elements = earlier

        def elsewhere() -> tuple[T, dict[Raster, float]] | None:
            shown, done = self.pictures_shown, apart(quiet)
            return done if shown == self.pictures_shown else None

        def result() -> T:
            made, scales = finished() or apart(progress)
            self._elements.note_scales(scales)
            return made

        with meanwhile(elsewhere) as finished:
            yield result

    def pages(self, part: Part, size: tuple[float, float]) -> list[document.Page]:
        pages = document.pages(part, size, self._templates, self._elements)
        return [page._replace(node=self._low_ink.redraw(page.node)) for page in pages] if self._low_ink else pages

    def own_sheets(self, template: str, place: Place, orders: Sequence[OwnOrder]) -> list[Node]:
        loaded = self._templates.load(template, place)
        texts = [self._templates.render(loaded, names) for _, names in orders]
        boxes = [self._elements.stack(xml, place) for xml in texts]
        return [box.draw(*size) for box, (size, _) in zip(boxes, orders, strict=True)]

    def warnings(self) -> Iterator[Problem]:
        for (photo, _, place), scale in self._elements.scales.items():
            if (dpi := round(INCH / scale)) < COARSEST:
                width, height = (round(side * scale / INCH * 2 * COARSEST) for side in (photo.width, photo.height))
                message = f'"{photo.name}" has {dpi} pixels to the inch at this size, and will look coarse.'
                yield place.warning(message, f"Use a copy of about {width} × {height} pixels, or print it smaller.")
