"""Converts drawings to PDF content operators. Art that appears more than once is stored once, as a form XObject."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from ..graphics.drawing import MITER_LIMIT, At, Gradient, Group, Node, Paint, Raster, Shape, Text
from ..text.shaping import Colour
from .colours import Colours
from .numbers import number, numbers, path_operators
from .text_operators import TextOperators

_SMALLEST_FORM = 160  # characters, which is about the size of the declaration of a form


class PageOperators:
    """Writes the operators for the pages of one file, and collects the resources that they use."""

    def __init__(self, pages: Iterable[Node], colours: Colours) -> None:
        self.colours, self.text = colours, TextOperators(colours)
        self.forms: list[tuple[str, bool]] = []  # each form's operators, and whether it is a transparency group
        self.gradients: dict[Gradient, int] = {}
        self.rasters: dict[Raster, int] = {}
        self.opacities: dict[tuple[float, float], int] = {}
        self._writers: dict[type, Callable[[Any], str]] = {
            At: self._at,
            Group: self._group,
            Raster: self._raster,
            Shape: self._shape,
            Text: self.text.operators,
        }
        self._repeated = _repeated(pages)
        self._written: dict[Node, str] = {}
        self._paints: dict[Paint, tuple[str, str]] = {}

    def page(self, node: Node) -> str:
        return self.of(node)

    def of(self, node: Node) -> str:
        if node not in self._repeated:
            return self._writers[type(node)](node)
        if (written := self._written.get(node)) is None:
            written = self._writers[type(node)](node)
            # pdfium finds the ends of lines by their positions inside a form, so it would join texts that are forms.
            is_form = len(written) > _SMALLEST_FORM and not written.startswith("BT ")
            self._written[node] = written = self._form(written) if is_form else written
        return written

    def _form(self, operators: str, is_transparent: bool = False) -> str:
        self.forms.append((operators, is_transparent))
        return f"/X{len(self.forms) - 1} Do\n"

    def _at(self, at: At) -> str:
        inner = self.of(at.node)
        return inner and f"{_moved(at.x, at.y)}{inner}Q\n"

    def _raster(self, raster: Raster) -> str:
        width, height = raster.photo.width, raster.photo.height
        return f"q {width} 0 0 -{height} 0 {height} cm /I{self.rasters.setdefault(raster, len(self.rasters))} Do Q\n"

    def _group(self, group: Group) -> str:
        transform, clip, opacity = group.transform, group.clip, group.opacity
        inner = "".join([self.of(node) for node in group.nodes])
        if opacity < 1:
            inner = f"q {self._opacity(opacity, opacity)}{self._form(inner, is_transparent=True)}Q\n"
        if not transform and not clip:
            return inner
        moving = f"{numbers(transform, 6)} cm\n" if transform else ""
        return f"q {moving}{_clip(clip) if clip else ''}{inner}Q\n"

    def _opacity(self, fill: float, stroke: float) -> str:
        return f"/G{self.opacities.setdefault((fill, stroke), len(self.opacities))} gs "

    def _shape(self, shape: Shape) -> str:
        paint, shading = shape.paint, ""
        if not shape.outline:
            return ""
        if isinstance(paint.fill, Gradient):
            name = self.gradients.setdefault(paint.fill._replace(transform=(1, 0, 0, 1, 0, 0)), len(self.gradients))
            opacity = self._opacity(paint.fill_opacity, 1) if paint.fill_opacity < 1 else ""
            mask = f"/M{name} gs " if paint.fill.opacities else ""
            shading = f"q {_clip(shape)}{opacity}{numbers(paint.fill.transform, 6)} cm {mask}/S{name} sh Q\n"
            paint = paint._replace(fill=None)
        if not paint.fill and not paint.stroke:
            return shading
        if paint.fill and paint.stroke and min(paint.fill_opacity, paint.stroke_opacity) < 1:
            # With one operator for both, the fill would not show through the stroke.
            layers = paint._replace(stroke=None), paint._replace(fill=None)
            return "".join(self._shape(Shape(shape.outline, each)) for each in layers)
        if paint not in self._paints:
            self._paints[paint] = self._paint(paint)
        before, after = self._paints[paint]
        return shading + before + path_operators(shape.outline) + after

    def _paint(self, paint: Paint) -> tuple[str, str]:
        """Returns the operators before and after a path.

        Every shape sets its colours and line width. Rarer settings are restored after the shape.
        """
        fill: Colour | None = None if isinstance(paint.fill, Gradient) else paint.fill
        before, rare = self.colours.fill(fill) if fill else "", ""
        if paint.stroke:
            before += f"{self.colours.stroke(paint.stroke)}{number(paint.width)} w "
            rare += f"[{numbers(paint.dash)}] {number(paint.dash_offset)} d " if paint.dash else ""
            rare += f"{paint.cap} J " if paint.cap else ""
            rare += f"{paint.join} j " if paint.join else ""
            rare += f"{number(paint.miter_limit)} M " if paint.miter_limit != MITER_LIMIT else ""
        if min(paint.fill_opacity, paint.stroke_opacity) < 1:
            rare += self._opacity(paint.fill_opacity, paint.stroke_opacity)
        after = ("B" if paint.stroke else "f") + "*" * paint.even_odd if fill else "S"
        return (f"q {rare}{before}", f"{after} Q\n") if rare else (before, f"{after}\n")


@lru_cache(maxsize=256)
def _clip(shape: Shape) -> str:
    return f"{path_operators(shape.outline) or '0 0 0 0 re '}W{'*' * shape.paint.even_odd} n\n"


@lru_cache(maxsize=4096)
def _moved(x: float, y: float) -> str:
    return f"q 1 0 0 1 {number(x)} {number(y)} cm\n"


def _repeated(pages: Iterable[Node]) -> set[Node]:
    """Returns the nodes that occur more than once."""
    seen: set[Node] = set()
    repeated: set[Node] = set()
    waiting = list(pages)
    for node in waiting:
        if node in seen:
            repeated.add(node)
            continue
        seen.add(node)
        if type(node) is Group:
            waiting += node.nodes
        elif type(node) is At:
            waiting.append(node.node)
    return repeated
