"""The actions of the Translate view: opening a catalog, previewing edits, and saving them."""

from typing import Any

from .. import CatalogEditor, Progress, UsageError, language_name
from .requests import CatalogRequest, EditsRequest
from .responses import attributes, faces
from .workspace import Workspace

_ENTRY_KEYS = ("context", "source", "plural", "texts", "needs_review", "previous_source", "notes", "place", "is_secret")


def open_catalog(workspace: Workspace, request: CatalogRequest, progress: Progress) -> dict[str, Any]:
    editor = CatalogEditor(workspace.kit(request.kit), request.lang, progress=progress)
    workspace.catalogs[request.kit, editor.language] = editor
    return {
        "lang": editor.language,
        "name": language_name(editor.language),
        "file": editor.file,
        "direction": "rtl" if editor.right_to_left else "ltr",
        "forms": [", ".join(map(str, numbers)) or "very large numbers" for numbers in editor.plural_examples],
        "entries": [attributes(entry, _ENTRY_KEYS) for entry in editor.entries],
    }


def preview_edits(workspace: Workspace, request: EditsRequest, progress: Progress) -> dict[str, Any]:
    piece = _editor(workspace, request).preview(request.edits, reveal=request.reveal, progress=progress)
    return {"faces": faces(piece, most=1 if piece.shape == "page" else 2)}


def save_edits(workspace: Workspace, request: EditsRequest, progress: Progress) -> dict[str, Any]:
    _editor(workspace, request).save(request.edits, merge=request.merge)
    return {}


def _editor(workspace: Workspace, request: CatalogRequest) -> CatalogEditor:
    if (request.kit, request.lang) not in workspace.catalogs:
        raise UsageError("This catalog is not open. Reload the page: your draft is kept.")
    return workspace.catalogs[request.kit, request.lang]


ACTIONS = (open_catalog, preview_edits, save_edits)
