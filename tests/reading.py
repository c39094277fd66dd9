"""Reads built PDFs back as a viewer would. Lengths are in mm from the page's top left."""

import json
from functools import cached_property
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops
from pypdfium2 import raw

MM = 72 / 25.4


class Character(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float


class Page:
    def __init__(self, page):
        self.page = page
        self.width, self.height = (side / MM for side in page.get_size())
        self._text = page.get_textpage()
        self._images = {}

    def text(self, box=None):
        if box is None:
            return " ".join(self._text.get_text_range().split())
        x, y, width, height = (box[key] for key in ("x", "y", "width", "height"))
        edges = x, self.height - y - height, x + width, self.height - y
        return " ".join(self._text.get_text_bounded(*(edge * MM for edge in edges)).split())

    def characters(self, box=None):
        found = []
        for index in range(self._text.count_chars()):
            text = chr(raw.FPDFText_GetUnicode(self._text, index))
            left, bottom, right, top = (edge / MM for edge in self._text.get_charbox(index))
            x, y = (left + right) / 2, self.height - (top + bottom) / 2
            inside = box is None or (0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"])
            if inside and not text.isspace():
                size = raw.FPDFText_GetFontSize(self._text, index)
                found.append(Character(text, left, self.height - top, right, self.height - bottom, size))
        return found

    def image(self, per_mm=4):
        if per_mm not in self._images:
            self._images[per_mm] = self.page.render(scale=per_mm / MM).to_pil().convert("RGB")
        return self._images[per_mm]

    def colour(self, x, y):
        return self.image().getpixel((int(x * 4), int(y * 4)))

    def ink(self, colour=None, per_mm=8):
        """Left, top, right and bottom of all that is printed, or of what is printed in one colour."""
        image = self.image(per_mm)
        distance = ImageChops.difference(image, Image.new("RGB", image.size, colour or "white")).split()
        farthest = ImageChops.lighter(ImageChops.lighter(distance[0], distance[1]), distance[2])
        box = farthest.point(lambda value: 255 * ((value < 40) if colour else (value > 12))).getbbox()
        return box and tuple(edge / per_mm for edge in box)


class File:
    def __init__(self, entry, content):
        self.name, self.sides, self.pieces, self.content = entry["path"], entry["sides"], entry["pieces"], content
        self.entry = entry
        self.pdf = pypdfium2.PdfDocument(content)

    @cached_property
    def pages(self):
        return [Page(page) for page in self.pdf]

    def page_of(self, piece):
        return self.pages[piece["page"] - 1]

    def text(self, piece=None):
        return self.page_of(piece).text(piece) if piece else " ".join(page.text() for page in self.pages)

    def faces(self, face="front", part=None):
        return [piece for piece in self.pieces if piece["face"] == face and part in (None, piece["part"])]


class Built:
    """A printout's files. `first` is the one after the print guide."""

    def __init__(self, printout):
        self.manifest = json.loads(printout.contents["manifest.json"])
        self.files = [File(entry, printout.contents[entry["path"]]) for entry in self.manifest["files"]]
        self.guide, self.first = self.files[0], self.files[min(1, len(self.files) - 1)]

    def file(self, word):
        return next(file for file in self.files if word in file.name)


def on_page(piece, x, y):
    """Where a point of a face lies on its page."""
    turned = piece["rotation"] % 180
    width, height = (piece["height"], piece["width"]) if turned else (piece["width"], piece["height"])
    across, down = {0: (x, y), 90: (height - y, x), 180: (width - x, height - y), 270: (y, width - x)}[
        piece["rotation"]
    ]
    return piece["x"] + across, piece["y"] + down
