"""Measures how many files of resvg's test suite kitpress prints correctly. docs/svg.md explains the method.

Usage: python bench/svg_suite.py SUITE [--half 0|1] [--only TEXT] [--pictures FOLDER]
"""

import argparse
import csv
import json
import re
import shutil
import tempfile
import zlib
from collections import Counter
from functools import reduce
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter, ImageOps

import kitpress
from kitpress.i18n.translator import Translator
from kitpress.kit.load import open_kit
from kitpress.pipeline.edition import Edition
from kitpress.pipeline.printout import make_printout
from kitpress.sheets.printer import choose_printer

WIDTH = 21.16  # mm, which is the references' 500 pixels at 600 to the inch
MARGIN = 5  # mm
NOTICEABLE_LEVELS = 24  # of 255, in any channel
NOTICEABLE_SHARE = 0.001  # of the pixels
KIT = "format: 1\ntitle: Suite\nparts: {card: {size: 90 x 90 mm, front: card.xml}}\n"
TEMPLATE = f'<image left="{MARGIN}" top="{MARGIN}" width="{WIDTH}" height="%f" colour="black" src="%s"/>'
NETWORK_IMAGE = re.compile(r'<image[^>]*href="https?:')


def on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")


def printed(kit: Path, name: str, size: tuple[int, int]) -> tuple[Image.Image, bool]:
    """Returns the picture as pdfium shows it in the PDF, and whether the PDF has it as vectors."""
    height = WIDTH * size[1] / size[0]
    (kit / "card.xml").write_text(TEMPLATE % (height, name), "utf-8")
    edition = Edition(open_kit(kit), {}, Translator("en"), choose_printer("A4", "colour", "single", None))
    printout = make_printout(edition, with_guide=False)  # The print guide would take most of the time.
    entry = json.loads(printout.contents["manifest.json"])["files"][-1]
    piece, content = entry["pieces"][0], printout.contents[entry["path"]]
    page = pypdfium2.PdfDocument(content)[piece["page"] - 1]
    # Only the picture is rendered, at twice the size of the reference.
    assert not piece["rotation"]
    mm, left, top = 72 / 25.4, piece["x"] + MARGIN, piece["y"] + MARGIN
    page_top = page.get_height() - top * mm
    page.set_cropbox(left * mm, page_top - height * mm, (left + WIDTH) * mm, page_top)
    image = page.render(scale=(2 * size[0] - 0.01) / WIDTH / mm).to_pil().convert("RGB")
    return image.resize(size, Image.Resampling.BOX), b"/Subtype /Image" not in content


def difference(first: Image.Image, second: Image.Image) -> float:
    """Returns the share of pixels whose colour is not found next to the same place in the other, at half size."""
    a, b = (
        np.asarray(ImageOps.expand(each.reduce(2), 2, "white").filter(ImageFilter.BoxBlur(1)), np.int16)
        for each in (first, second)
    )
    return float((_is_outside_range(a, b) | _is_outside_range(b, a)).mean())


def _is_outside_range(pixels: np.ndarray, other: np.ndarray) -> np.ndarray:
    padded, (height, width, _) = np.pad(other, ((1, 1), (1, 1), (0, 0)), mode="edge"), other.shape
    near = [padded[y : y + height, x : x + width] for y in range(3) for x in range(3)]
    excess = np.maximum(reduce(np.minimum, near) - pixels, pixels - reduce(np.maximum, near))
    return reduce(np.maximum, np.moveaxis(excess, 2, 0)) > NOTICEABLE_LEVELS


def measure(kit: Path, name: str, pictures: Path | None) -> tuple[str, str]:
    """Returns the outcome for one file, and a detail."""
    reference = on_white(Image.open((kit / "tests" / name).with_suffix(".png")))
    try:
        image, is_vectors = printed(kit, f"tests/{name}", reference.size)
    except kitpress.KitError as error:
        return "refused", f"{error.problems[0].code}: {error.problems[0].cause}"
    form = "vectors" if is_vectors else "pixels"
    if (share := difference(image, reference)) <= NOTICEABLE_SHARE:
        return f"right as {form}", ""
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
        pair = Image.new("RGB", (2 * image.width, image.height))
        pair.paste(image)
        pair.paste(reference, (image.width, 0))
        pair.save(pictures / f"{name.replace('/', '_')}.png", compress_level=1)
    return "different", f"{share:.2%} as {form}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--half", type=int, choices=(0, 1), help="only the files whose name has this CRC-32 modulo 2")
    parser.add_argument("--only", default="", help="only the files whose name matches this regular expression")
    parser.add_argument("--pictures", type=Path, help="saves each different picture beside its reference")
    options = parser.parse_args()
    with (options.suite / "results.csv").open(encoding="utf-8") as file:
        # The suite gives no verdict (0) where SVG leaves the result undefined.
        names = [
            row["title"]
            for row in csv.DictReader(file)
            if row["resvg"] != "0" and re.search(options.only, row["title"])
        ]
    outcomes: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        kit = Path(folder)
        for part in ("resources", "fonts"):
            shutil.copytree(options.suite / part, kit / part)
        (kit / "kit.yaml").write_text(KIT, "utf-8")
        for name in names:
            is_in_half = options.half in (None, zlib.crc32(name.encode()) % 2)
            if is_in_half and not NETWORK_IMAGE.search((source := options.suite / "tests" / name).read_text("latin-1")):
                if not (target := (kit / "tests" / name).parent).exists():
                    shutil.rmtree(kit / "tests", ignore_errors=True)  # A small kit is quicker to search for fonts.
                    shutil.copytree(source.parent, target)
                outcome, detail = measure(kit, name, options.pictures)
                outcomes[outcome] += 1
                print(outcome, name, detail, sep="\t", flush=True)
    for outcome, count in sorted(outcomes.items()):
        print(f"{count:5} {count / outcomes.total():6.1%} {outcome}")


if __name__ == "__main__":
    main()
