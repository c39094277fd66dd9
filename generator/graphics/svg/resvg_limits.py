"""The features of SVG that resvg would leave out or draw wrongly. A file that shows one of them is refused."""

import math
import re
from itertools import pairwise
from xml.etree.ElementTree import Element

from ...core.problems import InvalidValue
from .. import outlines
from ..drawing import Matrix

_TO_PATHS = "Convert the text to paths in your drawing program."
_TO_PNG = "Remove it in your drawing program, or export the drawing as a PNG."
_ELEMENTS = {
    **dict.fromkeys(("flowRoot", "textArea", "altGlyph"), _TO_PATHS),
    **dict.fromkeys(("foreignObject", "meshgradient", "meshGradient", "hatch", "solidcolor", "solidColor"), _TO_PNG),
}
# For each property, the values that resvg draws correctly.
_PROPERTIES = {
    "clip": "auto",
    "clip-path": r"none|url\(.*",
    "color-interpolation": "auto|srgb",
    **dict.fromkeys(("css-rotate", "css-scale", "css-translate", "mask-image", "offset-path", "perspective"), "none"),
    **dict.fromkeys(("background", "background-image", "backdrop-filter"), "none|new.*"),
    **dict.fromkeys(("in", "in2"), "(?!background(?:image|alpha)$|(?:fill|stroke)paint$).*"),
    "stroke-linejoin": "(?!arcs).*",
    "vector-effect": "none|non-scaling-stroke",
    "z-index": "auto|0",
}
_TEXT_PROPERTIES = {
    "direction": "ltr",
    "unicode-bidi": "normal|embed|isolate|plaintext",
    **dict.fromkeys(("text-transform", "text-shadow", "font-size-adjust"), "none"),
    "font-feature-settings": "normal",
    "font-variant-caps": "normal",
    "glyph-orientation-horizontal": "0(?:deg)?",
    "glyph-orientation-vertical": "auto",
    "text-orientation": "mixed",
    "kerning": "auto",
    "method": "align",
    "side": "left",
}
_SPAN_PROPERTIES = {**dict.fromkeys(("filter", "mask", "clip-path"), "none"), "opacity": r"1(?:\.0*)?"}
_USUAL_REGION = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}  # of a filter, in its shape's box
_REGION = _USUAL_REGION.keys()
_SHARE = re.compile(r"([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))(%?)")
_CSS_FUNCTION = re.compile(r"(?<![\w-])(?:calc|min|max|clamp|env|attr)\(|\d(?:rem|ch|vw|vh|vmin|vmax|Q)$")
_FREE_TEXT = re.compile(r"id|class|href|result|in2?|data-.*|aria-.*|on.*|font-family|name|title")


def cannot_print(feature: str, hint: str = _TO_PNG, value: str = "") -> InvalidValue:
    return InvalidValue("unsupported-svg", f"kitpress cannot print {feature}.", hint, value or feature)


def check_element(element: Element) -> None:
    if element.tag in _ELEMENTS and (len(element) or element.tag != "foreignObject"):
        raise cannot_print(f"SVG's <{element.tag}>", _ELEMENTS[element.tag], element.tag)
    _check(element.attrib, _PROPERTIES, _TO_PNG)
    if element.tag == "textPath" and "path" in element.attrib:
        raise cannot_print("a <textPath> with a path attribute", "Refer to a <path> with href.", "path")
    if element.tag == "filter" and element.get("primitiveUnits") == "objectBoundingBox":
        for each in element.iter():
            if each.tag in ("fePointLight", "feSpotLight") or (each.tag == "feGaussianBlur" and "width" in each.attrib):
                raise cannot_print(f"this <{each.tag}> in units of the bounding box", value=each.tag)
    if element.tag in ("tspan", "textPath"):
        _check(element.attrib, _SPAN_PROPERTIES, _TO_PATHS)
    for name, value in element.items():
        if not _FREE_TEXT.fullmatch(name) and _CSS_FUNCTION.search(value):
            raise cannot_print(f'{name}="{value[:40]}"', "Write a plain number.", value)
    if "transform" in element.attrib:
        if element.get("transform-box", "view-box") != "view-box":
            raise cannot_print("a transform about a shape's own box (transform-box)", value="transform-box")
        outlines.transform(element.attrib["transform"])


def check_markers(element: Element, properties: dict[str, str]) -> None:
    if properties.get("marker-mid", "none") != "none" and "a" in element.get("d", "").lower():
        raise cannot_print("markers in the middle of a path with arcs", value="marker-mid")


def check_filter(definition: Element, element: Element, matrix: Matrix) -> None:
    """`element` uses the filter, and `matrix` leads from it to the page."""
    for before, each in pairwise(definition):
        is_moved = each.tag == "feOffset" and "in" not in each.attrib and not _REGION & each.attrib.keys()
        if is_moved and _REGION & before.attrib.keys() and definition.find("feTile") is None:
            raise cannot_print("an <feOffset> after a step with a region of its own", value=each.tag)
    is_cropped = False
    if definition.get("filterUnits") != "userSpaceOnUse":
        x, y, width, height = (_share(definition.get(name, usual)) for name, usual in _USUAL_REGION.items())
        is_cropped = max(x, y) > 0 or min(x + width, y + height) < 0.99
        if element.tag == "rect":
            across, down = (element.get(name, "") for name in ("width", "height"))
            _check_blurs(definition, 0 if "%" in across + down else min(_share(across) * width, _share(down) * height))
    _check_direction(definition, matrix, is_cropped)


def _share(text: str) -> float:
    """Returns a plain number or a percentage as a number, and 0 for anything else."""
    return float(match[1]) / (100 if match[2] else 1) if (match := _SHARE.fullmatch(text)) else 0


def _check_blurs(definition: Element, region_side: float) -> None:
    """resvg leaves nothing of a blur that is wider than the filter's region."""
    for each in definition.iter("feGaussianBlur"):
        if 0 < region_side < min(outlines.numbers(each.get("stdDeviation", "")), default=0):
            raise cannot_print("a blur that is wider than its filter's region", value=each.tag)


def _check_direction(definition: Element, matrix: Matrix, is_cropped: bool) -> None:
    """resvg applies a filter along the page's axes, which is wrong if the filter has a direction of its own."""
    a, b, c, d, _, _ = matrix
    if abs(b) <= 0.05 * abs(a) and abs(c) <= 0.05 * abs(d):
        return
    is_skewed = abs(a * c + b * d) > 0.1 * math.hypot(a, b) * math.hypot(c, d)
    for each in definition:
        has_offset = any(any(outlines.numbers(each.get(name, "0"))) for name in ("dx", "dy"))
        has_two_radii = len({*outlines.numbers(each.get("stdDeviation", ""))}) > 1
        has_direction = has_offset or has_two_radii or each.tag in ("feImage", "feTile", "feDropShadow")
        if has_direction or is_cropped or (is_skewed and each.tag != "feGaussianBlur"):
            raise cannot_print(f"a filter with <{each.tag}> on a rotated or skewed shape", value=each.tag)


def check_text(properties: dict[str, str]) -> None:
    has_positions = any(len(properties.get(name, "").replace(",", " ").split()) > 1 for name in ("x", "y"))
    if has_positions and properties.get("text-anchor", "start") != "start":
        raise cannot_print("text-anchor with a position for each letter", _TO_PATHS, "text-anchor")
    if properties.get("writing-mode", "").startswith(("tb", "vertical")):
        _check(properties, {"alignment-baseline": "auto|baseline"}, _TO_PATHS)
    _check(properties, _TEXT_PROPERTIES, _TO_PATHS)


def _check(properties: dict[str, str], allowed: dict[str, str], hint: str) -> None:
    for name in sorted(allowed.keys() & properties.keys()):
        if not re.fullmatch(f"inherit|{allowed[name]}", value := properties[name], re.IGNORECASE):
            raise cannot_print(f'{name.removeprefix("css-")}="{value[:40]}"', hint, name)
