"""Problems in a user's input, as data, and the exceptions that carry them.

Code decides by a problem's `code`, `value`, `pieces` and `remedy`. Its wording is only for people.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from .problem_codes import Code

MOST_PROBLEMS = 200  # for one file or part. Finding a suggestion for each takes time, and nobody reads more.
_LONGEST_QUOTE = 40

# What gets past a problem without an edit: a draft, accepting an outdated cell, or waiving a check.
Remedy = Literal["", "draft", "accept", "waive"]


class Place(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def problem(self, code: Code, cause: str, hint: str, value: object = "") -> "Problem":
        return Problem("error", code, self.file, self.line, cause, hint, str(value))

    def warning(self, code: Code, cause: str, hint: str, value: object = "") -> "Problem":
        return Problem("warning", code, self.file, self.line, cause, hint, str(value))

    def error(
        self, code: Code, cause: str, hint: str, value: object = "", overflow: "Overflow | None" = None
    ) -> "KitError":
        return KitError([Problem("error", code, self.file, self.line, cause, hint, str(value), overflow)])


class Overflow(NamedTuple):
    """All the text in a box that is too full, and about how many characters too long it is."""

    text: str
    excess: int


class PieceRef(NamedTuple):
    """Names a piece. `row` is the place of the row of data that it is made from."""

    part: str
    id: str
    row: Place | None = None


@dataclass(frozen=True)
class Problem:
    """Two problems are equal if they have the same cause at the same place, whichever pieces they are on."""

    severity: Literal["error", "warning"]
    code: Code
    file: str
    line: int | None
    cause: str
    general_hint: str = field(compare=False)  # the part of the hint that suits any front end
    value: str = field(default="", compare=False)  # the name, cell or text that is wrong
    overflow: Overflow | None = field(default=None, compare=False, repr=False)
    pieces: tuple[PieceRef, ...] = field(default=(), compare=False)
    face_text: str = field(default="", compare=False, repr=False)  # all the text on a face that cannot be laid out
    suggestions: tuple[str, ...] = field(default=(), compare=False, repr=False)  # replacements that the hint offers
    command_hint: str = field(default="", compare=False, repr=False)  # the part that only suits the command line
    remedy: Remedy = field(default="", compare=False, repr=False)

    @property
    def hint(self) -> str:
        return f"{self.general_hint} {self.command_hint}".strip()

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)

    @property
    def piece(self) -> PieceRef | None:
        return self.pieces[0] if self.pieces else None

    @property
    def message(self) -> str:
        """The cause, followed by the pieces that have the problem."""
        if not self.piece:
            return self.cause
        row = f" ({self.piece.row})" if self.piece.row and self.piece.row != self.place else ""
        others = f" and {len(self.pieces) - 1:,} more" if len(self.pieces) > 1 else ""
        return f"{self.cause} This is on piece {self.piece.id}{row}{others}."

    def moved_to(self, place: Place) -> "Problem":
        return replace(self, file=place.file, line=place.line)

    def with_hint(self, hint: str) -> "Problem":
        return replace(self, general_hint=hint, command_hint="", remedy="")

    def with_command(self, command_hint: str, remedy: Remedy = "") -> "Problem":
        return replace(self, command_hint=command_hint, remedy=remedy)

    def in_a_draft(self) -> "Problem":
        """Leaves out the advice to print a draft."""
        return self.with_command("") if self.remedy == "draft" else self

    def as_json(self) -> dict[str, object]:
        """Here `file` is a path that a program can open, so a worksheet's name moves to the message."""
        own = {key: getattr(self, key) for key in ("severity", "code", "file", "line", "message", "hint", "value")}
        own["piece"] = self.piece and {"part": self.piece.part, "id": self.piece.id}
        sheet = re.fullmatch(r"(.+\.(?:xls[xm]?|ods))\[(.+)\]", self.file, re.IGNORECASE)
        return own | {"file": sheet[1], "message": f'On the worksheet "{sheet[2]}": {self.message}'} if sheet else own

    def __str__(self) -> str:
        label = "Warning: " if self.severity == "warning" else ""
        return f"{self.place}  {label}{self.message}\n  {self.hint}"


def merged(problems: Iterable[Problem]) -> list[Problem]:
    """Lists each problem once, with all the pieces that have it, in order of file and line."""
    pieces: dict[Problem, dict[PieceRef, None]] = {}
    for problem in problems:
        pieces.setdefault(problem, {}).update(dict.fromkeys(problem.pieces))
    unique = (replace(problem, pieces=tuple(own)) for problem, own in pieces.items())
    return sorted(unique, key=lambda problem: (problem.file, problem.line or 0))


class KitError(Exception):
    """The user's content has problems."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = merged(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class LimitExceeded(KitError):
    """A stated limit was passed. This ends the build at once, whereas other problems are collected."""


class UsageError(Exception):
    """The request itself is wrong: a kit, part, option or value that does not exist."""


class FileChanged(Exception):
    """A save was refused, because the file has changed on disk since it was read. The argument is the file's name."""


class InvalidValue(ValueError):
    """A problem whose place is not known where it is raised. The caller adds the place."""

    command_hint = ""
    remedy: Remedy = ""

    def __init__(self, code: Code, cause: str, hint: str, value: object = "", suggestions: Iterable[str] = ()) -> None:
        super().__init__(cause)
        self.code, self.cause, self.hint, self.value = code, cause, hint, value
        self.suggestions = tuple(suggestions)

    def with_command(self, command_hint: str, remedy: Remedy = "") -> "InvalidValue":
        self.command_hint, self.remedy = command_hint, remedy
        return self

    def at(self, place: Place) -> Problem:
        problem = place.problem(self.code, self.cause, self.hint, self.value)
        return replace(problem, suggestions=self.suggestions, command_hint=self.command_hint, remedy=self.remedy)

    def as_usage(self) -> UsageError:
        return UsageError(f"{self.cause} {self.hint} {self.command_hint}".strip())


def problems_of(error: KitError) -> list[Problem]:
    """Returns an error's problems, for work that goes on to find more. An exceeded limit is raised again."""
    if isinstance(error, LimitExceeded):
        raise error
    return error.problems


@contextmanager
def collecting(problems: list[Problem], place: Place) -> Iterator[None]:
    """Adds the problems that the block raises to `problems`. An InvalidValue is reported at `place`."""
    try:
        yield
    except InvalidValue as error:
        problems.append(error.at(place))
    except KitError as error:
        problems += problems_of(error)


@contextmanager
def located_at(place: Place) -> Iterator[None]:
    """Reports an InvalidValue that the block raises at `place`."""
    try:
        yield
    except InvalidValue as error:
        raise KitError([error.at(place)]) from None


def raise_if_any(problems: list[Problem]) -> None:
    if problems:
        raise KitError(problems)


def listed(names: Iterable[object], last: str = "and", most: int = 12) -> str:
    """Returns 'a, b and c', cut short when there are too many names to read."""
    words = [str(name) for name in names]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def nearest(name: object, names: Iterable[object]) -> str | None:
    """Returns the known name that an unknown one is probably a misspelling of."""
    from difflib import get_close_matches

    known = {str(each).casefold(): str(each) for each in names}
    close = get_close_matches(str(name).casefold()[:100], known, n=1)
    return known[close[0]] if close else None


def suggest(name: object, names: Iterable[object]) -> str:
    """Returns the hint for an unknown name: the nearest known name, or else all of them."""
    known = [*dict.fromkeys(map(str, names))]
    if meant := nearest(name, known):
        return f'Did you mean "{meant}"?'
    return f"Use {listed(known, 'or', most=30)}." if known else "There are none to choose from."


def shortened(text: str) -> str:
    """Returns the start of a text on one line, to be quoted in a message."""
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3].rstrip()}..."
