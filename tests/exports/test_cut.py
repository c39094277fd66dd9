import io
import math
import re
from xml.etree import ElementTree

import ezdxf
import pytest
from click.testing import CliRunner
from shapely import LineString, MultiLineString, Point, Polygon, box, unary_union
from shapely.affinity import rotate
from shapely.ops import polygonize

import kitpress
from kitpress.cli.main import app
from reading import Built

MIXED = """\
  coins: {size: round 25 mm, copies: 3, front: same.xml, back: same.xml}
  hexes: {size: hex 30 mm, copies: 2, front: same.xml}
  wide: {size: 120 x 70, front: same.xml, back: same.xml}
  board: {size: 300 x 280, front: same.xml, back: same.xml, folds: {x: [40]}}"""


def drawn(content, height):
    """The lines of each layer of a DXF file, in mm from the page's top left."""
    document = ezdxf.read(io.StringIO(content.decode(), newline=None))
    assert document.units == ezdxf.units.MM and not document.audit().has_errors
    layers = {"CUT": [], "CORNERS": [], "FOLD": []}
    for entity in document.modelspace():
        points = [(point.x, height - point.y) for point in entity.points()]
        layers.setdefault(entity.dxf.layer, []).append(LineString(points + points[: entity.is_closed]))
    return layers


def sheets(kit, **request):
    """Each page of a build, with its trim boxes and its cutting lines."""
    export = kitpress.export(kit, "cut", **request)
    names = {name for name in export.contents if name.endswith(".dxf")}
    for file in Built(kitpress.prepare(kit, **request)).files[1:]:
        for number, page in enumerate(file.pages, 1):
            names.remove(name := f"{file.name[:-4]}-page-{number:02}.dxf")
            pieces = [piece for piece in file.pieces if piece["page"] == number]
            yield page, pieces, drawn(export.contents[name], page.height)
    assert not names


def trim(piece):
    return box(piece["x"], piece["y"], piece["x"] + piece["width"], piece["y"] + piece["height"])


@pytest.mark.parametrize(
    "printing",
    [
        {},
        {"paper": "letter", "sides": "short-edge", "back_offset": (2, -3)},
        {"sides": "manual", "bleed": True},
        {"sides": "fold"},
        {"sides": "single", "paper": "a3"},
    ],
)
def test_outlines_lie_on_the_trim_boxes_page_for_page(deck, printing):
    cuts = faces = 0
    for page, pieces, layers in sheets(deck(10, more=MIXED), **printing):
        cuts, faces = cuts + len(layers["CUT"]), faces + len(pieces)
        for piece in pieces:
            (cut,) = (cut for cut in layers["CUT"] if cut.bounds == pytest.approx(trim(piece).bounds, abs=0.1))
            share = {"coins": math.pi / 4, "hexes": 3 / 4}.get(piece["part"], 1)
            assert cut.is_ring and Polygon(cut).area == pytest.approx(share * trim(piece).area, rel=0.005)
            if piece["part"] in ("coins", "hexes"):
                inside = Polygon(cut).buffer(-0.8).exterior.coords
                assert {page.colour(*point) for point in inside} == {(0, 0, 255)}
            if piece["part"] == "cards":
                assert page.colour(*cut.centroid.coords[0]) == deck.colour(int(piece["id"]), piece["face"])
    # The two hexes have no backs, but a sheet that is cut from behind needs their outlines there too.
    assert faces <= cuts <= faces + 2


def test_corners_have_a_layer_of_their_own(deck):
    ((_, (piece,), layers),) = sheets(deck(back=None))
    rounded = trim(piece).buffer(-3).buffer(3).exterior
    assert [arc.length for arc in layers["CORNERS"]] == pytest.approx([1.5 * math.pi] * 4, abs=0.02)
    assert rounded.buffer(0.03).contains(MultiLineString(layers["CORNERS"])) and not layers["FOLD"]


@pytest.mark.parametrize("shape", ["rectangle", "round"])
@pytest.mark.parametrize("join", ["top", "side"])
def test_joined_faces_are_cut_as_one_and_folded_between(deck, shape, join):
    ((_, pieces, layers),) = sheets(deck(1, f"size: 40 x 40, shape: {shape}, join: {join}"))
    (cut,), (fold,), (front, back) = layers["CUT"], layers["FOLD"], map(trim, pieces)
    assert cut.is_ring and cut.bounds == pytest.approx(front.union(back).bounds, abs=0.1)
    assert front.buffer(0.01).intersection(back).buffer(0.1).contains(fold) and not layers["CORNERS"]
    assert fold.length == pytest.approx(40 if shape == "rectangle" else 6, abs=0.2)


def test_a_fold_crosses_the_tiles_that_it_lies_on_and_is_mirrored_behind(deck):
    seen = []
    for _, (piece,), layers in sheets(deck(1, "size: 360 x 240, folds: {x: [40]}")):
        assert piece["rotation"] == 0
        x = piece["x"] + (40 if piece["face"] == "front" else piece["width"] - 40)
        expected = [pytest.approx((x, piece["y"], x, piece["y"] + 240), abs=0.1)] * (piece["tile"]["x"] == 0)
        assert [fold.bounds for fold in layers["FOLD"]] == expected
        seen += expected
    assert len(seen) == 2


def test_the_tiles_of_a_round_board_have_their_share_of_its_edge(deck):
    length = 0
    for page, pieces, layers in sheets(deck(1, "size: round 240 mm", "same"), sides="single"):
        for arc in (cut for cut in layers["CUT"] if not cut.is_closed):
            length += arc.length
            assert any(trim(piece).buffer(0.1).contains(arc) for piece in pieces)
            x, y = arc.interpolate(0.4, normalized=True).coords[0]
            near = {page.colour(x + dx, y + dy) for dx in (-0.6, 0.6) for dy in (-0.6, 0.6)}
            assert {deck.colour(1), (255, 255, 255)} <= near
    # The 10 mm flap has the edge again, at its top and its foot.
    assert length == pytest.approx(240 * math.pi + 20, abs=1)


def test_the_svg_has_the_same_lines_in_millimetres(deck):
    export = kitpress.export(deck(2, more="  tent: {size: mini, join: top, front: same.xml, back: same.xml}"), "cut")
    for name in (name for name in export.contents if name.endswith(".svg")):
        root, layers = ElementTree.fromstring(export.contents[name]), drawn(export.contents[name[:-3] + "dxf"], 297)
        assert [root.get(key) for key in ("width", "height", "viewBox")] == ["210mm", "297mm", "0 0 210 297"]
        for group in root:
            for path, line in zip(group, layers.pop(group.get("id").upper()), strict=True):
                points = [(float(x), float(y)) for x, y in re.findall(r"([\d.]+) ([\d.]+)", path.get("d"))]
                assert LineString(points + points[: path.get("d").endswith("Z")]).hausdorff_distance(line) < 0.01
        assert not layers


@pytest.mark.parametrize(
    ("size", "card", "count"),
    [("poker", (63, 88), 1), ("poker", (63, 88), 54), ("tarot landscape", (70, 120), 100), ("mini", (44, 63), 120)],
)
def test_the_box_folds_round_its_deck(make_kit, size, card, count):
    spec = f"parts: {{p: {{size: {size}, copies: {count}, front: f.xml}}, box: {{box: p, front: f.xml}}}}"
    ((_, (piece,), layers),) = sheets(make_kit(spec, f_xml="<space/>"), only="box", paper="a3")
    (cut,) = layers["CUT"]
    assert cut.is_ring and cut.bounds == pytest.approx(trim(piece).bounds, abs=0.1)
    cut, *folds = (rotate(line, -piece["rotation"], origin=(0, 0)) for line in (cut, *layers["FOLD"]))
    panels = [each for each in polygonize(unary_union([cut, *folds], grid_size=0.01)) if each.area > 1]
    middle = cut.centroid.y
    *walls, tab = sorted((each for each in panels if each.bounds[1] < middle < each.bounds[3]), key=lambda p: p.bounds)

    def extent(panel):
        left, top, right, foot = panel.bounds
        return round(right - left, 1), round(foot - top, 1)

    def hinged(panel, at_top):
        left, top, right, foot = panel.bounds
        spot = Point((left + right) / 2, top - 0.5 if at_top else foot + 0.5)
        return next((each for each in panels if each.contains(spot)), None)

    # Four right angles bring the last wall back to the first, and the tab lies inside that.
    (depth, height), (width, _) = extent(walls[0]), extent(walls[1])
    assert [*map(extent, walls)] == [(depth, height), (width, height)] * 2
    assert 3 < extent(tab)[0] < depth and extent(tab)[1] <= height
    assert 0.5 <= width - card[0] <= 3 and 0.5 <= height - card[1] <= 3 and 0.5 <= depth - count * 0.3 <= 6
    # The lid and the bottom each cover an end. The tongue goes in past the notch, and the front has no flap to stop it.
    lid, bottom, under = hinged(walls[3], True), hinged(walls[1], False), hinged(walls[3], False)
    tongue, notch = hinged(lid, True), walls[1].envelope.difference(walls[1])
    assert extent(lid) == extent(bottom) == (width, depth) and hinged(walls[1], True) is None
    assert extent(tongue)[0] <= width and extent(notch)[1] < extent(tongue)[1] < height
    assert extent(under)[0] <= width and depth / 2 < extent(under)[1] < depth
    for at_top in (True, False):
        flaps = [extent(hinged(side, at_top)) for side in walls[::2]]
        assert all(across <= depth for across, _ in flaps) and sum(reach for _, reach in flaps) < width
    assert len(panels) == 4 + 1 + 4 + 4


@pytest.mark.parametrize(
    "printing",
    [{"paper": "letter", "sides": "short-edge", "back_offset": (2, -9)}, {"sides": "single", "bleed": True}],
)
def test_a_silhouette_s_files_match_the_pages_with_marks(deck, printing):
    kit, request = deck(9, more=MIXED), {"cutter": "silhouette", **printing}
    export = kitpress.export(kit, "cut", **request)
    names, parts = {name for name in export.contents if name.endswith(".dxf")}, set()
    for file in Built(kitpress.prepare(kit, **request)).files[1:]:
        for number, page in enumerate(file.pages, 1):
            if page.colour(12, 12) != (0, 0, 0):
                continue
            names.remove(name := f"{file.name[:-4]}-page-{number:02}.dxf")
            layers = drawn(export.contents[name], page.height)
            pieces = [piece for piece in file.pieces if piece["page"] == number]
            assert len(layers["CUT"]) == len(pieces)
            for piece in pieces:
                assert any(cut.bounds == pytest.approx(trim(piece).bounds, abs=0.1) for cut in layers["CUT"])
            parts |= {piece["part"] for piece in pieces}
            paper, *marks = map(Polygon, layers["ALIGN"])
            assert paper.bounds == pytest.approx((0, 0, page.width, page.height), abs=0.01)
            assert [page.colour(*mark.representative_point().coords[0]) for mark in marks] == [(0, 0, 0)] * 3
    assert not names and parts == {"cards", "coins", "hexes", "wide"}


def test_a_pack_that_is_built_for_a_cutter_gets_its_cutting_files_too(tmp_path):
    (pack := tmp_path / "mine.yaml").write_text("format: 1\nmanifestos: [{name: Lonely, rule: exactly one circle}]\n")
    words = ["manifesto", "build", str(pack), "--cutter", "silhouette", "--only", "manifestos", "-o", str(tmp_path)]
    assert CliRunner().invoke(app, words, catch_exceptions=False).exit_code == 0
    ((sheets,), (lines,)) = ([*tmp_path.glob(pattern)] for pattern in ("*/2-*.pdf", "*-cut/*.dxf"))
    assert lines.name == f"{sheets.stem}-page-01.dxf"
