"""Says which attributes an element can have and what kind of value each takes, from the registry and its parsers."""

from typing import Literal, NamedTuple

from ...graphics.svg.vocabulary import GEOMETRY
from ...layout.attribute_values import Choice, Parser
from ...layout.attributes import INHERITED, AttributeReader
from ...layout.elements.registry import ELEMENTS
from ...layout.ineffective_attributes import NEEDS, PARENTS
from .frames import Frame

_OF_DOCUMENTS = ("keep", "span", "new", "bookmark", "level")
_OF_SHAPES = ("fill", "stroke", "stroke-width", "stroke-dasharray", "opacity")
_NOT_ONLY_OF_TEXT = ("colour", "align", "direction", "mirror")
_FIRST = ("src", "name", "font", "size", "colour", "weight", "italic", "align", "valign", "min-size")
COLOURS = ("colour", "fill", "stroke", "outline", "shadow")

Kind = Literal["choice", "colour", "font", "icon", "picture", "text"]
_NAMED: dict[tuple[str, str], Kind] = {("image", "src"): "picture", ("icon", "name"): "icon"}


class Property(NamedTuple):
    name: str
    kind: Kind
    choices: list[str]
    needs: str  # an attribute without which it has no effect, or empty


def parsers_for(tag: str, reader: AttributeReader) -> dict[str, Parser]:
    if tag in ELEMENTS:
        return {name: parser for name, parser in reader.parsers_for(tag).items() if name not in _OF_DOCUMENTS}
    common = reader.parsers_for("stack")
    return {name: common[name] for name in _OF_SHAPES} | dict.fromkeys((*GEOMETRY[tag], "transform"), str)


def properties_of(tag: str, reader: AttributeReader) -> list[Property]:
    properties = [
        Property(
            name, _kind(tag, name, parser), [*parser.values] if isinstance(parser, Choice) else [], NEEDS.get(name, "")
        )
        for name, parser in parsers_for(tag, reader).items()
    ]
    return sorted(properties, key=lambda each: _FIRST.index(each.name) if each.name in _FIRST else len(_FIRST))


def _kind(tag: str, name: str, parser: Parser) -> Kind:
    if isinstance(parser, Choice):
        return "choice"
    if name == "font":
        return "font"
    return "colour" if name in COLOURS else _NAMED.get((tag, name), "text")


def has_effect(name: str, frame: Frame) -> bool:
    """Returns whether an attribute of this element's type can have an effect where the element is."""
    if frame.element.tag not in ELEMENTS or name in frame.attributes:
        return True
    if name in PARENTS and frame.parent and frame.parent.element.tag not in PARENTS[name]:
        return False
    if name == "colour" and frame.element.tag == "image":
        return frame.attributes.get("src", "").lower().endswith((".svg", ".svgz"))
    is_of_text = name in INHERITED and name not in _NOT_ONLY_OF_TEXT
    return not is_of_text or any(each.tag in ("text", "icon") for each in frame.element.iter())
