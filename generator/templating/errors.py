"""Turns the exceptions of a running template into problems, at the template's line and in an author's words."""

import inspect
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any, NamedTuple

from jinja2 import StrictUndefined, TemplateRuntimeError, TemplateSyntaxError, UndefinedError
from jinja2.environment import TemplateModule
from jinja2.exceptions import SecurityError
from jinja2.runtime import Macro
from jinja2.utils import Namespace, missing

from ..core.problems import (
    InvalidValue,
    KitError,
    LimitExceeded,
    Place,
    Problem,
    UsageError,
    listed,
    nearest,
    shortened,
    suggest,
)
from ..kit.column_languages import without_translations
from ..kit.files import BUNDLED_TEMPLATES
from ..kit.values import Record, fold
from .arithmetic import NotANumber
from .budget import BudgetExceeded
from .syntax_errors import in_plain_words

_COMMON_TEMPLATES = f"{BUNDLED_TEMPLATES / 'common'}{os.sep}"
_MACRO_NAME = re.compile(r"\{%[-+]?\s*macro\s+(\w+)")


class Scope(NamedTuple):
    """What a failing template could see."""

    sources: Mapping[str, str]  # of the loaded templates, by file
    names: Mapping[str, object]
    filters: Iterable[str]
    tests: Iterable[str]
    values: Iterable[object]  # of the global names


class StoppedByTemplate(InvalidValue):
    """Raised by a template's stop(). It is reported at the line that called the macro."""


class Forbidden(SecurityError):
    """Its message is the name of the attribute that the sandbox does not allow."""


class _UnknownName(UndefinedError):
    """`name` is missing from `owner`. `written_at` is the template's frame and line that asked for it."""

    def __init__(self, owner: object, name: object, is_declared: bool, written_at: "_Frames") -> None:
        super().__init__(str(name))
        self.owner, self.name, self.is_declared, self.written_at = owner, name, is_declared, written_at


_Frames = list[tuple[FrameType, int]]


class Missing(StrictUndefined):
    """Remembers where it was made, because it may fail much later, inside a macro that it was passed to."""

    def __init__(self, hint: str | None = None, obj: Any = missing, name: str | None = None, exc: Any = None) -> None:
        frames = (each for each in walk_stack(inspect.currentframe()) if "__jinja_template__" in each[0].f_globals)
        written_at = [frame] if (frame := next(frames, None)) else []
        # Jinja gives a hint for a name that is declared, such as a macro's parameter, but has no value.
        error: Any = lambda _: _UnknownName(obj, name, hint is not None, written_at)  # noqa: E731
        super().__init__(hint, obj, name, exc or error)


def check_arguments(macro: Macro, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> None:
    """Raises InvalidValue if a macro does not take these arguments."""
    name, known = macro.name, macro.arguments
    if len(args) > len(known) and not macro.catch_varargs:
        cause = f"{name}() is given {len(args)} values, but takes at most {len(known)}."
        raise InvalidValue("template-error", cause, "Remove the extra values, or look for a comma too many.", name)
    for given in () if macro.catch_kwargs else (each for each in kwargs if not each.startswith("_")):
        if given in known[: len(args)]:
            raise InvalidValue("template-error", f'{name}() is given "{given}" twice.', "Give it once.", given)
        if given not in known and given != "caller":
            raise InvalidValue("unknown-name", f'{name}() takes no "{given}".', suggest(given, known), given)


def is_common_template(file: str) -> bool:
    """Tells whether a file is one of the templates that all kits share, and that an author cannot edit."""
    return os.path.abspath(file).startswith(_COMMON_TEMPLATES)  # noqa: PTH100


def line_with(text: str, source: str, start: Place) -> Place:
    """Returns the first line, from `start` on, that has `text` as a whole word, or else `start`."""
    pattern, first = re.compile(rf"(?<!\w){re.escape(text)}(?!\w)"), start.line or 1
    lines = enumerate(source.split("\n")[first - 1 :], first)
    return next((Place(start.file, number) for number, line in lines if text and pattern.search(line)), start)


def as_kit_error(error: Exception, otherwise: Place, scope: Scope) -> Exception:
    """`otherwise` is the place to report if no template's line is known."""
    if isinstance(error, KitError | UsageError):
        return error
    calls = [*_places(walk_tb(error.__traceback__), scope)] or [otherwise]
    calls = [each for each in calls if not is_common_template(each.file)] or calls
    if isinstance(error, _UnknownName):
        return KitError([_unknown_name(error, calls, scope)])
    if isinstance(error, NotANumber):
        line = scope.sources.get(calls[-1].file, "").split("\n")[(calls[-1].line or 1) - 1 :][:1]
        return KitError([error.at_its_cell(calls[-1], "".join(line), scope.values)])
    if isinstance(error, InvalidValue):
        problem = error.at(calls[0 if isinstance(error, StoppedByTemplate) else -1])
        if problem.code == "unknown-name":
            problem = problem.moved_to(line_with(problem.value, scope.sources.get(problem.file, ""), problem.place))
        return (LimitExceeded if isinstance(error, BudgetExceeded) else KitError)([problem])
    if isinstance(error, RecursionError):
        cause = "This template calls itself without end, or is nested too deeply."
        return LimitExceeded([calls[-1].problem("over-limit", cause, "Remove the call, or give it a way to stop.")])
    place = calls[-1]
    # For a comment that never ends, Jinja gives the file as the name.
    if isinstance(error, TemplateSyntaxError) and (files := scope.sources.keys() & {error.filename, error.name}):
        place = Place(max(files, key=len), error.lineno)
    return KitError([_other_error(error, scope).at(place)])


def _places(frames: Iterable[tuple[FrameType, int]], scope: Scope) -> Iterator[Place]:
    for frame, line in frames:
        if frame.f_code.co_filename in scope.sources:
            # Jinja corrects the line numbers only in a traceback that passes through its own render().
            template = frame.f_globals.get("__jinja_template__")
            yield Place(frame.f_code.co_filename, template.get_corresponding_lineno(line) if template else line)


def _unknown_name(error: _UnknownName, calls: list[Place], scope: Scope) -> Problem:
    owner, name = error.owner, error.name
    place = next((each for each in _places(error.written_at, scope) if not is_common_template(each.file)), calls[-1])
    if name is None:
        hint = "See that the list has entries, or add | default(...) after it."
        return place.problem("template-error", "This asks for an entry that its list does not have.", hint)
    if isinstance(owner, list | tuple) and isinstance(name, int):
        hint = "Entries are numbered from 0, so the last is one less than the length."
        return place.problem("template-error", f"This list of {len(owner)} has no entry {name}.", hint, name)
    # Jinja gives the first line of a tag, which may go on for several.
    place = line_with(name := str(name), scope.sources.get(place.file, ""), place)
    if isinstance(owner, Record):
        return _missing_from_record(name, owner, scope).at(place)
    if error.is_declared:
        macros = suggest(name, _MACRO_NAME.findall("".join(scope.sources.values())))
        hint = f"If it is a macro's parameter, give it in the call. If it is imported, check its name. {macros}"
        return place.problem("unknown-name", f'"{name}" has no value here.', hint, name)
    if owner is missing:
        return place.problem("unknown-name", f'The name "{name}" is not known here.', _name_hint(name, scope), name)
    if isinstance(owner, str | int | float | None):
        cause = f'"{shortened(str(owner))}" is a single value, and has no "{name}".'
        return place.problem("unknown-name", cause, f'Remove ".{name}", or check what stands before it.', name)
    if isinstance(owner, Namespace):
        return place.problem("unknown-name", f'This namespace has no "{name}".', "Set it first.", name)
    what = "The imported template" if isinstance(owner, TemplateModule) else "This value"
    known = map(str, owner if isinstance(owner, Mapping) else dir(owner))
    return place.problem("unknown-name", f'{what} has no "{name}".', _suggest(name, known), name)


def _missing_from_record(name: str, record: Record, scope: Scope) -> InvalidValue:
    """A record is the piece's row, a mapping that has a name in the kit's data, or a row of some table."""
    hint, is_item = _suggest(name, without_translations(record, name)), record is scope.names.get("item")
    if not is_item and (path := next((path for path, each in _mappings(scope.names) if each is record), "")):
        hint = f'Add a line for "{name}" to {path}, or correct the name. {hint}'
        return InvalidValue("unknown-column", f'There is no "{name}" in {path} ({record.at()}).', hint, name)
    return InvalidValue("unknown-column", f'There is no "{name}" in this row.', hint, name)


def _mappings(values: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, Record]]:
    """Yields each record that is not in a list, with the name by which a template reaches it."""
    for key, value in values.items():
        if isinstance(value, Record):
            yield f"{prefix}{key}", value
            yield from _mappings(value, f"{prefix}{key}.")


def _name_hint(name: str, scope: Scope) -> str:
    if isinstance(row := scope.names.get("item"), Record) and row.key(name):
        return f'Did you mean "item.{name}"?'
    if nearest(name, scope.names) or any(fold(each).startswith(f"{fold(name)}_") for each in scope.names):
        return _suggest(name, scope.names)
    known = (each for each, value in scope.names.items() if not callable(value))
    return f'If it is text, put quotes around it: "{name}". The known names are {listed(known)}.'


def _suggest(name: str, names: Iterable[str]) -> str:
    known = [each for each in names if not each.startswith("_")]
    for each in map(fold, known):
        if each.startswith(f"{fold(name)}_"):
            return f'Did you mean "{each}"? In Jinja, write _ for a hyphen or a space in a name.'
    return suggest(name, known)


def _other_error(error: Exception, scope: Scope) -> InvalidValue:
    if isinstance(error, SecurityError):
        name = error.message if isinstance(error, Forbidden) else ""
        cause = f'A template may not use "{name}".' if name else "A template may not do this."
        return InvalidValue("forbidden-operation", cause, "Use the kit's data and Jinja's filters.", name)
    if isinstance(error, TemplateSyntaxError | TemplateRuntimeError) and (
        plain := in_plain_words(error, scope.filters, scope.tests)
    ):
        return plain
    if isinstance(error, ZeroDivisionError):
        return InvalidValue("template-error", "This divides by zero.", "Test for 0 first, with {% if %}.")
    if isinstance(error, OverflowError):
        return InvalidValue("template-error", "A number or a range here is too large.", "Make it smaller.")
    hint = "Is one of them text, or empty, where a number is needed? To loop up to a number, use range(number)."
    return InvalidValue("template-error", "A value on this line is of the wrong kind.", hint)
