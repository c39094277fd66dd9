"""The kitpress manifesto commands."""

import sys
from pathlib import Path

import click

from .. import KitError, manifestos
from . import arguments, report
from .arguments import CONTENT, LANGUAGE, PRINTING, Request, path, taking, value

_pack = click.argument("pack", metavar="PACK.yaml", type=Path)
_lang = value("--lang", shown="CODE", help="The language to print in, such as de.")
_hint = value("--hint", shown="TEXT", help="The Written Hint, in your own words.", default="")


@click.group("manifesto")
def app() -> None:
    """Turn a secret rule into a fair puzzle for Rheber."""


@app.command()
@click.argument("rule")
@value("--world", shown="RULE", help="What all the drawings share.", default="")
@value("--seed", shown="N", help="Another number gives other drawings.", default=0)
@_lang
@_hint
@value("--level", shown="NAME", help="basic, intermediate or advanced. Default: an estimate.")
@value("--difficulty", shown="NAME", help="very-easy, easy, medium, difficult or very-difficult. Default: an estimate.")
@arguments.as_json
@path("--output", "-o", help="A .pdf, .png or .svg. Default: in output.")
def draw(
    rule: str,
    world: str,
    seed: int,
    lang: str | None,
    hint: str,
    level: str | None,
    difficulty: str | None,
    as_json: bool,
    output: Path | None,
) -> None:
    """Draw six Originals and six Fakes for a rule, as a card.

    RULE is a sentence, such as "there is a triangle inside a circle".
    """
    if output is None and not as_json:
        output = Path("output", manifestos.card_file_name(rule, seed))
    if output:
        manifestos.picture_path(output)
    puzzle = manifestos.draw(rule, world=world, seed=seed)
    if output:
        puzzle.save(output, lang=lang, hint=hint, level=level, difficulty=difficulty)
        if lang and not hint and not lang.lower().startswith("en"):
            print("The Written Hint is blank, as kitpress writes only English ones. Give --hint.", file=sys.stderr)
    if as_json:
        report.as_json(puzzle.as_json(), indent=None)
    else:
        print(f"The rule is read as: {puzzle.reading}")
        if world:
            print(f"The world is read as: {manifestos.reading(world)}")
        print("No other simple rule was found that fits all twelve drawings.")
        if puzzle.estimate and not level:
            grades = puzzle.estimate[: 1 if difficulty else 2]
            print(f"Estimate: {', '.join(grades)}. --level and --difficulty overrule it.")
        print(f"The card is in {output}. Another --seed gives other drawings.")


@app.command(short_help="Say whether each drawing is an Original or a Fake.")
@click.argument("rule")
@click.argument("file", type=Path)
@arguments.as_json
def judge(rule: str, file: Path, as_json: bool) -> None:
    """Say whether each drawing is an Original, a Fake or ambiguous, and why.

    FILE is a photo, an SVG, a JSON list of drawings, or the JSON that draw prints.
    """
    verdicts, reading = manifestos.judge(rule, file), manifestos.reading(rule)
    if as_json:
        reasons = [each.reason for each in verdicts]
        report.as_json({"reading": reading, "verdicts": [each.verdict for each in verdicts], "reasons": reasons})
        return
    print(f"The rule is read as: {reading}")
    for number, each in enumerate(verdicts, 1):
        print(f"{number:2}  {each.verdict:9}  {each.reason}")


@app.command()
@arguments.paper
@_lang
@path("--output", "-o", help="The PDF to write.", default=Path("output", "manifesto-sheet.pdf"))
def sheet(paper: str | None, lang: str | None, output: Path) -> None:
    """Write a page of twelve boxes to draw a manifesto in."""
    written = manifestos.drawing_sheet(output, paper=paper, lang=lang)
    print(f"Print {written}, draw in its boxes, and photograph it. Then run: kitpress manifesto scan PHOTO")


@app.command(short_help="Turn a photo of the sheet into a manifesto in a pack.")
@click.argument("photo", type=Path)
@path("--pack", "--output", "-o", shown="PACK.yaml", help="The pack to add it to, or to start.", default="mine.yaml")
@value("--name", shown="TEXT", help="The manifesto's name.", default="")
@value("--rule", shown="RULE", help="The secret rule, to judge the drawings by.", default="")
@_hint
def scan(photo: Path, pack: Path, name: str, rule: str, hint: str) -> None:
    """Turn a photo of the page that `manifesto sheet` prints into a manifesto in a pack.

    The photo may be at any angle. Nothing that is in the pack or beside it is replaced.
    """
    made = manifestos.scan(photo, pack, name=name, rule=rule, hint=hint)
    report.warnings(made.warnings)
    print(f'"{made.name}" is in {pack}, and its drawings are in {made.folder}.')
    if made.empty:
        print(f"These boxes are empty, and will be drawn for you: {', '.join(made.empty)}.")
    if not rule and not hint:
        print(f'Its Written Hint is blank. Write the secret rule on the card by hand, or as its "hint" in {pack}.')
    if not rule:
        print(f"To see which rules fit the drawings, run: kitpress manifesto check {pack}")
    print(f"To make the card, run: kitpress manifesto build {pack}")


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
    rules = {each.name: each.rule for each in manifestos.read_pack(pack)} if claims else {}
    readings = {name: manifestos.reading(rule) for name, rule in rules.items() if rule}
    if as_json:
        report.as_json({"problems": [each.as_json() for each in problems], "claims": claims, "readings": readings})
        sys.exit(1 if problems else 0)
    if problems:
        raise KitError(problems)
    for name, claim in claims.items():
        print(f"{name}: {claim}" + (f"\n  The rule is read as: {readings[name]}" if name in readings else ""))
    print("No problems.")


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
    if printout.printer.cutter:  # The export command takes no pack.
        from .. import export

        with report.progress() as progress:
            lines = export(manifestos.pack_kit(pack, lang=request["lang"]), "cut", progress=progress, **request)
        print(f"The cutting files are in {lines.save(output)}", *lines.notes, sep="\n  ")
