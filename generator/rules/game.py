"""What a game's own rules offer to the engine, and how a kit's `game` key finds them."""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol, runtime_checkable

from .. import games
from ..core.problems import KitError, Problem, raise_if_any, suggest
from ..core.progress import Progress
from ..kit.load import Kit
from ..kit.options import Setting
from .declared import declared_problems


@dataclass(frozen=True)
class Score:
    scores: dict[str, int]
    winners: list[str]
    ending: str | None
    explanation: list[str]


class Game(Protocol):
    """Made from a kit whose declared checks pass. Templates see it as `game`."""

    def problems(self) -> list[Problem]: ...

    def score(self, source: Any, file: str) -> Score: ...


@runtime_checkable
class Audited(Protocol):
    """Rules with checks that are too slow for every build. `check` runs them."""

    def audit(self, progress: Progress) -> list[Problem]: ...


def checked_game(kit: Kit, settings: Mapping[str, Setting]) -> Game | None:
    """Run every check on a kit, and return its game's rules if it names any."""
    problems = declared_problems(kit)
    if not kit.spec.game:
        raise_if_any(problems)
        return None
    names = [module.name.replace("_", "-") for module in pkgutil.iter_modules(games.__path__) if module.name[0] != "_"]
    if kit.spec.game not in names:
        message = f'There are no rules for a game called "{kit.spec.game}".'
        hint = f'{suggest(kit.spec.game, names)} A new game needs no "game" key.'
        raise KitError([*problems, kit.spec.at("game").problem("unknown-game", message, hint, kit.spec.game)])
    try:
        game: Game = import_module(f"{games.__name__}.{kit.spec.game.replace('-', '_')}").Rules(kit, settings)
    except KitError as error:
        reported = {(problem.file, problem.line) for problem in problems}
        raise KitError(problems + [p for p in error.problems if (p.file, p.line) not in reported]) from None
    raise_if_any(problems + game.problems())
    return game
