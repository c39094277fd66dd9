"""Checks finished drawings for text that is cut off, overprinted or too small, and for coarse photos."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from ..core.problems import Place, Problem, merged, raise_if_any, shortened
from ..core.units import INCH, POINT
from ..graphics import outlines
from ..graphics.drawing import IDENTITY, At, Group, Matrix, Node, Outline, multiply
from ..graphics.extents import PlacedLine, photo_uses, scale_of, unclipped_lines
from ..graphics.trim import TrimShape
from .attribute_values import SMALLEST_TEXT
from .pieces import LaidOutPart

_COARSEST = 150  # dots per inch
_SMALLEST_MODULE = 0.4  # mm, for one square of a QR code
_TRIM_TOLERANCE = 0.05  # mm
_OVERLAP_TOLERANCE = 0.3  # mm


def _quoted(line: PlacedLine) -> str:
    return f'"{shortened(line.words)}"'


def check_inside_trim(face: Node, trim_shape: TrimShape, margin: float = 0.0) -> None:
    """With a `margin`, text also has to keep that far from the edge."""

    def beyond(outline: Outline) -> float:
        return trim_shape.overhang(outline) + margin

    problems: dict[Place, Problem] = {}
    for line in unclipped_lines(face):
        # A line's box has empty corners, so only its letters can tell whether anything is lost.
        if beyond(line.box(1, 0.3)) > 0 and (excess := max(map(beyond, line.letters()), default=0)) > _TRIM_TOLERANCE:
            edge = {"round": "round edge", "hex": "six-sided edge"}.get(trim_shape.shape, "edge")
            edge = f"safe area, which ends {margin:.1f} mm from the {edge}" if margin else edge
            message = f"Text does not fit: {_quoted(line)} reaches {excess:.1f} mm past the piece's {edge}."
            first = "Move it in" if trim_shape.shape == "rectangle" else "Give it padding"
            hint = f"{first}, shorten it, or make it smaller."
            problems.setdefault(line.text.place, line.text.place.problem("overflow", message, hint, line.words))
    for place, side, matrix in _qr_codes(face):
        if (excess := beyond(outlines.moved(outlines.rectangle(0, 0, side, side), matrix))) > _TRIM_TOLERANCE:
            message = f"This QR code, with the white around it, reaches {excess:.1f} mm past the piece's edge."
            problems[place] = place.problem("overflow", message, "Move it in, or make it smaller.")
    raise_if_any([*problems.values()])


def _qr_codes(node: Node, matrix: Matrix = IDENTITY) -> Iterator[tuple[Place, float, Matrix]]:
    """Yields each QR code with its width in modules. One inside a clip is on a picture of a piece, and is left out."""
    if isinstance(node, At):
        yield from _qr_codes(node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix))
    elif isinstance(node, Group) and node.qr_code and node.whole:
        yield node.qr_code, node.whole[0], matrix
    elif isinstance(node, Group) and not node.clip:
        for each in node.nodes:
            yield from _qr_codes(each, multiply(node.transform, matrix) if node.transform else matrix)


def check_qr_codes(node: Node) -> None:
    for place, side, matrix in _qr_codes(node):
        if (module := scale_of(matrix)) < _SMALLEST_MODULE - 1e-6:
            cause = f"This QR code's squares are {module:.2f} mm wide. To be scanned, they need {_SMALLEST_MODULE} mm."
            hint = f"Make it {side * _SMALLEST_MODULE:.1f} mm wide and tall, or shorten its value."
            raise place.error("unreadable-qr-code", cause, hint)


def check_overprint(layers: Sequence[Node]) -> None:
    for lower, upper in combinations(filter(None, map(unclipped_lines, layers)), 2):
        for under, over in product(lower, upper):
            a, b = outlines.bounds(under.box()), outlines.bounds(over.box())
            shared = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
            # The same words again, in another colour, are a shadow.
            if min(shared) > _OVERLAP_TOLERANCE and (
                under.words != over.words or under.text.colour == over.text.colour
            ):
                hint = "Put both in a <column> to set one below the other, or place them with top or bottom."
                raise over.text.place.error(
                    "overprint", f"{_quoted(over)} is printed on top of {_quoted(under)}.", hint, over.words
                )


def check_scaled_text(figure: Node, place: Place) -> None:
    check_qr_codes(figure)
    for line in unclipped_lines(figure):
        if (size := scale_of(line.matrix) / POINT) < SMALLEST_TEXT - 0.005:
            message = f"This <figure> is scaled down to fit, which leaves {_quoted(line)} at {size:.1f} pt."
            raise place.error(
                "text-too-small",
                message,
                f"Draw it narrower, or its text larger. Text needs {SMALLEST_TEXT:g} pt.",
                line.words,
            )


def coarse_photos(parts: Sequence[LaidOutPart]) -> list[Problem]:
    """Returns a warning for each photo that has too few pixels for its largest use."""
    faces = [face for part in parts for piece in part.pieces for face in (piece.front, piece.back) if face]
    warnings = []
    for (photo, _, place), (scale, _) in photo_uses([*faces, *(page.node for p in parts for page in p.pages)]).items():
        if not photo.is_scalable and (dpi := round(INCH / scale)) < _COARSEST:
            width, height = (round(side * scale / INCH * 2 * _COARSEST) for side in (photo.width, photo.height))
            cause = f'"{photo.name}" has {dpi} pixels to the inch at this size, and will look coarse.'
            hint = f"Use a copy of about {width} × {height} pixels, or print it smaller."
            warnings.append(place.warning("coarse-photo", cause, hint, photo.name))
    return merged(warnings)
