"""Caches compiled templates: all of them in memory, and the bundled ones also in the user's cache folder."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING

import jinja2
import platformdirs
from jinja2.bccache import Bucket, FileSystemBytecodeCache

from ..kit.files import BUNDLED_TEMPLATES

if TYPE_CHECKING:
    from .environment import Rewriter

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
    """The rewriter's findings are stored as the last constant of a template's code."""

    def __init__(self, rewriter: "Rewriter") -> None:
        super().__init__(str(platformdirs.user_cache_path("kitpress", appauthor=False)), "%s.template")
        self._rewriter = rewriter
        self._on_disk: set[str] = set()

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        # Two installations share the folder, and must not replace each other's files.
        key = super().get_cache_key(f"{_PACKAGE} {self._rewriter.variant} {name}", filename)
        if Path(filename or "").absolute().is_relative_to(BUNDLED_TEMPLATES):
            self._on_disk.add(key)
        return key

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(_compiler_version() + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = _in_memory.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code
        elif bucket.key in self._on_disk:
            with suppress(Exception):  # a damaged file only means that the template is compiled again
                super().load_bytecode(bucket)
            _keep(bucket)
        if bucket.code:
            self._rewriter.restore(bucket.code.co_consts[-1])

    def dump_bytecode(self, bucket: Bucket) -> None:
        assert bucket.code
        bucket.code = bucket.code.replace(co_consts=(*bucket.code.co_consts, self._rewriter.findings()))
        _keep(bucket)
        if bucket.key in self._on_disk:
            with suppress(OSError):
                Path(self.directory).mkdir(mode=0o700, parents=True, exist_ok=True)
                super().dump_bytecode(bucket)


def _keep(bucket: Bucket) -> None:
    if len(_in_memory) > _MOST_KEPT:
        _in_memory.clear()
    if bucket.code:
        _in_memory[bucket.key] = bucket.checksum, bucket.code
