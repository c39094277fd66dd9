"""Checks that a translation keeps its source's placeholders, tags, icons, link addresses and bold markers."""

import re
from collections.abc import Iterator

from ..core.languages import plural_rules
from ..core.problems import InvalidValue, listed
from ..templating.markup import ICON_NAME
from .message import BASIC_TAGS, TAG, Message, Parts, Placeholder, format_parts, parse

_LINK_ADDRESS = re.compile(r"\]\(([^()]*)\)")
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\U000f0000-\U000f00ff]")  # templating reserves that private-use range


def check_translation(message: Message, translation: str, language: str) -> None:
    """Raises InvalidValue if the translation has lost or changed anything but words."""
    _, msgid_plural, count_name = message.ids
    source = msgid_plural or message.text
    if (found := _UNPRINTABLE.search(translation)) and found[0] not in source:
        cause = f"This translation holds the invisible character U+{ord(found[0]):04X}."
        raise _invalid(cause, "Type the text again without it.", found[0])
    if message.kind != "text":
        _check_placeholders(parse(source), parse(translation), count_name, language)
        source, translation = (format_parts(parse(text), str, str, lambda _: "other") for text in (source, translation))
        _check_tags(source, translation)
    elif added := [tag[0] for tag in TAG.finditer(translation) if tag["name"] in BASIC_TAGS and tag[0] not in source]:
        cause = f"In a text from the data, {added[0]} would be printed as it is."
        raise _invalid(cause, "Remove it. For a line break, type a new line.", added[0])
    for noun, pattern, shape in (("icon", ICON_NAME, ":{}:"), ("address", _LINK_ADDRESS, "({})")):
        _check_same(noun, *({shape.format(name) for name in pattern.findall(text)} for text in (source, translation)))
    if translation.count("**") % 2 > source.count("**") % 2:
        raise _invalid("A ** in this translation has no partner.", "Put ** on both sides of the bold words.", "**")
    if message.kind in ("text", "xml") and "**" in translation and "**" not in source:
        raise _invalid("The ** in this translation would be printed as stars.", "Remove them.", "**")


def _invalid(cause: str, hint: str, value: str) -> InvalidValue:
    return InvalidValue("invalid-translation", cause, hint, value)


def _check_same(noun: str, wanted: set[str], found: set[str]) -> None:
    if added := sorted(found - wanted):
        hint = f"Copy {listed(sorted(wanted))} from the source, untranslated." if wanted else "Remove it."
        raise _invalid(f"The source has no {noun} {added[0]}.", hint, added[0])
    if lost := sorted(wanted - found):
        hint = "Copy it from the source, untranslated."
        raise _invalid(f"This translation has lost the {noun} {lost[0]}.", hint, lost[0])


def _placeholders(parts: Parts) -> Iterator[Placeholder]:
    for part in parts:
        if isinstance(part, Placeholder):
            yield part
            for form in (part.plural_forms or {}).values():
                yield from _placeholders(form)


def _check_placeholders(source: Parts, translation: Parts, count_name: str, language: str) -> None:
    # The count is optional, because a plural form may spell its number out.
    wanted, found = (
        {f"{{{each.name}}}" for each in _placeholders(parts) if each.name != count_name}
        for parts in (source, translation)
    )
    count = {f"{{{count_name}}}"} if count_name else set()
    _check_same("placeholder", wanted | count, found | count)
    known = [*plural_rules(language).getKeywords()]
    for form in (form for each in _placeholders(translation) for form in each.plural_forms or ()):
        if form not in (*known, "one") and not form.startswith("="):
            raise _invalid(f'"{form}" is not a plural form of this language.', f"Use {listed(known)}.", form)


def _check_tags(source: str, translation: str) -> None:
    texts = source, translation
    _check_same("tag", *({tag[0] for tag in TAG.finditer(text) if tag["name"] not in BASIC_TAGS} for text in texts))
    opening, closing = ({tag["name"] for tag in TAG.finditer(source) if tag["closing"] == slash} for slash in ("", "/"))
    paired = opening & closing | {"b", "i"}
    opened: list[str] = []
    for slash, name, _ in (tag.groups() for tag in TAG.finditer(translation) if tag["name"] in paired):
        if not slash:
            opened.append(name)
        elif not opened or opened.pop() != name:
            hint = f"Put <{name}> before the words, and </{name}> after them."
            raise _invalid(f"</{name}> closes nothing here.", hint, f"</{name}>")
    if opened:
        raise _invalid(f"<{opened[0]}> is never closed.", f"Put </{opened[0]}> after its words.", f"<{opened[0]}>")
