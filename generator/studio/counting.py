"""The actions of the Statistics dialog: a deck's counts and odds, and their charts as a PDF."""

from typing import TYPE_CHECKING, Any

from .. import Progress, stats
from .requests import StatsRequest
from .responses import attributes
from .workspace import Workspace

if TYPE_CHECKING:
    from .. import Stats

_ODDS_KEYS = ("title", "parts", "draw", "want", "percent", "limits", "holds", "notes")


def _stats(workspace: Workspace, request: StatsRequest) -> "Stats":
    return stats(workspace.kit(request.kit), **request.model_dump(include={"preset", "options", "draw", "want"}))


def count(workspace: Workspace, request: StatsRequest, progress: Progress) -> dict[str, Any]:
    result = _stats(workspace, request)
    parts = [
        attributes(part, ("part", "title", "pieces", "draw"))
        | {
            "tables": [
                attributes(counts, ("column", "mean", "note"))
                | {"rows": [(each.value, each.pieces, result.percent(each.odds)) for each in counts.values]}
                for counts in filter(None, [part.curve, *part.counts])
            ]
        }
        for part in result.parts
    ]
    return {"parts": parts, "odds": [attributes(each, _ODDS_KEYS) for each in result.odds]}


def charts(workspace: Workspace, request: StatsRequest, progress: Progress) -> dict[str, Any]:
    name = f"{workspace.kit(request.kit).name}-statistics.pdf"
    content = _stats(workspace, request).pdf(request.paper)
    return {"download": workspace.downloads.add_export({name: content}), "name": name}


ACTIONS = (count, charts)
