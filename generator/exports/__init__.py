"""Exports a kit for card makers, print shops, cutting machines and virtual tables. See docs/exporting.md."""
