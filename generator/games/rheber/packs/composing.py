"""Runs the composer for a manifesto, keeping any drawings that its author gave."""

from collections.abc import Sequence
from pathlib import Path

from ....core.problems import InvalidValue, located_at, raise_if_any
from ....core.progress import Progress, no_progress
from ..puzzles.composer.composition import compose
from ..puzzles.drawing_json import PER_SIDE, DrawingJson, checked
from ..puzzles.judge.figure import Drawing, Sample
from ..puzzles.judge.serialization import to_json
from ..puzzles.language.expressions import Expression
from .pack import Pack, named_files
from .schema import Manifesto
from .store import PuzzleData
from .verification import fairness_of, label_error, raise_if_rivals, sentences, with_estimate, with_hints


def given_samples(own: Sequence[tuple[DrawingJson, bool]]) -> tuple[Sample, ...]:
    """Returns an author's drawings as samples. Their families are negative, so they differ from the composer's."""
    return tuple(Sample(Drawing.of(ink), original, -index) for index, (ink, original) in enumerate(own, 1))


def compose_puzzle(
    rule: Expression,
    world: Expression | None,
    seed: int,
    source: str = "",
    given: tuple[Sample, ...] = (),
    replaced: tuple[Sample, ...] = (),
    progress: Progress = no_progress,
) -> PuzzleData:
    """Draws a puzzle for a rule, and adds its hints."""
    puzzle = compose(rule, world, seed, given, replaced, progress)
    originals, fakes = [*map(to_json, puzzle.originals)], [*map(to_json, puzzle.fakes)]
    pairs = [[*map(to_json, pair)] for pair in puzzle.pairs]
    drawn = PuzzleData(source, originals, fakes, to_json(puzzle.masterpiece), pairs)
    return with_estimate(with_hints(drawn, rule, puzzle.report), rule, puzzle.originals, puzzle.fakes)


def own_drawing(path: Path, name: str, is_original: bool, rule: Expression | None) -> DrawingJson:
    """Reads an author's drawing. Raises InvalidValue if that fails, or if the rule puts it on the other side."""
    from .drawing_files import trace  # drawing a single rule does not need the SVG reader

    ink: DrawingJson = trace(path, bool(rule))
    ink = checked(ink) if rule or path.suffix.lower() == ".json" else ink
    if rule and (wrong := label_error(rule, name, Sample(Drawing.of(ink), is_original, 0))):
        hint = "Move it to the other side, draw it more plainly, or change the rule."
        raise InvalidValue("wrong-verdict", wrong, hint, name)
    return ink


def own_drawings(pack: Pack, manifesto: Manifesto, rule: Expression | None) -> list[tuple[DrawingJson, bool]]:
    """Reads and judges the files that a manifesto names. Returns each drawing, and whether it is an Original."""
    found, problems = [], []
    for side, name, place in named_files(manifesto):
        try:
            found.append((own_drawing(pack.find(name), name, side == "originals", rule), side == "originals"))
        except InvalidValue as error:
            problems.append(error.at(place))
    raise_if_any(problems)
    return found


def compose_manifesto(pack: Pack, manifesto: Manifesto) -> PuzzleData:
    """Returns new drawings for a manifesto. One with no rule has only its author's drawings."""
    source = pack.sources[manifesto.name]
    rule, world = sentences(manifesto) if manifesto.rule else (None, None)
    own = own_drawings(pack, manifesto, rule)
    originals, fakes = ([ink for ink, original in own if original == side] for side in (True, False))
    if rule is None:
        return PuzzleData(source, originals, fakes, originals[0], [])
    given = given_samples(own)
    if len(given) == 2 * PER_SIDE:
        raise_if_rivals(manifesto, fairness_of(rule, world), given, "Replace one drawing with")
    with located_at(manifesto.at("rule")):
        try:
            return compose_puzzle(rule, world, manifesto.seed, source, given)
        except InvalidValue as error:
            if error.code != "rival-rule" or not given:
                raise
            hint = "Your own drawings may be the cause. Leave out an Original and a Fake, and kitpress draws others."
            raise InvalidValue(error.code, error.cause, hint, error.value) from None
