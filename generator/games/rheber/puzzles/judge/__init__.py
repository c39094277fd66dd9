"""Ink to verdicts. The judge never sees what a drawing was meant to be."""
