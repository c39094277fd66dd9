"""The <flow> element, which fills the columns of one page after another with a document's blocks."""

from collections.abc import Sequence
from itertools import takewhile

from ...graphics.drawing import Node
from ..pieces import Bookmark
from ..specs import Spec
from .box import TOLERANCE, Box, Frame
from .slices import Backdrop, Slice, all_slices, written_at


class Flow(Box):
    """The area of a page that the document's text goes in."""

    def __init__(self, spec: Spec) -> None:
        super().__init__(spec)
        self.columns: int = spec.own.get("columns", 1)
        self.has_text = True
        self.queue: BlockQueue | None = None

    def inner(self, x: float, y: float, width: float, height: float) -> list[Node]:
        if self.queue is None:
            raise self.spec.place.error(
                "misplaced-element", "<flow> belongs on the page of a document.", "Use a <column> here."
            )
        return self.placed(self.queue.fill_page(self.columns, self.spec.gap, width, height), x, y, width)


class BlockQueue:
    """The blocks of a document that are not on a page yet."""

    def __init__(self, blocks: Sequence[Box]) -> None:
        self.blocks = blocks
        self._next = 0
        self._waiting: list[Slice] = []
        self._waiting_columns = 1
        self.bookmarks: list[Bookmark] = []

    @property
    def finished(self) -> bool:
        return not self._waiting and self._next == len(self.blocks)

    def fill_page(self, columns: int, gap: float, width: float, height: float) -> list[Frame]:
        """Fills one page with bands: blocks that span the page, and blocks in columns."""
        frames: list[Frame] = []
        self.bookmarks, top = [], 0.0
        while not self.finished:
            if not self._waiting:
                self._slice_next_band(columns, gap, width, height)
            first, across = self._waiting[0], self._waiting_columns
            if frames and first.opens_block and first.block.new == "page":
                break
            top += first.above if frames else 0
            ends = self._ends(across, height - top, self._reserved_height(columns, gap, width, height))
            if not ends[-1]:
                if frames:
                    break
                ends = [self._forced_break(height)]
            elif ends[-1] == len(self._waiting) and across > 1:
                ends = self._balanced(across, height - top)
            column_width = (width - gap * (across - 1)) / across
            top = self._place_columns(ends, frames, top, column_width + gap)
            if self._waiting:
                break
        return frames

    def _band(self, start: int) -> list[Box]:
        spans = self.blocks[start].spec.span == 0
        return [*takewhile(lambda box: (box.spec.span == 0) == spans, self.blocks[start:])]

    def _slice_next_band(self, columns: int, gap: float, width: float, height: float) -> None:
        band = self._band(self._next)
        across = self._waiting_columns = 1 if band[0].spec.span == 0 else columns
        self._waiting = all_slices(band, (width - gap * (across - 1)) / across, 0, height)
        below = self.blocks[self._next - 1].spec.space_below if self._next else 0
        self._waiting[0] = self._waiting[0]._replace(above=max(below, self._waiting[0].above))
        self._next += len(band)

    def _reserved_height(self, columns: int, gap: float, width: float, height: float) -> float:
        """Returns the height to reserve so that a heading at the end of this band stays with the next block."""
        if not self._waiting[-1].keeps_with_next or self._next == len(self.blocks):
            return 0.0
        band = self._band(self._next)[:4]
        across = 1 if band[0].spec.span == 0 else columns
        room = self._waiting[-1].block.space_below
        for each in all_slices(band, (width - gap * (across - 1)) / across, 0, height):
            room += each.above + each.height
            if not each.keeps_with_next:
                break
        return room

    def _ends(self, across: int, height: float, reserved: float = 0.0) -> list[int]:
        """Returns the index of the slice at which each column ends."""
        slices, ends, start = self._waiting, [], 0
        for _ in range(across):
            end, used = start, 0.0
            for index in range(start, len(slices)):
                each, last = slices[index], index == len(slices) - 1
                if each.opens_block and each.block.new and (index > start or (index and each.block.new == "page")):
                    end = index
                    break
                used += each.height + (each.above if index > start else sum(h.height for h in each.head))
                if used + (reserved if last else 0) > height + TOLERANCE:
                    break
                if last or not each.keeps_with_next:
                    end = index + 1
            ends.append(start := end)
        return ends

    def _forced_break(self, height: float) -> int:
        """Finds where to break a chain of blocks that should stay together but are taller than a column."""
        used = 0.0
        for index, each in enumerate(self._waiting):
            used += each.height + (each.above if index else 0)
            if used > height + TOLERANCE:
                if index:
                    return index
                message = f"This block is {used - height:.0f} mm taller than a page, and cannot be split."
                raise written_at(each.box).error("overflow", message, "Divide it in two, or make it smaller.")
        return len(self._waiting)

    def _balanced(self, across: int, height: float) -> list[int]:
        low = 0.0
        while height - low > 0.5:
            middle = (low + height) / 2
            low, height = (low, middle) if self._ends(across, middle)[-1] == len(self._waiting) else (middle, height)
        return self._ends(across, height)

    def _place_columns(self, ends: list[int], frames: list[Frame], top: float, pitch: float) -> float:
        foot, start = top, 0
        for column, end in enumerate(ends):
            y, slices = top, self._waiting[start:end]
            behind = len(frames)
            backdrops: dict[Backdrop, list[float]] = {}
            for index, each in enumerate([*slices[0].head, *slices] if slices else []):
                y += each.above if index and not (slices[0].head and index <= len(slices[0].head)) else 0
                frames.append((each.box, column * pitch + each.start, y, each.width, each.height))
                for backdrop in each.backdrops:
                    backdrops.setdefault(backdrop, [y]).append(y + each.height)
                y += each.height
            frames[behind:behind] = [
                (backdrop.box, column * pitch + backdrop.start, ys[0], backdrop.width, ys[-1] - ys[0])
                for backdrop, ys in backdrops.items()
            ]
            self.bookmarks += [
                Bookmark(s.block.bookmark, s.block.level) for s in slices if s.opens_block and s.block.bookmark
            ]
            foot, start = max(foot, y), end
        del self._waiting[:start]
        return foot
