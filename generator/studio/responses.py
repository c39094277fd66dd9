"""The JSON and the pictures that several actions answer with. page/types.d.ts declares the same shapes."""

import base64
import io
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import asdict
from typing import Any

import pypdfium2
from pydantic import BaseModel

from .. import KitSummary, Preview, Printout, Problem, language_name
from .workspace import Workspace

_OPTION_KEYS = ("name", "default", "about", "min", "max", "values", "text")
_FILE_KEYS = ("name", "title", "stock", "sides", "pages", "sheets", "secret_pages")
_PROBLEM_KEYS = ("severity", "code", "file", "line", "cause", "value", "suggestions", "remedy")
_LARGE_PIECE = 500  # points along the longer side. A larger piece is rendered with twice the pixels.


def attributes(source: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def kit_json(kit: KitSummary) -> dict[str, Any]:
    return {
        "title": kit.title,
        "about": kit.about,
        "presets": [*map(asdict, kit.presets)],
        "parts": kit.parts,
        "options": [attributes(option, _OPTION_KEYS) for option in kit.option_details],
        "languages": [{"code": code, "name": language_name(code, code)} for code in kit.languages],
    }


def problem_json(problem: Problem) -> dict[str, Any]:
    piece = None
    if problem.piece:
        row = problem.piece.row
        piece = attributes(problem.piece, ("part", "id")) | {"count": len(problem.pieces)}
        piece["row"] = row and attributes(row, ("file", "line"))
    excess = problem.overflow and problem.overflow.excess
    return attributes(problem, _PROBLEM_KEYS) | {"hint": problem.general_hint, "piece": piece, "excess": excess}


def printout_json(workspace: Workspace, request: BaseModel, make: Callable[[], Printout]) -> dict[str, Any]:
    """Describes the printout that a request asks for, and keeps its files for the page to download.

    The page repeats its request before each download, so the printout is made again only if files have changed.
    """
    download, printout = workspace.downloads.printout(
        f"{request!r} {workspace.version(getattr(request, 'kit', ''))}", make
    )
    return {
        "download": download,
        "name": printout.name,
        "files": [attributes(file, _FILE_KEYS) for file in printout.files],
        "totals": asdict(printout.totals),
        "changes": None if printout.changes is None else asdict(printout.changes),
        "back_offset": printout.printer.back_offset,
        "warnings": [*map(problem_json, printout.warnings)],
        "notes": [
            {"text": getattr(note, "general", note), "choice": getattr(note, "choice", None)} for note in printout.notes
        ],
    }


def page_jpeg(pdf: bytes, index: int, pixels: int) -> bytes:
    """Returns one page as a JPEG that has this many pixels along its longer side."""
    content = io.BytesIO()
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[index]
        page.render(scale=pixels / max(page.get_size())).to_pil().save(content, "JPEG", quality=90, subsampling=0)
    return content.getvalue()


def faces(preview: Preview, pixels: int = 800, most: int = 12) -> list[dict[str, str]]:
    """Returns each face or page of a preview as a data URL, with the shape that the browser clips it to."""
    with closing(pypdfium2.PdfDocument(preview.pdf)) as document:
        width, height = document.get_page_size(0)
        count = min(len(document), most)
    if max(width, height) > _LARGE_PIECE:
        pixels *= 2
    shape = "hex-flat" if preview.shape == "hex" and width > height else preview.shape
    pictures = (base64.b64encode(page_jpeg(preview.pdf, index, pixels)).decode() for index in range(count))
    return [{"src": f"data:image/jpeg;base64,{picture}", "shape": shape} for picture in pictures]
