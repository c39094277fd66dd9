"""An image of a finished card fills the card, and the bleed that it includes lies outside the cut."""

import io

import pytest
from PIL import Image

import kitpress
from reading import Built, on_page

MAGENTA, BLUE, WHITE = (255, 0, 255), (0, 0, 255), (255, 255, 255)


def card_image(width, height, bleed):
    """Returns a white card with a blue edge of 2.5 mm at 300 dpi, and so many pixels of magenta bleed."""
    image = Image.new("RGB", (width, height), MAGENTA)
    for inset, colour in ((bleed, BLUE), (bleed + 30, WHITE)):
        image.paste(colour, (inset, inset, width - inset, height - inset))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def edges(kit, size, face="front", inset=0.6, **settings):
    """Returns the colours at a distance inside the middle of each edge of the first card."""
    file, (width, height) = Built(kitpress.prepare(kit, **settings)).first, size
    piece = file.faces(face)[0]
    points = [(inset, height / 2), (width - inset, height / 2), (width / 2, inset), (width / 2, height - inset)]
    return {file.page_of(piece).colour(*on_page(piece, x, y)) for x, y in points}


@pytest.fixture
def kit(make_kit):
    def make(image, size=(63, 88), attributes='fit="fill"'):
        spec = f"parts: {{c: {{size: {size[0]} x {size[1]} mm, front: c.xml}}}}"
        return make_kit(spec, c_xml=f'<image src="a.png" {attributes}/>', a_png=image)

    return make


@pytest.mark.parametrize(
    ("size", "pixels"),
    [
        ((63, 88), (825, 1125, 37)),
        ((63.5, 88.9), (822, 1122, 36)),
        ((63, 88), (815, 1110, 35)),
        ((63, 88), (827, 1122, 37)),
        ((63, 88), (1650, 2250, 75)),
        ((63, 88), (750, 1050, 0)),
        ((88, 63), (1125, 825, 37)),
        ((57, 88), (747, 1122, 36)),
        ((70, 120), (900, 1500, 37)),
        ((44, 63), (600, 825, 37)),
        ((50, 50), (661, 661, 35)),
    ],
)
def test_a_usual_bleed_is_cut_off(kit, size, pixels):
    assert edges(kit(card_image(*pixels), size), size) == {BLUE}


def test_the_bleed_of_the_image_is_the_bleed_on_the_sheet(kit):
    assert edges(kit(card_image(825, 1125, 37), attributes=""), (63, 88), inset=-1, bleed=True) == {MAGENTA}


@pytest.mark.parametrize("pixels", [(750, 1050), (745, 1040), (488, 680)])
def test_a_card_with_no_bleed_reaches_every_edge_and_is_mirrored_beyond(kit, pixels):
    assert edges(kit(card_image(*pixels, 0), attributes=""), (63, 88), inset=-1, bleed=True) == {BLUE}


def test_a_table_of_only_images_keeps_their_proportions(tmp_path):
    (tmp_path / "a.png").write_bytes(card_image(680, 1000, 0))
    (tmp_path / "cards.csv").write_text("Image,Back,Quantity\na.png,a.png,2\n", "utf-8")
    kitpress.new(tmp_path / "k", spreadsheet=tmp_path / "cards.csv", lang="en")
    assert edges(tmp_path / "k", (59.8, 88)) == edges(tmp_path / "k", (59.8, 88), "back") == {BLUE}


@pytest.mark.parametrize(
    ("pixels", "bleed", "colour"),
    [((1100, 1500, 50), "1/8 in", BLUE), ((862, 1157, 59), "5 mm", BLUE), ((825, 1125, 37), "0", MAGENTA)],
)
def test_a_template_may_state_the_bleed(kit, pixels, bleed, colour):
    assert edges(kit(card_image(*pixels), attributes=f'bleed="{bleed}"'), (63, 88)) == {colour}


@pytest.mark.parametrize(("pixels", "attributes"), [((1100, 1500, 50), 'fit="fill"'), ((900, 900, 0), 'bleed="3"')])
def test_a_doubtful_bleed_stops_the_build(kit, pixels, attributes):
    (problem,) = kitpress.check(kit(card_image(*pixels), attributes=attributes))
    assert (problem.code, problem.value) == ("ambiguous-bleed", "a.png")


def test_an_image_in_a_smaller_box_is_not_a_card(card):
    page, piece = card('<image src="a.png" top="0" left="0" width="50" height="50"/>', a_png=card_image(661, 661, 35))
    assert page.colour(*on_page(piece, 1, 25)) == MAGENTA


@pytest.mark.parametrize(("size", "pixels"), [((63, 88), (825, 1125, 37)), ((70, 120), (897, 1497, 36))])
@pytest.mark.parametrize("rows", ["Front,Back,Quantity\na.png,a.png,2\n", "Name,Image,Back\nHeron,a,a\n"])
def test_a_table_of_finished_cards_becomes_a_kit_without_a_layout(tmp_path, size, pixels, rows):
    (tmp_path / "a.png").write_bytes(card_image(*pixels))
    (tmp_path / "cards.csv").write_text(rows, "utf-8")
    kitpress.new(tmp_path / "k", spreadsheet=tmp_path / "cards.csv", lang="en")
    for face in ("front", "back"):
        assert (edges(tmp_path / "k", size, face), edges(tmp_path / "k", size, face, 4)) == ({BLUE}, {WHITE})
