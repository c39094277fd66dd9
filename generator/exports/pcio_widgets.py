"""Makes the widgets of a PlayingCards.io room. Lengths are in the table's pixels, from its top left.

The names are those of files without a schemaVersion, which old and new importers both read.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..graphics.slots import Slot

Widget = dict[str, Any]

HOLDER_PADDING = 4


class CardType(NamedTuple):
    label: str
    face: str  # the address of an image
    back: str
    quantity: int


def _box(slot: Slot) -> Widget:
    return {"x": slot.x, "y": slot.y, "width": slot.width, "height": slot.height}


def hand(slot: Slot) -> Widget:
    return {"id": "hand", "type": "hand", **_box(slot)}


def board(key: str, slot: Slot, image: str) -> Widget:
    return {"id": key, "type": "board", **_box(slot), "boardImage": image}


def pile(
    key: str, label: str, slot: Slot, types: Sequence[CardType], is_shaped: bool, is_face_up: bool, shuffles: bool
) -> list[Widget]:
    """Returns a holder with a deck and its cards in it. The first card is on top."""
    x, y, width, height, _ = slot
    around = Slot(x - HOLDER_PADDING, y - HOLDER_PADDING, width + 2 * HOLDER_PADDING, height + 2 * HOLDER_PADDING)
    holder = {"id": f"{key}-holder", "type": "cardPile", **_box(around), "label": label, "hasShuffleButton": shuffles}
    holder["allowedDecks"] = [key]  # Or a token that is put on a large piece would join its pile.
    held = _collection(key, label, [slot] * len(types), types, is_shaped, is_face_up)
    return [holder, *({**each, "parent": holder["id"]} for each in held)]


def tokens(key: str, label: str, slots: Sequence[Slot], types: Sequence[CardType]) -> list[Widget]:
    """Returns loose pieces. The copies of each type are stacked in its slot."""
    return _collection(key, label, slots, types, is_shaped=True, is_face_up=True)


def _collection(
    key: str, label: str, slots: Sequence[Slot], types: Sequence[CardType], is_shaped: bool, is_face_up: bool
) -> list[Widget]:
    """Returns a deck and its members from the bottom up. A card has a white ground and a border, unlike a piece."""
    x, y, width, height, _ = slots[0]

    def template(side: str) -> Widget:
        image = {"type": "image", "x": 0, "y": 0, "w": width, "h": height, "valueType": "dynamic", "value": side}
        ground = "transparent" if is_shaped else "white"
        return {"includeBorder": not is_shaped, "includeRadius": False, "objects": [{**image, "color": ground}]}

    deck = {"id": key, "type": "cardDeck", "x": x, "y": y, "parent": None, "collectionName": label, "enlarge": True}
    deck |= {"collectionType": "pieces"} if is_shaped else {}
    deck |= {
        "cardWidth": width,
        "cardHeight": height,
        "faceTemplate": template("face"),
        "backTemplate": template("back"),
    }
    deck["cardTypes"] = {
        f"type-{index}": {"label": each.label, "face": each.face, "back": each.back} for index, each in enumerate(types)
    }
    common = {"type": "piece" if is_shaped else "card", "deck": key, "parent": None, "faceup": is_face_up}
    members = [
        {"id": f"{key}-{index}-{copy}", **common, "cardType": f"type-{index}", "x": slot.x, "y": slot.y}
        for index, (slot, each) in enumerate(zip(slots, types, strict=True))
        for copy in range(each.quantity)
    ]
    return [deck, *reversed(members)]


def stacked(widgets: Sequence[Widget]) -> list[Widget]:
    """Returns the widgets with their heights: each lies above those before it."""
    return [{**widget, "z": z} for z, widget in enumerate(widgets, 1)]
