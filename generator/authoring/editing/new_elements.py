"""The source of each kind of element that can be added to a face."""

import math

from ...core.problems import UsageError, suggest
from .geometry import mm

# The corners of a polygon, and the distance of every second one from the centre as a share of the others'.
_POLYGONS = {"triangle": (3, 1), "diamond": (4, 1), "hexagon": (6, 1), "star": (10, 0.45)}
SHAPES = ("rectangle", "ellipse", "line", *_POLYGONS)
_SIZES = {"text": (0.7, 0.14), "picture": (0.5, 0.4), "icon": (0.18, 0.18), "rectangle": (0.4, 0.2), "line": (0.6, 0)}


def new_element(kind: str, content: str, piece: tuple[float, float], centre: tuple[float, float] | None) -> str:
    """`content` is the source of a text, of a picture's file or of an icon's name. Sizes follow the piece's."""
    width, height = (round(min(piece) * share) for share in _SIZES.get(kind, (0.25, 0.25)))
    x, y = centre or (piece[0] / 2, piece[1] * 0.35)
    x, y = min(max(x, width / 2), piece[0] - width / 2), min(max(y, height / 2), piece[1] - height / 2)
    box = f'left="{mm(x - width / 2)}" top="{mm(y - height / 2)}" width="{width}" height="{height}"'
    if kind in _POLYGONS:
        count, inner = _POLYGONS[kind]
        corners = ((width / 2 * (inner if at % 2 else 1), math.tau * at / count) for at in range(count))
        points = " ".join(f"{mm(x + r * math.sin(angle))},{mm(y - r * math.cos(angle))}" for r, angle in corners)
        return f'<polygon points="{points}" fill="accent"/>'
    sources = {
        "text": f'<text {box} size="11" min-size="6.5" align="centre" valign="middle">{content}</text>',
        "picture": f'<image src="{content}" {box} fit="whole"/>',
        "icon": f'<icon name="{content}" {box} colour="accent"/>',
        "rectangle": f'<stack {box} fill="accent" radius="1"/>',
        "ellipse": f'<ellipse cx="{mm(x)}" cy="{mm(y)}" rx="{mm(width / 2)}" ry="{mm(height / 2)}" fill="accent"/>',
        "line": f'<line x1="{mm(x - width / 2)}" y1="{mm(y)}" x2="{mm(x + width / 2)}" y2="{mm(y)}" stroke="accent"'
        ' stroke-width="0.5"/>',
    }
    if kind not in sources:
        raise UsageError(f'There is no kind of element "{kind}". {suggest(kind, [*sources, *_POLYGONS])}')
    return sources[kind]
