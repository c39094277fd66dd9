"""Draws the symbols that a kit defines, such as {T}, and icons that have a short text inside them."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

from ...core.problems import InvalidValue, Place, listed, located_at, nearest
from ...core.units import POINT
from ...graphics import outlines
from ...graphics.drawing import BLACK, WHITE, At, Group, Node, Paint, Picture, Shape, Text
from ...graphics.palette import Palette, luminance
from ...graphics.pictures import Pictures
from ...graphics.sampling import Sampler, blended
from ...graphics.text_effects import outline_of
from ...i18n.translator import WITHOUT_MARKS, Translator
from ...kit.glossary import symbol_code
from ...kit.values import Record
from ...text.paragraph import Paragraph
from ...text.shaping import Colour, Run, shaper
from ...text.spans import Span
from ..specs import Style

HEIGHT_WITH_TEXT, _DISC_HEIGHT = 1.2, 1.05  # em, inside a line
_HEIGHT = 4.0  # mm, at which a symbol is drawn before it is scaled
_DISC_TEXT, _DISC_ICON, _ICON_TEXT = 0.82, 0.64, 0.66  # of the height
_NUMBER_FILL = "#d5d2cf"
_NUMBER_ROW = dict.fromkeys(("icon", "fill", "colour"), "")
_PALE = 0.3  # the luminance above which a background needs dark text
_DARK: Colour = (0.1, 0.1, 0.1)
_NUMBER = r"[-+−]?\d{1,9}|[XYZ?*½∞]"
_STEPS = 11  # across an icon, to find its middle and its colour there


def _runs(text: str, style: Style) -> tuple[tuple[Run, ...], float, float]:
    """Returns a short text in bold, with its width and the height of its capitals in em."""
    own = shaper(style.text_style._replace(bold=True, italic=False, features=("lnum",), tracking=0, underline=False))
    paragraph = Paragraph([Span(" ".join(text.split()), own)], style.lang, False)
    (line,) = paragraph.lines(1e9)
    return paragraph.runs(line), line.width, own.font.cap_height


def _on(background: Colour) -> Colour:
    return _DARK if luminance(background) > _PALE else WHITE


def _centred(text: str, style: Style, x: float, y: float, em: float, colour: Colour, place: Place) -> Text:
    runs, width, cap_height = _runs(text, style)
    left, baseline = x - width * em / 2, y + cap_height * em / 2
    box = left, y - em / 2, left + width * em, y + em / 2
    return Text(((left, baseline, runs),), round(em / POINT, 2), colour, place, box, False)


@lru_cache(maxsize=1024)
def with_text(picture: Picture, text: str, style: Style, place: Place) -> Picture:
    """Returns an icon with a text at its centre of gravity, in white or black, whichever shows better there."""
    width = picture.width * _HEIGHT / picture.height
    art, sampler = picture.scaled(_HEIGHT / picture.height), Sampler()
    shares = [(step + 0.5) / _STEPS for step in range(_STEPS)]
    painted = {
        (x, y): colour
        for x, y in product([width * each for each in shares], [_HEIGHT * each for each in shares])
        if (colour := next((own for own, alpha in sampler.colours_at((art,), x, y) if alpha > 0.5), None))
    }
    x, y = (sum(axis) / len(painted) for axis in zip(*painted, strict=True)) if painted else (width / 2, _HEIGHT / 2)
    behind = [each for (a, b), each in painted.items() if abs(a - x) < 0.2 * width and abs(b - y) < 0.2 * _HEIGHT]
    background = Counter(behind).most_common(1)[0][0] if behind else None
    # A long text is set smaller, and then makes the icon wider.
    text_width = _runs(text, style)[1]
    rows = Counter(b for _, b in painted if abs(b - y) < 0.2 * _HEIGHT)
    room = 0.8 * width * (min(rows.values()) / _STEPS if background else 0.8)
    em = max(min(_ICON_TEXT * _HEIGHT, room / (text_width or 1)), 0.52 * _HEIGHT)
    stretch = max(text_width * em / (0.8 * width), 1)
    label = _centred(text, style, x * stretch, y, em, _on(background) if background else style.colour, place)
    # The outline covers the details of the icon around the letters.
    edge = [outline_of([label], background, em * 0.09)] if background else []
    return Picture(Group((Group((art,), (stretch, 0, 0, 1, 0, 0)), *edge, label)), width * stretch, _HEIGHT)


def _disc(
    icon: Picture | None, text: str, fill: Colour, rim: Colour, colour: Colour | None, style: Style, place: Place
) -> Picture:
    """Returns a disc with an icon or a text. A long text makes it wider."""
    content: Node
    if icon:
        width, scale = _HEIGHT, _DISC_ICON * _HEIGHT / max(icon.width, icon.height)
        content = At((width - icon.width * scale) / 2, (_HEIGHT - icon.height * scale) / 2, icon.scaled(scale))
    else:
        text_width = _runs(text, style)[1]
        em = _HEIGHT * (_DISC_TEXT if text_width < 0.8 else 0.7)
        width = max(_HEIGHT, text_width * em + 0.22 * _HEIGHT)
        content = _centred(text, style, width / 2, _HEIGHT / 2, em, colour or _on(fill), place)
    pen = 0.04 * _HEIGHT
    edge = outlines.rectangle(pen / 2, pen / 2, width - pen, _HEIGHT - pen, _HEIGHT / 2)
    return Picture(Group((Shape(edge, Paint(fill, rim, pen)), content)), width, _HEIGHT)


class Symbols:
    def __init__(self, rows: Sequence[Record], translator: Translator, pictures: Pictures, palette: Palette) -> None:
        self.pattern, self._pictures, self._palette = translator.symbols, pictures, palette
        self._texts = {
            symbol_code(row["name"]): str(translator.translate(row["text"])).translate(WITHOUT_MARKS).strip()
            for row in rows
        }
        self._rows = {symbol_code(row["name"]): row for row in rows}
        self._folded = {code.casefold(): row for code, row in self._rows.items()}
        self._known = cache(self._drawn)

    def _row(self, code: str) -> Record | None:
        return self._rows.get(code) or self._folded.get(code.casefold())

    def picture(self, code: str, style: Style, place: Place) -> tuple[Picture, float | None]:
        """Returns the picture for a symbol as it is typed, and its height in em unless it is a plain icon.

        Raises InvalidValue if the kit does not define it.
        """
        opening, inside, closing = code[0], code[1:-1].strip(), code[-1]
        first, *others = re.split("[ :]+", inside)
        readings = [(inside, ""), *([(first, others[0]), (others[0], first)] if len(others) == 1 else [])]
        is_number = re.fullmatch(_NUMBER, inside)
        for name, text in [*readings, *([("number", inside)] if is_number else [])]:
            if row := self._row(opening + name + closing):
                with located_at(row.at()):
                    if row["icon"] and (label := self._pictures.placeholder_for(str(row["icon"]), code)):
                        return label, None
                    return self._known(symbol_code(row["name"]), text, style, place)
        if is_number:
            return self._known("", inside, style, place)
        meant = nearest(inside, [each[1:-1] for each in self._rows]) or nearest(first, [k[1:-1] for k in self._rows])
        choice = next((each for each in self._rows if each[1:-1] == meant), None)
        known = f"Did you mean {choice}?" if choice else f"The kit has {listed(self._rows, most=30)}."
        hint = rf"{known} Define a new one under symbols in kit.yaml, or write \{code} to print it as text."
        error = InvalidValue("unknown-symbol", f"There is no symbol {code}.", hint, code)
        return self._pictures.unavailable(code, error), None

    def _drawn(self, code: str, text: str, style: Style, place: Place) -> tuple[Picture, float | None]:
        row = self._rows.get(code) or _NUMBER_ROW
        fill: Colour | None
        fill, colour = (self._palette.colour(str(row[key])) if row[key] else None for key in ("fill", "colour"))
        fill = fill or (None if row["icon"] else self._palette.colour(_NUMBER_FILL))
        rim = blended(BLACK, fill or WHITE, 0.35)  # A darker rim shows a pale disc on pale paper.
        if fill and self._palette.ink == "low" and luminance(fill) <= _PALE:
            fill, colour, rim = WHITE, fill, fill
        text = text or self._texts.get(code) or ("" if row["icon"] else code[1:-1])
        if fill and (text or not row["icon"]):
            return _disc(None, text, fill, rim, colour, style, place), _DISC_HEIGHT
        picture = self._pictures.icon(str(row["icon"]), colour or (_on(fill) if fill else style.colour))
        if fill:
            return _disc(picture, text, fill, rim, colour, style, place), _DISC_HEIGHT
        return (with_text(picture, text, style, place), HEIGHT_WITH_TEXT) if text else (picture, None)
