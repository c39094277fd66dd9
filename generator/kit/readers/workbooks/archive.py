"""Checks the unpacked size of XLSX and ODS files. They are ZIP archives, so a small one can exhaust the memory."""

import io
import re
from zipfile import ZipFile

from ....core.problems import Place

MOST_XML = 50_000_000  # bytes
MOST_TAGS = 2_000_000
_MOST_MEMBERS = 20_000
_COST_OF_STYLES = 20  # a tag that holds no cell takes this many times as long to read
_CELL_MEMBERS = ("worksheets/", "sharedStrings", "calcChain", "content.xml")  # parts of their names
# The signatures of JPEG, PNG, GIF, BMP, WebP, TIFF in either byte order, and EMF.
_PICTURES = (b"\xff\xd8", b"\x89PNG", b"GIF8", b"BM", b"RIFF", b"II*", b"MM\0", b"\x01\0\0\0")


def checked_archive(content: bytes, file: str) -> ZipFile:
    archive, size, tags = ZipFile(io.BytesIO(content)), 0, 0
    message = f"This workbook unpacks to more than the limit of {MOST_XML // 10**6} MB or {MOST_TAGS:,} XML tags."
    too_large = Place(file).error("over-limit", message, "Copy the rows and columns that you need to a new file.", file)
    if len(archive.infolist()) > _MOST_MEMBERS:
        raise too_large
    for member in archive.infolist():
        with archive.open(member) as packed:
            if packed.read(4).startswith(_PICTURES) and not member.filename.endswith((".xml", ".rels")):
                continue
        if (size := size + member.file_size) > MOST_XML:
            raise too_large
        xml = archive.read(member)
        holds_cells = any(word in member.filename for word in _CELL_MEMBERS)
        if (tags := tags + xml.count(b"<") * (1 if holds_cells else _COST_OF_STYLES)) > MOST_TAGS:
            raise too_large
        if re.search(rb"<!(?:ENTITY|ATTLIST)", xml.replace(b"\0", b"")):  # in UTF-16 too
            raise Place(file).error(
                "invalid-data-file",
                "This workbook defines XML entities of its own.",
                "Copy its cells to a new file.",
                file,
            )
    return archive
