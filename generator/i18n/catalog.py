"""A gettext PO file, read strictly."""

import codecs
import gettext
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import polib

from ..core.languages import name_of, serves, standard_code
from ..core.problems import InvalidValue, Place, Problem, raise_if_any
from ..kit.code_pages import code_page_of
from ..kit.files import read_text, shown
from .entries import is_finished
from .message import MessageKey

FORMAT_HEADER, FORMAT = "X-Kitpress-Format", "1"
COUNTS = range(200)  # enough numbers to reach every plural form, but those for millions
_MOST_FAULTS = 5

# polib takes a line with no closing quote, and drops its last letter in silence.
_LINE = re.compile(r'\s*(?:#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s+)?"(?:[^"\\]|\\.)*+"\s*|)')
_TIGHT_COMMENT = re.compile(r"^#(?=[^\s.:,|~#])", re.MULTILINE)  # which gettext allows, and polib does not
_CHARSET = re.compile(r'^"Content-Type:.*charset=(?!utf)([\w-]+)', re.MULTILINE | re.IGNORECASE)
_KEYWORD = re.compile(r"\s*msg(id|str|ctxt)\b")
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+)")


class Catalog:
    def __init__(self, path: Path, language: str = "") -> None:
        self.path = path
        text = read_text(path, code_page_of(language))
        with suppress(LookupError):
            if declared := _CHARSET.search(text):
                text = read_text(path, codecs.lookup(declared[1]).name)
        self._lines = text.split("\n")
        self.po = self._parsed(text)
        self.entries: dict[MessageKey, polib.POEntry] = {}
        self._by_text: dict[str, polib.POEntry] = {}
        raise_if_any([*self._index()])
        header = Place(self.file, 1)
        if self.po.metadata.get(FORMAT_HEADER, FORMAT) != FORMAT:
            raise header.error(
                "unknown-format",
                f"This kitpress reads format {FORMAT}, not {self.po.metadata[FORMAT_HEADER]}.",
                "Upgrade kitpress.",
            )
        try:
            self.language = standard_code(self.po.metadata.get("Language") or language)
        except InvalidValue:
            raise header.error(
                "invalid-language",
                "This catalog does not say which language it is in.",
                'Add "Language: CODE" to its header.',
            ) from None
        self.forms, self.form_of = self._plural_rule(header)

    @property
    def file(self) -> str:
        return shown(self.path)

    def _parsed(self, text: str) -> polib.POFile:
        hint = 'Keep each text between straight quotes, and write a quote inside it as \\".'
        broken = [number for number, line in enumerate(self._lines, 1) if not _LINE.fullmatch(line)]
        raise_if_any(
            [
                Place(self.file, number).problem("invalid-catalog", "This line is not valid in a PO file.", hint)
                for number in broken[:_MOST_FAULTS]
            ]
        )
        # polib also drops an entry that has no msgstr, or joins it to the next.
        keywords = [(n, found[1]) for n, line in enumerate(self._lines, 1) if (found := _KEYWORD.match(line))]
        for (number, word), (_, following) in pairwise([*keywords, (0, "")]):
            if word == "id" and following != "str":
                raise Place(self.file, number).error(
                    "invalid-catalog", "This entry has no msgstr.", 'Add msgstr "" below it.'
                )
        try:
            # polib ends a line at more characters than PO does, and would take one short line for a file's name.
            text = re.sub("[\v\f\x1c-\x1e\x85\u2028\u2029]", " ", text) + "\n"
            return polib.pofile(_TIGHT_COMMENT.sub("# ", text), encoding="utf-8", wrapwidth=120)
        except (OSError, ValueError) as error:
            line = re.search(r"line (\d+)", str(error))
            hint = "Each entry has a msgid and then a msgstr, with an empty line before the next."
            raise Place(self.file, int(line[1]) if line else 1).error(
                "invalid-catalog", "This entry is not complete.", hint
            ) from None

    def _index(self) -> Iterator[Problem]:
        for entry in self.po:
            if entry.obsolete:
                continue
            if (other := self.entries.setdefault((entry.msgctxt, entry.msgid), entry)) is not entry:
                yield self.at(entry).problem(
                    "duplicate-name",
                    f"This entry is also on line {self.at(other).line}.",
                    "Keep one of them.",
                    entry.msgid,
                )
            if is_finished(entry):
                self._by_text.setdefault(entry.msgid, entry)

    def _plural_rule(self, header: Place) -> tuple[int, Callable[[int], int]]:
        found = _PLURAL_FORMS.search(self.po.metadata.get("Plural-Forms") or plural_header(self.language))
        with suppress(ValueError, ZeroDivisionError):
            if found and max(map(form_of := gettext.c2py(found[2].strip()), COUNTS)) < int(found[1]):
                return int(found[1]), form_of
        raise header.error(
            "invalid-catalog",
            "The Plural-Forms in the header cannot be read.",
            f"Write: {plural_header(self.language)}",
        )

    def find(self, context: str | None, text: str) -> polib.POEntry | None:
        """A text that has moved keeps its translation."""
        return self.entries.get((context, text)) or self._by_text.get(text)

    def at(self, entry: polib.POEntry) -> Place:
        """The line of the translation, below the entry's comments and source."""
        start = max((entry.linenum or 1) - 1, 0)
        lines = (n for n in range(start, len(self._lines)) if self._lines[n].lstrip().startswith("msgstr"))
        return Place(self.file, next(lines, start) + 1)


def catalog_at(path: Path, language: str) -> Catalog:
    """One that has to serve the language, if any is given."""
    catalog = Catalog(path, language)
    if language and not serves(catalog.language, language):
        hint = f"Use --lang {catalog.language}, or mend the Language in its header."
        raise Place(shown(path), 1).error(
            "invalid-catalog", f"This catalog is in {name_of(catalog.language)}, not {name_of(language)}.", hint
        )
    return catalog


def plural_header(language: str) -> str:
    """Only in Portuguese does the rule depend on the region."""
    from babel import UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        return get_plural(language.replace("-", "_") if language[:2] == "pt" else language.split("-")[0]).plural_forms
    except (UnknownLocaleError, ValueError):
        return "nplurals=2; plural=(n != 1);"
