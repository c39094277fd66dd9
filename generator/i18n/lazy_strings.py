"""Strings that are translated only when they are printed, so that a template's logic sees the kit's language."""

from collections.abc import Callable
from typing import Any, Self

from markupsafe import Markup

from ..kit.formatted_text import FormattedText
from ..kit.numerals import Numeral
from ..kit.values import Record, Rows, fold
from .emphasis import emphasis_comments
from .message import Message, has_words


class LazyString(str):
    """A text from the data or from kit.yaml, with the message that gives its context and place."""

    message: Message

    @classmethod
    def of(cls, message: Message, text: str) -> Self:
        lazy = cls(text)
        lazy.message = message
        return lazy


class KeywordName(LazyString):
    """A keyword's first form. Its message has all the forms, and only the first of the translated ones is printed."""


class LazyMarkup(Markup):
    """The output of a {% set %} block in the kit's language, with its translation attached."""

    _translation: Markup | None = None  # a filter returns a new instance, which has none

    @classmethod
    def of(cls, original: Markup, translation: Markup) -> Markup:
        if original == translation:
            return original
        lazy = cls(original)
        lazy._translation = translation
        return lazy

    def translated(self, translate: Callable[[str], str]) -> str:
        if self._translation is not None:
            return self._translation
        return translate(self.unescape()) if self.isprintable() and "<" not in self else Markup(self)


def lazy_copy(
    value: Any, context: str, messages: list[Message], parent: Record | Rows | None = None, key: Any = None
) -> Any:
    """Returns a copy of some data in which every text is a LazyString. Adds their messages to `messages`."""
    if isinstance(value, Record):
        record = Record(value.at(), {name: value.at(name).line or 1 for name in value})
        record.update(
            {name: lazy_copy(each, f"{context}.{fold(name)}", messages, value, name) for name, each in value.items()}
        )
        return record
    if isinstance(value, Rows):
        rows = Rows(value.at(), [value.at(index).line or 1 for index in range(len(value))])
        rows.extend(lazy_copy(each, context, messages, value, index) for index, each in enumerate(value))
        return rows
    if type(value) not in (str, Numeral, FormattedText) or parent is None or not has_words(value):
        return value
    name = parent.find("name") or parent.find("title") if isinstance(parent, Record) else None
    comments = (f"Of “{name}”.",) if isinstance(name, str) and name != value else ()
    messages.append(Message(context, value.strip(), "text", parent.at(key), comments + emphasis_comments(value)))
    # A number that is shown with words, such as "5 HP", keeps its value. The translator finds its message by its text.
    return value if isinstance(value, Numeral) else LazyString.of(messages[-1], value)
