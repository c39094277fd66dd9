"""A drawing back to ink, with or without what the judge finds in each figure."""

from ..ink import Ink
from .figure import Drawing
from .qualities import kind
from .truth import leans_true


def ink_of(drawing: Drawing, findings: bool = False) -> Ink:
    figures = []
    for figure in drawing.figures:
        paths = [
            [[round(z.real, 1), round(z.imag, 1)] for z in (path + figure.shift).tolist()] for path in figure.form.paths
        ]
        entry: dict[str, object] = {"points": paths[0]} if len(paths) == 1 else {"strokes": paths}
        if findings or figure.form.filled:
            entry["filled"] = figure.form.filled
        if findings:
            entry |= {"closed": leans_true(figure.form.closed), "kind": kind(figure.form)}
        figures.append(entry)
    return figures
