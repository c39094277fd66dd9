"""SVG's drawing elements, from a template or from a file, to shapes and groups."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from xml.etree.ElementTree import Element

from ...core.problems import InvalidValue, KitError, LimitExceeded, Place, suggest
from ...kit.xml_file import DEEPEST, PLACE_ATTRIBUTE, Places
from .. import outlines
from ..drawing import IDENTITY, At, Gradient, Group, Node, Outline, Paint, Segment, Shape, multiply
from ..palette import Palette
from . import viewports
from .geometry import GEOMETRY, outline_of, transform_of
from .gradients import gradient
from .paint import PAINT, SIMPLIFY, URL, PaintStyle, inherited, share, size

_UNSEEN = ("defs", "clipPath", "linearGradient", "radialGradient", "title", "desc", "metadata")
SHAPE_TAGS = frozenset((*GEOMETRY, *_UNSEEN))
_COMMON = (
    *PAINT,
    "fill",
    "stroke",
    "color",
    "opacity",
    "transform",
    "clip-path",
    "clip-rule",
    "id",
    "style",
    PLACE_ATTRIBUTE,
)
_ONLY_WHEN_USED = ("symbol", "marker", "mask", "filter", "pattern", "style")
_EFFECTS = ("mask", "filter", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode")
_MOST_USES = 20_000
MOST_SHAPES = 100_000
MOST_SEGMENTS = 300_000  # lines and curves. Long attributes count as some too.
MOST_SEGMENTS_IN_ALL = 1_200_000  # in the different shapes that a kit's templates write


def properties(element: Element) -> dict[str, str]:
    """An element's attributes, overruled by its style."""
    declarations = (part.partition(":") for part in element.get("style", "").split(";"))
    own = {name.rpartition("}")[2] if name.endswith("}href") else name: v for name, v in element.items()}
    return {name.strip(): value.strip() for name, value in [*own.items(), *((n, v) for n, _, v in declarations if v)]}


@dataclass
class ShapeCache:
    """Outlives one conversion, so that equal art on different pieces becomes one node."""

    leaves: dict[tuple[object, ...], tuple[Node | None, int]] = field(default_factory=dict)  # with their segments
    groups: dict[tuple[object, ...], Group] = field(default_factory=dict)
    segments: int = 0


class ShapeConverter:
    """Converts the SVG elements under one root."""

    def __init__(self, root: Element, file: Place, palette: Palette, places: Places, cache: ShapeCache) -> None:
        self._root, self._file, self._palette, self._places, self._cache = root, file, palette, places, cache
        self._references = self._count = self._depth = self._segments = 0
        # Drawing programs add attributes of their own to a file. In a template, a stranger is a slip of the pen.
        self._in_file = root.tag == "svg"

    @cached_property
    def _by_id(self) -> Mapping[str, Element]:
        return {element.attrib["id"]: element for element in self._root.iter() if "id" in element.attrib}

    def node(self, element: Element, paint_style: PaintStyle) -> Node | None:
        if element.tag in _UNSEEN or (self._in_file and _draws_nothing(element)):
            return None
        self._count += 1
        if self._count > MOST_SHAPES or self._depth > DEEPEST:
            raise self._over(element, f"{MOST_SHAPES:,} shapes or {DEEPEST} levels, counting what it uses again")
        key = element.tag, paint_style, *element.items()
        known = None if len(element) else self._cache.leaves.get(key)
        if known:
            self._pay(element, known[1])
            return known[0]
        references, before = self._references, self._segments
        self._depth += 1
        try:
            node = self._convert(element, paint_style)
        except InvalidValue as error:
            raise KitError([error.at(self._places.of(element, self._file))]) from None
        finally:
            self._depth -= 1
        # What an id refers to can differ from one piece to the next.
        if not len(element) and references == self._references:
            self._cache.leaves[key] = node, self._segments - before
            self._cache.segments += self._segments - before
            if self._cache.segments > MOST_SEGMENTS_IN_ALL and not self._in_file:
                raise self._over(element, f"{MOST_SEGMENTS_IN_ALL:,} lines and curves for one kit's templates")
        return node

    def _over(self, element: Element, limit: str) -> LimitExceeded:
        place = self._places.of(element, self._file)
        return LimitExceeded([place.problem("over-limit", f"This drawing passes the limit of {limit}.", SIMPLIFY)])

    def _pay(self, element: Element, segments: int) -> None:
        self._segments += segments
        if self._segments > MOST_SEGMENTS:
            raise self._over(element, f"{MOST_SEGMENTS:,} lines and curves, counting what it uses again")

    def _properties(self, element: Element) -> dict[str, str]:
        self._pay(element, 1 + sum(len(name) + len(value) for name, value in element.items()) // 100)
        return properties(element)

    def _outline(self, element: Element, own: dict[str, str]) -> Outline:
        self._pay(element, len(outline := outline_of(element.tag, own)))
        return outline

    def _own(self, element: Element, paint_style: PaintStyle) -> dict[str, str]:
        own = self._properties(element)
        if not self._in_file:
            return own
        if element is self._root:
            own = {name: value for name, value in own.items() if name not in ("x", "y", "width", "height")}
        return {name: viewports.user_units(name, value, paint_style.viewport) for name, value in own.items()}

    def _convert(
        self, element: Element, paint_style: PaintStyle, sized: Mapping[str, str] | None = None
    ) -> Node | None:
        """`sized` is the width and height that a <use> gives to a viewport."""
        own = self._own(element, paint_style)
        if own.get("display") == "none" or own.get("visibility") == "hidden":
            return None
        self._check_known(element.tag, own)
        paint_style = inherited(paint_style, own, self._palette)
        if element.tag == "use":
            nodes = self._used(own, paint_style)
        elif element.tag in GEOMETRY and element.tag != "g":
            if own.get("vector-effect", "none") != "none" and paint_style.paint.stroke and paint_style.paint.width:
                raise InvalidValue(
                    "unsupported-svg", "kitpress cannot draw a stroke that does not scale (vector-effect).", SIMPLIFY
                )
            nodes = self._painted(self._outline(element, own), paint_style)
        elif element.tag in ("svg", "symbol") and element is not self._root:
            nodes = self._viewport(element, {**own, **(sized or {})}, paint_style)
        else:
            children = [*filter(_is_for_everyone, element)][:1] if element.tag == "switch" else element
            nodes = tuple(filter(None, (self.node(child, paint_style) for child in children)))
        matrix = transform_of(own, paint_style) if "transform" in own else None
        clip, opacity = self._clip(own.get("clip-path", "none"), paint_style), share(own.get("opacity", "1"))
        if len(nodes) <= 1 and not matrix and not clip and opacity == 1:
            return nodes[0] if nodes else None
        key = matrix, clip and (clip.outline, clip.paint), opacity, nodes
        return self._cache.groups.setdefault(key, Group(nodes, matrix, clip, opacity))

    def _used(self, own: dict[str, str], paint_style: PaintStyle) -> tuple[Node, ...]:
        target = self._target(own.get("href", "").removeprefix("#"))
        if target.tag in ("symbol", "svg"):
            used = self._convert(target, paint_style, {side: own[side] for side in ("width", "height") if side in own})
        else:
            used = self.node(target, paint_style)
        return (At(size(own.get("x", "0")), size(own.get("y", "0")), used),) if used else ()

    def _viewport(self, element: Element, own: dict[str, str], paint_style: PaintStyle) -> tuple[Node, ...]:
        width, height = (
            size(own.get(side) or viewports.user_units(side, "100%", paint_style.viewport))
            for side in ("width", "height")
        )
        if min(width, height) <= 0:
            return ()
        box = viewports.view_box(own["viewBox"]) if "viewBox" in own else [0, 0, width, height]
        paint_style = paint_style._replace(viewport=(box[2], box[3]))
        nodes = tuple(filter(None, (self.node(child, paint_style) for child in element)))
        content = Group(nodes, viewports.fitted(box, (width, height), own.get("preserveAspectRatio", "")))
        if own.get("overflow") not in ("visible", "auto"):
            content = Group((content,), clip=Shape(outlines.rectangle(0, 0, width, height), Paint()))
        return (At(size(own.get("x", "0")), size(own.get("y", "0")), content),)

    def _check_known(self, tag: str, own: dict[str, str]) -> None:
        if self._in_file:
            if tag not in (*GEOMETRY, "svg", "a", "symbol", "switch"):
                raise InvalidValue("unsupported-svg", f"kitpress cannot draw SVG's <{tag}> as vectors.", SIMPLIFY, tag)
        elif tag not in GEOMETRY:
            hint = f"{suggest(tag, GEOMETRY)} Text and boxes go in a <stack>, beside the drawing."
            raise InvalidValue("unknown-element", f"<{tag}> is not a shape.", hint, tag)
        for name, value in own.items():
            if name in _EFFECTS and value not in ("none", "normal"):
                raise InvalidValue("unsupported-svg", f"kitpress cannot draw SVG's {name} as vectors.", SIMPLIFY, name)
            if not self._in_file and name not in _COMMON and name not in GEOMETRY[tag]:
                known = [each for each in (*GEOMETRY[tag], *_COMMON) if each != PLACE_ATTRIBUTE]
                raise InvalidValue(
                    "unknown-attribute", f'<{tag}> has no attribute "{name}".', suggest(name, known), name
                )

    def _target(self, name: str) -> Element:
        self._references += 1
        if self._references > _MOST_USES:
            raise InvalidValue("over-limit", f"This drawing refers to its parts over {_MOST_USES:,} times.", SIMPLIFY)
        if name not in self._by_id:
            raise InvalidValue(
                "invalid-svg", f'Nothing here has the id "{name[:40]}".', suggest(name, self._by_id), name
            )
        return self._by_id[name]

    def _painted(self, outline: Outline, paint_style: PaintStyle) -> tuple[Node, ...]:
        paint = paint_style.paint
        if paint_style.gradient:
            chain = [self._target(paint_style.gradient)]
            while link := self._properties(chain[-1]).get("href"):
                chain.append(self._target(link.removeprefix("#")))
            stops = next((list(each) for each in chain if len(each)), [])
            own = {name: value for each in reversed(chain) for name, value in properties(each).items()}
            fill: Gradient = gradient(chain[0].tag, own, [*map(self._properties, stops)], outline, self._palette)
            paint = paint._replace(fill=fill)
        if not paint.width:
            paint = paint._replace(stroke=None)
        if paint_style.stroke_first and paint.fill and paint.stroke:
            return Shape(outline, paint._replace(fill=None)), Shape(outline, paint._replace(stroke=None))
        return (Shape(outline, paint),) if outline and (paint.fill or paint.stroke) else ()

    def _clip(self, reference: str, paint_style: PaintStyle) -> Shape | None:
        if not (match := URL.fullmatch(reference)):
            return None
        target = self._target(match[1])
        if target.get("clipPathUnits") == "objectBoundingBox":
            raise InvalidValue("unsupported-svg", "kitpress cannot clip in units of the bounding box.", SIMPLIFY)
        outer = outlines.transform(target.get("transform", ""))
        outline: list[Segment] = []
        even_odd = False
        for child in target:
            own = self._own(child, paint_style)
            matrix = multiply(transform_of(own, paint_style), outer)
            while child.tag == "use":
                matrix = multiply((1, 0, 0, 1, size(own.get("x", "0")), size(own.get("y", "0"))), matrix)
                child = self._target(own.get("href", "").removeprefix("#"))
                own = {"clip-rule": own.get("clip-rule", ""), **self._own(child, paint_style)}
                matrix = multiply(transform_of(own, paint_style), matrix)
            part = self._outline(child, own)
            outline += part if matrix == IDENTITY else outlines.moved(part, matrix)
            even_odd |= own.get("clip-rule") == "evenodd"
        return Shape(tuple(outline), Paint(even_odd=even_odd))


def _draws_nothing(element: Element) -> bool:
    if element.tag in ("text", "flowRoot"):
        return not "".join(element.itertext()).strip()
    return element.tag in _ONLY_WHEN_USED or element.tag.startswith("{")


def _is_for_everyone(element: Element) -> bool:
    """Whether a <switch> may choose this. Its other branches need some program's extension, or one language."""
    conditional = "requiredExtensions" in element.attrib or "systemLanguage" in element.attrib
    return not conditional and element.tag not in _UNSEEN and not element.tag.startswith("{")
