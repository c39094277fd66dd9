"""Drawings that are put off until their pages are written, so that one core can do both for its share of them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ..art.drawing import Group, Node
from ..problems import Problem, refuse
from ..progress import Progress
from .faces import Face, Order

DrawAll = Callable[[Sequence[Any], Progress], list[Node]]
_STEPS_FOR_A_LABEL = 2000


class _Job(NamedTuple):
    blank: Group
    inside: list[Node]
    draw_all: DrawAll
    order: object
    steps: int


def _call_each(draws: Sequence[Callable[[], Node]], _: Progress) -> list[Node]:
    return [draw() for draw in draws]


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
        draw_all, steps = face.draw_all, face.steps_each
        return [self._blank(draw_all, order, steps) for order in orders]

    def label(self, draw: Callable[[], Node]) -> Node:
        return self._blank(_call_each, draw, _STEPS_FOR_A_LABEL)

    def _blank(self, draw_all: DrawAll, order: object, steps: int) -> Node:
        inside: list[Node] = []
        blank = Group(inside)
        self._jobs[id(blank)] = _Job(blank, inside, draw_all, order, steps)
        return blank

    def steps(self, pages: Iterable[Iterable[Node]]) -> list[int]:
        """About how much work the blanks on each page are. One that is on several counts on the first."""
        left = dict(self._jobs)
        return [sum([left.pop(id(node)).steps for node in page if id(node) in left]) for page in pages]

    def fill(self, nodes: Iterable[Node], progress: Progress) -> None:
        """Draws the blanks among these afresh, as another process would have to."""
        _do([self._jobs[key] for key in dict.fromkeys(map(id, nodes)) if key in self._jobs], progress)
        if any(any(face.problems()) for face in self._faces):
            refuse(self.problems(progress))

    def problems(self, progress: Progress) -> list[Problem]:
        """Draws all that is left, so that no fault stays hidden behind another."""
        _do([job for job in self._jobs.values() if not job.inside], progress)
        return [problem for face in self._faces for problem in face.problems()]
