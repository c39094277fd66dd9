"""Accepts translated cells that are still right, although their source texts have changed."""

from pathlib import Path

from ..core.languages import name_of, serves
from ..core.problems import Place, UsageError, shortened
from ..i18n.selection import language_named
from ..i18n.translated_columns import column_pairs
from ..i18n.translation_record import TRANSLATION_RECORD, TranslationRecord
from ..kit.files import shown
from ..kit.load import Kit, open_kit


def accept_translations(kit: str | Path | Kit, lang: str, *, cell: tuple[int | None, str] | None = None) -> list[str]:
    """Records every cell in a language as up to date. Returns a line for each that was outdated.

    `cell` is the line and the value of one problem. Then only its translation is accepted.
    """
    kit, language = open_kit(kit), language_named(lang)
    if not (pairs := [pair for pair in column_pairs(kit) if serves(pair.language, language)]):
        hint = 'In a catalog, remove the entry\'s "fuzzy" or "needs work" mark instead.'
        raise UsageError(f"{kit.spec.title} has no columns in {name_of(language)}. {hint}")
    record = TranslationRecord(kit)
    accepted = [
        (row.at(pair.translation), str(source), str(text))
        for pair in pairs
        for row, source, text in pair.cells()
        if str(source).strip() and record.is_outdated(pair, source, text)
        if cell in (None, (row.at(pair.translation).line, str(text).strip()))
    ]
    try:
        record.update(pairs, {(source, text) for _, source, text in accepted})
    except OSError as error:
        cause, hint = f"This file cannot be written: {error.strerror}.", "Make the kit's folder writable."
        raise Place(shown(kit.files.folder / TRANSLATION_RECORD)).error(
            "cannot-write", cause, hint, TRANSLATION_RECORD
        ) from None
    return [f'{place}  "{shortened(text)}" translates "{shortened(source)}".' for place, source, text in accepted]
