"""CMYK files for a print shop. The profile is Ghostscript's own, unless KITPRESS_PROFILE names one."""

import io
import os
import re
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image, ImageCms

import kitpress
from kitpress.cli.main import app
from reading import MM, Page

PER_MM = 8
SLUG = 10  # mm from the page's edge to the trim, with crop marks
FACE = """
    <text top="2" left="3" size="30" weight="bold" colour="#2a2019">III</text>
    <text top="2" left="20" size="30" weight="bold" colour="#65564a">III</text>
    <text top="2" left="40" size="30" weight="bold" colour="#a3281f">III</text>
    <text top="15" left="3" width="20" size="30" weight="bold" fill="#ffe080">I<b colour="#555555">II</b></text>
    <text top="15" left="30" size="30" weight="bold" colour="white" outline="#a3281f" shadow="#00000080">III</text>
    <image top="30" left="3" width="15" height="15" src="photo.jpg"/>
    <image top="30" left="23" width="15" height="15" src="half.png"/>
    <image top="30" left="43" width="15" height="15" src="photo.jpg" fit="fill" shape="circle"/>
    <rect x="3" y="50" width="15" height="10" fill="#c04020"/>
    <rect x="23" y="50" width="15" height="10" fill="#c04020" opacity="0.5"/>
    <rect x="43" y="50" width="15" height="10" fill="#808080"/>
    <linearGradient id="g">
      <stop offset="0" stop-color="#c04020"/><stop offset="1" stop-color="#2040c0"/>
    </linearGradient>
    <rect x="3" y="65" width="56" height="8" fill="url(#g)"/>
    <space top="76" left="3" width="56" height="8" fill="#c04020" fade="end"/>
"""


@pytest.fixture
def profile(program):
    folders = re.findall(r"/\S+", program("gs", "-h").decode())
    near = (path for folder in folders for path in Path(folder).parent.glob("iccprofiles/default_cmyk.icc"))
    return Path(os.environ.get("KITPRESS_PROFILE") or next(near, "") or pytest.skip("Set KITPRESS_PROFILE."))


@pytest.fixture
def exported(card_kit, profile):
    files = {"photo_jpg": io.BytesIO(), "half_png": io.BytesIO()}
    Image.new("RGB", (300, 300), "#c04020").save(files["photo_jpg"], "JPEG", quality=95)
    Image.new("RGBA", (300, 300), "#c0402080").save(files["half_png"], "PNG")
    kit = card_kit(FACE, **{name: file.getvalue() for name, file in files.items()})
    return kitpress.export(kit, "press", profile=profile, crop_marks=True).contents["01-card.pdf"]


def test_ghostscript_s_separations_have_the_profile_s_inks_and_black_text(exported, profile, program, tmp_path):
    (tmp_path / "card.pdf").write_bytes(exported)
    output = f"-sOutputFile={tmp_path / 'plates.tif'}"
    program("gs", "-q", "-dBATCH", "-dNOPAUSE", "-sDEVICE=tiffsep", f"-r{PER_MM * 25.4}", output, tmp_path / "card.pdf")
    names = ("Cyan", "Magenta", "Yellow", "Black")
    plates = 100 - np.dstack([Image.open(tmp_path / f"plates({name}).tif") for name in names]) / 2.55

    def inks(x, y, width=0.2, height=0.2):
        """Returns the percentages of the inks at each pixel of a box on the card."""
        left, top, right, bottom = (round((edge + SLUG) * PER_MM) for edge in (x, y, x + width, y + height))
        return plates[top:bottom, left:right].reshape(-1, 4)

    def converted(colour):
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        pixel, srgb = Image.new("RGB", (1, 1), colour), ImageCms.createProfile("sRGB")
        return np.array(ImageCms.profileToProfile(pixel, srgb, str(profile), intent, "CMYK", flags=flags))[0, 0] / 2.55

    near_black, brown, red = (inks(x, 2, 15, 12).max(axis=0) for x in (3, 20, 40))
    assert [*near_black, *brown] == pytest.approx([0, 0, 0, 100, 0, 0, 0, 66], abs=1)
    assert red == pytest.approx(converted("#a3281f"), abs=1)
    on_yellow = inks(3.5, 16, 18, 10)
    assert on_yellow[:, 3].max() == 100 and np.ptp(on_yellow[:, :3], axis=0).max() == 0  # It overprints.
    assert inks(30, 15, 15, 13).max(axis=0)[:3] == pytest.approx(converted("#a3281f")[:3], abs=1)
    rust = converted("#c04020")
    for spots, wanted in (
        ([(10, 55), (10, 37), (50, 37), (3.1, 69), (3.1, 80)], rust),
        ([(30, 55), (30, 37), (31, 80)], rust / 2),
        ([(31, 69)], converted("#704070")),
        ([(50, 55)], [0, 0, 0, 50]),
        ([(43.5, 30.5), (58.7, 80)], [0, 0, 0, 0]),
    ):
        assert [inks(*spot)[0] for spot in spots] == [pytest.approx(wanted, abs=3)] * len(spots)
    assert inks(-8, -0.2, 3, 0.4).max(axis=0) == pytest.approx([100] * 4)  # A crop mark is on every plate.


def test_the_file_has_what_pdf_x_4_asks_for(exported, profile):
    pdf = pikepdf.open(io.BytesIO(exported))
    (intent,) = pdf.Root.OutputIntents
    assert (intent.S, intent.DestOutputProfile.N) == ("/GTS_PDFX", 4)
    assert intent.DestOutputProfile.read_bytes() == profile.read_bytes()
    metadata = pdf.open_metadata()
    assert (pdf.pdf_version, metadata["pdfxid:GTS_PDFXVersion"], metadata["pdf:Trapped"]) == ("1.6", "PDF/X-4", "False")
    assert metadata["dc:title"] == pdf.docinfo.Title and metadata["xmpMM:DocumentID"] and pdf.trailer.ID
    assert re.sub(r"\D", "", metadata["xmp:CreateDate"]) == str(pdf.docinfo.CreationDate)[2:16]
    assert pdf.check_pdf_syntax() == [] and b"RGB" not in b"".join(map(pikepdf.Object.unparse, objects_in(pdf)))
    forms = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Form"]
    used = {str(step.operator) for each in (*pdf.pages, *forms) for step in pikepdf.parse_content_stream(each)}
    assert "k" in used and not used & {"rg", "RG"}


def objects_in(pdf):
    found = (each.stream_dict if isinstance(each, pikepdf.Stream) else each for each in pdf.objects)
    return [pikepdf.Dictionary(each) for each in found if isinstance(each, pikepdf.Dictionary)]


def test_crop_marks_continue_the_trim_lines_outside_the_bleed(deck, tmp_path):
    arguments = ["export", str(deck(1)), "--to", "press", "--crop-marks", "-o", str(tmp_path)]
    assert CliRunner().invoke(app, arguments).exit_code == 0
    content = next(tmp_path.glob("*-press/*.pdf")).read_bytes()
    page = Page(pypdfium2.PdfDocument(content)[0])
    boxes = (*page.page.get_mediabox(), *page.page.get_bleedbox(), *page.page.get_trimbox())
    assert [edge / MM for edge in boxes] == pytest.approx([0, 0, 83, 108, 7, 7, 76, 101, 10, 10, 73, 98], abs=0.01)
    is_inked = np.array(page.image(10).convert("L")) < 230
    for margin, lines in ((is_inked[:68].any(axis=0), [10, 73]), (is_inked[:, :68].any(axis=1), [10, 98])):
        assert {round(each / 10) for each in np.flatnonzero(margin)} == set(lines)


def test_a_file_that_is_no_cmyk_printer_profile_is_refused(deck, tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    scanner, no_tables = (srgb[:12] + kind + b"CMYK" + srgb[20:] for kind in (b"scnr", b"prtr"))
    cases = {"an RGB profile": srgb, "not an ICC": b"PK", "not describe a printer": scanner, "no table": no_tables}
    for words, content in {**cases, "incomplete": no_tables[:-8], "no such": None}.items():
        path = tmp_path / f"{words}.icc"
        if content:
            path.write_bytes(content)
        with pytest.raises(kitpress.KitError) as raised:
            kitpress.export(deck(1), "press", profile=path)
        (problem,) = raised.value.problems
        assert words in problem.cause and problem.file.endswith(path.name)
        assert problem.code == ("invalid-profile" if content else "missing-file")
