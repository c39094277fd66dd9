"""A deck has one text size, alignment and font, and a piece looks the same however few are printed."""

import csv
import io
import json
import re
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest

import kitpress
from reading import Built, Page, on_page

WORDS = "zoo on a moon so cosmos uses no canoes or oars "
CARDS = '{% import "common/cards.xml.j2" as cards %}'
OWN = '<text padding="6" height="40" size="20" min-size="6.5">{{ item.text }}</text>'
DOCS = Path(__file__).parents[2] / "docs"


def text_of(length):
    return (WORDS * 30)[:length].strip()


def table(lengths, translated=0):
    rows = [[f"N{n}", text_of(length), text_of(length) if n < translated else ""] for n, length in enumerate(lengths)]
    csv.writer(file := io.StringIO()).writerows(
        row[: 2 + bool(translated)] for row in [["Id", "Text", "Text (de)"], *rows]
    )
    return file.getvalue()


@pytest.fixture
def deck(make_kit):
    def make(xml, lengths, keys="", translated=0):
        spec = f"data: {{cards: c.csv}}\nparts: {{cards: {{each: cards, size: poker, front: f.xml, {keys}}}}}"
        return make_kit(spec, f_xml=xml, c_csv=table(lengths, translated))

    return make


def first_letters(kit, **request):
    """Returns the size of the z that starts each card's text, and its distance from the card's left edge."""
    file = Built(kitpress.prepare(kit, **request)).first
    letters = {
        box["id"]: (box, next(c for c in file.page_of(box).characters(box) if c.text == "z")) for box in file.faces()
    }
    return {name: (round(z.size, 2), round(z.left - box["x"])) for name, (box, z) in letters.items()}


def sizes(kit, **request):
    return [size for size, _ in first_letters(kit, **request).values()]


def test_text_that_shrinks_has_one_size_and_a_long_one_takes_a_step(deck):
    lengths = [*range(10, 190, 10), 480]
    together, apart = sizes(deck(OWN, lengths)), sizes(deck(OWN, lengths, "shrink_together: no"))
    assert len({*together[:-1]}) == 1 and together[-1] < together[0] and together[-1] in (9, 8, 7, 6.5)
    assert len({*apart}) > 8 and 0.85 * apart[-2] < together[0] <= apart[-2]


def test_one_long_text_does_not_shrink_the_others(deck):
    assert sizes(deck(OWN, [10, 400, 12]))[::2] == [20, 20]


def test_parts_with_one_template_have_their_own_sizes(make_kit):
    data = {
        name: [{"id": f"{name}{n}", "text": text_of(length + n)} for n in range(3)]
        for name, length in (("a", 9), ("b", 300))
    }
    parts = {name: {"each": name, "size": "poker", "front": "f.xml", "bundle": "all"} for name in data}
    found = first_letters(make_kit(f"data: {json.dumps(data)}\nparts: {json.dumps(parts)}", f_xml=OWN))
    assert found["a0"][0] == 20 > 12 > found["b0"][0]


@pytest.mark.parametrize("xml", [OWN, CARDS + "{{ cards.plain(text=item.text) }}"])
def test_a_preview_and_a_reprint_match_the_deck(deck, xml):
    kit = deck(xml, [5, *range(150, 190)])
    whole = first_letters(kit)["n0"]
    shown = Page(pypdfium2.PdfDocument(kitpress.preview(kit, "cards", "n0").pdf)[0]).characters()[0]
    assert whole[0] < 20 and whole == first_letters(kit, pick="n0")["n0"] == (round(shown.size, 2), round(shown.left))
    assert first_letters(kit, draft=True)["n0"] == whole


@pytest.mark.parametrize("layout", ["classic", "full_art", "plain", "playing", "question", "prompt"])
def test_a_ready_layout_has_one_size_and_alignment(deck, layout):
    kit = deck(CARDS + f"{{{{ cards.{layout}(text=item.text, type='Sort', icon='star') }}}}", range(8, 200, 11))
    assert Counter(first_letters(kit).values()).most_common(1)[0][1] >= 17  # of 18


def test_the_art_has_one_height_with_and_without_figures(deck):
    xml = CARDS + "{{ cards.classic(text=item.text, picture='a.svg', stats=[('Luck', 1 if item.id < 'N4' else '')]) }}"
    kit = deck(xml, [20, 150, 60, 110, 30, 140])
    (kit / "a.svg").write_text('<svg viewBox="0 0 4 3"><rect width="4" height="3" fill="#0f0"/></svg>')
    file = Built(kitpress.prepare(kit)).first
    heights = {
        sum(file.page_of(box).colour(*on_page(box, 9, y)) == (0, 255, 0) for y in range(88)) for box in file.faces()
    }
    assert min(heights) > 30 and max(heights) - min(heights) <= 1


def test_the_art_takes_the_room_of_a_text_that_is_empty(deck):
    kit = deck(CARDS + "{{ cards.classic(text='' if item.id == 'N1' else item.text, picture='a.svg') }}", [60, 70, 90])
    (kit / "a.svg").write_text('<svg viewBox="0 0 4 3"><rect width="4" height="3" fill="#0f0"/></svg>')
    file = Built(kitpress.prepare(kit)).first
    is_art = [file.page_of(box).colour(*on_page(box, 9, 78)) == (0, 255, 0) for box in file.faces()]
    assert is_art == [False, True, False]


def test_since_keeps_the_earlier_size(deck, tmp_path):
    kit = deck(OWN, [10, 11, 12, 13])
    earlier = kitpress.prepare(kit).save(tmp_path / "out")
    (kit / "c.csv").write_text(table([10, 11, 12, 13, 300, 310]), "utf-8")
    assert sizes(kit)[0] < 20
    assert [*first_letters(kit, since=earlier)] == ["n4", "n5"]


def test_a_reprint_needs_only_its_own_translations(deck):
    kit = deck(OWN, [10, 20, 30], translated=1)
    assert [*first_letters(kit, lang="de", pick="n0")] == ["n0"]
    assert {problem.code for problem in kitpress.check(kit, lang="de", pick="n1")} == {"missing-translation"}


def test_the_example_of_usual_centres_all_or_none(deck):
    xml = re.search(r"(?s)## One look for a deck.*?```xml\n(.*?)```", (DOCS / "templates.md").read_text("utf-8"))[1]
    assert first_letters(deck(xml, [3, 30, 40]))["n0"][1] > 20
    assert {left for _, left in first_letters(deck(xml, [3, 130, 140])).values()} == {6}


def test_the_example_quiz_has_its_answers_on_the_back(tmp_path):
    for name, content in re.findall(r"(?ms)^`([\w.]+)`\n```\w+\n(.*?)^```", (DOCS / "layouts.md").read_text("utf-8")):
        (tmp_path / name).write_text(content, "utf-8")
    file = Built(kitpress.prepare(tmp_path)).first
    assert {box["id"]: file.text(box) for box in file.faces("back")} == {
        "1": "B RIVERS The Danube",
        "2": "A SPACE Mercury",
    }
