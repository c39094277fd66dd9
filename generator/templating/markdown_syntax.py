"""Markdown as kitpress reads it: CommonMark with tables, icons and layout elements."""

import re
from collections.abc import Iterable
from functools import partial

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from ..core.problems import Place
from .held_values import END, LINE, OPTIONAL
from .markup import ICON_NAME, LITERAL_STAR, NOTHING, icon_xml

LINE_MARK = re.compile(f"{LINE}(\\d+){END}")

_ANY_TAG = re.compile(r"<(/?)[A-Za-z][^<>]*?(/?)>")
_DASHES = rf"---[ \t]*{LINE}\d+{END}\n"
_FRONT_MATTER = re.compile(rf"\A{_DASHES}(?:[a-z][\w-]*:.*\n)(?:(?:[\w-]+:|[ \t#{LINE}]|- ).*\n)*?{_DASHES}")
_CODE_OR_COMMENT = re.compile(
    r"^ *(?P<fence>```|~~~).*?^ *(?P=fence)|`[^`\n]+`|\\<|(?P<comment><!--.*?-->)|(?P<open><!--)",
    re.DOTALL | re.MULTILINE,
)


def without_notes(text: str, file: str) -> str:
    """Takes out what is not for the reader: front matter and comments."""

    def kept(match: re.Match[str]) -> str:
        if match["open"]:
            line = LINE_MARK.search(match.string, match.end())
            raise Place(file, line and int(line[1])).error(
                "invalid-markdown", "This comment never ends.", "Close it with -->."
            )
        return OPTIONAL if match["comment"] else match[0]

    return _CODE_OR_COMMENT.sub(kept, _FRONT_MATTER.sub("", text))


def _layout_block(block_tag: re.Pattern[str], state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Layout elements written straight into a document. Blank lines and indents inside them mean nothing."""
    if not block_tag.match(state.src, state.bMarks[start], state.eMarks[start] + 1):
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
        # A number stays on one line with the icon that it counts.
        state.pending = re.sub(r"(?<=\d) $", "\xa0", state.pending)
        state.push("html_inline", "", 0).content = icon_xml(match)
    state.pos = match.end()
    return True


def _literal_bracket(state: StateInline, silent: bool) -> bool:
    """Keeps a bracket after a backslash from being read as the start of a symbol."""
    if not state.src.startswith(("\\{", "\\["), state.pos, state.posMax):
        return False
    if not silent:
        state.pending += state.src[state.pos + 1]
        state.push("html_inline", "", 0).content = NOTHING
    state.pos += 2
    return True


def _literal_star(state: StateInline, silent: bool) -> bool:
    if not LITERAL_STAR.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


class Parser(MarkdownIt):
    def __init__(self, box_tags: Iterable[str]) -> None:
        super().__init__("commonmark")
        # An icon that opens a line is part of that line's text.
        self.block_tag = re.compile(rf"\s*<({'|'.join(tag for tag in box_tags if tag != 'icon')})[\s/>]")
        # A link's definition is never printed, and "[Example]: Ann" would be parsed as one.
        self.enable("table").disable(["code", "html_block", "reference"])
        self.block.ruler.before(
            "table", "layout", partial(_layout_block, self.block_tag), {"alt": ["paragraph", "blockquote"]}
        )
        self.inline.ruler.push("icon", _icon)
        self.inline.ruler.before("escape", "literal_bracket", _literal_bracket)
        self.inline.ruler.before("emphasis", "literal_star", _literal_star)

    def normalizeLink(self, url: str) -> str:
        """An address is printed, or names a file, so it stays as typed."""
        return url
