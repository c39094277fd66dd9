"""The action that records in a kit whether a doubtful or left-out row of its table is printed."""

from typing import Any

from .. import KitEditor, Progress
from .requests import RowChoiceRequest
from .workspace import Workspace


def choose(workspace: Workspace, request: RowChoiceRequest, progress: Progress) -> dict[str, Any]:
    edit = KitEditor(workspace.kit(request.kit)).choose_rows(request.file, request.key, request.value)
    return {"edit": workspace.keep(edit)}


ACTIONS = (choose,)
