"""One side of a part, drawn for piece after piece."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..core.problems import MOST_PROBLEMS, InvalidValue, KitError, LimitExceeded, PieceRef, Place, Problem, problems_of
from ..core.progress import Progress
from ..graphics.drawing import Group, Node
from ..kit.files import BUNDLED_TEMPLATES, shown
from ..kit.schema import Part
from ..kit.values import Record
from ..templating.budget import MOST_STEPS, MOST_STEPS_IN_ALL, Budget
from .error_location import located_in_kit

Order = tuple[Any, str, int]  # a row, its id, and which copy
Stage = Callable[[Any], Any]
_BATCH = 200_000  # steps


def names_of(item: Any, copy: int) -> dict[str, Any]:
    return {"copy": copy} if item is None else {"item": item, "copy": copy}


class Face:
    """A fault that it has on many pieces is reported once."""

    def __init__(self, name: str, part: Part, place: Place, stages: Sequence[Stage], budget: Budget) -> None:
        """The first of the `stages` takes a template's names, and the last gives the drawing."""
        self.name, self._part, self._place, self._stages, self._allowance = name, part, place, stages, budget
        self.total = self._done = self._spent = 0
        self._faults: dict[Problem, dict[str, Any]] = {}

    @property
    def steps_each(self) -> int:
        return self._spent // max(self._done, 1)

    def draw_all(self, orders: Sequence[Order], progress: Progress) -> list[Node]:
        """Each stage runs on a batch at a time. Its code then stays in the processor's cache, which saves a sixth."""
        nodes: list[Node] = []
        waiting = iter(orders)
        while len(nodes) < len(orders):
            progress(self.name, self._done, self.total)
            self._refuse_in_time()
            start, batch, work = self._allowance.spent, [], []
            for order in waiting:
                batch.append(order)
                work.append(self._tried(self._stages[0], names_of(order[0], order[2]), order))
                if self._allowance.spent - start > _BATCH:
                    break
            self._done, self._spent = self._done + len(batch), self._spent + self._allowance.spent - start
            for stage in self._stages[1:]:
                work = [self._tried(stage, each, order) for each, order in zip(work, batch, strict=True)]
            nodes += [Group(()) if each is None else each for each in work]
        return nodes

    def _refuse_in_time(self) -> None:
        """The first pieces show what all would cost, so a refusal need not wait for the limit itself."""
        if self._spent > 2 * MOST_STEPS and self.steps_each * self.total > MOST_STEPS_IN_ALL:
            message = f"These {self.total:,} pieces would pass the limit of {MOST_STEPS_IN_ALL:,} steps of work."
            raise LimitExceeded(
                [self._part.at().problem("over-limit", message, "Print fewer, or simplify their templates.")]
            )

    def _tried(self, stage: Stage, work: Any, order: Order) -> Any:
        """None once any stage has failed."""
        try:
            return None if work is None else stage(work)
        except (KitError, InvalidValue) as error:
            for problem in problems_of(error) if isinstance(error, KitError) else [error.at(self._place)]:
                self._faults.setdefault(problem, {})[order[1]] = order[0]
            if len(self._faults) >= MOST_PROBLEMS:
                raise LimitExceeded(self.problems()) from None
            return None

    def problems(self) -> Iterator[Problem]:
        for problem, items in self._faults.items():
            pieces = tuple(PieceRef(self.name, identity, _row_place(item)) for identity, item in items.items())
            if problem.file.startswith(shown(BUNDLED_TEMPLATES / "common")):
                problem = located_in_kit(problem, next(iter(items.values())), self._place)
            yield replace(problem, pieces=problem.pieces or pieces)


def _row_place(item: object) -> Place | None:
    return item.at() if isinstance(item, Record) else None
