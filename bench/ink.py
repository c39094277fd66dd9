"""Measures the ink that kits need, from their rendered pages, in colour and in low ink.

    python bench/ink.py rheber --preset tonight --set players=5 --files

Each pixel is converted to cyan, magenta, yellow and black, with black in place of equal amounts of the other three.
"Ink" is the sum of all four over every page, as the area in cm² that one solid ink would cover. "Toner" is the same for
a black-and-white printer, from the pixels' brightness. A real printer's driver mixes its inks differently.
"""

import argparse

import numpy as np
import pypdfium2

import kitpress

DPI = 100
CM2_PER_PIXEL = (2.54 / DPI) ** 2


def coverage(content: bytes) -> np.ndarray:
    """Returns the ink and the toner of a PDF, in cm²."""
    total = np.zeros(2)
    for page in pypdfium2.PdfDocument(content):
        image = page.render(scale=DPI / 72).to_pil().convert("RGB")
        cyan, magenta, yellow = (255 - np.asarray(band) for band in image.split())
        black = np.minimum(np.minimum(cyan, magenta), yellow)
        ink = sum(int(band.sum()) for band in (cyan - black, magenta - black, yellow - black, black))
        total += ink, int((255 - np.asarray(image.convert("L"))).sum())
    return total / 255 * CM2_PER_PIXEL


def line(name: str, colour: np.ndarray, low: np.ndarray) -> str:
    cells = (f"{full:8.0f} {less:8.0f} {1 - less / full:6.0%}" for full, less in zip(colour, low, strict=True))
    return f"{name:52} {'   '.join(cells)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kits", nargs="*", default=[kit.name for kit in kitpress.kits()])
    parser.add_argument("--preset")
    parser.add_argument("--only", action="append")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--files", action="store_true", help="Show each file as well as the total.")
    given = parser.parse_args()
    request = {"preset": given.preset, "only": given.only, "options": dict(text.split("=", 1) for text in given.set)}
    print(f"{'':52} {'ink':>8} {'low':>8} {'saved':>6}   {'toner':>8} {'low':>8} {'saved':>6}")
    for kit in given.kits:
        printouts = (kitpress.prepare(kit, paper="a4", ink=ink, **request) for ink in ("colour", "low"))
        colour, low = ({file.name: coverage(each.contents[file.name]) for file in each.files} for each in printouts)
        for name in [name for name in colour if given.files and name in low]:
            print(line(f"  {name}", colour[name], low[name]))
        print(line(kit, sum(colour.values()), sum(low.values())))


if __name__ == "__main__":
    main()
