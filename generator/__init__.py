"""Print-and-play games from YAML and templates. docs/api.md describes what is exported here."""

from importlib import import_module
from typing import TYPE_CHECKING

from .core.problems import KitError, Problem, UsageError

if TYPE_CHECKING:
    from .api import Printout, build, calibration, check, kits, prepare, score
    from .authoring.catalog_update import translate
    from .authoring.new_kit import new
    from .exports import export
    from .pipeline.previews import preview
    from .sheets.printer import save_back_offset

__all__ = [
    "KitError",
    "Printout",
    "Problem",
    "UsageError",
    "build",
    "calibration",
    "check",
    "export",
    "kits",
    "new",
    "prepare",
    "preview",
    "save_back_offset",
    "score",
    "translate",
]
_HOMES = {
    "export": ".exports",
    "new": ".authoring.new_kit",
    "preview": ".pipeline.previews",
    "save_back_offset": ".sheets.printer",
    "translate": ".authoring.catalog_update",
}


def __getattr__(name: str) -> object:
    """The engine is imported on first use, which keeps `kitpress --help` quick."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module(_HOMES.get(name, ".api"), __name__), name)
