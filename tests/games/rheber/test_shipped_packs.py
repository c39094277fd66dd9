from collections import Counter
from itertools import chain, combinations
from pathlib import Path

import pytest

from kitpress.games.rheber.packs import deck
from kitpress.games.rheber.packs.audit import audit
from kitpress.games.rheber.packs.pack import Pack
from kitpress.games.rheber.puzzles.judge.evaluation import evaluate
from kitpress.games.rheber.puzzles.judge.figure import Drawing
from kitpress.games.rheber.puzzles.language.parser import readings
from kitpress.games.rheber.puzzles.truth import verdict

DECK = Pack(Path(__file__).parents[3] / "content" / "rheber" / "manifestos.yaml")
BONGARD = Pack(Path(__file__).with_name("bongard.yaml"))
SHOWN_TO_PLAYERS = [
    "exactly one figure",
    "every figure is white",
    "no rough figure",
    "every figure is elongated",
    "some triangle",
    "every figure is a polygon",
]


@pytest.mark.parametrize("quarter", range(4))
@pytest.mark.parametrize("pack", [DECK, BONGARD], ids=["deck", "bongard"])
def test_every_stored_drawing_has_its_label_and_no_rival_fits(pack, quarter):
    assert all(map(pack.is_up_to_date, pack.spec.manifestos))
    numbers = range(1 + quarter, len(pack.spec.manifestos) + 1, 4)
    assert audit(pack, numbers, lambda *_: None)[0] == []


def test_at_least_ninety_of_bongards_hundred_are_drawn():
    assert len({int(each.name) for each in BONGARD.spec.manifestos} & set(range(1, 101))) >= 90


def test_the_deck_has_32_of_each_level_with_the_designers_eight():
    cards = deck.cards(DECK)
    assert [card.level for card in cards] == ["basic"] * 32 + ["intermediate"] * 32 + ["advanced"] * 32
    eight = {"A Figure's Color", "Counting Dots", "Branches", "Approximate Size", "The Letter “A”"}
    eight |= {"The Legs of the Spider", "The Cyclops", "Constellation"}
    assert Counter(card.level for card in cards if card.name in eight) == {"basic": 3, "intermediate": 2, "advanced": 3}
    assert all(card.tip and len(card.spoken) == len(card.pairs) == 3 for card in cards)


def test_no_two_rules_are_equivalent_and_none_is_shown_to_players():
    sentences = [each.rule for each in DECK.spec.manifestos] + SHOWN_TO_PLAYERS
    rules = [readings(sentence)[0] for sentence in sentences]
    twelves = [
        [*map(Drawing.of, DECK.stored(each).originals + DECK.stored(each).fakes)] for each in DECK.spec.manifestos
    ]
    everything = [drawing for twelve in twelves for drawing in twelve]
    for first, second in combinations(range(len(rules)), 2):
        drawings = chain(*twelves[first : first + 1], everything)
        verdicts = ({verdict(evaluate(rules[index], drawing)) for index in (first, second)} for drawing in drawings)
        assert {"original", "fake"} in verdicts, (sentences[first], sentences[second])
