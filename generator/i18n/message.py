"""A sentence with its {placeholders}, its {n, plural, one {# card} other {# cards}} and its tags."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Union

from ..core.problems import InvalidValue, Place

TAG = re.compile(r"<(?P<closing>/?)(?P<name>[A-Za-z][A-Za-z0-9]*) ?(/?)>")
EVERYWHERE = ("b", "i", "br")  # the tags that a translator may add to any sentence
COMMON = "kitpress"  # the context of the words on the print guide and in the margins

_OPENING = re.compile(r"\{\s*(\w+)\s*(?:\}|(,\s*plural\s*,))")
_FORM = re.compile(r"\s*(=\d+|\w+)\s*\{")
_CLOSING = re.compile(r"\s*\}")
_DEEPEST = 4  # plurals within plurals
_LONGEST_SPLIT = 160  # a longer text is not worth writing out once for each plural form

MessageKey = tuple[str | None, str]  # a context and a text
Parts = tuple[Union[str, "Placeholder"], ...]


class Placeholder(NamedTuple):
    name: str
    forms: dict[str, Parts] | None = None


class Forms(NamedTuple):
    """A source as a catalog holds it. Only one that counts one thing has a plural, and a placeholder that counts."""

    msgid: str
    plural: str = ""
    counted: str = ""


class Message(NamedTuple):
    """Something to translate. A `text` from the data is taken letter for letter, and the other kinds are parsed."""

    context: str | None
    text: str
    kind: str  # text, plain, xml or markdown
    place: Place
    notes: tuple[str, ...] = ()

    @property
    def key(self) -> MessageKey:
        return self.context, self.text

    @property
    def entry_key(self) -> MessageKey:
        return self.context, self.forms.msgid

    @property
    def forms(self) -> Forms:
        parts = parse(self.text) if self.kind != "text" and ", plural," in self.text else ()
        counted = [part for part in parts if isinstance(part, Placeholder) and part.forms]
        if len(counted) != 1 or len(self.text) > _LONGEST_SPLIT or set(counted[0].forms or ()) != {"one", "other"}:
            return Forms(self.text)
        return Forms(in_form(parts, "one"), in_form(parts, "other"), counted[0].name)


@lru_cache(maxsize=8192)
def parse(text: str) -> Parts:
    return _parts(text, 0, "", 0)[0]


def _parts(text: str, at: int, counted: str, depth: int) -> tuple[Parts, int]:
    """Up to the end or, inside a plural form, up to its closing brace. Any other brace is text."""
    parts: list[str | Placeholder] = [""]
    while at < len(text) and not (counted and text[at] == "}"):
        if opening := _OPENING.match(text, at):
            forms, at = _forms(text, opening.end(), opening[1], depth + 1) if opening[2] else (None, opening.end())
            parts += [Placeholder(opening[1], forms), ""]
        else:
            parts[-1:] = (
                [parts[-1], Placeholder(counted), ""] if counted and text[at] == "#" else [f"{parts[-1]}{text[at]}"]
            )
            at += 1
    return tuple(filter(None, parts)), at


def _forms(text: str, at: int, name: str, depth: int) -> tuple[dict[str, Parts], int]:
    forms = {}
    while depth < _DEEPEST and (form := _FORM.match(text, at)):
        forms[form[1]], at = _parts(text, form.end(), name, depth)
        at += 1
    if "other" not in forms or not (closing := _CLOSING.match(text, at)):
        hint = f"Write it like {{{name}, plural, one {{# card}} other {{# cards}}}}."
        raise InvalidValue("invalid-translation", f"The plural forms of {{{name}}} are not complete.", hint)
    return forms, closing.end()


def written(
    parts: Parts, words: Callable[[str], str], value: Callable[[str], str], form: Callable[[Placeholder], str]
) -> str:
    return "".join(
        words(part)
        if isinstance(part, str)
        else written(part.forms.get(form(part), part.forms["other"]), words, value, form)
        if part.forms
        else value(part.name)
        for part in parts
    )


def in_form(parts: Parts, form: str) -> str:
    """With that form of each plural, and its placeholders still to be filled."""
    return written(parts, str, "{{{}}}".format, lambda _: form)
