"""A drawing in a terminal, made of braille dots."""

from PIL import Image, ImageDraw

from .drawing_json import DrawingJson, paths_of

_SIDE = 56
_BRAILLE = 0x2800  # the blank cell. Each dot adds a bit
_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


def sketch(drawing: DrawingJson) -> str:
    image = Image.new("1", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, _SIDE - 1, _SIDE - 1), outline=1)
    for figure in drawing:
        for path in paths_of(figure):
            points = [(x * _SIDE / 100, y * _SIDE / 100) for x, y in path]
            if len(points) == 1:
                pen.circle(points[0], 1, fill=1)
            else:
                (pen.polygon if figure.get("filled") else pen.line)(points, fill=1)

    def cell(left: int, top: int) -> str:
        return chr(_BRAILLE + sum(bool(image.getpixel((left + x, top + y))) << bit for bit, (x, y) in enumerate(_DOTS)))

    return "\n".join("  " + "".join(cell(left, top) for left in range(0, _SIDE, 2)) for top in range(0, _SIDE, 4))
