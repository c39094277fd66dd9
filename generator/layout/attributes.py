"""The attributes that every element takes, and the reader that turns an element's attributes into a Spec."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any

from ..core.languages import has_italics, reads_right_to_left, uses_traditional_han
from ..core.problems import InvalidValue, Place, Problem, collecting, listed, raise_if_any, suggest
from ..core.units import length
from ..graphics.palette import Palette
from ..kit.files import Files
from ..kit.schema import Theme
from ..kit.values import fold
from ..kit.xml_file import PLACE_ATTRIBUTE
from ..text.font_files import FONT_FILES, own_family
from ..text.fonts import DEFAULT_FONT, Family, WithFallbacks, family_for_language, family_named
from .attribute_values import (
    SPELLINGS,
    Choice,
    Parser,
    distance,
    fade,
    inline_size,
    number,
    one_of,
    padding,
    text_effect,
    text_size,
    two_lengths,
    yes_or_no,
)
from .elements.registry import ELEMENTS
from .elements.spans import INLINE_ELEMENTS
from .ineffective_attributes import check_own_attributes
from .specs import DIGITS, Spec, Style

_VALIGN = {"top": 0.0, "middle": 0.5, "centre": 0.5, "bottom": 1.0}
# Each is a field of Spec or of Style. Those that need the theme are added by AttributeReader.
COMMON_ATTRIBUTES: dict[str, Parser] = {
    **dict.fromkeys(("width", "height", "gap", "stroke-width", "radius", "space-above", "space-below"), distance),
    **dict.fromkeys(("start", "end", "left", "right", "top", "bottom"), length),
    "grow": number(0, 1000),
    **dict.fromkeys(("shift", "stretch"), two_lengths),
    "padding": padding,
    "fade": fade,
    "valign": Choice(_VALIGN),
    "stroke-dasharray": lambda text: tuple(filter(None, map(distance, text.replace(",", " ").split()))),
    "sides": lambda text: tuple(map(one_of("top", "end", "bottom", "start"), text.split())),
    "rotate": lambda text: number(-360, 360)(text) % 360,
    "opacity": number(0, 1),
    "keep": one_of("next", "together"),
    "span": lambda text: 0 if text == "all" else int(number(1, 100)(text)),
    "new": one_of("page", "column"),
    "bookmark": str,
    "role": one_of(*(f"heading-{level}" for level in range(1, 7)), "item", "header"),
    "alt": str,
    "level": lambda text: int(number(1, 6)(text)),
    "size": text_size,
    "weight": one_of("regular", "bold"),
    "italic": yes_or_no,
    "underline": yes_or_no,
    "caps": one_of("none", "upper", "small"),
    "digits": one_of(*DIGITS),
    "tracking": number(-0.2, 2),
    "leading": number(0.7, 5),
    "align": one_of("start", "centre", "end", "left", "right", "justify"),
    "direction": one_of("ltr", "rtl"),
    "mirror": yes_or_no,
    "whole": yes_or_no,
    "lang": lambda text: text.strip().replace("_", "-")[:20],
}
INHERITED = tuple(each.name for each in fields(Style))


class AttributeReader:
    """Reads attributes with the fonts, colours and styles of one theme."""

    def __init__(self, theme: Theme, palette: Palette, files: Files, language: str) -> None:
        self._files, self._language = files, language
        self._parsers = COMMON_ATTRIBUTES | {"font": self.font, "colour": palette.colour}
        self._parsers |= {"fill": palette.paint, "stroke": palette.paint}
        self._parsers |= {"outline": text_effect(palette, distance, 1), "shadow": text_effect(palette, length, 2)}
        self._theme_styles = {fold(name): values for name, values in theme.styles.items()}
        self._styles: dict[tuple[object, ...], Style] = {}
        self._fonts = dict.fromkeys(("body", *map(fold, theme.fonts)), family_named(DEFAULT_FONT))
        problems: list[Problem] = []
        for name, family in theme.fonts.items():
            with collecting(problems, theme.at("fonts", name)):
                self._fonts[fold(name)] = self._family(family)
        self._fonts.setdefault("display", self._fonts["body"])
        own = (self._fonts[fold(name)] for name, family in theme.fonts.items() if family.lower().endswith(FONT_FILES))
        self._fallbacks = tuple(own) if uses_traditional_han(language) else ()
        direction = "rtl" if reads_right_to_left(language) else "ltr"
        self.base_style = Style(self.font("body"), palette.colour("ink"), language, direction)
        for name, values in theme.styles.items():
            for attribute, value in values.items():
                with collecting(problems, theme.at("styles", name, attribute)):
                    tag = next((tag for tag, kind in ELEMENTS.items() if attribute in kind.attributes), "text")
                    self._parsed(tag, [(attribute, value)], {**self._parsers, **ELEMENTS[tag].attributes})
        raise_if_any(problems)

    def parsers_for(self, tag: str) -> dict[str, Parser]:
        """Returns the parser of each attribute that has an effect on an element, with its own attributes first."""
        kind = ELEMENTS[tag]
        return {**kind.attributes, **{name: each for name, each in self._parsers.items() if name not in kind.ignores}}

    def read(
        self, tag: str, attributes: Sequence[tuple[str, str]], parent: Style, place: Place, is_inline: bool
    ) -> Spec:
        kind = ELEMENTS.get(tag)
        own_parsers = kind.attributes if kind else {"text": str.strip} if tag == "bullet" else {}
        parsers = self._parsers
        if is_inline:
            parsers = {name: parsers[name] for name in INLINE_ELEMENTS[tag]}
            parsers |= {"size": partial(inline_size, parent.size)} if "size" in parsers else {}
        values = self._parsed(tag, attributes, {**parsers, **own_parsers})
        given = set(values)
        written = tuple(name for name, _ in attributes if values.get(SPELLINGS.get(name, name)))
        own = {name: values.pop(name) for name in own_parsers if name in values}
        if tag == "b" or (tag == "i" and not has_italics(parent.lang)):
            values["weight"] = "bold"
        elif tag == "i":
            values["italic"] = not parent.italic
        elif tag == "u":
            values["underline"] = True
        sides = {"left": "end", "right": "start"} if parent.direction == "rtl" else {"left": "start", "right": "end"}
        values |= {name: values.pop(side) for side, name in sides.items() if side in values}
        style = replace(parent, **{name: values.pop(name) for name in INHERITED if name in values})
        style = self._styles.setdefault(tuple(getattr(style, name) for name in INHERITED), style)
        spec = Spec(tag, place, style, written=written, own=own, **{k.replace("-", "_"): v for k, v in values.items()})
        check_own_attributes(spec, kind.ignores if kind and not is_inline else (), given)
        return spec

    def _parsed(self, tag: str, attributes: Iterable[tuple[str, str]], parsers: Mapping[str, Parser]) -> dict[str, Any]:
        """Parses the attributes of the element's named styles, and then its own, which override them."""
        written = {SPELLINGS.get(name, name): text for name, text in attributes if name != PLACE_ATTRIBUTE}
        styled: dict[str, str] = {}
        for name in written.pop("style", "").split():
            if fold(name) not in self._theme_styles:
                hint = suggest(name, self._theme_styles)
                hint = (
                    'style names a style of the theme. Write CSS as attributes: colour="red".' if ":" in name else hint
                )
                raise InvalidValue("unknown-style", f'The theme has no style "{name}".', hint, name)
            styled |= {SPELLINGS.get(key, key): text for key, text in self._theme_styles[fold(name)].items()}
        values = {}
        for name, text in ({key: text for key, text in styled.items() if key in parsers} | written).items():
            if name in self._parsers and name not in parsers:
                hint = f"Inside text, <{tag}> takes {listed(parsers) or 'no attributes'}."
                raise InvalidValue("ineffective-attribute", f'The attribute "{name}" has no effect here.', hint, name)
            if name not in parsers:
                known = (
                    each for each in reversed([*parsers]) if tag not in ELEMENTS or each not in ELEMENTS[tag].ignores
                )
                hint = suggest(name.removeprefix("font-").removeprefix("text-"), [*known, "style"])
                raise InvalidValue("unknown-attribute", f'<{tag}> has no attribute "{name}".', hint, name)
            try:
                values[name] = parsers[name](text)
            except InvalidValue as error:
                raise InvalidValue(error.code, f"In {name}: {error.cause}", error.hint, error.value) from None
        return values

    def _family(self, name: str) -> Family:
        if name.lower().endswith(FONT_FILES):
            return own_family(name, self._files)
        return family_for_language(name, self._language)

    def font(self, name: str) -> Family:
        try:
            family = self._fonts.get(fold(name)) or self._family(name)
        except InvalidValue as error:
            hint = f"{error.hint} The theme names {', '.join(self._fonts)}."
            raise InvalidValue(error.code, error.cause, hint, error.value) from None
        return WithFallbacks(family, self._fallbacks) if self._fallbacks else family
