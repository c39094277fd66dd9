"""The bundled games. Each is registered in pyproject.toml, in the same way as a separately installed game."""
