"""The Jinja environment of a kit. It marks each tag and line of a template with its place in the source."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, MutableMapping
from functools import partial
from types import CodeType
from typing import Any, Protocol

from jinja2 import FunctionLoader, nodes
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context, Macro

from ..core.problems import Place
from ..kit.files import Files, read_text, shown
from ..kit.xml_file import Places
from .bytecode_cache import TemplateCache
from .errors import Missing
from .functions import FILTERS, FUNCTIONS
from .held_values import END, LINE, OPTIONAL, HeldValues
from .macro_cache import MacroCache
from .sandbox import Sandbox
from .syntax_errors import check_braces
from .whitespace import trimmed

LARGEST_TEMPLATE = 500_000  # bytes
_LINE_BREAK = re.compile(r"(?<!\s)[^\S\n]*+\n\s*")
_END_OF_CALL = re.compile(r"\{%\s*endcall\s*%\}(?=[ \t]*\n)")
_TAG_AT_LINE_END = re.compile(r"(?<=[^\n+-])[%#]\}(?=[ \t]*\n)")


class Rewriter(Protocol):
    """Changes templates as they are compiled. Translation is added through this. A `name` of None means kit.yaml."""

    functions: Mapping[str, Callable[..., Any]]
    filters: Mapping[str, Callable[..., Any]]
    variant: str  # rewriters with the same variant share compiled templates
    lazy_type: type[str]  # of the data's texts, which are translated when they are printed

    def rewrite_source(self, source: str, name: str | None, start: Place) -> str: ...

    def rewrite_tree(self, tree: nodes.Template, source: str, name: str | None, start: Place) -> None: ...

    def findings(self) -> str:
        """Returns what was found in the template that was rewritten last, to be cached with its code."""

    def restore(self, findings: str) -> None:
        """Is called in place of rewriting a template that comes from the cache."""

    def start_rendering(self) -> None: ...

    def count_translated(self) -> int:
        """Returns how often a text of `lazy_type` has been translated."""

    def state(self) -> Hashable:
        """Returns what a macro's output and its effects depend on, besides its arguments."""


def is_markdown(name: str | None) -> bool:
    return (name or "").lower().removesuffix(".j2").endswith(".md")


class KitEnvironment(Sandbox):
    def __init__(
        self, files: Files, rewriter: Rewriter, held: HeldValues, filters: Mapping[str, Callable[..., Any]]
    ) -> None:
        super().__init__(
            {**FILTERS, **rewriter.filters, **filters},
            loader=FunctionLoader(self._load),
            autoescape=True,
            undefined=Missing,
            bytecode_cache=TemplateCache(rewriter),
            auto_reload=False,
            keep_trailing_newline=True,
            extensions=[_SourceMarks],
        )
        self.globals.update({**FUNCTIONS, **rewriter.functions, "_hold": held.hold})
        self.files, self.rewriter, self.held, self.places = files, rewriter, held, Places()
        self.sources: dict[str, str] = {}  # of the loaded templates, by file
        self.inline_place = Place("")  # of the text from kit.yaml that is being compiled
        self.names_read: set[str] = set()  # filled only if the context class is RecordingContext
        # The environments that are overlaid on this one, one for each set of options, share these.
        self._file_names: dict[str, str] = {}
        self._inline_code: dict[tuple[str, Place], CodeType] = {}
        self._names_in: dict[str, frozenset[str]] = {}
        self._macros, self.caches_macros = MacroCache(rewriter.lazy_type, rewriter.count_translated), True

    def file_of(self, name: str) -> str:
        if name not in self._file_names:
            self._file_names[name] = shown(self.files.find(name))
        return self._file_names[name]

    def compile(self, source: Any, name: Any = None, *args: Any, **kwargs: Any) -> Any:
        """A text or an expression from kit.yaml, which has no name, is compiled only once."""
        if name:
            return super().compile(source, name, *args, **kwargs)
        if (key := (repr(source), self.inline_place)) not in self._inline_code:
            self._inline_code[key] = super().compile(source)
        return self._inline_code[key]

    def names_in(self, source: str) -> frozenset[str]:
        """Returns the names and keywords in a template's tags."""
        if source not in self._names_in:
            self._names_in[source] = frozenset(word for _, kind, word in self.lex(source) if kind == "name")
        return self._names_in[source]

    def _load(self, name: str) -> tuple[str, str, Callable[[], bool]]:
        if (file := self.file_of(name)) not in self.sources:
            self.sources[file] = read_text(self.files.find(name), self.files.encoding, LARGEST_TEMPLATE)
            self.places.number(file)
            self._macros.note_source(file, self.sources[file])
        return self.sources[file], file, lambda: True

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is TemplateModule and attribute[0] != "_" and (value := vars(obj).get(attribute)) is not None:
            if type(value) is Macro:
                self._macros.note_imported(value)
            return value
        return super().getattr(obj, attribute)

    def call(self, context: Context, work: Any, /, *args: Any, **kwargs: Any) -> Any:
        if type(work) is not Macro or not self.caches_macros:
            return super().call(context, work, *args, **kwargs)
        state = context.eval_ctx.autoescape, self.rewriter.state()
        return self._macros.output(work, args, kwargs, state, partial(super().call, context, work, *args, **kwargs))

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """The globals never change, and each rendering copies a dict far faster than Jinja's ChainMap."""
        return {**self.globals, **(d or {})}

    def transformed(self, tree: nodes.Template, name: str | None, filename: str | None) -> nodes.Template:
        start = Place(filename, 1) if filename else self.inline_place
        self.rewriter.rewrite_tree(tree, self.sources.get(filename or "", ""), name, start)
        return tree


class RecordingContext(Context):
    environment: KitEnvironment

    def resolve_or_missing(self, key: str) -> Any:
        self.environment.names_read.add(key)
        return super().resolve_or_missing(key)


class _SourceMarks(Extension):
    environment: KitEnvironment

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        if name:
            source = self.environment.rewriter.rewrite_source(source, name, Place(filename or "", 1))
        if not is_markdown(name):
            return trimmed(source)
        # A call block keeps its line end, or the next line would run on from what it writes.
        return _TAG_AT_LINE_END.sub(rf"\g<0>{OPTIONAL}", trimmed(_END_OF_CALL.sub(rf"\g<0>{OPTIONAL}", source)))

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        markdown = is_markdown(stream.name)
        for token in stream:
            line = token.lineno
            if token.type == "data" and stream.name:
                if not markdown:
                    check_braces(token.value, Place(stream.filename or "", line))
                text = self.environment.places.mark(token.value, stream.filename or "", line)
                if markdown:
                    *whole, rest = text.split("\n")
                    text = "".join(f"{part}{LINE}{line + n}{END}\n" for n, part in enumerate(whole)) + rest
                # An XML template's own line ends become spaces, so that only those in data break a line of text.
                yield Token(line, "data", text if markdown else _LINE_BREAK.sub(" ", text))
            elif markdown and token.type == "variable_begin":
                yield from (token, Token(line, "name", "_hold"), Token(line, "lparen", "("))
            elif markdown and token.type == "variable_end":
                yield from (Token(line, "rparen", ")"), token)
            else:
                yield token
