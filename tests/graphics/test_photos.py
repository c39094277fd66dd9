import io
import random

import pikepdf
import pytest
from PIL import ExifTags, Image, ImageCms

import kitpress
from reading import Built, on_page

RED, GREEN, BLUE, BLACK, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
IMAGE = '<image left="10" top="10" width="40" height="40" src="a.pic" %s/>'
# How a camera stores an upright picture, for each EXIF orientation.
TURNS = [None, "FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM", "TRANSPOSE", "ROTATE_90", "TRANSVERSE", "ROTATE_270"]


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def quarters(width=800, height=400):
    (image := Image.new("RGB", (2, 2))).putdata([RED, GREEN, BLUE, BLACK])
    return image.resize((width, height), Image.Resampling.NEAREST)


def noise(side):
    return Image.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side * side))


def images_in(file):
    with pikepdf.open(io.BytesIO(file.content)) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        return [(each.Width, each.Height) for each in streams if each.get("/Subtype") == "/Image"]


@pytest.fixture
def shows(card):
    def check(content, expected, attributes="", under=""):
        page, piece = card(under + IMAGE % attributes, a_pic=content)
        for point, colour in expected.items():
            assert page.colour(*on_page(piece, *point)) == pytest.approx(colour, abs=12), point

    return check


@pytest.mark.parametrize(
    ("kind", "orientation"),
    [*(("JPEG", each) for each in range(1, 9)), ("PNG", 6), ("WEBP", 7), ("TIFF", 8), ("TIFF", 3)],
)
def test_a_photo_is_upright_and_whole(shows, kind, orientation):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    stored = quarters().transpose(Image.Transpose[turn]) if (turn := TURNS[orientation - 1]) else quarters()
    expected = {(12, 22): RED, (48, 22): GREEN, (12, 38): BLUE, (48, 38): BLACK, (25, 18): WHITE}
    shows(saved(stored, kind, exif=exif), expected)


@pytest.mark.parametrize(("valign", "colour"), [("top", RED), ("bottom", BLUE)])
def test_fill_crops_to_the_box(shows, valign, colour):
    expected = {(11, 11): colour, (11, 49): colour, (11, 9): WHITE, (11, 51): WHITE}
    shows(saved(quarters(400, 800), "PNG"), expected, f'fit="fill" valign="{valign}"')


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGBA", "PNG"), ("LA", "PNG"), ("P", "PNG"), ("RGBA", "GIF"), ("RGBA", "WEBP")]
)
def test_transparency_shows_what_is_behind(shows, mode, kind):
    (image := Image.new("RGBA", (600, 600))).paste("black", (0, 0, 300, 600))
    shows(saved(image.convert(mode), kind), {(20, 30): BLACK, (40, 30): GREEN}, under='<column fill="lime"/>')


@pytest.mark.parametrize(
    ("mode", "value", "kind", "colour"),
    [
        ("I;16", 0x8080, "PNG", (128, 128, 128)),
        ("I;16B", 0x8080, "TIFF", (128, 128, 128)),
        ("1", 0, "PNG", BLACK),
        ("L", 64, "JPEG", (64, 64, 64)),
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
        ("RGB", BLUE, "BMP", BLUE),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(shows, mode, value, kind, colour):
    shows(saved(Image.new(mode, (600, 600), value), kind), {(30, 30): colour})


def test_a_colour_profile_is_obeyed_and_a_broken_one_ignored(shows):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"TEMP").replace(b"bXYZ", b"rXYZ").replace(b"TEMP", b"bXYZ")
    for profile, colour in ((swapped, BLUE), (b"broken", RED)):
        shows(saved(Image.new("RGB", (600, 600), RED), "JPEG", icc_profile=profile), {(30, 30): colour})


def test_a_photo_is_stored_once_at_300_dpi_without_the_camera_s_notes(make_kit):
    (exif := Image.Exif())[ExifTags.Base.Artist] = "Ann's home"
    photo = saved(noise(900), "JPEG", exif=exif, comment="Ann's home")
    xml = '<column><text>{{ copy }}</text><image width="1in" src="a.jpg"/><image width="9" src="a.jpg"/></column>'
    kit = make_kit("parts: {a: {size: poker, front: a.xml, copies: 12}}", a_xml=xml, a_jpg=photo)
    file = Built(kitpress.prepare(kit)).first
    assert images_in(file) == [(300, 300)]
    assert b"Ann's home" not in file.content and b"Exif" not in file.content


@pytest.mark.parametrize(("side", "warned"), [(149, True), (150, False)])
def test_a_photo_under_150_dpi_gives_a_warning(card_kit, side, warned):
    kit = card_kit('<image left="0" top="0" width="1in" height="1in" src="a.png"/>', a_png=saved(noise(side), "PNG"))
    assert [(each.severity, "300 × 300" in each.hint) for each in kitpress.check(kit)] == [("warning", True)] * warned


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("kept", [0, 20, 5000])
def test_a_cut_off_file_is_refused(fault, kind, kept):
    problem = fault(IMAGE % "", a_pic=saved(noise(300), kind)[:kept])
    assert (problem.severity, '"a.pic" cannot be read' in problem.message) == ("error", True)


@pytest.mark.parametrize(("kind", "orientation"), [("PNG", 1), ("JPEG", 1), ("JPEG", 6), ("PNG", 3)])
@pytest.mark.parametrize("side", [400, 2000])
def test_only_the_part_that_shows_is_stored_and_it_stays_in_place(card_kit, kind, orientation, side):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    upright = quarters(side, 2 * side)
    stored = upright.transpose(Image.Transpose[turn]) if (turn := TURNS[orientation - 1]) else upright
    face = '<image left="10" top="10" width="40" height="20" src="a.pic" fit="fill"/>'
    file = Built(kitpress.prepare(card_kit(face, a_pic=saved(stored, kind, exif=exif)))).first
    ((width, height),) = images_in(file)
    assert 0.5 < height / width < 0.58
    assert width >= min(side, 40 / 25.4 * 300)
    page, piece = file.page_of(file.pieces[0]), file.pieces[0]
    expected = {(11, 10.4): RED, (29.5, 19.5): RED, (30.5, 19.5): GREEN, (29.5, 20.5): BLUE, (11, 29.6): BLUE}
    for point, colour in expected.items():
        assert page.colour(*on_page(piece, *point)) == pytest.approx(colour, abs=30), point
