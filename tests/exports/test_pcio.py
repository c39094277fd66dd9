import io
import json
from itertools import combinations
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image
from shapely import box

import kitpress

MORE = """\
  board: {size: 600 x 400, front: same.xml}
  coins: {each: "['Gold', 'Old tin']", size: round 20 mm, copies: 2, front: same.xml}
  riddle: {size: 30 x 30, secret: yes, front: same.xml}
  box: {box: cards}
  rules: {document: rules.md}"""


class Room:
    def __init__(self, export):
        (name,) = (name for name in export.contents if name.endswith(".pcio"))
        self.zip = ZipFile(io.BytesIO(export.contents[name]))
        self.widgets = json.loads(self.zip.read("widgets.json"))
        self.by_id = {widget["id"]: widget for widget in self.widgets}

    def image(self, address):
        assert address.startswith("package://userassets/")
        return Image.open(io.BytesIO(self.zip.read(address.removeprefix("package://"))))

    def members(self, title):
        """A deck's cards from the top down, each with its label and the images that its templates show."""
        (deck,) = (each for each in self.widgets if each.get("collectionName") == title)
        for card in sorted((each for each in self.widgets if each.get("deck") == deck["id"]), key=lambda c: -c["z"]):
            cells = deck["cardTypes"][card["cardType"]]
            images = (self.image(cells[deck[key]["objects"][0]["value"]]) for key in ("faceTemplate", "backTemplate"))
            yield card, cells["label"], *images

    def box(self, widget):
        deck = self.by_id.get(widget.get("deck"))
        width, height = (deck["cardWidth"], deck["cardHeight"]) if deck else (widget["width"], widget["height"])
        return box(widget["x"], widget["y"], widget["x"] + width, widget["y"] + height)


def middle(image):
    return image.getpixel((image.width // 2, image.height // 2))


@pytest.fixture
def kit(deck):
    kit = deck(3, more=MORE)
    (kit / "rules.md").write_text("# Rules\n\nPlay.\n")
    return kit


def test_each_piece_has_its_own_faces_and_only_decks_and_secrets_lie_face_down(deck, kit):
    room = Room(kitpress.export(kit, "pcio"))
    cards = [*room.members("Cards")]
    assert len(cards) == 3 and len(room.by_id) == len(room.widgets)
    for number, (card, _, front, back) in enumerate(cards, 1):
        assert not card["faceup"] and room.by_id[card["parent"]]["hasShuffleButton"]
        assert room.by_id[card["parent"]]["allowedDecks"] == [card["deck"]]
        assert middle(front) == pytest.approx(deck.colour(number), abs=2)
        assert middle(back) == pytest.approx(deck.colour(number, "back"), abs=2)
    coins = [
        (c["faceup"], label, front.getpixel((0, 0))[3], middle(back)) for c, label, front, back in room.members("Coins")
    ]
    assert coins == [(True, label, 0, (0, 0, 255, 255)) for label in ("Gold", "Gold", "Old tin", "Old tin")]
    ((riddle, _, _, back),), ((page, _, _, _),) = room.members("Riddle"), room.members("Rules")
    assert not riddle["faceup"] and middle(back) == (255, 255, 255) and page["faceup"]


def test_everything_lies_apart_on_the_table_at_one_scale_in_a_file_without_dates(kit):
    export = kitpress.export(kit, "pcio")
    room = Room(export)
    loose = {room.box(each) for each in room.widgets if not each.get("parent") and each["type"] != "cardDeck"}
    assert len(loose) == 7  # the hand, the board, three holders and two stacks of coins
    assert all(map(box(0, 0, 1600, 1000).covers, loose)) and not any(a.intersects(b) for a, b in combinations(loose, 2))
    assert all(room.box(room.by_id[each["parent"]]).contains(room.box(each)) for each, *_ in room.members("Cards"))
    (board,) = (each for each in room.widgets if each["type"] == "board")
    sizes = [each["cardWidth"] for each in room.widgets if each.get("collectionName") in ("Cards", "Coins")]
    assert sizes == pytest.approx([board["width"] * mm / 600 for mm in (63, 20)], abs=0.6)
    assert room.image(board["boardImage"]).size == (2400, 1600)
    assert {entry.date_time[0] for entry in room.zip.infolist()} == {1980}


def test_no_image_is_too_large_for_an_importer(make_kit):
    kit = make_kit(
        "parts: {map: {size: round 130 mm, front: f.xml}}", f_xml='<image src="noise.png" width="130" height="130"/>'
    )
    Image.fromarray(np.random.default_rng(1).integers(0, 256, (1024, 1024, 3), np.uint8)).save(kit / "noise.png")
    sizes = [entry.file_size for entry in Room(kitpress.export(kit, "pcio")).zip.infolist()]
    assert 2**20 < max(sizes) < 2**21


def test_too_many_parts_for_a_table_are_an_error(make_kit):
    parts = ", ".join(f"p{number}: {{size: mini, copies: 2, front: f.xml}}" for number in range(150))
    with pytest.raises(kitpress.KitError, match="do not fit on one virtual table"):
        kitpress.export(make_kit(f"parts: {{{parts}}}", f_xml="<space/>"), "pcio")
