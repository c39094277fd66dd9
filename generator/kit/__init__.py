"""Loads and validates a kit. Every value keeps the file and line that it came from."""
