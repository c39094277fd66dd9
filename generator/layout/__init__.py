"""Templates to pieces: boxes, tables, art and flowing documents."""
