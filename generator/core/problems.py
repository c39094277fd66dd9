"""What can be wrong with a user's input, and how it is said: place, cause and mend."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

_LONGEST_QUOTE = 40


class Place(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def problem(self, message: str, hint: str) -> "Problem":
        return Problem("error", self.file, self.line, message, hint)

    def warning(self, message: str, hint: str) -> "Problem":
        return Problem("warning", self.file, self.line, message, hint)

    def error(self, message: str, hint: str, overflow: "Overflow | None" = None) -> "KitError":
        return KitError([Problem("error", self.file, self.line, message, hint, overflow)])


class Overflow(NamedTuple):
    """The text in a box that it does not fit, and about how many characters too long it is."""

    text: str
    excess: int


@dataclass(frozen=True)
class Problem:
    severity: Literal["error", "warning"]
    file: str
    line: int | None
    message: str
    hint: str
    overflow: Overflow | None = field(default=None, compare=False, repr=False)

    @property
    def is_overflow(self) -> bool:
        return bool(self.overflow or re.search("does not fit| mm too ", self.message))

    def as_json(self) -> dict[str, object]:
        """Here `file` is a path that a program can open, so a worksheet's name moves to the message."""
        own = {key: getattr(self, key) for key in ("severity", "file", "line", "message", "hint")}
        sheet = re.fullmatch(r"(.+\.(?:xls[xm]?|ods))\[(.+)\]", self.file, re.IGNORECASE)
        return own | {"file": sheet[1], "message": f'On the worksheet "{sheet[2]}": {self.message}'} if sheet else own

    def __str__(self) -> str:
        label = "Warning: " * (self.severity == "warning")
        return f"{Place(self.file, self.line)}  {label}{self.message}\n  {self.hint}"


class KitError(Exception):
    """The user's content has problems. They are listed once each, by file and line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        unique: dict[tuple[str, int, str], Problem] = {}
        for problem in problems:
            unique.setdefault((problem.file, problem.line or 0, problem.message), problem)
        self.problems = [unique[key] for key in sorted(unique, key=lambda key: key[:2])]
        super().__init__("\n".join(map(str, self.problems)))


class LimitExceeded(KitError):
    """Ends the work at once, where other problems are gathered piece by piece."""


class UsageError(Exception):
    """The request itself is wrong: a kit, part, option or value that does not exist."""


class InvalidValue(ValueError):
    """A value that cannot be used, raised where its place is not known. The caller adds the place."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint

    def at(self, place: Place) -> Problem:
        return place.problem(self.message, self.hint)

    def as_usage(self) -> UsageError:
        return UsageError(f"{self.message} {self.hint}")


def problems_of(error: KitError) -> list[Problem]:
    """An error's problems, for work that goes on to find more."""
    if isinstance(error, LimitExceeded):
        raise error
    return error.problems


@contextmanager
def collecting(problems: list[Problem], place: Place) -> Iterator[None]:
    """Adds what goes wrong inside to `problems`. What has no place of its own is at `place`."""
    try:
        yield
    except InvalidValue as error:
        problems.append(error.at(place))
    except KitError as error:
        problems += problems_of(error)


@contextmanager
def located_at(place: Place) -> Iterator[None]:
    """Gives a place to a fault that is found where none is known."""
    try:
        yield
    except InvalidValue as error:
        raise KitError([error.at(place)]) from None


def raise_if_any(problems: list[Problem]) -> None:
    if problems:
        raise KitError(problems)


def listed(names: Iterable[object], last: str = "and", most: int = 12) -> str:
    """'a, b and c', cut short when there are too many to read."""
    words = [str(name) for name in names]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def suggest(name: object, names: Iterable[object]) -> str:
    """The mend for an unknown name: the nearest known one, or else all of them."""
    from difflib import get_close_matches

    known = {str(each).casefold(): str(each) for each in names}
    if close := get_close_matches(str(name).casefold()[:100], known, n=1):
        return f'Did you mean "{known[close[0]]}"?'
    return f"Use {listed(known.values(), 'or', most=30)}." if known else "There are none to choose from."


def shortened(text: str) -> str:
    """On one line, to be quoted in a message."""
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3].rstrip()}..."
