"""Exports a catalog as a spreadsheet with a row for each text or plural form, and imports it again."""

import csv
import io
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polib

from ..core.problems import InvalidValue, Place, Problem, UsageError, raise_if_any, shortened
from ..kit.code_pages import code_page_of
from ..kit.data import read_cells
from ..kit.file_names import check_creatable
from ..kit.files import shown, write_atomically
from ..kit.readers.error_values import suspected_error_in
from ..kit.readers.spreadsheet import ReadContext
from .catalog import msgstrs, set_fuzzy, set_msgstrs, waive, waivers
from .message import MessageKey

_WIDTHS = (22, 7, 60, 60, 9, 50, 12, 12)
_SHEET_FILES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt")
_FUZZY = "-review"  # ends the checksum of a row that was exported with its Review cell filled
_WAS = "Was: "
_LIKE_FORMULA = re.compile(r"'*[-=+@\t\r]")  # a spreadsheet program would evaluate a cell that starts like this


class _Row(NamedTuple):
    """The columns of a sheet. `checksum` identifies the translation that the row had when it was exported."""

    context: str
    form: str
    source: str
    translation: str
    review: str
    notes: str
    ignore: str
    checksum: str


def _rows(po: polib.POFile) -> Iterator[list[str]]:
    yield [name.capitalize() for name in _Row._fields]
    for entry in (each for each in po if not each.obsolete):
        notes = [entry.comment, entry.tcomment, f"{_WAS}{entry.previous_msgid}" * bool(entry.previous_msgid)]
        shared = ["yes" * entry.fuzzy, "\n".join(filter(None, notes)), ", ".join(waivers(entry))]
        for form, text in enumerate(msgstrs(entry)):
            yield [entry.msgctxt or "", *_key(entry, form), text, *shared, _checksum(text) + _FUZZY * entry.fuzzy]


def _checksum(text: str) -> str:
    """Spaces are left out, because a spreadsheet program may change them. The letter keeps the cell a text."""
    return f"v{zlib.crc32(''.join(text.split()).encode()):08x}"


def _key(entry: polib.POEntry, form: int) -> tuple[str, str]:
    """Returns the Form and Source cells."""
    return str(form + 1) if entry.msgid_plural else "", entry.msgid_plural if form else entry.msgid


def write_sheet(path: Path, po: polib.POFile) -> None:
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise UsageError(f'"{path}" must end in .xlsx or .csv.')
    check_creatable(path)
    if path.exists():
        raise Place(shown(path)).error(
            "file-exists", "This file already exists.", "Import it with --from-sheet, or choose another name.", path
        )
    try:
        write_atomically(path, _xlsx(po) if path.suffix.lower() == ".xlsx" else _csv(po))
    except OSError as error:
        raise Place(shown(path)).error(
            "cannot-write", f"This file cannot be written: {error.strerror}.", "Choose another place.", path
        ) from None


def _escaped(text: str) -> str:
    return "'" * bool(_LIKE_FORMULA.match(text)) + text


def _csv(po: polib.POFile) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_escaped, row) for row in _rows(po))
    return text.getvalue().encode("utf-8-sig")


def _xlsx(po: polib.POFile) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book, content = Workbook(), io.BytesIO()
    sheet, wrapped = book.worksheets[0], Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(_rows(po), 1):
        for column, text in enumerate(row, 1):
            # The cells have the text type, so only a leading apostrophe needs escaping.
            text = _escaped(text) if text.startswith("'") else text
            cell = sheet.cell(number, column, re.sub(r"[\0-\x08\x0b-\x1f]", " ", text) or None)
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
    for letter, width in zip("ABCDEFGH", _WIDTHS, strict=True):
        sheet.column_dimensions[letter].width, sheet[f"{letter}1"].font = width, Font(bold=True)
    sheet.title, sheet.freeze_panes = "Translation", "A2"
    book.save(content)
    return content.getvalue()


def read_sheet(
    path: Path, po: polib.POFile, language: str, overwrite: bool
) -> tuple[list[Problem], dict[MessageKey, Place]]:
    """Copies a sheet's translations into `po`. Returns the problems, and the row that changed each entry.

    An empty cell erases nothing. Only `overwrite` replaces a translation that changed after the sheet was exported.
    """
    forms = {
        (entry.msgctxt or "", *(" ".join(part.split()) for part in _key(entry, form))): (entry, form)
        for entry in po
        for form in range(0 if entry.obsolete else len(msgstrs(entry)))
    }
    were_fuzzy = {(entry.msgctxt, entry.msgid) for entry in po if entry.fuzzy}
    problems: list[Problem] = []
    changed: dict[MessageKey, Place] = {}
    for place, row in _read_rows(path, language):
        if not (found := forms.get((row.context, row.form, " ".join(row.source.split())))):
            cause = f'The kit has no text "{shortened(row.source)}", so this row is left out.'
            hint = "Its source text may have changed. Copy the translation to a sheet that is up to date."
            problems.append(place.warning("outdated-translation", cause, hint, row.source))
            continue
        entry, form = found
        key = entry.msgctxt, entry.msgid
        if problem := _formula_error(place, row, entry) or (
            None if overwrite else _conflict(place, row, msgstrs(entry)[form], key in were_fuzzy)
        ):
            problems.append(problem)
        elif _import_row(row, entry, form, key in were_fuzzy):
            changed.setdefault(key, place)
    return problems, changed


def _formula_error(place: Place, row: _Row, entry: polib.POEntry) -> Problem | None:
    error = "" if "plural," in row.translation else suspected_error_in(row.translation)  # there, # is the number
    if not error or suspected_error_in(row.source) or "formulas" in (*waivers(entry), *_ignored(row)):
        return None
    hint = 'Type the translation, or empty the cell. If it is right, write "formulas" in the Ignore column.'
    return place.problem(
        "formula-error", f'"{error}" is left over from a formula, and is not a translation.', hint, error
    )


def _conflict(place: Place, row: _Row, current: str, is_fuzzy: bool) -> Problem | None:
    """Returns a problem if the row would replace a translation that its author had not seen."""
    exported = row.checksum.removesuffix(_FUZZY)
    if not current or _checksum(current) in (exported, _checksum(row.translation)) or (is_fuzzy and not exported):
        return None
    if _checksum(row.translation) == exported:
        cause = f'The catalog has the newer translation "{shortened(current)}", which is kept.'
        hint = "To use the sheet's older one instead, add --overwrite."
        return place.warning("conflicting-translation", cause, hint, row.translation)
    cause = f'"{shortened(row.translation)}" would replace "{shortened(current)}" in the catalog, which may be newer.'
    hint = "To use the sheet's translations, add --overwrite. To keep the catalog's, empty this cell."
    return place.problem("conflicting-translation", cause, hint, row.translation)


def _import_row(row: _Row, entry: polib.POEntry, form: int, was_fuzzy: bool) -> bool:
    """Returns whether the translation has changed."""
    texts = msgstrs(entry)
    is_edited = row.translation != texts[form]
    texts[form] = row.translation
    set_msgstrs(entry, texts)
    # A Review cell counts only if the translator has changed it, or the translation. Old sheets have no checksum.
    was_flagged = row.checksum.endswith(_FUZZY) if row.checksum else was_fuzzy or _WAS in row.notes
    if was_fuzzy and (is_edited or (was_flagged and not row.review)):
        set_fuzzy(entry, False)
    elif not was_fuzzy and row.review and (is_edited or not was_flagged):
        set_fuzzy(entry, True)
    waive(entry, [name for name in _ignored(row) if name not in waivers(entry)])
    return is_edited


def _ignored(row: _Row) -> list[str]:
    return re.findall(r"[\w-]+", row.ignore.lower())


def _read_rows(path: Path, language: str) -> Iterator[tuple[Place, _Row]]:
    """Yields each row that has a translation. The rules for a kit's data, which may skip rows, do not apply here."""
    if not path.is_file():
        raise UsageError(f'There is no file "{path}".')
    if path.suffix.lower() not in _SHEET_FILES:
        raise UsageError(f'"{path}" is not a spreadsheet. Save it as .xlsx, .ods or .csv.')
    try:
        cells = read_cells(path, path.name, "", ReadContext(code_page_of(language), language))
    except InvalidValue as error:
        raise error.as_usage() from None
    raise_if_any([each for each in cells.problems if each.code == "formula-error"])
    file, rows = cells.file or shown(path), iter(cells.rows)
    names = ([cell.strip().lower() for cell in row] for _, row in rows)
    if not (header := next((each for each in names if {"source", "translation"} <= {*each}), None)):
        cause, hint = "This sheet has no Source and Translation columns.", "Start from one that --to-sheet wrote."
        raise Place(file, 1).error("invalid-catalog", cause, hint, path)
    for line, values in rows:
        if any(values[len(header) :]):
            hint = "If the text belongs to the cell before, put quotes around the whole cell."
            raise Place(file, line).error(
                "unnamed-column", "This row has more cells than the header.", hint, values[-1]
            )
        named = dict(zip(header, values, strict=False))
        if (row := _Row(*(_unescaped(named.get(name, "")) for name in _Row._fields))).translation:
            yield Place(file, line), row


def _unescaped(cell: str) -> str:
    """Removes the escaping apostrophe, which a CSV file keeps even when it is saved as a workbook."""
    return (cell[1:] if cell.startswith("'") and _LIKE_FORMULA.match(cell) else cell).strip()
