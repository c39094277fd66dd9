"""Makes the pictures in layouts.md."""

import json
import math
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageOps

import kitpress

HERE = Path(__file__).parent / "layouts"
TABLE = "#24413b"
PER_MM, GAP = 7, 4  # drawn at twice the final size, which smooths the cut edges
IMPORTS = '{% import "common/cards.xml.j2" as cards %}{% import "common/parts.xml.j2" as parts %}'
THEME = {
    "colours": {"accent": "#27406b", "tint": "#f8efd9", "beast": "#a8322a", "place": "#1d6b62", "law": "#63408f"},
    "fonts": {"display": "Fontin"},
    "low": {},
}

DRAKE = {
    **{"title": "Ember Drake", "cost": 4, "type": "Beast", "icon": "dragon", "footer": "12 / 120"},
    "text": "**Flying.** Deal 2 :fire: to any target when this attacks.",
    "flavour": "It sleeps in the baker's oven.",
    "stats": [["Attack", 3], ["Defence", 2]],
}
PASS = {"title": "High Pass", "cost": "2 :coins:", "type": "Place", "picture": "dusk.jpg"}
PASS["text"] = "Move two spaces, then draw a card."
PEAK = {"title": "Mount Harrow", "type": "Place", "picture": "noon.jpg"}
PEAK["stats"] = [["Height", 4120], ["Danger", 7], ["Days", 5], ["Cold", -18], ["Huts", 0], ["Views", 10]]
LAW = {"title": "The Toll Act", "cost": "X", "type": "Law", "icon": "gavel"}
LAW["text"] = (
    "Each rival who crosses a bridge pays you X :coins:, or turns back and loses the rest of their move.\n"
    "At the end of each round, call a vote. If more players are against this law than for it, discard it and give "
    "half of your coins to the poorest player."
)
QUIZ = {"type": "Rivers", "icon": "water", "text": "Which river flows through Vienna?", "colour": "#1f69b5"}
CHOICES = {"type": "Space", "icon": "rocket", "text": "Which planet has the shortest year?", "colour": "law"}
CHOICES["choices"] = ["Venus", "Mercury", "Mars", "Neptune"]
TOPICS = {"types": ["Rivers", "beast", "law", "place"], "icons": ["water", "paw", "gavel", "mountain"]}
QUESTIONS = [QUIZ["text"], "Which bird lays the largest eggs?", "How many sit on an English jury?", "Where is K2?"]
FIELD = {"title": "Wheat", "icon": "wheat-awn", "cost": 6, "colour": "#8a6200"}
MARKS = [
    {"column": 1, "row": 1, "icon": "flag", "label": "Camp"},
    {"column": 4, "row": 3, "icon": "gem", "colour": "beast"},
]
STEPS = [{"step": 0, "icon": "flag"}, {"step": 13, "label": "Back 2", "colour": "beast"}, {"step": 29, "icon": "crown"}]
BOARD = {"columns": 5, "rows": 4, "coordinates": True, "marks": MARKS}
PAD = {"title": "Scores", "rows": ["Routes", "Towns", {"label": "Bonus", "icon": "star"}], "total": "Total"}


def row(macro, size, *cards):
    return [(macro, size, card) for card in cards]


PICTURES = {
    "classic": row("cards.classic", "poker", DRAKE, PASS, PEAK, LAW),
    "full-art": row("cards.full_art", "poker", PASS, DRAKE, PEAK, FIELD),
    "plain": row("cards.plain", "poker", {"text": "What would you bring to a desert island?"}, DRAKE, LAW, PASS),
    "playing": row(
        "cards.playing",
        "poker",
        {"cost": 7, "icon": "heart", "colour": "beast"},
        {"cost": "K", "icon": "crown"},
        {"cost": 12, "colour": "place"},
        {"title": "Curfew", "cost": 3, "type": "Law", "icon": "bell", "text": "The next player misses a turn."},
    ),
    "landscape": row("cards.landscape", "88 x 63 mm", DRAKE, PASS, LAW),
    "tile": [
        *row("cards.tile", "hex", FIELD, PASS),
        ("cards.tile", "round 63mm", {"title": "Lair", "icon": "dragon", "type": "Beast", "text": "Lose 1 :heart:."}),
        ("cards.tile", "square", PEAK),
    ],
    "back": [
        *row("cards.back", "poker", {"title": "Night Market", "icon": "moon"}, {"colour": "beast"}),
        ("cards.back", "poker", {"title": "High Pass", "picture": "dusk.jpg"}),
        ("cards.back", "hex", {"icon": "tree", "colour": "place"}),
    ],
    "question": [
        ("cards.question", "poker", QUIZ),
        ("cards.answer", "poker", QUIZ | {"text": "", "answer": "The Danube"}),
        *row("cards.question", "poker", CHOICES, CHOICES | {"correct": "B", "colour": "place"}),
    ],
    "numbered": row(
        "cards.numbered",
        "poker",
        TOPICS | {"texts": QUESTIONS, "title": "Questions"},
        TOPICS | {"texts": ["The Danube", "The ostrich", "Twelve", "Karakoram"], "title": "Answers"},
        {"texts": ["Lantern", "Volcano", "Whisper", "Saddle", "Orchard"], "colour": "place"},
    ),
    "words": [
        ("cards.forbidden", "poker", {"title": "Volcano", "words": "Lava, Erupt, Mountain, Ash, Hot", "colour": "law"}),
        ("cards.pair", "poker", {"first": "A quiet place", "second": "A loud place", "colour": "beast"}),
        ("cards.prompt", "poker", {"text": "I never leave home without _.", "stats": [["Pick", 1]]}),
        ("cards.word", "63 x 44 mm", {"title": "Lantern", "colour": "place"}),
    ],
    "token": [
        *row("parts.token", "round 25mm", {"icon": "coins", "colour": "#8a6200"}, {"value": 5}, {"label": "First"}),
        *row("parts.token", "hex 25mm", {"icon": "heart", "value": 3, "colour": "beast"}, {"picture": "noon.jpg"}),
        ("parts.token", "25 x 25 mm", {"icon": "skull", "label": "Poison", "colour": "law"}),
    ],
    "boards": [
        ("parts.grid_board", "130 x 115 mm", BOARD | {"title": "The Old Quarter"}),
        ("parts.hex_board", "130 x 115 mm", BOARD | {"title": "Wild Lands", "colour": "place"}),
    ],
    "track": [
        ("parts.track", "150 x 115 mm", {"title": "Fame", "last": 29, "marks": STEPS, "colour": "law"}),
        ("parts.score_pad", "110 x 115 mm", PAD | {"corner": "Name"}),
    ],
}
LOW = [PICTURES[name][0] for name in ("classic", "plain", "tile", "back")]


def mountains(zenith, horizon, rock):
    """A stand-in for a photo: ridges that pale with distance, under a low sun."""
    image = ImageOps.colorize(Image.linear_gradient("L").resize((900, 900)), zenith, horizon, whitepoint=150)
    pen = ImageDraw.Draw(image)
    pen.ellipse((500, 260, 640, 400), "#fff6d8")
    shades = ImageOps.colorize(Image.linear_gradient("L"), horizon, rock)
    for ridge in range(5):
        waves = [(60, 110), (22, 37), (7, 13)]
        crest = [
            (x, 400 + 85 * ridge + sum(tall * (1 - 2 * abs(math.sin(x / long / 2 + ridge))) for tall, long in waves))
            for x in range(0, 901, 3)
        ]
        pen.polygon([*crest, (900, 900), (0, 900)], shades.getpixel((0, 75 + 45 * ridge)))
    return image


def cut_out(size, width, height):
    """The piece's outline as a mask, just inside its cut line."""
    mask = Image.new("L", (width, height))
    pen = ImageDraw.Draw(mask)
    if size.startswith("hex"):
        pen.regular_polygon((width / 2, height / 2, height / 2 - 3), 6, 30, 255)
    else:
        pen.rounded_rectangle((2, 2, width - 3, height - 3), width if size.startswith("round") else 3 * PER_MM, 255)
    return mask


def draw(folder, name, pieces, ink="colour"):
    parts = {}
    for number, (macro, size, arguments) in enumerate(pieces):
        (folder / f"{number}.xml").write_text(f"{IMPORTS}{{{{ {macro}(**{json.dumps(arguments)}) }}}}")
        parts[f"p{number}"] = {"size": size, "front": f"{number}.xml", "bundle": "all"}
    (folder / "kit.yaml").write_text(json.dumps({"format": 1, "title": name, "parts": parts, "theme": THEME}))
    contents = kitpress.prepare(folder, ink=ink, paper="a4").contents
    file = json.loads(contents["manifest.json"])["files"][1]
    pages = [page.render(PER_MM * 25.4 / 72).to_pil() for page in pypdfium2.PdfDocument(contents[file["path"]])]
    faces = []
    for box in sorted(file["pieces"], key=lambda box: box["part"]):
        edges = box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]
        face = pages[box["page"] - 1].crop([round(edge * PER_MM) for edge in edges])
        faces.append(face.rotate(box["rotation"], expand=True))
    left = gap = GAP * PER_MM
    size = sum(face.width + gap for face in faces) + gap, max(face.height for face in faces) + 2 * gap
    table = Image.new("RGB", size, TABLE)
    for face, (_, size, _) in zip(faces, pieces, strict=True):
        table.paste(face, (left, (table.height - face.height) // 2), cut_out(size, *face.size))
        left += face.width + gap
    table.reduce(2).quantize(256, dither=Image.Dither.NONE).save(HERE / f"{name}.png", optimize=True)


def make_layouts():
    HERE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        mountains("#35407e", "#ffb878", "#1d1838").save(folder / "dusk.jpg", quality=92)
        mountains("#3d86c6", "#e3f1f4", "#143c3a").save(folder / "noon.jpg", quality=92)
        for picture, pieces in PICTURES.items():
            draw(folder, picture, pieces)
        draw(folder, "low-ink", LOW, "low")
