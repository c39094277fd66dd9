"""An element's parsed attributes: its own, and those that it inherits."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..core.languages import has_italics
from ..core.problems import InvalidValue, KitError, Overflow, Place
from ..graphics.pictures import OR_DRAFT
from ..graphics.svg.paint import PaintStyle
from ..graphics.text_effects import TextEffect
from ..text.fonts import Family
from ..text.shaping import Colour, Shaper, TextStyle, shaper

DIGITS = {"lining": ("lnum",), "old": ("onum",), "tabular": ("lnum", "tnum")}


@dataclass(frozen=True, eq=False)
class Style:
    """The attributes that an element inherits. AttributeReader makes one object for equal styles."""

    font: Family
    colour: Colour
    lang: str
    direction: str
    size: float = 9.0
    weight: str = "regular"
    italic: bool = False
    caps: str = "none"
    digits: str = "lining"
    tracking: float = 0.0
    leading: float = 1.2
    align: str = "start"
    mirror: bool = False
    underline: bool = False
    outline: TextEffect | None = None
    shadow: TextEffect | None = None
    is_tagged: bool = False  # whether it is in the text of a document, which screen readers read

    @cached_property
    def text_style(self) -> TextStyle:
        features = DIGITS[self.digits] + (("smcp",) if self.caps == "small" else ())
        bold, italic = self.weight == "bold", self.italic and has_italics(self.lang)
        return TextStyle(self.font, bold, italic, features, self.tracking, self.lang, underline=self.underline)

    @cached_property
    def shaper(self) -> Shaper:
        return shaper(self.text_style)

    @cached_property
    def paint_style(self) -> PaintStyle:
        return PaintStyle(self.colour)

    @cached_property
    def flipped(self) -> bool:
        """Whether boxes run from right to left."""
        return (self.direction == "rtl") != self.mirror

    @cached_property
    def align_share(self) -> float:
        """The share of spare width that goes before something, counting from the start."""
        left = float(self.direction == "rtl")
        return {"start": 0.0, "justify": 0.0, "centre": 0.5, "end": 1.0, "left": left, "right": 1 - left}[self.align]


@dataclass(frozen=True, eq=False)
class Section:
    """What some boxes are in a document's Markdown, such as a heading, whatever its layout makes of that."""

    role: str
    alt: str = ""


# MarkdownConverter writes these elements around the output of a layout's macros. They have no effect on the layout.
SECTION_ELEMENTS = {f"_{role}" for role in "H1 H2 H3 H4 H5 H6 Disc Decimal LI Div BlockQuote Table Figure".split()}  # noqa: SIM905


@dataclass(eq=False, slots=True)
class Spec:
    """One element's parsed attributes."""

    tag: str
    place: Place
    style: Style
    width: float | None = None
    height: float | None = None
    grow: float = 0.0
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)  # top, end, bottom, start
    gap: float = 0.0
    valign: float | None = None
    fill: Colour | None = None
    fade: tuple[str, float | None] | None = None  # the edge at which the fill is transparent, and the fade's length
    stroke: Colour | None = None
    stroke_width: float = 0.25
    stroke_dasharray: tuple[float, ...] = ()
    sides: tuple[str, ...] = ()
    radius: float = 0.0
    rotate: float = 0.0
    opacity: float = 1.0
    start: float | None = None
    end: float | None = None
    top: float | None = None
    bottom: float | None = None
    shift: tuple[float, float] | None = None  # toward the end and down, from the place that its parent gives it
    stretch: tuple[float, float] | None = None  # what is added to the width and the height that its parent gives it
    space_above: float = 0.0
    space_below: float = 0.0
    whole: bool = False
    keep: str = ""
    span: int = 1  # 0 spans all columns
    new: str = ""
    bookmark: str = ""
    level: int = 1
    role: str = ""
    alt: str | None = None  # its description, which is empty for decoration
    written: tuple[str, ...] = ()  # the attributes in its tag, apart from those set to 0 or to nothing
    own: Mapping[str, Any] = field(default_factory=dict)  # the attributes that only its type of element takes

    @property
    def must_not_overlap(self) -> bool:
        """False for a box that is positioned, rotated or translucent, which may lie over another on purpose."""
        nowhere = self.top is None and self.bottom is None and self.start is None and self.end is None
        return nowhere and not self.shift and not self.rotate and self.opacity == 1

    @property
    def crops(self) -> bool:
        """Whether an image covers its box. A shape, a zoom or a focus implies that, even if its cell is empty."""
        return bool(self.own.get("fit", "fill" if self.own.keys() & {"shape", "zoom", "focus"} else "") == "fill")

    def overflow(self, cause: str, hint: str, overflow: Overflow | None = None) -> KitError:
        """The cause names no tag, because the studio shows it to someone who has not seen the template."""
        problem = replace(self.place.problem("overflow", cause, hint), overflow=overflow)
        return KitError([problem.with_command(f"Its tag is <{self.tag}>.")])

    def required(self, name: str) -> Any:
        if self.own.get(name, "") == "":
            hint = f'Add {name}="...", and see that the data has a value.'
            error = InvalidValue("missing-attribute", f"This <{self.tag}> has no {name}.", hint, name)
            raise error.with_command(OR_DRAFT, "draft") if self.tag == "image" else error
        return self.own[name]
