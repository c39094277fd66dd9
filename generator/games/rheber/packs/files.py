"""Checks the names of the files that the manifesto commands use, and writes them."""

import re
from pathlib import Path

from ....core.problems import Place, UsageError
from ....kit.file_names import check_creatable
from ....kit.files import shown, write_atomically
from ....kit.values import slug

_SIGNATURES = {
    ".pdf": re.compile(rb"/Creator \(kitpress\) [^\n]*/Producer \(ReportLab"),
    ".png": re.compile(rb"tEXtSoftware\0kitpress"),
    ".svg": re.compile(rb"\A<svg [^>\n]*>\n<desc>Made with kitpress</desc>"),
}


def pack_path(file: str | Path) -> Path:
    path = Path(file).expanduser()
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f'"{file}" must end in .yaml.')
    check_creatable(path)
    return path


def card_file_name(rule: str, seed: int = 0) -> str:
    """Returns the default name of the PDF of a rule's card."""
    return f"manifesto-{slug(rule)[:60]}-{seed}.pdf"


def picture_path(file: str | Path) -> Path:
    """Returns the path for a card. Raises an error if its type is unknown, or a file of the user's is there."""
    path = Path(file).expanduser()
    if path.suffix.lower() not in _SIGNATURES:
        raise UsageError(f'"{file}" must end in .pdf, .png or .svg.')
    check_creatable(path)
    if path.exists() and not _is_ours(path):
        raise Place(shown(path)).error(
            "file-exists", "This file is in the way: kitpress did not write it.", "Choose another name.", shown(path)
        )
    return path


def _is_ours(path: Path) -> bool:
    """Returns whether kitpress wrote the file. A program that saves it again replaces the signature."""
    try:
        return path.is_file() and bool(_SIGNATURES[path.suffix.lower()].search(path.read_bytes()))
    except OSError:
        return False


def write(path: Path, content: bytes) -> None:
    try:
        write_atomically(path, content)
    except OSError as error:
        hint = "Close any program that has it open, or choose another place."
        raise Place(shown(path)).error(
            "cannot-write", f"This file cannot be written: {error.strerror}.", hint, shown(path)
        ) from None


def existing(file: str | Path) -> Path:
    if not (path := Path(file).expanduser()).is_file():
        raise UsageError(f'There is no file "{file}".')
    return path
