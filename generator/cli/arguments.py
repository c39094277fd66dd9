"""The options that several commands share, and how their text is read."""

import re
from pathlib import Path
from typing import Annotated

import typer

from ..problems import UsageError

Kits = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[KIT]...", help="Bundled kits or folders. Default: this folder's kit, or else all bundled."
    ),
]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where the kit's folder goes.")]
Only = Annotated[str | None, typer.Option(metavar="PART", help="Make one part, in a folder of its own.")]
Set = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Choose an option, as in players=4.")
]
Paper = Annotated[str | None, typer.Option(metavar="SIZE", help="a4, letter, legal or a3. Default: your locale's.")]
Ink = Annotated[str, typer.Option(metavar="MODE", help="colour, low or grey.")]
Sides = Annotated[str, typer.Option(metavar="WAY", help="long-edge, short-edge, manual, fold or single.")]
BackOffset = Annotated[
    str | None,
    typer.Option(metavar="X,Y", help="Move the backs right and down, in mm. Default: what calibrate saved."),
]
Booklet = Annotated[bool, typer.Option("--booklet", help="Make the rulebook a folded booklet.")]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

_NUMBER = r"\s*([-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+))\s*(?:mm)?\s*"


def offset(text: str) -> tuple[float, float]:
    text = text.replace("−", "-")
    # Where commas mark decimals, a semicolon parts the numbers.
    match = re.fullmatch(f"{_NUMBER}[,;]{_NUMBER}", text.replace(",", ".") if ";" in text else text)
    if not match:
        raise UsageError(f'"{text}" is not an offset. Give mm right and down, with a point for decimals: 1.5,-2')
    return float(match[1]), float(match[2])


def assignments(texts: list[str] | None) -> dict[str, str]:
    values = {}
    for text in texts or ():
        name, equals, value = text.partition("=")
        if not equals or not name.strip():
            raise UsageError(f'"--set {text}" needs a name and a value, as in --set players=4')
        values[name.strip()] = value.strip()
    return values
