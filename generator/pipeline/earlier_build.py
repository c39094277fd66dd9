"""Finds and reads the manifest that --since names."""

import json
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from ..core.problems import UsageError, listed
from ..kit.files import read_bytes
from ..layout.deck_style import Choices
from ..render.manifest import MANIFEST
from .deck_record import PieceRecord

_LARGEST_MANIFEST = 100_000_000
_LARGEST_CHOICE = 1e9
_WITHOUT_LOOKS = "If you have the kit as it was then, build that again. Otherwise choose the pieces yourself this time."


class EarlierBuild(NamedTuple):
    about: dict[str, Any]  # the manifest's other entries
    deck: Counter[PieceRecord]  # the whole deck, once that build's pieces were put in
    version: str
    round: int  # 0 for a whole build, and one more for each --since that followed
    deck_styles: dict[str, Choices]


def earlier_build(since: str | Path, kit: str, language: str) -> EarlierBuild:
    """Raises UsageError if the path does not lead to exactly one manifest that records looks."""
    path = Path(since).expanduser()
    try:
        if path.is_dir():
            path = path / MANIFEST if (path / MANIFEST).exists() else _only_build_in(path, kit, language)
        is_file = path.is_file()
    except OSError as error:
        raise UsageError(f'"{since}" cannot be read: {error.strerror}.') from None
    if not is_file:
        raise UsageError(f'There is no folder or file "{since}". Give --since the output folder of an earlier build.')
    if path.suffix.lower() == ".zip":
        raise UsageError(f'"{since}" is a ZIP file. Unpack it, and give --since the folder that has its {MANIFEST}.')
    about = _read(path)
    if "files" not in about:
        raise UsageError(f'"{path}" is not the {MANIFEST} of a build. Give --since an earlier output folder.')
    if "export" in about or ("draft" in about and "deck" not in about):
        made = "an export" if "export" in about else "a --pick reprint"
        raise UsageError(f'"{path}" belongs to {made}, so it does not list a deck. Name the folder of a build.')
    if "deck" not in about:
        cause = f'"{path}" was written by an earlier kitpress, which did not record how the pieces look.'
        raise UsageError(f"{cause} {_WITHOUT_LOOKS}")
    try:
        deck: Counter[PieceRecord] = Counter()
        for entry in about["deck"]:
            deck[PieceRecord(*(str(entry[key]) for key in PieceRecord._fields))] += int(entry["count"])
        styles = {
            side: {key: float(value) for key, value in dict(choices).items() if abs(value) < _LARGEST_CHOICE}
            for side, choices in dict(about.get("deck_styles", {})).items()
        }
        rounds = min(abs(int(about.get("round", 0))), 9999)
        return EarlierBuild(about, +deck, str(about["version"] or ""), rounds, styles)
    except (KeyError, TypeError, ValueError, OverflowError):
        raise UsageError(f'The list of pieces in "{path}" is damaged. {_WITHOUT_LOOKS}') from None


def _only_build_in(folder: Path, kit: str, language: str) -> Path:
    """Looks in a folder such as `output`. Only the user knows which of several builds was printed."""
    manifests = {path: _read(path) for path in sorted(folder.glob(f"*/{MANIFEST}"))}
    own = [path for path, about in manifests.items() if (about.get("kit"), about.get("language")) == (kit, language)]
    if len(builds := [path for path in own if "deck" in manifests[path]] or own[:1]) > 1:
        choices = listed((path.parent for path in builds), "or")
        raise UsageError(f'"{folder}" holds several builds of this kit. Name the one that you printed last: {choices}')
    if not builds:
        raise UsageError(f'There is no build of this kit in "{folder}". Name a folder that has a {MANIFEST}.')
    return builds[0]


def _read(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(read_bytes(path, _LARGEST_MANIFEST)))
    except (ValueError, TypeError, RecursionError):
        return {}
