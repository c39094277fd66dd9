"""A sentence with its {placeholders}, its {n, plural, one {# card} other {# cards}} and its tags."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, Union

from ..languages import plural_rules
from ..problems import Place, Unusable, listed

TAG = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9]*) ?(/?)>")
ICON_NAME = re.compile(r"(?<![0-9A-Za-z:]):([A-Za-z][\w-]*):(?![0-9A-Za-z])")
EVERYWHERE = ("b", "i", "br")  # the tags that a translator may add to any sentence
COMMON = "kitpress"  # the context of the words on the print guide and in the margins

_OPENING = re.compile(r"\{\s*(\w+)\s*(?:\}|(,\s*plural\s*,))")
_FORM = re.compile(r"\s*(=\d+|\w+)\s*\{")
_CLOSING = re.compile(r"\s*\}")
_TARGET = re.compile(r"\]\(([^()]*)\)")
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\U000f0000-\U000f00ff]")  # the last carry notes through a document
_LONGEST_SPLIT = 160  # a longer text is not worth writing out once for each plural form

Key = tuple[str | None, str]  # a context and a text
Parts = tuple[Union[str, "Slot"], ...]


class Slot(NamedTuple):
    name: str
    forms: dict[str, Parts] | None = None


class Source(NamedTuple):
    """Something to translate. A `text` from the data is taken letter for letter, and the other kinds are parsed."""

    context: str | None
    text: str
    kind: str  # text, plain, xml or markdown
    place: Place
    notes: tuple[str, ...] = ()

    @property
    def key(self) -> Key:
        return self.context, self.text

    @property
    def forms(self) -> tuple[str, str, str]:
        """Its msgid and, if it counts one thing, its msgid_plural and the placeholder that counts."""
        parts = parse(self.text) if self.kind != "text" and ", plural," in self.text else ()
        counted = [part for part in parts if isinstance(part, Slot) and part.forms]
        if len(counted) != 1 or len(self.text) > _LONGEST_SPLIT or set(counted[0].forms or ()) != {"one", "other"}:
            return self.text, "", ""
        one, other = (written(parts, str, "{{{}}}".format, lambda _, form=form: form) for form in ("one", "other"))  # type: ignore[misc]
        return one, other, counted[0].name


@lru_cache(maxsize=8192)
def parse(text: str) -> Parts:
    return _parts(text, 0, "", 0)[0]


def _parts(text: str, at: int, counted: str, depth: int) -> tuple[Parts, int]:
    """Up to the end or, inside a plural form, up to its closing brace. Any other brace is text."""
    parts: list[str | Slot] = [""]
    while at < len(text) and not (counted and text[at] == "}"):
        if opening := _OPENING.match(text, at):
            forms, at = _forms(text, opening.end(), opening[1], depth + 1) if opening[2] else (None, opening.end())
            parts += [Slot(opening[1], forms), ""]
        else:
            parts[-1:] = [parts[-1], Slot(counted), ""] if counted and text[at] == "#" else [f"{parts[-1]}{text[at]}"]
            at += 1
    return tuple(filter(None, parts)), at


def _forms(text: str, at: int, name: str, depth: int) -> tuple[dict[str, Parts], int]:
    forms = {}
    while depth < 4 and (form := _FORM.match(text, at)):
        forms[form[1]], at = _parts(text, form.end(), name, depth)
        at += 1
    if "other" not in forms or not (closing := _CLOSING.match(text, at)):
        hint = f"Write it like {{{name}, plural, one {{# card}} other {{# cards}}}}."
        raise Unusable(f"The plural forms of {{{name}}} are not complete.", hint)
    return forms, closing.end()


def written(parts: Parts, words: Callable[[str], str], value: Callable[[str], str], form: Callable[[Slot], str]) -> str:
    return "".join(
        words(part)
        if isinstance(part, str)
        else written(part.forms.get(form(part), part.forms["other"]), words, value, form)
        if part.forms
        else value(part.name)
        for part in parts
    )


def _slots(parts: Parts) -> Iterator[Slot]:
    for part in parts:
        if isinstance(part, Slot):
            yield part
            yield from (slot for form in (part.forms or {}).values() for slot in _slots(form))


def check(source: Source, translation: str, language: str) -> None:
    """Refuses a translation that has lost or changed anything but words."""
    _, plural, counted = source.forms
    original = plural or source.text
    if (stray := _UNPRINTABLE.search(translation)) and stray[0] not in original:
        raise Unusable(
            f"This translation holds the invisible character U+{ord(stray[0]):04X}.", "Type it again without."
        )
    if source.kind != "text":
        _check_slots(parse(original), parse(translation), counted, language)
        original, translation = (written(parse(text), str, str, lambda _: "other") for text in (original, translation))
        _check_tags(original, translation)
    elif strays := [tag[0] for tag in TAG.finditer(translation) if tag[2] in EVERYWHERE and tag[0] not in original]:
        raise Unusable(
            f"In a text from the data, {strays[0]} would be printed as it is.", "Remove it. A new line may be typed."
        )
    for what, pattern, shape in (("icon", ICON_NAME, ":{}:"), ("address", _TARGET, "({})")):
        wanted, found = ({shape.format(name) for name in pattern.findall(text)} for text in (original, translation))
        _same(what, wanted, found)
    if translation.count("**") % 2 > original.count("**") % 2:
        raise Unusable("A ** in this translation has no partner.", "Put ** on both sides of the bold words.")
    if source.kind in ("text", "xml") and "**" in translation and "**" not in original:
        raise Unusable("The ** in this translation would be printed as stars.", "Remove them.")


def _same(what: str, wanted: set[str], found: set[str], optional: str = "") -> None:
    if strays := sorted(found - wanted):
        hint = f"Copy {listed(sorted(wanted))} from the source, untranslated." if wanted else "Remove it."
        raise Unusable(f"The source has no {what} {strays[0]}.", hint)
    if lost := sorted(wanted - found - {optional}):
        raise Unusable(f"This translation has lost the {what} {lost[0]}.", "Copy it from the source, untranslated.")


def _check_slots(original: Parts, translation: Parts, counted: str, language: str) -> None:
    wanted, found = ({f"{{{slot.name}}}" for slot in _slots(parts)} for parts in (original, translation))
    # A plural form may spell its number out.
    _same("placeholder", wanted | ({f"{{{counted}}}"} & found if counted else set()), found, f"{{{counted}}}")
    known = [*plural_rules(language).getKeywords()]
    for slot in _slots(translation):
        if strays := [form for form in slot.forms or () if form not in (*known, "one") and form[0] != "="]:
            raise Unusable(f'"{strays[0]}" is not a plural form of this language.', f"Use {listed(known)}.")


def _check_tags(original: str, translation: str) -> None:
    wanted, found = (
        Counter(tag[0] for tag in TAG.finditer(t) if tag[2] not in EVERYWHERE) for t in (original, translation)
    )
    _same("tag", set(wanted), set(found))
    opening, closed = ({tag[2] for tag in TAG.finditer(original) if tag[1] == slash} for slash in ("", "/"))
    names = opening & closed | {"b", "i"}
    opened: list[str] = []
    for closing, name, _ in (tag.groups() for tag in TAG.finditer(translation) if tag[2] in names):
        if not closing:
            opened.append(name)
        elif not opened or opened.pop() != name:
            raise Unusable(
                f"</{name}> closes nothing here.", f"Put <{name}> before the words, and </{name}> after them."
            )
    if opened:
        raise Unusable(f"<{opened[0]}> is never closed.", f"Put </{opened[0]}> after its words.")
