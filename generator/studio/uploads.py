"""Gives an uploaded file a path."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pathvalidate import sanitize_filename

from .requests import Upload


@contextmanager
def uploaded(upload: Upload) -> Iterator[Path]:
    """Yields a temporary file that holds the upload. It has the upload's name, because problems quote that."""
    with TemporaryDirectory() as folder:
        path = Path(folder, sanitize_filename(upload.file).lstrip(".") or "upload")
        path.write_bytes(upload.content)
        yield path
