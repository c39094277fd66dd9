"""Reads a gettext catalog (a PO file), and gives singular and plural entries one interface."""

import codecs
import gettext
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import polib

from ..core.languages import name_of, serves, standard_code
from ..core.problems import InvalidValue, KitError, Place, Problem, raise_if_any
from ..kit.code_pages import code_page_of
from ..kit.files import read_text, shown
from .message import MessageKey

FORMAT_HEADER, FORMAT = "X-Kitpress-Format", "1"
SAMPLE_COUNTS = range(200)  # these reach every plural form except the one for millions
_MOST_INVALID_LINES = 5

# polib accepts a line that has no closing quote, and drops its last letter. So each line is checked first.
_LINE = re.compile(r'\s*(?:#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s+)?"(?:[^"\\]|\\.)*+"\s*|)')
_TIGHT_COMMENT = re.compile(r"^#(?=[^\s.:,|~#])", re.MULTILINE)  # gettext allows #note, and polib does not
_CHARSET = re.compile(r'^"Content-Type:.*charset=(?!utf)([\w-]+)', re.MULTILINE | re.IGNORECASE)
_KEYWORD = re.compile(r"\s*msg(id|str|ctxt)\b")
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+)")


class Catalog:
    def __init__(self, path: Path, language: str = "") -> None:
        """`language` is used if the header names none."""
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
        if (version := self.po.metadata.get(FORMAT_HEADER, FORMAT)) != FORMAT:
            cause = f"This kitpress reads format {FORMAT}, not {version}."
            raise header.error("unknown-format", cause, "Upgrade kitpress.", version)
        code = self.po.metadata.get("Language") or language
        try:
            self.language = standard_code(code)
        except InvalidValue:
            cause, hint = "This catalog does not say which language it is in.", 'Add "Language: CODE" to its header.'
            raise header.error("invalid-language", cause, hint, code) from None
        self.nplurals, self.plural_index = self._plural_rule(header)

    @property
    def file(self) -> str:
        return shown(self.path)

    def _parsed(self, text: str) -> polib.POFile:
        self._check_syntax()
        # polib ends a line at more characters than PO does, and would take one short line for the name of a file.
        text = re.sub("[\v\f\x1c-\x1e\x85\u2028\u2029]", " ", text) + "\n"
        try:
            return polib.pofile(_TIGHT_COMMENT.sub("# ", text), encoding="utf-8", wrapwidth=120)
        except (OSError, ValueError) as error:
            found = re.search(r"line (\d+)", str(error))  # polib gives the line number in no other way
            hint = "Each entry has a msgid and then a msgstr, with an empty line before the next."
            raise KitError(
                [self._invalid(int(found[1]) if found else 1, "This entry is not complete.", hint)]
            ) from None

    def _check_syntax(self) -> None:
        hint = 'Keep each text between straight quotes, and write a quote inside it as \\".'
        invalid = [number for number, line in enumerate(self._lines, 1) if not _LINE.fullmatch(line)]
        cause = "This line is not valid in a PO file."
        raise_if_any([self._invalid(number, cause, hint) for number in invalid[:_MOST_INVALID_LINES]])
        # polib also drops an entry that has no msgstr, or joins it to the next.
        keywords = [(n, found[1]) for n, line in enumerate(self._lines, 1) if (found := _KEYWORD.match(line))]
        for (number, word), (_, following) in pairwise([*keywords, (0, "")]):
            if word == "id" and following != "str":
                raise KitError([self._invalid(number, "This entry has no msgstr.", 'Add msgstr "" below it.')])

    def _invalid(self, line: int, cause: str, hint: str) -> Problem:
        return Place(self.file, line).problem("invalid-catalog", cause, hint, "".join(self._lines[line - 1 : line]))

    def _index(self) -> Iterator[Problem]:
        for entry in self.po:
            if entry.obsolete:
                continue
            if (other := self.entries.setdefault((entry.msgctxt, entry.msgid), entry)) is not entry:
                cause = f"This entry is also on line {self.at(other).line}."
                yield self.at(entry).problem("duplicate-name", cause, "Keep one of them.", entry.msgid)
            if is_finished(entry):
                self._by_text.setdefault(entry.msgid, entry)

    def _plural_rule(self, header: Place) -> tuple[int, Callable[[int], int]]:
        rule = self.po.metadata.get("Plural-Forms") or plural_header(self.language)
        found = _PLURAL_FORMS.search(rule)
        with suppress(ValueError, ZeroDivisionError):
            if found and max(map(plural_index := gettext.c2py(found[2].strip()), SAMPLE_COUNTS)) < int(found[1]):
                return int(found[1]), plural_index
        cause = "The Plural-Forms in the header cannot be read."
        raise header.error("invalid-catalog", cause, f"Write: {plural_header(self.language)}", rule)

    def find(self, context: str | None, text: str) -> polib.POEntry | None:
        """Returns the entry for a text, or else a finished one in another context, in case the text has moved."""
        return self.entries.get((context, text)) or self._by_text.get(text)

    def at(self, entry: polib.POEntry) -> Place:
        """Returns the place of an entry's msgstr."""
        start = max((entry.linenum or 1) - 1, 0)
        lines = (n for n in range(start, len(self._lines)) if self._lines[n].lstrip().startswith("msgstr"))
        return Place(self.file, next(lines, start) + 1)


def read_catalog(path: Path, language: str) -> Catalog:
    """Reads a catalog. Raises KitError if a language is given and the catalog is in another."""
    catalog = Catalog(path, language)
    if language and not serves(catalog.language, language):
        hint = f"Use --lang {catalog.language}, or correct the Language in its header."
        cause = f"This catalog is in {name_of(catalog.language)}, not {name_of(language)}."
        raise Place(shown(path), 1).error("invalid-language", cause, hint, catalog.language)
    return catalog


def plural_header(language: str) -> str:
    """Returns a language's Plural-Forms header. Only in Portuguese does it depend on the region."""
    from babel import UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        return get_plural(language.replace("-", "_") if language[:2] == "pt" else language.split("-")[0]).plural_forms
    except (UnknownLocaleError, ValueError):
        return "nplurals=2; plural=(n != 1);"


def msgstrs(entry: polib.POEntry) -> list[str]:
    """Returns an entry's translation, or one for each plural form."""
    texts = [text for _, text in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]
    return [text.strip() for text in texts] or [""]


def set_msgstrs(entry: polib.POEntry, texts: Sequence[str]) -> None:
    if entry.msgid_plural:
        entry.msgstr, entry.msgstr_plural = "", dict(enumerate(texts))
    else:
        entry.msgstr, entry.msgstr_plural = "".join(texts[-1:]), {}


def is_finished(entry: polib.POEntry) -> bool:
    return all(msgstrs(entry)) and not entry.fuzzy


def set_fuzzy(entry: polib.POEntry, fuzzy: bool) -> None:
    """Marks an entry for review, or removes that mark."""
    entry.flags = [flag for flag in entry.flags if flag != "fuzzy"] + ["fuzzy"] * fuzzy
    entry.previous_msgid = entry.previous_msgid if fuzzy else None
