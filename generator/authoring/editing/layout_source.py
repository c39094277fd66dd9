"""Finds the call of a ready layout in a template, and changes its name and its arguments."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

from .kit_files import Splice, spliced
from .template_source import JINJA, STRING

CARDS = "common/cards.xml.j2"
_IMPORT = re.compile(r"""\{%[-+]?\s*import\s+["'](common/(?:cards|parts)\.xml\.j2)["']\s+as\s+(\w+)""")
_TOKEN = re.compile(rf"{STRING}|[\[\](){{}},]", re.DOTALL)
_KEYWORD = re.compile(r"(\w+)\s*=(?!=)\s*")


def item_spans(text: str, start: int) -> tuple[list[tuple[int, int]], int]:
    """Returns where the items are in the brackets that open at `start`, and where those close, or -1."""
    spans, depth, first = [], 0, start + 1
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if (token[0] == "," and depth == 1) or not depth:
            if item := text[first : token.start()].strip():
                spans.append((at := text.index(item, first), at + len(item)))
            first = token.end()
        if not depth:
            return spans, token.start()
    return spans, -1


def items_of(expression: str) -> list[str] | None:
    """Returns the items of a list or a tuple, or None for any other expression."""
    spans, end = item_spans(expression, 0) if expression.startswith(("[", "(")) else ([], -1)
    is_bracketed_value = expression.startswith("(") and len(spans) == 1 and not expression[:-1].rstrip().endswith(",")
    return None if end != len(expression) - 1 or is_bracketed_value else [expression[a:b] for a, b in spans]


def keywords_in(text: str, spans: list[tuple[int, int]]) -> dict[str, tuple[int, int, int]] | None:
    """Returns where each keyword, its value and its end are, or None if an argument has no keyword."""
    matches = [(_KEYWORD.match(text, start), start, end) for start, end in spans]
    found = {match[1]: (start, match.end(), end) for match, start, end in matches if match}
    return found if len(found) == len(spans) else None


class LayoutCall(NamedTuple):
    text: str  # the whole template
    module: str
    name: str
    span: tuple[int, int]  # of the whole {{ }}
    name_end: int
    closing: int  # the position of its closing bracket
    keywords: dict[str, tuple[int, int, int]]

    @classmethod
    def find(cls, text: str) -> Self | None:
        """Returns the template's call if it has exactly one, and all its arguments have keywords."""
        pieces, calls = [*JINJA.finditer(text)], []
        modules = {match[2]: match[1] for each in pieces if (match := _IMPORT.match(each[0]))}
        for piece in pieces:
            call = re.compile(r"\{\{[-+]?\s*(\w+)\.(\w+)(?=\()").match(text, piece.start())
            if call and call[1] in modules:
                spans, closing = item_spans(text, call.end())
                is_alone = closing > 0 and re.fullmatch(r"\)\s*-?\}\}", text[closing : piece.end()])
                keywords = keywords_in(text, spans) if is_alone else None
                calls.append(
                    keywords is not None
                    and cls(text, modules[call[1]], call[2], piece.span(), call.end(), closing, keywords)
                )
        return (calls[0] or None) if len(calls) == 1 else None

    @property
    def arguments(self) -> dict[str, str]:
        return {name: self.text[start:end] for name, (_, start, end) in self.keywords.items()}

    def changed(self, name: str, arguments: Mapping[str, str | None]) -> str:
        """Returns the template with this layout and these expressions. None removes an argument."""
        text, call = spliced(self.text, [(self.name_end - len(self.name), self.name_end, name)]), self
        for keyword, expression in arguments.items():
            call = self.find(text) or call
            text = spliced(text, call._splices(keyword, expression))
        return text

    def _splices(self, keyword: str, expression: str | None) -> list[Splice]:
        spans = [*self.keywords.values()]
        if keyword in self.keywords:
            start, value_start, end = self.keywords[keyword]
            if expression is not None:
                return [(value_start, end, expression)]
            if following := [each for each, _, _ in spans if each > start]:
                return [(start, following[0], "")]
            return [(spans[-2][2], end, "")] if len(spans) > 1 else [(self.name_end + 1, self.closing, "")]
        if expression is None:
            return []
        if not spans:
            return [(self.name_end + 1, self.closing, f"\n    {keyword}={expression},\n")]
        before = self.text[self.name_end + 1 : spans[-1][0]]
        return [(spans[-1][2], spans[-1][2], f",{before[len(before.rstrip()) :] or ' '}{keyword}={expression}")]
