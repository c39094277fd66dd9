"""Drawings that follow a rule or just miss it, found by search and checked by the judge."""
