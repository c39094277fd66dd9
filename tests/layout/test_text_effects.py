"""Justified, outlined, shadowed and curved text."""

import math
import re
from pathlib import Path

import pytest

import kitpress
from reading import Built

DOC = (Path(__file__).parents[2] / "docs" / "card-text.md").read_text("utf-8")
RED, BLUE = (255, 0, 0), (0, 0, 255)
TEXTS = {
    "en": "When this card enters the battlefield, each opponent sacrifices a card and loses all life that was gained.",
    "ja": "このクリーチャーが戦場に出たとき、各対戦相手はカードを生け贄に捧げ、その後に得たライフをすべて失う",
    "ar": "عندما يدخل هذا المخلوق إلى ساحة المعركة يضحي كل خصم ببطاقة من يده ثم يخسر كل ما جمع من نقاط في الدور",
}


@pytest.mark.parametrize("xml", re.findall(r"(?ms)^\n```xml\n(.*?)^```", DOC))
def test_a_documented_example_has_its_words_once(card, xml):
    page, box = card(xml)
    found = re.sub(r"\W", "", page.text(box))
    assert [found.count(re.sub(r"\W", "", words)) for words in re.findall(">([^<>]+)</text>", xml)] in ([1], [1, 1])


def rows_of_ink(page, box, top, count, height):
    """Returns the left and right of the ink in each line, in mm from the card's left."""
    image = page.image(8).convert("L").point(lambda level: 255 * (level < 128))
    bands = (
        (box["x"] + 1, box["y"] + top + height * (n + 0.2), box["x"] + 62, box["y"] + top + height * (n + 0.8))
        for n in range(count)
    )
    boxes = (image.crop([round(8 * edge) for edge in band]).getbbox() for band in bands)
    return [(1 + each[0] / 8, 1 + each[2] / 8) for each in boxes if each]


@pytest.mark.parametrize("language", TEXTS)
def test_justified_lines_reach_both_edges_except_the_last(card, language):
    script = f'lang="{language}"' + ' direction="rtl"' * (language == "ar")
    page, box = card(f'<text padding="5" align="justify" leading="1.5" {script}>{TEXTS[language]}</text>')
    *full, (left, right) = rows_of_ink(page, box, 5, 8, 9 * 1.5 * 25.4 / 72)
    assert len(full) >= 2 and full == [pytest.approx((5, 58), abs=0.8)] * len(full)
    assert right - left < 50 and (right > 57 if language == "ar" else left < 6)


def test_a_line_that_would_have_holes_stays_ragged(card):
    page, box = card(f'<text padding="5" align="justify">H H {"1" * 33}</text>')
    first, second = page.characters(box)[:2]
    assert second.left - first.right < 1.5


def test_an_outline_and_a_shadow_have_their_sizes(card):
    page, box = card('<text padding="9" size="60" outline="red 1" shadow="2 3 blue">H</text>')
    (letter,) = page.characters(box)
    edges = letter.left - 1, letter.top - 1, letter.right + 1, letter.bottom + 1
    assert page.ink(RED) == pytest.approx(edges, abs=0.35)
    assert page.ink(BLUE)[2:] == pytest.approx((edges[2] + 2, edges[3] + 3), abs=0.2)


@pytest.mark.parametrize(
    ("attributes", "codes"),
    [
        ('outline="black"', []),
        ('shadow="black"', []),
        ('outline="black" curve="40"', []),
        ('curve="40"', ["invisible"]),
        ('outline="#fafafa"', ["invisible"]),
        ('outline="black 0.001"', ["invisible"]),
        ('shadow="rgba(0, 0, 0, 0.02)"', ["invisible"]),
    ],
)
def test_white_text_on_white_needs_an_edge_that_shows(card_kit, attributes, codes):
    kit = card_kit(f'<text padding="9" colour="white" {attributes}>Some words</text>')
    assert [each.code for each in kitpress.check(kit)] == codes


def test_an_outline_does_not_excuse_covered_text(fault):
    assert fault('<text outline="red">Words</text><rect width="63" height="88" fill="blue"/>').code == "invisible"


def test_low_ink_prints_dark_letters_with_no_outline_or_shadow(card):
    page, box = card('<text padding="9" size="60" colour="white" outline="red 1" shadow="blue 2">I</text>', ink="low")
    (letter,) = page.characters(box)
    assert page.ink(RED) is None and page.ink(BLUE) is None
    assert max(page.colour((letter.left + letter.right) / 2, (letter.top + letter.bottom) / 2)) < 60


@pytest.mark.parametrize(("curve", "side"), [("top", -1), ("bottom", 1)])
def test_curved_text_lies_in_a_ring_and_is_found_once(card, curve, side):
    words = "HIGH TIDE IN THE NINTH INN"
    page, box = card(f'<text top="10" start="6.5" width="50" curve="{curve}" size="14" colour="red">{words}</text>')
    image, centre = page.image(4), (box["x"] + 31.5, box["y"] + 35)
    left, top, right, bottom = (round(4 * edge) for edge in page.ink(RED))
    ink = [(x / 4, y / 4) for x in range(left, right) for y in range(top, bottom) if image.getpixel((x, y)) == RED]
    band = 14 * 1.2 * 25.4 / 72
    assert all(25 - band < math.dist(point, centre) < 25 and (point[1] - centre[1]) * side > 0 for point in ink)
    assert (right - left) / 4 > 40 and page.text(box) == words


def test_text_is_curved_in_a_document_too(make_kit):
    kit = make_kit("parts: {a: {document: a.md}}", a_md=f'<text curve="25" colour="red">{"H" * 25}</text>')
    _, top, _, bottom = Built(kitpress.prepare(kit)).first.pages[0].ink(RED)
    assert bottom - top > 10


def test_text_stands_on_a_path(card):
    page, box = card('<text curve="M30 10 L30 80" size="20" colour="red">HHHHHHHH</text>')
    left, top, _, bottom = page.ink(RED)
    assert (left - box["x"], (top + bottom) / 2 - box["y"]) == pytest.approx((30, 45), abs=0.3)


@pytest.mark.parametrize(
    ("attributes", "code"),
    [
        ('curve="top" width="15" height="15"', "overflow"),
        ('curve="M50 20 L120 20"', "overflow"),
        ('curve="tpo"', "invalid-choice"),
        ('curve="M5 5"', "invalid-value"),
    ],
)
def test_curved_text_that_cannot_be_printed_stops_the_build(fault, attributes, code):
    assert fault(f"<text {attributes}>Rather too many words</text>").code == code
