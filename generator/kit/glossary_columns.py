"""The keys of keywords and symbols, and the other headings that people give those columns."""

import re
from collections.abc import Mapping

from .column_languages import split_language
from .private_names import is_private
from .values import fold, unaccented

# The keys of each section, besides `name`. A definition that is a single text is the first of them.
GLOSSARIES = {
    "keywords": ("reminder", "icon", "style", "colour", "font", "weight", "italic", "caps", "underline"),
    "symbols": ("icon", "text", "colour", "fill", "reminder", "meaning"),
}
_NAMES = "nom nombre nome title"
_MEANINGS = "meaning means definition description explanation effect rule rules rules_text rule_text what_it_does"
_MEANINGS += " bedeutung beschreibung erklarung effekt regel signification effet regle significado descripcion efecto"
_REMINDERS = "reminder_text reminders erinnerungstext rappel texte_de_rappel recordatorio"
_LOOKS = {"colour": "color farbe couleur", "icon": "icon_name icone icono"}
_HEADINGS = {
    "keywords": {
        "name": f"keyword keywords key_word keyword_name term word ability mechanic {_NAMES}"
        " schlusselwort begriff mot_cle palabra_clave",
        "reminder": f"{_REMINDERS} text texte texto {_MEANINGS}",
        **_LOOKS,
    },
    "symbols": {
        "name": f"symbol symbols code shortcode shorthand tag token symbol_name symbole simbolo {_NAMES}",
        "reminder": _REMINDERS,
        "meaning": f"{_MEANINGS} stands_for",
        "fill": "background",
        **_LOOKS,
    },
}
_NOT_PRINTED = ("", "id", "no", "note", "example", "examples", "category", "type", "status")
_TRANSLATED = re.compile(r"(?:name|reminder|text|meaning)(?:_?\(.+\)|_[a-z]{2})")


def keys_of_columns(section: str, row: Mapping[str, object], language: str) -> dict[str, str]:
    """Returns the key that each column of a row gives. Unknown columns are left out, and private ones keep their name.

    A translation's key has its language, as in "name (de)". `language` is the kit's.
    """
    own = ("name", *GLOSSARIES[section])
    headings = {word: key for key, words in _HEADINGS[section].items() for word in words.split()}
    headings |= {key: key for key in own}

    def rank(column: str) -> tuple[bool, bool]:
        """Of Symbol and Name, the one whose cell is in brackets says how the symbol is typed."""
        is_code = section == "symbols" and str(row[column]).startswith(("{", "["))
        return not is_code, fold(column) not in own

    keys: dict[str, str] = {}
    for column in sorted(row, key=rank):
        base, code = split_language(str(column))
        key = headings.get(unaccented(base), "")
        if key and code and (code != language or any(unaccented(other) == unaccented(base) for other in row)):
            key = f"{key} ({code})"
        elif not key and (_TRANSLATED.fullmatch(fold(column)) or unaccented(base) in _NOT_PRINTED or is_private(base)):
            key = str(column) if _TRANSLATED.fullmatch(fold(column)) else fold(column)
        if key == "name" and key in keys.values() and section == "symbols":
            key = "meaning" if "meaning" not in {headings.get(unaccented(other)) for other in row} else "label"
        if key and key not in keys.values():
            keys[column] = key
    return keys
