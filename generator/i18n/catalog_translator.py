"""The voice that speaks from catalogs."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from ..core.languages import decimal_mark, grouped, name_of, reads_right_to_left, serves
from ..core.problems import InvalidValue, Problem
from ..kit.load import Kit
from ..kit.numerals import NUMERAL
from ..text.fonts import DEFAULT_FONT, family_named
from ..text.shaping import TextStyle, shaper
from .catalog import Catalog
from .checks import check
from .entries import is_finished, texts_of
from .error_location import Used, at_culprits
from .lazy_strings import has_words
from .locale_folders import COMMON_LOCALES, serving
from .message import COMMON, Message, MessageKey, parse
from .missing_entries import missing, unfinished
from .translator import UNTRANSLATED, FinalText, Translator, Wording, number_in

_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3}){1,4}")


class CatalogTranslator(Translator):
    """For a kit in its own language, it translates only the print guide and the margins, as far as it can."""

    def __init__(self, kit: Kit, language: str, catalogs: list[Catalog], draft: bool) -> None:
        super().__init__(kit.spec.language)
        self.language, self.catalogs, self._draft, self._kit = language, catalogs, draft, kit
        self.rewrites_kit = not serves(kit.spec.language, language) or (
            bool(catalogs) and language != kit.spec.language
        )
        self.files = [catalog.file for catalog in catalogs]
        self.rewrites_common = not serves("en", language)
        common = serving((COMMON_LOCALES,), language) if self.rewrites_common else []
        self._chain = [*catalogs, *(_shipped(path, code) for code, path in common)]
        self._used: dict[MessageKey, Used | None] = {}
        self._faults: dict[Problem, None] = {}
        self._gaps: list[Message] = []
        self._command = f"kitpress translate {kit.handle} {language}"

    def expect(self, sources: Iterable[Message]) -> None:
        for source in sources:
            if source.context != COMMON or self.rewrites_common:
                self.lookup(source)

    def lookup(self, source: Message) -> Used | None:
        """A finished translation that passes its checks. Whatever else is found is noted as a problem."""
        if source.key not in self._used:
            self._used[source.key] = self._lookup(source)
        return self._used[source.key]

    def _lookup(self, source: Message) -> Used | None:
        found = [(each, entry) for each in self._chain if (entry := each.find(*source.entry_key))]
        for catalog, entry in found:
            if is_finished(entry) and entry.msgid_plural == source.forms.plural:
                try:
                    self._check(source, catalog, texts_of(entry))
                except InvalidValue as error:
                    self._faults[error.at(catalog.at(entry))] = None
                    return None
                return Used(source, catalog, entry)
        if all(is_finished(entry) for _, entry in found) and self.rewrites_kit:
            self._gaps.append(source)
        return None

    def _check(self, source: Message, catalog: Catalog, texts: list[str]) -> None:
        if source.forms.plural and len(texts) != catalog.forms:
            raise InvalidValue(
                "invalid-translation",
                f"This has {len(texts)} plural forms, not {catalog.forms}.",
                "Give one for each form.",
            )
        for text in texts:
            check(source, text, self.language)
            if not text.isascii() and not self._kit.spec.theme.has_own_fonts:
                shaper(TextStyle(family_named(DEFAULT_FONT), language=self.language)).check(text)

    def _text(self, source: Message) -> str:
        used = self.lookup(source)
        return texts_of(used.entry)[0] if used else source.text + UNTRANSLATED

    def _wording(self, source: Message, values: Mapping[str, Any]) -> Wording:
        is_common = source.context == COMMON
        language = "en" if is_common else self.source_language
        if not (self.rewrites_common if is_common else self.rewrites_kit):
            return Wording(parse(source.text), language)
        if not (used := self.lookup(source)):
            return Wording((*parse(source.text), UNTRANSLATED * self.rewrites_kit), language)
        texts = texts_of(used.entry)
        if counted := source.forms.counted:
            number = number_in(values[counted])
            texts = texts[used.catalog.form_of(int(number)) if number == int(number) else -1 :] or texts[-1:]
        return Wording(parse(texts[0]), self.language, is_translated=True)

    def _number(self, value: str | float) -> Any:
        text, marks = str(value), (decimal_mark(self.source_language), decimal_mark(self.language))
        if _THOUSANDS.fullmatch(text) and marks[0] == ".":
            return FinalText(grouped(int(text.replace(",", "")), self.language))
        return FinalText(text.replace(*marks)) if marks[0] in text and NUMERAL.fullmatch(text) else value

    def _embedded(self, text: str, value: object) -> str:
        """Among words that run from right to left, a sign or a dash would part from its number."""
        is_formula = not has_words(str(value)) and not str(value).isdecimal()
        return f"\u2066{text}\u2069" if is_formula and reads_right_to_left(self.language) else text

    def _unfinished(self) -> list[Problem]:
        return [*unfinished(self.catalogs, self._chain), *missing(self._gaps, self.catalogs, self._used, self._command)]

    def blamed(self, problems: list[Problem]) -> list[Problem]:
        used = [each for each in self._used.values() if each]
        # A translation that is too long is reported once, however many boxes it overflows.
        moved = {
            (each.file, each.line, each.overflow is not None or each.cause): each
            for each in at_culprits(problems, used)
        }
        return [*self._faults, *(() if self._draft else self._unfinished()), *moved.values()]

    def warnings(self) -> list[Problem]:
        if not self.rewrites_kit and self.rewrites_common and not self._chain:
            message = f"The print guide is in English, since kitpress has no words for it in {name_of(self.language)}."
            return [
                self._kit.spec.at("language").warning(
                    "guide-not-translated", message, f"Translate them with: {self._command}"
                )
            ]
        return [replace(each, severity="warning") for each in self._unfinished()] if self._draft else []


@cache
def _shipped(path: Path, language: str) -> Catalog:
    return Catalog(path, language)
