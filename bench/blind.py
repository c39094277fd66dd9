"""Draws each rule of a file, for a check by readers who do not know the rules.

usage: blind.py RULES.txt FOLDER [SEED]   (one rule to a line)

FOLDER gets a picture of each rule's twelve drawings alone, such as 07.png, for a reader who guesses the rule. hints.txt
has the Written Hints, for a reader who checks the labels. rules.txt has the rules, and says which were refused.
"""

import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from kitpress import KitError, manifestos
from kitpress.games.rheber.puzzles.drawing_json import DrawingJson, painted
from kitpress.games.rheber.puzzles.geometry import PEN
from kitpress.games.rheber.puzzles.judge.shape import DOT_RADIUS

SLIP, GAP, HEADING = 200, 26, 36  # pixels
SCALE = 6  # a drawing is made at this many pixels to its unit and then reduced, which smooths its lines


def slip(drawing: DrawingJson) -> Image.Image:
    image = Image.new("L", (100 * SCALE, 100 * SCALE), "white")
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, image.width - 1, image.height - 1), outline="grey", width=3)
    for kind, path in painted(drawing):
        points = [(x * SCALE, y * SCALE) for x, y in path]
        if len(points) > 2 and kind != "line":
            pen.polygon(points, "black" if kind == "filled" else "white")
        if kind != "dot":
            pen.line(points, "black", round(PEN * SCALE))
        for point in points:
            pen.circle(point, SCALE * (DOT_RADIUS if kind == "dot" else PEN / 2), "black")
    return image.resize((SLIP, SLIP), Image.Resampling.LANCZOS)


def picture(puzzle: manifestos.Puzzle) -> Image.Image:
    """Returns the Originals on the left and the Fakes on the right, each with its number under it."""
    step = SLIP + GAP
    image = Image.new("L", (6 * step + 3 * GAP, HEADING + 2 * step), "white")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(18)
    for start, title, drawings in ((GAP, "Originals", puzzle.originals), (3 * (step + GAP), "Fakes", puzzle.fakes)):
        pen.text((start, 8), title, font=font)
        for index, drawing in enumerate(drawings):
            left, top = start + index % 3 * step, HEADING + index // 3 * step
            image.paste(slip(drawing), (left, top))
            pen.text((left, top + SLIP + 2), f"{title[0]}{index + 1}", font=font)
    return image


def main() -> None:
    source, folder, seed = Path(sys.argv[1]), Path(sys.argv[2]), int((sys.argv[3:] or [0])[0])
    folder.mkdir(parents=True, exist_ok=True)
    rules = [line for line in map(str.strip, source.read_text("utf-8").splitlines()) if line]
    with (
        (folder / "hints.txt").open("w", encoding="utf-8") as hints,
        (folder / "rules.txt").open("w", encoding="utf-8") as key,
    ):
        for number, rule in enumerate(rules, 1):
            try:
                puzzle = manifestos.draw(rule, seed=seed)
            except KitError as error:
                print(f"{number:02}  {rule}  REFUSED: {error.problems[0].cause}", file=key, flush=True)
                continue
            picture(puzzle).save(folder / f"{number:02}.png")
            print(f"{number:02}  {puzzle.hint}", file=hints, flush=True)
            print(f"{number:02}  {rule}", file=key, flush=True)


if __name__ == "__main__":
    main()
