"""Where a kit's catalogs are kept, and which of them serve a language."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..core.languages import serves, standard_code
from ..core.problems import InvalidValue
from ..kit.files import BUNDLED_TEMPLATES
from ..kit.load import Kit, LocaleFolder

# The calibration sheet's catalogs also hold the words of the print guide and the margins.
COMMON_LOCALES = LocaleFolder(BUNDLED_TEMPLATES / "common" / "calibration" / "locales")


def on(shelf: LocaleFolder) -> Iterator[tuple[str, Path]]:
    """Each catalog there, with its language."""
    for path in sorted(shelf.folder.glob("*.po")):
        # A link may lead out of a stranger's kit.
        if path.name.startswith(shelf.prefix) and path.resolve().parent == shelf.folder and path.is_file():
            with suppress(InvalidValue):
                yield standard_code(path.stem.removeprefix(shelf.prefix)), path


def serving(locale_folders: tuple[LocaleFolder, ...], language: str) -> list[tuple[str, Path]]:
    """On each shelf, the region's catalog comes before the language's."""
    return [
        each
        for shelf in locale_folders
        for each in sorted(on(shelf), key=lambda each: (each[0] != language, -len(each[0])))
        if serves(each[0], language)
    ]


def languages_of(kit: Kit) -> list[str]:
    return [*dict.fromkeys([kit.spec.language, *sorted(code for shelf in kit.locale_folders for code, _ in on(shelf))])]
