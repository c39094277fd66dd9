"""A number prints as it was typed or shown, and counts as its value."""

import datetime

import pytest
from workbooks import WORKBOOKS, Shown, ods_cell, ods_of

import kitpress
from kitpress.api import open_kit
from kitpress.kit.numerals import numeral, respelled
from reading import Built

DOUBLED = "<text>{{ item.n }} = {{ item.n * 2 }}</text>"


@pytest.fixture
def deck(make_kit):
    def make(kind, content, language="en", xml=DOUBLED, part="", more=""):
        parts = f"parts: {{c: {{each: cards, size: poker, front: c.xml, {part}}}}}"
        return make_kit(
            f"language: {language}\ndata: {{cards: c.{kind}}}\n{parts}\n{more}", c_xml=xml, **{f"c_{kind}": content}
        )

    return make


def texts(kit):
    file = Built(kitpress.prepare(kit)).first
    return [file.text(piece) for piece in file.pieces]


def column(kit):
    return [row["n"] for row in open_kit(kit).data["cards"]]


def problems(kit):
    return [(each.code, each.line, each.value) for each in kitpress.check(kit)]


def typed(kind, cells):
    """Returns the ending and the content of a file with these texts in the column n."""
    if kind == "yaml":
        return kind, "".join(f"- n: {cell}\n" for cell in cells)
    if kind in WORKBOOKS:
        return kind, WORKBOOKS[kind](cards=[["name", "n"], *([f"Card {i}", cell] for i, cell in enumerate(cells))])
    rows = "".join(f'Card {index}{kind}"{cell}"\n' for index, cell in enumerate(cells))
    return "tsv" if kind == "\t" else "csv", f"name{kind}n\n{rows}"


def stored(kind, cells, name="n"):
    """Returns a workbook that stores these values and formats."""
    if kind != "ods":
        return WORKBOOKS[kind](cards=[["name", name], *([f"Card {i}", cell] for i, cell in enumerate(cells))])

    def hides(cell):
        return isinstance(cell, Shown) and not cell.text

    def attributes(cell):
        if not isinstance(cell, Shown):
            return ""
        if isinstance(cell.value, datetime.date):
            return f'office:value-type="date" office:date-value="{cell.value}"'
        return f'office:value-type="{"percentage" if "%" in cell.pattern else "float"}" office:value="{cell.value}"'

    rows = [
        ods_cell(f"Card {index}") + ods_cell(cell, attributes(cell), "<text:p/>" * hides(cell))
        for index, cell in enumerate(cells)
    ]
    return ods_of({"cards": [ods_cell("name") + ods_cell(name), *rows]})


@pytest.mark.parametrize("kind", [",", "\t", "yaml", *WORKBOOKS])
@pytest.mark.parametrize(
    ("language", "values"),
    [
        ("en", {"1,200": 1200, "1.125": 1.125, "1,200,000.5": 1200000.5, "-2,500": -2500}),
        ("en", {"5,6": 5.6, "1,250": 1.25}),
        ("de", {"1.000": 1000, "1,125": 1.125, "2.500,5": 2500.5, "1.200 €": 1200}),
        ("de", {"1.5": 1.5, "1.125": 1.125, "0.125": 0.125}),
        ("fr", {"1 000": 1000, "1\xa0200,5": 1200.5, "1,200": 1.2}),
        ("de-CH", {"1'000": 1000}),
    ],
)
def test_a_typed_number_is_read_by_its_column_and_its_language(deck, kind, language, values):
    cells = column(deck(*typed(kind, values), language))
    assert {str(cell): cell + 0 for cell in cells} == values


@pytest.mark.parametrize("kind", [";", ",", "\t", *WORKBOOKS])
def test_german_thousands_are_doubled_and_sorted(deck, kind):
    kit = deck(*typed(kind, ["2.125", "1.000", "900"]), "de", part="sort: n")
    assert texts(kit) == ["900 = 1800", "1.000 = 2000", "2.125 = 4250"]


@pytest.mark.parametrize(
    ("kind", "language", "cells", "line"),
    [
        (";", "en", ["1,200"], 2),
        (";", "en", ["1.200"], 2),
        (";", "fr", ["1.125"], 2),
        ("yaml", "de", ["1.125"], 1),
        (",", "en", ["1,200", "1,5", "1.5"], 2),
    ],
)
def test_a_number_with_two_readings_prints_but_cannot_be_calculated_with(deck, kind, language, cells, line):
    file = typed(kind, cells)
    assert texts(deck(*file, language, "<text>{{ item.n }}</text>")) == cells
    assert problems(deck(*file, language)) == [("ambiguous-number", line, cells[0])]
    assert problems(deck(*file, language, "<space/>", "sort: n")) == [("ambiguous-number", line, cells[0])]


@pytest.mark.parametrize("kind", WORKBOOKS)
@pytest.mark.parametrize(
    ("language", "cell", "value"),
    [
        ("de", Shown(1000, "#,##0", "1.000"), 1000),
        ("de", Shown(1125, "#,##0", "1.125"), 1125),
        ("de", Shown(1.125, "General", "1,125"), 1.125),
        ("fr", Shown(1000, "#,##0", "1\xa0000"), 1000),
        ("en", Shown(2.5, "0", "3"), 2.5),
        ("en", Shown(5, '0" HP"', "5 HP"), 5),
        ("en", Shown(3, '"Level "0', "Level 3"), 3),
        ("en", Shown(-5, "0;(0)", "(5)"), -5),
        ("en", Shown(0.125, "0%", "13%"), 12.5),
        ("en", Shown(1.5, "# ?/?", "1 1/2"), 1.5),
        ("en", Shown(0, '0;-0;"-"', "-"), 0),
        ("en", Shown(7, ";;;", ""), 7),
    ],
)
def test_a_workbook_s_number_keeps_its_stored_value(deck, kind, language, cell, value):
    (read,) = column(deck(kind, stored(kind, [cell]), language))
    assert (str(read), read + 0, bool(read)) == (cell.text, value, value != 0)


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_quantities_and_checks_use_the_stored_value(deck, kind):
    content = stored(kind, [Shown(2, '0" Stk."', "2 Stk."), Shown(0, "0;-0;;", ""), Shown(1, "0.0", "1,0")])
    checks = "checks: [{data: cards, total: {n: 3}}, {data: cards, field: n, max: 2}]"
    kit = deck(kind, content, "de", "<text>{{ item.name }}</text>", "quantity: n", checks)
    assert texts(kit) == ["Card 0", "Card 0", "Card 2"]


def test_a_number_equals_itself_in_another_format(deck):
    first, second = column(deck("xlsx", stored("xlsx", [Shown(5, '0" HP"', ""), Shown(5, "+0", "")])))
    assert first == second == 5


def test_a_fraction_that_is_shown_rounded_is_not_a_quantity(deck):
    (problem,) = kitpress.check(deck("xlsx", stored("xlsx", [Shown(2.5, "0", "3")]), part="quantity: n"))
    assert (problem.code, problem.line, "2.5" in problem.cause) == ("invalid-quantity", 2, True)


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_formats_of_text_and_of_other_languages(deck, kind):
    day = datetime.date(2023, 3, 15)
    cells = [
        Shown("Fire", '"Type: "@', "Type: Fire"),
        Shown("secret", ";;;", ""),
        Shown("Fire", "0.00", "Fire"),
        Shown(12345.678, "##0.0E+0", "12.3E+3"),
        Shown(99999.5, "0.00E+00", "1.00E+05"),
        Shown(1e-10, "General", "1E-10"),
        Shown(2e15, "#,##0", "2,000,000,000,000,000"),
        Shown(12, "[DBNum1][$-411]General", "十二"),
        Shown(day, "[$-407]d. mmmm yyyy", "15. März 2023"),
        Shown(day, "[$-40C]dddd d mmmm", "mercredi 15 mars"),
        Shown(day, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "Wednesday, March 15, 2023"),
        Shown(day, "mmmmm", "M"),
        Shown(datetime.time(13, 30), "h:mm A/P", "1:30 p"),
        Shown(100.5, "[h]:mm", "2412:00"),
    ]
    assert [*map(str, column(deck(kind, stored(kind, cells))))] == [cell.text for cell in cells]


def test_a_date_is_shown_in_the_language_of_the_kit(deck):
    cells = [Shown(datetime.date(2023, 3, 15), pattern, "") for pattern in ("d. mmmm", "mm-dd-yy")]
    assert column(deck("xlsx", stored("xlsx", cells), "de")) == ["15. März", "15.03.2023"]


@pytest.mark.parametrize("kind", WORKBOOKS)
@pytest.mark.parametrize(
    ("cells", "lines"),
    [
        ([Shown(datetime.date(2026, 3, 24), "d-mmm", "24-Mar")], [2]),
        (["0/5", Shown(datetime.date(2026, 1, 20), "m/d/yyyy", "1/20/2026")], [3]),
        ([Shown(datetime.date(2026, 1, day), "m/d/yyyy", f"1/{day}/2026") for day in (2, 3)], [2, 3]),
        ([Shown(datetime.date(year, 7, 4), "m/d/yyyy", f"7/4/{year}") for year in (2001, 2002)], []),
        (["0/5", Shown(datetime.date(2026, 3, 4), "m/d", "3/4")], []),
        ([Shown(datetime.date(2026, 3, 4), "d mmmm", "4 March")], []),
    ],
)
def test_a_value_that_became_a_date_stops_the_build(deck, kind, cells, lines):
    found = problems(deck(kind, stored(kind, cells), xml="<space/>"))
    assert [each[:2] for each in found] == [("doubtful-cell", line) for line in lines]
    assert problems(deck(kind, stored(kind, cells, "Start date"), xml="<space/>")) == []


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_workbook_s_dates_sort_by_their_value(deck, kind):
    days = {"9 November 1989": (1989, 11, 9), "15 April 1912": (1912, 4, 15), "20 July 1969": (1969, 7, 20)}
    content = stored(kind, [Shown(datetime.date(*day), "d mmmm yyyy", text) for text, day in days.items()])
    xml = '<text>{{ item.n }} from {{ (cards | sort(attribute="n") | first).n }}</text>'
    in_order = [f"{day} from 15 April 1912" for day in ("15 April 1912", "20 July 1969", "9 November 1989")]
    assert texts(deck(kind, content, xml=xml, part="sort: [n]")) == in_order


@pytest.mark.parametrize("copies", ["３", "3枚", "٣"])
def test_a_quantity_may_be_typed_in_any_script(deck, copies):
    assert len(texts(deck(*typed(",", [copies]), xml="<text>A</text>", part="quantity: n"))) == 3


def test_such_a_date_is_also_found_in_a_saved_csv_file(deck):
    kit = deck(*typed(",", ["4-Mar", "0/5", "1/2/2026", "1/2/3"]), xml="<space/>")
    assert problems(kit) == [("doubtful-cell", 2, "4-Mar"), ("doubtful-cell", 4, "1/2/2026")]


@pytest.mark.parametrize(
    ("value", "marks", "text"),
    [
        (numeral("1.000", 1000), ",.,", "1,000"),
        (numeral("1,125", 1.125), ",.,", "1.125"),
        (numeral("$1,200.50", 1200.5), ".,.", "$1.200,50"),
        (numeral("5,6", 5.6), ".,.", "5,6"),
        (1.5, ".,.", "1,5"),
        ("1,2,3", ".,.", "1,2,3"),
    ],
)
def test_a_translation_changes_only_the_marks_of_a_number(value, marks, text):
    assert respelled(value, *marks) == text
