"""A made-up language, 40% longer than the kit's and accented, which shows tight boxes and words that escape."""

import re
from itertools import cycle

from ..core.languages import joined
from ..core.problems import Place, Problem
from ..templating.markup import ICON_NAME
from .message import TAG, Message
from .translator import Translator

PSEUDO = "pseudo"
GROWTH = 0.4

_ACCENTED = str.maketrans("acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ", "áçđéğĥíĵķłñöřšţüŵýžÁÇĐÉĞĤÍĴĶŁÑÖŘŠŢÜŴÝŽ")
_WORD = re.compile(rf"{TAG.pattern}|{ICON_NAME.pattern}|\]\([^()]*\)|&#?\w+;|(?P<word>[^\W\d_]+)")
_ESCAPED = re.compile(r"(?<![\w.-])(?=[A-Za-z]*[aeiouyAEIOUY])[A-Za-z]{2,}(?![\w-])")


class PseudoTranslator(Translator):
    rewrites_kit = rewrites_common = is_made_up = True

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self._escaped: dict[Place, str] = {}

    def _text(self, source: Message) -> str:
        return lengthened(source.text)

    def _words(self, text: str) -> str:
        return lengthened(text)

    def listed(self, words: list[str], last: str) -> str:
        return joined(words, lengthened(last), "en")

    def printed(self, text: str, place: Place) -> None:
        if (words := escaped_words(text)) and place not in self._escaped:
            exempt = {word.casefold() for each in self.verbatim for word in escaped_words(each)}
            if strays := [word for word in words if word.casefold() not in exempt]:
                self._escaped[place] = strays[0]

    def warnings(self) -> list[Problem]:
        hint = 'Put it inside a <text> or in _("..."). If it is a name that never changes, print it with | verbatim.'
        return [
            place.warning("untranslatable-text", f'"{word}" cannot be translated.', hint, word)
            for place, word in self._escaped.items()
        ]


def lengthened(text: str) -> str:
    """Each word grows, as it does in a wordier language. Tags, icons and addresses stay as they are."""
    words = [match for match in _WORD.finditer(text) if match["word"]]
    letters = sum(len(match["word"]) for match in words)
    # Spaces and signs do not grow, so the letters grow for them.
    growth = GROWTH * len(_WORD.sub(r"\g<word>", text).replace("*", "")) / max(letters, 1)
    owed = 0.99  # of a letter, which rounds the total up

    def longer(match: re.Match[str]) -> str:
        nonlocal owed
        if not (word := match["word"]):
            return match[0]
        extra, owed = divmod(owed + growth * len(word), 1)
        more = "".join(letter for letter, _ in zip(cycle("ent"), range(int(extra))))
        return (word + (more.upper() if word.isupper() and len(word) > 1 else more)).translate(_ACCENTED)

    return _WORD.sub(longer, text)


def escaped_words(text: str) -> list[str]:
    """Every vowel is accented, so a word with a plain one has not been through the catalog."""
    return _ESCAPED.findall(text)
