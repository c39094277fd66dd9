"""Collects the problems of a part's pieces, and reports each cause once, where an author can fix it."""

from dataclasses import replace
from pathlib import PureWindowsPath

from ..core.problems import MOST_PROBLEMS, KitError, LimitExceeded, PieceRef, Problem
from ..kit.values import Record
from ..templating.errors import is_common_template, line_with
from ..templating.markup import ICON_NAME, printed_words
from ..templating.templates import Templates
from .piece_list import FaceJob

_FILE_CODES = ("missing-file", "invalid-picture", "outside-folder", "ambiguous-picture")
_NAME_CODES = ("unknown-icon", "invalid-colour", "unknown-font", "unknown-style")
_VALUE_CODES = ("invalid-value", "invalid-choice", "invalid-shape")
_TEXT_CODES = ("overflow", "overprint", "text-too-small", "invisible")


class PartProblems:
    def __init__(self, part: str, templates: Templates, most: int | None = MOST_PROBLEMS) -> None:
        self._part, self._templates, self._most = part, templates, most
        self._found: dict[object, tuple[Problem, list[PieceRef]]] = {}

    def add(self, problems: list[Problem], job: FaceJob) -> None:
        piece = PieceRef(self._part, job.id, job.item.at() if isinstance(job.item, Record) else None)
        for problem in problems:
            # A problem that has pieces already is on another part, which this piece shows in a picture.
            located = problem if problem.pieces else self._located(problem, job)
            key = problem if located is problem else (problem.code, problem.cause)
            self._found.setdefault(key, (located, []))[1].extend(problem.pieces or [piece])
        if self._most and len(self._found) >= self._most:
            raise LimitExceeded(self.problems())

    def raise_if_any(self) -> None:
        if self._found:
            raise KitError(self.problems())

    def problems(self) -> list[Problem]:
        return [replace(problem, pieces=tuple(pieces)) for problem, pieces in self._found.values()]

    def _located(self, problem: Problem, job: FaceJob) -> Problem:
        """Moves a problem to the cell that names a wrong value, or out of a ready layout, which cannot be edited."""
        cells = {name: str(cell) for name, cell in job.item.items()} if isinstance(job.item, Record) else {}
        column = next((name for name, cell in cells.items() if _holds_value(cell, problem)), "")
        if not is_common_template(problem.file):
            # The template itself may have the wrong name, which a cell then has only by chance.
            line = self._templates.line_at(problem.place)
            is_in_template = problem.code in _TEXT_CODES or any(f"{q}{problem.value}{q}" in line for q in "\"':")
            return problem.moved_to(job.item.at(column)) if column and not is_in_template else problem
        if problem.overflow:
            column = column or max(filter(cells.get, cells), key=lambda name: len(cells[name]), default="")
            what = f"the {column} by about {problem.overflow.excess} characters" if column else "the text"
            cause = problem.cause if problem.value else "Text does not fit: there is too much for this layout."
            hint = f"Shorten {what}, or choose a larger size or another layout."
            problem = replace(problem, cause=cause).with_hint(hint)
        if column:
            return problem.moved_to(job.item.at(column))
        source = self._templates.source_of(self._templates.load(job.template.name, job.template.start))
        return problem.moved_to(line_with(problem.value, source, job.template.start))


def _holds_value(cell: str, problem: Problem) -> bool:
    """A name has to be the whole cell, or an :icon: in it. Only printed text may be a part of a cell."""
    value = problem.value
    if problem.code in _NAME_CODES + _VALUE_CODES:
        return value == cell.strip() != "" or value in ICON_NAME.findall(cell)
    if problem.code in _FILE_CODES:
        return PureWindowsPath(value).stem == PureWindowsPath(cell.strip()).stem != "" or value == cell
    if problem.code in _TEXT_CODES:
        return "" != letters(value) in letters(printed_words(cell)) or "" != letters(value) in letters(cell)
    return problem.code in ("missing-glyph", "coloured-emoji", "unknown-symbol", "invalid-markup") and value in cell


def letters(text: str) -> str:
    """Leaves out what markup, capitals and line breaking change."""
    return "".join(filter(str.isalnum, text.casefold()))
