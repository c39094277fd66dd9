"""The schema of Storyboard's score file, and the checks that it describes a possible game."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ...core.problems import collecting, listed
from ...kit.options import setting
from ...kit.schema import Option
from ...rules import InvalidValue, Model, Place, Problem, Setting, fold, raise_if_any, suggest
from ..scores import NameList, NonNegative, counted
from .scoring import Act, GameTerms, ScoredAct, score_act


class ActEntry(Model):
    boss: str
    accepted: NonNegative | None = None  # a protest can end the game before anything is counted or guessed
    bonuses: NonNegative = 0
    guesses: dict[str, NonNegative] = {}
    lost_protests: NameList = []


class StoryboardScoreFile(Model):
    players: NameList
    acts: list[ActEntry] = []
    options: dict[str, str] = {}


def player_problems(score_file: StoryboardScoreFile, counts: range) -> Iterator[Problem]:
    if len(score_file.players) not in counts:
        cause = f"This game has {counted(len(score_file.players), 'player')}."
        yield score_file.at("players").problem(
            "invalid-score", cause, f"Storyboard is for {counts[0]} to {counts[-1]}.", len(score_file.players)
        )
    seen = set()
    for index, name in enumerate(score_file.players):
        place = score_file.at("players", index)
        if not name.strip():
            yield place.problem("invalid-score", "This player has no name.", "Write the name, or remove the entry.")
        elif fold(name) in seen:
            yield place.problem(
                "invalid-score", f"{name} is among the players twice.", "Give each player a name of their own.", name
            )
        seen.add(fold(name))


def chosen_options(
    score_file: StoryboardScoreFile, options: Mapping[str, Option], problems: list[Problem]
) -> dict[str, Setting]:
    known = {fold(name): option for name, option in options.items()}
    chosen: dict[str, Setting] = {}
    for name, value in score_file.options.items():
        with collecting(problems, score_file.at("options", name)):
            if fold(name) not in known:
                raise InvalidValue("invalid-score", f'There is no option "{name}".', suggest(name, options), name)
            if fold(name) in chosen:
                raise InvalidValue("invalid-score", f'The option "{name}" is set twice.', "Remove one.", name)
            chosen[fold(name)] = setting(name, known[fold(name)], value)
            if fold(name) == "players" and chosen["players"] != len(score_file.players):
                cause = f"The options say {value} players, but {len(score_file.players)} are named."
                raise InvalidValue("invalid-score", cause, "Remove this option: the names are enough.", value)
    return chosen


def scored_acts(score_file: StoryboardScoreFile, terms: GameTerms) -> list[ScoredAct]:
    """Scores every act. Raises KitError with the problems of all acts."""
    reader = _ActReader(score_file.players, terms)
    points: Mapping[str, int] = dict.fromkeys(score_file.players, terms.start)
    scored: list[ScoredAct] = []
    for number, entry in enumerate(score_file.acts, 1):
        if scored and scored[-1].lost:
            fallen = listed(scored[-1].steps[-1].below_zero)
            cause = f"Act {number} cannot be played: the game was lost in act {number - 1}."
            hint = f"{fallen} fell below 0 there. Correct that act, or remove those after it."
            reader.problems.append(entry.at().problem("invalid-score", cause, hint, number))
            break
        act = reader.act(number, entry)
        # After a problem the points are unknown, so later acts are checked but not scored.
        if not reader.problems:
            result = score_act(terms, number, act, points)
            if len(result.steps) == 1:  # a protest ended the game
                reader.missing_keys.clear()
            if not reader.missing_keys:
                scored.append(result)
                points = result.points
        reader.problems += reader.missing_keys
    raise_if_any(reader.problems)
    return scored


class _ActReader:
    """Converts a score file's entries to Acts, with names spelt as in the list of players, and collects problems."""

    def __init__(self, players: list[str], terms: GameTerms) -> None:
        self._players, self._terms = {fold(name): name for name in players}, terms
        self._turns: Counter[str] = Counter()
        self.problems: list[Problem] = []
        self.missing_keys: list[Problem] = []  # of the latest act. They are allowed if a protest ended the game.

    def act(self, number: int, entry: ActEntry) -> Act:
        self.missing_keys = []
        if entry.accepted is None:
            hint = 'Add "accepted:" with the number of scenes that the boss kept.'
            self.missing_keys.append(
                entry.at().problem("invalid-score", f'"accepted" is missing from act {number}.', hint, "accepted")
            )
        boss = self._boss(entry)
        guesses = self._guesses(number, entry, boss)
        return Act(boss, entry.accepted or 0, entry.bonuses, guesses, list(self._protests(entry, boss)))

    def _report(self, place: Place, cause: str, hint: str, value: object) -> None:
        self.problems.append(place.problem("invalid-score", cause, hint, value))

    def _player(self, name: str, place: Place) -> str:
        if fold(name) not in self._players:
            self._report(place, f'"{name}" is not a player.', suggest(name, self._players.values()), name)
        return self._players.get(fold(name), "")

    def _boss(self, entry: ActEntry) -> str:
        boss = self._player(entry.boss, entry.at("boss"))
        self._turns[boss] += 1
        if boss and self._turns[boss] > self._terms.turns_as_boss:
            allowed = counted(self._terms.turns_as_boss, "turn")
            hint = f"Each player has {allowed} as boss. For more, set challenges_each under options."
            self._report(entry.at("boss"), f"{boss} is boss too many times.", hint, boss)
        return boss

    def _guesses(self, number: int, entry: ActEntry, boss: str) -> dict[str, int]:
        guesses: dict[str, int] = {}
        for name, guess in entry.guesses.items():
            place = entry.at("guesses", name)
            player = self._player(name, place)
            if player and player == boss:
                cause = f"{boss} is the boss of act {number}, and does not guess."
                self._report(place, cause, "Remove this guess, or correct the boss.", name)
            elif player and player in guesses:
                self._report(place, f"{player} guesses twice in act {number}.", "Remove one guess.", name)
            guesses[player] = guess
        missing = [player for player in self._players.values() if player != boss and player not in guesses]
        # A misspelt name would be reported a second time as a missing guess.
        if missing and boss and "" not in guesses:
            cause = f"Act {number} has no guess from {listed(missing)}."
            hint = "Every player but the boss guesses."
            self.missing_keys.append(entry.at("guesses").problem("invalid-score", cause, hint, listed(missing)))
        return guesses

    def _protests(self, entry: ActEntry, boss: str) -> Iterator[str]:
        for index, name in enumerate(entry.lost_protests):
            place = entry.at("lost_protests", index)
            player = self._player(name, place)
            if player and player == boss:
                hint = "The boss judges protests between storytellers. Name the storyteller who lost."
                self._report(place, f"{boss} is the boss, and cannot lose a protest.", hint, name)
            yield player
