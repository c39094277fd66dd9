"""The kitpress command."""

import gc
import io
import os
import sys
from pathlib import Path

import click

from ..core.problems import KitError, UsageError
from ..pipeline.batch import folders_of, prepared
from . import arguments, authoring, export, manifesto, report
from .arguments import CONTENT, LANGUAGE, PRINTING, Request, flag, offset, taking, value


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # it is how --watch and the studio end, so there is nothing to say
            sys.exit(130)


@click.group(
    cls=_Commands,
    commands=[export.export, *authoring.COMMANDS, manifesto.app],
    context_settings={"help_option_names": ["-h", "--help"]},
)
def app() -> None:
    """Turn a game's kit into PDFs to print, cut and play."""


@app.command("list")
def list_kits() -> None:
    """Show the bundled kits, with their parts and options."""
    from ..api import kits

    for kit in kits():
        print(f"{kit.name}: {kit.title}\n  {kit.about}\n  --only {' | '.join(kit.parts)}")
        for name, choices in kit.options.items():
            print(f"  --set {name}: {choices}")
        print(f"  --lang {' | '.join(kit.languages)}")


@app.command()
@arguments.kits
@arguments.output
@flag("--watch", help="Build again whenever a file is saved.")
@taking(CONTENT | LANGUAGE | PRINTING)
def build(request: Request, kits: tuple[str, ...], output: Path, watch: bool) -> None:
    """Check kits, and write their PDFs.

    KIT is a bundled kit or a folder. With none, it is this folder's kit, or else all that are bundled.
    """

    def once() -> None:
        for printout in prepared(kits, request):
            report.summary(printout, printout.save(output), request["paper"] is not None)
        print("Start with the print guide. Print at actual size (100%).", flush=True)

    if not watch:
        return once()
    from ..pipeline.watch import saves

    gc.enable()
    for _ in saves(folders_of(kits)):
        try:
            once()
        except KitError as error:
            report.problems(error.problems, " The earlier files are kept.")
        except UsageError as error:
            print(f"kitpress: {error}", file=sys.stderr)
        print("Watching for changes. Ctrl+C stops.", flush=True)
    return None


@app.command()
@arguments.kits
@arguments.as_json
@click.option("--output", "-o", hidden=True, expose_value=False)
@taking(CONTENT | LANGUAGE | PRINTING)
def check(request: Request, kits: tuple[str, ...], as_json: bool) -> None:
    """Find every problem that would stop a build. Writes nothing.

    KIT is a bundled kit or a folder. With none, it is this folder's kit, or else all that are bundled.
    """
    try:
        printouts = prepared(kits, {**request, "audit": True})
    except KitError as error:
        if not as_json:
            raise
        report.as_json({"problems": [problem.as_json() for problem in error.problems]})
        sys.exit(1)
    if as_json:
        report.as_json({"problems": [warning.as_json() for each in printouts for warning in each.warnings]})
    for printout in () if as_json else printouts:
        report.warnings(printout.warnings)
        print(f"{printout.title}: no problems on {printout.printer.paper_name} paper.")


@app.command()
@click.argument("game")
@click.argument("file", type=Path)
@arguments.as_json
def score(game: str, file: Path, as_json: bool) -> None:
    """Work out the scores and the winner, line by line.

    GAME is a bundled kit or a folder. FILE is the end of a game, in YAML.
    """
    from .. import api

    result = api.score(game, file)
    if as_json:
        report.as_json({"scores": result.scores, "winners": result.winners, "ending": result.ending})
    else:
        print(*result.explanation, sep="\n")


@app.command(short_help="Measure how far your printer's backs drift.")
@arguments.output
@arguments.paper
@value("--sides", shown="WAY", help="long-edge, short-edge or manual.", default="long-edge")
@value("--back-offset", shown="X,Y", help="Try an offset on the sheet.", default="0,0")
@value("--save", shown="X,Y", help="Keep this offset for later builds.")
@value("--lang", shown="CODE", help="The sheet's language.")
def calibrate(
    output: Path, paper: str | None, sides: str, back_offset: str, save: str | None, lang: str | None
) -> None:
    """Make a sheet that shows how far your printer's backs drift, or save what it showed."""
    from ..api import calibration
    from ..sheets.printer import save_back_offset

    if save is not None:
        right, down = offset(save)
        path = save_back_offset((right, down), sides)
        print(
            f"Builds with --sides {sides} now move the backs {right:g} mm right and {down:g} mm down. Saved in {path}"
        )
        return
    printout = calibration(paper=paper, sides=sides, back_offset=offset(back_offset), lang=lang)
    report.summary(printout, printout.save(output), paper is not None)
    print("Print it at actual size (100%), and follow the steps on it.")


def run() -> None:
    # A build makes millions of objects and frees few, so hunting for cycles among them only costs time.
    gc.disable()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are small, and idle threads spin
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    status = _status()
    # Nothing is left to close, and taking the modules apart one by one would add a twentieth to a small build.
    try:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
    except OSError:
        sys.exit(status)  # Python says what went wrong
    os._exit(status)


def _status() -> int:
    try:
        app(prog_name="kitpress")
    except UsageError as error:
        print(f"kitpress: {error}", file=sys.stderr)
        return 2
    except KitError as error:
        report.problems(error.problems, "")
        return 1
    except SystemExit as ending:
        return int(ending.code or 0)
    return 0
