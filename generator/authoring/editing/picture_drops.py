"""Copies pictures into a kit, and gives them to the rows that they belong to."""

import io
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING

from PIL import Image

from ...core.problems import UsageError, listed
from ...kit.picture_files import PICTURE_FILES, PICTURE_FOLDER
from ...kit.values import unaccented
from .kit_files import KitFiles

if TYPE_CHECKING:
    from .tables import TableEditor


def picture_path(files: KitFiles, name: str, content: bytes) -> Path:
    """Returns where a picture is to be kept. Raises UsageError if it is not a picture."""
    file = PurePosixPath(PureWindowsPath(name).name)
    if file.suffix.lower() not in PICTURE_FILES:
        raise UsageError(f'"{file}" is not a kind of picture that kitpress reads. Use PNG, JPEG, WebP or SVG.')
    if not file.suffix.lower().startswith(".svg"):
        try:
            Image.open(io.BytesIO(content)).close()
        except (OSError, ValueError, Image.DecompressionBombError):
            raise UsageError(f'"{file}" is damaged, too large or not a picture.') from None
    return files.free_path(f"{PICTURE_FOLDER}/{file}", content)


def with_pictures(
    files: KitFiles, table: "TableEditor", column: str, pictures: Sequence[tuple[str, bytes]], row: int | None
) -> dict[Path, bytes]:
    """Returns the pictures' files and the table's. A single picture goes to `row`, and others to rows of their name."""
    contents: dict[Path, bytes] = {}
    cells: dict[int, str] = {}
    unmatched, exact, loose = [], _rows_by_name(table, column, _stem), _rows_by_name(table, column, _letters)
    for name, content in pictures:
        contents[path := picture_path(files, name, content)] = content
        named = exact.get(_stem(name)) or loose.get(_letters(name), [])
        if _stem(name) not in exact and any(exact.get(_stem(other)) == named for other, _ in pictures):
            named = []  # Another picture has that card's exact name.
        rows = [row] if row is not None and len(pictures) == 1 else named
        cells |= dict.fromkeys(rows, files.name_of(path))
        unmatched += [] if rows else [path.name]
    if unmatched:
        files.notes.append(f"No card is named after {listed(unmatched, 'or', 5)}. Drop such a picture on its own card.")
    return contents | (table.with_cells(column, cells) if cells else {})


def _stem(name: str) -> str:
    file = PureWindowsPath(name)
    return unaccented(file.stem if file.suffix.lower() in PICTURE_FILES else name)


def _letters(name: str) -> str:
    """Returns a name without the gaps that spaces and apostrophes leave. One between two digits stays."""
    return re.sub(r"(?<!\d)_|_(?!\d)", "", _stem(name.replace("&", " and ")))


def _rows_by_name(table: "TableEditor", column: str, key: Callable[[str], str]) -> Mapping[str, list[int]]:
    """A name is that of a row's picture, or else a text that no other row has in its column."""
    found: dict[str, list[int]] = {}
    for at, name in reversed([*enumerate(table.columns)]):
        own: dict[str, list[int]] = {}
        for row in (row for row in table.rows if not row.left_out):
            own.setdefault(key(row.cells[at]), []).append(row.number)
        if name == column:
            pictured = own
        elif len(own) > len(table.rows) / 2:
            found |= {stem: rows for stem, rows in own.items() if len(rows) == 1}
    return {stem: rows for stem, rows in (found | (pictured if column in table.columns else {})).items() if stem}
