"""Measures how many everyday rules are understood, by comparing their verdicts with those of plain twins.

usage: sentences.py FILE

Each line of the file is a sentence, " :: ", and its twin in plain words, or "-" if the language cannot say it.
Both rules judge drawings that are made for each. The sentence is misread if one drawing gets opposite verdicts.
"""

import sys
from collections import Counter
from pathlib import Path

from kitpress.core.problems import InvalidValue
from kitpress.games.rheber.puzzles.composer.search import Composer
from kitpress.games.rheber.puzzles.disambiguation import parse_rule
from kitpress.games.rheber.puzzles.judge.evaluation import evaluate
from kitpress.games.rheber.puzzles.language.expressions import Expression, Not, all_of
from kitpress.games.rheber.puzzles.language.normal_form import essence
from kitpress.games.rheber.puzzles.language.parser import reading
from kitpress.games.rheber.puzzles.truth import as_bool

TRIES = 6


def differ(rule: Expression, twin: Expression) -> bool:
    """Also searches for a drawing of which only one is true. Rules with the same normal form cannot differ."""
    if essence(rule) == essence(twin):
        return False
    composer = Composer(all_of(rule, twin), None, 0)
    goals = all_of(rule, Not(twin)), all_of(twin, Not(rule)), rule, Not(rule), twin, Not(twin)
    drawings = filter(None, (composer.find(goal) for _ in range(TRIES) for goal in goals))
    return any({as_bool(evaluate(rule, each)), as_bool(evaluate(twin, each))} == {True, False} for each in drawings)


def outcome(sentence: str, twin: str) -> tuple[str, str]:
    try:
        rule = parse_rule(sentence)
    except InvalidValue as error:
        return "beyond the language, and refused" if twin == "-" else "refused", error.cause
    if twin == "-":
        return "beyond the language, but read", reading(rule)
    return "misread" if differ(rule, parse_rule(twin)) else "understood", reading(rule)


def main() -> None:
    counts: Counter[str] = Counter()
    for line in Path(sys.argv[1]).read_text("utf-8").splitlines():
        kind, detail = outcome(*line.split(" :: "))
        counts[kind] += 1
        if kind != "understood":
            print(f"{kind}: {line}\n  {detail}")
    print(*(f"{count} {kind}" for kind, count in counts.most_common()), sep="\n")


if __name__ == "__main__":
    main()
