"""Scores how poorly a correct drawing would print. The weights are set by eye, and 1 is a clear defect."""

from itertools import combinations, compress

from ..judge.evaluation import evaluate_per_figure, evaluate_statement
from ..judge.figure import Drawing, Figure
from ..language.expressions import Arranged, Expression, Parted, Term, Turning, parts_of, words_in
from ..truth import Truth, is_true
from ..vocabulary.adjectives import ADJECTIVES, INTRANSITIVE_VERBS
from ..vocabulary.nouns import NOUNS
from ..vocabulary.qualities import quality
from ..vocabulary.relations import PLACES, RELATIONS, SUPERLATIVES, related
from ..vocabulary.words import registered
from .legibility import are_open

_CLEAR = 1.25  # a truth at this distance from the other verdict is beyond doubt
_DOT_LIKE = 15  # a narrower circle might be taken for a dot


def _closeness(truth: Truth) -> float:
    """Returns 1 for a truth at its margin, falling to 0 for a clear one. YES and NO, at exactly 1, are clear."""
    return 0 if max(truth) == 1 else min(max((_CLEAR - max(truth)) / (_CLEAR - 1), 0), 1.5)


def _sizes_mislead(a: Figure, b: Figure) -> bool:
    """Returns whether two figures compare one way by area, which the judge uses, and another way by breadth."""
    a, b = sorted((a, b), key=lambda figure: figure.shape.size)
    breadths = max(b.shape.width, b.shape.height) / max(a.shape.width, a.shape.height, 1)
    return breadths < 1.4 if b.shape.size > 1.2 * a.shape.size else not 0.8 < breadths < 1.25


class Penalties:
    def __init__(self, rule: Expression) -> None:
        words = words_in(rule)
        self._traits = [Term(word) for word in sorted(words & {*ADJECTIVES, *INTRANSITIVE_VERBS, *PLACES})]
        self._relations = [name for name, word in RELATIONS.items() if name in words and not word.is_obvious]
        self._relations += [word.relation for name, word in SUPERLATIVES.items() if name in words]
        self._groups = [part for part in parts_of(rule) if isinstance(part, Arranged | Parted | Turning)]
        self._sizes = any(word.is_about_area for word in registered(words))
        self._compares_sizes = any(RELATIONS[name].is_about_area for name in self._relations)
        self._nouns = words & NOUNS.keys()
        self._overlaps = "overlaps" in words
        self._may_be_dots = () if "tiny" in words else ("black", "white") if "dot" in words else ("black",)

    def of(self, drawing: Drawing) -> float:
        crowding = 0.45 * max(sum(0.5 if figure.shape.is_dot else 1 for figure in drawing.figures) - 3, 0)
        looks = crowding + _sparseness(drawing) + 1.5 * sum(map(self._resembles_a_dot, drawing.figures))
        return looks + self._contact_penalty(drawing) + self._border_penalty(drawing)

    def _resembles_a_dot(self, figure: Figure) -> bool:
        shape = figure.shape
        is_tiny = not shape.is_dot and max(shape.width, shape.height) < _DOT_LIKE
        return is_tiny and is_true(shape.round) and any(is_true(quality(shape, each)) for each in self._may_be_dots)

    def _border_penalty(self, drawing: Drawing) -> float:
        """Returns the penalty for cases in which a player might doubt whether one of the rule's words applies."""
        named = [any(is_true(quality(f.shape, noun)) for noun in self._nouns) for f in drawing.figures]
        figures = [*compress(drawing.figures, named)]
        truths = (each for trait in self._traits for each in compress(evaluate_per_figure(trait, drawing), named))
        penalty = 1.2 * sum(map(_closeness, truths))
        for a, b in combinations(figures, 2):
            for relation in self._relations:
                penalty += 1.2 * max(_closeness(related(relation, a, b)), _closeness(related(relation, b, a)))
            penalty += 1.2 * (self._compares_sizes and _sizes_mislead(a, b))
        penalty += 2 * sum(_closeness(evaluate_statement(group, drawing)) for group in self._groups)
        # The size of a thin, dented or open figure looks different from the area of its hull, which the judge uses.
        if self._sizes:
            penalty += 0.9 * sum(f.shape.aspect > 1.9 or f.shape.dent > 0.15 or not f.shape.region for f in figures)
        return min(penalty, 6)

    def _contact_penalty(self, drawing: Drawing) -> float:
        penalty = 0.0
        for a, b in combinations(drawing.figures, 2):
            all_but_touch = a.clearance(b) < 6 and 5 < a.gap(b) < 7.5 and not a.share_in(b) and not b.share_in(a)
            penalty += 0.25 * all_but_touch
            if is_true(related("touches", a, b)) and not (a.shape.is_dot or b.shape.is_dot):
                crossed = is_true(related("overlaps", a, b))
                merge = (a.shape.filled and b.shape.filled) or (are_open(a, b) and not (crossed and self._overlaps))
                cramped = crossed and any(each.region and each.shape.size < 330 for each in (a, b))
                penalty += 0.5 + 2 * merge + 1.2 * cramped + 2 * (crossed and not self._overlaps)
        return penalty


def _sparseness(drawing: Drawing) -> float:
    """Returns the penalty for filling little of the slip, and for very small figures."""
    figures = drawing.figures
    width = max(f.right for f in figures) - min(f.left for f in figures)
    height = max(f.bottom for f in figures) - min(f.top for f in figures)
    specks = sum(not f.shape.is_dot and max(f.shape.width, f.shape.height) < 16 for f in figures)
    return 2.5 * max(1 - (width + height) / 110, 0) + 0.25 * specks
