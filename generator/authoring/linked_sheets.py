"""Replaces a kit's data files with the sheets that its `links` name. Edits to those files are never lost."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ..core.problems import InvalidValue, KitError, Place, Problem, UsageError, collecting, listed, raise_if_any
from ..kit.data import read_cells
from ..kit.files import Files, read_text, shown, write_atomically
from ..kit.load import KIT_FILE, find_kit, read_context
from ..kit.models import validate
from ..kit.readers.spreadsheet import ReadContext
from ..kit.readers.yaml_file import read_yaml
from ..kit.schema import KitFile
from ..render.manifest import checksum
from .google_sheets import SheetLink, download, sheet_link

RECORD_FILE = ".pulled.json"  # the checksum of each file as it was downloaded
_ENDINGS = ("xlsx", "ods", "csv", "tsv")


@dataclass(frozen=True)
class PulledFile:
    file: Path
    edited_copy: Path | None  # where the file that it replaced is kept, if that had been edited


def pull(kit: str | Path, *, overwrite: bool = False) -> list[PulledFile]:
    """Downloads every linked sheet, and replaces the files only if all of them arrived whole."""
    folder = find_kit(kit)
    path = Files(folder).find(KIT_FILE)
    # The data is not read, since it may be missing or wrong until it is pulled.
    spec = validate(KitFile, read_yaml(path, read_context(path).encoding), shown(path))
    if not spec.links:
        raise UsageError(f'{spec.title} has no linked sheet. Add one to its kit.yaml: links: {{cards.xlsx: "LINK"}}')
    contents: dict[Path, bytes] = {}
    problems: list[Problem] = []
    for name, text in spec.links.items():
        with collecting(problems, spec.at("links", name)):
            file = _target(folder, name)
            contents[file] = downloaded(sheet_link(text), file.suffix.lower()[1:])
    raise_if_any(problems)
    return replace_files(folder, contents, overwrite)


def _target(folder: Path, name: str) -> Path:
    path = Files(folder).lookup(name) or (folder / name.replace("\\", "/")).resolve()
    if not path.is_relative_to(folder):
        raise InvalidValue("outside-folder", f'"{name}" leads out of the kit.', "Name a file in its folder.", name)
    if path.suffix.lower()[1:] not in _ENDINGS:
        hint = f"Give it the name of the data file that it replaces, ending in {listed(_ENDINGS, 'or')}."
        raise InvalidValue("invalid-data-file", f'A sheet cannot be saved as "{name}".', hint, name)
    return path


def downloaded(link: SheetLink, ending: str) -> bytes:
    """Returns the sheet as a file. Raises InvalidValue unless that can be read and has a row."""
    content = download(link, ending)
    with TemporaryDirectory() as temporary:
        (path := Path(temporary, f"sheet.{ending}")).write_bytes(content)
        try:
            cells = read_cells(path, path.name, "", ReadContext())
        except KitError as error:
            cause = f"What was downloaded cannot be used. {error.problems[0].cause}"
            raise InvalidValue("download-failed", cause, "Check the sheet in Google Sheets, and try again.") from None
    if not cells.rows and len(cells.sheets) < 2:
        raise InvalidValue("empty-data", "The downloaded sheet is empty.", "Check that the link names the right tab.")
    return content


def replace_files(folder: Path, contents: Mapping[Path, bytes], overwrite: bool = False) -> list[PulledFile]:
    record, pulled, file = _record(folder), [], folder
    names = {file: file.relative_to(folder).as_posix() for file in contents}
    try:
        present = {file: file.read_bytes() for file in contents if file.exists()}
        edited = [
            file for file, own in present.items() if own != contents[file] and checksum(own) != record.get(names[file])
        ]
        cause = "This file has been edited since it was downloaded, or was not downloaded by kitpress."
        hint = "Make the same edits in Google Sheets. Then pull with --overwrite, which keeps a copy of this file."
        raise_if_any(
            [Place(shown(file)).problem("file-exists", cause, hint, file.name) for file in edited if not overwrite]
        )
        for file, content in contents.items():
            if copy := _free_name(file) if file in edited else None:
                write_atomically(copy, present[file])
            write_atomically(file, content)
            record[names[file]] = checksum(content)
            write_atomically(folder / RECORD_FILE, json.dumps(record, indent=1).encode())
            pulled.append(PulledFile(file, copy))
    except OSError as error:
        cause, hint = f"This file cannot be replaced: {error.strerror}.", "Close any program that has it open."
        raise Place(shown(file)).error("cannot-write", cause, hint, file.name) from None
    return pulled


def _free_name(file: Path) -> Path:
    return next(path for number in count(1) if not (path := file.with_stem(f"{file.stem}-edited-{number}")).exists())


def _record(folder: Path) -> dict[str, object]:
    try:
        return dict(json.loads(read_text(Files(folder).find(RECORD_FILE))))
    except (KitError, ValueError, TypeError, RecursionError):
        return {}
