"""Bold, italic, struck-out text and hidden rows, in each kind of workbook."""

import openpyxl
import polib
import pypdfium2 as pdfium
import pytest
import xlwt
from markupsafe import escape
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from workbooks import edited, ods_of, saved, xlsx_book

import kitpress
from kitpress.kit.formatted_text import (
    BOLD,
    COLOUR,
    ITALIC,
    STRUCK_OUT,
    UNDERLINE,
    FormattedText,
    size_of,
    with_colour,
    with_size,
)
from kitpress.templating.cell_styles import with_cell_styles
from kitpress.templating.markup import rich
from reading import Built

PLAIN = 0
XLS_COLOURS = {0: 0x7FFF, 0xFF0000: 10, 0x0000FF: 12, 0x808080: 23}
ODS_STYLES = {
    UNDERLINE: 'style:text-underline-style="solid"',
    BOLD: 'fo:font-weight="bold"',
    ITALIC: 'fo:font-style="italic"',
    STRUCK_OUT: 'style:text-line-through-type="single"',
}


def flags(style, *names):
    return dict(zip(names, (bool(style & each) for each in (BOLD, ITALIC, STRUCK_OUT)), strict=True))


def xlsx_font(style):
    own = {
        "sz": size_of(style) / 2 or None,
        "color": f"FF{style // COLOUR:06X}",
        "u": "single" if style & UNDERLINE else None,
    }
    return flags(style, "b", "i", "strike") | own


def ods_properties(style):
    size = [f'fo:font-size="{size_of(style) / 2:g}pt"'] if size_of(style) else []
    return " ".join(
        [*(text for flag, text in ODS_STYLES.items() if style & flag), *size, f'fo:color="#{style // COLOUR:06x}"']
    )


def xlsx(rows, hidden):
    book = openpyxl.Workbook()
    for number, row in enumerate(rows, 1):
        book.active.row_dimensions[number].hidden = number in hidden
        for column, runs in enumerate(row, 1):
            cell = book.active.cell(number, column, runs[0][0])
            if len(runs) > 1:
                cell.value = CellRichText([TextBlock(InlineFont(**xlsx_font(s)), t) for t, s in runs])
            else:
                cell.font = openpyxl.styles.Font(**xlsx_font(runs[0][1]))
    return saved(book)


def xls(rows, hidden):
    def font(style):
        made = xlwt.Font()
        vars(made).update(flags(style, "bold", "italic", "struck_out"))
        made.height, made.colour_index = 10 * size_of(style) or 200, XLS_COLOURS[style // COLOUR]
        made.underline = bool(style & UNDERLINE)
        return made

    sheet = (book := xlwt.Workbook()).add_sheet("Cards")
    for number, row in enumerate(rows):
        sheet.row(number).hidden = number + 1 in hidden
        for column, runs in enumerate(row):
            if len(runs) > 1:
                sheet.write_rich_text(number, column, [(text, font(style)) for text, style in runs])
            else:
                (whole := xlwt.XFStyle()).font = font(runs[0][1])
                sheet.write(number, column, runs[0][0], whole)
    return saved(book)


def ods(rows, hidden):
    def cell(runs):
        if len(runs) == 1:
            return (
                f'<table:table-cell table:style-name="s{runs[0][1]}"><text:p>{runs[0][0]}</text:p></table:table-cell>'
            )
        spans = "".join(f'<text:span text:style-name="s{style}">{text}</text:span>' for text, style in runs)
        return f"<table:table-cell><text:p>{spans}</text:p></table:table-cell>"

    styles = "".join(
        f'<style:style style:name="s{style}"><style:text-properties {ods_properties(style)}/></style:style>'
        for style in {style for row in rows for runs in row for _, style in runs}
    )
    name = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = f'xmlns:style="{name}:style:1.0" xmlns:fo="{name}:xsl-fo-compatible:1.0"'
    book = ods_of({"Cards": ["".join(map(cell, row)) for row in rows]})
    book = edited(book, "content.xml", "(?=<office:body>)", f"<office:styles {spaces}>{styles}</office:styles>")
    for number in hidden:
        start = rf"((?:.*?<table:table-row[ >]){{{number - 1}}}.*?<table:table-row)"
        book = edited(book, "content.xml", start, r'\1 table:visibility="collapse"')
    return book


@pytest.fixture(params=[xlsx, xls, ods])
def workbook(request, make_kit):
    """A cell is its text, a run of a text and a style, or a list of runs. The header is bold."""

    def make(*rows, hidden=(), keys="", xml="<text>{{ item.name }}={{ item.text | rich }}</text>"):
        rows = [[("Name", BOLD), ("Text", BOLD), ("Copies", BOLD)], *rows]
        runs = [
            [c if isinstance(c, list) else [c if isinstance(c, tuple) else (c, PLAIN)] for c in row] for row in rows
        ]
        kind = request.param.__name__
        spec = f"data: {{cards: {{file: c.{kind}, {keys}}}}}\n"
        spec += "parts: {a: {each: cards, quantity: copies, size: poker, front: a.xml}}"
        return make_kit(spec, **{f"c_{kind}": request.param(runs, hidden), "a_xml": xml})

    return make


def texts(kit, **request):
    file = Built(kitpress.prepare(kit, **request)).first
    return [file.text(piece) for piece in file.pieces]


def markup(kit):
    return [str(with_cell_styles(rich(row["Text"]), row["Text"])) for row in kitpress.open_kit(kit).data["cards"]]


DEAL = [("Deal ", PLAIN), ("3 ", STRUCK_OUT), ("2", BOLD), (" damage", PLAIN)]


def test_struck_out_text_is_left_out_and_named(workbook):
    kit = workbook(["Bolt", DEAL])
    assert (texts(kit), markup(kit)) == (["Bolt=Deal 2 damage"], ["Deal <b>2</b> damage"])
    assert kitpress.prepare(kit).tables[0].left_out == [("struck-out-text", 2, "3")]
    assert markup(workbook(["Bolt", DEAL], keys="keep: struck-out-text, skip: formatting")) == ["Deal 3 2 damage"]


def test_a_cell_s_bold_prints_as_stars_do(workbook):
    def picture(cell, keys=""):
        return kitpress.preview(workbook(["Bolt", cell], keys=keys), "a").pdf

    assert picture(DEAL) == picture("Deal **2** damage") != picture(DEAL, "skip: formatting")


@pytest.mark.parametrize("argument", ["title", "type", "text", "footer"])
def test_ready_layouts_print_a_cell_s_italic(workbook, argument):
    xml = f'{{% import "common/cards.xml.j2" as cards %}}{{{{ cards.classic({argument}=item.text) }}}}'
    kits = (workbook(["A", [("The ", PLAIN), ("Argo", style)]], xml=xml) for style in (PLAIN, PLAIN, ITALIC))
    plain, again, italic = (kitpress.preview(kit, "a").pdf for kit in kits)
    assert plain == again != italic


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        ([("All of it.", ITALIC)], "<i>All of it.</i>"),
        ([("Draw ", PLAIN), ("two", STRUCK_OUT), (" cards ", PLAIN), ("now", STRUCK_OUT), (".", PLAIN)], "Draw cards."),
        ([("Gain", PLAIN), (" old ", STRUCK_OUT), ("gold", PLAIN)], "Gain gold"),
        ([("**Now:** 2*3 ", PLAIN), ("times", ITALIC)], "<b>Now:</b> 2*3 <i>times</i>"),
        ([("**Take ", PLAIN), ("all", ITALIC), (" gold**", PLAIN)], "<b>Take <i>all</i> gold</b>"),
        ([("Pay :co", PLAIN), ("ins: or", BOLD), (" go", PLAIN)], 'Pay <icon name="coins"/><b> or</b> go'),
    ],
)
def test_a_cell_s_styles_combine_with_its_markup(workbook, runs, expected):
    assert markup(workbook(["A", runs])) == [expected]


def test_formatted_text_stays_text_and_keeps_its_styles_through_filters():
    text = FormattedText.of([(" <i>~ & ", PLAIN), ("~ *x*", BOLD)])
    assert (
        with_cell_styles(escape(text := text.strip().replace("~", "Ann")), text) == "&lt;i&gt;Ann &amp; <b>Ann *x*</b>"
    )


def test_a_corrected_quantity_counts_and_a_struck_out_one_stops_the_build(workbook):
    assert texts(workbook(["A", "a", [("3", STRUCK_OUT), ("2", BOLD)]])) == ["A=a"] * 2
    (problem,) = kitpress.check(workbook(["A", "a", ("3", STRUCK_OUT)]))
    assert (problem.code, problem.line) == ("invalid-quantity", 2)


def test_hidden_and_struck_out_rows_are_left_out_unless_the_kit_keeps_them(workbook):
    rows = ["A", "a"], ["B", "#REF!"], [("C", STRUCK_OUT), ("c", STRUCK_OUT)], [("D", STRUCK_OUT), "d"], ["E", "e"]
    kit = workbook(*rows, hidden=[3])
    assert texts(kit) == ["A=a", "E=e"]
    left_out = [("hidden-rows", 3, "B"), ("struck-out-rows", 4, "C"), ("struck-out-rows", 5, "D")]
    assert kitpress.prepare(kit).tables[0].left_out == left_out
    assert texts(workbook(*rows, hidden=[3, 6], keys="keep: [struck-out-rows, E]")) == ["A=a", "C=c", "D=d", "E=e"]


def test_a_total_may_include_hidden_rows(workbook):
    rows = ["A", "a", "2"], ["B", "b", "4"], ["C", "c", "1"], ["Total", "", "7"]
    assert texts(workbook(*rows, hidden=[3])) == ["A=a", "A=a", "C=c"]


def test_bold_headings_are_left_out(workbook):
    assert texts(workbook([("Air", BOLD)], ["A", "a"], [("Water", BOLD)], ["B", "b"])) == ["A=a", "B=b"]


@pytest.mark.parametrize("way", ["filter", "group"])
def test_rows_that_are_hidden_for_now_stop_the_build(make_kit, way):
    def kit(keys):
        spec = f"data: {{cards: {{file: c.xlsx, {keys}}}}}\nparts: {{a: {{each: cards, size: mini, front: a.xml}}}}"
        return make_kit(spec, c_xlsx=saved(book), a_xml="<text>{{ item.name }}</text>")

    sheet = (book := xlsx_book(Cards=[["Name", "Type"], ["A", "x"], ["B", "y"], ["C", "y"]])).active
    if way == "filter":
        sheet.auto_filter.ref = "A1:B4"
        sheet.auto_filter.add_filter_column(1, ["x"])
        sheet.row_dimensions[3].hidden = sheet.row_dimensions[4].hidden = True
    else:
        sheet.row_dimensions.group(3, 4, hidden=True)
    assert [(each.code, each.line) for each in kitpress.check(kit(""))] == [("doubtful-row", 3)]
    assert (texts(kit("keep: filtered-rows")), texts(kit("skip: filtered-rows"))) == (["A", "B", "C"], ["A"])


def test_a_formula_that_sums_its_column_marks_totals_under_any_label(make_kit):
    book = saved(xlsx_book(Cards=[["Name", "Copies"], ["A", 1], ["B", 2], ["Kaikki", "=SUM(B2:B3)"]]))
    book = edited(book, "xl/worksheets/sheet1.xml", r"</f><v ?/>|</f><v></v>", "</f><v>3</v>")
    spec = "data: {cards: c.xlsx}\nparts: {a: {each: cards, size: mini, front: a.xml}}"
    assert texts(make_kit(spec, c_xlsx=book, a_xml="<text>{{ item.name }}</text>")) == ["A", "B"]


def test_a_translation_marks_the_bold_words_with_stars(workbook):
    kit = workbook([("Bolt", ITALIC), DEAL], xml="<text>{{ item.name | formatted }}={{ item.text | rich }}</text>")
    kitpress.translate(kit, "de")
    catalog = polib.pofile(str(kit / "locales" / "de.po"))
    assert "Deal **2** damage" in catalog.find("Deal 2 damage").comment
    for entry in catalog.untranslated_entries():
        entry.msgstr = {"Deal 2 damage": "Mache **2** Schaden", "Bolt": "Blitz"}.get(entry.msgid, entry.msgid)
    catalog.save()
    assert texts(kit, lang="de") == ["Blitz=Mache 2 Schaden"]
    german = workbook(["A", "a"], xml="<text><i>Blitz</i>=Mache <b>2</b> Schaden</text>")
    pages = (
        pdfium.PdfDocument(each.pdf)[0]
        for each in (kitpress.preview(kit, "a", lang="de"), kitpress.preview(german, "a"))
    )
    translated, typed = (page.render(scale=2).to_pil().tobytes() for page in pages)
    assert translated == typed


def looks(size=10, colour=0, flags=0):
    return with_colour(with_size(flags, 2 * size), colour)


def test_underline_and_the_colours_and_sizes_that_differ_within_a_cell_are_read(workbook):
    red, grey, large = 0xFF0000, 0x808080, '<span size="200%" colour="#ff0000">'
    cells = {
        f'Deal {large}3 </span>{large}<icon name="fire"/></span> now': [
            ("Deal ", looks()),
            ("3 :fire:", looks(20, red)),
            (" now", looks()),
        ],
        'Pay <span underline="yes">all</span>': [("Pay ", looks(14, grey)), ("all", looks(14, grey, UNDERLINE))],
        '<span colour="red">r <b>e</b></span>': [("[red]r ", looks()), ("e", looks(flags=BOLD)), ("[/red]", looks())],
        'Go <span size="80%">in small print</span>': [("Go ", looks()), ("in small print", looks(8))],
        "To do": ("To do", looks(18, red)),
        "A link": ("A link", looks(10, 0x0000FF, UNDERLINE)),
    }
    found = markup(workbook(*(["A", runs] for runs in cells.values())))
    assert [each.replace("\xa0", " ") for each in found] == [*cells]
