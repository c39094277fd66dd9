"""Drawings that are put off until their pages are written, so that one core can do both for its share of them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ..core.problems import Problem, raise_if_any
from ..core.progress import Progress
from ..graphics.drawing import Group, Node
from .faces import Face, Order

DrawAll = Callable[[Sequence[Any], Progress], list[Node]]
_STEPS_FOR_A_LABEL = 1500


class _Job(NamedTuple):
    blank: Group
    inside: list[Node]
    draw_all: DrawAll
    order: object
    steps: int


def _do(jobs: Iterable[_Job], progress: Progress) -> None:
    alike: dict[DrawAll, list[_Job]] = {}
    for job in jobs:
        alike.setdefault(job.draw_all, []).append(job)
    for draw_all, own in alike.items():
        for job, node in zip(own, draw_all([job.order for job in own], progress), strict=True):
            job.inside[:] = [node]


class Backlog:
    """Hands out blanks: empty groups, which are filled where they lie."""

    def __init__(self) -> None:
        self._jobs: dict[int, _Job] = {}  # by the id of their blank
        self._faces: list[Face] = []

    def faces(self, face: Face, orders: Sequence[Order]) -> list[Node]:
        self._faces.append(face)
        return self._blanks(face.draw_all, orders, face.steps_each)

    def holds(self, part: str) -> bool:
        return any(face.name == part for face in self._faces)

    def labels(self, draw_all: Callable[[Sequence[Any]], list[Node]], orders: Sequence[object]) -> list[Node]:
        return self._blanks(lambda some, _: draw_all(some), orders, _STEPS_FOR_A_LABEL)

    def _blanks(self, draw_all: DrawAll, orders: Sequence[object], steps: int) -> list[Node]:
        insides: list[list[Node]] = [[] for _ in orders]
        jobs = [_Job(Group(each), each, draw_all, order, steps) for each, order in zip(insides, orders, strict=True)]
        self._jobs |= {id(job.blank): job for job in jobs}
        return [job.blank for job in jobs]

    def steps(self, pages: Iterable[Iterable[Node]]) -> list[int]:
        """About how much work the blanks on each page are. One that is on several counts on the first."""
        left = dict(self._jobs)
        return [sum([left.pop(id(node)).steps for node in page if id(node) in left]) for page in pages]

    def fill(self, nodes: Iterable[Node], progress: Progress) -> None:
        """Draws the blanks among these afresh, as another process would have to."""
        _do([self._jobs[key] for key in dict.fromkeys(map(id, nodes)) if key in self._jobs], progress)
        if any(any(face.problems()) for face in self._faces):
            raise_if_any(self.problems(progress))

    def problems(self, progress: Progress) -> list[Problem]:
        """Draws all that is left, so that no fault stays hidden behind another."""
        _do([job for job in self._jobs.values() if not job.inside], progress)
        return [problem for face in self._faces for problem in face.problems()]
