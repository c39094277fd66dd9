"""The features: the things that a figure has, which a rule can count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..truth import YES, is_definite, leans_true
from .nouns import is_a
from .word_types import Feature, by_name

if TYPE_CHECKING:
    from ..judge.shape import FigureShape


def _sides(shape: FigureShape) -> int:
    return len(shape.corners) + sum(not stroke.is_loop for stroke in shape.strokes) if leans_true(shape.straight) else 0


def _junctions(shape: FigureShape) -> int:
    if shape.branching:
        return len(shape.branching.junctions)
    return shape.loops - shape.stroke.is_loop if shape.stroke and shape.crosses_itself == YES else 0


FEATURES = by_name(
    Feature(
        "corners",
        "Sharp turns of its line, inward or outward. Loose ends are not corners.",
        lambda shape: len(shape.corners),
        shapes=["pentagon", "hexagon", "half moon", "drop", "angle"],
        needs_straightness=True,
        doubtful_for=["dot", "open", "notched"],
    ),
    Feature(
        "sides",
        "The straight parts of a figure that has no curve.",
        _sides,
        shapes=["segment", "zigzag", "pentagon", "hexagon", "angle", "hook"],
        needs_straightness=True,
        doubtful_for=["dot", "open", "curved", "star"],
    ),
    Feature(
        "ends",
        "Loose ends.",
        lambda shape: len(shape.branching.tips) if shape.branching else 2 * leans_true(is_a(shape, "line")),
        shapes=["tree", "hub"],
    ),
    Feature("loops", "Spaces that it encloses.", lambda shape: shape.loops, shapes=["loop", "eight"]),
    Feature("junctions", "Places where its strokes meet or cross.", _junctions, shapes=["loop", "tree", "bush", "hub"]),
    Feature(
        "branches",
        "Strokes that start from the side of another.",
        lambda shape: len(shape.branching.parents) if shape.branching else 0,
        shapes=["tree", "bush"],
    ),
    Feature(
        "twigs",
        "Branches that grow from a branch.",
        lambda shape: shape.branching.twigs if shape.branching else 0,
        shapes=["tree", "bush"],
    ),
)


def count_is_definite(shape: FigureShape, feature: str) -> bool:
    if not FEATURES[feature].needs_straightness:
        return is_definite(shape.closed)
    return all(map(is_definite, (shape.straight, shape.closed, shape.has_corners(len(shape.corners)))))
