"""Exports for Tabletop Simulator: cards on sheets, other pieces as tiles, documents as PDFs, and a saved object."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import count
from urllib.parse import quote

import numpy as np

from ..core.problems import UsageError
from ..core.units import INCH
from ..graphics.drawing import Node
from ..graphics.slots import Size, Slot
from ..kit.schema import Part
from ..layout.pieces import LaidOutPart
from ..pipeline.piece_names import piece_names
from ..render.bitmaps import Pixels, pixels_of, rendered
from ..render.manifest import checksum
from ..render.pdf import PRINT_DPI, pdf
from ..render.png_file import Bitmap
from ..sheets.pages import PdfPage, PrintFile
from . import tabletop_objects as objects
from .designs import BLANK, designs_of, face_names, share_a_back
from .face_files import png_files
from .file_names import ascii_slug, numbered
from .job import ExportJob
from .tabletop_objects import Pile
from .virtual_tables import fits_in_hand, starts_face_down

_COLUMNS, _ROWS = 10, 7
_LONGEST_SIDE = 4096  # pixels
_ADDRESS = re.compile(r"(https?://[^/?#\s]+|file://)(/[^?#]*)?", re.IGNORECASE)

SheetGrid = tuple[int, int]  # columns and rows


def export_tabletop_simulator(job: ExportJob, url: str) -> None:
    writer, piles = _TabletopWriter(job, url), []
    for laid_out in job.parts:
        if laid_out.part.document:
            piles += writer.book(laid_out)
        else:
            piles += writer.deck(laid_out) if _is_deck(laid_out.part) else writer.tiles(laid_out)
    name = f"{ascii_slug(job.edition.kit.name) or 'kit'}-object.json"
    job.files.add(name, objects.saved_object(job.edition.title, piles))
    job.notes.append(f"Copy {name} to Tabletop Simulator's folder Saves/Saved Objects.")
    if url:
        job.notes.append(f"Put the images and PDFs at {writer.address}")
    else:
        job.notes.append("It cannot load its images yet. Export again with --url and the address where they will be.")


def _is_deck(part: Part) -> bool:
    return fits_in_hand(part) and part.shape == "rectangle"


def _cell_pixels(size: Size, grid: SheetGrid) -> Pixels:
    """Returns the size of a card on a sheet: at print resolution, or less if the sheet would be too large."""
    dpi = min(PRINT_DPI, *(_LONGEST_SIDE // cells / side * INCH for cells, side in zip(grid, size, strict=True)))
    return pixels_of(size, dpi)


def _grid_for(cards: int, size: Size) -> SheetGrid:
    """Returns the grid with the sharpest cards, and then the fewest cells. The program needs at least 2 x 2."""
    grids = ((columns, max(math.ceil(cards / columns), 2)) for columns in range(2, _COLUMNS + 1))
    return max(
        (grid for grid in grids if grid[1] <= _ROWS), key=lambda grid: (_cell_pixels(size, grid), -math.prod(grid))
    )


def _sheet_bitmap(faces: Sequence[Node], size: Size) -> Bitmap:
    """Renders each face by itself and pastes it on whole pixels, so that no cell shows any of its neighbour."""
    grid = _grid_for(len(faces), size)
    width, height = cell = _cell_pixels(size, grid)
    sheet = np.full((grid[1] * height, grid[0] * width, 3), 255, np.uint8)
    distinct = [*dict.fromkeys(faces)]
    for face, picture in zip(distinct, rendered(distinct, size, cell), strict=True):
        for row, column in (divmod(index, grid[0]) for index, each in enumerate(faces) if each is face):
            sheet[row * height : (row + 1) * height, column * width : (column + 1) * width] = picture
    return sheet


def _tile_frame(shape: str, size: Size) -> tuple[Size, Slot]:
    """Returns the size that a tile's image covers, and the slot of the front in it.

    The program's hexagon has its points at the left and the right of a square, so one that stands on a point is turned.
    """
    if shape != "hex":
        return size, Slot(0, 0, *size)
    flats, points = sorted(size)
    return (points, points), Slot(0, (points - flats) / 2, points, flats, 90 * (size[0] < size[1]))


class _TabletopWriter:
    """Adds the images and PDFs of each part to the export, and returns the objects that use them."""

    def __init__(self, job: ExportJob, url: str) -> None:
        if url and not _ADDRESS.fullmatch(url):
            examples = "https://example.org/my-game/ or file:///C:/my-game/"
            raise UsageError(f'"{url}" is not the address of a folder. Write it like {examples}')
        self.address = url and quote(url.removesuffix("/"), safe="%/:@~+[]") + "/"
        self._job, self._sheet_numbers = job, count(1)

    def _add_hosted(self, stem: str, suffix: str, content: bytes) -> str:
        """Adds a file and returns its address. The program caches by address, so the name includes a checksum."""
        name = f"{stem}-{checksum(content)[:8]}.{suffix}"
        self._job.files.add(name, content)
        return self.address + name

    def _images(self, laid_out: LaidOutPart, stems: Sequence[str], pictures: Iterable[Bitmap]) -> list[str]:
        files = png_files(self._job, laid_out, pictures, len(stems), PRINT_DPI)
        return [self._add_hosted(stem, "png", content) for stem, content in zip(stems, files, strict=True)]

    def deck(self, laid_out: LaidOutPart) -> list[Pile]:
        designs, stem, size, part = designs_of(laid_out), self._job.stem(laid_out), laid_out.size, laid_out.part
        pairs = [*dict.fromkeys((each.front, each.back or BLANK) for each in designs)]
        batches = [pairs[start : start + _COLUMNS * _ROWS] for start in range(0, len(pairs), _COLUMNS * _ROWS)]

        def sheets(side: int, word: str) -> list[str]:
            stems = [f"{stem}-{numbered(number, len(batches))}-{word}" for number in range(1, len(batches) + 1)]
            bitmaps = (_sheet_bitmap([pair[side] for pair in batch], size) for batch in batches)
            return self._images(laid_out, stems, bitmaps)

        if shared := share_a_back(designs):
            picture = rendered([designs[0].back or BLANK], size, _cell_pixels(size, (1, 1)))
            backs = self._images(laid_out, [f"{stem}-back"], picture) * len(batches)
        else:
            backs = sheets(1, "backs")
        cells: dict[tuple[Node, Node], tuple[int, objects.ObjectState, int]] = {}
        for batch, front, back in zip(batches, sheets(0, "fronts"), backs, strict=True):
            number = next(self._sheet_numbers)
            sheet = objects.sheet(front, back, *_grid_for(len(batch), size), backs_differ=not shared)
            cells |= {key: (number, sheet, cell) for cell, key in enumerate(batch)}
        names, cards = piece_names(self._job.edition, laid_out), []
        for identity, face, reverse, quantity in designs:
            cards += [objects.card(names[identity], size, *cells[face, reverse or BLANK])] * quantity
        return [Pile(size, [objects.deck(part.title, size, cards)], starts_face_down(part))]

    def tiles(self, laid_out: LaidOutPart) -> list[Pile]:
        designs, part = designs_of(laid_out), laid_out.part
        frame, front_slot = _tile_frame(part.shape, laid_out.size)
        slots = front_slot, front_slot.behind(frame, across=True)
        pairs = [[*zip(slots, (each.front, each.back or BLANK), strict=True)] for each in designs]
        stems: dict[tuple[Slot, Node], str] = {}
        for pair, own in zip(pairs, face_names(self._job.stem(laid_out), designs), strict=True):
            for face, stem in zip(pair, own, strict=True):
                stems.setdefault(face, stem)
        side = max(_cell_pixels(frame, (1, 1)))  # `objects.tile` says why the images are square.
        pictures = rendered([slot.holding(face) for slot, face in stems], frame, (side, side))
        hosted = dict(zip(stems, self._images(laid_out, [*stems.values()], pictures), strict=True))
        names, piles = piece_names(self._job.edition, laid_out), []
        for design, (front, back) in zip(designs, pairs, strict=True):
            images, is_held = (hosted[front], hosted[back]), fits_in_hand(part) or part.secret
            tile = objects.tile(names[design.id], frame, part.shape, images, front_slot.rotation, is_held)
            piles.append(Pile(laid_out.size, [tile] * design.quantity, starts_face_down(part)))
        return piles

    def book(self, laid_out: LaidOutPart) -> list[Pile]:
        stem, title = self._job.stem(laid_out), laid_out.part.title
        file = PrintFile(stem, title, "paper", "single", [*map(PdfPage.of, laid_out.pages)])
        content = pdf(file, self._job.edition.pdf_metadata, laid_out.size, self._job.edition.progress)
        return [Pile(laid_out.size, [objects.book(title, self._add_hosted(stem, "pdf", content))])]
