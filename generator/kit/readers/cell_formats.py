"""Applies Excel's number formats. A workbook stores 1.1 where its author sees 1.10, and 0.0625 for 1:30."""

import datetime
import operator
import re
from contextlib import suppress
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

import icu

from ...core.languages import decimal_mark, grouping_mark, locale
from ..numerals import Number, numeral
from ..values import NumberCell, scalar
from .date_cells import DateCell

DateOrTime = datetime.date | datetime.time | datetime.timedelta
Tokens = tuple[str, ...]

_LONGEST = 255  # characters, as in Excel
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|AM/PM|A/P|General|([ymdhs])\1*|[#0?][#0?,]*(?:\.[#0?]*,*)?|\.[#0?]+|[1-9][0-9]*|E[-+]|.',
    re.IGNORECASE,
)
_PLACES = re.compile(r"\.?[#0?].*|general|@", re.IGNORECASE)
_CONDITION = re.compile(r"\[([<>=]{1,2}) *(-?[0-9]+(?:\.[0-9]+)?)\]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "<>": operator.ne}
_ELAPSED = re.compile(r"\[(h+|m+|s+)\]")
_NAMES = {"mmm": "MMM", "mmmm": "MMMM", "mmmmm": "MMMMM", "ddd": "EEE", "dddd": "EEEE"}  # as ICU writes them
_LANGUAGE = re.compile(r"\[\$[^-\]]*-(?:([0-9A-Fa-f]{3,8})|([A-Za-z][\w-]*))[^\]]*\]")
_SYSTEM_DATE = re.compile(r"\[\$-(?:F800|x-sysdate)\]", re.IGNORECASE)
# Each computer shows these formats in its own way.
_SHORT_DATES = {"mm-dd-yy": "", "m/d/yy": "", "m/d/yy h:mm": " h:mm"}
_HAN_NUMBERS = {"[dbnum1]": {"ja": "jpan", "zh": "hans"}, "[dbnum2]": {"ja": "jpanfin", "zh": "hansfin"}}
_PLAIN = Decimal("1e-9"), Decimal("1e15")  # Outside these, a number with no format is shown with an exponent.
_LARGEST_FORMATTED = 1e100
_ROUNDING = Context(prec=4 * _LONGEST, rounding=ROUND_HALF_UP)


def as_shown(value: object, pattern: str, language: str) -> str:
    """Returns the text that a spreadsheet shows. It keeps the value of a number or a date that the text would lose."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int) and pattern == "General":
        return str(value)
    if isinstance(value, int | float):
        sections = _sections(pattern or "General")
        tokens = _section_for(value, sections)[0]
        return number_cell(_number(value, sections, language), value * 100 ** tokens.count("%"))
    if isinstance(value, DateOrTime):
        text = _date_or_time(value, pattern, language).strip()
        return DateCell.of(text, value.isoformat(), pattern) if isinstance(value, datetime.date) else text
    if not isinstance(value, str):
        return "" if value is None else str(value)
    return value if pattern == "General" or not value else _text(value, _sections(pattern))


def number_cell(text: str, value: Number) -> str:
    """Returns a cell that prints `text` and counts as `value`, to the 15 digits that a spreadsheet keeps."""
    number = float(f"{value:.15g}")
    if type(plain := scalar(text)) in (int, float) and plain == number and len(text.partition(".")[2]) != 3:
        return text
    return NumberCell.of(numeral(text, int(number) if number.is_integer() else number))


def _text(text: str, sections: list[Tokens]) -> str:
    """Applies the section for text, which is the fourth, or else the last if that has an @."""
    tokens = sections[3] if len(sections) > 3 else sections[-1] if "@" in sections[-1] else ("@",)
    parts = [text if token == "@" or token.lower() == "general" else _literal(token) for token in tokens]
    return text if [*filter(None, parts)] == [text] else "".join(parts)


@lru_cache(maxsize=256)
def _sections(pattern: str) -> list[Tokens]:
    sections: list[Tokens] = [()]
    for match in _TOKEN.finditer(pattern[:_LONGEST]):
        if match[0] == ";":
            sections.append(())
        else:
            sections[-1] += (match[0],)
    return sections


def _literal(token: str) -> str:
    if token[0] == "[":  # a colour, a condition, or a currency as [$€-407]
        return token[2:-1].split("-")[0] if token.startswith("[$") else ""
    return "" if token[0] in "_*" else token[1:] if token[0] == "\\" else token.strip('"')


def _section_for(value: float, sections: list[Tokens]) -> tuple[Tokens, bool]:
    """Returns the section of a format that applies to a number, and whether that section writes the minus sign."""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, each)), None) for each in sections]
    if any(conditions):
        for tokens, test in zip(sections, conditions, strict=True):
            if not test or _TESTS.get(test[1], operator.eq)(value, float(test[2])):
                return tokens, bool(test and test[1] == "<" and float(test[2]) <= 0)
        return ("General",), False
    if value < 0 and len(sections) > 1:
        return sections[1], True
    return sections[2 if value == 0 and len(sections) > 2 else 0], False


def _number(value: float, sections: list[Tokens], language: str) -> str:
    (tokens, has_sign), decimal = _section_for(value, sections), decimal_mark(language)
    places = [index for index, token in enumerate(tokens) if _PLACES.fullmatch(token)]
    if not abs(value) < _LARGEST_FORMATTED:
        return f"{Decimal(f'{value:.15g}').normalize():E}".replace(".", decimal)
    if not places:
        return "".join(map(_literal, tokens)).strip()
    exact = Decimal(f"{abs(value):.15g}") * 100 ** tokens.count("%")
    first, last = places[0], places[-1]
    if slash := next((index for index in range(first, len(tokens) - 1) if tokens[index] == "/"), 0):
        last = slash + 1
        digits = _fraction(Fraction(exact), tokens[last], is_mixed=first < slash - 1)
    elif any(token.upper() in ("E+", "E-") for token in tokens):
        digits = _scientific(exact, tokens[first : last + 1], language)
    elif systems := next((_HAN_NUMBERS[token.lower()] for token in tokens if token.lower() in _HAN_NUMBERS), None):
        system = systems.get(_locale_of("".join(tokens), language).getLanguage(), systems["zh"])
        digits = icu.NumberFormat.createInstance(icu.Locale(f"en@numbers={system}")).format(float(exact))
    else:
        digits = _grouped(exact, tokens[first : last + 1], language)
    sign = "-" if value < 0 and not has_sign and digits.strip("0.,") else ""
    return sign + "".join([*map(_literal, tokens[:first]), digits, *map(_literal, tokens[last + 1 :])]).strip()


def _scientific(value: Decimal, tokens: Tokens, language: str) -> str:
    """With several places before the point, as in ##0.0E+0, the exponent is a multiple of their number."""
    before, _, after = tokens[0].partition(".")
    step = max(len(before), 1)
    exponent = value.adjusted() // step * step if value else 0
    if value.scaleb(-exponent).quantize(Decimal(1).scaleb(-len(after)), context=_ROUNDING) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else "+" * any(token.upper() == "E+" for token in tokens)
    return f"{_digits(value.scaleb(-exponent), tokens[0], language)}E{sign}{abs(exponent):0{tokens[-1].count('0')}}"


def _fraction(value: Fraction, below: str, is_mixed: bool) -> str:
    is_fixed = below[0] in "123456789"
    parts = int(below) if is_fixed else value.limit_denominator(10 ** len(below) - 1).denominator
    whole, rest = divmod(round(value * parts), parts) if is_mixed else (0, round(value * parts))
    return f"{whole or ''} {rest}/{parts}".strip() if rest or not is_mixed else str(whole)


def _grouped(value: Decimal, tokens: Tokens, language: str) -> str:
    """Formats the digits. Literal text among them, as in 000-0000, is placed by counting digits from the right."""
    digits = _digits(value, "".join(filter(_PLACES.fullmatch, tokens)), language)
    whole, point, decimals = digits.rpartition(decimal_mark(language))
    text, whole = (point + decimals, whole) if point else ("", decimals)
    for token in reversed(tokens[1:]):
        if not _PLACES.fullmatch(token):
            text = _literal(token) + text
        elif count := len(token.partition(".")[0]):
            whole, text = whole[:-count], whole[-count:] + text
    return whole + text


def _digits(value: Decimal, pattern: str, language: str) -> str:
    decimal = decimal_mark(language)
    if pattern[0] in "Gg@":
        return f"{value.normalize():{'f' if not value or _PLAIN[0] <= value < _PLAIN[1] else 'E'}}".replace(
            ".", decimal
        )
    unscaled = pattern.rstrip(",")  # Each comma at the end divides by a thousand.
    before, _, after = unscaled.partition(".")
    rounded = value.scaleb(3 * (len(unscaled) - len(pattern))).quantize(
        Decimal(1).scaleb(-len(after)), context=_ROUNDING
    )
    whole, _, decimals = f"{rounded:{',' * (',' in before)}f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0")).replace(",", grouping_mark(language))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole + decimal * bool(decimals) + decimals


def _locale_of(pattern: str, language: str) -> Any:
    """Returns the locale that a format names, as in [$-407] or [$-de-DE], or else that of the kit."""
    if (match := _LANGUAGE.search(pattern)) and not _SYSTEM_DATE.match(pattern):
        with suppress(icu.ICUError):
            named = icu.Locale(int(match[1], 16) & 0xFFFF) if match[1] else locale(match[2][:40])
            if len(named.getLanguage()) in (2, 3):
                return named
    return locale(language[:40])


@lru_cache(maxsize=256)
def _date_format(icu_pattern: str, locale_name: str) -> Any:
    formatter = icu.SimpleDateFormat(icu_pattern, icu.Locale(f"{locale_name}@calendar=gregorian;numbers=latn"))
    formatter.setTimeZone(icu.TimeZone.getGMT())
    return formatter


@lru_cache(maxsize=16)
def _usual_pattern(skeleton: str, locale_name: str) -> str:
    """Returns ICU's pattern for a date. English with no region may put the day or the month first, so it gets ISO's."""
    if (skeleton, locale_name) == ("yMMdd", "en"):
        return "yyyy-MM-dd"
    return str(icu.DateTimePatternGenerator.createInstance(icu.Locale(locale_name)).getBestPattern(skeleton))


def _date_or_time(value: DateOrTime, pattern: str, language: str) -> str:
    start = datetime.datetime(1899, 12, 31)
    if isinstance(value, datetime.timedelta):
        moment = start + value
    elif isinstance(value, datetime.time):
        moment = datetime.datetime.combine(start, value)
    else:
        moment = value if isinstance(value, datetime.datetime) else datetime.datetime.combine(value, start.time())
    locale_name, decimal = _locale_of(pattern, language).getName(), decimal_mark(language)

    def by_icu(icu_pattern: str) -> str:
        return str(_date_format(icu_pattern, locale_name).format(moment.replace(tzinfo=datetime.UTC).timestamp()))

    if _SYSTEM_DATE.match(pattern):
        return by_icu(_usual_pattern("yMMMMEEEEd", locale_name))
    text = by_icu(_usual_pattern("yMMdd", locale_name)) if pattern in _SHORT_DATES else ""
    tokens = _sections(_SHORT_DATES.get(pattern, pattern))[0]
    codes = [token.lower() for token in tokens]
    places = next((len(code) - 1 for code in codes if code.startswith(".0")), 0)
    moment += min(datetime.timedelta(seconds=0.5 / 10**places), datetime.datetime.max - moment)
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in codes or "a/p" in codes else moment.hour
    units = [code.lstrip("[")[0] if re.fullmatch(r"[ymdhs]+", code) or _ELAPSED.match(code) else "" for code in codes]
    for index, (code, unit) in enumerate(zip(codes, units, strict=True)):
        if _ELAPSED.match(code):
            # Excel counts a 29 February 1900, so later dates are one more day from its start.
            is_later = isinstance(value, datetime.date) and moment >= datetime.datetime(1900, 3, 1)
            seconds = int((moment - start).total_seconds()) + 86_400 * is_later
            text += str(seconds // {"h": 3600, "m": 60, "s": 1}[unit]).zfill(len(code) - 2)
        elif code in _NAMES:
            text += by_icu(_NAMES[code])
        elif code in ("am/pm", "a/p"):
            text += ("AM/PM" if code == "am/pm" else code).split("/")[moment.hour >= 12]
        elif unit == "y":
            text += f"{moment.year:04}" if len(code) > 2 else f"{moment.year % 100:02}"
        elif code.startswith(".0"):
            text += decimal + f"{moment.microsecond:06}"[:places]
        elif unit:
            # After hours or before seconds, m means minutes. Elsewhere it means the month.
            is_time = "".join(units[:index]).endswith("h") or "".join(units[index + 1 :]).startswith("s")
            fields = {"m": moment.minute if is_time else moment.month, "d": moment.day, "h": hour}
            text += str(fields.get(unit, moment.second)).zfill(min(len(code), 2))
        else:
            text += _literal(tokens[index])
    return text
