"""A document's Markdown to layout XML, through the macros of its layout template."""

import re
from collections.abc import Callable
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup, escape

from ..problems import Place
from .elements import BOX_TAGS
from .markup import ICON_NAME, MARK
from .templates import END, HELD, LINE, Templates

_HELD = re.compile(f"{HELD}(\\d+){END}")
_LINE = re.compile(f"{LINE}(\\d+){END}")
_BLOCK_TAG = re.compile(rf"\s*<({'|'.join(tag for tag in BOX_TAGS if tag != 'icon')})[\s/>]")
_ANY_TAG = re.compile(r"<(/?)[A-Za-z][^<>]*?(/?)>")
_INLINE_TAG = re.compile(r"</?(b|i|span|icon|br)[\s/>]")
_OWN_MARK = re.compile(rf' {MARK}="\d+"')
_TEXT_MARK = re.compile(rf'(<text) {MARK}="\d+"')
_WRAPPERS = {"strong": "b", "em": "i"}


def _layout_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Layout elements written straight into a document. Blank lines and indents inside them mean nothing."""
    if not _BLOCK_TAG.match(state.src, state.bMarks[start], state.eMarks[start] + 1):
        return False
    if not silent:
        depth, stop = 0, len(state.src)
        for tag in _ANY_TAG.finditer(state.src, state.bMarks[start]):
            depth += -1 if tag[1] else not tag[2]
            if depth <= 0:
                stop = tag.end()
                break
        state.line = next((line + 1 for line in range(start, end) if state.eMarks[line] >= stop), end)
        token = state.push("layout", "", 0)
        token.content, token.map = state.getLines(start, state.line, 0, False), [start, state.line]
    return True


def _icon(state: StateInline, silent: bool) -> bool:
    if not (match := ICON_NAME.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = f'<icon name="{match[1]}"/>'
    state.pos = match.end()
    return True


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable("table").disable(["code", "html_block"])
    parser.block.ruler.before("table", "layout", _layout_block, {"alt": ["paragraph", "blockquote"]})
    parser.inline.ruler.push("icon", _icon)
    return parser


class Converter:
    def __init__(self, templates: Templates, macro: Callable[..., str], file: str) -> None:
        self._templates, self._macro, self._file = templates, macro, file
        self._lines: list[int] = []

    def xml(self, rendered: str) -> str:
        lines = []
        for line in rendered.split("\n"):
            mark = _LINE.search(line)
            self._lines.append(int(mark[1]) if mark else [1, *self._lines[-1:]][-1])
            line = _LINE.sub("", line)
            # A figure from a macro is a block of its own, as if its XML stood here.
            if _HELD.match(line.lstrip()) and _BLOCK_TAG.match(figure := self._released(line)):
                line = line[: len(line) - len(line.lstrip())] + figure.strip().replace("\n", "&#10;")
            lines.append(line)
        return self._blocks(SyntaxTreeNode(_parser().parse("\n".join(lines))).children)

    def _released(self, text: str) -> str:
        """Puts back the values that were held, which may hold others if a macro in the document made them."""
        held = self._templates.held

        def value(match: re.Match[str]) -> str:
            inner = held[int(match[1])] if len(match[1]) < 9 and int(match[1]) < len(held) else ""
            return self._released(re.sub(f"{LINE}\\d+{END}\n", " ", inner))

        return _HELD.sub(value, text)

    def _blocks(self, nodes: list[SyntaxTreeNode]) -> Markup:
        return Markup("".join(self._block(node) for node in nodes))

    def _block(self, node: SyntaxTreeNode) -> str:
        if node.type == "layout":
            return self._released(re.sub(r"\s*\n\s*", " ", node.content))
        if node.type == "heading":
            text = self._inline(node.children[0])
            return self._call(node, "heading", int(node.tag[1]), text, " ".join(text.striptags().split()))
        if node.type == "paragraph":
            inline = node.children[0].children
            if len(inline) == 1 and inline[0].type == "image":
                return self._call(node, "figure", inline[0].attrs["src"], self._inline(inline[0]))
            if not self._inline(node.children[0]).strip():
                return ""
            return self._call(node, "paragraph", self._inline(node.children[0]))
        if node.type in ("bullet_list", "ordered_list"):
            first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            return "".join(
                self._macro("item", None if first is None else first + index, self._blocks(item.children))
                for index, item in enumerate(node.children)
            )
        if node.type == "blockquote":
            return self._macro("callout", self._blocks(node.children))
        if node.type == "table":
            rows = [row.children for section in node.children for row in section.children]
            sides = {"text-align:center": "centre", "text-align:right": "end"}
            aligns = [sides.get(str(cell.attrs.get("style")), "start") for cell in rows[0]]
            head, *body = ([self._inline(cell.children[0]) for cell in row] for row in rows)
            return self._call(node, "table", head, body, aligns)
        if node.type == "fence":
            return self._call(node, "paragraph", Markup(self._released(_typed(node.content))))
        return self._call(node, "rule")

    def _call(self, node: SyntaxTreeNode, name: str, *arguments: Any) -> str:
        """A macro's XML, with its text marked as coming from the document, where a fault in it is mended."""
        mark = self._templates.places.attribute(Place(self._file, self._lines[node.map[0] if node.map else 0]))
        return _TEXT_MARK.sub(rf"\1{mark}", self._macro(name, *arguments))

    def _inline(self, parent: SyntaxTreeNode) -> Markup:
        parts = []
        for node in parent.children:
            if tag := _WRAPPERS.get(node.type):
                parts.append(f"<{tag}>{self._inline(node)}</{tag}>")
            elif node.type in ("softbreak", "hardbreak"):
                parts.append(" " if node.type == "softbreak" else "<br/>")
            elif node.type == "html_inline" and _INLINE_TAG.match(node.content):
                parts.append("<br/>" if node.content.startswith("<br") else node.content.replace("\n", " "))
            elif node.children:
                parts.append(self._inline(node))
            elif not node.content.startswith("<!--"):
                parts.append(_typed(node.content))
        return Markup(self._released("".join(parts)))


def _typed(text: str) -> str:
    return str(escape(_OWN_MARK.sub("", text)))
