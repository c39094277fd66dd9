"""The source of each kind of element that can be added to a face."""

import math
from collections.abc import Sequence

from ...core.problems import UsageError, suggest
from ...graphics.palette import luminance
from .frames import Frame, Rectangle
from .geometry import mm

# The corners of a polygon, and the distance of every second one from the centre as a share of the others'.
_POLYGONS = {"triangle": (3, 1), "diamond": (4, 1), "hexagon": (6, 1), "star": (10, 0.45)}
SHAPES = ("rectangle", "ellipse", "line", *_POLYGONS)
_SIZES = {"text": (0.7, 0.14), "picture": (0.5, 0.4), "icon": (0.18, 0.18), "rectangle": (0.4, 0.2), "line": (0.6, 0)}
_CONTENT = ("text", "icon")
# Where a new text or icon may have its centre, as shares of the piece. The first is where anything else goes.
_SPOTS = [(x, y) for x in (0.5, 0.2, 0.8) for y in (0.35, 0.2, 0.5, 0.65, 0.8)]
_LIGHT = 0.6  # the least luminance of a fill on which any dark colour is seen


def new_element(
    kind: str, content: str, piece: tuple[float, float], centre: tuple[float, float] | None, others: Sequence[Frame]
) -> str:
    """`content` is the source of a text, of a picture's file or of an icon's name. Sizes follow the piece's.

    `others` has the face's elements, from back to front.
    """
    width, height = (round(min(piece) * share) for share in _SIZES.get(kind, (0.25, 0.25)))
    centres = [centre] if centre else [(x * piece[0], y * piece[1]) for x, y in _SPOTS]
    areas = [_area_around(each, width, height, piece) for each in centres]
    taken = [each for each in others if kind in _CONTENT and each.element.tag in _CONTENT]
    area = min(areas, key=lambda own: sum(_overlap(own, each) for each in taken))
    x, y = area.x + width / 2, area.y + height / 2
    box = f'left="{mm(area.x)}" top="{mm(area.y)}" width="{width}" height="{height}"'
    # Pictures and colours differ from piece to piece, so on those a text or an icon brings its own contrast.
    is_on_paper = _is_on_paper(area, others)
    outline = "" if is_on_paper else ' weight="bold" colour="white" outline="ink"'
    disc = "" if is_on_paper else f' fill="white" radius="{width}" padding="{mm(width * 0.18)}"'
    if kind in _POLYGONS:
        count, inner = _POLYGONS[kind]
        corners = ((width / 2 * (inner if at % 2 else 1), math.tau * at / count) for at in range(count))
        points = " ".join(f"{mm(x + r * math.sin(angle))},{mm(y - r * math.cos(angle))}" for r, angle in corners)
        return f'<polygon points="{points}" fill="accent"/>'
    sources = {
        "text": f'<text {box} size="11" min-size="6.5" align="centre" valign="middle"{outline}>{content}</text>',
        "picture": f'<image src="{content}" {box} fit="whole"/>',
        "icon": f'<icon name="{content}" {box} colour="accent"{disc}/>',
        "rectangle": f'<stack {box} fill="accent" radius="1"/>',
        "ellipse": f'<ellipse cx="{mm(x)}" cy="{mm(y)}" rx="{mm(width / 2)}" ry="{mm(height / 2)}" fill="accent"/>',
        "line": f'<line x1="{mm(x - width / 2)}" y1="{mm(y)}" x2="{mm(x + width / 2)}" y2="{mm(y)}" stroke="accent"'
        ' stroke-width="0.5"/>',
    }
    if kind not in sources:
        raise UsageError(f'There is no kind of element "{kind}". {suggest(kind, [*sources, *_POLYGONS])}')
    return sources[kind]


def _area_around(centre: tuple[float, float], width: float, height: float, piece: tuple[float, float]) -> Rectangle:
    """Returns the rectangle with this centre, moved onto the piece if it reaches past an edge."""
    left, top = max(centre[0] - width / 2, 0), max(centre[1] - height / 2, 0)
    return Rectangle(min(left, piece[0] - width), min(top, piece[1] - height), width, height)


def _overlap(area: Rectangle, frame: Frame) -> float:
    if (other := frame.rectangle) is None:
        return 0
    across = min(area.x + area.width, other.x + other.width) - max(area.x, other.x)
    down = min(area.y + area.height, other.y + other.height) - max(area.y, other.y)
    return round(max(across, 0) * max(down, 0), 2)


def _is_on_paper(area: Rectangle, others: Sequence[Frame]) -> bool:
    """Returns whether only light fills show in the area."""
    for frame in (each for each in reversed(others) if _overlap(area, each)):
        fill = frame.box and frame.box.spec.fill
        if not frame.box or frame.element.tag in ("image", "svg") or (fill and luminance(fill) < _LIGHT):
            return False
        if fill and _overlap(area, frame) >= area.width * area.height:
            break
    return True
