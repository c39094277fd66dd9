"""The kitpress command."""

import gc
import io
import os
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..problems import KitError, Problem, UsageError, refuse
from . import manifesto, report
from .arguments import BackOffset, Booklet, Ink, Json, Kits, Only, Output, Paper, Set, Sides, assignments, offset

if TYPE_CHECKING:
    from ..api import Printout

app = typer.Typer(
    help="Turn a game's kit into PDFs to print, cut and play.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(manifesto.app, name="manifesto")


@app.command("list")
def list_kits() -> None:
    """Show the bundled kits, with their parts and options."""
    from ..api import kits

    for kit in kits():
        print(f"{kit.name}: {kit.title}\n  {kit.about}\n  --only {' | '.join(kit.parts)}")
        for name, choices in kit.options.items():
            print(f"  --set {name}: {choices}")


@app.command()
def build(
    kits: Kits = None,
    output: Output = Path("output"),
    only: Only = None,
    settings: Set = None,
    paper: Paper = None,
    ink: Ink = "colour",
    sides: Sides = "long-edge",
    back_offset: BackOffset = None,
    booklet: Booklet = False,
) -> None:
    """Check kits, and write their PDFs."""
    for printout in _prepared(kits, only, settings, back_offset, paper=paper, ink=ink, sides=sides, booklet=booklet):
        report.summary(printout, printout.save(output), paper is not None)
    print("Start with the print guide. Print at actual size (100%).")


@app.command()
def check(
    kits: Kits = None,
    as_json: Json = False,
    output: Annotated[Path | None, typer.Option("--output", "-o", hidden=True)] = None,
    only: Only = None,
    settings: Set = None,
    paper: Paper = None,
    ink: Ink = "colour",
    sides: Sides = "long-edge",
    back_offset: BackOffset = None,
    booklet: Booklet = False,
) -> None:
    """Find every problem that would stop a build. Writes nothing."""
    printouts, problems = [], []
    try:
        request = {"paper": paper, "ink": ink, "sides": sides, "booklet": booklet, "audit": True}
        printouts = _prepared(kits, only, settings, back_offset, **request)
    except KitError as error:
        if not as_json:
            raise
        problems = error.problems
    if as_json:
        report.as_json({"problems": [asdict(problem) for problem in problems]})
        raise typer.Exit(1 if problems else 0)
    for printout in printouts:
        print(f"{printout.title}: no problems on {printout.printer.paper_name} paper.")


@app.command()
def score(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A bundled kit, or a folder.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The end of a game, in YAML.")],
    as_json: Json = False,
) -> None:
    """Work out the scores and the winner, line by line."""
    from .. import api

    result = api.score(game, file)
    if as_json:
        report.as_json({"scores": result.scores, "winners": result.winners, "ending": result.ending})
    else:
        print(*result.explanation, sep="\n")


@app.command()
def calibrate(
    output: Output = Path("output"),
    paper: Paper = None,
    sides: Annotated[str, typer.Option(metavar="WAY", help="long-edge, short-edge or manual.")] = "long-edge",
    back_offset: Annotated[str, typer.Option(metavar="X,Y", help="Try an offset on the sheet.")] = "0,0",
    save: Annotated[str | None, typer.Option(metavar="X,Y", help="Keep this offset for later builds.")] = None,
) -> None:
    """Make a sheet that shows how far your printer's backs drift, or save what it showed."""
    from ..api import calibration
    from ..printer import save_back_offset

    if save is not None:
        right, down = offset(save)
        path = save_back_offset((right, down), sides)
        print(
            f"Builds with --sides {sides} now move the backs {right:g} mm right and {down:g} mm down. Saved in {path}"
        )
        return
    printout = calibration(paper=paper, sides=sides, back_offset=offset(back_offset))
    report.summary(printout, printout.save(output), paper is not None)
    print("Print it at actual size (100%), and follow the steps on it.")


def _prepared(
    names: list[str] | None, only: str | None, settings: list[str] | None, back_offset: str | None, **request: Any
) -> list["Printout"]:
    """Every kit is checked before any is written. Among several, each takes the options and the part that it has."""
    from ..api import open_kit, prepare
    from ..kit.load import KIT_FILE, bundled_names, find_kit
    from ..kit.values import fold

    given = assignments(settings)
    shift = None if back_offset is None else offset(back_offset)
    wanted = names or (["."] if Path(KIT_FILE).is_file() else bundled_names())
    kits, printouts = [], []
    problems: list[Problem] = []
    for folder in dict.fromkeys(map(find_kit, wanted)):
        try:
            kits.append(open_kit(folder))
        except KitError as error:
            problems += error.problems
    if len({kit.name for kit in kits}) < len(kits):
        raise UsageError("Two of these kits have the same name, and would share a folder. Build them one at a time.")
    if only is not None:
        kits = [kit for kit in kits if fold(only) in map(fold, kit.spec.parts)] or kits
    known = {fold(name) for kit in kits for name in kit.spec.options}
    with report.progress() as progress:
        for kit in kits:
            own = {fold(name) for name in kit.spec.options}
            options = {name: value for name, value in given.items() if fold(name) in own or fold(name) not in known}
            try:
                printouts.append(
                    prepare(kit, only=only, options=options, back_offset=shift, progress=progress, **request)
                )
            except KitError as error:
                problems += error.problems
    refuse(problems)
    return printouts


def run() -> None:
    # A build makes millions of objects and frees few, so hunting for cycles among them only costs time.
    gc.disable()
    # Otherwise pydantic reads the metadata of every installed package, looking for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are small, and idle threads spin
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="kitpress")
    except UsageError as error:
        print(f"kitpress: {error}", file=sys.stderr)
        sys.exit(2)
    except KitError as error:
        report.problems(error.problems, "")
        sys.exit(1)
    finally:
        gc.freeze()
