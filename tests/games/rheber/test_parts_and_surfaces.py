"""The words for parts, surfaces, pointing and places, on ink that is made from plain geometry."""

import cmath
import math

import pytest
from doodles import arc, box, circle, curve, dot, freehand, loop, path, regular, segment, svg, triangle
from PIL import Image

from kitpress import KitError, manifestos
from kitpress.games.rheber.puzzles.drawing_json import painted
from kitpress.games.rheber.puzzles.judge.figure import Drawing
from kitpress.games.rheber.puzzles.judge.serialization import to_json

RING = {**circle(r=30, filled=True), "holes": [circle(r=12)["points"]]}
UPRIGHT_STRIPES = [segment(x, 50, 90, 40) for x in (38, 46, 54, 62)]
TWO_CIRCLES = [circle(20, 50, 10), circle(80, 50, 10)]
WEDGE = loop((20, 40), (85, 50), (20, 60))
ARROW_UP = {"strokes": [[[50, 80], [50, 20]], [[40, 32], [50, 20], [60, 32]]]}
# Its lobes are so tall that the whole is upright, but its neck is level.
DUMBBELL = loop(
    *((25, 10), (43, 10), (43, 47), (57, 47), (57, 10), (75, 10)),
    *((75, 90), (57, 90), (57, 53), (43, 53), (43, 90), (25, 90)),
)
WAVE = curve(lambda t: 30 + 30 * t + 60j + 5j * math.sin(9 * t))
TREE = {"strokes": [[[50, 90], [50, 10]], [[50, 70], [25, 20]], [[50, 50], [80, 42]]]}
SPIDER = [circle(r=12), path((62, 50), (88, 50)), path((38, 50), (12, 50)), path((50, 62), (50, 88))]

CASES = [
    ("some figure has a hole", [RING], [circle(r=30, filled=True)]),
    ("some figure has a hole", [circle(r=30), circle(r=12)], [circle(r=30), circle(r=12, filled=True)]),
    ("exactly one figure", [circle(r=30, filled=True), circle(r=12)], [circle(r=30), circle(r=12)]),
    ("the hole is a circle", [RING], [{**RING, "holes": [box()["points"]]}]),
    ("the figure is hatched", [box(width=40), *UPRIGHT_STRIPES], [box(width=40)]),
    ("some figure is hatched", [box(width=40), *UPRIGHT_STRIPES], [box(width=80), *UPRIGHT_STRIPES]),
    ("some white square", [box(width=40)], [box(width=40), *UPRIGHT_STRIPES]),
    (
        "every stripe is vertical",
        [box(width=40), *UPRIGHT_STRIPES],
        [box(width=40), *(segment(50, y, 0, 40) for y in (40, 50, 60))],
    ),
    (
        "the square covers the circle",
        [circle(35, 35, 20), {**box(60, 60, 44), "opaque": True}],
        [box(60, 60, 44), {**circle(35, 35, 20), "opaque": True}],
    ),
    (
        "the square covers the circle",
        [box(60, 60, 44, filled=True), circle(35, 35, 20)],
        [box(60, 60, 44), circle(35, 35, 20)],
    ),
    ("some circle is behind a square", [arc(270, 20), box(70, 30, 40)], [arc(270, 20)]),
    (
        "the triangle is behind the square",
        [path((40, 58), (15, 70), (15, 30), (40, 42)), box(60, 50, 40)],
        [box(60, 50, 40), triangle(20, 50)],
    ),
    ("some figure has a right angle", [loop((20, 80), (80, 80), (20, 40))], [triangle(r=30)]),
    ("some right angle", [path((20, 20), (20, 80), (70, 80))], [path((50, 20), (20, 80), (70, 80))]),
    ("exactly 4 right angles", [segment(), segment(degrees=90)], [segment(), segment(degrees=55)]),
    ("the triangle points up", [triangle(r=30)], [regular(3, r=30, turn=180)]),
    ("the triangle points left", [regular(3, r=30, turn=-90)], [triangle(r=30)]),
    ("the triangle points up", [loop((15, 70), (85, 70), (50, 45))], [loop((15, 45), (85, 45), (50, 70))]),
    ("the figure points right", [WEDGE], [box(width=60, height=20)]),
    ("the figure points down", [path((25, 25), (50, 75), (75, 25))], [path((25, 75), (50, 25), (75, 75))]),
    (
        "the arrow points up",
        [ARROW_UP],
        [{"strokes": [[[x, 100 - y] for x, y in each] for each in ARROW_UP["strokes"]]}],
    ),
    ("the arrow is pointing away from the dot", [ARROW_UP, dot(50, 93)], [ARROW_UP, dot(50, 7)]),
    ("some figure touches the edge", [circle(16, 50, 15)], [circle(25, 50, 15)]),
    ("some figure is in the top left corner", [circle(18, 18, 10)], [circle(82, 18, 10)]),
    (
        "the elongated figure fits inside the circle",
        [box(20, 50, 8, 40), circle(65, 50, 26)],
        [box(20, 50, 8, 60), circle(65, 50, 26)],
    ),
    # It fits only along the diagonal.
    (
        "the segment fits inside the square",
        [segment(50, 8, 0, 58), box(50, 60, 50)],
        [segment(50, 8, 0, 76), box(50, 60, 50)],
    ),
    ("some figure fits inside a figure", [circle(20, 50, 8), circle(70, 50, 16)], TWO_CIRCLES),
    ("the highest line is longer than the lowest line", [segment(50, 20, 0, 80), WAVE], [segment(50, 20, 0, 20), WAVE]),
    (
        "the figures are growing from left to right",
        [circle(12, 50, 6), box(38, 30, 20), circle(75, 60, 20)],
        [circle(38, 30, 6), box(15, 50, 20), circle(75, 60, 20)],
    ),
    ("the figures are drawn in one stroke", [box(), path((62, 50), (90, 50))], SPIDER),
    ("the figures are drawn in one stroke", [circle(40), circle(60)], TWO_CIRCLES),
    ("some dot touches a corner of a square", [box(width=40), dot(70, 70)], [box(width=40), dot(70, 50)]),
    ("all sides have the same length", [regular(5, r=30)], [WEDGE]),
    ("the neck is horizontal", [DUMBBELL], [loop(*((y, x) for x, y in DUMBBELL["points"][:-1]))]),
    ("some lobe touches 2 dots", [DUMBBELL, dot(25, 30), dot(25, 70)], [DUMBBELL, dot(25, 30), dot(75, 70)]),
    ("the figure has 2 dents", [DUMBBELL], [curve(lambda t: 50 + 50j + cmath.rect(30, math.tau * t))]),
    ("some circle has 3 legs", SPIDER, [*SPIDER[:3], path((50, 73), (50, 90))]),
    (
        "some circle has 2 eyes",
        [circle(r=35), dot(40, 40), circle(60, 40, 5)],
        [circle(r=35), dot(40, 40), triangle(60, 45, 8)],
    ),
    ("some square has a dot", [box(), dot()], [box(), dot(10, 10)]),
    ("the figure has 5 pieces", [TREE], [regular(4)]),
    ("the figure has 5 pieces", [path((30, 90), (30, 10), (70, 10), (70, 50), (30, 50))], [path((30, 90), (30, 10))]),
    ("a square is between two circles", [*TWO_CIRCLES, box(50, 54, 16)], [*TWO_CIRCLES, box(50, 15, 16)]),
    ("a line connects two circles", [*TWO_CIRCLES, segment()], [*TWO_CIRCLES, segment(42, length=24)]),
    (
        "a line separates a circle from a circle",
        [*TWO_CIRCLES, segment(50, 50, 80, 70)],
        [*TWO_CIRCLES, segment(50, 15, 0, 70)],
    ),
    ("the longest side is horizontal", [loop((15, 70), (85, 70), (50, 45))], [loop((70, 15), (70, 85), (45, 50))]),
    ("the figure is roughly triangular", [triangle(r=30)], [circle(r=30)]),
    (
        "all ends have the same direction",
        [path((30, 20), (30, 70), (70, 70), (70, 20))],
        [path((30, 20), (30, 70), (70, 70))],
    ),
]


def verdicts(rule, *drawings):
    return [each.verdict for each in manifestos.judge(rule, list(drawings))]


@pytest.mark.parametrize(("rule", "original", "fake"), CASES, ids=[case[0] for case in CASES])
def test_a_word_tells_an_original_from_a_near_miss_in_neat_and_shaky_ink(rule, original, fake):
    def shaky(drawing):
        is_line = [len(each.get("points", ())) > 1 for each in drawing]
        return [
            each | freehand(each, 3, 0.25, 1) if line else each for each, line in zip(drawing, is_line, strict=True)
        ]

    assert verdicts(rule, original, fake, shaky(original), shaky(fake)) == ["original", "fake"] * 2


def test_the_parts_of_a_part_are_those_that_lie_on_it():
    rule = "the {0} of the leftmost branch is above the {0} of the rightmost branch"
    assert verdicts(rule.format("end"), [TREE]) + verdicts(rule.format("junction"), [TREE]) == ["original", "fake"]


def test_a_handle_or_an_ear_is_not_a_figure_behind_another():
    ear, handle = path((35, 30), (45, 10), (55, 30)), curve(lambda t: 70 + 50j + cmath.rect(12, math.pi * (t - 0.5)))
    assert verdicts("some figure is behind a figure", [box(width=40), ear, handle]) == ["fake"]


@pytest.mark.parametrize(
    ("rule", "body"),
    [
        ("the figure has a hole", '<path d="M20 20H80V80H20ZM40 40H60V60H40Z" fill-rule="evenodd"/>'),
        (
            "the figure has 2 holes",
            '<circle cx="50" cy="50" r="35"/><circle cx="35" cy="50" r="8" fill="white"/>'
            '<circle cx="65" cy="50" r="8" fill="white"/>',
        ),
        (
            "the circle covers the square",
            '<rect x="15" y="15" width="45" height="45"/><circle cx="60" cy="60" r="22" fill="white" stroke="black"/>',
        ),
        (
            "the square covers the circle",
            '<g fill="white" stroke="black">'
            '<circle cx="60" cy="60" r="22"/><rect x="15" y="15" width="45" height="45"/></g>',
        ),
        (
            "exactly one figure",
            '<g fill="white" stroke="black">'
            '<circle cx="40" cy="40" r="9"/><rect x="15" y="15" width="45" height="45"/></g>',
        ),
        (
            "the figure is a hatched square",
            '<path d="M20 20H80V80H20ZM35 20V80M50 20V80M65 20V80" fill="none" stroke="black"/>',
        ),
        (
            "the figure is a hatched square",
            '<g fill="none" stroke="black">'
            '<rect x="20" y="20" width="60" height="60"/>'
            '<path d="M20 50 50 20M20 80 80 20M50 80 80 50"/></g>',
        ),
    ],
)
def test_holes_covers_and_hatching_are_read_from_svg(tmp_path, rule, body):
    (file := tmp_path / "doodle.svg").write_text(svg(body))
    assert [each.verdict for each in manifestos.judge(rule, file)] == ["original"]


def test_a_surface_is_stored_and_printed_as_it_was_read():
    hatched = {"strokes": [each["points"] for each in (box(width=40), *UPRIGHT_STRIPES)]}
    stored = to_json(Drawing.of([RING, hatched, {**box(), "opaque": True}]))
    assert [kind for kind, _ in painted(stored)] == ["filled", "paper", *["line"] * 5, "paper"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"holes": [[[1, 2]]], "filled": True}, "not a list of outlines"),
        ({"holes": [box()["points"]]}, "not filled"),
        ({"opaque": "yes"}, "neither true nor false"),
        ({"opaque": True, "filled": True}, "both true"),
    ],
)
def test_a_malformed_surface_is_refused(keys, cause):
    with pytest.raises(KitError) as caught:
        manifestos.judge("some circle", [[circle(r=30) | keys]])
    assert cause in caught.value.problems[0].cause


def test_a_hole_prints_white(tmp_path):
    def dark_pixels():
        with Image.open(puzzle.save(tmp_path / "card.png")) as card:
            return sum(card.convert("L").histogram()[:60])

    puzzle = manifestos.draw("some figure has a hole")
    with_holes = dark_pixels()
    for figure in (figure for drawing in puzzle.originals for figure in drawing):
        figure.pop("holes", None)
    assert dark_pixels() > with_holes
