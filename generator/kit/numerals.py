"""Numbers that would not print back as they were typed, such as +2, 05, 1.50, 1,5, 5% and $6."""

import operator
import re
from collections.abc import Callable
from typing import Any

_SIGN, _SPACE = "[-+−]?", "[ \xa0\u202f]?"
_CURRENCY = re.compile("[$¢£¤¥₠-₿฿￥]")
_PLAIN = r"(?:[0-9]{1,15}(?:\.[0-9]{1,15}|,(?![0-9]{3}(?![0-9]))[0-9]{1,15})?|\.[0-9]{1,15})"
# No price has three decimals, so there a mark before three digits sets off thousands.
_THOUSANDS = re.compile(r"(?<=[0-9])(?<!(?<![0-9,. \xa0\u202f])0)[,.](?=[0-9]{3}(?![0-9]))")
_AMOUNT = rf"(?:[1-9][0-9]{{0,2}}(?:[,. \xa0\u202f][0-9]{{3}}){{1,4}}(?:[.,][0-9]{{1,2}})?|{_PLAIN})"
_NOT_DIGITS = re.compile("[^-−0-9.,]")
NUMERAL = re.compile(
    rf"{_SIGN}(?:{_PLAIN}(?:{_SPACE}%)?|{_CURRENCY.pattern}{_SPACE}{_AMOUNT}|{_AMOUNT}{_SPACE}{_CURRENCY.pattern})"
    rf"|{_CURRENCY.pattern}{_SPACE}[-−]{_AMOUNT}"
)


def _rounded(value: Any) -> Any:
    """Three times 1.10 is 3.3, and twice 1.50 is 3."""
    if not isinstance(value, float):
        return value
    return int(value) if value.is_integer() else round(value, 10)


def _operation(work: Callable[[Any, Any], Any], reflected: bool = False) -> Callable[["Numeral", Any], Any]:
    def operate(self: "Numeral", other: Any) -> Any:
        other = other.number if isinstance(other, Numeral) else other
        # Beside other text it is text, except as the count in "★" * item.stars.
        own = self.number if isinstance(other, int | float) or work is operator.mul else str(self)
        return _rounded(work(other, own) if reflected else work(own, other))

    return operate


class Numeral(str):
    """Printed as typed, but a number in arithmetic and in comparisons with numbers."""

    __slots__ = ()

    @property
    def number(self) -> int | float:
        digits = _NOT_DIGITS.sub("", _THOUSANDS.sub("", self) if _CURRENCY.search(self) else self)
        number: int | float = _rounded(float(digits.replace("−", "-").replace(",", ".")))
        return number

    def lower(self) -> "Numeral":
        """Jinja's sort, min and max compare the lower case of text, which has to stay a number."""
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

    # As names, 1.1 and 1.10 are two, so text is compared with text as typed.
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
