"""Says a kit's words in the kit's own language, and notes what there is to translate."""

import html
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from ..core.languages import joined, plural_rules, reads_right_to_left
from ..core.problems import Place, Problem
from ..kit.numerals import NUMERAL, Numeral
from .escaping import as_markup, read_like
from .lazy_strings import Passage, Phrase, has_words, phrased
from .message import Message, MessageKey, Parts, Placeholder, parse, written

UNTRANSLATED = "\u2063"  # invisible, and tells layout to mark the box
_ANY_TAG = re.compile("<[^<>]*>")
_MANY = 1000.5  # a number whose plural form is "other" in every language


class Wording(NamedTuple):
    parts: Parts
    language: str  # whose plural forms it uses
    is_translated: bool = False


class FinalText(str):
    """Text that is in its final language."""


class Scene(NamedTuple):
    """Where some words are printed. With no part, it is the print guide."""

    part: str = ""
    id: str = ""
    options: Mapping[str, object] = {}


class Translator:
    rewrites_kit = False  # whether the kit's templates have to be taken apart into sentences
    rewrites_common = is_made_up = False
    hears_all = False  # whether it has to be there when each template is compiled

    def __init__(self, language: str) -> None:
        self.language = self.source_language = language
        self.sources: dict[MessageKey, Message] = {}  # all that is known to be printed
        self.data: list[Message] = []
        self.files: list[str] = []  # the catalogs that it speaks from
        self._printed: dict[MessageKey, None] = {}
        self.columns: set[str | None] = set()  # of the data, those that are printed
        self.literals: dict[str, Place] = {}  # the quoted strings in templates
        self.samples: dict[MessageKey, dict[str, str]] = {}
        self.verbatim: set[str] = set()
        self._by_text: dict[str, Message] = {}
        self._marked: Mapping[str, Any] | None = None

    def phrased(self, data: Mapping[str, Any]) -> Mapping[str, Any]:
        if not self.rewrites_kit:
            return data
        if self._marked is None:
            self._marked = {name: phrased(value, name, self.data) for name, value in data.items()}
            self._by_text = {source.text: source for source in reversed(self.data)}
        return self._marked

    def phrase(self, text: str, context: str, place: Place) -> str:
        if not self.rewrites_kit or not has_words(text):
            return text
        return Phrase.of(self.note(Message(context, text.strip(), "text", place)), text)

    def unchanged(self, text: str) -> FinalText:
        self.verbatim.add(text)
        # From right to left, the number that opens a file's name would move to its end.
        is_loose = has_words(text) and not (text[0].isalpha() and text[-1].isalpha())
        return FinalText(f"\u2068{text}\u2069" if is_loose and reads_right_to_left(self.language) else text)

    def note(self, source: Message) -> Message:
        return self.sources.setdefault(source.key, source)

    def take_printed(self) -> list[MessageKey]:
        """Returns the messages that have been printed since the last call."""
        printed, self._printed = [*self._printed], {}
        return printed

    def _heard(self, source: Message) -> Message:
        self._printed[source.key] = None
        self.note(source)
        return source

    def say(self, value: Any) -> Any:
        """Any value that a template prints as text."""
        if self.rewrites_kit and isinstance(value, Passage):
            return value.printed(self.say)
        if not self.rewrites_kit or isinstance(value, FinalText | Markup | bool):
            return value
        if not isinstance(value, str) or isinstance(value, Numeral) or not has_words(value):
            return self._number(value) if isinstance(value, str | float) else value
        if isinstance(value, Phrase):
            self.columns.add(value.source.context)
            return FinalText(self._text(self._heard(value.source)))
        # A game's rules hand back copies of the data, which have lost their marks.
        text = str(value).strip()
        source = self._by_text.get(text) or Message(None, text, "text", self.literals.get(text, Place("")))
        return FinalText(value.replace(text, self._text(self._heard(source))))

    def sentence(
        self, source: Message, values: Mapping[str, Any], tags: Mapping[str, str], hold: Callable[[Any], str]
    ) -> str:
        """`tags` has the template's own tag for each short one, and `hold` makes a value safe to print."""
        parts, language, translated = self._wording(self._heard(source), values)
        self.samples.setdefault(source.key, {name: html.unescape(_untagged(each)) for name, each in values.items()})

        def words(text: str) -> str:
            return as_markup(self._words(text), source.kind, tags, translated)

        def value(name: str) -> str:
            return self._embedded(hold(self.say(values[name])), values[name]) if name in values else f"{{{name}}}"

        def form(placeholder: Placeholder) -> str:
            number = number_in(values.get(placeholder.name))
            exact = f"={number:g}"
            return exact if exact in (placeholder.forms or ()) else str(plural_rules(language).select(number))

        text = written(parts, words, value, form)
        return read_like(source.text, text) if translated and source.kind == "markdown" else text

    def listed(self, words: list[str], last: str) -> str:
        return joined(words, last, self.language)

    def _text(self, source: Message) -> str:
        return source.text

    def _wording(self, source: Message, values: Mapping[str, Any]) -> Wording:
        return Wording(parse(source.text), self.source_language)

    def _words(self, text: str) -> str:
        return text

    def _number(self, value: str | float) -> Any:
        return value

    def _embedded(self, text: str, value: object) -> str:
        return text

    def expect(self, sources: Iterable[Message]) -> None:
        """Checks words that other options would print."""

    def printed(self, text: str, place: Place) -> None:
        """Is shown every paragraph that is set."""

    def blamed(self, problems: list[Problem]) -> list[Problem]:
        """Problems of layout, moved to where they are mended, together with the voice's own."""
        return problems

    def warnings(self) -> list[Problem]:
        return []


def _untagged(value: object) -> str:
    return _ANY_TAG.sub("", str(value)).strip()


def number_in(value: object) -> float:
    text = _untagged(value)
    return abs(Numeral(text).number) if NUMERAL.fullmatch(text) else _MANY
