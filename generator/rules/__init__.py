"""A kit's checks, and everything that a package needs to add a game's checks and scoring.

The names that are exported here are public. docs/api.md describes them.
"""

from ..core.problems import InvalidValue, KitError, Place, Problem, raise_if_any, suggest
from ..core.progress import Progress
from ..kit.load import Kit
from ..kit.models import Model, validate
from ..kit.options import Setting
from ..kit.values import Record, Rows, fold
from .game import Audited, Game, Score
from .tables import RowModel, option_range, record_of, rows_of

__all__ = [
    "Audited",
    "Game",
    "InvalidValue",
    "Kit",
    "KitError",
    "Model",
    "Place",
    "Problem",
    "Progress",
    "Record",
    "RowModel",
    "Rows",
    "Score",
    "Setting",
    "fold",
    "option_range",
    "raise_if_any",
    "record_of",
    "rows_of",
    "suggest",
    "validate",
]
