"""Turns a template's XML into a tree of boxes. Equal elements, on one piece or on many, become one box."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from ..core.problems import (
    InvalidValue,
    KitError,
    Place,
    Problem,
    located_at,
    problems_of,
    raise_if_any,
    shortened,
    suggest,
)
from ..graphics.palette import Palette
from ..graphics.svg.shapes import ShapeCache, ShapeConverter
from ..graphics.svg.vocabulary import SHAPE_TAGS
from ..kit.xml_file import FaceParser, Places
from .attributes import AttributeReader
from .deck_style import TextSizes
from .elements.box import Box, ParsedElement, Resources
from .elements.containers import Stack
from .elements.registry import ELEMENTS
from .elements.spans import INLINE_ELEMENTS, SpanReader
from .elements.symbols import Symbols
from .ineffective_attributes import check_in_parent, check_on_face
from .specs import SECTION_ELEMENTS, Section, Spec, Style

_MOST_SHARED = 2000  # boxes. Those that no recent piece has used are dropped, which bounds a large deck's memory.


class BoxBuilder:
    def __init__(
        self, attributes: AttributeReader, palette: Palette, places: Places, resources: Resources, symbols: Symbols
    ) -> None:
        self._attributes, self._palette, self._places, self._resources = attributes, palette, places, resources
        self._spans = SpanReader(self._spec, resources.pictures, palette, places, symbols)
        self._parser = FaceParser(places)
        self._specs: dict[tuple[object, ...], Spec] = {}
        self._checked: set[tuple[Spec, str]] = set()
        self._checked_templates: set[Place] = set()
        self._shape_cache = ShapeCache()
        self._sizes: TextSizes | None = None  # of the face that is being built
        self._built: dict[Element, Any] | None = None
        self._shared_box = lru_cache(_MOST_SHARED)(self._new_box)
        self._shared_stack = lru_cache(_MOST_SHARED)(Stack)
        self._face_spec = cache(lambda place: Spec("piece", place, attributes.base_style))

    @contextmanager
    def recording(self) -> Iterator[dict[Element, Any]]:
        """Yields what the block builds for each element: a box that is not shared, or a shape's node.

        The root of a face comes before its elements, and has None if they could not be built.
        """
        self._built = {}
        try:
            yield self._built
        finally:
            self._built = None

    def _recorded(self, element: Element, built: Any) -> Any:
        if self._built is not None:
            self._built[element] = built
        return built

    def parse(self, xml: str, place: Place) -> Element:
        """Parses a whole face or page, whose top elements are the layers of a stack."""
        return self._parser.parse(f"<stack>{xml}</stack>", place)

    def face(self, root: Element, place: Place, sizes: TextSizes | None = None) -> Box:
        self._recorded(root, None)
        if place not in self._checked_templates:
            check_on_face(root, place, self._places)
            self._checked_templates.add(place)
        # A face can show another part's piece, which is built meanwhile with that part's sizes.
        outer, self._sizes = self._sizes, sizes
        try:
            layers = self._top_elements(root, self._attributes.base_style, place)
        finally:
            self._sizes = outer
        face: Box = self._recorded(root, self._shared_stack(self._face_spec(place), layers))
        return face

    def tagged_face(self, root: Element, place: Place) -> Box:
        """Builds a page whose text screen readers read."""
        style = replace(self._attributes.base_style, is_tagged=True)
        return Stack(self._face_spec(place), self._top_elements(root, style, place))

    def blocks(self, xml: str, style: Style, place: Place) -> tuple[Box, ...]:
        """Builds the blocks of a document."""
        style = replace(style, is_tagged=True)
        return self._top_elements(self._parser.parse(f"<column>{xml}</column>", place), style, place)

    def _top_elements(self, root: Element, style: Style, place: Place) -> tuple[Any, ...]:
        return self._children(
            root, style, place, ShapeConverter(root, place, self._palette, self._places, self._shape_cache)
        )

    def _children(
        self, element: Element, style: Style, place: Place, shapes: ShapeConverter, tag: str = ""
    ) -> tuple[Any, ...]:
        """Reports the problems of every child, not only those of the first. `tag` stands in for the element's own."""
        children: list[Any] = []
        problems: list[Problem] = []
        contains = ELEMENTS[tag := tag or element.tag].contains
        if element.text and not element.text.isspace():
            problems.append(_loose_text(element.text, place))
        for child in element:
            if child.tail and not child.tail.isspace():
                problems.append(_loose_text(child.tail, self._places.of([*child.iter()][-1], place)))
            try:
                if child.tag in ELEMENTS and "boxes" in contains:
                    children.append(self._recorded(child, self._box(child, tag, style, place, shapes)))
                elif child.tag in SECTION_ELEMENTS and style.is_tagged and "boxes" in contains:
                    children += _in_section(child, self._children(child, style, place, shapes, tag))
                elif contains == "shapes" or (child.tag in SHAPE_TAGS and "shapes" in contains):
                    children.append(self._recorded(child, shapes.node(child, style.paint_style)))
                else:
                    problems.append(_misplaced(child.tag, tag).at(self._places.of(child, place)))
            except KitError as error:
                problems += problems_of(error)
        raise_if_any(problems)
        return tuple(filter(None, children))

    def _box(self, element: Element, parent_tag: str, parent: Style, place: Place, shapes: ShapeConverter) -> Box:
        spec, kind = self._spec(element, parent, place, parent_tag), ELEMENTS[element.tag]
        try:
            if spec.written and (spec, parent_tag) not in self._checked:
                self._check_in_parent(spec, parent_tag, place)
            if kind.contains == "text":
                children: tuple[Any, ...] = tuple(self._spans.read(element, spec))
                if self._sizes and "min-size" in spec.own:
                    spec = self._sizes.spec_for(spec)
            else:
                children = (
                    self._children(element, spec.style, spec.place, shapes) if len(element) or element.text else ()
                )
            if self._built is not None:
                return self._new_box(replace(spec), children)
            # A document's boxes record what they draw, so equal ones must stay apart.
            is_shared = kind.is_shared and not spec.style.is_tagged
            return self._shared_box(spec, children) if is_shared else self._new_box(spec, children)
        except InvalidValue as error:
            raise KitError([error.at(spec.place)]) from None

    def _check_in_parent(self, spec: Spec, parent_tag: str, parent: Place) -> None:
        """Checks only an element that is written inside its parent, since a macro may be called in any parent."""
        if spec.place.file == parent.file and (spec.place.line or 0) >= (parent.line or 0):
            check_in_parent(spec, parent_tag)
        self._checked.add((spec, parent_tag))

    def _new_box(self, spec: Spec, children: tuple[Any, ...]) -> Box:
        box = ELEMENTS[spec.tag].build(ParsedElement(spec, children, self._resources))
        if spec.style.is_tagged and (spec.alt or not box.children):
            box.contents = []
        return box

    def _spec(self, element: Element, parent: Style, place: Place, parent_tag: str) -> Spec:
        is_inline, attributes = parent_tag == "text", element.attrib
        key = element.tag, parent, is_inline, *attributes, *attributes.values()
        if (spec := self._specs.get(key)) is None:
            with located_at(place := self._places.of(element, place)):
                spec = self._specs[key] = self._attributes.read(
                    element.tag, [*element.items()], parent, place, is_inline
                )
        return spec


def _in_section(element: Element, children: tuple[Any, ...]) -> tuple[Any, ...]:
    section = Section(element.tag[1:], element.get("alt", ""))
    for box in children:
        if isinstance(box, Box):
            box.sections = (section, *box.sections)
    return children


def _loose_text(text: str, after: Place) -> Problem:
    """The cause does not quote the text, so that a value that differs from piece to piece gives one problem."""
    hint = f'Put "{shortened(text)}" between <text> and </text>.'
    return after.problem("misplaced-element", "Text after this tag is outside any <text>.", hint, text.strip())


def _misplaced(tag: str, parent: str) -> InvalidValue:
    if ELEMENTS[parent].contains == "nothing":
        cause, hint = f"<{parent}> cannot contain other elements.", f"End it at once, as <{parent} .../>."
    elif tag in SHAPE_TAGS:
        cause, hint = f"<{tag}> is not allowed in a <{parent}>.", "Put shapes in a <stack> or an <svg>."
    elif tag in INLINE_ELEMENTS:
        cause, hint = f"<{tag}> is outside any <text>.", "Put it inside one."
    else:
        hint = suggest(tag, [*ELEMENTS, *sorted(SHAPE_TAGS)])
        return InvalidValue("unknown-element", f"There is no element <{tag}>.", hint, tag)
    return InvalidValue("misplaced-element", cause, hint, tag)
