"""Decides what a noun phrase, and what is said of one figure, mean in the sentence that they stand in."""

from dataclasses import replace
from itertools import combinations

from ..vocabulary import words
from ..vocabulary.relations import SUPERLATIVES
from .converses import CONVERSES, are_single
from .expressions import (
    FIGURE,
    Amount,
    Arranged,
    Expression,
    Has,
    HasCompared,
    HasPart,
    Joined,
    Not,
    NounPhrase,
    PartOf,
    Quantified,
    Related,
    RelatedToTwo,
    Term,
    all_of,
    parts_of,
)
from .fills import may_have_no_fill, with_fill
from .further_relations import split_object, with_objects_named
from .grammar.lexicon import LEXICON, meaning, patterns
from .normal_form import EVERY, NO, SOME, THE, is_union
from .phrase_wording import with_article
from .possession import feature_of, possessed, star_points
from .quantities import UNIVERSAL, object_amount
from .surface import (
    CLOSED_NOUNS,
    COLOURS,
    COMPARATIVES,
    DOUBLE_NEGATIVE,
    EMPTY,
    FILLED,
    IT,
    LINES,
    ONE,
    ONES,
    OPEN_NOUNS,
    OTHER,
    ROUND,
    SAME_HEADING,
    THEM,
    TIPPED,
    UNFILLED,
    AllOf,
    Bracketed,
    Inexpressible,
    Inverse,
    Lacking,
    NoReading,
    NotBoth,
    Phrase,
    UnclearPronoun,
    are_opposites,
    as_holder,
    described,
    each_part,
    is_of_group,
    not_both,
)

_OUTERMOST = {name for name, word in SUPERLATIVES.items() if word.topic == "place"}
_SQUARE, _SEGMENT = NounPhrase("square"), NounPhrase("segment")
_HOLLOW = all_of(Term("white"), Not(Related("contains", SOME, FIGURE)))
_WITH_NOTHING_IN_IT = Inverse("inside", Quantified(NO, FIGURE))
_FILLS = {*COLOURS, "hatched", EMPTY, "colour", "the same colour as", "not the same colour as"}


class Senses:
    """Reads the traits of one sentence. Where speakers differ, `choice` is 0 for one reading and 1 for the other."""

    def __init__(self, sentence: Phrase, choice: int) -> None:
        self.choice = choice
        self.last_noun = FIGURE  # what "one" and "the others" stand for
        nodes = [*parts_of(sentence)]
        arguments = (getattr(node, field, None) for node in nodes for field in ("things", "first", "second", "other"))
        named = {each.noun for each in arguments if isinstance(each, NounPhrase)}
        # Beside dots, lines or a fill, a shape is a closed one. Beside squares, a rectangle is one that is not square.
        self._speaks_of_fill = not _FILLS.isdisjoint(nodes)
        self._shapes_are_closed = self._speaks_of_fill or bool(named & {"dot", *LINES})
        self._speaks_of_shapes = "shape" in named
        # Players of other games call a figure a piece. A piece of a line has an owner or a form.
        self._pieces_are_figures = {"has", "with", "of", "straight", "curved", *LINES}.isdisjoint(nodes)
        self._ranks_shapes = self._speaks_of_shapes or FILLED in nodes or UNFILLED in nodes
        self._speaks_of_black = "black" in nodes or FILLED in nodes
        self._rectangles_are_oblong = "square" in named and Not(_SQUARE) not in nodes

    def pick(self, *readings: Phrase) -> Phrase:
        return readings[self.choice]

    def denied(self, part: Phrase) -> Phrase:
        """Returns what a "not" denies. "Not black and large" may mean not both, or neither."""
        if isinstance(part, Joined) and part.word in ("nor", "and"):
            either = Joined("or", part.parts)
            return either if part.word == "nor" else self.pick(part, either)
        return part

    def named(self, things: NounPhrase) -> NounPhrase:
        """Gives a pronoun the noun that was named last."""
        if things.noun not in (ONES.noun, THEM.noun):
            return things
        is_other_line = self.last_noun.noun in LINES and {"straight", "curved"} & {*things.adjectives}
        last = NounPhrase("line") if is_other_line else self.last_noun  # "a wavy line and a straight one"
        return replace(things, noun=last.noun, meaning=last.meaning)

    def things(
        self, things: NounPhrase, is_negative: bool = False, *, is_predicate: bool = False, said: Phrase = None
    ) -> NounPhrase:
        """`said` is the predicate of which the figures are the subject."""
        is_other = OTHER in things.adjectives
        adjectives = tuple(word for word in things.adjectives if word != OTHER)
        things = self.named(things)
        self.last_noun = NounPhrase(things.noun, meaning=things.meaning)
        noun, extra = things.noun, None
        if not things.meaning:
            if noun == "shape":
                if self._speaks_of_black:  # "solid and open shapes"
                    adjectives = tuple(UNFILLED if word == "open" else word for word in adjectives)
                is_any = is_other and is_negative and not self._speaks_of_fill  # "a line touches no other shape"
                is_free = is_any or is_predicate or {"open", "closed", "white", UNFILLED, EMPTY} & set(adjectives)
                noun = "figure"
                adjectives += ("closed",) * (self._shapes_are_closed and not is_free)
            elif noun == "piece" and self._pieces_are_figures:
                noun = "figure"
            elif noun == "point":
                noun = "dot"
            elif noun == "rectangle" and self._rectangles_are_oblong and not is_predicate:
                extra = Not(_SQUARE)
            elif noun in ("line", "segment") and "straight" in adjectives:
                noun, adjectives = "segment", tuple(word for word in adjectives if word != "straight")
            if noun not in words.WORDS or (feature_of(NounPhrase(noun)) and COLOURS & set(adjectives)):
                raise NoReading
            if noun in ("side", "corner") and _OUTERMOST.intersection(adjectives) and not things.clause:
                raise NoReading  # "the top corner" is more likely to be the slip's
        adjectives = with_fill(replace(things, noun=noun, adjectives=adjectives), said).adjectives
        adjectives = tuple("black" if word == FILLED and noun == "figure" else word for word in adjectives)
        bare = NounPhrase(noun, meaning=things.meaning)
        kind = bare
        for word in reversed(adjectives):
            kind = described(kind, self._term(word, bare), is_before=True)
        clause = things.clause and self.trait(things.clause, kind, is_negative)
        if things.noun == "shape" and clause in _POLYGONS.values():
            return described(kind, clause)
        return _with_clause(kind, clause, extra)

    def _term(self, name: str, subject: NounPhrase, is_each: bool = False) -> Expression:
        if name == UNFILLED or (name == "open" and subject.noun in CLOSED_NOUNS and not subject.meaning):
            return self._term("white", subject)
        if name == FILLED:
            black = self._term("black", subject)
            return all_of(Term("closed"), black) if may_have_no_fill(subject) else black
        if name == ROUND:
            has_dots = (is_each and may_have_no_fill(subject)) or subject.noun == "dot"
            return Joined("or", tuple(map(NounPhrase, ["circle", "ellipse", *["dot"] * has_dots])))
        if name == EMPTY:  # beside "black", it is the other colour
            return Term("white") if self._speaks_of_black else _HOLLOW
        if by_noun := LEXICON["by-noun"].get(name):
            text = next((text for nouns, text in by_noun.items() if {subject.noun, "other"} & {*patterns(nouns)}), "")
            if not (ways := [meaning("action", each)[0] for each in patterns(text)]):
                raise NoReading
            return self.trait(self.pick(ways[0], ways[-1]), subject, False)
        if name not in words.WORDS:
            raise NoReading
        is_line = subject.noun in LINES and not subject.meaning
        if name in COLOURS and subject.noun in (*LINES, "arrow", "cross") and not subject.meaning:
            name = "line" if is_line else subject.noun
            raise NoReading(f"{with_article(name).capitalize()} has no colour: only a closed figure is black or white.")
        if is_line and name == "straight" and subject.noun == "line":
            return _SEGMENT
        if name == "long" and subject.noun in _OUTLINES:
            return Term("elongated")
        if subject.noun in ("line", "segment") and name in _LINE_SIZES:
            return Term(_LINE_SIZES[name])
        return Term(name)

    def trait(self, trait: Phrase, subject: NounPhrase, is_negative: bool, is_each: bool = False) -> Expression:
        """`is_negative` says that a "no" or a "not" governs the trait, and `is_each` that it is said of several."""

        def inner(part: Phrase) -> Expression:
            return self.trait(part, subject, is_negative, is_each)

        if isinstance(trait, NounPhrase) and trait.noun == ONES.noun and self.last_noun == FIGURE:
            trait = replace(trait, noun=FIGURE.noun)
        match trait:
            case Bracketed(part) | AllOf(part):
                return inner(part)
            case NotBoth(part):
                return not_both(inner(part))
            case Not(Related(_, Amount("no"))):
                raise NoReading(DOUBLE_NEGATIVE)
            case Not(part):
                return Not(self.trait(self.denied(part), subject, True, is_each))
            case Joined("and" | "but" | "or" as word, parts):
                read = tuple(map(inner, with_objects_named(parts) if word != "or" or _is_definite(parts[0]) else parts))
                if word == "and" and any(are_opposites(*pair) for pair in combinations(parts + read, 2)):
                    raise NoReading("One figure cannot be both.")
                return Joined(word.replace("but", "and"), read)
            case Term(name) if name in SUPERLATIVES and self._ranks_shapes and "closed" in subject.adjectives:
                return NounPhrase("figure", (name, "closed"))  # "the black shape is the smallest" leaves dots out
            case Term(name):
                return self._term(name, subject, is_each)
            case Lacking(advice):
                raise Inexpressible(advice)
            case Has():
                return self._with_outline(trait, subject, is_negative)
            case NounPhrase("shape", adjectives) if self._ranks_closed_figures(adjectives, subject):
                return self.things(trait, is_negative)
            case NounPhrase("figure" | "shape", adjectives, clause, None) if clause or adjectives:
                if not SUPERLATIVES.keys() & adjectives or (len(adjectives) == 1 and not clause):
                    return inner(all_of(*map(Term, adjectives), clause))
                return self.things(trait, is_negative, is_predicate=True)
            case NounPhrase():
                return self.things(trait, is_negative, is_predicate=True)
            case Inverse() if trait == _WITH_NOTHING_IN_IT and _may_be_white(subject, is_each):
                return _HOLLOW
            case Inverse("on", Quantified(_, things) as other) if OPEN_NOUNS.isdisjoint((subject.noun, things.noun)):
                return inner(Inverse(self.pick("inside", "resting on"), other))  # "a square with a star on it"
            case Inverse(relation, others) if relation in CONVERSES and are_single(relation, others):
                return inner(each_part(others, lambda each: Related(CONVERSES[relation], each.amount, each.things)))
            case Arranged(_, _, "around", Amount() as amount, NounPhrase() as other) if subject.noun not in OPEN_NOUNS:
                return inner(Related("contains", amount, other))
            case Related():
                return self._related(trait, subject, is_negative, is_each)
            case HasCompared(word, feature, amount, things):
                amount = object_amount(amount, "", is_negative, is_each)
                return HasCompared(word, feature, amount, self.things(things, is_negative))
            case RelatedToTwo(relation, first_amount, first, second_amount, second):
                if THEM in (first, second):
                    raise UnclearPronoun("them")
                sense = "" if relation == "separates" else "on"  # a line separates all the dots from all the stars
                amounts = [object_amount(each, sense, is_negative, True) for each in (first_amount, second_amount)]
                amounts = [SOME, SOME] if OTHER in second.adjectives else amounts  # "from one circle to another"
                ends = self.things(first), self.things(second)
                if any(end.noun in ("corner", "side") and not end.clause for end in ends):
                    raise NoReading(_WHOSE)
                if relation == "from" and subject.noun == "arrow":
                    return all_of(*map(Related, ("pointing away from", "pointing at"), amounts, ends))
                flanked = "separates" if subject.noun in LINES else "between"
                relation = {"from": "connects", "flanked by": flanked}.get(relation, relation)
                return RelatedToTwo(relation, amounts[0], ends[0], amounts[1], ends[1])
        raise NoReading

    def _with_outline(self, trait: Expression, subject: NounPhrase, is_negative: bool) -> Expression:
        """Reads "a shape with four sides" as closed. A limit, as in "no shape has over four sides", holds for all."""
        if not (isinstance(trait, Has) and trait.feature == "sides" and self._speaks_of_shapes):
            return trait
        kind, number = trait.amount.kind, trait.amount.number
        is_closed = number > 2 if kind == "exactly" else kind not in ("no", "at most") and not is_negative
        is_unstated = may_have_no_fill(subject) and "open" not in subject.adjectives
        if not is_closed or not is_unstated:
            return trait
        is_named = kind == "exactly" and number in _POLYGONS
        return _POLYGONS[number] if is_named else all_of(Term("closed"), trait)

    def _ranks_closed_figures(self, adjectives: tuple[str, ...], subject: NounPhrase) -> bool:
        """Returns True for "the black circle is the smallest shape", which a dot does not make false."""
        return self._shapes_are_closed and bool(SUPERLATIVES.keys() & adjectives) and subject.noun not in OPEN_NOUNS

    def _related(self, trait: Related, subject: NounPhrase, is_negative: bool, is_each: bool) -> Expression:
        relation, amount = trait.relation.removeprefix("not "), trait.amount
        if trait.things.noun == THEM.noun and not (amount == ONE and is_of_group(trait.things.clause)):
            raise UnclearPronoun("them", "one")  # the noun that was named last is the subject's own
        if relation == "inside":
            trait = replace(trait, things=as_holder(trait.things))
        if amount == THE and _is_one_of_several(trait.things):
            trait = replace(trait, amount=(amount := SOME))  # "on the corner of a square" is on any of them
        if OTHER in trait.things.adjectives and amount == THE and trait.things.noun == ONES.noun:
            trait = replace(trait, amount=(amount := SOME))  # "one is inside the other"
        if relation != trait.relation:  # "different from all the others" is the same as none of them
            is_all = amount.kind in (*UNIVERSAL, "plural", "bare", "any")
            if not is_all and amount != THE:
                raise NoReading
            return Not(self._related(Related(relation, SOME if is_all else THE, trait.things), subject, True, is_each))
        if relation == "outside" and amount.kind in ("plural", "bare"):  # "outside the circles" needs no circle
            ways = ["inside"] if subject.noun == "dot" else ["inside", "overlaps"]
            return all_of(*(Not(Related(way, SOME, self.things(trait.things))) for way in ways))
        if amount == IT:
            raise UnclearPronoun("it")
        trait, further = split_object(trait)
        amount = trait.amount if further else amount
        amount = object_amount(amount, relation, is_negative, is_each)
        for size in COMPARATIVES.keys() & trait.things.adjectives:  # "next to a bigger circle"
            adjectives = tuple(word for word in trait.things.adjectives if word != size)
            trait = replace(trait, things=replace(trait.things, adjectives=adjectives))
            if (relation, size) not in (("inside", "larger"), ("contains", "smaller")):  # these hold anyway
                further.append((CONVERSES[f"{size} than"], True))
        things = self.things(trait.things, is_negative or amount.kind == "no")
        if relation in _RESTING:  # what sits on a line may straddle it
            is_on_line = (things if relation == "resting on" else subject).noun in LINES
            relation, further = (
                ("touches", further) if is_on_line else (_RESTING[relation], [*further, ("touches", True)])
            )
        if any(is_held and are_opposites(Term(relation), Term(name)) for name, is_held in further):
            raise NoReading("One figure cannot be both.")
        if further and (relation in ("has", "with", "of") or things.noun in words.PARTS):
            raise NoReading
        if relation == "with" and things.noun not in ("dot", *words.PARTS) and things.adjectives != ("curved",):
            raise NoReading('Say where it is, as in "a circle with a star inside it", or join the two with "and".')
        relation = "has" if relation == "with" else relation
        if relation == "has" and trait.things == NounPhrase("point"):
            either = Has(amount, "corners"), HasPart(amount, NounPhrase("dot"))
            return star_points(amount) if subject.noun == "star" else self.pick(*either)
        if relation == "has" and trait.things.noun == "point" and {"sharp", "spiky"} & {*things.adjectives}:
            if amount not in (SOME, NO) or len(things.adjectives) > 1 or things.clause:
                raise NoReading
            return Term(things.adjectives[0]) if amount == SOME else Not(Term(things.adjectives[0]))
        if relation == "at the end of" and things.noun in CLOSED_NOUNS:
            raise NoReading("Only an open figure has ends.")
        if relation != "has" and things.noun in ("corner", "side") and (not things.clause or amount == EVERY):
            raise NoReading(_WHOSE)
        if relation in ("on", *_RESTING.values()) and "side" in (things.noun, subject.noun) and further:
            raise NoReading  # "on each side of a line" does not sit on its sides
        if relation == "inside" and things.noun in ("corner", "side"):
            raise NoReading(f'A {things.noun} has no inside. Say "near a {things.noun} of a square".')
        if relation == "contains" and things.noun in words.PARTS and not things.meaning:
            relation = "has"  # "with a hole in it"
        if relation == "of" or (relation, subject.noun) in _BELONGING:
            if subject.noun not in words.PARTS or (subject.noun in ("leg", "eye") and things.noun in OPEN_NOUNS):
                raise NoReading
            if subject.noun in ("side", "corner") and things.noun in ("circle", "ellipse", "dot"):
                raise NoReading(f"{with_article(things.noun).capitalize()} has no {subject.noun}s.")
            return PartOf(amount, things)
        if relation == "has" and isinstance(things.clause, PartOf):
            raise NoReading  # a part belongs to one figure only
        if relation == "has":
            return self._with_outline(possessed(amount, things), subject, is_negative)
        also, but_not = (
            tuple(sorted({self.relation(name, subject, things) for name, is_held in further if is_held == way}))
            for way in (True, False)
        )
        related = Related(self.relation(relation, subject, things), amount, things, also, but_not)
        if amount == SOME and is_union(things) and not further:  # as "above a circle or an ellipse" is read
            return each_part(things.clause, lambda kind: replace(related, things=kind))  # type: ignore[no-any-return]
        return related

    def relation(self, name: str, subject: NounPhrase, others: NounPhrase) -> str:
        """Returns the vocabulary's relation for a word whose sense depends on the two nouns."""
        nouns = {subject.noun, others.noun}
        if name == "alike":  # two circles are always the same shape, so "the same" must mean more
            return "identical to" if len(nouns) == 1 and nouns.isdisjoint(_GENERAL) else "the same shape as"
        if name == SAME_HEADING:
            if nouns & TIPPED:
                raise Inexpressible('Say which way each points, as in "A triangle points up and an arrow points up."')
            return "the same direction as"
        if name in ("covers", "behind") and "arrow" in nouns:
            raise Inexpressible('Of an arrow, say "is pointing at" or "is pointing away from".')
        if name == "on":
            return "touches" if nouns & {"dot", *LINES, *words.PARTS} else str(self.pick("above", "covers"))
        if name in ("larger than", "smaller than", "the same size as") and nouns <= {"line", "segment"}:
            return {"larger than": "longer than", "smaller than": "shorter than"}.get(name, "the same length as")
        if name not in words.WORDS:
            raise NoReading
        return name


_WHOSE = 'Say whose it is: "a corner of a square", or "a corner of the slip".'
_RESTING = {"resting on": "above", "supporting": "below"}
_BELONGING = {("inside", "hole"), ("on", "side"), ("on", "corner")}  # "the sides on the shape" are its own
_GENERAL = {"figure", "polygon", "line", "blob", "quadrilateral"}
_OUTLINES = {"rectangle", "ellipse", "triangle", "quadrilateral", "polygon", "diamond", "blob"}
_POLYGONS = dict(enumerate(map(NounPhrase, ("triangle", "quadrilateral", "pentagon", "hexagon")), 3))  # by their sides
_LINE_SIZES = {"large": "long", "small": "short", "largest": "longest", "smallest": "shortest"}


def _is_definite(trait: Phrase) -> bool:
    return isinstance(trait, Related) and trait.amount == THE


def _is_one_of_several(things: NounPhrase) -> bool:
    owner = things.clause.things.noun if isinstance(things.clause, Related) else ""
    is_polygon = owner in CLOSED_NOUNS - {"circle", "ellipse", "blob", "heart", "moon"}
    return is_polygon and things.noun in ("corner", "side") and not things.adjectives


def _may_be_white(things: NounPhrase, is_each: bool) -> bool:
    """Returns False if the fill is stated, or if the figures include some that have none."""
    has_no_fill = things.noun in (*OPEN_NOUNS, *words.PARTS) or (is_each and may_have_no_fill(things))
    return not has_no_fill and not things.meaning and _FILLS.isdisjoint(things.adjectives)


def _with_clause(things: NounPhrase, *traits: Expression | None) -> NounPhrase:
    return replace(things, clause=all_of(things.clause, *traits)) if any(traits) else things
