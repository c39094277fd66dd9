"""Makes the site's pictures. The download page shows no secret front."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from ...core.units import INCH
from ...graphics.drawing import Node
from ...layout.pieces import LaidOutPart
from ...pipeline.edition import Edition
from ...pipeline.printout import Printout
from ...render.bitmaps import pixels_of, rendered, rendered_pages
from ...render.manifest import checksum
from ...render.png_file import Bitmap
from ..designs import designs_of
from ..file_store import FileStore
from ..png import image_spec

_MOST_IN_FAN, _MOST_IN_GALLERY, _MOST_SHEETS = 5, 16, 8
_PIXELS = 720  # along a picture's longer side
_MOST_PIXELS_PER_MM = 16  # keeps a token smaller than a card in the gallery
_SHEET_DPI = 36


class SitePicture(NamedTuple):
    path: str
    width: int
    height: int


class SitePictures:
    def __init__(self, files: FileStore) -> None:
        self._files = files

    def faces(self, part: LaidOutPart, faces: Sequence[Node], pixels: float = _PIXELS) -> list[SitePicture]:
        """Adds a picture of each of some faces of a part, with this many pixels along its longer side."""
        spec, distinct = image_spec(part, pixels / max(part.size) * INCH), [*dict.fromkeys(faces)]
        bitmaps = rendered([spec.placed(face, "") for face in distinct], spec.size, spec.pixels, spec.transparent)
        added = dict(zip(distinct, map(self._add, bitmaps), strict=True))
        return [added[face] for face in faces]

    def fan(self, edition: Edition) -> list[SitePicture]:
        """Returns a few fronts for the top of the page, from the largest deck of cards that is not secret."""
        names = [name for name, part in edition.parts.items() if not (part.document or part.secret)]
        parts = map(edition.layout.pieces, names)
        fronts = [(part, [*dict.fromkeys(piece.front for piece in part.pieces)]) for part in parts if part.pieces]
        if not fronts:
            return []
        # Tokens, slips and large sheets say little about a game at this size, however many there are.
        part, faces = max(fronts, key=lambda each: (55 < min(each[0].size) < 125, len(each[1])))
        count = min(len(faces), _MOST_IN_FAN if part.size[0] < part.size[1] else 3)
        return self.faces(part, [faces[index * (len(faces) - 1) // max(count - 1, 1)] for index in range(count)])

    def gallery(self, edition: Edition) -> list[tuple[str, SitePicture]]:
        """Returns the title and one picture of each part. For a secret part, that is a back."""
        pictures = []
        for name in [*edition.parts][:_MOST_IN_GALLERY]:
            part = laid_out(edition, name)
            pixels = min(max(part.size) * _MOST_PIXELS_PER_MM, _PIXELS)
            for design in designs_of(part)[:1]:
                if face := design.back if part.part.secret else design.front:
                    pictures.append((str(part.part.title), self.faces(part, [face], pixels)[0]))
        return pictures

    def sheets(self, printout: Printout) -> list[SitePicture]:
        """Returns the first side of the first few sheets after the print guide, except those that are secret."""
        file = printout.files[1]
        step = 2 if file.sides.endswith("-edge") else 1
        indexes = [index for index in range(0, file.sheets * step, step) if index + 1 not in file.secret_pages]
        pixels = pixels_of(printout.printer.page, _SHEET_DPI)
        return [*map(self._add, rendered_pages(printout.contents[file.name], indexes[:_MOST_SHEETS], pixels))]

    def _add(self, bitmap: Bitmap) -> SitePicture:
        """A picture is named after its content, so that languages share it and its name gives nothing away."""
        image, content = Image.fromarray(bitmap), io.BytesIO()
        image.save(content, "WEBP", quality=70, method=2)
        self._files.add(path := f"pictures/{checksum(content.getvalue())[:16]}.webp", content.getvalue())
        return SitePicture(path, *image.size)


def laid_out(edition: Edition, name: str) -> LaidOutPart:
    layout = edition.layout
    return layout.document(name, edition.printer.page) if edition.parts[name].document else layout.pieces(name)
