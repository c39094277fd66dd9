import pytest

import kitpress

ROWS = """\
- {suit: red, rank: 1, seats: [[1, 2], [3]]}
- {suit: red, rank: 2, seats: [[1], [2, 3]]}
- {suit: blue, rank: 1, seats: [[3], [1, 2]]}
- {suit: blue, rank: 2, seats: [[1, 2, 3]]}
"""


@pytest.mark.parametrize(
    ("check", "before", "after", "line", "words"),
    [
        ("count: 4", "- {suit: blue, rank: 2", "# ", 1, "3 rows"),
        ("required: rank", "red, rank: 2,", "red,", 2, "no rank"),
        ("unique: [suit, rank]", "blue, rank: 2", "Blue, rank: 1", 4, "also on line 3"),
        ("field: rank, min: 1, max: 2", "red, rank: 2", "red, rank: 3", 2, "out of range"),
        ("field: suit, allowed: [red, blue]", "blue, rank: 1", "bleu, rank: 1", 3, 'Did you mean "blue"'),
        ("field: suit, allowed: suits.id", "blue, rank: 1", "green, rank: 1", 3, "not a known suit"),
        ("combinations: {suit: suits.id, rank: 1-2}", "- {suit: red, rank: 2", "# ", 1, "Red 2 is missing"),
        ("field: seats, covers: 1-3, per: row", "[[1], [2, 3]]", "[[1], [2]]", 2, "does not have 3"),
        ("field: seats, covers: 1-3, per: row", "[[1], [2, 3]]", "[[1, 2], [2, 3]]", 2, "2 is in seats twice"),
    ],
)
def test_a_check_passes_good_data_and_names_the_bad_row(card_kit, check, before, after, line, words):
    spec = f"data: {{rows: rows.yaml, suits: [{{id: red}}, {{id: blue}}]}}\nchecks: [{{data: rows, {check}}}]"
    assert kitpress.check(card_kit("<text>A</text>", spec, rows_yaml=ROWS)) == []
    (problem,) = kitpress.check(card_kit("<text>A</text>", spec, rows_yaml=ROWS.replace(before, after)))
    assert (problem.file.endswith("rows.yaml"), problem.line) == (True, line)
    assert words in str(problem)


def test_percentages_and_prices_are_checked_as_numbers(card_kit):
    spec = "data: {rows: r.csv}\nchecks: [{data: rows, field: leak, min: 0, max: 50%, total: {price: 8}}]"
    (problem,) = kitpress.check(card_kit("<text>A</text>", spec, r_csv="leak,price\n5%,$6\n51%,$2\n"))
    assert problem.line == 3 and "out of range" in problem.message
