"""Writes the site's style sheets, in the kit's colours and fonts."""

from collections.abc import Iterator

import uharfbuzz as hb

from ...graphics.palette import Palette, darker, hex_code, luminance
from ...layout.attributes import AttributeReader
from ...pipeline.edition import Edition
from ...render.manifest import checksum
from ...text.fonts import Family, Font, fallback_fonts
from ...text.shaping import Colour
from ..file_store import FileStore
from .pages import PAGE_FOLDER

# These luminances give text a contrast of 4.5 or more, whatever the theme's colours are.
_PALEST_ACCENT, _PALEST_INK, _DARKEST_TINT = 0.13, 0.05, 0.8
_FACES = (("body", False), ("body", True), ("display", True))
_LICENCE_NAME_IDS = (13, 14)


def add_style(files: FileStore, edition: Edition, folder: str, text: str) -> None:
    """Adds the common style sheet, and one language's with the fonts that its `text` needs."""
    kit, language = edition.kit, edition.translator.language
    palette = Palette(kit.spec.theme, "colour")
    colours = {
        "accent": darker(palette.colour("accent"), _PALEST_ACCENT),
        "ink": darker(palette.colour("ink"), _PALEST_INK),
        "tint": _paler(palette.colour("tint")),
        "rule": palette.colour("rule"),
    }
    rules = [f":root {{ {' '.join(f'--{name}: {hex_code(colour)};' for name, colour in colours.items())} }}"]
    attributes = AttributeReader(kit.spec.theme, palette, kit.files, language)
    for role, is_bold in _FACES:
        for font, characters in _fonts_for(text, attributes.font(role), is_bold, language):
            content = _subset(font, characters)
            name = f"font-{checksum(content)[:8]}.{'otf' if content.startswith(b'OTTO') else 'ttf'}"
            files.add(f"{folder}/{name}", content)
            rules.append(
                f"@font-face {{ font-family: kit-{role}; font-weight: {700 if is_bold else 400}; src: url({name});"
                f" font-display: swap; unicode-range: {','.join(f'U+{ord(each):X}' for each in characters)}; }}"
            )
    files.add(f"{folder}/theme.css", "\n".join([*rules, ""]).encode())
    files.add("site.css", (PAGE_FOLDER / "site.css").read_bytes())


def _paler(colour: Colour) -> Colour:
    while luminance(colour) < _DARKEST_TINT:
        colour = (colour[0] + 1) / 2, (colour[1] + 1) / 2, (colour[2] + 1) / 2
    return colour


def _fonts_for(text: str, family: Family, is_bold: bool, language: str) -> Iterator[tuple[Font, list[str]]]:
    """Yields each font that the text needs, with the characters that it is the first to have."""
    missing = {each for each in text if each.isprintable()}
    for font in fallback_fonts(family, is_bold, False, language):
        if own := sorted(filter(font.covers, missing)):
            yield font, own
        if not (missing := missing.difference(own)):
            return


def _subset(font: Font, characters: list[str]) -> bytes:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(map(ord, characters))
    wanted.flags = hb.SubsetFlags.NO_HINTING
    wanted.layout_feature_tag_set.add(int.from_bytes(b"lnum"))
    wanted.name_id_set.update(_LICENCE_NAME_IDS)
    return bytes(hb.subset(font.face, wanted).blob.data)
