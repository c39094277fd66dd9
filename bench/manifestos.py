"""Draws random sentences of the rule language, each in a process of its own, and lists those that are refused.

usage: manifestos.py [COUNT [SEED [JOBS]]]   (default: 40 1 1; more jobs finish sooner, but distort the times)
"""

import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from timing import KITPRESS, as_installed

SIZES = ["large", "small", "largest", "smallest"]
LONG = ["elongated", "tall", "wide"]
# Each noun, with the adjectives that are true of some such figures and not of others.
NOUNS = {
    "figure": ["black", "white", "closed", "open", "straight", "curved", "convex", "concave", *LONG, *SIZES],
    "dot": [],
    "cross": SIZES,
    "line": ["straight", "curved", *LONG, *SIZES],
    "segment": ["tall", "wide"],
    **dict.fromkeys(("arc", "zigzag", "wave", "spiral"), (*LONG, *SIZES)),
    **dict.fromkeys(("circle", "square"), ("black", "white", *SIZES)),
    **dict.fromkeys(("ellipse", "triangle", "rectangle", "star"), ("black", "white", *LONG, *SIZES)),
    **dict.fromkeys(
        ("quadrilateral", "pentagon", "hexagon", "polygon", "blob"),
        ("black", "white", "convex", "concave", *LONG, *SIZES),
    ),
}
CONTAINERS = ["figure", "circle", "square", "ellipse", "triangle", "rectangle", "quadrilateral", "polygon", "blob"]
CORNERED = ["figure", "polygon"]
DIRECTED = ["figure", "line", "segment", "ellipse", "rectangle", "zigzag", "wave"]
PLACES = ["on the left", "on the right", "at the top", "at the bottom"]


class Sentences(Random):
    def amount(self) -> str:
        counted = [f"exactly {self.randint(1, 3)}", f"at least {self.randint(2, 3)}", f"at most {self.randint(1, 2)}"]
        return self.choice(["some", "a", "no", "every", "the", "an odd number of", "an even number of", *counted])

    def things(self, nouns: list[str] | None = None) -> tuple[str, str]:
        noun = self.choice(nouns or ["figure", "figure", *NOUNS])
        adjectives = [word for word in NOUNS[noun] if not word.endswith("est")]
        return noun, f"{self.choice(adjectives)} {noun}" if adjectives and self.random() < 0.3 else noun

    def relation(self, noun: str) -> str:
        words = ["inside", "outside", "above", "below", "left of", "right of", "near", "smaller than"]
        word = self.choice(words + ["larger than"] * (noun != "dot") + ["parallel to"] * (noun in DIRECTED))
        others = {"inside": CONTAINERS, "outside": CONTAINERS, "parallel to": DIRECTED, "smaller than": CONTAINERS}.get(
            word
        )
        return f"{word} {self.amount()} {self.things(others)[1]}"

    def predicate(self, noun: str) -> str:
        ways = ["", f"is {self.choice(PLACES)}", "are in a line", *[f"is {self.relation(noun)}"] * 3]
        if NOUNS[noun]:
            ways += [f"is {self.choice(['', '', 'not '])}{self.choice(NOUNS[noun])}"] * 3
        verb = self.choice(["touches"] if noun == "dot" else ["touches", "overlaps"])
        ways.append(f"{verb} {self.amount()} {self.things(CONTAINERS)[1]}")
        ways += [f"contains {self.amount()} {self.things()[1]}"] * (noun in CONTAINERS)
        ways += [f"has {self.choice(['', 'at least ', 'at most '])}{self.randint(4, 5)} corners"] * (noun in CORNERED)
        ways += [f"is a {self.choice(list(NOUNS)[1:])} or a {self.choice(list(NOUNS)[1:])}"] * (noun == "figure")
        return self.choice(ways + ["crosses itself"] * (noun in ("figure", "line")))

    def statement(self) -> str:
        (noun, things), (_, others), roll = self.things(), self.things(), self.random()
        if roll < 0.12:
            return f"more {things} than {others}" if roll < 0.08 else f"as many {things} as {others}"
        if roll < 0.18 and noun != "dot":
            aspects = (
                ["size"] + ["shape"] * (noun in ("figure", "polygon", "line")) + ["direction"] * (noun in DIRECTED)
            )
            return f"all {things} have the same {self.choice(aspects + ['colour'] * (things in CONTAINERS))}"
        return f"{self.amount()} {things} {self.predicate(noun)}".strip()

    def rule(self) -> str:
        if self.random() < 0.8:
            return self.statement()
        return f"({self.statement()}) {self.choice(['and', 'or'])} ({self.statement()})"


def draw(rule: str) -> tuple[float, bool]:
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        done = subprocess.run([KITPRESS, "manifesto", "draw", rule, "-o", f"{folder}/card.pdf"], capture_output=True)
    seconds = time.perf_counter() - started
    if done.returncode:
        print(f"{seconds:5.1f} s  {rule}\n         {' '.join(done.stderr.decode().split())[:200]}", flush=True)
    return seconds, not done.returncode


def main() -> None:
    count, seed, jobs = [*map(int, sys.argv[1:]), *(40, 1, 1)[len(sys.argv) - 1 :]]
    as_installed()
    sentences = Sentences(seed)
    rules = [sentences.rule() for _ in range(count)]
    with ThreadPoolExecutor(jobs) as pool:
        seconds, drawn = zip(*pool.map(draw, rules), strict=True)
    slowest, rule = max(zip(seconds, rules, strict=True))
    print(f"{sum(drawn)} of {count} drawn. Median {statistics.median(seconds):.1f} s, slowest {slowest:.1f} s: {rule}")


if __name__ == "__main__":
    main()
