"""Jinja templates to XML: the sandbox, its budget, error reporting and Markdown."""
