"""Makes the manual's pictures, and the tables of words in vocabulary.md.

python docs/pictures/make.py [words] [guide] [kits]
"""

import io
import json
import math
import sys
import tempfile
from pathlib import Path

import pypdfium2
import shapely
from PIL import Image, ImageDraw, ImageFilter

import kitpress
from kitpress import manifestos
from kitpress.manifesto.composer.search import Composer
from kitpress.manifesto.ink import paths_of
from kitpress.manifesto.judge.figure import Drawing
from kitpress.manifesto.judge.meaning import judged
from kitpress.manifesto.language import words
from kitpress.manifesto.language.parser import readings
from kitpress.manifesto.language.rule import Not, all_of
from kitpress.manifesto.workshop import ink_of

HERE = Path(__file__).parent
BEGIN, END = "<!-- pictures/make.py writes from here -->", "<!-- to here -->"

# The Fake for a word that describes one figure, and what the two drawings share.
UNLIKE = {
    "dot": ("a circle", ""),
    "cross": ("a segment", ""),
    "line": ("a blob", "a wave or a blob"),
    "segment": ("an arc", ""),
    "arc": ("a wave", ""),
    "zigzag": ("a wave", ""),
    "wave": ("a zigzag", ""),
    "spiral": ("an arc", ""),
    "circle": ("an ellipse", "white"),
    "ellipse": ("a circle", "white"),
    "triangle": ("a quadrilateral", "white and convex"),
    "square": ("a rectangle", "white"),
    "rectangle": ("a quadrilateral", "white and convex"),
    "quadrilateral": ("a pentagon", "white and convex and not elongated"),
    "pentagon": ("a hexagon", "white and convex and not elongated"),
    "hexagon": ("a pentagon", "white and convex and not elongated"),
    "star": ("a pentagon", "white and not elongated"),
    "polygon": ("a blob", "white and not rough"),
    "blob": ("an ellipse", "white and not rough"),
    "arrow": ("a segment", ""),
    "tree": ("a cross", ""),
    "letter A": ("a triangle", "not black"),
    "black": ("white", "a triangle"),
    "white": ("black", "a circle"),
    "closed": ("an arc", "curved and not black"),
    "open": ("a circle", "curved and not black"),
    "straight": ("a wave", "a line"),
    "curved": ("a zigzag", "a line"),
    "convex": ("concave", "a white polygon"),
    "concave": ("convex", "a large white blob"),
    "elongated": ("", "a white rectangle"),
    "large": ("small", "a white circle"),
    "small": ("large", "a white circle"),
    "tiny": ("", "a black square"),
    "long": ("", "a curved line"),
    "tall": ("wide", "a white triangle"),
    "wide": ("tall and vertical", "a white ellipse"),
    "horizontal": ("slanted", "an elongated white ellipse"),
    "vertical": ("slanted", "an elongated white ellipse"),
    "slanted": ("horizontal", "an elongated white ellipse"),
    "sharp": ("", "a white convex polygon"),
    "spiky": ("not sharp", "a white polygon"),
    "notched": ("convex", "a white polygon"),
    "pinched": ("convex", "a large white blob"),
    "rough": ("convex", "white"),
    "symmetric": ("", "a large white polygon"),
    "curled": ("", "a line"),
    "clockwise": ("", "a spiral"),
    "anticlockwise": ("", "a spiral"),
    "swelling": ("fading", "a wave"),
    "fading": ("swelling", "a zigzag"),
}
# For a relation: the two figures.
PAIRS = {
    "inside": ("star", "white circle"),
    "outside": ("star", "white circle"),
    "contains": ("white square", "star"),
    "overlaps": ("white square", "white circle"),
    "parallel to": ("segment", "elongated rectangle"),
    "perpendicular to": ("segment", "elongated rectangle"),
    "simpler than": ("black convex polygon", "white convex polygon"),
    "the same shape as": ("black convex polygon", "white convex polygon"),
    "the same direction as": ("arrow", "arrow"),
    "identical to": ("star", "star"),
    "pointing at": ("arrow", "circle"),
    "in the hollow of": ("dot", "arc"),
    "at the end of": ("circle", "segment"),
}
# For the rest: a rule, and a world.
SENTENCES = {
    "figure": ("exactly one figure", "at most 3 figures"),
    "corners": ("the figure has 5 corners", "the figure is a white polygon"),
    "sides": ("the figure has 4 sides", "the figure is a zigzag"),
    "ends": ("the figure has 3 ends", "the figure is open"),
    "loops": ("the figure has 1 loop", "the figure is open"),
    "junctions": ("the figure has 2 junctions", "the figure is a tree"),
    "branches": ("the figure has 2 branches", "the figure is a tree"),
    "twigs": ("the figure has some twigs", "the figure is a tree"),
    "in a line": ("the dots are in a line", "4 dots and 4 figures and no dot is near a dot"),
    "in a row": ("the circles are in a row", "3 small circles and 3 figures and no figure is near a figure"),
    "in a column": ("the circles are in a column", "3 small circles and 3 figures and no figure is near a figure"),
    "in a ring": ("the dots are in a ring", "7 dots and 7 figures"),
    "close together": ("the dots are close together", "4 dots and 4 figures"),
    "evenly spaced": (
        "the circles are evenly spaced",
        "3 small circles and 3 figures and no figure is inside a figure",
    ),
    "converging": (
        "the segments are converging",
        "3 segments and 3 figures and no segment is parallel to a segment and no segment touches a segment",
    ),
    "mirrored": ("the figures are mirrored", "2 triangles and 2 figures"),
    "around": ("the dots are around the star", "5 dots and 1 star and 6 figures and the star is in the middle"),
    "equally far from": ("the dots are equally far from the star", "3 dots and 1 star and 4 figures"),
    "split evenly by": ("the dots are split evenly by the arrow", "4 dots and 1 arrow and 5 figures"),
    "all on one side of": ("the dots are all on one side of the arrow", "3 dots and 1 arrow and 4 figures"),
    "crosses itself": ("the figure crosses itself", "the figure is a curved line"),
    "groups": (
        "the dots form 2 groups",
        "6 dots and 6 figures and some dot is far from a dot and every dot is near a dot",
    ),
    "parted": ("a straight cut parts the dots from the crosses", "3 dots and 2 crosses and 5 figures"),
    "turning": (
        "the dot, the star and the square run clockwise",
        "1 dot and 1 star and 1 square and 3 figures and no figure is near a figure",
    ),
}
SUPERLATIVES = ("largest", "smallest", "highest", "lowest", "leftmost", "rightmost")
OPPOSITES = {
    "on the left": "on the right",
    "at the top": "at the bottom",
    "above": "below",
    "left of": "right of",
    "near": "far from",
    "larger than": "smaller than",
}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}
OPPOSITES |= {"touches": "far from", "overlaps": "far from", "perpendicular to": "parallel to"}
OPPOSITES |= {"in the middle": "on the left and at the top"}
SEEDS = {"overlaps": 2, "in a ring": 2, "groups": 2, "junctions": 1, "around": 1, "perpendicular to": 1}
AFRESH = (
    "in a ring",
    "converging",
    "around",
    "groups",
    "overlaps",
)  # a Fake made from the Original would look too like it
TRIES = 5


def example(word):
    """A rule that uses the word, a world, and what else is true of the Fake."""
    if word in SENTENCES:
        return *SENTENCES[word], ""
    if word in UNLIKE:
        unlike, shared = UNLIKE[word]
        said = f"{'an' if word[0] in 'aeiou' else 'a'} {word}" if word in words.NOUNS else word
        return f"the figure is {said}", f"the figure is ({shared or 'a figure'})", unlike and f"the figure is {unlike}"
    if word in SUPERLATIVES:
        world = "3 figures and 1 star and 2 white circles and every figure is outside every figure"
        return f"the {word} figure is a star", world, f"the {word} figure is a circle"
    if word in words.PLACES:
        return (
            f"the star is {word}",
            "the figure is a black star and no large figure",
            f"the star is {OPPOSITES[word]}",
        )
    first, second = PAIRS.get(word, ("star", "square"))
    a, b = (name.replace("convex ", "") if "polygon" in name else name.split()[-1] for name in (first, second))
    verb = word if word in words.CONTACTS else f"is {word}"
    if first == second:
        return f"some {a} {verb} some {b}", f"2 figures and 2 {first}s and no figure touches a figure", ""
    world = f"2 figures and 1 {first} and 1 {second}"
    if word not in ("touches", "overlaps", "at the end of"):
        world += " and no figure touches a figure"
    if word not in ("inside", "outside", "contains"):
        world += " and no figure is inside a figure"
    return f"the {a} {verb} the {b}", world, word in OPPOSITES and f"the {a} is {OPPOSITES[word]} the {b}"


def rule_of(sentence):
    return readings(sentence)[0] if sentence else None


def plainest(composer, goal, start=None):
    """Of a few drawings, the one with the largest figures and the widest margin."""

    def plainness(drawing):
        spans = [min(max(each.form.width, each.form.height), 60) for each in drawing.figures]
        return sum(span**0.5 for span in spans) / len(spans) + 3 * judged(goal, drawing)[1]

    found = []
    for _ in range(6 * TRIES):
        found += filter(None, [composer.find(goal, 400, start)])
        if len(found) == TRIES:
            break
    return max(found, key=plainness, default=None)


def arc(degrees):
    angles = (math.radians(step - degrees / 2) for step in range(0, degrees + 1, 5))
    return [{"points": [[round(50 + 28 * math.sin(a), 1), round(50 - 28 * math.cos(a), 1)] for a in angles]}]


def word_picture(word):
    sentence, world, unlike = example(word)
    rule = rule_of(sentence)
    if word == "curled":  # the composer's arcs do not bend this far
        return slips(rule, [arc(330), arc(190)], ["original", "fake"])
    composer = Composer(all_of(rule, rule_of(unlike)), rule_of(world), SEEDS.get(word, 0))
    original = plainest(composer, rule)
    start = original.figures if original and len(original.figures) > 1 and word not in AFRESH else None
    fake = plainest(composer, all_of(Not(rule), rule_of(unlike)), start)
    if not (original and fake):
        raise SystemExit(f'Nothing was found for "{word}". Change its world or its seed.')
    return slips(rule, [ink_of(original), ink_of(fake)], ["original", "fake"])


def slips(rule, inks, verdicts):
    """Drawings side by side, each marked with a verdict that the judge confirms."""
    marks = {
        "original": ("#1a7f4b", "m-4 0 3 3 5-6"),
        "fake": ("#b3261e", "m-3-3 6 6m0-6-6 6"),
        "ambiguous": ("#8a6d00", "m-2.5-2c0-3 5-3 5 0 0 2-2.5 1-2.5 3m0 3v.1"),
    }
    width, body = 116 * len(inks) - 4, []
    for index, (ink, verdict) in enumerate(zip(inks, verdicts, strict=True)):
        to_true, to_false = judged(rule, Drawing.of(ink))
        assert verdict == ("original" if not to_true else "fake" if not to_false else "ambiguous")
        colour, mark = marks[verdict]
        body.append(
            f'<g transform="translate({116 * index + 7} 7)">'
            f'<rect width="100" height="100" rx="3" fill="#fff" stroke="{colour}" stroke-width="1"/>'
            f'<circle r="7" fill="{colour}" stroke="none"/><path d="M0 0{mark}" stroke="#fff"/>'
            f"{''.join(map(figure_path, ink))}</g>"
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="108" viewBox="0 0 {width} 108">'
        '<g fill="none" stroke="#111" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(body)}</g></svg>\n"
    )


def figure_path(figure):
    paths = paths_of(figure)
    if len(paths[0]) == 1:
        return '<circle cx="{}" cy="{}" r="2.2" fill="#111" stroke="none"/>'.format(*paths[0][0])
    simple = (shapely.LineString(path).simplify(0.2).coords for path in paths)
    data = "".join("M" + " ".join(f"{x:g} {y:g}" for x, y in path) for path in simple)
    return f'<path d="{data}" fill="#111"/>' if figure.get("filled") else f'<path d="{data}"/>'


def file_of(word):
    return f"words/{word.lower().replace(' ', '-')}.svg"


def make_words():
    (HERE / "words").mkdir(exist_ok=True)
    for word in words.MEANINGS:
        (HERE / file_of(word)).write_text(word_picture(word), "utf-8")
    make_tables()


def make_tables():
    lines = []
    for title, meanings in words.CLASSES.items():
        lines += ["", f"## {title}", "", "| Word | Meaning | Example | Original and Fake |", "|---|---|---|---|"]
        for word, meaning in meanings.items():
            also = f" Also: {', '.join(words.SYNONYMS[word])}." if word in words.SYNONYMS else ""
            picture = f"![{word}](pictures/{file_of(word)})"
            lines.append(f"| **{word}** | {meaning}{also} | `{example(word)[0]}` | {picture} |")
    page = HERE.parent / "vocabulary.md"
    text = page.read_text("utf-8")
    page.write_text("\n".join([text.split(BEGIN)[0] + BEGIN, *lines, "", END + text.split(END)[1]]), "utf-8")


def make_guide():
    for name, rule, world in (("card", "some triangle", ""), ("world", "every figure is white", "exactly 2 figures")):
        with tempfile.TemporaryDirectory() as folder:
            card = Image.open(manifestos.draw(rule, world=world).save(Path(folder, "card.png"))).convert("RGB")
            card.thumbnail((840, 840), Image.Resampling.LANCZOS)
        card.quantize(256, dither=Image.Dither.NONE).save(HERE / f"{name}.png", optimize=True)
    gaps = [[{"points": [[20, 80], [50, 20], [80, 80], [20 + gap, 80]]}] for gap in (2, 10, 35)]
    picture = slips(rule_of("some triangle"), gaps, ["original", "ambiguous", "fake"])
    (HERE / "verdicts.svg").write_text(picture, "utf-8")


def piece(printout, part, name, scale, face="front"):
    """One face, cut from its sheet at `scale` pixels to the mm. `name` is its id, or its place in the part."""
    for file in json.loads(printout.contents["manifest.json"])["files"]:
        faces = [each for each in file["pieces"] if (each["part"], each["face"]) == (part, face)]
        for index, each in enumerate(faces):
            if name in (index, each["id"]):
                page = pypdfium2.PdfDocument(io.BytesIO(printout.contents[file["path"]]))[each["page"] - 1]
                sheet = page.render(scale=scale * 25.4 / 72).to_pil().convert("RGBA")
                x, y, width, height = (each[key] * scale for key in ("x", "y", "width", "height"))
                box = round(x + 3), round(y + 3), round(x + width - 3), round(y + height - 3)
                return sheet.crop(box).rotate(each["rotation"], expand=True)
    raise SystemExit(f"There is no {face} {name} in {part}.")


def lay(table, picture, x, y, degrees, radius=18):
    mask = Image.new("L", picture.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, picture.width - 1, picture.height - 1), radius, fill=255)
    picture.putalpha(mask)
    framed = Image.new("RGBA", (picture.width + 80, picture.height + 80))
    framed.paste(picture, (40, 40))
    turned = framed.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
    left, top = 2 * x - turned.width // 2, 2 * y - turned.height // 2
    shadow = turned.getchannel("A").filter(ImageFilter.GaussianBlur(10)).point(lambda value: value // 2)
    table.paste("black", (left + 4, top + 9), shadow)
    table.paste(turned, (left, top), turned)


def make_kits():
    """Laid out at twice the size, for smooth edges."""
    table = Image.new("RGB", (3200, 1400), "#24403c")

    def part(kit, name):
        return kitpress.prepare(kit, only=name, paper="a3", sides="long-edge")

    lay(table, piece(part("rheber", "collector-boards"), "collector-boards", 0, 7.2), 810, 212, -2, 6)
    spells = part("arcane-knowledge", "knowledge")
    lay(table, piece(spells, "knowledge", 0, 6.2, "back"), 190, 172, -12)
    lay(table, piece(spells, "knowledge", 20, 6.2), 385, 166, 7)
    for index, x, y, degrees in ((44, 150, 500, -16), (31, 250, 478, -5), (16, 350, 480, 6), (6, 445, 505, 16)):
        lay(table, piece(spells, "knowledge", index, 6.2), x, y, degrees)
    roles = part("storyboard", "responsibilities")
    for index, x, y, degrees in ((0, 1350, 140, 4), (2, 1390, 345, -5), (8, 1385, 560, 4)):
        lay(table, piece(roles, "responsibilities", index, 7.4), x, y, degrees)
    with tempfile.TemporaryDirectory() as folder:
        card = Image.open(manifestos.draw("some triangle").save(Path(folder, "card.png"))).convert("RGBA")
    card.thumbnail((1030, 1030), Image.Resampling.LANCZOS)
    lay(table, card, 895, 520, 3)
    small = table.resize((1600, 700), Image.Resampling.LANCZOS)
    small.quantize(256, dither=Image.Dither.NONE).save(HERE / "kits.png", optimize=True)


if __name__ == "__main__":
    makers = {"words": make_words, "guide": make_guide, "kits": make_kits}
    for name in sys.argv[1:] or makers:
        makers[name]()
