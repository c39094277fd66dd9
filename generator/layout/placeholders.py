"""What a draft prints in place of a picture or an icon that is missing."""

from dataclasses import replace
from pathlib import PureWindowsPath

from ..core.problems import InvalidValue, Place, shortened
from ..core.units import POINT
from ..graphics import outlines
from ..graphics.drawing import WHITE, At, Group, Node, Paint, Picture, Shape, Text
from ..graphics.pictures import Pictures
from ..text.fonts import DEFAULT_FONT, family_named
from ..text.paragraph import Paragraph
from ..text.shaping import Colour, TextStyle, printable_text, shaper
from ..text.spans import Span
from .elements.pictures import PictureBox
from .specs import Spec

PINK: Colour = (0.9, 0.0, 0.5)
# Both white and black text can be read on this grey, since either may have been meant to lie on the picture.
_GROUND: Colour = (0.8, 0.8, 0.8)
_CROSS: Colour = (0.7, 0.7, 0.7)
_LABEL_INK: Colour = (0.55, 0.0, 0.3)
_LABEL_SIZE, _LABEL_HEIGHT, _LABEL_PADDING = 7.5, 3.2, 1.0  # pt, mm and mm
NO_NAME = "no picture yet"  # stands in for an empty cell
_PICTURE_CODES = ("missing-file", "invalid-picture", "unknown-icon", "unknown-symbol")


class DraftPictures(Pictures):
    """Returns a label for a picture that cannot be loaded, and keeps the error in `missing`."""

    missing: tuple[InvalidValue, ...] = ()

    def image(self, name: str, colour: Colour) -> Picture:
        try:
            return super().image(name, colour)
        except InvalidValue as error:
            return self.unavailable(name, error)

    def icon(self, name: str, colour: Colour) -> Picture:
        try:
            return super().icon(name, colour)
        except InvalidValue as error:
            return self.unavailable(name, error)

    def placeholder_for(self, icon: str, words: str) -> Picture | None:
        try:
            super().icon(icon, PINK)
        except InvalidValue as error:
            return self.unavailable(words, error)
        return None

    def unavailable(self, name: str, error: InvalidValue) -> Picture:
        if name == NO_NAME:
            error = InvalidValue("missing-file", "No picture is named for this place.", "Fill in its cell.")
        if error.code not in _PICTURE_CODES:
            raise error
        self.missing += (error,)
        return label(name)


def label(name: str) -> Picture:
    """Returns a tag that shows a file's or an icon's name."""
    words = printable_text(shortened(PureWindowsPath(name).name if "." in name else name))
    paragraph = Paragraph([Span(words, shaper(TextStyle(family_named(DEFAULT_FONT), bold=True)))], "en", False)
    line = paragraph.lines(1e9)[0]
    width = line.width * _LABEL_SIZE * POINT + 2 * _LABEL_PADDING
    edge = outlines.rectangle(0, 0, width, _LABEL_HEIGHT, 0.8)
    lines = ((_LABEL_PADDING, 0.76 * _LABEL_HEIGHT, paragraph.runs(line)),)
    text = Text(lines, _LABEL_SIZE, _LABEL_INK, Place(""), (0, 0, width, _LABEL_HEIGHT), False)
    # The checks of legibility skip what is inside a clip.
    tag = Group((Shape(edge, Paint(WHITE, PINK, 0.4)), text), clip=Shape(edge, Paint()))
    return Picture(tag, width, _LABEL_HEIGHT)


class PlaceholderBox(PictureBox):
    """Takes the room of a landscape picture or a square icon, and fills it with a crossed frame and a label."""

    def __init__(self, spec: Spec, name: str, pictures: Pictures) -> None:
        is_icon, self._pictures = spec.tag == "icon", pictures
        spec = replace(spec, fill=None, stroke=None) if spec.own.get("shape") else spec
        super().__init__(spec, Picture(Group(()), 45 if is_icon else 60, 45), spec.style.size * POINT * is_icon or None)
        self._label = label(name)

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        if min(width, height) <= 0:
            return []
        frame = outlines.rectangle(x, y, width, height, min(self.spec.radius, width / 2, height / 2))
        if shape := self.spec.own.get("shape"):
            frame = self._pictures.silhouette(shape, width > height).in_box(x, y, width, height)
        cross = outlines.polyline([(x, y), (x + width, y + height)]) + outlines.polyline(
            [(x + width, y), (x, y + height)]
        )
        tag = self._label
        scale = min(1, 0.94 * width / tag.width, height / tag.height)
        centred = At(x + (width - tag.width * scale) / 2, y + (height - tag.height * scale) / 2, tag.scaled(scale))
        lines = Group((Shape(cross, Paint(None, _CROSS, 0.25)),), clip=Shape(frame, Paint()))
        return [Shape(frame, Paint(_GROUND)), lines, centred]
