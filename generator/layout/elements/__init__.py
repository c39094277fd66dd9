"""The layout elements. registry.py lists them."""
