"""Measures how well photos of drawings are read.

usage: photos.py slips COUNT SEED           made-up photos of the deck's drawings, one slip in each
       photos.py sheets COUNT SEED          made-up photos of the sheet of twelve boxes
       photos.py obstacles COUNT SEED       made-up photos with a finger on the slip, or of white on white
       photos.py shapes COUNT SEED FOLDER   the "data" folder of Francois Robert's Hand-drawn Shapes (CC BY 4.0)
"""

import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import shapely

from kitpress import KitError, manifestos
from kitpress.core.problems import InvalidValue
from kitpress.games.rheber.packs.drawing_files import trace

PROJECT = Path(__file__).resolve().parent.parent
sys.path.append(str(PROJECT / "tests"))
import made_up_photos as made_up  # noqa: E402

DECK = PROJECT / "content" / "rheber" / "manifestos.yaml"
TUNED_ON = ("aly", "crt", "drt", "elu", "frt", "u01", "u02", "u03", "u04", "u05", "u06", "u07", "u08")
TUNED_ON += ("if1", "if2", "if3", "if5", "if8", "il1")
RULES = {
    "ellipse": "exactly one figure and some round figure",
    "rectangle": "exactly one figure and (some rectangle or some square)",
    "triangle": "exactly one figure and some triangle",
}
IN_PLACE = 4  # no ink may be further than this from where it was drawn, in hundredths of the slip


def puzzles(count, chance):
    cards = manifestos.read_pack(DECK)
    return [manifestos.load_puzzle(DECK, cards[index].name) for index in chance.integers(len(cards), size=count)]


def ink(drawing):
    def shape(points, is_filled):
        if len(points) < 3:
            return shapely.LineString(points * 2).buffer(0.01)
        return shapely.make_valid(shapely.Polygon(points)) if is_filled else shapely.LineString(points)

    paths = ((path, each.get("filled")) for each in drawing for path in each.get("strokes") or [each["points"]])
    return shapely.union_all([shape(*each) for each in paths])


def compared(rule, drawn, read):
    """Returns whether the ink is in place, and how the verdict compares with that on the drawing itself."""
    before, after = (each.verdict for each in manifestos.judge(rule, [drawn, read]))
    a, b = ink(drawn), ink(read)
    is_in_place = a.buffer(IN_PLACE).contains(b) and b.buffer(IN_PLACE).contains(a)
    verdict = "same verdict" if before == after else "ambiguous" if "ambiguous" in (before, after) else "wrong"
    return [verdict, *["in place"] * is_in_place]


def slip_photo(drawing, chance, pen):
    return made_up.photo(
        made_up.slip(drawing, chance, pen),
        chance,
        size=(4032, 3024) if chance.random() < 0.1 else (1600, 1200),
        turn=chance.uniform(-25, 25),
        tilt=chance.uniform(0, 35),
        table=False if chance.random() < 0.15 else None,
        shadow=chance.random() < 0.4,
        is_sideways=chance.random() < 0.3,
    )


def slips(count, chance, folder):
    for puzzle in puzzles(count, chance):
        drawing, pen = [*puzzle.originals, *puzzle.fakes][chance.integers(12)], chance.choice([*made_up.PENS])
        (path := folder / "slip.jpg").write_bytes(slip_photo(drawing, chance, pen))
        try:
            yield pen, compared(puzzle.rule, drawing, trace(path))
        except InvalidValue:
            yield pen, ["refused"]


def obstacles(count, chance, folder):
    for number, puzzle in enumerate(puzzles(count, chance)):
        drawing, white = puzzle.originals[chance.integers(6)], made_up.PAPERS[0] if number % 2 else None
        paper = made_up.slip(drawing, chance, chance.choice([*made_up.PENS]), white)
        angles = {"turn": chance.uniform(-25, 25), "tilt": chance.uniform(0, 35)}
        paper, group = (paper, "white on white") if white else (made_up.held(paper, chance), "finger")
        (path := folder / "slip.jpg").write_bytes(made_up.photo(paper, chance, table=white, **angles))
        try:
            yield group, compared(puzzle.rule, drawing, trace(path))
        except InvalidValue:
            yield group, ["refused"]


def sheets(count, chance, folder):
    for puzzle in puzzles(count, chance):
        twelve, pen = [*puzzle.originals, *puzzle.fakes], chance.choice([*made_up.PENS])
        size = (4032, 3024) if chance.random() < 0.5 else (2400, 1800)
        angles = {"turn": chance.uniform(0, 360), "tilt": chance.uniform(0, 40)}
        paper = made_up.sheet(twelve, chance, pen)
        (path := folder / "sheet.jpg").write_bytes(
            made_up.photo(paper, chance, size, shadow=chance.random() < 0.5, **angles)
        )
        try:
            read = manifestos.read_sheet(path)
            yield from [(pen, compared(puzzle.rule, *pair)) for pair in zip(twelve, read, strict=True)]
        except KitError:
            yield from [(pen, ["refused"])] * len(twelve)


def shapes(count, chance, _):
    """A shape is right if it is found alone, and wrong if it is denied or is taken for one of the other two."""
    for label in RULES:
        found = defaultdict(list)
        for path in sorted(Path(sys.argv[4]).glob(f"user.*/images/{label}/*.png")):
            if (writer := path.parts[-4].removeprefix("user.")) not in TUNED_ON:
                found[writer].append(path)
        for writer in chance.choice([*found], count // len(RULES)):
            try:
                drawing = trace(chance.choice(found[writer]))
            except InvalidValue:
                yield label, ["refused"]
                continue
            verdicts = {name: manifestos.judge(rule, [drawing])[0].verdict for name, rule in RULES.items()}
            own = verdicts.pop(label)
            is_wrong = own == "fake" or "original" in verdicts.values()
            yield label, ["wrong" if is_wrong else "right" if own == "original" else "ambiguous"]


if __name__ == "__main__":
    measure = {"slips": slips, "sheets": sheets, "obstacles": obstacles, "shapes": shapes}[sys.argv[1]]
    start = time.process_time()
    totals = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as temporary:
        for group, outcomes in measure(int(sys.argv[2]), np.random.default_rng(int(sys.argv[3])), Path(temporary)):
            for name in (group, "all"):
                totals[name].update(["drawings", *outcomes])
    for name, counts in sorted(totals.items()):
        total = counts.pop("drawings")
        print(f"{name} ({total}):", ", ".join(f"{key} {n} ({n / total:.0%})" for key, n in counts.most_common()))
    print(f"{time.process_time() - start:.0f} s of processor time")
