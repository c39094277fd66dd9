"""Facts about languages and locales, from ICU: direction, letter case, sorting, lists, numbers and paper size."""

import os
import re
from functools import cache
from typing import Any

import icu

from .problems import InvalidValue, listed


@cache
def locale(language: str) -> Any:
    return icu.Locale(language.replace("-", "_"))


def lower_case(text: str, language: str) -> str:
    return str(icu.UnicodeString(text).toLower(locale(language)))


def upper_case(text: str, language: str) -> str:
    return str(icu.UnicodeString(text).toUpper(locale(language)))


@cache
def _collator(language: str) -> Any:
    collator = icu.Collator.createInstance(locale(language))
    collator.setAttribute(icu.UCollAttribute.NUMERIC_COLLATION, icu.UCollAttributeValue.ON)
    return collator


def sort_key(text: str, language: str) -> bytes:
    return bytes(_collator(language).getSortKey(text))


@cache
def decimal_mark(language: str) -> str:
    symbols = icu.DecimalFormatSymbols(icu.Locale(f"{locale(language[:40]).getName()}@numbers=latn"))
    return str(symbols.getSymbol(symbols.kDecimalSeparatorSymbol))


@cache
def grouping_mark(language: str) -> str:
    """Returns the mark between thousands. A narrow space, which few fonts have, becomes a no-break space."""
    symbols = icu.DecimalFormatSymbols(icu.Locale(f"{locale(language[:40]).getName()}@numbers=latn"))
    return str(symbols.getSymbol(symbols.kGroupingSeparatorSymbol)).replace("\u202f", "\xa0")


def users_locale(category: str) -> Any:
    """Returns the user's locale, or None if none is set. In that case ICU itself would assume the United States."""
    name = os.environ.get("LC_ALL") or os.environ.get(category) or os.environ.get("LANG")
    found = icu.Locale(name.split(".")[0]) if name else icu.Locale.getDefault()
    return found if found.getCountry() and found.getVariant() != "POSIX" else None


def local_paper() -> str:
    found = users_locale("LC_PAPER")
    return "letter" if found and icu.LocaleData(found.getName()).getPaperSize() == (279, 216) else "a4"


def standard_code(code: str) -> str:
    """Returns a language code in its standard form: pt_br becomes pt-BR, and de_DE.UTF-8 becomes de-DE."""
    code = code.strip().split(".")[0].replace("_", "-")
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", code):
        names = {
            locale(each).getDisplayLanguage(shown_in).casefold(): each
            for each in icu.Locale.getISOLanguages()[::-1]
            for shown_in in (locale("en"), locale(each))
        }
        hint = (
            f'Did you mean "{names[code.casefold()]}"?'
            if code.casefold() in names
            else "Write it like en, de or pt-BR."
        )
        raise InvalidValue("invalid-language", f'"{code[:40]}" is not a language code.', hint, code)
    return str(icu.Locale.createCanonical(code.replace("-", "_")).getName()).replace("_", "-")


def is_known(language: str) -> bool:
    return bool(locale(language).getDisplayLanguage(locale("en")) != locale(language).getLanguage())


def name_of(language: str, spoken_in: str = "en") -> str:
    return str(locale(language).getDisplayName(locale(spoken_in)))


@cache
def _subtags(language: str) -> tuple[str, str, str]:
    """Returns the language, script and region, with ICU's most likely values for those that the code omits."""
    likely = icu.Locale(locale(language).getName())
    likely.addLikelySubtags()
    return likely.getLanguage(), likely.getScript(), likely.getCountry()


def serves(language: str, wanted: str) -> bool:
    """Returns whether text in `language` can be used for `wanted`: pt for pt-BR, but not zh for zh-Hant."""
    depth = 3 if locale(language).getCountry() else 2
    return _subtags(language)[:depth] == _subtags(wanted)[:depth]


def reads_right_to_left(language: str) -> bool:
    return _subtags(language)[1] in ("Arab", "Hebr", "Thaa", "Syrc", "Nkoo")


@cache
def plural_rules(language: str) -> Any:
    return icu.PluralRules.forLocale(locale(language))


def joined(words: list[str], last: str, language: str) -> str:
    """Formats a list in the language. `last` is "and", "or", or empty for a list with commas only."""
    if _subtags(language)[0] == "en" or not last:
        comma = {"Arab": "، ", "Jpan": "、", "Hans": "、", "Hant": "、"}.get(_subtags(language)[1], ", ")
        return listed(words, last, len(words)) if last else comma.join(words)
    kind = icu.UListFormatterType.OR if last == "or" else icu.UListFormatterType.AND
    return str(icu.ListFormatter.createInstance(locale(language), kind, icu.UListFormatterWidth.WIDE).format(words))


@cache
def has_italics(language: str) -> bool:
    return _subtags(language)[1] in ("Latn", "Cyrl", "Grek", "")


@cache
def has_square_letters(language: str) -> bool:
    """Returns whether the language's letters each fill a square, as in Chinese, Japanese and Korean."""
    return _subtags(language)[1] in ("Jpan", "Hans", "Hant", "Kore")
