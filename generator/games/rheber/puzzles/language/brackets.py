"""Writes a rule with enough brackets to have only one reading, so that an author can choose between readings."""

from dataclasses import replace

from ..vocabulary.words import PLURAL_VERBS
from .expressions import Expression, Joined, Not, NounPhrase, Quantified, Related
from .wording import is_verb, name_things, predicate, say, with_amount, with_article


def bracketed(rule: Expression) -> str:
    match rule:
        case Quantified(amount, things, quality):
            subject = f"{amount} {_things(things, amount.is_one)}"
            return f"{subject} {_verb(quality, amount.is_one)}" if quality else subject
        case Not(part):
            return f"not ({bracketed(part)})"
        case Joined(word, parts):
            return f" {word} ".join(f"({bracketed(part)})" for part in parts)
    return say(rule, _things)


def _things(things: NounPhrase, one: bool) -> str:
    name = name_things(replace(things, clause=None), one)
    if isinstance(things.clause, Related) and not is_verb(things.clause):
        return f"({name} {_quality(things.clause, one)})"
    return f"({name} that {_verb(things.clause, one)})" if things.clause else name


def _verb(quality: Expression, one: bool) -> str:
    if isinstance(quality, Joined) and is_verb(quality):
        return "(" + f" {quality.word} ".join(f"({_verb(part, one)})" for part in quality.parts) + ")"
    if not is_verb(quality):
        return f"{'is' if one else 'are'} {_quality(quality, one)}"
    if isinstance(quality, Not) and isinstance(quality.part, Related):
        return f"{'does' if one else 'do'} not {_quality(quality.part, False)}"
    return _quality(quality, one) if isinstance(quality, Related) else predicate(quality, one)


def _quality(quality: Expression, one: bool) -> str:
    def enclosed(part: Expression) -> str:
        return f"({_quality(part, one)})" if isinstance(part, Not | Related) else _quality(part, one)

    match quality:
        case NounPhrase():
            return with_article(_things(quality, True)) if one else _things(quality, False)
        case Related(relation, amount, things):
            other = with_amount(amount, _things(things, amount.is_one))
            return f"{relation if one else PLURAL_VERBS.get(relation, relation)} {other}"
        case Not(part):
            return f"not {enclosed(part)}"
        case Joined(word, parts):
            return "(" + f" {word} ".join(map(enclosed, parts)) + ")"
    return predicate(quality, True).removeprefix("is ")
