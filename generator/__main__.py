"""Runs the command as `python -m kitpress`, for a machine whose scripts folder is not on the path."""

from .cli.main import run

# The workers of a spawned process pool may import this module again, and must not run the command.
if __name__ == "__main__":
    run()
