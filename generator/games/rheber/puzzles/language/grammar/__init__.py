"""The grammar, with a module for each kind of construction. chart.py explains how the patterns are written."""

from . import (  # noqa: F401 (importing a module adds its productions)
    absence,
    clauses,
    conditions,
    exceptions,
    fragments,
    groupings,
    instructions,
    orders,
    places,
    predicates,
    pronouns,
    repeats,
    sentences,
    varieties,
)
from .lexicon import GRAMMAR

__all__ = ["GRAMMAR"]
