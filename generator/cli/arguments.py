"""The arguments and options that commands share, and the parsing of their values."""

import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from .. import UsageError

Command = Callable[..., None]
Request = dict[str, Any]  # keywords for the Python API

_NUMBER = r"\s*([-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+))\s*(?:mm)?\s*"


def parse_offset(text: str) -> tuple[float, float]:
    """Returns the millimetres right and down in a text such as "1.5,-2"."""
    text = text.replace("−", "-")
    # A user who writes decimal commas separates the two numbers with a semicolon.
    match = re.fullmatch(f"{_NUMBER}[,;]{_NUMBER}", text.replace(",", ".") if ";" in text else text)
    if not match:
        raise UsageError(f'"{text}" is not an offset. Give mm right and down, with a point for decimals: 1.5,-2')
    return float(match[1]), float(match[2])


def _parse_settings(_: object, __: object, texts: tuple[str, ...]) -> dict[str, str]:
    values = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals or not name.strip():
            raise UsageError(f'"--set {text}" needs a name and a value, as in --set players=4')
        values[name.strip()] = value.strip()
    return values


def _parse_optional_offset(_: object, __: object, text: str | None) -> tuple[float, float] | None:
    return None if text is None else parse_offset(text)


def value(*names: str, shown: str, help: str, **more: Any) -> Callable[[Command], Command]:
    """Returns an option that takes a value. `shown` stands for the value in the help."""
    return click.option(*names, metavar=shown, help=help, show_default=bool(more.get("default")), **more)


def flag(*names: str, help: str) -> Callable[[Command], Command]:
    return click.option(*names, is_flag=True, help=help)


def path(*names: str, shown: str = "FILE", help: str, **more: Any) -> Callable[[Command], Command]:
    return value(*names, shown=shown, help=help, type=Path, **more)


kits = click.argument("kits", metavar="[KIT]...", nargs=-1)
output = path(
    "--output", "-o", shown="DIR", help="The folder in which each kit's output folder is made.", default="output"
)
as_json = flag("--json", "as_json", help="Print the result as JSON.")
settings = value(
    "--set",
    "options",
    shown="NAME=VALUE",
    help="Choose an option, as in players=4.",
    multiple=True,
    callback=_parse_settings,
)
paper = value("--paper", shown="SIZE", help="a4, letter, legal or a3. Default: your locale's.")

# Each option's key is its keyword in the Python API.
OptionGroup = dict[str, Callable[[Command], Command]]
CONTENT: OptionGroup = {
    "only": value("--only", shown="PART", help="Make one part, in a folder of its own."),
    "pick": value(
        "--pick", shown="PIECES", help="Reprint some pieces: ids, rows such as 3-7, or column=value.", multiple=True
    ),
    "options": settings,
}
LANGUAGE: OptionGroup = {
    "lang": value("--lang", shown="CODE", help="A language such as de or pt-BR, or pseudo."),
    "catalog": path("--catalog", help="Translate with this PO file."),
    "draft": flag("--draft", help="Allow gaps in a translation, and mark them."),
}
PRINTING: OptionGroup = {
    "paper": paper,
    "ink": value("--ink", shown="MODE", help="colour, low or grey.", default="colour"),
    "sides": value("--sides", shown="WAY", help="long-edge, short-edge, manual, fold or single.", default="long-edge"),
    "back_offset": value(
        "--back-offset",
        shown="X,Y",
        help="Move the backs right and down, in mm. Default: what calibrate saved.",
        callback=_parse_optional_offset,
    ),
    "booklet": flag("--booklet", help="Make the rulebook a folded booklet."),
    "bleed": flag("--bleed", help="Give each piece 3 mm of bleed, and cuts of its own."),
    "proof": flag("--proof", help="Mark the trim, the bleed and the safe area."),
}


def taking(options: OptionGroup) -> Callable[[Command], Command]:
    """Adds a group of options to a command, which receives their values as one dict in its first argument."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            request = {name: given.pop(name) for name in options}
            command(request, **given)

        for option in reversed(options.values()):
            option(run)
        return run

    return decorate
