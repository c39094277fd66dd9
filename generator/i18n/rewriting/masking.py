"""A template's source with one character in the place of each tag, so that the text around the tags can be read."""

import html
import re
from typing import NamedTuple

MASKS = "\U00100000-\U0010ffff"
MASK = re.compile(f"[{MASKS}]")
STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
NOTE = re.compile(r"\{#[-+]?\s*Translators:(.*?)[-+]?#\}", re.DOTALL)
ADDRESS = re.compile(r"\]\([^()\n]*\)")

_FIRST = 0x100000
_TAG = re.compile(r"<(/?)([\w:-]+)(.*?)(/?)>", re.DOTALL)
_RAW = re.compile(r"\{%([-+]?\s*raw\s*[-+]?)%\}(.*?)\{%([-+]?\s*endraw\s*[-+]?)%\}", re.DOTALL)
_CODE = rf"""{STRING}|[^{{}}"']"""
# Braces within a value, two deep, so that the }} of a dict in a dict does not end it.
_NESTED = rf"(?:{_CODE}|\{{(?:{_CODE}|\{{(?:{_CODE})*+\}})*+\}})*+"
_JINJA = re.compile(
    rf"\{{%[-+]?\s*raw\s*[-+]?%\}}.*?(?:endraw\s*[-+]?%\}}|\Z)|\{{#.*?#\}}|\{{\{{{_NESTED}\}}\}}"
    rf"|\{{\{{(?>{STRING}|.)*?\}}\}}(?!\}})|\{{%(?>{STRING}|.)*?%\}}|\{{[{{%#].*|{MASK.pattern}",
    re.DOTALL,
)
_LIKE_JINJA = re.compile(rf"\{{[{{%#](?:[^\n<>{{}}]*\}}\}}?)?|{MASK.pattern}")
_XML = re.compile(
    rf"""<!--.*?-->|(?<!\\)</?[A-Za-z][\w:-]*+(?=[\s/>{MASKS}])(?:"[^"]*+"|'[^']*+'|[^<>"'])*+>""", re.DOTALL
)
_CDATA = re.compile(r"<!\[CDATA\[(.*?)\]\]>", re.DOTALL)
_EMPTY_PAIR = re.compile(r"></(?:icon|image|br)>")
_ESCAPED_TAG = re.compile(r"&(?:lt|#60|#x3[cC]);/?(?:b|i|br) ?/?(?:&(?:gt|#62|#x3[eE]);|>)")
_LIKE_PLURAL = re.compile(r"\{\s*\w+\s*,\s*plural\s*,")
_TYPED = re.compile(
    rf"^[ >]*(?P<fence>```|~~~)(?s:.*?)(?P=fence)|`(?P<code>[^`\n{MASKS}]+)`|\\(?P<tag></?\w+ ?/?>)"
    r"|(?P<backslash>\\\\<?)|(?P<box>(?<!\\)<text\b(?s:(?!<text\b).)*?</text>)"
    rf"|<(?P<link>(?:https?://|mailto:|[\w.+-]+@)[^\s<>{MASKS}]+)>",
    re.MULTILINE,
)
_AMONG_WORDS = re.compile(rf"(?:(?<=[\w,;])|(?<=[\w,;] )){MASK.pattern}(?= ?\w)")


class Tag(NamedTuple):
    name: str
    closes: bool
    has_attributes: bool
    is_empty: bool

    @property
    def bounds_text(self) -> bool:
        return self.name == "text" and not self.is_empty


def tag_in(token: str) -> Tag | None:
    found = _TAG.fullmatch(token)
    return Tag(found[2], bool(found[1]), bool(found[3].strip()), bool(found[4])) if found else None


class Value(NamedTuple):
    opening: str
    expression: str
    closing: str


def taken_apart(token: str) -> Value:
    """A {{ value }}. Any other token has no expression."""
    if not token.startswith("{{") or len(token) <= len("{{}}"):
        return Value(token, "", "")
    start, end = 2 + (token[2] in "-+"), -2 - (token[-3] == "-")
    return Value(token[:start], token[start:end], token[end:])


def note_in(token: str) -> str:
    """What a comment says to translators."""
    return " ".join(note[1].split()) if (note := NOTE.fullmatch(token)) else ""


def quoted(text: str) -> str:
    """As a Jinja string in which nothing looks like a tag."""
    return '"' + re.sub(r"[^\w ,.:\x80-\U0010ffff]", lambda sign: f"\\x{ord(sign[0]):02x}", text) + '"'


def _tags_unescaped(xml: str) -> str:
    """In XML a backslash escapes nothing, so one before a tag is hidden from the search for tags."""
    return xml.replace("\\<", "&#92;<")


class Masks:
    def __init__(self, source: str, kind: str) -> None:
        self._tokens: list[str] = []
        text = _JINJA.sub(self._jinja, source)
        if kind == "markdown":
            text = ADDRESS.sub(lambda address: MASK.sub(self._in_address, address[0]), _TYPED.sub(self._typed, text))
        if kind != "plain":
            text = _EMPTY_PAIR.sub("/>", _CDATA.sub(lambda data: html.escape(data[1], quote=False), text))
            text = _tags_unescaped(text) if kind == "xml" else text
            text = _XML.sub(lambda tag: self._mask(MASK.sub(self._in_tag, tag[0])), text)
            text = _ESCAPED_TAG.sub(lambda tag: self._verbatim(html.unescape(tag[0])), text)
        text = _LIKE_PLURAL.sub(lambda like: self._verbatim(like[0]), text)
        self.text = _AMONG_WORDS.sub(lambda mask: "" if self._is_aside(mask[0]) else mask[0], text)

    def token(self, character: str) -> str:
        """The tag that it stands for, if any."""
        return self._tokens[ord(character) - _FIRST] if ord(character) >= _FIRST else ""

    def tokens(self, masked: str) -> list[str]:
        return [*map(self.token, MASK.findall(masked))]

    def plain(self, masked: str) -> str:
        return MASK.sub(lambda mask: self.token(mask[0]), masked)

    def strips_before(self, character: str) -> bool:
        return taken_apart(self.token(character)).opening == "{{-"

    def strips_after(self, character: str) -> bool:
        return taken_apart(self.token(character)).closing == "-}}"

    def _mask(self, token: str) -> str:
        self._tokens.append(token)
        return chr(_FIRST + len(self._tokens) - 1)

    def _verbatim(self, text: str) -> str:
        """Text that would pass for markup in a catalog becomes a placeholder."""
        return self._mask(f"{{{{ {quoted(text)} | verbatim }}}}")

    def _jinja(self, match: re.Match[str]) -> str:
        if not (raw := _RAW.fullmatch(match[0])):
            return self._mask(match[0])
        text = _LIKE_JINJA.sub(lambda like: self._verbatim(like[0]), raw[2])
        return self._mask(f"{{#{raw[1]}#}}") + text + self._mask(f"{{#{raw[3]}#}}")

    def _typed(self, match: re.Match[str]) -> str:
        """What Markdown prints as it is typed. Inside a <text>, Markdown means nothing."""
        if match["box"]:
            return _tags_unescaped(match[0])
        if match["backslash"]:
            return _tags_unescaped(match[0][1:]) if match[0].endswith("<") else match[0]
        text = match["tag"] or match["link"] or (match["code"] or "").replace("\\|", "|")
        return self._verbatim(text) if match["link"] or re.search("[<*&|]", text) else match[0]

    def _in_address(self, mask: re.Match[str]) -> str:
        """A value in a link or in the name of an image is not translated."""
        opening, expression, closing = taken_apart(self.token(mask[0]))
        return self._mask(f'{opening} (({expression}) ~ "") | _as_said {closing}') if expression else mask[0]

    def _in_tag(self, mask: re.Match[str]) -> str:
        """What a macro writes for an attribute is not for reading."""
        token = self.token(mask[0])
        opening, expression, closing = taken_apart(token)
        return f"{opening} _unmuted(_muted(), ({expression})) {closing}" if "(" in expression else token

    def _is_aside(self, character: str) -> bool:
        """A comment that can go without a trace, so that the sentence around it stays whole."""
        token = self.token(character)
        is_comment = re.fullmatch(r"\{#(?![-+]|\s*(?:end)?raw\b).*(?<![-+])#\}|<!--[^{\n]*-->", token)
        return bool(is_comment) and not NOTE.fullmatch(token)
