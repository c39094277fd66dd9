"""Converts SVG elements, from a template or from a file, to vectors. What cannot be exact is an error."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from xml.etree.ElementTree import Element

from ...core.problems import InvalidValue, KitError, LimitExceeded, Place, suggest
from ...kit.xml_file import DEEPEST, Places
from .. import outlines
from ..drawing import IDENTITY, At, Gradient, Group, Matrix, Node, Outline, Paint, Shape, multiply
from ..extents import scale_of
from ..palette import Palette
from . import viewports
from .geometry import dimensions, outline_of, subpaths, transform_of
from .gradients import IN_BOX_UNITS, gradient
from .paint import URL, PaintStyle, coordinate, fraction, inherited, is_even_odd
from .vocabulary import (
    DESCRIPTIONS,
    GEOMETRY,
    NOT_DRAWN_IN_PLACE,
    NOT_DRAWN_IN_PLACE_IN_FILES,
    check_known,
    unsupported,
)

SIMPLIFY = "Simplify it in your drawing program, or export it as a PNG."
MOST_SHAPES = 100_000
MOST_SEGMENTS = 300_000  # lines and curves. Every 100 characters of attributes count as one too.
MOST_SEGMENTS_IN_ALL = 1_200_000  # in the different shapes that a kit's templates write
_MOST_REFERENCES = 20_000
_MOST_CLIP_SHAPES = 200  # Each pair of them is tested for overlap.
_BASIC_SHAPES = GEOMETRY.keys() - {"g", "use"}
_SQUARE_CAP = 2


def properties(element: Element) -> dict[str, str]:
    """Returns an element's attributes, overridden by those in its style attribute."""
    declarations = (part.partition(":") for part in element.get("style", "").split(";"))
    own = {name.rpartition("}")[2] if name.endswith("}href") else name: v for name, v in element.items()}
    return {name.strip(): value.strip() for name, value in [*own.items(), *((n, v) for n, _, v in declarations if v)]}


@dataclass
class ShapeCache:
    """The nodes of earlier conversions, so that equal art on different pieces becomes one node."""

    leaves: dict[tuple[object, ...], tuple[Node | None, int]] = field(default_factory=dict)  # with their segments
    groups: dict[tuple[object, ...], Group] = field(default_factory=dict)
    segments: int = 0


class ShapeConverter:
    """Converts the SVG elements under one root."""

    def __init__(self, root: Element, file: Place, palette: Palette, places: Places, cache: ShapeCache) -> None:
        self._root, self._file, self._palette, self._places, self._cache = root, file, palette, places, cache
        self._references = self._count = self._depth = self._segments = 0
        self._in_file = root.tag == "svg"

    @cached_property
    def _by_id(self) -> Mapping[str, Element]:
        return {each.attrib["id"]: each for each in reversed([*self._root.iter()]) if "id" in each.attrib}

    @cached_property
    def _parents(self) -> Mapping[Element, Element]:
        return {child: parent for parent in self._root.iter() for child in parent}

    def node(self, element: Element, style: PaintStyle) -> Node | None:
        if element.tag in (NOT_DRAWN_IN_PLACE_IN_FILES if self._in_file else NOT_DRAWN_IN_PLACE):
            return None
        key = element.tag, style, *element.attrib, *element.attrib.values()
        self._count_shape(element)
        if known := None if len(element) else self._cache.leaves.get(key):
            self._count_segments(element, known[1])
            return known[0]
        references, before = self._references, self._segments
        try:
            node = self._convert(element, style)
        except InvalidValue as error:
            raise KitError([error.at(self._places.of(element, self._file))]) from None
        # What an id refers to can differ from one piece to the next.
        if not len(element) and references == self._references:
            self._cache.leaves[key] = node, self._segments - before
            self._cache.segments += self._segments - before
            if self._cache.segments > MOST_SEGMENTS_IN_ALL and not self._in_file:
                raise self._over_limit(element, f"{MOST_SEGMENTS_IN_ALL:,} lines and curves for one kit's templates")
        return node

    def _over_limit(self, element: Element, limit: str) -> LimitExceeded:
        cause = f"This drawing passes the limit of {limit}."
        return LimitExceeded([self._places.of(element, self._file).problem("over-limit", cause, SIMPLIFY, element.tag)])

    def _count_shape(self, element: Element) -> None:
        self._count += 1
        if self._count > MOST_SHAPES or self._depth > DEEPEST:
            raise self._over_limit(element, f"{MOST_SHAPES:,} shapes or {DEEPEST} levels, counting each reuse")

    def _count_segments(self, element: Element, segments: int) -> None:
        self._segments += segments
        if self._segments > MOST_SEGMENTS:
            raise self._over_limit(element, f"{MOST_SEGMENTS:,} lines and curves, counting each reuse")

    def _properties(self, element: Element) -> dict[str, str]:
        """Returns an element's properties. Raises InvalidValue if it is displayed and one of them is not known."""
        own = properties(element)
        if not self._in_file or own.get("display") != "none" or element.tag in NOT_DRAWN_IN_PLACE:
            check_known(element.tag, own, self._in_file)
        self._count_segments(element, 1 + sum(len(name) + len(value) for name, value in element.items()) // 100)
        return own

    def _own(self, element: Element, style: PaintStyle) -> dict[str, str]:
        """Returns an element's properties, with its lengths in the drawing's units."""
        own = self._properties(element)
        if not self._in_file or own.get("display") == "none":
            return own
        if element is self._root:
            own = {name: value for name, value in own.items() if name not in ("x", "y", "width", "height")}
        return {name: viewports.in_user_units(name, value, style.viewport) for name, value in own.items()}

    def _outline(self, element: Element, own: dict[str, str], is_dashed: bool = False) -> Outline:
        if children := _content(element):
            raise unsupported(f"a <{children[0].tag}> inside a <{element.tag}>", children[0].tag)
        self._count_segments(element, len(outline := outline_of(element.tag, own, is_dashed)))
        return outline

    def _convert(self, element: Element, style: PaintStyle, size: Mapping[str, str] | None = None) -> Node | None:
        """`size` is the width and height that a <use> gives to a viewport."""
        own = self._own(element, style)
        if own.get("display") == "none":
            return None
        if element.tag in ("svg", "symbol") and ("transform" in own or own.get("clip-path", "none") != "none"):
            raise unsupported(f"a transform or a clip on an <{element.tag}>", element.tag)
        style = inherited(style, own, self._palette)
        self._depth += 1
        try:
            nodes = self._nodes(element, {**own, **size} if size else own, style)
            clips = self._clips(own.get("clip-path", "none"), style)
        finally:
            self._depth -= 1
        matrix = transform_of(own, style.viewport) if "transform" in own else None
        if matrix and not scale_of(matrix):
            return None
        if element.tag == "use":
            clips = [Shape(outlines.moved(each.outline, _offset(own)), each.paint) for each in clips]
        for clip in clips[1:]:
            nodes = (Group(nodes, clip=clip),)
        return self._group(nodes, matrix, clips[0] if clips else None, fraction(own.get("opacity", "1")))

    def _group(self, nodes: tuple[Node, ...], matrix: Matrix | None, clip: Shape | None, opacity: float) -> Node | None:
        if len(nodes) <= 1 and not matrix and not clip and opacity == 1:
            return nodes[0] if nodes else None
        key = matrix, clip and (clip.outline, clip.paint), opacity, nodes
        return self._cache.groups.setdefault(key, Group(nodes, matrix, clip, opacity))

    def _nodes(self, element: Element, own: dict[str, str], style: PaintStyle) -> tuple[Node, ...]:
        if element.tag == "use":
            return self._used(own, style)
        if element.tag in _BASIC_SHAPES:
            return self._painted(self._outline(element, own, bool(style.paint.dash)), style)
        if element.tag in ("svg", "symbol") and element is not self._root:
            return self._viewport(element, own, style)
        return self._children(element, style)

    def _children(self, element: Element, style: PaintStyle) -> tuple[Node, ...]:
        return tuple(filter(None, (self.node(child, style) for child in element)))

    def _used(self, own: dict[str, str], style: PaintStyle) -> tuple[Node, ...]:
        target = self._linked(own)
        if target.tag in ("symbol", "svg"):
            self._count_shape(target)
            used = self._convert(target, style, {side: own[side] for side in ("width", "height") if side in own})
        else:
            used = self.node(target, style)
        return (At(*_offset(own)[4:], used),) if used else ()

    def _viewport(self, element: Element, own: dict[str, str], style: PaintStyle) -> tuple[Node, ...]:
        width, height = (viewports.number(side, own.get(side, "100%"), style.viewport) for side in ("width", "height"))
        if min(width, height) <= 0:
            return ()
        box = viewports.view_box(own["viewBox"]) if "viewBox" in own else [0, 0, width, height]
        nodes = self._children(element, style._replace(viewport=(box[2], box[3])))
        content = Group(nodes, viewports.fitted(box, (width, height), own.get("preserveAspectRatio", "")))
        if own.get("overflow") not in ("visible", "auto"):
            content = Group((content,), clip=Shape(outlines.rectangle(0, 0, width, height), Paint()))
        return (At(*_offset(own)[4:], content),)

    def _linked(self, own: Mapping[str, str]) -> Element:
        if not (link := own.get("href", "")).startswith("#") and self._in_file:
            raise unsupported("a link to another file", link)
        return self._target(link.removeprefix("#"))

    def _target(self, name: str) -> Element:
        self._references += 1
        if self._references > _MOST_REFERENCES:
            cause = f"This drawing refers to its parts over {_MOST_REFERENCES:,} times."
            raise InvalidValue("over-limit", cause, SIMPLIFY, name)
        if name not in self._by_id:
            cause = f'Nothing here has the id "{name[:40]}".'
            raise InvalidValue("invalid-svg", cause, "" if self._in_file else suggest(name, self._by_id), name)
        return self._by_id[name]

    def _painted(self, outline: Outline, style: PaintStyle) -> tuple[Node, ...]:
        if not outline or not style.is_visible:
            return ()
        paint, parts = style.resolved(self._palette), subpaths(outline)
        if paint.stroke and paint.cap == _SQUARE_CAP and not all(map(dimensions, parts)):
            raise unsupported("a square cap on a line of no length")
        area, link = outline, URL.fullmatch(style.fill)
        if (paint.fill or link) and (not paint.stroke or paint.dash or paint.stroke_opacity < 1):
            # SVG fills nothing of a straight line, whereas a PDF viewer would show a hairline.
            area = tuple(segment for part in parts if dimensions(part) == 2 for segment in part)
        if link and area:
            paint = paint._replace(fill=self._gradient(link[1], outline, style))
        if paint.fill and paint.stroke and len(area) == len(outline) and not style.stroke_first:
            return (Shape(outline, paint),)
        fill = (Shape(area, paint._replace(stroke=None)),) if paint.fill and area else ()
        stroke = (Shape(outline, paint._replace(fill=None)),) if paint.stroke else ()
        return stroke + fill if style.stroke_first else fill + stroke

    def _gradient(self, name: str, outline: Outline, style: PaintStyle) -> Gradient:
        chain, own = [self._target(name)], dict[str, str]()
        while True:
            if (tag := chain[-1].tag) not in ("linearGradient", "radialGradient"):
                raise unsupported(f"a fill with a <{tag}>", tag)
            own = (last := self._properties(chain[-1])) | own
            if "href" not in last:
                break
            chain.append(self._linked(last))
        stops = next(filter(None, map(_content, chain)), [])
        if other := next((each.tag for each in stops if each.tag != "stop"), None):
            raise unsupported(f"a <{other}> inside a gradient", other)
        fill = gradient(chain[0].tag, own, [*map(self._properties, stops)], outline, self._palette, style.viewport)
        if fill.opacities and self._in_file:  # An illustration may have hundreds, and each is a mask for the printer.
            raise unsupported("a gradient that fades out")
        return fill

    def _clips(self, reference: str, style: PaintStyle) -> list[Shape]:
        """Returns the clip that an element refers to, followed by those that clip it in turn."""
        clips: list[Shape] = []
        while reference != "none":
            if not (match := URL.fullmatch(reference)) or (target := self._target(match[1])).tag != "clipPath":
                raise unsupported("a clip that is not a <clipPath>", reference)
            own = self._own(target, style)
            reference = own.get("clip-path", "none")
            if IN_BOX_UNITS(own.get("clipPathUnits", "userSpaceOnUse")):
                raise unsupported("a clip in units of the bounding box")
            if len(clips) > DEEPEST or (reference != "none" and "transform" in own):
                raise unsupported("clips that are nested in this way")
            outer = transform_of(own, style.viewport)
            clips.append(_union([self._clip_shape(child, outer, style) for child in _content(target)]))
        return clips

    def _clip_shape(self, element: Element, matrix: Matrix, style: PaintStyle) -> tuple[Shape, bool]:
        """Returns one shape of a clip, and whether it is known to run clockwise without crossing itself."""
        own, rule = self._own(element, style), self._inherited(element, "clip-rule") or "nonzero"
        levels = [own]
        if element.tag == "use":
            matrix = multiply(_offset(own), multiply(transform_of(own, style.viewport), matrix))
            levels.append(own := self._own(element := self._linked(own), style))
        if element.tag not in _BASIC_SHAPES:
            raise unsupported(f"a clip with a <{element.tag}>", element.tag)
        is_hidden = any(
            each.get("display") == "none" or each.get("visibility", "visible") != "visible" for each in levels
        )
        if is_hidden or any(each.get("clip-path", "none") != "none" for each in levels):
            raise unsupported("a clip with a hidden or clipped shape", element.tag)
        a, b, c, d, _, _ = matrix = multiply(transform_of(own, style.viewport), matrix)
        outline = self._outline(element, own)
        paint = Paint(even_odd=bool(is_even_odd(own.get("clip-rule", rule))))
        is_clockwise = element.tag in ("rect", "circle", "ellipse") and a * d > b * c
        return Shape(outline if matrix == IDENTITY else outlines.moved(outline, matrix), paint), is_clockwise

    def _inherited(self, element: Element | None, name: str) -> str | None:
        while element is not None and name not in properties(element):
            element = self._parents.get(element)
        return None if element is None else properties(element)[name]


def _content(element: Element) -> list[Element]:
    return [child for child in element if child.tag not in DESCRIPTIONS]


def _offset(own: Mapping[str, str]) -> Matrix:
    return 1, 0, 0, 1, coordinate(own.get("x", "0")), coordinate(own.get("y", "0"))


def _union(parts: list[tuple[Shape, bool]]) -> Shape:
    """Joins a clip's shapes into one path. That is their union only if they are apart, or all run the same way."""
    outline = tuple(segment for shape, _ in parts for segment in shape.outline)
    if all(is_clockwise for _, is_clockwise in parts):
        return Shape(outline, Paint())
    shapes = [shape for shape, _ in parts]
    if len(shapes) > _MOST_CLIP_SHAPES or len({each.paint for each in shapes}) > 1 or _any_overlap(shapes):
        raise unsupported("a clip with several paths that overlap")
    return Shape(outline, shapes[0].paint)


def _any_overlap(shapes: Iterable[Shape]) -> bool:
    boxes = [outlines.bounds(each.outline) for each in shapes]
    return any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in combinations(boxes, 2))
