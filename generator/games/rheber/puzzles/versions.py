"""The versions of the judge and the language, which are stored with a card so that its claim can be dated."""

import re

JUDGE = 2  # raise this in a release that can give a drawing another verdict
LANGUAGE = 2  # raise this in a release that adds a word, or reads a sentence differently

# The words that the first version of the language used in another sense, as they stand in a stored hint.
_SIZE = r"(large|small|same size)"
_CHANGED_SENSES = re.compile(
    rf"\blong\b|\b(straight|{_SIZE}\w*) (\w+ )?line|{_SIZE}\w* segment"
    rf"|\blines? (that )?(is|are) (not )?straight|\b(line|segment)s? (is|are|have) (not |the )?{_SIZE}(?!.* (than|as) )"
    r"|\bevery (?P<kind>.+?) is the same \w+ as every (?P=kind)\b"
)
_DIRECTION = r"(horizontal|vertical|slanted|parallel|perpendicular|same direction)"
_DIRECTED_LINE = re.compile(
    rf"{_DIRECTION} (\w+ ){{0,3}}lines?\b(?! segment)|\blines? (that )?((is|are|have) )?(not |the )?{_DIRECTION}"
)
# What a reading may have gained, each with the words by which a stored hint shows that it said so already.
_GAINED = {
    r"not (a square|squares)": r"not (a square|squares)",
    r"\b(one cross|no crosses|crosses another)\b": r"\bcross(es)?\b(?! itself| themselves)",
    r"^there is exactly one (.+?), and .* the \1\b": r"exactly (one|1)\b",
}


def has_changed_sense(stored_hint: str, language: int, reading: str) -> bool:
    """Returns whether a hint, stored under a version of the language, has a word that now means something else."""
    hint, reading = stored_hint.casefold(), reading.casefold()
    has_gained = any(re.search(new, reading) and not re.search(old, hint) for new, old in _GAINED.items())
    is_straight_now = "line segment" in reading and bool(_DIRECTED_LINE.search(hint))
    return language == 1 and (has_gained or is_straight_now or bool(_CHANGED_SENSES.search(hint)))
