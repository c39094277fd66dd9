"""Caches compiled templates: all of them in memory, and the bundled ones also in the user's cache folder."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType

import jinja2
import platformdirs
from jinja2.bccache import Bucket, FileSystemBytecodeCache

from ..kit.files import BUNDLED_TEMPLATES

_MOST_KEPT = 400
_PACKAGE = Path(__file__).parents[1]
_COMPILER_SOURCES = ("templating/*.py", "i18n/*.py", "i18n/rewriting/*.py", "kit/xml_file.py")
_in_memory: dict[str, tuple[str, CodeType]] = {}


@cache
def _compiler_version() -> str:
    """Changes whenever any code changes that has a part in compiling a template."""
    stamps = sorted(path.stat().st_mtime_ns for pattern in _COMPILER_SOURCES for path in _PACKAGE.glob(pattern))
    return f"{jinja2.__version__}{stamps}"


class TemplateCache(FileSystemBytecodeCache):
    def __init__(self, variant: str | None) -> None:
        """`variant` names how sources are rewritten. With None, nothing is shared with any other cache."""
        super().__init__(str(platformdirs.user_cache_path("kitpress", appauthor=False)), "%s.template")
        self._variant = variant
        self._kept = {} if variant is None else _in_memory
        self._on_disk: set[str] = set()

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        # Two installations share the folder, and must not replace each other's files.
        key = super().get_cache_key(f"{_PACKAGE} {self._variant} {name}", filename)
        if self._variant is not None and Path(filename or "").absolute().is_relative_to(BUNDLED_TEMPLATES):
            self._on_disk.add(key)
        return key

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(_compiler_version() + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._kept.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code
        elif bucket.key in self._on_disk:
            with suppress(Exception):  # a damaged file only means that the template is compiled again
                super().load_bytecode(bucket)
            self._keep(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._keep(bucket)
        if bucket.key in self._on_disk:
            with suppress(OSError):
                Path(self.directory).mkdir(mode=0o700, parents=True, exist_ok=True)
                super().dump_bytecode(bucket)

    def _keep(self, bucket: Bucket) -> None:
        if len(self._kept) > _MOST_KEPT:
            self._kept.clear()
        if bucket.code:
            self._kept[bucket.key] = bucket.checksum, bucket.code
