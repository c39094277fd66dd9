"""One request, applied to several kits."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..cli import report
from ..cli.arguments import Request
from ..core.problems import KitError, Problem, UsageError, raise_if_any

if TYPE_CHECKING:
    from ..api import Printout


def folders_of(names: Sequence[str]) -> list[Path]:
    from ..kit.load import KIT_FILE, bundled_names, find_kit

    return [*dict.fromkeys(map(find_kit, names or (["."] if Path(KIT_FILE).is_file() else bundled_names())))]


def prepared(names: Sequence[str], request: Request) -> list["Printout"]:
    """Every kit is checked before any is written. Among several, each takes the options and the part that it has."""
    from ..api import open_kit, prepare
    from ..kit.values import fold

    kits, printouts = [], []
    problems: list[Problem] = []
    for folder in folders_of(names):
        try:
            kits.append(open_kit(folder))
        except KitError as error:
            problems += error.problems
    if len({kit.name for kit in kits}) < len(kits):
        raise UsageError("Two of these kits have the same name, and would share a folder. Build them one at a time.")
    if request["only"] is not None:
        kits = [kit for kit in kits if fold(request["only"]) in map(fold, kit.spec.parts)] or kits
    known = {fold(name) for kit in kits for name in kit.spec.options}
    with report.progress() as progress:
        for kit in kits:
            others = known - {fold(name) for name in kit.spec.options}
            options = {name: value for name, value in request["options"].items() if fold(name) not in others}
            try:
                printouts.append(prepare(kit, progress=progress, **{**request, "options": options}))
            except KitError as error:
                problems += error.problems
    raise_if_any(problems)
    return printouts
