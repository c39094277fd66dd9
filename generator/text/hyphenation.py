"""Finds where long words may be hyphenated. English is hyphenated only where it is justified."""

import re
from collections.abc import Callable
from functools import cache, partial

from .shaping import SOFT_HYPHEN

_LONG_WORD = re.compile(r"(?<![\w\xad./-])[^\W\d_]{8,60}(?![\w\xad]|\.\w)")


@cache
def hyphenator(language: str, is_justified: bool) -> Callable[[str], str] | None:
    code = language.split("-")[0]
    if code in ("ja", "zh", "ko", "th", "ar", "he") or (code == "en" and not is_justified):
        return None
    import pyphen

    if not (name := pyphen.language_fallback(language)):
        return None
    dictionary = cache(lambda: pyphen.Pyphen(lang=name, left=3, right=3))
    return partial(_LONG_WORD.sub, lambda word: dictionary().inserted(word[0], SOFT_HYPHEN))
