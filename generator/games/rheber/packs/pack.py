"""Opens a pack: its manifestos, the files that they name, and its stored drawings."""

import hashlib
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import Any

from ....core.problems import InvalidValue, Place, Problem, located_at, raise_if_any, suggest
from ....kit.files import Files, read_text, shown
from ....kit.models import validate
from ....kit.readers.yaml_file import read_yaml
from ....kit.values import fold
from .schema import PHOTOS, Manifesto, PackFile
from .store import DrawingStore, PuzzleData, fingerprint

_KINDS = (".svg", *PHOTOS)


def drawings_path(file: str | Path) -> Path:
    """Returns the path of the file that holds a pack's drawings."""
    path = Path(file).expanduser()
    return path.with_name(f"{path.stem}.drawings.json")


def named_files(manifesto: Manifesto) -> Iterator[tuple[str, str, Place]]:
    """Yields the side, the name and the place of each file of drawings that a manifesto names."""
    for side in ("originals", "fakes"):
        yield from ((side, name, manifesto.at(side, index)) for index, name in enumerate(getattr(manifesto, side)))


class Pack:
    def __init__(self, path: Path, source: Any = None) -> None:
        self.path, self.files = path, Files(path.parent.resolve())
        self.spec = validate(PackFile, read_yaml(path) if source is None else source, shown(path))
        self.store = DrawingStore(drawings_path(path), [each.name for each in self.spec.manifestos])
        self.sources: dict[str, str] = {}  # by name, a fingerprint of everything that a manifesto's drawings depend on
        raise_if_any([*self._read_sources()])
        if self.store.path.exists():
            with located_at(Place(shown(self.store.path))):
                self.store.load(read_text(self.find(self.store.path.name)))
            self.store.follow_renames(self.sources)

    def find(self, name: str) -> Path:
        """Returns the path of a file that the pack names. Raises InvalidValue if it is not in the pack's folder."""
        folder = self.files.folder
        try:
            path = self.files.lookup(name)
        except InvalidValue:
            hint = "Copy the file into that folder, and name it there."
            raise InvalidValue("outside-folder", f'"{name}" leads out of the pack\'s folder.', hint, name) from None
        if path is None or not path.is_relative_to(folder):
            # The search is shallow, because a pack may be in a large home folder.
            near = sorted(
                file for pattern in ("*", "*/*") for file in folder.glob(pattern) if file.suffix.lower() in _KINDS
            )
            hint = suggest(name, (file.relative_to(folder).as_posix() for file in near)) if near else "Copy it there."
            raise InvalidValue("missing-file", f'There is no file "{name}" in the pack\'s folder.', hint, name)
        return path

    def _read_sources(self) -> Iterator[Problem]:
        """Fills in `sources`, and yields the problems of duplicate names, missing hints and unreadable files."""
        first: dict[str, Manifesto] = {}
        for each in self.spec.manifestos:
            if (other := first.setdefault(fold(each.name), each)) is not each:
                cause = f'Two manifestos are called "{each.name}" (also on line {other.at("name").line}).'
                yield each.at("name").problem("duplicate-name", cause, "Rename one.", each.name)
            if each.rule and not each.hint and not self.spec.is_english:
                cause = f'"{each.name}" has no hint, and kitpress can write one only in English.'
                yield each.at().problem("missing-key", cause, 'Give it a "hint" in the pack\'s language.', "hint")
            files = []
            for side, name, place in named_files(each):
                try:
                    with self.find(name).open("rb") as file:
                        files.append([side, hashlib.file_digest(file, "sha256").hexdigest()])
                except InvalidValue as error:
                    yield error.at(place)
                except OSError as error:
                    cause = f'"{name}" cannot be read: {error.strerror}.'
                    yield place.problem("cannot-read", cause, "Check its permissions.", name)
            sentences = (" ".join(text.casefold().rstrip(". \n").split()) for text in (each.rule, each.world))
            self.sources[each.name] = f"{fingerprint([*sentences])}-{fingerprint([each.seed, files])}"

    def with_only(self, manifesto: Manifesto) -> "Pack":
        """Returns a copy that holds one manifesto and its drawings, and so is quick to send to another process."""
        part = copy(self)
        part.spec = PackFile.model_validate(dict(self.spec) | {"manifestos": [manifesto]})
        part.sources = {manifesto.name: self.sources[manifesto.name]}
        part.store = self.store.with_only(manifesto.name, self.sources[manifesto.name])
        return part

    def stored(self, manifesto: Manifesto) -> PuzzleData | None:
        """Returns a manifesto's stored drawings, which may be out of date."""
        entry = self.store.find(manifesto.name, self.sources[manifesto.name])
        return entry.drawn if entry else None

    def is_up_to_date(self, manifesto: Manifesto) -> bool:
        """Returns whether the stored drawings were judged by the present rule, and have not been edited since."""
        source = self.sources[manifesto.name]
        entry = self.store.find(manifesto.name, source)
        return bool(entry and entry.is_intact and entry.drawn.source == source)

    def has_seed_and_files_of(self, manifesto: Manifesto, drawn: PuzzleData) -> bool:
        return drawn.source.partition("-")[2] == self.sources[manifesto.name].partition("-")[2]
