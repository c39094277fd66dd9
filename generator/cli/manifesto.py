"""The kitpress manifesto commands."""

import sys
from pathlib import Path

import click

from .. import KitError, manifestos
from . import arguments, report
from .arguments import CONTENT, LANGUAGE, PRINTING, Request, path, taking, value

_pack = click.argument("pack", metavar="PACK.yaml", type=Path)


@click.group("manifesto")
def app() -> None:
    """Turn a secret rule into a fair puzzle for Rheber."""


@app.command()
@click.argument("rule")
@value("--world", shown="RULE", help="What all the drawings share.", default="")
@value("--seed", shown="N", help="Another number gives other drawings.", default=0)
@arguments.as_json
@path("--output", "-o", help="A .pdf, .png or .svg. Default: in output.")
def draw(rule: str, world: str, seed: int, as_json: bool, output: Path | None) -> None:
    """Draw six Originals and six Fakes for a rule, as a card.

    RULE is a sentence, such as "some triangle is inside a circle".
    """
    if output is None and not as_json:
        output = Path("output", manifestos.card_file_name(rule, seed))
    if output:
        manifestos.picture_path(output)
    puzzle = manifestos.draw(rule, world=world, seed=seed)
    if output:
        puzzle.save(output)
    if as_json:
        report.as_json(puzzle.as_json(), indent=None)
    else:
        print(f"{puzzle.hint}\n{puzzle.claim}\nThe card is in {output}. Another --seed gives other drawings.")


@app.command(short_help="Say whether each drawing is an Original or a Fake.")
@click.argument("rule")
@click.argument("file", type=Path)
@arguments.as_json
def judge(rule: str, file: Path, as_json: bool) -> None:
    """Say whether each drawing is an Original, a Fake or ambiguous, and why.

    FILE is an SVG, a JSON list of drawings, or the JSON that draw prints.
    """
    verdicts = manifestos.judge(rule, file)
    if as_json:
        report.as_json({"verdicts": [each.verdict for each in verdicts], "reasons": [each.reason for each in verdicts]})
    for number, each in enumerate(() if as_json else verdicts, 1):
        print(f"{number:2}  {each.verdict:9}  {each.reason}")


@app.command()
def words() -> None:
    """List the words that a rule may use."""

    for title, meanings in manifestos.vocabulary().items():
        print(title, *(f"  {word:22} {meaning}" for word, meaning in meanings.items()), sep="\n")


@app.command()
@_pack
def new(pack: Path) -> None:
    """Start a pack of your own."""
    print(f"Write your manifestos in {manifestos.new_pack(pack)}, then run: kitpress manifesto build {pack}")


@app.command()
@_pack
@arguments.as_json
@taking(LANGUAGE)
def check(request: Request, pack: Path, as_json: bool) -> None:
    """Judge a pack's drawings again, and search for rival rules. Writes nothing."""
    with report.progress() as progress:
        problems, claims = manifestos.check_pack(pack, progress=progress, **request)
    if as_json:
        report.as_json({"problems": [problem.as_json() for problem in problems], "claims": claims})
        sys.exit(1 if problems else 0)
    if problems:
        raise KitError(problems)
    print(*(f"{name}: {claim}" for name, claim in claims.items()), "No problems.", sep="\n")


@app.command(short_help="Draw a pack's manifestos, and write their cards.")
@_pack
@arguments.output
@arguments.flag("--update", help="Judge the stored cards again, and redraw those that no longer fit.")
@taking(CONTENT | LANGUAGE | PRINTING)
def build(request: Request, pack: Path, output: Path, update: bool) -> None:
    """Draw a pack's manifestos, and write their cards and the Gallerist's companion."""
    with report.progress() as progress:
        printout = manifestos.prepare_pack(pack, update=update, progress=progress, **request)
    report.summary(printout, printout.save(output), request["paper"] is not None)
    for each in manifestos.read_pack(pack):
        if not each.rule:
            print(f'"{each.name}" is not machine-checked: it has no rule.')
