"""Converts the bold and italic of a workbook's cell to tags."""

import re
from html import unescape
from itertools import groupby

from markupsafe import Markup, escape

from ..kit.formatted_text import BOLD, ITALIC, FormattedText

_TAG = re.compile(r"(<[^<>]*>)")
_ICON = re.compile(r'<icon name="([^"]*)"')
_TAGS = {0: "{}", BOLD: "<b>{}</b>", ITALIC: "<i>{}</i>", BOLD | ITALIC: "<b><i>{}</i></b>"}


def with_cell_styles(markup: str, value: object) -> Markup:
    """Adds a cell's bold and italic to the markup that was made from its text.

    The markup has the text's characters in order, except for the stars and the icons' names that became tags.
    """
    if not isinstance(value, FormattedText):
        return Markup(markup)
    source, position, parts = str(value).replace("\xa0", " "), 0, _TAG.split(str(markup))
    for index, part in enumerate(parts):
        if index % 2:
            if (icon := _ICON.match(part)) and (found := source.find(f":{icon[1]}:", position)) >= 0:
                position = found + len(icon[1]) + 2
            continue
        styled = []
        for character in unescape(part):
            if (found := source.find(character.replace("\xa0", " "), position)) >= 0:
                position = found + 1
            styled.append((character, value.styles[max(position - 1, 0)]))
        parts[index] = "".join(
            _TAGS[style].format(escape("".join(character for character, _ in group)))
            for style, group in groupby(styled, lambda pair: pair[1])
        )
    return Markup("".join(parts))
