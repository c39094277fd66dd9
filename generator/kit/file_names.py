"""Checks the names of the files and folders that kitpress creates.

Windows reserves names such as CON and AUX, forbids some characters, and drops a dot or a space at the end of a name.
"""

import os
from pathlib import Path

from pathvalidate import ErrorReason, FileNameValidator, ValidationError, validate_filename

from ..core.problems import UsageError, shortened

_CURRENT_SYSTEM = "auto"


def portable_name(slug: str) -> str:
    """Returns a slug as a name that every system allows. A reserved name gets an underscore, as in aux_."""
    return f"{slug}_" if slug.upper() in FileNameValidator(platform="universal").reserved_keywords else slug


def check_portable(name: str) -> None:
    """Raises UsageError unless every system allows the name. This is for files that people pass to each other."""
    _check(name, "universal")


def check_creatable(path: Path) -> None:
    """Raises UsageError unless this system allows the name of each part of the path that does not exist yet."""
    for part in (path, *path.parents):
        # Unlike pathlib before Python 3.14, these return False for a name that the system rejects.
        if os.path.isdir(part) or os.path.isfile(part):  # noqa: PTH112, PTH113
            return
        if part.name:
            _check(part.name, _CURRENT_SYSTEM)


def _check(name: str, platform: str) -> None:
    try:
        # On Linux a name may have bytes that are not UTF-8, which the library cannot measure.
        validate_filename(os.fsencode(name).decode(errors="replace"), platform=platform)
    except ValidationError as error:
        if error.reason == ErrorReason.RESERVED_NAME:
            reason = "Windows reserves this name for a device"
        elif error.reason == ErrorReason.INVALID_LENGTH:
            reason = "it is too long"
        elif name != name.strip(" ").rstrip("."):
            reason = "Windows does not allow a name to start with a space, or to end with a space or a dot"
        else:
            reason = 'Windows does not allow < > : " \\ | ? * or control characters in a name'
        quoted = shortened(name) if error.reason == ErrorReason.INVALID_LENGTH else name
        raise UsageError(f'A file or folder cannot be called "{quoted}": {reason}. Choose another name.') from None
