"""Rewrites an SVG document for resvg, so that it needs no theme and refers to no other file."""

import base64
import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement, tostring

from ...core.problems import InvalidValue, shortened
from ...kit.xml_file import DEEPEST, PLACE_ATTRIBUTE
from .. import outlines
from ..drawing import IDENTITY, Matrix, multiply
from ..extents import scale_of
from ..photos import MOST_PIXELS, as_plain_file
from ..slots import Size
from . import viewports
from .cascade import COLOUR_KEYWORDS, COLOURS, ONLY_IN_CSS, paint_parts
from .document import SvgDocument, read_svg
from .fonts import DEFAULT_FAMILY, SvgFonts
from .geometry import outline_of, transform_of
from .resvg_limits import cannot_print, check_element, check_filter, check_markers, check_text
from .shapes import MOST_SEGMENTS, MOST_SHAPES, SIMPLIFY
from .vocabulary import GEOMETRY, NOT_DRAWN_IN_PLACE_IN_FILES

_DEEPEST_IMAGES = 4  # SVG files inside SVG files
_PAGE_WITHOUT_SIZE = 300.0, 150.0  # what a browser gives an image that has no size
_URL = re.compile(r"""url\(\s*+["']?([^"')]*+)""")
_WITH_URL = ("fill", "stroke", "clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end")
_INHERITED = re.compile(
    r"fill|stroke.*|font-.*|text-(?!decoration).*|glyph-.*|direction|writing-mode|marker-mid|kerning|white-space|visibility"
)
_TEXT_TAGS = ("text", "tspan", "textPath", "tref")
_SVG_START = re.compile(rb"\x1f\x8b|\xff\xfe|\xfe\xff|(?:\xef\xbb\xbf)?\s*<")
_VIEWPORT_ATTRIBUTES = ("viewBox", "preserveAspectRatio")


class Standalone(NamedTuple):
    content: str  # XML that draws the page, from (0, 0) to `size`
    size: Size | None
    fonts: tuple[bytes, ...]


def standalone(document: SvgDocument) -> Standalone:
    shared = _Shared(SvgFonts(document.context.links, document.context.language))
    content = _Rewriter(document, shared, 0).content()
    return Standalone(content, viewports.page_size(document.root.attrib), shared.fonts.contents)


def svg_file(content: str, box: tuple[float, ...], size: Size, colour: str = "#000", fill: str = "#000") -> str:
    """Returns a whole file, which shows this box of the content at this size."""
    page = f'width="{size[0]}" height="{size[1]}" viewBox="{" ".join(map(str, box))}" preserveAspectRatio="none"'
    # resvg-py loads fonts only if the outermost file has a <text>.
    return f'<svg xmlns="http://www.w3.org/2000/svg" {page} color="{colour}" fill="{fill}"><text/>{content}</svg>'


class _Shared:
    """The fonts and the counts of a file together with the SVG files inside it."""

    def __init__(self, fonts: SvgFonts) -> None:
        self.fonts = fonts
        self.elements = self.characters = self.pixels = 0


class _Position(NamedTuple):
    """Where an element is drawn. `matrix` leads to the page, and is None where an element can be drawn many times."""

    inherited: dict[str, str]
    matrix: Matrix | None
    depth: int


class _Rewriter:
    def __init__(self, document: SvgDocument, shared: _Shared, depth: int) -> None:
        self._document, self._shared, self._depth = document, shared, depth
        elements = [*document.root.iter()]
        self._by_id = {each.attrib["id"]: each for each in reversed(elements) if "id" in each.attrib}
        self._parents = {child: parent for parent in elements for child in parent}
        self._changes: dict[Element, dict[str, str]] = {}  # new attributes for each element that is drawn
        self._definitions: list[Element] = []  # the gradients, masks and so on that are used and not yet visited
        shared.fonts.declare(document.font_faces, document.path)

    def content(self) -> str:
        root = self._document.root
        with self._document.at(root):
            size = viewports.page_size(root.attrib) or _PAGE_WITHOUT_SIZE
            box = viewports.view_box(root.get("viewBox") or f"0 0 {size[0]} {size[1]}")
        matrix = viewports.fitted(box, size, root.get("preserveAspectRatio", ""))
        self._visit(root, _Position({}, matrix, 0))
        visited = set()
        for element in self._definitions:
            if element not in visited:
                visited.add(element)
                self._visit(element, _Position(self._inherited_by(element), None, 0))
        for element in root.iter():
            self._rewrite(element)
        with self._document.at(root):
            return tostring(_page(root, size), "unicode")

    def _inherited_by(self, element: Element) -> dict[str, str]:
        parent = self._parents.get(element)
        return {} if parent is None else _inheriting(self._inherited_by(parent), parent)

    def _visit(self, element: Element, position: _Position) -> None:
        """Checks an element that is drawn, and notes the changes that it needs."""
        if element.get("display") == "none" and element.tag not in NOT_DRAWN_IN_PLACE_IN_FILES:
            return
        with self._document.at(element):
            self._count(element, position.depth)
            check_element(element)
            properties, matrix = _inheriting(position.inherited, element), self._matrix(element, position.matrix)
            check_markers(element, properties)
            for link in _URL.findall(element.get("filter", "")):
                if (definition := self._target(link.strip())) is not None:
                    check_filter(definition, element, matrix or outlines.transform(element.get("transform", "")))
            changes = dict(self._text_changes(element, properties)) | _stroke_changes(element, properties, matrix)
            if "color" in element.attrib:  # resvg takes currentColor from the element that set the fill
                changes |= {
                    name: "currentColor" for name in ("fill", "stroke") if properties.get(name) == "currentColor"
                }
            if element.tag == "mask" and "fill" not in properties:  # An icon's colour must not change its masks.
                changes["fill"] = "#000"
            if element not in self._changes:
                self._changes[element] = changes | self._link_changes(element)
            elif any(self._changes[element].get(name) != value for name, value in changes.items()):
                raise cannot_print("one element that is reused with different fonts or strokes", value=element.tag)
        children = [child for child in element if child.tag not in NOT_DRAWN_IN_PLACE_IN_FILES]
        if element.tag == "use":
            children, matrix = [target] if (target := self._target(element.get("href", ""))) is not None else [], None
        for child in children:
            self._visit(child, _Position(properties, matrix, position.depth + 1))

    def _count(self, element: Element, depth: int) -> None:
        shared = self._shared
        shared.elements += 1
        shared.characters += sum(len(value) for name, value in element.items() if name != "href") + len(
            element.text or ""
        )
        if shared.elements > MOST_SHAPES or depth > DEEPEST or shared.characters > 100 * MOST_SEGMENTS:
            limit = f"{MOST_SHAPES:,} shapes, {DEEPEST} levels or {100 * MOST_SEGMENTS:,} characters"
            cause = f"This drawing passes the limit of {limit}, counting each reuse."
            raise InvalidValue("over-limit", cause, SIMPLIFY, element.tag)

    def _matrix(self, element: Element, outer: Matrix | None) -> Matrix | None:
        if outer is None or (element.tag == "svg" and element is not self._document.root):
            return None
        return multiply(outlines.transform(element.get("transform", "")), outer)

    def _target(self, link: str) -> Element | None:
        if link and not link.startswith("#"):
            hint = "Copy that part into this file, and refer to it by its id."
            raise cannot_print(f'a part of another file ("{shortened(link)}")', hint, link)
        return self._by_id.get(link[1:], self._by_id.get(unquote(link[1:])))

    def _link_changes(self, element: Element) -> dict[str, str]:
        links = [link.strip() for name in _WITH_URL for link in _URL.findall(element.get(name, ""))]
        self._definitions += [target for target in map(self._target, links) if target is not None]
        if not (link := element.get("href")):
            return {}
        if element.tag == "image" or (element.tag == "feImage" and not link.startswith("#")):
            return {"href": self._embedded(link, element)}
        if (target := self._target(link)) is None:
            return {}
        if element.tag not in ("use", "tref"):
            self._definitions.append(target)
        # resvg opens a file of this name if it does not find the id, so the name must not be a path.
        if element.tag == "feImage" and not re.fullmatch(r"#[\w.-]+", link):
            raise cannot_print(f'an <feImage> of the id "{shortened(link)}"', "Use letters and digits in the id.", link)
        return {"href": f"#{target.attrib['id']}"}

    def _embedded(self, link: str, element: Element) -> str:
        """Returns a data URL with the picture that a link leads to."""
        document = self._document
        content, path = document.context.links.read(link, document.path)
        if _SVG_START.match(content):
            if self._depth >= _DEEPEST_IMAGES:
                cause = f"SVG files are nested more than {_DEEPEST_IMAGES} deep, or this one shows itself."
                raise InvalidValue("over-limit", cause, SIMPLIFY, shortened(link))
            place = None if path else document.context.places.of(element, document.place)
            inner = read_svg(content, path or document.path, document.context, place)
            drawing = _Rewriter(inner, self._shared, self._depth + 1).content()
            size = viewports.page_size(inner.root.attrib) or _PAGE_WITHOUT_SIZE
            kind, content = "image/svg+xml", svg_file(drawing, (0, 0, *size), size).encode()
        else:
            kind, content, pixels = as_plain_file(content, path.name if path else shortened(link))
            self._shared.pixels += pixels
            if self._shared.pixels > MOST_PIXELS:
                cause = f"The pictures in this drawing pass the limit of {MOST_PIXELS:,} pixels."
                raise InvalidValue("over-limit", cause, "Use smaller copies.", shortened(link))
        return f"data:{kind};base64,{base64.b64encode(content).decode()}"

    def _text_changes(self, element: Element, properties: dict[str, str]) -> Iterator[tuple[str, str]]:
        if element.tag not in _TEXT_TAGS:
            return
        if properties.get("white-space", "").startswith(("pre", "break-spaces")):
            yield "space", "preserve"
        text = "".join([element.text or "", *(child.tail or "" for child in element)])
        if element.tag == "tref" and (target := self._target(element.get("href", ""))) is not None:
            text = "".join(target.itertext())
        if text.strip():
            check_text(properties | element.attrib)
            if properties.get("white-space", "").startswith("pre") and "\n" in text.strip():
                raise cannot_print("text that breaks into lines by itself", "Convert the text to paths.", text)
            yield from self._shared.fonts.use(properties.get("font-family", DEFAULT_FAMILY), text).items()

    def _rewrite(self, element: Element) -> None:
        # Only the links that were checked are put back, so an element that is not drawn has none.
        own = {name: value for name, value in element.items() if name not in ("href", PLACE_ATTRIBUTE)}
        own |= self._changes.get(element, {})
        for name in own.keys() & COLOURS:
            link, colour = paint_parts(own[name])
            if colour.lower() not in COLOUR_KEYWORDS:
                own[name] = f"{link} {self._document.context.palette.css(colour)}".strip()
        in_css = [name for name in (*ONLY_IN_CSS, "image-rendering") if re.fullmatch(r"[\w-]+", own.get(name, ""))]
        if in_css:
            own["style"] = ";".join(f"{name}:{own.pop(name)}" for name in in_css)
        if re.fullmatch(r"\d{1,3}", own.get("font-weight", "")):  # resvg knows only the hundreds
            own["font-weight"] = str(min(max((int(own["font-weight"]) + 50) // 100, 1), 9) * 100)
        if element.tag == "feSpecularLighting" and re.fullmatch(r"\d{3,9}", own.get("specularExponent", "")):
            own["specularExponent"] = str(min(int(own["specularExponent"]), 128))  # resvg draws nothing above that
        if "space" in own:
            own["xml:space"] = own.pop("space")
        element.attrib = {name: value for name, value in own.items() if not name.startswith("xmlns")}


def _inheriting(inherited: dict[str, str], element: Element) -> dict[str, str]:
    own = {name: value for name, value in element.items() if value != "inherit" and _INHERITED.fullmatch(name)}
    return inherited | own if own else inherited


def _stroke_changes(element: Element, properties: dict[str, str], matrix: Matrix | None) -> dict[str, str]:
    """Returns stroke lengths that give the effect of pathLength and vector-effect, which resvg ignores."""
    if properties.get("stroke", "none") == "none" or element.tag not in (*GEOMETRY, *_TEXT_TAGS) or element.tag == "g":
        return {}
    dashes = ("stroke-dasharray", "stroke-dashoffset") if properties.get("stroke-dasharray", "none") != "none" else ()
    scales = {}
    if element.get("vector-effect") == "non-scaling-stroke":
        a, b, c, d, _, _ = matrix or IDENTITY
        if not matrix or not (scale := scale_of(matrix)) or abs(math.hypot(a, b, c, d) / scale - math.sqrt(2)) > 0.002:
            hint = "Convert the stroke to a path in your drawing program."
            raise cannot_print("a stroke that does not scale (vector-effect) on a stretched or reused shape", hint)
        scales = dict.fromkeys(("stroke-width", *dashes), 1 / scale)
    if dashes and element.tag not in ("use", *_TEXT_TAGS) and "pathLength" in element.attrib:
        own = {
            name: viewports.in_user_units(name, element.get(name, ""), None)
            for name in GEOMETRY[element.tag]
            if name in element.attrib
        }
        if (stated := viewports.number("pathLength", element.attrib["pathLength"], None)) > 0:
            scales |= dict.fromkeys(dashes, outlines.length(outline_of(element.tag, own)) / stated)
    lengths = {"stroke-width": "1", "stroke-dashoffset": "0"} | properties
    return {
        name: " ".join(
            str(viewports.number(name, each, None) * scale) for each in lengths[name].replace(",", " ").split()
        )
        for name, scale in scales.items()
    }


def _page(root: Element, size: Size) -> Element:
    """Returns a group that draws the root element on a page of this size, with its background and transform."""
    own, sides = root.attrib, {"width": str(size[0]), "height": str(size[1])}
    matrix = transform_of({"transform-origin": "center"} | own, size)
    page = Element("g", transform=f"matrix({' '.join(map(str, matrix))})")
    if "background-color" in own:
        SubElement(page, "rect", sides, fill=own["background-color"])
    viewport = {name: own[name] for name in _VIEWPORT_ATTRIBUTES if name in own}
    SubElement(page, "svg", sides | viewport, overflow="visible").append(root)
    root.tag, root.attrib = "g", {name: value for name, value in own.items() if not name.startswith("transform")}
    return page
