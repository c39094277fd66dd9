"""The action that undoes or redoes a change to files, which another action has recorded with `Workspace.recording`."""

from typing import Any

from .. import Progress, UsageError
from .requests import UndoRequest
from .workspace import Workspace


def restore(workspace: Workspace, request: UndoRequest, progress: Progress) -> dict[str, Any]:
    if (edit := workspace.edits.get(request.edit)) is None:
        raise UsageError("The studio no longer has the earlier files.")
    if request.redo:
        edit.redo()
    else:
        edit.undo()
    return {}


ACTIONS = (restore,)
