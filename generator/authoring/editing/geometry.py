"""Works out which attributes give an element a new position and size, in the terms in which it is already written."""

from collections.abc import Mapping

from ...core.problems import UsageError
from ...core.units import length
from ...graphics import outlines
from ...graphics.drawing import IDENTITY, Matrix, inverse, multiply
from ...graphics.extents import scale_of
from ...layout.attribute_values import two_lengths
from .frames import Frame, Rectangle
from .template_source import SourceTag

POSITIONS = ("start", "end", "left", "right", "top", "bottom", "width", "height")
# The attributes of shapes: those that are an x, a y, a width and a height.
_SHAPES = {
    "rect": (("x",), ("y",), ("width",), ("height",)),
    "ellipse": (("cx",), ("cy",), ("rx",), ("ry",)),
    "circle": (("cx",), ("cy",), ("r",), ("r",)),
    "line": (("x1", "x2"), ("y1", "y2"), (), ()),
}
_LEAST = 0.005  # mm. A smaller change is none.


def mm(value: float, decimals: int = 2) -> str:
    return f"{round(value, decimals) + 0:g}"


def values_for(frame: Frame, tag: SourceTag, new: Rectangle) -> dict[str, str | None]:
    """Returns the attributes that put an element in the rectangle, which is in the coordinates of the piece."""
    if frame.rectangle is None:
        raise UsageError("This element is not drawn, so it cannot be moved. Fix its problem first.")
    old, new = _in_parent(frame.rectangle, frame.matrix), _in_parent(new, frame.matrix)
    if frame.box is None:
        return _for_shape(frame, tag, old, new)
    changes = [
        own if abs(own := after - before) > _LEAST else 0 for before, after in zip(old[:4], new[:4], strict=True)
    ]
    return _for_layer(frame, tag, *changes) or _for_any_box(frame, tag, *changes)


def _in_parent(rectangle: Rectangle, matrix: Matrix) -> Rectangle:
    x, y, width, height, _ = rectangle
    *_, centre_x, centre_y = multiply((1, 0, 0, 1, x + width / 2, y + height / 2), inverse(matrix))
    width, height = width / scale_of(matrix), height / scale_of(matrix)
    return Rectangle(centre_x - width / 2, centre_y - height / 2, width, height)


def _is_literal(frame: Frame, tag: SourceTag, name: str) -> bool:
    """Returns whether an attribute is absent, or is written in the tag with the same value for every piece."""
    return not tag.attributes[name].is_computed if name in tag.attributes else name not in frame.attributes


def _for_layer(
    frame: Frame, tag: SourceTag, right: float, down: float, wider: float, taller: float
) -> dict[str, str | None]:
    """Changes a box's distances from the edges of its stack. Returns nothing for a box that is placed otherwise."""
    parent, own = frame.parent, frame.rectangle
    assert frame.box and own and parent and parent.box and parent.rectangle
    spec, around = frame.box.spec, parent.box.spec
    written = {name: length(frame.attributes[name]) for name in POSITIONS if name in frame.attributes}
    given = [spec.start, spec.end, spec.top, spec.bottom, spec.width, spec.height]
    is_plain = parent.element.tag == "stack" and not (
        around.rotate or around.style.mirror or scale_of(frame.matrix) != 1
    )
    is_literal = all(_is_literal(frame, tag, name) for name in POSITIONS) and len(written) == len(given) - given.count(
        None
    )
    if not (is_plain and is_literal) or spec.shift or spec.stretch or parent.rectangle.angle:
        return {}
    left_word, right_word = ("end", "start") if around.style.flipped else ("start", "end")
    across = "left" if "left" in written else left_word, "right" if "right" in written else right_word, "width"
    left = own.x - parent.rectangle.x - around.padding[1 if around.style.flipped else 3]
    top = own.y - parent.rectangle.y - around.padding[0]
    values = _along(written, across, left, own.width, right, wider)
    values |= _along(written, ("top", "bottom", "height"), top, own.height, down, taller)
    return {name: mm(value) for name, value in values.items() if name not in written or mm(value) != mm(written[name])}


def _along(
    written: Mapping[str, float], names: tuple[str, str, str], offset: float, size: float, move: float, growth: float
) -> dict[str, float]:
    """`names` are those of the distance from the near edge, the distance from the far edge, and the size."""
    near, far, extent = names
    if near not in written and far not in written:
        return {near: offset + move, extent: size + growth} if move or growth else {}
    values = {near: written[near] + move} if near in written else {}
    values |= {far: written[far] - move - growth} if far in written else {}
    return values | ({extent: size + growth} if growth and (extent in written or len(values) == 1) else {})


def _for_any_box(
    frame: Frame, tag: SourceTag, right: float, down: float, wider: float, taller: float
) -> dict[str, str | None]:
    assert frame.box
    values: dict[str, str | None] = {}
    across = -right - wider if frame.box.spec.style.flipped else right
    for name, (x, y) in {"shift": (across, down), "stretch": (wider, taller)}.items():
        if x or y:
            _check_literal(frame, tag, name)
            old_x, old_y = two_lengths(frame.attributes.get(name, "0 0"))
            values[name] = None if (text := f"{mm(old_x + x)} {mm(old_y + y)}") == "0 0" else text
    return values


def _check_literal(frame: Frame, tag: SourceTag, name: str) -> None:
    if not _is_literal(frame, tag, name):
        raise UsageError(f"The template calculates this element's {name}, so it can be moved only in the source.")


def _for_shape(frame: Frame, tag: SourceTag, old: Rectangle, new: Rectangle) -> dict[str, str | None]:
    x_scale, y_scale = (
        after / before if before > _LEAST else 1 for before, after in zip(old[2:4], new[2:4], strict=True)
    )
    if tag.name == "circle":
        x_scale = y_scale = max(x_scale, y_scale, key=lambda scale: abs(scale - 1))
    matrix = x_scale, 0, 0, y_scale, new.x - old.x * x_scale, new.y - old.y * y_scale
    if "transform" not in frame.attributes and (values := _coordinates(frame, tag, matrix)) is not None:
        return values
    _check_literal(frame, tag, "transform")
    whole = multiply(outlines.transform(frame.attributes.get("transform", "")), matrix)
    if all(abs(a - b) < 1e-4 for a, b in zip(whole[:4], IDENTITY[:4], strict=True)):
        return {"transform": f"translate({mm(whole[4])} {mm(whole[5])})"}
    return {"transform": f"matrix({' '.join(mm(each, 4) for each in whole)})"}


def _coordinates(frame: Frame, tag: SourceTag, matrix: Matrix) -> dict[str, str | None] | None:
    """Returns a shape's own coordinates after a matrix that only scales and moves, or None if they are not plain."""
    x_scale, _, _, y_scale, right, down = matrix
    if tag.name in ("polygon", "polyline") and _is_literal(frame, tag, "points"):
        numbers = outlines.numbers(frame.attributes.get("points", ""))
        pairs = zip(numbers[::2], numbers[1::2], strict=False)
        return {"points": " ".join(f"{mm(x * x_scale + right)},{mm(y * y_scale + down)}" for x, y in pairs)}
    if tag.name not in _SHAPES or not all(
        _is_literal(frame, tag, name) for names in _SHAPES[tag.name] for name in names
    ):
        return None
    values: dict[str, str | None] = {}
    steps = (x_scale, right), (y_scale, down), (x_scale, 0), (y_scale, 0)
    for names, (scale, offset) in zip(_SHAPES[tag.name], steps, strict=True):
        for name in names:
            try:
                old = float(frame.attributes.get(name, 0))
            except ValueError:  # It has a unit.
                return None
            values |= {name: mm(old * scale + offset)} if mm(old * scale + offset) != mm(old) else {}
    return values


def scaled_values(tag: SourceTag, x_scale: float, y_scale: float) -> dict[str, str | None]:
    """Returns a tag's plain lengths and text sizes for a piece that is so many times as wide and as tall."""
    scales = dict.fromkeys(("start", "end", "left", "right", "width", "x", "x1", "x2", "cx", "rx"), x_scale)
    scales |= dict.fromkeys(("top", "bottom", "height", "y", "y1", "y2", "cy", "ry"), y_scale)
    evenly = min(x_scale, y_scale)
    scales |= dict.fromkeys(("r", "radius", "gap", "padding", "size"), evenly)
    values: dict[str, str | None] = {}
    for name, attribute in tag.attributes.items():
        try:
            numbers = [*map(float, attribute.value.replace(",", " ").split())]
        except ValueError:
            continue
        if name in ("points", "shift", "stretch"):
            values[name] = " ".join(mm(each * (y_scale if at % 2 else x_scale)) for at, each in enumerate(numbers))
        elif name == "size" and numbers:
            least = tag.attributes["min-size"].value if "min-size" in tag.attributes else "6.5"
            floor = min(float(least) if least.replace(".", "", 1).isdecimal() else 6.5, numbers[0])
            values[name] = mm(max(numbers[0] * evenly, floor), 1)
        elif name in scales:
            values[name] = " ".join(mm(each * scales[name]) for each in numbers)
    # Path data that the template works out, such as piece.outline(), already follows the size.
    path, transform = (getattr(tag.attributes.get(name), "value", "") for name in ("d", "transform"))
    if path and "{" not in path + transform:
        values["transform"] = f"scale({mm(x_scale, 5)} {mm(y_scale, 5)}) {transform}".strip()
    # A box that is as wide as it is tall, such as a coin, stays so.
    if "width" in values and tag.attributes["width"].value == getattr(tag.attributes.get("height"), "value", None):
        values["width"] = values["height"] = min(values["width"] or "", values["height"] or "", key=float)
    return values
