"""Embeds a font in a PDF, reduced to the glyphs that are used."""

import io
import re
import struct
import zlib
from collections.abc import Iterator, Mapping
from itertools import groupby

import uharfbuzz as hb

from ..text.fonts import Font
from .reportlab_document import PdfDocument, compressed
from .text_operators import UsedFont

_UNNEEDED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"vhea", b"vmtx", b"MATH")


def embed_font(document: PdfDocument, used: UsedFont) -> Iterator[str]:
    """Stores the glyphs that are used. Yields an entry of the font resources for each map of their texts."""
    name, descendant = _descendant_font(document, used.font, used.widths, used.widening)
    for index, texts in enumerate(used.texts):
        to_unicode = document.stream(compressed(_to_unicode(used.cluster_texts | texts).encode()))
        font = document.add(
            f"<</Type /Font /Subtype /Type0 /BaseFont {name} /Encoding /Identity-H /DescendantFonts [{descendant}]"
            f" /ToUnicode {to_unicode}>>"
        )
        yield f"/{used.name_of(index)} {font}"


def _descendant_font(document: PdfDocument, font: Font, advances: Mapping[int, int], widening: int) -> tuple[str, str]:
    """Stores the CID font, and returns its name and the reference to it."""
    glyphs = sorted(advances)
    checksum = zlib.crc32(repr(glyphs).encode(), widening)
    prefix = "".join(chr(65 + checksum // 26**place % 26) for place in range(6))
    name = f"/{prefix}+{re.sub(r'[^A-Za-z0-9-]', '', font.name)}"
    program = _subset(font, glyphs)
    if widening:
        program = _widened_cff(program, widening) if program.startswith(b"OTTO") else _widened(program, widening)
    if program.startswith(b"OTTO"):
        kind, file = "/CIDFontType0", f"/FontFile3 {document.stream(compressed(program), Subtype='/OpenType')}"
    else:
        kind = "/CIDFontType2 /CIDToGIDMap /Identity"
        file = f"/FontFile2 {document.stream(compressed(program), Length1=str(len(program)))}"
    extents = font.shaper.get_font_extents("ltr")
    ascent, descent = (round(value * 1000 / font.units) for value in (extents.ascender, extents.descender))
    descriptor = document.add(
        f"<</Type /FontDescriptor /FontName {name} /Flags 4 /FontBBox [-1000 {descent} 3000 {ascent}] /ItalicAngle 0"
        f" /Ascent {ascent} /Descent {descent} /CapHeight {round(font.cap_height * 1000)} /StemV 80 {file}>>"
    )
    glyph_ranges = ([g for _, g in group] for _, group in groupby(enumerate(glyphs), lambda pair: pair[1] - pair[0]))
    widths = " ".join(f"{each[0]} [{' '.join(str(advances[glyph]) for glyph in each)}]" for each in glyph_ranges)
    descendant = document.add(
        f"<</Type /Font /Subtype {kind} /BaseFont {name} /FontDescriptor {descriptor} /W [{widths}]"
        " /CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>>>>"
    )
    return name, descendant


def _subset(font: Font, glyphs: list[int]) -> bytes:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.flags |= hb.SubsetFlags.CFF_IDENTITY_CHARSET  # The text operators use glyph ids as CIDs.
    wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in _UNNEEDED_TABLES)
    return bytes(hb.subset(font.face, wanted).blob.data)


def _widened(program: bytes, widening: int) -> bytes:
    """Returns a font with every advance increased. PDF/X and PDF/UA require a font to have the widths that a PDF uses.

    The numbers are changed in place, because importing fontTools for this would slow every build.
    """
    font = bytearray(program)
    records = struct.iter_unpack(">4sIII", program[12 : 12 + 16 * int.from_bytes(program[4:6])])
    starts = {tag: start for tag, _, start, _ in records}
    (count,) = struct.unpack_from(">H", program, starts[b"hhea"] + 34)
    layout = f">{2 * count}H"  # an advance and a side bearing for each glyph
    metrics = [*struct.unpack_from(layout, program, starts[b"hmtx"])]
    metrics[::2] = [min(advance + widening, 0xFFFF) for advance in metrics[::2]]
    struct.pack_into(layout, font, starts[b"hmtx"], *metrics)
    return bytes(font)


def _widened_cff(program: bytes, widening: int) -> bytes:
    """Does the same for a font with CFF outlines, which also has its advances as differences from two base values."""
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(_widened(program, widening)), recalcBBoxes=False, recalcTimestamp=False)
    for top in font["CFF "].cff.topDictIndex if "CFF " in font else ():
        for private in (each.Private for each in getattr(top, "FDArray", [top])):
            private.nominalWidthX += widening
            private.defaultWidthX += widening
    font.save(file := io.BytesIO())
    return file.getvalue()


def _to_unicode(texts: dict[int, str]) -> str:
    """Returns the CMap that gives the text of each glyph, for copying and searching."""
    entries = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(texts.items()) if text]
    blocks = (entries[start : start + 100] for start in range(0, len(entries), 100))
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
            *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )
