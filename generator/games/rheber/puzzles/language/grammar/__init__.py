"""The grammar, with a module for each kind of construction. chart.py explains how the patterns are written."""

from . import clauses, conditions, exceptions, fragments, places, predicates, pronouns, sentences, varieties  # noqa: F401
from .lexicon import GRAMMAR

__all__ = ["GRAMMAR"]
