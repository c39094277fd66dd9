"""Counts the sheets and the cuts of a build, and estimates the time to make it. docs/printing.md gives the method."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from ..graphics.slots import Slot
from ..kit.schema import Part
from .pages import Cutout, Footprint, PrintFile

# These rates are assumptions. Nobody has been timed.
_SECONDS_FOR_A_FILE = 60
_SECONDS_FOR_A_PAGE = 10
_SECONDS_FOR_A_STRAIGHT_CUT = 12
_SECONDS_FOR_A_FOLD = 20
_SECONDS_FOR_GLUING = 90
_SECONDS_IN_A_CUTTER = 180  # for a sheet
_SCISSORS_MM_PER_SECOND = 4
_MINUTES_STEP = 5


@dataclass(frozen=True)
class Totals:
    """What a build takes, without its print guide."""

    sheets: dict[str, int]  # by stock
    cuts: int  # by hand
    make_minutes: int
    play_minutes: tuple[int, int] | None  # the least and the most, if the kit gives them


def totals_of(files: Sequence[PrintFile], parts: Mapping[str, Part], play_minutes: tuple[int, int] | None) -> Totals:
    sheets: Counter[str] = Counter()
    cuts, seconds = 0, 0.0
    for file in files:
        sheets[file.stock] += file.sheets
        seconds += _SECONDS_FOR_A_FILE + _SECONDS_FOR_A_PAGE * len(file.pages) + _SECONDS_FOR_A_FOLD * file.booklet
        for page in file.pages:
            blocks = [block for block in page.blocks if not block.is_behind]
            layout = tuple((block.cutouts[0].footprint, block.slots) for block in blocks)
            straight = _straight_cuts(layout)
            cutouts = [(cutout, parts[cutout.piece.part]) for block in blocks for cutout in block.cutouts]
            cuts += straight + sum(_has_outline(*each) for each in cutouts)
            seconds += _SECONDS_FOR_A_STRAIGHT_CUT * straight + sum(_seconds_for(*each) for each in cutouts)
            seconds += (_SECONDS_FOR_A_FOLD + _SECONDS_FOR_GLUING) * bool(page.crease)
            seconds += _SECONDS_IN_A_CUTTER * page.has_registration_marks
    return Totals(dict(sheets), cuts, math.ceil(seconds / 60 / _MINUTES_STEP) * _MINUTES_STEP, play_minutes)


def _has_outline(cutout: Cutout, part: Part) -> bool:
    return part.cut and cutout.footprint.cut != "machine" and (part.shape != "rectangle" or bool(part.box))


def _seconds_for(cutout: Cutout, part: Part) -> float:
    """Returns the time to cut round a shaped cutout, to fold it, and to glue it."""
    seconds = 2 * sum(cutout.footprint.cell) / _SCISSORS_MM_PER_SECOND * _has_outline(cutout, part)
    tile = (cutout.on_front or cutout.on_back)[0].tile
    if tile and tile.number > 1:
        return seconds + _SECONDS_FOR_GLUING  # The piece's folds are counted with its first tile.
    folds = sum(step == "m" for step, _ in cutout.die.folds)
    return seconds + _SECONDS_FOR_A_FOLD * folds + _SECONDS_FOR_GLUING * bool(part.box)


@lru_cache(maxsize=64)  # Most sheets of a large deck have the same layout.
def _straight_cuts(layout: tuple[tuple[Footprint, tuple[Slot, ...]], ...]) -> int:
    """Counts the lines along the edges of each block's pieces. Blocks share a line that runs through no piece."""
    blocks = [(footprint.cut, [slot.locate(footprint.trim) for slot in slots]) for footprint, slots in layout]
    count = 0
    for axis in (0, 1):
        spans = [(cut, {(round(t[axis], 2), round(t[axis] + t[axis + 2], 2)) for t in own}) for cut, own in blocks]
        lines = Counter(line for cut, own in spans if cut == "straight" for line in {*chain.from_iterable(own)})
        for line, blocks_on_it in lines.items():
            count += blocks_on_it if any(low < line < high for _, own in spans for low, high in own) else 1
    return count
