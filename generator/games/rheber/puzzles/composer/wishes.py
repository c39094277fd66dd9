"""What a rule asks of a single form, wherever it is put."""

from ..judge.qualities import OF_FORM
from ..language.rule import Count, Has, Joined, Node, Not, Things, Word, all_of, parts_of


def of_form(trait: Node | None) -> Node | None:
    """The share of a description that does not depend on where a figure lies, or on the others."""
    match trait:
        case Word(name):
            return trait if name in OF_FORM and name != "figure" else None
        case Has():
            return trait
        case Things(noun, adjectives, clause, meaning):
            parts = [of_form(part) for part in (meaning or Word(noun), *map(Word, adjectives), clause)]
            return all_of(*parts) if any(parts) else None
        case Not(part):
            inner = of_form(part)
            if inner == part:
                return trait
            return Not(inner) if inner and _only_form(part) else None
        case Joined(word, parts):
            kept = [each for part in parts if (each := of_form(part))]
            return Joined(word, tuple(kept)) if kept and (word == "and" or len(kept) == len(parts)) else None
    return None


def _only_form(trait: Node) -> bool:
    """Only then does a figure that fails it have a form that fails it."""
    return (
        isinstance(trait, Things) and not trait.clause and not trait.meaning and set(trait.adjectives) <= set(OF_FORM)
    )


def wishes(rule: Node) -> list[Node]:
    """The kinds of form that a rule talks about."""
    found: list[Node | None] = []
    for part in parts_of(rule):
        if isinstance(part, Things):
            found.append(of_form(part))
        elif isinstance(part, Count) and (fits := of_form(part.quality)):
            found += [all_of(of_form(part.things), fits), all_of(of_form(part.things), Not(fits))]
    return list(dict.fromkeys(wish for wish in found if wish))


def _conjuncts(wish: Node) -> list[Node]:
    if isinstance(wish, Joined) and wish.word == "and":
        return [each for part in wish.parts for each in _conjuncts(part)]
    return [wish]


def words_of(wish: Node | None) -> list[str]:
    """The single words that a wish asks for, with "not" before those that it rules out."""
    words = []
    for part in _conjuncts(wish) if wish else ():
        denied = False
        while isinstance(part, Not):
            part, denied = part.part, not denied
        if isinstance(part, Word):
            words.append(f"not {part.name}" if denied else part.name)
    return words


def near_wishes(wish: Node) -> list[Node]:
    """The same with one thing wrong."""
    parts = [part for part in _conjuncts(wish) if part != Word("figure")]
    return [all_of(*parts[:index], Not(part), *parts[index + 1 :]) for index, part in enumerate(parts)]
