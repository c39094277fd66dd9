"""Makes the picture of an SVG file: vectors if they are exact, and otherwise pixels from resvg."""

from pathlib import Path
from typing import TYPE_CHECKING

from ...core.problems import KitError, problems_of
from ...kit.files import read_bytes
from ...text.shaping import Colour
from .. import outlines
from ..drawing import At, Group, Node, Outline, Paint, Picture, Raster, Shape, inverse
from ..extents import bounds_of, leaves, scale_of
from ..palette import hex_code
from . import viewports
from .document import Context, read_svg
from .paint import PaintStyle
from .shapes import ShapeCache, ShapeConverter
from .vocabulary import unsupported

if TYPE_CHECKING:
    from .rendering import SvgSource

SVG_FILES = (".svg", ".svgz")
# A PDF holds coordinates to three decimals, and within about 32,000 of the origin.
_SMALLEST_PAGE, _LARGEST_COORDINATE = 0.9, 32_000


def viewed(node: Node | None, view_box: str) -> Picture:
    """Returns the picture that shows this box of a drawing."""
    x, y, width, height = viewports.view_box(view_box)
    if max(width, height) < _SMALLEST_PAGE or max(-x, -y, x + width, y + height) > _LARGEST_COORDINATE:
        raise unsupported(f"a viewBox that is smaller than 1 or reaches past {_LARGEST_COORDINATE:,}", view_box)
    node = node or Group(())
    return Picture(At(-x, -y, node) if x or y else node, width, height)


class SvgFile:
    def __init__(self, path: Path, context: Context, cache: ShapeCache) -> None:
        self._document, self._cache = read_svg(read_bytes(path), path, context), cache
        self._source: SvgSource | None = None

    def picture(self, colour: Colour, is_icon: bool) -> Picture:
        """`colour` is currentColor. In an icon, it is also the colour of shapes that are given no fill."""
        document = self._document
        if not self._source:
            try:
                return self.vectors(colour, is_icon)
            except KitError as error:
                problems_of(error)  # An exceeded limit is raised again.
            from .rendering import SvgSource

            with document.at(document.root):
                self._source = SvgSource(document)
        ink = "grey" if document.context.palette.ink == "grey" else "colour"
        svg = self._source.in_colour(hex_code(colour), is_icon, ink == "grey")
        return Picture(Raster(svg, ink, document.place), svg.width, svg.height)

    def vectors(self, colour: Colour, is_icon: bool = False) -> Picture:
        """Raises KitError if the file cannot be drawn exactly as vectors."""
        root, _, place, context, _ = self._document
        with self._document.at(root):
            size = viewports.page_size(root.attrib)
            view_box = root.get("viewBox") or (f"0 0 {size[0]} {size[1]}" if size else "")
            box = viewports.view_box(view_box) if view_box else []
            style = PaintStyle(
                colour, "currentColor" if is_icon else "#000", viewport=(box[2], box[3]) if box else None
            )
            node = ShapeConverter(root, place, context.palette, context.places, self._cache).node(root, style)
            picture = viewed(node, view_box or _view_box_of_shapes(node))
            if size and abs((height := picture.width * size[1] / size[0]) / picture.height - 1) > 1e-3:
                page, aspect = (picture.width, height), root.get("preserveAspectRatio", "")
                fitted = viewports.fitted([0, 0, picture.width, picture.height], page, aspect)
                picture = Picture(Group((picture.node,), fitted), *page)
            page_outline = outlines.rectangle(0, 0, picture.width, picture.height)
            _check_precision(picture, page_outline)
        return picture._replace(node=Group((picture.node,), clip=Shape(page_outline, Paint())))


def _view_box_of_shapes(node: Node | None) -> str:
    """Returns the viewBox around all the shapes, for a file that has no size."""
    boxes = []
    for leaf, matrix in leaves(node or Group(())):
        assert isinstance(leaf, Shape)
        left, top, right, bottom = bounds_of(leaf, matrix)
        pen = leaf.paint.width * scale_of(matrix) if leaf.paint.stroke else 0
        boxes.append((left - pen, top - pen, right + pen, bottom + pen))
    lefts, tops, rights, bottoms = zip(*(boxes or [(0, 0, 1, 1)]), strict=True)
    return f"{min(lefts)} {min(tops)} {max(rights) - min(lefts)} {max(bottoms) - min(tops)}"


def _check_precision(picture: Picture, page: Outline) -> None:
    for leaf, matrix in leaves(picture.node):
        assert isinstance(leaf, Shape)
        magnification = max(map(abs, matrix[:4])) / max(picture.width, picture.height)
        if magnification > 1 / _SMALLEST_PAGE or scale_of(matrix) < 1e-3:
            raise unsupported("a shape that is scaled this much")
        extents = outlines.bounds(outlines.moved(page, inverse(matrix)))
        if max(map(abs, extents)) > _LARGEST_COORDINATE < max(map(abs, outlines.bounds(leaf.outline))):
            raise unsupported(f"a shape with coordinates past {_LARGEST_COORDINATE:,}")
