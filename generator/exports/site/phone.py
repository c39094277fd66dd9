"""Collects the secret pieces for the phone page. page/phone.js describes the shape of the result."""

from typing import Any

from ...i18n.message import has_words
from ...kit.values import Record
from ...pipeline.edition import Edition
from ..designs import designs_of
from .pictures import SitePictures, laid_out

_PIXELS_PER_MM = 9
_FEWEST_PIXELS, _MOST_PIXELS = 900, 2000  # Even a small piece fills the width of a phone.
_BACK_PIXELS = 600


def secret_decks(edition: Edition, pictures: SitePictures) -> list[dict[str, Any]]:
    """Returns a deck for each set of secret parts that belong together. An entry has the pieces that share an id."""
    decks: dict[str, dict[str, list[dict[str, Any]]]] = {}
    for name in (name for name, part in edition.parts.items() if part.secret):
        entries = decks.setdefault(next((first for first in decks if _belong_together(edition, first, name)), name), {})
        for identity, piece in _pieces(edition, name, pictures).items():
            entries.setdefault(identity, []).append(piece)
    return [
        {
            "name": name,
            "title": edition.parts[name].title,
            "entries": [
                # An id that is a name could be a spoiler.
                {
                    "id": identity,
                    "label": identity if all(map(str.isdecimal, entries)) else str(number),
                    "pieces": pieces,
                }
                for number, (identity, pieces) in enumerate(entries.items(), 1)
            ],
        }
        for name, entries in decks.items()
        if entries
    ]


def _belong_together(edition: Edition, *names: str) -> bool:
    """Returns whether two parts have an id in common. Ids that only number different lists do not count."""
    piece_list, parts = edition.layout.piece_list, [edition.parts[name] for name in names]
    has_own_ids = all(
        part.id or any(isinstance(row.item, Record) and row.item.key("id") for row in piece_list.rows(name))
        for name, part in zip(names, parts, strict=True)
    )
    first, second = (set(piece_list.ids(name)) for name in names)
    return (has_own_ids or parts[0].each == parts[1].each) and not first.isdisjoint(second)


def _pieces(edition: Edition, name: str, pictures: SitePictures) -> dict[str, dict[str, Any]]:
    """Returns each piece of a part by its id, without its further copies. A document's pages are its pieces."""
    part, layout = laid_out(edition, name), edition.layout
    designs = {design.id: design for design in reversed(designs_of(part))}
    ids = [*dict.fromkeys(design.id for design in designs_of(part))]
    pixels = min(max(max(part.size) * _PIXELS_PER_MM, _FEWEST_PIXELS), _MOST_PIXELS)
    fronts = pictures.faces(part, [designs[each].front for each in ids], pixels)
    backs = pictures.faces(part, [back for each in ids if (back := designs[each].back)], _BACK_PIXELS)
    jobs = {} if part.pages else {job.id: job for job in reversed(layout.piece_list.faces(name)[: len(part.pieces)])}
    return {
        identity: {
            "title": part.part.title,
            "size": part.size,
            "front": fronts[index].path,
            "back": backs[index].path if backs else "",
            "texts": [*filter(has_words, layout.renderer.texts(jobs[identity]))] if jobs else [],
        }
        for index, identity in enumerate(ids)
    }
