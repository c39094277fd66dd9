"""Draws or judges for one rule. The judge and the pipeline are slow to load, so each is imported on use."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ....core.problems import InvalidValue, KitError, Place, UsageError, listed, located_at
from ....core.progress import Progress, no_progress
from ..puzzles.drawing_json import PER_SIDE, DrawingJson
from .files import existing, picture_path, write
from .schema import DIFFICULTIES, LEVELS, Manifesto
from .store import Estimate, PuzzleData

if TYPE_CHECKING:
    from ..puzzles.language.expressions import Expression

_SHARED_FIELDS = ("originals", "fakes", "masterpiece", "pairs", "hint", "tip", "spoken", "claim", "estimate", "kept")


@dataclass(frozen=True)
class Verdict:
    verdict: str  # original, fake or ambiguous
    reason: str


@dataclass(frozen=True)
class Puzzle:
    """The drawings and hints of one rule. docs/api-manifestos.md describes the attributes."""

    rule: str
    originals: list[DrawingJson]
    fakes: list[DrawingJson]
    masterpiece: DrawingJson
    pairs: list[list[DrawingJson]]
    _: KW_ONLY
    world: str = ""
    seed: int = 0
    hint: str = ""
    tip: str = ""
    spoken: tuple[str, ...] = ()
    claim: str = ""
    estimate: Estimate | None = None
    kept: tuple[int, ...] = ()

    @property
    def reading(self) -> str:
        """What the rule is taken to mean, in plain words."""
        return reading(self.rule) if self.rule else ""

    def as_json(self) -> dict[str, Any]:
        """Returns the puzzle as JSON data, with what the judge finds in each figure."""
        from ..puzzles.judge.figure import Drawing
        from ..puzzles.judge.serialization import to_json

        def found(drawings: Sequence[DrawingJson]) -> list[DrawingJson]:
            return [to_json(drawing, findings=True) for drawing in Drawing.several(drawings)]

        return {
            "rule": self.rule,
            "reading": self.reading,
            "world": self.world or None,
            "world_reading": reading(self.world) if self.world else None,
            "seed": self.seed,
            "originals": found(self.originals),
            "fakes": found(self.fakes),
            "masterpiece": found([self.masterpiece])[0],
            "pairs": [found(pair) for pair in self.pairs],
            "hint": self.hint,
            "tip": self.tip,
            "spoken": list(self.spoken),
            "claim": self.claim,
            "estimate": self.estimate and self.estimate._asdict(),
        }

    def save(
        self,
        file: str | Path,
        *,
        lang: str | None = None,
        hint: str = "",
        level: str | None = None,
        difficulty: str | None = None,
    ) -> Path:
        """Writes the card as a PDF to print, or as a picture of its front, and returns the path.

        `hint` replaces the Written Hint. Without it, a card that is not in English has a blank to fill in by hand.
        `level` and `difficulty` overrule the estimate.
        """
        from ....core.languages import serves
        from ....i18n.selection import language_named
        from . import deck
        from .card_kit import card_file, card_kit

        path = picture_path(file)
        is_english = not lang or serves("en", language_named(lang))
        for name, given, known in (("level", level, LEVELS), ("difficulty", difficulty, DIFFICULTIES)):
            if given and given not in known:
                raise UsageError(f'"{given}" is not a {name}. Use {listed(known, "or")}.')
        grades = {"level": level or None, "difficulty": difficulty or ""}
        own = Manifesto(name="Your manifesto", rule=self.rule, hint=hint).model_copy(update=grades)
        card = deck.ManifestoCard(1, own, data_of(self), is_english, as_written=True)
        card.name = card.name if is_english else ""
        kit = card_kit("card", [card], ("manifestos",))
        try:
            content = card_file(kit, path.suffix.lower(), lang)
        except KitError as error:
            if (problem := error.problems[0]).file.endswith(".po"):
                raise
            cause = f"The Written Hint cannot be printed. {problem.cause}"
            hint = "Give a shorter hint of your own, with --hint."
            raise Place("rule").error(problem.code, cause, hint, problem.value) from None
        write(path, content)
        return path


def puzzle_of(data: PuzzleData, rule: str, world: str, seed: int) -> Puzzle:
    return Puzzle(rule, world=world, seed=seed, **{name: getattr(data, name) for name in _SHARED_FIELDS})


def data_of(puzzle: Puzzle, source: str = "") -> PuzzleData:
    return PuzzleData(source, **{name: getattr(puzzle, name) for name in _SHARED_FIELDS})


def rule_and_world(rule: str, world: str = "") -> tuple["Expression", "Expression | None"]:
    from ..puzzles.disambiguation import parse_rule

    with located_at(Place("rule")):
        meaning = parse_rule(rule)
    with located_at(Place("world")):
        return meaning, parse_rule(world) if world else None


def reading(rule: str) -> str:
    """Returns what a rule is taken to mean, as plain sentences that mean the same when they are used as a rule."""
    from ..puzzles.language import parser

    return parser.reading(rule_and_world(rule)[0])


def draw(
    rule: str,
    *,
    world: str = "",
    seed: int = 0,
    originals: Sequence[DrawingJson] = (),
    fakes: Sequence[DrawingJson] = (),
    unlike: Sequence[DrawingJson] = (),
    progress: Progress | None = None,
) -> Puzzle:
    """Returns a puzzle whose twelve drawings fit no rival rule. Any drawings that are given are among them.

    The new drawings differ from those in `unlike`.
    """
    from .composing import compose_puzzle, given_samples

    meaning, shared = rule_and_world(rule, world)
    with located_at(Place("drawings")):
        inks = [_grouped_with_number(number, ink) for number, ink in enumerate([*originals, *fakes], 1)]
        old = [*zip(unlike, _verdicts(meaning, unlike), strict=True)]
    replaced = given_samples([(ink, found.verdict == "original") for ink, found in old])
    given = [(ink, index < len(originals)) for index, ink in enumerate(inks)]
    with located_at(Place("rule")):
        if (most := max(len(originals), len(fakes))) > PER_SIDE:
            cause = f"A card has room for {PER_SIDE} Originals and {PER_SIDE} Fakes."
            raise InvalidValue("invalid-drawing", cause, "Keep fewer drawings.", most)
        for (_, original), found in zip(given, _verdicts(meaning, inks), strict=True):
            if found.verdict != ("original" if original else "fake"):
                cause = f"A drawing that is kept does not belong on its side. {found.reason}"
                raise InvalidValue("wrong-verdict", cause, "Replace it.", found.verdict)
        drawn = compose_puzzle(meaning, shared, seed, "", given_samples(given), replaced, progress or no_progress)
    return puzzle_of(drawn, rule, world, seed)


def judge(rule: str, drawings: str | Path | Sequence[DrawingJson]) -> list[Verdict]:
    """Returns a verdict for each drawing in a list, or in a photo, an SVG file or a JSON file."""
    meaning, _ = rule_and_world(rule)
    return _verdicts(meaning, drawings)


def _verdicts(meaning: "Expression", drawings: str | Path | Sequence[DrawingJson]) -> list[Verdict]:
    from ..puzzles.judge.evaluation import evaluate
    from ..puzzles.judge.figure import Drawing
    from ..puzzles.reasons import reason
    from ..puzzles.truth import verdict

    seen = Drawing.several(read_drawings(drawings))
    return [Verdict(verdict(evaluate(meaning, drawing)), reason(meaning, drawing)) for drawing in seen]


def read_drawings(drawings: str | Path | Sequence[DrawingJson]) -> list[DrawingJson]:
    """Returns the drawings in a list, a photo, an SVG file or a JSON file, with their strokes grouped into figures."""
    with located_at(Place(str(drawings) if isinstance(drawings, str | Path) else "drawings")):
        inks = _drawings_in(existing(drawings)) if isinstance(drawings, str | Path) else drawings
        return [_grouped_with_number(number, ink) for number, ink in enumerate(inks, 1)]


def _grouped_with_number(number: int, ink: DrawingJson) -> DrawingJson:
    from ..puzzles.judge.grouping import grouped

    try:
        return grouped(ink)
    except InvalidValue as error:
        raise InvalidValue(error.code, f"Drawing {number}: {error.cause}", error.hint, error.value) from None


def _drawings_in(path: Path) -> Any:
    from .drawing_files import trace

    found = trace(path)
    if isinstance(found, dict):
        sides = [found.get(side) for side in ("originals", "fakes")]
        found = [each for side in sides if isinstance(side, list) for each in side] or None
    if not isinstance(found, list):
        hint = "Give a list of drawings, or what manifesto draw --json printed."
        raise InvalidValue("invalid-drawing", "This file holds no drawings.", hint, path.name)
    return [found] if path.suffix.lower() != ".json" or (found and isinstance(found[0], dict)) else found
