"""Arcane Knowledge, by Glenn Cotter."""

from .rules import Rules

__all__ = ["Rules"]
