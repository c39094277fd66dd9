"""Parses sentences to rules, and writes rules as sentences."""
