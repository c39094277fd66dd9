"""Jinja for a stranger's kit: sandboxed and escaped, with every failure reported at its line."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from jinja2 import FunctionLoader, Template, nodes
from markupsafe import Markup, escape

from ..core.problems import KitError, Place
from ..i18n.filters import ENGINE_TEMPLATES, I18nFilters, Prose, context_of
from ..i18n.translator import FinalText, Translator
from ..kit.files import Files, read_text, shown
from ..kit.load import KIT_FILE
from ..kit.values import fold
from ..kit.xml_file import Places
from .budget import BudgetExceeded
from .bytecode_cache import Compiled
from .errors import Missing, explained
from .functions import FILTERS, FUNCTIONS, printable
from .source_lines import END, HELD, MarkingSandbox, SourceLines, is_markdown

LONGEST_XML = 2_000_000
MOST_TAGS = 60_000
_STEPS_FOR_A_TAG = 60
LARGEST_TEMPLATE = 500_000  # bytes
_QUOTED_OR_NAME = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])[^\W\d]\w*(?:-\w+)*""")
_NAMED = re.compile(r"""\{%[-+]?\s*(?:import|include|extends|from)\s+["']([^"']+)""")
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


class Templates:
    def __init__(self, files: Files, names: Mapping[str, object], translator: Translator) -> None:
        self._files, self._voice = files, translator
        self._speech = I18nFilters(translator, self._hold)
        self._asked_at = Place("")
        self.trim_shape: object = None  # of the piece that `piece` describes
        self._read: set[str] = set()
        self._sources: dict[str, str] = {}
        self._loaded: dict[str, Template] = {}
        self._lines: dict[tuple[str, Place], Template | str] = {}
        self.places = Places()
        self.held: list[str] = []
        self._jinja = MarkingSandbox(
            FILTERS | self._speech.filters,
            lambda: (self._speech.is_muted, self.trim_shape),
            loader=FunctionLoader(self._source),
            autoescape=True,
            undefined=Missing,
            bytecode_cache=None
            if translator.hears_all
            else Compiled(f"{translator.rewrites_kit} {translator.rewrites_common}"),
            auto_reload=False,
            keep_trailing_newline=True,
            extensions=[SourceLines],
        )
        self._jinja.places, self._jinja.rewritten, self._jinja.voiced = self.places, self._rewritten, self._voiced
        self._jinja.globals.update({**FUNCTIONS, **names, **self._speech.functions, "_hold": self._hold})
        self.budget = self._jinja.budget

    @property
    def is_stateless(self) -> bool:
        return self._jinja.macros.stateless

    def define(self, names: Mapping[str, object]) -> None:
        """Changes what templates see, without compiling them again."""
        self._jinja.globals.update(names)
        self.budget.spent = 0
        self._jinja.macros.forget()
        for template in (*self._loaded.values(), *(self._jinja.cache or {}).values()):
            template.globals.update(names)
            template._module = None

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]]:
        path = self._files.find(name)
        self._read.add(shown(path))
        self.places.number(shown(path))
        self._sources[name] = read_text(path, self._files.encoding, LARGEST_TEMPLATE)
        return self._sources[name], shown(path), lambda: True

    def _is_rewritten(self, name: str | None) -> bool:
        return self._voice.rewrites_kit or (self._voice.rewrites_common and name in ENGINE_TEMPLATES)

    def _rewritten(self, source: str, name: str, file: str) -> str:
        if not self._is_rewritten(name):
            return source
        kind = "markdown" if is_markdown(name) else "xml"
        return self._in_sentences(source, kind, name, Place(file, 1))

    def _in_sentences(self, source: str, kind: str, name: str, start: Place) -> str:
        from ..i18n.rewriting.sentences import Rewriter

        return Rewriter(source, kind, context_of(name), start, self._speech.enter).rewritten()

    def _voiced(self, tree: nodes.Template, name: str | None, file: str | None) -> nodes.Template:
        if self._is_rewritten(name):
            from ..i18n.rewriting.sentences import notes_in
            from ..i18n.rewriting.values import ValueRewriter

            start, notes = (Place(file or "", 1), notes_in(self._sources[name])) if name else (self._asked_at, {})
            ValueRewriter(self._speech, self._voice, context_of(name or KIT_FILE), start, notes).visit(tree)
        return tree

    def _hold(self, value: object) -> Markup:
        """Keeps a printed value out of Markdown's sight, so that a * or a # in data stays text."""
        if isinstance(value, Prose):
            return value
        self.held.append(str(escape(printable(value))))
        return Markup(f"{HELD}{len(self.held) - 1}{END}")

    def load(self, name: str, asked_at: Place) -> Template:
        if name not in self._loaded:
            with self.reporting(asked_at):
                start = Place(shown(self._files.find(name)), 1)
            with self.reporting(start):
                template = self._loaded[name] = self._jinja.get_template(name)
            # Each rendering copies the globals, which Jinja keeps in a ChainMap that is slow to copy.
            template.globals = dict(template.globals)
        return self._loaded[name]

    def load_all(self, name: str, asked_at: Place) -> None:
        """A template, and every one that it names, whether or not it would come to use them."""
        if name not in self._loaded:
            self.load(name, asked_at)
            for other in _NAMED.findall(self._sources[name]):
                with suppress(KitError):
                    self.load_all(other, asked_at)

    def uses(self, name: str) -> set[str]:
        """Which of `item` and `copy` a template can see, itself or through what it takes in."""
        source = self._sources[name]
        return {word for word in ("item", "copy") if re.search(rf"\b({word}|include|extends|context)\b", source)}

    def render(self, template: Template, names: dict[str, Any]) -> str:
        self.budget.renew()
        self._speech.resume()
        try:
            return self.bounded(template.render(names))
        except Exception as error:
            raise self._explained(error, Place(template.filename or ""), names) from None

    def bounded(self, xml: str) -> str:
        tags = xml.count("<")
        self.budget.spent += _STEPS_FOR_A_TAG * tags  # for laying it out
        if len(xml) > LONGEST_XML or tags > MOST_TAGS:
            raise BudgetExceeded(f"{LONGEST_XML:,} characters or {MOST_TAGS:,} tags for one piece or document")
        return xml

    def expression(self, text: str, place: Place) -> Callable[..., Any]:
        """A Jinja expression from kit.yaml, as a function of the names that it may use."""
        if text.isdecimal() or text.lower() in _ANSWERS:
            constant = int(text[:12]) if text.isdecimal() else _ANSWERS[text.lower()]
            return lambda **_: constant
        with self.reporting(place):
            source = _QUOTED_OR_NAME.sub(self._as_known, text.strip().removeprefix("{{").removesuffix("}}"))
            compiled = self._jinja.compile_expression(source, undefined_to_none=False)

        def evaluate(**names: object) -> Any:
            with self.reporting(place, names):
                value = compiled(**names)
                bool(value)  # an unknown name fails only when it is used
                return value

        return evaluate

    def _as_known(self, name: re.Match[str]) -> str:
        """To Jinja, my-cards would be a subtraction."""
        return fold(name[0]) if fold(name[0]) in self._jinja.globals else name[0]

    def text(self, source: str, place: Place) -> str:
        """A line from kit.yaml that may use Jinja, as plain text."""
        with self.reporting(place):
            if (source, place) not in self._lines:
                self._lines[source, place] = self._line(source, place)
            line = self._lines[source, place]
            return FinalText(" ".join((line if isinstance(line, str) else line.render()).split()))

    def _line(self, source: str, place: Place) -> Template | str:
        if self._voice.rewrites_kit:
            source = self._in_sentences(source, "plain", KIT_FILE, place)
        plain = f"{{% autoescape false %}}{source}{{% endautoescape %}}"
        return self._jinja.from_string(plain) if "{" in source else source

    @contextmanager
    def reporting(self, otherwise: Place, names: Iterable[str] = ()) -> Iterator[None]:
        self.budget.renew()
        self._asked_at = otherwise
        try:
            yield
        except Exception as error:
            raise self._explained(error, otherwise, names) from None

    def _explained(self, error: Exception, place: Place, names: Iterable[str]) -> Exception:
        return explained(error, place, self._read, (*names, *self._jinja.globals), self._sources.values())
