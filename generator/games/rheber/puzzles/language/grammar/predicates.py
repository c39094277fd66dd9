"""What is said of figures: a <quality> follows "is", a <predicate> has a verb, and a <modifier> follows a noun.

What is said of several figures together is held as a relation to each other, or as a statement about plain figures.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..expressions import (
    FIGURE,
    Amount,
    Arranged,
    HasCompared,
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    RelatedToTwo,
    Term,
    Total,
    Variety,
)
from ..surface import (
    BARE,
    EMPTY,
    MUTUAL,
    NO_OTHER,
    ONES,
    ONLY,
    PLURAL,
    AllOf,
    Bracketed,
    Elided,
    Inverse,
    NotBoth,
    Phrase,
    described,
    each_part,
    is_superlative,
    leaves,
)
from .amounts import exactly
from .lexicon import GRAMMAR, includes, production
from .lists import Link, add_list, is_joined

# Relations


@production("description", "{degree}? <preposition> <objects>", "<verb-ing> <objects>")
@production("action", "{degree}? <verb> <objects>")
def related(relation: str, objects: Phrase) -> Phrase:
    return each_part(objects, lambda leaf: Related(relation, leaf.amount, leaf.things))


@production("description", "<preposition> or <preposition> <objects>", "<verb-ing> or <verb-ing> <objects>")
@production("action", "<verb> or <verb> <objects>")
def _either_relation(first: str, second: str, objects: Phrase) -> Phrase:
    return Joined("or", (related(first, objects), related(second, objects)))


GRAMMAR.add("description", "<verb-ed> by <objects>", Inverse)
GRAMMAR.add("from", "from", lambda: "connects")
includes("description", "<place>", "{degree} <place>", "<action-ing>")
includes("relation", "{degree}? <preposition>", "<verb-ing>")


@production("possession", "<phrases> <relation> it|them", "<phrases> <adverb>")
def _possessed(others: Phrase, relation: str) -> Phrase:
    """Reads the "a dot inside it" of "with a dot inside it"."""
    return Inverse(relation, others)


@production("possession", "<relation> it|them <phrases>")
def _possessed_after(relation: str, others: Phrase) -> Phrase:
    return Inverse(relation, others)


@production("possession", "<objects>", cost=1)
def _has(objects: Phrase) -> Phrase:
    return related("has", objects)


includes("action", "{has} <possession>")
GRAMMAR.add("action", "lacks|lack <possession>", Not)


@production("description", "with|having <possession>")
def _with(possession: Phrase) -> Phrase:
    """Marks "with a star", which may only mean that there is a star too."""
    return each_part(possession, lambda p: replace(p, relation="with") if getattr(p, "relation", "") == "has" else p)


GRAMMAR.add("description", "without <possession>", lambda possession: Not(_with(possession)))


@production("description", "<adverb>", cost=1)
def _adverb(relation: str) -> Phrase:
    """Reads the "outside" of "a dot inside a circle and a star outside"."""
    return Related(relation, Amount("it"), FIGURE)


@production("description", "<preposition-of-two> <phrases>", "<verb-of-two-ing> <phrases>")
@production("action", "<verb-of-two> <phrases> together?")
def related_to_two(relation: str, objects: Phrase) -> Phrase:
    if is_joined(objects, "and") and len(objects.parts) == 2:
        return _related_to_each(relation, *objects.parts)
    if isinstance(objects, Quantified) and (objects.amount.number == 2 or objects.amount in (BARE, PLURAL)):
        one = Quantified(Amount("some"), objects.things)
        return _related_to_each(relation, one, one) if objects.amount.kind not in ("exactly", "at most") else None
    return None


@production("description", "going|running|drawn? <from> <phrase> to <phrase>")
@production("description", "<verb-of-two-ing> <phrase> to|with|from <phrase>")
@production("action", "<verb-of-two> <phrase> to|with|from <phrase>", "go|goes|run|runs <from> <phrase> to <phrase>")
def _related_to_each(relation: str, first: Phrase, second: Phrase) -> Phrase:
    if isinstance(first, Quantified) and isinstance(second, Quantified):
        return RelatedToTwo(relation, first.amount, first.things, second.amount, second.things)
    return None


@production("possession", "<phrase> on each|either|both side|sides of_it?")
def _on_each_side(phrase: Phrase) -> Phrase:
    return _related_to_each("between", phrase, phrase)


# Counts of a figure's features


@production("adjective", "<number> <feature-adjective>")
def _sided(number: int, feature: str) -> Phrase:
    return Related("has", Amount("exactly", number), NounPhrase(feature.removesuffix("s")))


@production("possession", "<comparison> <feature> than|as <objects> has|have|does|do?")
def _has_compared(word: str, feature: str, objects: Phrase) -> Phrase:
    if word.startswith("not "):
        return each_part(objects, lambda leaf: Not(_has_compared(word[4:], feature, leaf)))
    return each_part(objects, lambda leaf: HasCompared(word, feature, leaf.amount, leaf.things))


@production("possession", "the? most <feature>")
def _most(feature: str, word: str = "more") -> Phrase:
    return HasCompared(word, feature, Amount("every"), FIGURE)


GRAMMAR.add("possession", "the? fewest|least <feature>", lambda feature: _most(feature, "fewer"))


@production("possession", "<sameness> {number-of} <feature>")
def _same_number(sameness: str, feature: str) -> Phrase:
    return HasCompared("as many", feature, MUTUAL if sameness == "same" else NO_OTHER, FIGURE)


@production("possession", "<count> <feature> {in-total}", "a total of <count> <feature>")
def _total(count: Phrase, feature: str) -> Phrase:
    return each_part(count, lambda leaf: Total(leaf.amount, feature, FIGURE))


# What is said of several figures together


@production("action", "<verb>")
@production("description", "<verb-ing>")
@production("adjective", "<verb-ing>", "<mutual>")
def _mutual(relation: str) -> Phrase:
    return Related(relation, MUTUAL, FIGURE)


@production("description", "of|in? <sameness> <aspect>", "of|in? <sameness> in <aspect>")
@production("possession", "<sameness> <aspect>")
def same_aspect(sameness: str, aspect: str) -> Phrase:
    return Related(f"the same {aspect} as", MUTUAL if sameness == "same" else NO_OTHER, FIGURE)


@production("description", "of? the same <aspect> and the? same? <aspect>")
@production("possession", "the same <aspect> and the? same? <aspect>")
def _same_aspects(first: str, second: str) -> Phrase:
    return Joined("and", (same_aspect("same", first), same_aspect("same", second)))


@production("action", "match|matches|agree in <aspect>", "share|shares a|the_same|one <aspect>")
@production("description", "of? one|a_single <aspect> !{modifier}", cost=3)
def _match_in(aspect: str) -> Phrase:
    return same_aspect("same", aspect)


GRAMMAR.add("action", "differ|differs in <aspect>", lambda aspect: same_aspect("different", aspect))


@production("adjective", "<sameness> <aspect-adjective>")
def _same_adjective(sameness: str, aspect: str) -> Phrase:
    return same_aspect(sameness, aspect)


@production("quality", "<sameness>")
def _same(sameness: str) -> Phrase:
    return Related("alike", MUTUAL if sameness == "same" else NO_OTHER, FIGURE)


@production("preposition", "the? same <aspect> as", "of the same <aspect> as", "equal|similar in <aspect> to")
def _same_as(aspect: str) -> str:
    return f"the same {aspect} as"


@production("possession", "the? same <aspect> as <objects>")
def _has_same_as(aspect: str, objects: Phrase) -> Phrase:
    return related(_same_as(aspect), objects)


@production("possession", "a? different <aspect> from|to|than <objects>")
@production("description", "of? a? different <aspect> from|to|than <objects>")
def _differs_in(aspect: str, objects: Phrase) -> Phrase:
    return each_part(objects, lambda leaf: Related(f"not {_same_as(aspect)}", leaf.amount, leaf.things))


@production("possession", "<count> different|distinct? <aspect>")
@production("description", "of|in <count> different|distinct? <aspect>", cost=1)
@production("action", "come|comes in <count> different|distinct? <aspect>")
def _variety(count: Phrase, aspect: str) -> Phrase:
    return each_part(count, lambda leaf: Variety(leaf.amount, aspect, FIGURE))


GRAMMAR.add("description", "of|in both colours", lambda: Variety(Amount("at least", 2), "colour", FIGURE))


@production("description", "{arranged}? <arrangement>")
def _arranged(word: str) -> Phrase:
    return Arranged(PLURAL, FIGURE, word)


@production("action", "{form} a|an|one <formation>")
@production("description", "forming|making a|an|one <formation>")
def _forms(word: str) -> Phrase:
    return _arranged(word)


@production("description", "{arranged}? <about> <objects>", "<verb-about-ing> <objects>")
@production("action", "<verb-about> <objects>")
def _arranged_about(word: str, objects: Phrase) -> Phrase:
    return each_part(objects, lambda leaf: Arranged(PLURAL, FIGURE, word, leaf.amount, leaf.things))


GRAMMAR.add("description", "<verb-about-ed> by|with <objects>", Inverse)
GRAMMAR.add("possession", "<phrases> <about> it|them", lambda others, word: Inverse(word, others))


@production("action", "{form} <count> separate? {groups}")
@production("description", "{arranged}? in|into <count> separate? {groups}")
def groups(count: Phrase) -> Phrase:
    return each_part(exactly(count), lambda leaf: Arranged(PLURAL, FIGURE, "groups", leaf.amount))


# Qualities, predicates and modifiers

GRAMMAR.add("adjective", "empty", lambda: Term(EMPTY))
includes("quality", "<adjective>", "<description>")
GRAMMAR.add("quality", "not <quality>", Not, cost=1)
GRAMMAR.add("quality", "neither <qualities>", lambda part: Not(part) if is_joined(part, "nor", "or") else None)


@production("quality", "the <adjective>", "the <adjective> one|ones|of_all|of_them_all")
def _the_superlative(adjective: Phrase) -> Phrase:
    return adjective if isinstance(adjective, Term) else None


@production("quality", "a|an|the? <kinds>")
def _is_a(kinds: Phrase) -> Phrase:
    is_pronoun = any(leaf.things.noun == ONES.noun for leaf in leaves(kinds))
    return None if is_pronoun else each_part(kinds, lambda leaf: leaf.things)


@production("quality", "the only <kind>")
def _the_only(kind: Phrase) -> Phrase:
    return described(kind.things, Term(ONLY)) if isinstance(kind, Quantified) else None


def _cost_of_qualities(parts: Sequence[Phrase], links: Sequence[Link]) -> int:
    """Prefers a list of nouns only, or with no noun. In "inside a circle or a square", the nouns are the list."""
    return len({isinstance(leaf, NounPhrase) for part in parts for leaf in leaves(part)}) - 1 + (not links[-1].word)


add_list("qualities", "quality", _cost_of_qualities)
GRAMMAR.add("qualities", "<qualities-series> {not-both}", lambda found: _not_both(*found))


def _not_both(parts: Sequence[Phrase], links: Sequence[Link]) -> Phrase:
    if len(parts) == 1 and isinstance(parts[0], Bracketed | Joined):
        return NotBoth(parts[0])
    return NotBoth(Joined("or", tuple(parts))) if [link.word for link in links] == ["or"] else None


def _denied(part: Phrase) -> Phrase:
    """Returns a predicate after "not", unless its list has a "not" or a "but", which the first "not" stops at."""
    stops = is_joined(part, "but") or (isinstance(part, Joined) and any(isinstance(each, Not) for each in part.parts))
    return None if stops else Not(part)


includes("verb-phrase", "{is} <qualities>", "{does}? <action>")
includes("verb-phrase", "{is} {left-as} <adjective>", "is|are <action>", cost=3)
production("verb-phrase", "{is-not} <qualities>", "{does-not} <actions>")(_denied)
production("verb-phrase", "{all} <verb-phrase>", "{is} {all} <qualities>", "{must} {all} <verb-phrase>")(AllOf)


@production("verb-phrase", "{is-not} {all} <qualities>", "{does-not} {all} <action>")
def _not_all(part: Phrase) -> Phrase:
    return Not(AllOf(part))


@production("verb-phrase", "{can-fit} <action>")
def _can_fit(action: Phrase) -> Phrase:
    """Only "fit" is said with "can". "A circle can touch a square" allows something, and requires nothing."""
    return action if all(getattr(leaf, "relation", "") == "fits inside" for leaf in leaves(action)) else None


GRAMMAR.add("verb-phrase", "is|are|does|do|has|have|must_be|must too?", Elided, cost=2)
GRAMMAR.add("verb-phrase", "is|are|does|do|has|have|must|can not|never be?", lambda: Not(Elided()), cost=2)
includes("actions", "<action>")
GRAMMAR.add("actions", "<action> or|nor <actions>", lambda first, rest: Joined("or", (first, rest)))
add_list("predicate", "verb-phrase", lambda parts, links: int(not links[-1].word))
GRAMMAR.add("predicate", "<predicate-series> {not-both}", lambda found: _not_both(*found))

includes("modifier", "<description>", "{placed} <description>")
GRAMMAR.add("modifier", ",? {that} <predicate>", lambda said: Bracketed(said) if is_superlative(said) else said)
GRAMMAR.add("modifier", "not <description>", Not)


@production("modifier", "<description> <link> <modifier>", cost=1)
def _two_modifiers(first: Phrase, link: Link, second: Phrase) -> Phrase:
    return Joined(link.word, (first, second)) if link.word and not link.has_comma else None


@production("modifier", ",? {except} <phrases>")
def _except(phrases: Phrase) -> Phrase:
    if all(leaf.amount.kind in ("some", "the", "plural", "bare") for leaf in leaves(phrases)):
        return Not(Joined("or", tuple(leaf.things for leaf in leaves(phrases))))
    return None


@production("modifier", "of <phrase>", cost=1)
def _of(phrase: Phrase) -> Phrase:
    return related("of", phrase)
