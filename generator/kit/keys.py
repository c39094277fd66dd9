"""What the keys of a file may hold, as annotations, and those as the schemas that pydantic's core validates with.

pydantic's own BaseModel does the same, but importing it would add a quarter to the time of a small build.
"""

from collections.abc import Callable, Mapping
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from pydantic_core import core_schema as core

Schema = Any


class Key(NamedTuple):
    description: str
    default: Any
    limits: Mapping[str, float]


def key(description: str, default: Any = ..., **limits: float) -> Any:
    """A key, with the words that an editor shows beside it."""
    return Key(description, default, limits)


class Limits(dict[str, float]):
    """As pydantic names them: ge, gt, le, min_length and max_length."""

    __hash__ = object.__hash__  # type: ignore[assignment]


class Before(NamedTuple):
    """Changes what was typed, before it is validated. `typed_as` is what an editor should then accept."""

    change: Callable[[Any], Any]
    typed_as: Any = None
    examples: tuple[str, ...] = ()


class After(NamedTuple):
    change: Callable[[Any], Any]


def schema_of(kind: Any, **limits: Any) -> Schema:
    origin, inside = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        return _annotated(*inside, **limits)
    if origin is Literal:
        return core.literal_schema([*inside])
    if origin is str:
        return core.str_schema(coerce_numbers_to_str=True)
    if origin is tuple:
        return core.tuple_schema([*map(schema_of, inside)])
    if origin in _PLAIN:
        return _PLAIN[origin](*map(schema_of, inside), **limits)
    if not inside:
        return kind.schema()
    choices = [schema_of(each, **limits) for each in inside if each is not NoneType]
    union = choices[0] if len(choices) == 1 else core.union_schema([*choices])
    return core.nullable_schema(union) if NoneType in inside else union


_PLAIN: dict[object, Callable[..., Schema]] = {
    Any: core.any_schema,
    bool: core.bool_schema,
    int: core.int_schema,
    float: core.float_schema,
    list: core.list_schema,
    dict: core.dict_schema,
}


def _annotated(kind: Any, *notes: object, **limits: Any) -> Schema:
    own = {name: limit for note in notes if isinstance(note, Limits) for name, limit in note.items()}
    schema = schema_of(kind, **limits, **own)
    for note in notes:
        if isinstance(note, After):
            schema = core.no_info_after_validator_function(note.change, schema)
        elif isinstance(note, Before):
            schema = core.no_info_before_validator_function(
                note.change,
                schema,
                json_schema_input_schema=note.typed_as and schema_of(note.typed_as),
                metadata={"examples": [*note.examples]},
            )
    return schema
