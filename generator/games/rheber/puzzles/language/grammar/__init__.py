"""The grammar, with a module for each kind of construction. chart.py explains how the patterns are written."""

from . import clauses, counts, places, predicates, sentences
from .lexicon import GRAMMAR

__all__ = ["GRAMMAR", "clauses", "counts", "places", "predicates", "sentences"]
