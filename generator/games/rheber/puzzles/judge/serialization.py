"""Converts a measured drawing to its JSON form."""

from ..drawing_json import DrawingJson
from ..truth import leans_true
from ..vocabulary.qualities import kind
from .figure import Drawing


def to_json(drawing: Drawing, findings: bool = False) -> DrawingJson:
    """Returns a drawing's JSON form. With `findings`, each figure also says whether it is closed, and its kind."""
    figures = []
    for figure in drawing.figures:
        paths = [
            [[round(z.real, 1), round(z.imag, 1)] for z in (path + figure.shift).tolist()]
            for path in figure.shape.paths
        ]
        entry: dict[str, object] = {"points": paths[0]} if len(paths) == 1 else {"strokes": paths}
        if findings or figure.shape.filled:
            entry["filled"] = figure.shape.filled
        if findings:
            entry |= {"closed": leans_true(figure.shape.closed), "kind": kind(figure.shape)}
        figures.append(entry)
    return figures
