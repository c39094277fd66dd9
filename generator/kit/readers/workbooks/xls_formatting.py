"""Reads the styles and the hidden rows of an XLS worksheet."""

import struct
from itertools import pairwise
from typing import Any

from ...formatted_text import BOLD, ITALIC, STRUCK_OUT, UNDERLINE, with_colour, with_size
from ..formatting import Formatting

_END_OF_SHEET, _FILTER_MODE = 0x0A, 0x9B  # record types
_SEMIBOLD = 600


def read_formatting(book: Any, sheet: Any, formatting: Formatting) -> None:
    fonts = [_style(font, book.colour_map.get(font.colour_index) or ()) for font in book.font_list]
    for row, cells in enumerate(sheet.get_rows()):
        for column, cell in enumerate(cells):
            if cell.value == "":
                continue
            style = fonts[book.xf_list[cell.xf_index].font_index]
            if changes := sheet.rich_text_runlist_map.get((row, column)):
                units = str(cell.value).encode("utf-16-le")  # The offsets count UTF-16 code units.
                starts = [(0, style), *((offset, fonts[font]) for offset, font in changes), (len(units), 0)]
                runs = [
                    (units[2 * a : 2 * b].decode("utf-16-le", "ignore"), own) for (a, own), (b, _) in pairwise(starts)
                ]
                formatting.set_style(row + 1, column, runs)
            else:
                formatting.set_style(row + 1, column, style)
    hidden = {row + 1: info for row, info in sheet.rowinfo_map.items() if info.hidden}
    is_filtered = bool(hidden) and _is_filtered(book.mem, book._sh_abs_posn[sheet.number])
    for row, info in hidden.items():
        formatting.hidden_rows[row] = "filtered-rows" if is_filtered or info.outline_level else "hidden-rows"
    formatting.hidden_columns += [
        range(column, column + 1) for column, info in sheet.colinfo_map.items() if info.hidden
    ]
    formatting.merged_across |= {above + 1 for above, _, left, right in sheet.merged_cells if right - left > 1}


def _style(font: Any, colour: tuple[int, ...]) -> int:
    """A font's height is in twentieths of a point."""
    style = BOLD * (font.weight >= _SEMIBOLD) + ITALIC * bool(font.italic) + STRUCK_OUT * bool(font.struck_out)
    style += UNDERLINE * bool(font.underline_type)
    return with_colour(with_size(style, font.height / 10), int.from_bytes(bytes(colour)))


def _is_filtered(stream: bytes, position: int) -> bool:
    """Looks for the record that marks an active filter, which xlrd skips."""
    while position + 4 <= len(stream):
        kind, length = struct.unpack_from("<HH", stream, position)
        if kind in (_FILTER_MODE, _END_OF_SHEET):
            return bool(kind == _FILTER_MODE)
        position += 4 + length
    return False
