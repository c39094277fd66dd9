"""Loads pictures, which are drawings with a size of their own: SVG files, photos and icons."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from ..core.problems import InvalidValue, KitError, LimitExceeded, Place, problems_of
from ..kit.files import Files, shown, split_pasted_name
from ..kit.picture_files import PicturesInUse
from ..kit.xml_file import Places
from ..text.fonts import icon_font
from ..text.icon_names import FIND_ICONS, bundled_icons, nearest_icon
from ..text.shaping import Colour
from . import outlines
from .drawing import BLACK, Paint, Picture, Raster, Shape
from .palette import Palette
from .silhouettes import Silhouette, silhouette, silhouette_of
from .svg.document import Context
from .svg.files import SVG_FILES, SvgFile
from .svg.links import Links
from .svg.shapes import ShapeCache

MOST_PIXELS_IN_ALL = 4_000_000_000
OR_DRAFT = "Until then, --draft prints a placeholder."
ICON_FILES = (*SVG_FILES, ".png")


def is_file_name(icon: str) -> bool:
    return icon.lower().endswith((*ICON_FILES, ".jpg", ".jpeg", ".webp"))


class Pictures:
    def __init__(
        self, files: Files, palette: Palette, places: Places, language: str = "en", data: Iterable[object] = ()
    ) -> None:
        self._in_use = PicturesInUse(data)
        self._files, self._palette, self._places, self._language = files, palette, places, language
        self._loaded: dict[tuple[str, str, Colour], Picture] = {}
        self._svg_files: dict[Path, SvgFile] = {}
        self._photos: dict[tuple[Path, str], Picture] = {}
        self._silhouettes: dict[Path, Silhouette] = {}
        self._shapes = ShapeCache()
        self._pixels = 0
        self.icon_places: dict[str, Place] = {}  # where the kit's symbols and keywords name their icons

    @property
    def has_photos(self) -> bool:
        return bool(self._photos)

    def image(self, name: str, colour: Colour) -> Picture:
        if ("image", name, colour) not in self._loaded:
            self._loaded["image", name, colour] = self._file(name, colour, is_icon=False)
        return self._loaded["image", name, colour]

    def _file(self, name: str, colour: Colour, is_icon: bool) -> Picture:
        file, member = split_pasted_name(name)
        try:
            path = self._files.find(file, partial(self._in_use.beside, file))
        except InvalidValue as error:
            if error.code == "missing-file":
                error.with_command(OR_DRAFT, "draft")
            raise
        if path.suffix.lower() in SVG_FILES:
            return self.svg_file(path).picture(colour, is_icon)
        return self._photo(path, member)

    def svg_file(self, path: Path) -> SvgFile:
        if path not in self._svg_files:
            context = Context(Links(self._files), self._palette, self._places, self._language)
            self._svg_files[path] = SvgFile(path, context, self._shapes)
        return self._svg_files[path]

    def silhouette(self, shape: str, is_wide: bool = False) -> Silhouette:
        """Returns the shape that a name, path data or an SVG file gives."""
        if not shape.lower().endswith(SVG_FILES):
            return silhouette(shape, is_wide)
        if (path := self._files.find(shape)) not in self._silhouettes:
            file = self.svg_file(path)
            try:
                picture = file.vectors(BLACK)
            except KitError as error:
                hint = "This file is used as a shape. Save only its outline, as plain paths."
                raise KitError(each.with_hint(hint) for each in problems_of(error)) from None
            self._silhouettes[path] = silhouette_of(picture, shape)
        return self._silhouettes[path]

    def _photo(self, path: Path, member: str = "") -> Picture:
        from .photos import open_photo

        if (path, member) not in self._photos:
            photo = open_photo(path, member)
            # JPEG is decoded at no more than the size that is needed, which is far quicker.
            self._pixels += photo.width * photo.height // (10 if photo.is_jpeg else 1)
            if self._pixels > MOST_PIXELS_IN_ALL:
                cause = f"With this one, the kit's photos pass the limit of {MOST_PIXELS_IN_ALL:,} pixels."
                hint = "Save smaller copies, or save them as JPEG."
                raise LimitExceeded([Place(shown(path)).problem("over-limit", cause, hint, photo.name)])
            raster = Raster(photo, self._palette.ink, Place(shown(path)))
            self._photos[path, member] = Picture(raster, photo.width, photo.height)
        return self._photos[path, member]

    def icon(self, name: str, colour: Colour) -> Picture:
        """Returns the icon from the kit's icons folder, or else from Font Awesome. A file's name may be any picture."""
        if ("icon", name, colour) not in self._loaded:
            file = name if is_file_name(name) else ""
            endings = ("", *ICON_FILES) if file else ICON_FILES
            own = next(filter(self._files.lookup, (f"icons/{name}{ending}" for ending in endings)), file)
            self._loaded["icon", name, colour] = self._file(own, colour, True) if own else self._glyph(name, colour)
        return self._loaded["icon", name, colour]

    def unavailable(self, name: str, error: InvalidValue) -> Picture:
        """Raises the error of a picture that cannot be loaded. A draft returns a placeholder instead."""
        raise error

    def placeholder_for(self, icon: str, words: str) -> Picture | None:
        """In a draft, returns these words as a label if the icon is missing, so that nothing is drawn around it."""
        return None

    def has_own_icon(self, name: str) -> bool:
        return any(map(self._files.lookup, (f"icons/{name}.svg", f"icons/{name}.png")))

    def _icon_names(self) -> Iterator[str]:
        yield from (Path(file).stem for ending in ICON_FILES for file in self._files.names(f"icons/*{ending}"))
        yield from bundled_icons()

    def _glyph(self, name: str, colour: Colour) -> Picture:
        font = icon_font()
        glyph = font.shaper.get_glyph_from_name(name.lower())
        if not glyph:
            near = self._files.did_you_mean(name, self._icon_names, nearest_icon)
            own = f"add icons/{name}.svg or icons/{name}.png to the kit"
            hint = f"{near} For one of your own, {own}." if near else f"Choose another, or {own}."
            raise InvalidValue("unknown-icon", f'There is no icon "{name}".', hint, name).with_command(
                f"{FIND_ICONS} {OR_DRAFT}", "draft"
            )
        pen = outlines.Pen()
        font.shaper.draw_glyph_with_pen(glyph, pen)
        upright = outlines.moved(tuple(pen.segments), (1, 0, 0, -1, 0, font.units * 7 / 8))
        return Picture(Shape(upright, Paint(fill=colour)), font.shaper.get_glyph_h_advance(glyph), font.units)
