"""Lists the parts of a drawing's figures as a drawing of their own, on which a rule is evaluated in the usual way."""

from collections.abc import Iterator
from itertools import combinations

import shapely

from ..language.expressions import NounPhrase
from ..truth import NO, YES, Truth, both, holds, is_false, is_true, opposite, some
from ..vocabulary.parts import PARTS
from ..vocabulary.relations import related
from . import thresholds as limit
from .figure import Drawing, Figure
from .shape import FigureShape
from .shape_parts import angles_at, is_right, parts_of_shape


class FigurePart(Figure):
    def __init__(self, shape: FigureShape, shift: complex, owners: dict[Figure, Truth]) -> None:
        super().__init__(shape, shift)
        self.owners = owners  # the figures that it may be a part of


def scope(things: NounPhrase, drawing: Drawing) -> Drawing:
    """Returns the drawing whose figures a noun phrase chooses from: the whole figures, or one kind of their parts."""
    while isinstance(things.meaning, NounPhrase):
        things = things.meaning
    whole, name = drawing.whole or drawing, things.noun
    if things.meaning or name not in PARTS:
        return whole
    parts: Drawing | None = whole.known.get(("parts", name))
    if parts is None:
        found = [*_parts(whole, name)]
        parts = whole.known["parts", name] = Drawing(found, whole)
        parts.words[name] = [some(part.owners.values()) for part in found]
    return parts


def _parts(drawing: Drawing, name: str) -> Iterator[FigurePart]:
    test = PARTS[name].test
    for figure in drawing.figures:
        if (name, figure) not in figure.known:
            found = parts_of_shape(figure.shape, name)
            figure.known[name, figure] = [FigurePart(shape, figure.shift, {figure: truth}) for shape, truth in found]
        yield from figure.known[name, figure]
        owners = {other: test(figure, other) for other in drawing.figures if test and other is not figure}
        found_in = [owner for owner, truth in owners.items() if not is_false(truth)]
        # The pupil of an eye is not a further eye of the face.
        if innermost := [
            a for a in found_in if not any(is_true(related("inside", b, a)) for b in found_in if b is not a)
        ]:
            yield FigurePart(figure.shape, figure.shift, {owner: owners[owner] for owner in innermost})
    for a, b in combinations(drawing.figures, 2) if name in ("angle", "right angle") else ():
        for angle, degrees in _angles_between(a, b):
            truth = YES if name == "angle" else is_right(degrees, a.shape, b.shape)
            yield FigurePart(angle, 0, {a: truth, b: truth})


def _angles_between(a: Figure, b: Figure) -> Iterator[tuple[FigureShape, float]]:
    """Yields the angles at which a line meets or crosses another figure."""
    if not (a.shape.tips or b.shape.tips) or a.shape.is_dot or b.shape.is_dot or not is_true(related("touches", a, b)):
        return
    meetings = shapely.get_coordinates(a.ink.intersection(b.ink) or shapely.shortest_line(a.ink, b.ink)).tolist()
    seen: list[complex] = []
    for meeting in (complex(x, y) for x, y in meetings):
        if all(abs(meeting - other) > limit.SAME_MEETING for other in seen):
            seen.append(meeting)
            yield from angles_at(meeting, a.ink.union(b.ink))


def belongs(part: Figure, owner: Figure) -> Truth:
    """Tests whether a figure has a part. It also has the figures inside it, and the lines and dots on its outline."""
    if isinstance(part, FigurePart) and isinstance(owner, FigurePart):
        return NO if part.owners.keys().isdisjoint(owner.owners) else related("touches", part, owner)
    if isinstance(part, FigurePart):
        return holds(not is_false(part.owners.get(owner, NO)))
    return some((related("inside", part, owner), both(opposite(part.shape.closed), related("touches", part, owner))))
