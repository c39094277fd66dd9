"""--since prints only the pieces that look different, and says what to do to the earlier deck."""

import io
import json
import random
from collections import Counter
from dataclasses import fields

import pytest
from click.testing import CliRunner
from PIL import Image

import kitpress
from kitpress.cli.main import app
from kitpress.graphics import drawing
from kitpress.text.shaping import Run
from reading import Built

SPEC = """\
data: {cards: cards.csv}
parts: {cards: {each: cards, quantity: Copies, size: poker, front: card.xml, back: back.xml}}
theme: {fonts: {display: own.ttf}}
"""
CARD = """\
<column padding="5">
  <text font="{{ 'display' if item.type == 'Hero' else 'body' }}">{{ item.name }}</text>
  <text>{{ item.text }}</text>
  {% if item.art %}<image src="{{ item.art }}" height="20"/>{% endif %}
</column>
"""
HEADER = "Name,Type,Text,Art,Copies"
ROWS = ["Well,Place,Draw.,,2", "Mill,Place,Gain 5.,mill.png,1", "Knight,Hero,Fight.,,3"]


def png(colour):
    Image.new("RGB", (400, 400), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def font(name):
    return kitpress.font_file(name).read_bytes()


class Deck:
    def __init__(self, folder):
        self.folder, self.output = folder, folder.parent / "output"

    def print(self, **request):
        self.printed = kitpress.build(self.folder, self.output, **request)

    def edit(self, file, old, new):
        text = (self.folder / file).read_text("utf-8")
        assert old in text
        (self.folder / file).write_text(text.replace(old, new), "utf-8")

    def rows(self, rows, header=HEADER):
        (self.folder / "cards.csv").write_text("\n".join([header, *rows]), "utf-8")

    def update(self, **request):
        return kitpress.prepare(self.folder, since=self.printed, **request)

    def changes(self, **request):
        changes = self.update(**request).changes
        kinds = {
            kind: {each.name: each.count for each in getattr(changes, kind)} for kind in ("remove", "replace", "add")
        }
        return {kind: names for kind, names in kinds.items() if names}


@pytest.fixture
def deck(make_kit):
    files = {"card_xml": CARD, "back_xml": "<text>Back</text>", "own_ttf": font("EBGaramond-Bold.ttf")}
    deck = Deck(make_kit(SPEC, cards_csv="\n".join([HEADER, *ROWS]), mill_png=png("red"), **files))
    deck.print()
    return deck


def fronts(printout):
    return [file.text(piece) for file in Built(printout).files for piece in file.faces()]


def test_a_changed_row_is_printed_and_listed_on_paper_and_in_the_terminal(deck):
    deck.rows(["Well,Place,Draw two.,,2", "Knight,Hero,Fight.,,4", "Pond,Place,Rest.,,1"])
    update = deck.update()
    assert fronts(update) == ["Well Draw two.", "Well Draw two.", "Knight Fight.", "Pond Rest."]
    page = Built(update).guide.pages[0].text()
    assert "1 Take out 2 Replace 2 Add 3 Keep" in page
    assert page.index("in the game. Mill × 1") < page.index("ones. Well × 2") < page.index("Knight × 1 Pond × 1")
    done = CliRunner().invoke(app, ["build", str(deck.folder), "--since", str(deck.printed), "-o", str(deck.output)])
    listed = "Take out 1 piece: 1 x Mill Replace 2 pieces: 2 x Well Add 2 pieces: 1 x Knight 1 x Pond Keep 3 pieces."
    assert listed in " ".join(done.stdout.split())


def test_what_does_not_show_changes_nothing(deck):
    (deck.folder / "mill.png").rename(deck.folder / "windmill.png")
    deck.rows([f"{row},note".replace("mill.", "windmill.") for row in reversed(ROWS)], f"{HEADER},Notes")
    deck.edit("card.xml", "<column", '{# A comment. #}\n<text>{{ "" }}</text>\n<column')
    deck.edit("kit.yaml", "parts: {cards:", "parts: {deck:")
    deck.folder = deck.folder.rename(deck.folder.with_name("moved"))
    update = deck.update(paper="letter", bleed=True, sides="short-edge")
    assert (bool(update.changes), update.changes.unchanged, update.files) == (False, 6, [])
    assert not update.save(deck.output).exists()


def test_a_picture_a_font_a_template_and_a_back_each_change_only_their_pieces(deck):
    (deck.folder / "mill.png").write_bytes(png("blue"))
    assert deck.changes() == {"replace": {"Mill": 1}}
    deck.print()
    (deck.folder / "own.ttf").write_bytes(font("EBGaramond-Regular.ttf"))
    assert deck.changes() == {"replace": {"Knight": 3}}
    deck.print()
    deck.edit("card.xml", 'height="20"', 'height="20.1"')
    assert deck.changes() == {"replace": {"Mill": 1}}
    deck.print()
    deck.edit("back.xml", "<text>", "<text colour=\"{{ 'red' if item.name == 'Well' else 'ink' }}\">")
    assert deck.changes() == {"replace": {"Well": 2}}


def test_a_back_that_is_not_printed_does_not_count(deck):
    deck.edit("back.xml", "Back", "Other")
    assert deck.changes(sides="single") == {}
    assert deck.changes() == {"replace": {"Knight": 3, "Mill": 1, "Well": 2}}


def test_fewer_copies_give_only_the_list(deck):
    deck.edit("cards.csv", "Fight.,,3", "Fight.,,1")
    (guide,) = Built(deck.update()).files
    assert len(guide.pages) == 1 and "Knight × 2" in guide.text()


@pytest.mark.parametrize("in_template", [False, True])
def test_the_printed_version_is_no_change_over_several_rounds(deck, in_template):
    deck.edit("kit.yaml", "data:", f"version: 9\nprint_version: {not in_template}\ndata:")
    if in_template:
        deck.edit("card.xml", "</column>", "<text>{{ kit.version }}</text></column>")
    deck.print()
    for version, name in ((10, "Well"), (11, "Knight")):
        deck.edit("kit.yaml", f"version: {version - 1}", f"version: {version}")
        assert deck.changes() == {}
        deck.edit("cards.csv", f"{name},", f"{name} II,")
        update = deck.update()
        assert {(text.split()[0], text.split()[-1]) for text in fronts(update)} == {(name, str(version))}
        assert f"From version {version - 1} to version {version}" in Built(update).guide.text()
        deck.printed = update.save(deck.output)


def test_rounds_of_edits_turn_the_first_deck_into_the_last(deck):
    """The deck on the table is kept as the texts that are read from the PDFs, and is changed as the lists say."""
    chance, cards = random.Random(5), {f"N{n}": (0, 2) for n in range(8)}

    def write():
        deck.rows(chance.sample([f"{name},Place,T{text},,{n}" for name, (text, n) in cards.items()], len(cards)))

    write()
    deck.print()
    first, table = (deck.printed / "manifest.json").read_bytes(), Counter(fronts(kitpress.prepare(deck.folder)))
    for number in range(1, 5):
        cards |= {f"N{chance.randrange(11)}": (chance.randrange(2), chance.randrange(4)) for _ in range(4)}
        write()
        update, wanted = deck.update(), Counter({f"{name} T{text}": n for name, (text, n) in cards.items()})
        assert Counter(fronts(update)) == wanted - table
        for change in (*update.changes.remove, *update.changes.replace):
            (card,) = (text for text in +table if text.split()[0] == change.name)
            table[card] -= change.count
        table += Counter(fronts(update))
        assert table == +wanted
        deck.printed = update.save(deck.output)
        assert deck.printed.name == f"kit1-changes-{number}"
    assert (deck.output / "kit1" / "manifest.json").read_bytes() == first


def test_namesakes_are_told_apart_and_a_translation_has_its_own_names(deck):
    header, rows = f"{HEADER},Name (de)", ["Guard,Hero,2,,1,Wache", "Guard,Hero,3,,1,Wache", "Well,Place,1,,1,Brunnen"]
    deck.rows(rows, header)
    deck.print(lang="de", draft=True)
    deck.rows(rows[:1], header)
    assert deck.changes(lang="de", draft=True) == {"remove": {"Brunnen": 1, "Wache (Text 3)": 1}}


def test_a_secret_piece_is_not_named(deck):
    deck.edit("kit.yaml", "size: poker", "size: poker, secret: yes")
    deck.print()
    deck.edit("cards.csv", "Fight.", "Hide.")
    assert deck.changes() == {"replace": {"Cards 3": 3}}


def test_a_document_is_replaced_whole_and_only_keeps_the_other_parts_on_record(deck):
    (deck.folder / "rules.md").write_text("Play.")
    deck.edit("kit.yaml", "back.xml}}", "back.xml}, rules: {document: rules.md}}")
    deck.print()
    deck.edit("rules.md", "Play.", "Win.")
    deck.edit("cards.csv", "Fight.", "Flee.")
    assert deck.changes(only="rules") == {"replace": {"Rules": 1}}
    deck.printed = deck.update(only="rules").save(deck.output)
    assert deck.changes() == {"replace": {"Knight": 3}}


def test_a_long_list_goes_on_over_pages(deck):
    names = [f"Card {n} " + "long " * (n % 20) for n in range(130)]
    deck.rows([f"{name},Place,,,1" for name in names])
    text = Built(deck.update()).guide.text()
    assert [n for n in range(130) if f"Card {n} " not in text] == []


def test_the_path_may_be_a_manifest_or_the_folder_of_all_output(deck):
    deck.edit("cards.csv", "Fight.", "Flee.")
    for path in (deck.printed / "manifest.json", deck.output):
        deck.printed = path
        assert deck.changes() == {"replace": {"Knight": 3}}
    deck.update().save(deck.output)
    with pytest.raises(kitpress.UsageError, match=r"several builds.*kit1-changes-1"):
        deck.update()


def test_a_manifest_that_cannot_be_compared_with_is_refused_with_the_reason(deck):
    file = deck.printed / "manifest.json"
    manifest = json.loads(file.read_bytes())
    released = {key: value for key, value in manifest.items() if key not in ("deck", "draft", "version")}
    texts = {
        json.dumps(released): "earlier kitpress",
        json.dumps(manifest | {"deck": [{"part": 1}]}): "damaged",
        "[1, 2": "not the manifest",
        kitpress.prepare(deck.folder, pick="position:1").contents[file.name].decode(): "--pick reprint",
        kitpress.export(deck.folder, "cut").contents[file.name].decode(): "an export",
    }
    for text, reason in texts.items():
        file.write_text(text, "utf-8")
        with pytest.raises(kitpress.UsageError, match=reason):
            deck.update()
    with pytest.raises(kitpress.UsageError, match="no folder or file"):
        kitpress.prepare(deck.folder, since=deck.output / "gone")
    (download := deck.output / "deck.zip").touch()
    with pytest.raises(kitpress.UsageError, match="Unpack it"):
        kitpress.prepare(deck.folder, since=download)


def test_the_looks_know_every_field_of_a_drawing():
    nodes = drawing.Shape, drawing.Text, drawing.At, drawing.Group, Run
    assert [" ".join(each.name for each in fields(node)) for node in nodes] + [" ".join(drawing.Raster._fields)] == [
        "outline paint",
        "lines size colour place box has_other_colours edges letter_of",
        "x y node icon",
        "nodes transform clip opacity whole text_effect qr_code content",
        "font glyphs width level colour icon scale underline",
        "photo ink place",
    ], "If the new field changes what is printed, describe it in render/looks.py. Then list it here."


@pytest.mark.parametrize("column", ["Card #", "Card"])
def test_a_piece_is_listed_by_its_name_and_not_by_its_number(deck, column):
    deck.rows([f"A-{n},{row}" for n, row in enumerate([*ROWS, "Inn,Place,Rest.,,1"])], f"{column},{HEADER}")
    assert deck.changes() == {"add": {"Inn": 1}}
