"""Keywords and symbols in a spreadsheet, and the names that templates see."""

import pytest

import kitpress
from reading import Built

CARD = "<column>{% for k in keywords %}<text>{{ k.name }}: {{ k.reminder }}</text>{% endfor %}</column>"


@pytest.mark.parametrize(
    "header",
    [
        "Keyword,Reminder text,Keyword FR,Reminder text FR,Designer notes",
        "Term,Definition,Term (fr),French definition,#",
        "Keyword EN,Rules EN,Keyword FR,Rules FR,Example",
    ],
)
def test_the_usual_headings_are_read_and_a_name_prints_its_first_form(card_kit, header):
    kit = card_kit(CARD, "keywords: k.csv", k_csv=f"{header}\nHaunt/Haunted,It rests.,Hanté/Hantée,Il dort.,1\n")
    texts = [Built(kitpress.prepare(kit, lang=lang)).first for lang in (None, "fr")]
    assert [each.text(each.pieces[0]).replace(" :", ":") for each in texts] == ["Haunt: It rests.", "Hanté: Il dort."]


def test_a_missing_column_of_names_is_one_problem(fault):
    problem = fault(CARD, "keywords: k.csv", k_csv="Thing,Reminder\nHaunt,It rests.\nFly,It is up.\n")
    assert problem.code == "missing-key" and '"Thing"' in problem.message and '"Keyword"' in problem.hint


def test_a_name_that_a_mapping_lacks_is_reported_with_that_mapping(fault):
    problem = fault("<icon name=\"{{ icons.types['Event'] }}\"/>", "data: {icons: {types: {Spell: star}}}")
    assert 'no "Event" in icons.types (' in problem.message and "kit.yaml:4" in problem.message
