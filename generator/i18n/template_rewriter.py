"""Connects a translator to a kit's templates."""

from collections.abc import Callable, Collection, Hashable, Mapping
from pathlib import PurePath
from typing import Any

from jinja2 import nodes

from ..core.problems import Place
from ..kit.load import KIT_FILE
from ..templating.environment import is_markdown
from ..templating.held_values import HeldValues
from .filters import I18nFilters
from .message import COMMON_CONTEXT
from .translator import Translator

ENGINE_TEMPLATES = tuple(
    f"common/{name}.xml.j2" for name in ("guide", "margin", "tile", "secret", "site", "stamp", "changes")
)


class TemplateRewriter:
    """Implements templating's Rewriter. A template that is printed in its own language is left unchanged."""

    def __init__(self, translator: Translator, held: HeldValues, box_tags: Collection[str]) -> None:
        self._translator, self._box_tags = translator, box_tags
        self._i18n = I18nFilters(translator, held.hold)
        self.functions: Mapping[str, Callable[..., Any]] = self._i18n.functions
        self.filters: Mapping[str, Callable[..., Any]] = self._i18n.filters
        settings = translator.translates_kit, translator.translates_common, *box_tags
        self.variant = None if translator.extracts_messages else str(settings)

    def start_rendering(self) -> None:
        self._i18n.reset()

    def state(self) -> Hashable:
        return self._i18n.is_suspended(), self._translator.is_measuring, self._translator.macro_scope

    def rewrite_source(self, source: str, name: str | None, start: Place) -> str:
        if not self._is_rewritten(name):
            return source
        from .rewriting.sentences import SentenceRewriter

        kind = "plain" if name is None else "markdown" if is_markdown(name) else "xml"
        return SentenceRewriter(source, kind, _context_of(name), start, self._i18n.register, self._box_tags).rewritten()

    def rewrite_tree(self, tree: nodes.Template, source: str, name: str | None, start: Place) -> None:
        if self._is_rewritten(name):
            from .rewriting.sentences import translator_comments
            from .rewriting.values import ValueRewriter

            ValueRewriter(self._i18n, self._translator, _context_of(name), start, translator_comments(source)).visit(
                tree
            )

    def _is_rewritten(self, name: str | None) -> bool:
        return self._translator.translates_kit or (self._translator.translates_common and name in ENGINE_TEMPLATES)


def _context_of(name: str | None) -> str:
    """Returns the msgctxt of a template's messages."""
    return COMMON_CONTEXT if name in ENGINE_TEMPLATES else PurePath(name or KIT_FILE).name.split(".")[0]
