"""Whatever goes wrong in Jinja, as a problem at its line and in an author's words."""

import re
from collections.abc import Collection, Iterable
from traceback import walk_tb
from typing import Any

from jinja2 import StrictUndefined, TemplateSyntaxError, UndefinedError
from jinja2.exceptions import SecurityError
from jinja2.utils import missing

from ..core.problems import InvalidValue, KitError, LimitExceeded, Place, UsageError, suggest
from ..kit.values import Record, fold
from .budget import BudgetExceeded

_UNKNOWN_ARGUMENT = re.compile(r"macro '(\w+)' takes no keyword argument '(\w+)'")
_SYNTAX_HINTS = {
    "comment": 'To Jinja, {# opens a comment. Close it with #}, remove it, or print it as {{ "{#" }}.',
    "expected token ','": "Look for a missing comma, at the end of the line above too.",
    "unexpected char": 'Use straight quotes ("), not curly ones, and close each one.',
}


class Stopped(InvalidValue):
    """A macro's own refusal, which is mended where the macro was called."""


class _UnknownName(UndefinedError):
    def __init__(self, owner: object, name: str | int | None, message: str) -> None:
        super().__init__(message)
        self.owner, self.name = owner, name


class Missing(StrictUndefined):
    def __init__(self, hint: str | None = None, obj: Any = missing, name: str | None = None, exc: Any = None) -> None:
        unknown: Any = lambda message: _UnknownName(obj, None if hint else name, message)  # noqa: E731
        super().__init__(hint, obj, name, exc or unknown)


def _meant(name: str, known: Iterable[str]) -> str:
    for each in map(fold, known):
        if each.startswith(f"{fold(name)}_"):
            return f'Did you mean "{each}"? In Jinja, write _ for a hyphen or a space in a name.'
    return suggest(name, known)


def _places(error: Exception, files: Collection[str]) -> list[Place]:
    """The lines of templates that led to an error, the outermost first."""
    places = []
    for frame, line in walk_tb(error.__traceback__):
        if frame.f_code.co_filename in files:
            # Jinja has not mended the line numbers of a macro that was called from Python.
            template = frame.f_globals.get("__jinja_template__")
            places.append(
                Place(frame.f_code.co_filename, template.get_corresponding_lineno(line) if template else line)
            )
    return places


def explained(
    error: Exception, place: Place, files: Collection[str], known: Iterable[str], sources: Iterable[str]
) -> Exception:
    if isinstance(error, KitError | UsageError):
        return error
    places = _places(error, files) or [place]
    place = places[0] if isinstance(error, Stopped) else places[-1]
    if isinstance(error, InvalidValue):
        return (LimitExceeded if isinstance(error, BudgetExceeded) else KitError)([error.at(place)])
    if isinstance(error, TemplateSyntaxError):
        # For a comment that never ends, Jinja gives the file as the name.
        if file := next((each for each in (error.filename, error.name) if each in files), None):
            place = Place(file, error.lineno)
        usual = "Check that each {{ has its }}, and that each {% if %} or {% for %} has its end."
        hint = next((hint for words, hint in _SYNTAX_HINTS.items() if words in str(error.message)), usual)
        return place.error("template-syntax", f"Jinja cannot read this: {str(error.message).rstrip('.')}.", hint)
    if isinstance(error, _UnknownName) and isinstance(error.name, str) and isinstance(error.owner, Record):
        return place.error(
            "unknown-column", f'There is no "{error.name}" in this row.', _meant(error.name, error.owner), error.name
        )
    if isinstance(error, _UnknownName) and isinstance(error.owner, list | tuple) and isinstance(error.name, int):
        message = f"This list of {len(error.owner)} has no entry {error.name}."
        return place.error(
            "template-error", message, "Entries are numbered from 0, so the last is one less than the length."
        )
    if isinstance(error, _UnknownName) and isinstance(error.name, str) and error.owner is missing:
        known = [name for name in known if not name.startswith("_")]
        return place.error(
            "unknown-name", f'The name "{error.name}" is not known here.', _meant(error.name, known), error.name
        )
    if isinstance(error, TypeError) and (wrong := _UNKNOWN_ARGUMENT.search(str(error))):
        heads = re.findall(rf"macro {wrong[1]}\((.*?)\)\s*-?%", "".join(sources), re.DOTALL)
        return place.error(
            "unknown-name",
            f'{wrong[1]}() takes no "{wrong[2]}".',
            suggest(wrong[2], re.findall(r"(?:^|, )(\w+)", ", ".join(heads))),
            wrong[2],
        )
    if isinstance(error, SecurityError):
        return place.error(
            "forbidden-operation", f"A template may not do this: {error}.", "Use the kit's data and Jinja's filters."
        )
    if isinstance(error, RecursionError):
        message = "This template calls itself without end, or is nested too deeply."
        return LimitExceeded([place.problem("over-limit", message, "Remove the call, or give it a way to stop.")])
    hint = "Check the names and values on this line. Is one of them text, or empty, where a number is needed?"
    return place.error("template-error", f"This cannot be worked out: {error}.", hint)
