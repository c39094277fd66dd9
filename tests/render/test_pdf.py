import io
import string

import pikepdf
import pytest

import kitpress
from reading import Built

ART = '<path d="M1,1 {% for n in range(999) %}L{{ 1 + n * 79 % 607 / 10 }},{{ 1 + n * n % 809 / 10 }} {% endfor %}"/>'


@pytest.fixture
def cards(make_kit):
    def build(copies=1, **request):
        spec = f"language: de\nparts: {{cards: {{size: poker, front: f.xml, back: f.xml, copies: {copies}}}}}"
        front = ART + '<text font="Fontin" height="9" fill="white">Karte {{ copy }} 日本</text>'
        return Built(kitpress.prepare(make_kit(spec, f_xml=front), **request)).first

    return build


def test_the_file_is_sound_and_its_fonts_are_embedded_subsets(cards):
    content = cards().content
    pdf = pikepdf.open(io.BytesIO(content))
    assert pdf.check_pdf_syntax() == []
    fonts = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary) and item.get("/Type") == "/Font"]
    assert {str(font.Subtype) for font in fonts} == {"/Type0", "/CIDFontType0", "/CIDFontType2"}
    for font in fonts:
        assert str(font.BaseFont)[7] == "+"
        assert "/ToUnicode" in font or {"/FontFile2", "/FontFile3"} & set(font.FontDescriptor.keys())
    assert len(content) < 60_000


@pytest.mark.parametrize(
    ("sides", "duplex"),
    [
        ("long-edge", "/DuplexFlipLongEdge"),
        ("short-edge", "/DuplexFlipShortEdge"),
        ("manual", "/Simplex"),
        ("single", "/Simplex"),
        ("fold", "/Simplex"),
    ],
)
def test_title_language_and_print_presets(cards, sides, duplex):
    pdf = pikepdf.open(io.BytesIO(cards(sides=sides).content))
    presets = pdf.Root.ViewerPreferences
    assert (pdf.docinfo.Title, pdf.Root.Lang) == ("Trial: Cards", "de")
    assert (presets.PrintScaling, presets.get("/Duplex")) == ("/None", duplex)


def test_repeated_art_is_stored_once(cards):
    pdf = pikepdf.open(io.BytesIO(cards(30).content))
    streams = [item.read_bytes() for item in pdf.objects if isinstance(item, pikepdf.Stream)]
    assert sum(stream.count(b" l\n") >= 999 for stream in streams) == 1


def test_the_ruler_is_100_mm_long(cards):
    page = cards().pages[0]
    strip = page.image(8).convert("L").crop((98 * 8, 287 * 8, 210 * 8, 297 * 8))
    left, _, right, _ = strip.point(lambda value: 255 * (value < 200)).getbbox()
    assert (right - left) / 8 == pytest.approx(100, abs=0.35)


def test_every_glyph_number_can_be_written(card):
    """Some are the codes of a bracket, a backslash or a line end, which a PDF string has to escape."""
    words = [string.ascii_lowercase, string.ascii_uppercase, "ÀÁÂÃÄĀĂÅǺǍȀȂĄẠẢẤẦẨẪẬẮẰẲẴẶ", "ÆǼǢḂḄḆɃÇĆĈČĊḈĎḊḌḎḐĐÈÉÊĚË"]
    page, piece = card(f"<text size='7'>{'<br/>'.join(words)}</text>")
    assert page.text(piece).split() == words
