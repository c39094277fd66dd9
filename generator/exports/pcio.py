"""Exports one .pcio file for PlayingCards.io and VirtualTabletop: a ZIP file of a laid-out table and its images."""

import io
import json
import math
from collections.abc import Sequence
from typing import Literal, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from PIL import Image

from ..core.problems import KitError
from ..core.units import INCH
from ..graphics.drawing import Node
from ..graphics.outlines import Point
from ..graphics.slots import Slot
from ..layout.pieces import LaidOutPart
from ..pipeline.piece_names import piece_names
from ..render.bitmaps import encoded, rendered
from ..render.manifest import checksum
from ..render.png_file import Bitmap, png_file
from . import pcio_widgets as widgets
from .designs import BLANK, Design, designs_of
from .file_names import ascii_slug
from .job import ExportJob
from .pcio_widgets import HOLDER_PADDING, CardType, Widget
from .png import image_spec
from .table_layout import Space, arranged
from .virtual_tables import fits_in_hand, starts_face_down

# These are in the table's pixels.
_TABLE = 1600, 1000
_HAND = Slot(50, 820, 1500, 180)
_TALLEST_IN_HAND = 160
_MARGIN = 10
_LABEL_HEIGHT, _BUTTON_HEIGHT, _LABEL_WIDTH = 40, 38, 100
_PAGE_HEIGHT = 330  # A page is enlarged three times under the pointer, and then fills the table's height.

_LARGEST_SCALE = _TALLEST_IN_HAND / 88  # pixels to a millimetre, for a poker card of the sites' own size
_LARGEST_TOKEN, _TOKEN_GAP, _TOKENS_WIDTH = 40, 4, 150  # mm
_MOST_TOKEN_STACKS = 40  # A part with more kinds of token is one pile.
_DPI, _LONGEST_SIDE = 200, 2400
_MOST_IMAGE_BYTES = 2**21 - 1  # Older importers leave out a larger image without saying so.
_JPEG_QUALITY = 90


class _Group(NamedTuple):
    """A part as it lies on the table."""

    laid_out: LaidOutPart
    designs: Sequence[Design]
    kind: Literal["pile", "tokens", "board"]

    @property
    def shuffles(self) -> bool:
        is_deck = fits_in_hand(self.laid_out.part) or max(self.laid_out.size) < _LARGEST_TOKEN
        return is_deck and len(self.laid_out.pieces) > 1

    @property
    def columns(self) -> int:
        return min(len(self.designs), max(int(_TOKENS_WIDTH / (self.laid_out.size[0] + _TOKEN_GAP)), 1))

    @property
    def space(self) -> Space:
        (width, height), margins = self.laid_out.size, 2 * _MARGIN
        if self.kind == "board":
            return Space((width, height), (margins, margins))
        if self.kind == "tokens":
            rows = math.ceil(len(self.designs) / self.columns)
            return Space((self.columns * (width + _TOKEN_GAP), rows * (height + _TOKEN_GAP)), (margins, margins))
        around = margins + 2 * HOLDER_PADDING
        across, down = around + 2 * self._label_overhang, around + _LABEL_HEIGHT + _BUTTON_HEIGHT * self.shuffles
        if self.laid_out.pages:
            return Space((0, 0), (across + _PAGE_HEIGHT * width / height, down + _PAGE_HEIGHT))
        return Space((width, height), (across, down))

    @property
    def _label_overhang(self) -> float:
        return max(_LABEL_WIDTH - self.laid_out.size[0], 0) / 4

    def slots(self, corner: Point, scale: float) -> list[Slot]:
        """Returns where the pile or the board lies, or each stack of tokens."""
        (width, height), x, y = self.laid_out.size, corner[0] + _MARGIN, corner[1] + _MARGIN
        if self.kind == "pile":
            x, y = x + HOLDER_PADDING + self._label_overhang, y + HOLDER_PADDING + _LABEL_HEIGHT
        scale = _PAGE_HEIGHT / height if self.laid_out.pages else scale
        cells = (divmod(index, self.columns) for index in range(len(self.designs) if self.kind == "tokens" else 1))
        size = max(round(width * scale), 1), max(round(height * scale), 1)
        step_x, step_y = (width + _TOKEN_GAP) * scale, (height + _TOKEN_GAP) * scale
        return [Slot(round(x + column * step_x), round(y + row * step_y), *size) for row, column in cells]


def _group_of(laid_out: LaidOutPart) -> _Group:
    part, designs = laid_out.part, designs_of(laid_out)
    if part.document or part.secret or fits_in_hand(part):
        return _Group(laid_out, designs, "pile")
    if min(laid_out.size) < _LARGEST_TOKEN:
        return _Group(laid_out, designs, "tokens" if len(designs) <= _MOST_TOKEN_STACKS else "pile")
    # A board cannot be moved, turned over or enlarged. Sheets of paper are for reading, so they are no boards.
    is_board = len(laid_out.pieces) == 1 and not part.back and part.stock in (None, "card")
    return _Group(laid_out, designs, "board" if is_board else "pile")


def export_pcio(job: ExportJob) -> None:
    groups = [*map(_group_of, job.parts)]
    tallest = max((each.size[1] for each in job.parts if fits_in_hand(each.part)), default=1)
    largest_scale = min(_LARGEST_SCALE, _TALLEST_IN_HAND / tallest)
    if not (arrangement := arranged([group.space for group in groups], (_TABLE[0], _HAND.y), largest_scale)):
        cause, hint = "These parts do not fit on one virtual table.", "Export fewer parts."
        problem = job.edition.kit.spec.at("parts").problem("over-limit", cause, hint)
        raise KitError([problem.with_command("Choose them with --only or --preset.")])
    scale, corners = arrangement
    archive = io.BytesIO()
    with ZipFile(archive, "w") as zip_file:
        room, table = _Room(job, zip_file), [widgets.hand(_HAND)]
        for group, corner in sorted(zip(groups, corners, strict=True), key=lambda pair: pair[0].kind != "board"):
            table += room.widgets_of(group, group.slots(corner, scale))
        room.add("widgets.json", json.dumps(widgets.stacked(table), ensure_ascii=False).encode())
    name = f"{ascii_slug(job.edition.kit.name) or 'kit'}.pcio"
    job.files.add(name, archive.getvalue())
    job.notes.append(f"Import {name} into a room on PlayingCards.io, or add it as a game on VirtualTabletop.")
    if any(group.kind == "pile" and group.shuffles for group in groups):
        job.notes.append("Decks are in the kit's order. Shuffle them with the buttons below them.")


class _Room:
    """Adds the images of each part to the ZIP file, and returns the widgets that use them."""

    def __init__(self, job: ExportJob, zip_file: ZipFile) -> None:
        self._job, self._zip_file = job, zip_file

    def add(self, name: str, content: bytes) -> None:
        if name not in self._zip_file.NameToInfo:
            entry = ZipInfo(name)  # It has a fixed date, so the same kit gives the same bytes.
            entry.create_system = 0
            self._zip_file.writestr(entry, content, ZIP_DEFLATED if name.endswith(".json") else None)

    def widgets_of(self, group: _Group, slots: Sequence[Slot]) -> list[Widget]:
        laid_out, designs, kind = group
        part, key = laid_out.part, self._job.stem(laid_out)
        # A token or a page that has no back shows its front on both sides. A card has a white back.
        has_blank_backs = part.secret or (kind == "pile" and not part.document)
        backs = [each.back or (BLANK if has_blank_backs else each.front) for each in designs]
        fronts = self._images(laid_out, [each.front for each in designs], "front")
        if kind == "board":
            return [widgets.board(key, slots[0], fronts[0])]
        addresses = self._images(laid_out, backs, "back") if part.back or has_blank_backs else fronts
        names = piece_names(self._job.edition, laid_out)
        types = [
            CardType(names.get(each.id, f"{part.title} {each.id}"), front, back, each.quantity)
            for each, front, back in zip(designs, fronts, addresses, strict=True)
        ]
        if kind == "tokens":
            return widgets.tokens(key, part.title, slots, types)
        is_shaped = part.shape != "rectangle"
        return widgets.pile(key, part.title, slots[0], types, is_shaped, not starts_face_down(part), group.shuffles)

    def _images(self, laid_out: LaidOutPart, faces: Sequence[Node], side: str) -> list[str]:
        """Adds an image of each face, and returns their addresses."""
        spec = image_spec(laid_out, min(_DPI, _LONGEST_SIDE / max(laid_out.size) * INCH))
        addresses = dict.fromkeys(faces, "")
        pictures = rendered([spec.placed(face, side) for face in addresses], spec.size, spec.pixels, spec.transparent)
        files = encoded(pictures, lambda picture: _image_file(picture, spec.transparent))
        for done, (face, content) in enumerate(zip([*addresses], files, strict=True)):
            self._job.edition.progress(f"the images of {laid_out.name}", done, len(addresses))
            name = f"userassets/{checksum(content)[:16]}.{'png' if spec.transparent else 'jpg'}"
            self.add(name, content)
            addresses[face] = f"package://{name}"
        return [addresses[face] for face in faces]


def _image_file(picture: Bitmap, is_transparent: bool) -> bytes:
    """Returns a PNG or a JPEG file. The picture is made smaller if the file would be too large."""
    image = Image.fromarray(picture)
    while True:
        file = io.BytesIO()
        if is_transparent:
            file.write(png_file(np.asarray(image), _DPI))
        else:
            image.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        if file.tell() <= _MOST_IMAGE_BYTES:
            return file.getvalue()
        image.thumbnail((image.width * 0.75, image.height * 0.75))
