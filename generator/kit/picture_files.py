"""Finds the picture file that a cell names. People leave out the folder or the ending, or give a path of their own."""

import filecmp
import os
from collections import deque
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from urllib.parse import unquote

from ..core.problems import InvalidValue, listed
from .files import Files, folded_name, split_pasted_name

PICTURE_FILES = (".png", ".jpg", ".jpeg", ".svg", ".svgz", ".webp", ".gif", ".bmp", ".tif", ".tiff")
PICTURE_FOLDER = "pictures"
_MOST_FOLDERS = 300  # A spreadsheet may be in a home folder, which has too many to search.

Parts = tuple[str, ...]  # a path, split at its separators


class PictureName(NamedTuple):
    """The path in a cell."""

    folders: Parts
    file: str
    is_relative: bool  # False for a path that starts outside the kit
    is_explicit: bool  # whether it starts with ./, which means the kit's own folder

    @classmethod
    def of(cls, text: str) -> "PictureName":
        text = text.strip().strip('"')  # "Copy as path" in Windows adds quotes.
        path = PureWindowsPath(unquote(text[5:]) if text.lower().startswith("file:/") else text)
        folders = path.parts[bool(path.anchor) : -1]
        is_relative = not path.anchor and ".." not in folders and folders[:1] != ("~",)
        while ".." in folders:
            folders = folders[folders.index("..") + 1 :]
        return cls(folders, path.name, is_relative, text.startswith(("./", ".\\")))

    def shared_folders(self, path: Parts) -> int:
        """Counts the folders at the end of a file's path that this name has too."""
        pairs = zip(reversed(self.folders), reversed(path[:-1]), strict=False)
        return [*(folded_name(a) == folded_name(b) for a, b in pairs), False].index(False)


class _Listing(NamedTuple):
    """A folder's entries by their folded names. A picture is also listed under its name without the ending."""

    folders: dict[str, list[str]]
    files: dict[str, list[str]]


class PictureSearch:
    """Searches a folder for the files that fit a name. `searched` is the part in which a file may lie anywhere."""

    def __init__(self, folder: Path, searched: Parts) -> None:
        self._folder, self._searched = folder, searched
        self._listings: dict[Parts, _Listing] = {}

    def candidates(self, name: PictureName) -> list[Parts]:
        """Returns the files that fit a name best. Copies of one file count once."""
        starts = [()] if name.is_explicit else [(), (PICTURE_FOLDER,)]
        found = self._at([(*start, *name.folders) for start in starts], name.file) if name.is_relative else []
        return self._distinct(found or self._elsewhere(name))

    def namesakes(self, name: PictureName) -> list[Parts]:
        """Returns every file with this name that is in a searched folder, or in one that ends the name's own path."""
        ends = [name.folders[index:] for index in range(len(name.folders) + 1)]
        anywhere = [(*folder, each) for folder, each in self._index.get(folded_name(name.file), [])]
        return sorted({*self._at(ends, name.file), *anywhere})

    def _elsewhere(self, name: PictureName) -> list[Parts]:
        def fits(path: Parts) -> bool:
            own, shared = path[folded_name(path[0]) == PICTURE_FOLDER : -1], name.shared_folders(path)
            return not name.is_relative or shared >= min(len(own), len(name.folders))

        files = self.namesakes(name)
        most = max(map(name.shared_folders, filter(fits, files)), default=0)
        if name.folders and not most:
            # The file's name alone decides only if nothing here suggests that its folder matters.
            is_known = folded_name(name.folders[-1]) in self._folder_names - {PICTURE_FOLDER}
            if is_known or (name.is_relative and len(self._distinct(files)) > 1):
                return []
        return [path for path in files if fits(path) and name.shared_folders(path) == most]

    def _at(self, folders: Iterable[Parts], file: str) -> list[Parts]:
        found: list[Parts] = []
        for wanted in folders:
            reached: list[Parts] = [()]
            for part in wanted:
                reached = [(*path, each) for path in reached for each in _named(part, self._listing(path).folders)]
            found += [(*path, each) for path in reached for each in _named(file, self._listing(path).files)]
        return found

    def _listing(self, folder: Parts) -> _Listing:
        if folder not in self._listings:
            listing = self._listings[folder] = _Listing({}, {})
            path = self._folder.joinpath(*folder)
            is_inside = Path(os.path.realpath(path)).is_relative_to(self._folder)
            _, folders, files = next(os.walk(path), ("", [], [])) if is_inside else ("", [], [])
            for each in sorted(folders):
                listing.folders.setdefault(folded_name(each), []).append(each)
            for each in sorted(name for name in files if name.lower().endswith(PICTURE_FILES)):
                for key in (each, each.rpartition(".")[0]):
                    listing.files.setdefault(folded_name(key), []).append(each)
        return self._listings[folder]

    @cached_property
    def _tree(self) -> list[Parts]:
        """The searched folders, nearest first. Hidden folders and other kits are left out."""
        starts = _named(self._searched[0], self._listing(()).folders) if self._searched else []
        pending: deque[Parts] = deque([(each,) for each in starts] if self._searched else [()])
        tree: list[Parts] = []
        while pending and len(tree) < _MOST_FOLDERS:
            folder = pending.popleft()
            if not folder or not os.path.lexists(self._folder.joinpath(*folder, "kit.yaml")):
                tree.append(folder)
                names = (name for names in self._listing(folder).folders.values() for name in names)
                pending += [(*folder, name) for name in names if not name.startswith((".", "__MACOSX"))]
        return tree

    @cached_property
    def _index(self) -> dict[str, list[tuple[Parts, str]]]:
        index: dict[str, list[tuple[Parts, str]]] = {}
        for folder in self._tree:
            for key, names in self._listing(folder).files.items():
                index.setdefault(key, []).extend((folder, name) for name in names)
        return index

    @cached_property
    def _folder_names(self) -> set[str]:
        return {folded_name(folder[-1]) for folder in self._tree if folder} | set(self._listing(()).folders)

    def _distinct(self, paths: list[Parts]) -> list[Parts]:
        def is_copy(path: Parts) -> bool:
            first, other = (self._folder.joinpath(*each) for each in (paths[0], path))
            return first.is_file() and other.is_file() and filecmp.cmp(first, other, shallow=False)

        return paths[:1] if all(map(is_copy, paths[1:])) else paths


def _named(name: str, entries: dict[str, list[str]]) -> list[str]:
    """Returns the entry that is spelled exactly so, or else all that differ only in case, Unicode form or ending."""
    names = entries.get(folded_name(name), [])
    return [name] if name in names else names


class PicturesInUse:
    """Tells which files the other cells of a column name. A card whose art is not drawn yet does not mean those."""

    def __init__(self, data: Iterable[object]) -> None:
        self._data = data

    def beside(self, name: str, file: str) -> bool:
        """Returns whether a column that names the picture `name` also names `file`."""
        wanted, other = _stem(name), _stem(file)
        return any(wanted in column and other in column for column in self._columns)

    @cached_property
    def _columns(self) -> list[set[str]]:
        columns: dict[tuple[int, str], set[str]] = {}
        for index, rows in enumerate(self._data):
            for row in rows if isinstance(rows, list) else ():
                for key, cell in row.items() if isinstance(row, dict) else ():
                    if isinstance(cell, str | int):
                        columns.setdefault((index, key), set()).add(_stem(str(cell)))
        return [*columns.values()]


def _stem(name: str) -> str:
    file = folded_name(name.strip().replace("\\", "/").rpartition("/")[2])
    return file.rpartition(".")[0] if file.endswith(PICTURE_FILES) else file


class KitPictures:
    """Provides a template's picture()."""

    def __init__(self, files: Files) -> None:
        self._files, self._search = files, PictureSearch(files.folder, (PICTURE_FOLDER,))
        self._found: dict[str, str] = {}
        self._foreign_names: dict[Parts, tuple[str, str]] = {}  # by file: a cell and the folder of it that is not here

    def named(self, cell: object) -> str:
        """Returns the name of a cell's picture in the kit. Raises InvalidValue if the cell could mean several."""
        text = str(cell).strip()
        if not text or split_pasted_name(text)[1]:
            return text
        if text not in self._found:
            self._found[text] = self._find(text, PictureName.of(text))
        return self._found[text]

    def _find(self, text: str, name: PictureName) -> str:
        match self._search.candidates(name):
            case []:
                return self._without_candidate(text, name)
            case [path]:
                self._check_not_shared(text, name, path)
                return "./" * name.is_explicit + "/".join(path)
            case paths:
                names = ["/".join(path) if path[1:] else f"./{path[0]}" for path in paths]
                hint = f'Write the one that you mean, such as "{names[-1]}", or remove the others.'
                raise InvalidValue("ambiguous-picture", f'"{text}" could be {listed(names, "or")}.', hint, text)

    def _without_candidate(self, text: str, name: PictureName) -> str:
        """Returns a file among the templates, or else the name under which the missing file is reported."""
        relative = "/".join((*name.folders, name.file) if name.is_relative else (name.file,))
        if others := self._search.namesakes(name):
            hint = f"Copy it into the kit, or name another file, such as {listed(map('/'.join, others), 'or')}."
            raise InvalidValue("missing-file", f'There is no file "{text}" in the kit.', hint, text)
        for each in (relative + ending for ending in ("", *PICTURE_FILES)):
            if self._files.lookup(each):
                return each
        return relative if name.is_relative and name.folders else f"{PICTURE_FOLDER}/{relative}"

    def _check_not_shared(self, text: str, name: PictureName, path: Parts) -> None:
        """Raises InvalidValue if names in different folders, which the kit does not have, lead to one file."""
        if unmatched := name.folders[: len(name.folders) - name.shared_folders(path)]:
            other, folder = self._foreign_names.setdefault(path, (text, folded_name(unmatched[-1])))
            if folder != folded_name(unmatched[-1]):
                cause = f'"{other}" and "{text}" are in different folders, but only {"/".join(path)} is in the kit.'
                hint = f"Copy each picture with its folder, as in {PICTURE_FOLDER}/{unmatched[-1]}/{path[-1]}."
                raise InvalidValue("ambiguous-picture", cause, hint, text)
