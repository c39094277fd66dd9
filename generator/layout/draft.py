"""Lays out unfinished work for --draft, and keeps a list of what is left to do.

A missing picture becomes a placeholder. Text that does not fit is outlined and shrunk. A face that cannot be drawn even
so is replaced by the cells of its row.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from ..core.problems import KitError, Place, Problem, problems_of
from ..graphics.drawing import BLACK, Group, Node
from ..graphics.svg.shapes import ShapeConverter
from ..kit.values import Record
from ..templating.templates import Templates
from ..text.shaping import printable_text
from .box_tree import BoxBuilder
from .deck_style import Choices
from .elements.box import Box
from .error_location import PartProblems, letters
from .face_renderer import FaceRenderer
from .piece_list import FaceJob
from .placeholders import NO_NAME, PINK, DraftPictures, PlaceholderBox
from .specs import Spec, Style

_SMALLEST_TEXT = 3.0  # pt
_PALE_PINK = 1.0, 0.93, 0.97  # An outline alone would not show on a red frame.
_SHRINK_STEP = 0.8
_MOST_ATTEMPTS = 12
_LONGEST_CELL = 2000  # characters
_NAME_ATTRIBUTES = {"image": "src", "icon": "name"}
_CURED_BY_SHRINKING = ("overflow", "overprint")
# A row can cause these. Other problems are mistakes in a template, and stop a draft too.
_UNFINISHED = {"ambiguous-bleed", "ambiguous-picture", "coloured-emoji", "invalid-markup", "invisible", "missing-glyph"}
_UNFINISHED |= {"not-a-number", "stopped-by-template", "text-too-small", *_CURED_BY_SHRINKING}


class DraftBoxBuilder(BoxBuilder):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.problems: list[Problem] = []  # of the missing pictures in the boxes that were built
        self.shrunk: Counter[Element] = Counter()  # how often each <text> was found not to fit
        self._missing: dict[Box, list[Problem]] = {}  # A shared box does not load its picture again.

    def _box(self, element: Element, parent_tag: str, parent: Style, place: Place, shapes: ShapeConverter) -> Box:
        pictures = self._resources.pictures
        assert isinstance(pictures, DraftPictures)
        try:
            box = super()._box(element, parent_tag, parent, place, shapes)
        finally:
            missing = [
                each.at(pictures.icon_places.get(str(each.value)) or self._places.of(element, place)).in_a_draft()
                for each in pictures.missing
            ]
            pictures.missing = ()
            self.problems += missing
        if missing:
            self._missing[box] = missing
        elif missing := self._missing.get(box, []):
            self.problems += missing
        if missing and element.tag in _NAME_ATTRIBUTES:
            words = missing[0].value or NO_NAME, box.spec.own.get("text")
            return PlaceholderBox(box.spec, " ".join(filter(None, words)), pictures)
        return box

    def _spec(self, element: Element, *arguments: Any) -> Spec:
        """The first time, a text may shrink as far as it needs to. After that it starts smaller each time."""
        spec = super()._spec(element, *arguments)
        if (key := _NAME_ATTRIBUTES.get(element.tag)) and element.get(key) == "":
            return replace(spec, own={**spec.own, key: NO_NAME})
        if not (times := self.shrunk[element]):
            return spec
        size = max(spec.style.size * _SHRINK_STEP ** (times - 1), _SMALLEST_TEXT)
        spec = replace(
            spec, style=replace(spec.style, size=size, colour=BLACK), own={**spec.own, "min-size": _SMALLEST_TEXT}
        )
        return replace(spec, fill=_PALE_PINK, stroke=PINK, stroke_width=0.3, stroke_dasharray=(1, 0.6), sides=())


class DraftRenderer(FaceRenderer):
    _boxes: DraftBoxBuilder

    def __init__(self, templates: Templates, boxes: DraftBoxBuilder, low_ink: bool, prints_rows: bool) -> None:
        """Without `prints_rows`, a face that cannot be drawn is an error, so that its translation can be replaced."""
        super().__init__(templates, boxes, low_ink)
        self._prints_rows = prints_rows
        self._by_part: dict[str, PartProblems] = {}

    def unfinished(self) -> list[Problem]:
        """What the builder still holds are the missing pictures of documents."""
        return [*self._boxes.problems, *(each for part in self._by_part.values() for each in part.problems())]

    def choose_style(self, sample: Sequence[FaceJob], choices: Choices, shrink_together: bool) -> None:
        """A picture that is missing in the sample is listed only if its piece is printed."""
        listed = [*self._boxes.problems]
        super().choose_style(sample, choices, shrink_together)
        self._boxes.problems = listed

    def faces(self, jobs: Sequence[FaceJob]) -> Iterator[Node | KitError]:
        return map(self._face, jobs)

    def _face(self, job: FaceJob) -> Node | KitError:
        boxes, faults = self._boxes, list[Problem]()
        outer, boxes.problems = boxes.problems, []  # This face may be a picture on another, or in a document.
        try:
            face = self._fitted(job, faults)
        except KitError as error:
            if mistakes := [each for each in problems_of(error) if not _is_unfinished(each, job)]:
                return KitError(mistakes)
            if not self._prints_rows:
                return KitError(faults or error.problems)
            _add_new(faults, error.problems)
            face = self._row(job)
        finally:
            missing, boxes.problems = boxes.problems, outer
        part = str(job.key[0])
        self._by_part.setdefault(part, PartProblems(part, self._templates, None)).add(
            [*dict.fromkeys(missing), *faults], job
        )
        return face

    def _fitted(self, job: FaceJob, faults: list[Problem]) -> Node:
        """Draws a face, and shrinks one more text after each failure. Adds the causes to `faults`."""
        start, trim = job.template.start, job.template.trim
        root, attempts = self._boxes.parse(self.xml(job), start), 0
        while True:
            try:
                return self._drawn(self._boxes.face(root, start, self._sizes.get(job.template)), trim)
            except KitError as error:
                problems, texts, attempts = problems_of(error), [*root.iter("text")], attempts + 1
                if not texts or attempts == _MOST_ATTEMPTS or any(p.code not in _CURED_BY_SHRINKING for p in problems):
                    raise
                _add_new(faults, problems)
                self._boxes.shrunk.update({self._likely_cause(problem, texts) for problem in problems})

    def _likely_cause(self, problem: Problem, texts: list[Element]) -> Element:
        """Returns the text of the box that is too full which has the most to give: long, and not yet shrunk."""
        full = letters(problem.overflow.text if problem.overflow else problem.value)

        def rank(text: Element) -> tuple[bool, float]:
            own = letters("".join(text.itertext()))
            is_inside = bool(own and full) and (own[:20] in full or full in own)
            return is_inside, len(own) / 2 ** self._boxes.shrunk[text]

        return max(texts, key=rank)

    def _row(self, job: FaceJob) -> Node:
        """Returns a face that lists the cells of the piece's row, or that is blank if even they do not fit."""
        start, trim = job.template.start, job.template.trim
        cells = job.item.items() if isinstance(job.item, Record) else [("id", job.id)]
        share = 0.05 if trim.shape == "rectangle" else 0.17
        root = Element("stack")
        frame = SubElement(root, "stack", padding=f"{share * trim.height:.2f} {share * trim.width:.2f}")
        self._boxes.shrunk[text := SubElement(frame, "text", size="9", padding="1", font="Source Sans 3")] = 1
        for name, cell in cells:
            if cell != "" and not isinstance(cell, dict | list):
                (heading := SubElement(text, "b")).text = printable_text(f"{name}: ")
                heading.tail = printable_text(str(cell)[:_LONGEST_CELL]) + "\n"
        with suppress(KitError):
            return self._boxes.face(root, start).draw(trim.width, trim.height)
        return Group(())


def _is_unfinished(problem: Problem, job: FaceJob) -> bool:
    cells = job.item.values() if isinstance(job.item, Record) else ()
    return problem.code in _UNFINISHED or (problem.value != "" and problem.value in map(str, cells))


def _add_new(faults: list[Problem], problems: list[Problem]) -> None:
    """Keeps the first problem of each box, since the later ones only show that shrinking was not enough."""
    known = {each.place for each in faults}
    faults += [each for each in problems if each.place not in known]
