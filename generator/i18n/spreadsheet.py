"""Exports a catalog as a spreadsheet with a row for each text or plural form, and imports it again."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

import polib

from ..core.problems import InvalidValue, Place, Problem, UsageError
from ..kit.code_pages import code_page_of
from ..kit.data import read_file
from ..kit.file_names import check_creatable
from ..kit.files import shown, write_atomically
from ..kit.readers.spreadsheet import ReadContext
from ..kit.values import Record, Rows
from .catalog import msgstrs, set_fuzzy

_HEADER = ("Context", "Form", "Source", "Translation", "Review", "Notes")
_WIDTHS = (22, 7, 60, 60, 9, 50)
_WAS = "Was: "
_LIKE_FORMULA = re.compile(r"'*[-=+@\t\r]")  # a spreadsheet program would evaluate a cell that starts like this


def _rows(po: polib.POFile) -> Iterator[list[str]]:
    yield [*_HEADER]
    for entry in (each for each in po if not each.obsolete):
        notes = [entry.comment, entry.tcomment, f"{_WAS}{entry.previous_msgid}" * bool(entry.previous_msgid)]
        for form, text in enumerate(msgstrs(entry)):
            yield [entry.msgctxt or "", *_key(entry, form), text, "yes" * entry.fuzzy, "\n".join(filter(None, notes))]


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
    for letter, width in zip("ABCDEF", _WIDTHS, strict=True):
        sheet.column_dimensions[letter].width, sheet[f"{letter}1"].font = width, Font(bold=True)
    sheet.title, sheet.freeze_panes = "Translation", "A2"
    book.save(content)
    return content.getvalue()


def read_sheet(path: Path, po: polib.POFile, language: str) -> list[Problem]:
    """Copies the cells that are not empty into `po`. Returns a warning for each row that matches no entry."""
    rows = _table(path, language)
    places = {
        (entry.msgctxt or "", *(" ".join(part.split()) for part in _key(entry, form))): (entry, form)
        for entry in po
        for form in range(0 if entry.obsolete else len(msgstrs(entry)))
    }
    warnings = []
    were_fuzzy = {(entry.msgctxt, entry.msgid) for entry in po if entry.fuzzy}
    for row in rows:
        context, form, source, text = (_cell(row, name) for name in _HEADER[:4])
        if text and (place := places.get((context, form, " ".join(source.split())))):
            entry, index = place
            is_edited, is_flagged = text != msgstrs(entry)[index], bool(row.find("review", ""))
            if (entry.msgctxt, entry.msgid) in were_fuzzy:
                set_fuzzy(entry, entry.fuzzy and is_flagged and not is_edited)
            elif is_flagged and (is_edited or _WAS not in _cell(row, "notes")):
                # A flag that came with the export is ignored here, because an earlier import has cleared it.
                set_fuzzy(entry, True)
            if entry.msgid_plural:
                entry.msgstr_plural[index] = text
            else:
                entry.msgstr = text
        elif text:
            hint = "Its source has changed since. Copy the translation to a sheet that is up to date."
            warnings.append(
                row.at().warning(
                    "outdated-translation",
                    f'The kit has no text "{source[:40]}", so this row is left out.',
                    hint,
                    source,
                )
            )
    return warnings


def _table(path: Path, language: str) -> Rows:
    if not path.is_file():
        raise UsageError(f'There is no file "{path}".')
    try:
        rows = read_file(path, path.name, "", ReadContext(code_page_of(language), language))[0]
    except InvalidValue as error:
        raise error.as_usage() from None
    if isinstance(rows, Rows) and all(isinstance(r, Record) and r.key("source") and r.key("translation") for r in rows):
        return rows
    hint = "Start from one that --to-sheet wrote."
    raise Place(shown(path), 1).error(
        "invalid-catalog", "This sheet has no Source and Translation columns.", hint, path
    )


def _cell(row: Record, name: str) -> str:
    """Returns a cell without its escaping apostrophe, which a CSV file keeps even when it is saved as a workbook."""
    text = str(row.find(name, ""))
    return text[1:] if text.startswith("'") and _LIKE_FORMULA.match(text) else text
