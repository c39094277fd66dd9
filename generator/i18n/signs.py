"""Compares the signs in a translation, such as plus and minus, with those in its source."""

import re
import unicodedata
from typing import NamedTuple

from ..core.languages import minus_word

_VALUE = r"[\d\ufffc]"  # a digit, or a placeholder's value


class _Sign(NamedTuple):
    """Three patterns for one sign."""

    certain: str  # what can only be this sign
    possible: str  # what may also stand for it
    implied_in_english: str  # words for which a translation may write it


_SIGNS = {
    "−": _Sign(
        rf"−|(?<![^\s(\[:*])[-–](?={_VALUE})",
        rf"(?<![^\W\d])[-–—](?![^\W\d])|(?<!\S)[-–—]|[-–—](?={_VALUE})",
        "los[est]|minus|negative|subtract|deduct|reduce|lower|less|fewer|pay|cost|spend|penalt|down|below|back",
    ),
    "+": _Sign(
        r"\+",
        r"\b(?:plus|más|mais|più|плюс|زائد)\b|プラス|플러스|加",
        "gain|get|add|plus|positive|raise|increase|more|extra|bonus|score|earn|win|up|least|and",
    ),
    "×": _Sign("×", r"(?<![^\W\d])[x·](?![^\W\d])", "times|multipl|double|triple|twice|each|per|by|cop"),
    "÷": _Sign("÷", "/|(?<=[ \\d]):", "divi|hal[fv]"),
    "%": _Sign("[%٪]", "pro[cz]ent|per ?cent|pour ?cent|por ?cie?nto|процент", "per ?cent|hal[fv]|quarter"),
    "<": _Sign("<(?![=-])", "", "less|fewer|lower|under|below"),
    ">": _Sign("(?<![=-])>(?!=)", "", "more|greater|higher|over|above"),
    "≤": _Sign("[≤≦]|<=", "", "most|less|fewer|lower|up to"),
    "≥": _Sign("[≥≧]|>=", "", "least|more|higher"),
}


def changed_sign(source: str, translation: str, source_language: str, language: str) -> tuple[str, str] | None:
    """Returns a sign that the translation has lost and one that it has added. Either may be empty."""
    before, after = (unicodedata.normalize("NFKC", text).casefold() for text in (source, translation))
    lost, added = _only_in(before, after, language), _only_in(after, before, source_language)
    if not (lost and added):
        # +2 is the same as 2, and in a text with no number a multiplication sign is a picture of a cross.
        lost = [each for each in lost if each != "+" or re.search(rf"\+(?!{_VALUE})|{_VALUE}\+", before)]
        added = [each for each in added if not _is_implied(each, before) and (each != "×" or re.search(_VALUE, after))]
    return ("".join(lost[:1]), "".join(added[:1])) if lost or added else None


def changes_the_value(lost: str, added: str, source: str) -> bool:
    """Tells a certain fault from a sign that may have been put into words, or written for them."""
    opposite = {"+": "−", "−": "+"}.get(added)
    return bool(lost == "−" or (lost and added) or (opposite and _is_implied(opposite, source.casefold())))


def _only_in(text: str, other: str, others_language: str) -> list[str]:
    """Returns the signs that a text has more often than the other can have them, as signs or in words."""
    found = []
    for name, sign in _SIGNS.items():
        if count := len(re.findall(sign.certain, text)):
            word = rf"(?<![a-z]){re.escape(minus_word(others_language))}(?![a-z])" if name == "−" else ""
            if count > len(re.findall("|".join(filter(None, (sign.certain, sign.possible, word))), other)):
                found.append(name)
    return found


def _is_implied(name: str, source: str) -> bool:
    return bool(re.search(rf"\b(?:{_SIGNS[name].implied_in_english})", source))
