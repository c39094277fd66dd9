"""The fonts that come with kitpress, and the order in which they stand in for one another."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import rendercv_fonts
import uharfbuzz as hb

from ..core.languages import uses_traditional_han
from ..core.problems import InvalidValue, suggest

FONTS: Path = rendercv_fonts.package_folder_path
DEFAULT_FONT = "Source Sans 3"
ICON_FAMILY = "Font Awesome 7"

# One Han character is drawn differently in each of these, so the language picks the first.
_HAN_ORDER = {"ja": ("JP", "SC", "KR"), "ko": ("KR", "JP", "SC")}
_FIRA = {(False, False): "figo", (True, False): "figbo", (False, True): "figit", (True, True): "figbi"}


class Font:
    """One face. Its measures are in em."""

    def __init__(self, source: Path | bytes) -> None:
        self._covered: set[str] = set()
        self.face = hb.Face(hb.Blob(source) if isinstance(source, bytes) else hb.Blob.from_file_path(source))
        self.shaper = hb.Font(self.face)
        self.units: int = self.face.upem
        self.name: str = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        self.cap_height: float = self.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT) / self.units

    def covers(self, text: str) -> bool:
        if not self._covered.issuperset(text):
            if not all(map(self.shaper.get_nominal_glyph, map(ord, text))):
                return False
            self._covered.update(text)
        return True


class Family:
    """One of the families that come with kitpress."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._faces: dict[tuple[bool, bool], Font] = {}

    def face(self, bold: bool, italic: bool) -> Font:
        """The nearest that the family has."""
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
    """A family's face, then every font that may have what it lacks. Each is opened only if it is reached."""
    yield from (each.face(bold, italic) for each in _families_after(family, language))
    yield from map(_packed, ("symbol2", "symbol1", "math", "music"))


@lru_cache(maxsize=4096)
def family_with(letter: str, family: Family, language: str) -> Family:
    """The family itself if it has the letter, or else the first that stands in for it."""
    return next((each for each in _families_after(family, language) if each.face(False, False).covers(letter)), family)
