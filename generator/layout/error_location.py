"""Moves a problem from a bundled layout, which the author cannot edit, to the cell or template that caused it."""

from dataclasses import replace
from pathlib import PureWindowsPath

from ..core.problems import Place, Problem
from ..kit.values import Record
from ..templating.markup import ICON_NAME


def located_in_kit(problem: Problem, item: object, template: Place) -> Problem:
    """`item` is the row of the piece that has the problem, and `template` is the kit's own, which calls the layout."""
    if not isinstance(item, Record):
        return _reworded(problem, "").moved_to(template)
    cells = {name: str(cell) for name, cell in item.items() if str(cell)}
    column = next((name for name, cell in cells.items() if _holds_value(cell, problem)), "")
    if problem.overflow and not column:
        column = max(cells, key=lambda name: len(cells[name]), default="")
    return _reworded(problem, column).moved_to(item.at(column) if column else template)


def _holds_value(cell: str, problem: Problem) -> bool:
    """A name has to be the whole cell, or an :icon: in it. Only printed text may be a part of a cell."""
    if not (value := problem.value):
        return False
    if problem.code in ("overflow", "overprint", "text-too-small"):
        words = _letters(value)
        return bool(words) and words in _letters(ICON_NAME.sub("", cell))
    if problem.code == "missing-glyph":
        return value in cell
    if problem.code in ("missing-file", "invalid-picture", "outside-folder"):
        return PureWindowsPath(value).stem == PureWindowsPath(cell.strip()).stem
    return value == cell.strip() or value in ICON_NAME.findall(cell)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _reworded(problem: Problem, column: str) -> Problem:
    """The usual advice for an overflow is to change the box, which a bundled layout does not allow."""
    if not problem.overflow:
        return problem
    what = f"the {column} by about {problem.overflow.excess} characters" if column else "the text"
    cause = problem.cause if problem.value else "Text does not fit: there is too much for this layout."
    return replace(problem, cause=cause, hint=f"Shorten {what}, or choose a larger size or another layout.")
