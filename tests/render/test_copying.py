"""Text can be searched and copied, in pdfium (Chrome, Edge) and in poppler (Evince, Okular)."""

import io
import unicodedata

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from PIL import ImageChops

import kitpress
from reading import Built

SPACED = "GIVEN AWAY TO AVATAR"
TRACKED = [(font, tracking) for font in ("EB Garamond", "XCharter", "Poppins") for tracking in (0.08, 0.2, 0.5)]
RIGHT_TO_LEFT = ["السلام لا يلعب الأول الإعلان", "اللاعِبُ يُعلِّم كَلَامًا جَدِيدٌ", "بَيْت بُيوت بِنت", "שָׁלוֹם עולם"]


# Each direction has a page. On a mostly Latin page, poppler misplaces a vowel mark that ends an Arabic line.
FRONT = "".join(f'<text font="{font}" tracking="{em}" caps="upper">{SPACED.lower()}</text>' for font, em in TRACKED)
BACK = "".join(f"<text>{line}</text>" for line in RIGHT_TO_LEFT * 2)  # Repeated text is one node.


@pytest.fixture
def sheet(make_kit):
    front, back = (f'<column padding="8" gap="3">{texts}</column>' for texts in (FRONT, BACK))
    kit = make_kit("parts: {p: {size: 120 x 120, front: f.xml, back: b.xml}}", f_xml=front, b_xml=back)
    return Built(kitpress.prepare(kit)).first


def lines_in(text):
    """Poppler puts direction marks around each right-to-left line."""
    plain = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return [unicodedata.normalize("NFC", line.strip()) for line in plain.splitlines() if line.strip()]


WANTED = [[SPACED] * len(TRACKED), lines_in("\n".join(RIGHT_TO_LEFT * 2))]


def test_pdfium_copies_every_line_and_finds_words_where_they_are_printed(sheet):
    page, box = sheet.pages[0], sheet.pieces[0]
    front, back = (each.page.get_textpage() for each in sheet.pages)
    for letters, wanted in zip((front, back), WANTED, strict=True):
        assert lines_in(letters.get_text_range())[: len(wanted)] == wanted
    for letters, word, count in ((front, "away to avatar", len(TRACKED)), (back, "السلام", 2), (back, "الإعلان", 2)):
        assert len([*iter(letters.search(word).get_next, None)]) == count
    first = page.characters(box)[0]
    assert (first.text, first.left) == ("G", pytest.approx(box["x"] + 8, abs=0.5))


def test_poppler_copies_every_line(sheet, program, tmp_path):
    (tmp_path / "sheet.pdf").write_bytes(sheet.content)
    pages = program("pdftotext", "-nopgbrk", "-enc", "UTF-8", tmp_path / "sheet.pdf", "-").decode()
    assert lines_in(pages)[: len(TRACKED)] == WANTED[0] and lines_in(pages)[-len(WANTED[1]) :] == WANTED[1]


def test_a_spaced_font_has_the_widths_that_the_pdf_gives_it(sheet):
    pdf, checked = pikepdf.open(io.BytesIO(sheet.content)), set()
    for font in (each.DescendantFonts[0] for each in pdf.pages[0].Resources.Font.values()):
        file = font.FontDescriptor.get("/FontFile2") or font.FontDescriptor.FontFile3
        program = TTFont(io.BytesIO(file.read_bytes()))
        glyph, width = program.getGlyphName(int(font.W[0])), font.W[1][0]
        assert program["hmtx"][glyph][0] * 1000 / program["head"].unitsPerEm == pytest.approx(width, abs=0.5)
        checked.add(str(font.Subtype))
    assert checked == {"/CIDFontType0", "/CIDFontType2"}


def test_tracking_moves_each_letter_by_its_share_of_the_size(card):
    def lefts(tracking):
        page, box = card(f'<text padding="5" size="5mm" tracking="{tracking}">HHHH</text>')
        return [each.left for each in page.characters(box)]

    assert [b - a for a, b in zip(lefts(0), lefts(0.3), strict=True)] == pytest.approx([0, 1.5, 3, 4.5], abs=0.02)


def test_a_vowel_mark_is_printed_over_its_letter(card):
    plain, vowelled = (card(f'<text padding="5" size="10mm" direction="rtl">{word}</text>') for word in ("بسم", "بَسم"))
    left, top, right, bottom = (
        edge / 4 for edge in ImageChops.difference(plain[0].image(), vowelled[0].image()).getbbox()
    )
    letter = max(plain[0].characters(plain[1]), key=lambda each: each.right)
    assert letter.left - 1.5 < left < right < letter.right + 1.5
    assert letter.top - 5 < top < bottom < letter.top
