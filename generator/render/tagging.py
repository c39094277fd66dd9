"""Writes a tagged PDF: marks the content of its pages, and stores the tree of tags that a screen reader follows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..core.units import POINT
from ..graphics import outlines
from ..graphics.drawing import IDENTITY, At, Content, Group, Matrix, Node, Outline, Text, multiply
from ..layout.pieces import Tag
from ..text.fonts import Font
from ..text.shaping import Glyph, Run
from .colours import Colours
from .numbers import numbers
from .operators import PageOperators
from .reportlab_document import PdfDocument, text_string

_STANDARD = 'xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1"'
_LANGUAGE_TAG = re.compile(r"[a-zA-Z]{1,8}(-[a-zA-Z0-9]{1,8})*")
# A hyphen, a space, Thai, Chinese and Japanese. A pattern with these ranges would take 2 ms of every build to compile.
_NEED_NO_SPACE = ("--", "  ", "\u0e00\u0e7f", "\u2e80\u9fff", "\uff00\uffef")
_TABLE_PARTS = ("TR", "TH", "TD")  # These are kept when they are empty, so that the columns line up.


class _Mark(NamedTuple):
    """Where a Content is printed."""

    page: int
    number: int  # its MCID
    corners: Outline  # of its box, in mm on the page


class TaggedOperators(PageOperators):
    """Writes each Content that a tag refers to as a numbered sequence, and everything else as an artifact."""

    def __init__(self, pages: Sequence[Node], colours: Colours, parts: Sequence[Tag]) -> None:
        super().__init__(pages, colours)
        self._root = Tag("Document", tuple(parts) if len(parts) > 1 else parts[0].kids)
        self._unwritten = dict(_roles(self._root))
        self._contents_in = cache(self._find_contents)
        self._marks: dict[Content, _Mark] = {}
        self._counts: list[int] = []  # of the marks on each page
        self._matrix: Matrix = IDENTITY
        self._is_in_sequence = False
        self._writers[Text] = lambda text: self.text.operators(_with_line_ends(text))

    def page(self, node: Node) -> str:
        self._counts.append(0)
        return self.of(node)

    def of(self, node: Node) -> str:
        if self._is_in_sequence:
            return super().of(node)
        # A table's head is drawn again on each page, and is read only once.
        content = next((each for each in self._contents_in(node) if each in self._unwritten), None)
        if not content:
            return self._sequence("/Artifact BMC", node)
        assert isinstance(node, At | Group)
        # A translucent group is stored as a form, which cannot be divided between tags.
        if isinstance(node, Group) and (node.content is content or node.opacity < 1):
            box, number = outlines.rectangle(0, 0, content.width, content.height), self._counts[-1]
            self._marks[content] = _Mark(len(self._counts) - 1, number, outlines.moved(box, self._matrix))
            self._counts[-1] += 1
            return self._sequence(f"/{self._unwritten.pop(content)} <</MCID {number}>> BDC", node)
        outer = self._matrix
        self._matrix = multiply(
            (1, 0, 0, 1, node.x, node.y) if isinstance(node, At) else node.transform or IDENTITY, outer
        )
        operators, self._matrix = self._writers[type(node)](node), outer
        return operators

    def _sequence(self, opening: str, node: Node) -> str:
        self._is_in_sequence = True
        operators, self._is_in_sequence = self.of(node), False
        return f"{opening}\n{operators}EMC\n" if operators or opening.endswith("BDC") else ""

    def _find_contents(self, node: Node) -> tuple[Content, ...]:
        if isinstance(node, Group):
            inner = tuple(each for child in node.nodes for each in self._contents_in(child))
            return (node.content, *inner) if node.content else inner
        return self._contents_in(node.node) if isinstance(node, At) else ()

    def store_tags(self, document: PdfDocument, pages: Sequence[str], height: float, language: str) -> None:
        """Stores the structure tree. `pages` are the references to the pages, which are `height` mm tall."""
        parents = [[""] * count for count in self._counts]

        def marks_in(tag: Tag) -> list[_Mark]:
            return [self._marks[content] for content, _ in _roles(tag) if content in self._marks]

        def stored(tag: Tag, parent: str) -> str:
            reference, write = document.reserve()
            marks, kids = marks_in(tag), []
            for kid in tag.kids:
                if isinstance(kid, Tag):
                    kids += [stored(kid, reference)] if kid.role in _TABLE_PARTS or marks_in(kid) else []
                elif mark := self._marks.get(kid):
                    parents[mark.page][mark.number] = reference
                    elsewhere = f"<</Type /MCR /Pg {pages[mark.page]} /MCID {mark.number}>>"
                    kids.append(str(mark.number) if mark.page == marks[0].page else elsewhere)
            entries = f"/S /{tag.role} /P {parent} /K [{' '.join(kids)}]"
            entries += f" /Pg {pages[marks[0].page]}" if marks else ""
            entries += f" /Alt {text_string(tag.alt)} /A <<{_figure_box(marks, height)}>>" if tag.alt else ""
            entries += f" /A <<{tag.attributes}>>" if tag.attributes else ""
            entries += f" /Lang ({tag.lang})" if tag.lang != language and _LANGUAGE_TAG.fullmatch(tag.lang) else ""
            write(f"<</Type /StructElem {entries}>>")
            return reference

        root, write_root = document.reserve()
        top = stored(self._root, root)
        tree = " ".join(f"{page} [{' '.join(own)}]" for page, own in enumerate(parents))
        write_root(f"<</Type /StructTreeRoot /K {top} /ParentTree <</Nums [{tree}]>> /ParentTreeNextKey {len(pages)}>>")
        document.add_to_catalog("StructTreeRoot", root)
        document.add_to_catalog("MarkInfo", "<</Marked true>>")
        document.conform_to(_STANDARD)


def _roles(tag: Tag) -> Iterator[tuple[Content, str]]:
    """Yields each Content under a tag, with the role of its parent."""
    for kid in tag.kids:
        yield from _roles(kid) if isinstance(kid, Tag) else [(kid, tag.role)]


def _figure_box(marks: Sequence[_Mark], height: float) -> str:
    """Returns the attribute with which a viewer finds a figure on its first page."""
    left, top, right, bottom = outlines.bounds(sum((each.corners for each in marks if each.page == marks[0].page), ()))
    return f"/O /Layout /BBox [{numbers((edge / POINT for edge in (left, height - bottom, right, height - top)), 1)}]"


def _with_line_ends(text: Text) -> Text:
    """Returns the text with a space after each line, because a screen reader joins lines as they are."""
    lines = []
    for x, y, runs in text.lines:
        last, end = runs[-1], "".join([glyph.text for glyph in runs[-1].glyphs])[-1:]
        space = _space(last.font) if last.font and not any(each[0] <= end <= each[1] for each in _NEED_NO_SPACE) else ()
        lines.append((x, y, runs + space))
    return replace(text, lines=tuple(lines))


@cache
def _space(font: Font) -> tuple[Run, ...]:
    glyph = font.shaper.get_nominal_glyph(ord(" "))
    width = font.shaper.get_glyph_h_advance(glyph or 0) / font.units
    return (Run(font, (Glyph(glyph, width, 0, 0, " "),), width),) if glyph else ()
