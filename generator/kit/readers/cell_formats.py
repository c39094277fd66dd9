"""Applies Excel's number formats. A workbook stores 1.1 where its author sees 1.10, and 0.0625 for 1:30."""

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

DateOrTime = datetime.date | datetime.time | datetime.timedelta
Tokens = tuple[str, ...]

_LONGEST = 255  # characters, as in Excel
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|AM/PM|General|([ymdhs])\1*|[#0?][#0?,]*(?:\.[#0?]*,*)?|\.[#0?]+|[1-9][0-9]*|E[-+]|.',
    re.IGNORECASE,
)
_PLACES = re.compile(r"\.?[#0?].*|general|@", re.IGNORECASE)
_CONDITION = re.compile(r"\[([<>=]{1,2}) *(-?[0-9]+(?:\.[0-9]+)?)\]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "<>": operator.ne}
_ELAPSED = re.compile(r"\[(h+|m+|s+)\]")
_NAMED = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_ROUNDING = Context(prec=4 * _LONGEST, rounding=ROUND_HALF_UP)


def as_shown(value: object, pattern: str, decimal: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int) and pattern == "General":
        return str(value)
    if isinstance(value, int | float):
        return _number(value, _sections(pattern or "General"), decimal)
    if isinstance(value, DateOrTime):
        return _date_or_time(value, _sections(_LOCAL_DATES.get(pattern, pattern))[0], decimal)
    return "" if value is None else str(value)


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


def _number(value: float, sections: list[Tokens], decimal: str) -> str:
    tokens, has_sign = _section_for(value, sections)
    places = [index for index, token in enumerate(tokens) if _PLACES.fullmatch(token)]
    if not abs(value) < 1e15:
        return f"{Decimal(value):.15g}".replace(".", decimal)
    if not places:
        return "".join(map(_literal, tokens)).strip()
    exact = Decimal(f"{abs(value):.15g}") * 100 ** tokens.count("%")
    first, last = places[0], places[-1]
    if slash := next((index for index in range(first, len(tokens) - 1) if tokens[index] == "/"), 0):
        last = slash + 1
        digits = _fraction(Fraction(exact), tokens[last], is_mixed=first < slash - 1)
    elif any(token.upper() in ("E+", "E-") for token in tokens):
        digits = f"{float(exact):.{len(tokens[first].partition('.')[2])}E}".replace(".", decimal)
    else:
        digits = _grouped(exact, tokens[first : last + 1], decimal)
    sign = "-" * (value < 0 and not has_sign and bool(digits.strip("0.,")))
    return sign + "".join([*map(_literal, tokens[:first]), digits, *map(_literal, tokens[last + 1 :])]).strip()


def _fraction(value: Fraction, below: str, is_mixed: bool) -> str:
    is_fixed = below[0] in "123456789"
    parts = int(below) if is_fixed else value.limit_denominator(10 ** len(below) - 1).denominator
    whole, rest = divmod(round(value * parts), parts) if is_mixed else (0, round(value * parts))
    return f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole)


def _grouped(value: Decimal, tokens: Tokens, decimal: str) -> str:
    """Formats the digits. Literal text among them, as in 000-0000, is placed by counting digits from the right."""
    whole, point, decimals = _digits(value, "".join(filter(_PLACES.fullmatch, tokens)), decimal).rpartition(decimal)
    text, whole = (point + decimals, whole) if point else ("", decimals)
    for token in reversed(tokens[1:]):
        if not _PLACES.fullmatch(token):
            text = _literal(token) + text
        elif count := len(token.partition(".")[0]):
            whole, text = whole[:-count], whole[-count:] + text
    return whole + text


def _digits(value: Decimal, pattern: str, decimal: str) -> str:
    if pattern[0] in "Gg@":
        return f"{value.normalize():f}".replace(".", decimal)
    unscaled = pattern.rstrip(",")  # Each comma at the end divides by a thousand.
    before, _, after = unscaled.partition(".")
    rounded = value.scaleb(3 * (len(unscaled) - len(pattern))).quantize(
        Decimal(1).scaleb(-len(after)), context=_ROUNDING
    )
    whole, _, decimals = f"{rounded:{',' * (',' in before)}f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0")).replace(",", "," if decimal == "." else ".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole + decimal * bool(decimals) + decimals


def _date_or_time(value: DateOrTime, tokens: Tokens, decimal: str) -> str:
    start = datetime.datetime(1899, 12, 31)
    if isinstance(value, datetime.timedelta):
        moment = start + value
    elif isinstance(value, datetime.time):
        moment = datetime.datetime.combine(start, value)
    else:
        moment = value if isinstance(value, datetime.datetime) else datetime.datetime.combine(value, start.time())
    codes = [token.lower() for token in tokens]
    places = next((len(code) - 1 for code in codes if code.startswith(".0")), 0)
    moment += min(datetime.timedelta(seconds=0.5 / 10**places), datetime.datetime.max - moment)
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in codes else moment.hour
    units = [code.lstrip("[")[0] if re.fullmatch(r"[ymdhs]+", code) or _ELAPSED.match(code) else "" for code in codes]
    text = ""
    for index, (code, unit) in enumerate(zip(codes, units, strict=True)):
        if _ELAPSED.match(code):
            seconds = int((moment - start).total_seconds())
            text += str(seconds // {"h": 3600, "m": 60, "s": 1}[unit]).zfill(len(code) - 2)
        elif code in _NAMED:
            text += moment.strftime(_NAMED[code])
        elif code.startswith(".0"):
            text += decimal + f"{moment.microsecond:06}"[:places]
        elif unit:
            # After hours or before seconds, m means minutes. Elsewhere it means the month.
            is_time = "".join(units[:index]).endswith("h") or "".join(units[index + 1 :]).startswith("s")
            fields = {"y": moment.year, "m": moment.minute if is_time else moment.month, "d": moment.day, "h": hour}
            text += str(fields.get(unit, moment.second)).zfill(min(len(code), 2))
        else:
            text += _literal(tokens[index])
    return text
