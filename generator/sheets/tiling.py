"""Splits a cutout that is larger than the paper into overlapping tiles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from ..core.problems import InvalidValue
from ..core.units import POINT
from ..graphics.drawing import IDENTITY, At, Group, Matrix, Node, Paint, Shape, Text, multiply
from ..graphics.outlines import bounds, moved, rectangle
from ..graphics.slots import Size, Slot
from .pages import Cutout, Footprint, Placement, Tile

OVERLAP = 10.0  # mm, the width of a glue flap
ART_OVERLAP = 2.0  # mm of art under the next tile, so that an inexact cut shows no white
CAPTION = 4.5  # the height of the strip above a tile that shows its number
MOST_TILES = 100
_NARROWEST_TILE = 20.0

DrawTileMarks = Callable[..., Node]


class _Obstacle(NamedTuple):
    """The range along one axis in which a seam would cross text or, if `forbidden`, a box that must stay whole."""

    low: float
    high: float
    forbidden: bool


def _boxes_to_avoid(node: Node, matrix: Matrix) -> Iterator[tuple[tuple[float, ...], bool]]:
    """Yields the bounds of each line of text and of each box that must stay whole, and whether it is such a box."""
    if isinstance(node, At):
        yield from _boxes_to_avoid(node.node, multiply((1, 0, 0, 1, node.x, node.y), matrix))
    elif isinstance(node, Text):
        em = node.size * POINT
        for x, y, runs in node.lines:
            width = sum(run.width for run in runs) * em
            yield bounds(moved(rectangle(x - 0.5, y - em, width + 1, 1.3 * em), matrix)), False
    elif isinstance(node, Group):
        matrix = multiply(node.transform or IDENTITY, matrix)
        if node.whole:
            yield bounds(moved(rectangle(0, 0, *node.whole), matrix)), True
        for each in node.nodes:
            yield from _boxes_to_avoid(each, matrix)


def _obstacles(cutout: Cutout, axis: int) -> list[_Obstacle]:
    obstacles = [_Obstacle(box[axis], box[axis + 2], whole) for box, whole in _boxes_to_avoid(cutout.front, IDENTITY)]
    if cutout.back:
        # Seen from behind, the seam is at the far edge of the flap.
        for box, whole in _boxes_to_avoid(cutout.back, (-1, 0, 0, 1, cutout.footprint.cell[0], 0)):
            obstacles.append(_Obstacle(box[axis] - OVERLAP, box[axis + 2] - OVERLAP, whole))
    return obstacles


def _edges(length: float, reach: float, obstacles: Sequence[_Obstacle], folds: Sequence[float]) -> list[float] | None:
    """Returns both ends of one axis and the seams between them, or None if no seams are possible.

    It prefers the fewest tiles, then the fewest seams through text, then seams on folds, then even spacing.
    """
    if length <= reach:
        return [0, length]
    positions = {
        *map(float, range(int(length))),
        *folds,
        *(round(edge, 3) for s in obstacles if s.forbidden for edge in s[:2]),
    }
    best: dict[float, tuple[tuple[float, ...], list[float]]] = {0: ((0, 0, 0, 0), [0])}
    seams = sorted(position for position in positions if _NARROWEST_TILE <= position <= length - OVERLAP)
    for position in [*seams, length]:
        crossed = [s.forbidden for s in obstacles if s.low + 0.01 < position < s.high - 0.01 and position < length]
        farthest = reach - OVERLAP * (position < length)
        candidates = [
            (
                (tiles + 1, text + len(crossed), off_folds + (position not in folds), spread + (position - start) ** 2),
                edges,
            )
            for start, ((tiles, text, off_folds, spread), edges) in best.items()
            if _NARROWEST_TILE <= position - start <= farthest
        ]
        if candidates and not any(crossed):
            cost, edges = min(candidates)
            best[position] = cost, [*edges, position]
    return best[length][1] if length in best else None


def tiles(
    cutout: Cutout, areas: Sequence[Size], folds: Mapping[str, Sequence[float]], draw_marks: DrawTileMarks, bleed: float
) -> list[Cutout]:
    """Returns the fewest tiles that each fit in one of the print areas. Each tile has the cutout's `bleed`."""
    if bleed:
        cutout = _inset(cutout, bleed)
        areas = [(width - 2 * bleed, height - 2 * bleed) for width, height in areas]
        folds = {axis: [fold - bleed for fold in own] for axis, own in folds.items()}
    width, height = cutout.footprint.cell
    obstacles = _obstacles(cutout, 0), _obstacles(cutout, 1)
    size_text = "{:g} x {:g}".format(*cutout.footprint.trim.upright_size)
    plans = []
    for across, down in (size for area in areas for size in (area, area[::-1])):
        if width * height > MOST_TILES * (across - OVERLAP) * (down - OVERLAP):
            cause = f"This piece would need more than {MOST_TILES} tiles."
            raise InvalidValue("over-limit", cause, "Make it smaller, or use larger paper.", size_text)
        xs = _edges(width, across, obstacles[0], folds["x"])
        ys = _edges(height, down - CAPTION, obstacles[1], folds["y"])
        if xs and ys:
            plans.append((xs, ys))
    if not plans:
        cause = "This piece is larger than the paper, and every seam would cross a box that must stay whole."
        hint = f"Leave a straight gap between those boxes, {'print without bleed, ' * bool(bleed)}or use larger paper."
        raise InvalidValue("piece-too-large", cause, hint, size_text)
    xs, ys = min(plans, key=lambda plan: (len(plan[0]) - 1) * (len(plan[1]) - 1))
    spans = list(product(pairwise(ys), pairwise(xs)))
    all_tiles = []
    for number, ((top, bottom), (left, right)) in enumerate(spans, 1):
        beside = number + 1 if right < width else 0
        below = number + len(xs) - 1 if bottom < height else 0
        window = Slot(left, top, right - left + OVERLAP * bool(beside), bottom - top + OVERLAP * bool(below))
        tile = Tile(number, len(spans), left, top, right - left, bottom - top)
        size = window.width, window.height + CAPTION + bleed
        drawn = draw_marks(size, tile=tile, beside=beside, below=below, caption=CAPTION + bleed, run_on=ART_OVERLAP)
        all_tiles.append(_tile(cutout, window, tile, drawn, bleed))
    return all_tiles


def _inset(cutout: Cutout, bleed: float) -> Cutout:
    """Returns the cutout with its bleed outside its cell, so that seams are measured from the piece's own edges."""
    (width, height), trim, cut = cutout.footprint

    def shifted(placements: Sequence[Placement]) -> tuple[Placement, ...]:
        return tuple(each._replace(slot=each.slot.moved(-bleed, -bleed)) for each in placements)

    return Cutout(
        Footprint((width - 2 * bleed, height - 2 * bleed), trim.moved(-bleed, -bleed), cut),
        cutout.die.moved((1, 0, 0, 1, -bleed, -bleed)),
        At(-bleed, -bleed, cutout.front),
        cutout.back and At(-bleed, -bleed, cutout.back),
        shifted(cutout.on_front),
        shifted(cutout.on_back),
    )


def _tile(cutout: Cutout, window: Slot, tile: Tile, marks: Node, bleed: float) -> Cutout:
    """Returns the cutout of one tile. `window` is the part of the piece that it covers, with its flaps."""
    trim = Slot(bleed, CAPTION + bleed, window.width, window.height)
    whole = window.width + bleed, window.height + bleed
    # On the front, the art stops soon after a seam, where the glue flap begins.
    front_art = (
        tile.width + ART_OVERLAP if window.width > tile.width else whole[0],
        tile.height + ART_OVERLAP if window.height > tile.height else whole[1],
    )
    behind = window.behind(cutout.footprint.cell, across=True)
    die = cutout.die.moved((1, 0, 0, 1, trim.x - window.x, trim.y - window.y))

    def clipped(node: Node, through: Slot, size: Size) -> Node:
        clip = Shape(rectangle(0, CAPTION, bleed + size[0], bleed + size[1]), Paint())
        return Group((At(trim.x - through.x, trim.y - through.y, node),), clip=clip)

    def placements_in(placements: Sequence[Placement], through: Slot) -> Iterator[Placement]:
        for piece, face, (x, y, width, height, rotation), _ in placements:
            left, top = max(x - through.x, 0), max(y - through.y, 0)
            right, bottom = min(x + width - through.x, through.width), min(y + height - through.y, through.height)
            if right > left and bottom > top:
                yield Placement(
                    piece, face, Slot(trim.x + left, trim.y + top, right - left, bottom - top, rotation), tile
                )

    return Cutout(
        Footprint((window.width + 2 * bleed, window.height + CAPTION + 2 * bleed), trim, "straight"),
        die._replace(corners=(), window=rectangle(*trim[:4])),
        Group((clipped(cutout.front, window, front_art), At(bleed, 0, marks) if bleed else marks)),
        cutout.back and clipped(cutout.back, behind, whole),
        tuple(placements_in(cutout.on_front, window)),
        tuple(placements_in(cutout.on_back, behind)),
    )
