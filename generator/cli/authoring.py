"""The commands for authors and translators: new, pull, translate, studio, icons and schema."""

import gc
import sys
from pathlib import Path

import click

from . import arguments, report
from .arguments import path, value
from .report import quoted


@click.command()
@click.argument("folder", metavar="DIR", type=Path)
@value("--from", "spreadsheet", shown="SPREADSHEET", help="Make a card of each row of a file or a Google Sheets link.")
@value("--sheet", shown="NAME", help="The worksheet. Default: the first.", default="")
@value("--lang", shown="CODE", help="The sheet's language. Default: yours.")
@value("--copy", shown="KIT", help="Make an editable copy of a kit.")
def new(folder: Path, spreadsheet: str | None, sheet: str, lang: str | None, copy: str | None) -> None:
    """Start a kit of your own, in a new folder."""
    from .. import new as new_kit

    kit = new_kit(folder, spreadsheet=spreadsheet, sheet=sheet, lang=lang, copy=copy)
    name = quoted(folder)
    print(*kit.guesses, f"The kit is in {name}. Start with its kit.yaml, or run: kitpress build {name}", sep="\n")
    errors = [problem for problem in kit.problems if problem.severity == "error"]
    if errors and all(each.code in ("missing-file", "unknown-icon") for each in errors):
        print(*errors[:3], sep="\n", file=sys.stderr)
        print(f"To print without the missing art, run: kitpress build {name} --draft", file=sys.stderr)
    elif errors:
        again = " If you add or name a column, make the kit again, so that its template prints it."
        report.problems(errors, f" The kit is made, but will not build as it is.{again if spreadsheet else ''}")
    report.warnings([problem for problem in kit.problems if problem.severity == "warning"])


@click.command()
@click.argument("kit", default=".")
@arguments.flag("--overwrite", help="Replace a file that you have edited here, and keep a copy of it.")
def pull(kit: str, overwrite: bool) -> None:
    """Download a kit's linked Google Sheets again.

    KIT is a folder. The default is this folder.
    """
    from .. import KitError
    from .. import pull as pull_kit

    try:
        files = pull_kit(kit, overwrite=overwrite)
    except KitError as error:
        report.problems(error.problems, " The earlier file is kept.")
        sys.exit(1)
    for each in files:
        kept = f" Your edited file is kept as {each.edited_copy.name}." if each.edited_copy else ""
        print(f"Downloaded {each.file.name}.{kept}")


@click.command(short_help="Create or update a kit's catalog for a language.")
@click.argument("kit")
@click.argument("code")
@path("--catalog", "-o", help="Where the PO file is kept.")
@path("--to-sheet", help="Also write it as .xlsx or .csv.")
@path("--from-sheet", help="Import the translations from such a sheet.")
@click.option("--overwrite", is_flag=True, help="Let the sheet replace newer translations.")
@arguments.flag("--accept", help="Accept the translated cells whose source text has changed, and do nothing else.")
@arguments.settings
def translate(
    kit: str,
    code: str,
    catalog: Path | None,
    to_sheet: Path | None,
    from_sheet: Path | None,
    overwrite: bool,
    accept: bool,
    options: dict[str, str],
) -> None:
    """Create a kit's catalog for a language, or bring it up to date.

    KIT is a bundled kit, a folder or a manifesto pack. CODE is a language, such as de or pt-BR.
    """
    from .. import UsageError, accept_translations
    from .. import translate as translate_kit

    if accept:
        if catalog or to_sheet or from_sheet or overwrite or options:
            raise UsageError("--accept applies to the data's columns, and takes no other option.")
        cells = accept_translations(kit, code)
        print(*cells, f"Accepted {report.plural(len(cells), 'translation')}.", sep="\n")
        return
    with report.progress() as progress:
        files = {"catalog": catalog, "to_sheet": to_sheet, "from_sheet": from_sheet}
        done = translate_kit(kit, code, options=options, overwrite=overwrite, progress=progress, **files)
    report.warnings(done.warnings)
    review = f", and {done.to_review:,} marked for review" if done.to_review else ""
    print(f"{done.file}: {done.finished:,} of {done.total:,} entries translated{review}.")
    if to_sheet:
        next_command = f"translate {quoted(kit)} {code} --from-sheet {quoted(to_sheet)}"
    else:
        is_pack = kit.lower().endswith((".yaml", ".yml")) and Path(kit).name != "kit.yaml"
        next_command = f"{'manifesto check' if is_pack else 'check'} {quoted(kit)} --lang {code}"
    if catalog:
        next_command += f" --catalog {quoted(catalog)}"
    if done.finished < done.total:
        first = f"Fill in {to_sheet or 'the catalog, with Poedit or any editor'}, then"
    else:
        first = f"If you change {to_sheet}," if to_sheet else "Next,"
    print(f"{first} run: kitpress {next_command}")


@click.command(short_help="Print, write, design and translate in a browser.")
@click.argument("kit", required=False)
@value("--port", shown="N", help="Default: a free one.", type=int)
@click.option("--browser/--no-browser", default=True, help="Open the page in your browser.")
def studio(kit: str | None, port: int | None, browser: bool) -> None:
    """Print, write manifestos, design and translate in your browser."""
    from .. import find_kit
    from ..studio import serve

    # The studio runs for hours, so it needs the garbage collector that `run` turned off.
    gc.enable()
    gc.set_threshold(50_000)
    serve(
        find_kit(kit) if kit else None,
        port,
        browser,
        lambda address: print(f"The studio is at {address}\nCtrl+C stops it.", flush=True),
    )


@click.command(short_help="List the icons that a card can print.")
@click.argument("words", nargs=-1, metavar="[WORD]...")
def icons(words: tuple[str, ...]) -> None:
    """List the bundled icons as you type them in a cell, or only those whose English name has one of the words."""
    from .. import icon_names

    names = dict.fromkeys(name for word in words or [""] for name in icon_names(word))
    nothing = "No icon has that in its name. Try a wider word, or add a picture to your kit as icons/NAME.png."
    print("\n".join(f":{name}:" for name in names) or nothing)


@click.command(short_help="Print a JSON Schema, for an editor.")
@click.argument("kind", metavar="[kit|pack]", default="kit")
def schema(kind: str) -> None:
    """Print the JSON Schema of kit.yaml, or of a manifesto pack."""
    from .. import json_schema

    # JSON is UTF-8, but on Windows redirected text would be written in the system's code page.
    click.echo(json_schema(kind).encode(), nl=False)


COMMANDS = new, pull, translate, studio, icons, schema
