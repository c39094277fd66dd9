"""A ZIP that is sent as it is made, so that only one of its files is in memory at a time."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from typing import Any


class _Pipe(io.RawIOBase):
    def __init__(self) -> None:
        self.waiting: list[bytes] = []

    def write(self, content: Any) -> int:
        self.waiting.append(bytes(content))
        return len(content)


def zipped(contents: Mapping[str, bytes], folder: str) -> Iterator[bytes]:
    # Each size follows its file in a stream, which some readers accept only of a deflated one.
    with zipfile.ZipFile(pipe := _Pipe(), "w", zipfile.ZIP_DEFLATED, compresslevel=0) as archive:
        for name, content in contents.items():
            archive.writestr(f"{folder}/{name}", content)
            yield from pipe.waiting
            pipe.waiting.clear()
    yield from pipe.waiting
