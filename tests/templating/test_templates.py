import pytest
from PIL import ImageStat

import kitpress
from reading import Built

RED = (255, 0, 0)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 20 10">%s</svg>'


def red_box(page, box):
    left, top, right, bottom = page.ink(RED)
    return pytest.approx((left - box["x"], top - box["y"], right - left, bottom - top), abs=0.3)


@pytest.mark.parametrize(
    ("xml", "expected"),
    [
        ('<column padding="4 5" gap="2"><space height="10"/><space fill="red"/></column>', (5, 16, 53, 68)),
        ('<row padding="2"><space grow="3"/><space grow="1" fill="red"/></row>', (46.25, 2, 14.75, 84)),
        ('<row padding="2" direction="rtl"><space width="9" fill="red"/></row>', (52, 2, 9, 84)),
        ('<row padding="2" mirror="yes"><space width="9" fill="red"/></row>', (52, 2, 9, 84)),
        ('<stack direction="rtl"><space left="3" top="4" width="5" height="6" fill="red"/></stack>', (3, 4, 5, 6)),
        ('<space right="1cm" bottom="1in" width="5" height="6" fill="red"/>', (48, 56.6, 5, 6)),
        ('<grid columns="2" padding="2"><space/><space/><space/><space fill="red"/></grid>', (31.5, 44, 29.5, 42)),
        ('<table columns="9 9 1fr" padding="2">'
         '<row height="5"><space span="2"/><space fill="red"/></row></table>', (20, 2, 41, 5)),
        ('<rect width="10" height="4" fill="red" transform="translate(20 20) rotate(90)"/>', (16, 20, 4, 10)),
        ('<clipPath id="c"><circle cx="30" cy="30" r="5"/></clipPath>'
         '<rect width="30" height="80" fill="red" clip-path="url(#c)"/>', (25, 25, 5, 10)),
        ('<defs><path id="p" d="M0,0 h4 v4 h-4 z"/></defs><use href="#p" x="9" y="8" fill="red"/>', (9, 8, 4, 4)),
        ('<column padding="2"><figure width="118" height="20"><space fill="red"/></figure></column>', (2, 2, 59, 10)),
        ('<image left="2" top="2" width="40" src="art.svg"/>', (2, 2, 20, 20)),
    ],
)  # fmt: skip
def test_boxes_and_shapes_lie_where_they_are_told(card, xml, expected):
    art = SVG % '<rect x="0" y="0" width="20" height="30" style="fill:#f00"/>'
    assert red_box(*card(xml, art_svg=art)) == expected


def test_a_mirrored_layout_keeps_its_text_readable(card):
    page, box = card('<row mirror="yes" padding="5" gap="5"><text>ab</text><text>cd</text></row>')
    assert "".join(c.text for c in sorted(page.characters(box), key=lambda c: c.left)) == "cdab"


def test_gradients_and_opacity_survive_in_repeated_art(make_kit):
    xml = """<linearGradient id="g">
        <stop offset="0" stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
        <rect width="63" height="40" fill="url(#g)"/><g opacity="0.5"><rect y="50" width="63" height="20"/></g>"""
    file = Built(kitpress.prepare(make_kit("parts: {a: {size: poker, front: a.xml, copies: 2}}", a_xml=xml))).first
    for piece in file.pieces:
        left, right, faded = (
            file.pages[0].colour(piece["x"] + x, piece["y"] + y) for x, y in ((2, 9), (61, 9), (9, 60))
        )
        assert left[0] > 235 > 20 > left[2] and right[2] > 235 and faded == pytest.approx((127, 127, 127), abs=3)


@pytest.mark.parametrize(
    ("xml", "words"),
    [
        ("<colum/>", 'Did you mean "column"'),
        ('<text sise="9">A</text>', 'Did you mean "size"'),
        ('<text colour="acent">A</text>', 'Did you mean "accent"'),
        ('<text font="Garamond">A</text>', 'Did you mean "EB Garamond"'),
        ('<icon name="scisors"/>', 'Did you mean "scissors"'),
        ("<text>{{ kitt.title }}</text>", 'Did you mean "kit"'),
        ("<text>{{ [1, 2][2] }}</text>", "This list of 2 has no entry 2"),
        ("<text>{{ 5 | max }}</text>", "of the wrong kind"),
        ("<text>{{ 1 + 'a' }}</text>", '"a" is not a number'),
        ("<text>{{ kit.__class__.__mro__ }}</text>", 'may not use "__class__"'),
        ("<text>{ kit.title }</text>", "Write {{ kit.title }}"),
        ('<text colour="rde">A</text>', 'Did you mean "red"'),
        ("<text>{% if %}</text>", "A value or a condition is missing"),
        ("<row><text>A</row>", "This <text> is not closed"),
        ('<path d="M0,0 X"/>', "cannot be read"),
        ('<rect width="9" height="9" filter="url(#f)"/>', "cannot draw"),
        ('{% include "../other.xml" %}', "leads out"),
    ],
)
def test_a_template_error_names_its_line(fault, xml, words):
    problem = fault(f"{{# A comment #}}\n<space/>\n{xml}\n")
    assert (problem.file.endswith("card.xml"), problem.line) == (True, 3)
    assert words in str(problem)


def test_an_error_in_a_macro_names_the_macro_and_the_piece(make_kit):
    kit = make_kit(
        "data: {cards: cards.yaml}\nparts: {cards: {each: cards, size: poker, front: card.xml}}",
        cards_yaml="- {id: a, name: A}\n- {id: b, nam: B}\n- {id: c, nam: C}\n",
        card_xml='{% import "parts.xml" as parts %}{{ parts.title(item) }}',
        parts_xml="{% macro title(card) %}\n<text>{{ card.name }}</text>\n{% endmacro %}",
    )
    (problem,) = kitpress.check(kit)
    assert (problem.file.endswith("parts.xml"), problem.line) == (True, 2)
    assert "piece b" in problem.message and "cards.yaml:2) and 1 more" in problem.message


DARK = '<text fill="#223388" colour="white" size="30" padding="5">Night</text>'


def test_grey_has_no_colour(card):
    red, green, blue = card(DARK, ink="grey")[0].image().split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_low_ink_drops_large_fills_and_keeps_the_words_in_sight(card):
    page, box = card(DARK, ink="low")
    assert page.colour(box["x"] + 30, box["y"] + 60) == (255, 255, 255)
    first = page.characters(box)[0]
    letter = page.image().crop([round(edge * 4) for edge in first[1:5]]).convert("L")
    assert ImageStat.Stat(letter).extrema[0][0] < 90


def test_a_theme_can_design_its_own_low_ink(card):
    page, box = card('<space fill="sea"/>', "theme: {colours: {sea: navy}, low: {sea: red}}", ink="low")
    assert page.colour(box["x"] + 30, box["y"] + 60) == RED
