"""Arcane Knowledge, by Glenn Cotter."""
