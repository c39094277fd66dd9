"""Where templates become drawings: faces, pages and the engine's own sheets."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar
from xml.etree.ElementTree import Element

from jinja2 import Template

from ..core.problems import Place, Problem
from ..core.progress import Progress, no_progress
from ..core.units import INCH
from ..graphics.drawing import Node, Raster
from ..graphics.low_ink import LowInk
from ..graphics.palette import Palette
from ..graphics.pictures import Picture
from ..graphics.slots import Size
from ..graphics.trim import trim_of
from ..i18n.translator import Translator
from ..kit.load import Kit
from ..kit.schema import Part
from ..kit.values import Record
from ..second_core import meanwhile
from ..templating.budget import MOST_STEPS_IN_ALL
from ..templating.templates import Templates
from . import document
from .box_tree import Elements, FindPiece
from .elements.box import Box
from .faces import Face
from .legibility import check_inside_trim

COARSEST = 150  # dots per inch
T = TypeVar("T")
OwnOrder = tuple[Size, dict[str, Any]]  # for one of the engine's templates: its room, and its names


class _Done(NamedTuple, Generic[T]):
    result: T
    scales: dict[Raster, float]
    steps: int


class FaceRenderer:
    def __init__(
        self, kit: Kit, templates: Templates, palette: Palette, translator: Translator, find_piece: FindPiece
    ) -> None:
        self._templates, self._voice, self._find_piece = templates, translator, find_piece
        self._new_elements: Callable[[], Elements] = partial(
            Elements, kit, palette, templates.places, self._picture, translator
        )
        self._elements, self.pictures_shown = self._new_elements(), 0
        self.parts_begun: list[str] = []  # a face of each is waiting for a picture of the next
        self._low_ink = LowInk() if palette.ink == "low" and kit.spec.theme.low is None else None
        # Imported macros see only what is global, so the one `piece` changes from part to part.
        self._piece = Record(kit.spec.at(), {})
        templates.define({"piece": self._piece})

    def _picture(self, part: str, identity: str, side: str) -> Picture:
        self.pictures_shown += 1
        return self._find_piece(part, identity, side)

    def xml(self, template: Template, names: dict[str, Any], part: Part) -> str:
        if (part.shape, part.size) != self._templates.trim_shape:
            self._templates.trim_shape = part.shape, part.size
            self._piece.update(trim_of(part)._asdict())
        return self._templates.render(template, names)

    def face(self, name: str, part: Part, side: str) -> Face:
        template = self._templates.load(getattr(part, side), part.at(side))
        place = Place(template.filename or "", 1)
        stages = (
            lambda names: self.xml(template, names, part),
            lambda xml: self._elements.parsed(xml, place),
            partial(self._box, name, place),
            partial(self._drawn, part),
        )
        return Face(name, part, place, stages, self._templates.budget)

    def _box(self, name: str, place: Place, root: Element) -> Box:
        self.parts_begun.append(name)
        try:
            return self._elements.face(root, place)
        finally:
            self.parts_begun.pop()

    def _drawn(self, part: Part, box: Box) -> Node:
        assert part.size
        node = box.draw(*part.size)
        # Upright boxes keep their text on a rectangle by themselves.
        if part.shape != "rectangle" or self._elements.any_turned:
            check_inside_trim(node, trim_of(part))
        return self._low_ink.redraw(node) if self._low_ink else node

    @property
    def leaves_traces(self) -> bool:
        """Whether a catalog or a counter notes what is drawn. Its notes would stay behind in another process."""
        return self._voice.rewrites_kit or not self._templates.is_stateless

    @contextmanager
    def on_second_core(self, work: Callable[[Progress], T], progress: Progress) -> Iterator[Callable[[], T]]:
        """Starts some work there, and gives a function that waits for it, or else does it here."""
        budget = self._templates.budget

        def result() -> T:
            done = received()
            if done and budget.spent + done.steps <= MOST_STEPS_IN_ALL:
                budget.spent += done.steps
            else:
                done = self._apart(work, progress)
            self._elements.note_scales(done.scales)
            return done.result

        with meanwhile(partial(self._apart_without_trace, work)) as received:
            yield result

    def _apart(self, work: Callable[[Progress], T], progress: Progress) -> _Done[T]:
        """Sharing no drawings with other work, it comes out the same in either process."""
        earlier, self._elements, budget = self._elements, self._new_elements(), self._templates.budget
        try:
            start, result = budget.spent, work(progress)
            return _Done(result, self._elements.scales, budget.spent - start)
        finally:
            self._elements = earlier

    def _apart_without_trace(self, work: Callable[[Progress], T]) -> _Done[T] | None:
        shown, done = self.pictures_shown, self._apart(work, no_progress)
        return None if self.leaves_traces or shown != self.pictures_shown else done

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
                yield place.warning(
                    "coarse-photo",
                    message,
                    f"Use a copy of about {width} × {height} pixels, or print it smaller.",
                    photo.name,
                )
