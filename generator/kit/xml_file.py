"""XML whose tags remember the line that they were written on."""

import re
import zlib
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import errors

from ..core.problems import Place

MARK = "_"
DEEPEST = 60
_FILE_DIGITS = 7
_OPENING = re.compile(r"<[A-Za-z][\w:.-]*(?<!:)(?=[\s/>])")
_MARKED = re.compile(rf' {MARK}="(\d+)"')
_FAULTS = {
    errors.XML_ERROR_TAG_MISMATCH: (
        "an element is not closed, or is closed out of order",
        "Close every element in the reverse order of opening, or end its tag with />.",
    ),
    errors.XML_ERROR_DUPLICATE_ATTRIBUTE: ("an attribute is given twice", "Give each attribute once."),
    errors.XML_ERROR_UNDEFINED_ENTITY: (
        "an &entity; is not known",
        "Type the character itself, or write &amp; for an ampersand.",
    ),
    errors.XML_ERROR_NO_ELEMENTS: ("the text ends too soon", "Close every element that is opened."),
}
_OTHER_FAULT = (
    "a character stands where XML does not allow it",
    "Put quotes round attribute values, write &amp; for & and &lt; for <, and remove control characters.",
)


def _shallow(root: Element, xml: str, place: Place) -> Element:
    if xml.count("</") <= DEEPEST:
        return root
    level = [root]
    for _ in range(DEEPEST):
        if not (level := [child for element in level for child in element]):
            return root
    raise place.error("over-limit", f"Elements are nested more than {DEEPEST} deep.", "Ungroup some of them.")


class Places:
    """The place that a tag comes from travels through Jinja as an attribute: its line, then its file's number."""

    def __init__(self) -> None:
        self._files: dict[str, str] = {}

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

    def parse(self, xml: str, otherwise: Place) -> Element:
        try:
            root = fromstring(xml)
        except ParseError as error:
            line, column = error.position
            lines = xml.split("\n")
            before = "\n".join([*lines[: line - 1], lines[min(line, len(lines)) - 1][:column]])
            place = self._numbered(["", *_MARKED.findall(before)][-1], otherwise)
            cause, hint = _FAULTS.get(errors.messages[error.code], _OTHER_FAULT)
            raise place.error("invalid-xml", f"The XML is broken at or after this tag: {cause}.", hint) from None
        return _shallow(root, xml, otherwise)
