"""The Python API for manifestos, as docs/api.md describes it."""

from .games.rheber.packs.building import check_pack, new_pack, prepare_pack, unchecked
from .games.rheber.packs.files import picture_path
from .games.rheber.packs.single_rule import Puzzle, Verdict, draw, judge

__all__ = ["Puzzle", "Verdict", "check_pack", "draw", "judge", "new_pack", "picture_path", "prepare_pack", "unchecked"]
