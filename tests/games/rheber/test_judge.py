import cmath
import json
import math

import pytest
from doodles import arc, around, box, circle, curve, dot, freehand, loop, path, regular, segment, svg, triangle
from hypothesis import given
from hypothesis import strategies as st

from kitpress import manifestos
from kitpress.core.problems import KitError, UsageError

CROSS = {"strokes": [[[35, 50], [65, 50]], [[50, 35], [50, 65]]]}
STAR = loop(*around(50, 50, [30, 12] * 5))
KNOT = curve(lambda t: complex(50 + 9 * ((u := 3.6 * t - 1.8) ** 3 - u), 25 + 18 * u * u))
# Each figure, with all that is true of it among the nouns and the adjectives of shape.
FIGURES = [
    (dot(), "dot black"),
    (CROSS, "cross open straight"),
    (segment(degrees=30), "line segment open straight"),
    (arc(150), "line arc open curved"),
    (path((15, 60), (30, 35), (45, 60), (60, 35), (75, 60)), "line zigzag open straight"),
    (curve(lambda t: complex(10 + 80 * t, 50 + 9 * math.sin(2 * math.tau * t))), "line wave open curved"),
    (curve(lambda t: 50 + 50j + cmath.rect(4 + 26 * t, 2.5 * math.tau * t), 150), "line spiral open curved"),
    (KNOT, "line open curved"),
    (circle(), "circle white closed curved convex"),
    (circle(filled=True), "circle black closed curved convex"),
    (circle(stretch=2), "ellipse white closed curved convex"),
    (triangle(), "triangle polygon white closed straight convex"),
    (box(), "square rectangle quadrilateral polygon white closed straight convex"),
    (regular(4, filled=True, turn=20), "square rectangle quadrilateral polygon black closed straight convex"),
    (box(width=50, height=22), "rectangle quadrilateral polygon white closed straight convex"),
    (loop((20, 70), (80, 70), (60, 35), (40, 35)), "quadrilateral polygon white closed straight convex"),
    (loop((50, 15), (80, 80), (50, 55), (20, 80)), "quadrilateral polygon white closed straight concave"),
    (regular(5), "pentagon polygon white closed straight convex"),
    (regular(6), "hexagon polygon white closed straight convex"),
    (STAR, "star polygon white closed straight concave"),
    (
        loop(*around(50, 50, [24 + 10 * math.cos(3 * math.tau * i / 90) for i in range(90)])),
        "blob white closed curved concave",
    ),
]
NOUNS = (
    "dot cross line segment arc zigzag wave spiral circle ellipse triangle square rectangle quadrilateral pentagon"
    " hexagon star polygon blob"
)
ADJECTIVES = "black white closed open straight curved convex concave"


def verdict(rule, *figures):
    return manifestos.judge(rule, [list(figures)])[0].verdict


@pytest.mark.parametrize("word", [*NOUNS.split(), *ADJECTIVES.split()])
def test_each_word_is_true_of_its_figures_and_no_others(word):
    found = manifestos.judge(f"the figure is {word}", [[figure] for figure, _ in FIGURES])
    assert [(names, each.verdict) for (_, names), each in zip(FIGURES, found, strict=True)] == [
        (names, "original" if word in names.split() else "fake") for _, names in FIGURES
    ]


def dots(count):
    return [dot(*place) for place in [(15, 20), (80, 15), (45, 55), (20, 85), (85, 75)][:count]]


@pytest.mark.parametrize(
    ("rule", "original", "fake"),
    [
        ("some elongated figure", [box(width=60, height=12)], [box(width=30, height=22)]),
        ("some large figure", [box(width=50)], [box(width=14)]),
        ("some small figure", [box(width=12)], [box(width=40)]),
        ("some tall figure", [box(width=15, height=40)], [box()]),
        ("some wide figure", [box(width=40, height=15)], [box(width=15, height=40)]),
        ("the largest figure is a circle", [circle(25, r=20), box(75, width=15)], [circle(25, r=8), box(70, width=40)]),
        ("the smallest figure is a dot", [circle(25), dot(80)], [circle(25, r=8), box(70, width=40)]),
        ("some dot is on the left", [dot(20)], [dot(80)]),
        ("some dot is on the right", [dot(80)], [dot(20)]),
        ("some dot is at the top", [dot(y=20)], [dot(y=80)]),
        ("some dot is at the bottom", [dot(y=80)], [dot(y=20)]),
        ("some triangle is inside a circle", [triangle(), circle(r=30)], [triangle(r=45), circle(r=10)]),
        ("some dot is inside a figure", [dot(), box()], [dot(), arc(250)]),
        ("some dot is outside a circle", [dot(10), circle()], [dot(), circle()]),
        ("the dot is above the circle", [dot(20, 10), circle()], [dot(20, 90), circle()]),
        ("the dot is below the circle", [dot(20, 90), circle()], [dot(20, 50), circle()]),
        ("the dot is left of the circle", [dot(10), circle()], [dot(90), circle()]),
        ("the dot is right of the circle", [dot(90), circle()], [dot(10), circle()]),
        ("the dot is near the circle", [dot(72), circle()], [dot(95, 95), circle()]),
        ("some square is larger than a square", [box(25, width=20), box(70, width=31)], [box(25), box(70)]),
        ("the star is smaller than the square", [STAR, box(width=90)], [STAR, box(10, 10, 12)]),
        ("some line is parallel to a line", [segment(y=20), segment(degrees=5)], [segment(y=9), segment(degrees=40)]),
        ("the circle contains 2 dots", [circle(), dot(45), dot(56), dot(5)], [circle(), dot(), dot(5)]),
        ("the circle touches the square", [circle(35), box(62)], [circle(25), box(70)]),
        ("the circle overlaps the square", [circle(42), box(58)], [circle(r=35), box()]),
        ("some line crosses itself", [KNOT], [arc(200), CROSS]),
        ("the figure has 5 corners", [regular(5)], [regular(6)]),
        ("the figure has at least 4 corners", [box()], [triangle()]),
        ("the figure has at most 3 corners", [circle()], [box()]),
        ("3 dots are in a line", [dot(10, 10), dot(40, 30), dot(85, 60)], dots(3)),
        ("more dots than circles", [*dots(2), circle()], [*dots(1), circle()]),
        ("as many dots as circles", [*dots(1), circle()], [*dots(2), circle()]),
        ("all figures have the same size", [box(25), box(70, width=25)], [box(25), box(70, width=40)]),
        ("all figures have the same shape", [box(25), box(70, width=40)], [box(25), circle(70)]),
        ("all figures have the same colour", [dot(9), box(filled=True)], [dot(9), box()]),
        ("all lines have the same direction", [segment(y=20), segment()], [segment(y=9), segment(degrees=90)]),
        (
            "every dot is near a circle",
            [dot(8), circle(25, r=9), dot(92), circle(75, r=9)],
            [dot(28), dot(99, 9), circle()],
        ),
        ("some circle contains every dot", [circle(), dot(45), dot(56)], [circle(25), dot(25), circle(75), dot(75)]),
        # These cases are definite, because the basic game has no "?" mark.
        ("every circle is white", [circle()], [box()]),
        ("the circle is white", [circle()], [box()]),
        ("the circle is white", [circle()], [circle(25), circle(75)]),
        ("no black figure and no white figure", [segment(), arc(90)], [dot()]),
        ("no circle", [dot()], []),
        ("not some circle", [dot()], []),
        ("an even number of dots", [circle()], []),
        ("some circle is near a circle", [circle(32), circle(68)], [circle()]),
    ],
)
def test_originals_and_fakes(rule, original, fake):
    assert [each.verdict for each in manifestos.judge(rule, [original, fake])] == ["original", "fake"]


@pytest.mark.parametrize(
    ("amount", "counts"),
    [
        ("some", {1, 2, 3, 4, 5}),
        ("no", {0}),
        ("the", {1}),
        ("exactly 3", {3}),
        ("at least 4", {4, 5}),
        ("at most 2", {0, 1, 2}),
        ("an odd number of", {1, 3, 5}),
        ("an even number of", {0, 2, 4}),
    ],
)
def test_amounts(amount, counts):
    found = manifestos.judge(f"{amount} dot", [[box(60, 30, 12), *dots(count)] for count in range(6)])
    assert [each.verdict for each in found] == ["original" if count in counts else "fake" for count in range(6)]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("some elongated figure", "ambiguous"),
        ("not some elongated figure", "ambiguous"),
        ("some elongated figure and some dot", "ambiguous"),
        ("some elongated figure and some circle", "fake"),
        ("some elongated figure or some dot", "original"),
        ("some elongated figure or some circle", "ambiguous"),
        ("at most 1 elongated figure", "original"),
        ("at least 2 elongated figures", "fake"),
        ("an odd number of elongated figures", "ambiguous"),
        ("every figure is elongated", "fake"),
    ],
)
def test_a_border_case_spreads_by_three_valued_logic(rule, expected):
    assert verdict(rule, box(width=52, height=20), dot(9, 9)) == expected


def test_what_lies_between_the_margins_is_ambiguous_and_says_why():
    assert verdict("all figures have the same size", box(25, width=20), box(70, width=25)) == "ambiguous"
    assert verdict("some line is parallel to a line", segment(y=20), segment(degrees=12)) == "ambiguous"
    (found,) = manifestos.judge("some circle", [[circle(stretch=1.37)]])
    assert found.verdict == "ambiguous"
    assert "border case" in found.reason


@pytest.mark.parametrize(
    ("noun", "figure"),
    [
        ("circle", circle(r=22)),
        ("circle", arc(351)),
        ("circle", arc(385)),
        ("ellipse", circle(stretch=2)),
        ("triangle", triangle(r=30)),
        ("triangle", path((50, 20), (80, 75), (20, 75), (48, 24))),
        ("square", box(width=44)),
        ("pentagon", regular(5, r=32)),
        ("segment", segment(degrees=30, length=60)),
        ("arc", arc(160)),
    ],
)
def test_freehand_ink(noun, figure):
    found = manifestos.judge(f"some {noun}", [[freehand(figure, seed)] for seed in range(5)])
    assert [each.verdict for each in found] == ["original"] * 5


def test_what_a_figure_claims_to_be_is_ignored():
    claims = {"closed": True, "kind": "circle"}
    assert verdict("some circle or some closed figure", path((20, 20), (80, 20), (50, 70)) | claims) == "fake"
    assert verdict("some closed triangle", triangle() | {"closed": False, "kind": "wave"}) == "original"


SEARCHING = (
    "some symmetric pinched rough star or some figure is identical to a figure or some figure overlaps a figure",
    "some figure is inside a figure or some figure is pointing at a figure or some curled swelling figure has 2 loops",
    "3 figures are in a line or all figures have the same shape or some figure is at the end of a figure",
)
points = st.lists(st.sampled_from([-60, 0, 50, 50.1, 56, 100, 180]), min_size=2, max_size=2)
paths = st.lists(points, min_size=1, max_size=5)
figures = st.fixed_dictionaries({"points": paths, "filled": st.booleans()}) | st.fixed_dictionaries(
    {"strokes": st.lists(paths, max_size=2).map(lambda rest: [[[0, 0], [56, 50]], *rest]), "filled": st.booleans()}
)


@given(st.lists(figures, max_size=3))
def test_degenerate_ink_gets_a_verdict(drawing):
    for rule in SEARCHING:
        assert verdict(rule, *drawing) in ("original", "fake", "ambiguous")


@pytest.fixture
def judge_file(tmp_path):
    def judge(rule, text, name="drawing.svg"):
        (tmp_path / name).write_text(text, "utf-8")
        return [each.verdict for each in manifestos.judge(rule, tmp_path / name)]

    return judge


PEN = 'stroke="black" fill="none"'
RING = "M30,50 a20,20 0 1,0 40,0 a20,20 0 1,0 -40,0 Z"


@pytest.mark.parametrize(
    ("body", "only"),
    [
        (f'<circle cx="50" cy="50" r="20" {PEN}/>', "1 white circle"),
        ('<circle cx="50" cy="50" r="20"/>', "1 black circle"),
        ('<circle cx="50" cy="50" r="20" style="fill:#fff;stroke:#00f"/>', "1 white circle"),
        ('<circle cx="50" cy="50" r="20" fill-opacity="0" stroke="black"/>', "1 white circle"),
        ('<circle cx="50" cy="50" r="20" fill="none" stroke="orange"/>', "1 white circle"),
        ('<circle cx="50" cy="50" r="20" fill="yellow"/>', "1 white circle"),
        ('<circle cx="50" cy="50" r="1.5"/>', "1 dot"),
        ('<path d="M50,50 h0" stroke="black" stroke-linecap="round"/>', "1 dot"),
        ('<line x1="20" y1="20" x2="80" y2="60" stroke="black"/>', "1 open segment"),
        ('<path d="M20,20 L50,50 L80,80" stroke="black"/>', "1 open segment"),
        ('<g stroke="black"><line x1="30" x2="70" y1="50" y2="50"/><path d="M50,30 V70"/></g>', "1 cross"),
        (f'<path d="M30,30 70,70 M70,30 30,70" {PEN}/>', "1 cross"),
        ('<g stroke="black"><path d="M20,80 H80"/><path d="M80,80 50,20"/><path d="M20,80 50,20"/></g>', "1 triangle"),
        (f'<path d="M20,30 H80 M20,60 H80" {PEN}/>', "2 segments"),
        ('<path d="M10,10 h20 v20 h-20z M60,60 h20 v20 h-20z"/>', "2 black squares"),
        (f'<path d="{RING} M32,50 a18,18 0 1,1 36,0 a18,18 0 1,1 -36,0 Z"/>', "1 white circle"),
        (
            '<rect x="10" y="10" width="70" height="70"/><rect x="30" y="30" width="20" height="20" fill="#fff"/>',
            "1 square with a hole",
        ),
        (f'<rect width="100%" height="100%" fill="white"/><path d="{RING}"/>', "1 circle"),
        (f'<rect x="1" y="1" width="98" height="98" {PEN}/><path d="{RING}"/>', "1 circle"),
        (f'<circle cx="900" cy="50" r="9"/><circle r="9" opacity="0"/><path d="{RING}"/>', "1 circle"),
        (f'<g transform="translate(50 50) scale(2 1)"><circle r="15" {PEN}/></g>', "1 ellipse"),
    ],
)
def test_svg_as_drawing_programs_save_it(judge_file, body, only):
    assert judge_file(f"{only} and {only.split()[0]} figures", svg(body)) == ["original"]


@pytest.mark.parametrize(
    ("left", "top", "width", "height"), [(0, 0, 24, 24), (0, 0, 800, 600), (-500, -500, 900, 1000)]
)
def test_any_page_is_the_slip(judge_file, left, top, width, height):
    frame = f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="white" stroke="black"/>'
    disc = f'<circle cx="{left + width / 5}" cy="{top + height / 2}" r="{width / 8}"/>'
    page = svg(frame + disc, f"{left} {top} {width} {height}")
    assert judge_file("1 figure and the circle is on the left", page) == ["original"]


def test_json_is_a_list_of_drawings_or_one_drawing_or_a_puzzle(judge_file):
    for content, verdicts in [
        ([[dot()], [], [circle()]], ["original", "fake", "fake"]),
        ([dot(), circle(20)], ["original"]),
        ({"fakes": [[box()]], "originals": [[dot()]]}, ["original", "fake"]),
    ]:
        assert judge_file("some dot", json.dumps(content), "ink.json") == verdicts


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("ink.json", "[\n[{]", "ink.json:2  This is not valid JSON"),
        ("ink.json", "3", "holds no drawings"),
        ("ink.json", '[[], [{"points": []}]]', "Drawing 2: Figure 1 has no points"),
        ("ink.json", '[[{"points": [[1, NaN]]}]]', "not two numbers"),
        ("ink.json", '[[{"points": [[1, 900]]}]]', "100 x 100 box"),
        ("ink.json", '[[{"points": [[1, 2]], "filled": "no"}]]', "neither true nor false"),
        ("ink.svg", "<svg", "ink.svg:1"),
        ("ink.svg", svg('<circle cx="9" cy="9" r="1"/>' * 400), "too intricate"),
        ("ink.png", "", "cannot be read as a picture"),
        ("ink.txt", "", "Use JPEG, PNG, SVG or JSON"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_drawing_is_refused(judge_file, name, text, message):
    with pytest.raises(KitError, match=message):
        judge_file("some dot", text, name)


def test_a_missing_file_is_wrong_usage(tmp_path):
    with pytest.raises(UsageError):
        manifestos.judge("some dot", tmp_path / "none.svg")
