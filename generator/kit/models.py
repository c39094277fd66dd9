"""Strict models that know their source lines, and validation that reports every mistake in plain words."""

from collections.abc import Mapping
from copy import copy
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic_core import ErrorDetails, SchemaValidator, ValidationError
from pydantic_core import core_schema as core

from ..core.problems import MOST_PROBLEMS, InvalidValue, KitError, Place, Problem, suggest
from .keys import Key, Schema, schema_of
from .values import Record, Rows, fold


class Model:
    """Names with values, as its annotations describe them. It is made by `validate` or `of`, and is not changed."""

    _other_keys: ClassVar[core.ExtraBehavior] = "forbid"
    _source: Record

    @classmethod
    def of(cls, **values: object) -> Self:
        model: Self = cls._validator().validate_python(values)
        return model

    def changed(self, **values: object) -> Self:
        model = copy(self)
        vars(model).update(values)
        return model

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in type(self).__annotations__}

    @classmethod
    def _implied(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """The keys that go without saying."""
        return {}

    def _check(self, given: set[str]) -> None:
        """Refuses keys that do not go together."""

    @classmethod
    @cache
    def schema(cls) -> Schema:
        fields = {name: _field(kind, getattr(cls, name, ...)) for name, kind in cls.__annotations__.items()}
        notes = {"title": cls.__name__, "description": cls.__doc__}
        keys = core.typed_dict_schema(fields, extra_behavior=cls._other_keys, metadata=notes)
        return core.with_info_wrap_validator_function(cls._made, keys, ref=cls.__name__)

    @classmethod
    @cache
    def _validator(cls) -> SchemaValidator:
        return SchemaValidator(cls.schema())

    @classmethod
    def _made(cls, value: Any, validate: Any, info: core.ValidationInfo) -> Self:
        model, given, known = cls(), value, cls.__annotations__
        model._source = value if isinstance(value, Record) else Record(Place(""), {})
        if isinstance(value, Record):
            if info.context is not None:
                info.context[id(value)] = [*known]
            # A second spelling of one key is left as typed, and so is refused as unknown.
            named = {fold(key) if value.key(fold(key)) == key else f"{key} (again)": v for key, v in value.items()}
            given = {key: v for key, v in named.items() if v != "" or key not in known}
        if isinstance(given, dict):
            given = cls._implied(given) | given
        vars(model).update(validate(given))
        model._check(set(given))
        return model

    def at(self, *path: object) -> Place:
        """Where a field, or something inside it, was written."""
        return locate(self._source, path)[0]


def _field(kind: Any, declared: object) -> core.TypedDictField:
    description, default, limits = declared if isinstance(declared, Key) else Key("", declared, {})
    schema = schema_of(kind, **limits)
    if default is not ...:
        schema = core.with_default_schema(schema, default=default, validate_default=default in ([], {}))
    return core.typed_dict_field(schema, required=default is ..., metadata={"description": description})


def locate(source: Any, path: tuple[object, ...]) -> tuple[Place, Any]:
    """The place of the deepest value along a path, and the record or list that holds it."""
    place, holder = source.at(), source
    for step in path:
        if isinstance(source, Record) and (key := source.key(step)) is not None:
            place, holder, source = source.at(key), source, source[key]
        elif isinstance(source, Rows) and isinstance(step, int) and step < len(source):
            place, holder, source = source.at(step), source, source[step]
    return place, holder


M = TypeVar("M", bound=Model)


def validate(model: type[M], source: Any, file: str) -> M:
    if not isinstance(source, Record):
        first = next(iter(model.__annotations__))
        raise Place(file, 1).error(
            "invalid-value", "This file does not hold names with values.", f'Start it with "{first}:".'
        )
    known_keys: dict[int, list[str]] = {}
    try:
        made: M = model._validator().validate_python(source, context=known_keys)
    except ValidationError as error:
        raise KitError(_plain(details, source, known_keys) for details in error.errors()[:MOST_PROBLEMS]) from None
    return made


_KINDS = {
    "int": ("a whole number", "Write it in digits, such as 3."),
    "float": ("a number", "Write it in digits, such as 2.5."),
    "bool": ("yes or no", "Write yes or no."),
    "string": ("text", "If the text has a colon or starts with a bracket, put quotes around it."),
    "list": ("a list", "Write it as [first, second], or one entry a line after a dash."),
    "dict": ("names with values", 'Write "name: value" lines below it, indented.'),
}


def _plain(details: ErrorDetails, source: Record, known_keys: dict[int, list[str]]) -> Problem:
    kind, value, context = details["type"], details["input"], details.get("ctx", {})
    place, holder = locate(source, details["loc"])
    name = next((step for step in reversed(details["loc"]) if isinstance(step, str)), "This")
    if isinstance(cause := context.get("error"), InvalidValue):
        return cause.at(place)
    if kind == "extra_forbidden":
        return place.problem(
            "unknown-key", f'"{name}" is not a known key here.', suggest(name, known_keys.get(id(holder), ())), name
        )
    if kind == "missing":
        return place.problem("missing-key", f'"{name}" is missing here.', f'Add "{name}:" with its value.', name)
    if kind == "literal_error":
        choices = context["expected"].replace("'", "").replace(" or ", ", ").split(", ")
        return place.problem(
            "invalid-choice", f'"{value}" is not a choice for "{name}".', suggest(value, choices), value
        )
    if expected := _KINDS.get(kind.split("_")[0]):
        found = "" if isinstance(value, dict | list) else f', not "{value}"'
        return place.problem("invalid-value", f'"{name}" must be {expected[0]}{found}.', expected[1], value)
    return place.problem(
        "invalid-value",
        f'"{name}" cannot be {"like this" if isinstance(value, dict | list) else value}.',
        _should(details),
        value,
    )


def _should(details: ErrorDetails) -> str:
    return details["msg"].replace("Input should", "It must").replace(" after validation", "") + "."
