"""The schema of Rheber's score file, and the checks that it describes a possible game."""

from collections.abc import Iterator
from typing import Annotated, Literal

from ...kit.schema import Lowercase
from ...rules import Model, Problem, fold
from ..scores import NonNegative
from .constants import RheberConstants

GALLERIST = "Gallerist"


class Collector(Model):
    mistakes: NonNegative
    guesses: NonNegative | None = None  # not counting blanks
    blanks: NonNegative = 0
    inspector_mistakes: NonNegative | None = None
    masterpieces: NonNegative | None = None


class RheberScoreFile(Model):
    variant: Annotated[Literal["basic", "intermediate", "advanced"], Lowercase]
    scam_level: int
    difficulty: str | None = None
    forger: int | None = None
    collectors: dict[str, Collector]


def score_file_problems(game: RheberScoreFile, constants: RheberConstants, counts: range) -> Iterator[Problem]:
    yield from _levels(game, constants)
    yield from _names(game)
    if (count := len(game.collectors)) not in counts:
        cause = f"A game has {counts[0]} to {counts[-1]} Collectors, not {count}."
        yield game.at("collectors").problem("invalid-score", cause, "List every player but the Gallerist.", count)
        return
    on_display = constants.top_level * (count - 1) + (constants.gallerist_places if game.variant == "advanced" else 0)
    for name, collector in game.collectors.items():
        yield from [*_guesses(name, collector, game.variant, on_display)] or _count(name, collector, game, on_display)


def _levels(game: RheberScoreFile, constants: RheberConstants) -> Iterator[Problem]:
    if not 0 <= game.scam_level <= constants.top_level:
        cause = f"The Scam Level cannot be {game.scam_level}."
        yield game.at("scam_level").problem(
            "invalid-score", cause, f"Use a number from 0 to {constants.top_level}.", game.scam_level
        )
    place, top, otherwise = game.at("forger"), constants.top_space, "Remove this line, or make the variant advanced."
    if game.forger is None:
        if game.variant == "advanced":
            cause = "An Advanced game needs the space of the Forger token."
            yield game.at("variant").problem(
                "invalid-score", cause, f'Add "forger:" with a number from 0 to {top}.', "forger"
            )
    elif game.variant == "basic":
        yield place.problem("invalid-score", "The Basic game has no Forger token.", otherwise, game.forger)
    elif game.variant == "intermediate" and game.forger != top:
        yield place.problem(
            "invalid-score", f"In the Intermediate game the Forger token stays on {top}.", otherwise, game.forger
        )
    elif not 0 <= game.forger <= top:
        cause = f"The Forger token cannot be on {game.forger}."
        yield place.problem("invalid-score", cause, f"Use a number from 0 to {top}.", game.forger)


def _names(game: RheberScoreFile) -> Iterator[Problem]:
    first: dict[str, str] = {}
    for name, collector in game.collectors.items():
        place = game.at("collectors", name)
        if not name.strip():
            yield collector.at().problem("invalid-score", "This Collector has no name.", "Write one before the colon.")
        elif fold(name).removeprefix("the_") == fold(GALLERIST):
            hint = "The Gallerist's score is worked out from the others. Remove this entry, or rename it."
            yield place.problem("invalid-score", f'A Collector cannot be called "{name}".', hint, name)
        elif (other := first.setdefault(fold(name), name)) != name:
            cause = f'"{name}" and "{other}" are the same name.'
            yield place.problem("invalid-score", cause, "Give each Collector a different name.", name)


def _guesses(name: str, collector: Collector, variant: str, on_display: int) -> Iterator[Problem]:
    inspector = collector.inspector_mistakes
    recount = f"The other museums hold {on_display} Masterpieces at most. Count again."
    if variant == "basic" and collector.blanks:
        cause = f"{name} has blanks, but the Basic game allows none."
        yield collector.at("blanks").problem(
            "invalid-score", cause, "Remove them, or make the variant intermediate.", collector.blanks
        )
    elif collector.mistakes + collector.blanks > on_display:
        cause = f"{name} cannot have {collector.mistakes + collector.blanks} mistakes and blanks in all."
        yield collector.at("mistakes").problem("invalid-score", cause, recount, collector.mistakes)
    if inspector is None:
        if variant == "advanced":
            cause = f"The mistakes of {name}'s Inspector are missing."
            yield collector.at().problem("invalid-score", cause, 'Add "inspector_mistakes:" with their number.', name)
    elif variant != "advanced":
        cause = f"The {variant.title()} game has no Inspectors."
        yield collector.at("inspector_mistakes").problem(
            "invalid-score", cause, "Remove this, or make the variant advanced.", inspector
        )
    elif inspector > on_display:
        cause = f"{name}'s Inspector cannot have made {inspector} mistakes."
        yield collector.at("inspector_mistakes").problem("invalid-score", cause, recount, inspector)


def _count(name: str, collector: Collector, game: RheberScoreFile, on_display: int) -> Iterator[Problem]:
    """Checks the number of guesses, which a file gives together with the difficulty or not at all."""
    place, guesses = collector.at("guesses"), collector.guesses
    if guesses is None:
        if game.difficulty is not None:
            cause = f"With a difficulty, the Scam Level depends on how many guesses {name} made."
            yield collector.at().problem("invalid-score", cause, 'Add "guesses:" with their number.', name)
    elif game.difficulty is None:
        cause = f"The Scam Level for {name}'s guesses depends on the difficulty."
        yield place.problem("invalid-score", cause, 'Add a line such as "difficulty: medium".', guesses)
    elif (shown := guesses + collector.blanks) > on_display:
        cause = f"{name} cannot have {shown} guesses and blanks in all."
        hint = f"The other museums hold {on_display} Masterpieces at most. Count again."
        yield place.problem("invalid-score", cause, hint, guesses)
    elif collector.mistakes > guesses or (collector.inspector_mistakes or 0) > shown:
        yield place.problem("invalid-score", f"{name} has more mistakes than guesses.", "Count again.", guesses)
