"""Applies CSS's cascade to one element, and writes the values that win as its attributes."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2

from ...core.problems import InvalidValue
from ..palette import Palette


class Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool = False


Declarations = tuple[Declaration, ...]

COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
COLOUR_KEYWORDS = ("", "none", "inherit", "currentcolor", "context-fill", "context-stroke")
ONLY_IN_CSS = ("mix-blend-mode", "isolation", "font-kerning")
_GEOMETRY = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
_ONLY_ATTRIBUTES = re.compile(r"href|id|style|points|offset|[xyk]\d|d[xy]|f[xyr]|in2?|result|type|values|mode|_")
_NO_VALUE = ("", "null", "undefined", "nan")  # Web editors write these for a colour that is not set.
_INITIAL = {"fill": "#000", "stroke": "none", "color": "#000", "stroke-width": "1", "visibility": "visible"}
_INITIAL |= {"fill-opacity": "1", "stroke-opacity": "1", "stroke-dasharray": "none", "fill-rule": "nonzero"}
_INITIAL |= {"stroke-linecap": "butt", "stroke-linejoin": "miter", "font-weight": "normal", "font-style": "normal"}
_KEYWORDS = re.compile(r"display|visibility|overflow|(?:fill|clip)-rule|stroke-line.*|paint-order|text-anchor")
_VARIABLE = re.compile(r"var\(\s*+(--[\w-]++)\s*+(?:,((?:[^()]|\([^()]*+\))*+))?\)")
_LONGEST_VALUE = 2000  # characters, with variables replaced
_PAINT = re.compile(r"(url\([^)]*+\))?\s*+(.*?)(?:\s(?:icc-color|device-cmyk)\(.*)?", re.DOTALL)
_FONT = re.compile(
    r"((?:(?:[a-z-]++|[1-9]00)\s++){0,4}?)([\d.]++[a-z%]++|(?:x++-)?(?:small|large)|medium)(?:\s*+/\s*+\S++)?\s++(.+)"
)
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 57.29577951308232, "turn": 360, "px": 1}
_ONE_AXIS = {"translateX": "translate({} 0)", "translateY": "translate(0 {})", "scaleX": "scale({} 1)"}
_ONE_AXIS |= {"scaleY": "scale(1 {})", "rotateZ": "rotate({})", "skew": "skewX({})"}


def declarations_in(content: str | list[Any]) -> Declarations:
    parsed = (
        each for each in tinycss2.parse_blocks_contents(content, skip_comments=True) if each.type == "declaration"
    )
    return tuple(
        Declaration(
            each.name if each.name.startswith("--") else each.lower_name,
            tinycss2.serialize(token for token in each.value if token.type != "comment").replace("/**/", "").strip(),
            each.important,
        )
        for each in parsed
    )


@lru_cache(maxsize=1024)
def _style_attribute(text: str) -> Declarations:
    try:
        return declarations_in(text)
    except RecursionError:
        raise InvalidValue("invalid-svg", "This style attribute cannot be read.", "Close its brackets.", text) from None


def paint_parts(value: str) -> tuple[str, str]:
    """Splits a paint into its url(), if it has one, and its colour."""
    match = _PAINT.fullmatch(value)
    assert match
    return match[1] or "", match[2].strip()


def cascade(element: Element, matched: Declarations, variables: dict[str, str], palette: Palette) -> dict[str, str]:
    """`matched` is what style sheets declare for the element. Returns the CSS variables for its children."""
    style = element.attrib.pop("style", "")
    css = sorted(matched + _style_attribute(style), key=lambda each: each.is_important) if style or matched else []
    if own_variables := {name: value for name, value, _ in css if name.startswith("--")}:
        variables = variables | own_variables
    attributes = [(name, value.strip()) for name, value in element.items() if name not in (*ONLY_IN_CSS, "marker")]
    values: dict[str, str] = {}
    unknown_colours: dict[str, InvalidValue] = {}
    for name, value in [*attributes, *_longhands(css, variables)]:
        if "var(" in value and name != "href":
            value = _substituted(value, variables)
        if name in COLOURS and value not in ("unset", "initial", "revert"):
            try:
                value = _checked_paint(value, palette)
            except InvalidValue as error:
                unknown_colours[name] = error
                continue
        if value:
            values[name] = value.lower() if _KEYWORDS.fullmatch(name) else value
    # A colour that kitpress cannot read, such as one in Display P3, gives way to an earlier one, as in a browser.
    if failed := next((error for name, error in unknown_colours.items() if name not in values), None):
        raise failed
    values = {name: _INITIAL.get(name, "unset") if value == "initial" else value for name, value in values.items()}
    element.attrib = {name: value for name, value in values.items() if value not in ("unset", "revert")}
    if element.get("systemLanguage") is None and ("systemLanguage", "") in attributes:
        element.set("display", "none")
    return variables


def _checked_paint(value: str, palette: Palette) -> str:
    link, colour = paint_parts(value)
    if colour.lower() in _NO_VALUE:
        return link
    if colour.lower() in COLOUR_KEYWORDS:
        colour = colour.lower().replace("currentcolor", "currentColor")
    else:
        palette.with_opacity(colour)
    return f"{link} {colour}".strip()


def _substituted(value: str, variables: dict[str, str]) -> str:
    for _ in range(8):
        if len(value) > _LONGEST_VALUE:
            break
        value = _VARIABLE.sub(lambda match: variables.get(match[1], match[2] or "unset")[: _LONGEST_VALUE + 1], value)
        if "var(" not in value and len(value) <= _LONGEST_VALUE:
            return value.strip()
    hint = "Write the value in place of var()."
    raise InvalidValue("invalid-svg", "This CSS variable is too long, or refers to itself.", hint, value[:40])


def _longhands(css: Iterable[Declaration], variables: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Yields CSS declarations as the attributes that mean the same."""
    for name, value, _ in css:
        if name.startswith("-") or _ONLY_ATTRIBUTES.fullmatch(name) or not re.fullmatch(r"[a-z][a-z\d-]*", name):
            continue
        value = _substituted(value, variables) if "var(" in value else value
        if name == "marker":
            yield from ((f"marker-{position}", value) for position in ("start", "mid", "end"))
        elif name == "font":
            yield from _font_longhands(value)
        elif name == "transform":
            yield name, _transform_attribute(value)
        elif name == "d":
            yield name, value.removeprefix("path(").strip("\"') ")
        elif name == "background" and not value.startswith(("url", "new")) and "gradient(" not in value:
            yield "background-color", value
        elif name in ("animation", "animation-name") and value != "none":
            hint = "Remove the animation from its CSS, or export the frame that you want."
            raise InvalidValue("unsupported-svg", "This drawing is animated.", hint, name)
        elif name in ("rotate", "scale", "translate"):
            yield f"css-{name}", value
        elif name not in _GEOMETRY or not value[-1:].isdigit() or value == "0":  # CSS needs a unit here
            yield name, value


def _font_longhands(value: str) -> Iterator[tuple[str, str]]:
    if not (match := _FONT.fullmatch(value)):
        return
    yield from ((f"font-{name}", "normal") for name in ("style", "variant", "weight", "stretch"))
    for word in match[1].split():
        if word in ("italic", "oblique"):
            yield "font-style", word
        elif word == "small-caps":
            yield "font-variant", word
        elif word != "normal":
            yield "font-stretch" if word.endswith(("condensed", "expanded")) else "font-weight", word
    yield from (("font-size", match[2]), ("font-family", match[3]))


def _transform_attribute(value: str) -> str:
    value = re.sub(r"(?<![\d.])(\d*+\.?\d++)(deg|grad|rad|turn|px)", lambda m: str(float(m[1]) * _DEGREES[m[2]]), value)
    value = re.sub(r"(?<!\w)(\w++)\(([^(),]*+)\)", lambda m: _ONE_AXIS.get(m[1], m[1] + "({})").format(m[2]), value)
    return "scale(1)" if value == "none" else value
