"""Finds the pictures that a spreadsheet names. A spreadsheet is untrusted, so only its own folder is searched."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ..core.problems import InvalidValue
from ..core.units import SIZES
from ..graphics.card_images import CardImage, card_image
from ..graphics.photos import Photo, open_photo
from ..graphics.pictures import ICON_FILES, is_file_name
from ..kit.files import split_pasted_name
from ..kit.picture_files import PICTURE_FOLDER, Parts, PictureName, PictureSearch

_SAMPLE = 25  # pictures
_NARROWEST_CARD, _WIDEST_CARD = 0.5, 0.8  # the short side, as a share of the long one
_THUMBNAIL = 32  # pixels across
_CLEAR_COLUMNS = 3  # A cut-out has more transparent pixels than this many columns of its thumbnail.


class PictureFinder:
    def __init__(self, folder: Path) -> None:
        self._folder, self._search = folder, PictureSearch(folder, ())

    def copies(self, cell: str) -> dict[str, Path]:
        """Returns the files that a cell may name, keyed by the names that they need in the kit.

        If there are several, all are copied with their folders, and checking the kit reports them at the cell's row.
        """
        if not cell or split_pasted_name(cell)[1]:
            return {}
        found = self._search.candidates(name := PictureName.of(cell))
        files = {"/".join(_path_in_kit(name, path, len(found) == 1)): self._folder.joinpath(*path) for path in found}
        return {key: path for key, path in files.items() if path.resolve().is_relative_to(self._folder)}

    def icon_copies(self, cell: str) -> dict[str, Path]:
        """Returns the files that an icon's name may mean, keyed like `copies`."""
        found = self.copies(cell)
        if "/" in cell or "\\" in cell or len(found) != 1:
            return found if is_file_name(cell) else {}
        (path,) = found.values()
        if is_file_name(cell):
            return {f"icons/{path.name}": path} if path.name.casefold() == cell.casefold() else found
        is_icon_file = path.stem.casefold() == cell.casefold() and path.suffix.lower() in ICON_FILES
        return {f"icons/{path.name}": path} if is_icon_file and path.parent.name.casefold() == "icons" else {}

    def exists(self, cell: str) -> bool:
        return bool(split_pasted_name(cell)[1] or self.copies(cell))

    def is_cut_out(self, cell: str) -> bool:
        """Returns whether the picture has a transparent background."""
        for photo in self._photos([cell]):
            with suppress(InvalidValue):
                pixels = photo.pixels(_THUMBNAIL)
                clear = sum(pixels.getchannel("A").histogram()[:128]) if pixels.mode.endswith("A") else 0
                return clear > _CLEAR_COLUMNS * pixels.height
        return False

    def card_image(self, cells: Sequence[str]) -> CardImage | None:
        """Returns the kind of finished card that most of these pictures are, or None."""
        kinds = Counter(card_image(photo.width, photo.height) for photo in self._photos(cells[:_SAMPLE]))
        return kinds.most_common(1)[0][0] if kinds else None

    def card_of_other_size(self, cells: Sequence[str]) -> CardImage | None:
        """Returns a size as long as a poker card, if the pictures are all equally large and shaped like a card."""
        sizes = {(photo.width, photo.height) for photo in self._photos(cells[:_SAMPLE])}
        if len(sizes) != 1 or not _NARROWEST_CARD <= min(size := sizes.pop()) / max(size) <= _WIDEST_CARD:
            return None
        width, height = (round(side / max(size) * SIZES["poker"][1], 1) for side in size)
        return CardImage(f"{width:g} x {height:g} mm", None)

    def _photos(self, cells: Iterable[str]) -> Iterator[Photo]:
        for cell in cells:
            workbook, member = split_pasted_name(cell)
            for path in [self._folder / Path(workbook).name] if member else self.copies(cell).values():
                with suppress(InvalidValue):
                    yield open_photo(path, member)


def _path_in_kit(name: PictureName, path: Parts, is_only: bool) -> Parts:
    """A file that the cell names in full keeps its place. Others go into the folder where a kit looks for pictures."""
    shared = name.shared_folders(path)
    if (name.is_relative and shared == len(name.folders) == len(path) - 1) or path[0].casefold() == PICTURE_FOLDER:
        return path
    return PICTURE_FOLDER, *(path[-shared - 1 :] if is_only else path)
