"""Writes gettext's Plural-Forms header for a language, from the plural rules of Unicode CLDR that ICU holds."""

import re
from functools import cache

import icu

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_RELATION = re.compile(r"(\w)( % \d+)? (!?=) (\S+)")
_WHOLE_NUMBER = ("n", "i")  # CLDR's other operands describe decimals and exponents, and are 0 for a whole number.


@cache
def plural_header(language: str) -> str:
    """Returns the header. Only in Portuguese does it depend on the region."""
    rules = _cldr_rules("pt_PT" if language == "pt-PT" else language.split("-")[0])
    # gettext counts only whole numbers, so a category that has only fractions gets no form.
    *conditions, _ = (rules[name].split("@")[0] for name in _CATEGORIES if "@integer" in rules.get(name, ""))
    choices = "".join(f"{_in_c(condition)} ? {form} : " for form, condition in enumerate(conditions))
    formula = "(n != 1)" if choices == "n == 1 ? 0 : " else f"({choices}{len(conditions)})" if choices else "0"
    return f"nplurals={len(conditions) + 1}; plural={formula};"


def _cldr_rules(locale: str) -> dict[str, str]:
    """Returns each category's condition and examples. A language that CLDR lacks gets the rules of English."""
    data = icu.ResourceBundle("ICUDATA", icu.Locale("plurals"))
    names = {each.getKey(): each.getString() for each in data.get("locales")}
    return {each.getKey(): each.getString() for each in data.get("rules").get(names.get(locale, names["en"]))}


def _in_c(condition: str) -> str:
    """Converts a condition such as "v = 0 and i % 10 = 2..4" to "n % 10 >= 2 && n % 10 <= 4"."""
    alternatives = []
    for alternative in condition.split(" or "):
        relations = _RELATION.findall(alternative)
        if all(_holds_for_zero(sign, ranges) for name, _, sign, ranges in relations if name not in _WHOLE_NUMBER):
            tests = [_test(f"n{modulo}", *rest) for name, modulo, *rest in relations if name in _WHOLE_NUMBER]
            alternatives.append(" && ".join(tests))
    return " || ".join(alternatives)


def _holds_for_zero(sign: str, ranges: str) -> bool:
    return (re.split(r"[.,]", ranges)[0] == "0") == (sign == "=")


def _test(value: str, sign: str, ranges: str) -> str:
    if ranges.isdigit():
        return f"{value} {'==' if sign == '=' else '!='} {ranges}"
    spans = [each.partition("..") for each in ranges.split(",")]
    tests = [f"{value} >= {low} && {value} <= {high}" if high else f"{value} == {low}" for low, _, high in spans]
    return f"{'!' * (sign == '!=')}({' || '.join(tests)})"
