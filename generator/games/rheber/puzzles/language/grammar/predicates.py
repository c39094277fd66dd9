"""What is said of figures: a <quality> follows "is", a <predicate> has a verb, and a <modifier> follows a noun."""

from collections.abc import Sequence

from ...vocabulary import words
from ..chart import Unlikely
from ..expressions import (
    Joined,
    Not,
    NounPhrase,
    Quantified,
    Related,
    Term,
)
from ..surface import (
    EMPTY,
    FILLED,
    ONES,
    ONLY,
    ROUND,
    SINGULAR,
    UNFILLED,
    AllOf,
    Bracketed,
    Elided,
    Lacking,
    NotBoth,
    Phrase,
    described,
    each_part,
    is_joined,
    is_of_group,
    is_superlative,
    leaves,
)
from .lexicon import GRAMMAR, includes, production
from .lists import Link, add_list
from .relations import related

GRAMMAR.add("adjective", "<adjective-by-noun>", Term)
GRAMMAR.add("description", "<description-by-noun>", Term)
GRAMMAR.add("quality", "<quality-by-noun>", Term, cost=1)
GRAMMAR.add("modifier", "<quality-by-noun> !{phrase}", Term, cost=1)
for _name in (EMPTY, FILLED, UNFILLED, ROUND):
    GRAMMAR.add("adjective", _name, lambda name=_name: Term(name))
GRAMMAR.add("place", "on top !of", lambda: Term("at the top"), cost=1)  # of several, which cannot all be the highest
includes("quality", "<adjective>", "<description>")
GRAMMAR.add("quality", "higher up? !than !{head}", lambda: Term("higher"), cost=2)
GRAMMAR.add("quality", "lower down? !than !{head}", lambda: Term("lower"), cost=2)
GRAMMAR.add("quality", "not <quality>", Not, cost=1)
GRAMMAR.add("quality", "neither <qualities>", lambda part: Not(part) if is_joined(part, "nor", "or") else None)


@production(
    "quality", "the <adjective>", "the <adjective> one|ones|of_all|of_them_all|of_the_lot|one_of_all|there|one_there"
)
def _the_superlative(adjective: Phrase) -> Phrase:
    return adjective if isinstance(adjective, Term) else None


@production("quality", "a|an|the <kinds>")
@production("quality", "the <kinds> there|in_it|of_all|of_the_lot|drawn|present")
def _is_a(kinds: Phrase) -> Phrase:
    is_pronoun = any(leaf.things.noun == ONES.noun for leaf in leaves(kinds))
    return None if is_pronoun else each_part(kinds, lambda leaf: leaf.things)


@production("quality", "!inside|outside|diagonal <kinds>")
def _is_without_article(kinds: Phrase) -> Phrase:
    """Prefers to end "the star is big, black triangle" at its comma."""
    first = leaves(kinds)[0]
    is_long = first.amount == SINGULAR and len(first.things.adjectives) + bool(first.things.clause) > 1
    return Unlikely(_is_a(kinds), 6 * is_long)


includes("verb-phrase", "{is} a|an <adjective> one !{modifier}", "{is} <adjective> ones !{modifier}")
GRAMMAR.add("verb-phrase", "{is-not} a|an <adjective> one !{modifier}", Not)
includes("verb-phrase", "always <description>", cost=2)


@production("quality", "<description> , <quality>")
def _afterthought(first: Phrase, second: Phrase) -> Phrase:
    """Refuses "a star above a circle, filled in", in which either figure may be the filled one."""
    has_object = isinstance(first, Related) and first.amount.kind in ("some", "singular", "one")
    is_of_one = all(isinstance(leaf, Term) for leaf in leaves(second))
    return _OF_EITHER if has_object and is_of_one and first.things.noun not in words.PARTS else None


_OF_EITHER = Lacking('The words after the comma may describe either figure. Say "A black star is above a circle."')


@production("quality", "the only <kind> {placed}? <adjective>? allowed|permitted|used?")
def _the_only(kind: Phrase, adjective: Phrase) -> Phrase:
    return described(described(kind.things, adjective), Term(ONLY)) if isinstance(kind, Quantified) else None


def _cost_of_qualities(parts: Sequence[Phrase], links: Sequence[Link]) -> int:
    """Prefers a list of nouns only, or with no noun. In "inside a circle or a square", the nouns are the list.

    In "the star is black and a dot on the left", the dot more likely begins a statement of its own.
    """
    is_mixed = len({isinstance(leaf, NounPhrase) for part in parts for leaf in leaves(part)}) > 1
    begins_another = any(
        isinstance(part, NounPhrase)
        and (
            (link.has_comma and is_mixed) or (link.word in ("", "and", "but") and bool(part.adjectives or part.clause))
        )
        for link, part in zip(links, parts[1:], strict=True)
    )
    return is_mixed + 4 * begins_another + (not links[-1].word)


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
# "Not as big as" and "not as many as" mean less, and not merely different.
production("verb-phrase", "{is-not} !as_big|as_large|as_long <qualities>", "{does-not} <actions>", "neither <actions>")(
    _denied
)
production("verb-phrase", "has|have not got? !as_many <possession>")(_denied)
production("verb-phrase", "{all} <verb-phrase>", "{is} {all} <qualities>", "{must} {all} <verb-phrase>")(AllOf)


@production("verb-phrase", "{is} either? all <quality> or all <quality>", cost=-1)
def _all_or_all(*qualities: Phrase) -> Phrase:
    return Joined("or", tuple(map(AllOf, qualities)))


@production("verb-phrase", "{is} either <quality> ,? or else? it? <verb-phrase>", cost=1)
def _either_or(quality: Phrase, other: Phrase) -> Phrase:
    """Reads "is either black or has a dot inside"."""
    return Bracketed(Joined("or", (quality, other)))


@production("verb-phrase", "{is-not} {all} <qualities>", "{does-not} {all} <action>")
def _not_all(part: Phrase) -> Phrase:
    return Not(AllOf(part))


@production("verb-phrase", "{can-fit} <action>")
def _can_fit(action: Phrase) -> Phrase:
    """Only "fit" is said with "can". "A circle can touch a square" allows something, and requires nothing."""
    return action if all(getattr(leaf, "relation", "") == "fits inside" for leaf in leaves(action)) else None


GRAMMAR.add("verb-phrase", "always? is|are|does|do|has|have|must_be|must|have_to_be|has_to_be too?", Elided, cost=2)
GRAMMAR.add("verb-phrase", "is|are|does|do|has|have|must|can not|never be?", lambda: Not(Elided()), cost=2)
GRAMMAR.add("verb-phrase", "never is|are|does|do !{quality}", lambda: Not(Elided()), cost=2)
_DIAGONALLY = Lacking('A figure points up, down, left or right. For any way between those, say "is slanted".')
for _category in ("action", "description"):
    GRAMMAR.add(_category, "{points-diagonally}", lambda: _DIAGONALLY, cost=-3)
_IN_TWO = Lacking('The judge does not count the pieces of a cut figure. Say "A line overlaps a circle."')
GRAMMAR.add(
    "description",
    "in|into 2|half !{head} !of|the|other|others !{groups} !{aspect} !different|separate",
    lambda: _IN_TWO,
    cost=-3,
)
_AT_A_CORNER = Lacking('The judge does not know where figures meet. Say "A star touches a corner of a square."')
for _category, _verb in (("action", "{verb}"), ("description", "{verb-ing}")):
    GRAMMAR.add(
        _category, f"{_verb} {{each-other}}? at a|one|the|their corner|corners !of", lambda: _AT_A_CORNER, cost=-3
    )


@production("action", "point|points|face|faces either? <way> ,? <way>? ,? or <way>")
@production("description", "pointing|facing either? <way> ,? <way>? ,? or <way>")
def _points_either_way(*ways: str | None) -> Phrase:
    return Joined("or", tuple(Term(f"points {way}") for way in ways if way))


@production("verb-phrase", "can|may? point|points|face|faces in? any way|direction {but-for} <way>")
def _points_any_way_but(way: str) -> Phrase:
    return Not(Term(f"points {way}"))


includes("way", "to_the? <quality-by-noun>")
includes("actions", "<action>")
GRAMMAR.add("actions", "<action> or|nor <actions>", lambda first, rest: Joined("or", (first, rest)))


def _cost_of_predicates(parts: Sequence[Phrase], links: Sequence[Link]) -> int:
    """Prefers to let the "not" of "do not touch or overlap" deny both."""
    is_cut_short = links[0].word == "or" and isinstance(parts[0], Not) and all(map(is_of_group, parts))
    begins_another = links[-1].word != "or" and isinstance(parts[-1], AllOf)  # "two are big, and both are stars"
    return (not links[-1].word) + is_cut_short + 3 * begins_another


add_list("predicate", "verb-phrase", _cost_of_predicates)
GRAMMAR.add("predicate", "<predicate-series> {not-both}", lambda found: _not_both(*found))

includes("modifier", "<description>", "{placed} <description>")
GRAMMAR.add("modifier", ",? {that} <predicate>", lambda said: Bracketed(said) if is_superlative(said) else said)
includes("modifier", "drawn|turned|placed <adjective> !{head}", cost=1)
GRAMMAR.add("modifier", "not <description>", Not)
GRAMMAR.add("modifier", "not <adjective> !{head}", Not, cost=2)
GRAMMAR.add("modifier", "{that} {be} !the <quality>", lambda said: said if is_superlative(said) else None, cost=-1)


@production("modifier", "<description> <link> <modifier>", cost=1)
def _two_modifiers(first: Phrase, link: Link, second: Phrase) -> Phrase:
    return Joined(link.word, (first, second)) if link.word and not link.has_comma else None


@production("modifier", "of <phrase>", cost=1)
def _of(phrase: Phrase) -> Phrase:
    return related("of", phrase)
