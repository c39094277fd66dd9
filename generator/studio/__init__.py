"""The studio: a page in the browser, as a thin front end over the Python API."""

from .server import serve

__all__ = ["serve"]
