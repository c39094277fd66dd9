"""The kitpress command: its entry point, and the commands list, build, check, score and calibrate."""

import gc
import io
import os
import sys
from pathlib import Path

import click
from click.core import ParameterSource

from .. import KitError, UsageError
from . import arguments, authoring, export, manifesto, report, stats
from .arguments import CONTENT, LANGUAGE, PRESET, PRINTING, SINCE, Request, flag, parse_offset, taking, value


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # Ctrl+C is the usual end of --watch, so click's "Aborted!" is left out
            sys.exit(130)


@click.group(
    cls=_Commands,
    commands=[export.export, stats.stats, *authoring.COMMANDS, manifesto.app],
    context_settings={"help_option_names": ["-h", "--help"]},
)
def app() -> None:
    """Turn a game's kit into PDFs to print, cut and play."""


@app.command("list")
def list_kits() -> None:
    """Show the bundled kits, with their presets, parts and options."""
    from .. import kits

    for kit in kits():
        print(f"{kit.name}: {kit.title}\n  {kit.about}")
        for preset in kit.presets:
            print(f"  --preset {preset.name}: {preset.title}. {preset.about}".rstrip())
        print(f"  --only {' | '.join(kit.parts)}")
        for name, choices in kit.options.items():
            print(f"  --set {name}: {choices}")
        print(f"  --lang {' | '.join(kit.languages)}")


@app.command()
@arguments.kits
@arguments.output
@flag("--watch", help="Build again whenever a file is saved.")
@taking(PRESET | CONTENT | SINCE | LANGUAGE | PRINTING)
def build(request: Request, kits: tuple[str, ...], output: Path, watch: bool) -> None:
    """Check kits, and write their PDFs.

    KIT is a bundled kit or a folder. With none, it is this folder's kit, or else all that are bundled.
    """
    if watch:
        _build_after_each_save(kits, request, output)
    else:
        _build_once(kits, request, output)


def _build_once(kits: tuple[str, ...], request: Request, output: Path) -> None:
    from .. import prepare_all

    with report.progress() as progress:
        printouts = prepare_all(kits, progress=progress, **request)
    for printout in printouts:
        report.summary(printout, printout.save(output), request["paper"] is not None)
    if any(printout.files for printout in printouts):
        print("Start with the print guide. Print at actual size (100%).", flush=True)


def _build_after_each_save(kits: tuple[str, ...], request: Request, output: Path) -> None:
    from .. import watch

    gc.enable()
    for _ in watch(kits):
        try:
            _build_once(kits, request, output)
        except KitError as error:
            report.problems(error.problems, " The earlier files are kept.")
        except UsageError as error:
            print(f"kitpress: {error}", file=sys.stderr)
        print("Watching for changes. Ctrl+C stops.", flush=True)


@app.command()
@arguments.kits
@arguments.as_json
@click.option("--output", "-o", hidden=True, expose_value=False)
@taking(PRESET | CONTENT | SINCE | LANGUAGE | PRINTING)
def check(request: Request, kits: tuple[str, ...], as_json: bool) -> None:
    """Find every problem that would stop a build. Writes nothing.

    KIT is a bundled kit or a folder. With none, it is this folder's kit, or else all that are bundled.
    """
    from .. import prepare_all

    try:
        with report.progress() as progress:
            printouts = prepare_all(kits, progress=progress, audit=True, **request)
    except KitError as error:
        if not as_json:
            raise
        report.as_json({"problems": [problem.as_json() for problem in error.problems]})
        sys.exit(1)
    if as_json:
        report.as_json({"problems": [warning.as_json() for each in printouts for warning in each.warnings]})
        return
    for printout in printouts:
        report.warnings(printout.warnings, printout.is_draft, in_full=True)
        verdict = "prints as a draft" if printout.is_draft else "no problems"
        print(f"{printout.title}: {verdict} on {printout.printer.paper_name} paper.", *printout.notes, sep="\n  ")


@app.command()
@click.argument("game")
@click.argument("file", type=Path)
@arguments.as_json
def score(game: str, file: Path, as_json: bool) -> None:
    """Work out the scores and the winner, line by line.

    GAME is a bundled kit or a folder. FILE is the end of a game, in YAML.
    """
    from .. import score as score_game

    result = score_game(game, file)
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
    from .. import calibration, save_back_offset

    if save is not None:
        for name in ("output", "paper", "back_offset", "lang"):
            if click.get_current_context().get_parameter_source(name) is not ParameterSource.DEFAULT:
                raise UsageError(f"--save makes no sheet, so --{name.replace('_', '-')} does not apply. Leave it out.")
        right, down = parse_offset(save)
        path = save_back_offset((right, down), sides)
        print(
            f"Builds with --sides {sides} now move the backs {right:g} mm right and {down:g} mm down. Saved in {path}"
        )
        return
    printout = calibration(paper=paper, sides=sides, back_offset=parse_offset(back_offset), lang=lang)
    report.summary(printout, printout.save(output), paper is not None)
    print("Print it at actual size (100%), and follow the steps on it.")


def run() -> None:
    """Runs the command, and exits with 0, with 1 for problems in the content, or with 2 for wrong usage."""
    # A build makes millions of objects and frees few, so searching them for cycles would only cost time.
    gc.disable()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are small, and idle threads use processor time
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # pydantic would search every installed package for them
    # A kit's text may have letters that the console's encoding lacks.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="kitpress")
    except UsageError as error:
        print(f"kitpress: {error}", file=sys.stderr)
        sys.exit(2)
    except KitError as error:
        report.problems(error.problems)
        sys.exit(1)
    finally:
        # Python collects garbage at exit even when the collector is off. Frozen objects are skipped.
        gc.freeze()
