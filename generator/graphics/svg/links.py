"""Reads what an SVG file links to. A link can lead only to embedded data or to a file in the kit."""

import base64
import posixpath
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from ...core.problems import InvalidValue, shortened
from ...kit.files import BUNDLED_TEMPLATES, Files, read_bytes

MOST_LINKS = 1000
MOST_LINKED_BYTES = 100_000_000
_SCHEME = re.compile(r"[a-z][a-z\d+.-]*:", re.IGNORECASE)  # also matches a Windows drive


class Linked(NamedTuple):
    content: bytes
    path: Path | None  # None for embedded data


class Links:
    """Reads the links of one SVG file and of those inside it, up to the limits."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self._count = self._bytes = 0

    def read(self, link: str, source: Path) -> Linked:
        """Returns what a link in the file `source` leads to."""
        if link[:5].lower() == "data:":
            linked = Linked(_embedded(link), None)
        else:
            path = self._path(link, source)
            linked = Linked(read_bytes(path, MOST_LINKED_BYTES), path)
        self._count, self._bytes = self._count + 1, self._bytes + len(linked.content)
        if self._count > MOST_LINKS or self._bytes > MOST_LINKED_BYTES:
            limit = f"{MOST_LINKS:,} files or {MOST_LINKED_BYTES // 10**6} MB"
            cause = f"What this drawing links to passes the limit of {limit}."
            raise InvalidValue("over-limit", cause, "Export it as a PNG.", shortened(link))
        return linked

    def _path(self, link: str, source: Path) -> Path:
        root = self.files.folder if source.is_relative_to(self.files.folder) else BUNDLED_TEMPLATES
        name = unquote(link).replace("\\", "/")
        in_kit = posixpath.normpath(posixpath.join(source.parent.relative_to(root).as_posix(), name))
        if _SCHEME.match(name) or in_kit.startswith(("/", "../")):
            hint = "Embed it in the SVG file. Or copy it into the kit, and link to it with a relative path."
            raise InvalidValue("outside-folder", f'The link "{link[:80]}" leads out of the kit.', hint, link)
        return self.files.find(in_kit)


def _embedded(link: str) -> bytes:
    kind, _, data = link.partition(",")
    content = unquote_to_bytes(data)
    try:
        return base64.b64decode(content + b"==") if kind.strip().lower().endswith("base64") else content
    except ValueError:
        hint = "Embed it again in your drawing program."
        raise InvalidValue("invalid-svg", "The data that is embedded here is damaged.", hint, shortened(kind)) from None
