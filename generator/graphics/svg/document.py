"""Reads an SVG file into a tree in one plain form: no entities, namespaces, CSS or conditions."""

import codecs
import re
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...core.problems import InvalidValue, Place, located_at
from ...kit.files import LARGEST_FILE, decoded_text, shown
from ...kit.xml_file import PLACE_ATTRIBUTE, Places
from ..palette import Palette
from .cascade import Declarations, cascade
from .links import Links
from .vocabulary import DESCRIPTIONS, GEOMETRY

LARGEST_MARKUP = 3_000_000  # characters, not counting embedded data
_SAVE_PLAIN = "Save it again as plain SVG."
_GZIP = b"\x1f\x8b"
_SVG, _XLINK, _XML = (
    "{http://www.w3.org/2000/svg}",
    "{http://www.w3.org/1999/xlink}",
    "{http://www.w3.org/XML/1998/namespace}",
)
_EMBEDDED = re.compile(r"base64,(?:[\w+/=\s%]++|&#\w++;)*+")
_DOCTYPE = re.compile(r"""<!DOCTYPE[^\[>]*+(?:\[((?:<!--.*?-->|"[^"]*+"|'[^']*+'|[^\]"'])*+)\]\s*+)?>""", re.DOTALL)
_ENTITY = re.compile(r"""<!ENTITY\s++([\w.:-]++)\s++("[^"]*+"|'[^']*+')\s*+>""")
_MOST_ENTITY_LEVELS = 4
_STYLE_SHEET = re.compile(r"""<\?xml-stylesheet\s[^<>]{0,200}?href=["']([^"'<>]*+)""")
_ANIMATIONS = ("animate", "animateColor", "animateMotion", "animateTransform", "set")
_NEVER_DRAWN = (*DESCRIPTIONS, *_ANIMATIONS, "style", "script", "view", "cursor")
_ALTERNATIVES = (*GEOMETRY, "svg", "switch", "text", "image", "foreignObject", "flowRoot")
_STARTS_BY_ITSELF = re.compile(r"(?:^|;)\s*+[-+.\d]")


class Context(NamedTuple):
    """What the reading of an SVG file needs from its kit."""

    links: Links
    palette: Palette
    places: Places
    language: str


class SvgDocument(NamedTuple):
    root: Element
    path: Path  # the file that its links are relative to
    place: Place
    context: Context
    font_faces: list[tuple[str, str]]  # the family and the link of each source in a @font-face rule

    def at(self, element: Element) -> AbstractContextManager[None]:
        """Reports an InvalidValue that the block raises on this element's line."""
        return located_at(self.context.places.of(element, self.place))


def read_svg(content: bytes, path: Path, context: Context, embedded_at: Place | None = None) -> SvgDocument:
    place = embedded_at or Place(shown(path), 1)
    with located_at(place):
        text = _without_doctype(_text(content, context.links.files.encoding, place))
    if not embedded_at:
        # Places marks only a tag whose name is followed by something on the same line.
        text = context.places.mark(re.sub(r"(<[\w:.-]++)\n", "\\1 \n", text), place.file)
    root = context.places.parse(text, place)
    for element in root.iter():
        _remove_namespaces(element)
    if root.tag != "svg":
        hint = 'Start it with <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">.'
        raise place.error("invalid-svg", "This file is not an SVG drawing.", hint, path.name)
    document = SvgDocument(root, path, place, context, [])
    matched: dict[Element, Declarations] = {}
    styles = [each for each in root.iter("style") if each.get("type", "text/css") in ("text/css", "")]
    sheets = [f'@import "{link}";' for link in _STYLE_SHEET.findall(text)] + [*map(_sheet, styles)]
    if sheet := "\n".join(sheets).strip():
        from .style_sheets import StyleSheet

        with document.at(styles[0] if styles else root):
            style_sheet = StyleSheet(sheet, path, context.links)
            matched = style_sheet.matches(root)
        document.font_faces.extend(style_sheet.font_faces)
    _simplify(root, document, matched, {})
    return document


def _sheet(style: Element) -> str:
    text = "".join(style.itertext())
    return f"@media {style.attrib['media']} {{{text}}}" if style.get("media") else text


def _text(content: bytes, encoding: str, place: Place) -> str:
    if content.startswith(_GZIP):
        try:
            content = zlib.decompressobj(wbits=31).decompress(content, LARGEST_FILE + 1)
        except zlib.error:
            raise InvalidValue("invalid-svg", "This compressed SVG file is damaged.", _SAVE_PLAIN, place.file) from None
    if len(content) > LARGEST_FILE:
        raise _too_large()
    if declared := re.match(rb"""\s*<\?xml[^>]*encoding=["'](?!utf)([\w-]{1,30})""", content, re.IGNORECASE):
        with suppress(LookupError):
            encoding = codecs.lookup(declared[1].decode()).name
    # Once the text is decoded, the declaration of its encoding no longer holds.
    return re.sub(r"\A\s*<\?xml\s[^>]*>", "", decoded_text(content, encoding, place))


def _too_large() -> InvalidValue:
    limit = f"{LARGEST_MARKUP // 10**6} MB, or {LARGEST_FILE // 10**6} MB with its embedded pictures"
    return InvalidValue("over-limit", f"This drawing is over the limit of {limit}.", "Export it as a PNG.")


def _without_doctype(text: str) -> str:
    """Returns the text with its entities expanded, so that the XML parser never sees a declaration of one."""
    room = LARGEST_MARKUP - len(_EMBEDDED.sub("", text))
    if room < 0:
        raise _too_large()
    if (start := text.find("<!DOCTYPE")) < 0:
        return text
    doctype = _DOCTYPE.match(text[: start + 100_000], start)
    declarations = (doctype and doctype[1]) or ""
    if not doctype or re.search("<!(?:ENTITY|ATTLIST)", _ENTITY.sub("", declarations) + text[doctype.end() :]):
        cause = "This SVG file declares external entities or default attributes."
        raise InvalidValue("unsupported-svg", cause, _SAVE_PLAIN, "DOCTYPE")
    entities = {name: value[1:-1].replace("\n", " ") for name, value in reversed(_ENTITY.findall(declarations))}

    def expanded(match: re.Match[str]) -> str:
        nonlocal room
        value: str = entities.get(match[1], match[0])
        if (room := room - len(value)) < 0:
            raise _too_large()
        return value if "<" in value else value.replace('"', "&quot;").replace("'", "&apos;")

    text = text[:start] + "\n" * doctype[0].count("\n") + text[doctype.end() :]
    for _ in range(_MOST_ENTITY_LEVELS if entities else 0):
        text = re.sub(r"&([\w.:-]++);", expanded, text)
    if "<!DOCTYPE" in text and entities:
        raise InvalidValue("invalid-svg", "This SVG file has a second DOCTYPE.", _SAVE_PLAIN, "DOCTYPE")
    return text


def _remove_namespaces(element: Element) -> None:
    """Removes SVG's namespace from an element, and drops the attributes that belong to other programs."""
    element.tag = element.tag.removeprefix(_SVG)
    known = {name: element.get(space + name) for space, name in ((_XLINK, "href"), (_XML, "space"))}
    own = {name: value for name, value in element.items() if not name.startswith("{")}
    element.attrib = {name: value for name, value in known.items() if value is not None} | own
    if element.text and "<" in element.text:  # Places also marks what looks like a tag in a CDATA section.
        element.text = re.sub(rf' {PLACE_ATTRIBUTE}="\d+"', "", element.text)


def _simplify(
    element: Element, document: SvgDocument, matched: dict[Element, Declarations], variables: dict[str, str]
) -> None:
    """Turns CSS into attributes, decides conditions, and removes what is never drawn."""
    with document.at(element):
        variables = cascade(element, matched.get(element, ()), variables, document.context.palette)
    for child in element:
        if child.tag in _ANIMATIONS and _STARTS_BY_ITSELF.search(child.get("begin", "0")):
            hint = f"Remove the <{child.tag}>, or export the frame that you want."
            with document.at(child):
                raise InvalidValue("unsupported-svg", "This drawing is animated.", hint, child.tag)
    element[:] = [*_drawable_children(element)]
    for child in element:
        _simplify(child, document, matched, variables)
    chosen = [child for child in element if _meets_conditions(child, element, document.context.language)]
    shown_children = set(chosen[:1] if element.tag == "switch" else chosen)
    for child in element:
        is_empty_text = child.tag in ("text", "flowRoot") and not _has_text(child)
        if child not in shown_children or is_empty_text:
            child.set("display", "none")
        for name in ("requiredExtensions", "requiredFeatures", "systemLanguage"):
            child.attrib.pop(name, None)
    if element.tag in ("switch", "a"):
        element.attrib.pop("href", None)
        element.tag = "tspan" if element.tag == "a" and _is_inside_text(element) else "g"


def _drawable_children(element: Element) -> Iterator[Element]:
    last = None
    for child in element:
        if element.tag == "foreignObject" or not (child.tag in _NEVER_DRAWN or child.tag.startswith("{")):
            yield (last := child)
        elif last is None:
            element.text = (element.text or "") + (child.tail or "")
        else:
            last.tail = (last.tail or "") + (child.tail or "")


def _has_text(element: Element) -> bool:
    return bool("".join(element.itertext()).strip()) or element.find(".//tref") is not None


def _is_inside_text(link: Element) -> bool:
    return bool((link.text or "").strip()) or any(child.tag in ("tspan", "textPath") for child in link)


def _meets_conditions(element: Element, parent: Element, language: str) -> bool:
    if parent.tag == "switch" and element.tag not in _ALTERNATIVES:
        return False
    if "requiredExtensions" in element.attrib or (
        element.tag == "foreignObject" and parent.tag == "switch" and len(parent) > 1
    ):
        return False
    if any(not each.startswith("http://www.w3.org/") for each in element.get("requiredFeatures", "").split()):
        return False
    languages = element.get("systemLanguage", language).lower().split(",")
    return language.lower().split("-")[0] in (each.strip().split("-")[0] for each in languages)
