"""Searches for rivals: other rules that fit the same drawings, and so make a puzzle unfair."""
