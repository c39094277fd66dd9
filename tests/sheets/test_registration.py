"""Sheets for a Silhouette."""

import numpy as np
import pytest

import kitpress
from reading import Built

BLUE = '<space fill="blue"/>'
PER_MM = 10


def built(make_kit, parts, **request):
    kit = make_kit(f"parts: {parts}", f_xml=BLUE)
    return kitpress.prepare(kit, cutter="silhouette", **request)


def has_marks(page):
    return page.colour(12, 12) == (0, 0, 0)


@pytest.mark.parametrize(
    ("paper", "right", "bottom"),
    [("a4", 200, 287), ("letter", 205.9, 269.4), ("legal", 205.9, 345.6), ("a3", 287, 410)],
)
def test_the_marks_never_move_and_their_corners_are_clear(make_kit, paper, right, bottom):
    """Users' saved cutting files and settings depend on these figures. Do not change them."""
    page = Built(built(make_kit, "{p: {size: 20 x 21, copies: 250, front: f.xml}}", paper=paper)).first.pages[0]
    ink = np.asarray(page.image(PER_MM)).min(axis=2) < 128
    ys, xs = (np.indices(ink.shape, sparse=True)[axis] / PER_MM + 0.5 / PER_MM for axis in (0, 1))
    boxes = [
        (9.5, 9.5, 15.5, 15.5),
        (right - 7.62, 9.5, right + 0.5, 10.5),
        (right - 0.5, 9.5, right + 0.5, 17.62),
        (9.5, bottom - 0.5, 17.62, bottom + 0.5),
        (9.5, bottom - 7.62, 10.5, bottom + 0.5),
    ]

    def within(areas, by):
        inside = [(xs > a - by) & (xs < c + by) & (ys > b - by) & (ys < d + by) for a, b, c, d in areas]
        return np.logical_or.reduce(inside)

    corners = [(0, 0, 18.7, 18.7), (right - 8.7, 0, right + 10, 18.7), (0, bottom - 8.7, 18.7, bottom + 10)]
    assert ink[within(boxes, -0.12)].all()
    assert not ink[within(corners, -0.12) & ~within(boxes, 0.12)].any()
    assert not ink[(xs < 9.3) | (ys < 9.3) | (ys > bottom + 0.7)].any()


@pytest.mark.parametrize(("paper", "corner"), [("a4", (16.4, 20.7)), ("letter", (19.35, 11.9))])
def test_eight_cards_keep_their_places_with_bleed_and_no_cut_marks_and_their_backs_behind(make_kit, paper, corner):
    file = Built(built(make_kit, "{p: {size: poker, copies: 9, front: f.xml, back: f.xml}}", paper=paper)).first
    assert [piece["page"] for piece in file.faces()] == [1] * 8 + [3]
    places = [(corner[0] + 89.2 * (index % 2), corner[1] + 64.2 * (index // 2)) for index in (*range(8), 0)]
    assert [(piece["x"], piece["y"]) for piece in file.faces()] == [pytest.approx(each, abs=0.01) for each in places]
    assert [*map(has_marks, file.pages)] == [True, False, True, False]
    for front, back in zip(file.faces(), file.faces("back"), strict=True):
        page = file.page_of(front)
        assert (page.width - front["x"] - front["width"], front["y"]) == pytest.approx((back["x"], back["y"]), abs=0.01)
        assert {page.colour(front["x"] - out, front["y"] - out) for out in (0, 0.3)} == {(0, 0, 255)}
    for side, x in zip(file.pages, (page.width - 14.35, 14.35), strict=False):
        assert any(side.colour(x + step / 4, page.height - 14.35) != (255, 255, 255) for step in (-1, 0, 1))


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("size: 195 x 190", "does not fit"),
        ("size: 300 x 40", "does not fit"),
        ("size: mini, stock: film", "clear film"),
        ("size: mini, secret: yes", "secret"),
    ],
)
def test_what_a_machine_cannot_cut_has_sheets_of_its_own(make_kit, keys, reason):
    parts = f"{{big: {{{keys}, front: f.xml}}, coin: {{size: round 20 mm, front: f.xml}}}}"
    printout = built(make_kit, parts, sides="single")
    (note,) = (note for note in printout.notes if "by hand" in note)
    assert note.startswith("Cut big by hand") and reason in note and printout.totals.cuts >= 4
    faces = {(each["part"], has_marks(file.page_of(each))) for file in Built(printout).files for each in file.pieces}
    assert faces == {("big", False), ("coin", True)}


def test_secret_pieces_are_cut_from_the_back_and_the_guide_has_the_settings(make_kit):
    printout = built(make_kit, "{p: {size: round 30 mm, secret: yes, front: f.xml, back: f.xml}}")
    guide, file = Built(printout).files
    assert {piece["face"]: has_marks(file.page_of(piece)) for piece in file.pieces} == {"back": True, "front": False}
    assert printout.totals.cuts == 0 and "length of 7.62 mm" in guide.text() and "knife" not in guide.text()


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"cutter": "cricut"}, "export --to cricut"),
        ({"cutter": "silouette"}, "silhouette"),
        ({"cutter": "silhouette", "sides": "fold"}, "folded"),
    ],
)
def test_a_wrong_choice_says_what_to_use(choices, words):
    with pytest.raises(kitpress.UsageError, match=words):
        kitpress.prepare("storyboard", **choices)
