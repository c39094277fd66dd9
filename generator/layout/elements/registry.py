"""Every layout element, with its attributes and what it may contain. docs/contributing.md shows how to add one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..attribute_values import Parser, one_of, text_size, whole_number
from ..crop_values import focus, zoom
from .box import Box, ParsedElement, build_space
from .containers import Column, Row, Stack
from .curved_text import curve
from .flow import Flow
from .image import bleed_length, build_image
from .pictures import build_figure, build_icon, build_piece, build_svg
from .qr_code import CORRECTIONS, build_qr
from .tables import MOST_COLUMNS, TableBox, build_grid, column_widths
from .text import build_text


@dataclass(frozen=True)
class ElementType:
    build: Callable[[ParsedElement], Box]
    contains: Literal["nothing", "boxes", "shapes", "boxes and shapes", "text"] = "nothing"
    attributes: Mapping[str, Parser] = field(default_factory=dict)  # besides the common ones
    ignores: tuple[str, ...] = ()  # the common attributes that have no effect on it, and so are errors
    is_shared: bool = True  # whether equal elements may be one box


_TEXT_ATTRIBUTES = ("font", "weight", "italic", "caps", "digits", "tracking", "leading", "lang", "underline")
_NOT_FOR_A_PICTURE = (*_TEXT_ATTRIBUTES, "gap", "size")

ELEMENTS = {
    "column": ElementType(lambda element: Column(element.spec, element.children), "boxes"),
    "row": ElementType(lambda element: Row(element.spec, element.children), "boxes"),
    "stack": ElementType(lambda element: Stack(element.spec, element.children), "boxes and shapes", ignores=("gap",)),
    "table": ElementType(
        lambda element: TableBox(element.spec, element.children),
        "boxes",
        {"columns": column_widths, "head": whole_number(0, MOST_COLUMNS)},
    ),
    "grid": ElementType(build_grid, "boxes", {"columns": whole_number(1, MOST_COLUMNS)}),
    "figure": ElementType(build_figure, "boxes and shapes", ignores=("gap",)),
    "text": ElementType(
        build_text, "text", {"min-size": text_size, "wrap": one_of("yes", "no", "balance"), "curve": curve}, ("gap",)
    ),
    "icon": ElementType(
        build_icon, attributes={"name": str.strip, "text": str.strip}, ignores=(*_TEXT_ATTRIBUTES, "gap")
    ),
    "image": ElementType(
        build_image,
        attributes={
            "src": str.strip,
            "fit": one_of("whole", "fill"),
            "bleed": bleed_length,
            "shape": str.strip,
            "zoom": zoom,
            "focus": focus,
        },
        ignores=_NOT_FOR_A_PICTURE,
    ),
    "qr": ElementType(
        build_qr, attributes={"value": str.strip, "correction": one_of(*CORRECTIONS)}, ignores=_NOT_FOR_A_PICTURE
    ),
    "svg": ElementType(build_svg, "shapes", {"viewBox": str.strip}, _NOT_FOR_A_PICTURE),
    "piece": ElementType(
        build_piece,
        attributes={"part": str.strip, "id": str, "face": one_of("front", "back")},
        ignores=(*_NOT_FOR_A_PICTURE, "colour"),
    ),
    "space": ElementType(build_space, ignores=(*_NOT_FOR_A_PICTURE, "colour", "valign")),
    "flow": ElementType(
        lambda element: Flow(element.spec), attributes={"columns": whole_number(1, MOST_COLUMNS)}, is_shared=False
    ),
}
