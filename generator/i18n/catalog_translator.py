"""The translator that reads catalogs, and reports their faulty, unfinished and missing entries."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import polib

from ..core.languages import decimal_mark, grouping_mark, name_of, reads_right_to_left, serves
from ..core.problems import InvalidValue, Place, Problem, listed, shortened
from ..kit.formatted_text import FormattedText
from ..kit.load import Kit
from ..kit.numerals import respelled
from ..text.fonts import DEFAULT_FONT, family_named
from ..text.shaping import TextStyle, shaper
from .catalog import Catalog, waivers
from .checks import Fault, entry_faults, lost_keyword, problem_of
from .column_catalog import OR_A_DRAFT, ColumnCatalog
from .error_location import Translation, TranslationId, moved_to_translations
from .fuzzy_matching import FuzzyIndex
from .lazy_strings import LazyString
from .locale_folders import COMMON_LOCALES, catalogs_for
from .message import COMMON_CONTEXT, Message, MessageKey, has_words, is_code, parse
from .translated_columns import columns_without_source
from .translator import DRAFT_MARK, SHRINK_MARK, FinalText, MessageFormat, Translator, plural_operand

_MOST_DRAFT_ATTEMPTS = 30


class CatalogTranslator(Translator):
    """For a kit in its own language, this translates only the print guide and the margins."""

    def __init__(
        self, kit: Kit, language: str, catalogs: list[Catalog], columns: list[ColumnCatalog], draft: bool
    ) -> None:
        """Each of `catalogs` falls back to the next. `columns` come before them, except before a region's catalog."""
        super().__init__(kit.spec.language)
        self.language, self._catalogs, self._draft, self._kit = language, catalogs, draft, kit
        self.translates_kit = not serves(kit.spec.language, language) or (
            bool(catalogs or columns) and language != kit.spec.language
        )
        self.translates_common = not serves("en", language)
        self.catalog_files = [*dict.fromkeys(catalog.file for catalog in (*catalogs, *columns))]
        common = catalogs_for((COMMON_LOCALES,), language) if self.translates_common else []
        self._has_guide_entries = any(context == COMMON_CONTEXT for each in catalogs for context, _ in each.entries)
        self._columns, own = columns, [*catalogs]
        for each in reversed(columns):
            own.insert(sum(len(other.language) > len(each.language) for other in own), each)
        self._chain = [*own, *(_common_catalog(path, code) for code, path in common)]
        self._translations: dict[MessageKey, Translation | None] = {}
        self._invalid: dict[TranslationId, Problem] = {}
        self._doubts: dict[
            TranslationId, Problem
        ] = {}  # warnings. A draft marks these translations, like invalid ones.
        self._tolerated: dict[TranslationId, Problem] = {}  # the first error of each translation that a draft marks
        self._replaced: set[TranslationId] = set()  # the translations in place of which a draft prints the source
        self._causes: dict[Problem, TranslationId] = {}  # the translation that caused each error
        self._empty_cells: list[Problem] = []
        self._attempts = 0
        self._without_entry: list[Message] = []
        self._left_as_is: list[Message] = []  # texts that have no entry, and give only a warning
        self._update_command = f"kitpress translate {kit.handle} {language}"

    def as_printed(self, value: object) -> object:
        found = self._translations.get(value.message.key) if isinstance(value, LazyString) else None
        return found.catalog.translations(found.entry)[0] if found and self._is_printed(found) else value

    def check_messages(self, messages: Iterable[Message]) -> None:
        for message in messages:
            if message.context != COMMON_CONTEXT or self.translates_common:
                self._translation(message)

    @contextmanager
    def measuring(self) -> Iterator[None]:
        records = (
            "_translations",
            "_invalid",
            "_doubts",
            "_tolerated",
            "_empty_cells",
            "_without_entry",
            "is_measuring",
        )
        before = {name: copy(getattr(self, name)) for name in records}
        self.is_measuring = self.translates_kit
        try:
            yield
        finally:
            vars(self).update(before)

    def errors(self, layout_problems: list[Problem]) -> list[Problem]:
        moved = moved_to_translations(layout_problems, self._printed_translations())
        # A translation that is too long is reported once, however many boxes it overflows.
        distinct = {
            (cause.id, each.overflow is not None or each.cause) if cause else each: each for each, cause in moved
        }
        self._causes |= {each: cause.id for each, cause in moved if cause}
        invalid = [problem for key, problem in self._invalid.items() if key not in self._tolerated]
        problems = [*invalid, *(() if self._draft else self._incomplete()), *distinct.values()]
        no_font = [problem for problem in problems if problem.code == "missing-font"]
        return [problem for problem in problems if problem.code != "missing-font"] + no_font[:1]

    def tolerate(self, errors: list[Problem]) -> bool:
        """A translation is first marked and allowed to shrink. If it fails again, its source is printed instead."""
        self._attempts += 1
        if not self._draft or self._attempts > _MOST_DRAFT_ATTEMPTS:
            return False
        own = {self._causes[each]: each for each in errors if each in self._causes}
        self._replaced |= own.keys() & self._tolerated.keys()
        self._tolerated = own | self._tolerated
        return bool(own)

    def warnings(self) -> list[Problem]:
        if not self.translates_kit and self.translates_common and not self._chain:
            cause = f"The print guide is in English, because kitpress has no {name_of(self.language)} version of it."
            hint = f"Translate it with: {self._update_command}"
            return [self._kit.spec.at("language").warning("guide-not-translated", cause, hint, self.language)]
        problems = [*self._tolerated.values(), *self._incomplete()] if self._draft else []
        warnings = [replace(each.in_a_draft(), severity="warning") for each in (*problems, *self._doubts.values())]
        if self._left_as_is and not self._catalogs:
            texts = listed(dict.fromkeys(f'"{shortened(each.text)}"' for each in self._left_as_is), most=4)
            cause = f"The kit's title and its texts in the print guide have no column, and are not translated: {texts}."
            hint = f"If they should be, start a catalog with: {self._update_command}"
            warnings.append(self._kit.spec.at("title").warning("guide-not-translated", cause, hint, self.language))
        elif self._left_as_is:
            cause = "Some sentences of the print guide are in English, because they are newer than this catalog."
            hint = f"Add them with: {self._update_command}"
            warnings.append(
                Place(self._catalogs[0].file, 1).warning("guide-not-translated", cause, hint, self.language)
            )
        return warnings

    def _printed_translations(self) -> list[Translation]:
        return [each for each in self._translations.values() if each and self._is_printed(each)]

    def _is_printed(self, translation: Translation) -> bool:
        """A translation that failed a check is printed only once a draft has marked it."""
        if not self._invalid and not self._tolerated:
            return True
        key = translation.id
        return key not in self._replaced and (key in self._tolerated or key not in self._invalid)

    def _translation(self, message: Message) -> Translation | None:
        """Returns a message's finished translation, if it has one. The first call records its problems."""
        if message.key not in self._translations:
            self._translations[message.key] = self._look_up(message)
        return self._translations[message.key]

    def _look_up(self, message: Message) -> Translation | None:
        found = [(each, entry) for each in self._chain if (entry := each.find(*message.entry_key))]
        if columns := [catalog for catalog, _ in found if isinstance(catalog, ColumnCatalog)]:
            # The same words in another context must not hide an empty cell.
            found = [(catalog, entry) for catalog, entry in found if entry.msgctxt == message.context]
        for catalog, entry in found:
            if catalog.is_finished(entry) and entry.msgid_plural == message.ids.msgid_plural:
                translation = Translation(message, catalog, entry)
                self._check(translation)
                if isinstance(catalog, ColumnCatalog):
                    self._empty_cells += catalog.empty_cells(message.key)
                return translation
        if columns:
            self._empty_cells += columns[-1].empty_cells(message.key)
        elif all(catalog.is_finished(entry) for catalog, entry in found) and self._needs_translation(message):
            (self._left_as_is if self._may_stay_untranslated(message) else self._without_entry).append(message)
        return None

    def _needs_translation(self, message: Message) -> bool:
        return self.translates_kit and not is_code(message.text)

    def _may_stay_untranslated(self, message: Message) -> bool:
        """A kit whose columns translate all that its pieces say needs no catalog for its name and its print guide."""
        if self._columns and not self._catalogs:
            return (message.context or "").split(".")[0] in (COMMON_CONTEXT, "kit", "presets")
        return message.context == COMMON_CONTEXT and self._has_guide_entries and not self._draft

    def on_lost_keyword(self, message: Message, keyword: str, forms: Sequence[str]) -> None:
        translation = self._translations.get(message.key)
        if translation and translation.id not in self._invalid and "keywords" not in waivers(translation.entry):
            self._check(translation, lost_keyword(keyword, forms))

    def _check(self, translation: Translation, *more: Fault) -> None:
        message, catalog, entry = translation
        faults = [*entry_faults(message, entry, catalog, self.source_language, self.symbols), *more]
        cell = catalog.cell(message.key) if isinstance(catalog, ColumnCatalog) else None
        faults.sort(key=lambda fault: fault.is_doubt)
        problem = problem_of(faults, translation.place, is_in_cell=bool(cell)) if faults else None
        is_printable = all(fault.is_printable for fault in faults)
        try:
            if not (text := "".join(catalog.translations(entry))).isascii() and not self._kit.spec.theme.has_own_fonts:
                shaper(TextStyle(family_named(DEFAULT_FONT), language=self.language)).check(text)
        except InvalidValue as error:
            problem = problem if problem and problem.severity == "error" else error.at(translation.place)
            is_printable = False
        if problem and cell:
            problem = replace(problem, cause=f'In "{cell.column}" of "{cell.row}": {problem.cause}')
        if isinstance(catalog, ColumnCatalog) and (doubt := self._doubt_about(message, catalog)):
            problem, is_printable = doubt, False
        if problem and problem.severity == "warning":
            self._doubts[translation.id] = problem
        elif problem:
            self._doubts.pop(translation.id, None)
            self._invalid[translation.id] = problem
            if problem.code != "missing-font":
                self._causes[problem] = translation.id
                if self._draft and not more:  # The text is not printed yet, so marking it needs no second layout.
                    self._tolerated[translation.id] = problem
        if not is_printable:
            self._replaced.add(translation.id)

    def _doubt_about(self, message: Message, columns: ColumnCatalog) -> Problem | None:
        def fault_in(text: str) -> str:
            entry = polib.POEntry(msgid=message.text, msgstr=text)
            faults = entry_faults(message, entry, columns, self.source_language, self.symbols)
            return faults[0].cause if faults and not faults[0].is_doubt else ""

        doubt = columns.doubtful_cell(message.key, fault_in, f"{self._update_command} --accept")
        return doubt or columns.conflict(message.key, self._catalogs)

    def _printed(self, message: Message) -> tuple[Translation | None, str]:
        """Returns the translation to print, or None for the source, and the draft's marks to add to it."""
        if not (translation := self._translation(message)):
            return None, DRAFT_MARK * (self._needs_translation(message) and message not in self._left_as_is)
        is_marked = bool(self._tolerated) and translation.id in self._tolerated
        marks = DRAFT_MARK + SHRINK_MARK if is_marked else DRAFT_MARK * (self._draft and translation.id in self._doubts)
        return translation if self._is_printed(translation) else None, marks

    def _translate_text(self, message: Message) -> str:
        translation, marks = self._printed(message)
        text = translation.catalog.translations(translation.entry)[0] if translation else message.text
        return FormattedText.of([*text.runs(), (marks, 0)]) if isinstance(text, FormattedText) else text + marks

    def _format_of(self, message: Message, values: Mapping[str, Any]) -> MessageFormat:
        is_wanted = self.translates_common if message.context == COMMON_CONTEXT else self.translates_kit
        translation, marks = self._printed(message) if is_wanted else (None, "")
        if not translation:
            return MessageFormat((*parse(message.text), marks), message.language(self.source_language))
        _, catalog, entry = translation
        form = 0
        if count_name := message.ids.count_name:
            number = plural_operand(values[count_name])
            form = catalog.plural_index(int(number)) if number == int(number) else -1
        return MessageFormat((*parse(catalog.translations(entry)[form]), marks), self.language, is_translated=True)

    def _format_number(self, value: str | float) -> Any:
        marks = decimal_mark(self.source_language), decimal_mark(self.language), grouping_mark(self.language)
        return value if (text := respelled(value, *marks)) == str(value) else FinalText(text)

    def _embedded(self, text: str, value: object) -> str:
        """Isolates a value such as -7 or 2-4, whose sign right-to-left text would move to the other side."""
        has_signs = not has_words(str(value)) and not str(value).isdecimal()
        return f"\u2066{text}\u2069" if has_signs and reads_right_to_left(self.language) else text

    def _incomplete(self) -> list[Problem]:
        contexts = {context for context, _ in self._translations}
        without_source = (problem for each in self._columns for problem in each.cells_without_source(contexts))
        return [*self._empty_cells, *without_source, *self._unfinished_entries(), *self._missing_entries()]

    def _unfinished_entries(self) -> Iterator[Problem]:
        """Yields a problem for each empty or fuzzy entry, unless a fallback catalog or a column is for its text."""
        for catalog in self._catalogs:
            for key, entry in catalog.entries.items():
                if any((found := each.find(*key)) and each.is_finished(found) for each in self._chain):
                    continue
                if is_code(entry.msgid) or any(key in each.cells for each in self._columns):
                    continue
                if entry.fuzzy and all(catalog.translations(entry)):
                    cause = f'The translation of "{shortened(entry.msgid)}" is outdated, or marked for review.'
                    hint = 'Bring it up to date, and remove its "fuzzy" or "needs work" mark.'
                    yield catalog.at(entry).problem("outdated-translation", cause, hint, entry.msgid)
                else:
                    cause = f'"{shortened(entry.msgid)}" is not translated.'
                    problem = catalog.at(entry).problem("missing-translation", cause, "Translate it.", entry.msgid)
                    yield problem.with_command(OR_A_DRAFT, "draft")

    def _missing_entries(self) -> Iterator[Problem]:
        """Yields a problem for each message that has no entry, at a similar unused entry if there is one."""
        unused = {
            entry.msgid: (catalog, entry)
            for catalog in reversed(self._catalogs)
            for key, entry in catalog.entries.items()
            if key not in self._translations
        }
        index = FuzzyIndex(unused if self._without_entry else ())
        for message in self._without_entry:
            msgid, where = message.ids.msgid, f" ({message.place})" if message.place.file and self._catalogs else ""
            if (similar := index.nearest(msgid)) and similar in unused:
                catalog, entry = unused.pop(similar)
                cause = f'This entry is outdated: its source{where} now reads "{shortened(msgid)}".'
                hint = f"Update the catalog with: {self._update_command}"
                yield catalog.at(entry).problem("outdated-translation", cause, hint, msgid)
            else:
                place = Place(self._catalogs[0].file, 1) if self._catalogs else message.place
                cause = f'"{shortened(msgid)}"{where} is missing from the catalog.'
                yield place.problem("missing-translation", cause, f"Add it with: {self._update_command}", msgid)
        if not self._catalogs:
            tables = dict.fromkeys((each.context or "").partition(".")[0] for each in self._without_entry)
            yield from (each for table in tables for each in columns_without_source(self._kit, table, self.language))


@cache
def _common_catalog(path: Path, language: str) -> Catalog:
    return Catalog(path, language)
