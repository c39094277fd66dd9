"""Finds the numbers that a rule leaves open, such as how many circles there are, so that its drawings vary them."""

from collections.abc import Iterator
from typing import NamedTuple

from ..judge.evaluation import evaluate_per_figure
from ..judge.figure import Drawing
from ..judge.parts import scope
from ..language.expressions import Amount, Compare, Expression, NounPhrase, Quantified, Total, Turning, all_of, parts_of
from ..truth import is_true
from ..vocabulary.features import FEATURES
from ..vocabulary.parts import PARTS
from .side_conditions import PERIODIC, statements_of

_USUAL: tuple[int, ...] = (2, 1, 3, 2, 1)  # the least number of each counted kind, in successive drawings
_PERIODIC: tuple[int, ...] = (2, 4, 1, 3, 5)  # an odd or an even number needs a wider range to show
_MOST_FIGURES = 9  # more than this do not fit on a slip, or cannot be copied in seconds
_MORE_FEATURES = 2  # one figure has about three corners or sides, so their count starts higher


class _Count(NamedTuple):
    things: NounPhrase
    quality: Expression | None = None
    feature: str = ""  # if there is one, its total is counted in place of the figures
    times: int = 1  # this count is to be so many times another
    plus: int = 0  # and this many more

    def at_least(self, number: int) -> Expression:
        amount = Amount("at least", self.times * number + self.plus)
        return (
            Total(amount, self.feature, self.things) if self.feature else Quantified(amount, self.things, self.quality)
        )

    def figures_for(self, number: int) -> int:
        return 0 if self.feature or self.things.noun in PARTS else self.times * number + self.plus

    def of(self, drawing: Drawing) -> int:
        drawing = scope(self.things, drawing)
        truths = evaluate_per_figure(all_of(self.things, self.quality), drawing)
        shapes = [figure.shape for figure, truth in zip(drawing.figures, truths, strict=True) if is_true(truth)]
        return sum(map(FEATURES[self.feature].count, shapes)) if self.feature else len(shapes)


def _counts_in(statement: Expression) -> Iterator[_Count]:
    match statement:
        case Quantified(amount, things, quality):
            if amount.kind in (*PERIODIC, "every"):
                yield _Count(things, None if amount.kind == "every" else quality)
        case Compare(_, first, second, features, times, plus):
            yield from (_Count(first, None, features[0], times, plus), _Count(second, None, features[1]))
        case Total(amount, feature, things) if amount.kind != "exactly":
            yield from (_Count(things), _Count(things, None, feature))
        case _ if not isinstance(statement, Turning):
            phrases = (each for name, each in vars(statement).items() if name != "other")
            yield from (_Count(each) for each in phrases if isinstance(each, NounPhrase))


class OpenCounts:
    def __init__(self, rule: Expression) -> None:
        statements = [*statements_of(rule)]
        self._counts = [*dict.fromkeys(count for statement in statements for count in _counts_in(statement))]
        self._numbers = _PERIODIC if any(part in PERIODIC for part in parts_of(rule)) else _USUAL
        if any(isinstance(each, Compare) and any(each.features) for each in statements):
            self._numbers = tuple(number + _MORE_FEATURES for number in _USUAL)

    def goals(self, turn: int) -> list[Expression]:
        """Returns the least numbers for one of several drawings in turn. They are in the ratio that the rule states."""
        number = self._numbers[turn % len(self._numbers)]
        while number > 1 and sum(count.figures_for(number) for count in self._counts) > _MOST_FIGURES:
            number -= 1
        return [count.at_least(number) for count in self._counts]

    def of(self, drawing: Drawing) -> list[int]:
        return [count.of(drawing) for count in self._counts]
