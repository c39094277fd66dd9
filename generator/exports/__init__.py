"""Exports a kit for card makers, print shops, cutting machines and virtual tables. See docs/exporting.md."""

from .registry import FORMATS

__all__ = ["FORMATS"]
