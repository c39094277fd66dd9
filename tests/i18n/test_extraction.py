from collections import Counter

import pytest

import kitpress
from kitpress.layout.face_renderer import FaceRenderer
from kitpress.templating.functions import FUNCTIONS
from kitpress.templating.sandbox import Sandbox

SPEC = """
options: {mode: {values: [day, night], default: day}}
data: {cards: [{name: Owl, dark: Awake}], twins: [{name: Owl, dark: Awake}]}
parts:
  cards: {each: "%s", size: poker, front: face.xml.j2}
"""
NAME = "<text>{{ item.name }}</text>"


def texts_of(folder):
    return set(kitpress.translate(folder, "pl").messages)


@pytest.fixture
def rendered(monkeypatch):
    counts, xml = Counter(), FaceRenderer.xml
    monkeypatch.setattr(FaceRenderer, "xml", lambda self, job: counts.update([job.template.name]) or xml(self, job))
    return counts


@pytest.mark.parametrize(
    "face, other",
    [
        ('{% import "other.xml.j2" as other %}{{ other.line(item) }}', "{% set night = mode == 'night' %}"),
        ('{% include "other" ~ ".xml.j2" %}', "{% set night = mode == 'night' %}{{ item.dark if night }}"),
    ],
)
def test_an_option_that_only_another_file_reads_is_tried(make_kit, face, other):
    folder = make_kit(SPEC % "cards")
    (folder / "face.xml.j2").write_text(f"<text>{face}</text>")
    (folder / "other.xml.j2").write_text(other + "{% macro line(row) %}{{ row.dark if night }}{% endmacro %}")
    assert ("cards.dark", "Awake") in texts_of(folder)


def test_an_equal_row_from_other_data_is_extracted_too(make_kit):
    folder = make_kit(SPEC % "cards if mode == 'day' else twins")
    (folder / "face.xml.j2").write_text(NAME)
    assert {("cards.name", "Owl"), ("twins.name", "Owl")} <= texts_of(folder)


def test_a_face_that_reads_no_option_is_rendered_once(make_kit, rendered):
    folder = make_kit(SPEC % "cards")
    (folder / "face.xml.j2").write_text(NAME)
    assert ("cards.name", "Owl") in texts_of(folder)
    assert rendered == {"face.xml.j2": 1}


def test_a_cached_template_gives_its_messages_without_being_compiled(kit, monkeypatch):
    first, compiled, compile_ = kitpress.translate(kit, "pl").messages, [], Sandbox.compile
    monkeypatch.setattr(Sandbox, "compile", lambda *given: compiled.extend(given[2:3]) or compile_(*given))
    assert list(kitpress.translate(kit, "pl").messages.items()) == list(first.items())
    assert ("card", "Crowded table") in first
    assert compiled == []


def test_a_macro_s_output_is_reused_for_a_cell_unless_it_prints_the_cell(make_kit, monkeypatch):
    macros = (
        '{% macro emblem(name) %}<icon name="{{ name }}" height="{{ sqrt(49) }}"/>{% endmacro %}'
        "{% macro word(text) %}<text>{{ text }}</text>{% endmacro %}"
    )
    folder = make_kit("data: {cards: cards.csv}\nparts: {cards: {each: cards, size: poker, front: face.xml}}")
    (folder / "cards.csv").write_text("id,name,icon\n1,Owl,crow\n2,Owl,crow\n")
    (folder / "macros.xml").write_text(macros)
    face = '{% import "macros.xml" as m %}<text>{{ item.id }}</text>{{ m.emblem(item.icon) }}{{ m.word(item.name) }}'
    (folder / "face.xml").write_text(face)
    calls = []
    monkeypatch.setitem(FUNCTIONS, "sqrt", lambda number: calls.append(number) or 7)
    owl = kitpress.translate(folder, "pl").messages["cards.name", "Owl"]
    assert calls == [49]
    assert [piece.id for piece in owl.pieces] == ["1", "2"]
