"""Rewrites a template so that its sentences and its printed values are translated."""
