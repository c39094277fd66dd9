"""The command line. It uses only the documented Python API, and imports each name where it is needed."""
