"""Chooses the translator for --lang and --catalog. Catalogs are imported only if one is needed."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..core.languages import code_for_name, is_known, name_of, serves, standard_code
from ..core.problems import InvalidValue, UsageError, listed, shortened
from ..kit.load import Kit
from .locale_folders import catalogs_for, languages_of
from .pseudo import PSEUDO, PseudoTranslator
from .translator import Translator

if TYPE_CHECKING:
    from .catalog import Catalog


def language_named(code: str) -> str:
    """Returns the standard form of a code that the user typed, or the code for a language's name.

    Raises UsageError if it names no real language.
    """
    if code.strip().lower() == PSEUDO:
        raise UsageError("The pseudo-language needs no catalog. Give --lang pseudo to build or check.")
    try:
        language = standard_code(code)
    except InvalidValue:
        language = ""
    if not (language := language if language and is_known(language) else code_for_name(code)):
        hint = "Give its name or its code, such as Japanese or ja."
        raise UsageError(f'There is no language "{shortened(code)}". {hint}')
    return language


def translator_for(kit: Kit, lang: str | None, catalog: "str | Path | Catalog | None", draft: bool) -> Translator:
    own = kit.spec.language
    if lang and lang.strip().lower() == PSEUDO:
        if catalog is not None:
            raise UsageError("The pseudo-language reads no catalog. Leave out --catalog or --lang.")
        return PseudoTranslator(own)
    language = language_named(lang) if lang else own
    files = catalogs_for(kit.locale_folders, language) if lang or not serves("en", own) else []
    is_own = language == own or (serves(own, language) and language not in languages_of(kit))
    if catalog is None and not files and serves("en", language) and is_own:
        return Translator(own)
    from .catalog import read_catalog
    from .catalog_translator import CatalogTranslator
    from .column_catalog import column_catalogs

    given = []
    if catalog is not None:
        given = [_catalog_from_file(catalog, language if lang else "") if isinstance(catalog, str | Path) else catalog]
        language = language if lang else given[0].language
        # The given catalog replaces the kit's own, but a region's still falls back to its language's.
        files = [
            (code, file)
            for code, file in catalogs_for(kit.locale_folders, language)
            if len(code) < len(given[0].language)
        ]
    columns = column_catalogs(kit, language) if language != own else []
    if not given and not files and not columns and not draft and not serves(own, language):
        available = listed([*languages_of(kit), PSEUDO], "or", 30)
        start = f"start it with: kitpress translate {kit.handle} {language}"
        raise UsageError(f"{kit.spec.title} is not in {name_of(language)} yet. Use {available}, or {start}")
    catalogs = [*given, *(read_catalog(file, code) for code, file in files)]
    return CatalogTranslator(kit, language, catalogs, columns, draft)


def _catalog_from_file(file: str | Path, language: str) -> "Catalog":
    from .catalog import read_catalog

    if not (path := Path(file).expanduser()).is_file():
        raise UsageError(f'There is no file "{file}".')
    if path.suffix.lower() in (".xlsx", ".ods", ".csv", ".mo"):
        raise UsageError(f'"{file}" is not a .po file. Import a spreadsheet with translate --from-sheet.')
    return read_catalog(path, language)
