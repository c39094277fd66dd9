"""Applies --since: finds the pieces that an earlier deck lacks, and those that it no longer needs.

Pieces are matched by their looks alone, so ids, the order of rows and the names of parts make no difference.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from ..core.languages import sort_key
from ..core.problems import KitError
from ..i18n.template_rewriter import ENGINE_TEMPLATES
from ..layout.pieces import LaidOutPart
from .deck_record import PieceRecord, prints_backs, records_of
from .earlier_build import EarlierBuild
from .edition import Edition
from .selection import Selection

_CHOICES = {key: f"another {key}" for key in ("kit", "preset", "language", "ink")} | {"options": "other options"}


@dataclass(frozen=True)
class Change:
    part: str
    name: str  # the words by which the piece is found in a deck
    count: int


@dataclass(frozen=True)
class Changes:
    """What turns an earlier deck into the present one. The pieces of `replace` and `add` are printed."""

    remove: list[Change]
    replace: list[Change]
    add: list[Change]
    unchanged: int
    earlier_version: str

    def __bool__(self) -> bool:
        return bool(self.remove or self.replace or self.add)


class Update(NamedTuple):
    changes: Changes
    parts: list[LaidOutPart]  # with only the pieces to print
    deck: Counter[PieceRecord]  # the whole deck afterwards
    notes: list[str]


def update_of(edition: Edition, selection: Selection, parts: Sequence[LaidOutPart], earlier: EarlierBuild) -> Update:
    records = records_of(edition, parts)
    without_backs = {each.name for each in parts if each.part.back and not prints_backs(edition, each.part)}
    old, untouched = Counter[PieceRecord](), Counter[PieceRecord]()
    for record, count in earlier.deck.items():
        if selection.only and record.part not in selection.only:
            untouched[record] += count
        else:
            old[record._replace(back="") if record.part in without_backs else record] += count
    comparable = _in_version(earlier.version, edition, selection) or records
    is_new = _unmatched(comparable if len(comparable) == len(records) else records, old)
    added = Counter(record[:2] for record, new in zip(records, is_new, strict=True) if new)
    removed = Counter[tuple[str, str]]()
    for record, count in old.items():
        removed[record[:2]] += count
    replaced = added & removed
    remove, replace, add = (_listed(each, edition) for each in (removed - replaced, replaced, added - replaced))
    changes = Changes(remove, replace, add, is_new.count(False), earlier.version)
    notes = [
        f"The earlier build had {words}, which may be why pieces differ."
        for key, words in _CHOICES.items()
        if changes and earlier.about.get(key) != edition.description[key]
    ]
    if earlier.about.get("draft") and not edition.draft and changes.unchanged:
        notes.append("The earlier build was a draft, so the pieces that you keep still have its tag.")
    return Update(changes, [*_only_new(parts, iter(is_new))], Counter(records) + untouched, notes)


def _listed(counts: Counter[tuple[str, str]], edition: Edition) -> list[Change]:
    """Sorts by part and then by name, with 2 before 10."""
    parts, language = [*dict.fromkeys(part for part, _ in counts)], edition.translator.language

    def order(change: Change) -> tuple[int, object]:
        return parts.index(change.part), sort_key(
            re.sub(r"\d+", lambda digits: digits[0].zfill(9), change.name), language
        )

    return sorted((Change(*key, count) for key, count in counts.items()), key=order)


def _in_version(version: str, edition: Edition, selection: Selection) -> list[PieceRecord] | None:
    """Returns the records as they are with another version, if a template may print it. The tag is not in a look."""
    unrelated = tuple(PurePath(name).name for name in ENGINE_TEMPLATES)
    sources = (text for file, text in edition.layout.templates.sources.items() if not file.endswith(unrelated))
    if version != edition.kit.spec.version and any("version" in text.lower() for text in sources):
        with suppress(KitError):
            other = edition.with_version(version)
            return records_of(other, other.lay_out(selection))
    return None


def _unmatched(records: Sequence[PieceRecord], old: Counter[PieceRecord]) -> list[bool]:
    """Takes each record's match out of `old`, and returns for each whether it has none. Namesakes are matched first."""
    is_new = []
    for record in records:
        is_new.append(old[record] == 0)
        old[record] -= not is_new[-1]
    by_look: dict[tuple[str, str], list[PieceRecord]] = {}
    for record in +old:
        by_look.setdefault(record[2:], []).append(record)
    for index, record in enumerate(records):
        if is_new[index] and (alike := by_look.get(record[2:])):
            is_new[index] = False
            old[alike[-1]] -= 1
            if not old[alike[-1]]:
                alike.pop()
    return is_new


def _only_new(parts: Sequence[LaidOutPart], is_new: Iterator[bool]) -> Iterator[LaidOutPart]:
    for each in parts:
        if each.part.document:
            yield from [each] * next(is_new)
        elif pieces := tuple(piece for piece in each.pieces if next(is_new)):
            yield each._replace(pieces=pieces)
