"""The grammar, with a module for each kind of construction. chart.py explains how the patterns are written."""

from . import amounts, counts, noun_phrases, predicates, sentences
from .lexicon import GRAMMAR

__all__ = ["GRAMMAR", "amounts", "counts", "noun_phrases", "predicates", "sentences"]
