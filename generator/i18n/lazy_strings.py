"""Text that stays in the kit's language until it is printed. In the data, it is marked with its column and line."""

from collections.abc import Callable
from typing import Any, Self

from markupsafe import Markup

from ..kit.values import Record, Rows, fold
from .message import Message


class Phrase(str):
    source: Message

    @classmethod
    def of(cls, source: Message, text: str) -> Self:
        phrase = cls(text)
        phrase.source = source
        return phrase


class Passage(Markup):
    """What a {% set %} block has written. Logic sees it in the kit's language, as it sees a phrase."""

    _translation: Markup | None = None  # which a filter's result lacks

    @classmethod
    def of(cls, original: Markup, translation: Markup) -> Markup:
        if original == translation:
            return original
        passage = cls(original)
        passage._translation = translation
        return passage

    def printed(self, say: Callable[[str], str]) -> str:
        if self._translation is not None:
            return self._translation
        return say(self.unescape()) if self.isprintable() and "<" not in self else Markup(self)


def has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def phrased(
    value: Any, context: str, found: list[Message], holder: Record | Rows | None = None, key: Any = None
) -> Any:
    """A copy of some data. `found` gets the source of every text in it."""
    if isinstance(value, Record):
        record = Record(value.at(), {name: value.at(name).line or 1 for name in value})
        record.update(
            {name: phrased(each, f"{context}.{fold(name)}", found, value, name) for name, each in value.items()}
        )
        return record
    if isinstance(value, Rows):
        rows = Rows(value.at(), [value.at(index).line or 1 for index in range(len(value))])
        rows.extend(phrased(each, context, found, value, index) for index, each in enumerate(value))
        return rows
    if type(value) is not str or holder is None or not has_words(value):
        return value
    name = holder.find("name") or holder.find("title") if isinstance(holder, Record) else None
    notes = (f"Of “{name}”.",) if isinstance(name, str) and name != value else ()
    found.append(Message(context, value.strip(), "text", holder.at(key), notes))
    return Phrase.of(found[-1], value)
