"""Parses XML so that each element has the file and line on which it was written."""

import re
import zlib
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser, fromstring

from ..core.problems import Place
from .xml_errors import explain

PLACE_ATTRIBUTE = "_"
DEEPEST = 60
_FILE_DIGITS = 7
_END = "kitpress-end-of-face"
_OPENING = re.compile(r"<[A-Za-z][\w:.-]*(?<!:)(?=[\s/>])")
_MARKED = re.compile(rf' {PLACE_ATTRIBUTE}="(\d+)"')


def _with_depth_checked(root: Element, xml: str, place: Place) -> Element:
    if xml.count("</") <= DEEPEST:
        return root
    level = [root]
    for _ in range(DEEPEST):
        if not (level := [child for element in level for child in element]):
            return root
    raise place.error(
        "over-limit", f"Elements are nested more than {DEEPEST} deep.", "Ungroup some of them.", level[0].tag
    )


class Places:
    """Writes each tag's place into it as an attribute, which passes through Jinja, and reads it back.

    The attribute's value is the line, followed by a number for the file.
    """

    def __init__(self) -> None:
        self._files: dict[str, str] = {}

    def number(self, file: str) -> str:
        """Returns the file's number. It is the same in every build, so that compiled templates can be cached."""
        number = f"{zlib.crc32(file.encode(errors='replace')) % 10**_FILE_DIGITS:0{_FILE_DIGITS}}"
        self._files[number] = file
        return number

    def attribute(self, place: Place) -> str:
        return f' {PLACE_ATTRIBUTE}="{place.line or 0}{self.number(place.file)}"'

    def mark(self, text: str, file: str, line: int = 1) -> str:
        """Returns the text with the place attribute in each opening tag. The text starts on `line`."""
        lines = enumerate(text.split("\n"), line)
        return "\n".join(self._marked(part, Place(file, n)) if "<" in part else part for n, part in lines)

    def _marked(self, line: str, place: Place) -> str:
        return _OPENING.sub(lambda tag: tag[0] + self.attribute(place), line)

    def of(self, element: Element, otherwise: Place) -> Place:
        return self._numbered(element.get(PLACE_ATTRIBUTE, ""), otherwise)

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
            cause, hint, element = explain(error, xml, before)
            raise (place if element is None else self.of(element, place)).error("invalid-xml", cause, hint) from None
        return _with_depth_checked(root, xml, otherwise)


class FaceParser:
    """Parses one element after another with one parser, in half the time that a new parser for each would take."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._restart()

    def _restart(self) -> None:
        builder = TreeBuilder()
        self._parser = XMLParser(target=builder)
        self._parser.feed("<faces>")
        self._parsed = builder.start("parsed", {})

    def parse(self, xml: str, otherwise: Place) -> Element:
        try:
            self._parser.feed(f"{xml}<{_END}/>")
            element, end = self._parsed
            is_whole = end.tag == _END  # it lies deeper if the XML leaves anything open
        except (ParseError, ValueError):
            is_whole = False
        if not is_whole:
            self._restart()
            return self._places.parse(xml, otherwise)  # which reports the place and the cause
        self._parsed.clear()
        return _with_depth_checked(element, xml, otherwise)
