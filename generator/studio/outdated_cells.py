"""The action that accepts a translated cell which is still right, although its source text has changed."""

from typing import Any

from .. import TRANSLATION_RECORD, Progress, accept_translations
from .requests import AcceptRequest
from .workspace import Workspace


def accept(workspace: Workspace, request: AcceptRequest, progress: Progress) -> dict[str, Any]:
    folder = workspace.kit(request.kit)
    with workspace.recording(folder / TRANSLATION_RECORD) as edit:
        accept_translations(folder, request.lang, cell=(request.line, request.text))
    return {"edit": edit}


ACTIONS = (accept,)
