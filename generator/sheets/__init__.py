"""Arranges pieces and pages on sheets of paper, with their backs and marks, and makes the print guide."""
