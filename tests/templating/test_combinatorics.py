"""Combinations, shuffles and samples."""

import random
from collections import Counter

import pytest

import kitpress
from documented import example_kit
from reading import Built

DATA = "data: {words: [ant, bee, cat, dog], twice: [ant, bee, Ant], none: []}\n"


@pytest.fixture
def kit(make_kit):
    def make(each, text="x", more=""):
        spec = f'{DATA}parts:\n  p: {{size: 60 x 20, front: f.xml, each: "{each}"{more}}}'
        return make_kit(spec, f_xml=f"<text>{text}</text>")

    return make


def printed(kit):
    file = Built(kitpress.prepare(kit)).first
    return [file.text(piece) for piece in file.pieces]


def test_the_documented_deck_has_every_combination_once(tmp_path):
    ids = [
        piece["id"]
        for piece in Built(kitpress.prepare(example_kit("pieces.md", "Every combination", tmp_path))).first.pieces
    ]
    assert ids[:36] == [f"{suit}-{rank}" for suit in ("hearts", "leaves", "bells", "moons") for rank in range(1, 10)]
    assert len(ids) == 36 + 28


def test_combinations_are_selected_and_sorted_like_a_table(kit):
    folder = kit("combinations(w=words, n=[1, 2])", "{{ item.w }}{{ item.n }}", ", where: {w: [ant, dog]}, sort: -n")
    assert printed(folder) == ["ant2", "dog2", "ant1", "dog1"]


def test_subsets_ignore_order(kit):
    assert printed(kit("[1, 2, 3] | subsets(2)", "{{ item | join }}")) == ["12", "13", "23"]


def test_the_documented_bingo_cards_differ_and_more_of_them_start_alike(tmp_path):
    def cards(**options):
        file = Built(
            kitpress.prepare(example_kit("pieces.md", "Shuffles and samples", tmp_path), options=options)
        ).first
        return [
            [int(word) for word in file.text(piece).split("Card")[0].split() if word.isdecimal()]
            for piece in file.pieces
        ]

    eight, columns = cards(), [column for cell in range(25) if cell != 12 for column in [cell % 5]]
    assert len({frozenset(card) for card in eight}) == 8
    assert all([(number - 1) // 15 for number in card] == columns and len({*card}) == 24 for card in eight)
    assert cards(players=2) == eight[:2] != cards(players=2, seed=2)


def test_samples_use_every_choice_and_then_every_order(kit):
    cards = printed(kit("samples(count=12, size=2, w=words)", "{{ item.w | join(' ') }}"))
    assert (len({frozenset(card.split()) for card in cards[:6]}), len({*cards})) == (6, 12)


def test_a_seed_gives_a_fisher_yates_shuffle_by_the_one_method_that_python_keeps_stable(kit):
    digits, generator = [*range(10)], random.Random("7")
    for index in range(10):
        other = index + int(generator.random() * (10 - index))
        digits[index], digits[other] = digits[other], digits[index]
    expected = "".join(map(str, digits))
    text = "{{ range(10) | shuffled(item) | join }} {{ range(10) | sample(3, seed=item) | join }}"
    assert printed(kit("[7, '7']", text)) == [f"{expected} {expected[:3]}"] * 2


def test_every_order_is_about_as_likely(card):
    page, _ = card(
        "<text size='5'>{% for seed in range(600) %}{{ [1, 2, 3] | shuffled(seed) | join }} {% endfor %}</text>"
    )
    counts = Counter(word for word in page.text().split() if sorted(word) == ["1", "2", "3"])
    assert len(counts) == 6 and all(70 < count < 130 for count in counts.values())


@pytest.mark.parametrize(
    ("each", "code"),
    [
        ("combinations(words, words)", "template-error"),
        ("combinations(a=wrods)", "unknown-name"),
        ("combinations(a='1-9')", "not-a-table"),
        ("combinations(a=[])", "empty-data"),
        ("combinations(a=range(300), b=range(300))", "over-limit"),
        ("range(99999) | subsets(40000)", "over-limit"),
        ("samples(size=2, w=words)", "invalid-value"),
        ("samples(count=13, size=2, w=words)", "invalid-value"),
        ("samples(count=1, size=5, w=words)", "invalid-value"),
        ("samples(count=1, size=2, w=twice)", "duplicate-name"),
        ("samples(count=50000, size=1000, w=range(2000))", "over-limit"),
        ("words | sample(1.5)", "invalid-value"),
        ("words | shuffled(words)", "invalid-value"),
        ("words | shuffled(sead)", "unknown-name"),
    ],
)
def test_a_mistake_is_reported_at_its_line(kit, each, code):
    assert [(problem.code, problem.line) for problem in kitpress.check(kit(each))] == [(code, 5)]
