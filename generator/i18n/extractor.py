"""A translator that records a kit's messages as its templates are compiled and rendered."""

import html
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from .lazy_strings import LazyString
from .message import Message, MessageKey
from .translator import MessageFormat, Translator, without_tags


class PrintLocation(NamedTuple):
    """The part and piece that print a message, and with which options. An empty part means the print guide."""

    part: str = ""
    id: str = ""
    options: Mapping[str, object] = {}
    preset: str = ""
    is_secret: bool = False


class ExtractedMessage(NamedTuple):
    message: Message
    examples: Mapping[str, str]  # a value for each placeholder
    location: PrintLocation
    pieces: Sequence[PrintLocation] = ()  # one of each look among the pieces that may print it


class MessageExtractor(Translator):
    translates_kit = translates_common = True

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self._messages: dict[MessageKey, Message] = {}
        self._examples: dict[MessageKey, dict[str, str]] = {}
        self._printed_columns: set[str | None] = set()
        self._found_in: dict[MessageKey, PrintLocation] = {}
        self._printed_in: dict[MessageKey, PrintLocation] = {}
        self._location: PrintLocation | None = None
        self._in_block: set[MessageKey] = set()
        self._looks: set[tuple[str, str, int]] = set()
        self._pieces_of_part: dict[str, list[PrintLocation]] = {}
        self._pieces_of_message: dict[MessageKey, list[PrintLocation]] = {}

    @contextmanager
    def at(self, location: PrintLocation) -> Iterator[None]:
        """Gives this location to the messages that are found or printed in the block."""
        self._location, self.macro_scope, self._in_block = location, location.part, set()
        try:
            yield
        finally:
            self._location = None

    def on_face(self, xml: str) -> None:
        """Records the location's piece for the messages in the block, unless an earlier face had the same XML."""
        assert self._location
        if (look := (self._location.preset, self._location.part, hash(xml))) not in self._looks:
            self._looks.add(look)
            self._pieces_of_part.setdefault(self._location.part, []).append(self._location)
            for key in self._in_block:
                self._pieces_of_message.setdefault(key, []).append(self._location)

    def _pieces(self, message: Message) -> list[PrintLocation]:
        """A template's sentence may be in a macro, whose output the part's other pieces reuse without running it."""
        own = self._pieces_of_message.get(message.key, [])
        parts = () if message.kind == "text" else dict.fromkeys(each.part for each in own)
        return [*own, *(each for part in parts for each in self._pieces_of_part[part])]

    def messages(self) -> list[ExtractedMessage]:
        """Returns the messages, in the order of their files and lines."""
        # A column that is printed is translated whole, including rows that no option prints.
        for message in self._data_messages:
            if message.context in self._printed_columns and not self.has_only_symbols(message.text):
                self.on_found(message)
        messages, locations = self._messages.values(), self._found_in | self._printed_in
        order = {file: index for index, file in enumerate(dict.fromkeys(each.place.file for each in messages))}
        return [
            ExtractedMessage(
                each, self._examples.get(each.key, {}), locations.get(each.key, PrintLocation()), self._pieces(each)
            )
            for each in sorted(messages, key=lambda each: (order[each.place.file], each.place.line or 0))
        ]

    def on_found(self, message: Message) -> Message:
        if self._location and message.key not in self._messages:
            self._found_in[message.key] = self._location
        return self._messages.setdefault(message.key, message)

    def translate(self, value: Any) -> Any:
        if isinstance(value, LazyString):
            self._printed_columns.add(value.message.context)
        return super().translate(value)

    def _on_printed(self, message: Message) -> None:
        self.on_found(message)
        if self._location:
            self._printed_in.setdefault(message.key, self._location)
            self._in_block.add(message.key)

    def _translate_text(self, message: Message) -> str:
        self._on_printed(message)
        return message.text

    def _format_of(self, message: Message, values: Mapping[str, Any]) -> MessageFormat:
        self._on_printed(message)
        examples = {name: html.unescape(without_tags(value)) for name, value in values.items()}
        self._examples.setdefault(message.key, examples)
        return super()._format_of(message, values)
