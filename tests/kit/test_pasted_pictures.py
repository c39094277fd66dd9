"""A picture in a workbook belongs to one cell, and prints as the workbook shows it."""

import io
import zipfile

import pytest
from openpyxl.drawing.image import Image as Pasted
from openpyxl.drawing.spreadsheet_drawing import AbsoluteAnchor, AnchorMarker, OneCellAnchor, TwoCellAnchor
from openpyxl.drawing.xdr import XDRPoint2D, XDRPositiveSize2D
from PIL import Image
from workbooks import WORKBOOKS, edited, ods_cell, saved, xlsx_book, zipped

import kitpress
from reading import Built, on_page

RED, BLUE, GREEN, YELLOW, WHITE = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 0), (255, 255, 255)
ROWS = [["name", "art"], ["A"], ["B"], ["C"], ["D"]]
HEIGHT, WIDTH, EMUS = 60, 105, 12_700  # of every row and column in points, and the EMUs in a point
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def png(*colours):
    """Returns a picture of one colour, or with four colours in its quarters."""
    image = Image.new("RGB", (2, 2))
    image.putdata([*colours] * (4 // len(colours)))
    image.resize((1200, 1200), Image.Resampling.NEAREST).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def xlsx(pictures, rows=ROWS, anchor="two", hidden=0):
    """Each picture has a content, and a left, top, width and height in points."""
    sheet = (book := xlsx_book(cards=rows)).active
    for number in range(1, 9):
        sheet.row_dimensions[number].height, sheet.row_dimensions[number].hidden = HEIGHT, number == hidden
        sheet.column_dimensions[chr(64 + number)].width = 20

    def marker(x, y):
        return AnchorMarker(x // WIDTH, x % WIDTH * EMUS, y // HEIGHT, y % HEIGHT * EMUS)

    for content, x, y, width, height in pictures:
        size = XDRPositiveSize2D(width * EMUS, height * EMUS)
        anchors = {
            "two": TwoCellAnchor(_from=marker(x, y), to=marker(x + width, y + height)),
            "one": OneCellAnchor(marker(x, y), size),
            "page": AbsoluteAnchor(XDRPoint2D(x * EMUS, y * EMUS), size),
        }
        sheet.add_image(Pasted(io.BytesIO(content)), anchors[anchor])
    return saved(book)


def ods(pictures, rows=ROWS, anchor="cell", style=""):
    frames = {}
    for index, (_, x, y, width, height) in enumerate(pictures):
        cell, x, y = ((y // HEIGHT, x // WIDTH), x % WIDTH, y % HEIGHT) if anchor == "cell" else (None, x, y)
        place = f'svg:x="{x}pt" svg:y="{y}pt" svg:width="{width}pt" svg:height="{height}pt"'
        frame = f'<draw:frame draw:style-name="g" {place}><draw:image xlink:href="{index}.png"/></draw:frame>'
        frames[cell] = frames.get(cell, "") + frame
    lines = "".join(
        '<table:table-row table:style-name="r">'
        + "".join(ods_cell(cell, inside=frames.get((y, x), "")) for x, cell in enumerate([*row, "", ""]))
        + "</table:table-row>"
        for y, row in enumerate([*rows, [], []])
    )
    styles = {"r": f'style:row-height="{HEIGHT}pt"', "c": f'style:column-width="{WIDTH}pt"', "g": style}
    names = ("office", "table", "text", "draw", "style", "svg", "xlink", "fo")
    content = (
        f"<office:document-content {' '.join(f'xmlns:{name}={name!r}' for name in names)}><office:automatic-styles>"
        + "".join(f'<style:style style:name="{name}"><style:own {own}/></style:style>' for name, own in styles.items())
        + '</office:automatic-styles><office:body><office:spreadsheet><table:table table:name="cards">'
        + f"<table:shapes>{frames.get(None, '')}</table:shapes>"
        + f'<table:table-column table:style-name="c" table:number-columns-repeated="9"/>{lines}'
        + "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"content.xml": content, **{f"{index}.png": each[0] for index, each in enumerate(pictures)}})


WRITERS = {"xlsx": xlsx, "ods": ods}


@pytest.fixture
def deck(make_kit):
    def make(kind, content):
        spec = f"data: {{cards: c.{kind}}}\nparts: {{c: {{each: cards, size: square, front: c.xml}}}}"
        xml = '{% if item.art %}<image src="{{ picture(item.art) }}" fit="fill"/>{% endif %}'
        return make_kit(spec, c_xml=xml, **{f"c_{kind}": content})

    return make


def colours(kit, x=31, y=31):
    file = Built(kitpress.prepare(kit)).first
    return [file.page_of(piece).colour(*on_page(piece, x, y)) for piece in file.pieces]


@pytest.mark.parametrize(
    ("kind", "anchor"), [("xlsx", "two"), ("xlsx", "one"), ("xlsx", "page"), ("ods", "cell"), ("ods", "page")]
)
def test_a_picture_belongs_to_the_cell_that_it_covers_most(deck, kind, anchor):
    # The first starts in the header and in the first column. The second ends in the row below its own.
    pictures = [(png(RED), 100, 57, 90, 55), (png(BLUE), 110, 205, 90, 60)]
    assert colours(deck(kind, WRITERS[kind](pictures, anchor=anchor))) == [RED, WHITE, BLUE, WHITE]


@pytest.mark.parametrize("kind", WRITERS)
def test_a_picture_over_many_rows_belongs_to_the_row_where_it_was_pasted(deck, kind):
    assert colours(deck(kind, WRITERS[kind]([(png(RED), 108, 125, 300, 170)]))) == [WHITE, RED, WHITE, WHITE]


@pytest.mark.parametrize("kind", WRITERS)
def test_a_row_may_hold_only_a_picture_and_a_logo_belongs_to_no_row(deck, kind):
    pictures = [(png(GREEN), 0, 0, 90, 50), (png(RED), 0, 120, 90, 50), (png(BLUE), 0, 180, 90, 50)]
    assert colours(deck(kind, WRITERS[kind](pictures, [[], ["art"]]))) == [RED, BLUE]


@pytest.mark.parametrize("kind", WRITERS)
def test_a_column_of_pictures_needs_no_name(tmp_path, kind):
    pictures = [(png(RED), 215, 65, 90, 50), (png(BLUE), 215, 125, 90, 50)]
    rows = [["name", "text"], ["Ant", "Bites."], ["Bee", "Stings."]]
    (sheet := tmp_path / f"cards.{kind}").write_bytes(WRITERS[kind](pictures, rows))
    kitpress.new(tmp_path / "kit", spreadsheet=sheet, lang="en")
    assert colours(tmp_path / "kit")[:2] == [RED, BLUE]


def test_a_hidden_row_keeps_its_picture(deck):
    pictures = [(png(RED), 110, 65, 90, 50), (png(BLUE), 110, 125, 90, 50)]
    assert colours(deck("xlsx", xlsx(pictures, anchor="one", hidden=2))) == [BLUE, WHITE, WHITE]


def test_a_picture_over_a_merged_cell_belongs_to_each_of_its_rows(deck):
    merged = '</sheetData><mergeCells><mergeCell ref="B2:B4"/></mergeCells>'
    content = edited(xlsx([(png(RED), 110, 125, 90, 50)]), "xl/worksheets/sheet1.xml", "</sheetData>", merged)
    assert colours(deck("xlsx", content)) == [RED, RED, RED, WHITE]


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("lefts", [[0], [215], [110, 112]], ids=["over text", "no column", "two in a cell"])
def test_a_picture_without_a_cell_of_its_own_stops_the_build(deck, kind, lefts):
    pictures = [(png(colour), left, 125, 90, 50) for left, colour in zip(lefts, (RED, BLUE), strict=False)]
    (problem,) = kitpress.check(deck(kind, WRITERS[kind](pictures)))
    assert (problem.severity, problem.code, problem.line) == ("error", "picture-left-out", 3)


@pytest.mark.parametrize(
    ("pattern", "new", "top_left"),
    [
        ("<a:stretch", '<a:srcRect xmlns:a="a" l="50000" t="50000"/><a:stretch', YELLOW),
        ("<spPr>", '<spPr><a:xfrm xmlns:a="a" rot="5400000"/>', GREEN),
        ("<spPr>", '<spPr><a:xfrm xmlns:a="a" flipH="1"/>', BLUE),
        ("<spPr>", '<spPr><a:xfrm xmlns:a="a" flipV="1"/>', GREEN),
    ],
)
def test_a_picture_is_cropped_and_turned_as_in_the_xlsx_file(deck, pattern, new, top_left):
    content = edited(xlsx([(png(RED, BLUE, GREEN, YELLOW), 110, 65, 50, 50)]), "xl/drawings/drawing1.xml", pattern, new)
    assert colours(deck("xlsx", content), 10, 10)[0] == top_left


@pytest.mark.parametrize(
    ("style", "top_left"), [('fo:clip="rect(0in, 0in, 0in, 6.25in)"', BLUE), ('style:mirror="vertical"', GREEN)]
)
def test_a_picture_is_cropped_and_turned_as_in_the_ods_file(deck, style, top_left):
    content = ods([(png(RED, BLUE, GREEN, YELLOW), 110, 65, 50, 50)], style=style)
    assert colours(deck("ods", content), 10, 10)[0] == top_left


def test_pictures_that_excel_places_in_cells_are_read(deck):
    content = saved(xlsx_book(cards=[["name", "art"], ["A", "#VALUE!"], ["B", "#VALUE!"], ["C", "#VALUE!"]]))
    for cell, record in (("B2", 1), ("B3", 2), ("B4", 3)):
        content = edited(content, "xl/worksheets/sheet1.xml", f'<c r="{cell}"', f'<c r="{cell}" vm="{record}"')
    # Each step of the chain has its own order: the cells lead to the values 2, 0, 1, and those to the images 1, 2, 0.
    metadata = (
        '<metadata><metadataTypes><metadataType name="XLDAPR"/><metadataType name="XLRICHVALUE"/></metadataTypes>'
        + '<futureMetadata name="XLRICHVALUE">'
        + "".join(f'<bk><extLst><ext><rvb i="{index}"/></ext></extLst></bk>' for index in (1, 2, 0))
        + "</futureMetadata><valueMetadata>"
        + "".join(f'<bk><rc t="2" v="{index}"/></bk>' for index in (1, 2, 0))
        + "</valueMetadata></metadata>"
    )
    values = "".join(f'<rv s="0"><v>5</v><v>{index}</v></rv>' for index in (2, 0, 1))
    links = "".join(
        f'<Relationship Id="r{index}" Type="{RELATIONSHIPS}/image" Target="../media/{index}.png"/>'
        for index in range(3)
    )
    keys = '<k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/>'
    images = "".join(f'<rel r:id="r{index}"/>' for index in range(3))
    archive = zipfile.ZipFile(io.BytesIO(content))
    members = {
        **{name: archive.read(name) for name in archive.namelist()},
        **{f"xl/media/{index}.png": png(colour) for index, colour in enumerate((RED, BLUE, GREEN))},
        "xl/metadata.xml": metadata,
        "xl/richData/rdrichvalue.xml": f"<rvData>{values}</rvData>",
        "xl/richData/rdrichvaluestructure.xml": f"<all><s>{keys}</s></all>",
        "xl/richData/richValueRel.xml": f'<all xmlns:r="{RELATIONSHIPS}">{images}</all>',
        "xl/richData/_rels/richValueRel.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    assert colours(deck("xlsx", zipped(members))) == [BLUE, GREEN, RED]


def test_pictures_in_an_xls_file_stop_the_build(deck):
    (problem,) = kitpress.check(deck("xls", WORKBOOKS["xls"](cards=ROWS) + png(RED).ljust(512 * 64, b"\0")))
    assert (problem.severity, problem.code, "XLSX" in problem.hint) == ("error", "picture-left-out", True)
