"""SVG's drawing elements, from a template or from a file, to shapes and groups."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from ..problems import KitError, Place, Unusable, suggest
from ..text.shaping import Colour
from ..units import length
from . import outlines
from .drawing import BLACK, IDENTITY, At, Gradient, Group, Node, Outline, Paint, Shape, multiply
from .gradients import gradient
from .markup import MARK, Places
from .palette import Palette

_GEOMETRY = {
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
_UNSEEN = ("defs", "clipPath", "linearGradient", "radialGradient", "title", "desc", "metadata")
SHAPE_TAGS = frozenset((*_GEOMETRY, *_UNSEEN))
_EFFECTS = ("mask", "filter", "marker", "marker-start", "marker-mid", "marker-end")
_SIMPLIFY = "Convert it to plain paths in your drawing program, and save the file as plain SVG."
_URL = re.compile(r"""\s*url\(\s*['"]?#([^'")]+)['"]?\s*\).*""")
_MOST_USES = 20_000


def _choice(*words: str) -> Callable[[str], int]:
    def index(text: str) -> int:
        if text not in words:
            raise Unusable(f'"{text}" is not a choice here.', suggest(text, words))
        return words.index(text)

    return index


def _size(text: str) -> float:
    try:
        value = float(text.removesuffix("px"))
    except ValueError:
        return length(text)
    return value if abs(value) < 1e7 else length(text)


def _share(text: str) -> float:
    return min(max(_size(text.removesuffix("%")) / (100 if text.endswith("%") else 1), 0), 1)


def _dashes(text: str) -> tuple[float, ...]:
    dashes = () if text == "none" else tuple(abs(_size(part)) for part in text.replace(",", " ").split())
    return dashes if any(dashes) else ()


_PAINT: dict[str, tuple[str, Callable[[str], Any]]] = {
    "stroke-width": ("width", lambda text: abs(_size(text))),
    "stroke-dasharray": ("dash", _dashes),
    "stroke-linecap": ("cap", _choice("butt", "round", "square")),
    "stroke-linejoin": ("join", _choice("miter", "round", "bevel")),
    "fill-rule": ("even_odd", lambda text: bool(_choice("nonzero", "evenodd")(text))),
    "fill-opacity": ("fill_opacity", _share),
    "stroke-opacity": ("stroke_opacity", _share),
}
_COMMON = (*_PAINT, "fill", "stroke", "color", "opacity", "transform", "clip-path", "clip-rule", "id", "style", MARK)


class Brush(NamedTuple):
    """What an element inherits."""

    colour: Colour = BLACK
    paint: Paint = Paint(fill=BLACK)
    gradient: str = ""


def properties(element: Element) -> dict[str, str]:
    """An element's attributes, overruled by its style."""
    declarations = (part.partition(":") for part in element.get("style", "").split(";"))
    own = {name.rpartition("}")[2] if name.endswith("}href") else name: v for name, v in element.items()}
    return {name.strip(): value.strip() for name, value in [*own.items(), *((n, v) for n, _, v in declarations if v)]}


class Shapes:
    """Converts the shapes under one root. `known` outlives it, so that equal art becomes one object."""

    def __init__(self, root: Element, file: Place, palette: Palette, places: Places, known: dict[Any, Any]) -> None:
        self._root, self._file, self._palette, self._places, self._known = root, file, palette, places, known
        self._references = 0
        # Drawing programs add attributes of their own to a file. In a template, a stranger is a slip of the pen.
        self._in_file = root.tag == "svg"

    @cached_property
    def _by_id(self) -> Mapping[str, Element]:
        return {element.attrib["id"]: element for element in self._root.iter() if "id" in element.attrib}

    def node(self, element: Element, brush: Brush) -> Node | None:
        if element.tag in _UNSEEN or (self._in_file and element.tag.startswith("{")):
            return None
        key = element.tag, brush, *element.items()
        if not len(element) and key in self._known:
            node: Node | None = self._known[key]
            return node
        references = self._references
        try:
            node = self._convert(element, brush)
        except Unusable as error:
            raise KitError([error.at(self._places.of(element, self._file))]) from None
        # What an id refers to can differ from one piece to the next.
        if not len(element) and references == self._references:
            self._known[key] = node
        return node

    def _convert(self, element: Element, brush: Brush) -> Node | None:
        own = properties(element)
        self._refuse_unknown(element.tag, own)
        if own.get("display") == "none" or own.get("visibility") == "hidden":
            return None
        brush = self._brush(own, brush)
        if element.tag == "use":
            target = self._target(own.get("href", "").removeprefix("#"))
            used = self.node(target, brush)
            nodes: tuple[Node, ...] = (At(_size(own.get("x", "0")), _size(own.get("y", "0")), used),) if used else ()
        elif element.tag in _GEOMETRY and element.tag != "g":
            nodes = self._painted(_outline(element.tag, own), brush)
        else:
            nodes = tuple(filter(None, (self.node(child, brush) for child in element)))
        matrix = outlines.transform(own["transform"]) if "transform" in own else None
        clip, opacity = self._clip(own.get("clip-path", "none")), _share(own.get("opacity", "1"))
        if len(nodes) <= 1 and not matrix and not clip and opacity == 1:
            return nodes[0] if nodes else None
        group: Group = self._known.setdefault(
            (matrix, clip, opacity, *map(id, nodes)), Group(nodes, matrix, clip, opacity)
        )
        return group

    def _refuse_unknown(self, tag: str, own: dict[str, str]) -> None:
        if self._in_file:
            if tag not in (*_GEOMETRY, "svg", "a", "symbol"):
                raise Unusable(f"kitpress cannot draw SVG's <{tag}> as vectors.", _SIMPLIFY)
        elif tag not in _GEOMETRY:
            hint = f"{suggest(tag, _GEOMETRY)} Text and boxes go in a <stack>, beside the drawing."
            raise Unusable(f"<{tag}> is not a shape.", hint)
        for name, value in own.items():
            if name in _EFFECTS and value != "none":
                raise Unusable(f"kitpress cannot draw SVG's {name} as vectors.", _SIMPLIFY)
            if not self._in_file and name not in _COMMON and name not in _GEOMETRY[tag]:
                known = [each for each in (*_GEOMETRY[tag], *_COMMON) if each != MARK]
                raise Unusable(f'<{tag}> has no attribute "{name}".', suggest(name, known))

    def _brush(self, own: dict[str, str], brush: Brush) -> Brush:
        own = {name: value for name, value in own.items() if value != "inherit"}
        colour = self._colour(own.get("color", "currentColor"), brush.colour) or brush.colour
        changes = {field: read(own[name]) for name, (field, read) in _PAINT.items() if name in own}
        shading = brush.gradient
        if "fill" in own:
            shading = match[1] if (match := _URL.fullmatch(own["fill"])) else ""
            changes["fill"] = None if shading else self._colour(own["fill"], colour)
        if "stroke" in own:
            if _URL.fullmatch(own["stroke"]):
                raise Unusable("kitpress cannot draw a stroke with a gradient.", _SIMPLIFY)
            changes["stroke"] = self._colour(own["stroke"], colour)
        return Brush(colour, brush.paint._replace(**changes), shading)

    def _colour(self, text: str, current: Colour) -> Colour | None:
        return current if text.lower() == "currentcolor" else self._palette.paint(text)

    def _target(self, name: str) -> Element:
        self._references += 1
        if self._references > _MOST_USES:
            raise Unusable(f"This drawing refers to its parts over {_MOST_USES:,} times.", _SIMPLIFY)
        if name not in self._by_id:
            raise Unusable(f'Nothing here has the id "{name[:40]}".', suggest(name, self._by_id))
        return self._by_id[name]

    def _painted(self, outline: Outline, brush: Brush) -> tuple[Node, ...]:
        paint = brush.paint
        if brush.gradient:
            chain = [self._target(brush.gradient)]
            while link := properties(chain[-1]).get("href"):
                chain.append(self._target(link.removeprefix("#")))
            stops = next((list(each) for each in chain if len(each)), [])
            own = {name: value for each in reversed(chain) for name, value in properties(each).items()}
            fill: Gradient = gradient(chain[0].tag, own, [*map(properties, stops)], outline, self._palette)
            paint = paint._replace(fill=fill)
        if not paint.width:
            paint = paint._replace(stroke=None)
        return (Shape(outline, paint),) if outline and (paint.fill or paint.stroke) else ()

    def _clip(self, reference: str) -> Shape | None:
        if not (match := _URL.fullmatch(reference)):
            return None
        target = self._target(match[1])
        if target.get("clipPathUnits") == "objectBoundingBox":
            raise Unusable("kitpress cannot clip in units of the bounding box.", _SIMPLIFY)
        outer = outlines.transform(target.get("transform", ""))
        outline: Outline = ()
        even_odd = False
        for child in target:
            own = properties(child)
            matrix = multiply(outlines.transform(own.get("transform", "")), outer)
            part = _outline(child.tag, own)
            outline += part if matrix == IDENTITY else outlines.moved(part, matrix)
            even_odd |= own.get("clip-rule") == "evenodd"
        return Shape(outline, Paint(even_odd=even_odd))


def _outline(tag: str, own: dict[str, str]) -> Outline:
    if tag == "path":
        return outlines.path(own.get("d", ""))
    if tag in ("polyline", "polygon"):
        values = outlines.numbers(own.get("points", ""))
        points = list(zip(values[::2], values[1::2], strict=False))
        return outlines.polygon(points) if tag == "polygon" else outlines.polyline(points)
    if tag not in ("rect", "circle", "ellipse", "line"):
        raise Unusable(f"kitpress cannot clip with <{tag}>.", "Put plain shapes in the <clipPath>.")
    x, y, *sizes = (_size(own.get(name, "0")) for name in _GEOMETRY[tag])
    if tag == "line":
        return outlines.polyline([(x, y), (sizes[0], sizes[1])])
    if min(sizes[:2]) <= 0:
        return ()
    if tag == "rect":
        return outlines.rectangle(x, y, sizes[0], sizes[1], sizes[2] or sizes[3], sizes[3])
    return outlines.ellipse(x, y, sizes[0], sizes[-1])
