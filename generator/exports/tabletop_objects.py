"""Writes Tabletop Simulator's saved object: its cards, decks, tiles and books, and their positions."""

import json
import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from ..graphics.slots import Size

ObjectState = dict[str, Any]

_MM = 1 / 28.8  # one millimetre in the program's units
_CARD_HEIGHT = 88.0  # mm, at a scale of 1
_TILE_SIDE = 2 / _MM  # at a scale of 1
_TILE_TYPES = {"rectangle": 0, "hex": 1, "round": 2}
_GAP = 15.0  # mm
_THICKNESS = 0.1
_AREA_ASPECT = 1.6  # the width of the area that the objects cover, over its depth
_IDS_PER_SHEET = 100  # A CardID is the sheet's number times this, plus the card's cell.
_FIRST_GUID = 0xA00000  # A GUID has six hexadecimal digits.


class Pile(NamedTuple):
    """Objects that lie on top of each other, from the bottom up."""

    size: Size
    states: list[ObjectState]
    is_face_down: bool = False


def _state(kind: str, name: str, scale: Size, turn: int = 0, **more: object) -> ObjectState:
    """`turn` is in degrees anticlockwise, seen from above."""
    pose = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180 - turn, "rotZ": 0}
    transform = {**pose, "scaleX": round(scale[0], 4), "scaleY": 1, "scaleZ": round(scale[1], 4)}
    looks = {"Transform": transform, "ColorDiffuse": dict.fromkeys("rgb", 1)}
    return {"Name": kind, "Nickname": name, **looks, "Hands": False, **more}


def _card_scale(size: Size) -> Size:
    """A card takes its proportions from its image."""
    return size[1] / _CARD_HEIGHT, size[1] / _CARD_HEIGHT


def sheet(faces: str, backs: str, columns: int, rows: int, backs_differ: bool) -> ObjectState:
    """Returns a sheet's entry. With BackIsHidden, the last cell holds an ordinary card instead of a hidden face."""
    grid = {"NumWidth": columns, "NumHeight": rows}
    return {"FaceURL": faces, "BackURL": backs, **grid, "BackIsHidden": True, "UniqueBack": backs_differ, "Type": 0}


def card(name: str, size: Size, number: int, its_sheet: ObjectState, cell: int) -> ObjectState:
    where = {"CardID": number * _IDS_PER_SHEET + cell, "CustomDeck": {str(number): its_sheet}}
    return _state("Card", name, _card_scale(size), Hands=True, HideWhenFaceDown=True) | where


def deck(name: str, size: Size, cards: list[ObjectState]) -> ObjectState:
    if len(cards) == 1:
        return cards[0]
    sheets = {number: each for one in cards for number, each in one["CustomDeck"].items()}
    held = {"DeckIDs": [one["CardID"] for one in cards], "CustomDeck": sheets, "ContainedObjects": cards}
    return _state("Deck", name, _card_scale(size), HideWhenFaceDown=True) | held


def tile(name: str, size: Size, shape: str, images: tuple[str, str], turn: int, is_held: bool) -> ObjectState:
    """Returns a tile whose images are square, and whose scale gives it its proportions.

    The program's manual and its dialog disagree on whether Stretch fits the tile to the image or the image to a square
    tile. With a square image, both give a square.
    """
    front, back = images
    custom_tile = {"Type": _TILE_TYPES.get(shape, 0), "Thickness": _THICKNESS, "Stackable": False, "Stretch": True}
    image = {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1, "WidthScale": 0, "CustomTile": custom_tile}
    scale = size[0] / _TILE_SIDE, size[1] / _TILE_SIDE
    return _state("Custom_Tile", name, scale, turn, Hands=is_held, HideWhenFaceDown=is_held, CustomImage=image)


def book(name: str, address: str) -> ObjectState:
    return _state(
        "Custom_PDF", name, (2, 2), CustomPDF={"PDFUrl": address, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    )


def _with_guids(state: ObjectState, numbers: Iterator[int]) -> ObjectState:
    """Returns the object with a GUID of its own, and one for each object inside it."""
    state = {"GUID": f"{next(numbers):06x}", **state}
    if "ContainedObjects" in state:
        state["ContainedObjects"] = [_with_guids(each, numbers) for each in state["ContainedObjects"]]
    return state


def saved_object(title: str, piles: Sequence[Pile]) -> bytes:
    """Returns the JSON file. The piles are arranged in rows, in an area that is wider than it is deep."""
    width = math.sqrt(_AREA_ASPECT * sum((across + _GAP) * (down + _GAP) for (across, down), _, _ in piles))
    guids = count(_FIRST_GUID)
    states, x, y, depth = [], 0.0, 0.0, 0.0
    for (across, down), pile, is_face_down in sorted(piles, key=lambda pile: pile.size[1]):
        if x and x + across > width:
            x, y = 0, depth
        right, back = (x + (across - width) / 2) * _MM, (width / _AREA_ASPECT / 2 - y - down / 2) * _MM
        for level, state in enumerate(pile):
            place = {"posX": round(right, 3), "posY": round(1 + 2 * _THICKNESS * level, 3), "posZ": round(back, 3)}
            transform = state["Transform"] | place | {"rotZ": 180 * is_face_down}
            states.append(_with_guids({**state, "Transform": transform}, guids))
        x, depth = x + across + _GAP, y + down + _GAP
    return json.dumps({"SaveName": title, "ObjectStates": states}, ensure_ascii=False, indent=1).encode()
