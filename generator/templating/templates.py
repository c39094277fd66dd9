"""Loads and renders a kit's templates and the Jinja in its kit.yaml. Every failure is reported at its line."""

import re
from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from inspect import isroutine
from typing import Any

from jinja2 import Template

from ..core.problems import KitError, Place
from ..kit.values import fold
from .budget import BudgetExceeded
from .environment import KitEnvironment, RecordingContext
from .errors import Scope, as_kit_error

LONGEST_XML = 2_000_000
MOST_TAGS = 60_000
_STEPS_FOR_A_TAG = 60  # the cost of laying it out
_QUOTED_OR_NAME = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])[^\W\d]\w*(?:-\w+)*""")
_NAMED_TEMPLATE = re.compile(r"""\{%[-+]?\s*(?:import|include|extends|from)\s+["']([^"']+)""")
_BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}


class Templates:
    """A kit's templates with one fixed set of global names."""

    def __init__(self, jinja: KitEnvironment) -> None:
        self._jinja, self.places, self.held, self.budget = jinja, jinja.places, jinja.held, jinja.budget
        self._loaded: dict[str, Template] = {}

    def with_names(self, names: Mapping[str, object], caches_macros: bool = True) -> "Templates":
        """Returns templates that see these names too. Imported macros see only globals, so each set needs its own."""
        jinja = self._jinja.overlay()
        jinja.globals, jinja.caches_macros, jinja.names_read = {**jinja.globals, **names}, caches_macros, set()
        return Templates(jinja)

    def recording_names(self) -> "Templates":
        """Returns templates that keep `names_read`, as do all that are made from them."""
        other = self.with_names({})
        other._jinja.context_class = RecordingContext
        return other

    @property
    def names_read(self) -> Set[str]:
        """Every name that these templates have looked up so far, also in the macros and files that they use."""
        return self._jinja.names_read

    def with_wrapped_functions(self, wrap: Callable[[str, Any, bool], Any]) -> "Templates":
        """Returns templates in which `wrap(name, function, is_filter)` replaces each global function and filter."""
        other = self.with_names(
            {name: wrap(name, each, False) for name, each in self._jinja.globals.items() if isroutine(each)}
        )
        other._jinja.filters = {name: wrap(name, each, True) for name, each in self._jinja.filters.items()}
        return other

    def replace_source(self, name: str, source: str) -> None:
        """Makes a template that is not yet loaded have this source in place of its file's."""
        self._jinja.sources[self._jinja.file_of(name)] = source

    def load(self, name: str, asked_at: Place) -> Template:
        if name not in self._loaded:
            with self.reporting(asked_at):
                start = Place(self._jinja.file_of(name), 1)
            with self.reporting(start):
                self._loaded[name] = self._jinja.get_template(name)
        return self._loaded[name]

    def source_with_imports(self, name: str, asked_at: Place) -> str:
        """Loads a template and all that it names, whether or not rendering would reach them. Returns their sources."""
        sources = {name: self.source_of(self.load(name, asked_at))}
        waiting = _NAMED_TEMPLATE.findall(sources[name])
        for other in waiting:
            if other not in sources:
                with suppress(KitError):
                    sources[other] = self.source_of(self.load(other, asked_at))
                    waiting += _NAMED_TEMPLATE.findall(sources[other])
        return "".join(sources.values())

    def source_of(self, template: Template) -> str:
        return self._jinja.sources[template.filename or ""]

    @property
    def sources(self) -> Mapping[str, str]:
        """The source of each template that has been loaded, by its file."""
        return self._jinja.sources

    def line_at(self, place: Place) -> str:
        """Returns a line of a loaded template, or nothing if the place is in another kind of file."""
        start = (place.line or 1) - 1
        return "".join(self._jinja.sources.get(place.file, "").split("\n")[start : start + 1])

    def may_use(self, template: Template, name: str) -> bool:
        """Tells whether a name that is passed to `render` can reach a template, or one that it includes."""
        return not self._jinja.names_in(self.source_of(template)).isdisjoint((name, "include", "extends", "context"))

    def render(self, template: Template, names: Mapping[str, Any]) -> str:
        self.budget.start_rendering()
        self._jinja.rewriter.start_rendering()
        try:
            return self.checked_xml(template.render(names))
        except Exception as error:
            raise self._as_kit_error(error, Place(template.filename or ""), names) from None

    def checked_xml(self, xml: str) -> str:
        """Charges for the tags in a template's output, and checks its size."""
        tags = xml.count("<")
        self.budget.spent += _STEPS_FOR_A_TAG * tags
        if len(xml) > LONGEST_XML or tags > MOST_TAGS:
            raise BudgetExceeded(f"{LONGEST_XML:,} characters or {MOST_TAGS:,} tags for one piece or document")
        return xml

    def expression(self, text: str, place: Place) -> Callable[..., Any]:
        """Compiles an expression from kit.yaml to a function, which takes further names as keywords."""
        if text.isdecimal() or text.lower() in _BOOLEANS:
            constant = int(text[:12]) if text.isdecimal() else _BOOLEANS[text.lower()]
            return lambda **_: constant
        with self.reporting(place):
            source = _QUOTED_OR_NAME.sub(self._as_global, text.strip().removeprefix("{{").removesuffix("}}"))
            compiled = self._jinja.compile_expression(source, undefined_to_none=False)

        def evaluate(**names: object) -> Any:
            with self.reporting(place, names):
                value = compiled(**names)
                bool(value)  # an unknown name fails only when it is used
                return value

        return evaluate

    def _as_global(self, name: re.Match[str]) -> str:
        """Respells a global such as my-cards, which Jinja would read as a subtraction."""
        return fold(name[0]) if fold(name[0]) in self._jinja.globals else name[0]

    def text(self, source: str, place: Place) -> str:
        """Renders a line of kit.yaml that may use Jinja, as plain text."""
        with self.reporting(place):
            if "{" in (text := self._jinja.rewriter.rewrite_source(source, None, place)):
                text = self._jinja.from_string(f"{{% autoescape false %}}{text}{{% endautoescape %}}").render()
            return " ".join(text.split())

    @contextmanager
    def reporting(self, otherwise: Place, names: Mapping[str, object] | None = None) -> Iterator[None]:
        """Turns what the block raises into a KitError, at `otherwise` unless a template's line is known."""
        self.budget.start_rendering()
        self._jinja.inline_place = otherwise
        try:
            yield
        except Exception as error:
            raise self._as_kit_error(error, otherwise, names or {}) from None

    def _as_kit_error(self, error: Exception, otherwise: Place, names: Mapping[str, object]) -> Exception:
        jinja = self._jinja
        return as_kit_error(
            error,
            otherwise,
            Scope(jinja.sources, {**jinja.globals, **names}, jinja.filters, jinja.tests, jinja.globals.values()),
        )
