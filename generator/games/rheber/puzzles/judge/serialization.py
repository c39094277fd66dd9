"""Converts a measured drawing to its JSON form."""

from collections.abc import Sequence

from ..drawing_json import DrawingJson
from ..truth import leans_true
from ..vocabulary.qualities import shown_kind
from .figure import Drawing
from .paths import Points


def _placed(paths: Sequence[Points], shift: complex) -> list[list[list[float]]]:
    return [[[round(z.real, 1), round(z.imag, 1)] for z in (path + shift).tolist()] for path in paths]


def to_json(drawing: Drawing, findings: bool = False) -> DrawingJson:
    """Returns a drawing's JSON form. With `findings`, each figure also says whether it is closed, and its kind."""
    figures = []
    for figure in sorted(drawing.figures, key=lambda figure: figure.shape.surface.layer):
        surface = figure.shape.surface
        paths = _placed([*figure.shape.paths, *surface.stripes], figure.shift)
        entry: dict[str, object] = {"points": paths[0]} if len(paths) == 1 else {"strokes": paths}
        if findings or figure.shape.prints_filled:
            entry["filled"] = figure.shape.prints_filled
        if surface.holes:
            entry["holes"] = _placed(surface.holes, figure.shift)
        if surface.is_opaque:
            entry["opaque"] = True
        if findings:
            entry |= {"closed": leans_true(figure.shape.closed), "kind": shown_kind(figure.shape)}
        figures.append(entry)
    return figures
