"""Keeps compiled templates: all while the program runs, and the bundled ones on disk, as Python does its own."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType

import jinja2
import platformdirs
from jinja2.bccache import Bucket, FileSystemBytecodeCache

from ..kit import xml_file
from ..kit.files import BUNDLED_TEMPLATES

_MOST_KEPT = 400
_kept: dict[str, tuple[str, CodeType]] = {}


@cache
def _compiler_version() -> str:
    sources = [*Path(__file__).parent.glob("*.py"), Path(xml_file.__file__)]  # which marks the tags
    stamps = sorted((path.name, path.stat().st_mtime_ns) for path in sources)
    return f"{jinja2.__version__}{stamps}"


class Compiled(FileSystemBytecodeCache):
    def __init__(self, variety: str) -> None:
        """One source compiles differently for each `variety` of voice."""
        super().__init__(str(platformdirs.user_cache_path("kitpress", appauthor=False)), "%s.template")
        self._variety = variety
        self._bundled: set[str] = set()

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        key = super().get_cache_key(f"{self._variety} {name}", filename)
        if Path(filename or "").absolute().is_relative_to(BUNDLED_TEMPLATES):
            self._bundled.add(key)
        return key

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(_compiler_version() + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = _kept.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code
        elif bucket.key in self._bundled:
            with suppress(Exception):  # a damaged file is only a miss
                super().load_bytecode(bucket)
            self._keep(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._keep(bucket)
        if bucket.key in self._bundled:
            with suppress(OSError):
                Path(self.directory).mkdir(mode=0o700, parents=True, exist_ok=True)
                super().dump_bytecode(bucket)

    def _keep(self, bucket: Bucket) -> None:
        if len(_kept) > _MOST_KEPT:
            _kept.clear()
        if bucket.code:
            _kept[bucket.key] = bucket.checksum, bucket.code
