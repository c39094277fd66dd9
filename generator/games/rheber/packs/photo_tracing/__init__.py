"""Turns photos of drawings into strokes and fills: one slip at a time, or a sheet of twelve boxes."""
