"""What the formats for virtual tables agree on: which parts are left out, which are decks, and which lie face down."""

from ..kit.schema import Part
from ..sheets.plan import is_card_size


def skip_reason(part: Part) -> str:
    return "a virtual table needs no box" if part.box else ""


def fits_in_hand(part: Part) -> bool:
    return bool(part.size and is_card_size(part.size) and not part.join)


def starts_face_down(part: Part) -> bool:
    return part.secret or bool(part.back and fits_in_hand(part))
