"""Jinja's sandbox limits neither time nor memory. This one charges all work to an allowance."""

import re
from collections.abc import Callable, Sized
from functools import partial, wraps
from string import Formatter
from types import FunctionType, MethodType
from typing import Any

from jinja2 import Template, nodes
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from markupsafe import Markup, escape

from ..kit.numerals import Numeral
from ..kit.values import Record
from .budget import Budget, BudgetExceeded
from .cost_estimate import EXPENSIVE, WIDEST, check_cost
from .functions import printable
from .macros import Macros
from .metering import Generator, Metering

# Made for web pages and for debugging, or random where a build has to be repeatable.
_UNWANTED = {"attr", "filesizeformat", "pprint", "random", "striptags", "tojson", "urlencode", "urlize"}
_UNWANTED |= {"wordwrap", "xmlattr"}
_FORBIDDEN = frozenset(("encode", "expandtabs", "format_map", "striptags", "to_bytes", "translate"))
_own_attribute = object.__getattribute__
_is_special = re.compile("[&<>\"']").search
_USUAL_PLACES = ((), (1,), (2,), (3,))
_LIGHT = frozenset(("_polar", "_sin", "_cos", "mix"))  # our own functions that take little time, and give little
_SHORT = 20  # characters. Such text, like a number, is paid for by the step that prints it.
_NUMBERS = frozenset((int, float))
_WIDE_FIELD = re.compile(r"\d{4}|\{")


class _Namespace(Namespace):
    def __repr__(self) -> str:
        return "namespace"


class _Template(Template):
    environment: "Sandbox"

    def make_module(self, vars: dict[str, Any] | None = None, *args: Any, **kwargs: Any) -> Any:
        macros = self.environment.macros
        macros.importing += 1
        try:
            module = super().make_module(vars, *args, **kwargs)
        finally:
            macros.importing -= 1
        if vars is None:
            macros.adopt(module)
        return module


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "*", "%", "**"))
    code_generator_class, template_class = Generator, _Template

    def __init__(self, filters: dict[str, Callable[..., Any]], manner: Callable[[], object], **settings: Any) -> None:
        """`manner` gives whatever else a macro's words depend on."""
        super().__init__(optimized=False, finalize=self._printed, **settings)
        self._known_safe: set[tuple[type, str]] = set()
        self.macros, self._manner = Macros(), manner
        self.budget = budget = Budget()
        wanted = {name: work for name, work in (self.filters | filters).items() if name not in _UNWANTED}
        self.filters = {name: self._metered(name, work) for name, work in wanted.items()}
        self.filters |= {"_spend": budget.spend, "_built": budget.pay_for, "_joined": self._joined}
        self.filters["_searched"] = self._searched
        self.filters |= {f"_{pick.__name__}": partial(self._extreme, pick) for pick in (min, max)}
        self.tests = {name: self._metered_test(name, test) for name, test in self.tests.items()}
        self.globals["namespace"] = _Namespace
        del self.globals["lipsum"]

    def _printed(self, value: object) -> object:
        if isinstance(value, str):
            self.budget.spend(len(value))
        return printable(value)

    def escaped(self, value: Any) -> str:
        if (kind := type(value)) is int or kind is float:
            return repr(value)
        if kind is not str and kind is not Markup:
            return escape(self._printed(value))
        if len(value) > _SHORT:
            self.budget.spend(len(value))
        return escape(value) if kind is str and _is_special(value) else value

    def _generate(self, source: nodes.Template, *args: Any, **kwargs: Any) -> str:
        metered = Metering().visit(source)
        metered.set_environment(self)
        return super()._generate(metered, *args, **kwargs)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A column called `items` or `values` is the column, not the method of a dict.
        if type(obj) is Record:
            try:
                return obj[attribute]
            except KeyError:
                if attribute not in ("items", "keys", "values", "get"):
                    return self.undefined(obj=obj, name=attribute)
                if attribute == "get":
                    return obj.find
        elif type(obj) is _Namespace and attribute in (own := _own_attribute(obj, "_Namespace__attrs")):
            return own[attribute]
        elif type(obj) is dict and attribute in obj and not hasattr(dict, attribute):
            return obj[attribute]
        elif (type(obj), attribute) in self._known_safe and (value := getattr(obj, attribute, None)) is not None:
            return value
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        is_safe = attr not in _FORBIDDEN and super().is_safe_attribute(obj, attr, value)
        # Jinja's answer depends on the type and the name alone, but it wraps a string's format on its way out.
        if is_safe and attr != "format":
            self._known_safe.add((type(obj), attr))
        return is_safe

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if (safe := super().wrap_str_format(value)) is None:
            return None
        if any(_WIDE_FIELD.search(spec or "") for _, _, spec, _ in Formatter().parse(value.__self__)):
            raise BudgetExceeded(WIDEST)
        return self._metered("format", lambda _, *args, **kwargs: safe(*args, **kwargs), value.__self__)

    def _joined(self, value: Any) -> Any:
        self.budget.spend(self.budget.size(value) // 2 if isinstance(value, Sized) else 5)
        return value

    def _extreme(self, pick: Callable[..., Any], *values: Any) -> Any:
        if _NUMBERS.issuperset(map(type, values)):
            return pick(values)
        return self.call_filter(pick.__name__, self.budget.pay_for([*values]))

    def _searched(self, value: Any) -> Any:
        if isinstance(value, (str, list, tuple, range)):
            self.budget.spend(len(value) if type(value) is range else self.budget.size(value) // 20)
        return value

    def _metered_test(self, name: str, test: Any) -> Callable[..., Any]:
        @wraps(test)
        def metered(value: Any, *args: Any, **kwargs: Any) -> Any:
            if name in ("odd", "even", "divisibleby") and isinstance(value, str):  # their % would format it
                check_cost(self.budget, "format", value, [*args, *kwargs.values()])
            return test(value, *map(self._searched, args), **{k: self._searched(v) for k, v in kwargs.items()})

        return metered

    def call(self, context: Context, work: Any, /, *args: Any, **kwargs: Any) -> Any:
        if type(work) is Macro:
            return self.macros.call(context, work, args, kwargs, self._manner())
        if type(work) in (FunctionType, MethodType) and work.__name__ in _LIGHT:
            return work(*args, **{name: value for name, value in kwargs.items() if name[0] != "_"})
        if isinstance(work, type) and work is not dict:
            self.macros.note_state()
        owner = self._searched(getattr(work, "__self__", None))
        if (name := getattr(work, "__name__", "")) in EXPENSIVE and isinstance(owner, str):
            check_cost(self.budget, name, owner, [*args, *kwargs.values()], is_method=True)
        return self.budget.pay_for(super().call(context, work, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if type(left) is float or (type(right) is float and operator != "%"):
            return self.binop_table[operator](left, right)
        if type(left) is int and type(right) is int and operator != "**":
            return self.budget.pay_for(self.binop_table[operator](left, right))
        a, b = (side.number if isinstance(side, Numeral) else side for side in (left, right))
        if operator == "*":
            many, count = (a, b) if isinstance(b, int) else (b, a)
            if isinstance(many, str | list | tuple) and isinstance(count, int):
                self.budget.need(2 * len(many) * count)
        elif operator == "**" and isinstance(a, int) and isinstance(b, int) and (abs(a).bit_length() - 1) * b > 400:
            raise BudgetExceeded("100 digits for a number")
        elif operator == "%" and isinstance(a, str):
            check_cost(self.budget, "format", a, [b])
        return self.budget.pay_for(self.binop_table[operator](left, right))

    def _metered(self, name: str, work: Callable[..., Any], *bound: object) -> Callable[..., Any]:
        # Some filters are passed Jinja's context before their value.
        skip = int(hasattr(work, "jinja_pass_arg"))

        @wraps(work)
        def metered(*args: Any, **kwargs: Any) -> Any:
            args = (*bound, *args) if bound else args
            if name == "round" and type(args[0]) is float and args[1:] in _USUAL_PLACES and not kwargs:
                return work(*args)
            if isinstance(value := args[skip], (str, list, range)):
                self.budget.spend(len(value) // 4 if isinstance(value, str) else 4 * len(value))
            if name in EXPENSIVE:
                check_cost(self.budget, name, value, [*args[skip + 1 :], *kwargs.values()])
            result = work(*args, **kwargs)
            # Work that is put off would escape the count.
            return self.budget.pay_for(list(result) if hasattr(type(result), "__next__") else result)

        return metered
