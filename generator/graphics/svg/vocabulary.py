"""The elements and attributes of SVG that are kept as vectors. A file that uses any other is rendered by resvg."""

import re
from collections.abc import Mapping

from ...core.problems import InvalidValue, suggest
from ...kit.xml_file import PLACE_ATTRIBUTE

GEOMETRY = {
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
    "polyline": ("points",),
    "polygon": ("points",),
    "path": ("d",),
    "g": (),
    "use": ("href", "x", "y"),
}
_GRADIENT = ("href", "gradientUnits", "gradientTransform", "spreadMethod")
_DEFINITIONS = {
    "clipPath": ("clipPathUnits",),
    "linearGradient": ("x1", "y1", "x2", "y2", *_GRADIENT),
    "radialGradient": ("cx", "cy", "r", "fx", "fy", *_GRADIENT),
    "stop": ("offset", "stop-color", "stop-opacity"),
}
_VIEWPORT = ("width", "height", "viewBox", "preserveAspectRatio")
_IN_TEMPLATES = GEOMETRY | _DEFINITIONS
_IN_FILES = _IN_TEMPLATES | {"svg": ("x", "y", *_VIEWPORT), "symbol": _VIEWPORT, "use": ("href", "x", "y", *_VIEWPORT)}

DESCRIPTIONS = ("title", "desc", "metadata")
NOT_DRAWN_IN_PLACE = ("defs", "clipPath", "linearGradient", "radialGradient", *DESCRIPTIONS)
NOT_DRAWN_IN_PLACE_IN_FILES = (*NOT_DRAWN_IN_PLACE, "symbol", "marker", "mask", "filter", "pattern")
SHAPE_TAGS = frozenset((*GEOMETRY, *NOT_DRAWN_IN_PLACE))

_COMMON = (
    *("fill", "fill-rule", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-linecap"),
    *("stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset", "color", "opacity"),
    *("transform", "clip-path", "clip-rule", "id", "style"),
)
_COMMON_IN_FILES = (*_COMMON, "display", "visibility", "overflow", "paint-order", "transform-origin")
# Drawing programs write these with the value that turns them off.
DEFAULTS = {
    **dict.fromkeys(("mask", "filter", "marker-start", "marker-mid", "marker-end", "vector-effect"), ("none",)),
    **dict.fromkeys(("background", "background-color"), ("none", "transparent")),
    "mix-blend-mode": ("normal",),
    "transform-box": ("view-box",),
    "color-interpolation": ("auto", "srgb"),
    "clip": ("auto",),
    "fr": ("0", "0%"),
}
_EFFECTS = (*DEFAULTS, "marker", "pathLength")
# These concern text, filters, the screen or other programs, and have no effect on a printed shape.
_NO_EFFECT = re.compile(
    r"(?:data|aria|font|text|glyph|flood|stop|solid|line|word|letter|shape|inline|block)-.*|on[a-z]+|.*-rendering"
    r"|.*baseline.*|version|baseProfile|class|role|focusable|tabindex|name|type|lang|title|target|cursor|space|kerning"
    r"|pointer-events|enable-background|isolation|direction|writing-mode|unicode-bidi|white-space|lighting-color"
    r"|color-interpolation-filters|color-profile|zoomAndPan|content(?:Script|Style)Type|externalResourcesRequired"
    r"|transition.*|user-select|vertical-align|flex|p-id|t"
)


def unsupported(feature: str, value: object = "") -> InvalidValue:
    """Returns the problem for a feature that cannot be kept as vectors."""
    hint = "Use plain shapes. Or put the drawing in an SVG file and show it with <image>, which can print this."
    return InvalidValue("unsupported-svg", f"kitpress cannot draw {feature} as vectors.", hint, value or feature)


def check_known(tag: str, own: Mapping[str, str], in_file: bool) -> None:
    """Raises InvalidValue if the element, or one of its attributes, is not in the lists."""
    elements, common = (_IN_FILES, _COMMON_IN_FILES) if in_file else (_IN_TEMPLATES, _COMMON)
    if tag not in elements:
        if in_file:
            raise unsupported(f"SVG's <{tag}>", tag)
        hint = f"{suggest(tag, GEOMETRY)} Text and boxes go in a <stack>, beside the drawing."
        raise InvalidValue("unknown-element", f"<{tag}> is not a shape.", hint, tag)
    for name, value in own.items():
        if name in elements[tag] or name in common or name == PLACE_ATTRIBUTE:
            continue
        if in_file and (value.lower() in DEFAULTS.get(name, ()) or _NO_EFFECT.fullmatch(name)):
            continue
        if in_file or name in _EFFECTS:
            raise unsupported(f"SVG's {name}", name)
        hint = suggest(name, [*elements[tag], *common])
        raise InvalidValue("unknown-attribute", f'<{tag}> has no attribute "{name}".', hint, name)
