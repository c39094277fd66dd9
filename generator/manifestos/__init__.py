"""The Python API for manifestos, as docs/api.md describes it."""

from .files import picture_path
from .packs import check_pack, new_pack, prepare_pack, unchecked
from .puzzles import Puzzle, Verdict, draw, judge

__all__ = ["Puzzle", "Verdict", "check_pack", "draw", "judge", "new_pack", "picture_path", "prepare_pack", "unchecked"]
