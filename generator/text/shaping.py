"""Shapes text: chooses a font for each character, and has HarfBuzz position the glyphs. Measures are in em."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, pairwise, repeat
from operator import attrgetter
from typing import NamedTuple

import icu
import uharfbuzz as hb

from ..core.problems import InvalidValue
from .emoji import has_emoji
from .fonts import DEFAULT_FONT, Family, Font, fallback_fonts, family_named, needs_traditional_font

Colour = tuple[float, float, float]
SOFT_HYPHEN = "\xad"
_NO_SCRIPT = ("Zyyy", "Zinh")
_advance, _cluster, _codepoint, _position = map(attrgetter, ("advance", "cluster", "codepoint", "position"))


class Glyph(NamedTuple):
    id: int
    advance: float
    dx: float
    dy: float
    text: str  # the whole cluster's on its first glyph, and none on the rest
    tracking: float = 0.0  # of its run


@dataclass(eq=False, slots=True)
class Run:
    """Glyphs of one font from left to right or, with no font, the room for an icon.

    Its width is in the em of its paragraph, and its glyphs' measures are in an em that is `scale` times that.
    """

    font: Font | None
    glyphs: tuple[Glyph, ...]
    width: float
    level: int = 0
    colour: Colour | None = None
    icon: object = None
    scale: float = 1.0
    underline: bool = False


@dataclass(eq=False, slots=True)
class Word:
    """The text between two possible line breaks. `runs` are used within a line, and `last_runs` at its end."""

    text: str
    runs: tuple[Run, ...]
    width: float
    last_runs: tuple[Run, ...]
    last_width: float
    ends_line: bool = False
    is_syllable: bool = False  # a line that ends here divides a word


class TextStyle(NamedTuple):
    family: Family
    bold: bool = False
    italic: bool = False
    features: tuple[str, ...] = ()
    tracking: float = 0.0
    language: str = "en"
    colour: Colour | None = None  # only where a span differs from its paragraph
    scale: float = 1.0  # of its paragraph's size
    underline: bool = False


class _Words(dict[str, Word]):
    """Shaped words by their text. A word is shaped when it is first looked up."""

    def __init__(self, shape: Callable[[str], Word]) -> None:
        self._shape = shape

    def __missing__(self, text: str) -> Word:
        word = self[text] = self._shape(text)
        return word


class Shaper:
    """Shapes text in one style, at one bidi level. A word is shaped once for the whole build."""

    def __init__(self, text_style: TextStyle, level: int) -> None:
        self.text_style, self._level = text_style, level
        self.font = text_style.family.face(text_style.bold, text_style.italic)
        self.is_plain = text_style.scale == 1 and not text_style.underline
        self._features = dict.fromkeys(text_style.features, True) | ({"liga": False} if text_style.tracking else {})
        self._buffer = hb.Buffer()
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self._checked: set[str] = set()
        self.words = _Words(self._word)
        self.word_in_context = cache(self._word)
        self._spaces = cache(lambda spaces: self._runs("", spaces, ""))

    def check(self, text: str) -> None:
        """Raises InvalidValue for a character that no font has."""
        for character in set(text) - self._checked:
            if not character.isspace() and not has_emoji(character) and self._font_for(character) is None:
                raise _no_glyph(character, self.text_style.language)
            self._checked.add(character)

    def _word(self, text: str, before: str = "", after: str = "") -> Word:
        """Shapes a word, or a part of one. A joining script also needs the letters `before` and `after` it."""
        letters = text.rstrip(" \n\u3000")
        # A font's small capitals may turn a soft hyphen into one that shows.
        shown = letters.replace(SOFT_HYPHEN, "")
        runs = last = self._runs(before, shown, after)
        if letters[-1:] == SOFT_HYPHEN:
            last = self._runs(before, shown + "-", "")
        if letters != text and (spaces := text[len(letters) :].replace("\n", "")):
            runs = _joined(runs, self._spaces(spaces))
        return Word(text, runs, _width(runs), last, _width(last), text[-1:] == "\n", text[-1:] == SOFT_HYPHEN)

    def _runs(self, before: str, text: str, after: str) -> tuple[Run, ...]:
        runs, start, buffer, level = [], len(before), self._buffer, self._level
        *_, colour, scale, underline = self.text_style
        for font, part in self._by_font(text):
            buffer.clear_contents()
            buffer.add_str(before + text + after, start, len(part))
            buffer.direction = "rtl" if level % 2 else "ltr"
            buffer.language = self.text_style.language
            buffer.guess_segment_properties()
            hb.shape(font.shaper, buffer, self._features)
            glyphs = self._glyphs(font, part, start)
            runs.append(Run(font, glyphs, sum(map(_advance, glyphs)) * scale, level, colour, None, scale, underline))
            start += len(part)
        return tuple(runs)

    def _glyphs(self, font: Font, text: str, offset: int) -> tuple[Glyph, ...]:
        infos, positions = self._buffer.glyph_infos, self._buffer.glyph_positions or ()
        starts = [*map(_cluster, infos)]
        cluster_texts: Iterable[str] = text
        if starts != [*range(offset, offset + len(text))]:
            ends = pairwise([*sorted(set(starts)), offset + len(text)])
            clusters = {start: text[start - offset : end - offset] for start, end in ends}
            cluster_texts = [clusters.pop(start, "") for start in starts]
        # Spacing out a joining script would pull its letters apart.
        tracking = self.text_style.tracking and self.text_style.tracking * (self._buffer.script not in ("Arab", "Deva"))
        numbers, places = map(_codepoint, infos), map(_position, positions)
        return tuple(map(_glyph, numbers, places, cluster_texts, repeat(font.units), repeat(tracking)))

    def _by_font(self, text: str) -> list[tuple[Font, str]]:
        """Splits text by font. A stretch of one script gets one font if possible, so that no word mixes two."""
        if text.isascii() and self.font.covers(text):
            return [(self.font, text)] if text else []
        parts: list[tuple[Font, str]] = []
        previous = ""
        for script, group in groupby(_graphemes(text), _script):
            graphemes = list(group)
            whole = None if script in _NO_SCRIPT else self._font_for("".join(graphemes))
            for grapheme in graphemes:
                font = whole or self._font_for(grapheme)
                if font is None:
                    raise _no_glyph(grapheme, self.text_style.language)
                if parts and parts[-1][0] is font and (script in _NO_SCRIPT or previous in (script, "")):
                    parts[-1] = font, parts[-1][1] + grapheme
                else:
                    parts.append((font, grapheme))
                previous = previous if script in _NO_SCRIPT else script
        return parts

    def _font_for(self, text: str) -> Font | None:
        inked = "".join(c if _needs_glyph(c) else " " * (unicodedata.category(c) == "Zs") for c in text)
        family, bold, italic, _, _, language, *_ = self.text_style
        return next((font for font in fallback_fonts(family, bold, italic, language) if font.covers(inked)), None)


@cache
def shaper(text_style: TextStyle, level: int = 0) -> Shaper:
    return Shaper(text_style, level)


def clusters_of(glyphs: tuple[Glyph, ...]) -> list[list[Glyph]]:
    """Groups glyphs by the letter that they draw together, such as a base and its marks."""
    clusters: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.text or not clusters:
            clusters.append([])
        clusters[-1].append(glyph)
    return clusters


def printable_text(text: str) -> str:
    """Returns the text with a question mark for each character that the bundled fonts cannot print."""
    own = shaper(TextStyle(family_named(DEFAULT_FONT)))
    return "".join(
        c if c == "\n" or (c.isprintable() and not has_emoji(c) and own._font_for(c)) else "?" if c.strip() else " "
        for c in text
    )


@lru_cache(maxsize=65536)
def _glyph(number: int, position: tuple[int, int, int, int], text: str, units: int, tracking: float) -> Glyph:
    if not number:
        raise _no_glyph(text)
    dx, dy, advance, _ = position
    return Glyph(number, advance / units + (tracking if advance else 0), dx / units, dy / units, text, tracking)


def _width(runs: tuple[Run, ...]) -> float:
    return runs[0].width if len(runs) == 1 else sum(run.width for run in runs)


def _joined(runs: tuple[Run, ...], spaces: tuple[Run, ...]) -> tuple[Run, ...]:
    if not runs or len(spaces) > 1 or runs[-1].font is not spaces[0].font or spaces[0].level % 2:
        return runs + spaces
    last, space = runs[-1], spaces[0]
    glyphs, width = last.glyphs + space.glyphs, last.width + space.width
    return *runs[:-1], Run(last.font, glyphs, width, last.level, last.colour, None, last.scale, last.underline)


def _graphemes(text: str) -> list[str]:
    """Splits text into letters with their marks, since a mark must come from the same font as its letter."""
    graphemes: list[str] = []
    for character in text:
        if graphemes and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
            graphemes[-1] += character
        else:
            graphemes.append(character)
    return graphemes


@lru_cache(maxsize=65536)
def _script(grapheme: str) -> str:
    return str(icu.Script.getScript(ord(grapheme[0])).getShortName())


@lru_cache(maxsize=65536)
def _needs_glyph(character: str) -> bool:
    """HarfBuzz makes up other spaces from the plain one and drops invisible controls, so no font needs to have them."""
    invisible = icu.Char.hasBinaryProperty(ord(character), icu.UProperty.DEFAULT_IGNORABLE_CODE_POINT)
    return not invisible and unicodedata.category(character) != "Zs"


def _no_glyph(text: str, language: str = "en") -> InvalidValue:
    if needs_traditional_font(text, language):
        cause = "This text needs a font with Traditional Chinese forms, and kitpress has only Simplified ones."
        hint = (
            "Put a font that has all its characters, such as Noto Sans TC, in the kit. Name it in kit.yaml, as in "
            "theme: {fonts: {chinese: NotoSansTC-Regular.ttf}}. To edit a bundled kit, use kitpress new DIR --copy KIT."
        )
        return InvalidValue("missing-font", cause, hint, text)
    names = ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '').lower()}".strip() for c in text[:3])
    shown = f'"{text}" ' if text.isprintable() else ""
    return InvalidValue(
        "missing-glyph",
        f"No font has the character {shown}({names}).",
        "Use another character, or an icon in its place.",
        text,
    )
