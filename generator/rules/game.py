"""The protocol that a game implements, and the lookup of the installed game that a kit names."""

from collections.abc import Mapping
from dataclasses import dataclass
from inspect import signature
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from ..core.problems import InvalidValue, KitError, Problem, listed, located_at, raise_if_any, suggest
from ..core.progress import Progress
from ..kit.load import Kit
from ..kit.options import Setting
from .declared import declared_problems

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "kitpress.games"
_METHODS = {"__init__": ("kit", "settings"), "problems": (), "score": ("source", "file")}


@dataclass(frozen=True)
class Score:
    """The result of a game. `ending` names how it ended, if the game can end in several ways."""

    scores: dict[str, int]
    winners: list[str]
    ending: str | None
    explanation: list[str]


class Game(Protocol):
    """A game's checks and scoring. Templates see the instance as `game`."""

    def __init__(self, kit: Kit, settings: Mapping[str, Setting]) -> None:
        """Reads what the game needs from the kit and its option values. Raises KitError if something is missing."""

    def problems(self) -> list[Problem]:
        """Returns the errors that make the kit unplayable. Any of them stops the build."""

    def score(self, source: Any, file: str) -> Score:
        """Scores the parsed YAML of the score file `file`. Raises KitError if no real game could have produced it."""


@runtime_checkable
class Audited(Protocol):
    """A game with further checks that are too slow for every build. Only `kitpress check` runs them."""

    def audit(self, progress: Progress) -> list[Problem]: ...


def checked_game(kit: Kit, settings: Mapping[str, Setting], failed: list[Problem] | None = None) -> Game | None:
    """Runs the kit's declared checks and its game's checks. Returns the game, or None if the kit names none.

    If `failed` is given, the declared checks that fail are added to it instead of being raised.
    """
    problems = declared_problems(kit)
    if failed is not None:
        failed += [each for each in problems if each.code == "check-failed"]
        problems = [each for each in problems if each.code != "check-failed"]
    if not kit.spec.game:
        raise_if_any(problems)
        return None
    try:
        with located_at(kit.spec.at("game")):
            game = _game_class(kit.spec.game)(kit, settings)
    except KitError as error:
        # A row that fails a declared check usually fails the game's model too, for the same cause.
        reported = {problem.place for problem in problems}
        raise KitError([*problems, *(each for each in error.problems if each.place not in reported)]) from None
    raise_if_any([*problems, *game.problems()])
    return game


def _game_class(name: str) -> type[Game]:
    """Imports the one installed game of this name. No other package's code is run."""
    entry = _entry_point(name)
    cause = f'The game "{name}" from the package {_package(entry)}'
    try:
        game_class: type[Game] = entry.load()
    except Exception:  # Importing another package's module can raise anything.
        command = f'python -c "from {entry.module} import {(entry.attr or "*").partition(".")[0]}"'
        hint = f"Reinstall or upgrade that package. To see why it fails, run: {command}"
        raise InvalidValue("broken-game", f"{cause} cannot be loaded.", hint, name) from None
    hint = "Upgrade that package, or tell its author."
    if not isinstance(game_class, type):
        raise InvalidValue("broken-game", f"{cause} is not a class.", hint, name)
    if missing := [f"{method}({', '.join(_METHODS[method])})" for method in _METHODS if not _has(game_class, method)]:
        raise InvalidValue("broken-game", f"{cause} has no method {listed(missing, 'or')}.", hint, name)
    return game_class


def _entry_point(name: str) -> "EntryPoint":
    from importlib.metadata import entry_points

    installed = entry_points(group=ENTRY_POINT_GROUP)
    matches = [entry for entry in installed if entry.name.lower() == name]
    if not matches:
        hint = f"{suggest(name, sorted(installed.names))} For another game, install the package that adds it."
        hint += ' A kit with no rules in Python needs no "game" key.'
        raise InvalidValue("unknown-game", f'There are no rules for a game called "{name}".', hint, name)
    if len(matches) > 1:
        cause = f'The packages {listed(sorted(map(_package, matches)))} each add a game called "{name}".'
        raise InvalidValue("duplicate-name", cause, "Uninstall the one that this kit was not made for.", name)
    return matches[0]


def _package(entry: "EntryPoint") -> str:
    return entry.dist.name if entry.dist else entry.module


def _has(game_class: type, method: str) -> bool:
    """Returns whether the class has the method, and the method accepts the arguments that kitpress passes."""
    # A class without an __init__ of its own inherits one whose signature claims to accept anything.
    if (function := getattr(game_class, method, None)) is object.__init__ or not callable(function):
        return False
    try:
        signature(function).bind("self", *_METHODS[method])
    except TypeError:
        return False
    return True
