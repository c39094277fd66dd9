import io

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw

import kitpress
from reading import Built, Page

BLUE, WHITE = (0, 0, 255), (255, 255, 255)


def rounded_card(background, kind):
    picture = Image.new("RGBA", (744, 1039), background)
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, 743, 1038), 38, "blue")
    (picture if kind == "PNG" else picture.convert("RGB")).save(file := io.BytesIO(), kind)
    return file.getvalue()


@pytest.fixture
def bled(card_kit):
    """Returns the page of a card for a print shop, on which the card starts at 3, 3."""

    def export(xml):
        kit = card_kit(xml, clear_png=rounded_card((0, 0, 0, 0), "PNG"), white_jpg=rounded_card("white", "JPEG"))
        return Page(pypdfium2.PdfDocument(kitpress.export(kit, "press").contents["01-card.pdf"])[0])

    return export


@pytest.mark.parametrize(
    "xml",
    [
        '<stack fill="blue" radius="3.5"/>',
        '<stack fill="white" stroke="blue" stroke-width="4" radius="4"/>',
        '<rect x="1.5" y="1.5" width="60" height="85" rx="2" fill="none" stroke="blue" stroke-width="3"/>',
        '<path d="M4,0 H59 Q63,0 63,4 V84 A4,4 0 0 1 59,88 H4 A4,4 0 0 1 0,84 V4 A4,4 0 0 1 4,0 Z" fill="blue"/>',
        '<image src="clear.png"/>',
        '<image src="white.jpg"/>',
    ],
)
def test_a_rounded_card_has_no_white_in_its_bleed_or_its_corners(bled, xml):
    is_blue = np.array(bled(xml).image())[:-1, :-1, 0] < 90
    is_blue[4 * 4 : 90 * 4, 4 * 4 : 65 * 4] = True  # the inside of the card, from 1 mm within its edge
    assert is_blue.all()


@pytest.mark.parametrize(
    "xml",
    [
        '<ellipse cx="31.5" cy="44" rx="31.5" ry="44" fill="blue"/>',
        '<stack stroke="blue" radius="3"/>',
        '<stack fill="blue" radius="20"/>',
        '<path d="M5,0 H63 V88 H0 V5 A5,5 0 0 0 5,0 Z" fill="blue"/>',
    ],
)
def test_a_curve_that_is_part_of_the_design_stays(bled, xml):
    assert bled(xml).colour(3.2, 3.2) == WHITE


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_at_home_only_the_outer_edges_of_a_grid_are_extended(make_kit, paper):
    face = """<stack fill="{{ 'red' if copy == 5 else 'blue' }}"><text padding="5" colour="white">Once</text></stack>"""
    kit = make_kit("parts: {c: {size: poker, front: f.xml, back: f.xml, copies: 8}}", f_xml=face)
    file = Built(kitpress.prepare(kit, paper=paper)).first
    for page, side in zip(file.pages, ("front", "back"), strict=True):
        cards = file.faces(side)
        left, top = min(card["x"] for card in cards), min(card["y"] for card in cards)
        assert page.ink("blue") == pytest.approx((left - 2, top - 2, left + 191, top + 266), abs=0.3)
        assert page.ink("red") == pytest.approx((left + 63, top + 88, left + 126, top + 176), abs=0.3)
        gap = left + (126 if side == "front" else 0)  # where the ninth card would be
        assert [page.colour(gap + 30, top + 176 + down) for down in (1.5, 3)] == [BLUE, WHITE]
        assert page.text().count("Once") == 8


def test_the_extension_keeps_to_the_printable_area_and_leaves_the_marks_visible(make_kit):
    kit = make_kit("parts: {c: {size: 197 x 100, front: f.xml}}", f_xml='<space fill="blue"/>')
    page = Built(kitpress.prepare(kit)).first.pages[0]
    assert page.ink("blue")[0] == pytest.approx(5.4, abs=0.2)
    assert page.ink()[0] == pytest.approx(4.2, abs=0.2)


def test_a_box_in_tiles_has_bleed(make_kit):
    spec = "parts: {cards: {size: 120 x 120, front: f.xml, copies: 60}, box: {box: cards, front: f.xml}}"
    file = Built(kitpress.prepare(make_kit(spec, f_xml='<space fill="blue"/>'), only="box", bleed=True)).first
    first = next(piece for piece in file.pieces if piece["tile"]["number"] == 1)
    left, top, *_ = file.page_of(first).ink("blue")
    assert first["tile"]["of"] > 1 and max(first["x"] - left, first["y"] - top) == pytest.approx(3, abs=0.2)


def test_a_dark_box_has_no_white_on_its_narrow_panels(make_kit):
    spec = "parts: {cards: {size: poker, front: f.xml, copies: 30}, box: {box: cards, front: f.xml}}"
    kit = make_kit(spec, f_xml='<stack fill="blue" radius="4"/>')
    rounded = Built(kitpress.prepare(kit, only="box", bleed=True)).first.pages[0]
    (kit / "f.xml").write_text('<stack fill="blue"/>')
    square = Built(kitpress.prepare(kit, only="box", bleed=True)).first.pages[0]
    assert np.abs(np.array(rounded.image(), int) - np.array(square.image())).max() < 100


def test_a_cut_line_on_bleed_has_a_white_edge_outside_the_piece(make_kit):
    kit = make_kit("parts: {c: {size: 40 x 40, shape: round, front: f.xml}}", f_xml='<space fill="blue"/>')
    file = Built(kitpress.prepare(kit, bleed=True))
    (piece,), image = file.first.pieces, file.first.pages[0].image(20)
    across = [image.getpixel((round((piece["x"] + x) * 20), round((piece["y"] + 20) * 20))) for x in (-1, -0.2, 0.2)]
    assert across == [BLUE, WHITE, BLUE]
