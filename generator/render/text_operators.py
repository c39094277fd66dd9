"""Converts shaped text to PDF text operators, and records the glyphs that each font needs and their text.

Viewers copy and search by a font's ToUnicode map, and guess spaces from the gaps between glyphs. ActualText is a last
resort, because pdfium highlights it in the wrong place, and pdfium and poppler read its Arabic in opposite orders.
"""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from ..core.units import POINT
from ..graphics.drawing import IDENTITY, Outline, Text
from ..graphics.extents import lines_of
from ..graphics.outlines import Pen, moved
from ..text.fonts import Font
from ..text.shaping import Glyph, Run, clusters_of
from .colours import Colours
from .numbers import number, path_operators

# Pages are drawn in mm with y running down. This turns text upright again, and counts its size in points.
_UPRIGHT = f"{POINT:.6f} 0 0 -{POINT:.6f}"
# These bytes are escaped in strings. / and [ are included so that a search for operators never matches text.
_ESCAPES = {code: f"\\{code:03o}" for code in b"()\\\r/["}
_LEAST_BUILT_IN_TRACKING = 0.055  # em. Viewers take a gap of about 0.1 em for a space, and kerning adds to the gap.
_PLAIN_SPACES = str.maketrans("\xa0\u202f", "  ")


@dataclass
class UsedFont:
    """A font whose glyphs are all `widening` font units wider, so that tracking leaves no gaps between them."""

    name: str
    font: Font
    widening: int
    widths: dict[int, int] = field(default_factory=dict)  # by glyph, in thousandths of an em
    # The text of each glyph. A glyph with several texts is in several maps, each with a font name of its own.
    texts: list[dict[int, str]] = field(default_factory=lambda: [{}])
    cluster_texts: dict[int, str] = field(default_factory=dict)  # for glyphs that are only used under ActualText
    codes: dict[Glyph, str] = field(default_factory=dict)  # the encoded form of each simple glyph, for reuse

    def name_of(self, text_map: int) -> str:
        return f"{self.name}_{text_map}" if text_map else self.name

    def map_with(self, glyph: int, text: str) -> int:
        """Returns the number of a map in which the glyph has this text."""
        for index, texts in enumerate(self.texts):
            if texts.setdefault(glyph, text) == text:
                return index
        self.texts.append({glyph: text})
        return len(self.texts) - 1


class _EncodedRun(NamedTuple):
    font: str  # the operator that selects its font
    shown: str  # what is written inside the brackets of a TJ operator


class TextOperators:
    def __init__(self, colours: Colours) -> None:
        self.fonts: dict[tuple[Font, int], UsedFont] = {}
        self._colours = colours
        self._encoded: dict[float, dict[Run, _EncodedRun]] = {}
        self._marks: dict[Run, Outline] = {}  # vowel marks that are drawn as shapes, in em from the start of the run
        self._choice = cache(lambda name, size: f"/{name} {number(size)} Tf")

    def operators(self, text: Text) -> str:
        size, paint_of = text.size, self._colours.text
        if text.letter_of:
            (line,) = lines_of(text, IDENTITY)
            path = path_operators(tuple(chain.from_iterable(line.letters())))
            return path and f"{paint_of(line.runs[0].colour or text.colour)}{path}f\n{self._colours.after_text}"
        encoded = self._encoded.get(size) or self._encoded.setdefault(size, {})
        parts = ["BT ", paint_of(text.colour)]
        current, colour = "", None
        for x, y, runs in text.lines:
            parts.append(_line_start(x, y))
            for run in runs:
                try:
                    font, shown = encoded[run]
                except KeyError:
                    font, shown = encoded[run] = self._encode(run, size)
                if font is not current or run.colour != colour:
                    parts.append(f"]TJ {paint_of(run.colour or text.colour) if run.colour != colour else ''}{font}[")
                    current, colour = font, run.colour
                parts.append(shown)
            parts.append("]TJ\n")
        parts += ["ET\n", self._mark_shapes(text) if self._marks else "", self._colours.after_text]
        return "".join(parts).replace("Tm[]TJ", "Tm")

    def _mark_shapes(self, text: Text) -> str:
        em, parts = text.size * POINT, []
        for x, y, runs in text.lines:
            for run in runs:
                if outline := self._marks.get(run):
                    path = path_operators(moved(outline, (em, 0, 0, -em, x, y)))
                    parts.append(f"{self._colours.text(run.colour or text.colour)}{path}f\n")
                x += run.width * em
        return "".join(parts)

    def _used(self, run: Run) -> UsedFont:
        assert run.font
        tracking = run.glyphs[0].tracking if run.glyphs else 0
        key = run.font, round(tracking * run.font.units) if tracking >= _LEAST_BUILT_IN_TRACKING else 0
        return self.fonts.get(key) or self.fonts.setdefault(key, UsedFont(f"F{len(self.fonts)}", *key))

    def _encode(self, run: Run, size: float) -> _EncodedRun:
        used, parts, start = self._used(run), [], 0.0
        marks: Outline = ()
        font = self._choice(used.name, size)
        if all(known := [*map(used.codes.get, run.glyphs)]):
            return _EncodedRun(font, "".join(known).replace(")(", ""))  # type: ignore[arg-type]
        for cluster in clusters_of(run.glyphs):
            glyph, text = cluster[0], cluster[0].text.translate(_PLAIN_SPACES)
            if run.level % 2:
                # Viewers reverse right-to-left text letter by letter, even inside a ligature such as lam-alef.
                text = text[::-1]
                if len(cluster) > 1:
                    glyph, own_marks = _letter_and_marks(cluster, used.font, start)
                    self._marks[run] = marks = marks + own_marks
                start += glyph.advance
            elif len(cluster) > 1:
                used.cluster_texts |= {each.id: text for each in cluster}
                shown = "".join([_shown(used, each, size) for each in cluster])
                parts.append(f"]TJ /Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC[{shown}]TJ EMC[")
                continue
            shown = _shown(used, glyph, size)
            if text_map := used.map_with(glyph.id, text):
                shown = f"]TJ {self._choice(used.name_of(text_map), size)}[{shown}]TJ {font}["
            elif len(cluster) == 1 and not glyph.dy:
                used.codes[glyph] = shown
            parts.append(shown)
        return _EncodedRun(font, "".join(parts).replace(")(", ""))


def _shown(used: UsedFont, glyph: Glyph, size: float) -> str:
    """Returns a glyph as it is written inside a TJ operator's brackets. Its code is its id in the font."""
    if glyph.id not in used.widths:
        advance = used.font.shaper.get_glyph_h_advance(glyph.id) + used.widening
        used.widths[glyph.id] = round(advance * 1000 / used.font.units)
    before, after = -glyph.dx * 1000, used.widths[glyph.id] + (glyph.dx - glyph.advance) * 1000
    code = f"{_shift(before)}({glyph.id.to_bytes(2).decode('latin-1').translate(_ESCAPES)}){_shift(after)}"
    return f"]TJ {number(glyph.dy * size)} Ts[{code}]TJ 0 Ts[" if glyph.dy else code


def _letter_and_marks(cluster: list[Glyph], font: Font, start: float) -> tuple[Glyph, Outline]:
    """Returns a cluster's widest glyph, which stands for all of it, and the outlines of its other glyphs.

    Viewers sort glyphs by position, so marks that were written as text would be copied beside the wrong letters.
    """
    letter, x, unit = max(cluster, key=lambda glyph: glyph.advance), 0.0, 1 / font.units
    offset = 0.0
    marks: Outline = ()
    for glyph in cluster:
        if glyph is letter:
            offset = x
        else:
            font.shaper.draw_glyph_with_pen(glyph.id, pen := Pen())
            marks += moved(tuple(pen.segments), (unit, 0, 0, unit, start + x + glyph.dx, glyph.dy))
        x += glyph.advance
    return letter._replace(dx=offset + letter.dx, advance=x), marks


@lru_cache(maxsize=4096)
def _line_start(x: float, y: float) -> str:
    return f"{_UPRIGHT} {number(x, 2)} {number(y)} Tm["


def _shift(thousandths: float) -> str:
    return f" {number(thousandths, 1)} " if abs(thousandths) >= 0.5 else ""
