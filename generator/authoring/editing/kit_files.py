"""Reads a kit's files once, and saves changes to them unless they have changed on disk since."""

import codecs
import hashlib
import os
import re
from collections.abc import Iterable, Mapping
from itertools import count, takewhile
from pathlib import Path, PurePosixPath

from pathvalidate import sanitize_filename

from ...core.problems import FileChanged, Place, UsageError
from ...kit.files import Files, decoded_text, folded_name, read_bytes, shown, write_atomically
from ...kit.load import is_bundled
from ...kit.readers.workbooks import LARGEST_WORKBOOK
from ..file_edit import FileEdit

Splice = tuple[int, int, str]  # the start and the end of some text, and what replaces it
LINE_END = re.compile(r"\r\n?|\n")
_MARKED_ENCODINGS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """Applies splices that do not overlap. Insertions at one position keep their order."""
    parts, done = [], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        parts += [text[done:start], new]
        done = end
    return "".join([*parts, text[done:]])


def _shared_start(first: list[str], second: list[str]) -> int:
    return sum(1 for _ in takewhile(bool, map(str.__eq__, first, second)))


class TextFile:
    """A file's text, with the encoding and the line ends in which it is written again."""

    def __init__(self, path: Path, content: bytes, legacy: str) -> None:
        self.path, self.text = path, decoded_text(content, legacy, Place(shown(path))) if content else ""
        self._mark = next((mark for mark in _MARKED_ENCODINGS if content.startswith(mark)), b"")
        body = content.removeprefix(self._mark)
        for encoding in (_MARKED_ENCODINGS.get(self._mark, "utf-8"), legacy, "utf-16-le", "utf-16-be"):
            self._encoding, self.raw = encoding, body.decode(encoding, "replace")  # `raw` has the file's line ends.
            if LINE_END.sub("\n", self.raw) == self.text and self.raw.encode(self._encoding, "replace") == body:
                return
        raise UsageError(f"{path.name} cannot be written again in its encoding. Save it as UTF-8.")

    def with_text(self, text: str) -> bytes:
        """Returns the content for a text whose lines end in \\n. The unchanged lines keep their own ends."""
        ends, old, new = [*LINE_END.findall(self.raw), ""], self.text.split("\n"), text.split("\n")
        if len(new) != len(old):
            same = min(_shared_start(old, new), len(old) - 1, len(new) - 1)
            after = max(min(_shared_start(old[::-1], new[::-1]), len(old) - same, len(new) - same), 1)
            ends = [*ends[:same], *[ends[0] or "\n"] * (len(new) - same - after), *ends[-after:]]
        return self.with_raw("".join(line + end for line, end in zip(new, ends, strict=True)))

    def with_raw(self, raw: str) -> bytes:
        try:
            return self._mark + raw.encode(self._encoding)
        except UnicodeEncodeError as error:
            character = raw[error.start].encode(errors="replace").decode()
            cause = f'{self.path.name} is in the encoding {self._encoding}, which has no "{character}".'
            raise UsageError(f"{cause} Type another character, or save the file as UTF-8.") from None


class KitFiles:
    def __init__(self, files: Files) -> None:
        self.folder, self._encoding = files.folder, files.encoding
        self.notes: list[str] = []  # what the user should know about the edits that were made
        self.selected: tuple[Path, int] | None = None  # the file and the number of a tag that an edit has put in place
        self._contents: dict[Path, bytes | None] = {}

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else path.name

    def key_of(self, path: Path, number: int) -> str:
        """Returns the key that names a tag of a template."""
        return f"{self.name_of(path)}#{number}"

    def content(self, path: Path) -> bytes | None:
        """Returns a file as it was when it was first asked for, or None if it did not exist."""
        if path not in self._contents:
            self._contents[path] = _on_disk(path)
        return self._contents[path]

    def version(self, path: Path) -> str:
        return hashlib.sha256(self.content(path) or b"").hexdigest()[:16]

    def text_file(self, path: Path) -> TextFile:
        return TextFile(path, self.content(path) or b"", self._encoding)

    def why_read_only(self, path: Path) -> str:
        if is_bundled(self.folder):
            return "This kit comes with kitpress. To change it, start a new kit as a copy of it."
        if not path.resolve().is_relative_to(self.folder):
            return f"{path.name} is not in the kit's own folder."
        if path.exists() and not os.access(path, os.W_OK):
            return f"{path.name} is write-protected."
        return ""

    def free_path(self, name: str, content: bytes | None = None) -> Path:
        """Returns a path like `name` that no other file has. A file that has the same content counts as free."""
        wanted = PurePosixPath(name)
        folder = self.folder / wanted.parent
        taken = {folded_name(path.name): path for path in folder.glob("*")}
        stem = sanitize_filename(wanted.stem, "_", max_len=100).lstrip(".~") or "file"
        for number in count(1):
            file = f"{stem}{f'-{number}' * (number > 1)}{wanted.suffix}"
            other = taken.setdefault(folded_name(file), folder / file)
            if not os.path.lexists(other) or (content is not None and self.content(other) == content):
                break
        return other

    def save(self, contents: Mapping[Path, bytes]) -> FileEdit:
        """Writes all the files or none. Raises FileChanged if one differs from what was read."""
        changed = {path: content for path, content in contents.items() if content != self.content(path)}
        for path in changed:
            if reason := self.why_read_only(path):
                raise UsageError(reason)
            if _on_disk(path) != self.content(path):
                raise FileChanged(path.name)
        edit = FileEdit(*changed)
        try:
            with edit:
                for path, content in changed.items():
                    write_atomically(path, content)
        except OSError:
            edit.undo()
            raise
        return edit


def _on_disk(path: Path) -> bytes | None:
    return read_bytes(path, LARGEST_WORKBOOK) if path.is_file() else None
