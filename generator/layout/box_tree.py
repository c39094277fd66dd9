"""A template's XML to boxes. Elements that are equal, on one piece or on many, become one box."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element

from ..core.problems import InvalidValue, KitError, Place, Problem, located_at, problems_of, raise_if_any
from ..core.units import POINT
from ..graphics.drawing import Group, Node, Raster
from ..graphics.palette import Palette
from ..graphics.pictures import Picture, Pictures, viewed
from ..graphics.svg.shapes import SHAPE_TAGS, Shapes
from ..i18n.translator import Translator
from ..kit.load import Kit
from ..kit.xml_file import Places
from ..templating.markup import BOX_TAGS
from .attributes import Attributes
from .elements.box import Box
from .elements.containers import Column, Row, Stack
from .elements.flow import Flow
from .elements.pictures import PictureBox
from .elements.tables import Table, grid
from .elements.text import Texts
from .specs import Spec, Style
from .tags import misplaced

_CONTAINERS: dict[str, Callable[[Spec, Any], Box]] = {
    "column": Column,
    "row": Row,
    "stack": Stack,
    "table": Table,
    "grid": grid,
}
_MOST_REMEMBERED = 4000

FindPiece = Callable[[str, str, str], Picture]


class Elements:
    def __init__(
        self, kit: Kit, palette: Palette, places: Places, find_piece: FindPiece, translator: Translator
    ) -> None:
        self._palette, self._places, self._find_piece = palette, places, find_piece
        self._attributes = Attributes(kit.spec.theme, palette, kit.files, translator.language)
        self._pictures = Pictures(kit.files, palette, places)
        self._texts = Texts(self._spec, self._picture, places, translator)
        self._specs: dict[tuple[object, ...], Spec] = {}
        self._boxes: dict[tuple[object, ...], Box] = {}
        self._older_boxes: dict[tuple[object, ...], Box] = {}
        self._known_shapes: dict[Any, Any] = {}
        self.any_turned = False
        self.scales: dict[Raster, float] = {}  # the most mm that a pixel of each photo covers

    def boxes(self, xml: str, place: Place, around: Style | None = None) -> list[Box]:
        """The blocks of a document."""
        root = self._places.parse_shared(f"<column>{xml}</column>", place)
        return self._children(root, around or self._attributes.base, place, self._shapes(root, place))

    def stack(self, xml: str, place: Place) -> Box:
        """A whole face or page, whose top elements are layers."""
        return self.face(self.parsed(xml, place), place)

    def parsed(self, xml: str, place: Place) -> Element:
        return self._places.parse_shared(f"<stack>{xml}</stack>", place)

    def face(self, root: Element, place: Place) -> Box:
        if len(self._boxes) > _MOST_REMEMBERED:
            self._older_boxes, self._boxes = self._boxes, {}
        spec = self._specs.get((place,)) or self._specs.setdefault(
            (place,), Spec("piece", place, self._attributes.base)
        )
        layers = self._children(root, spec.style, place, self._shapes(root, place))
        key = spec, *map(id, layers)
        return self._boxes.get(key) or self._remember(key, Stack, spec, layers)

    def _shapes(self, root: Element, place: Place) -> Shapes:
        return Shapes(root, place, self._palette, self._places, self._known_shapes)

    def _remember(self, key: tuple[object, ...], make: Callable[[Spec, Any], Box], spec: Spec, inside: Any) -> Box:
        """Boxes that no recent piece has used are let go, so a large deck needs no more memory for them."""
        box = self._boxes[key] = self._older_boxes.get(key) or make(spec, inside)
        return box

    def _spec(self, element: Element, around: Style, place: Place) -> Spec:
        key = element.tag, id(around), id(element.attrib)
        if (spec := self._specs.get(key)) is None:
            place = self._places.of(element, place)
            with located_at(place):
                spec = self._specs[key] = self._attributes.read(element.tag, element.items(), around, place)
            self.any_turned |= bool(spec.rotate)
        return spec

    def _children(self, element: Element, style: Style, place: Place, shapes: Shapes) -> list[Any]:
        children: list[Box | Node] = []
        problems: list[Problem] = []
        loose, parent = element.text or "", element.tag
        for child in element:
            loose += child.tail or ""
            try:
                if child.tag in BOX_TAGS and parent != "svg":
                    children.append(self._box(child, style, place, shapes))
                elif parent == "svg" or (child.tag in SHAPE_TAGS and parent in ("stack", "figure")):
                    node = shapes.node(child, style.paint_style)
                    children += [node] if node else []
                else:
                    problems.append(misplaced(child.tag, parent).at(self._places.of(child, place)))
            except KitError as error:
                problems += problems_of(error)
        if loose and not loose.isspace():
            problems.append(
                place.problem(
                    "misplaced-element",
                    f'"{loose.strip()[:40]}" stands outside any <text>.',
                    "Put it inside one.",
                    loose.strip(),
                )
            )
        raise_if_any(problems)
        return children

    def _box(self, element: Element, around: Style, place: Place, shapes: Shapes) -> Box:
        """A box is known by its spec and what it holds. One that holds no elements is known before its spec is."""
        leaf = None if len(element) else (element.tag, id(around), id(element.attrib), element.text)
        if leaf and (box := self._boxes.get(leaf)):
            return box
        spec, tag = self._spec(element, around, place), element.tag
        try:
            if tag == "text":
                spans = self._texts.spans(element, spec)
                key = leaf or (spec, *spans)
                return self._boxes.get(key) or self._remember(key, self._texts.box, spec, spans)
            if tag == "flow":
                return Flow(spec)
            children = self._children(element, spec.style, spec.place, shapes) if len(element) or element.text else []
            key = leaf or (spec, *map(id, children))
            return self._boxes.get(key) or self._remember(key, self._made, spec, children)
        except InvalidValue as error:
            raise KitError([error.at(spec.place)]) from None

    def _made(self, spec: Spec, children: list[Any]) -> Box:
        if spec.tag in _CONTAINERS:
            return _CONTAINERS[spec.tag](spec, children)
        if spec.tag == "figure":
            return _figure(spec, children)
        if spec.tag == "svg":
            return PictureBox(spec, viewed(Group(tuple(children)), spec.needed("viewBox")))
        if children:
            raise InvalidValue(
                "misplaced-element", f"<{spec.tag}> holds nothing.", f"End it at once, as <{spec.tag} .../>.", spec.tag
            )
        if spec.tag == "icon":
            return PictureBox(spec, self._picture(spec), spec.style.size * POINT)
        if spec.tag == "image":
            if (fit := spec.words.get("fit", "whole")) not in ("whole", "fill"):
                raise InvalidValue("invalid-choice", f'"{fit}" is not a choice for fit.', "Use whole or fill.", fit)
            return PictureBox(spec, self._picture(spec), seen=lambda raster, scale: self.note_scales({raster: scale}))
        if spec.tag == "piece":
            picture = self._find_piece(spec.needed("part"), spec.words.get("id", ""), spec.words.get("face", "front"))
            return PictureBox(spec, picture, picture.height)
        return Box(replace(spec, grow=spec.grow or float(spec.width is None and spec.height is None)))

    def note_scales(self, scales: dict[Raster, float]) -> None:
        self.scales |= {raster: max(scale, self.scales.get(raster, 0)) for raster, scale in scales.items()}

    def _picture(self, spec: Spec) -> Picture:
        if spec.tag == "icon":
            return self._pictures.icon(spec.needed("name"), spec.style.colour)
        return self._pictures.image(spec.needed("src"), spec.style.colour)


def _figure(spec: Spec, layers: list[Any]) -> Box:
    if not spec.width or not spec.height:
        raise InvalidValue(
            "missing-attribute", "This <figure> has no size.", "Give it the width and the height that it is drawn at."
        )
    stack = Stack(replace(spec, rotate=0, opacity=1), layers)
    plain = replace(spec, width=None, height=None, padding=(0, 0, 0, 0), fill=None, stroke=None)
    box = PictureBox(plain, Picture(stack.draw(spec.width, spec.height), spec.width, spec.height), spec.height)
    box.is_worded = stack.is_worded
    return box
