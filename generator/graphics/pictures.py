"""Loads pictures, which are drawings with a size of their own: SVG files, photos and icons."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ..core.problems import InvalidValue, LimitExceeded, Place, located_at
from ..kit.files import Files, read_text, shown, split_pasted_name
from ..kit.xml_file import Places
from ..text.fonts import icon_font
from ..text.shaping import Colour
from . import outlines
from .drawing import At, Group, Node, Paint, Raster, Shape
from .extents import bounds_of, leaves, scale_of
from .palette import Palette
from .svg import viewports
from .svg.paint import PaintStyle, size
from .svg.shapes import ShapeCache, ShapeConverter

MOST_PIXELS_IN_ALL = 4_000_000_000
LARGEST_SVG = 3_000_000  # bytes
_SVG = "{http://www.w3.org/2000/svg}"


class Picture(NamedTuple):
    node: Node
    width: float
    height: float

    def scaled(self, scale: float) -> Node:
        return self.node if abs(scale - 1) < 1e-9 else Group((self.node,), (scale, 0, 0, scale, 0, 0))


def viewed(node: Node | None, view_box: str) -> Picture:
    x, y, width, height = viewports.view_box(view_box)
    node = node or Group(())
    return Picture(At(-x, -y, node) if x or y else node, width, height)


def _view_box_of_size(root: Element) -> str:
    sides = [root.attrib[side] for side in ("width", "height")]
    if any("%" in side for side in sides):
        return ""
    return "0 0 {} {}".format(*(size(viewports.user_units("width", side, None)) for side in sides))


def _view_box_of_shapes(node: Node | None) -> str:
    """Returns the viewBox around all the shapes, for a file whose size is given in percent."""
    boxes = []
    for leaf, matrix in leaves(node or Group(())):
        assert isinstance(leaf, Shape)
        left, top, right, bottom = bounds_of(leaf, matrix)
        pen = leaf.paint.width * scale_of(matrix) if leaf.paint.stroke else 0
        boxes.append((left - pen, top - pen, right + pen, bottom + pen))
    lefts, tops, rights, bottoms = zip(*(boxes or [(0, 0, 1, 1)]), strict=True)
    return f"{min(lefts)} {min(tops)} {max(rights) - min(lefts)} {max(bottoms) - min(tops)}"


class Pictures:
    def __init__(self, files: Files, palette: Palette, places: Places) -> None:
        self._files, self._palette, self._places = files, palette, places
        self._loaded: dict[tuple[str, str, Colour], Picture] = {}
        self._roots: dict[Path, Element] = {}
        self._photos: dict[tuple[Path, str], Picture] = {}
        self._shapes = ShapeCache()
        self._pixels = 0

    @property
    def has_photos(self) -> bool:
        return bool(self._photos)

    def image(self, name: str, colour: Colour) -> Picture:
        if ("image", name, colour) not in self._loaded:
            file, member = split_pasted_name(name)
            path = self._files.find(file)
            is_svg = path.suffix.lower() == ".svg"
            self._loaded["image", name, colour] = self._svg(path, colour) if is_svg else self._photo(path, member)
        return self._loaded["image", name, colour]

    def _photo(self, path: Path, member: str = "") -> Picture:
        from .photos import open_photo

        if (path, member) not in self._photos:
            photo = open_photo(path, member)
            # JPEG is decoded at no more than the size that is needed, which is far quicker.
            self._pixels += photo.width * photo.height // (10 if photo.is_jpeg else 1)
            if self._pixels > MOST_PIXELS_IN_ALL:
                message = f"With this one, the kit's photos pass the limit of {MOST_PIXELS_IN_ALL:,} pixels."
                raise LimitExceeded(
                    [
                        Place(shown(path)).problem(
                            "over-limit", message, "Save smaller copies, or save them as JPEG.", photo.name
                        )
                    ]
                )
            raster = Raster(photo, self._palette.ink, Place(shown(path)))
            self._photos[path, member] = Picture(raster, photo.width, photo.height)
        return self._photos[path, member]

    def icon(self, name: str, colour: Colour) -> Picture:
        """Returns the icon from the kit's icons folder, or else from Font Awesome."""
        if ("icon", name, colour) not in self._loaded:
            own = next(filter(self._files.lookup, (f"icons/{name}.svg", f"icons/{name}.png")), None)
            self._loaded["icon", name, colour] = self.image(own, colour) if own else self._glyph(name, colour)
        return self._loaded["icon", name, colour]

    def has_own_icon(self, name: str) -> bool:
        return any(map(self._files.lookup, (f"icons/{name}.svg", f"icons/{name}.png")))

    def _icon_names(self) -> Iterator[str]:
        yield from (Path(file).stem for file in self._files.names("icons/*.svg") + self._files.names("icons/*.png"))
        yield from map(icon_font().shaper.get_glyph_name, range(1, icon_font().face.glyph_count))

    def _glyph(self, name: str, colour: Colour) -> Picture:
        font = icon_font()
        glyph = font.shaper.get_glyph_from_name(name.lower())
        if not glyph:
            near = self._files.did_you_mean(name, self._icon_names)
            own = f"add icons/{name}.svg or icons/{name}.png to the kit"
            hint = f"{near} For one of your own, {own}." if near else f"Use a Font Awesome name, or {own}."
            raise InvalidValue("unknown-icon", f'There is no icon "{name}".', hint, name)
        pen = outlines.Pen()
        font.shaper.draw_glyph_with_pen(glyph, pen)
        upright = outlines.moved(tuple(pen.segments), (1, 0, 0, -1, 0, font.units * 7 / 8))
        return Picture(Shape(upright, Paint(fill=colour)), font.shaper.get_glyph_h_advance(glyph), font.units)

    def _svg(self, path: Path, colour: Colour) -> Picture:
        place = Place(shown(path), 1)
        if path not in self._roots:
            self._roots[path] = self._parse(read_text(path, self._files.encoding, LARGEST_SVG), place)
        root = self._roots[path]
        view_box = root.get("viewBox") or _view_box_of_size(root)
        _, _, width, height = viewports.view_box(view_box) if view_box else (0, 0, 0, 0)
        paint_style = PaintStyle(colour, Paint(colour), viewport=(width, height) if view_box else None)
        node = ShapeConverter(root, place, self._palette, self._places, self._shapes).node(root, paint_style)
        picture = viewed(node, view_box or _view_box_of_shapes(node))
        frame = Shape(outlines.rectangle(0, 0, picture.width, picture.height), Paint())
        return picture._replace(node=Group((picture.node,), clip=frame))

    def _parse(self, text: str, place: Place) -> Element:
        if "<!ENTITY" in text or "<!ATTLIST" in text:
            raise place.error(
                "unsupported-svg",
                "This SVG file defines entities or attributes of its own.",
                "Save it again as plain SVG.",
            )
        # The text is decoded already, so a declaration of its encoding no longer holds.
        root = self._places.parse(self._places.mark(re.sub(r"\A\s*<\?xml[^>]*>", "", text), place.file), place)
        for element in root.iter():
            element.tag = element.tag.removeprefix(_SVG)
        if sheet := "".join(style.text or "" for style in root.iter("style")).strip():
            from .svg.style_sheets import apply

            with located_at(self._places.of(next(root.iter("style")), place)):
                apply(sheet, root)
        if root.tag != "svg" or not (root.get("viewBox") or (root.get("width") and root.get("height"))):
            raise place.error(
                "invalid-svg",
                "This file is not an SVG drawing with a size.",
                'Start it with <svg viewBox="0 0 99 99">.',
            )
        return root
