"""Explains why some XML is not well-formed, in an author's words."""

from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from xml.parsers.expat import errors

_UNCLOSED = (errors.XML_ERROR_TAG_MISMATCH, errors.XML_ERROR_NO_ELEMENTS)
_CAUSES = {
    errors.XML_ERROR_DUPLICATE_ATTRIBUTE: ("An attribute is given twice.", "Give each attribute once."),
    errors.XML_ERROR_UNDEFINED_ENTITY: (
        "An &entity; here is not known.",
        "Type the character itself, or write &amp; for an ampersand.",
    ),
    errors.XML_ERROR_MISPLACED_XML_PI: ("An <?xml ...?> declaration is not allowed here.", "Remove it."),
    errors.XML_ERROR_UNCLOSED_TOKEN: (
        "A comment or a tag that starts at or after this line never ends.",
        "End a comment with -->, and a tag with >. Check that each quote is closed.",
    ),
}


def explain(error: ParseError, xml: str, before: str) -> tuple[str, str, Element | None]:
    """Returns the cause, the hint, and the element at fault if it is known. `before` is the XML up to the error."""
    kind, rest = errors.messages[error.code], xml[len(before) :]
    if kind in _CAUSES:
        return *_CAUSES[kind], None
    if kind in _UNCLOSED:
        unclosed, closing = _open_elements(xml), rest.partition(">")[0].strip()
        if len(unclosed) > 1 and (not closing or any(each.tag == closing for each in unclosed)):
            tag = unclosed[-1].tag.rpartition("}")[2]
            return (
                f"This <{tag}> is not closed.",
                f"Add </{tag}> after its content, or write <{tag} .../>.",
                unclosed[-1],
            )
        cause = f"</{closing[:30]}> closes no open element." if closing else "The XML ends too soon."
        return cause, "Close every element once, with its own name, in the reverse order of opening.", None
    if before.rfind("&") > max(map(before.rfind, ";<>")):
        return "An & is not allowed by itself.", "Write &amp; for an ampersand.", None
    if before.endswith("<") or rest.startswith("<"):
        return "A < here does not start a tag.", "Write &lt; for a less-than sign, and end each tag with >.", None
    if before.rfind("<") > before.rfind(">"):
        return "A tag here has a broken attribute.", 'Write each as name="value", with straight quotes.', None
    return "There is a character here that XML does not allow.", "Retype the line without control characters.", None


def _open_elements(xml: str) -> list[Element]:
    """Returns the elements that are open where parsing fails, the outermost first."""
    parser: Any = XMLPullParser(("start", "end"))
    opened: list[Element] = []
    with suppress(ParseError):
        parser.feed(xml)
        for event, element in parser.read_events():
            if event == "start":
                opened.append(element)
            else:
                opened.pop()
    return opened
