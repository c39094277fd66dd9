"""Arcane Knowledge, by Glenn Cotter."""

from .rules import ArcaneKnowledge

__all__ = ["ArcaneKnowledge"]
