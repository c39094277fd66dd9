"""Makes the manual's pictures, and the tables of words in vocabulary.md.

python docs/pictures/make.py [words] [guide] [kits] [sheets] [stats] [layouts] [studio]
"""

import io
import json
import sys
import tempfile
from pathlib import Path

import pypdfium2
from layouts import make_layouts
from PIL import Image, ImageDraw, ImageFilter
from slips import slips
from studio import make_screenshots
from vocabulary import make_words, rule_of

import kitpress
from kitpress import manifestos

HERE = Path(__file__).parent


def save(picture, name):
    picture.quantize(256, dither=Image.Dither.NONE).save(HERE / f"{name}.png", optimize=True)


def manifesto_card(rule, world, width):
    with tempfile.TemporaryDirectory() as folder:
        card = Image.open(manifestos.draw(rule, world=world).save(Path(folder, "card.png"))).convert("RGB")
    card.thumbnail((width, width), Image.Resampling.LANCZOS)
    return card


def make_guide():
    for name, rule, world in (("card", "some triangle", ""), ("world", "every figure is white", "exactly 2 figures")):
        save(manifesto_card(rule, world, 840), name)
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
    lay(table, manifesto_card("some triangle", "", 1030), 895, 520, 3)
    save(table.resize((1600, 700), Image.Resampling.LANCZOS), "kits")


def make_sheets():
    """Shows the print guide, the first sheet and the last sheet of a small edition."""
    printout = kitpress.prepare("arcane-knowledge", preset="tonight", paper="a4")
    guide, sheets = (pypdfium2.PdfDocument(printout.contents[file.name]) for file in printout.files)
    table = Image.new("RGB", (3200, 1520), "#24403c")
    for index, page in enumerate((guide[0], sheets[0], sheets[len(sheets) - 1])):
        lay(table, page.render(scale=1.65).to_pil().convert("RGBA"), 280 + 520 * index, 378, 0, 2)
    save(table.resize((1600, 760), Image.Resampling.LANCZOS), "sheets")


def make_stats():
    """Draws the charts of a made-up deck."""
    kinds = {"Creature": (0, 6, 8, 5, 3, 2, 1), "Land": (20,), "Spell": (0, 3, 4, 3, 1), "Relic": (0, 0, 1, 2, 0, 1)}
    rows = [
        {"Type": kind, "Cost": cost, "Rarity": ("Common", "Uncommon", "Rare")[cost // 3 + cost % 2], "Copies": copies}
        for kind, counts in kinds.items()
        for cost, copies in enumerate(counts)
    ]
    odds = [
        {"title": "A hand to keep", "draw": 7, "want": ["2-4 Type=Land", "Type=Creature and Cost<=2"], "min": "60%"},
        {"title": "Too many lands", "draw": 7, "want": "5+ Type=Land", "max": "3%"},
    ]
    part = {"each": "cards", "quantity": "Copies", "size": "poker", "front": "card.xml"}
    spec = {"format": 1, "title": "Wild", "version": "0.4", "data": {"cards": rows}, "parts": {"cards": part}}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "card.xml").touch()
        Path(folder, "kit.yaml").write_text(json.dumps(spec | {"odds": odds}))
        page = pypdfium2.PdfDocument(kitpress.stats(folder).pdf("a4"))[0]
    save(page.render(scale=1.4, crop=(0, 90, 0, 0)).to_pil(), "stats")


if __name__ == "__main__":
    makers = {"words": make_words, "guide": make_guide, "kits": make_kits, "sheets": make_sheets, "stats": make_stats}
    makers |= {"layouts": make_layouts, "studio": make_screenshots}
    for name in sys.argv[1:] or makers:
        makers[name]()
