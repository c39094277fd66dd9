"""Finds, reads and writes files. A kit is untrusted, so a name in it cannot refer to a file outside its folders."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import filterfalse, product
from pathlib import Path

from ..core.problems import InvalidValue, Place, listed, nearest
from .code_pages import WESTERN
from .file_names import check_creatable

LARGEST_FILE = 20_000_000
_MOST_SUGGESTIONS = 50

# The wheel holds content/ and templates/ inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent.parent
_HOME = _PACKAGE if (_PACKAGE / "content").is_dir() else _PACKAGE.parent
BUNDLED_KITS = _HOME / "content"
BUNDLED_TEMPLATES = _HOME / "templates"


def shown(path: Path) -> str:
    """Returns a path for a message: relative to the current folder if it is inside it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def split_pasted_name(name: str) -> tuple[str, str]:
    """Splits a pasted picture's name, `cards.xlsx#member`, into the workbook and the member. Others have no member."""
    match = re.fullmatch(r"(.+\.(?:xlsx|xlsm|ods))#(.+)", name, re.IGNORECASE)
    return (match[1], match[2]) if match else (name, "")


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    place = Place(shown(path))
    try:
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except OSError as error:
        raise place.error(
            "cannot-read", f"This file cannot be read: {error.strerror}.", "Check its name and permissions.", place.file
        ) from None
    if len(content) > largest:
        raise place.error(
            "over-limit",
            f"This file is over the limit of {largest / 10**6:g} MB.",
            "Split it into smaller files.",
            place.file,
        )
    return content


def read_text(path: Path, legacy: str = WESTERN, largest: int = LARGEST_FILE) -> str:
    """Returns a file's text with \\n for line ends. `legacy` is the encoding to assume if it is not Unicode."""
    return decoded_text(read_bytes(path, largest), legacy, Place(shown(path)))


def decoded_text(content: bytes, legacy: str, place: Place) -> str:
    import charset_normalizer

    # If it may choose among all encodings, the library decodes short Windows files wrongly.
    matches = charset_normalizer.from_bytes(
        content, cp_isolation=["utf_8", "utf_16", legacy], threshold=float("inf"), preemptive_behaviour=False
    )
    # The library prefers the result that is most like prose, but other encodings are rarely valid UTF-8 by chance.
    match = next((each for each in matches if "utf_8" in each.could_be_from_charset), matches.best())
    if match is None or "\0" in str(match):
        raise place.error(
            "invalid-encoding",
            "This is not a text file that kitpress can read.",
            "Save it again as UTF-8 text.",
            place.file,
        )
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


@dataclass(frozen=True)
class Files:
    """The folders that one kit may read, in the order that they are searched."""

    folder: Path
    encoding: str = WESTERN
    _suggestions: dict[str, str] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def roots(self) -> tuple[Path, ...]:
        return self.folder, self.folder / "templates", BUNDLED_TEMPLATES

    def lookup(self, name: str) -> Path | None:
        """Returns the file with this name, or None. Raises InvalidValue if the name leads out of the kit."""
        relative = Path(name.replace("\\", "/"))
        outside = InvalidValue(
            "outside-folder",
            f'"{name}" leads out of the kit.',
            "Copy the file into the kit's folder, and name it there.",
            name,
        )
        if relative.anchor or ".." in relative.parts:
            raise outside
        # A kit that was made on Windows or macOS may spell a name in another letter case than its file has.
        for exactly, root in product((True, False), self.roots):
            try:
                path = (root / relative if exactly else _match_ignoring_case(root, relative)).resolve(strict=True)
            except InvalidValue:
                raise
            except (OSError, RuntimeError, ValueError):
                continue
            if not path.is_relative_to(self.folder) and not path.is_relative_to(BUNDLED_TEMPLATES):
                raise outside
            if path.is_file():
                return path
        return None

    def find(self, name: str, is_taken: Callable[[str], bool] = lambda _: False) -> Path:
        """Returns the file with this name. Raises InvalidValue if there is none, and suggests one that is not taken."""
        if path := self.lookup(name):
            return path
        suffix = Path(name).suffix.lower()

        def is_alike(other: str) -> bool:
            """A shared folder and ending would make any two short names seem alike."""
            return Path(other).suffix.lower() == suffix and bool(nearest(Path(name).stem, [Path(other).stem]))

        hint = self.did_you_mean(name, lambda: filter(is_alike, filterfalse(is_taken, self.names("**/*"))))
        hint = hint or "Copy it into the kit's folder, or correct the name."
        raise InvalidValue("missing-file", f'There is no file "{name}" in the kit.', hint, name)

    def did_you_mean(
        self, name: str, known: Callable[[], Iterable[str]], find: Callable[[str, Iterable[str]], str | None] = nearest
    ) -> str:
        """Returns a hint with the nearest known name, or "". The search is slow, so only the first names get one."""
        if name not in self._suggestions and len(self._suggestions) < _MOST_SUGGESTIONS:
            self._suggestions[name] = f'Did you mean "{meant}"?' if (meant := find(name, known())) else ""
        return self._suggestions.get(name, "")

    def names(self, pattern: str) -> list[str]:
        return sorted(path.relative_to(root).as_posix() for root in self.roots for path in root.glob(pattern))


def folded_name(name: str) -> str:
    """Returns the form in which Windows and macOS compare file names."""
    return unicodedata.normalize("NFC", name).casefold()


def _match_ignoring_case(folder: Path, relative: Path) -> Path:
    for part in relative.parts:
        names = sorted(name for name in os.listdir(folder) if folded_name(name) == folded_name(part))  # noqa: PTH208
        if len(names) > 1 and part not in names:
            cause = f'"{part}" could be {listed(names, "or")}.'
            raise InvalidValue("duplicate-name", cause, "Spell it as one of them, or remove the others.", part)
        folder /= names[0] if len(names) == 1 else part
    return folder


def write_atomically(path: Path, content: bytes) -> None:
    """Replaces the file in one step, so that a failure leaves the earlier content."""
    check_creatable(path)
    temporary = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary.unlink(missing_ok=True)  # A kit could hold a link of this name, which writing would follow.
        temporary.write_bytes(content)
        temporary.replace(path)
    except OSError:
        if temporary.is_file():
            temporary.unlink()
        raise
