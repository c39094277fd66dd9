"""Writes a rule as a plain sentence. With `brackets`, the sentence has enough of them to have only one reading."""

import re
from dataclasses import dataclass

from .....core.problems import listed
from ..vocabulary import words
from ..vocabulary.relations import SUPERLATIVES
from ..vocabulary.words import PLURAL_VERBS, plural, singular
from .expressions import (
    FIGURE,
    Amount,
    Arranged,
    Compare,
    Expression,
    Has,
    HasCompared,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Parted,
    PartOf,
    Quantified,
    Related,
    RelatedToTwo,
    Same,
    Term,
    Total,
    Turning,
    Variety,
)
from .normal_form import EVERY, NO, SOME, has_denial, is_denial, is_union, negated, normal

# Words that are spelled out in a reading, because everyday English uses their short names more widely.
SPELLED_OUT = {"segment": "line segment", "in a row": "in a horizontal row"}
_SINGULAR_AMOUNTS = {SOME: "at least one", Amount("exactly", 1): "exactly one", Amount("at most", 1): "at most one"}


def say(rule: Expression, *, brackets: bool = False) -> str:
    """Returns a rule as a sentence, without a capital or a full stop."""
    return _Wording(brackets).statement(normal(rule))


def name_things(things: NounPhrase, one: bool) -> str:
    return _Wording().name(normal(things), one)


def predicate(trait: Expression, one: bool, *, brackets: bool = False) -> str:
    """Words a trait as a verb phrase. `one` selects the singular."""
    return _Wording(brackets).predicate(normal(trait), one, FIGURE)


def with_article(phrase: str) -> str:
    return f"{'an' if phrase.lstrip('(')[0] in 'aeiou' else 'a'} {phrase}"


def _counted(amount: Amount, name: str) -> str:
    return f"{_SINGULAR_AMOUNTS.get(amount, amount)} {name}"


def _there(amount: Amount) -> str:
    is_singular = (amount.is_one and amount != NO) or amount.kind in ("odd", "even", "prime")
    return "there is" if is_singular else "there are"


def _is_verb(trait: Expression) -> bool:
    if isinstance(trait, Joined | Not):
        return any(map(_is_verb, trait.parts if isinstance(trait, Joined) else [trait.part]))
    name = trait.name if isinstance(trait, Term) else getattr(trait, "relation", "")
    return isinstance(trait, Has | HasCompared | HasPart) or name in PLURAL_VERBS


def _is_absence(rule: Expression) -> bool:
    return isinstance(rule, Quantified) and rule.amount == NO and not (rule.quality and has_denial(rule.quality))


@dataclass(frozen=True)
class _Wording:
    brackets: bool = False

    def _enclosed(self, text: str, is_needed: bool = False) -> str:
        return f"({text})" if self.brackets or is_needed else text

    def name(self, things: NounPhrase, one: bool) -> str:
        if is_union(things):
            assert isinstance(things.clause, Joined)
            return self._enclosed(" or ".join(self.name(each, one) for each in things.clause.parts))  # type: ignore[arg-type]
        noun = things.noun if things.meaning else SPELLED_OUT.get(things.noun, things.noun)
        head, clause = " ".join((*things.adjectives, noun if one else plural(noun))), things.clause
        if not clause:
            return head
        is_place = isinstance(clause, Term) and clause.name in words.PLACES
        is_preposition = isinstance(clause, Related | RelatedToTwo) and " as" not in clause.relation
        if isinstance(clause, PartOf) or (not _is_verb(clause) and (is_place or is_preposition)):
            return self._enclosed(f"{head} {self._quality(clause, one, things)}")
        return self._enclosed(f"{head} that {self.predicate(clause, one, things)}")

    def _object(self, amount: Amount, things: NounPhrase, subject: NounPhrase | None, is_denied: bool = False) -> str:
        """Words the figures that another is related to. Nothing is related to itself, and "other" says so."""
        name = self.name(things, amount.is_one)
        is_alike = subject and things.noun == subject.noun and things.adjectives in ((), subject.adjectives)
        is_other = is_alike or (subject and things == FIGURE and (amount == EVERY or is_denied))
        other = "other " if is_other and not is_union(things) and name[0] != "(" else ""
        if amount == SOME:
            return f"any {other}{name}" if is_denied else f"another {name}" if other else with_article(name)
        return _counted(amount, name if amount.kind == "the" else other + name)

    def _quality(self, trait: Expression, one: bool, subject: NounPhrase, is_denied: bool = False) -> str:
        """Words a trait without "is". If it is a verb, `one` selects its form."""
        match trait:
            case Term(name) if name in SUPERLATIVES:
                return f"the {name}"
            case Term(name):
                return name if one else PLURAL_VERBS.get(name, name)
            case NounPhrase():
                return with_article(self.name(trait, True)) if one else self.name(trait, False)
            case Related(relation, amount, things):
                verb = relation if one else PLURAL_VERBS.get(relation, relation)
                return f"{verb} {self._object(amount, things, subject, is_denied)}"
            case RelatedToTwo(relation, first_amount, first, second_amount, second):
                verb = relation if one else PLURAL_VERBS.get(relation, relation)
                if (first_amount, second_amount, first) == (SOME, SOME, second):
                    return f"{verb} two {self.name(first, False)}"
                link = "from" if relation == "separates" else "and"
                ends = self._object(first_amount, first, None), self._object(second_amount, second, None)
                return f"{verb} {ends[0]} {link} {ends[1]}"
            case PartOf(amount, things):
                return f"of {self._object(amount, things, None, is_denied)}"
            case Has(amount, feature):
                is_one = amount.is_one and amount != NO
                return f"{'has' if one else 'have'} {_counted(amount, singular(feature) if is_one else feature)}"
            case HasPart(amount, things):
                return f"{'has' if one else 'have'} {self._object(amount, things, None)}"
            case HasCompared(word, feature, amount, things):
                others = self._object(amount, things, subject, is_denied)
                return f"{'has' if one else 'have'} {word} {feature} {'as' if word == 'as many' else 'than'} {others}"
            case Not(part):
                return f"not {self._quality(part, one, subject, is_denied=True)}"
            case Joined(word, parts):
                if word == "and" and all(isinstance(part, Not) for part in parts):
                    return "neither " + " nor ".join(self._part(negated(part), one, subject) for part in parts)
                return f" {word} ".join(self._part(part, one, subject) for part in parts)
        raise TypeError(trait)

    def _part(self, trait: Expression, one: bool, subject: NounPhrase) -> str:
        text = self._quality(trait, one, subject)
        return text if isinstance(trait, Term) else self._enclosed(text, isinstance(trait, Joined))

    def predicate(self, trait: Expression, one: bool, subject: NounPhrase) -> str:
        if isinstance(trait, Joined) and (_is_verb(trait) or self._begins_with_not(trait)):
            parts = (self._enclosed(self.predicate(p, one, subject), isinstance(p, Joined)) for p in trait.parts)
            return f" {trait.word} ".join(parts)
        if not _is_verb(trait):
            return f"{'is' if one else 'are'} {self._quality(trait, one, subject)}"
        if isinstance(trait, Not):
            action = self._quality(trait.part, False, subject, is_denied=True)
            return f"does not {action.replace('themselves', 'itself')}" if one else f"do not {action}"
        return self._quality(trait, one, subject)

    @staticmethod
    def _begins_with_not(trait: Joined) -> bool:
        """Returns whether a list needs an "is" for each part, because its first "not" would deny them all."""
        is_neither = trait.word == "and" and all(isinstance(part, Not) for part in trait.parts)
        return isinstance(trait.parts[0], Not) and not is_neither

    def _presence(self, amount: Amount, things: NounPhrase) -> str:
        return _counted(amount, self.name(things, amount.is_one and amount != NO))

    def _quantified(self, amount: Amount, things: NounPhrase, trait: Expression | None) -> str:
        if not trait:
            return f"{_there(amount)} {self._presence(amount, things)}"
        one = amount.is_one
        name = self.name(things, one)
        if amount == NO and has_denial(trait):
            return f"every {name}, if there is any, {self.predicate(negated(trait), True, things)}"
        said = self.predicate(trait, one, things)
        # "Every circle is not black" could mean that not every circle is.
        return f"each {name} {said}" if amount == EVERY and " not " in said else f"{_counted(amount, name)} {said}"

    def _count(self, things: NounPhrase, feature: str) -> str:
        name = self.name(things, False)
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
            groups = _counted(amount, "group" if amount.is_one else "groups")
            return f"{subject} {'do not ' * is_denied}form {groups}"
        others = f" {self._object(amount, rule.other, None)}" if amount and rule.other else ""
        return f"{subject} are {'not ' * is_denied}{word}{others}"

    def _denied(self, rule: Expression) -> str:
        match rule:
            case Quantified(amount, _, trait) if amount == EVERY and trait and not is_denial(trait):
                return "not " + re.sub("^each", "every", self.statement(rule))
            case Quantified(amount, things, None):
                return self.statement(rule).replace(f" {_counted(amount, '')}", f" not {_counted(amount, '')}", 1)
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
        if len(parts) == 2 and rule.word == "or" and _is_absence(first) and not _is_absence(second) and not depth:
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
                count = _counted(amount, singular(feature) if amount.is_one else feature)
                if things == FIGURE:
                    return f"{_there(amount)} {count} in total"
                return f"the {self.name(things, False)} have {count} in total"
            case Variety(amount, aspect, things):
                count = _counted(amount, aspect if amount.is_one else f"different {plural(aspect)}")
                if things == FIGURE and aspect == "shape":
                    kinds = _counted(amount, "kind" if amount.is_one else "different kinds")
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
