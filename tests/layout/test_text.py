import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

import kitpress
from kitpress.core.problems import Place
from kitpress.kit.xml_file import Places
from kitpress.templating.markup import rich
from reading import Built

RED = (255, 0, 0)
WORDS = "Draw two cards and then discard one of them. " * 5


def test_text_shrinks_until_its_last_line_is_inside(card):
    page, box = card(f'<text left="5" top="5" width="50" height="20" size="14" min-size="6">{WORDS} END</text>')
    letters = page.characters(box)
    assert page.text(box).endswith("END") and 6 <= letters[0].size < 14
    assert max(c.bottom for c in letters) <= box["y"] + 25 and max(c.right for c in letters) <= box["x"] + 55


def test_text_in_a_full_column_gives_way(card):
    page, box = card(f'<column><space height="60"/><text size="14" min-size="6">{WORDS}</text></column>')
    assert max(c.bottom for c in page.characters(box)) <= box["y"] + 88


@pytest.mark.parametrize(
    ("xml", "words"),
    [
        (f'<text height="8" min-size="7">{WORDS}</text>', "with room for 2"),
        ('<text width="10">Unbreakable</text>', "too wide"),
        ('<text min-size="1">A</text>', "cannot be read"),
        ('<text left="60" width="20">A</text>', "past the edge"),
        ('<column><space height="87"/><text>A</text></column>', "too tall"),
        ('<row><space width="50"/><space width="50"/></row>', "too wide"),
    ],
)
def test_what_does_not_fit_stops_the_build(fault, xml, words):
    assert words in fault(xml).message


@pytest.mark.parametrize("attributes", ["", 'align="centre"', 'align="end"', 'italic="yes"', 'width="19"'])
def test_an_inline_icon_follows_its_word(card, attributes):
    page, box = card(f'<text size="14" {attributes}>Gain two m<icon name="square-full" colour="red"/></text>')
    letter, (left, top, right, bottom) = page.characters(box)[-1], page.ink(RED)
    assert -0.1 < left - letter.right < 1 and right <= box["x"] + 63
    assert top < letter.top and letter.bottom <= bottom < letter.bottom + 1.2


@pytest.mark.parametrize("text", ["{{ x }}", "<b>bold</b>", "R&D", "2*3*4", "1:30:00", "a * b * c"])
def test_data_stays_text(card, text):
    page, box = card("<text>{{ note.text | rich }}</text>", f"data: {{note: {{text: '{text}'}}}}")
    assert page.text(box) == text


def test_a_line_break_in_data_is_kept_and_one_in_a_template_is_not(card):
    page, box = card("<text>H\n  H{{ note.text }}</text>", 'data: {note: {text: "\\nH"}}')
    first, second, third = page.characters(box)
    assert first.top == second.top < third.top


def test_rich_text():
    assert rich("**a *b***, *c* :gem:") == '<b>a <i>b</i></b>, <i>c</i> <icon name="gem"/>'


@given(st.text("*a :<&\"'", max_size=16))
def test_rich_text_is_always_well_formed(text):
    root = Places().parse(Markup("<text>%s</text>") % rich(text), Place("test"))
    assert {element.tag for element in root.iter()} <= {"text", "b", "i", "icon"}


def test_cards_that_differ_only_in_an_icon_or_share_an_id_are_not_mixed_up(make_kit):
    rows = [("a", "square-full"), ("a", "minus"), ("a-2", "square-full")] + [("b", "minus"), ("c", "square-full")] * 3
    kit = make_kit(
        "data: {cards: cards.yaml}\nparts: {cards: {each: cards, size: poker, front: card.xml}}",
        cards_yaml="".join(f"- {{id: {name}, icon: {icon}}}\n" for name, icon in rows),
        card_xml='<text size="20mm" leading="1" colour="red"><icon name="{{ item.icon }}"/></text>',
    )
    file = Built(kitpress.prepare(kit)).first
    squares = [file.pages[0].colour(piece["x"] + 8, piece["y"] + 4) == RED for piece in file.pieces]
    assert squares == [icon == "square-full" for _, icon in rows]
    assert len({piece["id"] for piece in file.pieces}) == len(rows)
