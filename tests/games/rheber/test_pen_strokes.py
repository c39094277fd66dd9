"""The judge reads the figure that a person sees in the ink, however the pen made it."""

import cmath
import json
import math
from itertools import pairwise

import numpy as np
import pytest
from doodles import arc, around, box, circle, curve, loop, path, regular, segment, svg
from hypothesis import given
from hypothesis import strategies as st

from kitpress import manifestos
from kitpress.games.rheber.puzzles.judge.figure import Drawing
from kitpress.games.rheber.puzzles.judge.paths import line_string, tightest_box
from kitpress.games.rheber.puzzles.reasons import describe
from kitpress.games.rheber.puzzles.truth import as_bool
from kitpress.games.rheber.puzzles.vocabulary.relations import RELATIONS


def bowed(*corners, bow=0.04):
    """Returns a path through some corners. Each side bulges by a share of its length."""
    points = [complex(*corner) for corner in corners]
    steps = [a + (b - a) * (t / 10 + 4j * bow * t / 10 * (1 - t / 10)) for a, b in pairwise(points) for t in range(10)]
    return path(*((z.real, z.imag) for z in [*steps, points[-1]]))


def to_and_fro(count, half_height):
    places = [-24 + 48 * step / count for step in range(count + 1)]
    return path(*((50 + x, 50 + (-1) ** step * half_height(x)) for step, x in enumerate(places)))


def rounded_square(t):
    way = cmath.rect(1, math.tau * t)
    return 50 + 50j + 25 * way / (way.real**8 + way.imag**8) ** (1 / 8)


def heart(t):
    a = math.tau * t
    height = 13 * math.cos(a) - 5 * math.cos(2 * a) - 2 * math.cos(3 * a) - math.cos(4 * a)
    return complex(50 + 25 * math.sin(a) ** 3, 47 - 1.6 * height)


TIPS = around(50, 50, [27] * 5)
SQUARE = [(25, 25), (75, 25), (75, 75), (25, 75), (25, 25)]
SKETCHES = {
    "overshoot": ("white triangle", [path((22, 78), (50, 25), (75, 75), (19, 74))]),
    "hook": ("segment", [path((28, 46), (25, 50), (75, 55))]),
    "retraced line": ("segment", [path((25, 50), (75, 50), (27, 52), (70, 49))]),
    "twice round": ("white circle", [curve(lambda t: 50 + 50j + cmath.rect(23 + 2 * t, 2 * math.tau * t))]),
    "ends that pass": ("convex circle", [curve(lambda t: 50 + 50j + cmath.rect(20 + 6 * t, 7 * t))]),
    "bowed out": ("triangle", [bowed((25, 72), (75, 72), (50, 28), (25, 72), bow=0.06)]),
    "bowed in": ("convex square", [bowed(*SQUARE)]),
    "rounded corners": ("square", [curve(rounded_square)]),
    "thin, with rounded corners": ("rectangle", [curve(lambda t: (z := rounded_square(t)) - 0.84j * (z.imag - 50))]),
    "four sides": (
        "square",
        [path((22, 25), (77, 26)), path((75, 23), (74, 73)), path((77, 76), (27, 75)), path((24, 78), (25, 28))],
    ),
    "five lines": ("star", [bowed(*(TIPS[2 * step % 5] for step in range(5)), (48, 27), bow=0.02)]),
    "five lines and one again": (
        "star",
        [path(*(TIPS[2 * step % 5] for step in range(5)), (51, 24), (TIPS[2][0] + 1, TIPS[2][1]))],
    ),
    "scribble in a circle": ("black circle", [circle(r=25), to_and_fro(22, lambda x: math.sqrt(25**2 - x * x))]),
    "scribble in a square": ("black square", [path(*SQUARE), to_and_fro(30, lambda x: 24)]),
    "scribble alone": ("black figure", [to_and_fro(50, lambda x: math.sqrt(25**2 - x * x))]),
    "arrow in one stroke": ("arrow", [path((25, 50), (75, 50), (61, 40), (73, 51), (62, 61))]),
    "arrow in two": ("arrow", [bowed((25, 50), (73, 50)), path((62, 40), (75, 50), (62, 60))]),
    "arrow with a closed head": ("arrow", [path((25, 50), (62, 50)), loop((62, 42), (76, 50), (62, 58))]),
    "arrow whose barbs miss the tip": ("arrow", [path((20, 50), (69, 50), (58, 44), (77, 43), (66, 64))]),
    "slight spiral": ("circle", [curve(lambda t: 50 + 50j + cmath.rect(16 + 12 * t, 1.05 * math.tau * t))]),
    "one corner astray": ("rectangle", [bowed((20, 25), (20, 65), (68, 65), (83, 23), (24, 26), bow=0.03)]),
    "long and unclosed": ("rectangle", [bowed((22, 44), (22, 56), (78, 56), (78, 44), (33, 44), bow=0.02)]),
    "patched gap": ("triangle", [bowed((45, 35), (25, 75), (75, 75), (50, 25), bow=0.02), path((43, 37), (52, 22))]),
    "A in two strokes": ("letter A", [path((30, 75), (50, 25), (70, 75)), path((34, 57), (61, 56))]),
    "A in one": ("letter A", [path((30, 75), (50, 25), (70, 75), (62, 56), (38, 56))]),
    "T": ("tree", [path((25, 25), (75, 25)), path((50, 26), (50, 75))]),
    "cross": ("cross", [bowed((25, 25), (75, 75)), bowed((75, 27), (27, 73))]),
    "tick": ("line", [bowed((25, 55), (38, 72), (75, 25))]),
    "zigzag": ("zigzag", [bowed((25, 35), (37, 65), (50, 35), (62, 65), (75, 35))]),
    "tight zigzag": (
        "zigzag",
        [path(*((x, 30 + i % 2 * 40) for i, x in enumerate((25, 33, 41, 49, 57, 59, 60, 68, 75))))],
    ),
    "heart": ("heart", [curve(heart)]),
    "moon": ("moon", [bowed((60, 25), (60, 75), bow=0.5), bowed((61, 26), (60, 74), bow=0.25)]),
    "diamond": ("diamond", [loop((50, 25), (66, 47), (50, 75), (34, 48))]),
}


def verdict(rule, strokes):
    return manifestos.judge(rule, [strokes])[0].verdict


def scaled(strokes, scale):
    return [path(*([50 + (value - 50) * scale for value in point] for point in each["points"])) for each in strokes]


@pytest.mark.parametrize("name", SKETCHES)
def test_a_sketch_is_one_figure_at_any_size(name):
    noun, strokes = SKETCHES[name]
    found = manifestos.judge(f"exactly 1 figure and some {noun}", [scaled(strokes, each) for each in (0.4, 1, 1.6)])
    assert [each.verdict for each in found] == ["original"] * 3


@given(st.sampled_from([*SKETCHES]), st.randoms())
def test_the_order_direction_and_number_of_strokes_make_no_difference(name, random):
    noun, strokes = SKETCHES[name]
    pieces = []
    for points in (stroke["points"] for stroke in strokes):
        cuts = sorted({0, len(points) - 1, *random.choices(range(len(points)), k=random.randint(0, 4))})
        pieces += [path(*points[start : end + 1][:: random.choice((1, -1))]) for start, end in pairwise(cuts)]
    random.shuffle(pieces)
    assert verdict(f"exactly 1 figure and some {noun}", pieces) == "original"


@pytest.mark.parametrize(("gap", "expected"), [(3, "original"), (11, "ambiguous"), (20, "fake")])
def test_a_doubtful_gap_is_ambiguous_and_a_clear_one_is_open(gap, expected):
    square = path((50 + gap / 2, 25), *SQUARE[1:], (50 - gap / 2, 25))
    triangle = path((20, 80), (50, 20), (80, 80), (20 + gap, 80))
    ring = arc(360 - math.degrees(2 * math.asin(gap / 50)))
    for noun, figure in ("square", square), ("triangle", triangle), ("circle", ring):
        assert verdict(f"some {noun}", [figure]) == verdict("some closed figure", [figure]) == expected


@pytest.mark.parametrize("scale", [0.6, 1, 1.6])
def test_a_gap_of_a_fifth_of_the_width_is_doubtful_at_any_size(scale):
    short = path((34, 25), *SQUARE[1:])
    passed = path((25, 25), *SQUARE[1:3], (34, 75), (34, 34))
    assert [verdict("some closed figure", scaled([each], scale)) for each in (short, passed)] == ["ambiguous"] * 2


def hasty_circle(missing):
    """Returns a lopsided circle of about 50 across that lacks a share of its turn."""
    return curve(lambda t: 50 + 50j + cmath.rect(24 + 3 * t + math.sin(19 * t), math.tau * (1 - missing) * t))


@pytest.mark.parametrize("scale", [0.4, 1, 1.6])
@pytest.mark.parametrize(
    ("noun", "figure", "as_noun", "as_closed"),
    [
        ("circle", hasty_circle(0.07), "original", "ambiguous"),
        ("circle", hasty_circle(0.2), "fake", "fake"),
        ("square", bowed((37, 25), *SQUARE[1:], bow=0.02), "original", "ambiguous"),
        ("square", bowed((56, 25), *SQUARE[1:], (44, 25), bow=0.02), "ambiguous", "ambiguous"),
    ],
    ids=["short-circle", "letter-c", "at-a-corner", "in-a-side"],
)
def test_a_slip_of_the_hand_leaves_the_shape_but_not_a_closed_figure(scale, noun, figure, as_noun, as_closed):
    drawing = scaled([figure], scale)
    assert (verdict(f"some {noun}", drawing), verdict("some closed figure", drawing)) == (as_noun, as_closed)


@pytest.mark.parametrize(
    ("noun", "figure"),
    [
        ("wave", curve(lambda t: complex(10 + 80 * t, 50 + 2 * math.sin(3 * math.tau * t)), 120)),
        ("zigzag", path(*((10 + 5 * step, 50 + 2 * (-1) ** step) for step in range(17)))),
        ("arc", curve(lambda t: complex(10 + 80 * t, 50 + 22 * t * (1 - t)))),
    ],
)
def test_a_shallow_line_is_no_segment(noun, figure):
    assert verdict(f"some {noun} and no segment", [figure]) == "original"


@pytest.mark.parametrize("corners", [((42, 85), (58, 85), (50, 15)), ((10, 60), (90, 60), (50, 48))])
def test_a_narrow_or_flat_triangle_points_one_way(corners):
    found = [verdict(f"the triangle points {way}", [loop(*corners)]) for way in ("up", "down", "left", "right")]
    assert found == ["original", "fake", "fake", "fake"]


def test_a_figure_between_a_circle_and_an_ellipse_is_round():
    assert [verdict(f"some {words}", [circle(stretch=1.5)]) for words in ("circle", "round figure")] == [
        "ambiguous",
        "original",
    ]


@pytest.mark.parametrize("scale", [0.4, 1, 1.5])
@pytest.mark.parametrize(
    ("stretch", "unevenness", "expected"),
    [(1.5, 0, "ambiguous"), (1.5, 0.04, "original"), (1.7, 0, "fake"), (1.7, 0.04, "ambiguous"), (2, 0.04, "fake")],
)
def test_only_an_uneven_hand_may_stretch_a_circle(scale, stretch, unevenness, expected):
    def point(t):
        at = cmath.rect(30 * (1 + unevenness * math.sin(19 * t)), 0.99 * math.tau * t)
        return complex(50 + at.real, 50 + at.imag / stretch)

    assert verdict("some circle", scaled([curve(point)], scale)) == expected


@pytest.mark.parametrize(
    "figure",
    [
        path((50, 80), (50, 25), (30, 25), (70, 25)),
        path((50, 80), (50, 50), (35, 28), (50, 50), (65, 28)),
        path((20, 70), (75, 40), (62, 38)),
        curve(lambda t: complex(50 + 30 * (t - 0.5) - 15 * math.sin(7 * t - 3.5), 50 - 20 * math.cos(7 * t - 3.5))),
    ],
    ids=["T", "Y", "one-barb", "curl"],
)
def test_other_turns_at_the_end_of_a_stroke_make_no_arrow(figure):
    assert verdict("some arrow", [figure]) == "fake"


def test_every_relation_takes_a_ring_with_a_doubtful_gap():
    ring, spot = Drawing.of([arc(335), path((50, 50))]).figures
    found = {name: as_bool(word.test(spot, ring)) for name, word in RELATIONS.items()}
    assert (found["inside"], found["in the hollow of"], found["touches"]) == (None, None, False)


@pytest.mark.parametrize(
    ("rule", "strokes"),
    [
        ("2 segments", [segment(y=47), segment(y=53)]),
        ("2 circles", [circle(35), circle(65)]),
        ("1 white circle and 2 segments", [circle(), segment(15), segment(85, length=40)]),
        ("some black figure", [*SKETCHES["scribble in a square"][1], circle(r=9)]),
        ("1 dot and 1 segment", [segment(), path((70, 50))]),
        ("1 white square and 1 zigzag", [box(width=70), to_and_fro(5, lambda x: 12)]),
        ("1 square and 1 segment", [*(path(a, b) for a, b in pairwise(SQUARE)), path((75, 50), (95, 50))]),
    ],
)
def test_figures_that_only_touch_or_lie_near_stay_apart(rule, strokes):
    assert verdict(rule, strokes) == "original"


@pytest.mark.parametrize(
    ("figure", "expected"),
    [
        (regular(4), "original"),
        (loop((30, 60), (60, 60), (75, 34), (45, 34)), "original"),
        (box(), "fake"),
        (loop((20, 70), (80, 70), (60, 35), (40, 35)), "fake"),
    ],
)
def test_a_diamond_stands_on_a_corner_or_is_a_rhombus(figure, expected):
    assert verdict("some diamond", [figure]) == expected


def test_files_and_sketches_are_grouped_alike_and_keep_their_ink(tmp_path):
    strokes = [*SKETCHES["arrow in two"][1], *scaled(SKETCHES["four sides"][1], 1.6)]
    lines = (" ".join(f"{x},{y}" for x, y in stroke["points"]) for stroke in strokes)
    (tmp_path / "a.svg").write_text(svg("".join(f'<polyline points="{p}" fill="none" stroke="black"/>' for p in lines)))
    (tmp_path / "a.json").write_text(json.dumps([strokes]))
    drawing = manifestos.figures_from_strokes(strokes)
    assert [path for figure in drawing for path in figure["strokes"]] == [stroke["points"] for stroke in strokes]
    for source in tmp_path / "a.svg", tmp_path / "a.json", [drawing]:
        assert manifestos.judge("2 figures and some arrow is inside a square", source)[0].verdict == "original"


def test_a_scribbled_figure_prints_as_its_scribble():
    strokes = SKETCHES["scribble in a circle"][1]
    puzzle = manifestos.draw("some black figure", originals=[strokes])
    assert [
        {"strokes": [[[round(x, 1), round(y, 1)] for x, y in each["points"]] for each in strokes]}
    ] in puzzle.originals


def test_a_figure_between_two_kinds_is_called_ambiguous():
    """These shapes go from a circle, through a rounded triangle that is a blob, to one with dents."""
    shapes = [loop(*around(50, 50, [25 + n * math.cos(math.tau * i / 20) for i in range(60)])) for n in (0, 2.55, 5)]
    assert [describe(Drawing.of([shape])).split(" white ")[1].removesuffix(" in the middle") for shape in shapes] == [
        "circle",
        "ambiguous figure",
        "blob",
    ]


@pytest.mark.parametrize(("bow", "expected"), [(0, "fake"), (0.05, "ambiguous")])
def test_a_skewed_rectangle_is_ambiguous_only_if_it_was_drawn_in_haste(bow, expected):
    assert verdict("some rectangle", [bowed((25, 42), (70, 17), (72, 75), (25, 78), (25, 42), bow=bow)]) == expected


def test_the_tightest_box_of_a_turned_rectangle_is_that_rectangle():
    turn = cmath.rect(1, 0.4)
    corners = np.array([-20 - 5j, -5j, 20 - 5j, 20 + 5j, -20 + 5j]) * turn + 50 + 40j
    middle, length, breadth = tightest_box(line_string(corners))
    assert (middle, abs((length / turn).real), breadth) == pytest.approx((50 + 40j, 40, 10))
