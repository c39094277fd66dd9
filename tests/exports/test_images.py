import re

import pypdfium2
import pytest

import kitpress

WHITE = (255, 255, 255)
PIXELS = {
    "tgc": {"poker": (825, 1125), "bridge": (750, 1125), "tarot": (900, 1500), "mini": (600, 825)},
    "mpc": {"poker": (822, 1122), "bridge": (747, 1122), "tarot": (897, 1497), "mini": (597, 822)},
}
MM = 300 / 25.4


def black_box(picture):
    return picture.getchannel("B").point(lambda level: 255 * (level < 32)).getbbox()


@pytest.mark.parametrize("count", [1, 69, 70, 71, 200])
def test_each_face_is_its_own_image_in_order(deck, image, quantities, count):
    export = kitpress.export(deck(count), "png", dpi=25)
    rows = quantities(export)
    assert [row["front"] for row in rows] == [name for name in sorted(export.contents) if "front" in name]
    assert [row["id"] for row in rows] == [str(number) for number in range(1, count + 1)]
    for number, row in enumerate(rows, 1):
        for side in ("front", "back"):
            picture = image(export, row[side])
            assert picture.size == (62, 87)
            assert {picture.getpixel(xy) for xy in ((0, 0), (61, 0), (0, 86), (61, 86))} == {deck.colour(number, side)}


def test_a_round_piece_is_clear_outside_its_edge(deck, image):
    picture = image(kitpress.export(deck(1, "size: round 50.8 mm"), "png", dpi=100), "01-cards-front.png")
    assert (picture.size, round(picture.info["dpi"][0])) == ((200, 200), 100)
    assert (picture.getpixel((190, 190))[3], picture.getpixel((100, 197))) == (0, (*deck.colour(1), 255))


def test_equal_faces_are_rendered_once(deck, quantities, monkeypatch):
    calls, render = [], pypdfium2.raw.FPDF_RenderPageBitmap
    monkeypatch.setattr(pypdfium2.raw, "FPDF_RenderPageBitmap", lambda *given: calls.append(render(*given)))
    kit = deck(6, "size: poker, copies: 4")
    (kit / "own.xml").write_text("""<space fill="{{ 'red' if item % 2 else 'blue' }}"/>""")
    assert [row["quantity"] for row in quantities(kitpress.export(kit, "png", dpi=20))] == ["4"] * 6
    assert len(calls) == 6 + 2


def test_copies_that_differ_each_have_an_image(make_kit, quantities):
    kit = make_kit("parts: {p: {size: mini, copies: 3, front: f.xml}}", f_xml="<text>{{ copy }}</text>")
    export = kitpress.export(kit, "png", dpi=50)
    assert len({export.contents[row["front"]] for row in quantities(export)}) == 3


def test_names_are_safe_and_no_cell_is_a_formula(make_kit, quantities):
    ids = ["../up", "=1+1", "Łódź", "火の玉", "CON", "é" * 200]
    spec = f"""parts: {{"=SUM(1);@x": {{size: mini, each: "{ids}", front: f.xml}}}}"""
    export = kitpress.export(make_kit(spec, f_xml="<space/>"), "png", dpi=10)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]{0,110}\.\w+", name) for name in export.contents)
    assert len(export.contents) == len(ids) + 2 and "01-sum-1-x-03-lodz-front.png" in export.contents
    assert not re.search(r'(?m)(^|[,;\t])"?[-=+@]', export.contents["quantities.csv"].decode())


@pytest.mark.parametrize("vendor", PIXELS)
@pytest.mark.parametrize(
    ("size", "mm"), {"poker": (63, 88), "bridge": (57, 88), "tarot": (70, 120), "mini": (44, 63)}.items()
)
def test_a_vendor_gets_its_pixels_with_bleed_and_art_at_its_own_size(
    deck, image, quantities, colours, vendor, size, mm
):
    export = kitpress.export(deck(1, f"size: {size}"), vendor)
    (row,) = quantities(export)
    picture, (width, height) = image(export, row["front"]), PIXELS[vendor][size]
    assert (picture.size, picture.mode, row["size"]) == ((width, height), "RGB", size)
    for edge in (
        (0, 0, width, 60),
        (0, 0, 60, height),
        (width - 60, 0, width, height),
        (0, height - 60, width, height),
    ):
        assert colours(picture.crop(edge)) == {deck.colour(1)}
    left, top = (width - mm[0] * MM) / 2 + 5 * MM, (height - mm[1] * MM) / 2 + 5 * MM
    assert black_box(picture) == pytest.approx((left, top, left + 8 * MM, top + 8 * MM), abs=1.1)


def test_a_landscape_card_turns_and_its_back_turns_the_other_way(deck, image, quantities):
    export = kitpress.export(deck(2, "size: poker landscape"), "tgc")
    for number, row in enumerate(quantities(export), 1):
        front, back = image(export, row["front"]), image(export, row["back"])
        assert (front.size, back.getpixel((0, 0))) == ((825, 1125), deck.colour(number, "back"))
        # The front's top lies to the right, and so the back's to the left, when the card is turned like a page.
        assert [edge > 500 for edge in black_box(front)[:2]] == [True, False]
        assert [edge > 500 for edge in black_box(back)[:2]] == [False, True]


def test_a_card_with_no_back_is_paired_with_a_blank_one(deck, image, quantities, colours):
    export = kitpress.export(deck(2, back=None), "mpc")
    (name,) = {row["back"] for row in quantities(export)}
    assert colours(image(export, name)) == {WHITE}


@pytest.mark.parametrize("size", ["poker", "poker landscape"])
def test_text_outside_the_safe_area_is_an_error(make_kit, size):
    def kit(inset):
        xml = f'<stack>\n<text right="{inset}" width="30" top="20" align="end">H {{{{ item }}}}H</text></stack>'
        return make_kit(f"parts: {{p: {{size: {size}, each: '[1, 2, 3]', front: f.xml}}}}", f_xml=xml)

    kitpress.export(kit(3), "tgc", pick="1")
    with pytest.raises(kitpress.KitError) as error:
        kitpress.export(kit(2), "tgc")
    (problem,) = error.value.problems
    assert (problem.file[-5:], problem.line) == ("f.xml", 2)
    assert "safe area" in problem.message and [each[:2] for each in problem.pieces] == [
        ("p", "1"),
        ("p", "2"),
        ("p", "3"),
    ]


def test_other_sizes_are_named_and_skipped(deck, quantities):
    kit = deck(more="  mat: {size: 65 x 88, front: same.xml}\n  disc: {size: poker, shape: round, front: same.xml}")
    export = kitpress.export(kit, "mpc")
    assert [row["part"] for row in quantities(export)] == ["cards"]
    assert "mat: 65 x 88 mm is not a size that MakePlayingCards offers" in export.notes[0] and "disc" in export.notes[1]
    with pytest.raises(kitpress.KitError, match="65 x 88 mm is not a size that The Game Crafter offers"):
        kitpress.export(kit, "tgc", only="mat")
