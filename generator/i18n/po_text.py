"""Writes a catalog as text. Whatever has not changed keeps its lines, however the translator's editor wrapped them."""

import re
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

import polib

_DEFAULT_WIDTH = 120
_FIELD = re.compile(r'\s*(?P<prefix>#~\||#~|#\||)\s*(?P<keyword>msg[\w\[\]]+|)\s*"(?P<string>.*)"\s*')
_COMMENT = re.compile(r"\s*(#[.:,]?)(.*)")


class _Field(NamedTuple):
    """A keyword with its string, or the comments of one kind. `values` has the content of each line."""

    kind: str
    lines: list[str]
    values: list[str]

    @property
    def content(self) -> Hashable:
        """The field without the differences that two editors may make."""
        text = "".join(self.values)
        if self.kind == "#,":
            return frozenset(flag.strip() for line in self.values for flag in line.split(","))
        if "msg" not in self.kind:
            return "".join(text.split())
        return polib.unescape(text).strip() if "msgstr" in self.kind else polib.unescape(text)


def po_text(po: polib.POFile, earlier_lines: Sequence[str]) -> str:
    """Returns the catalog's text. New and changed strings are wrapped to the width of the earlier ones."""
    earlier = [*_entries(earlier_lines)]
    po.wrapwidth = _width(earlier) if earlier else _DEFAULT_WIDTH
    kept = {key: field.lines for entry in earlier for key, field in _keyed(entry)}
    entries = (
        [line for key, field in _keyed(entry) for line in kept.get(key, field.lines)]
        for entry in _entries(str(po).split("\n"))
    )
    return "\n\n".join(map("\n".join, entries)) + "\n"


def _entries(lines: Sequence[str]) -> Iterator[list[_Field]]:
    entry: list[_Field] = []
    for line in lines:
        if found := _FIELD.fullmatch(line):
            kind, value = found["prefix"] + found["keyword"], found["string"]
            continues = not found["keyword"]
        elif found := _COMMENT.fullmatch(line):
            kind, value = found.groups()
            continues = bool(entry) and entry[-1].kind == kind
        else:
            continue
        if entry and continues:
            entry[-1].lines.append(line)
            entry[-1].values.append(value)
            continue
        if entry and "msgstr" in entry[-1].kind and "msgstr" not in kind:
            yield entry
            entry = []
        entry.append(_Field(kind, [line], [value]))
    if entry:
        yield entry


def _keyed(entry: list[_Field]) -> Iterator[tuple[Hashable, _Field]]:
    """Yields each field with a key that is equal for the same field, with the same content, of the same entry."""
    ids = tuple(field.content for field in entry if field.kind.removeprefix("#~") in ("msgctxt", "msgid"))
    for field in entry:
        is_header = ids == ("",) and field.kind == "msgstr"  # polib sorts its lines
        yield (ids, field.kind, frozenset(str(field.content).split("\n")) if is_header else field.content), field


def _width(entries: list[list[_Field]]) -> int:
    """Returns the length of the longest line that was wrapped, or 0 if none was. A single long word does not count."""
    wrapped = [
        line
        for entry in entries
        for field in entry
        if "msg" in field.kind
        for line, value in zip(field.lines[:-1], field.values, strict=False)
        if value and not value.endswith("\\n")
    ]
    return max(map(len, [line for line in wrapped if " " in line.strip('" ')] or wrapped), default=0)
