"""Facts about languages and locales, from ICU: direction, letter case, sorting, lists, numbers and paper size."""

import os
import re
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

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
    """Returns a language code in its standard form: pt_br becomes pt-BR, and sr_RS.UTF-8@latin becomes sr-Latn-RS."""
    code, _, modifier = code.strip().partition("@")
    code = _with_modifier(code.split(".")[0].replace("_", "-"), modifier.split(".")[0].lower())
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", code):
        hint = f'Did you mean "{meant}"?' if (meant := code_for_name(code)) else "Write it like en, de or pt-BR."
        raise InvalidValue("invalid-language", f'"{code[:40]}" is not a language code.', hint, code)
    return re.sub("_+", "-", icu.Locale.createCanonical(code.replace("-", "_")).getName())


def code_for_name(name: str) -> str:
    """Returns the code of the language that has this name in English or in itself, or an empty text."""
    return _codes_by_name().get(_name_key(name), "")


@cache
def _codes_by_name() -> dict[str, str]:
    """A name that several codes share gets the shortest. Regions and scripts are named as `name_of` does it."""
    codes = {*icu.Locale.getISOLanguages(), *(each.replace("_", "-") for each in icu.Locale.getAvailableLocales())}
    return {
        _name_key(name_of(code, spoken_in)): code
        for code in sorted(codes, key=lambda code: (len(code), code), reverse=True)
        for spoken_in in (code, "en")
    }


def _name_key(name: str) -> str:
    return without_accents(" ".join(name.casefold().split()))


def without_accents(text: str) -> str:
    """Returns the text in NFKD, without the marks that Latin, Greek and Cyrillic letters take."""
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not "\u0300" <= each <= "\u036f")


def _with_modifier(code: str, modifier: str) -> str:
    """Converts gettext's @modifier, which names a script, a variant or both, to subtags."""
    if modifier in ("", "euro"):
        return code
    if modifier.startswith("ijekavian"):
        return f"{_with_modifier(code, modifier.removeprefix('ijekavian'))}-ijekavsk"
    name = "latin" if modifier == "iqtelif" else modifier  # the Latin alphabet of Tatar
    script = icu.Char.getPropertyValueEnum(icu.UProperty.SCRIPT, name) if name.isascii() else -1
    if script < 0:
        return f"{code}-{modifier}" if len(modifier) > 4 else f"{code}@{modifier}"
    language, dash, region = code.partition("-")
    return f"{language}-{icu.Script(script).getShortName()}{dash}{region}"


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


class Spellings(NamedTuple):
    """The words for a number, in lower case and in each gender and grammatical case, and its Roman numeral."""

    cardinals: frozenset[str]
    ordinals: frozenset[str]
    roman: str


@lru_cache(maxsize=4096)
def spellings(number: int, language: str) -> Spellings:
    formatter = icu.RuleBasedNumberFormat(icu.URBNFRuleSetTag.SPELLOUT, locale(language))
    cardinals: set[str] = set()
    ordinals: set[str] = set()
    for name in map(formatter.getRuleSetName, range(formatter.getNumberOfRuleSetNames())):
        formatter.setDefaultRuleSet(name)
        if not any(map(str.isdecimal, word := str(formatter.format(number)))):
            (ordinals if "ordinal" in name else cardinals).add(word.replace("\xad", "").casefold())
    roman = icu.NumberFormat.createInstance(icu.Locale("en@numbers=roman")).format(number)
    return Spellings(frozenset(cardinals), frozenset(ordinals), str(roman))


@cache
def minus_word(language: str) -> str:
    """Returns the word that comes before a negative number, in lower case."""
    spelt = icu.RuleBasedNumberFormat(icu.URBNFRuleSetTag.SPELLOUT, locale(language))
    return str(spelt.format(-7)).replace(spelt.format(7), "").strip().casefold() or "−"


@cache
def uses_traditional_han(language: str) -> bool:
    return _subtags(language)[1] == "Hant"


@cache
def script_code(language: str) -> str:
    """Returns the ISO 15924 code of the script that a language is written in, such as "Cyrl"."""
    return _subtags(language)[1]


@cache
def has_italics(language: str) -> bool:
    return _subtags(language)[1] in ("Latn", "Cyrl", "Grek", "")


@cache
def has_square_letters(language: str) -> bool:
    """Returns whether the language's letters each fill a square, as in Chinese, Japanese and Korean."""
    return _subtags(language)[1] in ("Jpan", "Hans", "Hant", "Kore")
