"""A template's XML to pieces and pages: boxes, tables and flowing documents."""
