"""Reduces a drawing to a short text, its look, which is the same in every build for drawings that print the same.

A look does not depend on where anything was written, on the names of files, or on the other pieces.
"""

from array import array
from collections.abc import Callable, Hashable
from typing import Any

from xxhash import xxh3_64_hexdigest

from ..graphics.drawing import At, Group, Node, Raster, Shape, Text
from ..text.fonts import Font
from ..text.shaping import Run

_LONGEST = 16  # characters, which is the length of a digest


def digest(text: str) -> str:
    return xxh3_64_hexdigest(text.encode())


class Looks(dict[Hashable, str]):
    """The looks of nodes, and of their runs, fonts and numbers. Each is worked out when it is first looked up."""

    def __init__(self) -> None:
        self._describers: dict[type, Callable[[Any], str]] = {
            At: self._at,
            Group: self._group,
            Text: self._text,
            Run: self._run,
            Shape: self._shape,
            Raster: _raster,
            Font: _font,
            type(None): str,
        }

    def __missing__(self, key: Hashable) -> str:
        text = self._describers.get(type(key), self._values)(key)
        self[key] = text = digest(text) if len(text) > _LONGEST else text
        return text

    def of(self, node: Node) -> str:
        return digest(self[node])

    def _values(self, value: Any) -> str:
        """Describes a number, a word or a tuple of them. Rounding hides how other systems' arithmetic differs."""
        if isinstance(value, tuple):
            return f"({','.join(map(self.__getitem__, value))})"
        return value if isinstance(value, str) else f"{round(value, 5) + 0.0:g}"

    def _at(self, at: At) -> str:
        inner = self[at.node]
        return inner and f"[{self[at.x]},{self[at.y]}{inner}]"

    def _group(self, group: Group) -> str:
        inner = "".join(map(self.__getitem__, group.nodes))
        if inner and (group.transform or group.clip or group.opacity < 1):
            return f"[{self[group.transform]}{self[group.clip]}{self[group.opacity]}{inner}]"
        return inner

    def _text(self, text: Text) -> str:
        look = self.__getitem__
        lines = [f"{x:.2f},{look(y)}{''.join(map(look, runs))}" for x, y, runs in text.lines]
        return f"<{look(text.size)}{look(text.colour)}{look(text.edges)}{';'.join(lines)}>"

    def _run(self, run: Run) -> str:
        return f"{self[run.font]}{self[run.colour]}{''.join(map(self.__getitem__, run.glyphs))}"

    def _shape(self, shape: Shape) -> str:
        steps = "".join([step for step, _ in shape.outline])
        points = array("f", [value + 1000 for _, values in shape.outline for value in values])  # rounded to 0.0001
        return f"<{self[shape.paint]}{digest(steps + points.tobytes().hex())}>"


def _raster(raster: Raster) -> str:
    return f"<{raster.ink}{raster.photo.digest}>"


def _font(font: Font) -> str:
    """A font's header has a checksum of its whole file."""
    return digest(font.name + font.face.reference_table("head").data.hex())
