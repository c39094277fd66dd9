"""Reads the pictures of an XLSX worksheet: those that float over its cells, and those that are placed in them."""

import posixpath
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import coordinate_to_tuple

from ...picture_edits import PictureEdits
from .picture_cells import Axis
from .worksheet import Worksheet

_RELATIONSHIP = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_EMUS_PER_POINT, _PER_WHOLE, _PER_DEGREE = 12_700, 100_000, 60_000  # the units of DrawingML
_POINTS_PER_CHARACTER = 5.25  # Column widths count characters of 7 pixels.
_DEFAULT_HEIGHT, _DEFAULT_WIDTH = 15.0, 9.14
_ATTRIBUTE = re.compile(rb'(\w+)="([^"]*)"')
_CELL_WITH_METADATA = re.compile(rb'<(?:\w+:)?c (?=[^<>]*\bvm=")[^<>]*>')
_WPS_PICTURE = re.compile(rb'<c r="(\w+)"[^<>]*><f>[\w.]*DISPIMG\((?:"|&quot;)(\w+)')

Span = tuple[float, float]


def add_pictures(archive: ZipFile, member: str, xml: bytes, worksheet: Worksheet) -> set[tuple[int, int]]:
    """Adds a worksheet's pictures. Returns the row and column of each cell whose stored value only stands for one."""
    in_cells = {**dict(_placed_in_cells(archive, xml)), **dict(_placed_by_wps(archive, xml))}
    for (row, column), image in in_cells.items():
        worksheet.add_picture(row, column, image)
    for drawing in related_members(archive, member, "/drawing").values():
        if images := related_members(archive, drawing, "/image"):
            rows, columns = _axes(xml)
            for anchor in _anchors(fromstring(archive.read(drawing))):
                across, down = _span(anchor, columns, "col", "x"), _span(anchor, rows, "row", "y")
                first = int(anchor.findtext("{*}from/{*}row") or 0)
                for picture, (x, y) in _pictures(anchor, across, down):
                    worksheet.add_picture(
                        rows.covered_most(*y, first) + 1, columns.covered_most(*x), _name(picture, images)
                    )
    return set(in_cells)


def related_members(archive: ZipFile, member: str, kind: str) -> dict[str, str]:
    """Returns the members that a member refers to, by id. A file outside the workbook has the name ""."""
    if (name := f"{posixpath.dirname(member)}/_rels/{posixpath.basename(member)}.rels") not in archive.namelist():
        return {}
    related: Any = get_dependents(archive, name)
    inside = {each.Id: each.Target for each in related if each.Type.endswith(kind) and each.TargetMode != "External"}
    return {each.Id: "" for each in related if each.Type.endswith(kind) and kind == "/image"} | inside


def _tags(xml: bytes, name: bytes) -> Iterator[dict[bytes, bytes]]:
    """Yields the attributes of each tag of a name. Parsing the whole worksheet again would take far longer."""
    return (dict(_ATTRIBUTE.findall(tag)) for tag in re.findall(rb"<(?:\w+:)?%b [^<>]*>" % name, xml))


def _axes(xml: bytes) -> tuple[Axis, Axis]:
    def size(tag: dict[bytes, bytes], name: bytes, default: float) -> float:
        return 0 if tag.get(b"hidden") in (b"1", b"true") else float(tag.get(name, default))

    defaults = next(_tags(xml, b"sheetFormatPr"), {})
    height = float(defaults.get(b"defaultRowHeight", 0)) or _DEFAULT_HEIGHT
    width = float(defaults.get(b"defaultColWidth", 0)) or _DEFAULT_WIDTH
    rows = [
        (int(tag.get(b"r", number)) - 1, 1, size(tag, b"ht", height))
        for number, tag in enumerate(_tags(xml, b"row"), 1)
    ]
    columns = [
        (first := int(tag[b"min"]) - 1, int(tag[b"max"]) - first, size(tag, b"width", width) * _POINTS_PER_CHARACTER)
        for tag in _tags(xml, b"col")
    ]
    return Axis(rows, height), Axis(columns, width * _POINTS_PER_CHARACTER)


def _anchors(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag.endswith("AlternateContent"):
            yield from (anchor for choice in child[:1] for anchor in choice)
        else:
            yield child


def _number(parent: Element, path: str, attribute: str) -> float:
    element = parent.find(path)
    return 0.0 if element is None else float(element.get(attribute, 0))


def _span(anchor: Element, axis: Axis, cell: str, coordinate: str) -> Span:
    """Returns where an anchor starts and ends along one axis."""
    ends = [
        axis.position(
            int(corner.findtext(f"{{*}}{cell}") or 0), float(corner.findtext(f"{{*}}{cell}Off") or 0) / _EMUS_PER_POINT
        )
        for corner in (*anchor.findall("{*}from"), *anchor.findall("{*}to"))
    ]
    start = ends[0] if ends else _number(anchor, "{*}pos", coordinate) / _EMUS_PER_POINT
    return start, ends[1] if ends[1:] else start + _number(anchor, "{*}ext", f"c{coordinate}") / _EMUS_PER_POINT


def _pictures(parent: Element, across: Span, down: Span) -> Iterator[tuple[Element, tuple[Span, Span]]]:
    """Yields each picture of an anchor or a group with its place. A group has coordinates of its own."""
    for child in _anchors(parent):
        spans = across, down
        if parent.tag.endswith("grpSp"):
            spans = _in_group(parent, child, across, "x"), _in_group(parent, child, down, "y")
        if child.tag.endswith("grpSp"):
            yield from _pictures(child, *spans)
        elif child.find(".//{*}blip") is not None and child.tag.endswith(("}pic", "}sp")):
            yield child, spans


def _in_group(group: Element, child: Element, span: Span, coordinate: str) -> Span:
    origin = _number(group, "{*}grpSpPr/{*}xfrm/{*}chOff", coordinate)
    scale = (span[1] - span[0]) / (_number(group, "{*}grpSpPr/{*}xfrm/{*}chExt", f"c{coordinate}") or 1)
    start = span[0] + (_number(child, "*/{*}xfrm/{*}off", coordinate) - origin) * scale
    return start, start + _number(child, "*/{*}xfrm/{*}ext", f"c{coordinate}") * scale


def _name(picture: Element, images: dict[str, str]) -> str:
    """Returns the member that holds a picture, followed by how the worksheet crops and turns it."""
    blip, transform = picture.findall(".//{*}blip")[0], picture.find("*/{*}xfrm")
    if not (member := images.get(blip.get(f"{_RELATIONSHIP}embed", ""), "")):
        return ""
    left, top, right, bottom = (_number(picture, ".//{*}srcRect", side) / _PER_WHOLE for side in "ltrb")
    flips = [transform is not None and transform.get(name) in ("1", "true") for name in ("flipH", "flipV")]
    degrees = _number(picture, "*/{*}xfrm", "rot") / _PER_DEGREE
    return member + PictureEdits.of((left, top, right, bottom), degrees, *flips).suffix


def _placed_in_cells(archive: ZipFile, xml: bytes) -> Iterator[tuple[tuple[int, int], str]]:
    """Yields the pictures of Excel's "Place in Cell".

    A cell names an entry of the metadata, which names a rich value, one of whose fields names the picture.
    """
    members = {name.lower(): name for name in archive.namelist()}

    def entries(name: str, path: str) -> list[Element]:
        return fromstring(archive.read(members[name])).findall(path) if name in members else []

    if not (values := entries("xl/richdata/rdrichvalue.xml", "{*}rv")):
        return
    kinds = [each.get("name") for each in entries("xl/metadata.xml", "{*}metadataTypes/*")]
    records = entries("xl/metadata.xml", "{*}valueMetadata/{*}bk")
    indexes = entries("xl/metadata.xml", "{*}futureMetadata[@name='XLRICHVALUE']/{*}bk//{*}rvb")
    structures = entries("xl/richdata/rdrichvaluestructure.xml", "{*}s")
    local = _images_of(archive, members, "xl/richdata/richvaluerel.xml", "{*}rel")
    from_web = _images_of(archive, members, "xl/richdata/rdrichvaluewebimage.xml", "{*}webImageSrd")
    for tag in _CELL_WITH_METADATA.findall(xml):
        attributes = dict(_ATTRIBUTE.findall(tag))
        row, column = coordinate_to_tuple(attributes[b"r"].decode())
        for record in records[int(attributes[b"vm"]) - 1]:
            if kinds[int(record.attrib["t"]) - 1] == "XLRICHVALUE":
                value = values[int(indexes[int(record.attrib["v"])].attrib["i"])]
                keys = (key.get("n") for key in structures[int(value.attrib["s"])])
                fields = dict(zip(keys, (each.text or "" for each in value.findall("{*}v")), strict=False))
                for key, images in (("_rvRel:LocalImageIdentifier", local), ("WebImageIdentifier", from_web)):
                    if key in fields:
                        yield (row, column - 1), images[int(fields[key])]


def _images_of(archive: ZipFile, members: dict[str, str], name: str, path: str) -> list[str]:
    """Returns the stored image that each entry of a member refers to."""
    if name not in members:
        return []
    images = related_members(archive, members[name], "/image")
    return [
        max(images.get(each.get(f"{_RELATIONSHIP}id", ""), "") for each in entry.iter())
        for entry in fromstring(archive.read(members[name])).findall(path)
    ]


def _placed_by_wps(archive: ZipFile, xml: bytes) -> Iterator[tuple[tuple[int, int], str]]:
    """Yields the pictures that WPS Office places in cells, where a DISPIMG formula names each."""
    if (member := "xl/cellimages.xml") in archive.namelist():
        images, pictures = (
            related_members(archive, member, "/image"),
            fromstring(archive.read(member)).findall("*/{*}pic"),
        )
        named = {each.findall(".//{*}cNvPr")[0].get("name"): _name(each, images) for each in pictures}
        for cell, name in _WPS_PICTURE.findall(xml):
            row, column = coordinate_to_tuple(cell.decode())
            yield (row, column - 1), named.get(name.decode(), "")
