"""Creates a kit from the starter kit, another kit or a spreadsheet. It never replaces an existing file."""

import json
import os
import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..core.problems import Place, Problem, UsageError, raise_if_any
from ..kit.file_names import check_creatable, check_portable
from ..kit.files import BUNDLED_TEMPLATES, shown
from ..kit.json_schema import json_schema, with_schema_line
from ..kit.load import KIT_FILE, find_kit, is_bundled
from ..kit.schema import KitFile

SCHEMA_FILE = "kit.schema.json"
STARTER = BUNDLED_TEMPLATES / "common" / "starter"
_LONGEST_TITLE = 60

FileSources = dict[str, bytes | Path]  # each file's content, or the file to copy, by its name


@dataclass(frozen=True)
class NewKit:
    folder: Path
    guesses: list[str]  # how the spreadsheet was interpreted, in words
    problems: list[Problem]  # what the author still has to fix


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
    title = _title_from(folder)
    if spreadsheet is not None:
        from .spreadsheet_kit import SpreadsheetKit

        generated = SpreadsheetKit(Path(spreadsheet).expanduser(), sheet, lang, title)
        _write(folder, generated.sources())
        problems = generated.fit(folder.resolve())
        return NewKit(folder, generated.guesses(), problems)
    sources = _files_in(STARTER) if copy is None else _copy_of(find_kit(copy))
    spec = Path(str(sources[KIT_FILE])).read_bytes()
    if copy is None:
        spec = re.sub(rb"(?m)^title:.*", lambda _: f"title: {json.dumps(title, ensure_ascii=False)}".encode(), spec)
    _write(folder, sources | {KIT_FILE: with_schema_line(spec, SCHEMA_FILE)})
    return NewKit(folder, [], [])


def _title_from(folder: Path) -> str:
    words = re.split(r"[\s_-]+", folder.resolve().name)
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
        taken = [path for path in files if path.exists() or path.is_symlink()]
        hint = "Name a folder that is new or empty."
        raise_if_any(
            [
                Place(shown(path)).problem("file-exists", "This file is there already.", hint, path.name)
                for path in taken[:3]
            ]
        )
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


def _is_itself(path: Path, source: bytes | Path) -> bool:
    return isinstance(source, Path) and path.exists() and path.samefile(source)
