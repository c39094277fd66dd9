"""Scores how poorly a correct drawing would print. The weights are set by eye, and 1 is a clear defect."""

from itertools import combinations, permutations

from ..judge.evaluation import evaluate_per_figure, evaluate_statement
from ..judge.figure import Drawing
from ..language.expressions import Arranged, Expression, Parted, Term, Turning, parts_of, words_in
from ..truth import Truth, is_true
from ..vocabulary.adjectives import ADJECTIVES
from ..vocabulary.relations import PLACES, RELATIONS, SUPERLATIVES, related
from ..vocabulary.words import registered
from .legibility import are_open


def _is_close(truth: Truth) -> bool:
    """Returns whether a truth is ambiguous or nearly so. YES and NO, whose distance is exactly 1, are neither."""
    return max(truth) < 1.13 and max(truth) != 1


class Penalties:
    def __init__(self, rule: Expression) -> None:
        words = words_in(rule)
        self._traits = [Term(word) for word in sorted(words & {*ADJECTIVES, *PLACES})]
        self._relations = [name for name, word in RELATIONS.items() if name in words and not word.is_obvious]
        self._relations += [word.relation for name, word in SUPERLATIVES.items() if name in words]
        self._groups = [part for part in parts_of(rule) if isinstance(part, Arranged | Parted | Turning)]
        self._sizes = any(word.is_about_area for word in registered(words))
        self._overlaps = "overlaps" in words

    def of(self, drawing: Drawing) -> float:
        crowding = 0.45 * max(len(drawing.figures) - 3, 0)
        return crowding + _sparseness(drawing) + self._contact_penalty(drawing) + self._border_penalty(drawing)

    def _border_penalty(self, drawing: Drawing) -> float:
        """Returns the penalty for cases in which a player might doubt whether one of the rule's words applies."""
        traits = sum(_is_close(truth) for trait in self._traits for truth in evaluate_per_figure(trait, drawing))
        pairs = permutations(drawing.figures, 2)
        relations = sum(_is_close(related(relation, a, b)) for a, b in pairs for relation in self._relations)
        groups = sum(_is_close(evaluate_statement(group, drawing)) for group in self._groups)
        # The size of a thin, dented or open figure looks different from the area of its hull, which the judge uses.
        traits += self._sizes * sum(
            f.shape.aspect > 1.9 or f.shape.dent > 0.15 or not f.shape.region for f in drawing.figures
        )
        return min(0.9 * traits + 0.6 * relations + 1.5 * groups, 3)

    def _contact_penalty(self, drawing: Drawing) -> float:
        penalty = 0.0
        for a, b in combinations(drawing.figures, 2):
            all_but_touch = a.clearance(b) < 6 and 5 < a.gap(b) < 7.5 and not a.share_in(b) and not b.share_in(a)
            penalty += 0.25 * all_but_touch
            if is_true(related("touches", a, b)) and not (a.shape.is_dot or b.shape.is_dot):
                merge = (a.shape.filled and b.shape.filled) or are_open(a, b)
                crossed = is_true(related("overlaps", a, b))
                cramped = crossed and any(each.region and each.shape.size < 330 for each in (a, b))
                penalty += 0.5 + 2 * merge + 1.2 * cramped + 2 * (crossed and not self._overlaps)
        return penalty


def _sparseness(drawing: Drawing) -> float:
    """Returns the penalty for filling little of the slip, and for very small figures."""
    figures = drawing.figures
    width = max(f.right for f in figures) - min(f.left for f in figures)
    height = max(f.bottom for f in figures) - min(f.top for f in figures)
    specks = sum(not f.shape.is_dot and max(f.shape.width, f.shape.height) < 13 for f in figures)
    return 2.5 * max(1 - (width + height) / 110, 0) + 0.25 * specks
