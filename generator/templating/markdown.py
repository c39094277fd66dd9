"""A document's Markdown to layout XML, through the macros of its layout template."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from html import unescape
from itertools import accumulate, groupby
from typing import Any
from urllib.parse import unquote

from markdown_it.rules_block.table import escapedSplit
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup, escape

from ..core.problems import InvalidValue, Place, located_at
from ..kit.xml_file import PLACE_ATTRIBUTE, Places
from .held_values import HELD_MARK, OPTIONAL, HeldValues
from .markdown_syntax import LINE_MARK, Parser, without_notes
from .templates import MOST_TAGS

_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)")
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_OWN_MARK = re.compile(rf' {PLACE_ATTRIBUTE}="\d+"')
_TEXT_MARK = re.compile(rf'(<text) {PLACE_ATTRIBUTE}="\d+"')
_TEXT_OR_IMAGE_MARK = re.compile(rf'(<text|<image) {PLACE_ATTRIBUTE}="\d+"')
_SPACED_IMAGE = re.compile(r'(?<=\]\()[^()<>"\n]{1,200}\.(?:png|jpe?g|svg|webp|gif)(?=\))', re.IGNORECASE)
DEEPEST = 19
_WRAPPERS = {"strong": "b", "em": "i"}
# Any other word in angle brackets is taken for text, as in "Say <name>".
_HTML = re.compile(r"a|center|code|del|details|div|font|h[1-6r]|kbd|li|mark|[ou]l|p|pre|s|small|su[bp]|t[dhr]")


class MarkdownConverter:
    """`macro` calls a macro of the document's layout by name. `box_tags` may stand in the document as blocks."""

    def __init__(
        self, macro: Callable[..., str], file: str, held: HeldValues, places: Places, box_tags: Collection[str]
    ) -> None:
        self._macro, self._file, self._released, self._places = macro, file, held.released, places
        self._parser, self._box_tags = Parser(box_tags), box_tags
        self._lines: list[int] = []
        self._source: list[str] = []

    def xml(self, rendered: str) -> str:
        for marked in without_notes(rendered, self._file).split("\n"):
            mark, line = LINE_MARK.search(marked), LINE_MARK.sub("", marked).replace(OPTIONAL, "")
            if OPTIONAL in marked and not line.strip():
                continue
            self._lines.append(int(mark[1]) if mark else [1, *self._lines[-1:]][-1])
            # A figure from a macro is a block of its own, as if its XML stood here.
            if HELD_MARK.match(line.lstrip()) and self._parser.block_tag.match(figure := self._released(line)):
                line = line[: len(line) - len(line.lstrip())] + figure.strip().replace("\n", "&#10;")
            self._source.append(line)
        tokens = self._parser.parse(
            _SPACED_IMAGE.sub(lambda image: image[0].replace(" ", "%20"), "\n".join(self._source))
        )
        for token in tokens:
            # The parser drops what lies deeper, in silence.
            if token.level + max(accumulate(each.nesting for each in token.children or ()), default=0) >= DEEPEST:
                place = Place(self._file, self._lines[token.map[0] if token.map else 0])
                raise place.error(
                    "over-limit", f"This is nested more than {DEEPEST} deep.", "Use fewer lists, quotes or stars."
                )
        if len(tokens) > MOST_TAGS:
            raise Place(self._file, 1).error(
                "over-limit", f"This document is over the limit of {MOST_TAGS:,} tags.", "Split it."
            )
        return self._blocks(SyntaxTreeNode(tokens).children)

    def _blocks(self, nodes: list[SyntaxTreeNode]) -> Markup:
        blocks = []
        for node in nodes:
            with located_at(self._place(node)):
                blocks.append(self._block(node))
        return Markup("".join(blocks))

    def _place(self, node: SyntaxTreeNode) -> Place:
        return Place(self._file, self._lines[node.map[0] if node.map else 0])

    def _block(self, node: SyntaxTreeNode) -> str:
        if node.type == "layout":
            return self._released(re.sub(r"\s*\n\s*", " ", node.content))
        if node.type == "heading":
            text = self._inline(node.children[0].children)
            heading = self._call(node, "heading", int(node.tag[1]), text, " ".join(text.striptags().split()))
            return _section(node.tag.upper(), heading)
        if node.type == "paragraph":
            return "".join(self._paragraphs(node))
        if node.type in ("bullet_list", "ordered_list"):
            first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            bodies = (Markup(_section("Div", self._blocks(item.children))) for item in node.children)
            items = (self._macro("item", None if first is None else first + n, body) for n, body in enumerate(bodies))
            return _section("Disc" if first is None else "Decimal", "".join(_section("LI", item) for item in items))
        if node.type == "blockquote":
            return _section("BlockQuote", self._macro("callout", self._blocks(node.children)))
        if node.type == "table":
            rows = [self._cells(row) for section in node.children for row in section.children]
            sides = {"text-align:center": "centre", "text-align:right": "end"}
            aligns = [sides.get(str(cell.attrs.get("style")), "start") for cell in rows[0]]
            head, *body = ([self._inline(cell.children[0].children) for cell in row] for row in rows)
            return _section("Table", self._call(node, "table", head, body, aligns))
        if node.type == "fence":
            return self._call(node, "paragraph", Markup(self._released(_escaped(node.content))))
        return self._call(node, "rule")

    def _paragraphs(self, node: SyntaxTreeNode) -> Iterator[str]:
        """Images that have a line to themselves are figures. One among words is as tall as they are."""
        lines: list[list[SyntaxTreeNode]] = [[]]
        for each in node.children[0].children:
            lines[-1].append(each)
            lines += [[]] if each.type in ("softbreak", "hardbreak") else []
        for are_figures, some in groupby(lines, _holds_only_images):
            inline = [each for line in some for each in line]
            if are_figures:
                for image in filter(_image_file, inline):
                    figure = self._call(node, "figure", self._file_of(image), self._inline(image.children))
                    yield _section("Figure", figure, self._description(image))
            elif (text := self._inline(inline)).strip():
                yield self._call(node, "paragraph", text)

    def _cells(self, row: SyntaxTreeNode) -> list[SyntaxTreeNode]:
        """The parser drops the cells that the head has no column for."""
        typed = escapedSplit(re.sub(r"^[\s>]*(?:(?:[-*+]|\d+[.)]) +(?=\|))?\|?", "", self._source[(row.map or [0])[0]]))
        if surplus := " ".join(typed[len(row.children) :]).strip():
            message = f'This row has more cells than the table has columns: "{self._released(surplus)[:40]}".'
            raise self._place(row).error(
                "invalid-markdown", message, r"Add a column to the head, or write \| for a bar inside a cell."
            )
        return row.children

    def _call(self, node: SyntaxTreeNode, name: str, *arguments: Any) -> str:
        """A macro's XML, with its content marked as coming from the document, where an author can fix it."""
        mark = self._places.attribute(self._place(node))
        content = _TEXT_OR_IMAGE_MARK if name == "figure" else _TEXT_MARK
        return content.sub(rf"\1{mark}", self._macro(name, *arguments))

    def _file_of(self, image: SyntaxTreeNode) -> str:
        return unescape(self._released(_OWN_MARK.sub("", unquote(_image_file(image)))))

    def _description(self, image: SyntaxTreeNode) -> str:
        """Returns an image's alternative text or else its title, as the value of an attribute."""
        written = unescape(self._released(_attribute(image, "alt") or _attribute(image, "title")))
        return str(escape(self._inline(image.children).striptags() or written))

    def _inline(self, nodes: Sequence[SyntaxTreeNode]) -> Markup:
        parts = []
        for node in nodes:
            if tag := _WRAPPERS.get(node.type):
                parts.append(f"<{tag}>{self._inline(node.children)}</{tag}>")
            elif node.type in ("softbreak", "hardbreak"):
                parts.append(" " if node.type == "softbreak" else "<br/>")
            elif _image_file(node):
                parts.append(f'<image src="{escape(self._file_of(node))}" alt="{self._description(node)}"/>')
            elif node.type == "html_inline":
                parts.append(_html(node.content, self._box_tags))
            elif node.type == "link":
                parts.append(self._link(node))
            else:
                parts.append(self._inline(node.children) if node.children else _escaped(node.content))
        return Markup(self._released("".join(parts)))

    def _link(self, node: SyntaxTreeNode) -> str:
        """Prints a link's address after its text, unless the text has it already or it leads within the document."""
        words, address = str(self._inline(node.children)), self._released(_escaped(str(node.attrs["href"])))
        short = re.sub(r"^(?:https?://|mailto:)|/$", "", address)
        if node.markup == "autolink" or address.startswith("#") or short in words:
            return words
        return f"{words} ({address})"


def _section(role: str, xml: str, alt: str = "") -> str:
    """Marks XML as a heading, a list or the like, for the tags of the PDF."""
    return f'<_{role} alt="{alt}">{xml}</_{role}>'


def _attribute(node: SyntaxTreeNode, wanted: str) -> str:
    """Returns an attribute of an image, whether that is written in Markdown or in HTML."""
    if node.type == "html_inline" and node.content.lower().startswith("<img "):
        return next(("".join(value) for name, *value in _ATTRIBUTE.findall(node.content) if name == wanted), "")
    return str(node.attrs.get(wanted, "")) if node.type == "image" else ""


def _image_file(node: SyntaxTreeNode) -> str:
    return _attribute(node, "src")


def _holds_only_images(line: list[SyntaxTreeNode]) -> bool:
    return all(_image_file(each) or not (each.children or each.content.strip()) for each in line)


def _html(source: str, box_tags: Collection[str]) -> str:
    tag = _TAG.match(source)
    closing, name = (tag[1], tag[2].lower()) if tag else ("", "")
    if name == "br":
        return "<br/>"
    if name in _WRAPPERS:
        return f"<{closing}{_WRAPPERS[name]}>"
    if name in ("b", "i", "u", "span", "icon", "image"):
        return source.replace("\n", " ")
    if name in box_tags and ("=" in _OWN_MARK.sub("", source) or source.endswith("/>")):
        hint = rf"Give it a line of its own. To print it as text, write \<{name}>."
        raise InvalidValue("misplaced-element", f"<{name}> is not allowed among a paragraph's words.", hint, name)
    if _HTML.fullmatch(name):
        hint = rf"Use Markdown, <b>, <i>, <span> or a layout element. To print it as text, write \<{name}>."
        raise InvalidValue("unknown-element", f"kitpress cannot print HTML's <{name}>.", hint, name)
    return _escaped(source)


def _escaped(text: str) -> str:
    return str(escape(_OWN_MARK.sub("", text)))
