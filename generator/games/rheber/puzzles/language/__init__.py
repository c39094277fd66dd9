"""Sentences to rules, and back."""
