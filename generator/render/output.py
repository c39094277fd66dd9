"""Writes a build's files. Either all of its earlier files are replaced or none is, and no other file is touched."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from ..core.problems import Place, raise_if_any
from ..kit.file_names import check_creatable
from ..kit.files import shown
from .folder_owners import other_owner, record_owner
from .manifest import MANIFEST, checksum, written_files
from .staging import PREFIX, staging_in


def write(folder: Path, contents: Mapping[str, bytes], source: Path) -> None:
    """Writes the files, which include a manifest. `source` is the file of the kit that they are made from.

    A name may start with one subfolder, as in de/rules.pdf.
    """
    check_creatable(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with staging_in(folder) as staging:
            _check_owner(folder, source)
            earlier = _earlier_files(folder, contents)
            staged = {name: staging / str(index) for index, name in enumerate(contents)}
            for name, content in contents.items():
                staged[name].write_bytes(content)
            for name in _subfolders(contents):
                (folder / name).mkdir(exist_ok=True)
            # With the moves in this order, every PDF in the folder is listed in its manifest even if they are cut off.
            moves = [(folder / name, staging / f"old-{index}") for index, name in enumerate(earlier)]
            moves += [(staged[name], folder / name) for name in sorted(contents, key=lambda name: name != MANIFEST)]
            _move_all(moves)
            for name in _subfolders(earlier):
                with suppress(OSError):  # Only a folder that is now empty is removed.
                    (folder / name).rmdir()
            record_owner(folder, contents[MANIFEST], source)
    except OSError as error:
        place = Place(shown(Path(error.filename) if error.filename and PREFIX not in error.filename else folder))
        hint = "Close any program that has it open, free some disk space, or choose another folder with -o."
        raise place.error(
            "cannot-write", f"The output cannot be written: {error.strerror}.", hint, place.file
        ) from None


def _subfolders(names: Iterable[str]) -> set[str]:
    return {name.partition("/")[0] for name in names if "/" in name}


def _check_owner(folder: Path, source: Path) -> None:
    manifest = folder / MANIFEST
    if manifest.is_file() and (owner := other_owner(folder, manifest.read_bytes(), source)):
        cause = f"This folder holds the output of another kit, {shown(owner)}."
        hint = "Choose another folder with -o, or rename one of the kits. To replace these files, delete this folder."
        raise Place(shown(folder)).error("file-exists", cause, hint, shown(owner))


def _earlier_files(folder: Path, contents: Mapping[str, bytes]) -> list[str]:
    """Returns the files that the last build wrote and that are unchanged since, with the manifest last.

    Raises KitError if any other file has the name of a new one.
    """
    present = {path.name: path for path in folder.iterdir()}
    listed = written_files(present[MANIFEST].read_bytes()) if MANIFEST in present else None
    for name in _subfolders([*contents, *(listed or ())]) & present.keys():
        if present[name].is_dir() and not present[name].is_symlink():
            present |= {f"{name}/{path.name}": path for path in present.pop(name).iterdir()}
    ours = [
        name
        for name, path in sorted(present.items())
        if name != MANIFEST and name in (listed or {}) and path.is_file()
        if checksum(path.read_bytes()) == (listed or {})[name]
    ]
    ours += [MANIFEST] if listed is not None else []
    taken = {name.casefold(): path for name, path in present.items() if name not in ours}
    message = "This file is in the way: kitpress did not write it, or it has been changed since."
    hint = "Move or delete it, or choose another folder with -o."
    blocked = [name for name in (*contents, *sorted(_subfolders(contents))) if name.casefold() in taken]
    raise_if_any([Place(shown(taken[name.casefold()])).problem("file-exists", message, hint, name) for name in blocked])
    return ours


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Renames the files in order. If one fails, the earlier ones are moved back."""
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise
