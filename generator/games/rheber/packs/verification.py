"""Checks that existing drawings still make a fair puzzle."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ....core.problems import InvalidValue, Problem, collecting, raise_if_any
from ..puzzles import hints
from ..puzzles.composer.seeding import fresh_samples, puzzle_composer, seeds_of_both_sides
from ..puzzles.difficulty import estimate
from ..puzzles.disambiguation import parse_rule
from ..puzzles.drawing_json import PER_SIDE, DrawingJson, painted
from ..puzzles.judge.evaluation import evaluate, follows
from ..puzzles.judge.figure import Drawing, Sample
from ..puzzles.judge.serialization import to_json
from ..puzzles.language.expressions import Expression
from ..puzzles.reasons import describe, reason
from ..puzzles.rivals.fairness import Fairness, Rival, RivalReport, in_words
from ..puzzles.truth import as_bool
from .pack import Pack
from .schema import Manifesto
from .store import Estimate, PuzzleData

_REDRAW = "Run kitpress manifesto build on the pack to draw it again."
_REDRAW_KEPT = "It has pinned drawings. Draw it again in the studio, or change its seed to replace all twelve."
_SIDES = {True: "an Original", False: "a Fake", None: "ambiguous"}
_RIVALS_SHOWN = 2
_SKETCH_SIDE = 56
_BRAILLE = 0x2800  # the blank braille cell, to which each dot adds one bit
_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
_REFUTERS_TO_CHOOSE_FROM = 8


def verified(
    pack: Pack, manifesto: Manifesto, drawn: PuzzleData, is_new: bool = False, is_named_already: bool = False
) -> PuzzleData:
    """Judges every drawing and searches for rivals again, and returns the data with new hints and a new claim.

    Raises KitError if a drawing is on the wrong side, or a rival fits.
    """
    if not manifesto.rule:
        return drawn
    rule, world = sentences(manifesto)
    names, inks, sides = zip(*drawn.labelled(), strict=True)
    samples = [Sample(drawing, side, 0) for drawing, side in zip(Drawing.several(inks), sides, strict=True)]
    twelve = samples[: 2 * PER_SIDE]
    wrong = [text for name, sample in zip(names, samples, strict=True) if (text := label_error(rule, name, sample))]
    source = pack.sources[manifesto.name]
    is_edited = drawn.source != source
    if world and is_edited:
        # Only the author's own drawings may lie outside the world.
        outside = sum(not follows(world, sample.drawing) for sample in twelve)
        if outside > len(manifesto.originals) + len(manifesto.fakes):
            wrong.append(f"{outside} of the drawings lie outside its world.")
    redraw = _REDRAW_KEPT if drawn.kept else _REDRAW
    hint = redraw if is_edited else f"Undo the edit to {pack.store.path.name}, or change the seed."
    causes = wrong if is_named_already else [f'In "{manifesto.name}": {text}' for text in wrong]
    raise_if_any([manifesto.at("rule").problem("wrong-verdict", cause, hint, manifesto.name) for cause in causes])
    is_current = pack.is_up_to_date(manifesto) and not drawn.changes
    fairness = fairness_of(rule, world, drawn.paraphrases if is_current else ())
    report = raise_if_rivals(manifesto, fairness, twelve, f"{hint} It needs")
    drawn = with_hints(replace(drawn, source=source), rule, report)
    # A card that was stored with no estimate keeps the level and the difficulty that it has printed.
    drawings = [sample.drawing for sample in twelve]
    return with_estimate(drawn, rule, drawings[:PER_SIDE], drawings[PER_SIDE:]) if drawn.estimate or is_new else drawn


def sentences(manifesto: Manifesto) -> tuple[Expression, Expression | None]:
    """Returns a manifesto's parsed rule and world."""
    read: dict[str, Expression] = {}
    problems: list[Problem] = []
    for key, text in (("rule", manifesto.rule), ("world", manifesto.world)):
        with collecting(problems, manifesto.at(key)):
            if text:
                read[key] = parse_rule(text)
    raise_if_any(problems)
    return read["rule"], read.get("world")


def label_error(rule: Expression, name: str, sample: Sample) -> str:
    """Returns a sentence that says why a drawing is on the wrong side, or "" if it is on the right one."""
    drawing = sample.drawing
    if (label := as_bool(evaluate(rule, drawing))) == sample.original:
        return ""
    return f"{name} is {_SIDES[label]}. {reason(rule, drawing)} The judge sees {describe(drawing) or 'nothing'}."


def fairness_of(rule: Expression, world: Expression | None, paraphrases: Sequence[str] = ()) -> Fairness:
    """Returns the fairness check of a rule. Its fresh drawings are made on demand, always from the same seed."""

    def fresh() -> Iterator[Sample]:
        composer = puzzle_composer(rule, world, seed=0)
        with suppress(InvalidValue):  # an author may draw what the composer cannot
            yield from fresh_samples(composer, seeds_of_both_sides(composer))

    return Fairness(rule, fresh(), paraphrases)


def raise_if_rivals(manifesto: Manifesto, fairness: Fairness, twelve: Sequence[Sample], hint: str) -> RivalReport:
    """Raises KitError if a rival fits. `hint` begins the sentence that describes a drawing which would refute it."""
    report, problems = fairness.search(twelve, enough=_RIVALS_SHOWN), []
    for rival in report.rivals:
        cause = f'The drawings of "{manifesto.name}" also fit a rival rule: {in_words(rival)}.'
        refutation = _refutation(fairness, rival, hint)
        problems.append(manifesto.at("rule").problem("rival-rule", cause, refutation, in_words(rival)))
    raise_if_any(problems)
    return report


def _refutation(fairness: Fairness, rival: Rival, hint: str) -> str:
    if not (refuters := fairness.simplest_refuting(rival, _REFUTERS_TO_CHOOSE_FROM)):
        return "Draw one that tells the two apart."
    drawing, original, _ = refuters[0]
    return f"{hint} {_SIDES[original]} like this one, with {describe(drawing)}:\n{_braille_sketch(to_json(drawing))}"


def with_hints(drawn: PuzzleData, rule: Expression, report: RivalReport) -> PuzzleData:
    """Returns the data with the hints that the rule gives, and the result of the search for rivals."""
    return replace(
        drawn,
        hint=hints.written_hint(rule),
        tip=hints.tip(rule),
        spoken=tuple(hints.spoken_hints(rule)),
        claim=report.claim,
        paraphrases=report.paraphrases,
    )


def with_estimate(drawn: PuzzleData, rule: Expression, originals: list[Drawing], fakes: list[Drawing]) -> PuzzleData:
    return replace(drawn, estimate=Estimate(*estimate(rule, originals, fakes)))


def _braille_sketch(drawing: DrawingJson) -> str:
    """Returns a drawing as braille characters, to show in a terminal."""
    from PIL import Image, ImageDraw

    image = Image.new("1", (_SKETCH_SIDE, _SKETCH_SIDE))
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, _SKETCH_SIDE - 1, _SKETCH_SIDE - 1), outline=1)
    for kind, path in painted(drawing):
        points = [(x * _SKETCH_SIDE / 100, y * _SKETCH_SIDE / 100) for x, y in path]
        if kind == "dot":
            pen.circle(points[0], 1, fill=1)
        elif kind == "line":
            pen.line(points, fill=1)
        else:
            pen.polygon(points, fill=int(kind == "filled"), outline=1)

    def cell(left: int, top: int) -> str:
        return chr(_BRAILLE + sum(bool(image.getpixel((left + x, top + y))) << bit for bit, (x, y) in enumerate(_DOTS)))

    return "\n".join(
        "  " + "".join(cell(left, top) for left in range(0, _SKETCH_SIDE, 2)) for top in range(0, _SKETCH_SIDE, 4)
    )
