"""Keeps the manifest of each printout that is downloaded, so that a later one can have only the pieces that changed."""

import hashlib
import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from .. import MANIFEST, Progress, UsageError
from .requests import KitRequest, RecordRequest
from .workspace import Workspace

_MOST_RECORDS = 50  # for each kit


def _folder(workspace: Workspace, kit_id: str) -> Path:
    prefix = "own-" if kit_id.startswith("own") else ""
    return workspace.folder / ".kitpress" / "downloads" / f"{prefix}{workspace.kit(kit_id).name}"


def _records(workspace: Workspace, kit_id: str) -> list[Path]:
    """Returns the kit's manifests, with the newest first."""
    return sorted(_folder(workspace, kit_id).glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)


def _read(content: bytes) -> dict[str, Any]:
    """Returns a manifest, or nothing if it does not list a deck."""
    with suppress(ValueError, TypeError, RecursionError):
        if "deck" in (manifest := dict(json.loads(content))):
            return manifest
    return {}


def record_path(workspace: Workspace, kit_id: str, record: str) -> Path:
    if path := next((each for each in _records(workspace, kit_id) if each.stem == record), None):
        return path
    raise UsageError("The record of that download is gone. Choose another, or print all the pieces.")


def list_records(workspace: Workspace, request: KitRequest, progress: Progress) -> dict[str, Any]:
    records = []
    for path in _records(workspace, request.kit):
        if manifest := _read(path.read_bytes()):
            about = {key: manifest.get(key) for key in ("version", "preset", "language", "draft")}
            time = datetime.fromtimestamp(path.stat().st_mtime).isoformat()
            records.append({"id": path.stem, "time": time, "is_update": "changes" in manifest, **about})
    return {"records": records}


def add_record(workspace: Workspace, request: RecordRequest, progress: Progress) -> dict[str, Any]:
    """Keeps the manifest of a download, or one that the user has uploaded from an earlier build."""
    content = request.upload.content if request.upload else workspace.downloads.files(request.download)[MANIFEST]
    if not _read(content):
        raise UsageError(f"This file does not list a deck. Choose the {MANIFEST} from the ZIP that you printed.")
    (folder := _folder(workspace, request.kit)).mkdir(parents=True, exist_ok=True)
    (path := folder / f"{hashlib.sha256(content).hexdigest()[:16]}.json").write_bytes(content)
    for old in _records(workspace, request.kit)[_MOST_RECORDS:]:
        old.unlink()
    return {"id": path.stem}


ACTIONS = (list_records, add_record)
