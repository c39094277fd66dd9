"""What is said of several figures together. It is held as a relation to each other, or as a statement about figures."""

from ..expressions import (
    FIGURE,
    Amount,
    Arranged,
    Joined,
    Quantified,
    Related,
    Term,
    Variety,
)
from ..surface import (
    COMPARATIVES,
    MUTUAL,
    NO_OTHER,
    PLURAL,
    FromSubject,
    Inverse,
    Phrase,
    described,
    each_part,
)
from .amounts import exactly
from .kinds import with_trait
from .lexicon import GRAMMAR, production
from .relations import related


@production("action", "!{motion-verb} <verb>")
@production("description", "!{motion-verb} <verb-ing>")
@production("adjective", "!{motion-verb} <verb-ing>", "<mutual>")
def _mutual(relation: str) -> Phrase:
    return Related(relation.removeprefix("not "), NO_OTHER if relation.startswith("not ") else MUTUAL, FIGURE)


GRAMMAR.add("description", "<mutual> from|to {each-other}", _mutual, cost=1)
GRAMMAR.add("description", "side by side !with|in", lambda: _mutual("side by side with"))


@production("quality", "of? a <sameness> <aspect> !{modifier} !from|to|than", cost=1)
@production("description", "of|in? <sameness> <aspect>", "of|in? <sameness> in <aspect>")
@production("description", "<sameness> <aspect> ,? more_or_less|roughly|ish|or_so|or_thereabouts")
@production("possession", "<sameness> <aspect>")
def same_aspect(sameness: str, aspect: str) -> Phrase:
    return Related(f"the same {aspect} as", MUTUAL if sameness == "same" else NO_OTHER, FIGURE)


@production(
    "likeness", "the same <aspect> !as", "one|another|others of its|their own <aspect>", "its|their own <aspect>"
)
@production("likeness", "another of the same <aspect>", "a|an copy|version of itself")
def _one_like_it(aspect: str = "shape") -> Phrase:
    """Reads the end of "inside the same kind of shape"."""
    return Quantified(Amount("some"), described(FIGURE, same_aspect("same", aspect)))


GRAMMAR.add("modifier", "of its|their own <aspect>", lambda aspect: FromSubject(f"the same {aspect} as"))


@production("verb-phrase", "{is} of? its|their own <aspect>", "{does}? {has} its|their own <aspect>")
def _its_own(aspect: str) -> Phrase:
    """Reads "each shape has its own size". After a noun, "of its own size" means the same size."""
    return same_aspect("different", aspect)


@production("likeness", "a|an <attributive> copy|version of itself")
def _resized_copy(size: Phrase) -> Phrase:
    return with_trait(_one_like_it(), size) if size in map(Term, COMPARATIVES) else None


@production("description", "<preposition> <likeness>", "<verb-ing> <likeness>", cost=1)
@production("action", "<verb> <likeness>", cost=1)
def _related_to_its_like(relation: str, other: Phrase) -> Phrase:
    return related(relation, other) if relation in ("inside", "contains", "touches", "overlaps", "near") else None


production("possession", "<likeness> <relation> it", cost=1)(lambda other, relation: Inverse(relation, other))


@production("head", "different <noun>", cost=3)
def _different(noun: Phrase) -> Phrase:
    """Reads "two different shapes touch". In "each dot is in a different circle", the circles may be alike."""
    return with_trait(noun, same_aspect("different", "shape")) if noun.things.noun in ("figure", "shape") else None


@production("phrase", "<determiner> of the same <aspect>", cost=3)
def _of_the_same(determiner: Phrase, aspect: str) -> Phrase:
    """Reads the subject of "no two of the same shape touch"."""
    return with_trait(determiner, same_aspect("same", aspect))


@production("description", "of|in? opposite colours|fills", "of the opposite colour|fill")
@production("possession", "opposite colour|colours|fill|fills|shading")
def _opposite_colours() -> Phrase:
    return same_aspect("different", "colour")


@production("description", "of? the same <aspect> and the? same? <aspect>")
@production("possession", "the same <aspect> and the? same? <aspect>")
def _same_aspects(first: str, second: str) -> Phrase:
    return Joined("and", (same_aspect("same", first), same_aspect("same", second)))


@production("possession", "<sameness> <aspect> ,? but|and <sameness> <aspect>", cost=-1)
def _same_and_different(first: str, its: str, second: str, theirs: str) -> Phrase:
    return Joined("and", (same_aspect(first, its), same_aspect(second, theirs)))


@production("action", "match|matches|agree in <aspect>", "share|shares a|the_same|one <aspect>")
@production("description", "of? one|a_single <aspect> !{modifier}", cost=3)
def _match_in(aspect: str) -> Phrase:
    return same_aspect("same", aspect)


GRAMMAR.add("possession", "<sameness> heading|headings", lambda sameness: same_aspect(sameness, "heading"))
GRAMMAR.add("action", "differ|differs in <aspect>", lambda aspect: same_aspect("different", aspect))


@production("adjective", "<sameness> <aspect-adjective>")
def _same_adjective(sameness: str, aspect: str) -> Phrase:
    return same_aspect(sameness, aspect)


@production("quality", "!identical|exactly_the_same <sameness>")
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
    return related(f"not {_same_as(aspect)}", objects)


@production("possession", "<count> different|distinct? <aspect>")
@production("description", "of|in <count> different|distinct? <aspect>", cost=1)
@production("action", "come|comes in <count> different|distinct? <aspect>")
def _variety(count: Phrase, aspect: str) -> Phrase:
    return each_part(count, lambda leaf: Variety(leaf.amount, aspect, FIGURE))


GRAMMAR.add("description", "of|in both colours", lambda: Variety(Amount("at least", 2), "colour", FIGURE))


@production("description", "{arranged}? <arrangement> <place>", cost=1)
def _arranged_at(word: str, place: Phrase) -> Phrase:
    return Joined("and", (_arranged(word), place))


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


GRAMMAR.add("description", "{degree}? <verb-about-ed> by|with <objects>", Inverse)
GRAMMAR.add("description", "in|inside|within a ring|circle of <phrase>", lambda ring: Inverse("around", ring), cost=-1)
GRAMMAR.add("possession", "<phrases> <about> it|them", lambda others, word: Inverse(word, others))


@production("action", "{form} <count> separate? {groups}")
@production("description", "{arranged}? in|into <count> separate? {groups}")
def groups(count: Phrase) -> Phrase:
    return each_part(exactly(count), lambda leaf: Arranged(PLURAL, FIGURE, "groups", leaf.amount))
