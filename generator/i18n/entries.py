"""An entry of a catalog, read and changed alike whether or not it has plural forms."""

from collections.abc import Sequence

import polib


def texts_of(entry: polib.POEntry) -> list[str]:
    texts = [text for _, text in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]
    return [text.strip() for text in texts] or [""]


def set_texts(entry: polib.POEntry, texts: Sequence[str]) -> None:
    if entry.msgid_plural:
        entry.msgstr, entry.msgstr_plural = "", dict(enumerate(texts))
    else:
        entry.msgstr, entry.msgstr_plural = "".join(texts[-1:]), {}


def is_finished(entry: polib.POEntry) -> bool:
    return all(texts_of(entry)) and not entry.fuzzy


def mark_for_review(entry: polib.POEntry, marked: bool) -> None:
    entry.flags = [flag for flag in entry.flags if flag != "fuzzy"] + ["fuzzy"] * marked
    entry.previous_msgid = entry.previous_msgid if marked else None
