"""The drawings file beside a pack. It keeps a card the same when a new version of the composer draws differently."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from ....core.problems import InvalidValue, Place
from ....kit.files import shown
from ....kit.schema import FORMAT
from ..puzzles import versions
from ..puzzles.drawing_json import PER_SIDE, DrawingJson, checked
from .files import write
from .schema import DIFFICULTIES, LEVELS

_LISTS = ("originals", "fakes", "pairs")
_RESTORE = "Restore the file from a copy, or delete it to have new drawings made."


class Estimate(NamedTuple):
    """How hard a simulated Collector found a puzzle."""

    level: str
    difficulty: str


@dataclass(frozen=True)
class PuzzleData:
    """The drawings and generated texts of one manifesto, as they are stored."""

    source: str  # fingerprints of its sentences, and of its seed and files
    originals: list[DrawingJson]
    fakes: list[DrawingJson]
    masterpiece: DrawingJson
    pairs: list[list[DrawingJson]]
    hint: str = ""
    tip: str = ""
    spoken: tuple[str, ...] = ()
    claim: str = ""
    paraphrases: tuple[str, ...] = ()
    seal: str = ""  # a checksum, which shows whether the entry was edited after it was judged
    judge: int = 1  # the versions under which it was sealed. Files from version 1 do not state them
    language: int = 1
    estimate: Estimate | None = None  # files from version 1 have none, and neither has a manifesto with no rule
    kept: tuple[int, ...] = ()  # the indices, among the twelve, of the drawings that their author has pinned

    @property
    def changes(self) -> list[str]:
        """Which of "judge" and "language" have another version now."""
        now = (("judge", self.judge, versions.JUDGE), ("language", self.language, versions.LANGUAGE))
        return [name for name, stored, present in now if stored != present]

    def labelled(self) -> Iterator[tuple[str, DrawingJson, bool]]:
        """Yields each drawing's name, the drawing, and whether it is an Original."""
        yield from ((f"Original {number}", ink, True) for number, ink in enumerate(self.originals, 1))
        yield from ((f"Fake {number}", ink, False) for number, ink in enumerate(self.fakes, 1))
        yield "The First Masterpiece", self.masterpiece, True
        for number, (original, fake) in enumerate(self.pairs, 1):
            yield from ((f"The Original of hint {number}", original, True), (f"The Fake of hint {number}", fake, False))

    def sealed(self) -> "PuzzleData":
        sealed_fields = [self.source, self.originals, self.fakes, self.masterpiece, self.pairs, self.paraphrases]
        return replace(self, seal=fingerprint(sealed_fields), judge=versions.JUDGE, language=versions.LANGUAGE)


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def _as_text(drawn: PuzzleData) -> str:
    compact = partial(json.dumps, separators=(",", ":"))
    lines = []
    for name, value in vars(drawn).items():
        if name == "kept" and not value:
            continue
        text = "[\n   " + ",\n   ".join(map(compact, value)) + "]" if name in _LISTS else compact(value)
        lines.append(f'  "{name}": {text}')
    return ",\n".join(lines)


class StoredPuzzle(NamedTuple):
    drawn: PuzzleData
    is_intact: bool  # its seal matches


def _entry(stored: Any) -> StoredPuzzle:
    drawn = PuzzleData(**stored | {each: tuple(map(str, stored[each])) for each in ("spoken", "paraphrases")})
    drawn = replace(drawn, kept=tuple(index for index in range(2 * PER_SIDE) if index in drawn.kept))
    if drawn.estimate is not None:
        drawn = replace(drawn, estimate=(estimate := Estimate(*drawn.estimate)))
        if estimate.level not in LEVELS or estimate.difficulty not in DIFFICULTIES:
            raise InvalidValue("damaged-drawings", "An estimate has an unknown level or difficulty.", _RESTORE)
    if drawn.seal == drawn.sealed().seal:
        return StoredPuzzle(drawn, is_intact=True)
    for _, ink, _ in drawn.labelled():
        checked(ink)
    if len(drawn.originals) != PER_SIDE or len(drawn.fakes) != PER_SIDE:
        raise InvalidValue("damaged-drawings", f"A card needs {PER_SIDE} Originals and {PER_SIDE} Fakes.", _RESTORE)
    return StoredPuzzle(drawn, is_intact=False)


@lru_cache(maxsize=2)
def _entries(text: str, file: str) -> Mapping[str, StoredPuzzle]:
    """The result is cached, because translating a kit or exporting its site opens the same file for each edition."""
    stored = json.loads(text)
    if stored["format"] != FORMAT:
        cause = f"This kitpress reads format {FORMAT}, not {stored['format']}."
        raise Place(file).error("unknown-format", cause, "Upgrade kitpress.", stored["format"])
    return {name: _entry(each) for name, each in stored["manifestos"].items()}


class DrawingStore:
    def __init__(self, path: Path, names: Sequence[str]) -> None:
        """`names` gives the order of new entries, which must not depend on which is finished first."""
        self.path, self._order = path, list(names)
        self._entries: dict[str, StoredPuzzle] = {}

    def load(self, text: str) -> None:
        file = shown(self.path)
        try:
            self._entries = dict(_entries(text, file))
            self._order = list(dict.fromkeys([*self._entries, *self._order]))
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            detail = f" {error.cause}" if isinstance(error, InvalidValue) else ""
            place = Place(file, getattr(error, "lineno", None))
            raise place.error(
                "damaged-drawings", f"These stored drawings are damaged.{detail}", _RESTORE, file
            ) from None

    def find(self, name: str, source: str) -> StoredPuzzle | None:
        """Returns the entry that was drawn from this source under any name, or else the entry with this name."""
        named = self._entries.get(name)
        if named and named.drawn.source == source:
            return named
        return next((entry for entry in self._entries.values() if entry.drawn.source == source), named)

    def follow_renames(self, sources: Mapping[str, str]) -> None:
        """Files each entry under its manifesto's present name, so that a new one with the old name cannot erase it."""
        self._entries |= {name: entry for name, source in sources.items() if (entry := self.find(name, source))}

    def with_only(self, name: str, source: str) -> "DrawingStore":
        part = DrawingStore(self.path, [name])
        if entry := self.find(name, source):
            part._entries[name] = entry
        return part

    def keep(self, name: str, drawn: PuzzleData) -> None:
        self._entries[name] = StoredPuzzle(drawn.sealed(), is_intact=True)

    def pin(self, name: str, kept: tuple[int, ...]) -> None:
        """Changes which of an entry's drawings are pinned. Its seal does not cover that."""
        entry = self._entries[name]
        self._entries[name] = entry._replace(drawn=replace(entry.drawn, kept=kept))

    def save(self) -> None:
        """Writes the file, one drawing to a line. Entries that the pack no longer has are kept for reuse."""
        names = [name for name in self._order if name in self._entries]
        entries = (f" {json.dumps(name)}: {{\n{_as_text(self._entries[name].drawn)}}}" for name in names)
        write(self.path, (f'{{"format": {FORMAT}, "manifestos": {{\n' + ",\n".join(entries) + "}}\n").encode())
