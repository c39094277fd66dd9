"""Finds and renames the places where a kit's templates and its kit.yaml name a column of a table."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...kit.values import Record, Rows, fold, key_for
from ..card_table import quoted
from .bindings import CELL, column_named
from .yaml_text import KeyPath, NewKey

if TYPE_CHECKING:
    from .editor import KitEditor
    from .tables import TableEditor

_KEYS_THAT_NAME_COLUMNS = {
    "parts": ("id", "quantity", "sort", "where"),
    "checks": ("required", "unique", "field", "total"),
}


def files_using(editor: "KitEditor", table: "TableEditor", column: str) -> list[str]:
    """Returns the files that need a column. Reading it with `item.get` does not need it."""
    return [*map(editor.files.name_of, with_column_renamed(editor, table, column, f"{column} 2", optional=False))]


def with_column_renamed(
    editor: "KitEditor", table: "TableEditor", column: str, name: str, optional: bool = True
) -> dict[Path, bytes]:
    """Returns the new content of each file that names the column."""

    def renamed(match: Any) -> str:
        is_optional = ".get(" in match[0]
        if column_named(match, table.columns) != column or (is_optional and not optional):
            return str(match[0])
        return f'item.get({quoted(name)}, "")' if is_optional else f"item[{quoted(name)}]"

    contents, settings = {}, {}
    for path, entry in _entries_for(editor.spec, table.name):
        for template in (str(entry.find(side, "")) for side in ("front", "back")):
            if template and not editor.files.why_read_only(found := editor.path_of(template)):
                file = editor.files.text_file(found)
                if (text := CELL.sub(renamed, file.text)) != file.text:
                    contents[found] = file.with_text(text)
        for key in filter(entry.key, _KEYS_THAT_NAME_COLUMNS[str(path[0])]):
            for inner, old in _names_in(entry[key]):
                if key_for(old.lstrip("-"), tuple(table.columns)) == column:
                    settings[*path, key, *inner] = type(old)("-" * old.startswith("-") + name)
    return contents | (editor.with_settings(settings) if settings else {})


def _entries_for(spec: Record, table: str) -> Iterator[tuple[KeyPath, Record]]:
    """Yields the parts that print a table and the checks of it, each with its path in kit.yaml."""
    parts, checks = spec.find("parts"), spec.find("checks")
    entries: list[tuple[KeyPath, Any]] = [(("checks", at), each) for at, each in enumerate(checks or ())]
    for name, part in parts.items() if isinstance(parts, Record) else ():
        is_list = isinstance(part, Rows)
        entries += (
            [(("parts", name, at), each) for at, each in enumerate(part)] if is_list else [(("parts", name), part)]
        )
    for path, entry in entries:
        if isinstance(entry, Record) and fold(entry.find("each", entry.find("data"))) == table:
            yield path, entry


def _names_in(value: object) -> list[tuple[KeyPath, str]]:
    if isinstance(value, Record):
        return [((key,), NewKey(key)) for key in value]
    return [((at,), str(each)) for at, each in enumerate(value)] if isinstance(value, Rows) else [((), str(value))]
