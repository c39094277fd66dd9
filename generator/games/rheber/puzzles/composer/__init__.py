"""Draws a puzzle by local search, with the judge's distances as the cost."""
