"""Arithmetic on a cell's text stops at its row, and columns that mix numbers with text can be sorted."""

import pytest

import kitpress
from reading import Built

CARDS = "name,cost,bonus,mark\nA,2,+1,★\nB,X,+2,*\nC,10,Y,-\nD,1.50,,\n"


@pytest.fixture
def kit(make_kit):
    def make(jinja, part="each: cards,", cards=CARDS):
        spec = f"data: {{cards: c.csv}}\nparts: {{c: {{{part} size: tarot, front: c.xml}}}}"
        return make_kit(spec, c_csv=cards, c_xml=f"<text>{jinja}</text>")

    return make


def texts(kit):
    file = Built(kitpress.prepare(kit)).first
    return [file.text(piece) for piece in file.pieces]


def problems(kit):
    return [(each.code, each.file[-5:], each.line, each.value) for each in kitpress.check(kit)]


@pytest.mark.parametrize(
    "expression",
    [
        *(f"item.cost {operator} 2" for operator in ("+", "-", "*", "/", "//", "%", "**", "<", ">=")),
        *(f"2 {operator} item.cost" for operator in ("+", "-", "*", "/", "<")),
        *(f"item.cost | {name}" for name in ("int", "float", "round", "abs", "signed")),
        "item.cost * 1.5",
        "-item.cost",
        "0 < item.cost < 99",
        "(item.cost or 0) > 1",
        "item.cost is odd",
        "item.cost is gt 1",
        "sqrt(item.cost)",
        "range(item.cost | int) | length",
        "'%d' % item.cost",
        "'%s %.1f' | format(item.name, item.cost)",
        "'★' * (item.cost if item.cost != 1.5 else 1)",
        "[item.cost, 1] | sum",
        "double(item.cost)",
    ],
)
def test_arithmetic_on_text_stops_at_its_row(kit, expression):
    macro = "{% macro double(n) %}{{ n * 2 }}{% endmacro %}"
    assert problems(kit(f"{macro}{{{{ {expression} }}}}")) == [("not-a-number", "c.csv", 3, "X")]


@pytest.mark.parametrize("operator", ["+", "*", ">"])
@pytest.mark.parametrize("other", ["+1", "Y"])
def test_two_cells_are_not_joined_or_compared_as_text(kit, operator, other):
    (problem,) = problems(kit(f"{{{{ item.a {operator} item.b }}}}", cards=f"name,a,b\nA,1,2\nB,X,{other}\n"))
    assert problem[:3] == ("not-a-number", "c.csv", 3)


@pytest.mark.parametrize(
    "jinja",
    [
        "{{ cards | sum(attribute='b') }}",
        "{{ cards | selectattr('b', '>', 1) | list | length }}",
        "{% for card in cards %}{{ card.b * 2 }}{% endfor %}",
    ],
)
def test_the_row_is_found_although_another_cell_has_the_same_text(kit, jinja):
    assert problems(kit(jinja, "", "name,a,b\nA,X,1\nB,1,X\n")) == [("not-a-number", "c.csv", 3, "X")]


def test_a_condition_in_kit_yaml_stops_at_the_row(kit):
    assert problems(kit("", "each: cards, where: item.cost > 1,")) == [("not-a-number", "c.csv", 3, "X")]


def test_a_text_is_repeated_only_a_whole_number_of_times(kit):
    (problem,) = kitpress.check(kit("{{ '★' * item.stars }}", cards="name,stars\nA,2.5\n"))
    assert (problem.code, problem.value, problem.piece.row.line) == ("invalid-value", "2.5", 2)


def test_an_empty_cell_is_named(kit):
    (problem,) = kitpress.check(kit("{{ item.b * 2 }}", cards="name,a,b\nA,,1\nB,,\nC,1,1\n"))
    assert (problem.line, "column b is empty" in problem.cause) == (3, True)


@pytest.mark.parametrize(
    ("jinja", "printed"),
    [
        ("{{ '*' * 2 }}", "**"),
        ("{% set mark = '*' %}{{ mark * 2 }}", "**"),
        ("{% macro row(mark) %}{{ mark * 2 }}{% endmacro %}{{ row('★') }}", "★★"),
        ("{{ (item.cost | string) * 2 }}", "XX"),
        ("{{ '-' * item.bonus }}", "--"),
        ("{{ item.name + ' ' + item.cost }}", "B X"),
        ("{{ item.name < 'M' }}", "True"),
        ("{{ item.cost | int(7) }}", "7"),
        ("{{ cards[3].bonus | int }}", "0"),
        ("{{ item.cost is number }} {{ item.bonus is number }}", "False True"),
        (
            "{{ item.bonus | int }} {{ range(item.bonus) | length }} {{ '%s %d' % (item.bonus, item.bonus) }}",
            "2 2 +2 2",
        ),
        ("{{ '-' * (6 / 2) }} {{ 2.0 * '-' }}", "--- --"),
        ("{{ 1.1 * 3 }}", "3.3"),
    ],
)
def test_a_template_may_still_work_with_text(kit, jinja, printed):
    assert texts(kit(jinja, "each: cards, where: {name: B},")) == [printed]


@pytest.mark.parametrize(
    ("jinja", "printed"),
    [
        ("{{ cards | sort(attribute='cost') | join(attribute='name') }}", "DACB"),
        ("{{ cards | sort(attribute='bonus') | join(attribute='name') }}", "ABCD"),
        ("{{ cards | sort(attribute='bonus,name', reverse=true) | join(attribute='name') }}", "CBAD"),
        (
            "{% for cost, rows in cards | groupby('cost') %}{{ cost }}:{{ rows[0].name }} {% endfor %}",
            "1.50:D 2:A 10:C X:B",
        ),
        ("{{ (cards | groupby('bonus'))[0].grouper }} {{ (cards | groupby('bonus'))[0].list | length }}", "+1 1"),
        ("{{ cards | map(attribute='cost') | min }} {{ (cards | max(attribute='bonus')).name }}", "1.50 C"),
        ("{{ {'X': 1, 10: 2, 9: 3} | dictsort | map('first') | join(' ') }}", "9 10 X"),
        ("{{ {'a': 'X', 'b': 1} | dictsort(by='value') | map('first') | join }}", "ba"),
    ],
)
def test_mixed_columns_sort_with_numbers_first_and_empty_cells_last(kit, jinja, printed):
    assert texts(kit(jinja, "")) == [printed]


def test_a_part_sorts_a_mixed_column(kit):
    assert texts(kit("{{ item.name }}", "each: cards, sort: cost,")) == ["D", "A", "C", "B"]
