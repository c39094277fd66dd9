"""Finds the logical structure of a document in its boxes: headings, paragraphs, lists, tables and figures.

The tags have PDF's standard names, and follow PDF/UA's rules. What no tag holds is decoration.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ..graphics.drawing import Content
from .elements.box import Box
from .elements.tables import TableBox
from .elements.text_box import TextBox
from .pieces import Tag
from .specs import Section

_HEADING = re.compile(r"(?:H|heading-)([1-6])")


def structure_of(boxes: Sequence[Box]) -> Tag:
    """Returns the structure of boxes that have been drawn."""
    return Tag("Part", _Tagger().tags(boxes))


class _Tagger:
    def __init__(self) -> None:
        self._levels: list[int] = []  # of the headings that the current text lies under, as they were written

    def tags(self, boxes: Sequence[Box], depth: int = 0) -> tuple[Tag, ...]:
        """Returns the boxes' tags, with each run of items in a list. The boxes share their first `depth` sections."""
        runs = groupby(self._ungrouped(boxes, depth), lambda tag: tag.role == "LI")
        return tuple(tag for are_items, run in runs for tag in ([Tag("L", tuple(run))] if are_items else run))

    def _ungrouped(self, boxes: Sequence[Box], depth: int = 0) -> list[Tag]:
        tags: list[Tag] = []
        for sections, some in groupby(boxes, lambda box: box.sections[depth : depth + 1]):
            if sections:
                tags += self._section(sections[0], [*some], depth + 1)
            else:
                tags += [tag for box in some for tag in self._box(box)]
        return tags

    def _section(self, section: Section, boxes: Sequence[Box], depth: int) -> Sequence[Tag]:
        if heading := _HEADING.fullmatch(section.role):
            return self._heading(int(heading[1]), boxes)
        if section.role == "Figure":
            return _figure(section.alt, boxes)
        if section.role in ("Disc", "Decimal"):
            items = tuple(self._ungrouped(boxes, depth))
            return [Tag("L", items, attributes=f"/O /List /ListNumbering /{section.role}")]
        tags = self.tags(boxes, depth)
        if section.role == "Table":
            return [_with_head(tag, 1) if tag.role == "Table" else tag for tag in tags]
        return [_item(tags) if section.role == "LI" else Tag(section.role, tags)]

    def _box(self, box: Box) -> Sequence[Tag]:
        spec, is_text = box.spec, isinstance(box, TextBox)
        if spec.alt is not None:
            return _figure(spec.alt, [box])
        if heading := _HEADING.fullmatch(spec.role or (f"H{spec.level}" if spec.bookmark and is_text else "")):
            return self._heading(int(heading[1]), [box])
        if isinstance(box, TableBox) and spec.tag == "table":
            return [_with_head(Tag("Table", tuple(self._row(row, box.columns) for row in box.children)), box.head)]
        if spec.role == "item":
            return [_item([*_paragraph(box)] if is_text else self.tags(box.layers))]
        return [*_paragraph(box)] if is_text else self._ungrouped(box.layers)

    def _heading(self, level: int, boxes: Sequence[Box]) -> Sequence[Tag]:
        """Returns a heading, one level below the heading that it lies under, because PDF/UA allows no gaps."""
        texts = [box for box in _all_in(boxes) if isinstance(box, TextBox)]
        if not (words := tuple(each for box in texts for each in box.contents or () if each.alt is None)):
            return _figure(boxes[0].spec.alt or boxes[0].spec.bookmark, boxes)
        self._levels = [*(each for each in self._levels if each < level), level]
        return [Tag(f"H{len(self._levels)}", words, lang=texts[0].spec.style.lang)]

    def _row(self, row: Box, columns: int) -> Tag:
        """Every row gets a cell in every column."""
        cells, used = [], 0
        for cell in row.children:
            span = min(cell.spec.span or columns, columns - used)
            scope = " /Scope /Row" * (cell.spec.role == "header")
            attributes = f"/O /Table /ColSpan {span}{scope}" if span > 1 or scope else ""
            cells += [Tag("TH" if scope else "TD", self.tags([cell]), attributes=attributes)] if span else []
            used += span
        return Tag("TR", (*cells, *(Tag("TD", ()) for _ in range(columns - used))))


def _all_in(boxes: Sequence[Box]) -> Iterator[Box]:
    for box in boxes:
        yield box
        yield from _all_in(box.layers)


def _paragraph(text: Box) -> Iterator[Tag]:
    kids = [
        each if each.alt is None else Tag("Figure", (each,), each.alt) for each in text.contents or () if each.alt != ""
    ]
    if kids:
        yield Tag("P", tuple(kids), lang=text.spec.style.lang)


def _figure(alt: str, boxes: Sequence[Box]) -> Sequence[Tag]:
    """A figure with an empty description is decoration."""
    contents = tuple(each for box in _all_in(boxes) for each in box.contents or ())
    return [Tag("Figure", contents, " ".join(alt.split()))] if alt.strip() and contents else []


def _item(tags: Sequence[Tag]) -> Tag:
    """Returns a list's item. Its label is what comes before the body from Markdown, or else the first of its texts."""
    roles = [tag.role for tag in tags]
    start = roles.index("Div") if "Div" in roles else int(len(tags) > 1 and roles[0] == "P")
    label, body = (
        tuple(kid for tag in some for kid in (tag.kids if tag.role == unwrapped else (tag,)))
        for some, unwrapped in ((tags[:start], "P"), (tags[start:], "Div"))
    )
    return Tag("LI", (Tag("Lbl", label), Tag("LBody", body)) if label else (Tag("LBody", body),))


def _with_head(table: Tag, count: int) -> Tag:
    """Returns the table with the cells of its first rows as the headers of their columns."""

    def header(cell: Tag | Content) -> Tag | Content:
        if not isinstance(cell, Tag) or cell.role == "TH" or not cell.kids:
            return cell
        return replace(cell, role="TH", attributes=f"{cell.attributes or '/O /Table'} /Scope /Column")

    head = (replace(row, kids=tuple(map(header, row.kids))) for row in table.kids[:count] if isinstance(row, Tag))
    return replace(table, kids=(*head, *table.kids[count:]))
