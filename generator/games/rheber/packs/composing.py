"""Draws a manifesto anew, around any drawings that its author gave."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ....core.problems import InvalidValue, located_at, raise_if_any
from ....core.progress import Progress, no_progress
from ..puzzles.composer.puzzle import compose
from ..puzzles.ink import Ink, checked
from ..puzzles.judge.figure import Drawing
from ..puzzles.judge.findings import ink_of
from ..puzzles.language.rule import Node
from ..puzzles.sample import Sample
from .pack import Pack
from .review import fairness_of, mislabelled, refuse_rivals, sentences, worded
from .schema import SIDE, Manifesto
from .store import Drawn

Trace = Callable[[Path, bool], Ink]  # reads a file, and is told whether the judge will see it


def given_samples(own: Sequence[tuple[Ink, bool]]) -> tuple[Sample, ...]:
    """An author's drawings. The composer numbers its families upwards, so these count down."""
    return tuple(Sample(Drawing.of(ink), original, -index) for index, (ink, original) in enumerate(own, 1))


def composed(
    rule: Node,
    world: Node | None,
    seed: int,
    source: str = "",
    given: tuple[Sample, ...] = (),
    progress: Progress = no_progress,
) -> Drawn:
    puzzle = compose(rule, world, seed, given, progress)
    originals, fakes = [*map(ink_of, puzzle.originals)], [*map(ink_of, puzzle.fakes)]
    pairs = [[*map(ink_of, pair)] for pair in puzzle.pairs]
    drawn = Drawn(source, originals, fakes, ink_of(puzzle.masterpiece), pairs)
    return worded(drawn, rule, puzzle.finding, puzzle.paraphrases)


def _own_drawings(pack: Pack, manifesto: Manifesto, rule: Node | None, trace: Trace) -> list[tuple[Ink, bool]]:
    found, problems = [], []
    for side, original in (("originals", True), ("fakes", False)):
        for index, name in enumerate(getattr(manifesto, side)):
            place = manifesto.at(side, index)
            try:
                path = pack.find(name)
                if rule and path.suffix.lower() not in (".svg", ".json"):
                    raise InvalidValue(
                        "invalid-drawing",
                        "The judge cannot read a photo.",
                        "Trace it as an SVG file, or leave out the rule.",
                    )
                ink = trace(path, bool(rule))
                ink = checked(ink) if rule or path.suffix.lower() == ".json" else ink
            except InvalidValue as error:
                problems.append(error.at(place))
                continue
            if rule and (wrong := mislabelled(rule, name, Sample(Drawing.of(ink), original, 0))):
                problems.append(
                    place.problem(
                        "wrong-verdict",
                        wrong,
                        "Move it to the other side, draw it more plainly, or change the rule.",
                        name,
                    )
                )
            found.append((ink, original))
    raise_if_any(problems)
    return found


def drawn_anew(pack: Pack, manifesto: Manifesto, trace: Trace) -> Drawn:
    source = pack.sources[manifesto.name]
    rule, world = sentences(manifesto) if manifesto.rule else (None, None)
    own = _own_drawings(pack, manifesto, rule, trace)
    originals, fakes = ([ink for ink, original in own if original == side] for side in (True, False))
    if rule is None:
        return Drawn(source, originals, fakes, originals[0], [])
    given = given_samples(own)
    if len(given) == 2 * SIDE:
        refuse_rivals(manifesto, fairness_of(rule, world), given, "Replace one drawing with")
    with located_at(manifesto.at("rule")):
        return composed(rule, world, manifesto.seed, source, given)
