"""The forms that one puzzle draws on. Inking and measuring a form is dear, so each is used many times."""

import math
from bisect import bisect, insort
from collections import Counter
from random import Random
from typing import Any

from ..judge.figure import Drawing, Figure
from ..judge.form import Form
from ..judge.meaning import each_of
from ..judge.qualities import quality
from ..judge.truth import is_false, is_true
from ..language.rule import Node, words_in
from ..language.words import NOUNS, OF_AREA
from .makers import MAKERS
from .marker import inked
from .recipe import LENGTH_PER_SIZE, Recipe, random_recipe
from .wishes import words_of

_PLENTY = 170  # with this many forms, a new one is seldom made
_DOT_SIZE = 20  # a dot will do for any range of sizes that starts below this
_PEN_ALLOWANCE = 1.4  # what the pen's width adds to the size in a recipe
_THIN = ("segment", "arc", "zigzag", "wave", "angle", "arrow", "hook")
_THIN_NOUNS = {"line", "segment", "arc", "zigzag", "wave", "arrow", "open"}
# Outside these sizes a form is all but sure to fail the word, so none is inked on the chance.
_LIMITS = {"large": (31, 99), "not large": (0, 24.5), "small": (0, 16), "not small": (20, 99), "tiny": (0, 11)}
_OUTLINES = {"closed", "open", "straight", "curved", "convex", "concave", "rough", "pinched", "notched"}
# These are the same for all of a maker's forms, so one sample rules the maker in or out.
_STEADY = {*NOUNS, *_OUTLINES, "crosses itself"} - {"figure"}


def _side(form: Form) -> float:
    """Its size as a recipe gives it."""
    return max(math.sqrt(form.size), max(form.width, form.height) / LENGTH_PER_SIZE)


def _fits(form: Form, wish: Node | None) -> bool:
    return wish is None or is_true(each_of(wish, Drawing([Figure(form)]))[0])


class Stock:
    def __init__(self, rule: Node, random: Random) -> None:
        self._random = random
        words = words_in(rule)
        self._weights = {name: maker.weight + 3.5 * maker.is_called_by(words) for name, maker in MAKERS.items()}
        # By its hull a long line is small, which no player would believe.
        if words & OF_AREA and not words & _THIN_NOUNS:
            self._weights |= dict.fromkeys(_THIN, 0.0)
        # A short segment could not part or cross other figures.
        self._least_segment = 28 if words & {"split evenly by", "all on one side of", "overlaps"} else 0
        self._recipes: dict[Form, Recipe] = {}
        self._forms: list[Form] = []
        self._sides: dict[Form, float] = {}
        self._dot: Form | None = None
        self.inked = 0
        self._first_forms: list[Form] = []
        self._matching: dict[Node | None, tuple[list[Form], int]] = {}  # with how many forms have been looked at
        self._failures: Counter[tuple[Node | None, float, float]] = Counter()

    def _add(self, recipe: Recipe) -> Form | None:
        if recipe.maker == "dot" and self._dot:
            return self._dot
        self.inked += 1
        form = inked(recipe, self._random)
        if form:
            if recipe.maker == "dot":
                self._dot = form
            self._sides[form] = _side(form)
            self._recipes[form] = recipe
            self._forms.append(form)
        return form

    def _fitting(self, wish: Node | None) -> list[Form]:
        """From the smallest to the largest."""
        matching, seen = self._matching.get(wish) or ([], 0)
        if seen < len(self._forms):
            for new in (form for form in self._forms[seen:] if _fits(form, wish)):
                insort(matching, new, key=self._sides.__getitem__)
            self._matching[wish] = matching, len(self._forms)
        return matching

    def pick(self, wish: Node | None, least: float = 0, most: float = 99) -> Form | None:
        """A form that fits a wish, with a size in a range. The more there are, the less often a new one is made."""
        matching, side = self._fitting(wish), self._sides.__getitem__
        low = bisect(matching, least, key=side)
        sized = matching[low : bisect(matching, most, key=side)]
        # A dot has only the one size, and there is only the one dot.
        if low and least < _DOT_SIZE and matching[0].is_dot:
            sized.insert(0, matching[0])
        plenty = (len(sized) / (9 if wish else 26)) ** 4
        fullness = (len(self._forms) / _PLENTY) ** 8 if len(sized) > 1 else 0
        eagerness = 1 / (1 + plenty) / (1 + fullness)
        if self._random.random() < eagerness and (form := self._made_to_order(wish, matching, least, most)):
            return form
        return self._varied(sized) if sized else None

    def _made_to_order(self, wish: Node | None, known: list[Form], least: float, most: float) -> Form | None:
        """It gives up on a wish and a band of sizes that have failed too often."""
        key, words = (wish, least // 12, most // 12), words_of(wish)
        lows, highs = zip((least, most), *(_LIMITS[word] for word in words if word in _LIMITS), strict=True)
        if max(lows) >= min(highs) or self._failures[key] >= (50 if known or not wish else 110):
            return None
        for _ in range(3):
            recipe = self._recipe(words, known, max(lows), min(highs))
            form = self._add(recipe) if recipe.maker == "dot" or recipe.legible_size <= most else None
            if (
                form
                and _fits(form, wish)
                and (least <= self._sides[form] <= most or (form.is_dot and least < _DOT_SIZE))
            ):
                self._failures[key] //= 2
                return form
            self._failures[key] += 1
        return None

    def _varied(self, forms: list[Form]) -> Form:
        """Forms pile up for whatever was searched for hardest, so the choice goes by maker first."""
        if forms[0].is_dot and self._random.random() < self._weights["dot"] / sum(self._weights.values()):
            return forms[0]
        few = self._random.choices(forms, k=4)
        return self._random.choices(few, [self._weights[self._recipes[form].maker] + 0.3 for form in few])[0]

    def is_impossible(self, wish: Node) -> bool:
        return not any(self.pick(wish) for _ in range(40))

    def _recipe(self, words: list[str], known: list[Form], least: float, most: float) -> Recipe:
        recipe = random_recipe(self._maker(words, known), words, least, most, self._random)
        return recipe._replace(size=max(recipe.size, self._least_segment)) if recipe.maker == "segment" else recipe

    def _maker(self, words: list[str], known: list[Form]) -> str:
        if known and self._random.random() < 0.3:
            return self._recipes[self._random.choice(known)].maker
        weights = dict(self._weights)
        for form in self._samples():
            name = self._recipes[form].maker
            if not MAKERS[name].varies and any(is_false(quality(form, word)) for word in words if word in _STEADY):
                weights[name] = 0
            elif not known and any(not word.startswith("not ") for word in words):
                weights[name] += 1
        return self._random.choices(list(weights), [weight + 1e-9 for weight in weights.values()])[0]

    def _samples(self) -> list[Form]:
        """One form from each maker that is in use."""
        if not self._forms:
            for name in (name for name, weight in self._weights.items() if weight):
                for _ in range(3):
                    seed, size = self._random.getrandbits(30), max(20, MAKERS[name].least)
                    if self._add(Recipe(name, seed, size, self._random.uniform(0, 6))):
                        break
            self._first_forms = list(self._forms)
        return self._first_forms

    def kin(self, form: Form, **changes: Any) -> Form | None:
        """The same shape again, with something in its recipe changed. An author's own form has no recipe."""
        if len(self._forms) > 4 * _PLENTY or form not in self._recipes:
            return None
        return self._add(self._recipes[form]._replace(**changes))

    def turned(self, form: Form, radians: float) -> Form | None:
        recipe = self._recipes.get(form)
        return recipe and self.kin(form, angle=recipe.angle + (-radians if recipe.flipped else radians))

    def mirrored(self, form: Form) -> Form | None:
        recipe = self._recipes.get(form)
        return recipe and self.kin(form, flipped=not recipe.flipped)

    def alike(self, form: Form, wish: Node | None, aspect: str) -> Form | None:
        """Another form that shares its "size" with this one, or lies "along" or "across" it."""
        other = self.pick(wish)
        if other is None or aspect == "size":
            return other and self.kin(other, size=math.sqrt(form.size) - _PEN_ALLOWANCE)
        return self.turned(other, math.radians(form.direction - other.direction + (90 if aspect == "across" else 0)))
