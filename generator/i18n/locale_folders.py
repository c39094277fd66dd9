"""Finds a kit's catalogs, and those that can be used for a language."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..core.languages import serves, standard_code
from ..core.problems import InvalidValue
from ..kit.files import BUNDLED_TEMPLATES
from ..kit.load import Kit, LocaleFolder

# The calibration sheet's catalogs also hold the messages of the print guide and the margins.
COMMON_LOCALES = LocaleFolder(BUNDLED_TEMPLATES / "common" / "calibration" / "locales")


def catalogs_in(location: LocaleFolder) -> Iterator[tuple[str, Path]]:
    """Yields the language and the path of each catalog."""
    for path in sorted(location.folder.glob("*.po")):
        # A symbolic link could otherwise make a kit read a file outside its folder.
        if path.name.startswith(location.prefix) and path.resolve().parent == location.folder and path.is_file():
            with suppress(InvalidValue):
                yield standard_code(path.stem.removeprefix(location.prefix)), path


def catalogs_for(locale_folders: tuple[LocaleFolder, ...], language: str) -> list[tuple[str, Path]]:
    """Returns the catalogs for a language. In each folder, a region's catalog comes before its language's."""
    return [
        each
        for location in locale_folders
        for each in sorted(catalogs_in(location), key=lambda each: (each[0] != language, -len(each[0])))
        if serves(each[0], language)
    ]


def languages_of(kit: Kit) -> list[str]:
    """Returns the kit's own language, followed by those that it has catalogs or columns for."""
    from .translated_columns import column_pairs

    translated = {code for location in kit.locale_folders for code, _ in catalogs_in(location)}
    translated |= {pair.language for pair in column_pairs(kit)}
    return [*dict.fromkeys([kit.spec.language, *sorted(translated)])]
