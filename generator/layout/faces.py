"""One side of a part, drawn for piece after piece."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from jinja2 import Template

from ..art.drawing import Group, Node
from ..kit.files import BUNDLED_TEMPLATES, shown
from ..kit.schema import Part
from ..kit.values import MOST_PROBLEMS, Record
from ..problems import KitError, OverLimit, Place, Problem, gathered
from ..templating.allowance import MOST_STEPS, MOST_STEPS_IN_ALL
from ..templating.templates import Templates

Order = tuple[Any, str, int]  # a row, its id, and which copy
Report = Callable[[int, int], None]  # how many are done, of how many
Draw = Callable[[Template, dict[str, Any], Place, Part], Node]


def names_of(item: Any, copy: int) -> dict[str, Any]:
    return {"copy": copy} if item is None else {"item": item, "copy": copy}


class Face:
    """A fault that it has on many pieces is reported once."""

    def __init__(self, templates: Templates, draw: Draw, part: Part, side: str) -> None:
        self._draw, self._part, self._allowance, self._done = draw, part, templates.allowance, 0
        self._template = templates.load(getattr(part, side), part.at(side))
        self._place = Place(self._template.filename or "", 1)
        self._uses = templates.uses(getattr(part, side))
        self._last: tuple[tuple[object, ...], Node] | None = None
        self._faults: dict[Problem, dict[str, Any]] = {}

    @property
    def varies(self) -> bool:
        return "item" in self._uses

    def draw_all(self, orders: Sequence[Order], total: int, report: Report) -> list[Node]:
        """Some of the `total` that the part has."""
        nodes: list[Node] = []
        allowance, start = self._allowance, self._allowance.spent
        self._last = None if self.varies else self._last
        for order in orders:
            if self.varies and not self._done % 50:
                report(self._done, total)
            # The first pieces show what all would cost, so a refusal need not wait for the limit itself.
            if (used := allowance.spent - start) > 2 * MOST_STEPS and used * total > MOST_STEPS_IN_ALL * len(nodes):
                message = f"These {total:,} pieces would pass the limit of {MOST_STEPS_IN_ALL:,} steps of work."
                raise OverLimit([self._part.at().problem(message, "Print fewer, or simplify their templates.")])
            nodes.append(self.draw(*order))
            self._done += 1
        return nodes

    def draw(self, item: Any, identity: str, copy: int) -> Node:
        inputs = ("item" in self._uses and identity, "copy" in self._uses and copy)
        if self._last is None or self._last[0] != inputs:
            try:
                self._last = inputs, self._draw(self._template, names_of(item, copy), self._place, self._part)
            except KitError as error:
                self._last = inputs, Group(())
                for problem in gathered(error):
                    self._faults.setdefault(problem, {})[identity] = item
                if len(self._faults) >= MOST_PROBLEMS:
                    raise OverLimit(self.problems()) from None
        return self._last[1]

    def problems(self) -> Iterator[Problem]:
        for problem, items in self._faults.items():
            identity, item = next(iter(items.items()))
            source = f" ({item.at()})" if isinstance(item, Record) else ""
            others = f" and {len(items) - 1} more" if len(items) > 1 else ""
            if problem.file.startswith(shown(BUNDLED_TEMPLATES / "common")):
                problem = self._in_the_kit(problem, item if isinstance(item, Record) else {})
            yield replace(problem, message=f"{problem.message} This is on piece {identity}{source}{others}.")

    def _in_the_kit(self, problem: Problem, row: Record | dict[str, Any]) -> Problem:
        """A ready-made layout is sound, so the mend lies in a cell, or else in the template that calls it."""
        quote = re.search(r'"(?:pictures/)?([^"]{1,25})', problem.message.replace("...", '"'))
        cells = {name: str(cell) for name, cell in row.items() if str(cell)}
        named = [name for name, cell in cells.items() if quote and quote[1] in cell.replace("*", "")]
        column = next(iter(named), None) or (problem.crowding and max(cells, key=lambda n: len(cells[n]), default=None))
        place = row.at(column) if column and isinstance(row, Record) else self._place
        if problem.crowding:
            what = f"the {column} by about {problem.crowding.excess} characters" if column else "the text"
            message = problem.message if quote else "Text does not fit: there is too much for this layout."
            problem = replace(
                problem, message=message, hint=f"Shorten {what}, or choose a larger size or another layout."
            )
        return replace(problem, file=place.file, line=place.line)
