import io
from functools import partial

import pytest
from PIL import Image

import kitpress
from reading import Built

PART = """data: {cards: cards.csv}
parts:
  card: {each: cards, size: poker, front: card.xml, back: card.xml, copies: %d}
"""
CARD = '<circle cx="30" cy="50" r="20" fill="gold"/><text height="9" padding="2" wrap="no">{{ item.name }}</text>'
COUNT = 60
LONG = "Much too long " * 9


def deck(make_kit, xml=CARD, changes=(), copies=1, more="", **files):
    names = {number: f"Card {number}" for number in range(1, COUNT + 1)} | dict(changes)
    return make_kit(PART % copies + more, card_xml=xml, cards_csv="\n".join(["name", *names.values()]), **files)


def test_a_fault_on_the_last_piece_is_reported(make_kit):
    kit = deck(make_kit, changes={COUNT: LONG})
    for build in (kitpress.prepare, partial(kitpress.export, to="cut")):
        with pytest.raises(kitpress.KitError) as caught:
            build(kit)
        (problem,) = caught.value.problems
        assert (problem.code, problem.piece.id, problem.piece.row.line) == ("overflow", str(COUNT), COUNT + 1)


@pytest.mark.parametrize("other", ["<text/>", "<txet/>"])
def test_no_fault_hides_another(make_kit, other):
    more = "  other: {size: poker, front: other.xml}"
    kit = deck(make_kit, changes={5: "Early " + LONG, COUNT: "Late " + LONG}, more=more, other_xml=other)
    said = str(kitpress.KitError(kitpress.check(kit)))
    assert ('"Early' in said, '"Late' in said, "<txet>" in said) == (True, True, other == "<txet/>")


def test_a_coarse_photo_on_the_last_piece_is_warned_of(make_kit):
    Image.new("RGB", (9, 9)).save(photo := io.BytesIO(), "PNG")
    xml = CARD + f'{{% if item.name == "Card {COUNT}" %}}<image src="a.png"/>{{% endif %}}'
    assert [each.code for each in kitpress.check(deck(make_kit, xml, a_png=photo.getvalue()))] == ["coarse-photo"]


@pytest.mark.parametrize("state", ["namespace(n=0)", "cycler(1, 2)"])
def test_a_macro_that_counts_its_calls_is_worked_out_each_time(make_kit, state):
    step = "{% set own.n = own.n % 2 + 1 %}{{ own.n }}" if "n=" in state else "{{ own.next() }}"
    macros = f"{{% set own = {state} %}}{{% macro turn() %}}{step}{{% endmacro %}}"
    xml = '{% import "m.xml" as m %}<text>{{ item.name[:0] }}{{ m.turn() }}</text>'
    file = Built(kitpress.prepare(deck(make_kit, xml, m_xml=macros))).first
    assert "".join(file.text(piece) for piece in file.faces()) == "12" * (COUNT // 2)


def test_repeated_calls_of_an_imported_macro_do_not_use_up_the_budget(make_kit):
    macros = "{% macro art(x) %}{% for n in range(20000) %}{% endfor %}{{ x }} {% endmacro %}"
    calls = "{% for n in range(500) if m.art(0) %}{% endfor %}{{ m.art(1) }}{{ m.art(1.0) }}{{ m.art(x=2) }}"
    xml = f'{{% import "m.xml" as m %}}<text padding="9">{calls}</text>'
    file = Built(kitpress.prepare(make_kit("parts: {a: {size: poker, front: a.xml}}", a_xml=xml, m_xml=macros))).first
    assert file.text(file.pieces[0]) == "1 1.0 2"


def test_an_imported_template_sees_the_piece_that_it_is_drawn_for(make_kit):
    kit = make_kit(
        "parts: {a: {size: poker, front: a.xml}, b: {size: tarot, front: a.xml}, c: {size: poker, front: a.xml}}",
        a_xml='{% import "m.xml" as m %}<text padding="9">{{ m.width }} {{ m.height() }}</text>',
        m_xml="{% set width = piece.width | int %}{% macro height() %}{{ piece.height | int }}{% endmacro %}",
    )
    file = Built(kitpress.prepare(kit)).first
    assert {piece["part"]: file.text(piece) for piece in file.faces()} == {"a": "63 88", "b": "70 120", "c": "63 88"}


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
