"""Writes a rule as a sentence that parses back to the same rule."""

from collections.abc import Callable

from ..vocabulary.words import PLURAL_VERBS, plural, singular
from .expressions import (
    Amount,
    Arranged,
    Compare,
    Expression,
    Has,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    Parted,
    PartOf,
    Quantified,
    Related,
    Same,
    Term,
    Turning,
)


def name_things(things: NounPhrase, one: bool) -> str:
    words = " ".join((*things.adjectives, things.noun if one else plural(things.noun)))
    if isinstance(clause := things.clause, PartOf):
        return f"{words} of {with_amount(clause.amount, name_things(clause.things, clause.amount.is_one))}"
    if isinstance(things.clause, Related) and things.clause.relation not in PLURAL_VERBS:
        return f"{words} {_quality(things.clause, one)}"
    return f"{words} that {predicate(things.clause, one)}" if things.clause else words


def with_article(phrase: str) -> str:
    return f"{'an' if phrase[0] in 'aeiou' else 'a'} {phrase}"


def with_amount(amount: Amount, name: str) -> str:
    """Returns the object of a relation, in which "some" is written as an article."""
    return with_article(name) if amount.kind == "some" else f"{amount} {name}"


def is_verb(quality: Expression) -> bool:
    if isinstance(quality, Joined):
        return any(map(is_verb, quality.parts))
    if isinstance(quality, Not):
        return is_verb(quality.part)
    name = quality.name if isinstance(quality, Term) else quality.relation if isinstance(quality, Related) else ""
    return isinstance(quality, Has | HasPart) or name in PLURAL_VERBS


def _quality(quality: Expression, one: bool, nested: bool = False) -> str:
    match quality:
        case Term(name):
            return name
        case NounPhrase():
            return with_article(name_things(quality, True)) if one else name_things(quality, False)
        case Related(relation, amount, things):
            other = with_amount(amount, name_things(things, amount.is_one))
            return f"{relation if one else PLURAL_VERBS.get(relation, relation)} {other}"
        case Not(part):
            text = f"not {_quality(part, one, True)}"
        case Joined(word, parts):
            text = f" {word} ".join(_quality(part, one, True) for part in parts)
        case _:
            raise TypeError(quality)
    return f"({text})" if nested else text


def predicate(quality: Expression, one: bool, nested: bool = False) -> str:
    """Words a quality as a verb phrase. `one` selects the singular."""
    if not is_verb(quality):
        return f"{'is' if one else 'are'} {_quality(quality, one)}"
    match quality:
        case Has(amount, feature):
            name = singular(feature) if amount.number == 1 else feature
            return f"{'has' if one else 'have'} {amount} {name}"
        case HasPart(amount, things):
            return f"{'has' if one else 'have'} {with_amount(amount, name_things(things, amount.is_one))}"
        case Term(name):
            return name if one else PLURAL_VERBS[name]
        case Not(part):
            action = predicate(part, False, True)
            return f"does not {action.replace('themselves', 'itself')}" if one else f"do not {action}"
        case Joined(word, parts):
            text = f" {word} ".join(predicate(part, one, True) for part in parts)
            return f"({text})" if nested else text
    return _quality(quality, one)


def say(rule: Expression, name: Callable[[NounPhrase, bool], str] = name_things) -> str:
    """Returns a rule as a sentence. `name` words a noun phrase of its statement in the singular or the plural."""
    match rule:
        case Quantified(amount, things, quality):
            subject = f"{amount} {name(things, amount.is_one)}"
            return f"{subject} {predicate(quality, amount.is_one)}" if quality else subject
        case Compare(word, first, second):
            return f"{word} {name(first, False)} {'than' if word == 'more' else 'as'} {name(second, False)}"
        case Same(things, aspect):
            return f"all {name(things, False)} have the same {aspect}"
        case Arranged(amount, things, word, other_amount, other):
            subject = f"{'the' if amount.kind == 'every' else amount} {name(things, False)}"
            if other_amount and other:
                return f"{subject} are {word} {other_amount} {name(other, other_amount.is_one)}"
            return f"{subject} form {other_amount} groups" if word == "groups" else f"{subject} are {word}"
        case Parted(first, second):
            return f"a straight cut parts the {name(first, False)} from the {name(second, False)}"
        case Turning(way, things):
            return "the {}, the {} and the {} run {}".format(*(name(each, True) for each in things), way)
        case Not(part):
            return f"not ({say(part)})"
        case Joined(word, parts):
            plain = [isinstance(p, Quantified) and not p.quality and not p.things.clause for p in parts]
            said = [say(part) for part in parts]
            return f" {word} ".join(text if bare else f"({text})" for text, bare in zip(said, plain, strict=True))
    raise TypeError(rule)
