"""The grammar, with a module for each kind of construction. chart.py explains how the patterns are written."""

from . import amounts, clauses, counts, existence, noun_phrases, predicates, sentences
from .lexicon import GRAMMAR

__all__ = ["GRAMMAR", "amounts", "clauses", "counts", "existence", "noun_phrases", "predicates", "sentences"]
