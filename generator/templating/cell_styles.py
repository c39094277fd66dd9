"""Converts the formatting of a workbook's cell to tags."""

import re
from html import unescape
from itertools import groupby

from markupsafe import Markup, escape

from ..kit.formatted_text import BOLD, ITALIC, FormattedText, extra_styles
from .markup import ICON_NAME, XML_TAG

_TAGS = {0: "{}", BOLD: "<b>{}</b>", ITALIC: "<i>{}</i>", BOLD | ITALIC: "<b><i>{}</i></b>"}
# What was typed for each element that markup makes.
_TYPED = {"icon": ICON_NAME.pattern, "span": r"\[[^\[\]]*\]", "hr": "-{3,}", "bullet": r"\S+[ \t]+"}


def with_cell_styles(markup: str, value: object) -> Markup:
    """Adds a cell's formatting to the markup that was made from its text.

    The markup has the text's characters in order, except for those that became tags.
    """
    if not isinstance(value, FormattedText):
        return Markup(markup)
    source, position, parts = str(value).replace("\xa0", " "), 0, XML_TAG.split(str(markup))
    styles = [*value.styles]
    for symbol in re.finditer(r"\{[^{}]*\}", source):  # A tag inside a symbol would turn it into text.
        styles[symbol.start() : symbol.end()] = [styles[symbol.start()]] * len(symbol[0])
    for index, part in enumerate(parts):
        if index % 2:
            name = part.strip("</>").partition(" ")[0]
            if name in _TYPED and (typed := re.compile(_TYPED[name]).search(source, position)):
                position = typed.end()
                parts[index] = part if name == "span" else _styled(part, styles[typed.start()] & ~(BOLD | ITALIC))
            continue
        styled = []
        for character in unescape(part):
            if (found := source.find(character.replace("\xa0", " "), position)) >= 0:
                position = found + 1
            # A quote that was typed after a backslash keeps its entity, and so stays straight.
            is_literal = character in "\"'" and source[max(position - 2, 0)] == "\\"
            styled.append(
                (f"&#x{ord(character):x};" if is_literal else escape(character), styles[max(position - 1, 0)])
            )
        parts[index] = "".join(
            _styled("".join(character for character, _ in group), style)
            for style, group in groupby(styled, lambda pair: pair[1])
        )
    return Markup("".join(parts))


def _styled(xml: str, style: int) -> str:
    xml = _TAGS[style & (BOLD | ITALIC)].format(xml)
    attributes = "".join(f' {name}="{value}"' for name, value in extra_styles(style).items())
    return f"<span{attributes}>{xml}</span>" if attributes else xml
