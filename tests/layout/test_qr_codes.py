"""QR codes are read back from the PDF by ZXing, which shares no code with the library that makes them."""

import pytest
import zxingcpp
from markupsafe import escape

import kitpress
from documented import example_kit
from reading import Built


def scanned(page):
    return sorted(code.text for code in zxingcpp.read_barcodes(page.image(300 / 25.4)))


@pytest.mark.parametrize("settings", [{}, {"ink": "low"}, {"ink": "grey", "bleed": True}])
def test_the_documented_codes_are_read(tmp_path, settings):
    page = Built(kitpress.prepare(example_kit("pieces.md", "QR codes", tmp_path), **settings)).first.pages[0]
    assert scanned(page) == ["https://example.org/trail/1", "https://example.org/trail/2?say=été&to=all"]


@pytest.mark.parametrize("value", ["007", "あいうえ", "Zażółć <b> 🔥", "x" * 1000], ids=len)
def test_any_text_is_read(card, value):
    assert scanned(card(f'<qr value="{escape(value)}" rotate="90"/>')[0]) == [value]


def test_the_smallest_code_has_its_quiet_zone_and_is_read(card):
    # "1" takes the 21 modules of version 1, and 4 more on each side.
    page, piece = card('<stack fill="blue"/><qr value="1" left="10" top="10" width="11.6"/>')
    image = page.image(20).crop([round(20 * (piece[axis] + at)) for at in (10.1, 21.5) for axis in "xy"])
    dark = image.convert("L").point(lambda level: 255 * (level < 128)).getbbox()
    assert [edge / 20 + 0.1 for edge in dark] == pytest.approx([1.6, 1.6, 10, 10], abs=0.1)
    assert scanned(page) == ["1"]


@pytest.mark.parametrize(
    ("xml", "code"),
    [
        ('<qr value="1" width="11.5"/>', "unreadable-qr-code"),
        ('<figure width="200" height="200"><qr value="1" width="30"/></figure>', "unreadable-qr-code"),
        ('<qr value="1" colour="yellow"/>', "unreadable-qr-code"),
        ('<qr value="1" width="30" left="40"/>', "overflow"),
        ('<qr value="1" width="60" rotate="45"/>', "overflow"),
        ('<qr value=""/>', "missing-attribute"),
        ("<qr value=\"{{ 'x' * 1001 }}\"/>", "over-limit"),
    ],
)
def test_a_code_that_could_not_be_scanned_stops_the_build(fault, xml, code):
    assert fault(xml).code == code
