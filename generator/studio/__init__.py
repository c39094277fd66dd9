"""The studio: a page in the browser and its local server. It uses only the documented Python API."""

from .server import serve

__all__ = ["serve"]
