"""The ready layouts, read from their own templates, and which column fills each of their places."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from ...core.problems import UsageError, suggest
from ...kit.files import BUNDLED_TEMPLATES
from ...layout.attribute_values import Choice
from ...layout.elements.registry import ELEMENTS
from ..card_table import quoted
from .bindings import Bindings, string_value
from .layout_source import CARDS, LayoutCall, item_spans, items_of, keywords_in

_WITH_LABELS = ("stats", "notes")  # These places take pairs of a label and a value.
_CONSTANT = re.compile(r"true|false|-?\d+(?:\.\d+)?")


class LayoutPlace(NamedTuple):
    name: str
    kind: Literal["value", "list", "constant"]
    columns: list[str]  # that fill it
    text: str  # what fills it on every piece
    code: str  # the expression that fills it, if that is neither columns nor text
    choices: list[str]


@cache
def _macros_in(module: str) -> dict[str, str]:
    """Returns the public macros that a bundled template defines or passes on, each from its arguments to its end."""
    source = (BUNDLED_TEMPLATES / module).read_text("utf-8")
    imported = {name: file for file, name in re.findall(r'\{% import "([^"]+)" as (\w+)', source)}
    macros = dict(re.findall(r"(?s)\{%-? macro ([a-z]\w*)(\(.*?)\{%-? endmacro", source))
    for name, other, macro in re.findall(r"\{% set ([a-z]\w*) = (\w+)\.(\w+) %\}", source):
        if other in imported and macro in _macros_in(imported[other]):
            macros[name] = _macros_in(imported[other])[macro]
    return macros


@cache
def layouts_in(module: str) -> dict[str, dict[str, str]]:
    """Returns the layouts of a bundled template, with their arguments' defaults."""
    layouts = {}
    for layout, source in _macros_in(module).items():
        # A macro that has required arguments is a part of other layouts.
        if keywords := keywords_in(source, item_spans(source, 0)[0]):
            layouts[layout] = {name: source[start:end] for name, (_, start, end) in keywords.items()}
    return layouts


def layouts_keeping_light(module: str) -> list[str]:
    """Returns the layouts that print a light colour as it is, with dark text."""
    return [name for name in layouts_in(module) if "keeps_light" in _macros_in(module)[name]]


def places_of(call: LayoutCall, bindings: Bindings) -> list[LayoutPlace]:
    places = []
    for name, default in layouts_in(call.module).get(call.name, {}).items():
        parser = ELEMENTS["image"].attributes.get(name)
        choices = [*parser.values] if isinstance(parser, Choice) else ["true", "false"] * (default in ("true", "false"))
        given = call.arguments.get(name, default)
        if default == "()":
            entries = [(items_of(each) or [each])[-1] for each in items_of(given) or ()]
            columns = [column for each in entries if (column := bindings.column_of(each))]
            is_plain = items_of(given) is not None and len(columns) == len(entries)
            places.append(LayoutPlace(name, "list", columns, "", "" if is_plain else given, []))
        else:
            column, text = bindings.column_of(given), given if _CONSTANT.fullmatch(given) else string_value(given)
            kind: Literal["value", "constant"] = "constant" if choices or _CONSTANT.fullmatch(default) else "value"
            code = "" if column or text is not None else given
            places.append(LayoutPlace(name, kind, [column] if column else [], text or "", code, choices))
    return places


def assigned(call: LayoutCall, place: str, columns: Sequence[str], text: str, bindings: Bindings) -> str:
    """Returns the template with a place filled by the columns, or else by the text, or else by nothing."""
    defaults = layouts_in(call.module).get(call.name, {})
    if place not in defaults:
        raise UsageError(f'The layout {call.name} has no place "{place}". {suggest(place, defaults)}')
    if columns:
        expression = _expression(place, defaults[place], columns, call.arguments.get(place, ""), bindings)
    else:
        is_constant = _CONSTANT.fullmatch(defaults[place])
        if is_constant and text and not _CONSTANT.fullmatch(text):
            raise UsageError(f'"{text}" is not a number.')
        expression = text if is_constant or not text else quoted(text)
    return call.changed(call.name, {place: None if expression in ("", defaults[place]) else expression})


def _expression(place: str, default: str, columns: Sequence[str], old: str, bindings: Bindings) -> str:
    if default != "()":
        cell = bindings.expression(columns[0])
        return f"colour_of({cell})" if place == "colour" else cell
    # An entry that stays keeps its label.
    kept = {bindings.column_of((items_of(each) or [each])[-1]): each for each in items_of(old) or ()}
    cells = {column: bindings.expression(column) for column in columns}
    entries = [
        kept.get(each, f"({quoted(each)}, {cell})" if place in _WITH_LABELS else cell) for each, cell in cells.items()
    ]
    if indent := re.match(r"[\[(]\n( *)", old):
        return "[\n" + "".join(f"{indent[1]}{each},\n" for each in entries) + old.rpartition("\n")[2][:-1] + "]"
    return f"[{', '.join(entries)}]"


def with_layout(source: str, name: str, roles: Mapping[str, str], bindings: Bindings) -> str:
    """Returns a template that uses a ready layout. One that used none is replaced.

    A place that the old layout had keeps what fills it. Any other takes the columns whose role is named after it.
    """
    call = LayoutCall.find(source)
    old = layouts_in(call.module).get(call.name, {}) if call else {}
    if name not in (layouts := layouts_in(call.module if call else CARDS)):
        raise UsageError(f'There is no layout "{name}". {suggest(name, layouts)}')
    if call is None:
        call = LayoutCall.find(f'{{% import "{CARDS}" as cards %}}\n{{{{ cards.{name}() }}}}\n')
        assert call
    arguments: dict[str, str | None] = {place: None for place in call.arguments if place not in layouts[name]}
    used = {column for each in places_of(call, bindings) if each.name in layouts[name] for column in each.columns}
    for place, default in layouts[name].items():
        columns = [column for column, role in roles.items() if place in (role, f"{role}s") and column not in used]
        if place not in old and columns and default in ('""', "()"):
            arguments[place] = _expression(place, default, columns, "", bindings)
    return call.changed(name, arguments)
