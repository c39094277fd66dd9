"""Creates a kit from the starter kit, another kit or a spreadsheet. It never replaces an existing file."""

import json
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.problems import InvalidValue, KitError, Place, Problem, UsageError, located_at, raise_if_any
from ..kit.file_names import check_creatable, check_portable
from ..kit.files import BUNDLED_TEMPLATES, shown
from ..kit.json_schema import json_schema, with_schema_line
from ..kit.load import KIT_FILE, find_kit, is_bundled
from ..kit.schema import KitFile

SCHEMA_FILE = "kit.schema.json"
STARTER = BUNDLED_TEMPLATES / "common" / "starter"
_LINKED_FILE = "cards.xlsx"
_LONGEST_TITLE = 60
# What follows the game's name in a file's name: a worksheet, a copy's number, a version or a date.
_AFTER_TITLE = re.compile(r"(?i)(?: - | ?\().*|(?:[ _-](?:cards?|list|data|final|draft|copy|v?\d[\d.]*))+$")

FileSources = dict[str, bytes | Path]  # each file's content, or the file to copy, by its name


@dataclass(frozen=True)
class NewKit:
    folder: Path
    guesses: list[str]  # how the spreadsheet was interpreted, in words
    problems: list[Problem]  # what the author still has to fix
    general_guesses: list[str]  # the guesses without the advice that only suits the command line


def new(
    folder: str | Path,
    *,
    spreadsheet: str | Path | None = None,
    sheet: str = "",
    lang: str | None = None,
    copy: str | Path | None = None,
) -> NewKit:
    folder = Path(folder).expanduser()
    if spreadsheet is not None and copy is not None:
        raise UsageError("A new kit starts from a spreadsheet or from a copy, not from both.")
    if spreadsheet is None and (sheet or lang):
        raise UsageError("--sheet and --lang apply only to a spreadsheet. Name one with --from.")
    check_creatable(folder)
    if folder.name and not os.path.isdir(folder):  # noqa: PTH112
        check_portable(folder.name)
    title = _title_from(folder.resolve().name)
    if spreadsheet is not None:
        if re.match(r"\s*(?:\w{2,}://|docs\.google\.com/)", str(spreadsheet), re.IGNORECASE):
            return _from_link(folder, str(spreadsheet), sheet, lang, title)
        path = Path(spreadsheet).expanduser()
        return _from_file(folder, path, sheet, lang, _fuller_title(title, path))
    sources = _files_in(STARTER) if copy is None else _copy_of(find_kit(copy))
    spec = Path(str(sources[KIT_FILE])).read_bytes()
    if copy is None:
        spec = re.sub(rb"(?m)^title:.*", lambda _: f"title: {json.dumps(title, ensure_ascii=False)}".encode(), spec)
    _write(folder, sources | {KIT_FILE: with_schema_line(spec, SCHEMA_FILE)})
    return NewKit(folder, [], [], [])


def _from_file(folder: Path, path: Path, sheet: str, lang: str | None, title: str, link: str = "") -> NewKit:
    from .spreadsheet_kit import SpreadsheetKit

    generated = SpreadsheetKit(path, sheet, lang, title, link)
    _write(folder, generated.sources())
    problems = generated.fit(folder.resolve())
    return NewKit(folder, generated.guesses(with_commands=True), problems, generated.guesses(with_commands=False))


def _from_link(folder: Path, text: str, sheet: str, lang: str | None, title: str) -> NewKit:
    """Downloads the sheet into the kit's folder, and takes it out again if no kit can be made from it."""
    from .google_sheets import sheet_link
    from .linked_sheets import RECORD_FILE, downloaded, replace_files

    try:
        link = sheet_link(text)
    except InvalidValue as error:
        raise error.as_usage() from None
    link, path, was_there = link._replace(tab="") if sheet else link, folder / _LINKED_FILE, folder.exists()
    _check_free([folder / KIT_FILE, path])
    with located_at(Place(str(link))):
        replace_files(folder, {path: downloaded(link, "xlsx")})
    try:
        kit = _from_file(folder, path, sheet, lang, title, str(link))
    except (KitError, UsageError):
        with suppress(OSError):
            path.unlink()
            (folder / RECORD_FILE).unlink()
            if not was_there:
                folder.rmdir()
        raise
    one_tab = ["The link names one tab, so only that is read. A link without its gid gives all of them."] * bool(
        link.tab
    )
    guesses = [*kit.guesses, *one_tab, "After you edit the sheet, kitpress pull downloads it again."]
    return replace(kit, guesses=guesses, general_guesses=[*kit.general_guesses, *one_tab])


def _fuller_title(title: str, spreadsheet: Path) -> str:
    """Returns the file's name if it begins with the title, as "Lantern Market v2.xlsx" does with "Lantern"."""
    own = _title_from(_AFTER_TITLE.sub("", spreadsheet.stem))
    return own if own.casefold().startswith(f"{title.casefold()} ") else title


def _title_from(name: str) -> str:
    words = re.split(r"[\s_-]+", name)
    return " ".join(word[:1].upper() + word[1:] for word in words).strip()[:_LONGEST_TITLE] or "My Game"


def _files_in(folder: Path, under: str = "") -> FileSources:
    """Lists a kit's files, except its output, hidden files and links that lead out of it."""
    paths = {path.relative_to(folder): path for path in sorted(folder.rglob("*"))}
    return {
        under + name.as_posix(): path
        for name, path in paths.items()
        if path.is_file() and path.resolve().is_relative_to(folder)
        if name.parts[0] != "output" and not any(part.startswith((".", "__")) for part in name.parts)
    }


def _copy_of(kit: Path) -> FileSources:
    sources = _files_in(kit)
    if KIT_FILE not in sources:
        raise UsageError(f"The {KIT_FILE} in {shown(kit)} leads out of its folder.")
    if is_bundled(kit):
        sources |= _files_in(BUNDLED_TEMPLATES / kit.name, f"templates/{kit.name}/")
    return sources


def _write(folder: Path, sources: Mapping[str, bytes | Path]) -> None:
    files = {folder / name: source for name, source in {**sources, SCHEMA_FILE: json_schema(KitFile)}.items()}
    written: list[Path] = []
    try:
        # A kit may be started in the folder that holds its spreadsheet.
        files = {path: source for path, source in files.items() if not _is_itself(path, source)}
        _check_free(files)
        for path, source in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                if isinstance(source, bytes):
                    file.write(source)
                else:
                    with source.open("rb") as original:
                        shutil.copyfileobj(original, file)
    except OSError as error:
        for path in written:
            with suppress(OSError):
                path.unlink()
        place = Place(shown(Path(error.filename or folder)))
        raise place.error(
            "cannot-write", f"The kit cannot be written: {error.strerror}.", "Choose another folder.", place.file
        ) from None


def _check_free(paths: Iterable[Path]) -> None:
    taken = [path for path in paths if os.path.lexists(path)]
    cause, hint = "This file is there already.", "Name a folder that is new or empty."
    raise_if_any([Place(shown(path)).problem("file-exists", cause, hint, path.name) for path in taken[:3]])


def _is_itself(path: Path, source: bytes | Path) -> bool:
    return isinstance(source, Path) and path.exists() and path.samefile(source)
