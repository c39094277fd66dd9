"""Writes Tabletop Simulator's saved object: its cards, decks, tiles and books, and their positions."""

import json
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..graphics.slots import Size

ObjectState = dict[str, Any]

_MM = 1 / 28.8  # one millimetre in the program's units
_CARD_HEIGHT = 88.0  # mm, at a scale of 1
_TILE_HEIGHT = 2 / _MM
_TILE_TYPES = {"rectangle": 0, "hex": 1, "round": 2}
_GAP = 15.0  # mm
_THICKNESS = 0.1
_AREA_ASPECT = 1.6  # the width of the area that the objects cover, over its depth
_IDS_PER_SHEET = 100  # A CardID is the sheet's number times this, plus the card's cell.


class Pile(NamedTuple):
    """Objects that lie on top of each other, from the bottom up."""

    size: Size
    states: list[ObjectState]


def _state(kind: str, name: str, scale: float, face_down: bool = False, **more: object) -> ObjectState:
    pose = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    transform = {**pose, "scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    return {"Name": kind, "Nickname": name, "Transform": transform, "ColorDiffuse": dict.fromkeys("rgb", 1), **more}


def sheet(faces: str, backs: str, columns: int, rows: int, backs_differ: bool) -> ObjectState:
    """Returns a sheet's entry. With BackIsHidden, the last cell holds an ordinary card instead of a hidden face."""
    grid = {"NumWidth": columns, "NumHeight": rows}
    return {"FaceURL": faces, "BackURL": backs, **grid, "BackIsHidden": True, "UniqueBack": backs_differ, "Type": 0}


def card(name: str, size: Size, number: int, its_sheet: ObjectState, cell: int) -> ObjectState:
    where = {"CardID": number * _IDS_PER_SHEET + cell, "CustomDeck": {str(number): its_sheet}}
    return _state("Card", name, size[1] / _CARD_HEIGHT, False, Hands=True, HideWhenFaceDown=True, **where)


def deck(name: str, size: Size, cards: list[ObjectState], face_down: bool) -> ObjectState:
    if len(cards) == 1:
        return cards[0]
    sheets = {number: each for one in cards for number, each in one["CustomDeck"].items()}
    held = {"DeckIDs": [one["CardID"] for one in cards], "CustomDeck": sheets, "ContainedObjects": cards}
    return _state("Deck", name, size[1] / _CARD_HEIGHT, face_down, HideWhenFaceDown=True, **held)


def tile(name: str, size: Size, shape: str, front: str, back: str) -> ObjectState:
    custom_tile = {"Type": _TILE_TYPES.get(shape, 0), "Thickness": _THICKNESS, "Stackable": False, "Stretch": True}
    image = {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1, "WidthScale": 0, "CustomTile": custom_tile}
    return _state("Custom_Tile", name, size[1] / _TILE_HEIGHT, CustomImage=image)


def book(name: str, address: str) -> ObjectState:
    return _state(
        "Custom_PDF", name, 2, CustomPDF={"PDFUrl": address, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    )


def saved_object(title: str, piles: Sequence[Pile]) -> bytes:
    """Returns the JSON file. The piles are arranged in rows, in an area that is wider than it is deep."""
    width = math.sqrt(_AREA_ASPECT * sum((across + _GAP) * (down + _GAP) for (across, down), _ in piles))
    states, x, y, depth = [], 0.0, 0.0, 0.0
    for (across, down), pile in sorted(piles, key=lambda pile: pile.size[1]):
        if x and x + across > width:
            x, y = 0, depth
        right, back = (x + (across - width) / 2) * _MM, (width / _AREA_ASPECT / 2 - y - down / 2) * _MM
        for level, state in enumerate(pile):
            place = {"posX": round(right, 3), "posY": round(1 + 2 * _THICKNESS * level, 3), "posZ": round(back, 3)}
            states.append({**state, "Transform": state["Transform"] | place})
        x, depth = x + across + _GAP, y + down + _GAP
    return json.dumps({"SaveName": title, "ObjectStates": states}, ensure_ascii=False, indent=1).encode()
