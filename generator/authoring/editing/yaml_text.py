"""Changes single values in YAML text, and leaves its comments, order, quotes and spacing as they are."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import Any

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from ...core.problems import UsageError
from ...kit.values import fold
from .kit_files import Splice, spliced

KeyPath = tuple[str | int, ...]
_PLAIN = re.compile(r"\w(?:[\w .()/+'!?%-]*[\w.()+'!?%])?")


class Operation(Enum):
    REMOVE = "remove"


REMOVE = Operation.REMOVE


class NewKey(str):
    """As the value of a change, gives the key at the path this name."""


def changed_yaml(text: str, changes: Mapping[KeyPath, Any], file: str) -> str:
    """Returns the text with a new value at each path. Missing keys are added, and so is the entry after a list's last.

    A value is a text, a dict, a list, a NewKey or REMOVE. Raises UsageError if any other value would change with it,
    as one does that repeats it through an alias.
    """
    try:
        root, document = yaml.compose(text, yaml.CBaseLoader), _Document(text)
        result = spliced(
            text, [each for path, value in changes.items() for each in document.splices(root, path, value)]
        )
        expected = _values(root)
        for path, value in changes.items():
            _apply(expected, path, value)
        if _values(yaml.compose(result, yaml.CBaseLoader)) == expected:
            return result
    except (yaml.YAMLError, LookupError, TypeError):
        pass
    raise UsageError(f"The way in which {file} is written lets this change affect other values. Edit its source.")


def _values(node: Node | None) -> Any:
    """Returns a node as dicts, lists and texts, with a copy for each alias. An empty list or mapping is empty text."""
    if isinstance(node, MappingNode):
        return {key.value: _values(value) for key, value in node.value} or ""
    return ([*map(_values, node.value)] or "") if isinstance(node, SequenceNode) else node.value if node else ""


def _apply(values: Any, path: KeyPath, value: Any) -> None:
    step, *rest = path
    if isinstance(step, str):
        step = next((key for key in values if fold(key) == fold(step)), step)
    elif step == len(values):
        values.append("")
    if rest:
        values[step] = (values.get(step) if isinstance(values, dict) else values[step]) or {}
        _apply(values[step], tuple(rest), value)
        values[step] = values[step] or ""
    elif value is REMOVE:
        del values[step]
    elif isinstance(value, NewKey):
        values[str(value)] = values.pop(step)
    else:
        values[step] = value or ""


def written(value: Any, style: str | None = None) -> str:
    """Returns a value as YAML on one line, in the quotes of `style` if they can hold it."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{written(key)}: {written(each)}' for key, each in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    if style == "'" and value.isprintable():
        return "'{}'".format(value.replace("'", "''"))
    return value if style != '"' and _PLAIN.fullmatch(value) else json.dumps(value, ensure_ascii=False)


class _Document:
    def __init__(self, text: str) -> None:
        self._text = text
        self._line_starts = [0, *(match.end() for match in re.finditer("[\n\x85\u2028\u2029]", text)), len(text)]

    def splices(self, node: Any, path: KeyPath, value: Any) -> Iterator[Splice]:
        step, rest = path[0], path[1:]
        entries = node.value if isinstance(node, MappingNode) else [(each, each) for each in node.value]
        names = [fold(key.value) for key, _ in entries] if isinstance(step, str) else [*range(len(entries))]
        if (wanted := fold(step) if isinstance(step, str) else step) not in names:
            yield self._addition(node, entries, step, _nested(rest, value))
            return
        key, child = entries[index := names.index(wanted)]
        if rest and not isinstance(child, ScalarNode):
            yield from self.splices(child, rest, value)
        elif value is REMOVE:
            yield self._removal(node, entries, index)
        elif isinstance(value, NewKey):
            yield self._start(key), self._end(key), written(str(value))
        else:
            yield self._replacement(child, _nested(rest, value))

    def _offset(self, mark: Any) -> int:
        return min(self._line_starts[mark.line] + int(mark.column), len(self._text))

    def _start(self, node: Node) -> int:
        return self._offset(node.start_mark)

    def _end(self, node: Any) -> int:
        """The parser lets a block end where the next one starts, which is after any comments between them."""
        if not isinstance(node, ScalarNode) and not node.flow_style:
            return self._end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])
        start = self._start(node)
        return start + len(self._text[start : self._offset(node.end_mark)].rstrip())

    def _line_start(self, offset: int) -> int:
        return self._text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        return end if (end := self._text.find("\n", offset)) >= 0 else len(self._text)

    def _replacement(self, node: Any, value: Any) -> Splice:
        start, end = self._start(node), self._end(node)
        style, (header, _, body) = getattr(node, "style", None), self._text[start:end].partition("\n")
        if style in ("|", ">"):
            comment = header[len(header.split()[0]) :]
            if style == "|" and body and isinstance(value, str) and value.strip() == value != "":
                indent = body[: len(body) - len(body.lstrip(" "))]
                return start, end, "\n".join([f"|-{comment}", *(line and indent + line for line in value.split("\n"))])
            return start, end, written(value) + (f" {comment}" if comment else "")
        text = written(value, style)
        # The reader takes a comment that is only one space from unquoted text for a part of it that would be lost.
        if re.match(r" ?#", self._text[end : end + 2]) and text[0] not in "'\"{":
            text = written(value, '"')
        return start, end, " " * (start == end) + text

    def _addition(self, node: Any, entries: Sequence[tuple[Any, Any]], step: str | int, value: Any) -> Splice:
        entry = f"{written(step)}: {written(value)}" if isinstance(step, str) else written(value)
        if not entries:
            return self._end(node) - 1, self._end(node) - 1, entry
        key, last = entries[-1]
        if node.flow_style:
            return self._end(last), self._end(last), f", {entry}"
        indent = " " * key.start_mark.column
        if isinstance(step, int):
            if isinstance(last, MappingNode) and not last.flow_style:
                entry = f"\n{indent}".join(f"{written(name)}: {written(each)}" for name, each in value.items())
            indent = f"{' ' * node.start_mark.column}-".ljust(max(len(indent), node.start_mark.column + 2))
        end = self._line_end(max(self._end(last), self._end(key)))
        return end, end, f"\n{indent}{entry}"

    def _removal(self, node: Any, entries: Sequence[tuple[Any, Any]], index: int) -> Splice:
        key, child = entries[index]
        start, end = self._start(key), self._end(child)
        following = self._start(entries[index + 1][0]) if index + 1 < len(entries) else None
        if node.flow_style:
            return (self._end(entries[index - 1][1]), end, "") if index else (start, following or end, "")
        if isinstance(node, SequenceNode):
            start = self._text.rfind("-", 0, start)
        if self._text[self._line_start(start) : start].strip():  # The first key of a list's entry follows its dash.
            return start, following or end, ""
        return self._line_start(start), self._line_end(end) + 1, ""


def _nested(path: KeyPath, value: Any) -> Any:
    return {path[0]: _nested(path[1:], value)} if path else value
