"""Checks that a translation keeps its source's numbers, signs, placeholders, tags, icons, links and stars."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import polib

from ..core.languages import plural_rules
from ..core.problems import InvalidValue, Place, Problem, listed, suggest
from ..kit.formatted_text import FormattedText
from ..kit.readers.error_values import suspected_error_in
from ..templating.markup import ICON_NAME, STYLE_TAG, style_tag_pairs
from .catalog import WAIVER, Catalog, waivers
from .message import BASIC_TAGS, TAG, Message, Parts, Placeholder, format_parts, parse
from .numbers import changed_number, doubtful_number, lost_number_word, swapped_numbers
from .signs import changed_sign, changes_the_value

CHECKS = (
    "numbers",
    "order",
    "signs",
    "placeholders",
    "tags",
    "icons",
    "symbols",
    "keywords",
    "links",
    "bold",
    "formulas",
)  # an entry can waive these

_LINK_ADDRESS = re.compile(r"\]\(([^()]*)\)")
_EMPHASIS = re.compile(r"\*\*|(?<![\w\\])\*[^\s*][^*]*\*")
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\U000f0000-\U000f00ff]")  # templating reserves that private-use range
_MARKUP = re.compile(rf"{_LINK_ADDRESS.pattern}|{ICON_NAME.pattern}|\[/?(?:#\w+|\w+=[^\[\]]+)\]|&#?\w+;")
_VALUE = "\ufffc"  # stands for a placeholder's value
_FEW_COUNTS = 4  # a plural form for at most this many numbers may spell its number out, as in msgfmt


class Fault(NamedTuple):
    """A check that a translation fails. If `check` is empty, the fault cannot be waived."""

    check: str
    cause: str
    hint: str
    value: str
    is_printable: bool = True  # whether a draft can show the translation in spite of it
    is_doubt: bool = False  # whether correct translations often have it too, so that it is only a warning

    @property
    def may_be_meant(self) -> bool:
        """Whether it is a choice of words, which the translator can judge, and not broken markup."""
        return self.is_doubt or self.check in ("numbers", "signs")


def problem_of(faults: Sequence[Fault], place: Place, is_in_cell: bool = False) -> Problem:
    """Reports an entry's first fault. Those that may be meant are reported together, since they are waived together."""
    first = faults[0]
    together = [each for each in faults if each.may_be_meant] if first.may_be_meant else [first]
    cause = " ".join(dict.fromkeys(each.cause for each in together))
    hint = " ".join(dict.fromkeys(each.hint for each in together))
    if first.is_doubt:
        problem = place.warning("doubtful-translation", cause, hint, first.value)
    else:
        problem = place.problem("invalid-translation", cause, hint, first.value)
    if not first.check:
        return problem
    if is_in_cell:
        return problem.with_hint(
            f"{hint} If it is right, move it from the cell to the catalog, where a check can be waived."
        )
    checks = ", ".join(dict.fromkeys(each.check for each in together))
    waiver = f'If it is right, give the entry the comment "{WAIVER} {checks}".'
    return problem.with_command(waiver, "waive" if first.may_be_meant else "")


def entry_faults(
    message: Message, entry: polib.POEntry, catalog: Catalog, kit_language: str, symbols: re.Pattern[str] | None
) -> list[Fault]:
    """Returns the faults in an entry's translations, except those that the entry waives. Doubts come last."""
    source_language = message.language(kit_language)
    texts, waived = catalog.translations(entry), waivers(entry)
    if unknown := [name for name in waived if name not in CHECKS]:
        return [Fault("", f'There is no check "{unknown[0]}" to ignore.', suggest(unknown[0], CHECKS), unknown[0])]
    if entry.msgid_plural and len(texts) != catalog.nplurals:
        cause = f"This entry has {len(texts)} plural forms, not {catalog.nplurals}."
        return [Fault("", cause, "Give one translation for each form.", entry.msgid, is_printable=False)]
    faults: list[Fault] = []
    for form, text in enumerate(texts):
        counts = catalog.counts[form] if entry.msgid_plural else None
        try:
            faults += _faults(message, text, source_language, catalog.language, counts) if text else ()
            faults += _card_text_faults(message.text, text, symbols) if text and message.kind == "text" else ()
        except InvalidValue as error:
            faults.append(Fault("", error.cause, error.hint, str(error.value), is_printable=False))
    return sorted((fault for fault in faults if fault.check not in waived), key=lambda fault: fault.is_doubt)


def _faults(
    message: Message, translation: str, source_language: str, language: str, counts: list[int] | None
) -> Iterator[Fault]:
    """`counts` has the numbers that take this plural form. Raises InvalidValue for broken syntax."""
    msgid, msgid_plural, count_name = message.ids
    is_formatted = isinstance(message.text, FormattedText)
    source = msgid if counts == [1] else msgid_plural or msgid
    if (found := _UNPRINTABLE.search(translation)) and found[0] not in source:
        cause = f"This translation holds the invisible character U+{ord(found[0]):04X}."
        raise _invalid(cause, "Type the text again without it.", found[0])
    before, after = ((text,) if message.kind == "text" else parse(text) for text in (source, translation))
    source, translation = _flattened(before), _flattened(after)
    if (error := suspected_error_in(translation)) and not suspected_error_in(source):
        cause = f'"{error}" is left over from a spreadsheet formula, and is not a translation.'
        yield Fault("formulas", cause, "Type the translation.", error, is_printable=False)
        return
    if message.kind != "text":
        has_few_counts = counts is not None and len(counts) <= _FEW_COUNTS
        yield from _placeholder_faults(before, after, count_name, has_few_counts, language)
        yield from _differences("tags", "tag", _own_tags(source), _own_tags(translation))
        yield from _unbalanced_tags(source, translation)
    elif added := [tag[0] for tag in TAG.finditer(translation) if tag["name"] in BASIC_TAGS and tag[0] not in source]:
        cause = f"In a text from the data, {added[0]} would be printed as it is."
        yield Fault("tags", cause, "Remove it. For a line break, type a new line.", added[0])
    icons = [{icon[0] for icon in ICON_NAME.finditer(text)} for text in (source, translation)]
    # An icon that the source lacks may not exist.
    yield from (fault._replace(is_printable=icons[1] <= icons[0]) for fault in _differences("icons", "icon", *icons))
    links = [{f"({address})" for address in _LINK_ADDRESS.findall(text)} for text in (source, translation)]
    yield from (fault._replace(is_printable=links[1] <= links[0]) for fault in _differences("links", "address", *links))
    if translation.count("**") % 2 > source.count("**") % 2:
        yield Fault("bold", "A ** in this translation has no partner.", "Put ** on both sides of the bold words.", "**")
    elif message.kind in ("text", "xml") and "**" in translation and "**" not in source and not is_formatted:
        yield Fault("bold", "The ** in this translation would be printed as stars.", "Remove them.", "**")
    elif _EMPHASIS.search(source) and len(re.findall(r"\*+", translation)) < len(re.findall(r"\*+", source)):
        cause = "This translation has lost the stars that make some words bold or italic."
        yield Fault("bold", cause, "Put them on both sides of the same words.", "**", is_doubt=True)
    yield from _number_faults(before, after, source_language, language, (counts or [])[:_FEW_COUNTS])


def _card_text_faults(source: str, translation: str, symbols: re.Pattern[str] | None) -> Iterator[Fault]:
    """Compares tags such as [u], and symbols. Those are counted, since {W}{W} is another cost than {W}."""
    texts = [source, translation]
    if "[/" in source + translation:
        tags = [{tag[0] for pair in style_tag_pairs(text) for tag in pair} for text in texts]
        # A translator marks with tags what a workbook's cell has as formatting.
        yield from _differences(
            "tags", "tag", tags[0], tags[1] & tags[0] if isinstance(source, FormattedText) else tags[1]
        )
        texts = [re.sub(STYLE_TAG, lambda tag: "" if tag[0] in tags[0] | tags[1] else tag[0], text) for text in texts]
    if symbols:
        wanted, found = (Counter(each for each in symbols.findall(text) if each[0] != "\\") for text in texts)
        for fault in _differences("symbols", "symbol", {*wanted}, {*found}):
            yield fault._replace(is_printable=found.keys() <= wanted.keys())
        for code in (each for each in wanted if found[each] not in (0, wanted[each])):
            cause = f"This translation has {found[code]} of {code}, and the source has {wanted[code]}."
            yield Fault("symbols", cause, "Use each symbol as often as the source does.", code)


def lost_keyword(keyword: str, forms: Sequence[str]) -> Fault:
    """With no `forms`, the translation of a keyword itself has lost `keyword`, which stands for its number."""
    if not forms:
        cause = f"This translation has lost the {keyword} that stands for a number."
        return Fault("keywords", cause, f"Keep the {keyword}.", keyword)
    hint = f'Write "{forms[0]}", or add the form that you use to the keyword\'s translation: "{"/".join(forms)}/...".'
    return Fault("keywords", f'This translation has lost the keyword "{keyword}".', hint, keyword)


def _invalid(cause: str, hint: str, value: str) -> InvalidValue:
    return InvalidValue("invalid-translation", cause, hint, value)


def _flattened(parts: Parts, form: str = "other") -> str:
    return format_parts(parts, str, lambda _: _VALUE, lambda _: form)


def _differences(check: str, noun: str, wanted: set[str], found: set[str]) -> Iterator[Fault]:
    if added := sorted(found - wanted):
        hint = f"Copy {listed(sorted(wanted))} from the source, untranslated." if wanted else "Remove it."
        yield Fault(check, f"The source has no {noun} {added[0]}.", hint, added[0])
    elif lost := sorted(wanted - found):
        hint = "Copy it from the source, untranslated."
        yield Fault(check, f"This translation has lost the {noun} {lost[0]}.", hint, lost[0])


def _placeholders(parts: Parts) -> Iterator[Placeholder]:
    for part in parts:
        if isinstance(part, Placeholder):
            yield part
            for form in (part.plural_forms or {}).values():
                yield from _placeholders(form)


def _plural_forms(parts: Parts) -> list[str]:
    return [form for each in _placeholders(parts) for form in each.plural_forms or ()]


def _printed_placeholders(parts: Parts) -> set[str]:
    """Returns the placeholders that are printed, and do not only select a plural form."""
    return set(format_parts(parts, lambda _: "", "{{{}}} ".format, lambda _: "other").split())


def _placeholder_faults(
    source: Parts, translation: Parts, count_name: str, may_omit_count: bool, language: str
) -> Iterator[Fault]:
    known = [*plural_rules(language).getKeywords()]
    for form in _plural_forms(translation):
        if form not in (*known, "one") and not form.startswith("="):
            raise _invalid(f'"{form}" is not a plural form of this language.', f"Use {listed(known)}.", form)
    allowed, used = ({f"{{{each.name}}}" for each in _placeholders(parts)} for parts in (source, translation))
    count = {f"{{{count_name}}}"} if count_name else set()
    yield from _differences("placeholders", "placeholder", allowed | count, used | allowed | count)
    required = _printed_placeholders(source) - (count if may_omit_count else set())
    yield from _differences("placeholders", "placeholder", required, required & _printed_placeholders(translation))


def _own_tags(text: str) -> set[str]:
    return {tag[0] for tag in TAG.finditer(text) if tag["name"] not in BASIC_TAGS}


def _unbalanced_tags(source: str, translation: str) -> Iterator[Fault]:
    opening, closing = ({tag["name"] for tag in TAG.finditer(source) if tag["closing"] == slash} for slash in ("", "/"))
    paired = opening & closing | {"b", "i"}
    opened: list[str] = []
    for slash, name, _ in (tag.groups() for tag in TAG.finditer(translation) if tag["name"] in paired):
        if not slash:
            opened.append(name)
        elif not opened or opened.pop() != name:
            hint = f"Put <{name}> before the words, and </{name}> after them."
            yield Fault("", f"</{name}> closes nothing here.", hint, f"</{name}>", is_printable=False)
    for name in opened:
        yield Fault(
            "", f"<{name}> is never closed.", f"Put </{name}> after its words.", f"<{name}>", is_printable=False
        )


def _number_faults(
    source: Parts, translation: Parts, source_language: str, language: str, counts: list[int]
) -> Iterator[Fault]:
    # A form for one exact number, such as =0, is free to reword the sentence.
    for form in dict.fromkeys(["other", *(each for each in _plural_forms(translation) if each[0] != "=")]):
        texts = [_MARKUP.sub(" ", TAG.sub(" ", _flattened(parts, form))) for parts in (source, translation)]
        pair, allowed = (texts[0], texts[1], source_language, language), [2] if form == "two" else counts
        if change := changed_number(*pair, allowed):
            yield _changed("number", *change, is_doubt=False)
            if any(each.startswith(("+", "-", "–", "−")) for each in change):
                continue  # The sign has been reported with its number.
        elif change := doubtful_number(*pair, allowed):
            yield _changed("number", *change, is_doubt=True)
        elif word := lost_number_word(*pair):
            yield _changed("number", word, "", is_doubt=True)
        if swapped := swapped_numbers(*pair):
            cause = "The source has {0} before {1}, and this translation has {1} first.".format(*swapped)
            yield Fault("order", cause, "See that each number is with its own words.", swapped[1], is_doubt=True)
        if change := changed_sign(*pair):
            yield _changed("sign", *change, is_doubt=not changes_the_value(*change, texts[0]))


def _changed(noun: str, lost: str, added: str, is_doubt: bool) -> Fault:
    if lost and added:
        cause = f"This translation has {added} where the source has {lost}."
    else:
        cause = f"This translation has lost the {noun} {lost}." if lost else f"The source has no {noun} {added}."
    return Fault(f"{noun}s", cause, f"Use the {noun}s of the source.", added or lost, is_doubt=is_doubt)
