"""The Jinja functions and filters that depend on the language. Rewritten templates call those that start with _."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from ..core.languages import lower_case, plural_rules, upper_case
from ..core.problems import Place
from ..templating.functions import printable
from ..templating.held_values import MarkdownText
from .lazy_strings import LazyMarkup
from .message import Message, has_words
from .translator import FinalText, Translator, plural_operand

# Unlike a colour, a key or a path, prose has a space, a capital, an accent or a full stop.
PROSE = re.compile(r"[^\W\d_]{2}[^\w]*\s|\s[^\W\d_]{3}|[A-Z][a-z]{2}|[^\x00-\x7f\W]|[a-z][.!?]")


@lru_cache(maxsize=8192)
def deserialised(serialised: str) -> Message:
    """Returns the message that a compiled template holds as JSON."""
    context, text, kind, place, comments = json.loads(serialised)
    return Message(context, text, kind, Place(*place), tuple(comments))


class I18nFilters:
    def __init__(self, translator: Translator, hold: Callable[[object], Markup]) -> None:
        """`hold` keeps a value out of a Markdown document until that has been parsed."""
        self._translator, self._hold = translator, hold
        self._untranslated = Translator(translator.source_language)
        self._active = translator  # one of those two
        self.functions: dict[str, Callable[..., Any]] = {
            "_": self._gettext,
            "_sentence": self._sentence,
            "_lazy_markup": LazyMarkup.of,
            "_suspend": self._suspend,
            "_resume": self._resume,
        }
        self.filters: dict[str, Callable[..., Any]] = {
            "_translate": self._translate,
            "_translate_each": lambda values: [*map(self._active.translate, values)],
            "_final": lambda text: FinalText(text) if type(text) is str else text,
            "verbatim": self._verbatim,
            "plural": self._plural,
            "listed": self._listed,
            "upper": lambda text: self._recased(upper_case, text),
            "lower": lambda text: self._recased(lower_case, text),
        }

    def reset(self) -> None:
        """Resumes translation, which a rendering that failed may have left suspended."""
        self._active = self._translator

    def is_suspended(self) -> bool:
        return self._active is self._untranslated

    def _suspend(self) -> Translator:
        """Leaves text in the kit's language until the result is passed to `_resume`."""
        previous, self._active = self._active, self._untranslated
        return previous

    def _resume(self, previous: Translator, value: object) -> object:
        self._active = previous
        return value

    def _translate(self, value: Any, is_text: bool = True, in_sentence: bool = False) -> Any:
        """A value in a sentence is left as it is, because formatting the sentence translates it."""
        is_text = is_text or isinstance(value, LazyMarkup) or _is_prose(value)
        return self._active.translate(value) if is_text and not in_sentence else value

    def _sentence(self, serialised: str, values: Mapping[str, Any], tags: Mapping[str, str]) -> str:
        message = deserialised(serialised)
        text = self._format(message, values, tags)
        if self._active is self._untranslated and message.kind == "xml" and not values:
            # Template logic may compare this text, so its quotation marks stay as they were typed.
            return Markup(str(text).replace("&#39;", "'").replace("&#34;", '"'))
        return text

    def _gettext(self, text: str, /, _serialised: str = "", **values: Any) -> str:
        """A template's _(). Rewriting adds the serialised message if `text` is a constant."""
        message = deserialised(_serialised) if _serialised else Message(None, str(text), "xml", Place(""))
        return self._format(message, values, {})

    def _format(self, message: Message, values: Mapping[str, Any], tags: Mapping[str, str]) -> str:
        escapes: dict[str, Callable[[Any], object]] = {"plain": str, "xml": escape, "markdown": self._hold}
        types: dict[str, type[str]] = {"plain": FinalText, "xml": Markup, "markdown": MarkdownText}
        text = self._active.format(message, values, tags, lambda value: str(escapes[message.kind](printable(value))))
        return types[message.kind](text)

    def _verbatim(self, value: Any) -> Any:
        text = self._active.verbatim(str(printable(value)))
        return value if isinstance(value, Markup) else text

    def _plural(self, number: object, one: str, other: str, **more: str) -> str:
        form = plural_rules(self._active.source_language).select(plural_operand(printable(number)))
        return {"one": one, **more}.get(form, other).replace("#", str(number))

    def _listed(self, values: Iterable[object], last: str = "and") -> str:
        values = [*map(printable, values)]
        if any(isinstance(each, Markup) for each in values):
            return Markup(self._active.format_list([str(escape(each)) for each in values], last))
        text = self._active.format_list([*map(str, values)], last)
        is_final = any(isinstance(each, FinalText) for each in values) or not has_words("".join(map(str, values)))
        return FinalText(text) if is_final else text

    def _recased(self, recase: Callable[[str, str], str], text: object) -> str:
        if isinstance(text, Markup):
            return text.upper() if recase is upper_case else text.lower()
        # Only printed text follows the target language's rules. A Turkish dotted I would break the name of an icon.
        is_printed = isinstance(text, FinalText) or not self._active.translates_kit
        recased = recase(str(printable(text)), self._active.language if is_printed else self._active.source_language)
        return FinalText(recased) if isinstance(text, FinalText) else recased


def _is_prose(value: object) -> bool:
    """Outside a <text>, a value may be a colour, a name, a path or attributes, which must not be translated."""
    return isinstance(value, str) and bool(PROSE.search(value)) and '="' not in value
