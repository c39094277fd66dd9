import io
import subprocess
import sys

import pypdfium2
import pytest
from PIL import Image

import kitpress
from reading import Built

PART = """data: {cards: cards.csv}
parts:
  card: {each: cards, size: poker, front: card.xml, back: card.xml, copies: %d}
"""
CARD = '<circle cx="30" cy="50" r="20" fill="gold"/><text height="9" padding="2" wrap="no">{{ item.name }}</text>'
COUNT = 600  # enough for each core to have a share
LONG = "Much too long " * 9


def deck(make_kit, xml=CARD, changes=(), copies=1, more="", **files):
    names = {number: f"Card {number}" for number in range(1, COUNT + 1)} | dict(changes)
    return make_kit(PART % copies + more, card_xml=xml, cards_csv="\n".join(["name", *names.values()]), **files)


def by_the_command(kit, *words):
    return subprocess.run([sys.executable, "-m", "kitpress", *words, kit], capture_output=True, text=True, cwd=kit)


@pytest.mark.parametrize(("sides", "copies"), [("long-edge", 1), ("manual", 2)])
def test_a_deck_has_the_same_bytes_with_one_core_or_two(make_kit, monkeypatch, sides, copies):
    kit = deck(make_kit, changes={COUNT: "Ωμέγα 日本"}, copies=copies)
    by_the_command(kit, "build", "--sides", sides)
    monkeypatch.setattr("kitpress.second_core._may_fork", lambda: False)
    printout = kitpress.prepare(kit, sides=sides)
    assert {path.name: path.read_bytes() for path in (kit / "output" / kit.name).iterdir()} == printout.contents
    file = Built(printout).first
    expected = [*(f"Card {number}" for number in range(1, COUNT)), "Ωμέγα 日本"]
    assert [file.text(piece) for piece in file.faces()[::copies]] == expected


@pytest.mark.parametrize("words", [["check"], ["check", "--pick", "2"], ["export", "--to", "cut"]])
def test_a_fault_on_the_last_piece_is_reported(make_kit, words):
    done = by_the_command(deck(make_kit, changes={COUNT: LONG}), *words)
    assert (done.returncode, f"cards.csv:{COUNT + 1}" in done.stderr) == (1, True)


@pytest.mark.parametrize("other", ["<text/>", "<txet/>"])
def test_no_fault_hides_another(make_kit, other):
    more = "  other: {size: poker, front: other.xml}"
    kit = deck(make_kit, changes={5: "Early " + LONG, COUNT: "Late " + LONG}, more=more, other_xml=other)
    said = by_the_command(kit, "check").stderr
    assert ('"Early' in said, '"Late' in said, "<txet>" in said) == (True, True, other == "<txet/>")


def test_a_coarse_photo_on_the_last_piece_is_warned_of(make_kit):
    Image.new("RGB", (9, 9)).save(photo := io.BytesIO(), "PNG")
    xml = CARD + f'{{% if item.name == "Card {COUNT}" %}}<image src="a.png"/>{{% endif %}}'
    assert "will look coarse" in by_the_command(deck(make_kit, xml, a_png=photo.getvalue()), "check").stderr


@pytest.mark.parametrize("state", ["namespace(n=0)", "cycler(1, 2)"])
def test_a_macro_that_counts_its_calls_is_worked_out_each_time(make_kit, state):
    step = "{% set own.n = own.n % 2 + 1 %}{{ own.n }}" if "n=" in state else "{{ own.next() }}"
    macros = f"{{% set own = {state} %}}{{% macro turn() %}}{step}{{% endmacro %}}"
    xml = '{% import "m.xml" as m %}<text>{{ item.name[:0] }}{{ m.turn() }}</text>'
    file = Built(kitpress.prepare(deck(make_kit, xml, m_xml=macros))).first
    assert "".join(file.text(piece) for piece in file.faces()) == "12" * (COUNT // 2)


def test_a_counter_that_starts_on_a_later_piece_runs_on_across_both_cores(make_kit):
    macros = "{% set own = namespace(n=0) %}{% macro turn() %}{% set own.n = own.n + 1 %}{{ own.n }}{% endmacro %}"
    xml = '<text>{% if item.name != "Card 1" %}{% import "m.xml" as m %}{{ m.turn() }}{% endif %}</text>'
    kit = make_kit(
        "data: {cards: cards.csv}\nparts: {card: {each: cards, size: poker, front: card.xml}}",
        card_xml=xml,
        m_xml=macros,
        cards_csv="name\n" + "".join(f"Card {number}\n" for number in range(1, 1501)),
    )
    by_the_command(kit, "build")
    pdf = pypdfium2.PdfDocument(next((kit / "output" / kit.name).glob("2-*.pdf")))
    assert pdf[len(pdf) - 1].get_textpage().get_text_range().split()[:6] == [*map(str, range(1494, 1500))]


def test_a_later_piece_may_not_show_its_own_part(make_kit):
    xml = CARD + '{% if item.name == "Card 5" %}<piece part="card" id="1"/>{% endif %}'
    assert "shows a piece of its own part" in kitpress.check(deck(make_kit, xml))[0].message


def test_a_picture_shows_the_piece_that_is_printed(make_kit):
    """Drawn again, it would take the counter's next number."""
    macros = "{% set own = namespace(n=0) %}{% macro turn() %}{% set own.n = own.n + 1 %}{{ own.n }}{% endmacro %}"
    kit = make_kit(
        "parts: {a: {size: poker, front: a.xml}, b: {size: poker, front: b.xml}}",
        a_xml='{% import "m.xml" as m %}<text padding="9" size="30">{{ m.turn() }}</text>',
        b_xml='<piece part="a"/>',
        m_xml=macros,
    )
    file = Built(kitpress.prepare(kit)).first
    assert [file.text(piece) for piece in file.faces()] == ["1", "1"]
