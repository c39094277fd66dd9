"""Jinja templates to XML: the sandbox, its limits, and the rewriting that lets a voice translate."""
