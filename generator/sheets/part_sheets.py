"""Puts the pieces of parts on sheets: chooses each part's sides and bleed, tiles large pieces, and packs them."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..core.problems import InvalidValue
from ..core.units import BLEED
from ..graphics.drawing import Node
from ..kit.schema import Part
from ..layout.pieces import LaidOutPart
from ..layout.tuck_box import Net
from .cutouts import CutoutMaker
from .packing import COVERED, Packer, Sheet, fullest_grid, print_areas
from .pages import Cutout, Footprint
from .printer import FLIPS, Printer
from .registration import MACHINE_BLEED

DrawTemplate = Callable[..., Node]  # takes a template's name, a size, and the template's variables as keywords
TILE_TEMPLATE = "common/tile.xml.j2"


def _tile_labels(cutouts: Sequence[Cutout]) -> Iterator[dict[str, Any]]:
    """Yields what each cutout's tiles add to their label, so that tiles of different pieces are not mixed up."""
    numbers: dict[tuple[str, int], int] = {}
    for cutout in cutouts:
        piece = cutout.piece
        numbers.setdefault((piece.id, piece.copy), len(numbers) + 1)
    named = len({identity for identity, _ in numbers}) > 1
    for cutout in cutouts:
        piece = cutout.piece
        yield {
            "number": numbers[piece.id, piece.copy] if len(numbers) > 1 else 0,
            "is_back": not cutout.back and cutout.on_front[0].face == "back",
            "id": piece.id if named and not piece.id.isdecimal() else "",
        }


def _packing_order(run: tuple[str, list[Cutout]]) -> tuple[bool, float]:
    """Sorts two-sided cutouts first, because one-sided ones can lie on any sheet, and then large before small."""
    sides, cutouts = run
    return sides == "single", -math.prod(cutouts[0].footprint.cell)


class _Cutting(NamedTuple):
    """How one part's pieces are cut out."""

    maker: CutoutMaker
    sides: str  # of the sheets that they lie on
    per_sheet: int  # 0 if a piece is larger than the paper
    why_by_hand: str = ""  # if it is not cut by the cutter that was asked for


def _capacity(footprint: Footprint, printer: Printer, sides: str) -> int:
    return fullest_grid(footprint, printer, sides)[1].capacity


def _cutting_of(part: Part, net: Net | None, printer: Printer) -> _Cutting:
    if not (printer.cutter and part.cut):
        return _cutting_by_hand(part, net, printer)
    sides = _sides_of(part, printer.sides if printer.sides in FLIPS else COVERED)
    with_bleed = partial(CutoutMaker, part, net, part.keep_backs, proof=printer.proof, by_machine=True)
    maker = with_bleed(MACHINE_BLEED)
    if part.stock == "film":
        reason = "a cutter cannot read marks on clear film"
    elif sides == COVERED:
        reason = "it is secret and printed one-sided, so it lies under a cover sheet"
    elif not _capacity(maker.footprint, printer, sides):
        reason = f"it does not fit between the registration marks on {printer.paper_name} paper"
    else:
        if printer.bleed:
            maker = with_bleed(_widest_bleed(maker.footprint, printer, sides))
        return _Cutting(maker, sides, _capacity(maker.footprint, printer, sides))
    return _cutting_by_hand(part, net, printer)._replace(why_by_hand=reason)


def _cutting_by_hand(part: Part, net: Net | None, printer: Printer) -> _Cutting:
    sides = printer.sides
    with_bleed = partial(CutoutMaker, part, net, sides == "fold" or part.keep_backs, proof=printer.proof)
    maker = with_bleed(0)
    if printer.bleed and part.cut:
        unfolded = _sides_of(part, sides if sides in FLIPS else COVERED)
        maker = with_bleed(_widest_bleed(maker.footprint, printer, unfolded))
    sides = _sides_of(part, _sides_with_back(maker.footprint, printer))
    return _Cutting(maker, sides, _capacity(maker.footprint, printer, sides))


def _sides_with_back(footprint: Footprint, printer: Printer) -> str:
    """Returns how a cutout gets a second side. One that is too large for half a sheet cannot be folded onto it."""
    can_fold = printer.sides == "fold" and footprint.cut != "none" and _capacity(footprint, printer, "fold") > 0
    return printer.sides if printer.sides in FLIPS or can_fold else COVERED


def _sides_of(part: Part, with_back: str) -> str:
    """A secret part always has a second side, and no other part has a cover sheet."""
    return with_back if part.secret or (with_back != COVERED and part.back and not part.join) else "single"


def _widest_bleed(without_bleed: Footprint, printer: Printer, sides: str) -> float:
    """Returns the full bleed, unless that would make a piece too large for a sheet that it otherwise fits on."""
    if not _capacity(without_bleed, printer, sides):
        return BLEED  # The piece is tiled in any case.
    width, height = without_bleed.trim.upright_size
    for bleed in (tenths / 10 for tenths in range(round(BLEED * 10), 0, -1)):
        if _capacity(without_bleed._replace(cell=(width + 2 * bleed, height + 2 * bleed)), printer, sides):
            return bleed
    return 0


def pieces_per_sheet(part: Part, printer: Printer) -> int:
    return _cutting_of(part, None, printer).per_sheet


class SheetMaker:
    def __init__(self, printer: Printer, draw: DrawTemplate) -> None:
        """`draw` draws the labels of tiles."""
        self._printer, self._draw = printer, draw
        self.tile_order: dict[Node, int] = {}  # the position of each tile among those of its part
        self.notes: list[str] = []  # where it could not do all that the printing options ask

    def cutouts(self, laid_out: LaidOutPart) -> list[Cutout]:
        part = laid_out.part
        maker, sides, per_sheet, why_by_hand = _cutting_of(part, laid_out.net, self._printer)
        if not laid_out.pieces:
            return []
        if why_by_hand:
            self.notes.append(f"Cut {laid_out.name} by hand: {why_by_hand}.")
        if sides == COVERED and not per_sheet:
            sides = "single"
            self.notes.append(f"{laid_out.name} is secret, but its tiles are cut from the front. Print it two-sided.")
        if part.secret and sides != "single":
            cutouts = maker.secret_cutouts(laid_out.pieces, sides == COVERED)
        else:
            cutouts = maker.cutouts(laid_out.pieces, with_backs=sides != "single")
        if self._printer.bleed and part.cut and maker.bleed < BLEED:
            paper = self._printer.paper_name
            self.notes.append(
                f"The bleed of {laid_out.name} is {maker.bleed:g} mm, the most that fits on {paper} paper."
            )
        if per_sheet:
            return cutouts
        if not part.cut:
            raise self._too_large(maker.footprint, sides)
        return self._tiled(part, cutouts, maker, sides)

    def _tiled(self, part: Part, cutouts: list[Cutout], maker: CutoutMaker, sides: str) -> list[Cutout]:
        from .tiling import tiles

        sizes = [area.size for area in print_areas(self._printer, sides)]
        all_tiles: list[Cutout] = []
        for cutout, which in zip(cutouts, _tile_labels(cutouts), strict=True):
            marks = partial(self._draw, TILE_TEMPLATE, title=part.title, **which)
            all_tiles += tiles(cutout, sizes, maker.folds, marks, maker.bleed)
        self.tile_order |= {tile.front: index for index, tile in enumerate(all_tiles)}
        return all_tiles

    def _too_large(self, footprint: Footprint, sides: str) -> InvalidValue:
        printer = self._printer
        width, height = (math.floor(side) for side in print_areas(printer, sides, "none")[0].size)
        offset = " with this back offset" if _capacity(footprint, self._printer, "single") else ""
        cause = f"With cut: no, a piece must fit on one sheet, and {printer.paper_name} paper is too small{offset}."
        other = "print it with --sides single" if offset else "use larger paper"
        hint = f"Make it {width} x {height} mm at most, {other}, or remove cut: no to have it tiled."
        return InvalidValue("piece-too-large", cause, hint, "{:g} x {:g}".format(*footprint.trim.upright_size))

    def packed(self, cutouts: Sequence[Cutout]) -> list[Sheet]:
        footprints: dict[Footprint, list[Cutout]] = {}
        for cutout in cutouts:
            footprints.setdefault(cutout.footprint, []).append(cutout)
        runs = [run for footprint, alike in footprints.items() for run in self._runs(footprint, alike)]
        packer = Packer(self._printer)
        for sides, run in sorted(runs, key=_packing_order):
            packer.add(run, sides)
        return packer.sheets

    def _runs(self, footprint: Footprint, cutouts: list[Cutout]) -> Iterator[tuple[str, list[Cutout]]]:
        """Splits cutouts by their sides. Those without a back join the two-sided ones if that saves a sheet."""
        sides = _sides_with_back(footprint, self._printer)
        with_back, without_back = [c for c in cutouts if c.back], [c for c in cutouts if not c.back]
        if with_back and without_back and footprint.cut != "none" and not without_back[0].is_tile:
            spare = -len(with_back) % _capacity(footprint, self._printer, sides)
            odd = len(without_back) % _capacity(footprint, self._printer, "single")
            if 0 < odd <= spare:
                with_back, without_back = with_back + without_back[-odd:], without_back[:-odd]
        yield from ((own, run) for own, run in ((sides, with_back), ("single", without_back)) if run)
