"""Numbers and amounts. The value of a <quantity> or a <determiner> is a noun phrase of plain figures."""

from ..expressions import FIGURE, Amount, Joined, Not, Quantified
from ..surface import ONE, ONE_OF, Bracketed, Phrase, each_part
from .lexicon import GRAMMAR, includes, production

LARGEST_NUMBER = 30

for _number in range(LARGEST_NUMBER + 1):
    GRAMMAR.add("number", str(_number), lambda number=_number: number)
GRAMMAR.add("number", "one", lambda: 1)
GRAMMAR.add("number", "a|one dozen", lambda: 12)
GRAMMAR.add("number", "half a dozen", lambda: 6)
GRAMMAR.add("number", "a? trio of", lambda: 3)


def _amount(kind: str, number: int = 0) -> Quantified:
    return Quantified(Amount(kind, number), FIGURE)


@production("quantity", "<number>")
def _plain(number: int) -> Phrase:
    return Quantified(ONE, FIGURE) if number == 1 else _amount("number", number)


@production("quantity", "<bound> <number>")
def bounded(bound: str, number: int) -> Phrase:
    if bound == "more than":
        return _amount("at least", number + 1)
    if bound == "fewer than":
        return _amount("at most", number - 1) if number else None
    return _amount(bound, number)


@production("quantity", "<number> <bound-after>")
def _bounded_after(number: int, bound: str) -> Phrase:
    return bounded(bound, number)


@production(
    "quantity", "{exactly}? either? <number> or {exactly}? <number>", "either {exactly} <number> or {exactly}? <number>"
)
@production("quantity", "{exactly}? either? <number> ,? <number> ,? or <number>")
@production("quantity", "{exactly}? either? <number> , <number> , <number> ,? or <number>")
@production("quantity", "{exactly}? either? <number> , <number> , <number> , <number> ,? or <number>")
def _alternatives(*numbers: int) -> Phrase:
    return Bracketed(Joined("or", tuple(_amount("exactly", number) for number in numbers)))


@production("quantity", "from? <number> to <number>", "between <number> and <number>")
def _range(least: int, most: int) -> Phrase:
    if not least:
        return _amount("at most", most)
    return Bracketed(Joined("and", (_amount("at least", least), _amount("at most", most)))) if least < most else None


GRAMMAR.add("quantity", "strictly between <number> and <number>", lambda least, most: _range(least + 1, most - 1))


@production("quantity", "<bound> <number> ,? and|but <bound> <number>")
def _two_bounds(first: str, low: int, second: str, high: int) -> Phrase:
    parts = (bounded(first, low), bounded(second, high))
    return Bracketed(Joined("and", parts)) if all(parts) else None


@production("quantity", "a|an? <parity> total? {number-of}?", "a|an? <parity> number|amount !of")
def _parity(kind: str) -> Phrase:
    return _amount(kind)


@production("quantity", "a? multiple of <number>", "divisible by <number>")
def _multiple(number: int) -> Phrase:
    return _amount("multiple", number) if number > 1 else None


@production("quantity", "{exactly} one|a pair of")
def _one_pair() -> Phrase:
    return _amount("exactly", 2)


includes("quantity", "a? grand? total of <quantity>", "in total <quantity>")
includes("determiner", "<quantity>")


@production("determiner", "<amount>")
def _word(kind: str) -> Phrase:
    return _amount("number", 2) if kind == "pair" else _amount(kind, {"both": 2, "exactly": 1}.get(kind, 0))


@production("determiner", "<quantity> {lone} !{far-off}")
def _one_lone(quantity: Phrase) -> Phrase:
    """Reads "just one lonely". With any other amount, the word says that the figures stand apart."""
    exact = exactly(quantity)
    return exact if isinstance(exact, Quantified) and exact.amount.number == 1 else None


@production("determiner", "the|all|all_the <number>")
def _the_number(number: int) -> Phrase:
    return _amount("both", number) if number > 1 else None


@production("determiner", "all {but-for} <number> of_the?")
def _all_but(number: int) -> Phrase:
    return _amount("all but", number)


@production("determiner", "no 2", "no pair of")
def _no_two() -> Phrase:
    return _amount("no two")


@production("part-of", "<quantity> of|from|among|out_of", "<share> of|from")
def _part_of(quantity: Phrase) -> Phrase:
    if isinstance(quantity, str):
        return _word(quantity)
    return Quantified(ONE_OF, FIGURE) if quantity == Quantified(ONE, FIGURE) else quantity


GRAMMAR.add("part-of", "either? all or none of", lambda: Bracketed(Joined("or", (_amount("all"), _amount("no")))))
GRAMMAR.add("part-of", "a|an? <parity> {number-of}", _amount)
includes("determiner", "<part-of> the|these|those|its|their|your|my")


def exactly(quantity: Phrase) -> Phrase:
    """Returns a quantity in which a plain number is an exact one."""

    def exact(leaf: Quantified) -> Quantified:
        is_plain = leaf.amount.kind in ("one", "number")
        return (
            Quantified(Amount("exactly", leaf.amount.number or int(leaf.amount == ONE)), leaf.things)
            if is_plain
            else leaf
        )

    return each_part(quantity, exact)


@production("count", "<quantity>")
def _count(quantity: Phrase) -> Phrase:
    return exactly(quantity)


@production("count", "<parity> ,? and|but {not-zero}", cost=-1)
def _parity_and_some(kind: str) -> Phrase:
    return Bracketed(Joined("and", (_amount(kind), _amount("at least", 1))))


@production("count", "neither <number> nor <number>")
def _neither_count(*numbers: int) -> Phrase:
    return Not(_alternatives(*numbers))


@production("count", "not <count>", "anything but|except <count>")
def _other_count(count: Phrase) -> Phrase:
    return Not(count)
