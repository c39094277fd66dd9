"""One cause gives one problem, at the line where an author can fix it."""

from pathlib import Path

import pytest

import kitpress

PART = "data: {cards: %s}\nparts: {cards: {each: cards, size: poker, front: card.xml, back: card.xml}}"
READY = """{%% import "common/cards.xml.j2" as layouts %%}
{{ layouts.%s(
    title=item.name,
    %s,
) }}"""


def problems(make_kit, xml, csv="name,text\nAnt,Bites.", **files):
    kit = make_kit(
        PART % ("cards.yaml" if "cards_yaml" in files else "cards.csv"), card_xml=xml, cards_csv=csv, **files
    )
    return kitpress.check(kit)


def where(problem):
    return problem.code, Path(problem.file).name, problem.line, problem.value


def test_an_icon_is_reported_at_its_cell_and_not_where_its_name_is_a_word(make_kit):
    rows = "- name: Ant\n  text: Draw for each goblin in play.\n  footer: ''\n  icon: goblin\n"
    (problem,) = problems(make_kit, READY % ("classic", "text=item.text, icon=item.icon"), cards_yaml=rows)
    assert where(problem) == ("unknown-icon", "cards.yaml", 4, "goblin")
    assert problem.piece[:2] == ("cards", "1")


def test_an_icon_that_the_template_names_is_reported_there(make_kit):
    csv = "name,text\nAnt,Draw for each goblin in play."
    (problem,) = problems(make_kit, READY % ("classic", 'text=item.text, icon="goblin"'), csv)
    assert where(problem) == ("unknown-icon", "card.xml", 4, "goblin")


@pytest.mark.parametrize(
    "xml",
    [
        READY % ("classic", "text=item.text, flavour=item.extra"),
        "<column>\n<text>{{ item.text | rich }}</text>\n<text>{{ item.extra | rich }}</text>\n</column>",
    ],
)
def test_a_missing_icon_is_one_problem_however_often_it_is_used(make_kit, xml):
    csv = "name,text,extra\nA,Plain.,\nB,Gain :gold1:.,Pay :gold1:.\nC,,Pay :gold1:.\nD,Gain :gold2:.,"
    first, second = problems(make_kit, xml, csv)
    assert (where(first), [each.id for each in first.pieces]) == (("unknown-icon", "cards.csv", 3, "gold1"), ["2", "3"])
    assert where(second) == ("unknown-icon", "cards.csv", 5, "gold2")


@pytest.mark.parametrize(
    ("xml", "expected", "hint"),
    [
        (READY % ("fullart", "text=item.text"), ("unknown-name", 2, "fullart"), '"full_art"'),
        (READY % ("classic", "text=item.txt"), ("unknown-column", 4, "txt"), '"text"'),
        (READY % ("classic", "text=itme.text"), ("unknown-name", 4, "itme"), '"item"'),
        (READY % ("classic", "flavor=item.text"), ("unknown-name", 4, "flavor"), '"flavour"'),
        (READY % ("classic", "text=item.text | uper"), ("unknown-name", 4, "uper"), '"upper"'),
        (
            '{% from "common/cards.xml.j2" import fullart %}\n{{ fullart() }}',
            ("unknown-name", 1, "fullart"),
            "full_art",
        ),
        ("\n<text>{{ kit.titel }}</text>", ("unknown-name", 2, "titel"), '"title"'),
        ("\n<text>{{ item.name.first }}</text>", ("unknown-name", 2, "first"), "Remove"),
        ("\n<text>{{ 1 / 0 }}</text>", ("template-error", 2, ""), "Test for 0"),
        ("\n<text>{{ [] | first }}</text>", ("template-error", 2, ""), "has entries"),
        ("{% macro m(a) %}{% endmacro %}\n{{ m(1, 2) }}", ("template-error", 2, "m"), "extra values"),
        ("\n{% iff item %}", ("template-syntax", 2, "iff"), '"if"'),
        ("\n{% for a in [1] %}{% endif %}", ("template-syntax", 2, ""), "{% endfor %}"),
        ("\n{% for a in [1] %}{% if a %}{% endfor %}", ("template-syntax", 2, ""), "{% endif %}"),
        ("\n{% if item %}", ("template-syntax", 2, ""), "{% endif %}"),
        ("\n{% endif %}", ("template-syntax", 2, ""), "Remove it"),
        ("\n{{ item.hit points }}", ("template-syntax", 2, ""), "hit_points"),
        ("\n{{ “a” }}", ("template-syntax", 2, ""), "straight quotes"),
    ],
)
def test_a_slip_in_a_template_is_reported_on_its_own_line_in_our_words(make_kit, xml, expected, hint):
    (problem,) = problems(make_kit, xml)
    code, line, value = expected
    assert where(problem) == (code, "card.xml", line, value)
    assert hint in problem.hint
    assert not any(word in problem.cause for word in ("object", "token", "undefined", "Jinja", "'"))
