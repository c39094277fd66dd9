"""Makes the message for a sentence of a template: values become {placeholders}, and tags lose their attributes."""

import ast
import html
import re
from itertools import chain, count

from ..message import BASIC_TAGS
from .masking import MASK, STRING, MaskedSource, XmlTag, parse_output, parse_tag

PAIRED_TAGS = ("b", "i", "u", "span", "strong", "em")
INLINE_TAGS = (*PAIRED_TAGS, "icon", "image", "br", "img")
PLURAL_FILTER = re.compile(rf"(.+?)\s*\|\s*plural\(\s*({STRING})\s*,\s*({STRING})\s*\)", re.DOTALL)

_DOTTED_NAME = re.compile(r"[^\W\d]\w*(?:\.[^\W\d]\w*)*")


class Sentence:
    def __init__(self, masked: str, masked_source: MaskedSource, kind: str) -> None:
        self._masked, self._source = masked, masked_source
        self._opened: list[str] = []
        self.values: dict[str, str] = {}  # the expression for each placeholder
        self.tags: dict[str, str] = {}  # the template's own tag for each short one
        text = MASK.sub(self._shortened, re.sub(r"\s+", self._unless_stripped, masked))
        if kind == "markdown":
            text = re.sub(r"\n[ \t>]*", " ", re.sub(r"(?:  |\\)\n", "<br/>\n", text))
        elif kind == "xml":
            text = html.unescape(text)
        self.text = re.sub(r"[ \t\n]+", " ", text).replace("<br/> ", "<br/>")

    def _unless_stripped(self, gap: re.Match[str]) -> str:
        before, after = self._masked[gap.start() - 1], self._masked[gap.end()]
        return "" if self._source.strips_after(before) or self._source.strips_before(after) else gap[0]

    def _shortened(self, mask: re.Match[str]) -> str:
        token = self._source.token(mask[0])
        if (tag := parse_tag(token)) and tag.name in INLINE_TAGS:
            return self._short_tag(tag, token)
        return self._placeholder(parse_output(token).expression) if token.startswith("{{") else token

    def _short_tag(self, tag: XmlTag, token: str) -> str:
        """Returns the tag for the message. It is numbered, as in <span1>, if the original must be restored."""
        if tag.closes:
            name = self._opened.pop() if self._opened else tag.name
            short = f"</{name}>"
        else:
            number = sum(not each.startswith("</") for each in self.tags) + 1
            name = tag.name if tag.name in BASIC_TAGS and not tag.has_attributes else f"{tag.name}{number}"
            if tag.name in PAIRED_TAGS:
                self._opened.append(name)
            short = f"<{name}>" if tag.name in PAIRED_TAGS else f"<{name}/>"
        if name not in BASIC_TAGS:
            self.tags[short] = token
        return short

    def _placeholder(self, expression: str) -> str:
        expression = expression.replace("\n", " ").strip()
        if not (plural := PLURAL_FILTER.fullmatch(expression)):
            return f"{{{self._name(expression)}}}"
        one, other = map(ast.literal_eval, plural.groups()[1:])
        return f"{{{self._name(plural[1])}, plural, one {{{one}}} other {{{other}}}}}"

    def _name(self, expression: str) -> str:
        if known := [name for name, each in self.values.items() if each == expression]:
            return known[0]
        stem = _stem(expression)
        names = chain([stem], (f"{stem}{n}" for n in count(2)))
        name = next(each for each in names if not self._is_taken(each))
        self.values[name] = expression
        return name

    def _is_taken(self, name: str) -> bool:
        """Returns whether another value has this name, or the sentence prints it literally in braces."""
        return name in self.values or bool(re.search(rf"\{{\s*{name}\s*\}}", self._masked))


def _stem(expression: str) -> str:
    """Returns the last name before any bracket or filter, so that rules.dealt becomes {dealt}."""
    start = _DOTTED_NAME.search(re.sub(STRING, "", expression))
    stem = (start[0].rpartition(".")[2].strip("_") if start else "") or "value"
    if stem in ("if", "not"):
        return "value"
    return f"{stem}_count" if re.search(r"\|\s*length$", expression) else stem
