"""One sentence of a template as a translator sees it: its values are {placeholders}, and its tags are short."""

import ast
import html
import re
from itertools import chain, count

from ..message import EVERYWHERE
from .masking import MASK, STRING, Masks, Tag, tag_in, taken_apart

PAIRED = ("b", "i", "span", "strong", "em")
INLINE = (*PAIRED, "icon", "image", "br", "img")
PLURAL = re.compile(rf"(.+?)\s*\|\s*plural\(\s*({STRING})\s*,\s*({STRING})\s*\)", re.DOTALL)

_DOTTED_NAME = re.compile(r"[^\W\d]\w*(?:\.[^\W\d]\w*)*")


class Sentence:
    def __init__(self, masked: str, masks: Masks, kind: str) -> None:
        self._masked, self._masks = masked, masks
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
        return "" if self._masks.strips_after(before) or self._masks.strips_before(after) else gap[0]

    def _shortened(self, mask: re.Match[str]) -> str:
        token = self._masks.token(mask[0])
        if (tag := tag_in(token)) and tag.name in INLINE:
            return self._short_tag(tag, token)
        return self._placeholder(taken_apart(token).expression) if token.startswith("{{") else token

    def _short_tag(self, tag: Tag, token: str) -> str:
        """One that has to be copied back is numbered: <span1>."""
        if tag.closes:
            name = self._opened.pop() if self._opened else tag.name
            short = f"</{name}>"
        else:
            number = sum(not each.startswith("</") for each in self.tags) + 1
            name = tag.name if tag.name in EVERYWHERE and not tag.has_attributes else f"{tag.name}{number}"
            if tag.name in PAIRED:
                self._opened.append(name)
            short = f"<{name}>" if tag.name in PAIRED else f"<{name}/>"
        if name not in EVERYWHERE:
            self.tags[short] = token
        return short

    def _placeholder(self, expression: str) -> str:
        expression = expression.replace("\n", " ").strip()
        if not (counted := PLURAL.fullmatch(expression)):
            return f"{{{self._name(expression)}}}"
        one, other = map(ast.literal_eval, counted.groups()[1:])
        return f"{{{self._name(counted[1])}, plural, one {{{one}}} other {{{other}}}}}"

    def _name(self, expression: str) -> str:
        if known := [name for name, each in self.values.items() if each == expression]:
            return known[0]
        stem = _stem(expression)
        names = chain([stem], (f"{stem}{n}" for n in count(2)))
        name = next(each for each in names if not self._is_taken(each))
        self.values[name] = expression
        return name

    def _is_taken(self, name: str) -> bool:
        """By another value, or by braces that the author means to print."""
        return name in self.values or bool(re.search(rf"\{{\s*{name}\s*\}}", self._masked))


def _stem(expression: str) -> str:
    """The last name before any bracket or filter: rules.dealt is {dealt}."""
    start = _DOTTED_NAME.search(re.sub(STRING, "", expression))
    stem = (start[0].rpartition(".")[2].strip("_") if start else "") or "value"
    if stem in ("if", "not"):
        return "value"
    return f"{stem}_count" if re.search(r"\|\s*length$", expression) else stem
