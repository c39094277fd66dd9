"""Renders a template and lays out its XML as a drawing: one face of a piece, or the pages of a document."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import repeat
from typing import Any, TypeVar
from xml.etree.ElementTree import Element

from ..core.problems import KitError, LimitExceeded, Place, Problem
from ..graphics.drawing import Node
from ..graphics.low_ink import LowInk
from ..graphics.outlines import path_data
from ..graphics.slots import Size
from ..graphics.trim import TrimShape
from ..kit.schema import Part
from ..templating.arithmetic import of_numbers
from ..templating.templates import Templates
from .box_tree import BoxBuilder
from .deck_style import Choices, TextSizes, UsualValues
from .document import Document
from .elements.box import Box
from .legibility import check_inside_trim
from .piece_list import FaceJob, FaceTemplate
from .pieces import Page
from .structure import structure_of
from .visibility import VisibilityCheck

_BATCH_STEPS = 500_000
T = TypeVar("T")


def _tried(step: Callable[..., T], value: object, *more: Any) -> T | KitError:
    """Runs a step on the result of the last one. An error is returned, and passed on by the steps that follow."""
    try:
        return value if isinstance(value, KitError) else step(value, *more)
    except LimitExceeded:
        raise
    except KitError as error:
        return KitError(error.problems)


def _draw(face: Box, width: float, height: float) -> Node:
    """Adds the face's text to its problems, because one text can cause another to overflow."""
    try:
        return face.draw(width, height)
    except KitError as error:
        text = "\n".join(face.texts())
        raise type(error)(replace(each, face_text=text) for each in error.problems) from None


class FaceRenderer:
    def __init__(self, templates: Templates, boxes: BoxBuilder, redraws_in_low_ink: bool) -> None:
        self._templates, self._boxes = templates, boxes
        self._low_ink = LowInk() if redraws_in_low_ink else None
        self._visibility = VisibilityCheck()
        self._by_trim: dict[TrimShape, Templates] = {}
        # These have the styles that were chosen for decks.
        self._with_usual: dict[FaceTemplate, Templates] = {}
        self._sizes: dict[FaceTemplate, TextSizes] = {}

    def _templates_for(self, trim: TrimShape) -> Templates:
        """Returns the kit's templates, with `piece` describing this shape and size."""
        if trim not in self._by_trim:
            outline = of_numbers(lru_cache(lambda inset=0: path_data(trim.outline(-inset))))
            piece = {**trim._asdict(), "shape": trim.kind, "outline": outline, "inner_circle": cache(trim.inner_circle)}
            self._by_trim[trim] = self._templates.with_names({"piece": piece})
        return self._by_trim[trim]

    def choose_style(self, sample: Sequence[FaceJob], choices: Choices, shrink_together: bool) -> None:
        """Measures some faces with one template, and draws all its later faces in the style that suits them.

        A face that has a problem is passed over. The problem is reported if that face is printed.
        """
        template = sample[0].template
        templates = self._templates_for(template.trim)
        source = templates.source_with_imports(template.name, template.start)
        if "usual(" in source:
            values = UsualValues(choices)
            self._with_usual[template] = templates.with_names({"usual": values.collect}, caches_macros=False)
            for job in sample:
                _tried(self.xml, job)
            values.choose()
            self._with_usual[template] = templates.with_names({"usual": values.usual})
        if shrink_together and ("min-size" in source or "style=" in source):
            sizes = self._sizes[template] = TextSizes(choices)
            for job in sample:
                _tried(self._measure, job)
            sizes.choose()

    def _measure(self, job: FaceJob) -> None:
        start, trim = job.template.start, job.template.trim
        root = self._boxes.parse(self.xml(job), start)
        self._boxes.face(root, start, self._sizes[job.template]).draw(trim.width, trim.height)

    def style_of(self, template: FaceTemplate) -> tuple[Templates, TextSizes | None]:
        """Returns the templates that have a face's usual values, and its sizes of text."""
        return self._with_usual.get(template) or self._templates_for(template.trim), self._sizes.get(template)

    def xml(self, job: FaceJob) -> str:
        templates = self.style_of(job.template)[0]
        return templates.render(templates.load(job.template.name, job.template.start), job.names)

    def texts(self, job: FaceJob) -> list[str]:
        """Returns the text of each paragraph on a face."""
        start = job.template.start
        return self._boxes.face(self._boxes.parse(self.xml(job), start), start).texts()

    def faces(self, jobs: Sequence[FaceJob]) -> Iterator[Node | KitError]:
        """Yields each job's drawing, or its error.

        Each step runs on a batch of faces before the next step starts. That is a third faster than one face at a
        time, because the step's code stays in the processor's cache.
        """
        budget, waiting = self._templates.budget, deque(jobs)
        while waiting:
            end, templates, xmls = budget.spent + _BATCH_STEPS, [], []
            while waiting and budget.spent < end:
                templates.append(waiting[0].template)
                xmls.append(_tried(self.xml, waiting.popleft()))
            starts = [each.start for each in templates]
            roots = [*map(_tried, repeat(self._boxes.parse), xmls, starts)]
            boxes = [*map(_tried, repeat(self._boxes.face), roots, starts, map(self._sizes.get, templates))]
            yield from [*map(_tried, repeat(self._drawn), boxes, (each.trim for each in templates))]

    def _drawn(self, box: Box, trim: TrimShape) -> Node:
        node = _draw(box, trim.width, trim.height)
        # On a rectangle, boxes that are not rotated keep their text inside the trim by themselves.
        if trim.shape != "rectangle" or box.has_rotation:
            check_inside_trim(node, trim)
        return self._finished(node)

    def unfinished(self) -> list[Problem]:
        """Returns the problems in spite of which faces were drawn. Only a draft has any."""
        return []

    def document(self, part: Part, size: Size) -> Document:
        return Document(part, size, self._templates_for(TrimShape("rectangle", *size)))

    def pages(self, part: Part, size: Size) -> tuple[Page, ...]:
        pages = self.document(part, size).pages(self._boxes)
        return tuple(page._replace(node=self._finished(page.node)) for page in pages)

    def engine_drawing(self, name: str, size: Size, **names: object) -> Node:
        """Draws one of the engine's own templates, such as a sheet's label."""
        return _draw(self._boxes.face(*self._parsed(name, names)), *size)

    def engine_page(self, name: str, size: Size, **names: object) -> Page:
        """Draws such a template as a document of one page, as for the print guide."""
        box = self._boxes.tagged_face(*self._parsed(name, names))
        return Page(_draw(box, *size), (), structure_of([box]))

    def _parsed(self, name: str, names: Mapping[str, object]) -> tuple[Element, Place]:
        template = self._templates.load(name, Place(name))
        start = Place(template.filename or "", 1)
        return self._boxes.parse(self._templates.render(template, names), start), start

    def _finished(self, node: Node) -> Node:
        self._visibility.check(node)
        return self._low_ink.redraw(node) if self._low_ink else node
