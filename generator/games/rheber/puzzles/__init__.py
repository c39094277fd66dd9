"""Rheber's secret rules: their vocabulary and language, the judge, the composer, and the search for rival rules.

Nothing here reads or writes a user's files.
"""
