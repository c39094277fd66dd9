"""A picture's shape, zoom and focal point, and fills that fade out."""

import io

import pytest
from PIL import Image

import kitpress
from documented import example_kit
from kitpress.core.problems import InvalidValue
from kitpress.layout.crop_values import focus, zoom
from reading import Built, on_page

RED, WHITE, BLACK = (255, 0, 0), (255, 255, 255), (0, 0, 0)
SQUARE = 'left="10" top="10" width="40" height="40"'


def png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


PLAIN = png(Image.new("RGB", (800, 800), RED))
# Red grows from left to right and green from top to bottom, so a colour says which point of the picture it is.
_RAMP = Image.linear_gradient("L").resize((1200, 1200))
RAMPS = png(Image.merge("RGB", (_RAMP.transpose(Image.Transpose.TRANSPOSE), _RAMP, Image.new("L", _RAMP.size))))


def point_shown(page, piece, x, y):
    return pytest.approx([level / 255 for level in page.colour(*on_page(piece, x, y))[:2]], abs=0.02)


@pytest.mark.parametrize("typed", ["1.5", "1,5", "150%", "150 %", "150", "1.5x", "×1.5", " 1.50 "])
def test_a_zoom_is_read_as_people_type_it(typed):
    assert zoom(typed) == 1.5


@pytest.mark.parametrize(
    ("point", "spellings"),
    [
        ((0.5, 0), ["top", "Top", "top center", "centre top", "50% 0%"]),
        ((0, 1), ["bottom left", "left bottom", "Bottom-Left", "lower left", "0 1"]),
        ((0.3, 0.2), ["30% 20%", "30%, 20%", "30 % 20 %", "30,20", "30;20", "0.3 0.2", "0,3 0,2", "0.3,0.2", "30/20"]),
        ((0.3, 0), ["top 30%", "30% top"]),
        ((0.25, 0.25), ["25%", "0.25", "0,25"]),
    ],
)
def test_a_focus_is_read_as_people_type_it(point, spellings):
    assert {focus(each) for each in spellings} == {point}


@pytest.mark.parametrize(
    ("parse", "typed"),
    [(zoom, each) for each in ("0", "-2", "big", "15", "2000%")]
    + [(focus, each) for each in ("face", "top bottom", "left right", "120% 0", "-10% 20%", "1 2 3", "10mm 5mm", "%")],
)
def test_other_values_are_refused(parse, typed):
    with pytest.raises(InvalidValue):
        parse(typed)


@pytest.mark.parametrize(
    ("attributes", "middle", "corner"),
    [
        ('zoom="2"', (0.5, 0.5), (0.275, 0.275)),
        ('zoom="4" focus="30% 60%"', (0.3, 0.6), (0.1875, 0.4875)),
        ('zoom="2" focus="top right"', (0.75, 0.25), (0.525, 0.025)),
        ('zoom="" focus=""', (0.5, 0.5), (0.05, 0.05)),
    ],
)
def test_the_focus_is_as_near_the_middle_as_leaves_no_gap(card, attributes, middle, corner):
    page, piece = card(f'<image src="a.png" {SQUARE} {attributes}/>', a_png=RAMPS)
    assert (point_shown(page, piece, 30, 30), point_shown(page, piece, 12, 12)) == ([*middle], [*corner])
    assert page.colour(*on_page(piece, 9, 30)) == WHITE


def svg(content):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">{content}</svg>'


@pytest.mark.parametrize(
    ("shape", "file", "inside", "outside"),
    [
        ("Circle", "", [(20, 20), (1, 20)], [(4, 4)]),
        ("triangle", "", [(20, 3), (3, 39)], [(8, 20)]),
        ("M0,0 H2 L0,1 Z", "", [(35, 2), (2, 35)], [(22, 22)]),
        ("s.svg", '<rect width="3" height="1"/><path d="M0 0V4H1V0Z"/>', [(5, 5), (25, 5), (5, 35)], [(35, 5)]),
        ("s.svg", '<rect width="4" height="4"/><circle r="2" fill="white"/>', [(5, 5)], [(20, 20)]),
        ("s.svg", '<path d="M0 0H4V4H0ZM1 1H3V3H1Z" fill-rule="evenodd"/>', [(5, 5)], [(20, 20)]),
        ("s.svg", '<path d="M2 0L4 4H0ZM1.5 2h1v1h-1Z" fill="none" stroke="red"/>', [(20, 35)], [(20, 25), (3, 3)]),
    ],
)
def test_a_picture_is_clipped_to_its_shape(card, shape, file, inside, outside):
    page, piece = card(f'<image src="a.png" {SQUARE} shape="{shape}"/>', a_png=PLAIN, s_svg=svg(file))
    colours = [page.colour(*on_page(piece, 10 + x, 10 + y)) for x, y in inside + outside]
    assert [colour[1] < 20 for colour in colours] == [True] * len(inside) + [False] * len(outside)


def test_the_border_follows_the_shape(card):
    page, piece = card(f'<image src="a.png" {SQUARE} shape="diamond" stroke="black" stroke-width="2"/>', a_png=PLAIN)
    assert [page.colour(*on_page(piece, *at)) for at in ((20, 20), (10, 10))] == [BLACK, WHITE]


@pytest.mark.parametrize(
    ("shape", "file", "code"),
    [
        ("sheild", "", "invalid-choice"),
        ("M0,0 H5", "", "invalid-shape"),
        ("none.svg", "", "missing-file"),
        ("s.svg", '<rect width="4" height="4"/>', "invalid-shape"),
        ("s.svg", '<path d="M0 0L1 3L2 0" fill="none" stroke="red"/>', "invalid-shape"),
        ("s.svg", "<text>A</text>", "unsupported-svg"),
    ],
)
def test_a_shape_that_cannot_be_used_stops_the_build(fault, shape, file, code):
    assert fault(f'<image src="a.png" shape="{shape}"/>', a_png=PLAIN, s_svg=svg(file)).code == code


def test_the_documented_kit_crops_from_its_sheet_and_reports_a_wrong_cell(tmp_path):
    kit = example_kit("pictures.md", "Shape, zoom and focus", tmp_path)
    (kit / "heron.png").write_bytes(RAMPS)
    file = Built(kitpress.prepare(kit)).first
    middles = [point_shown(file.pages[0], piece, 31.5, 44) for piece in file.pieces]
    assert middles == [[0.5, 0.5], [63 / 88 / 4, 0.25], [0.7, 5 / 6]]
    (kit / "cards.csv").write_text("Name,Art,Zoom,Focus\nA,heron,big,\nB,heron,,beak\n", "utf-8")
    assert [(each.file[-9:], each.line) for each in kitpress.check(kit)] == [("cards.csv", 2), ("cards.csv", 3)]


@pytest.mark.parametrize(
    "layer",
    [
        '<stack fill="blue" fade="top 40"/>',
        '<linearGradient id="g" x2="0" y2="1"><stop stop-color="transparent"/><stop offset="0.4545" stop-color="blue"/>'
        '</linearGradient><rect width="63" height="88" fill="url(#g)"/>',
    ],
)
def test_a_fade_shows_the_picture_below(card, layer):
    page, piece = card(f'<image src="a.png" fit="fill"/>{layer}', a_png=PLAIN)
    for y, colour in ((0.4, RED), (20, (127, 0, 127)), (60, (0, 0, 255))):
        assert page.colour(*on_page(piece, 30, y)) == pytest.approx(colour, abs=6)


def test_text_is_checked_against_what_shows_through_a_fade(card_kit):
    xml = '<stack fill="black" fade="top"/><text {}="1" colour="white">Dusk</text>'
    problems = [[each.code for each in kitpress.check(card_kit(xml.format(edge)))] for edge in ("top", "bottom")]
    assert problems == [["invisible"], []]


def test_a_fade_is_white_in_low_ink(card):
    page, piece = card('<image src="a.png" fit="fill"/><stack fill="blue" fade="top 40"/>', ink="low", a_png=PLAIN)
    assert page.colour(*on_page(piece, 30, 60)) == WHITE != page.colour(*on_page(piece, 30, 2))
