"""Adds, changes or removes one manifesto in a pack's YAML, and leaves the rest of the text as it is."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from ....kit.files import read_text
from ....kit.values import fold
from .files import write

_EMPTY_PACK = "format: 1\nmanifestos:\n"


def save_pack(path: Path, text: str) -> None:
    """Writes a pack's text, with the line ends that its file has."""
    is_from_windows = path.exists() and b"\r\n" in path.read_bytes()
    write(path, text.replace("\n", "\r\n" if is_from_windows else "\n").encode())


def edited_pack(path: Path, index: int | None, changes: Mapping[str, object]) -> str:
    """Returns a pack's text with some keys of the manifesto at `index` changed, or with a new one at the end."""
    text = read_text(path) if path.exists() else _EMPTY_PACK
    written = {key: json.dumps(value, ensure_ascii=False) for key, value in changes.items()}
    entries = _value(yaml.compose(text, yaml.SafeLoader), "manifestos")
    if index is None:
        return _added(text, entries, written)
    entry = entries.value[index]
    edits = [(node.start_mark.index, _end(node, text), written[key]) for key in written if (node := _value(entry, key))]
    missing = [f"{key}: {value}" for key, value in written.items() if not _value(entry, key)]
    if entry.flow_style:
        edits.append((at := _end(entry.value[-1][1], text), at, "".join(f", {each}" for each in missing)))
    else:
        indent = " " * entry.value[0][0].start_mark.column
        edits.append((at := _line_end(entry, text), at, "".join(f"\n{indent}{each}" for each in missing)))
    for start, end, new in sorted(edits, reverse=True):
        space = " " if new and text[start - 1] == ":" and not new.startswith(("\n", ",")) else ""
        # A block list may be below its key with no indent, but the list in brackets that replaces it may not.
        space += "  " if text.startswith("- ", start) else ""
        text = text[:start] + space + new + text[end:]
    return text


def without_manifesto(path: Path, index: int) -> str:
    """Returns a pack's text without the manifesto at `index`, which must not be its only one."""
    text = read_text(path)
    entries = _value(yaml.compose(text, yaml.SafeLoader), "manifestos")
    entry = entries.value[index]
    if not entries.flow_style:
        *_, dash = re.finditer(r"^ *-\s", text[: entry.start_mark.index], re.MULTILINE)
        return text[: dash.start()] + text[_line_end(entry, text) + 1 :]
    if index:
        return text[: _end(entries.value[index - 1], text)] + text[_end(entry, text) :]
    return text[: entry.start_mark.index] + text[entries.value[1].start_mark.index :]


def _added(text: str, entries: Any, written: Mapping[str, str]) -> str:
    lines = [f"{key}: {value}" for key, value in written.items()]
    if isinstance(entries, yaml.SequenceNode) and entries.flow_style:
        at = _end(entries.value[-1], text) if entries.value else entries.start_mark.index + 1
        return f"{text[:at]}{', ' if entries.value else ''}{{{', '.join(lines)}}}{text[at:]}"
    is_begun = isinstance(entries, yaml.SequenceNode)
    at, indent = _line_end(entries, text), " " * (entries.start_mark.column if is_begun else 2)
    return text[:at] + ("\n" if is_begun else "") + f"\n{indent}- " + f"\n{indent}  ".join(lines) + text[at:]


def _value(mapping: Any, name: str) -> Any:
    return next((value for key, value in mapping.value if fold(key.value) == name), None)


def _end(node: Any, text: str) -> int:
    """Returns the index after a node's last character. PyYAML's end of a block includes the comments after it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return max(len(text[: node.end_mark.index].rstrip()), int(node.start_mark.index))


def _line_end(node: Any, text: str) -> int:
    return (text + "\n").index("\n", _end(node, text))
