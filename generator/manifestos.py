"""The Python API for manifestos. docs/api-manifestos.md describes it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .games.rheber.packs.building import check_pack, new_pack, pack_kit, pack_schema, prepare_pack, read_pack
    from .games.rheber.packs.editing import (
        Rivals,
        figures_from_strokes,
        find_rivals,
        load_puzzle,
        preview_card,
        redraw,
        refute_rivals,
        save_to_pack,
    )
    from .games.rheber.packs.files import card_file_name, picture_path
    from .games.rheber.packs.pack import drawings_path
    from .games.rheber.packs.schema import Manifesto
    from .games.rheber.packs.single_rule import Puzzle, Verdict, draw, judge
    from .games.rheber.puzzles.vocabulary.words import vocabulary

__all__ = [
    "Manifesto",
    "Puzzle",
    "Rivals",
    "Verdict",
    "card_file_name",
    "check_pack",
    "draw",
    "drawings_path",
    "figures_from_strokes",
    "find_rivals",
    "judge",
    "load_puzzle",
    "new_pack",
    "pack_kit",
    "pack_schema",
    "picture_path",
    "prepare_pack",
    "preview_card",
    "read_pack",
    "redraw",
    "refute_rivals",
    "save_to_pack",
    "vocabulary",
]
_MODULES = {
    "packs.building": ["check_pack", "new_pack", "pack_kit", "pack_schema", "prepare_pack", "read_pack"],
    "packs.editing": [
        "Rivals",
        "figures_from_strokes",
        "find_rivals",
        "load_puzzle",
        "preview_card",
        "redraw",
        "refute_rivals",
        "save_to_pack",
    ],
    "packs.files": ["card_file_name", "picture_path"],
    "packs.pack": ["drawings_path"],
    "packs.schema": ["Manifesto"],
    "packs.single_rule": ["Puzzle", "Verdict", "draw", "judge"],
    "puzzles.vocabulary.words": ["vocabulary"],
}


def __getattr__(name: str) -> object:
    """Imports a name on first use, so that a command loads only the libraries that it needs."""
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f".games.rheber.{module}", __package__), name)
    raise AttributeError(name)
