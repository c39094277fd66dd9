"""Arranges a kit's statistics on pages. The template draws the charts."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.problems import listed, shortened
from ..core.progress import no_progress
from ..pipeline.edition import Edition
from ..render.pdf import PdfMetadata, pdf
from ..rules.odds import Odds, percent
from ..sheets.pages import PdfPage, PrintFile
from ..text.shaping import printable_text

if TYPE_CHECKING:
    from .deck_stats import Count, Counts, PartStats, Stats

STATS_TEMPLATE = "common/stats.xml.j2"
_MOST_BARS, _MOST_TYPES, _LONGEST_NOTE = 22, 8, 130
_START_OF_COST = re.compile(r"(?:\{[^{}]{1,3}\}){1,3}|.{1,8}")  # A symbol is not cut in half.
# These heights in mm are handed to the template, so that what is planned here fits there.
_ROOM_AROUND_PANELS, _HEADING, _LINE, _CURVE, _ODDS = 68, 18, 5, 40, 62

Panel = dict[str, Any]


class ChartPage(NamedTuple):
    curve: Panel | None
    columns: list[list[Panel]]


def charts(stats: "Stats", edition: Edition, shows_all_columns: bool) -> bytes:
    page, pages = edition.printer.page, []
    for part in stats.parts:
        odds = [each for each in stats.odds if part.part == next(p.part for p in stats.parts if p.part in each.parts)]
        planned, left_out = _pages(part, odds, page[1] - _ROOM_AROUND_PANELS, shows_all_columns)
        note = f"There is no room here for {listed(left_out)}." if left_out else ""
        for curve, columns in planned:
            names = {"part": part, "title": _label(part.title), "curve": curve, "columns": columns, "note": note}
            sizes = {"heading": _HEADING, "line": _LINE, "curve": _CURVE}
            pages.append(PdfPage(edition.layout.renderer.engine_drawing(STATS_TEMPLATE, page, sizes=sizes, **names)))
    file = PrintFile("stats.pdf", "Statistics", "paper", "single", pages)
    return pdf(file, PdfMetadata(stats.title, edition.credit, "en"), page, no_progress)


def _pages(part: "PartStats", odds: Sequence[Odds], room: float, shows_all: bool) -> tuple[list[ChartPage], list[str]]:
    """Puts the curve across the first page, and each other panel in the shorter of two columns.

    Without `shows_all`, a column of the data does not start a page, and is returned as left out.
    """
    pages, left_out = [ChartPage(_curve(part.curve) if part.curve else None, [[], []])], []
    for panel in [*map(_odds, odds), *(_bars(each, each is part.counts[0]) for each in part.counts)]:
        curve, columns = pages[-1]
        heights = [sum(each["height"] for each in column) for column in columns]
        if min(heights) + panel["height"] + (curve["height"] if curve else 0) <= room:
            columns[heights.index(min(heights))].append(panel)
        elif shows_all or panel["kind"] == "odds":
            pages.append(ChartPage(None, [[panel], []]))
        else:
            left_out.append(panel["column"])
    return pages, left_out


def _label(text: str) -> str:
    return printable_text(shortened(text)) or "(empty)"


def _bars(counts: "Counts", is_first: bool) -> Panel:
    """The first column, if it has a few words, is the type, which has the same colours as on the cards."""
    shown, rest = _cut(counts.values)
    bars = [(_label(each.value), each.pieces, percent(each.share), percent(each.odds)) for each in shown]
    note = f"{len(rest):,} more values are not shown." if rest else printable_text(counts.note[:_LONGEST_NOTE])
    height = _HEADING + _LINE * (len(bars) + bool(note))
    return {
        "kind": "bars",
        "is_type": is_first and counts.mean is None and len(bars) <= _MOST_TYPES,
        "column": _label(counts.column),
        "mean": counts.mean,
        "bars": bars,
        "note": note,
        "height": height,
    }


def _cut(values: Sequence["Count"]) -> tuple[Sequence["Count"], Sequence["Count"]]:
    return values[:_MOST_BARS], values[_MOST_BARS:]


def _curve(counts: "Counts") -> Panel:
    """Costs past the last bar share one, and so do the rarest types."""
    shown, rest = _cut(counts.values)
    groups = [*((each.value or "none", [each]) for each in shown), *([("other", rest)] if rest else [])]
    totals = sum((Counter(each.split) for each in counts.values), Counter[str]())
    types = [name for name, _ in totals.most_common(_MOST_TYPES - (len(totals) > _MOST_TYPES))]
    pieces = [sum(each.pieces for each in own) for _, own in groups]
    rows = [(name, _label(name), [sum(each.split.get(name, 0) for each in own) for _, own in groups]) for name in types]
    if len(totals) > len(types):
        others = [total - sum(row[2][index] for row in rows) for index, total in enumerate(pieces)]
        rows.append(("", f"{len(totals) - len(types)} others", others))
    labels = [printable_text("".join(_START_OF_COST.findall(name)[:1])) for name, _ in groups]
    height = _HEADING + _CURVE + _LINE * (len(rows) + 1 + bool(counts.note))
    note = printable_text(counts.note[:_LONGEST_NOTE])
    return {
        "column": _label(counts.column),
        "labels": labels,
        "pieces": pieces,
        "rows": rows,
        "height": height,
        "note": note,
    }


def _odds(odds: Odds) -> Panel:
    bars = [(cards, float(each)) for cards, each in enumerate(odds.by_draw, 1)][-14:]
    title, want = printable_text(odds.title[:60]), printable_text(", and ".join(odds.want)[:300])
    texts = {"title": title, "want": want, "percent": odds.percent, "asks": odds.limits}
    texts["note"] = printable_text(" ".join(odds.notes)[:_LONGEST_NOTE])
    return {
        "kind": "odds",
        "draw": odds.draw,
        "holds": odds.holds,
        "bars": bars,
        "height": _ODDS + _LINE * bool(odds.notes),
        **texts,
    }
