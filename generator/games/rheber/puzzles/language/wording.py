"""Writes a rule as a plain sentence. With `brackets`, the sentence has enough of them to have only one reading."""

import re

from .....core.problems import listed
from ..vocabulary.words import plural, singular
from .expressions import (
    FIGURE,
    Amount,
    Arranged,
    Compare,
    Expression,
    Joined,
    Not,
    NounPhrase,
    Parted,
    Quantified,
    Same,
    Total,
    Turning,
    Variety,
)
from .normal_form import EVERY, NO, has_denial, is_denial, is_union, negated, normal
from .phrase_wording import SPELLED_OUT, PhraseWording, with_amount


def say(rule: Expression, *, brackets: bool = False) -> str:
    """Returns a rule as a sentence, without a capital or a full stop."""
    return _Wording(brackets).statement(normal(rule))


def _there(amount: Amount) -> str:
    is_singular = (amount.is_one and amount != NO) or amount.kind in ("odd", "even", "prime")
    return "there is" if is_singular else "there are"


def _is_absence(rule: Expression) -> bool:
    return isinstance(rule, Quantified) and rule.amount == NO and not (rule.quality and has_denial(rule.quality))


def _are_converses(first: Joined, second: Joined) -> bool:
    """Returns True for "not A, or B" and "not B, or A"."""
    return len(first.parts) == 2 and second == Joined("or", tuple(map(negated, first.parts[::-1])))


class _Wording(PhraseWording):
    def _presence(self, amount: Amount, things: NounPhrase) -> str:
        return with_amount(amount, self.name(things, amount.is_one and amount != NO))

    def _quantified(self, amount: Amount, things: NounPhrase, trait: Expression | None) -> str:
        if not trait:
            return f"{_there(amount)} {self._presence(amount, things)}"
        one = amount.is_one
        name = self.name(things, one)
        if amount == NO and has_denial(trait):
            return f"every {name}, if there is any, {self.predicate(negated(trait), True, things)}"
        said = self.predicate(trait, one, things)
        # "Every circle is not black" could mean that not every circle is.
        return f"each {name} {said}" if amount == EVERY and " not " in said else f"{with_amount(amount, name)} {said}"

    def _count(self, things: NounPhrase, feature: str) -> str:
        name = self.name(things, False)
        name += " together" * is_union(things)  # "more dots than stars or circles" is more than each
        return name if not feature else feature if things == FIGURE else f"{feature} of {name}"

    def _compare(self, rule: Compare) -> str:
        first, second = map(self._count, (rule.first, rule.second), rule.features)
        if rule.plus:
            is_one = rule.plus == 1 and not rule.features[0]
            return f"there {'is' if is_one else 'are'} exactly {rule.plus} more " + (
                f"{self.name(rule.first, True) if is_one else first} than there are {second}"
            )
        times = {1: "", 2: "twice "}.get(rule.times, f"{rule.times} times ")
        if rule.word == "more" and not times:
            return f"there are more {first} than {second}"
        return f"there are {'more than ' * (rule.word == 'more')}{times}as many {first} as {second}"

    def _arranged(self, rule: Arranged, is_denied: bool = False) -> str:
        name = self.name(rule.things, False)
        subject = f"the {name}" if rule.amount == EVERY else f"{rule.amount} {name}"
        amount, word = rule.other_amount, SPELLED_OUT.get(rule.word, rule.word)
        if amount and not rule.other:
            groups = with_amount(amount, "group" if amount.is_one else "groups")
            return f"{subject} {'do not ' * is_denied}form {groups}"
        others = f" {self._object(amount, rule.other, None)}" if amount and rule.other else ""
        return f"{subject} are {'not ' * is_denied}{word}{others}"

    def _denied(self, rule: Expression) -> str:
        match rule:
            case Quantified(amount, _, trait) if amount == EVERY and trait and not is_denial(trait):
                return "not " + re.sub("^each", "every", self.statement(rule))
            case Quantified(amount, things, None):
                return self.statement(rule).replace(f" {with_amount(amount, '')}", f" not {with_amount(amount, '')}", 1)
            case Same(things, aspect):
                return f"the {self.name(things, False)} do not all have the same {aspect}"
            case Arranged(amount) if amount == EVERY and rule.word != "mirrored":
                return self._arranged(rule, is_denied=True)
            case Compare("more", _, _, _, 1):
                return self.statement(rule).replace("more", "no more", 1)
        return f"it is not true that {self._enclosed(self.statement(rule))}"

    def _joined(self, rule: Joined, depth: int) -> str:
        first, second, *_ = parts = rule.parts
        is_pair = len(parts) == 2 and rule.word == "and" and not depth
        if (
            is_pair
            and isinstance(first, Joined)
            and len(first.parts) == 2
            and second == Joined("or", tuple(map(negated, first.parts)))
        ):
            return f"{self._joined(first, 1)}, but not both"
        if is_pair and isinstance(first, Joined) and isinstance(second, Joined) and _are_converses(first, second):
            halves = (self._enclosed(self.statement(each.parts[1], 1)) for each in (second, first))
            return " if and only if ".join(halves)
        # "It is not true that A, or B" would seem to deny both.
        is_condition = _is_absence(first) or (isinstance(first, Not) and self.statement(first).startswith("it is not"))
        if len(parts) == 2 and rule.word == "or" and is_condition and not _is_absence(second) and not depth:
            condition, consequence = (self._enclosed(self.statement(each, 1)) for each in (negated(first), second))
            return f"if {condition}, then {consequence}"
        bare = [each for each in parts if isinstance(each, Quantified) and not each.quality and not each.things.clause]
        if len(bare) == len(parts) and not self.brackets:
            return f"{_there(bare[0].amount)} {listed((self._presence(p.amount, p.things) for p in bare), rule.word)}"
        said = (
            self._enclosed(self.statement(part, depth + 1), depth > 0 and isinstance(part, Joined)) for part in parts
        )
        return f"{'' if depth else ','} {rule.word} ".join(said)

    def statement(self, rule: Expression, depth: int = 0) -> str:
        match rule:
            case Quantified(amount, things, trait):
                return self._quantified(amount, things, trait)
            case Compare():
                return self._compare(rule)
            case Total(amount, feature, things):
                count = with_amount(amount, singular(feature) if amount.is_one else feature)
                if things == FIGURE:
                    return f"{_there(amount)} {count} in total"
                return f"the {self.name(things, False)} have {count} in total"
            case Variety(amount, aspect, things):
                count = with_amount(amount, aspect if amount.is_one else f"different {plural(aspect)}")
                if things == FIGURE and aspect == "shape":
                    kinds = with_amount(amount, "kind" if amount.is_one else "different kinds")
                    return f"{_there(amount)} {kinds} of figure"
                return f"the {self.name(things, False)} come in {count}"
            case Same(things, aspect):
                return f"all {self.name(things, False)} have the same {aspect}"
            case Arranged(_, things, "mirrored") if things == FIGURE:
                return "the drawing is symmetrical from left to right"
            case Arranged():
                return self._arranged(rule)
            case Parted(first, second):
                return f"a straight cut parts the {self.name(first, False)} from the {self.name(second, False)}"
            case Turning(way, things):
                return "the {}, the {} and the {} run {}".format(*(self.name(each, True) for each in things), way)
            case Not(part):
                return self._denied(part)
            case Joined():
                return self._joined(rule, depth)
        raise TypeError(rule)
