"""Prepares several kits with one request."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from ..core.problems import KitError, Problem, UsageError, raise_if_any
from ..kit.load import KIT_FILE, Kit, bundled_names, find_kit, open_kit
from ..kit.values import fold
from .printout import Printout, prepare
from .request import BuildRequest
from .selection import as_list


def kit_folders(names: Sequence[str | Path] | str | Path) -> list[Path]:
    """Returns the folders of the named kits. No name means the current folder's kit, or else all bundled kits."""
    if isinstance(names, str | Path):
        return [find_kit(names)]
    return [*dict.fromkeys(map(find_kit, names or (["."] if Path(KIT_FILE).is_file() else bundled_names())))]


def prepare_all(kits: Sequence[str | Path] = (), **request: Unpack[BuildRequest]) -> list[Printout]:
    """Prepares each kit. Raises one KitError with the problems of all of them."""
    preset, only, options = request.get("preset"), request.get("only"), request.get("options")
    opened: list[Kit] = []
    problems: list[Problem] = []
    for folder in kit_folders(kits):
        try:
            opened.append(open_kit(folder))
        except KitError as error:
            problems += error.problems
    if len({kit.name for kit in opened}) < len(opened):
        raise UsageError("Two of these kits have the same name, and would share a folder. Build them one at a time.")
    known_parts = {fold(name) for kit in opened for name in kit.spec.parts}
    known_options = {fold(name) for kit in opened for name in kit.spec.options}
    with_preset = [kit for kit in opened if preset and fold(preset) in map(fold, kit.spec.presets)]
    printouts = []
    for kit in with_preset or opened:
        # A preset, a part or an option that no kit has is passed on, so that it is reported.
        of_other_kits = known_parts - {fold(name) for name in kit.spec.parts}
        own_parts = [name for name in as_list(only) if fold(name) not in of_other_kits]
        if only and not own_parts:
            continue
        of_other_kits = known_options - {fold(name) for name in kit.spec.options}
        own_options = {name: value for name, value in (options or {}).items() if fold(name) not in of_other_kits}
        request |= {"only": own_parts, "options": own_options}
        try:
            printouts.append(prepare(kit, **request))
        except KitError as error:
            problems += error.problems
    raise_if_any(problems)
    return printouts
