"""Renders a ready layout so that every value which depends on the row or the theme can be traced to its expression."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, Self

from jinja2.filters import FILTERS as JINJA_FILTERS
from markupsafe import Markup, escape

from ...core.problems import Place
from ...templating.templates import Templates
from ..card_table import quoted

MARK = re.compile("\U000f0000([0-9]+)\U000f0001")  # These characters are for private use.
_TEXT_FILTERS = ("replace", "upper", "lower", "title", "capitalize")  # of Jinja's own
_THEME_FUNCTIONS = ("colour_of", "mix", "shades")  # Their results follow the theme, even if their arguments are fixed.


class Traced(str):
    """Behaves as its value does in a template's logic, and prints as a mark."""

    mark: str
    value: Any
    expression: str
    cell: str | None  # the expression of the layout's argument that it shows, or None for a colour

    @classmethod
    def of(cls, number: int, value: Any, expression: str, cell: str | None) -> Self:
        traced = cls(value)
        traced.mark, traced.value, traced.expression, traced.cell = (
            f"\U000f0000{number}\U000f0001",
            value,
            expression,
            cell,
        )
        return traced

    def __html__(self) -> Markup:
        return Markup(self.mark)


class Trace:
    def __init__(self, templates: Templates) -> None:
        self._templates = templates.with_wrapped_functions(self._wrapped)
        self._values: list[Traced] = []
        self.names: dict[str, str] = {}  # a name for each expression that gives colours

    def cell(self, value: Any, expression: str) -> Traced:
        operand = (
            expression if re.fullmatch(r"""[\w.]+(?:\([^()]*\)|\["[^"]*"\])?""", expression) else f"({expression})"
        )
        return self._traced(value, operand, operand)

    def _traced(self, value: Any, expression: str, cell: str | None) -> Traced:
        self._values.append(Traced.of(len(self._values), value, expression, cell))
        return self._values[-1]

    def xml(self, module: str, layout: str, arguments: dict[str, Any], place: Place) -> str:
        template = self._templates.load(module, place)
        with self._templates.reporting(place):
            return str(getattr(template.module, layout)(**arguments))

    def with_values(self, xml: str) -> str:
        return MARK.sub(lambda mark: escape(self._values[int(mark[1])].value), xml)

    def with_expressions(self, text: str) -> str:
        return MARK.sub(lambda mark: f"{{{{ {self._values[int(mark[1])].expression} }}}}", text)

    def cells_in(self, text: str) -> set[str]:
        return {cell for number in MARK.findall(text) if (cell := self._values[int(number)].cell)}

    def _as_traced(self, value: Any) -> Any:
        """A value that a macro has printed comes back as its mark."""
        mark = MARK.fullmatch(value.strip()) if isinstance(value, str) and not isinstance(value, Traced) else None
        return self._values[int(mark[1])] if mark else value

    def _wrapped(self, name: str, function: Callable[..., Any], is_filter: bool) -> Callable[..., Any]:
        if is_filter and name in JINJA_FILTERS and name not in _TEXT_FILTERS:
            return function
        skipped = int(hasattr(function, "jinja_pass_arg"))  # Jinja passes its context first.

        @wraps(function)
        def traced(*arguments: Any, **keywords: Any) -> Any:
            given = [*map(self._as_traced, arguments[skipped:])]
            values = (each.value if isinstance(each, Traced) else each for each in given)
            result = function(*arguments[:skipped], *values, **keywords)
            sources = [each for each in given if isinstance(each, Traced)]
            if not (sources or name in _THEME_FUNCTIONS) or not isinstance(result, str | dict):
                return result
            texts = [*map(_source, given), *(f"{key}={_source(each)}" for key, each in keywords.items())]
            call = f"{name}({', '.join(texts[is_filter:])})".removesuffix("()")
            expression = f"{texts[0]} | {call}" if is_filter else call
            if name not in _THEME_FUNCTIONS:
                return self._traced(result, expression, sources[0].cell)
            own = self.names.setdefault(expression, f"colour_{len(self.names) + 1}")
            if isinstance(result, dict):
                return {key: self._traced(each, f"{own}.{key}", None) for key, each in result.items()}
            return self._traced(result, own, None)

        return traced


def _source(value: Any) -> str:
    return value.expression if isinstance(value, Traced) else quoted(value) if isinstance(value, str) else str(value)
