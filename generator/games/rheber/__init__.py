"""The Strange Forgeries of Mr. S. C. Rheber, by Gerardo Maria Priore."""

from .rules import Rheber

__all__ = ["Rheber"]
