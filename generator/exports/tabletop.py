"""Tabletop Simulator: cards on sheets, other pieces as tiles, documents as PDFs, and an object that holds them all."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from urllib.parse import quote

import numpy as np

from ..core.problems import UsageError
from ..core.units import INCH
from ..graphics.drawing import Node
from ..graphics.slots import Size
from ..kit.schema import Part
from ..render.bitmaps import Pixels, pixels_of, rendered
from ..render.manifest import checksum
from ..render.pdf import PRINT_DPI, pdf
from ..render.png_file import Bitmap
from ..sheets.pages import PdfPage, PrintFile
from ..sheets.plan import is_card_size
from . import tabletop_objects as objects
from .designs import BLANK, designs_of, face_names, share_a_back
from .face_files import png_files
from .file_names import ascii_slug, numbered
from .job import ExportJob, Lot
from .tabletop_objects import Stack

_COLUMNS, _ROWS = 10, 7
_LONGEST = 4096  # pixels
_ADDRESS = re.compile(r"(https?://[^/?#\s]+|file://)(/[^?#]*)?", re.IGNORECASE)

SheetGrid = tuple[int, int]  # columns and rows


def export_tabletop_simulator(job: ExportJob, url: str) -> None:
    table, stacks = _TabletopWriter(job, url), []
    for lot in job.lots(lambda part: "a virtual table needs no box" if part.box else ""):
        if lot.part.document:
            stacks += table.book(lot)
        else:
            stacks += table.deck(lot) if _is_deck(lot.part) else table.tiles(lot)
    name = f"{ascii_slug(job.edition.kit.name) or 'kit'}-object.json"
    job.files.add(name, objects.saved_object(job.edition.title, stacks))
    job.notes.append(f"Copy {name} to Tabletop Simulator's folder Saves/Saved Objects.")
    if url:
        job.notes.append(f"Put the images and PDFs at {table.address}")
    else:
        job.notes.append("It cannot find its images yet. Export again with --url and the address where they will be.")


def _is_deck(part: Part) -> bool:
    return bool(part.size and is_card_size(part.size) and part.shape == "rectangle" and not part.join)


def _cell(size: Size, grid: SheetGrid) -> Pixels:
    dpi = min(PRINT_DPI, *(_LONGEST // cells / side * INCH for cells, side in zip(grid, size, strict=True)))
    return pixels_of(size, dpi)


def _grid_for(cards: int, size: Size) -> SheetGrid:
    """The one with the sharpest cards, and then the fewest cells. The program allows no sheet under two by two."""
    grids = ((columns, max(math.ceil(cards / columns), 2)) for columns in range(2, _COLUMNS + 1))
    return max((grid for grid in grids if grid[1] <= _ROWS), key=lambda grid: (_cell(size, grid), -math.prod(grid)))


def _sheet(faces: Sequence[Node], size: Size, grid: SheetGrid) -> Bitmap:
    """Each face is rendered by itself and pasted on whole pixels, so no cell has any of its neighbour."""
    width, height = cell = _cell(size, grid)
    sheet = np.full((grid[1] * height, grid[0] * width, 3), 255, np.uint8)
    distinct = [*dict.fromkeys(faces)]
    for face, picture in zip(distinct, rendered(distinct, size, cell), strict=True):
        for row, column in (divmod(index, grid[0]) for index, each in enumerate(faces) if each is face):
            sheet[row * height : (row + 1) * height, column * width : (column + 1) * width] = picture
    return sheet


class _TabletopWriter:
    def __init__(self, job: ExportJob, url: str) -> None:
        if url and not _ADDRESS.fullmatch(url):
            examples = "https://example.org/my-game/ or file:///C:/my-game/"
            raise UsageError(f'"{url}" is not the address of a folder. Write it like {examples}')
        self.address = url and quote(url.removesuffix("/"), safe="%/:@~+[]") + "/"
        self._job, self._sheet_numbers = job, count(1)

    def _add_hosted(self, stem: str, suffix: str, content: bytes) -> str:
        """The program keeps what it has fetched by its address, so a changed file needs a new name."""
        name = f"{stem}-{checksum(content)[:8]}.{suffix}"
        self._job.files.add(name, content)
        return self.address + name

    def _images(self, lot: Lot, stems: Sequence[str], pictures: Iterable[Bitmap]) -> Iterator[str]:
        for stem, content in zip(stems, png_files(self._job, lot, pictures, len(stems), PRINT_DPI), strict=True):
            yield self._add_hosted(stem, "png", content)

    def _single_images(self, lot: Lot, stems: Sequence[str], faces: Sequence[Node]) -> Iterator[str]:
        return self._images(lot, stems, rendered(faces, lot.size, _cell(lot.size, (1, 1))))

    def deck(self, lot: Lot) -> list[Stack]:
        designs = designs_of(lot.pieces)
        pairs = [*dict.fromkeys((each.front, each.back or BLANK) for each in designs)]
        batches = [pairs[start : start + _COLUMNS * _ROWS] for start in range(0, len(pairs), _COLUMNS * _ROWS)]
        grids = [_grid_for(len(batch), lot.size) for batch in batches]

        def sheets(side: int, word: str) -> list[str]:
            stems = [f"{lot.stem}-{numbered(number, len(batches))}-{word}" for number in range(1, len(batches) + 1)]
            faces = ([pair[side] for pair in batch] for batch in batches)
            return [*self._images(lot, stems, (_sheet(f, lot.size, g) for f, g in zip(faces, grids, strict=True)))]

        shared = share_a_back(designs)
        if shared:
            backs = [*self._single_images(lot, [f"{lot.stem}-back"], [designs[0].back or BLANK])] * len(grids)
        else:
            backs = sheets(1, "backs")
        cells: dict[tuple[Node, Node], tuple[int, objects.ObjectState, int]] = {}
        for batch, grid, front, back in zip(batches, grids, sheets(0, "fronts"), backs, strict=True):
            number, sheet = next(self._sheet_numbers), objects.sheet(front, back, *grid, backs_differ=not shared)
            cells |= {key: (number, sheet, cell) for cell, key in enumerate(batch)}
        cards = []
        for identity, front_art, back_art, quantity in designs:
            cards += [objects.card(identity, lot.size, *cells[front_art, back_art or BLANK])] * quantity
        return [Stack(lot.size, [objects.deck(lot.part.title, lot.size, cards, face_down=bool(lot.part.back))])]

    def tiles(self, lot: Lot) -> list[Stack]:
        designs = designs_of(lot.pieces)
        faces: dict[Node, str] = {}
        for design, names in zip(designs, face_names(lot.stem, designs), strict=True):
            for face, name in zip((design.front, design.back or BLANK), names, strict=True):
                faces.setdefault(face, name)
        hosted = dict(zip(faces, self._single_images(lot, [*faces.values()], [*faces]), strict=True))
        stacks = []
        for _, front, back, quantity in designs:
            tile = objects.tile(lot.part.title, lot.size, lot.part.shape, hosted[front], hosted[back or BLANK])
            stacks.append(Stack(lot.size, [tile] * quantity))
        return stacks

    def book(self, lot: Lot) -> list[Stack]:
        file = PrintFile(lot.stem, lot.part.title, "paper", "single", [PdfPage(page.front) for page in lot.pieces])
        content = pdf(file, self._job.metadata, lot.size, self._job.edition.progress)
        return [Stack(lot.size, [objects.book(lot.part.title, self._add_hosted(lot.stem, "pdf", content))])]
