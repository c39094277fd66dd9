"""An edit of a face changes its own text in the template, and the PDF shows it where it was asked for."""

import io
import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

import kitpress
from kitpress import KitEditor, UsageError
from kitpress.layout.attribute_values import one_of
from kitpress.layout.elements.registry import ELEMENTS

DOCS = Path(__file__).parents[2] / "docs"
MM = 25.4 / 72
CARDS = 'Name,Type,Cost,Text,Attack\nAnt,Beast,1,Small and **quick**.,2\nBolt,Spell,,"Deal 3 damage, then draw.",\n'


@pytest.fixture
def deck(make_kit):
    def make(xml, spec=""):
        part = "data: {cards: cards.csv}\nparts:\n  cards: {each: cards, id: name, size: poker, front: card.xml}\n"
        return make_kit(part + spec, card_xml=xml, cards_csv=CARDS)

    return make


@pytest.fixture
def ready(tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS)
    return kitpress.new(tmp_path / "ready", spreadsheet=tmp_path / "cards.csv").folder


def face(kit, piece=""):
    return KitEditor(kit).face(piece=piece)


def source(kit):
    return next(kit.glob("card.xml*")).read_text("utf-8")


def page(kit, piece=""):
    return pypdfium2.PdfDocument(kitpress.preview(kit, "cards", piece).pdf)[0]


def words(kit, piece=""):
    return page(kit, piece).get_textpage().get_text_range().split()


def red_box(kit):
    """Returns the x, y, width and height of what is red on the card, in mm."""
    red, green, _ = page(kit).render(scale=4 * MM).to_pil().convert("RGB").split()
    left, top, right, bottom = ImageChops.subtract(red, green).point(lambda level: level > 127 and 255).getbbox()
    return left / 4, top / 4, (right - left) / 4, (bottom - top) / 4


def red_element(kit):
    return next(each for each in face(kit).elements if "fill" in each.values and each.values["fill"].text == "red")


def png(colour):
    Image.new("RGB", (400, 400), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    "xml",
    [
        '<stack left="5" top="5" width="9" height="9" fill="red"/>',
        '<text end="5" bottom="1cm" fill="red">A</text>',
        '<stack padding="3 7"><stack start="2" end="2" fill="red"/></stack>',
        '<stack direction="rtl"><stack start="2" top="2" width="9" height="9" fill="red"/></stack>',
        '<stack left="{{ 2 * item.cost | int }}" top="5" width="9" height="9" fill="red"/>',
        '<column padding="6"><text>A</text><space height="9" fill="red"/><text>B</text></column>',
        '<row direction="rtl" padding="6"><space width="9" fill="red"/></row>',
        '<stack rotate="180"><stack left="5" top="5" width="9" height="9" fill="red"/></stack>',
        '<figure width="126" height="176"><rect x="4" y="4" width="9" height="9" fill="red"/></figure>',
        '<stack padding="4"><ellipse cx="9" cy="9" rx="4" ry="2" fill="red"/></stack>',
        '<polygon points="1,1 9,1 5,9" fill="red"/>',
        '<path d="M1 1H9V9H1Z" transform="translate(3 3)" fill="red"/>',
    ],
)
def test_any_element_is_found_where_it_prints_and_can_be_put_anywhere(deck, xml):
    kit = deck(xml)
    assert red_element(kit).rectangle[:4] == pytest.approx(red_box(kit), abs=0.6)
    for rectangle in ((20, 40, 30, 12), (11, 52, 18, 20)):
        face(kit).element(red_element(kit).key).place(*rectangle)
        assert red_box(kit) == pytest.approx(rectangle, abs=0.6)


def test_an_edit_changes_only_its_own_attribute(deck):
    lines = [
        "{# <text> é #}",
        "<text  left='5' top=\"5\"",
        '   size="9">{{ item.name }}</text><text top="20">B</text>',
        "",
    ]
    kit = deck("")
    (file := kit / "card.xml").write_bytes("\r\n".join(lines).encode("cp1252"))
    first, second = face(kit).elements
    face(kit).element(first.key).place(7, *first.rectangle[1:4])
    face(kit).element(second.key).set_attribute("colour", "#123456")
    face(kit).element(first.key).set_attribute("size", "")
    lines[1:3] = ['<text  left=\'7\' top="5">{{ item.name }}</text><text top="20" colour="#123456">B</text>']
    assert file.read_bytes() == "\r\n".join(lines).encode("cp1252")
    with pytest.raises(UsageError):
        face(kit).element(first.key).set_attribute("size", "huge")


def test_typed_text_has_columns_and_markup_and_never_becomes_code(deck):
    kit = deck("<text>\n  <b>{{ item.name | upper }}</b> costs {{ item.cost }}\n</text>")
    (element,) = face(kit).elements
    assert element.text == "**{item.name | upper}** costs {Cost}"
    face(kit).element(element.key).set_text("{item.name | upper}: {Attack} <i> {{ 7 * 7 }}")
    assert words(kit) == ["ANT:", "2", "<i>", "{{", "7", "*", "7", "}}"]


def test_what_the_templates_logic_writes_is_read_only(deck):
    kit = deck("{% set more = 'size=\"9\"' %}<text {{ more | safe }}>{% if item.cost %}A{% endif %}</text>")
    (element,) = face(kit).elements
    assert element.text is None and element.values["size"].locked
    for edit in (lambda own: own.set_text("B"), lambda own: own.set_attribute("size", "12")):
        with pytest.raises(UsageError):
            edit(face(kit).element(element.key))


def test_elements_are_added_copied_reordered_and_removed(deck):
    kit = deck("")
    for kind in ("rectangle", "ellipse", "line", "star", "triangle"):
        face(kit).add(kind, centre=(30, 70))
    face(kit).add("icon", "heart")
    (editor := KitEditor(kit)).face().add("text", column="Name", centre=(30, 10))
    face(kit).element(editor.selected).duplicate()
    assert (words(kit, "bolt"), kitpress.check(kit)) == (["Bolt", "Bolt"], [])
    (editor := KitEditor(kit)).face().element(face(kit).elements[0].key).reorder(2)
    assert [each.tag for each in face(kit).elements][:3] == ["ellipse", "line", "stack"]
    assert face(kit).elements[2].key == editor.selected
    while face(kit).elements:
        face(kit).element(face(kit).elements[0].key).remove()
    assert source(kit) == ""


def test_a_new_text_and_icon_lie_apart_and_are_seen_on_their_own_colour(deck):
    kit = deck("<stack fill=\"{{ 'accent' if item.cost else 'ink' }}\"/>")
    face(kit).add("text")
    face(kit).add("icon", "leaf")
    _, text, icon = (each.rectangle for each in face(kit).elements)
    assert kitpress.check(kit) == []
    assert icon.y + icon.height <= text.y or text.y + text.height <= icon.y


def test_a_new_attribute_in_the_registry_becomes_a_property(deck, monkeypatch):
    monkeypatch.setitem(ELEMENTS["text"].attributes, "mood", one_of("calm", "wild"))
    kinds = {each.name: (each.kind, each.choices) for each in face(deck("<text>A</text>")).properties("text")}
    assert (kinds["mood"], kinds["shadow"]) == (("choice", ["calm", "wild"]), ("colour", []))


def test_a_face_with_a_problem_is_still_shown_with_its_faulty_element(deck):
    kit = deck('<text top="5" height="2">{{ item.text }}</text>\n<text top="30">Fine</text>')
    assert [each.is_faulty for each in face(kit).elements] == [True, False]
    assert face(kit).preview() and KitEditor(kit).problems()[0].piece.id == "ant"


def test_a_layout_is_chosen_and_its_places_are_assigned(ready):
    comment = source(ready).split("#}")[0]
    assert {"classic", "plain", "question", "back"} <= {*face(ready).layouts}
    face(ready).choose_layout("full_art")
    face(ready).assign("title", ["Type"])
    face(ready).assign("type")
    face(ready).assign("footer", text='Set "1"')
    face(ready).assign("stats", ["Cost"])
    assert source(ready).startswith(comment) and face(ready).layout == "full_art"
    assert {"Beast", "Set", "Cost"} <= {*words(ready)} and not {"Ant", "Attack", "BEAST"} & {*words(ready)}


def test_every_layout_can_replace_a_template_of_ones_own(deck):
    kit = deck("<text>{{ item.name }}</text>")
    assert [name for name in face(kit).layouts if not face(kit).layout_thumbnail(name)] == []
    face(kit).choose_layout("classic")
    assert {"Ant", "quick."} <= {*words(kit)}


@pytest.mark.parametrize("layout", ["classic", "full_art", "tile"])
def test_an_unlocked_layout_looks_the_same_and_still_follows_the_rows_and_the_theme(ready, layout):
    (ready / "cards.csv").write_text(CARDS.replace("Deal 3 damage, then draw.", "Deal 3 damage."))
    face(ready).choose_layout(layout)
    before, other_words = page(ready).render().to_pil(), sorted(words(ready, "bolt"))
    assert all(each.read_only for each in face(ready).elements)
    face(ready).unlock()
    assert max(ImageStat.Stat(ImageChops.difference(before, page(ready).render().to_pil())).mean) < 1
    assert sorted(words(ready, "bolt")) == other_words and kitpress.check(ready) == []
    assert kitpress.check(ready, ink="low") == []
    assert not any(each.read_only for each in face(ready).elements)
    KitEditor(ready).set_colour("Spell", "#b00000")
    colours = page(ready, "bolt").render().to_pil().convert("RGB").getcolors(99999)
    assert (176, 0, 0) in [colour for _, colour in colours] or layout == "full_art"
    if layout == "full_art":
        number = next(each for each in face(ready).elements if each.text == "{Cost}")
        badge = face(ready).elements[number.parent]
        face(ready).element(badge.key).place(5, 5, 2 * badge.rectangle.width, 2 * badge.rectangle.height)
        enlarged = next(each for each in face(ready).elements if each.text == "{Cost}")
        assert float(enlarged.values["size"].text) == 2 * float(number.values["size"].text)
    face(ready).set_size("tarot")
    assert face(ready).size == (70, 120) and kitpress.check(ready) == []


def test_a_layout_that_decides_what_to_print_is_not_unlocked(deck):
    call = '{% import "common/cards.xml.j2" as c %}{{ c.question(text=item.text, choices=["x", "y"], correct=item.n) }}'
    kit = deck(call)
    (kit / "cards.csv").write_text("Name,Text,N\nA,One?,1\nB,Two?,2\n")
    with pytest.raises(UsageError):
        face(kit).unlock()
    assert source(kit) == call


@pytest.mark.parametrize("is_unlocked", [False, True])
def test_pictures_go_to_their_cards_and_one_undo_takes_all_back(ready, is_unlocked):
    if is_unlocked:
        face(ready).unlock()
    before = {path: path.read_bytes() for path in ready.rglob("*.*")}
    edit = face(ready).give_pictures([("BOLT.png", png("lime")), ("nobody.png", png("blue"))])
    assert page(ready, "bolt").render().to_pil().getpixel((89, 80))[:3] == (0, 255, 0)
    assert page(ready, "ant").render().to_pil().getpixel((89, 80))[:3] != (0, 255, 0)
    second = face(ready).give_pictures([("BOLT.png", png("blue"))], row=2)
    assert page(ready, "ant").render().to_pil().getpixel((89, 80))[:3] == (0, 0, 255)
    assert (ready / "pictures" / "BOLT.png").read_bytes() == png("lime")
    second.undo()
    edit.undo()
    assert {path: path.read_bytes() for path in ready.rglob("*.*")} == before
    with pytest.raises(UsageError):
        face(ready).give_pictures([("ant.png", b"not a picture")])


def test_settings_change_only_their_own_lines_of_kit_yaml(ready):
    before = (ready / "kit.yaml").read_text("utf-8").split("\n")
    KitEditor(ready).set_colour("accent", "#102030")
    KitEditor(ready).set_font("body", "Lato")
    KitEditor(ready).add_font("Own.ttf", kitpress.font_file("Roboto-Bold.ttf").read_bytes(), "display")
    face(ready).set_size("bridge")
    after = (ready / "kit.yaml").read_text("utf-8").split("\n")
    changed = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    assert [new.split()[1].strip('"') for _, new in changed] == ["bridge", "fonts/Own.ttf", "Lato", "#102030"]
    assert all(old.partition("  #")[2] == new.partition("  #")[2] for old, new in changed)
    face(ready).set_back(False)
    face(ready).set_quantity("Attack")
    assert kitpress.prepare(ready).tables[0].pieces == 3 and not face(ready).has_back


def test_the_documented_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"(?s)```python\n(.*?)```", (DOCS / "api-editing.md").read_text("utf-8"))[1], {})
    assert {"Dragon", "Prototype"} <= {*words(tmp_path / "market")}


def test_a_dash_is_still_no_cost_after_unlocking(deck):
    kit = deck('{% import "common/cards.xml.j2" as c %}{{ c.classic(title=item.name, cost=item.cost) }}')
    (kit / "cards.csv").write_text("Name,Cost\nAnt,1\nInn,-\n")
    face(kit).unlock()
    assert [sorted(page(kit, name).get_textpage().get_text_range().split()) for name in ("ant", "inn")] == [
        ["1", "Ant"],
        ["Inn"],
    ]


@pytest.fixture
def garden(tmp_path):
    rows = "Name,Type,Copies\nGrandad's Shed,Veg,x3\nSalt & Pepper,veg,\nRow 1-2,Pests,2\nRow 12,Pests,1\n"
    (tmp_path / "cards.csv").write_text(rows)
    return kitpress.new(tmp_path / "garden", spreadsheet=tmp_path / "cards.csv").folder


@pytest.mark.parametrize("change", [lambda _: None, lambda own: own.unlock(), lambda own: own.assign("icon")])
def test_one_types_icon_is_changed(garden, change):
    change(face(garden))
    pest = page(garden, "row-12").render().to_pil()
    face(garden).set_type_icon("Pests", "spider")
    assert face(garden).type_icons == {"Veg": "carrot", "Pests": "spider"}
    assert page(garden, "row-12").render().to_pil() != pest
    with pytest.raises(UsageError):
        face(garden).set_type_icon("Pests", "snail")


def test_types_copies_and_pictures_are_read_however_they_are_spelled(garden):
    assert [*face(garden).type_colours] == ["Veg", "Pests"]
    assert [*face(garden).copies.values()] == [3, 1, 2, 1]
    names = ["grandads_shed.PNG", "SaltAndPepper.png", "row1_2.png", "row12.png"]
    face(garden).give_pictures([(name, png("red")) for name in names])
    assert [row.cells[-1] for row in face(garden).table.rows] == [f"pictures/{name}" for name in names]
