"""Photos of slips and of the sheet. They are simulated, from drawings whose geometry is known."""

import numpy as np
import pytest
import shapely
from doodles import box, circle, dot, path, segment, triangle
from made_up_photos import held, photo, sheet, slip
from PIL import Image, ImageDraw

from kitpress import KitError, UsageError, manifestos
from kitpress.games.rheber.packs.drawing_files import trace
from kitpress.games.rheber.packs.figure_extraction import figures
from kitpress.games.rheber.packs.photo_tracing.tracing import traced
from kitpress.games.rheber.puzzles.geometry import PEN
from reading import Built

DRAWING = [circle(25, 30, 12), triangle(68, 68, 20, filled=True), dot(80, 15)]
RULE = "exactly 3 figures and some white circle and some black triangle and some dot"
PLACES = [(25, 30, 9), (70, 25, 18), (50, 50, 30), (30, 70, 14), (75, 75, 11), (55, 40, 22)]
TWELVE = [[circle(x, y, r)] for x, y, r in PLACES] + [[box(x, y, 1.7 * r)] for x, y, r in PLACES]


def bounds(drawing):
    paths = ([point for each in figure.get("strokes") or [figure["points"]] for point in each] for figure in drawing)
    return np.array(sorted(shapely.MultiPoint(points).bounds for points in paths))


def plain(tmp_path, drawing):
    slip(drawing, np.random.default_rng(0), colour="white").save(tmp_path / "plain.png")
    return tmp_path / "plain.png"


def problem_of(file):
    with pytest.raises(KitError) as caught:
        manifestos.judge("some dot", file)
    return caught.value.problems[0]


@pytest.mark.parametrize(
    ("pen", "paper", "camera"),
    [
        ("marker", (248, 170, 195), {"turn": 20, "tilt": 30, "table": (240, 240, 235), "is_sideways": True}),
        ("ballpoint", (250, 236, 120), {"turn": -15, "tilt": 20, "table": (120, 82, 50), "shadow": True}),
        ("pencil", (245, 243, 236), {"table": False}),
    ],
    ids=["pink-on-white", "yellow-on-wood", "no-edge"],
)
def test_a_slip_is_straightened_traced_and_judged(tmp_path, pen, paper, camera):
    chance = np.random.default_rng(1)
    (file := tmp_path / "slip.jpg").write_bytes(photo(slip(DRAWING, chance, pen, paper), chance, (900, 700), **camera))
    drawing = trace(file)
    assert bounds(drawing) == pytest.approx(bounds(DRAWING), abs=2)
    assert manifestos.judge(RULE, [drawing])[0].verdict == "original"


@pytest.mark.parametrize(
    ("drawing", "rule"),
    [
        ([circle(40, 50, 22), box(62, 55, 36)], "exactly 2 figures and some circle and some square"),
        ([circle(20, 50, 14), circle(49, 50, 14), circle(78, 50, 14, filled=True)], "exactly 3 circles"),
        ([segment(degrees=0), segment(degrees=90)], "some cross"),
        ([path((15, 50), (85, 50)), path((70, 40), (85, 50), (70, 60))], "some arrow"),
        ([box(width=76)], "some large white square"),
        ([box(width=60, filled=True)], "some large black square"),
        ([box(width=40), path(*((30 + n % 2 * 40, 30 + 2.5 * n) for n in range(17)))], "exactly one black figure"),
        ([circle(35, r=15, filled=True), box(65, width=30, filled=True)], "some black circle touches a black square"),
    ],
    ids=["overlapping", "touching", "cross", "arrow", "outline-is-no-slip", "fill-is-no-slip", "scribbled", "black"],
)
def test_ink_becomes_the_figures_that_were_drawn(tmp_path, drawing, rule):
    assert [each.verdict for each in manifestos.judge(rule, plain(tmp_path, drawing))] == ["original"]


def traced_with(pen, drawing):
    return figures(traced(shapely.union_all([shapely.LineString(each["points"]).buffer(pen / 2) for each in drawing])))


BOTH = "exactly 2 figures and some triangle and some square"
STRIPES = [path((50 - (x := (900 - y * y) ** 0.5), 50 + y), (50 + x, 50 + y)) for y in (-20, -10, 0, 10, 20)]


@pytest.mark.parametrize("pen", [1, 2.5])
@pytest.mark.parametrize(
    ("drawing", "rule"),
    [
        ([box(50, 62, 44), path((28, 40), (50, 12), (72, 40))], BOTH),
        ([box(40, 40, 40), path((45, 45), (85, 85), (25, 85), (45, 45))], BOTH),
        ([box(35, 40, 36), box(71, 58, 36)], "exactly 2 figures and exactly 2 squares"),
        ([box(width=50), path((25, 25), (75, 75))], "some square and no triangle"),
        ([circle(r=30), *STRIPES], "exactly one figure and some hatched circle"),
    ],
    ids=["house", "through-a-corner", "shared-edge", "diagonal", "hatched"],
)
def test_outlines_that_meet_are_followed_as_a_person_would(pen, drawing, rule):
    assert manifestos.judge(rule, [traced_with(pen, drawing)])[0].verdict == "original"


def test_a_broad_pen_keeps_its_corners_and_its_length():
    (outline,) = traced_with(5, [box(width=50)])
    corners = shapely.points([(25, 25), (75, 25), (75, 75), (25, 75)])
    assert shapely.distance(corners, shapely.LineString(outline["points"])).max() < 0.4
    # The ink runs from 17.5 to 82.5, and our pen adds half of its width at each end.
    ends = bounds(traced_with(5, [path((20, 50), (80, 50))]))[0, ::2]
    assert ends == pytest.approx([17.5 + PEN / 2, 82.5 - PEN / 2], abs=0.7)


def test_a_finger_on_the_slip_is_named(tmp_path):
    chance = np.random.default_rng(3)
    (tmp_path / "held.jpg").write_bytes(photo(held(slip([circle()], chance, side=400), chance), chance, (800, 600)))
    assert "finger" in problem_of(tmp_path / "held.jpg").cause


@pytest.mark.parametrize("grain", [0, 6], ids=["slightly-darker", "grainy"])
def test_white_paper_on_a_white_table_is_refused(tmp_path, grain):
    table = np.random.default_rng(0).normal(240 if grain else 237, grain, (300, 400))
    image = Image.fromarray(table.clip(0, 255).astype(np.uint8))
    ImageDraw.Draw(image).regular_polygon((200, 150, 140), 4, 12, 240)
    ImageDraw.Draw(image).circle((200, 150), 50, outline=0, width=3)
    image.save(tmp_path / "white.png")
    assert "nearly the same colour" in problem_of(tmp_path / "white.png").cause


def test_ruling_is_not_ink(tmp_path):
    image = Image.new("RGB", (400, 400), "white")
    for y in range(20, 400, 40):
        ImageDraw.Draw(image).line([(0, y), (400, y)], "#bcd", 2)
    ImageDraw.Draw(image).circle((200, 200), 100, outline="black", width=5)
    image.save(tmp_path / "ruled.png")
    assert bounds(trace(tmp_path / "ruled.png")) == pytest.approx(bounds([circle(r=24.5)]), abs=1)


def test_what_cannot_be_read_is_named(tmp_path):
    assert problem_of(plain(tmp_path, [])).code == "ink-not-found"
    image = Image.open(plain(tmp_path, [circle()]))
    ImageDraw.Draw(image).polygon([(0, 0), (500, 0), (0, 200)], "#a85")
    image.save(tmp_path / "part.png")
    assert problem_of(tmp_path / "part.png").code == "slip-not-found"
    table = Image.new("RGB", (1600, 900), "#543")
    for left in (60, 840):
        table.paste(Image.open(plain(tmp_path, [circle()])), (left, 100))
    table.save(tmp_path / "two.jpg")
    assert "more than one" in problem_of(tmp_path / "two.jpg").cause
    for name in ("IMG_1.HEIC", "IMG_1.jpg"):
        (tmp_path / name).write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
        assert "HEIC format" in problem_of(tmp_path / name).cause
    with pytest.raises(KitError, match="five black squares"):
        manifestos.scan(tmp_path / "part.png", tmp_path / "pack.yaml")
    assert not (tmp_path / "pack.yaml").exists()


def test_a_pack_with_a_rule_checks_its_photos(tmp_path):
    plain(tmp_path, [box()])
    text = "format: 1\nmanifestos:\n  - name: Round\n    rule: some circle\n    originals: [plain.png]\n"
    (tmp_path / "pack.yaml").write_text(text)
    (problem,), _ = manifestos.check_pack(tmp_path / "pack.yaml")
    assert (problem.line, "plain.png is a Fake" in problem.cause) == (5, True)


def sheet_photo(tmp_path, twelve):
    chance = np.random.default_rng(2)
    (tmp_path / "sheet.jpg").write_bytes(photo(sheet(twelve, chance), chance, (1500, 1900), turn=170, tilt=20))
    return tmp_path / "sheet.jpg"


def test_an_upside_down_sheet_becomes_a_card_and_check_lists_the_rules_that_fit(tmp_path):
    pack, mine = tmp_path / "pack.yaml", tmp_path / "pack-round" / "original-1.svg"
    pack.write_text(text := "format: 1  # mine\nmanifestos:\n  - {name: Dot, rule: some dot}\n")
    mine.parent.mkdir()
    mine.write_text("mine")
    made = manifestos.scan(file := sheet_photo(tmp_path, TWELVE), pack, name="Round", hint="It is round.")
    assert (pack.read_text().startswith(text), mine.read_text(), made.empty) == (True, "mine", [])
    with pytest.raises(UsageError, match="already"):
        manifestos.scan(file, pack, name="round")
    entry = manifestos.read_pack(pack)[1]
    for name, drawn in zip([*entry.originals, *entry.fakes], TWELVE, strict=True):
        assert bounds(trace(tmp_path / name)) == pytest.approx(bounds(drawn), abs=1.5), name
    pack.write_text(pack.read_text().replace("  - {name: Dot, rule: some dot}\n", ""))
    rules = manifestos.check_pack(pack)[1]["Round"].splitlines()[1:]
    assert any("circle" in rule for rule in rules)
    assert [each.verdict for each in manifestos.judge(rules[0], TWELVE)] == ["original"] * 6 + ["fake"] * 6
    assert "It is round." in Built(manifestos.prepare_pack(pack)).file("manifestos").text()


def test_with_a_rule_boxes_may_be_empty_and_a_wrong_drawing_is_named(tmp_path):
    file = sheet_photo(tmp_path, [[circle()], [box()], *[[]] * 10])
    made = manifestos.scan(file, tmp_path / "pack.yaml", rule="some circle")
    assert (len(made.empty), [each.value for each in made.warnings]) == (10, ["Original 2"])
