"""--draft prints unfinished work, marks it, and lists all that is left to do."""

import pypdfium2
import pytest
from click.testing import CliRunner

import kitpress
from kitpress.cli.main import app
from reading import Built, Page, on_page

PINK = (230, 0, 128)
SPEC = (
    "data: {cards: cards.csv}\nparts: {cards: {each: cards, id: Name, size: poker, front: card.xml, back: back.xml}}\n"
)
CARD = """\
<column padding="5">
  <text height="6">{{ item.name }}</text>
  <image src="{{ picture(item.art) }}" height="30" fit="fill"/>
  <text height="16">{{ item.text | rich }}</text>
</column>
"""
ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="green"/></svg>'
LONG = "Draw a card, and then discard one. " * 12 + "The end."


@pytest.fixture
def deck(make_kit):
    def make(rows, card=CARD, spec="", header="Name,Art,Text"):
        files = {"cards_csv": f"{header}\n{rows}", "card_xml": card, "back_xml": "<text>Back</text>", "art_svg": ART}
        return make_kit(SPEC + spec, **files)

    return make


def left(printout):
    assert {each.severity for each in printout.warnings} <= {"warning"}
    return sorted((each.code, *(piece.id for piece in each.pieces)) for each in printout.warnings)


def test_one_run_lists_every_fault_of_every_piece(deck):
    kit = deck(f'Well,art.svg,Rest.\nMill,mill.png,"Pay :wood: and :ore:. {LONG}"\nPond,mill.png,Pay :wood:.\n')
    draft = kitpress.prepare(kit, draft=True)
    assert left(draft) == [
        ("missing-file", "mill", "pond"),
        ("overflow", "mill"),
        ("unknown-icon", "mill"),
        ("unknown-icon", "mill", "pond"),
    ]
    file = Built(draft).first
    well, mill, pond = map(file.text, file.faces())
    assert well == "Well Rest. DRAFT"
    assert all(word in mill for word in ("mill.png", "wood", "ore", "The end."))
    assert "mill.png" in pond


def test_a_placeholder_fills_the_picture_s_box_and_only_faults_are_pink(deck):
    file = Built(kitpress.prepare(deck("Mill,mill.png,Rest.\nWell,art.svg,Rest.\n"), draft=True)).first
    mill, page = file.faces()[0], file.pages[0]
    for x, y in ((6, 16), (mill["width"] - 6, 36)):
        assert page.colour(mill["x"] + x, mill["y"] + y) == (204, 204, 204)
    assert page.colour(mill["x"] + 6, mill["y"] + 10) == (255, 255, 255)
    assert page.ink(PINK)[2] < mill["x"] + mill["width"]


def test_an_empty_cell_is_a_missing_picture(deck):
    kit = deck("Mill,,Rest.\nWell,,Rest.\n")
    assert "--draft" in kitpress.check(kit)[0].hint
    draft = kitpress.prepare(kit, draft=True)
    assert left(draft) == [("missing-file", "mill", "well")]
    assert "Mill no picture yet Rest." in Built(draft).first.text()


def test_the_missing_icon_of_a_symbol_or_behind_a_number_is_listed_and_readable(deck):
    spec = "symbols: {T: tap-arrow, W: {icon: my-sun, fill: yellow}}"
    draft = kitpress.prepare(deck("Mill,art.svg,{T} {W}\nWell,art.svg,{T} :my-coin(3):\n", spec=spec), draft=True)
    assert {each.value: len(each.pieces) for each in draft.warnings} == {"tap-arrow": 2, "my-sun": 1, "my-coin": 1}
    assert all(words in Built(draft).first.text() for words in ("{T}", "{W}", "my-coin 3"))


def test_a_draft_lists_more_problems_than_a_build_does(deck):
    kit = deck("".join(f"Card {n},{n}.png,Rest.\n" for n in range(230)))
    done = CliRunner().invoke(app, ["check", str(kit), "--draft"], catch_exceptions=False)
    assert done.exit_code == 0
    assert [n for n in range(230) if f"/{n}.png" not in done.stderr] == []
    assert "pictures 230" in done.stderr


def test_the_error_for_a_missing_picture_or_icon_mentions_the_draft(deck):
    problems = kitpress.check(deck("Mill,mill.png,Pay :wood:.\n"))
    assert [(each.severity, "--draft" in each.hint) for each in problems] == [("error", True)] * 2


@pytest.mark.parametrize(
    "card",
    [
        '<text height="20" padding="2">{{ item.text }}</text>',
        '<column height="30"><text>Top</text><text>{{ item.text }}</text><space height="9"/></column>',
        '<row height="20"><text wrap="no">{{ item.text[-90:] }}</text><space width="9"/></row>',
        '<text>{{ item.text }}</text><text valign="middle" height="30">Over it</text>',
        '<text top="70" height="40">{{ item.text }}</text>',
    ],
    ids=["text", "column", "row", "overprint", "past the edge"],
)
def test_overlong_text_is_printed_whole_and_marked(deck, card):
    kit = deck(f'Mill,art.svg,"{LONG}"\n', card)
    assert kitpress.check(kit)[0].severity == "error"
    draft = kitpress.prepare(kit, draft=True)
    file = Built(draft).first
    assert "The end." in file.text(file.pieces[0])
    assert file.pages[0].ink(PINK)
    assert len(draft.warnings) == 1


@pytest.mark.parametrize(
    ("cell", "start", "code"),
    [
        ("Rest \u0f40", "", "missing-glyph"),
        ("Rest", '{{ stop("No art yet.", "Draw it.") }}', "stopped-by-template"),
        ("Rest", '<text colour="{{ item.text }}">A</text>', "invalid-colour"),
    ],
)
def test_a_face_that_cannot_be_drawn_shows_its_row(deck, cell, start, code):
    draft = kitpress.prepare(deck(f"Mill,art.svg,{cell}\n", start + CARD), draft=True)
    assert "Name: Mill Art: art.svg Text: Rest" in Built(draft).first.text()
    assert left(draft) == [(code, "mill")]


def test_white_text_may_lie_on_a_missing_picture(deck):
    card = '<image src="gone.png" fit="fill"/><text colour="white" padding="9">{{ item.name }}</text>'
    assert left(kitpress.prepare(deck("Mill,,\n", card), draft=True)) == [("missing-file", "mill")]


def test_a_mistake_in_a_template_stops_a_draft(deck):
    (problem,) = kitpress.check(deck("Mill,art.svg,Rest.\n", '{% include "gone.xml" %}'), draft=True)
    assert problem.severity == "error"


def test_a_failed_check_and_a_document_s_picture_are_left_to_do(make_kit):
    spec = """
        data: {cards: [{name: A}]}
        checks: [{data: cards, count: 60}]
        parts: {rules: {document: rules.md}}
    """
    draft = kitpress.prepare(make_kit(spec, rules_md="# Rules\n\n![The table](table.png)\n"), draft=True)
    assert left(draft) == [("check-failed",), ("missing-file",)]
    assert all(word in Built(draft).first.text() for word in ("table.png", "DRAFT"))


def test_a_draft_in_another_language_lists_pictures_and_translations_together(deck):
    rows = f'Mill,mill.png,Rest.,Mühle,\nWell,art.svg,Go.,Brunnen,"{LONG}"\nPond,art.svg,Sit \u0f40.,Teich,\n'
    draft = kitpress.prepare(deck(rows, header="Name,Art,Text,Name (de),Text (de)"), lang="de", draft=True)
    in_rows = {(each.line, each.code) for each in draft.warnings if each.file.endswith("cards.csv")}
    assert in_rows >= {(2, "missing-file"), (2, "missing-translation"), (3, "overflow"), (4, "missing-glyph")}
    file = Built(draft).first
    assert all(word in file.text(file.faces()[0]) for word in ("Mühle", "mill.png", "Rest.", "ENTWURF"))


def test_a_draft_is_marked_everywhere_and_leaves_the_final_build_alone(deck, tmp_path):
    kit = deck("Well,art.svg,Rest.\n")
    final = kitpress.build(kit, tmp_path / "output")
    before = {path.name: path.read_bytes() for path in final.iterdir()}
    draft = kitpress.prepare(kit, draft=True)
    assert draft.save(tmp_path / "output").name == f"{final.name}-draft"
    assert {path.name: path.read_bytes() for path in final.iterdir()} == before
    built = Built(draft)
    assert built.manifest["draft"] and "This is a draft" in built.guide.text()
    assert built.first.pages[0].text().count("DRAFT") == 2  # on the card, and in the margin
    assert built.first.text(built.first.faces("back")[0]) == "Back"
    press = kitpress.export(kit, "press", draft=True)
    name = next(name for name in press.contents if name.endswith(".pdf"))
    assert "DRAFT" in Page(pypdfium2.PdfDocument(press.contents[name])[0]).text()


def test_a_preview_shows_placeholders_only_if_it_is_a_draft(deck):
    kit = deck("Mill,mill.png,Rest.\n")
    with pytest.raises(kitpress.KitError):
        kitpress.preview(kit)
    shown = kitpress.preview(kit, draft=True)
    assert Page(pypdfium2.PdfDocument(shown.pdf)[0]).text() == "Mill mill.png Rest."
    assert [each.code for each in shown.warnings] == ["missing-file"]


@pytest.mark.parametrize("size", ["poker", "round 30 mm", "hex 40 mm"])
def test_the_version_is_printed_inside_each_front_if_the_kit_asks(make_kit, size):
    spec = f"version: 0.10\nparts: {{card: {{size: {size}, front: card.xml, back: card.xml}}}}\n"
    plain = Built(kitpress.prepare(make_kit(spec, card_xml="")))
    assert plain.first.text(plain.first.pieces[0]) == ""
    assert "0.10" in plain.first.text() and "Version 0.10" in plain.guide.text()
    file = Built(kitpress.prepare(make_kit(spec + "print_version: yes", card_xml=""))).first
    assert [file.text(piece) for piece in file.pieces] == ["0.10", ""]


@pytest.mark.parametrize(("folds", "flap"), [("x: [30, 60]", (60, 0, 66, 30)), ("y: 6, x: 40", (40, 0, 66, 6))])
def test_the_tag_of_a_folded_piece_is_on_its_flap(make_kit, folds, flap):
    spec = f"parts: {{net: {{size: 66 x 30 mm, folds: {{{folds}}}, front: card.xml}}}}"
    file = Built(kitpress.prepare(make_kit(spec, card_xml=""), draft=True)).first
    piece, (left, top, right, bottom) = file.pieces[0], flap
    (x0, y0), (x1, y1) = on_page(piece, left, top), on_page(piece, right, bottom)
    panel = {"x": min(x0, x1), "y": min(y0, y1), "width": abs(x1 - x0), "height": abs(y1 - y0)}
    assert file.text(piece | panel).replace(" ", "") == "DRAFT"


def test_a_picture_that_another_card_has_is_not_suggested(deck):
    card = '<image src="{{ item.art }}"/>'
    assert "Did you mean" in kitpress.check(deck("Mill,arts.svg,\n", card))[0].hint
    assert "Did you mean" not in kitpress.check(deck("Well,art.svg,\nMill,arts.svg,\n", card))[0].hint


def test_a_build_shortens_a_long_list_and_check_gives_all_of_it(deck, tmp_path):
    kit = deck(f'Long,art.svg,"{LONG}"\n' + "".join(f"N{n},gone{n}.png,Rest.\n" for n in range(12)))
    built, checked = (
        CliRunner().invoke(app, [command, str(kit), "--draft", "-o", str(tmp_path / "out")]).stderr
        for command in ("build", "check")
    )
    assert (built.count("There is no file"), checked.count("There is no file")) == (5, 12)
    assert built.index("7 more") < built.index("Overlong texts")
