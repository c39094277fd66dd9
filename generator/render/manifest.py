"""Writes and reads manifest.json, which lists the files in an output folder and where each piece lies in them."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from json.encoder import encode_basestring as _quoted
from typing import Any

from ..graphics.slots import Slot
from ..sheets.pages import PrintFile

MANIFEST = "manifest.json"
FORMAT = 1

_encode = json.JSONEncoder(ensure_ascii=False).encode


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _piece_lines(file: PrintFile) -> str:
    """Returns the JSON for a file's faces, one on each line, so that it is easy to read and to compare."""
    lines = []
    for number, page in enumerate(file.pages, 1):
        for slot, (piece, face, own, tile) in page.placements():
            tile_entry = f', "tile": {_encode({k: round(v, 3) for k, v in tile._asdict().items()})}' if tile else ""
            lines.append(
                f'\n  {{"part": {_quoted(piece.part)}, "id": {_quoted(piece.id)}, "copy": {piece.copy}'
                f', "face": "{face}", "page": {number}, {_box(slot, own)}{tile_entry}}}'
            )
    return ",".join(lines)


def manifest(
    about: Mapping[str, object], files: Sequence[PrintFile], contents: Mapping[str, bytes], deck: Counter[Any]
) -> bytes:
    """Returns the manifest of a build. `deck` counts the pieces by their part, name, and looks of front and back."""
    entries = []
    for file in files:
        head = {
            "path": file.name,
            "pages": len(file.pages),
            "sides": file.sides,
            "stock": file.stock,
            "sheets": file.sheets,
            "secret_pages": file.secret_pages,
            "sha256": checksum(contents[file.name]),
        }
        entries.append(f'\n {_encode(head)[:-1]}, "pieces": [{_piece_lines(file)}]}}')
    lines = (
        f'\n {{"part": {_quoted(part)}, "name": {_quoted(name)}, "count": {count}, "front": {_quoted(front)}'
        f', "back": {_quoted(back)}}}'
        for (part, name, front, back), count in deck.items()
    )
    return _manifest_json(about, entries, f',\n"deck": [{",".join(lines)}]' if deck else "")


def export_manifest(about: Mapping[str, object], checksums: Mapping[str, str]) -> bytes:
    """Returns the manifest of an export, which lists only the files and their checksums."""
    return _manifest_json(
        about, [f"\n {_encode({'path': name, 'sha256': checksums[name]})}" for name in sorted(checksums)]
    )


def _manifest_json(about: Mapping[str, object], entries: Sequence[str], more: str = "") -> bytes:
    return f'{_encode({"format": FORMAT, **about})[:-1]}, "files": [{",".join(entries)}]{more}}}\n'.encode()


@lru_cache(maxsize=1024)
def _box(outer: Slot, own: Slot) -> str:
    slot = outer.locate(own)
    values = (round(value, 3) for value in slot)
    return _encode({name: int(v) if v == int(v) else v for name, v in zip(slot._fields, values, strict=True)})[1:-1]


def written_files(text: bytes) -> dict[str, str] | None:
    """Returns the checksums in a manifest by file name, or None if the text is not a kitpress manifest."""
    try:
        return {str(file["path"]): str(file["sha256"]) for file in json.loads(text)["files"]}
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
