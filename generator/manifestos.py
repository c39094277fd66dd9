"""The Python API for manifestos. docs/api-manifestos.md describes it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .games.rheber.packs.building import check_pack, new_pack, pack_kit, pack_schema, prepare_pack, read_pack
    from .games.rheber.packs.editing import (
        Rivals,
        figures_from_strokes,
        find_rivals,
        fitting_rules,
        redraw,
        refute_rivals,
    )
    from .games.rheber.packs.files import card_file_name, picture_path
    from .games.rheber.packs.pack import drawings_path
    from .games.rheber.packs.pack_editing import load_puzzle, preview_card, preview_save, remove_from_pack, save_to_pack
    from .games.rheber.packs.scanning import Scan, drawing_sheet, read_sheet, scan
    from .games.rheber.packs.schema import Manifesto
    from .games.rheber.packs.single_rule import Puzzle, Verdict, draw, judge, read_drawings, reading
    from .games.rheber.packs.store import Estimate
    from .games.rheber.puzzles.vocabulary.words import vocabulary

__all__ = [
    "Estimate",
    "Manifesto",
    "Puzzle",
    "Rivals",
    "Scan",
    "Verdict",
    "card_file_name",
    "check_pack",
    "draw",
    "drawing_sheet",
    "drawings_path",
    "figures_from_strokes",
    "find_rivals",
    "fitting_rules",
    "judge",
    "load_puzzle",
    "new_pack",
    "pack_kit",
    "pack_schema",
    "picture_path",
    "prepare_pack",
    "preview_card",
    "preview_save",
    "read_drawings",
    "read_pack",
    "read_sheet",
    "reading",
    "redraw",
    "refute_rivals",
    "remove_from_pack",
    "save_to_pack",
    "scan",
    "vocabulary",
]
# The modules are searched in this order. Those that are slow to import are last.
_MODULES = (
    "puzzles.vocabulary.words",
    "packs.files",
    "packs.single_rule",
    "packs.pack",
    "packs.building",
    "packs.scanning",
    "packs.editing",
    "packs.pack_editing",
)

if not TYPE_CHECKING:  # a type checker would otherwise accept any misspelt name

    def __getattr__(name: str) -> object:
        """Imports a name on first use, so that a command loads only the libraries that it needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        modules = (import_module(f".games.rheber.{module}", __package__) for module in _MODULES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))
