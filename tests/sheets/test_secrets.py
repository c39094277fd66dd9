import pypdfium2
import pytest

import kitpress
from kitpress.sheets.printer import SIDES
from reading import Built, Page

FRONT, BACK = '<text padding="9">Spoiler{{ item }}</text>', '<text padding="9">Back{{ item }}</text>'


@pytest.fixture
def kit(make_kit):
    def make(keys="size: poker, back: b.xml", more=""):
        spec = f"parts:\n  clues: {{each: '[1, 2]', secret: yes, front: f.xml, {keys}}}\n{more}"
        return make_kit(spec, f_xml=FRONT, b_xml=BACK, answers_md="Spoiler")

    return make


def has_cross(page, box):
    """A cross has an arm along the top edge of the piece, where a tick does not reach."""
    left, top = round((box["x"] + 0.4) * 8), round((box["y"] - 0.3) * 8)
    return min(page.image(8).convert("L").crop((left, top, left + 4, top + 5)).tobytes()) < 200


@pytest.mark.parametrize("sides", SIDES)
@pytest.mark.parametrize(
    "keys",
    [
        "size: poker, back: b.xml",
        "size: poker",
        "size: round 60 mm, back: b.xml",
        "size: 60 x 40, back: b.xml, join: top",
        "size: 197 x 266, cut: no",
        "size: 300 x 200, back: b.xml",
    ],
)
def test_no_file_opens_on_a_secret_and_the_manifest_lists_the_pages_that_have_one(kit, keys, sides):
    built = Built(kitpress.prepare(kit(keys, "  answers: {document: answers.md, secret: yes}"), sides=sides))
    spoilers = [[n for n, page in enumerate(file.pages, 1) if "Spoiler" in page.text()] for file in built.files]
    assert [bool(pages) for pages in spoilers] == [False, True, True]
    for file, pages in zip(built.files, spoilers, strict=True):
        assert 1 not in pages and set(pages) <= set(file.entry["secret_pages"]) and 1 not in file.entry["secret_pages"]


@pytest.mark.parametrize("sides", SIDES)
def test_the_crosses_are_on_the_backs_and_the_guide_says_so(kit, sides):
    built = Built(kitpress.prepare(kit(), sides=sides))
    file, guide = built.first, built.guide.text()
    assert [has_cross(file.page_of(each), each) for each in file.faces("back") + file.faces()] == [1, 1, 0, 0]
    assert "show their backs" in guide and "Cut from the front" not in guide
    assert ("cover sheet" in guide, "spare paper" in guide) == (sides == "single", sides == "fold")


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "manual"])
def test_each_front_is_behind_its_back_and_moved_by_the_offset(kit, sides):
    file = Built(kitpress.prepare(kit(), sides=sides, back_offset=(2, -1))).first
    for back, front in zip(file.faces("back"), file.faces(), strict=True):
        x, y = (back["x"], 297 - 88 - back["y"]) if sides == "short-edge" else (210 - 63 - back["x"], back["y"])
        assert (back["page"], front["page"], front["x"], front["y"]) == pytest.approx((1, 2, x + 2, y - 1))
        assert (file.text(back), file.text(front)) == (f"Back{back['id']}", f"Spoiler{back['id']}")


def test_a_cover_sheet_has_each_back_exactly_over_its_front(kit):
    file = Built(kitpress.prepare(kit(), sides="single")).first
    assert [file.pages[1].text(back) for back in file.faces("back")] == ["Spoiler1", "Spoiler2"]
    assert (file.sides, file.entry["sheets"]) == ("single", 2) and "sheet 2 of 2" in file.pages[1].text()


def test_a_fold_is_drawn_on_the_back_behind_its_place_on_the_front(kit):
    file = Built(kitpress.prepare(kit("size: 150 x 200, folds: {x: 30}"), pick="1")).first
    (front,) = file.pieces
    column = round((210 - front["x"] - 30) * 8)
    assert min(file.pages[0].image(8).convert("L").crop((column - 1, 1000, column + 1, 1200)).tobytes()) < 200


def test_a_preset_s_secret_sheets_come_last(kit):
    more = "  board: {size: 197 x 266, cut: no, each: '[3]', front: b.xml}\npresets: {short: {title: Short}}"
    built = Built(kitpress.prepare(kit(more=more), preset="short"))
    assert built.first.entry["secret_pages"] == [4] and "Secret from page 4 on" in built.guide.text()


@pytest.mark.parametrize(("keys", "hidden"), [("size: poker, back: b.xml", ["Back1"]), ("size: poker", [""])])
def test_a_preview_shows_the_front_only_when_asked(kit, keys, hidden):
    def texts(**given):
        return [Page(page).text() for page in pypdfium2.PdfDocument(kitpress.preview(kit(keys), **given).pdf)]

    assert (texts(), texts(reveal=True)[0]) == (hidden, "Spoiler1")


def test_film_cannot_be_secret(kit):
    assert [each.code for each in kitpress.check(kit("size: poker, stock: film"))] == ["conflicting-keys"]
