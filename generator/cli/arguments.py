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


def _parse_settings(texts: tuple[str, ...]) -> dict[str, str]:
    values: dict[str, str] = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals or not name.strip():
            raise UsageError(f'"--set {text}" needs a name and a value, as in --set players=4')
        if values.setdefault(name.strip(), value.strip()) != value.strip():
            raise UsageError(f'The option "{name.strip()}" is set twice, to different values. Set it once.')
    return values


def value(
    *names: str, shown: str, help: str, repeats: bool = False, parse: Callable[[Any], object] | None = None, **more: Any
) -> Callable[[Command], Command]:
    """Returns an option that takes a value. `shown` stands for the value in the help.

    An option that `repeats` gives a tuple of all its values. Any other refuses a second value, where click would keep
    only the last. `parse` converts the result, unless it is None.
    """

    def read(_: object, __: object, values: tuple[object, ...]) -> object:
        if not repeats and len(set(values)) > 1:
            raise UsageError(f"{names[0]} is given twice, with different values. Give it once.")
        given = values if repeats else next(iter(values), None)
        return parse(given) if parse and given is not None else given

    if "default" in more:
        more |= {"default": [more["default"]], "show_default": bool(more["default"])}
    return click.option(*names, metavar=shown, help=help, multiple=True, callback=read, **more)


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
    repeats=True,
    parse=_parse_settings,
)
paper = value("--paper", shown="SIZE", help="a4, letter, legal or a3. Default: your locale's.")

# Each option's key is its keyword in the Python API.
OptionGroup = dict[str, Callable[[Command], Command]]
PRESET: OptionGroup = {
    "preset": value("--preset", shown="NAME", help="Make one edition, such as tonight. Default: the whole kit."),
}
CONTENT: OptionGroup = {
    "only": value(
        "--only", shown="PART", help="Make only this part, in a folder of its own. May be repeated.", repeats=True
    ),
    "pick": value(
        "--pick", shown="PIECES", help="Reprint some pieces: ids, rows such as 3-7, or column=value.", repeats=True
    ),
    "options": settings,
}
SINCE: OptionGroup = {
    "since": path("--since", shown="PATH", help="Print only what differs from this earlier output folder or manifest."),
}
LANGUAGE: OptionGroup = {
    "lang": value("--lang", shown="CODE", help="A language such as de or pt-BR, or pseudo."),
    "catalog": path("--catalog", help="Translate with this PO file."),
    "draft": flag("--draft", help="Print unfinished work, marked, and list what is left to do."),
}
PRINTING: OptionGroup = {
    "paper": paper,
    "ink": value("--ink", shown="MODE", help="colour, low or grey.", default="colour"),
    "sides": value("--sides", shown="WAY", help="long-edge, short-edge, manual, fold or single.", default="long-edge"),
    "back_offset": value(
        "--back-offset",
        shown="X,Y",
        help="Move the backs right and down, in mm. Default: what calibrate saved.",
        parse=parse_offset,
    ),
    "booklet": flag("--booklet", help="Make the rulebook a folded booklet."),
    "bleed": flag("--bleed", help="Give each piece 3 mm of bleed, and cuts of its own."),
    "proof": flag("--proof", help="Mark the trim, the bleed and the safe area."),
    "cutter": value("--cutter", shown="MACHINE", help="silhouette: print its registration marks, and no cut marks."),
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
