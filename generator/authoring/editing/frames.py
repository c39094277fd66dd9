"""Finds where each element of a face is drawn, and which tag in the kit's templates wrote it."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from ...core.problems import Place
from ...graphics import outlines
from ...graphics.drawing import IDENTITY, At, Group, Matrix, Node, Shape, multiply
from ...graphics.extents import leaves, scale_of
from ...graphics.svg.vocabulary import GEOMETRY
from ...kit.xml_file import PLACE_ATTRIBUTE, Places
from ...layout.elements.box import Box
from ...layout.elements.registry import ELEMENTS


class Rectangle(NamedTuple):
    """In mm from the top left of the piece, before it is turned clockwise about its centre by `angle`."""

    x: float
    y: float
    width: float
    height: float
    angle: float = 0


@dataclass(eq=False)
class Frame:
    """One element of a face. It has no rectangle if a problem kept it from being drawn."""

    element: Element
    place: Place
    parent: "Frame | None"
    box: Box | None = None  # None for a shape
    rectangle: Rectangle | None = None
    matrix: Matrix = IDENTITY  # from the coordinates in which its parent places it, to the piece's
    children: list["Frame"] = field(default_factory=list)

    @property
    def attributes(self) -> dict[str, str]:
        return {name: value for name, value in self.element.items() if name != PLACE_ATTRIBUTE}

    @property
    def is_painted(self) -> bool:
        return not self.box or bool(self.box.spec.fill or self.box.spec.stroke)

    def descendants(self) -> Iterator["Frame"]:
        """Yields the frames inside this one, from back to front."""
        for child in self.children:
            yield from (child, *child.descendants())

    def ancestors(self) -> Iterator["Frame"]:
        """Yields the frames around this one, innermost first."""
        if self.parent:
            yield from (self.parent, *self.parent.ancestors())


def frames_of(root: Element, built: Mapping[Element, Any], places: Places, start: Place) -> Frame:
    """Returns the frame of a whole face. `built` is what BoxBuilder has recorded for it."""
    face = built.get(root)
    matrices = _matrices(drawing[0]) if face and (drawing := face.last_drawing()) else {}

    def frame_for(element: Element, parent: Frame | None) -> Frame:
        frame, own = Frame(element, places.of(element, start), parent), built.get(element)
        if isinstance(own, Box):
            frame.box = own
            if (drawing := own.last_drawing()) and drawing[0] in matrices:
                frame.matrix = matrices[drawing[0]]
                frame.rectangle = _on_piece(*drawing[1], frame.matrix, own.spec.rotate if own.spec.rotate % 90 else 0)
        elif own in matrices and parent and parent.rectangle and (bounds := _bounds(own)):
            frame.matrix = _content_matrix(parent, matrices, own)
            frame.rectangle = _on_piece(*bounds, frame.matrix, 0)
        if element.tag in ELEMENTS and "boxes" in ELEMENTS[element.tag].contains:
            frame.children = [
                frame_for(each, frame) for each in element if each.tag in ELEMENTS or each.tag in GEOMETRY
            ]
        return frame

    return frame_for(root, None)


def _content_matrix(parent: Frame, matrices: Mapping[Node, Matrix], shape: Node) -> Matrix:
    """Equal shapes are one node, so a shape is looked for inside its own parent."""
    drawing = parent.box.last_drawing() if parent.box else None
    return _matrices(drawing[0], parent.matrix)[shape] if drawing else matrices[shape]


def _matrices(root: Node, matrix: Matrix = IDENTITY) -> dict[Node, Matrix]:
    """Returns for each node the matrix of its shallowest use."""
    found: dict[Node, Matrix] = {}
    waiting = [(root, matrix)]
    for node, matrix in waiting:
        if node not in found:
            found[node] = matrix
            if isinstance(node, At):
                waiting.append((node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix)))
            elif isinstance(node, Group):
                inner = multiply(node.transform, matrix) if node.transform else matrix
                waiting += [(each, inner) for each in node.nodes]
    return found


def _bounds(node: Node) -> tuple[float, float, float, float] | None:
    moved = (outlines.moved(leaf.outline, matrix) for leaf, matrix in leaves(node) if isinstance(leaf, Shape))
    if not (outline := tuple(segment for each in moved for segment in each)):
        return None
    left, top, right, bottom = outlines.exact_bounds(outline)
    return left, top, right - left, bottom - top


def _on_piece(x: float, y: float, width: float, height: float, matrix: Matrix, angle: float) -> Rectangle:
    *_, centre_x, centre_y = multiply((1, 0, 0, 1, x + width / 2, y + height / 2), matrix)
    width, height = width * scale_of(matrix), height * scale_of(matrix)
    angle += math.degrees(math.atan2(matrix[1], matrix[0]))
    return Rectangle(*(round(each, 3) for each in (centre_x - width / 2, centre_y - height / 2, width, height, angle)))
