"""Works out the outline that a part is cut to, and checks that it is one piece with its folds inside it."""

from ..core.problems import InvalidValue, located_at
from ..graphics import outlines
from ..graphics.drawing import Outline
from ..graphics.pictures import Pictures
from ..graphics.silhouettes import is_path_data, standard_name
from ..graphics.trim import STANDARD_SHAPES, trim_of
from ..kit.schema import Part

_ROUNDING = 0.05  # mm
_SMALLEST_AREA = 10  # mm²


def with_outline(part: Part, pictures: Pictures) -> Part:
    """Returns the part with a standard shape, or else with its outline as path data in mm."""
    if not part.size or (part.shape == "rectangle" and not part.folds.path):
        return part
    shape, (width, height) = standard_name(part.shape), part.size
    if shape == "circle" and width == height:
        shape = "round"
    if shape not in STANDARD_SHAPES:
        with located_at(part.at("shape")):
            shape = outlines.path_data(_cut_line(part.shape.strip(), width, height, pictures))
    _check_folds(part := part.model_copy(update={"shape": shape}), width, height)
    return part


def _cut_line(shape: str, width: float, height: float, pictures: Pictures) -> Outline:
    from ..graphics import areas

    if is_path_data(shape):
        outline = _within(shape, width, height)
        if len(areas.rings_of(outline)) < len(outlines.polylines(outline)):
            hint = "Close it around an area. Draw a slot as a narrow notch, and a fold under folds."
            raise InvalidValue("invalid-shape", "This outline has a line that encloses nothing.", hint)
    else:
        outline = pictures.silhouette(shape, width > height).in_box(0, 0, width, height)
    area = areas.cut_out_by(outline)
    if area.area < _SMALLEST_AREA:
        raise InvalidValue("invalid-shape", "This outline is too small to cut out.", "Give a path in mm.", shape)
    if (count := len(getattr(area, "geoms", [area]))) > 1:
        hint = "Join its shapes, so that it is cut out in one piece."
        raise InvalidValue("invalid-shape", f"This outline falls apart into {count:,} pieces.", hint, shape)
    return areas.edge_of(area)


def _within(data: str, width: float, height: float) -> Outline:
    """Parses path data. Raises InvalidValue if the path leaves the piece."""
    left, top, right, bottom = outlines.exact_bounds(outline := outlines.path(data))
    if min(left, top) < -_ROUNDING:
        hint = "A path is in mm from the piece's top left corner. Move it, or put it in an SVG file."
        raise InvalidValue("invalid-shape", "This path starts left of the piece or above it.", hint)
    if max(right - width, bottom - height) > _ROUNDING:
        cause = f"This path is larger than the piece, which is {width:g} x {height:g} mm."
        hint = (
            f"A path is in mm. Set the size to {round(right, 2):g} x {round(bottom, 2):g} mm, or make the path smaller."
        )
        raise InvalidValue("invalid-shape", cause, hint)
    return outline


def _check_folds(part: Part, width: float, height: float) -> None:
    folds = {("x", f"at {x:g} mm"): outlines.polyline([(x, 0), (x, height)]) for x in part.folds.x}
    folds |= {("y", f"at {y:g} mm"): outlines.polyline([(0, y), (width, y)]) for y in part.folds.y}
    if part.folds.path:
        with located_at(part.at("folds", "path")):
            folds["path", "along this path"] = _within(part.folds.path, width, height)
    for (key, where), line in folds.items():
        from ..graphics.areas import lines_inside

        if not lines_inside(line, trim_of(part).outline()):
            hint = "Measure it from the left or the top of the part's size."
            raise part.at("folds", key).error("invalid-value", f"The fold {where} is outside the piece.", hint)
