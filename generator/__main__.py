"""python -m kitpress, for a machine whose scripts folder is not on the path."""

from .cli.main import run

run()
