"""Boxes on a page, and where they land when the sheet turns over."""

from typing import NamedTuple

from .drawing import At, Group, Matrix, Node, Shape, turn

Size = tuple[float, float]


class Slot(NamedTuple):
    """A box as it lies on the page. What is in it is turned clockwise by `rotation`."""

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
        """From the coordinates of its content to those of the page."""
        width, height = self.upright_size
        return turn(self.rotation, (width / 2, height / 2), (self.x + self.width / 2, self.y + self.height / 2))

    def behind(self, page: Size, across: bool) -> "Slot":
        """Where the back goes when the sheet turns over from left to right or, if not `across`, from top to foot."""
        x, y, width, height, rotation = self
        if across:
            return Slot(page[0] - x - width, y, width, height, -rotation % 360)
        return Slot(x, page[1] - y - height, width, height, (180 - rotation) % 360)

    def covers(self, x: float, y: float) -> bool:
        return 0 < x - self.x < self.width and 0 < y - self.y < self.height

    def moved(self, right: float, down: float) -> "Slot":
        return Slot(self.x + right, self.y + down, self.width, self.height, self.rotation)

    def locate(self, inner: "Slot") -> "Slot":
        """Where on the page a box lies that is given in the coordinates of this one's content."""
        x, y, width, height, rotation = inner
        across, down = self.upright_size
        for _ in range(self.rotation // 90):
            x, y, width, height, across, down = down - y - height, x, height, width, down, across
        return Slot(self.x + x, self.y + y, width, height, (rotation + self.rotation) % 360)

    def holding(self, node: Node, clip: Shape | None = None) -> Node:
        if not self.rotation and not clip:
            return At(self.x, self.y, node)
        return Group((node,), self.matrix if self.x or self.y or self.rotation else None, clip)
