"""Converts between what a template says, such as {{ item.name | rich }}, and what a designer types, such as {Name}."""

import re
from collections.abc import Sequence
from html import escape, unescape

from jinja2 import Environment

from ...core.problems import InvalidValue
from ...graphics.palette import is_css_colour
from ...kit.values import Record, key_for
from ...templating.markup import rich
from ..card_table import cell_expression
from .template_source import JINJA, STRING

CELL = re.compile(rf"""\bitem(?:\.get\(\s*({STRING})\s*(?:,\s*(?:""|'')\s*)?\)|\[\s*({STRING})\s*\]|\.(\w++)(?!\())""")
_BOUND = re.compile(
    rf"(?:(?:picture|colour_of)\(\s*)?(?P<cell>{CELL.pattern})\s*\)?(?:\s*\|\s*(?:rich(?:\(keywords=False\))?|formatted|listed))*"
)
_AS_TYPED = {"<b>": "**", "</b>": "**", "<i>": "*", "</i>": "*", "<br/>": "\n"}
_FIRST_MARK = 0xF0000  # Characters from here are for private use, and stand for expressions while text is converted.


def string_value(expression: str) -> str | None:
    """Returns the text of a Jinja string literal, or None for any other expression."""
    if not re.fullmatch(STRING, expression, re.DOTALL):
        return None
    if "\\" not in expression:
        return expression[1:-1]
    return str(next(iter(Environment().lexer.tokenize(expression, state="variable"))).value)


def name_in(cell: re.Match[str]) -> str:
    """Returns the name by which a match of CELL reads its column."""
    return cell[3] or string_value(cell[1] or cell[2]) or ""


def column_named(cell: re.Match[str], columns: Sequence[str]) -> str | None:
    """Returns the column that a match of CELL reads."""
    return name if (name := name_in(cell)) in columns else key_for(name, tuple(columns))


def literal(text: str) -> str:
    """Returns text as it is written in a template, where it stays text."""
    return escape(text).replace("{", "&#123;")


def expression_in(source: str) -> str:
    """Returns the expression of a source that is one {{ }} and nothing else, or else an empty string."""
    is_one = source.startswith("{{") and JINJA.findall(source) == [source]
    return source[2:-2].strip("-+ \n") if is_one else ""


class Bindings:
    """The columns of one table, as templates read them."""

    def __init__(self, rows: Sequence[Record]) -> None:
        self._rows = rows
        self.columns = [*dict.fromkeys(key for row in rows for key in row)]

    def expression(self, column: str) -> str:
        return cell_expression(self._rows, column)

    def cells(self, column: str) -> list[str]:
        return [str(row.find(column, "")) for row in self._rows]

    def values(self, column: str) -> list[str]:
        return [*dict.fromkeys(filter(None, self.cells(column)))]

    def holds_colours(self, column: str) -> bool:
        return all(map(is_css_colour, self.cells(column)))

    def column_of(self, expression: str) -> str | None:
        """Returns the column that an expression prints, or None if it does anything else."""
        cell = (bound := _BOUND.fullmatch(expression)) and CELL.fullmatch(bound["cell"])
        return column_named(cell, self.columns) if cell else None

    def as_typed(self, content: str) -> str | None:
        """Returns the content of a <text> with {Column} for each value, or None if typing could not give it back."""
        expressions = JINJA.findall(content)
        marks = iter(range(_FIRST_MARK, _FIRST_MARK + len(expressions)))
        marked = re.sub(
            r"\s*<br\s*/>\s*", "<br/>", re.sub(r"\s*\n\s*", " ", JINJA.sub(lambda _: chr(next(marks)), content))
        )
        parts = re.split(r"(<[^<>]*>)", marked.strip())
        for at, part in enumerate(parts):
            icon = re.fullmatch(r'<icon name="([A-Za-z][\w-]*)"\s*/>', part)
            if at % 2 and not icon and part not in _AS_TYPED:
                return None
            parts[at] = f":{icon[1]}:" if icon else _AS_TYPED[part] if at % 2 else _without_markup(unescape(part))
        typed = "".join(parts)
        try:
            if not all(map(expression_in, expressions)) or _tags(_markup(typed)) != _tags(marked):
                return None
        except InvalidValue:
            return None
        return typed.translate({_FIRST_MARK + at: f"{{{self._name(each)}}}" for at, each in enumerate(expressions)})

    def as_content(self, typed: str, old_content: str = "") -> str:
        """Returns the content of a <text>. A value that the old content had is written as it was there."""
        known = {column: f"{{{{ {self.expression(column)} | rich }}}}" for column in self.columns}
        known |= {self._name(each): each for each in JINJA.findall(old_content)}
        marks = {f"{{{name}}}": chr(_FIRST_MARK + at) for at, name in enumerate(known)}
        marked = re.sub("|".join(map(re.escape, marks)), lambda name: marks[name[0]], typed) if marks else typed
        return _markup(marked.strip()).translate(dict(enumerate(known.values(), _FIRST_MARK)))

    def _name(self, source: str) -> str:
        return self.column_of(expression := expression_in(source)) or expression


def _markup(typed: str) -> str:
    return str(rich(typed)).replace("{", "&#123;").replace("\n", "<br/>").replace("&#39;", "'").replace("&#34;", '"')


def _without_markup(text: str) -> str:
    """Puts a backslash before each star and colon if any would be read as markup."""
    return re.sub(r"[*:]", r"\\\g<0>", text) if re.search(r"\*.+\*|:[\w-]+:", text) else text


def _tags(markup: str) -> list[str]:
    return re.findall(r"</?\w+", markup)
