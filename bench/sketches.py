"""Measures the judge on shapes that people drew, by shape and by size.

    python bench/sketches.py FILE... [--tuning] [--leave-out bench/sketches-left-out.txt]

Each line of a file is a JSON object with `source`, `label`, `writer` and `strokes`. A stroke is a list of points.
docs/judge.md names the sources, and gives the results.
"""

import argparse
import json
import zlib
from collections import Counter, defaultdict
from pathlib import Path

import shapely
from shapely.ops import substring

from kitpress.games.rheber.puzzles.judge.figure import Drawing
from kitpress.games.rheber.puzzles.judge.grouping import grouped
from kitpress.games.rheber.puzzles.truth import as_bool, some
from kitpress.games.rheber.puzzles.vocabulary.qualities import quality

SIZES = (18, 50, 80)  # the greater of a drawing's width and height, on a slip of 100
# The noun for each label, followed by the other nouns that may rightly be true of such a drawing.
PLAIN = {
    "circle": ["circle"],
    "triangle": ["triangle"],
    "square": ["square", "rectangle", "diamond"],
    "rectangle": ["rectangle", "square", "diamond"],
    "hexagon": ["hexagon"],
    "star": ["star"],
    "arrow": ["arrow"],
    "line": ["segment"],
}
FURTHER = {"diamond": ["diamond", "square", "rectangle"], "moon": ["moon"], "zigzag": ["zigzag"]}
NEGATIVES = ("pigtail", "v", "check", "left_sq_bracket", "question_mark", "cloud")
NOUNS = {nouns[0] for nouns in (PLAIN | FURTHER).values()} | {"ellipse", "pentagon", "cross", "heart", "letter A"}


def is_held_out(sketch):
    """The judge was tuned on two thirds of the Quick, Draw! writers, and on nobody else."""
    return sketch["source"] != "quickdraw" or zlib.crc32(sketch["writer"].encode()) % 3 == 0


def has_wide_gap(sketch):
    """Returns whether the first and last quarters of a one-stroke outline stay a sixth of its size apart."""
    if len(sketch["strokes"]) > 1 or sketch["label"] in ("line", "arrow", "star"):
        return False
    line = shapely.LineString(scaled(sketch["strokes"], 6)[0]["points"])
    return substring(line, 0, 0.25, normalized=True).distance(substring(line, 0.75, 1, normalized=True)) > 1


def scaled(strokes, size):
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    scale = size / max(max(xs) - min(xs), max(ys) - min(ys), 1e-9)
    middle = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return [
        {"points": [[round(50 + (v - m) * scale, 1) for v, m in zip(point, middle, strict=True)] for point in stroke]}
        for stroke in strokes
    ]


def outcome(label, strokes):
    """Returns "wrong" if a shape is missed or taken for another, "right" if it is recognised, or "ambiguous"."""
    nouns = (PLAIN | FURTHER).get(label, [])
    figures = Drawing.of(grouped(strokes)).figures

    def has(nouns):
        return as_bool(some(quality(figure.shape, noun) for figure in figures for noun in nouns))

    if other := has(NOUNS - set(nouns)):
        return "wrong"
    is_right = has(nouns[:1]) if nouns else None if other is None else True
    return {True: "right", False: "wrong", None: "ambiguous"}[is_right]


def row(name, counts):
    totals = [counts[size].total() for size in SIZES]
    cells = (
        f"{counts[size]['right'] / total:.1%} / {counts[size]['wrong'] / total:.1%}"
        for size, total in zip(SIZES, totals, strict=True)
    )
    return f"| {name} | {totals[0]} | {' | '.join(cells)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--tuning", action="store_true", help="measure the writers that the judge was tuned on")
    parser.add_argument("--leave-out", type=Path, help="a list of writers, without whom the totals are given again")
    options = parser.parse_args()
    left_out = set(options.leave_out.read_text("utf-8").split()) if options.leave_out else set()
    table = defaultdict(lambda: defaultdict(Counter))
    for sketch in (json.loads(line) for file in options.files for line in file.read_text("utf-8").splitlines()):
        label = sketch["label"]
        if is_held_out(sketch) == options.tuning or label not in (*PLAIN, *FURTHER, *NEGATIVES):
            continue
        group = "1 plain" if label in PLAIN else "2 further" if label in FURTHER else "3 other"
        names = [f"{label} ({sketch['source']})", f"All {group[2:]} shapes"]
        names += ["Those of them with no wide gap"] * (label in PLAIN and not has_wide_gap(sketch))
        parts = ["As labelled", *["Without those left out"] * bool(left_out and sketch["writer"] not in left_out)]
        for size in SIZES:
            result = outcome(label, scaled(sketch["strokes"], size))
            for part in parts:
                for index, name in enumerate(names):
                    table[part, group, index, name][size][result] += 1
    for part in sorted({key[0] for key in table}):
        print(f"\n{part}: right / wrong\n\n| Shape | Drawings | {' | '.join(f'Size {size}' for size in SIZES)} |")
        print("|---" * (2 + len(SIZES)) + "|")
        print("\n".join(row(key[-1], table[key]) for key in sorted(table) if key[0] == part))


if __name__ == "__main__":
    main()
