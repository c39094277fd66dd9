"""Simulated photos of drawings: paper, pen, table, light, camera and JPEG. No real photo is used."""

import io
import math
import tempfile
from functools import cache
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
from PIL import Image, ImageDraw, ImageFilter

from kitpress import manifestos

PAPERS = [(245, 243, 236), (250, 250, 250), (250, 236, 120), (248, 170, 195), (150, 205, 240), (165, 220, 150)]
# Each pen has a range of widths in hundredths of the slip, some colours, and the share of its line that is grain.
PENS = {
    "marker": ((1.6, 3.0), [(25, 25, 30), (30, 40, 130), (170, 35, 40)], 0.08),
    "ballpoint": ((0.6, 1.0), [(35, 45, 140), (45, 45, 50)], 0.25),
    "pencil": ((0.7, 1.3), [(105, 105, 110), (140, 140, 145)], 0.5),
}
SKINS = [(240, 200, 180), (225, 170, 140), (190, 130, 95), (110, 70, 50)]
TABLES = [(120, 82, 50), (190, 150, 105), (45, 45, 50), (150, 150, 155), (70, 100, 140), (215, 212, 205)]


def _noise(chance, size, cells):
    """Smooth noise from 0 to 1, with this many cells across and down."""
    small = Image.fromarray(chance.integers(0, 256, cells[::-1], np.uint8))
    return np.asarray(small.resize(size, Image.Resampling.BICUBIC), np.float32) / 255


def _pick(chance, choices):
    return choices[chance.integers(len(choices))]


def inked(paper, drawing, chance, pen="marker", box=None):
    """Draws on a picture of paper, in a box of left, top and side. A fill is scribbled in, and specks are added."""
    left, top, side = box or (0, 0, paper.width)
    widths, colours, grain = PENS[pen]
    unit, width = 2 * side / 100, chance.uniform(*widths)
    mask = Image.new("L", (2 * side, 2 * side))

    def line(target, points, width):
        points = [(x * unit, y * unit) for x, y in points]
        ImageDraw.Draw(target).line(points, 255, round(width * unit))
        for point in points:
            ImageDraw.Draw(target).circle(point, width * unit / 2 - 0.5, 255)

    for figure in drawing:
        if figure.get("opaque"):
            outline = (figure.get("strokes") or [figure["points"]])[0]
            ImageDraw.Draw(mask).polygon([(x * unit, y * unit) for x, y in outline], 0)
        for points in figure.get("strokes") or [figure["points"]]:
            line(mask, points, width if len(points) > 1 else max(chance.uniform(2.2, 3.5), 1.2 * width))
            if figure.get("filled") and len(points) > 2:
                inside, scribble = Image.new("L", mask.size), Image.new("L", mask.size)
                ImageDraw.Draw(inside).polygon([(x * unit, y * unit) for x, y in points], 255)
                steps = np.cumsum(chance.uniform(0.3, 0.9, 400) * width) - 40
                line(scribble, [(x + 30 * (n % 2), 100 * (n % 2)) for n, x in enumerate(steps) if x < 101], width)
                mask.paste(255, mask=Image.composite(scribble, inside, inside))
    for _ in range(chance.integers(8)):
        ImageDraw.Draw(mask).circle(tuple(chance.uniform(0, 2 * side, 2)), chance.uniform(0.1, 0.45) * unit, 200)
    cover = np.asarray(mask.reduce(2), np.float32)
    cover *= 1 - grain * (0.6 * _noise(chance, (side, side), (250, 250)) + 0.6 * _noise(chance, (side, side), (7, 7)))
    paper.paste(_pick(chance, colours), (left, top), Image.fromarray(cover.astype(np.uint8)))
    return paper


def slip(drawing, chance, pen="marker", colour=None, side=700):
    return inked(Image.new("RGB", (side, side), colour or _pick(chance, PAPERS)), drawing, chance, pen)


def held(paper, chance):
    """The paper with a finger that reaches onto it from one side."""
    side, mask = paper.width, Image.new("L", paper.size)
    tip, radius = (
        side * np.array([chance.uniform(0.05, 0.3), chance.uniform(0.2, 0.8)]),
        side * chance.uniform(0.06, 0.11),
    )
    ImageDraw.Draw(mask).line([(-side, tip[1] + side * chance.uniform(-0.5, 0.5)), tuple(tip)], 255, round(2 * radius))
    ImageDraw.Draw(mask).circle(tuple(tip), radius, 255)
    paper.paste((60, 55, 55), (5, 8), mask.filter(ImageFilter.GaussianBlur(side / 60)).point(lambda value: value // 2))
    paper.paste(_pick(chance, SKINS), mask=mask.filter(ImageFilter.GaussianBlur(side * chance.uniform(0.001, 0.006))))
    return paper.rotate(90 * int(chance.integers(4)))


@cache
def _blank_sheet():
    with tempfile.TemporaryDirectory() as folder:
        pdf = manifestos.drawing_sheet(Path(folder, "sheet.pdf"), paper="a4").read_bytes()
    return pdfium.PdfDocument(pdf)[0].render(scale=9 * 25.4 / 72).to_pil().convert("RGB")


def sheet(twelve, chance, pen="marker"):
    """The printed sheet with drawings in its boxes, which are found from its printed lines. It is slightly bent."""
    paper = _blank_sheet().copy()
    is_line = np.asarray(paper.convert("L")) < 150
    lefts, tops = (np.flatnonzero(is_line.mean(axis) > 0.6) for axis in (0, 1))
    side = int(np.diff(lefts).max())
    lefts, tops = (each[:-1][np.diff(each) > side / 2] for each in (lefts, tops))
    for drawing, (top, left) in zip(twelve, product(tops, lefts), strict=True):
        inked(paper, drawing, chance, pen, (int(left), int(top), side))
    rows = np.linspace(0, paper.height, 9).astype(int).tolist()
    shifts = chance.uniform(-1.5, 1.5) * 9 * np.sin(np.linspace(0, math.pi, 9))
    mesh = [
        ((0, a, paper.width, b), (s, a + s, t, b + t, paper.width + t, b + t, paper.width + s, a + s))
        for (a, b), (s, t) in zip(pairwise(rows), pairwise(shifts), strict=True)
    ]
    return paper.transform(paper.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor="white")


def _table(chance, size, colour):
    cells = _pick(chance, [(3, 90), (120, 4), (200, 150), (6, 5)])  # wood either way, stone, plain
    texture = 1 + chance.uniform(0.05, 0.35) * (_noise(chance, size, cells) - 0.5)
    return Image.fromarray((texture[..., None] * colour).clip(0, 255).astype(np.uint8))


def _placed(paper, chance, size, turn, tilt):
    """Returns where a camera sees the corners of the paper. All four are in the picture."""
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * paper.size / math.hypot(*paper.size)
    axis = np.exp(1j * chance.uniform(0, math.tau))
    flat = (corners @ (1, 1j)) * np.exp(1j * math.radians(turn)) / axis
    focal, tilt = chance.uniform(0.7, 1.1) * max(size), math.radians(tilt)
    distance, shift = focal / max(size) * 1.5, complex(*chance.uniform(-0.1, 0.1, 2))
    while True:
        seen = (flat.real + 1j * flat.imag * math.cos(tilt) + shift) * axis / (distance + flat.imag * math.sin(tilt))
        points = np.column_stack([seen.real, seen.imag]) * focal
        if (np.abs(points) < 0.47 * np.array(size)).all():
            return points * chance.uniform(0.8, 1) + np.array(size) / 2
        distance *= 1.05


def _lit(image, chance, shadow):
    """Returns how much light falls on each pixel: uneven, tinted, and perhaps with a shadow across it."""
    small = 200, 200 * image.height // image.width
    light = 1 - chance.uniform(0.1, 0.4) * _noise(chance, small, (2, 2))
    if shadow:
        mask, turn = Image.new("L", small), chance.uniform(0, math.tau)
        middle = np.array(small) * (0.5 + 0.6 * np.array([math.cos(turn), math.sin(turn)]))
        ImageDraw.Draw(mask).regular_polygon((*middle, chance.uniform(80, 130)), 4, chance.uniform(0, 90), 255)
        soft = np.asarray(mask.filter(ImageFilter.GaussianBlur(chance.uniform(1.5, 6))), np.float32) / 255
        light *= 1 - chance.uniform(0.2, 0.5) * soft
    light = np.asarray(Image.fromarray(light).resize(image.size, Image.Resampling.BILINEAR))
    return light[..., None] * chance.uniform(0.88, 1, 3).astype(np.float32)


def photo(paper, chance, size=(1200, 900), turn=0, tilt=0, table=None, shadow=False, is_sideways=False):
    """Returns a JPEG of paper on a table, or of only the paper if `table` is False. `is_sideways` uses EXIF."""
    if table is False:
        image = paper.resize((size[0], size[0] * paper.height // paper.width), Image.Resampling.BICUBIC)
    else:
        rows, corners = [], [(0, 0), (paper.width, 0), paper.size, (0, paper.height)]
        for (x, y), (u, v) in zip(_placed(paper, chance, size, turn, tilt), corners, strict=True):
            rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
        data = np.linalg.solve(rows, np.ravel(corners)).tolist()
        seen = paper.convert("RGBA").transform(size, Image.Transform.PERSPECTIVE, data, Image.Resampling.BILINEAR)
        small = size[0] // 2, size[1] // 2
        image = _table(chance, small, table or _pick(chance, TABLES)).resize(size)
        image.paste(seen, mask=seen)
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(image.width / 2000))) * _lit(image, chance, shadow)
    pixels += chance.uniform(1, 4) * chance.standard_normal((*pixels.shape[:2], 1), np.float32)
    image, exif = Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), Image.Exif()
    if is_sideways:
        image, exif[0x0112] = image.rotate(90, expand=True), 6
    image.save(file := io.BytesIO(), "JPEG", quality=int(chance.integers(60, 93)), exif=exif)
    return file.getvalue()
