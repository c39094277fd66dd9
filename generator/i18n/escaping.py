"""Escapes a message for XML or Markdown, so that a translation can add only the markup that it is allowed."""

import html
import re
from collections.abc import Callable, Mapping

from markupsafe import escape

from ..templating.markup import NOTHING
from .message import BASIC_TAGS, TAG

_LIKE_MARKUP = re.compile(r"\\\\|\\?[|<]|\\&|&(?:#?\w+;)?")
_OPENS_BLOCK = re.compile(r"\d+[.)](?= |$)|[-+*](?= |$)|[#>]|`(?=``)|~(?=~~)|[-_*=](?=[-_*= ]*$)")
_BOLD = re.compile(r"(?<!\\)\*\*(?=\S)(.+?)(?<=[^\s\\])\*\*(?!\*)")
_ITALIC = re.compile(r"(?<![\\*0-9])\*(?=[^\s*])((?:[^*]|\*\*[^*]+\*\*)+?)(?<=[^\s\\])\*(?!\*)")


def as_markup(text: str, kind: str, tags: Mapping[str, str], is_translated: bool) -> str:
    """Escapes text, and replaces each short tag with the template's own tag from `tags`."""
    if kind == "plain":
        return text
    escaped: Callable[[str], object] = escape if kind != "markdown" else _escape_markdown if is_translated else str
    pieces, done = [], 0
    for tag in TAG.finditer(text):
        if tag["name"] in BASIC_TAGS:
            kept: object = "<br/>" if tag["name"] == "br" else tag[0]
        else:
            kept = tags.get(tag[0]) or escaped(tag[0])
        pieces += [escaped(text[done : tag.start()]), kept]
        done = tag.end()
    return "".join(map(str, [*pieces, escaped(text[done:])]))


def _escape_markdown(text: str) -> str:
    return _LIKE_MARKUP.sub(_as_entities, text).replace("\n", "<br/>")


def _as_entities(sign: re.Match[str]) -> str:
    """Entities work both in Markdown and in XML, which the sentence becomes if it is passed to a macro."""
    if sign[0] == "\\\\":
        return sign[0]
    return "".join(f"&#{ord(each)};" for each in html.unescape(sign[0].removeprefix("\\")))


def as_inline_markdown(translation: str, source: str) -> str:
    """Keeps a translation that starts with "1." or "#" from opening a block, and makes its emphasis work."""
    for pattern in (_BOLD, _ITALIC):
        translation = pattern.sub(_with_boundaries, translation)
    opens = None if _OPENS_BLOCK.match(source) else _OPENS_BLOCK.match(translation)
    return f"{opens[0][:-1]}&#{ord(opens[0][-1])};{translation[opens.end() :]}" if opens else translation


def _with_boundaries(emphasis: re.Match[str]) -> str:
    """Markdown ignores stars between a bracket and a Japanese letter, so this puts an empty tag there.

    The stars are not replaced with tags, because inside a macro or a box they must print as typed, like the source's.
    """
    before, after = emphasis.string[: emphasis.start()][-1:], emphasis.string[emphasis.end() :][:1]
    opening, closing = (
        NOTHING if outer.strip(" *") and not inner.isalnum() else ""
        for outer, inner in ((before, emphasis[1][0]), (after, emphasis[1][-1]))
    )
    return opening + emphasis[0] + closing
