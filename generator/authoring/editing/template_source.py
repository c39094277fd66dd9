"""Finds the tags in a template's source, and changes their attributes, their content and their order."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ...core.problems import UsageError
from ...layout.attribute_values import SPELLINGS
from .kit_files import Splice, spliced

STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
JINJA = re.compile(
    rf"\{{\{{(?:{STRING}|(?!\}}\}}).)*+(?:\}}\}})?|\{{%(?:{STRING}|(?!%\}}).)*+(?:%\}})?"
    r"|\{#.*?(?:#\}|\Z)|<!--.*?(?:-->|\Z)",
    re.DOTALL,
)
# These stand for each character of an expression, of a statement and of a comment, so that only XML is left to search.
_EXPRESSION, _STATEMENT, _COMMENT = "\1", "\2", "\3"
_TAG = re.compile(r"""<(/?)([A-Za-z][\w:.-]*+)((?:"[^"]*+"|'[^']*+'|[^<>"'])*+)>""")
_ATTRIBUTE = re.compile(r"""\s*+([\w:.-]++)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_BLOCK_WORD = re.compile(r"\{%[-+]?\s*(end|else|elif|(?:if|for|macro|call|filter|with|block|raw)\b|set\b(?![^%]*=))")


class Attribute(NamedTuple):
    start: int  # of the space before its name
    value_start: int
    end: int  # after its closing quote
    value: str  # as it is written

    @property
    def is_computed(self) -> bool:
        return bool(JINJA.search(self.value))


@dataclass(eq=False)
class SourceTag:
    name: str
    number: int  # its position among the file's opening tags
    line: int
    start: int
    content_start: int
    attributes: dict[str, Attribute]
    has_computed_names: bool  # whether Jinja writes whole attributes into it
    parent: "SourceTag | None"
    content_end: int | None = None  # None if its closing tag cannot be found
    end: int | None = None


def is_self_contained(source: str) -> bool:
    """Returns whether every Jinja block that a text opens, divides or closes lies wholly inside it."""
    depth = 0
    for word in (match[1] for each in JINJA.findall(source) if (match := _BLOCK_WORD.match(each))):
        if not depth and word in ("end", "else", "elif"):
            return False
        depth += {"end": -1, "else": 0, "elif": 0}.get(word, 1)
    return not depth


def _mask(match: re.Match[str]) -> str:
    return {"{{": _EXPRESSION, "{%": _STATEMENT}.get(match[0][:2], _COMMENT) * len(match[0])


class TemplateSource:
    """Each edit returns the new text, and raises UsageError if it cannot be made without changing something else."""

    def __init__(self, text: str) -> None:
        self.text, self._masked = text, JINJA.sub(_mask, text)
        self.tags: list[SourceTag] = []
        line_ends = [match.start() for match in re.finditer("\n", text)]
        open_tags: list[SourceTag] = []
        for match in _TAG.finditer(self._masked):
            if not match[1]:
                tag = self._opening(
                    match, bisect_right(line_ends, match.start()) + 1, open_tags[-1] if open_tags else None
                )
                self.tags.append(tag)
                if match[3].endswith("/"):
                    tag.content_end = tag.end = match.end()
                else:
                    open_tags.append(tag)
            elif any(each.name == match[2] for each in open_tags):
                while (tag := open_tags.pop()).name != match[2]:
                    pass
                if is_self_contained(text[tag.start : match.end()]):
                    tag.content_end, tag.end = match.span()

    def _opening(self, match: re.Match[str], line: int, parent: SourceTag | None) -> SourceTag:
        attributes = {
            SPELLINGS.get(each[1], each[1]): Attribute(
                each.start(), each.start(3), each.end(), self.text[each.start(3) : each.end(3)]
            )
            for each in _ATTRIBUTE.finditer(self._masked, *match.span(3))
        }
        rest = _ATTRIBUTE.sub("", match[3])
        is_computed = _EXPRESSION in rest or _STATEMENT in rest
        return SourceTag(match[2], len(self.tags), line, *match.span(), attributes, is_computed, parent)

    def content(self, tag: SourceTag) -> str | None:
        return None if tag.content_end is None else self.text[tag.content_start : tag.content_end]

    def attribute_splices(self, tag: SourceTag, values: Mapping[str, str | None]) -> list[Splice]:
        """`values` are as they are to be written between quotes. None removes an attribute."""
        splices: list[Splice] = []
        end = tag.start + len(self.text[tag.start : tag.content_start - 1].removesuffix("/").rstrip())
        for name, value in values.items():
            if (old := tag.attributes.get(name)) is None:
                splices += [] if value is None else [(end, end, f' {name}="{value}"')]
            elif not is_self_contained(old.value):
                raise UsageError(f"The {name} is a part of the template's logic. Edit it in the source.")
            else:
                splices.append((old.start, old.end, "") if value is None else (old.value_start, old.end - 1, value))
        return splices

    def with_attributes(self, tag: SourceTag, values: Mapping[str, str | None]) -> str:
        return spliced(self.text, self.attribute_splices(tag, values))

    def with_content(self, tag: SourceTag, content: str) -> str:
        """Replaces what is inside an element, and keeps the spaces and line ends around it."""
        old = self.content(tag) or ""
        if tag.content_start == tag.end:
            return spliced(self.text, [(tag.content_start - 2, tag.content_start, f">{content}</{tag.name}>")])
        start = tag.content_start + len(old) - len(old.lstrip())
        return spliced(self.text, [(start, start + len(old.strip()), content)])

    def without(self, tag: SourceTag) -> str:
        return spliced(self.text, [(*self._span(tag), "")])

    def with_copy(self, tag: SourceTag) -> str:
        start, end = self._span(tag)
        return spliced(self.text, [(end, end, self._separated(self.text[start:end], end))])

    def with_moved(self, tag: SourceTag, steps: int) -> tuple[str, int]:
        """Moves an element among its siblings, later by a positive number of steps, but not out of its Jinja block.

        Returns the text and the element's new number.
        """
        start, end = self._span(tag)
        spans = [self._span(each) for each in self.tags if each.parent is tag.parent and each.end and each is not tag]
        if steps > 0:
            targets = [to for _, to in spans if to > end and is_self_contained(self.text[end:to])]
        else:
            # An element may need the names that are set before it.
            targets = [to for to, _ in spans[::-1] if to < start and is_self_contained(self.text[to:start])]
            targets = [to for to in targets if not re.search(r"\{%[-+]?\s*(set|import|from)\b", self.text[to:start])]
        if not targets:
            return self.text, tag.number
        to = targets[min(abs(steps), len(targets)) - 1]
        number = sum(each.start < to and not start <= each.start < end for each in self.tags)
        return spliced(self.text, [(start, end, ""), (to, to, self._separated(self.text[start:end], to))]), number

    def with_last(self, element: str) -> str:
        return self.text + self._separated(f"{element}\n", len(self.text))

    def _separated(self, text: str, position: int) -> str:
        """Returns a text so that, at `position`, it has its own lines if it had them."""
        is_lines = text.endswith("\n") or position == len(self.text)
        before = "\n" * (is_lines and self.text[position - 1 : position] not in ("", "\n"))
        starts_line = self.text[position - 1 : position] in ("", "\n")
        return before + text + "\n" * (starts_line and not text.endswith("\n"))

    def _span(self, tag: SourceTag) -> tuple[int, int]:
        """Returns where an element is, with any condition that holds nothing else, and its lines if it has its own."""
        if tag.end is None:
            raise UsageError(
                "This element opens and closes in different parts of the template's logic. Edit the source."
            )
        start, end = tag.start, tag.end
        while opening := re.search(r"\{%[-+]?\s*if\b(?:(?!%\}).)*%\}\s*\Z", self.text[max(start - 500, 0) : start]):
            if not (closing := re.compile(r"\s*\{%[-+]?\s*endif\s*[-+]?%\}").match(self.text, end)):
                break
            start, end = start - len(opening[0]), closing.end()
        line_start, rest = self.text.rfind("\n", 0, start) + 1, re.compile(r"[ \t]*(?:\n|\Z)").match(self.text, end)
        return (line_start, rest.end()) if rest and not self.text[line_start:start].strip() else (start, end)
