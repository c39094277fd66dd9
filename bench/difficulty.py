"""Compares the estimated difficulty of each manifesto in a pack with the one that the pack states.

usage: difficulty.py [PACK.yaml]   (default: Rheber's own manifestos)
"""

import sys
from pathlib import Path

import numpy as np

from kitpress.games.rheber.packs.pack import Pack
from kitpress.games.rheber.packs.schema import DIFFICULTIES
from kitpress.games.rheber.puzzles.difficulty import estimate, rounds_to_find
from kitpress.games.rheber.puzzles.disambiguation import parse_rule
from kitpress.games.rheber.puzzles.judge.figure import Drawing
from kitpress.games.rheber.puzzles.language.expressions import length


def rank_correlation(a: list[float], b: list[float]) -> float:
    """Returns Spearman's coefficient. Equal values share their mean rank."""
    ranks = [[sum((other < value) + (other == value) / 2 for other in values) for value in values] for values in (a, b)]
    return float(np.corrcoef(ranks)[0, 1])


def main() -> None:
    pack = Pack(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "content/rheber/manifestos.yaml")
    rows = []
    for each in pack.spec.manifestos:
        if each.rule and each.difficulty and (stored := pack.stored(each)):
            puzzle = parse_rule(each.rule), Drawing.several(stored.originals), Drawing.several(stored.fakes)
            rounds, (level, difficulty) = rounds_to_find(*puzzle), estimate(*puzzle)
            print(f"{rounds:5.1f}  {level:12} {difficulty:14} stated: {each.level:12} {each.difficulty:14} {each.name}")
            ranks = DIFFICULTIES.index(each.difficulty), DIFFICULTIES.index(difficulty)
            rows.append((*ranks, rounds, length(puzzle[0]), level == each.level))
    stated, estimated, rounds, lengths, same_level = map(list, zip(*rows, strict=True))
    for name, values in (("rounds", rounds), ("estimated difficulty", estimated), ("length of the rule", lengths)):
        print(f"Rank correlation of the {name} with the stated difficulty: {rank_correlation(values, stated):.2f}")
    steps = [abs(a - b) for a, b in zip(stated, estimated, strict=True)]
    print(
        f"Of {len(rows)}: same level {sum(same_level)}, same difficulty {steps.count(0)}, one step off {steps.count(1)}"
    )


if __name__ == "__main__":
    main()
