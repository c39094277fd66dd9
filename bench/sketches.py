"""Measures the judge on shapes that people drew, by shape and by size.

    python bench/sketches.py FILE... [--tuning]

Each line of a file is a JSON object with `source`, `label`, `writer` and `strokes`. A stroke is a list of points.
The label is what the writer was asked to draw, so some drawings are unfinished or show something else.
docs/judge.md names the sources, and gives the results.
"""

import argparse
import json
import zlib
from collections import Counter, defaultdict
from pathlib import Path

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


def scaled(strokes, size):
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    scale = size / max(max(xs) - min(xs), max(ys) - min(ys), 1e-9)
    middle = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return [
        {"points": [[round(50 + (v - m) * scale, 1) for v, m in zip(point, middle, strict=True)] for point in stroke]}
        for stroke in strokes
    ]


def findings(label, strokes):
    """Returns whether the judge finds the shape of a label, and whether it finds another. None means ambiguous."""
    nouns = (PLAIN | FURTHER).get(label, [])
    figures = Drawing.of(grouped(strokes)).figures

    def has(nouns):
        return as_bool(some(quality(figure.shape, noun) for figure in figures for noun in nouns))

    other = has(NOUNS - set(nouns))
    return (has(nouns[:1]) if nouns else None if other is None else True), other


def outcome(found, other):
    return "wrong" if other or found is False else "right" if found else "ambiguous"


def row(name, counts):
    total = counts[SIZES[0]].total()
    cells = (f"{100 * counts[size]['right'] / total:.1f} / {100 * counts[size]['wrong'] / total:.1f}" for size in SIZES)
    return f"| {name} | {total} | {' | '.join(cells)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--tuning", action="store_true", help="measure the writers that the judge was tuned on")
    options = parser.parse_args()
    table = defaultdict(lambda: defaultdict(Counter))
    for sketch in (json.loads(line) for file in options.files for line in file.read_text("utf-8").splitlines()):
        label = sketch["label"]
        if is_held_out(sketch) == options.tuning or label not in (*PLAIN, *FURTHER, *NEGATIVES):
            continue
        rows = [(3, label if label in FURTHER else "shapes with no noun")]
        if label in PLAIN:
            rows = [(0, f"{label} ({sketch['source']})"), (1, f"All of {sketch['source']}"), (2, "All of these")]
        for size in SIZES:
            found = outcome(*findings(label, scaled(sketch["strokes"], size)))
            for key in rows:
                table[key][size][found] += 1
    sizes = " | ".join(map(str, SIZES))
    print(f"Per cent right / wrong\n\n| Shape | Drawings | {sizes} |")
    print("|---" * (2 + len(SIZES)) + "|")
    print("\n".join(row(key[1], table[key]) for key in sorted(table)))


if __name__ == "__main__":
    main()
