"""The stats command, and its tables for the terminal."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from .. import UsageError
from . import arguments, report
from .arguments import PRESET, Request, path, taking, value

if TYPE_CHECKING:
    from .. import Stats

_BAR = 30  # characters
_LONGEST_VALUE = 32
_OPTIONS = PRESET | {
    "by": value("--by", shown="COLUMN", help="Count by this column. May be repeated.", repeats=True),
    "cost": value("--cost", shown="COLUMN", help="The column of the cost curve. Default: Cost, Mana or the like."),
    "draw": value("--draw", shown="N", help="The number of cards in a draw. Default: 5.", type=int),
    "want": value(
        "--want", shown="CARDS", help='What the draw should hold, as in "2+ Type=Land". May be repeated.', repeats=True
    ),
    "only": value("--only", shown="PART", help="Count only this part. May be repeated.", repeats=True),
    "options": arguments.settings,
    "lang": value("--lang", shown="CODE", help="Show the values in this language."),
}


@click.command(short_help="Show counts, the cost curve and the odds of a draw.")
@click.argument("kit", default=".")
@arguments.as_json
@path("--charts", shown="FILE.pdf", help="Also write a page of charts.")
@arguments.paper
@taking(_OPTIONS)
def stats(request: Request, kit: str, as_json: bool, charts: Path | None, paper: str | None) -> None:
    """Count a kit's pieces by their columns, and work out the exact odds of a draw.

    KIT is a bundled kit or a folder. The default is this folder.
    """
    from .. import stats as stats_of

    if paper and not charts:
        raise UsageError("--paper applies only to --charts. Leave it out, or add --charts stats.pdf.")
    result = stats_of(kit, **request)
    if charts:
        result.save(charts, paper)
    if as_json:
        report.as_json(result.as_json())
        return
    _print(result)
    if charts:
        print(f"\nThe charts are in {charts}")


def _print(result: "Stats") -> None:
    print(f"{result.title} {result.version}".rstrip())
    for part in result.parts:
        print(f"\n{part.title}: {report.plural(part.pieces, 'piece')}, {part.rows:,} different")
        for counts in filter(None, (*part.counts, part.curve)):
            heading = counts.column + " (the cost curve)" * (counts is part.curve)
            labels = [each.value[:_LONGEST_VALUE] or "(empty)" for each in counts.values]
            width, most = max(map(len, [heading, *labels])), max(each.pieces for each in counts.values)
            print(f"\n  {heading:{width}}  pieces   share  at least 1 in {part.draw}")
            for label, each in zip(labels, counts.values, strict=True):
                numbers = f"{each.pieces:6,}  {result.percent(each.share):>6}  {result.percent(each.odds):>6}"
                print(f"  {label:{width}}  {numbers}  {'#' * -(-_BAR * each.pieces // most)}".rstrip())
            if counts.mean is not None:
                print(f"  The average is {counts.mean:.2f}.", *filter(None, [counts.note]), sep="\n  ")
    for odds in result.odds:
        print(f"\n{odds.title or 'Odds'}: {odds.percent} in a draw of {odds.draw} from {', '.join(odds.parts)}")
        print(*(f"  {each}" for each in (*odds.want, *odds.notes)), sep="\n")
        if odds.limits:
            print(f"  The check {'passes' if odds.holds else 'fails'}: the odds must be {odds.limits}.")
