"""Converts shaped text to PDF text operators, and records the glyphs that each font needs and their text."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from ..core.units import POINT
from ..graphics.drawing import Text
from ..text.fonts import Font
from ..text.shaping import Glyph, Run
from .numbers import colour_operator, number

# Pages are drawn in mm with y running down. This turns text upright again, and counts its size in points.
_UPRIGHT = f"{POINT:.6f} 0 0 -{POINT:.6f}"
# These bytes are escaped in strings. / and [ are included so that a search for operators never matches text.
_ESCAPES = {code: f"\\{code:03o}" for code in b"()\\\r/["}


@dataclass
class UsedFont:
    name: str
    widths: dict[int, int] = field(default_factory=dict)  # by glyph, in thousandths of an em
    texts: dict[int, str] = field(default_factory=dict)
    codes: dict[Glyph, str] = field(default_factory=dict)  # the encoded form of each simple glyph, for reuse


class TextOperators:
    def __init__(self) -> None:
        self.fonts: dict[Font, UsedFont] = {}
        self._encoded: dict[float, dict[Run, str]] = {}
        self._choice = cache(lambda font, size: f"/{self._used(font).name} {number(size)} Tf")

    def operators(self, text: Text) -> str:
        size = text.size
        encoded = self._encoded.get(size) or self._encoded.setdefault(size, {})
        parts = ["BT ", colour_operator(text.colour)]
        font, colour = None, None
        for x, y, runs in text.lines:
            parts.append(_line_start(x, y))
            for run in runs:
                if run.font is not font or run.colour != colour:
                    paint = colour_operator(run.colour or text.colour) if run.colour != colour else ""
                    parts.append(f"]TJ {paint}{self._choice(run.font, size)}[")
                    font, colour = run.font, run.colour
                try:
                    parts.append(encoded[run])
                except KeyError:
                    parts.append(encoded.setdefault(run, self._encode(run, size)))
            parts.append("]TJ\n")
        parts.append("ET\n")
        return "".join(parts).replace("Tm[]TJ", "Tm")

    def _used(self, font: Font | None) -> UsedFont:
        assert font
        return self.fonts.get(font) or self.fonts.setdefault(font, UsedFont(f"F{len(self.fonts)}"))

    def _encode(self, run: Run, size: float) -> str:
        """Returns a run as it is written inside a TJ operator's brackets. A glyph's code is its id in the font."""
        assert run.font
        used, parts = self._used(run.font), []
        if all(known := [*map(used.codes.get, run.glyphs)]):
            return "".join(known).replace(")(", "")  # type: ignore[arg-type]
        for cluster in _clusters(run.glyphs):
            shown = ""
            for glyph in cluster:
                if glyph.id not in used.widths:
                    used.widths[glyph.id] = round(run.font.shaper.get_glyph_h_advance(glyph.id) * 1000 / run.font.units)
                before, after = -glyph.dx * 1000, used.widths[glyph.id] + (glyph.dx - glyph.advance) * 1000
                code = f"{_shift(before)}({glyph.id.to_bytes(2).decode('latin-1').translate(_ESCAPES)}){_shift(after)}"
                shown += f"]TJ {number(glyph.dy * size)} Ts[{code}]TJ 0 Ts[" if glyph.dy else code
            first = cluster[0]
            # If the font's ToUnicode map cannot give this cluster's text, ActualText gives it for copying.
            if len(cluster) > 1 or used.texts.setdefault(first.id, first.text) != first.text:
                shown = f"]TJ /Span<</ActualText<feff{first.text.encode('utf-16-be').hex()}>>>BDC[{shown}]TJ EMC["
            elif first.text and not first.dy:
                used.codes[first] = shown
            parts.append(shown)
        return "".join(parts).replace(")(", "")


@lru_cache(maxsize=4096)
def _line_start(x: float, y: float) -> str:
    return f"{_UPRIGHT} {number(x, 2)} {number(y)} Tm["


def _shift(thousandths: float) -> str:
    return f" {number(thousandths, 1)} " if abs(thousandths) >= 0.5 else ""


def _clusters(glyphs: tuple[Glyph, ...]) -> list[list[Glyph]]:
    clusters: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.text or not clusters:
            clusters.append([])
        clusters[-1].append(glyph)
    return clusters
