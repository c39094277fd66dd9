"""Replaces each Jinja or XML tag in a template with a mask: one private-use character, which is easy to scan past."""

import html
import re
from collections.abc import Callable
from typing import NamedTuple

MASK_RANGE = "\U00100000-\U0010ffff"
MASK = re.compile(f"[{MASK_RANGE}]")
STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
TRANSLATOR_COMMENT = re.compile(r"\{#[-+]?\s*Translators:(.*?)[-+]?#\}", re.DOTALL)
LINK_ADDRESS = re.compile(r"\]\([^()\n]*\)")

_FIRST_MASK = 0x100000
_TAG = re.compile(r"<(/?)([\w:-]+)(.*?)(/?)>", re.DOTALL)
_RAW = re.compile(r"\{%([-+]?\s*raw\s*[-+]?)%\}(.*?)\{%([-+]?\s*endraw\s*[-+]?)%\}", re.DOTALL)
_CODE = rf"""{STRING}|[^{{}}"']"""
# This matches braces two deep, so that the }} of a nested dict does not end an output tag.
_NESTED = rf"(?:{_CODE}|\{{(?:{_CODE}|\{{(?:{_CODE})*+\}})*+\}})*+"
_JINJA = re.compile(
    rf"\{{%[-+]?\s*raw\s*[-+]?%\}}.*?(?:endraw\s*[-+]?%\}}|\Z)|\{{#.*?#\}}|\{{\{{{_NESTED}\}}\}}"
    rf"|\{{\{{(?>{STRING}|.)*?\}}\}}(?!\}})|\{{%(?>{STRING}|.)*?%\}}|\{{[{{%#].*|{MASK.pattern}",
    re.DOTALL,
)
_LIKE_JINJA = re.compile(rf"\{{[{{%#](?:[^\n<>{{}}]*\}}\}}?)?|{MASK.pattern}")
_XML = re.compile(
    rf"""<!--.*?-->|(?<!\\)</?[A-Za-z][\w:-]*+(?=[\s/>{MASK_RANGE}])(?:"[^"]*+"|'[^']*+'|[^<>"'])*+>""", re.DOTALL
)
_ALT = re.compile(r"""(?<=\salt=")[^"<]+(?=")|(?<=\salt=')[^'<]+(?=')""")
_CDATA = re.compile(r"<!\[CDATA\[(.*?)\]\]>", re.DOTALL)
_EMPTY_PAIR = re.compile(r"></(?:icon|image|br)>")
_ESCAPED_TAG = re.compile(r"&(?:lt|#60|#x3[cC]);/?(?:b|i|br) ?/?(?:&(?:gt|#62|#x3[eE]);|>)")
_LIKE_PLURAL = re.compile(r"\{\s*\w+\s*,\s*plural\s*,")
_LITERAL_MARKDOWN = re.compile(
    rf"^[ >]*(?P<fence>```|~~~)(?s:.*?)(?P=fence)|`(?P<code>[^`\n{MASK_RANGE}]+)`|\\(?P<tag></?\w+ ?/?>)"
    r"|(?P<backslash>\\\\<?)|(?P<box>(?<!\\)<text\b(?s:(?!<text\b).)*?</text>)"
    rf"|<(?P<link>(?:https?://|mailto:|[\w.+-]+@)[^\s<>{MASK_RANGE}]+)>",
    re.MULTILINE,
)
_MASK_BETWEEN_WORDS = re.compile(rf"(?:(?<=[\w,;])|(?<=[\w,;] )){MASK.pattern}(?= ?\w)")


class XmlTag(NamedTuple):
    name: str
    closes: bool
    has_attributes: bool
    is_empty: bool

    @property
    def delimits_text(self) -> bool:
        return self.name == "text" and not self.is_empty


def parse_tag(token: str) -> XmlTag | None:
    found = _TAG.fullmatch(token)
    return XmlTag(found[2], bool(found[1]), bool(found[3].strip()), bool(found[4])) if found else None


class OutputTag(NamedTuple):
    opening: str
    expression: str
    closing: str


def parse_output(token: str) -> OutputTag:
    """Splits a {{ value }} tag. For any other token, the expression is empty."""
    if not token.startswith("{{") or len(token) <= len("{{}}"):
        return OutputTag(token, "", "")
    start, end = 2 + (token[2] in "-+"), -2 - (token[-3] == "-")
    return OutputTag(token[:start], token[start:end], token[end:])


def translator_comment(token: str) -> str:
    """Returns the text of a {# Translators: ... #} comment. For any other token, it is empty."""
    return " ".join(comment[1].split()) if (comment := TRANSLATOR_COMMENT.fullmatch(token)) else ""


def jinja_string(text: str) -> str:
    """Returns a Jinja string literal in which nothing looks like a tag."""
    return '"' + re.sub(r"[^\w ,.:\x80-\U0010ffff]", lambda sign: f"\\x{ord(sign[0]):02x}", text) + '"'


def _hide_backslashes(xml: str) -> str:
    """In XML a backslash does not escape a tag. Writing it as an entity lets the tag be found."""
    return xml.replace("\\<", "&#92;<")


class MaskedSource:
    def __init__(self, source: str, kind: str, rewrite_alt: Callable[[str, int], str]) -> None:
        """`rewrite_alt` takes the value of an alt attribute, and the number of lines before its tag."""
        self._tokens: list[str] = []
        self._rewrite_alt = rewrite_alt
        text = _JINJA.sub(self._mask_jinja, source)
        if kind == "markdown":
            text = LINK_ADDRESS.sub(
                lambda address: MASK.sub(self._in_address, address[0]), _LITERAL_MARKDOWN.sub(self._mask_literal, text)
            )
        if kind != "plain":
            text = _EMPTY_PAIR.sub("/>", _CDATA.sub(lambda data: html.escape(data[1], quote=False), text))
            text = _hide_backslashes(text) if kind == "xml" else text
            text = _XML.sub(self._mask_tag, text)
            text = _ESCAPED_TAG.sub(lambda tag: self._verbatim(html.unescape(tag[0])), text)
        text = _LIKE_PLURAL.sub(lambda like: self._verbatim(like[0]), text)
        self.text = _MASK_BETWEEN_WORDS.sub(lambda mask: "" if self._is_removable_comment(mask[0]) else mask[0], text)

    def token(self, character: str) -> str:
        """Returns the tag that a mask stands for. For any other character, it is empty."""
        return self._tokens[ord(character) - _FIRST_MASK] if ord(character) >= _FIRST_MASK else ""

    def tokens(self, masked: str) -> list[str]:
        return [*map(self.token, MASK.findall(masked))]

    def unmasked(self, masked: str) -> str:
        return MASK.sub(lambda mask: self.token(mask[0]), masked)

    def strips_before(self, character: str) -> bool:
        return parse_output(self.token(character)).opening == "{{-"

    def strips_after(self, character: str) -> bool:
        return parse_output(self.token(character)).closing == "-}}"

    def _mask(self, token: str) -> str:
        self._tokens.append(token)
        return chr(_FIRST_MASK + len(self._tokens) - 1)

    def _verbatim(self, text: str) -> str:
        """Turns text that would look like markup in a catalog into a placeholder."""
        return self._mask(f"{{{{ {jinja_string(text)} | verbatim }}}}")

    def _mask_jinja(self, match: re.Match[str]) -> str:
        if not (raw := _RAW.fullmatch(match[0])):
            return self._mask(match[0])
        text = _LIKE_JINJA.sub(lambda like: self._verbatim(like[0]), raw[2])
        return self._mask(f"{{#{raw[1]}#}}") + text + self._mask(f"{{#{raw[3]}#}}")

    def _mask_literal(self, match: re.Match[str]) -> str:
        """Protects code, autolinks and escapes, which Markdown prints as typed. A <text> holds no Markdown."""
        if match["box"]:
            return _hide_backslashes(match[0])
        if match["backslash"]:
            return _hide_backslashes(match[0][1:]) if match[0].endswith("<") else match[0]
        text = match["tag"] or match["link"] or (match["code"] or "").replace("\\|", "|")
        return self._verbatim(text) if match["link"] or re.search("[<*&|]", text) else match[0]

    def _mask_tag(self, tag: re.Match[str]) -> str:
        """Masks an XML tag. Its description is the only attribute that is translated."""
        if not (alt := _ALT.search(tag[0])):
            return self._mask(MASK.sub(self._in_tag, tag[0]))
        lines = self.unmasked(tag.string[: tag.start()]).count("\n")
        before, after = (MASK.sub(self._in_tag, part) for part in (tag[0][: alt.start()], tag[0][alt.end() :]))
        return self._mask(before + self._rewrite_alt(self.unmasked(alt[0]), lines) + after)

    def _in_address(self, mask: re.Match[str]) -> str:
        """Keeps a value in a link's address or an image's path from being translated."""
        opening, expression, closing = parse_output(self.token(mask[0]))
        return self._mask(f'{opening} (({expression}) ~ "") | _final {closing}') if expression else mask[0]

    def _in_tag(self, mask: re.Match[str]) -> str:
        """Suspends translation for a call inside an XML tag, because its output is an attribute."""
        token = self.token(mask[0])
        opening, expression, closing = parse_output(token)
        return f"{opening} _resume(_suspend(), ({expression})) {closing}" if "(" in expression else token

    def _is_removable_comment(self, character: str) -> bool:
        """Returns whether removing this comment changes nothing. If it stayed, it would split its sentence."""
        token = self.token(character)
        is_comment = re.fullmatch(r"\{#(?![-+]|\s*(?:end)?raw\b).*(?<![-+])#\}|<!--[^{\n]*-->", token)
        return bool(is_comment) and not TRANSLATOR_COMMENT.fullmatch(token)
