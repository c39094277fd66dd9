import re

import pytest

import kitpress
from reading import Built, on_page

RED = '<space fill="red"/>'
WHITE = (255, 255, 255)


@pytest.fixture
def part(make_kit):
    return lambda keys, more="": make_kit(f"parts: {{p: {{front: f.xml, {keys}}}}}\n{more}", f_xml=RED)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
@pytest.mark.parametrize("offset", [(3, -4), (-5, 5)])
def test_an_uncut_sheet_stays_whole_with_an_offset(part, paper, sides, offset):
    kit = part("size: 197 x 266, cut: no, back: f.xml")
    front, back = Built(kitpress.prepare(kit, paper=paper, sides=sides, back_offset=offset)).first.pages
    (x, y, right, bottom), behind = front.ink("red"), back.ink("red")
    mirrored = (front.width - right, y) if sides == "long-edge" else (x, front.height - bottom)
    assert behind[:2] == pytest.approx((mirrored[0] + offset[0], mirrored[1] + offset[1]), abs=0.3)
    for left, top, right, bottom in (front.ink(), behind):
        assert min(left, top, front.width - right, front.height - bottom) > 3.8


@pytest.mark.parametrize(("size", "offset"), [("210 x 297", (0, 0)), ("197 x 266", (9, 0))])
def test_an_uncut_sheet_is_never_tiled(part, size, offset):
    (problem,) = kitpress.check(part(f"size: {size}, cut: no, back: f.xml"), back_offset=offset)
    assert (problem.line, "one sheet" in problem.message, "offset" in problem.message) == (3, True, any(offset))


def test_tiles_come_piece_by_piece_and_say_whose_they_are(part):
    file = Built(kitpress.prepare(part("size: 300 x 300, each: \"['sea', 'land']\""))).first
    labels = re.findall(r"Tile (\d) of 4 · P · no\. \d · (\w+)", file.text())
    assert labels == [(number, name) for name in ("sea", "land") for number in "1234"]


def test_a_flap_has_no_art_along_its_edge(part):
    file = Built(kitpress.prepare(part("size: 301 x 100"))).first
    piece = file.pieces[0]
    for per_mm in (3, 4, 5, 7):
        image = file.page_of(piece).image(per_mm)
        spots = (on_page(piece, piece["tile"]["width"] + 7 + step / 10, 20) for step in range(40))
        assert {image.getpixel((int(x * per_mm), int(y * per_mm))) for x, y in spots} == {WHITE}


@pytest.mark.parametrize("join", ["top", "side"])
def test_round_faces_hold_together_and_both_have_a_cut_line(make_kit, join):
    spec = f"parts: {{p: {{size: 30 x 30, shape: round, join: {join}, front: f.xml, back: f.xml}}}}"
    file = Built(kitpress.prepare(make_kit(spec, f_xml="<space/>"))).first
    image = file.pages[0].image(20).convert("L")

    def darkest(piece, x, y):
        x, y = (round(value * 20) for value in on_page(piece, x, y))
        return image.crop((x - 2, y - 2, x + 3, y + 3)).getextrema()[0]

    assert [darkest(piece, 15, 30) < 128 for piece in file.pieces] == [True, True]
    # A whole circle would pass here, 0.3 mm from the fold.
    neck = (12.3, 0.25) if join == "top" else (0.25, 12.3)
    assert darkest(file.faces()[0], *(value + 0.05 for value in neck)) > 200


@pytest.mark.parametrize(("things", "pages"), [(3, 1), (50, 2)])
def test_a_long_guide_takes_a_second_page(part, things, pages):
    guide = Built(kitpress.prepare(part("size: poker", "bring:\n" + "  - A thing\n" * things))).guide
    assert (len(guide.pages), guide.text().count("A thing"), guide.text().count("Actual size")) == (pages, things, 1)


def test_a_guide_that_overflows_is_blamed_on_kit_yaml(part):
    (problem,) = kitpress.check(part("size: poker", "bring:\n" + "  - A thing\n" * 130))
    assert problem.file.endswith("kit.yaml") and problem.line > 10 and "print guide" in problem.message


def test_a_piece_that_almost_fills_the_sheet_gets_the_bleed_that_fits(part):
    # A4 is 210 mm wide and its margins are 6.35 mm, which leaves 1.15 mm on each side of this piece.
    printout = kitpress.prepare(part("size: 195 x 260"), bleed=True)
    left, _, right, _ = Built(printout).first.pages[0].ink((255, 0, 0), 10)
    assert right - left == pytest.approx(195 + 2 * 1.1, abs=0.25)
    assert printout.notes == ["The bleed of p is 1.1 mm, the most that fits on A4 paper."]


def test_tiles_have_bleed_outside_the_edges_of_the_piece(part):
    printout = kitpress.prepare(part("size: 300 x 200, back: f.xml"), bleed=True)
    file = Built(printout).first
    assert not printout.notes and sum(piece["tile"]["width"] for piece in file.faces()) == 300
    for piece in file.pieces:
        page, tile = file.page_of(piece), piece["tile"]
        points = [(50, -2.5), (50, 202.5), (-2.5, 50)] + [(tile["width"] + 2.5, 50)] * (tile["x"] > 0)
        assert {page.colour(*on_page(piece, x, y)) for x, y in points} == {(255, 0, 0)}
        assert page.colour(*on_page(piece, 50, 203.5)) == WHITE
    for front, back in zip(file.faces(), file.faces("back"), strict=True):
        assert (back["x"], back["y"]) == pytest.approx((210 - front["x"] - front["width"], front["y"]))
