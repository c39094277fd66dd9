"""The commands for making and translating a kit."""

import gc
from pathlib import Path

import click

from ..core.problems import UsageError
from . import arguments, report
from .arguments import path, value


@click.command()
@click.argument("folder", metavar="DIR", type=Path)
@path("--from", "spreadsheet", shown="SPREADSHEET", help="Make a card of each row.")
@value("--sheet", shown="NAME", help="The worksheet. Default: the first.", default="")
@value("--lang", shown="CODE", help="The sheet's language. Default: yours.")
@value("--copy", shown="KIT", help="Make an editable copy of a kit.")
def new(folder: Path, spreadsheet: Path | None, sheet: str, lang: str | None, copy: str | None) -> None:
    """Start a kit of your own, in a new folder."""
    from ..authoring import new_kit

    kit = new_kit.new(folder, spreadsheet=spreadsheet, sheet=sheet, lang=lang, copy=copy)
    name = f'"{folder}"' if " " in str(folder) else str(folder)
    print(*kit.guesses, f"The kit is in {name}. Start with its kit.yaml, or run: kitpress build {name}", sep="\n")
    if errors := [problem for problem in kit.problems if problem.severity == "error"]:
        report.problems(errors, " The kit is made, but will not build as it is.")
    report.warnings([problem for problem in kit.problems if problem.severity == "warning"])


@click.command(short_help="Create or update a kit's catalog for a language.")
@click.argument("kit")
@click.argument("code")
@path("--catalog", "-o", help="Where the PO file is kept.")
@path("--to-sheet", help="Also write it as .xlsx or .csv.")
@path("--from-sheet", help="Take in such a sheet's work.")
@arguments.settings
def translate(
    kit: str, code: str, catalog: Path | None, to_sheet: Path | None, from_sheet: Path | None, options: dict[str, str]
) -> None:
    """Create a kit's catalog for a language, or bring it up to date.

    KIT is a bundled kit, a folder or a manifesto pack. CODE is a language, such as de or pt-BR.
    """
    from ..authoring import catalog_update
    from ..kit.files import shown

    with report.progress() as progress:
        files = {"catalog": catalog, "to_sheet": to_sheet, "from_sheet": from_sheet}
        done = catalog_update.translate(kit, code, options=options, progress=progress, **files)
    report.warnings(done.warnings)
    review = f", and {done.to_review:,} marked for review" * bool(done.to_review)
    print(f"{shown(done.catalog)}: {done.finished:,} of {done.total:,} entries translated{review}.")
    check = "manifesto check" if kit.lower().endswith((".yaml", ".yml")) and Path(kit).name != "kit.yaml" else "check"
    then = f"translate {kit} {code} --from-sheet {to_sheet}" if to_sheet else f"{check} {kit} --lang {code}"
    print(
        f"Fill in {to_sheet or 'the catalog, with Poedit or any editor'}, then run: kitpress {then}"
        + f" --catalog {catalog}" * bool(catalog)
    )


@click.command(short_help="Print, write, design and translate in a browser.")
@click.argument("kit", required=False)
@value("--port", shown="N", help="Default: a free one.", type=int)
@click.option("--browser/--no-browser", default=True, help="Open the page in your browser.")
def studio(kit: str | None, port: int | None, browser: bool) -> None:
    """Print, write manifestos, design and translate in your browser."""
    from ..kit.load import find_kit
    from ..studio import serve

    gc.enable()
    gc.set_threshold(50_000)
    serve(
        find_kit(kit) if kit else None,
        port,
        browser,
        lambda at: print(f"The studio is at {at}\nCtrl+C stops it.", flush=True),
    )


@click.command(short_help="Print a JSON Schema, for an editor.")
@click.argument("kind", metavar="[kit|pack]", default="kit")
def schema(kind: str) -> None:
    """Print the JSON Schema of kit.yaml, or of a manifesto pack."""
    from ..games.rheber.packs.schema import PackFile
    from ..kit.json_schema import json_schema
    from ..kit.schema import KitFile

    if kind not in ("kit", "pack"):
        raise UsageError(f'There is no schema "{kind}". Use kit or pack.')
    print(json_schema(KitFile if kind == "kit" else PackFile).decode(), end="")


COMMANDS = new, translate, studio, schema
