"""The JSON that several actions answer with. page/types.d.ts declares the same shapes for the page."""

from collections.abc import Iterable
from typing import Any

from .. import KitSummary, Printout, Problem, language_name
from .workspace import Workspace

_OPTION_KEYS = ("name", "default", "about", "min", "max", "values", "text")
_FILE_KEYS = ("name", "title", "stock", "sides", "pages", "sheets")
_PROBLEM_KEYS = ("severity", "code", "file", "line", "cause", "hint")


def attributes(source: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def kit_json(kit: KitSummary) -> dict[str, Any]:
    return {
        "title": kit.title,
        "about": kit.about,
        "parts": kit.parts,
        "options": [attributes(option, _OPTION_KEYS) for option in kit.option_details],
        "languages": [{"code": code, "name": language_name(code, code)} for code in kit.languages],
    }


def problem_json(problem: Problem) -> dict[str, Any]:
    piece = None
    if problem.piece:
        row = problem.piece.row
        piece = {"id": problem.piece.id, "row": row and attributes(row, ("file", "line")), "count": len(problem.pieces)}
    return attributes(problem, _PROBLEM_KEYS) | {"piece": piece}


def printout_json(workspace: Workspace, printout: Printout) -> dict[str, Any]:
    """Describes a printout, and keeps its files for the page to download."""
    return {
        "download": workspace.downloads.add_printout(printout.contents),
        "name": printout.name,
        "files": [attributes(file, _FILE_KEYS) for file in printout.files],
        "warnings": [*map(problem_json, printout.warnings)],
        "notes": printout.notes,
    }
