"""Makes the pages that say what to take out of an earlier deck, and what to put in."""

import math
from collections.abc import Iterator
from dataclasses import astuple

from ..sheets.pages import PdfPage
from ..text.shaping import printable_text
from .changes import Changes
from .edition import Edition

CHANGES_TEMPLATE = "common/changes.xml.j2"
_LINE_HEIGHT, _ROOM_AROUND_LINES = 6.4, 76  # mm
_HEADING_LINES = 3

Line = tuple[str, str, int]  # a heading's kind, or "part" or "piece", with its text and its count


def change_pages(edition: Edition, changes: Changes) -> list[PdfPage]:
    page, kinds = edition.printer.page, {"remove": changes.remove, "replace": changes.replace, "add": changes.add}
    has_several_parts = len({each.part for own in kinds.values() for each in own}) > 1
    # A part that is one piece needs no heading, so it comes before those that have one.
    titles = {name: str(part.title) for name, part in edition.parts.items()}
    sections: dict[str, list[Line]] = {kind: [] for kind in kinds}
    for kind, own in kinds.items():
        last = ""
        for part, name, count in sorted(map(astuple, own), key=lambda each: each[1] != titles.get(each[0])):
            title = titles.get(part, part)
            if has_several_parts and part != last and name != title:
                sections[kind].append(("part", printable_text(title), 0))
            sections[kind].append(("piece", printable_text(name), count))
            last = part
    most = int((page[1] - _ROOM_AROUND_LINES) / _LINE_HEIGHT)
    columns = [*_columns(sections, most)]
    totals = {kind: sum(each.count for each in own) for kind, own in kinds.items()}
    names = {"totals": totals, "unchanged": changes.unchanged, "earlier": printable_text(changes.earlier_version)}
    draw, count = edition.layout.renderer.engine_drawing, math.ceil(len(columns) / 2)
    return [
        PdfPage(draw(CHANGES_TEMPLATE, page, columns=columns[2 * n : 2 * n + 2], line=_LINE_HEIGHT, **names))
        for n in range(count)
    ]


def _columns(sections: dict[str, list[Line]], most: int) -> Iterator[list[tuple[str, list[Line]]]]:
    """Fills columns of `most` lines. A section that goes on in the next column has its heading again."""
    column, room = list[tuple[str, list[Line]]](), most
    for kind, lines in sections.items():
        while lines:
            if room < _HEADING_LINES + 2:
                yield column
                column, room = [], most
            count = room - _HEADING_LINES
            count -= count <= len(lines) and lines[count - 1][0] == "part"
            column.append((kind, lines[:count]))
            room, lines = room - _HEADING_LINES - len(lines[:count]), lines[count:]
    yield column
