"""The file beside a pack that keeps its drawings, so that a card never changes because the composer did."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ....core.problems import Place
from ....kit.files import shown
from ....kit.schema import FORMAT
from ..puzzles.drawing_json import PER_SIDE, DrawingJson, checked

_LISTS = ("originals", "fakes", "pairs")


@dataclass(frozen=True)
class PuzzleData:
    """What was made for one manifesto."""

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
    seal: str = ""  # shows whether the file was changed after it was judged

    def labelled(self) -> Iterator[tuple[str, DrawingJson, bool]]:
        yield from ((f"Original {number}", ink, True) for number, ink in enumerate(self.originals, 1))
        yield from ((f"Fake {number}", ink, False) for number, ink in enumerate(self.fakes, 1))
        yield "The First Masterpiece", self.masterpiece, True
        for number, (original, fake) in enumerate(self.pairs, 1):
            yield from ((f"The Original of hint {number}", original, True), (f"The Fake of hint {number}", fake, False))

    def sealed(self) -> "PuzzleData":
        sealed_fields = [self.source, self.originals, self.fakes, self.masterpiece, self.pairs, self.paraphrases]
        return replace(self, seal=fingerprint(sealed_fields))


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def _as_text(drawn: PuzzleData) -> str:
    compact = partial(json.dumps, separators=(",", ":"))
    lines = []
    for name, value in vars(drawn).items():
        text = "[\n   " + ",\n   ".join(map(compact, value)) + "]" if name in _LISTS else compact(value)
        lines.append(f'  "{name}": {text}')
    return ",\n".join(lines)


class StoredPuzzle(NamedTuple):
    drawn: PuzzleData
    is_intact: bool  # as it was when it was judged


def _entry(stored: Any) -> StoredPuzzle:
    drawn = PuzzleData(**stored | {each: tuple(map(str, stored[each])) for each in ("spoken", "paraphrases")})
    if drawn.seal == drawn.sealed().seal:
        return StoredPuzzle(drawn, is_intact=True)
    for _, ink, _ in drawn.labelled():
        checked(ink)
    if len(drawn.originals) != PER_SIDE or len(drawn.fakes) != PER_SIDE:
        raise ValueError(f"a card needs {PER_SIDE} Originals and {PER_SIDE} Fakes")
    return StoredPuzzle(drawn, is_intact=False)


class DrawingStore:
    def __init__(self, path: Path, names: Sequence[str]) -> None:
        """`names` gives the order of new entries, which must not depend on which is finished first."""
        self.path, self._order = path, list(names)
        self._entries: dict[str, StoredPuzzle] = {}

    def load(self, text: str) -> None:
        file = shown(self.path)
        try:
            stored = json.loads(text)
            if stored["format"] != FORMAT:
                message = f"This kitpress reads format {FORMAT}, not {stored['format']}."
                raise Place(file).error("unknown-format", message, "Upgrade kitpress.")
            self._entries = {name: _entry(each) for name, each in stored["manifestos"].items()}
            self._order = list(dict.fromkeys([*self._entries, *self._order]))
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            hint = "Restore it from a copy, or delete it to have the drawings made anew."
            place = Place(file, getattr(error, "lineno", None))
            raise place.error("damaged-drawings", f"These stored drawings are damaged: {error}.", hint) from None

    def find(self, name: str, source: str) -> StoredPuzzle | None:
        """What was drawn from this source, even under another name. Failing that, what was drawn under this name."""
        named = self._entries.get(name)
        if named and named.drawn.source == source:
            return named
        return next((entry for entry in self._entries.values() if entry.drawn.source == source), named)

    def with_only(self, name: str, source: str) -> "DrawingStore":
        part = DrawingStore(self.path, [name])
        if entry := self.find(name, source):
            part._entries[name] = entry
        return part

    def keep(self, name: str, drawn: PuzzleData) -> None:
        self._entries[name] = StoredPuzzle(drawn.sealed(), is_intact=True)

    def text(self) -> str:
        """A drawing to a line. What is no longer in the pack stays, in case it comes back."""
        names = [name for name in self._order if name in self._entries]
        entries = (f" {json.dumps(name)}: {{\n{_as_text(self._entries[name].drawn)}}}" for name in names)
        return f'{{"format": {FORMAT}, "manifestos": {{\n' + ",\n".join(entries) + "}}\n"
