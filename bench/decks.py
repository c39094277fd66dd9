"""The benchmark deck, and kinds of it that strain other parts of the engine."""

import csv
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random

from timing import HERE, KITPRESS

Row = dict[str, str]


def deck(folder: Path, count: int) -> Path:
    shutil.copytree(HERE / "deck", folder)
    subprocess.run([sys.executable, HERE / "gen_data.py", folder, str(count)], check=True)
    (folder / f"cards{count}.csv").replace(folder / "cards.csv")
    return folder


def _edit(path: Path, before: str, after: str) -> None:
    path.write_text(path.read_text("utf-8").replace(before, after), "utf-8")


def _rewritten(folder: Path, change: Callable[[int, Row], Row]) -> None:
    with (folder / "cards.csv").open(encoding="utf-8") as file:
        rows = [row | change(number, row) for number, row in enumerate(csv.DictReader(file))]
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def _respelt(folder: Path, letters: str, words: int, space: str = " ", language: str = "en", share: float = 1) -> None:
    """Each word gives way to one of so many made-up ones."""
    random = Random(1)
    known = ["".join(random.choices(letters, k=random.randint(2, 6))) for _ in range(words)]

    def text(old: str) -> str:
        return space.join(random.choices(known, k=max(round(share * len(old.split())), 1)))

    _rewritten(folder, lambda _, row: {key: text(row[key]) for key in ("pre", "keyword", "post")})
    _edit(folder / "kit.yaml", "data:\n", f"language: {language}\ndata:\n")


def illustrate(folder: Path) -> None:
    """Gives each card a picture of its own."""
    subprocess.run([sys.executable, HERE / "gen_art.py", folder / "cards.csv"], check=True)
    _edit(
        folder / "card.xml.j2",
        'left="17.5" top="22" width="28" height="28"',
        'left="6" top="19" width="51" height="32"',
    )
    _edit(folder / "card.xml.j2", '.svg"', '" fit="fill"')


def _ready_made(folder: Path) -> None:
    _rewritten(folder, lambda _, row: {"post": f"{row['pre']} **{row['keyword']}** {row['post']}"})
    (folder / "card.xml.j2").write_text(
        '{% import "common/cards.xml.j2" as cards %}{{ cards.classic(title=item.title, cost=item.value, '
        'type=item.keyword, text=item.post, icon="star", stats=[("Power", item.value)]) }}'
    )


KINDS: dict[str, Callable[[Path], None]] = {
    "As above": lambda _: None,
    "50,000 different words": lambda folder: _respelt(folder, "etaoinshrdlucp", 50_000),
    "Arabic": lambda folder: _respelt(folder, "ابتثجحخدرسشصطعفقكلمنهوي", 3000, language="ar"),
    "Japanese": lambda folder: _respelt(folder, "のにはをたがでてとし手札山引捨枚点敵場次", 3000, "", "ja", 0.7),
    "Text that has to shrink": lambda folder: _edit(folder / "card.xml.j2", 'size="8" min', 'size="13" min'),
    "A ready layout": _ready_made,
}


def build(folder: Path) -> list[str | Path]:
    return [KITPRESS, "build", folder, "--paper", "a4", "-o", folder.parent / "output"]
