"""Finds a kit's keywords in a card's text, gives them their style, and adds reminders for them and for symbols."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from markupsafe import escape

from ..kit.glossary import keyword_forms
from .markup import XML_TAG, printed_words

_LATIN = "A-Za-zÀ-ÖØ-öø-ɏ"
# These stand for the number in a keyword such as "Scry N", and in its reminder.
_SIGNS = (
    r"\([NnXx#]\)",
    rf"(?<![{_LATIN}])N(?![{_LATIN}'’])",
    rf"(?<![{_LATIN}])X(?!-?[{_LATIN}]|['’])",
    r"(?<![&\w])#(?!\w)",
)
_AMOUNT = "|".join([*_SIGNS, "(?<= )[nx]$"])
_VALUE = r"(?:[-+−]?\d{1,9}|X\b|(?:\{[^{}<>]{1,40}\}){1,20}|<icon [^<>]*>)"
_LETTER = "[^\\W\u2e80-\uffff]"  # or a digit, of a script that has spaces between its words
_MOST_AMOUNTS = 20
_ENTITY = r"&#?\w+;"
# The rest of a sentence. A full stop that is followed by a digit is a decimal point.
_SENTENCE = (
    r"(?:<(?!hr/)[^<>]*>|[^\n<.!?。！？]|\.(?=\d))*+"
    r"(?P<stop>[.!?。！？]++(?:</\w+>|\xa0»|[)”’“«»」』）]|&#3[49];)*+)?"
)
_OWN_REMINDER = r"(?:[ \xa0]|<(?!hr/)[^<>]*>)*+[(（]"


class Keyword(NamedTuple):
    forms: tuple[str, ...]  # the ways in which it is typed. The first is its name.
    opening: str  # the XML before it, which opens a <span>
    reminder: str  # as XML


def amount_in(name: str) -> str:
    """Returns what stands for the number in a keyword's name, such as N, or an empty string."""
    return next((found[0] for form in keyword_forms(name) if (found := re.search(_AMOUNT, form))), "")


def amount_in_reminder(name: str, reminder: str) -> re.Match[str] | None:
    """Finds what stands for the number in a reminder. If that has the name's own letter, any other is only text."""
    if not (own := amount_in(name).strip("()")):
        return None
    small = [rf"(?<![\w'’;]){own}(?![\w'’])"] * own.islower()
    signs = [*small, *_SIGNS[1:]]
    choices = [[each for each in signs if re.fullmatch(each, own)], signs]
    return next(filter(None, (re.search("|".join([_SIGNS[0], *each]), reminder) for each in choices)), None)


def _pattern_of(form: str) -> str:
    """A form matches whole words. One that starts with a small letter may also open a sentence."""
    parts = (re.escape(escape(part.strip())).replace(r"\ ", "[ \xa0]") for part in re.split(_AMOUNT, form, maxsplit=1))
    before, *after = parts
    value = rf"(?:{_VALUE}|\({_VALUE}\))" if amount_in(form).startswith("(") else _VALUE
    amount = "[ \xa0]?" * bool(before) + value + "[ \xa0]?" * any(after)
    pattern = amount.join([before, *after]).replace(r"\&\#39;", "(?:&#39;|’)")
    if form[0].islower():
        pattern = f"[{form[0]}{form[0].title()[0]}]{pattern[1:]}"
    return f"(?<!{_LETTER})" * _needs_space(form[0]) + pattern + f"(?!{_LETTER})" * _needs_space(form[-1])


def _needs_space(letter: str) -> bool:
    """In Chinese, Japanese, Korean and Thai, other letters may follow a word directly."""
    return letter.isalnum() and unicodedata.east_asian_width(letter) != "W" and not "\u0e00" <= letter <= "\u0eff"


class Keywords:
    """The keywords and the symbols' reminders in one language."""

    def __init__(self, keywords: Sequence[Keyword], symbols: Mapping[str, str], reminder_xml: str, colon: str) -> None:
        """`symbols` has the reminder of each symbol that has one. `reminder_xml` has {} in place of the words.

        `colon` stands between a keyword and its reminder, where several share their brackets.
        """
        self._colon = colon
        self.keywords, self._symbols, self._reminder_xml = keywords, symbols, reminder_xml
        forms = [(form, index) for index, keyword in enumerate(keywords) for form in keyword.forms]
        forms.sort(key=lambda each: -len(each[0]))  # so that "First strike" is found before "First"
        self._indexes = [index for _, index in forms]
        words = "|".join(f"({_pattern_of(form)})" for form, _ in forms) or "(?!)"
        self._words = re.compile(words)
        self._scanner = re.compile(rf"\\?(?:{words})|<[^<>]*>|{_ENTITY}|\\?\{{[^{{}}<>]*\}}|\[[^\[\]<>\s]*\]")

    def found_in(self, text: str) -> set[int]:
        """Returns the index of each keyword in a text that has no XML."""
        return {index for _, index, _ in self._matches(str(escape(text)).replace("*", "")) if index is not None}

    def _matches(self, markup: str) -> Iterator[tuple[re.Match[str], int | None, str]]:
        """Yields each keyword with its index and its words, and each symbol or escaped keyword with None."""
        for found in self._scanner.finditer(markup):
            word = self._words.fullmatch(found[0][1:-1]) if found[0][0] in "{[" else found
            if word and word.lastindex:
                yield found, None if found[0][0] == "\\" else self._indexes[word.lastindex - 1], word[word.lastindex]
            elif found[0] in self._symbols:
                yield found, None, found[0]

    def marked(self, markup: str, with_reminders: bool) -> str:
        """Returns the markup with its keywords styled, and with each reminder once."""
        edits: list[tuple[int, int, str]] = []
        reminders: dict[int, list[tuple[str, str]]] = {}  # with their keywords, by the place where they go
        explained: set[object] = set()
        # Symbols that stand among no words are a cost.
        symbols = self._symbols if re.search(r"[^\W\d]{2}", printed_words(XML_TAG.sub("", markup))) else {}
        for found, index, words in self._matches(markup):
            keyword = None if index is None else self.keywords[index]
            edits.append((*found.span(), f"{keyword.opening}{words}</span>" if keyword else words))
            reminder = _filled(keyword, words) if keyword else symbols.get(found[0])
            if reminder and with_reminders and (keyword or words) not in explained:
                explained.add(keyword or words)
                if (place := _reminder_place(markup, found.end())) is not None:
                    reminders.setdefault(place, []).append((words, reminder))
        edits += [(at, at, self._reminder_xml.replace("{}", self._joined(each))) for at, each in reminders.items()]
        parts, done = [], 0
        for start, end, text in sorted(edits):
            parts += [markup[done:start], text]
            done = end
        return "".join(parts) + markup[done:]

    def _joined(self, reminders: Sequence[tuple[str, str]]) -> str:
        if len(reminders) == 1:
            return reminders[0][1]
        return " ".join(f"{words[0].title()}{words[1:]}{self._colon}{reminder}" for words, reminder in reminders)


def _reminder_place(markup: str, start: int) -> int | None:
    """Returns where the reminder goes for a keyword that ends at `start`, or None if the author has brackets there."""
    if max(map(markup[:start].rfind, "(（")) > max(map(markup[:start].rfind, ")）\n")):
        return None
    sentence = re.compile(_SENTENCE).match(markup, start)
    assert sentence
    # In a line such as "Flying, vigilance", a reminder at the end would seem to be for the last word.
    in_list = None if sentence["stop"] else re.compile(r"(?:</\w+>)*(?=[,;、،])").match(markup, start)
    end = (in_list or sentence).end()
    return None if any(re.compile(_OWN_REMINDER).match(markup, at) for at in (start, end)) else end


def _filled(keyword: Keyword, words: str) -> str:
    """Returns a keyword's reminder with its amount. A form that has no amount cannot fill a reminder that needs one."""
    parts = XML_TAG.split(keyword.reminder)
    if not (sign := amount_in_reminder("/".join(keyword.forms), "".join(parts[::2]))):
        return keyword.reminder
    if not (value := re.search(rf"(?<![#\d])(?!(?<=[A-Z])X){_VALUE}", words)):
        return ""
    parts[::2] = [sign.re.sub(lambda _: value[0], part, count=_MOST_AMOUNTS) for part in parts[::2]]
    return "".join(parts)
