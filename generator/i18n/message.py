"""A message to translate, and its syntax: {placeholders}, {n, plural, one {# card} other {# cards}} and <tags>."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Union

from ..core.problems import InvalidValue, Place

TAG = re.compile(r"<(?P<closing>/?)(?P<name>[A-Za-z][A-Za-z0-9]*) ?(/?)>")
BASIC_TAGS = ("b", "i", "br")  # a translation may add or omit these
COMMON_CONTEXT = "kitpress"  # the msgctxt of the messages on the print guide and in the margins

_PLACEHOLDER_START = re.compile(r"\{\s*(\w+)\s*(?:\}|(,\s*plural\s*,))")
_FORM_START = re.compile(r"\s*(=\d+|\w+)\s*\{")
_PLURAL_END = re.compile(r"\s*\}")
_CODE = re.compile(r"[\W\d]*[Xx][\W\dXYZ]*|#?(?![AHMVX]P-|ATK|DEF|DMG|STR)[A-Z]{1,3}\d?[-_#]\d+[a-z]?(?:/\d+)?")
_MOST_NESTED_PLURALS = 4
_LONGEST_PLURAL_ENTRY = 160  # a longer text keeps its plural inline, so that it is not typed once for each form

MessageKey = tuple[str | None, str]  # a context and a text
Parts = tuple[Union[str, "Placeholder"], ...]


class Placeholder(NamedTuple):
    name: str
    plural_forms: dict[str, Parts] | None = None


class EntryIds(NamedTuple):
    """A message as a catalog stores it. In a plural entry, `count_name` is the placeholder that selects the form."""

    msgid: str
    msgid_plural: str = ""
    count_name: str = ""


class Message(NamedTuple):
    context: str | None
    text: str
    kind: str  # "text" comes from the data and is literal. "plain", "xml" and "markdown" have placeholders.
    place: Place
    comments: tuple[str, ...] = ()  # for translators

    @property
    def key(self) -> MessageKey:
        return self.context, self.text

    @property
    def entry_key(self) -> MessageKey:
        return self.context, self.ids.msgid

    def language(self, kit_language: str) -> str:
        """Returns the language that the message is written in."""
        return "en" if self.context == COMMON_CONTEXT else kit_language

    @property
    def ids(self) -> EntryIds:
        """A short message with exactly one plural becomes a gettext plural entry."""
        parts = parse(self.text) if self.kind != "text" and ", plural," in self.text else ()
        plurals = [part for part in parts if isinstance(part, Placeholder) and part.plural_forms]
        is_simple = [set(each.plural_forms or ()) for each in plurals] == [{"one", "other"}]
        if not is_simple or len(self.text) > _LONGEST_PLURAL_ENTRY:
            return EntryIds(self.text)
        return EntryIds(with_plural_form(parts, "one"), with_plural_form(parts, "other"), plurals[0].name)


def has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_code(text: str) -> bool:
    """Returns whether a text is an amount such as X+1 or an id such as LM-{n}, which need not be translated."""
    return bool(_CODE.fullmatch(re.sub(r"\{\w+\}", "0", text)))


@lru_cache(maxsize=8192)
def parse(text: str) -> Parts:
    return _parse_parts(text, 0, "", 0)[0]


def _parse_parts(text: str, at: int, count_name: str, depth: int) -> tuple[Parts, int]:
    """Parses to the end of the text, or of the plural form. A brace that opens no placeholder is literal."""
    parts: list[str | Placeholder] = [""]
    while at < len(text) and not (count_name and text[at] == "}"):
        if start := _PLACEHOLDER_START.match(text, at):
            forms, at = _parse_plural(text, start.end(), start[1], depth + 1) if start[2] else (None, start.end())
            parts += [Placeholder(start[1], forms), ""]
            continue
        if count_name and text[at] == "#":
            parts += [Placeholder(count_name), ""]
        else:
            parts[-1] = f"{parts[-1]}{text[at]}"
        at += 1
    return tuple(filter(None, parts)), at


def _parse_plural(text: str, at: int, name: str, depth: int) -> tuple[dict[str, Parts], int]:
    forms = {}
    while depth < _MOST_NESTED_PLURALS and (form := _FORM_START.match(text, at)):
        forms[form[1]], at = _parse_parts(text, form.end(), name, depth)
        at += 1
    if "other" not in forms or not (end := _PLURAL_END.match(text, at)):
        hint = f"Write it like {{{name}, plural, one {{# card}} other {{# cards}}}}."
        raise InvalidValue("invalid-translation", f"The plural forms of {{{name}}} are not complete.", hint, text)
    return forms, end.end()


def format_parts(
    parts: Parts, literal: Callable[[str], str], value: Callable[[str], str], select: Callable[[Placeholder], str]
) -> str:
    """Joins the parts. `literal` formats text, `value` fills a placeholder, and `select` names a plural's form."""

    def formatted(part: str | Placeholder) -> str:
        if isinstance(part, str):
            return literal(part)
        if forms := part.plural_forms:
            return "".join(map(formatted, forms.get(select(part), forms["other"])))
        return value(part.name)

    return "".join(map(formatted, parts))


def with_plural_form(parts: Parts, form: str) -> str:
    """Returns the text with this form of every plural, and with its placeholders unfilled."""
    return format_parts(parts, str, "{{{}}}".format, lambda _: form)
