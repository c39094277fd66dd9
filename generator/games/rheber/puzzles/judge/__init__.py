"""Measures drawings and evaluates rules on them. The judge sees only points, never what they were meant to be."""
