"""pydantic models that know their source lines, and validation that reports every mistake in plain words."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, PrivateAttr, ValidationError, model_validator
from pydantic_core import ErrorDetails

from ..core.problems import MOST_PROBLEMS, InvalidValue, KitError, Place, Problem, suggest
from .values import Record, Rows, fold


class _UnknownKey(NamedTuple):
    """Replaces the value of an unknown key, so that pydantic's error carries the keys that are known there."""

    known: list[str]


class Model(BaseModel):
    """Accepts keys in any letter case or spacing, and takes a key with an empty value as absent."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)

    _source: Record = PrivateAttr()

    @classmethod
    def _implied(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """Returns defaults that depend on the other keys."""
        return {}

    def _check(self, given: set[str]) -> None:
        """Raises InvalidValue for keys that do not go together."""

    @model_validator(mode="wrap")
    @classmethod
    def _from_record(cls, value: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(value, dict):
            return validate(value)
        given, known = value, cls.model_fields
        if isinstance(value, Record):
            # A second spelling of one key is renamed, so that it is reported as unknown.
            named = {fold(key) if value.key(fold(key)) == key else f"{key} (again)": v for key, v in value.items()}
            given = {key: v if key in known else _UnknownKey([*known]) for key, v in named.items()}
        model = validate(cls._implied(given := {key: v for key, v in given.items() if v != ""}) | given)
        model._source = value if isinstance(value, Record) else Record(Place(""), {})
        model._check(model.model_fields_set)
        return model

    @property
    def source(self) -> Record:
        """The keys and values as they were typed."""
        return self._source

    def at(self, *path: object) -> Place:
        """Returns where a field, or something inside it, was written."""
        return locate(self._source, path)


def locate(source: Any, path: tuple[object, ...]) -> Place:
    """Returns the place of the deepest value that exists along a path of keys and indexes."""
    return _follow(source, path)[0]


def _follow(source: Any, path: tuple[object, ...]) -> tuple[Place, Any]:
    place: Place = source.at()
    for step in path:
        if isinstance(source, Record) and (key := source.key(step)) is not None:
            place, source = source.at(key), source[key]
        elif isinstance(source, Rows) and isinstance(step, int) and step < len(source):
            place, source = source.at(step), source[step]
    return place, source


M = TypeVar("M", bound=Model)


def validate(model: type[M], source: Any, file: str) -> M:
    """Returns parsed YAML as a model. Raises KitError with a problem for each mistake."""
    if not isinstance(source, Record):
        first = next(iter(model.model_fields))
        raise Place(file, 1).error(
            "invalid-value", 'This file has no "name: value" lines.', f'Start it with "{first}:".', file
        )
    try:
        return model.model_validate(source)
    except ValidationError as error:
        raise KitError(_as_problem(details, source) for details in error.errors()[:MOST_PROBLEMS]) from None


_KINDS = {
    "int": ("a whole number", "Write it in digits, such as 3."),
    "float": ("a number", "Write it in digits, such as 2.5."),
    "bool": ("yes or no", "Write yes or no."),
    "string": ("text", "If the text has a colon or starts with a bracket, put quotes around it."),
    **dict.fromkeys(("list", "tuple"), ("a list", "Write it as [first, second], or one entry a line after a dash.")),
    **dict.fromkeys(("dict", "model"), ("names with values", 'Write "name: value" lines below it, indented.')),
}
_BOUNDS = {
    "greater_than": "It must be more than {gt:g}.",
    "greater_than_equal": "It must be {ge:g} or more.",
    "less_than": "It must be less than {lt:g}.",
    "less_than_equal": "It must be {le:g} or less.",
    "too_short": "It needs at least {min_length:,}.",
    "too_long": "The limit is {max_length:,}.",
}
_CHOICE = re.compile(r"'([^']*)'|\"([^\"]*)\"|(-?\d+)")  # pydantic lists choices as 'a', 'b' or 3


def _as_problem(details: ErrorDetails, source: Record) -> Problem:
    """Describes one of pydantic's errors by its type, so that none of pydantic's own text is shown."""
    kind, path, value, context = details["type"], details["loc"], details["input"], details.get("ctx", {})
    place = locate(source, path)
    name = next((step for step in reversed(path) if isinstance(step, str)), "This")
    has_entries = isinstance(value, dict | list)
    typed = name if has_entries else value
    if isinstance(error := context.get("error"), InvalidValue):
        return error.at(place)
    if kind == "extra_forbidden":
        known = value.known if isinstance(value, _UnknownKey) else []
        return place.problem("unknown-key", f'"{name}" is not a known key here.', suggest(name, known), name)
    if kind == "missing":
        return place.problem("missing-key", f'"{name}" is missing here.', f'Add "{name}:" with its value.', name)
    if kind == "literal_error":
        choices = ["".join(groups) for groups in _CHOICE.findall(context["expected"])]
        cause = f'"{name}" must be a single word.' if has_entries else f'"{value}" is not a choice for "{name}".'
        return place.problem("invalid-choice", cause, suggest("" if has_entries else value, choices), typed)
    if expected := _KINDS.get(kind.split("_")[0]):
        # A single value counts as a list of one, which the author did not write as a list.
        is_entry = bool(path) and isinstance(path[-1], int) and isinstance(_follow(source, path[:-1])[1], Rows)
        subject = f'Each entry of "{name}"' if is_entry else f'"{name}"'
        found = "" if has_entries else f', not "{value}"'
        return place.problem("invalid-value", f"{subject} must be {expected[0]}{found}.", expected[1], typed)
    if kind in _BOUNDS:
        cause = f"has {len(value):,} entries" if has_entries else f"cannot be {value}"
        return place.problem("invalid-value", f'"{name}" {cause}.', _BOUNDS[kind].format(**context), typed)
    return place.problem("invalid-value", f'"{name}" has a value that cannot be used.', "Correct or remove it.", typed)
