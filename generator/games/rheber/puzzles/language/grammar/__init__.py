"""The grammar, with a module for each kind of construction. chart.py explains how the patterns are written."""

from . import clauses, fragments, places, predicates, pronouns, sentences, varieties
from .lexicon import GRAMMAR

__all__ = ["GRAMMAR", "clauses", "fragments", "places", "predicates", "pronouns", "sentences", "varieties"]
