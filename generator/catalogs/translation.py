"""The voices that speak another language than the kit's: from catalogs, or made up."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import polib

from ..kit.files import shown
from ..kit.load import Kit
from ..kit.numerals import NUMERAL
from ..languages import decimal_mark, grouped, joined, name_of, reads_right_to_left, serves
from ..problems import Place, Problem, Unusable
from ..text.fonts import DEFAULT_FONT, family_named
from ..text.shaping import Lettering, shaper
from . import pseudo
from .blame import Used, at_culprits
from .catalog import Catalog, is_finished, texts_of
from .lookalikes import Lookalikes
from .message import COMMON, Source, check, parse
from .phrases import has_words
from .shelves import COMMON_SHELF, serving
from .voice import UNTRANSLATED, Said, Voice, Wording, number_in

_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3}){1,4}")


class Pseudo(Voice):
    rewrites_kit = rewrites_common = is_made_up = True

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self._escaped: dict[Place, str] = {}

    def _text(self, source: Source) -> str:
        return pseudo.lengthened(source.text)

    def _words(self, text: str) -> str:
        return pseudo.lengthened(text)

    def listed(self, words: list[str], last: str) -> str:
        return joined(words, pseudo.lengthened(last), "en")

    def printed(self, text: str, place: Place) -> None:
        if (words := pseudo.escaped_words(text)) and place not in self._escaped:
            exempt = {word.casefold() for each in self.verbatim for word in pseudo.escaped_words(each)}
            if strays := [word for word in words if word.casefold() not in exempt]:
                self._escaped[place] = strays[0]

    def warnings(self) -> list[Problem]:
        hint = 'Put it inside a <text> or in _("..."). If it is a name that never changes, print it with | verbatim.'
        return [place.warning(f'"{word}" cannot be translated.', hint) for place, word in self._escaped.items()]


class Translation(Voice):
    """For a kit in its own language, it translates only the print guide and the margins, as far as it can."""

    def __init__(self, kit: Kit, language: str, catalogs: list[Catalog], draft: bool) -> None:
        super().__init__(kit.spec.language)
        self.language, self.catalogs, self._draft, self._kit = language, catalogs, draft, kit
        self.rewrites_kit = not serves(kit.spec.language, language) or (
            bool(catalogs) and language != kit.spec.language
        )
        self.files = [catalog.file for catalog in catalogs]
        self.rewrites_common = not serves("en", language)
        common = serving((COMMON_SHELF,), language) if self.rewrites_common else []
        self._chain = [*catalogs, *(_shipped(path, code) for code, path in common)]
        self._used: dict[tuple[str | None, str], Used | None] = {}
        self._faults: dict[Problem, None] = {}
        self._gaps: list[Source] = []

    def expect(self, sources: Iterable[Source]) -> None:
        for source in sources:
            if source.context != COMMON or self.rewrites_common:
                self.lookup(source)

    def lookup(self, source: Source) -> Used | None:
        """A finished translation that passes its checks. Whatever else is found is noted as a problem."""
        if source[:2] not in self._used:
            self._used[source[:2]] = self._lookup(source)
        return self._used[source[:2]]

    def _lookup(self, source: Source) -> Used | None:
        found = [(each, entry) for each in self._chain if (entry := each.find(source.context, source.forms[0]))]
        for catalog, entry in found:
            if is_finished(entry) and entry.msgid_plural == source.forms[1]:
                try:
                    self._check(source, catalog, texts_of(entry))
                except Unusable as error:
                    self._faults[error.at(catalog.at(entry))] = None
                    return None
                return Used(source, catalog, entry)
        if all(is_finished(entry) for _, entry in found) and self.rewrites_kit:
            self._gaps.append(source)
        return None

    def _check(self, source: Source, catalog: Catalog, texts: list[str]) -> None:
        if source.forms[1] and len(texts) != catalog.forms:
            raise Unusable(f"This has {len(texts)} plural forms, not {catalog.forms}.", "Give one for each form.")
        for text in texts:
            check(source, text, self.language)
            if not text.isascii() and not self._kit.spec.theme.has_own_fonts:
                shaper(Lettering(family_named(DEFAULT_FONT), language=self.language)).check(text)

    def _text(self, source: Source) -> str:
        used = self.lookup(source)
        return texts_of(used.entry)[0] if used else source.text + UNTRANSLATED

    def _wording(self, source: Source, values: Mapping[str, Any]) -> Wording:
        is_common = source.context == COMMON
        language = "en" if is_common else self.source_language
        if not (self.rewrites_common if is_common else self.rewrites_kit):
            return Wording(parse(source.text), language)
        if not (used := self.lookup(source)):
            return Wording((*parse(source.text), UNTRANSLATED * self.rewrites_kit), language)
        texts = texts_of(used.entry)
        if counted := source.forms[2]:
            number = number_in(values[counted])
            texts = texts[used.catalog.form_of(int(number)) if number == int(number) else -1 :] or texts[-1:]
        return Wording(parse(texts[0]), self.language, is_translated=True)

    def _number(self, value: str | float) -> Any:
        text, marks = str(value), (decimal_mark(self.source_language), decimal_mark(self.language))
        if _THOUSANDS.fullmatch(text) and marks[0] == ".":
            return Said(grouped(int(text.replace(",", "")), self.language))
        return Said(text.replace(*marks)) if marks[0] in text and NUMERAL.fullmatch(text) else value

    def _embedded(self, text: str, value: object) -> str:
        """Among words that run from right to left, a sign or a dash would part from its number."""
        is_formula = not has_words(str(value)) and not str(value).isdecimal()
        return f"\u2066{text}\u2069" if is_formula and reads_right_to_left(self.language) else text

    def unfinished(self) -> Iterator[Problem]:
        mend = f"kitpress translate {self._kit.handle} {self.language}"
        for catalog in self.catalogs:
            for (context, text), entry in catalog.entries.items():
                if not is_finished(entry) and not self._is_served(context, text):
                    yield _unfinished(catalog, entry)
        spare = {
            text: (each, entry)
            for each in self.catalogs[::-1]
            for (c, text), entry in each.entries.items()
            if (c, text) not in self._used
        }
        earlier = Lookalikes(spare if self._gaps else ())
        for source in self._gaps:
            text, where = source.forms[0], f" ({source.place})" * bool(source.place.file and self.catalogs)
            if (near := earlier.nearest(text)) and near in spare:
                catalog, entry = spare.pop(near)
                message = f'This entry is outdated: its source{where} now reads "{_short(text)}".'
                yield catalog.at(entry).problem(message, f"Update the catalog with: {mend}")
            else:
                place = Place(self.catalogs[0].file, 1) if self.catalogs else source.place
                yield place.problem(f'"{_short(text)}"{where} is missing from the catalog.', f"Add it with: {mend}")

    def _is_served(self, context: str | None, text: str) -> bool:
        """By another catalog, as a region's is by its language's."""
        return any(entry and is_finished(entry) for entry in (each.find(context, text) for each in self._chain))

    def blamed(self, problems: list[Problem]) -> list[Problem]:
        used = [each for each in self._used.values() if each]
        moved = {
            (each.file, each.line, each.crowding is not None or each.message): each
            for each in at_culprits(problems, used)
        }
        return [*self._faults, *(() if self._draft else self.unfinished()), *moved.values()]

    def warnings(self) -> list[Problem]:
        if not self.rewrites_kit and self.rewrites_common and not self._chain:
            message = f"The print guide is in English, since kitpress has no words for it in {name_of(self.language)}."
            return [
                self._kit.spec.at("language").warning(
                    message, f"Translate them with: kitpress translate {self._kit.handle} {self.language}"
                )
            ]
        return [replace(each, severity="warning") for each in self.unfinished()] if self._draft else []


@cache
def _shipped(path: Path, language: str) -> Catalog:
    return Catalog(path, language)


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 50 else f"{text[:47].rstrip()}..."


def _unfinished(catalog: Catalog, entry: polib.POEntry) -> Problem:
    if entry.fuzzy and all(texts_of(entry)):
        hint = 'Bring it up to date, and remove its "fuzzy" or "needs work" mark.'
        return catalog.at(entry).problem(
            f'The translation of "{_short(entry.msgid)}" is outdated, or marked for review.', hint
        )
    return catalog.at(entry).problem(f'"{_short(entry.msgid)}" is not translated.', "Translate it, or build a --draft.")


def catalog_at(path: Path, language: str) -> Catalog:
    catalog = Catalog(path, language)
    if language and not serves(catalog.language, language):
        hint = f"Use --lang {catalog.language}, or mend the Language in its header."
        raise Place(shown(path), 1).error(
            f"This catalog is in {name_of(catalog.language)}, not {name_of(language)}.", hint
        )
    return catalog
