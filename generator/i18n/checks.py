"""What a translation has to keep of its source: placeholders, tags, icons, addresses and stars."""

import re
from collections.abc import Iterator

from ..core.languages import plural_rules
from ..core.problems import InvalidValue, listed
from ..templating.markup import ICON_NAME
from .message import EVERYWHERE, TAG, Message, Parts, Placeholder, parse, written

_TARGET = re.compile(r"\]\(([^()]*)\)")
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\U000f0000-\U000f00ff]")  # the last carry notes through a document


def _placeholders(parts: Parts) -> Iterator[Placeholder]:
    for part in parts:
        if isinstance(part, Placeholder):
            yield part
            yield from (placeholder for form in (part.forms or {}).values() for placeholder in _placeholders(form))


def check(source: Message, translation: str, language: str) -> None:
    """Refuses a translation that has lost or changed anything but words."""
    _, plural, counted = source.forms
    original = plural or source.text
    if (stray := _UNPRINTABLE.search(translation)) and stray[0] not in original:
        raise InvalidValue(
            "invalid-translation",
            f"This translation holds the invisible character U+{ord(stray[0]):04X}.",
            "Type it again without.",
        )
    if source.kind != "text":
        _check_placeholders(parse(original), parse(translation), counted, language)
        original, translation = (written(parse(text), str, str, lambda _: "other") for text in (original, translation))
        _check_tags(original, translation)
    elif strays := [
        tag[0] for tag in TAG.finditer(translation) if tag["name"] in EVERYWHERE and tag[0] not in original
    ]:
        raise InvalidValue(
            "invalid-translation",
            f"In a text from the data, {strays[0]} would be printed as it is.",
            "Remove it. A new line may be typed.",
        )
    for what, pattern, shape in (("icon", ICON_NAME, ":{}:"), ("address", _TARGET, "({})")):
        wanted, found = ({shape.format(name) for name in pattern.findall(text)} for text in (original, translation))
        _same(what, wanted, found)
    if translation.count("**") % 2 > original.count("**") % 2:
        raise InvalidValue(
            "invalid-translation", "A ** in this translation has no partner.", "Put ** on both sides of the bold words."
        )
    if source.kind in ("text", "xml") and "**" in translation and "**" not in original:
        raise InvalidValue(
            "invalid-translation", "The ** in this translation would be printed as stars.", "Remove them."
        )


def _same(what: str, wanted: set[str], found: set[str], optional: str = "") -> None:
    if strays := sorted(found - wanted):
        hint = f"Copy {listed(sorted(wanted))} from the source, untranslated." if wanted else "Remove it."
        raise InvalidValue("invalid-translation", f"The source has no {what} {strays[0]}.", hint, strays[0])
    if lost := sorted(wanted - found - {optional}):
        raise InvalidValue(
            "invalid-translation",
            f"This translation has lost the {what} {lost[0]}.",
            "Copy it from the source, untranslated.",
            lost[0],
        )


def _check_placeholders(original: Parts, translation: Parts, counted: str, language: str) -> None:
    wanted, found = (
        {f"{{{placeholder.name}}}" for placeholder in _placeholders(parts)} for parts in (original, translation)
    )
    # A plural form may spell its number out.
    _same("placeholder", wanted | ({f"{{{counted}}}"} & found if counted else set()), found, f"{{{counted}}}")
    known = [*plural_rules(language).getKeywords()]
    for placeholder in _placeholders(translation):
        if strays := [form for form in placeholder.forms or () if form not in (*known, "one") and form[0] != "="]:
            raise InvalidValue(
                "invalid-translation",
                f'"{strays[0]}" is not a plural form of this language.',
                f"Use {listed(known)}.",
                strays[0],
            )


def _check_tags(original: str, translation: str) -> None:
    wanted, found = (
        {tag[0] for tag in TAG.finditer(t) if tag["name"] not in EVERYWHERE} for t in (original, translation)
    )
    _same("tag", wanted, found)
    opening, closed = (
        {tag["name"] for tag in TAG.finditer(original) if tag["closing"] == slash} for slash in ("", "/")
    )
    names = opening & closed | {"b", "i"}
    opened: list[str] = []
    for closing, name, _ in (tag.groups() for tag in TAG.finditer(translation) if tag["name"] in names):
        if not closing:
            opened.append(name)
        elif not opened or opened.pop() != name:
            raise InvalidValue(
                "invalid-translation",
                f"</{name}> closes nothing here.",
                f"Put <{name}> before the words, and </{name}> after them.",
            )
    if opened:
        raise InvalidValue(
            "invalid-translation", f"<{opened[0]}> is never closed.", f"Put </{opened[0]}> after its words."
        )
