"""Places a document's pages on sheets: one on each side, or two on each side in a booklet's order."""

from collections.abc import Sequence

from ..graphics.drawing import At, Group
from ..graphics.slots import Size, Slot
from ..layout.pieces import Page
from .pages import PdfPage, PrintedSheet


def unbound(pages: Sequence[Page], paper: Size, sides: str) -> list[PrintedSheet]:
    """Returns sheets with one page on each side that is printed. Even pages are turned as the printer's flip needs."""
    front = Slot(0, 0, *paper)
    back = front.behind(paper, across=sides != "short-edge")
    placed = [
        PdfPage.of(p._replace(node=(back if index % 2 else front).holding(p.node))) for index, p in enumerate(pages)
    ]
    count = 1 if sides == "single" else 2
    return [tuple(placed[start : start + count]) for start in range(0, len(placed), count)]


def booklet_page(paper: Size) -> Size:
    """Returns the size of a page in a booklet, which is half of a sheet."""
    return paper[1] / 2, paper[0]


def booklet(pages: Sequence[Page], paper: Size, sides: str, right_to_left: bool) -> list[PrintedSheet]:
    """Returns the spreads. They lie sideways on upright sheets, so a booklet uses the same flip as the cards."""
    pages = [*pages, *[Page(Group(()))] * (-len(pages) % 4)]
    front = Slot(0, 0, *paper, 90)
    back = front.behind(paper, across=sides != "short-edge")

    def spread(left: Page, right: Page, slot: Slot) -> PdfPage:
        left, right = (right, left) if right_to_left else (left, right)
        return PdfPage(slot.holding(Group((left.node, At(paper[1] / 2, 0, right.node)))), structure=pages[0].structure)

    firsts = range(0, len(pages) // 2, 2)
    outsides = [spread(pages[-1 - index], pages[index], front) for index in firsts]
    insides = [spread(pages[index + 1], pages[-2 - index], back) for index in firsts]
    return [*zip(outsides, insides, strict=True)]
