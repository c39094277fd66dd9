"""Numbers whose spelling an int or a float would lose, such as +2, 05, 1.50, 1,5, 5% and $6."""

import operator
import re
from collections.abc import Callable
from typing import Any

_SIGN, _SPACE = "[-+−]?", "[ \xa0\u202f]?"
_CURRENCY = re.compile("[$¢£¤¥₠-₿฿￥]")
_PLAIN = r"(?:[0-9]{1,15}(?:\.[0-9]{1,15}|,(?![0-9]{3}(?![0-9]))[0-9]{1,15})?|\.[0-9]{1,15})"
# A price does not have three decimals, so in a price a comma or point before three digits separates thousands.
_THOUSANDS = re.compile(r"(?<=[0-9])(?<!(?<![0-9,. \xa0\u202f])0)[,.](?=[0-9]{3}(?![0-9]))")
_AMOUNT = rf"(?:[1-9][0-9]{{0,2}}(?:[,. \xa0\u202f][0-9]{{3}}){{1,4}}(?:[.,][0-9]{{1,2}})?|{_PLAIN})"
_NOT_DIGITS = re.compile("[^-−0-9.,]")
NUMERAL = re.compile(
    rf"{_SIGN}(?:{_PLAIN}(?:{_SPACE}%)?|{_CURRENCY.pattern}{_SPACE}{_AMOUNT}|{_AMOUNT}{_SPACE}{_CURRENCY.pattern})"
    rf"|{_CURRENCY.pattern}{_SPACE}[-−]{_AMOUNT}"
)


def _rounded(value: Any) -> Any:
    """Removes floating-point noise from a result, so that 3 * 1.10 prints as 3.3 and 2 * 1.50 as 3."""
    if not isinstance(value, float):
        return value
    return int(value) if value.is_integer() else round(value, 10)


def _operation(function: Callable[[Any, Any], Any], reflected: bool = False) -> Callable[["Numeral", Any], Any]:
    def operate(self: "Numeral", other: Any) -> Any:
        other = other.number if isinstance(other, Numeral) else other
        # With a string as the other operand a numeral acts as a string, except as the count in "★" * item.stars.
        own = self.number if isinstance(other, int | float) or function is operator.mul else str(self)
        return _rounded(function(other, own) if reflected else function(own, other))

    return operate


class Numeral(str):
    """Text that prints as it was typed, and acts as a number in arithmetic and in comparisons with numbers."""

    __slots__ = ()

    @property
    def number(self) -> int | float:
        digits = _NOT_DIGITS.sub("", _THOUSANDS.sub("", self) if _CURRENCY.search(self) else self)
        number: int | float = _rounded(float(digits.replace("−", "-").replace(",", ".")))
        return number

    def lower(self) -> "Numeral":
        """Returns the numeral itself. Jinja's sort, min and max call this before they compare strings."""
        return self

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
        return self.number == other if isinstance(other, int | float) else str(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __neg__(self) -> float:
        return -self.number

    def __abs__(self) -> float:
        return abs(self.number)

    def __float__(self) -> float:
        return float(self.number)

    def __round__(self, digits: int = 0) -> float:
        return round(self.number, digits)
