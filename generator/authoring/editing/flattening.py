"""Turns the nested boxes of a face into a list of elements that each have a position and a size of their own."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...graphics.svg.vocabulary import GEOMETRY
from ...kit.xml_file import PLACE_ATTRIBUTE
from ...layout.attributes import INHERITED
from ...layout.elements.registry import ELEMENTS
from .frames import Frame, Rectangle
from .geometry import POSITIONS, mm
from .tracing import MARK, Trace

_OF_PLACING = (*POSITIONS, "grow", "space-above", "space-below", "shift", "stretch")
_OF_FILL, _OF_BORDER = ("fill", "fade", "radius"), ("stroke", "stroke-width", "stroke-dasharray", "sides", "radius")
# A box that has any other attribute, such as rotate, has an effect on its children that they cannot take over.
_SEPARABLE = {*_OF_PLACING, *_OF_FILL, *_OF_BORDER, *INHERITED, "padding", "gap", "valign", "columns", "whole"}
_LARGEST_BADGE = 0.1  # of the piece's area. A painted box up to this size stays one element with its content.


class Layer(NamedTuple):
    source: str
    identity: tuple[object, ...]  # the same for the layers that the same tags write for another row
    rectangle: Rectangle
    has_text: bool
    cell: str | None  # the expression of the one cell that it shows, without which it is left out

    @property
    def conditional_source(self) -> str:
        return conditional(self.source, self.cell)


class Flattening:
    def __init__(self, root: Frame, traced_root: Element, trace: Trace) -> None:
        """`traced_root` is the XML of the same face, with marks in place of its values."""
        assert root.rectangle and root.box
        self._root, self._trace, self._size = root, trace, root.rectangle[2:4]
        self._is_flipped = root.box.spec.style.flipped
        self._traced: dict[Frame, Element] = {}
        self._pair(root, traced_root)

    def _pair(self, frame: Frame, traced: Element) -> None:
        self._traced[frame] = traced
        children = (each for each in traced if each.tag in ELEMENTS or each.tag in GEOMETRY)
        for child, own in zip(frame.children, children, strict=False):
            self._pair(child, own)

    def layers(self) -> list[Layer]:
        """Returns the layers from back to front. Text is in front, so that it can be moved onto anything."""
        return sorted(
            (each for child in self._root.children for each in self._layers(child)), key=lambda each: each.has_text
        )

    def _layers(self, frame: Frame) -> Iterator[Layer]:
        element, attributes = self._traced[frame], self._attributes(frame)
        if frame.rectangle is None:
            return
        if frame.box is None:
            *_, x, y = frame.matrix
            moved = f"translate({mm(x)} {mm(y)}) {attributes.get('transform', '')}".strip()
            yield self._layer(frame, self._source(element, attributes | ({"transform": moved} if x or y else {})))
        elif self._stays_whole(frame):
            yield from self._placed(frame, frame, {})
        else:
            has_fill, has_border = bool(frame.box.spec.fill), bool(frame.box.spec.stroke)
            is_border_over = has_border and any(each.element.tag == "image" for each in frame.descendants())
            if has_fill or (has_border and not is_border_over):
                yield self._painted(frame, _OF_FILL * has_fill + _OF_BORDER * (has_border and not is_border_over))
            (only,) = frame.children if len(frame.children) == 1 else (None,)
            if only and only.element.tag == "text" and frame.element.tag == "column" and not only.is_painted:
                # A text that is alone in a column gets all of the column's room, which a longer one will need.
                yield from self._placed(
                    only, frame, {} if only.box and only.box.spec.grow else {"valign": attributes.get("valign", "top")}
                )
            elif self._flows(frame):
                yield from self._placed(frame, frame, dict.fromkeys(_OF_FILL + _OF_BORDER, ""))
            else:
                yield from (each for child in frame.children for each in self._layers(child))
            if is_border_over:
                yield self._painted(frame, _OF_BORDER)

    def _stays_whole(self, frame: Frame) -> bool:
        tag = frame.element.tag
        is_box_of_boxes = ("boxes" in ELEMENTS[tag].contains and tag != "figure") or tag == "space"
        return not is_box_of_boxes or bool(frame.attributes.keys() - _SEPARABLE) or self._is_badge(frame)

    def _is_badge(self, frame: Frame) -> bool:
        own, has_content = frame.rectangle, any(each.tag in ("text", "icon") for each in frame.element.iter())
        is_small = own is not None and own.width * own.height <= _LARGEST_BADGE * self._size[0] * self._size[1]
        return frame.is_painted and has_content and is_small

    def _flows(self, frame: Frame) -> bool:
        """Returns whether a box's children make room for one another: paragraphs, or badges that may be absent."""
        if frame.element.tag == "stack" or not frame.children:
            return False
        are_texts = frame.element.tag == "column" and all(each.element.tag == "text" for each in frame.children)
        return are_texts or all(map(self._is_badge, frame.children))

    def _attributes(self, frame: Frame) -> dict[str, str]:
        return {name: value for name, value in self._traced[frame].items() if name != PLACE_ATTRIBUTE}

    def _position(self, own: Rectangle) -> dict[str, str]:
        start = self._size[0] - own.x - own.width if self._is_flipped else own.x
        # A size is rounded up, so that what fitted exactly still fits.
        sizes = {"width": mm(own.width + 0.004), "height": mm(own.height + 0.004)}
        return {"start": mm(start), "top": mm(own.y), **sizes}

    def _painted(self, frame: Frame, names: tuple[str, ...]) -> Layer:
        assert frame.rectangle
        own = {name: value for name, value in self._attributes(frame).items() if name in names}
        source = self._source(Element("stack"), self._position(frame.rectangle) | own)
        return self._layer(frame, source, names)._replace(has_text=False)

    def _placed(self, frame: Frame, room: Frame, changes: dict[str, str]) -> Iterator[Layer]:
        """Yields an element with all that is inside it, in the rectangle of `room`. An empty change removes."""
        element, own = self._traced[frame], room.rectangle
        assert own and room.box
        if room is not frame:
            top, end, bottom, start = room.box.spec.padding
            left = end if self._is_flipped else start
            own = Rectangle(own.x + left, own.y + top, own.width - start - end, own.height - top - bottom)
        if not own.width or not own.height or (element.tag == "space" and not frame.is_painted):
            return
        around = {name: value for each in [*frame.ancestors()][::-1] for name, value in self._attributes(each).items()}
        has_text = any(True for _ in element.iter("text"))
        inherited = {name: value for name, value in around.items() if name in (INHERITED if has_text else ("colour",))}
        attributes = inherited | self._attributes(frame) | changes
        if element.tag == "figure":  # Its width and height are those of its drawing.
            inner = self._source(
                element,
                {name: value for name, value in attributes.items() if name not in POSITIONS[:6]},
                self._only_cell(element),
            )
            source = self._wrapped("stack", self._position(own), [inner])
        else:
            kept = {name: value for name, value in attributes.items() if value and name not in _OF_PLACING}
            source = self._source(element, self._position(own) | kept, self._only_cell(element))
        yield self._layer(frame, source)._replace(cell=self._only_cell(element), rectangle=own)

    def _layer(self, frame: Frame, source: str, names: tuple[str, ...] = ()) -> Layer:
        assert frame.rectangle
        identity = (names, *(each.place for each in (frame, *frame.ancestors())))
        return Layer(source, identity, frame.rectangle, any(True for _ in frame.element.iter("text")), None)

    def _only_cell(self, element: Element) -> str | None:
        named = [each.get(name, "") for each in element.iter() for name in ("src", "name")]
        cells = self._trace.cells_in("".join([*element.itertext(), *named]))
        return cells.pop() if len(cells) == 1 else None

    def _source(self, element: Element, attributes: dict[str, str], tested: str | None = None) -> str:
        """Writes an element on a line, and its children on theirs. `tested` is the cell that is known to be filled."""
        if element.tag in ELEMENTS and ELEMENTS[element.tag].contains == "text":
            return f"<text{self._written(attributes)}>{self._inline(element, tested)}</text>"
        children = []
        for child in element:
            cell, own = (
                self._only_cell(child),
                {name: value for name, value in child.items() if name != PLACE_ATTRIBUTE},
            )
            children.append(conditional(self._source(child, own, cell or tested), cell if cell != tested else None))
        return self._wrapped(element.tag, attributes, children)

    def _wrapped(self, tag: str, attributes: dict[str, str], children: list[str]) -> str:
        inner = "".join(f"\n  {line}" for child in children for line in child.split("\n"))
        return f"<{tag}{self._written(attributes)}" + (f">{inner}\n</{tag}>" if children else "/>")

    def _inline(self, element: Element, tested: str | None) -> str:
        parts = [self._text(element.text)]
        for child in element:
            opening, inner = f"<{child.tag}{self._written(dict(child.items()))}", self._inline(child, tested)
            source = f"{opening}>{inner}</{child.tag}>" if inner else f"{opening}/>"
            cell = self._only_cell(child) if child.tag in ("icon", "image") else None
            parts += [conditional(source, cell if cell != tested else None), self._text(child.tail)]
        return "".join(parts).strip(" ")

    def _text(self, text: str | None) -> str:
        escaped = escape(text or "", quote=False).replace("{", "&#123;").replace("\n", "<br/>")
        return self._trace.with_expressions("".join(f"&#{ord(c)};" if c.isspace() and c != " " else c for c in escaped))

    def _written(self, attributes: dict[str, str]) -> str:
        return "".join(
            f' {name}="{self._value(value)}"' for name, value in attributes.items() if name != PLACE_ATTRIBUTE
        )

    def _value(self, value: str) -> str:
        if MARK.search(value):
            return self._text(value.strip())
        words = (
            mm(float(word), 3) if word.lstrip("-").replace(".", "", 1).isdecimal() and "." in word else word
            for word in value.split()
        )
        return escape(" ".join(words)).replace("{", "&#123;")


def conditional(source: str, cell: str | None, is_filled: bool = True) -> str:
    """Returns an element's source, so that it is printed only if a cell is filled, or only if it is empty."""
    if cell is None:
        return source
    test = f'{{% if {cell} {"!=" if is_filled else "=="} "" %}}'
    if "\n" not in source:
        return f"{test}{source}{{% endif %}}"
    return "\n".join([test, *(f"  {line}" for line in source.split("\n")), "{% endif %}"])
