"""Markup does what it looks like, and an attribute that would do nothing is an error."""

import pytest
from PIL import Image

import kitpress
from kitpress.templating.markup import rich
from reading import Built

RED = (255, 0, 0)
STARS = ["*/*", "1+*/1+*", "*+1/*+1", "2/* and 3/*", "Its power is */*.", "2*3*4", "(*) or (*)", "Sword* and Shield*"]


def icons(text):
    return str(rich(text)).replace('<icon name="', "[").replace('"/>', "]")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2:coins:", "2[coins]"),
        (":fire::fire::droplet:", "[fire][fire][droplet]"),
        (":heart:2 +1:bolt:.", "[heart]2 +1[bolt]."),
        ("2:coins:3:gem:", "2[coins]3[gem]"),
        ("Pay:coins: to heal :heart:s", "Pay[coins] to heal [heart]s"),
        (":fire:: deal 2", "[fire]: deal 2"),
        ("**:fire:** *a*/*b* *3+*", "<b>[fire]</b> <i>a</i>/<i>b</i> <i>3+</i>"),
        ("**+1/+1**", "<b>+1/+1</b>"),
        ("**Reaction: **draw 2**x** or **one**.", "<b>Reaction: </b>draw 2<b>x</b> or <b>one</b>."),
        ("*Deal cost*2 damage* *un*armed", "<i>Deal cost&#42;2 damage</i> <i>un</i>armed"),
    ],
)
def test_markup_takes_effect(text, expected):
    assert icons(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *STARS,
        "(a+b)*2 and X*Y*Z",
        "Sword**, Axe** or ** and **",
        "12:30:45",
        "a:b:c",
        "3:1",
        "https://example.org:80/a",
    ],
)
def test_what_only_resembles_markup_prints_as_typed(card, text):
    page, box = card(f'<text padding="5">{{{{ "{text}" | rich }}}}</text>')
    assert page.text(box) == text


def test_stars_for_numbers_print_in_a_document_too(make_kit):
    kit = make_kit("parts: {rules: {document: rules.md}}", rules_md="\n\n".join(f"Take {each}" for each in STARS[:6]))
    text = Built(kitpress.prepare(kit)).first.text()
    assert [each for each in STARS[:6] if f"Take {each}" not in text] == []


def test_a_backslash_keeps_a_sign_as_text():
    assert rich(r"\*a\* \:fire:").unescape() == "*a* :fire:"


@pytest.mark.parametrize("attribute", ['height="8"', 'width="8"', 'size="24.7"'])
def test_an_icon_in_text_takes_its_size_and_moves_the_lines_apart(card, attribute):
    page, box = card(f'<text padding="5">Above<br/>a <image src="red.svg" {attribute}/> b</text>', red_svg=SQUARE)
    left, top, right, bottom = page.ink(RED)
    assert (right - left, bottom - top) == pytest.approx((8, 8), abs=0.3)
    assert page.characters(box)[0].bottom < top


SQUARE = '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>'


@pytest.mark.parametrize(
    ("xml", "name"),
    [
        ('<text>a <icon name="coins" padding="2"/></text>', "padding"),
        ('<text>a <span leading="2">b</span></text>', "leading"),
        ('<text>a<br height="4"/>b</text>', "height"),
        ('<text gap="3">a</text>', "gap"),
        ('<icon name="coins" weight="bold"/>', "weight"),
        ('<column><text top="20">a</text></column>', "top"),
        ('<stack><text grow="1">a</text></stack>', "grow"),
        ('<row><text space-above="4">a</text></row>', "space-above"),
        ('<text stroke-width="1">a</text>', "stroke-width"),
        ('<column><text keep="next">a</text></column>', "keep"),
        ('<column><text span="2">a</text></column>', "span"),
        ('<column radius="3"/>', "radius"),
        ('<text size="9" min-size="12">a</text>', "min-size"),
    ],
)
def test_an_attribute_with_no_effect_is_an_error(fault, xml, name):
    problem = fault(f"\n{xml}")
    assert (problem.code, problem.value, problem.line) == ("ineffective-attribute", name, 2)


def test_a_photo_takes_no_colour(card_kit):
    kit = card_kit('<image src="a.png" colour="red"/>')
    Image.new("RGB", (800, 800), "blue").save(kit / "a.png")
    (problem,) = kitpress.check(kit)
    assert (problem.code, problem.value) == ("ineffective-attribute", "colour")


def test_a_macro_or_a_style_may_have_attributes_that_only_some_uses_need(card_kit):
    xml = '{% macro m() %}<text grow="1" style="s">a</text>{% endmacro %}\n<stack padding="5">{{ m() }}</stack>'
    assert kitpress.check(card_kit(xml, "theme: {styles: {s: {gap: 2, radius: 1}}}")) == []


@pytest.mark.parametrize(
    ("xml", "line", "words"),
    [
        ("<column>\n<text>a\n<space/>\n</column>", 2, "This <text> is not closed"),
        ("<text>\na<br>b\n</text>", 2, "<br .../>"),
        ("\n<text size=12>a</text>", 2, 'name="value"'),
        ("\n<text>a & b</text>", 2, "&amp;"),
        ("\n<text>a < b</text>", 2, "&lt;"),
        ("\n<text>a</txt>", 2, "</txt> closes no open element"),
        ('\n<text><icon name="heart">Life</icon></text>', 2, "cannot contain anything"),
        ("<column>\n<space/>Hello</column>", 2, 'Put "Hello" between'),
        ('\n<text>{{ "a" ~ [1] }}</text>', 2, "prints a list"),
    ],
)
def test_broken_markup_names_its_line_and_its_fix(fault, xml, line, words):
    problem = fault(xml)
    assert (problem.line, words in str(problem)) == (line, True)


def test_a_rotation_on_one_piece_does_not_change_how_another_is_checked(make_kit):
    xml = '{% if copy == 2 %}<space rotate="5"/>{% else %}<text leading="0.7" size="30">Ågy</text>{% endif %}'
    assert kitpress.check(make_kit("parts: {a: {size: poker, front: a.xml, copies: 2}}", a_xml=xml)) == []
