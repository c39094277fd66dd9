"""Applies --only and --pick, which select the parts and pieces of a kit to print."""

import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..core.problems import PieceRef, UsageError, listed, suggest
from ..kit.presets import parts_of
from ..kit.schema import KitFile
from ..kit.values import fold, slug
from ..layout.piece_list import PieceList
from .picks import picked_pieces, piece_text

Names = str | Sequence[str] | None  # the value of an option that may be given several times

_LONGEST_PART_NAMES = 60  # characters in a folder's name
_MOST_NAMED = 40


class Selection(NamedTuple):
    ids: Mapping[str, frozenset[str] | None]  # by part: the ids to print, or None for all of the part
    only: Sequence[str] = ()  # the parts that --only names, in the kit's order
    picked: Sequence[PieceRef] = ()
    round: int = 0  # with --since, how many rounds of changes the deck has had since it was printed whole

    def folder_words(self) -> list[str]:
        """Returns the words that keep a selection's output folder apart from that of the whole kit."""
        names = "-".join(map(slug, self.only))
        if len(self.only) > 1 and len(names) > _LONGEST_PART_NAMES:
            names = f"{names[:_LONGEST_PART_NAMES].rstrip('-')}-{zlib.crc32(names.encode()):08x}"
        words = {f"only-{names}": self.only, "reprint": self.picked, f"changes-{self.round}": self.round}
        return [word for word, applies in words.items() if applies]

    def notes(self) -> list[str]:
        """Returns a sentence for each part that names its picked pieces."""
        names = {part: [piece_text(each) for each in self.picked if each.part == part] for part in self.ids}
        return [f"Picked from {part}: {listed(own, most=_MOST_NAMED)}." for part, own in names.items() if own]


def as_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else [*(names or ())]


def select(spec: KitFile, preset: str, piece_list: PieceList, only: Names, pick: Names) -> Selection:
    named = {_part_named(spec, preset, piece_list, name) for name in as_list(only)}
    only_parts = [name for name in piece_list.parts if name in named]
    parts = only_parts or [*piece_list.parts]
    if not (picks := as_list(pick)):
        return Selection(dict.fromkeys(parts), only_parts)
    picked = picked_pieces({name: piece_list.rows(name) for name in parts}, picks)
    ids = {name: frozenset(piece.id for piece in picked if piece.part == name) for name in parts}
    if unused := [name for name in only_parts if not ids[name]]:
        raise UsageError(f'--only names "{unused[0]}", but --pick picks nothing from it. Build that part separately.')
    return Selection({name: own for name, own in ids.items() if own}, only_parts, picked)


def _part_named(spec: KitFile, preset: str, piece_list: PieceList, name: str) -> str:
    if (key := next((key for key in spec.parts if fold(key) == fold(name)), None)) is None:
        hint = "Give --only once for each part." if "," in name else suggest(name, spec.parts)
        raise UsageError(f'{spec.title} has no part "{name}". {hint}')
    if key not in piece_list.parts:
        if key not in parts_of(spec, preset):
            raise UsageError(f'This preset does not have the part "{name}". Leave out --preset to print that part.')
        needs = " or ".join(part.when for part in spec.parts[key])
        raise UsageError(f'The part "{name}" is not printed with these options. It needs: {needs}')
    return key
