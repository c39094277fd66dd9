"""Boxes on a page, and their positions on the other side of the sheet."""

from typing import NamedTuple

from .drawing import At, Group, Matrix, Node, Shape, turn

Size = tuple[float, float]


class Slot(NamedTuple):
    """A box on a page. Its content is rotated clockwise by `rotation` degrees."""

    x: float
    y: float
    width: float
    height: float
    rotation: int = 0

    @property
    def upright_size(self) -> Size:
        return (self.height, self.width) if self.rotation % 180 else (self.width, self.height)

    @property
    def matrix(self) -> Matrix:
        """The transform from the coordinates of the content to those of the page."""
        width, height = self.upright_size
        return turn(self.rotation, (width / 2, height / 2), (self.x + self.width / 2, self.y + self.height / 2))

    def behind(self, page: Size, across: bool) -> "Slot":
        """Returns the slot for the back. The sheet is turned left to right if `across`, and else top to bottom."""
        x, y, width, height, rotation = self
        if across:
            return Slot(page[0] - x - width, y, width, height, -rotation % 360)
        return Slot(x, page[1] - y - height, width, height, (180 - rotation) % 360)

    def covers(self, x: float, y: float) -> bool:
        return 0 < x - self.x < self.width and 0 < y - self.y < self.height

    def moved(self, right: float, down: float) -> "Slot":
        return Slot(self.x + right, self.y + down, self.width, self.height, self.rotation)

    def locate(self, inner: "Slot") -> "Slot":
        """Converts a slot from the coordinates of this slot's content to those of the page."""
        x, y, width, height, rotation = inner
        across, down = self.upright_size
        for _ in range(self.rotation // 90):
            x, y, width, height, across, down = down - y - height, x, height, width, down, across
        return Slot(self.x + x, self.y + y, width, height, (rotation + self.rotation) % 360)

    def holding(self, node: Node, clip: Shape | None = None) -> Node:
        """Returns the node placed in this slot."""
        if not self.rotation and not clip:
            return At(self.x, self.y, node)
        return Group((node,), self.matrix if self.x or self.y or self.rotation else None, clip)
