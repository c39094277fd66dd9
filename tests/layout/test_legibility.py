import pytest

import kitpress
from reading import Built, on_page

WORDS = "Poison: lose one life at the start of each of your next three turns"


def test_low_ink_empties_a_small_disc_behind_pale_text(card):
    disc = '<text left="5" top="5" width="7" height="7" fill="black" radius="3.5" %s>%s</text>'
    page, piece = card(disc % ('colour="white" align="centre" valign="middle"', 5), ink="low")
    assert page.colour(*on_page(piece, 6, 8.5)) == (255, 255, 255)
    page, piece = card(disc % ("", ""), ink="low")
    assert page.colour(*on_page(piece, 6, 8.5)) == (0, 0, 0)


def test_text_stays_inside_a_round_piece(make_kit):
    def token(size, words):
        xml = f'<text size="{size}" align="centre" valign="middle" leading="0.8">{words}</text>'
        return make_kit("parts: {token: {size: 25 x 25, shape: round, front: t.xml}}", t_xml=xml)

    (problem,) = kitpress.check(token(12, WORDS))
    assert "round edge" in problem.message and problem.file.endswith("t.xml")
    # The corners of this letter's box are outside the circle, but the letter is not.
    assert Built(kitpress.prepare(token(80, "O"))).first.text().startswith("O")


def test_turned_text_stays_on_the_piece(card, fault):
    banner = '<text top="%s" start="1" size="16" rotate="45">Legendary creature</text>'
    assert "past the piece's edge" in fault(banner % 1).message
    page, piece = card(banner % 30)
    assert len(page.characters(piece)) == len("Legendarycreature")


def test_layers_with_no_place_may_not_overprint(card, fault):
    problem = fault('<text size="18">Title</text>\n<text>Body</text>')
    assert (problem.line, problem.message.startswith('"Body" is printed on top of "Title"')) == (2, True)
    page, piece = card('<text size="18">Title</text><text valign="bottom">Body</text>')
    assert page.text(piece) == "Title Body"


def test_a_figure_keeps_its_text_readable(card, fault):
    figure = '<column><figure width="126" height="50"><text size="%s">words</text></figure></column>'
    assert "at 4.0 pt" in fault(figure % 8).message
    page, piece = card(figure % 10)
    assert page.text(piece) == "words"


def test_a_picture_of_a_piece_may_be_tiny(make_kit):
    spec = "parts: {a: {size: poker, front: a.xml}, b: {size: mini, front: b.xml}}"
    figure = '<column><figure width="100" height="90"><piece part="a" width="20"/></figure></column>'
    assert kitpress.check(make_kit(spec, a_xml="<text>A</text>", b_xml=figure)) == []


@pytest.mark.parametrize(
    ("xml", "expected"),
    [
        ("Cost: {% if true %}free{% endif %}\nnext", "Cost: free next"),
        ("a{# note #}\nb\n  {% if true %} {# note #}\nc\n{% endif -%}\n  d", "a b c d"),
        ("{% raw %}\n{% a %}\n{% endraw %}", "{% a %}"),
    ],
)
def test_a_tag_at_the_end_of_a_line_does_not_join_words(card, xml, expected):
    page, piece = card(f"<text>{xml}</text>")
    assert page.text(piece) == expected
