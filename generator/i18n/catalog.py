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
from .plural_forms import plural_header

FORMAT_HEADER, FORMAT = "X-Kitpress-Format", "1"
WAIVER = "kitpress-ignore:"  # starts a translator's comment that names the checks to skip
_SAMPLE_COUNTS = range(200)  # these reach every plural form except those for fractions and millions
_MOST_INVALID_LINES = 5

# polib accepts a line that has no closing quote, and drops its last letter. So each line is checked first.
_LINE = re.compile(r'\s*(?:#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s+)?"(?:[^"\\]|\\.)*+"\s*|)')
_TIGHT_COMMENT = re.compile(r"^#(?=[^\s.:,|~#])", re.MULTILINE)  # gettext allows #note, and polib does not
_CHARSET = re.compile(r'^"Content-Type:.*charset=(?!utf)([\w-]+)', re.MULTILINE | re.IGNORECASE)
_KEYWORD = re.compile(r"\s*msg(id|str|ctxt)\b")
_WAIVED = re.compile(rf"^\s*{WAIVER}\s*([\w-]+(?:\s*,\s*[\w-]+)*)", re.MULTILINE | re.IGNORECASE)
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+)")


class Catalog:
    def __init__(self, path: Path, language: str = "", text: str | None = None) -> None:
        """`language` is used if the header names none. `text` is read in place of the file."""
        self.path, text = path, _decoded(path, language) if text is None else text
        self.lines = text.split("\n")
        self.po = self._parsed(text)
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
        self.counts = [[n for n in _SAMPLE_COUNTS if self.plural_index(n) == form] for form in range(self.nplurals)]
        self.entries: dict[MessageKey, polib.POEntry] = {}
        self._by_text: dict[str, polib.POEntry] = {}
        raise_if_any([*self._index()])

    @property
    def file(self) -> str:
        return shown(self.path)

    def _parsed(self, text: str) -> polib.POFile:
        self._check_syntax()
        # polib ends a line at more characters than PO does, and would take one short line for the name of a file.
        text = re.sub("[\v\f\x1c-\x1e\x85\u2028\u2029]", " ", text) + "\n"
        try:
            return polib.pofile(_TIGHT_COMMENT.sub("# ", text), encoding="utf-8")
        except (OSError, ValueError) as error:
            found = re.search(r"line (\d+)", str(error))  # polib gives the line number in no other way
            hint = "Each entry has a msgid and then a msgstr, with an empty line before the next."
            raise KitError(
                [self._invalid(int(found[1]) if found else 1, "This entry is not complete.", hint)]
            ) from None

    def _check_syntax(self) -> None:
        hint = 'Keep each text between straight quotes, and write a quote inside it as \\".'
        invalid = [number for number, line in enumerate(self.lines, 1) if not _LINE.fullmatch(line)]
        cause = "This line is not valid in a PO file."
        raise_if_any([self._invalid(number, cause, hint) for number in invalid[:_MOST_INVALID_LINES]])
        # polib also drops an entry that has no msgstr, or joins it to the next.
        keywords = [(n, found[1]) for n, line in enumerate(self.lines, 1) if (found := _KEYWORD.match(line))]
        for (number, word), (_, following) in pairwise([*keywords, (0, "")]):
            if word == "id" and following != "str":
                raise KitError([self._invalid(number, "This entry has no msgstr.", 'Add msgstr "" below it.')])

    def _invalid(self, line: int, cause: str, hint: str) -> Problem:
        return Place(self.file, line).problem("invalid-catalog", cause, hint, "".join(self.lines[line - 1 : line]))

    def _index(self) -> Iterator[Problem]:
        for entry in self.po:
            if entry.obsolete:
                continue
            if (other := self.entries.setdefault((entry.msgctxt, entry.msgid), entry)) is not entry:
                cause = f"This entry is also on line {self.at(other).line}."
                yield self.at(entry).problem("duplicate-name", cause, "Keep one of them.", entry.msgid)
            if self.is_finished(entry):
                self._by_text.setdefault(entry.msgid, entry)

    def _plural_rule(self, header: Place) -> tuple[int, Callable[[int], int]]:
        rule = self.po.metadata.get("Plural-Forms") or plural_header(self.language)
        found = _PLURAL_FORMS.search(rule)
        with suppress(ValueError, ZeroDivisionError):
            if found and max(map(plural_index := gettext.c2py(found[2].strip()), _SAMPLE_COUNTS)) < int(found[1]):
                return int(found[1]), plural_index
        cause = "The Plural-Forms in the header cannot be read."
        raise header.error("invalid-catalog", cause, f"Write: {plural_header(self.language)}", rule)

    def find(self, context: str | None, text: str) -> polib.POEntry | None:
        """Returns the entry for a text, or else a finished one in another context, in case the text has moved."""
        return self.entries.get((context, text)) or self._by_text.get(text)

    def translations(self, entry: polib.POEntry) -> list[str]:
        """Returns an entry's msgstrs. An empty form for millions or fractions falls back to the form for 100."""
        texts = msgstrs(entry)
        if not entry.msgid_plural or len(texts) != self.nplurals:
            return texts
        fallback = texts[self.plural_index(100)]
        return [text if text or counts else fallback for text, counts in zip(texts, self.counts, strict=True)]

    def is_finished(self, entry: polib.POEntry) -> bool:
        return all(self.translations(entry)) and not entry.fuzzy

    def at(self, entry: polib.POEntry) -> Place:
        """Returns the place of an entry's msgstr."""
        start = max((entry.linenum or 1) - 1, 0)
        lines = (n for n in range(start, len(self.lines)) if self.lines[n].lstrip().startswith("msgstr"))
        return Place(self.file, next(lines, start) + 1)


def _decoded(path: Path, language: str) -> str:
    text = read_text(path, code_page_of(language))
    with suppress(LookupError):
        if declared := _CHARSET.search(text):
            return read_text(path, codecs.lookup(declared[1]).name)
    return text


def read_catalog(path: Path, language: str) -> Catalog:
    """Reads a catalog. Raises KitError if a language is given and the catalog is in another."""
    catalog = Catalog(path, language)
    if language and not serves(catalog.language, language):
        hint = f"Use --lang {catalog.language}, or correct the Language in its header."
        cause = f"This catalog is in {name_of(catalog.language)}, not {name_of(language)}."
        raise Place(shown(path), 1).error("invalid-language", cause, hint, catalog.language)
    return catalog


def msgstrs(entry: polib.POEntry) -> list[str]:
    """Returns an entry's translation, or one for each plural form."""
    texts = [text for _, text in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]
    return [text.strip() for text in texts] or [""]


def set_msgstrs(entry: polib.POEntry, texts: Sequence[str]) -> None:
    if entry.msgid_plural:
        entry.msgstr, entry.msgstr_plural = "", dict(enumerate(texts))
    else:
        entry.msgstr, entry.msgstr_plural = "".join(texts[-1:]), {}


def waivers(entry: polib.POEntry) -> list[str]:
    """Returns the names of the checks that the translator's comments waive. A reason may follow the names."""
    return [name.strip().lower() for names in _WAIVED.findall(entry.tcomment or "") for name in names.split(",")]


def waive(entry: polib.POEntry, checks: Sequence[str], reason: str = "") -> None:
    if checks:
        entry.tcomment = f"{entry.tcomment}\n{WAIVER} {', '.join(checks)} {reason}".strip()


def set_fuzzy(entry: polib.POEntry, fuzzy: bool) -> None:
    """Marks an entry for review, or removes that mark."""
    entry.flags = ["fuzzy"] * fuzzy + [flag for flag in entry.flags if flag != "fuzzy"]
    if not fuzzy:
        entry.previous_msgctxt = entry.previous_msgid = entry.previous_msgid_plural = None
