"""Finds the picture file that a cell names."""

from contextlib import suppress
from pathlib import PureWindowsPath

from ..core.problems import InvalidValue
from .files import Files, split_pasted_name

PICTURE_FILES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".bmp", ".tif", ".tiff")


def picture_named(files: Files, cell: object) -> str:
    """The file that a cell means. People leave out the folder or the ending, or give a path on their own computer."""
    name = str(cell).strip()
    if not name or split_pasted_name(name)[1]:
        return name
    own = f"pictures/{PureWindowsPath(name).name}"
    for each in (name, own, *(start + ending for start in (name, own) for ending in PICTURE_FILES)):
        with suppress(InvalidValue):
            if files.lookup(each):
                return each
    return own
