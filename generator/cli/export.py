"""The export command."""

from pathlib import Path

import click

from . import arguments, report
from .arguments import CONTENT, LANGUAGE, PRINTING, Request, taking, value


@click.command(short_help="Write a kit for a card maker, cutter or virtual table.")
@click.argument("kit")
@value("--to", shown="FORMAT", help="png, mpc, tgc, tts, press or cut.", required=True)
@arguments.output
@value("--dpi", shown="NUMBER", help="For png: pixels to the inch.", default=300)
@value("--url", shown="ADDRESS", help="For tts: where the images will be hosted.", default="")
@taking(CONTENT | LANGUAGE | PRINTING)
def export(request: Request, kit: str, to: str, output: Path, dpi: int, url: str) -> None:
    """Write a kit for a card maker, a print shop, a cutting machine or a virtual table.

    png is an image of each face. mpc is for MakePlayingCards, tgc for The Game Crafter, tts for Tabletop Simulator and
    press for a print shop. cut is the outlines of a build's sheets, and the only format that --sides, --back-offset,
    --booklet, --bleed and --proof change.
    """
    from .. import export as export_kit

    with report.progress() as progress:
        made = export_kit(kit, to, dpi=dpi, url=url, progress=progress, **request)
    folder = made.save(output)
    report.warnings(made.warnings)
    print(f"{made.title}, as {report.plural(len(made.contents), 'file')}, is in {folder}", *made.notes, sep="\n  ")
