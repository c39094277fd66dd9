import json
import re

import pytest

import kitpress

URL = "https://example.org/game/"


def objects(export):
    (name,) = (name for name in export.contents if name.endswith("-object.json"))
    return json.loads(export.contents[name])["ObjectStates"]


@pytest.mark.parametrize(("count", "back"), [(1, "own"), (69, "same"), (70, None), (71, "own"), (200, "own")])
def test_each_card_s_cell_holds_that_card_and_none_of_its_neighbour(deck, image, colours, count, back):
    export = kitpress.export(deck(count, back=back), "tts", url=URL.rstrip("/"))
    (state,) = objects(export)
    cards = state.get("ContainedObjects", [state])
    assert (state["Name"], len(cards)) == ("Card" if count == 1 else "Deck", count)
    assert count == 1 or state["DeckIDs"] == [card["CardID"] for card in cards]
    opened = {}
    for number, card in enumerate(cards, 1):
        key, slot = divmod(card["CardID"], 100)
        sheet = state["CustomDeck"][str(key)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert card["CustomDeck"] == {str(key): sheet} and sheet["BackIsHidden"]
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and slot < columns * rows
        for side, address in (("front", sheet["FaceURL"]), ("back", sheet["BackURL"])):
            assert address.startswith(URL)
            cell = opened[side, key] = opened.get((side, key)) or image(export, address.removeprefix(URL))
            assert cell.mode == "RGB" and max(cell.size) <= 4096
            if side == "front" or sheet["UniqueBack"]:
                assert (cell.width % columns, cell.height % rows) == (0, 0)
                width, height, (row, column) = cell.width // columns, cell.height // rows, divmod(slot, columns)
                cell = cell.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
            width, height = cell.size
            assert width / height == pytest.approx(63 / 88, abs=0.003)
            expected = deck.colour(number, side)
            if side == "back" and back != "own":
                expected = (0, 0, 255) if back else (255, 255, 255)
            for edge in (
                (0, 0, width, 2),
                (0, 0, 2, height),
                (width - 2, 0, width, height),
                (0, height - 2, width, height),
            ):
                assert colours(cell.crop(edge)) == {expected}


def test_copies_share_a_cell(deck):
    (state,) = objects(kitpress.export(deck(2, "size: mini, copies: 3", "same"), "tts"))
    assert state["DeckIDs"] == [100, 100, 100, 101, 101, 101]


def test_boards_tokens_and_rules_are_on_the_table_and_in_proportion(deck, image):
    more = """\
  board: {size: 500 x 20, front: same.xml}
  coins: {size: round 10 mm, copies: 2, front: same.xml}
  box: {box: cards}
  rules: {document: rules.md}"""
    kit = deck(2, "size: mini", more=more)
    (kit / "rules.md").write_text("# Rules\n\nPlay.\n")
    export = kitpress.export(kit, "tts", url="file:///C:/My Games")
    named = {state["Nickname"]: state for state in objects(export)}
    assert sorted(state["Name"] for state in objects(export)) == ["Custom_PDF", *["Custom_Tile"] * 3, "Deck"]
    board, coin = named["Board"], named["Coins"]
    assert [each["CustomImage"]["CustomTile"]["Type"] for each in (board, coin)] == [0, 2]
    assert board["Transform"]["scaleZ"] / coin["Transform"]["scaleZ"] == pytest.approx(2, abs=0.01)
    assert board["Transform"]["scaleX"] / board["Transform"]["scaleZ"] == pytest.approx(500 / 20, rel=0.001)
    assert image(export, board["CustomImage"]["ImageURL"].removeprefix("file:///C:/My%20Games/")).size == (4096, 4096)
    assert export.contents[named["Rules"]["CustomPDF"]["PDFUrl"].rsplit("/")[-1]].startswith(b"%PDF")
    assert len({tuple(state["Transform"].values())[:3] for state in objects(export)}) == 5


def test_a_changed_image_has_a_new_address(deck):
    kit = deck(1, "size: mini")
    colour, grey = (objects(kitpress.export(kit, "tts", ink=ink))[0]["CustomDeck"]["1"] for ink in ("colour", "grey"))
    assert colour["FaceURL"] != grey["FaceURL"]


def test_every_object_has_its_own_guid_its_name_and_says_whether_it_goes_in_a_hand(make_kit):
    spec = """\
data: {spells: [{id: fog, name: Sea Fog}, {id: eclair, name: Éclair!}]}
parts:
  cards: {each: spells, size: mini, copies: 2, front: f.xml}
  coins: {each: spells, size: round 10 mm, front: f.xml}
  riddle: {size: mini, secret: yes, front: f.xml}"""
    top = objects(kitpress.export(make_kit(spec, f_xml="<space/>"), "tts"))
    states = [each for state in top for each in (state, *state.get("ContainedObjects", ()))]
    assert len({state["GUID"] for state in states if re.fullmatch("[0-9a-f]{6}", state["GUID"])}) == 8
    assert {(state["Name"], state["Nickname"], state["Hands"]) for state in states} == {
        ("Deck", "Cards", False),
        ("Card", "Sea Fog", True),
        ("Card", "Éclair!", True),
        ("Custom_Tile", "Sea Fog", False),
        ("Custom_Tile", "Éclair!", False),
        ("Card", "Riddle", True),
    }
    assert [state["Nickname"] for state in top if state["Transform"]["rotZ"] == 180] == ["Riddle"]


@pytest.mark.parametrize("size", ["hex 30 mm", "hex 30 mm landscape"])
def test_a_hexagon_s_image_has_its_points_at_the_sides(make_kit, image, size):
    kit = make_kit(f"parts: {{hexes: {{size: {size}, front: f.xml}}}}", f_xml='<space fill="blue"/>')
    export = kitpress.export(kit, "tts")
    (state,) = objects(export)
    picture = image(export, state["CustomImage"]["ImageURL"])
    side = picture.height
    left, top, right, bottom = picture.getchannel("R").point(lambda red: 255 * (red < 128)).getbbox()
    assert (left, right) == (0, side) and (top, side - bottom) == pytest.approx([side * (1 - 0.866) / 2] * 2, abs=2)
    assert state["Transform"]["scaleX"] == state["Transform"]["scaleZ"]
    assert state["Transform"]["rotY"] == (180 if "landscape" in size else 90)
