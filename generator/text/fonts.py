"""The fonts that come with kitpress, and the order in which one replaces another that lacks a character."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import rendercv_fonts
import uharfbuzz as hb

from ..core.languages import script_code, uses_traditional_han
from ..core.problems import InvalidValue, suggest

FONTS: Path = rendercv_fonts.package_folder_path
DEFAULT_FONT = "Source Sans 3"
ICON_FAMILY = "Font Awesome 7"

# These fonts draw some Han characters differently, so the language decides which is tried first.
_HAN_ORDER = {"ja": ("JP", "SC", "KR"), "ko": ("KR", "JP", "SC")}
# The families without Cyrillic or Greek letters, each with a similar family that has both.
_WITHOUT_CYRILLIC_OR_GREEK = {
    "Fontin": "Gentium Book Plus",
    "Lato": "Source Sans 3",
    "Mukta": "Source Sans 3",
    "Open Sauce Sans": "Roboto",
    "Poppins": "Roboto",
}
_SUBSTITUTES = {"Cyrl": _WITHOUT_CYRILLIC_OR_GREEK, "Grek": _WITHOUT_CYRILLIC_OR_GREEK | {"Raleway": "Source Sans 3"}}
_BLANK_BY_DESIGN = "\u2800"  # the braille cell with no dots
_FIRA = {(False, False): "figo", (True, False): "figbo", (False, True): "figit", (True, True): "figbi"}


class Font:
    """One face of a family. Its measures are in em."""

    def __init__(self, source: Path | bytes) -> None:
        self._covered: set[str] = set()
        self.face = hb.Face(hb.Blob(source) if isinstance(source, bytes) else hb.Blob.from_file_path(source))
        self.shaper = hb.Font(self.face)
        self._has_colour = bool({"COLR", "CBDT", "sbix", "SVG "} & set(self.face.table_tags))
        self.units: int = self.face.upem
        self.name: str = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        self.cap_height: float = self.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT) / self.units

    def covers(self, text: str) -> bool:
        if not self._covered.issuperset(text):
            if not all(map(self._prints, set(text) - self._covered)):
                return False
            self._covered.update(text)
        return True

    def _prints(self, character: str) -> bool:
        """Some fonts map a character to an empty glyph, which counts as missing."""
        glyph = self.shaper.get_nominal_glyph(ord(character))
        if not glyph or character.isspace() or character in _BLANK_BY_DESIGN or not character.isprintable():
            return bool(glyph)
        if self._has_colour:  # the extents of a colour glyph are those of its picture, which is not printed
            from fontTools.pens.recordingPen import RecordingPen

            self.shaper.draw_glyph_with_pen(glyph, pen := RecordingPen())
            return bool(pen.value)
        extents = self.shaper.get_glyph_extents(glyph)
        return bool(extents and extents.width and extents.height)


class Family:
    """One of the families that come with kitpress."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._faces: dict[tuple[bool, bool], Font] = {}

    def face(self, bold: bool, italic: bool) -> Font:
        """Returns the nearest style that the family has."""
        return self._faces.get((bold, italic)) or self._faces.setdefault((bold, italic), self._open(bold, italic))

    def _open(self, bold: bool, italic: bool) -> Font:
        styles = ("Bold" * bold + "Italic" * italic or "Regular", "Bold" if bold else "Regular")
        stem = self.name.replace(" ", "")
        return opened(next(path for style in styles for path in (FONTS / self.name).glob(f"{stem}-{style}.[ot]tf")))


@cache
def families() -> dict[str, Family]:
    names = sorted(path.name for path in FONTS.iterdir() if path.name != ICON_FAMILY and any(path.glob("*.[ot]tf")))
    return {name.casefold(): Family(name) for name in names}


def family_named(name: str) -> Family:
    if family := families().get(name.strip().casefold()):
        return family
    near = suggest(name, (family.name for family in families().values()))
    raise InvalidValue(
        "unknown-font", f'There is no font "{name}".', f"{near} Or name a .ttf or .otf file in the kit.", name
    )


def family_for_language(name: str, language: str) -> Family:
    """Returns the named family, or its substitute if the language is in Cyrillic or Greek and the family lacks it.

    The whole family is replaced, so that digits and punctuation match the letters beside them.
    """
    family = family_named(name)
    return family_named(_SUBSTITUTES.get(script_code(language), {}).get(family.name, name))


@lru_cache(maxsize=256)
def opened(source: Path | bytes) -> Font:
    return Font(source)


def icon_font() -> Font:
    return opened(FONTS / ICON_FAMILY / f"{ICON_FAMILY} Free-Solid-900.otf")


@cache
def _packed(key: str) -> Font:
    import pymupdf_fonts

    return opened(bytes(pymupdf_fonts.fontbuffers[key]()))


class _Fira(Family):
    def _open(self, bold: bool, italic: bool) -> Font:
        return _packed(_FIRA[bold, italic])


class _Han(Family):
    def _open(self, bold: bool, italic: bool) -> Font:
        return opened(FONTS / "Noto Sans" / f"NotoSans{self.name}-{'Bold' if bold else 'Regular'}.ttf")


_OTHER_SCRIPTS = {"FiraGO": _Fira("FiraGO"), **{region: _Han(region) for region in ("SC", "JP", "KR")}}


@dataclass(frozen=True)
class WithFallbacks(Family):
    """A family that takes the characters which it lacks from the kit's own fonts, if no bundled font has them."""

    family: Family
    fallbacks: tuple[Family, ...]

    def face(self, bold: bool, italic: bool) -> Font:
        return self.family.face(bold, italic)


def needs_traditional_font(text: str, language: str) -> bool:
    """Returns whether a text is in Traditional Chinese, and a bundled font has it only in another region's forms."""
    return uses_traditional_han(language) and _OTHER_SCRIPTS["SC"].face(False, False).covers(text)


def _families_after(family: Family, language: str) -> list[Family]:
    if uses_traditional_han(language):
        own = family.fallbacks if isinstance(family, WithFallbacks) else ()
        return [family, family_named("Noto Sans"), _OTHER_SCRIPTS["FiraGO"], *own]
    regions = _HAN_ORDER.get(language.split("-")[0], ("SC", "JP", "KR"))
    return [family, family_named("Noto Sans"), *(_OTHER_SCRIPTS[name] for name in ("FiraGO", *regions))]


def fallback_fonts(family: Family, bold: bool, italic: bool, language: str) -> Iterator[Font]:
    """Yields a family's face, and then the fonts that may have what it lacks. Each is opened only when needed."""
    yield from (each.face(bold, italic) for each in _families_after(family, language))
    yield from map(_packed, ("symbol2", "symbol1", "math", "music"))


@lru_cache(maxsize=4096)
def family_with(letter: str, family: Family, language: str) -> Family:
    """Returns the family if it has the letter, and otherwise the first fallback that has it."""
    return next((each for each in _families_after(family, language) if each.face(False, False).covers(letter)), family)
