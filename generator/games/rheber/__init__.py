"""The Strange Forgeries of Mr. S. C. Rheber, by Gerardo Maria Priore."""

from .rules import Rules

__all__ = ["Rules"]
