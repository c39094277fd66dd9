"""Reads the pictures of an ODS worksheet, which are anchored to a cell or to the page."""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from ....core.units import POINT, UNITS
from ...picture_edits import PictureEdits
from .picture_cells import Axis
from .worksheet import Worksheet

_DEFAULT_HEIGHT, _DEFAULT_WIDTH = 12.8, 64.0  # points
_DEFAULT_DPI = 96
_LENGTH = re.compile(r"(-?[0-9]*\.?[0-9]+)(mm|cm|in|pt|px)")
_ROTATION = re.compile(r"rotate ?\((-?[0-9.]+(?:[eE][-+]?[0-9]+)?)\)")

Styles = dict[str, dict[str, str]]


def add_pictures(archive: ZipFile, root: Element, table: Element, worksheet: Worksheet) -> None:
    if table.find(".//{*}image") is None:
        return
    styles = {
        _attributes(style).get("name", ""): {key: value for each in style for key, value in _attributes(each).items()}
        for style in root.iterfind("*/{*}style")
    }
    rows = _axis(table, "row", "row-height", _DEFAULT_HEIGHT, styles)
    columns = _axis(table, "column", "column-width", _DEFAULT_WIDTH, styles)
    for row, column, holder in _holders(table):
        for frame in (each for each in holder.iterfind(".//{*}frame") if each.find("{*}image") is not None):
            own = _attributes(frame)
            left, top, right, bottom, degrees = _bounds(own)
            x, y = columns.start(column), rows.start(row)
            worksheet.add_picture(
                rows.covered_most(y + top, y + bottom, row) + 1,
                columns.covered_most(x + left, x + right),
                _name(archive, frame, styles.get(own.get("style-name", ""), {}), degrees),
            )


def _attributes(element: Element) -> dict[str, str]:
    return {key.rpartition("}")[2]: value for key, value in element.items()}


def _points(text: str) -> list[float]:
    return [float(number) * UNITS[unit] / POINT for number, unit in _LENGTH.findall(text)]


def _axis(table: Element, kind: str, size_name: str, default: float, styles: Styles) -> Axis:
    runs, first = [], 0
    for own in map(_attributes, table.iterfind(f".//{{*}}table-{kind}")):
        count = int(own.get(f"number-{kind}s-repeated", 1))
        size = [*_points(styles.get(own.get("style-name", ""), {}).get(size_name, "")), default][0]
        runs.append((first, count, size if own.get("visibility", "visible") == "visible" else 0))
        first += count
    return Axis(runs, default)


def _holders(table: Element) -> Iterator[tuple[int, int, Element]]:
    """Yields each element that may hold frames, with the row and the column that their positions count from."""
    yield from ((0, 0, shapes) for shapes in table.iterfind("{*}shapes"))
    row = 0
    for line in table.iterfind(".//{*}table-row"):
        column = 0
        for cell in line:
            if len(cell):
                yield row, column, cell
            column += int(_attributes(cell).get("number-columns-repeated", 1))
        row += int(_attributes(line).get("number-rows-repeated", 1))


def _bounds(frame: dict[str, str]) -> tuple[float, float, float, float, float]:
    """Returns a frame's left, top, right and bottom, and the degrees by which it is rotated clockwise."""
    x, y, width, height = ([*_points(frame.get(name, "")), 0.0][0] for name in ("x", "y", "width", "height"))
    transform = frame.get("transform", "")
    angle = -float(match[1]) if (match := _ROTATION.search(transform)) else 0.0
    right, down = [*_points(transform), 0.0, 0.0][:2]
    corners = [(a, b) for a in (x, x + width) for b in (y, y + height)]
    xs = [right + a * math.cos(angle) - b * math.sin(angle) for a, b in corners]
    ys = [down + a * math.sin(angle) + b * math.cos(angle) for a, b in corners]
    return min(xs), min(ys), max(xs), max(ys), math.degrees(angle)


def _name(archive: ZipFile, frame: Element, style: dict[str, str], degrees: float) -> str:
    """Returns the member that holds a picture, followed by how the worksheet crops and turns it."""
    # A vector picture is followed by a bitmap of it.
    member = _attributes(frame.findall("{*}image")[-1]).get("href", "").removeprefix("./")
    if member not in archive.NameToInfo:
        return ""
    crop = 0.0, 0.0, 0.0, 0.0
    if any(clip := _points(style.get("clip", ""))):
        from PIL import Image

        with archive.open(member) as file, Image.open(file, formats=("PNG", "JPEG", "GIF", "BMP", "TIFF")) as image:
            dpi = image.info.get("dpi", (0, 0))
            width, height = (72 * size / (each or _DEFAULT_DPI) for size, each in zip(image.size, dpi, strict=True))
        crop = clip[3] / width, clip[0] / height, clip[1] / width, clip[2] / height
    mirror = style.get("mirror", "")
    return member + PictureEdits.of(crop, degrees, "horizontal" in mirror, "vertical" in mirror).suffix
