"""Writes a kind of figure, or what is said of one figure, in plain words."""

from dataclasses import dataclass

from ..vocabulary import words
from ..vocabulary.relations import SUPERLATIVES
from ..vocabulary.words import PLURAL_VERBS, plural, singular
from .expressions import (
    FIGURE,
    Amount,
    Expression,
    Has,
    HasCompared,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    PartOf,
    Related,
    RelatedToTwo,
    Term,
)
from .normal_form import EVERY, NO, SOME, is_union, negated, normal
from .surface import aspect_of

# Words that are spelled out in a reading, because everyday English uses their short names more widely.
SPELLED_OUT = {"segment": "line segment", "in a row": "in a horizontal row"}
_SINGULAR_AMOUNTS = {SOME: "at least one", Amount("exactly", 1): "exactly one", Amount("at most", 1): "at most one"}


def name_things(things: NounPhrase, one: bool) -> str:
    return PhraseWording().name(normal(things), one)


def predicate(trait: Expression, one: bool, *, brackets: bool = False) -> str:
    """Words a trait as a verb phrase. `one` selects the singular."""
    return PhraseWording(brackets).predicate(normal(trait), one, FIGURE)


def with_article(phrase: str) -> str:
    return f"{'an' if phrase.lstrip('(')[0] in 'aeiou' else 'a'} {phrase}"


def with_amount(amount: Amount, name: str) -> str:
    return f"{_SINGULAR_AMOUNTS.get(amount, amount)} {name}"


def _is_verb(trait: Expression) -> bool:
    if isinstance(trait, Joined | Not):
        return any(map(_is_verb, trait.parts if isinstance(trait, Joined) else [trait.part]))
    name = trait.name if isinstance(trait, Term) else getattr(trait, "relation", "")
    return isinstance(trait, Has | HasCompared | HasPart) or name in PLURAL_VERBS


def _further(trait: Related, one: bool) -> str:
    """Words the further relations to the same figures: " of the same shape", " that it does not touch"."""
    aspects, others = [], []
    for name in trait.also + trait.but_not:
        is_had, verb = name in trait.also, PLURAL_VERBS.get(name)
        if aspect := aspect_of(name):
            aspects.append(f" of {'the same' if is_had else 'a different'} {aspect}")
        elif verb and is_had:
            others.append(f" that it {name}" if one else f" that they {verb}")
        elif verb:
            others.append(f" that {'it does' if one else 'they do'} not {verb}")
        else:
            others.append(f" that {'it is' if one else 'they are'} {'not ' * (not is_had)}{name}")
    return " and".join(aspects + others)


@dataclass(frozen=True)
class PhraseWording:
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
        return with_amount(amount, name if amount.kind == "the" else other + name)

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
                others, further = self._object(amount, things, subject, is_denied), _further(trait, one or is_denied)
                return f"{verb} {self._enclosed(others, True) if further and things.clause else others}{further}"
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
                return f"{'has' if one else 'have'} {with_amount(amount, singular(feature) if is_one else feature)}"
            case HasPart(amount, things):
                return f"{'has' if one else 'have'} {self._object(amount, things, None)}"
            case HasCompared(word, feature, amount, things):
                others = self._object(amount, things, subject, is_denied)
                link = "as" if word == "as many" else "than"
                word = "the same number of" if word == "as many" and is_denied else word  # "not as many" means fewer
                return f"{'has' if one else 'have'} {word} {feature} {link} {others}"
            case Not(part):
                return f"not {self._quality(part, one, subject, is_denied=True)}"
            case Joined(word, parts):
                if word == "and" and all(isinstance(part, Not) for part in parts):
                    return "neither " + " nor ".join(self._part(negated(part), one, subject) for part in parts)
                if not one and all(isinstance(part, NounPhrase) for part in parts):
                    # "Small circles or dots" may mean small dots.
                    parts = tuple(sorted(parts, key=lambda part: bool(getattr(part, "adjectives", ()))))
                return f" {word} ".join(self._part(part, one, subject) for part in parts)
        raise TypeError(trait)

    def _part(self, trait: Expression, one: bool, subject: NounPhrase) -> str:
        text = self._quality(trait, one, subject)
        return text if isinstance(trait, Term) else self._enclosed(text, isinstance(trait, Joined))

    def predicate(self, trait: Expression, one: bool, subject: NounPhrase) -> str:
        if isinstance(trait, Joined) and (_is_verb(trait) or self._repeats_verb(trait)):
            parts = (self._enclosed(self.predicate(p, one, subject), isinstance(p, Joined)) for p in trait.parts)
            return f" {trait.word} ".join(parts)
        if not _is_verb(trait):
            return f"{'is' if one else 'are'} {self._quality(trait, one, subject)}"
        if isinstance(trait, Not):
            action = self._quality(trait.part, False, subject, is_denied=True)
            return f"does not {action.replace('themselves', 'itself')}" if one else f"do not {action}"
        return self._quality(trait, one, subject)

    def _repeats_verb(self, trait: Joined) -> bool:
        """Returns whether a list needs an "is" for each part.

        Its first "not" would deny them all, and "and not a dot" could say that there is no dot.
        """
        denies_noun = any(isinstance(part, Not) and isinstance(part.part, NounPhrase) for part in trait.parts)
        is_neither = trait.word == "and" and all(isinstance(part, Not) for part in trait.parts)
        return (isinstance(trait.parts[0], Not) or (denies_noun and self.brackets)) and not is_neither
