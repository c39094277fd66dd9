"""Edits a kit's files. An edit changes only its own text, and leaves the rest of each file as it is."""
