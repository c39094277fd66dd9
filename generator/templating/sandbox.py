"""Jinja's sandbox, extended to charge all work to a budget. By itself it limits neither time nor memory."""

import re
from collections.abc import Callable, Mapping, Sized
from functools import wraps
from string import Formatter
from typing import Any

from jinja2 import Undefined, nodes, pass_environment
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range
from jinja2.utils import Namespace
from markupsafe import Markup

from ..kit.numerals import Numeral
from ..kit.values import Record
from .arithmetic import (
    NUMBER_FILTERS,
    CellTexts,
    as_number,
    check_failed_operation,
    number_tests,
    of_numbers,
    whole_count,
)
from .budget import Budget, BudgetExceeded
from .cost_estimate import EXPENSIVE, WIDEST, check_cost
from .errors import Forbidden, check_arguments
from .functions import printable
from .metering import Metering
from .operand_checks import with_operand_checks
from .sorting import SORTING_FILTERS

# These are for web pages or debugging, or are random where a build has to be repeatable.
_REMOVED_FILTERS = {"attr", "filesizeformat", "pprint", "random", "striptags", "tojson", "urlencode", "urlize"}
_REMOVED_FILTERS |= {"wordwrap", "xmlattr"}
_FORBIDDEN_METHODS = frozenset(("encode", "expandtabs", "format_map", "striptags", "to_bytes", "translate"))
_WIDE_FIELD = re.compile(r"\d{4}|\{")
_NUMBERS = (int, float)
_ABSENT = object()


@pass_environment
def _ordered(sandbox: "Sandbox", value: Any) -> Any:
    if isinstance(value, str):
        sandbox.check_ordered(value)
    return value


class _Namespace(Namespace):
    def __repr__(self) -> str:
        """Leaves out the contents, whose length the budget cannot see."""
        return "namespace"


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "%", "**"))
    intercepted_unops = frozenset(("+", "-"))

    def __init__(self, filters: Mapping[str, Callable[..., Any]], **settings: Any) -> None:
        super().__init__(optimized=False, finalize=self._printed, **settings)
        self.budget, self._cells = Budget(), CellTexts()
        self.filters |= NUMBER_FILTERS | SORTING_FILTERS
        self.tests |= number_tests(self.tests)
        self.globals["range"] = of_numbers(safe_range)
        allowed = {name: work for name, work in {**self.filters, **filters}.items() if name not in _REMOVED_FILTERS}
        self.filters = {name: self._metered_filter(name, work) for name, work in allowed.items()}
        # Metering inserts calls to these four.
        self.filters |= {"_spend": self.budget.spend, "_built": self.budget.charge_for}
        self.filters |= {"_joined": self._joined, "_searched": self._searched}
        # OperandChecks inserts calls to these two.
        self.filters |= {"_with_text": self._calculated, "_ordered": _ordered}
        self.tests = {name: self._metered_test(name, test) for name, test in self.tests.items()}
        self.globals["namespace"] = _Namespace
        del self.globals["lipsum"]

    def compile(self, source: Any, name: Any = None, filename: Any = None, *args: Any, **kwargs: Any) -> Any:
        tree = self.parse(source, name, filename) if isinstance(source, str) else source
        tree = Metering().visit(with_operand_checks(self.transformed(tree, name, filename)))
        return super().compile(tree.set_environment(self), name, filename, *args, **kwargs)

    def transformed(self, tree: nodes.Template, name: str | None, filename: str | None) -> nodes.Template:
        """Lets a subclass change a parsed template before it is metered."""
        return tree

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is not Record:
            # These hold only what a template has put there, so they need none of Jinja's slow checks.
            if type(obj) is _Namespace and attribute[0] != "_":
                if (value := getattr(obj, attribute, _ABSENT)) is not _ABSENT:
                    return value
            elif type(obj) is dict and attribute in obj and not hasattr(obj, attribute):
                return obj[attribute]
            return super().getattr(obj, attribute)
        # A column called `items` or `values` hides the dict's method of that name.
        try:
            return obj[attribute]
        except KeyError:
            if attribute in ("items", "keys", "values"):
                return super().getattr(obj, attribute)
            return obj.find if attribute == "get" else self.undefined(obj=obj, name=attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return attr not in _FORBIDDEN_METHODS and super().is_safe_attribute(obj, attr, value)

    def unsafe_undefined(self, obj: Any, attribute: str) -> Undefined:
        return self.undefined(attribute, exc=Forbidden)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if (safe := super().wrap_str_format(value)) is None:
            return None
        if any(_WIDE_FIELD.search(spec or "") for _, _, spec, _ in Formatter().parse(value.__self__)):
            raise BudgetExceeded(WIDEST)
        metered = self._metered_filter("format", lambda _, *args, **kwargs: safe(*args, **kwargs))
        return lambda *args, **kwargs: metered(value.__self__, *args, **kwargs)

    def call(self, context: Context, work: Any, /, *args: Any, **kwargs: Any) -> Any:
        if type(work) is Macro:  # its body charges for itself
            try:
                return context.call(work, *args, **kwargs)
            except TypeError:
                check_arguments(work, args, kwargs)
                raise
        owner = self._searched(getattr(work, "__self__", None))
        if isinstance(owner, str) and (name := getattr(work, "__name__", "")) in EXPENSIVE:
            check_cost(self.budget, name, owner, [*args, *kwargs.values()], is_method=True)
        return self.budget.charge_for(super().call(context, work, *args, **kwargs))

    def call_unop(self, context: Context, operator: str, value: Any) -> Any:
        return self.unop_table[operator](as_number(value) if isinstance(value, str) else value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if type(left) in _NUMBERS and type(right) in _NUMBERS and operator != "**":
            result = self.binop_table[operator](left, right)
            return self.budget.charge_for(result) if type(result) is int else result
        self._cells.check_operands(self.globals, operator, left, right)
        return self._calculated(left, operator, right)

    def check_ordered(self, value: str) -> None:
        """Raises NotANumber if a value on one side of < or > is a cell's text."""
        self._cells.check(self.globals, value)

    def _calculated(self, left: Any, operator: str, right: Any) -> Any:
        a, b = (side.number if isinstance(side, Numeral) and operator != "+" else side for side in (left, right))
        if operator == "*":
            repeated, count = (a, b) if isinstance(b, int) else (b, a)
            if isinstance(count, str) and isinstance(repeated, float):
                repeated, count = count, repeated
            if isinstance(repeated, str) and isinstance(count, float):
                left, right = repeated, (count := whole_count(count))
            if isinstance(repeated, str | list | tuple) and isinstance(count, int):
                self.budget.require(2 * len(repeated) * count)
        elif operator == "**" and isinstance(a, int) and isinstance(b, int) and (abs(a).bit_length() - 1) * b > 400:
            raise BudgetExceeded("100 digits for a number")
        elif operator == "%" and isinstance(a, str):
            check_cost(self.budget, "format", a, [b])
        try:
            return self.budget.charge_for(self.binop_table[operator](left, right))
        except (TypeError, ValueError):
            check_failed_operation(operator, left, right)
            raise

    def _printed(self, value: object) -> object:
        if isinstance(value, str):
            # A macro's output was charged for as it was written, and each macro around it only copies it.
            self.budget.spend(len(value) // 4 if type(value) is Markup else len(value))
            return value
        # Rounding removes floating-point noise, so that 3 * 1.1 prints as 3.3.
        return round(value, 10) if type(value) is float else printable(value)

    def _joined(self, value: Any) -> Any:
        """Charges for an operand of `~`."""
        self.budget.spend(self.budget.size(value) // 2 if isinstance(value, Sized) else 5)
        return printable(value)

    def _searched(self, value: Any) -> Any:
        """Charges for a value that a comparison, a test or a method may have to read through."""
        if isinstance(value, (str, list, tuple, range)):
            self.budget.spend(len(value) if type(value) is range else self.budget.size(value) // 20)
        return value

    def _metered_test(self, name: str, test: Any) -> Callable[..., Any]:
        @wraps(test)
        def metered(value: Any, *args: Any, **kwargs: Any) -> Any:
            return test(value, *map(self._searched, args), **{k: self._searched(v) for k, v in kwargs.items()})

        return metered

    def _metered_filter(self, name: str, work: Callable[..., Any]) -> Callable[..., Any]:
        first = int(hasattr(work, "jinja_pass_arg"))  # some filters get Jinja's context before their value

        @wraps(work)
        def metered(*args: Any, **kwargs: Any) -> Any:
            if isinstance(value := args[first], (str, list, range)):
                self.budget.spend(len(value) // 4 if isinstance(value, str) else 4 * len(value))
            if name in EXPENSIVE:
                check_cost(self.budget, name, value, [*args[first + 1 :], *kwargs.values()])
            try:
                result = work(*args, **kwargs)
            except TypeError:
                if name == "format":
                    check_failed_operation("%", value, args[first + 1 :])
                raise
            # A lazy iterator would do its work later, without being charged.
            return self.budget.charge_for(list(result) if hasattr(type(result), "__next__") else result)

        return metered
