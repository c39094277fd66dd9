"""Numbers whose spelling an int or a float would lose, such as +2, 05, 1.50, 1,5, 1,200, 5% and $6."""

import operator
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from ..core.problems import Place

Number = int | float

_SPACES = " \xa0\u202f"
_SIGN, _SPACE = "[-+−]?", f"[{_SPACES}]?"
_CURRENCY = "[$¢£¤¥₠-₿฿￥]"
_FIRST_GROUP, _DECIMALS = "[1-9][0-9]{0,2}", "[0-9]{1,15}"
_AMOUNT = (
    rf"(?:[0-9]{{1,15}}(?:[.,]{_DECIMALS})?|\.{_DECIMALS}"
    rf"|{_FIRST_GROUP}(?:,[0-9]{{3}}){{1,4}}(?:\.{_DECIMALS})?|{_FIRST_GROUP}(?:\.[0-9]{{3}}){{1,4}}(?:,{_DECIMALS})?"
    rf"|{_FIRST_GROUP}(?:[{_SPACES}'’][0-9]{{3}}){{1,4}}(?:[.,]{_DECIMALS})?)"
)
NUMERAL = re.compile(rf"{_SIGN}({_CURRENCY}{_SPACE}[-−]?)?{_AMOUNT}(?(1)|(?:{_SPACE}(?:%|{_CURRENCY}))?)")
# The mark in 1.200 or 1,200 may separate thousands or decimals. In a price it separates thousands.
TWO_READINGS = re.compile(rf"{_SIGN}{_FIRST_GROUP}([.,])[0-9]{{3}}(?:{_SPACE}%)?")
DIGITS_AND_MARK = re.compile(r"\n[-+−]?[0-9]{1,4}[-/.,]")  # in lines of cells, the start of such a number or of a date
_ONE_GROUP = rf"{_FIRST_GROUP}[.,][0-9]{{3}}"
_DIGITS = rf"\.?[0-9](?:[0-9]|[.,{_SPACES}'’](?=[0-9]))*"
_OTHER_MARK = {".": ",", ",": "."}


def _digits_of(text: str) -> str:
    return match[0] if (match := re.search(_DIGITS, text)) else ""


def decimal_mark_of(text: str) -> str:
    """Returns the decimal mark that the spelling of a numeral implies, or "" if it could be either."""
    marks = re.findall("[.,]", digits := _digits_of(text))
    if not marks or TWO_READINGS.fullmatch(text):
        return ""
    is_grouping = marks.count(marks[-1]) > 1 or re.fullmatch(_ONE_GROUP, digits)
    return _OTHER_MARK[marks[-1]] if is_grouping else str(marks[-1])


def parse_number(text: str, decimal: str = ".") -> Number:
    """Returns the value of a text that matches NUMERAL. `decimal` applies only where the spelling leaves a doubt."""
    number = _magnitude(_digits_of(text), decimal_mark_of(text) or decimal)
    return -number if "-" in text or "−" in text else number


def _magnitude(digits: str, decimal: str) -> Number:
    whole, _, decimals = (re.sub("[^0-9]", "", part) for part in digits.partition(decimal))
    number = float(f"0{whole}.{decimals}")
    return int(number) if number.is_integer() else number


def _rounded(value: Any) -> Any:
    """Removes floating-point noise from a result, so that 3 * 1.10 prints as 3.3 and 2 * 1.50 as 3."""
    if not isinstance(value, float):
        return value
    return int(value) if value.is_integer() else round(value, 10)


def _operation(function: Callable[[Any, Any], Any], reflected: bool = False) -> Callable[["Numeral", Any], Any]:
    def operate(self: "Numeral", other: Any) -> Any:
        other = other.number if isinstance(other, Numeral) else other
        if function is operator.mod and reflected and isinstance(other, str):
            return NotImplemented  # The string's own % then prints the spelling for %s, and the value for %d.
        # With a string as the other operand a numeral acts as a string, except as the count in "★" * item.stars.
        own = self.number if isinstance(other, int | float) or function is operator.mul else str(self)
        return _rounded(function(other, own) if reflected else function(own, other))

    return operate


class Numeral(str):
    """Text that prints as it was typed or shown, and acts as its `number` in arithmetic and in comparisons."""

    _has_own_value = False

    @cached_property
    def number(self) -> Number:
        """The value that the text has in English, unless the reader of the file has set another."""
        return parse_number(self)

    __add__, __radd__ = _operation(operator.add), _operation(operator.add, True)
    __sub__, __rsub__ = _operation(operator.sub), _operation(operator.sub, True)
    __mul__, __rmul__ = _operation(operator.mul), _operation(operator.mul, True)
    __mod__, __rmod__ = _operation(operator.mod), _operation(operator.mod, True)
    __pow__, __rpow__ = _operation(operator.pow), _operation(operator.pow, True)
    __truediv__, __rtruediv__ = _operation(operator.truediv), _operation(operator.truediv, True)
    __floordiv__, __rfloordiv__ = _operation(operator.floordiv), _operation(operator.floordiv, True)
    __lt__, __le__ = _operation(operator.lt), _operation(operator.le)
    __gt__, __ge__ = _operation(operator.gt), _operation(operator.ge)

    # 1.1 and 1.10 are different ids, so a numeral equals a string only if it has the same spelling.
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Numeral) and self._has_own_value and other._has_own_value:
            return self.number == other.number  # A workbook may show one number in two formats.
        return self.number == other if isinstance(other, int | float) else str(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __bool__(self) -> bool:
        return bool(self.number)

    def __neg__(self) -> Number:
        return -self.number

    def __pos__(self) -> Number:
        return self.number

    def __abs__(self) -> Number:
        return abs(self.number)

    def __float__(self) -> float:
        return float(self.number)

    def __int__(self) -> int:
        return int(self.number)

    def __round__(self, digits: int = 0) -> float:
        return round(self.number, digits)


class AmbiguousNumeral(Numeral):
    """A numeral such as 1.200 whose file does not show what the mark means. It prints, but its value is an error."""

    _place: Place

    @cached_property
    def number(self) -> Number:
        thousands, decimals = re.sub("[.,]", "", self), re.sub("(?<=[.,][0-9]{3})", "0", self)
        raise self._place.error(
            "ambiguous-number",
            f'"{self}" is used as a number, and its mark could separate thousands or decimals.',
            f"Write {thousands} for thousands, or {decimals} for decimals. "
            'A "language" in kit.yaml that matches the file may also settle it.',
            self,
        )

    def __bool__(self) -> bool:
        return True


def numeral(text: str, number: Number) -> Numeral:
    """Returns a numeral that prints `text` and counts as `number`."""
    made = Numeral(text)
    made.number, made._has_own_value = number, True
    return made


def ambiguous_numeral(text: str, place: Place) -> Numeral:
    made = AmbiguousNumeral(text)
    made._place = place
    return made


def number_in(value: object) -> Number | None:
    """Returns the number that a value is or spells, or None."""
    if isinstance(value, Numeral):
        return value.number
    if isinstance(value, str):
        return parse_number(text) if NUMERAL.fullmatch(text := value.strip()) else None
    return value if isinstance(value, int | float) else None


def respelled(value: str | float, old_decimal: str, new_decimal: str, new_grouping: str) -> str:
    """Returns a number with another language's marks. One that does not use the old language's marks is unchanged."""
    text = str(_rounded(value) if isinstance(value, float) and not value.is_integer() else value)
    if isinstance(value, AmbiguousNumeral) or (number := number_in(value)) is None:
        return text
    digits = _digits_of(text)
    decimal = min((old_decimal, ".", ","), key=lambda mark: abs(_magnitude(digits, mark) - abs(number)))
    if decimal != old_decimal or decimal == new_decimal:
        return text
    return text.replace(digits, re.sub("[^0-9]", lambda m: new_decimal if m[0] == decimal else new_grouping, digits), 1)
