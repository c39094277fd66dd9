"""Chooses the fonts for an SVG file's text, from the kit and the bundled families. System fonts are not used."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from ...core.problems import InvalidValue
from ...kit.files import Files, read_bytes
from ...text.font_files import LARGEST_FONT
from ...text.fonts import Font, fallback_fonts, families, family_named
from .links import Links

DEFAULT_FAMILY = "Noto Sans"
_GENERIC = dict.fromkeys(("sans-serif", "sans", "system-ui", "ui-sans-serif"), DEFAULT_FAMILY) | {"serif": "XCharter"}
_MOST_FONT_FILES = 200
_STYLES = ((False, False), (True, False), (False, True), (True, True))
_NAMES = hb.OTNameIdPredefined


class ChosenFont(NamedTuple):
    faces: list[Font]
    attributes: dict[str, str]  # those that make resvg use these faces


def _family_name(font: Font) -> str:
    return str(font.face.get_name(_NAMES.TYPOGRAPHIC_FAMILY) or font.face.get_name(_NAMES.FONT_FAMILY) or "")


def _unquoted(name: str) -> str:
    return name.strip().strip("\"'").casefold()


def _is_mapped(font: Font, character: str) -> bool:
    return bool(font.shaper.get_nominal_glyph(ord(character)))


def _is_blank(font: Font, character: str) -> bool:
    extents = font.shaper.get_glyph_extents(font.shaper.get_nominal_glyph(ord(character)))
    return not (extents and extents.width)


class SvgFonts:
    """Collects the fonts that the text of one SVG file needs, in the order in which resvg should try them."""

    def __init__(self, links: Links, language: str) -> None:
        self._links, self._language = links, language
        self._font_faces: dict[str, list[tuple[str, Path]]] = {}
        self._chosen: dict[str, ChosenFont | None] = {}
        self._fallbacks: dict[Font, None] = {}
        self._used: dict[Font, None] = {}

    @property
    def contents(self) -> tuple[bytes, ...]:
        return tuple(bytes(font.face.blob.data) for font in self._fallbacks | self._used)

    def declare(self, font_faces: Iterable[tuple[str, str]], source: Path) -> None:
        """Adds the sources of a file's @font-face rules. They are read only if some text needs them."""
        for family, link in font_faces:
            self._font_faces.setdefault(_unquoted(family), []).append((link, source))

    def use(self, font_family: str, text: str) -> dict[str, str]:
        """Adds the fonts for a text, and returns the attributes that select them."""
        names = font_family.split(",")
        if not (chosen := next(filter(None, map(self._named, map(_unquoted, names))), None)):
            name = names[0].strip().strip("\"'")[:60]
            hint = (
                "Convert the text to paths in your drawing program, or copy the font's TTF or OTF file into the kit."
                " To accept another font, add sans-serif or serif to the font-family."
            )
            raise InvalidValue("unknown-font", f'This text needs the font "{name}", which the kit lacks.', hint, name)
        self._used |= dict.fromkeys(chosen.faces)
        for character in dict.fromkeys(text):
            if unicodedata.category(character)[0] not in "ZC" and "VARIATION" not in unicodedata.name(character, ""):
                self._cover(character, chosen.faces)
        return chosen.attributes

    def _cover(self, character: str, faces: list[Font]) -> None:
        if not all(_is_mapped(face, character) for face in faces):
            faces = []
            for bold in (False, True):
                fonts = fallback_fonts(family_named(DEFAULT_FAMILY), bold, False, self._language)
                faces += [font for font in [next((each for each in fonts if each.covers(character)), None)] if font]
            self._fallbacks |= dict.fromkeys(faces)
        if not faces or any(_is_blank(face, character) for face in faces):
            cause = f'The font of this text cannot print "{character}" (U+{ord(character):04X}).'
            hint = "Convert the text to paths in your drawing program, or use a font that has the character."
            raise InvalidValue("missing-glyph", cause, hint, character)

    def _named(self, name: str) -> ChosenFont | None:
        if name not in self._chosen:
            self._chosen[name] = self._find(_GENERIC.get(name, name).casefold())
        return self._chosen[name]

    def _find(self, name: str) -> ChosenFont | None:
        faces = self._declared(name) or [each for each in self._kit_fonts if _family_name(each).casefold() == name]
        if not faces and name in families():
            faces = [families()[name].face(*style) for style in _STYLES]
        if faces:
            return ChosenFont(faces, {"font-family": f'"{_family_name(faces[0])}"'})
        # Illustrator names a single face, by its PostScript name.
        bundled = (each for key, each in families().items() if name.startswith(key.replace(" ", "")))
        for font in (*self._kit_fonts, *(family.face(*style) for family in bundled for style in _STYLES)):
            if font.name.casefold() == name:
                style = font.shaper.get_style_value
                weight = str(min(max(round(style(hb.StyleTag.WEIGHT) / 100), 1), 9) * 100)
                slant = "italic" if style(hb.StyleTag.ITALIC) else "normal"
                attributes = {"font-family": f'"{_family_name(font)}"', "font-weight": weight, "font-style": slant}
                return ChosenFont([font], attributes)
        return None

    def _declared(self, name: str) -> list[Font]:
        fonts = []
        for link, source in self._font_faces.get(name, ()):
            with suppress(InvalidValue):  # A rule may list several sources, of which one is enough.
                fonts.append(Font(self._links.read(link, source).content))
        return [font for font in fonts if _family_name(font)]

    @cached_property
    def _kit_fonts(self) -> list[Font]:
        files: Files = self._links.files
        fonts = []
        for name in files.names("**/*.[oOtT][tT][fF]")[:_MOST_FONT_FILES]:
            with suppress(InvalidValue):  # A link that leads out of the kit is not one of its fonts.
                fonts.append(Font(read_bytes(files.find(name), LARGEST_FONT)))
        return fonts
