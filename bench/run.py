"""Times kitpress beside Typst and WeasyPrint, then on other kinds of deck, then command by command.

usage: run.py [illustrated] [peers] [decks] [commands] [features]   (default: all five)
"""

import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from decks import KINDS, build, deck, illustrate
from features import feature_seconds
from tenfold import KITS, pack, tenfold_kit
from timing import HERE, KITPRESS, as_installed, mebibytes, median_seconds, one_core, seconds

from kitpress.graphics import picture_cache

ROUNDS = 7
SLOW_ROUNDS = 3  # for WeasyPrint, which is left out above 540 cards: it takes minutes there


def row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def head(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def illustrated(work: Path) -> None:
    """Empties the user's cache of pictures before each first build."""
    head("Cards", "Typst", "First build", "Ratio", "After a change of text", "Ratio", "Typst, MiB", "kitpress, MiB")
    for count in (54, 270):
        folder = deck(work / f"illustrated-{count}" / "deck", count)
        illustrate(folder)
        table, rounds = folder / "cards.csv", []
        typst = [sys.executable, HERE / "run_typst.py", table, folder / "Typst.pdf"]
        for _ in range(ROUNDS):
            shutil.rmtree(picture_cache.folder(), ignore_errors=True)
            before = seconds(typst), seconds(build(folder))
            table.write_text(table.read_text("utf-8").replace(" 1", " 11", 1), "utf-8")
            rounds.append((*before, seconds(build(folder))))
        theirs, first, again = map(statistics.median, zip(*rounds, strict=True))
        shutil.rmtree(picture_cache.folder())
        memory = round(mebibytes(typst)), round(mebibytes(build(folder)))
        row(count, theirs, first, theirs / first, again, theirs / again, *memory)


def peers(work: Path) -> None:
    head("Cards", "Tool", "Seconds", "MiB", "PDF kB", "kitpress is faster")
    for count in (54, 540):
        compare(work, count, f"{count}", "Typst", "WeasyPrint")
    compare(work, 5400, "5,400", "Typst")
    if sys.platform != "darwin":
        with one_core():
            compare(work / "one-core", 5400, "5,400, one core each", "Typst")


def compare(work: Path, count: int, label: str, *others: str) -> None:
    folder = deck(work / str(count) / "deck", count)
    commands = {"kitpress": build(folder)}
    for peer in others:
        commands[peer] = [sys.executable, HERE / f"run_{peer.lower()}.py", folder / "cards.csv", folder / f"{peer}.pdf"]
    times: dict[str, list[float]] = {name: [] for name in commands}
    for turn in range(ROUNDS):
        shutil.rmtree(folder.parent / "output", ignore_errors=True)
        for name, command in commands.items():
            if name != "WeasyPrint" or turn < SLOW_ROUNDS:
                times[name].append(seconds(command))
    for name, command in commands.items():
        pdf = next(folder.parent.glob("output/deck/2-*.pdf")) if name == "kitpress" else folder / f"{name}.pdf"
        own = statistics.median(times[name])
        ratio = own / statistics.median(times["kitpress"])
        row(label, name, own, round(mebibytes(command)), pdf.stat().st_size // 1000, ratio)


def decks(work: Path) -> None:
    head("Deck", "540 cards", "5,400 cards")
    for number, (name, change) in enumerate(KINDS.items()):
        folders = [deck(work / f"{number}-{count}" / "deck", count) for count in (540, 5400)]
        for folder in folders:
            change(folder)
        row(name, *(median_seconds(build(folder)) for folder in folders))


def commands(work: Path) -> None:
    head("Command", "Seconds")
    lines = ["--help", "list", "build rheber --lang de", "build rheber --lang ja", "check rheber --lang ar"]
    for words in (*map(str.split, lines), ["manifesto", "draw", "some triangle is inside a circle"]):
        row(f"`{' '.join(words)}`", median_seconds([KITPRESS, *words]))
    head("Command", "Usual size", "Ten times that")
    for name in KITS:
        sizes = name, tenfold_kit(name, work)
        for verb in ("build", "check"):
            row(f"`{verb} {name}`", *(median_seconds([KITPRESS, verb, each]) for each in sizes))
    packs = [pack(count, work) for count in (3, 30)]
    row("`manifesto build`, drawing a pack of 3", *(seconds([KITPRESS, "manifesto", "build", each]) for each in packs))
    row("`manifesto check` of that pack", *(median_seconds([KITPRESS, "manifesto", "check", each]) for each in packs))


def features(work: Path) -> None:
    head("Feature", *(f"{way}, {count}" for way in ("Command", "API", "Studio") for count in (54, 540)))
    small, large = (
        list(feature_seconds(deck(work / f"features-{count}" / f"deck-{count}", count))) for count in (54, 540)
    )
    for (name, *usual), (_, *tenfold) in zip(small, large, strict=True):
        row(f"`{name}`", *(each for pair in zip(usual, tenfold, strict=True) for each in pair))


def main() -> None:
    as_installed()
    with tempfile.TemporaryDirectory() as work:
        os.chdir(work)
        tables = {table.__name__: table for table in (illustrated, peers, decks, commands, features)}
        for name in sys.argv[1:] or tables:
            tables[name](Path(work))


if __name__ == "__main__":
    main()
