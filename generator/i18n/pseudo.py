"""Pseudolocalisation: accented text, 40% longer, which shows tight boxes and words that cannot be translated."""

import re
from itertools import cycle

from ..core.languages import joined
from ..core.problems import Place, Problem
from ..templating.markup import ICON_NAME
from .message import TAG, Message
from .translator import FinalText, Translator

PSEUDO = "pseudo"
GROWTH = 0.4

_ACCENTED = str.maketrans("acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ", "áçđéğĥíĵķłñöřšţüŵýžÁÇĐÉĞĤÍĴĶŁÑÖŘŠŢÜŴÝŽ")
_WORD = re.compile(rf"{TAG.pattern}|{ICON_NAME.pattern}|\]\([^()]*\)|&#?\w+;|(?P<word>[^\W\d_]+)")
_UNACCENTED_WORD = re.compile(r"(?<![\w.-])(?=[A-Za-z]*[aeiouyAEIOUY])[A-Za-z]{2,}(?![\w-])")


class PseudoTranslator(Translator):
    translates_kit = translates_common = True

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self._untranslated: dict[Place, str] = {}
        self._verbatim_texts: set[str] = set()

    @property
    def folder_suffix(self) -> str:
        return PSEUDO

    def verbatim(self, text: str) -> FinalText:
        self._verbatim_texts.add(text)
        return super().verbatim(text)

    def _translate_text(self, message: Message) -> str:
        return self._literal(message.text)

    def _literal(self, text: str) -> str:
        """Symbols, and tags such as [u], are left as they are."""
        kept = [*([self.symbols.pattern] if self.symbols else []), *([r"\[[^\[\]\s]*\]"] if "[/" in text else [])]
        parts = re.split(f"({'|'.join(kept)})", text) if kept else [text]
        return "".join(part if index % 2 else lengthened(part) for index, part in enumerate(parts))

    def format_list(self, words: list[str], last: str) -> str:
        return joined(words, lengthened(last), "en")

    def check_paragraph(self, text: str, place: Place) -> None:
        if (words := unaccented_words(text)) and place not in self._untranslated:
            exempt = {word.casefold() for each in self._verbatim_texts for word in unaccented_words(each)}
            if found := [word for word in words if word.casefold() not in exempt]:
                self._untranslated[place] = found[0]

    def warnings(self) -> list[Problem]:
        hint = 'Put it inside a <text> or in _("..."). If it is a name that never changes, print it with | verbatim.'
        return [
            place.warning("untranslatable-text", f'"{word}" cannot be translated.', hint, word)
            for place, word in self._untranslated.items()
        ]


def lengthened(text: str) -> str:
    """Returns the text with each word accented and longer. Tags, icons and link addresses are left as they are."""
    words = [match for match in _WORD.finditer(text) if match["word"]]
    letters = sum(len(match["word"]) for match in words)
    # Spaces and punctuation do not grow, so the words must grow by more than GROWTH.
    growth = GROWTH * len(_WORD.sub(r"\g<word>", text).replace("*", "")) / max(letters, 1)
    remainder = 0.99  # starting just below one letter rounds the total up

    def longer(match: re.Match[str]) -> str:
        nonlocal remainder
        if not (word := match["word"]):
            return match[0]
        extra, remainder = divmod(remainder + growth * len(word), 1)
        more = "".join(letter for letter, _ in zip(cycle("ent"), range(int(extra))))
        return (word + (more.upper() if word.isupper() and len(word) > 1 else more)).translate(_ACCENTED)

    return _WORD.sub(longer, text)


def unaccented_words(text: str) -> list[str]:
    """Returns the words that have a plain vowel. The translator accents every vowel, so it has not seen these."""
    return _UNACCENTED_WORD.findall(text)
