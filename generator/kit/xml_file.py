"""XML whose tags remember the line that they were written on."""

import re
import zlib
from functools import cache
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser, fromstring
from xml.parsers.expat import ErrorString

from ..core.problems import Place

MARK = "_"
DEEPEST = 60
_FILE_DIGITS = 7
_OPENING = re.compile(r"<[A-Za-z][\w:.-]*(?<!:)(?=[\s/>])")
_START_TAG = re.compile(r"(<[^\s/>!?]++)([^>]*+)")
_MARKED = re.compile(rf' {MARK}="(\d+)"')
_MENDS = {
    "mismatched tag": "Close every element in the reverse order of opening, or end its tag with />.",
    "duplicate attribute": "Give each attribute once.",
    "undefined entity": "Type the character itself, or write &amp; for an ampersand.",
}


def _shallow(root: Element, xml: str, place: Place) -> Element:
    if xml.count("</") <= DEEPEST:
        return root
    level = [root]
    for _ in range(DEEPEST):
        if not (level := [child for element in level for child in element]):
            return root
    raise place.error("over-limit", f"Elements are nested more than {DEEPEST} deep.", "Ungroup some of them.")


def _attributes(written: str) -> dict[str, str]:
    return fromstring(f"<a{written.removesuffix('/')}/>").attrib


class _Reader:
    """Reads one element after another. Making a parser for each would take a third of the time."""

    def __init__(self) -> None:
        builder = TreeBuilder()
        self._parser = XMLParser(target=builder)
        self._parser.feed("<document>")
        self._read = builder.start("read", {})

    def read(self, xml: str) -> Element:
        self._parser.feed(f"{xml}<end/>")
        element, _ = self._read  # the end is not there if anything is left open
        self._read.clear()
        return element


class Places:
    """The place that a tag comes from travels through Jinja as an attribute: its line, then its file's number."""

    def __init__(self) -> None:
        self._files: dict[str, str] = {}
        self._reader, self._attributes = _Reader(), cache(_attributes)
        self._unusual: dict[str, dict[str, str]] = {}

    def number(self, file: str) -> str:
        """The same in every build, so that a compiled template can be used again."""
        number = f"{zlib.crc32(file.encode(errors='replace')) % 10**_FILE_DIGITS:0{_FILE_DIGITS}}"
        self._files[number] = file
        return number

    def attribute(self, place: Place) -> str:
        return f' {MARK}="{place.line or 0}{self.number(place.file)}"'

    def mark(self, text: str, file: str, line: int = 1) -> str:
        lines = enumerate(text.split("\n"), line)
        return "\n".join(self._marked(part, Place(file, n)) if "<" in part else part for n, part in lines)

    def _marked(self, line: str, place: Place) -> str:
        return _OPENING.sub(lambda tag: tag[0] + self.attribute(place), line)

    def of(self, element: Element, otherwise: Place) -> Place:
        return self._numbered(element.get(MARK, ""), otherwise)

    def _numbered(self, number: str, otherwise: Place) -> Place:
        line, file = number[:-_FILE_DIGITS], self._files.get(number[-_FILE_DIGITS:])
        return Place(file, int(line) or None) if file is not None and line.isdecimal() and len(line) < 9 else otherwise

    def parse_shared(self, xml: str, otherwise: Place) -> Element:
        """Elements whose attributes are written alike share one `attrib`, which is read once. Do not change it."""
        parts = _START_TAG.split(xml)
        written = parts[2::3]
        parts[2::3] = ["/" if each[-1:] == "/" else "" for each in written]
        try:
            root = self._reader.read("".join(parts))
            for element, attributes in zip(root.iter(), written, strict=True):
                element.attrib = self._attributes(attributes)
        except (ParseError, ValueError):
            # Broken, or with a tag in a comment or a > in a value. The whole text has what is needed to tell.
            self._reader = _Reader()
            root = self.parse(xml, otherwise)
            for element in root.iter():
                element.attrib = self._unusual.setdefault(repr(element.attrib), element.attrib)
        return _shallow(root, xml, otherwise)

    def parse(self, xml: str, otherwise: Place) -> Element:
        try:
            root = fromstring(xml)
        except ParseError as error:
            line, column = error.position
            lines = xml.split("\n")
            before = "\n".join([*lines[: line - 1], lines[min(line, len(lines)) - 1][:column]])
            place = self._numbered(["", *_MARKED.findall(before)][-1], otherwise)
            cause = ErrorString(error.code)
            hint = "Put quotes round attribute values, write &amp; for & and &lt; for <, and remove control characters."
            raise place.error(
                "invalid-xml", f"The XML is broken at or after this tag: {cause}.", _MENDS.get(cause, hint)
            ) from None
        return _shallow(root, xml, otherwise)
