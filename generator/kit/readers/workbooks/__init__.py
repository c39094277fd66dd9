"""Reads one worksheet of an XLSX, XLS or ODS file, with each cell as the spreadsheet program shows it."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ....core.problems import InvalidValue, KitError, Place
from ...files import read_bytes, shown
from ..spreadsheet import Cells, ReadContext
from .worksheet import Worksheet

LARGEST_WORKBOOK = 200_000_000  # bytes, most of them pasted pictures


def workbook_cells(path: Path, name: str, wanted: str, context: ReadContext) -> Cells:
    """`name` is the file's name in the kit. `wanted` names a worksheet, or is empty for the first."""
    content, sheet = read_bytes(path, LARGEST_WORKBOOK), Worksheet(shown(path), name, wanted, context)
    with _reader(path, name) as reader:
        reader.read(content, sheet)
    return sheet.cells()


def visible_worksheets(path: Path) -> list[str]:
    content = read_bytes(path, LARGEST_WORKBOOK)
    with _reader(path, path.name) as reader:
        return [name for name, is_visible in reader.worksheets(content, shown(path)) if is_visible]


@contextmanager
def _reader(path: Path, name: str) -> Iterator[ModuleType]:
    """Yields the module for the file's format, and reports what its library raises as a problem."""
    kind = path.suffix.lower()[1:].replace("xlsm", "xlsx")
    try:
        # The libraries warn of every feature that they skip, such as a list of allowed values.
        with warnings.catch_warnings(action="ignore"):
            yield import_module(f"{__name__}.{kind}")
    except (KitError, InvalidValue):
        raise
    except Exception:  # The libraries raise many kinds of exception for a damaged file.
        hint = f"Open it in your spreadsheet program, and save it again as {kind.upper()} or CSV with no password."
        raise Place(shown(path)).error(
            "invalid-data-file", f"This is not a workbook in the {kind.upper()} format.", hint, name
        ) from None
