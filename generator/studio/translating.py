"""The actions of the Translate view: reading a catalog, previewing and checking edits, and saving them."""

from typing import Any

from .. import CatalogEditor, Progress, language_name
from .requests import CatalogRequest, CheckEditsRequest, EditsRequest
from .responses import attributes, faces, problem_json
from .versions import kit_files, version_of
from .workspace import Workspace

_ENTRY_KEYS = ("context", "source", "plural", "texts", "needs_review", "previous_source", "notes", "place")


def _editor(workspace: Workspace, request: CatalogRequest, progress: Progress) -> tuple[CatalogEditor, str]:
    """Returns the editor of the catalog as it is now on disk, and the version of the kit's other files."""
    folder = workspace.kit(request.kit)
    version = version_of(path for path in kit_files(folder) if not path.name.endswith(".po"))
    editor, opened_at = workspace.catalogs.get((request.kit, request.lang), (None, ""))
    if editor and opened_at == version:
        editor.reload(progress=progress)
    else:
        editor = CatalogEditor(folder, request.lang, progress=progress)
        for lang in (request.lang, editor.language):
            workspace.catalogs[request.kit, lang] = editor, version
    return editor, version


def read_catalog(workspace: Workspace, request: CatalogRequest, progress: Progress) -> dict[str, Any]:
    editor, version = _editor(workspace, request, progress)
    entries = sorted(editor.entries, key=lambda entry: entry.is_in_guide)
    return {
        "lang": editor.language,
        "name": language_name(editor.language),
        "file": editor.file,
        "kit_version": version,
        "direction": "rtl" if editor.right_to_left else "ltr",
        "forms": [", ".join(map(str, numbers)) or "very large numbers" for numbers in editor.plural_examples],
        "entries": [attributes(entry, (*_ENTRY_KEYS, "is_secret", "is_in_guide")) for entry in entries],
    }


def preview_edits(workspace: Workspace, request: EditsRequest, progress: Progress) -> dict[str, Any]:
    editor, _ = _editor(workspace, request, progress)
    piece = editor.preview(request.edits, piece=request.piece, reveal=request.reveal, draft=True, progress=progress)
    return {"faces": faces(piece, 900), "text_area": piece.text_area}


def check_edits(workspace: Workspace, request: CheckEditsRequest, progress: Progress) -> dict[str, Any]:
    """Returns the problems on all the pieces that print some entries, each with the entry that has caused it."""
    editor, _ = _editor(workspace, request, progress)
    found = editor.check(request.edits, request.keys, progress=progress)
    return {
        "faults": [{"key": key, **problem_json(problem)} for key, problems in found.items() for problem in problems]
    }


def save_edits(workspace: Workspace, request: EditsRequest, progress: Progress) -> dict[str, Any]:
    """Saves the edits whose entries nobody else has changed, and returns them."""
    editor, _ = _editor(workspace, request, progress)
    keys = {(entry.context, entry.source) for entry in editor.entries}
    if saved := [edit for edit in request.edits if edit.key in keys and not editor.conflicts(edit)]:
        editor.save(saved)
    return {
        "saved": [attributes(edit, ("context", "source", "texts", "waive")) for edit in saved],
        "conflicts": [edit.key for edit in request.edits if editor.conflicts(edit)],
    }


ACTIONS = (read_catalog, preview_edits, check_edits, save_edits)
