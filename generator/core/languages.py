"""What differs from one language to the next: direction, capitals, the order of words, numbers and paper."""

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


def users_locale(category: str) -> Any:
    """None on a machine with no locale, which ICU takes to be in the United States."""
    name = os.environ.get("LC_ALL") or os.environ.get(category) or os.environ.get("LANG")
    found = icu.Locale(name.split(".")[0]) if name else icu.Locale.getDefault()
    return found if found.getCountry() and found.getVariant() != "POSIX" else None


def local_paper() -> str:
    found = users_locale("LC_PAPER")
    return "letter" if found and icu.LocaleData(found.getName()).getPaperSize() == (279, 216) else "a4"


def standard_code(code: str) -> str:
    """pt_br is pt-BR, and de_DE.UTF-8 is de-DE."""
    code = code.strip().split(".")[0].replace("_", "-")
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", code):
        names = {
            locale(each).getDisplayLanguage(way).casefold(): each
            for each in icu.Locale.getISOLanguages()[::-1]
            for way in (locale("en"), locale(each))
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
def _likely(language: str) -> tuple[str, str, str]:
    likely = icu.Locale(locale(language).getName())
    likely.addLikelySubtags()
    return likely.getLanguage(), likely.getScript(), likely.getCountry()


def serves(language: str, wanted: str) -> bool:
    """Whether a text in one language will do where another is wanted: pt for pt-BR, but not zh for zh-Hant."""
    depth = 3 if locale(language).getCountry() else 2
    return _likely(language)[:depth] == _likely(wanted)[:depth]


def reads_right_to_left(language: str) -> bool:
    return _likely(language)[1] in ("Arab", "Hebr", "Thaa", "Syrc", "Nkoo")


@cache
def plural_rules(language: str) -> Any:
    return icu.PluralRules.forLocale(locale(language))


def joined(words: list[str], last: str, language: str) -> str:
    """A list whose last word follows "and", "or" or, with no word, only a comma."""
    if _likely(language)[0] == "en" or not last:
        comma = {"Arab": "، ", "Jpan": "、", "Hans": "、", "Hant": "、"}.get(_likely(language)[1], ", ")
        return listed(words, last, len(words)) if last else comma.join(words)
    kind = icu.UListFormatterType.OR if last == "or" else icu.UListFormatterType.AND
    return str(icu.ListFormatter.createInstance(locale(language), kind, icu.UListFormatterWidth.WIDE).format(words))


def grouped(number: int, language: str) -> str:
    return str(icu.NumberFormat.createInstance(icu.Locale(f"{locale(language).getName()}@numbers=latn")).format(number))


@cache
def has_italics(language: str) -> bool:
    return _likely(language)[1] in ("Latn", "Cyrl", "Grek", "")


@cache
def has_square_letters(language: str) -> bool:
    """Whether its letters fill a square, as those of Chinese, Japanese and Korean do."""
    return _likely(language)[1] in ("Jpan", "Hans", "Hant", "Kore")
