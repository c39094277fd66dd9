"""Connects a translator to a kit's templates."""

import json
from collections.abc import Callable, Collection, Hashable, Mapping
from pathlib import PurePath
from typing import Any

from jinja2 import nodes

from ..core.problems import Place
from ..kit.load import KIT_FILE
from ..templating.environment import is_markdown
from ..templating.held_values import HeldValues
from .filters import I18nFilters, deserialised
from .lazy_strings import LazyString
from .message import COMMON_CONTEXT, Message
from .translator import Translator

ENGINE_TEMPLATES = tuple(
    f"common/{name}.xml.j2" for name in ("guide", "margin", "ruler", "tile", "secret", "site", "stamp", "changes")
)


class TemplateRewriter:
    """Implements templating's Rewriter. A template that is printed in its own language is left unchanged."""

    lazy_type: type[str] = LazyString

    def __init__(self, translator: Translator, held: HeldValues, box_tags: Collection[str]) -> None:
        self._translator, self._box_tags = translator, box_tags
        self._i18n = I18nFilters(translator, held.hold)
        self.functions: Mapping[str, Callable[..., Any]] = self._i18n.functions
        self.filters: Mapping[str, Callable[..., Any]] = self._i18n.filters
        self.variant = str((translator.translates_kit, translator.translates_common, *box_tags))
        self._found: list[str] = []  # the messages of the template that is being compiled
        self._restored: set[str] = set()

    def start_rendering(self) -> None:
        self._i18n.reset()

    def count_translated(self) -> int:
        return self._translator.lazy_strings_translated

    def state(self) -> Hashable:
        return self._i18n.is_suspended(), self._translator.is_measuring, self._translator.macro_scope

    def rewrite_source(self, source: str, name: str | None, start: Place) -> str:
        self._found = []
        if not self._is_rewritten(name):
            return source
        from .rewriting.sentences import SentenceRewriter

        kind = "plain" if name is None else "markdown" if is_markdown(name) else "xml"
        return SentenceRewriter(source, kind, _context_of(name), start, self._register, self._box_tags).rewritten()

    def rewrite_tree(self, tree: nodes.Template, source: str, name: str | None, start: Place) -> None:
        if self._is_rewritten(name):
            from .rewriting.sentences import translator_comments
            from .rewriting.values import ValueRewriter

            ValueRewriter(self._register, _context_of(name), start, translator_comments(source)).visit(tree)

    def findings(self) -> str:
        return "\n".join(self._found)

    def restore(self, findings: str) -> None:
        if findings not in self._restored:  # each size of piece loads the template again
            self._restored.add(findings)
            for line in findings.splitlines():
                self._report(deserialised(line))

    def _register(self, message: Message) -> str:
        """Reports a message to the translator. Returns it as a string for the compiled template to hold."""
        self._report(message)
        self._found.append(serialised := json.dumps(message))
        return serialised

    def _report(self, message: Message) -> None:
        """A template's messages of the kind "text" are its quoted strings, most of which are never printed."""
        if message.kind == "text":
            self._translator.add_literal(message)
        else:
            self._translator.on_found(message)

    def _is_rewritten(self, name: str | None) -> bool:
        return self._translator.translates_kit or (self._translator.translates_common and name in ENGINE_TEMPLATES)


def _context_of(name: str | None) -> str:
    """Returns the msgctxt of a template's messages."""
    return COMMON_CONTEXT if name in ENGINE_TEMPLATES else PurePath(name or KIT_FILE).name.split(".")[0]
