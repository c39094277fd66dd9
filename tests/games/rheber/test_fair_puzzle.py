"""Checks that Fakes break a rule's main point and nothing else. Positions are read from the ink, without the judge."""

from functools import cache

import pytest

from kitpress import manifestos
from kitpress.games.rheber.puzzles.composer import swap_search

ABOVE = "the triangle is above the circle"
LINES = {"segment", "wave", "arc", "zigzag", "spiral", "line"}


@cache
def drawn(rule):
    return manifestos.draw(rule)


def sides(rule):
    """Returns all the Originals and all the Fakes, with those of the hints."""
    found = drawn(rule).as_json()
    originals, fakes = zip(*found["pairs"], strict=True)
    return [*found["originals"], found["masterpiece"], *originals], [*found["fakes"], *fakes]


def count(drawing, *kinds):
    return sum(figure["kind"] in kinds for figure in drawing)


def heights(drawing, kind):
    (only,) = (figure for figure in drawing if figure["kind"] == kind)
    return [y for _, y in only["points"]]


def box(figure):
    """Returns the middle of the box round a figure, and its width and height."""
    points = [point for stroke in figure.get("strokes") or [figure["points"]] for point in stroke]
    axes = [*zip(*points, strict=True)]
    return [(min(each) + max(each)) / 2 for each in axes], [max(each) - min(each) for each in axes]


def test_an_original_has_the_triangle_more_over_the_circle_than_beside_it():
    for drawing in sides(ABOVE)[0]:
        (x1, y1), (x2, y2) = (box(each)[0] for each in drawing if each["kind"] in ("triangle", "circle"))
        assert abs(x1 - x2) < abs(y1 - y2)


def test_a_figure_at_the_top_is_wholly_in_the_top_half():
    originals, _ = sides("every figure is at the top")
    assert max(y for drawing in originals for figure in drawing for _, y in figure["points"]) <= 50


def test_a_fake_has_the_one_triangle_wholly_below_the_one_circle():
    originals, fakes = sides(ABOVE)
    assert all(max(heights(each, "triangle")) <= min(heights(each, "circle")) for each in originals)
    assert all(min(heights(each, "triangle")) >= max(heights(each, "circle")) for each in fakes)


def test_an_adjective_is_shown_only_on_figures_that_it_applies_to():
    originals, fakes = sides("every figure is convex")
    assert all(figure["closed"] for drawing in originals + fakes for figure in drawing)
    assert sum(len(drawing) > 1 for drawing in originals[:6]) >= 4


def test_compared_counts_vary_and_none_is_zero():
    originals, fakes = (
        [(count(each, "dot"), count(each, *LINES)) for each in side] for side in sides("as many dots as lines")
    )
    assert len(set(originals[:6])) >= 3
    assert {dots > lines for dots, lines in fakes[:6]} == {True, False}
    assert all(map(all, originals + fakes))


def test_counts_in_a_ratio_vary():
    originals, _ = sides("twice as many dots as circles")
    assert {(count(each, "dot"), count(each, "circle")) for each in originals[:6]} >= {(2, 1), (4, 2)}
    assert sum(count(each, "circle") == 1 for each in originals[:6]) <= 3


def test_lines_that_are_not_straight_are_of_several_kinds():
    originals, _ = sides("some line is not a segment")
    assert len({figure["kind"] for drawing in originals[:6] for figure in drawing} & LINES - {"segment"}) > 1


def test_some_fakes_of_a_comparison_are_ties_and_some_are_not():
    _, fakes = sides("more circles than squares")
    assert {count(each, "square") == count(each, "circle") for each in fakes[:6]} == {True, False}
    assert all(count(each, "circle") for each in fakes)


def test_fakes_of_a_direction_point_sideways_as_well_as_the_opposite_way():
    _, fakes = sides("some arrow points up")
    arrows = [[figure for figure in drawing if figure["kind"] == "arrow"] for drawing in fakes[:6]]
    assert {width > height for each in arrows for _, (width, height) in map(box, each)} == {True, False}


def test_two_drawings_show_that_a_noun_matters():
    originals, _ = sides("every square is white")
    assert sum(any(figure["filled"] for figure in drawing) for drawing in originals[:6]) >= 2


def test_no_original_is_vacuous_and_each_word_decides_one():
    originals, _ = sides("no black triangle")
    assert all(count(each, "triangle") for each in originals)
    assert any(figure["filled"] for drawing in originals[:6] for figure in drawing)


def test_a_condition_that_the_rule_states_is_not_taken_for_granted():
    originals, fakes = sides("no star or every star is black")
    assert 1 <= sum(not count(each, "star") for each in originals[:6]) <= 2
    assert all(count(each, "star") for each in fakes)


def test_the_world_overrules_a_side_condition():
    # Without the world, each drawing would have exactly one star.
    found = manifestos.draw("the star is black", world="no star is white").as_json()
    assert all(figure["filled"] for each in found["fakes"] for figure in each if figure["kind"] == "star")
    assert all(count(each, "star") != 1 for each in found["fakes"])


@pytest.mark.parametrize("index", [1, 9])
def test_one_drawing_is_replaced_and_the_puzzle_stays_fair(index):
    rule = "no black triangle"
    twelve = drawn(rule).originals + drawn(rule).fakes
    puzzle = manifestos.redraw(rule, twelve, set(range(12)) - {index}, seed=1)
    new = puzzle.originals + puzzle.fakes
    assert [place for place in range(12) if new[place] != twelve[place]] == [index]
    assert puzzle.claim
    assert manifestos.find_rivals(rule, new).rules == []


def test_a_drawing_is_replaced_even_if_the_other_eleven_cannot_be_made_fair(monkeypatch):
    monkeypatch.setattr(swap_search, "_MOST_SWAPS", 3)  # no number of swaps is enough
    # Each Original has one dot, so only another Original could refute "exactly 1 dot".
    twelve = [[{"points": [[20 + 10 * n, 50]]}] for n in range(6)] + drawn("some dot").fakes
    puzzle = manifestos.redraw("some dot", twelve, range(11))
    assert puzzle.fakes[5] != twelve[11]
    assert puzzle.claim == ""
