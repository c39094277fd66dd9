"""Manifesto packs: their files, their stored drawings, and their cards."""
