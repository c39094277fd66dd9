"""Renders a template and lays out its XML as a drawing: one face of a piece, or the pages of a document."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from ..core.problems import KitError, LimitExceeded, Place
from ..graphics.drawing import Node
from ..graphics.low_ink import LowInk
from ..graphics.slots import Size
from ..graphics.trim import TrimShape
from ..kit.schema import Part
from ..kit.values import Record
from ..templating.templates import Templates
from .box_tree import BoxBuilder
from .document import Document
from .elements.box import Box
from .legibility import check_inside_trim
from .piece_list import FaceJob
from .pieces import Page

_BATCH_STEPS = 200_000
T = TypeVar("T")


def _tried(step: Callable[..., T], *arguments: Any) -> T | KitError:
    try:
        return step(*arguments)
    except LimitExceeded:
        raise
    except KitError as error:
        return KitError(error.problems)


class FaceRenderer:
    def __init__(self, templates: Templates, boxes: BoxBuilder, redraws_in_low_ink: bool) -> None:
        self._templates, self._boxes = templates, boxes
        self._low_ink = LowInk() if redraws_in_low_ink else None
        self._by_trim: dict[TrimShape, Templates] = {}

    def _templates_for(self, trim: TrimShape) -> Templates:
        """Returns the kit's templates, with `piece` describing this shape and size."""
        if trim not in self._by_trim:
            piece = Record(Place(""), {})
            piece.update(trim._asdict())
            self._by_trim[trim] = self._templates.with_names({"piece": piece})
        return self._by_trim[trim]

    def xml(self, job: FaceJob) -> tuple[str, Place]:
        """Renders a face's template. Also returns the place where that template starts."""
        templates = self._templates_for(job.template.trim)
        template = templates.load(job.template.name, job.template.named_at)
        return templates.render(template, job.names), Place(template.filename or "", 1)

    def faces(self, jobs: Sequence[FaceJob]) -> Iterator[Node | KitError]:
        """Yields each job's drawing, or its error.

        Each step runs on a batch of faces before the next step starts, which is a quarter faster than one face at a
        time, because the step's code stays in the processor's cache.
        """
        budget, done = self._templates.budget, 0
        while done < len(jobs):
            end = budget.spent + _BATCH_STEPS
            xmls: list[tuple[str, Place] | KitError] = []
            while done + len(xmls) < len(jobs) and budget.spent < end:
                xmls.append(_tried(self.xml, jobs[done + len(xmls)]))
            boxes = [each if isinstance(each, KitError) else _tried(self._boxes.face, *each) for each in xmls]
            for box in boxes:
                yield box if isinstance(box, KitError) else _tried(self._drawn, box, jobs[done].template.trim)
                done += 1

    def _drawn(self, box: Box, trim: TrimShape) -> Node:
        node = box.draw(trim.width, trim.height)
        # On a rectangle, boxes that are not rotated keep their text inside the trim by themselves.
        if trim.shape != "rectangle" or self._boxes.has_rotation:
            check_inside_trim(node, trim)
        return self._in_ink(node)

    def document(self, part: Part, size: Size) -> Document:
        return Document(part, size, self._templates_for(TrimShape("rectangle", *size)))

    def pages(self, part: Part, size: Size) -> tuple[Page, ...]:
        pages = self.document(part, size).pages(self._boxes)
        return tuple(page._replace(node=self._in_ink(page.node)) for page in pages)

    def engine_drawing(self, name: str, size: Size, **names: object) -> Node:
        """Draws one of the engine's own templates, such as the print guide or a sheet's label."""
        template = self._templates.load(name, Place(name))
        return self._boxes.face(self._templates.render(template, names), Place(template.filename or "", 1)).draw(*size)

    def _in_ink(self, node: Node) -> Node:
        return self._low_ink.redraw(node) if self._low_ink else node
