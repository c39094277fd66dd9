"""The <qr> element: a QR code as vectors, on white, with its quiet zone."""

from dataclasses import replace
from itertools import groupby

from ...core.problems import InvalidValue
from ...graphics import outlines
from ...graphics.drawing import BLACK, WHITE, Group, Node, Outline, Paint, Picture, Shape
from ...graphics.palette import luminance
from ..legibility import check_qr_codes
from .box import Box, ParsedElement
from .pictures import PictureBox

CORRECTIONS = ("low", "medium", "quartile", "high")
_QUIET_ZONE = 4  # modules
_USUAL_MODULE = 0.6  # mm
_LONGEST_VALUE = 1000  # bytes
_PALEST = 0.18  # the luminance that has a contrast of 4.5 to 1 on white
_ISOLATES = "\u2068\u2069"  # `verbatim` puts these around a text in a right-to-left language


class QrBox(PictureBox):
    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        nodes = super().inner(x, y, width, height)
        check_qr_codes(nodes[0])
        return nodes


def build_qr(element: ParsedElement) -> Box:
    import segno

    spec = element.spec
    value = spec.required("value").strip(_ISOLATES)
    if len(value.encode()) > _LONGEST_VALUE:
        cause = f"The value of this QR code is over the limit of {_LONGEST_VALUE:,} bytes."
        raise InvalidValue("over-limit", cause, "Put the text on a web page, and give its address.")
    is_dark = luminance(spec.style.colour) <= _PALEST
    if "colour" in spec.written and not is_dark:
        raise InvalidValue("unreadable-qr-code", "This QR code is too pale to be scanned.", "Give it a dark colour.")
    # Without a mode, some UTF-8 text would be taken for kanji in Shift JIS.
    level, mode = spec.own.get("correction", "medium")[0], None if value.isascii() else "byte"
    rows = [[*row] for row in segno.make_qr(value, level, mode=mode, encoding="utf-8").matrix_iter(border=_QUIET_ZONE)]
    side = len(rows)
    paper = Shape(outlines.rectangle(0, 0, side, side), Paint(WHITE))
    modules = Shape(_dark_modules(rows), Paint(spec.style.colour if is_dark else BLACK))
    code = Group((paper, modules), whole=(side, side), qr_code=spec.place)
    box = QrBox(
        replace(spec, alt=value) if spec.alt is None and spec.style.is_tagged else spec,
        Picture(code, side, side),
        side * _USUAL_MODULE,
    )
    box.has_text = True  # Like text, it may not be cut off or scaled down too far.
    return box


def _dark_modules(rows: list[list[int]]) -> Outline:
    """Returns one path, because a viewer would show hairlines between separate shapes."""
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, modules in groupby(row):
            length = len([*modules])
            runs += [outlines.rectangle(x, y, length, 1)] if is_dark else []
            x += length
    return tuple(segment for run in runs for segment in run)
