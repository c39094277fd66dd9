"""Pieces that are cut to an outline of their own, and hex maps."""

import io
import math

import ezdxf
import pytest
import shapely
import shapely.affinity
from PIL import Image

import kitpress
from documented import example_kit
from reading import Built, on_page

RED, WHITE = (255, 0, 0), (255, 255, 255)
ELL = "M0,0 H20 V30 H40 V50 H0 Z"  # The top right of its box is cut away.


@pytest.fixture
def kit(make_kit):
    def make(more="", front='<stack fill="red"/>', back='<stack fill="red"/>', shape=ELL):
        spec = f'parts:\n  p: {{size: 40 x 50, shape: "{shape}", front: f.xml, back: b.xml{more}}}'
        return make_kit(spec, f_xml=front, b_xml=back)

    return make


def colours(file, face, *points):
    piece = file.faces(face)[0]
    return [file.page_of(piece).colour(*on_page(piece, *point)) for point in points]


def die_lines(kit, folder, part):
    """Returns the lines of each layer of a print shop's die."""
    kitpress.export(kit, "press").save(folder)
    layers = {}
    for line in ezdxf.readfile(next(folder.rglob(f"*{part}-die.dxf"))).modelspace():
        points = [
            point[:2] for point in (line.get_points() if line.dxftype() == "LWPOLYLINE" else map(tuple, line.points()))
        ]
        layers.setdefault(line.dxf.layer.lower(), []).append(shapely.LineString(points + points[:1] * line.is_closed))
    return layers


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fold"])
def test_the_back_is_the_mirror_image_of_the_front(kit, sides):
    file = Built(kitpress.prepare(kit(), sides=sides)).first
    assert colours(file, "front", (10, 10), (30, 10)) == [RED, WHITE] == colours(file, "back", (30, 10), (10, 10))


def test_a_separate_back_has_a_mirrored_cut_line(kit):
    file = Built(kitpress.prepare(kit(", keep_backs: yes", back="<space/>"), sides="single")).first
    back, image = file.faces("back")[0], file.pages[0].image(20)
    lines = [image.getpixel([round(20 * value) for value in on_page(back, x, 30)])[0] < 200 for x in (10, 30)]
    assert lines == [True, False]


@pytest.mark.parametrize("art", ['<stack fill="red"/>', '<path d="{{ piece.outline() }}" fill="red"/>'])
def test_the_bleed_follows_the_outline(kit, art):
    file = Built(kitpress.prepare(kit(front=art, back=art), bleed=True, sides="long-edge")).first
    assert colours(file, "front", (-2, 10), (22, 10), (30, 28), (24, 10)) == [RED, RED, RED, WHITE]
    assert colours(file, "back", (18, 10), (16, 10)) == [RED, WHITE]


def test_text_has_to_be_inside_the_outline_of_its_side(kit):
    text = '<text top="5" left="3" width="14">Hi</text>'
    (problem,) = kitpress.check(kit(front=text, back=text))
    assert (problem.code, problem.file[-5:]) == ("overflow", "b.xml")


def test_text_may_not_cross_a_notch_between_its_ends(kit):
    text = '<text top="5" left="3">A line across the top</text>'
    assert [each.code for each in kitpress.check(kit(front=text, shape="M0,0 H18 V20 H22 V0 H40 V50 H0Z"))] == [
        "overflow"
    ]


def test_the_ready_token_is_centred_in_the_widest_part_of_its_outline(kit):
    token = '{% import "common/parts.xml.j2" as parts %}{{ parts.token(value=8) }}'
    file = Built(kitpress.prepare(kit(front=token, shape="M0,20 H40 L0,50 Z"))).first
    (digit,) = file.pages[0].characters(piece := file.pieces[0])
    # The circle inside a right triangle with sides of 30, 40 and 50 has a radius of 10.
    middle = (digit.left + digit.right) / 2, (digit.top + digit.bottom) / 2
    assert middle == pytest.approx(on_page(piece, 10, 30), abs=1)


def test_the_documented_die_and_standee_have_their_cuts_and_folds(tmp_path):
    kit = example_kit("pieces.md", "Any outline", tmp_path / "kit")
    die, standee = die_lines(kit, tmp_path / "a", "die"), die_lines(kit, tmp_path / "b", "standees")
    # Six faces and seven tabs. Five edges join the faces, and each tab has one.
    assert [shapely.Polygon(line).area for line in die["cut"]] == pytest.approx([6 * 400 + 7 * 6 * 16])
    assert sum(line.length for line in die["fold"]) == pytest.approx(12 * 20, abs=2)
    assert len(standee["cut"]) == 1
    assert sorted(line.length for line in standee["fold"]) == pytest.approx([6, 30, 30], abs=0.2)


def test_a_fold_may_slant_and_a_path_may_have_a_hole(kit, tmp_path):
    folder = kit(', folds: {path: "M0,0 L40,40"}', shape=f"{ELL} M5,40 h5 v5 h-5 Z")
    lines = die_lines(folder, tmp_path / "out", "")
    assert sorted(line.length for line in lines["cut"]) == pytest.approx([20, 180])
    assert sorted(line.length / math.sqrt(2) for line in lines["fold"]) == pytest.approx([10, 20], abs=0.2)


@pytest.mark.parametrize("join", ["top", "side"])
def test_joined_faces_are_one_piece_that_is_symmetric_about_its_fold(kit, tmp_path, join):
    (cut,) = die_lines(kit(f", join: {join}"), tmp_path / "out", "")["cut"]
    area = shapely.Polygon(cut)
    flipped = shapely.affinity.scale(area, *((1, -1) if join == "top" else (-1, 1)))
    assert (area.area, (area ^ flipped).area) == pytest.approx((2 * 1400, 0), abs=1)


def test_images_and_previews_are_cut_to_the_outline_of_their_side(kit, tmp_path):
    kitpress.export(folder := kit(), "png", dpi=25.4).save(tmp_path / "out")
    images = [
        Image.open(io.BytesIO(next((tmp_path / "out").rglob(f"*{side}.png")).read_bytes()))
        for side in ("front", "back")
    ]
    assert [[image.getpixel((x, 10))[3] for x in (10, 30)] for image in images] == [[255, 0], [0, 255]]
    assert kitpress.preview(folder).shape == "outline"


@pytest.mark.parametrize(
    ("shape", "more", "code"),
    [
        ("meeple", "", "invalid-choice"),
        ("meeple.svg", "", "missing-file"),
        ("M0,0 H400 V50 Z", "", "invalid-shape"),
        ("M-5,0 H40 V50 Z", "", "invalid-shape"),
        ("M0,0 H1 V1 Z", "", "invalid-shape"),
        ("M0,0 H10 V10 Z M20,20 h10 v10 Z", "", "invalid-shape"),
        (f"{ELL} M5,5 V20", "", "invalid-shape"),
        ("M0,0 H20 V50 H0 Z", ", folds: {x: 30}", "invalid-value"),
        (ELL, ', folds: {path: "M25,0 L40,20"}', "invalid-value"),
    ],
)
def test_an_outline_that_cannot_be_cut_stops_the_build(kit, shape, more, code):
    assert [(each.code, each.line) for each in kitpress.check(kit(more, shape=shape))] == [(code, 4)]


def test_the_documented_map_numbers_its_hexes_by_column_and_row(tmp_path):
    file = Built(kitpress.prepare(example_kit("pieces.md", "Hex maps", tmp_path))).first
    words = file.text(file.pieces[0]).replace("Keep", "").split()
    assert sorted(words) == [f"{column:02}{row:02}" for column in range(1, 11) for row in range(1, 13)]


@pytest.mark.parametrize(
    ("arguments", "right", "below"),
    [
        ("top='flat'", (17.32, 10), (0, 20)),
        ("top='flat', shift='odd'", (17.32, -10), (0, 20)),
        ("frame=false", (20, 0), (10, 17.32)),
        ("shift='odd'", (20, 0), (-10, 17.32)),
    ],
)
def test_neighbouring_hexes_are_one_cell_apart(make_kit, arguments, right, below):
    board = f"parts.hex_board(columns=2, rows=2, cell=20, coordinates=1, {arguments})"
    xml = f'{{% import "common/parts.xml.j2" as parts %}}{{{{ {board} }}}}'
    file = Built(kitpress.prepare(make_kit("parts: {m: {size: 80 x 80, front: m.xml}}", m_xml=xml))).first
    at = {
        each.text: complex(each.left + each.right, each.top + each.bottom) / 2
        for each in file.pages[0].characters(file.pieces[0])
    }
    assert [at["2"] - at["1"], at["3"] - at["1"]] == pytest.approx([complex(*right), complex(*below)], abs=0.2)
