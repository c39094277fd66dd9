"""Makes a message's words safe in XML or in Markdown, so that a translation adds no markup but what it may."""

import html
import re
from collections.abc import Callable, Mapping

from markupsafe import escape

from .message import EVERYWHERE, TAG

_LIKE_MARKUP = re.compile(r"\\\\|\\?[|<]|\\&|&(?:#?\w+;)?")
_OPENS_BLOCK = re.compile(r"\d+[.)](?= |$)|[-+*](?= |$)|[#>]|`(?=``)|~(?=~~)|[-_*=](?=[-_*= ]*$)")
_BOLD = re.compile(r"(?<!\\)\*\*(?=\S)(.+?)(?<=[^\s\\])\*\*(?!\*)")
_ITALIC = re.compile(r"(?<![\\*0-9])\*(?=[^\s*])((?:[^*]|\*\*[^*]+\*\*)+?)(?<=[^\s\\])\*(?!\*)")
_NOTHING = "<b></b>"  # prints nothing, and is punctuation to Markdown


def as_markup(words: str, kind: str, tags: Mapping[str, str], is_translated: bool) -> str:
    """`tags` has the template's own tag for each short one."""
    if kind == "plain":
        return words
    safe: Callable[[str], object] = escape if kind != "markdown" else _inline_text if is_translated else str
    pieces, done = [], 0
    for tag in TAG.finditer(words):
        if tag["name"] in EVERYWHERE:
            written: object = "<br/>" if tag["name"] == "br" else tag[0]
        else:
            written = tags.get(tag[0]) or safe(tag[0])
        pieces += [safe(words[done : tag.start()]), written]
        done = tag.end()
    return "".join(map(str, [*pieces, safe(words[done:])]))


def _inline_text(words: str) -> str:
    return _LIKE_MARKUP.sub(_as_entities, words).replace("\n", "<br/>")


def _as_entities(sign: re.Match[str]) -> str:
    """An entity is text both to Markdown and, when a macro takes the sentence, to XML."""
    if sign[0] == "\\\\":
        return sign[0]
    return "".join(f"&#{ord(each)};" for each in html.unescape(sign[0].removeprefix("\\")))


def read_like(source: str, translation: str) -> str:
    """Markdown that is the same kind of block as its source, even if it starts with "1.", and whose stars work."""
    for stressed in (_BOLD, _ITALIC):
        translation = stressed.sub(_set_apart, translation)
    opens = None if _OPENS_BLOCK.match(source) else _OPENS_BLOCK.match(translation)
    return f"{opens[0][:-1]}&#{ord(opens[0][-1])};{translation[opens.end() :]}" if opens else translation


def _set_apart(stress: re.Match[str]) -> str:
    """Markdown overlooks stars between a bracket and a Japanese letter.

    They are not made tags here, because a macro or a box would print its source's stars as they are typed.
    """
    before, after = stress.string[: stress.start()][-1:], stress.string[stress.end() :][:1]
    opening, closing = (
        _NOTHING if outer.strip(" *") and not inner.isalnum() else ""
        for outer, inner in ((before, stress[1][0]), (after, stress[1][-1]))
    )
    return opening + stress[0] + closing
