"""The base translator, which formats messages and prints them in the kit's own language."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

from markupsafe import Markup

from ..core.languages import joined, plural_rules, reads_right_to_left
from ..core.problems import Place, Problem
from ..kit.formatted_text import FormattedText
from ..kit.glossary import keyword_forms
from ..kit.numerals import Numeral, number_in
from ..templating.markup import ICON_NAME
from .emphasis import translation_runs
from .escaping import as_inline_markdown, as_markup
from .lazy_strings import KeywordName, LazyMarkup, LazyString, lazy_copy
from .message import Message, Parts, Placeholder, format_parts, has_words, parse

# A draft adds these invisible characters to a text, for layout to act on.
DRAFT_MARK = "\u2063"  # outline the text's box
SHRINK_MARK = "\u2064"  # shrink the text as far as it takes to fit
WITHOUT_MARKS = str.maketrans("", "", DRAFT_MARK + SHRINK_MARK)
_ANY_TAG = re.compile("<[^<>]*>")
_ALWAYS_OTHER = 1000.5  # a number whose plural form is "other" in every language


class MessageFormat(NamedTuple):
    """A parsed message or translation, with the language whose plural rules apply to it."""

    parts: Parts
    language: str
    is_translated: bool = False


class FinalText(str):
    """Text that is already in the language to print, and must not be translated again."""

    source: Message | None = None  # if it is the translation of a text from the data


class _FinalFormattedText(FinalText, FormattedText):
    """The translation of a cell that has bold or italic."""


class Translator:
    translates_kit = False
    translates_common = False  # the print guide and the margins
    is_measuring = False
    macro_scope = ""  # a macro's output is reused only while this stays the same
    lazy_strings_translated = 0
    catalog_files: Sequence[str] = ()
    symbols: re.Pattern[str] | None = None  # matches the kit's symbols, which are the same in every language

    def __init__(self, language: str) -> None:
        self.language = self.source_language = language
        self._lazy_data: Mapping[str, Any] | None = None
        self._data_messages: list[Message] = []
        self._known_texts: dict[str, Message] = {}  # these give a place to a plain string when it is printed

    @property
    def folder_suffix(self) -> str:
        """What the name of the output folder ends in."""
        return self.language if self.translates_kit else ""

    def lazy_data(self, data: Mapping[str, Any]) -> Mapping[str, Any]:
        """Returns the kit's data with texts that are translated when they are printed."""
        if not self.translates_kit:
            return data
        if self._lazy_data is None:
            self._lazy_data = {name: lazy_copy(value, name, self._data_messages) for name, value in data.items()}
            self._known_texts |= {message.text: message for message in reversed(self._data_messages)}
        return self._lazy_data

    def lazy(self, text: str, context: str, place: Place) -> str:
        """Returns a text from kit.yaml as a string that is translated when it is printed."""
        if not self.translates_kit or not has_words(text) or isinstance(text, FinalText):
            return text
        return LazyString.of(self.on_found(Message(context, text.strip(), "text", place)), text)

    def add_literal(self, literal: Message) -> None:
        """Records the place of a quoted string in a template, in case it is printed."""
        self._known_texts.setdefault(literal.text, literal)

    def verbatim(self, text: str) -> FinalText:
        """Returns text that is the same in every language."""
        # Without an isolate, right-to-left text would move the number that starts a file's name to its end.
        needs_isolate = has_words(text) and not (text[0].isalpha() and text[-1].isalpha())
        return FinalText(f"\u2068{text}\u2069" if needs_isolate and reads_right_to_left(self.language) else text)

    def translate(self, value: Any) -> Any:
        """Returns the translation of any value that a template prints as text."""
        self.lazy_strings_translated += isinstance(value, LazyString)
        if self.translates_kit and isinstance(value, LazyMarkup):
            return value.translated(self.translate)
        if not self.translates_kit or isinstance(value, FinalText | Markup | bool):
            return value
        if not isinstance(value, str) or not has_words(value):
            return self._format_number(value) if isinstance(value, str | float) else value
        if self.has_only_symbols(value):
            return value
        if isinstance(value, LazyString):
            text, source = self._translate_text(value.message), value.message.text
            final = FinalText(text)
            if isinstance(value, KeywordName):
                words = text.rstrip(DRAFT_MARK + SHRINK_MARK)
                final = FinalText("".join(keyword_forms(words)[:1]) + text[len(words) :])
            elif isinstance(text, FormattedText):
                final = _FinalFormattedText.of(text.runs())
            elif isinstance(source, FormattedText):
                final = _FinalFormattedText.of(source.runs() if text == source else translation_runs(source, text))
            final.source = value.message
            return final
        # A game's rules return copies of the data, which are plain strings.
        text = str(value).strip()
        message = self._known_texts.get(text) or Message(None, text, "text", Place(""))
        return FinalText(value.replace(text, self._translate_text(message)))

    def has_only_symbols(self, text: str) -> bool:
        """Returns whether a text such as {2}{W} or :coin(3): has no words to translate."""
        text = ICON_NAME.sub(lambda icon: "" if icon[0].endswith("):") else icon[0], text) if "):" in text else text
        return not has_words(self.symbols.sub("", text) if self.symbols else text)

    def format(
        self, message: Message, values: Mapping[str, Any], tags: Mapping[str, str], escape: Callable[[Any], str]
    ) -> str:
        """Translates a sentence and fills it in. `tags` maps each short tag to the template's own."""
        parts, language, is_translated = self._format_of(message, values)

        def literal(text: str) -> str:
            return as_markup(self._literal(text), message.kind, tags, is_translated)

        def value(name: str) -> str:
            if name not in values:
                return f"{{{name}}}"
            return self._embedded(escape(self.translate(values[name])), values[name])

        def select(placeholder: Placeholder) -> str:
            number = plural_operand(values.get(placeholder.name))
            exact = f"={number:g}"
            return exact if exact in (placeholder.plural_forms or ()) else str(plural_rules(language).select(number))

        text = format_parts(parts, literal, value, select)
        return as_inline_markdown(text, message.text) if is_translated and message.kind == "markdown" else text

    # Subclasses override the methods below.

    def as_printed(self, value: object) -> object:
        """Returns the translation with which a cell has been printed, or else the cell. It reports nothing."""
        return value

    def format_list(self, words: list[str], last: str) -> str:
        return joined(words, last, self.language)

    def measuring(self) -> AbstractContextManager[None]:
        """Returns a context for texts that are only measured. Their translations' problems are not reported."""
        return nullcontext()

    def on_found(self, message: Message) -> Message:
        """Is called for each message in a template or in kit.yaml, printed or not. Returns the message to use."""
        return message

    def check_messages(self, messages: Iterable[Message]) -> None:
        """Checks the translations of messages that this build may not print."""

    def on_lost_keyword(self, message: Message, keyword: str, forms: Sequence[str]) -> None:
        """Is called if a message has a keyword, and its translation has none of that keyword's translated forms."""

    def check_paragraph(self, text: str, place: Place) -> None:
        """Is called for each paragraph that is laid out."""

    def errors(self, layout_problems: list[Problem]) -> list[Problem]:
        """Returns the translator's own errors and those of layout. One that a translation caused is moved to it."""
        return layout_problems

    def tolerate(self, errors: list[Problem]) -> bool:
        """Returns whether the build may be tried again, with the translations that caused these errors marked."""
        return False

    def warnings(self) -> list[Problem]:
        return []

    def _translate_text(self, message: Message) -> str:
        """Returns the translation of a message that has no placeholders."""
        return message.text

    def _format_of(self, message: Message, values: Mapping[str, Any]) -> MessageFormat:
        return MessageFormat(parse(message.text), self.source_language)

    def _literal(self, text: str) -> str:
        """Returns what to print for the text between two placeholders."""
        return text

    def _embedded(self, text: str, value: object) -> str:
        """Returns what to print inside a sentence for a value, whose formatted form is `text`."""
        return text

    def _format_number(self, value: str | float) -> Any:
        return value


def without_tags(value: object) -> str:
    return _ANY_TAG.sub("", str(value)).strip()


def plural_operand(value: object) -> float:
    """Returns the number that selects a plural form. A value that is not a number selects "other"."""
    number = number_in(value if isinstance(value, Numeral) else without_tags(value))
    return _ALWAYS_OTHER if number is None else abs(number)
