"""kitpress stats. The expected odds come from listing every hand, or from the known counts of poker hands."""

import json
from fractions import Fraction
from itertools import combinations

import pypdfium2
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import kitpress
from kitpress.cli.main import app
from kitpress.core.problems import Place
from kitpress.kit.values import Record
from kitpress.rules.odds import odds_of
from reading import Page

SPEC = "data: {cards: cards.csv}\nparts: {cards: {each: cards, quantity: Copies, size: poker, front: card.xml}}\n"
CARDS = """\
Name,Type,Mana cost,Text,Copies,Type (de)
Forest,Land,,Tap.,4,Land
Wolf,Creature,1,Draw a card.,3,Kreatur
Bear,creature,3,Roar.,2,Kreatur
Hit and Run,Spell,X,Draw two.,1,Zauber
Cut,Spell,9,Gone.,0,Zauber
"""


@pytest.fixture
def deck(make_kit):
    def make(spec="", cards=CARDS):
        return make_kit(SPEC + spec, cards_csv=cards, card_xml="<text>{{ item.name }}</text>")

    return make


def run(*words):
    return CliRunner().invoke(app, ["stats", *map(str, words)], catch_exceptions=False).stdout


def test_it_counts_copies_by_type_and_finds_the_cost_curve(deck):
    (part,) = kitpress.stats(deck(), draw=2).parts
    (types,) = part.counts
    assert (part.pieces, part.rows, types.column) == (10, 4, "Type")
    assert [(each.value, each.pieces) for each in types.values] == [("Creature", 5), ("Land", 4), ("Spell", 1)]
    assert types.values[1].odds == 1 - Fraction(6, 10) * Fraction(5, 9)
    assert [(each.value, each.pieces) for each in part.curve.values] == [
        ("1", 3),
        ("2", 0),
        ("3", 2),
        ("X", 1),
        ("", 4),
    ]
    assert (part.curve.mean, part.curve.values[2].split) == (9 / 5, {"Creature": 2})


def test_any_column_can_be_counted_and_shown_in_a_translation(deck):
    by_name, by_type = kitpress.stats(deck(), by=["name", "Type"], lang="de").parts[0].counts
    assert [each.value for each in by_name.values] == ["Forest", "Wolf", "Bear", "Hit and Run"]
    assert [each.value for each in by_type.values] == ["Kreatur", "Land", "Zauber"]


@pytest.mark.parametrize(
    ("want", "matching", "holds"),
    [
        ("Type=land", 4, lambda n: n >= 1),
        ("2 Type = Land", 4, lambda n: n == 2),
        ("at least 2 Type=Land|Spell", 5, lambda n: n >= 2),
        ("at most 1 Type!=Land", 6, lambda n: n <= 1),
        ("no Text~draw", 4, lambda n: n == 0),
        ("1-2 Mana cost<=3 and Type=Creature", 5, lambda n: 1 <= n <= 2),
        ("1+ Name=Hit and Run and Text~two", 1, lambda n: n >= 1),
        ("2+ Mana cost=", 4, lambda n: n >= 2),
    ],
)
def test_each_form_of_a_want(deck, want, matching, holds):
    hands = [*combinations(range(10), 3)]
    good = sum(holds(sum(card < matching for card in hand)) for hand in hands)
    assert kitpress.stats(deck(), draw=3, want=want).odds[0].probability == Fraction(good, len(hands))


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3), st.integers(1, 2)), min_size=2, max_size=6),
    st.lists(
        st.tuples(st.sampled_from("ab"), st.integers(0, 3), st.integers(0, 3), st.integers(0, 2)),
        min_size=1,
        max_size=3,
    ),
)
def test_overlapping_wants_agree_with_a_list_of_every_hand(rows, wants):
    deck = []
    for a, b, copies in rows:
        (record := Record(Place(""), {})).update(a=a, b=b)
        deck.append((record, copies))
    cards = [row for row, copies in deck for _ in range(copies)]
    texts = [f"{least}{f'-{least + more - 1}' if more else '+'} {key}<={top}" for key, top, least, more in wants]

    def is_good(hand):
        counts = [(sum(card[key] <= top for card in hand), least, more) for key, top, least, more in wants]
        return all(least <= count and (not more or count < least + more) for count, least, more in counts)

    all_hands = [[*combinations(cards, size)] for size in range(1, len(cards) + 1)]
    assert odds_of(deck, ["cards"], 1, texts).by_draw == [Fraction(sum(map(is_good, h)), len(h)) for h in all_hands]


def test_poker_hands_have_their_known_odds(deck):
    kit = deck(cards="Name,Suit,Rank,Copies\n" + "".join(f"{r}{s},{s},{r},1\n" for s in "SHDC" for r in range(1, 14)))

    def hands(*want):
        return kitpress.stats(kit, want=want).odds[0].probability * 2_598_960

    assert 4 * hands("5 Suit=H") == 5148  # flushes, with the straight ones
    assert 13 * 12 * hands("3 Rank=1", "2 Rank=13") == 3744  # full houses
    assert 10 * hands(*(f"Rank={rank}" for rank in range(1, 6))) == 10240  # straights, with the flush ones


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"by": "Tpye"}, 'Did you mean "Type"'),
        ({"want": "2+ Type=Lnad"}, 'Did you mean "Land"'),
        ({"want": "2+ Kind=Land"}, 'no column "Kind"'),
        ({"want": "two lands"}, "does not say which"),
        ({"want": "3-2 Type=Land"}, "does not say which"),
        ({"want": "Type<3"}, "no numbers"),
        ({"want": "Type=Land", "draw": 11}, "from 1 to 10"),
        ({"draw": 0}, "cannot be drawn"),
    ],
)
def test_a_wrong_request_is_explained(deck, request_, words):
    with pytest.raises(kitpress.UsageError, match=words):
        kitpress.stats(deck(), **request_)


def test_a_check_on_the_odds_is_exact_and_stops_a_build_but_not_a_draft_or_the_statistics(deck):
    def kit(limit):
        return deck(f"odds:\n  - {{title: A land, draw: 1, want: Type=Land, {limit}}}\n")

    assert kitpress.check(kit("min: 40%, max: 40%")) == []
    for limit in ("min: 40.001%", "max: 39.999%"):
        (problem,) = kitpress.check(folder := kit(limit))
        assert (problem.severity, problem.code, problem.line) == ("error", "check-failed", 6)
        assert [each.severity for each in kitpress.check(folder, draft=True)] == ["warning"]
        assert "A land: 40.0% in a draw of 1" in (text := run(folder)) and "The check fails" in text
    assert [each.code for each in kitpress.check(kit("min: 0.4"))] == ["invalid-value"]
    assert [each.code for each in kitpress.check(kit("part: crads"))] == ["unknown-part"]


def test_the_odds_follow_the_options_and_may_join_parts(make_kit):
    spec = """
        options: {players: {min: 1, max: 4, default: 1}}
        data: {good: [{kind: gold}], bad: [{kind: trap}]}
        parts:
          good: {each: good, copies: players, size: poker, front: card.xml}
          bad: {each: bad, size: poker, front: card.xml}
        odds: [{part: [good, bad], draw: 1, want: kind=trap, min: 30%}]
    """
    kit = make_kit(spec, card_xml="<text>A</text>")
    assert [len(kitpress.check(kit, options={"players": n})) for n in (2, 3)] == [0, 1]


def test_the_command_gives_the_same_numbers_as_json_and_as_charts(deck, tmp_path):
    words = deck(), "--draw", 2, "--want", "2 Type=Land"
    result = json.loads(run(*words, "--json", "--charts", tmp_path / "stats.pdf"))
    assert (result["odds"][0]["exact"], result["parts"][0]["counts"][0]["values"][1]["share"]) == ("2/15", 0.4)
    text = Page(pypdfium2.PdfDocument((tmp_path / "stats.pdf").read_bytes())[0]).text()
    assert all(each in text for each in ("Cost curve", "1.80", "13.3%", "Land 4 40.0% 66.7%"))
    assert "Land 4 40.0% 66.7%" in " ".join(run(*words).split())


def test_the_charts_of_a_large_and_odd_deck_fit(deck):
    rows = (
        f"{'Long name ' * 9}{n},{'Type ' * 6}{n % 15} \u0f40,{n % 40 * 1000},{n % 13},{n % 90 + 1}\n"
        for n in range(120)
    )
    kit = deck(cards="Name,Type,Cost,Power,Copies\n" + "".join(rows))
    wants = ["1+ Power<3", "1+ Cost>9000", "0-3 Type~1", "no Name~77"]
    result = kitpress.stats(kit, by=["Type", "Name", "Power", "Cost"], draw=30, want=wants)
    text = " ".join(Page(page).text() for page in pypdfium2.PdfDocument(result.pdf("letter")))
    assert "98 more values" in text and result.odds[0].percent in text


def test_pieces_without_a_number_are_named_beside_the_average_and_the_odds(deck):
    told = run(deck(), "--want", "Mana cost<=2")
    assert told.count("leaves out 5 pieces whose Mana cost is empty or X.") == 2
    page = Page(pypdfium2.PdfDocument(kitpress.stats(deck(), want="Mana cost<=2").pdf())[0])
    assert page.text().count("leaves out 5 pieces") == 2


def test_the_default_charts_have_no_private_notes_and_take_one_page(deck):
    rows = "".join(f"N{n},1,{n % 2 * 'ask Sam'},{n % 5}{f',{n % 14}' * 6}\n" for n in range(28))
    kit = deck(cards=f"Name,Copies,Designer notes,Cost,A,B,C,D,E,F\n{rows}")
    (page,) = pypdfium2.PdfDocument(kitpress.stats(kit).pdf())
    assert "Designer" not in Page(page).text() and "no room here for C, D, E and F" in Page(page).text()
    assert len(pypdfium2.PdfDocument(kitpress.stats(kit, by=[*"ABCDEF"]).pdf())) == 2
