"""Pieces to sheets: packing, backs, marks and the print guide."""
