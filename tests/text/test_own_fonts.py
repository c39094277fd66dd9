"""Each font's A is a bar, 0.7 em high and as many thousandths of an em wide as its weight."""

import io
import shutil
import subprocess

import pytest
from fontTools import varLib
from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

import kitpress
from reading import Built

EM = 25.4  # mm, at 72 pt
XML = '<text padding="5" font="display" size="72" colour="red" weight="%s">A</text>'


def bar_font(outlines, weight=400, family="Bars", space=" "):
    builder = FontBuilder(1000, isTTF=outlines == "ttf")
    # The CIDs differ from the glyphs' numbers, as in real CID-keyed fonts.
    widths = {".notdef": 50, "cid00005": 100, "cid00009": weight}
    builder.setupGlyphOrder([*widths])
    builder.setupCharacterMap({ord(space): "cid00005", ord("A"): "cid00009"})
    pens = {name: TTGlyphPen(None) if builder.isTTF else T2CharStringPen(1000, None) for name in widths}
    for name, pen in pens.items():
        pen.moveTo((0, 0))
        for point in ((0, 700), (widths[name], 700), (widths[name], 0)):
            pen.lineTo(point)
        pen.closePath()
    if builder.isTTF:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    else:
        builder.setupCFF(family, {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(widths, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": str(weight), "psName": f"{family}-{weight}"})
    builder.setupOS2(usWeightClass=weight, sTypoAscender=800, sTypoDescender=-200)
    builder.setupPost()
    return builder.font


def cid_keyed():
    top = (font := bar_font("cff"))["CFF "].cff.topDictIndex[0]
    top.ROS, top.FDArray, top.FDSelect = ("Adobe", "Identity", 0), FDArrayIndex(), FDSelect(format=3)
    top.FDSelect.gidArray, own = [0] * 3, FontDict()
    own.Private = top.Private
    top.FDArray.append(own)
    del top.Private
    return font


def variable(outlines):
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=100, default=100, maximum=900)
    for weight in (100, 900):
        space.addSourceDescriptor(font=bar_font(outlines, weight), location={"Weight": weight})
    return varLib.build(space)[0]


def saved(font):
    font.save(file := io.BytesIO())
    return file.getvalue()


FAMILIES = {
    "TTF": (lambda: [bar_font("ttf"), bar_font("ttf", 700), bar_font("ttf", 690, "Other")], 700),
    "CFF": (lambda: [bar_font("cff"), bar_font("cff", 700)], 700),
    "CID-keyed, with no bold of its own": (lambda: [cid_keyed(), bar_font("ttf", 700, "Other")], 400),
    "variable TTF": (lambda: [variable("ttf")], 700),
    "CFF2": (lambda: [variable("cff")], 700),
}


def in_poppler(file):
    if not shutil.which("pdftoppm"):
        pytest.skip("Poppler is not installed.")
    done = subprocess.run(["pdftoppm", "-r", "203.2", "-singlefile", "-"], input=file.content, capture_output=True)
    assert not done.stderr
    return Image.open(io.BytesIO(done.stdout))


@pytest.mark.parametrize("viewer", ["pdfium", "poppler"])
@pytest.mark.parametrize("family", FAMILIES)
def test_a_kit_s_font_is_printed_in_both_weights(card_kit, family, viewer):
    fonts, bold = FAMILIES[family]
    files = {f"f{number}_otf": saved(font) for number, font in enumerate(fonts())}
    for word, weight in (("regular", 400), ("bold", bold)):
        file = Built(kitpress.prepare(card_kit(XML % word, "theme: {fonts: {display: f0.otf}}", **files))).first
        page = file.pages[0]
        if viewer == "poppler":
            page.image = lambda _, file=file: in_poppler(file)
        left, top, right, bottom = page.ink("red")
        assert sorted((right - left, bottom - top)) == pytest.approx([EM * weight / 1000, EM * 0.7], abs=0.3)
        assert file.text(file.pieces[0]) == "A"


def test_a_font_with_no_space_borrows_one(card):
    xml, font = '<text font="display">A A\xa0A</text>', saved(bar_font("ttf", space="B"))
    page, piece = card(xml, "theme: {fonts: {display: a.ttf}}", a_ttf=font)
    assert page.text(piece) == "A A A"


@pytest.mark.parametrize(
    "content", [b"", b"wOF2" + bytes(99), saved(bar_font("ttf"))[:-20]], ids=["empty", "WOFF", "cut"]
)
def test_what_is_no_font_is_refused_at_its_line(fault, content):
    problem = fault(XML % "regular", "theme: {fonts: {display: a.ttf}}", a_ttf=content)
    assert (problem.file.endswith("kit.yaml"), problem.line, "a.ttf" in problem.message) == (True, 4, True)
