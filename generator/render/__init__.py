"""Writes pages as PDF, PNG and SVG files, and saves them with a manifest in the output folder."""
