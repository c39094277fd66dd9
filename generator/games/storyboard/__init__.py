"""Storyboard."""

from .rules import Storyboard

__all__ = ["Storyboard"]
