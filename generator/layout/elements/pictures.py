"""A picture in a box, at its own proportions."""

from collections.abc import Callable

from ...graphics import outlines
from ...graphics.drawing import At, Group, Node, Paint, Raster, Shape
from ...graphics.pictures import Picture
from ..legibility import check_scaled_text
from ..specs import Spec
from .box import Box

Seen = Callable[[Raster, float], None]


class PictureBox(Box):
    __slots__ = ("_natural_height", "_picture", "_seen")

    def __init__(
        self, spec: Spec, picture: Picture, natural_height: float | None = None, seen: Seen | None = None
    ) -> None:
        """With no natural height, a picture is as large as its width allows. `seen` is told a photo's scale."""
        super().__init__(spec)
        self._picture, self._natural_height, self._seen = picture, natural_height, seen

    def inner_width(self) -> float:
        spec, picture = self.spec, self._picture
        height = self._natural_height if spec.height is None else spec.height - spec.padding[0] - spec.padding[2]
        return (picture.height if height is None else height) * picture.width / picture.height

    def inner_height(self, width: float, tight: bool) -> float:
        height = width * self._picture.height / self._picture.width
        return height if self.spec.width is not None else min(height, self._natural_height or height)

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        picture, covers = self._picture, self.spec.words.get("fit") == "fill"
        scale = (max if covers else min)(width / picture.width, height / picture.height)
        if scale < 1e-9:
            raise self.spec.place.error(
                "overflow", f"There is no room left for this <{self.spec.tag}>.", "Give it a height."
            )
        valign = 0.5 if self.spec.valign is None else self.spec.valign
        left, top = x + (width - picture.width * scale) / 2, y + (height - picture.height * scale) * valign
        node = At(left, top, picture.scaled(scale))
        if self.is_worded and scale < 1:
            check_scaled_text(node, self.spec.place)
        if self._seen and isinstance(picture.node, Raster):
            self._seen(picture.node, scale)
        if covers:
            return [Group((node,), clip=Shape(outlines.rectangle(x, y, width, height, self.spec.radius), Paint()))]
        return [node]
