"""Carries the formatting of a workbook's cell over to its translation.

The msgid is the cell's plain text, so formatting a cell does not outdate its translations. A comment shows the
formatting as stars and tags, and a translator writes it in the same way.
"""

import re

from ..kit.formatted_text import BOLD, ITALIC, UNDERLINE, FormattedText, Run, extra_styles

_STARS = {0: "", ITALIC: "*", BOLD: "**", BOLD | ITALIC: "***"}
_STYLES = {stars: style for style, stars in _STARS.items()}
_EMPHASIS = re.compile(r"(\*{1,3})([^\s*](?:[^*]*[^\s*])?)\1")
_WORDS = re.compile(r"\S(?:.*\S)?")


def emphasis_comments(text: str) -> tuple[str, ...]:
    """Returns a comment for translators, if some words of the text are formatted."""
    if not isinstance(text, FormattedText) or len({*text.styles}) < 2:
        return ()
    whole = _common_style(text)
    marked = "".join(_WORDS.sub(_marks(style & ~whole), run) for run, style in text.runs())
    how = (
        "stars and tags"
        if any(extra_styles(each & ~whole) for each in {*text.styles})
        else "stars, for bold and italic"
    )
    return (f"Mark the same words with {how}: {' '.join(marked.split())}",)


def _marks(style: int) -> str:
    """Returns the replacement that puts a style's stars and tags around a match."""
    marked = rf"{_STARS[style & (BOLD | ITALIC)]}\g<0>{_STARS[style & (BOLD | ITALIC)]}"
    for name, value in extra_styles(style).items():
        marked = f"[u]{marked}[/u]" if name == "underline" else f"[{name}={value}]{marked}[/{name}]"
    return marked


def translation_runs(source: FormattedText, translation: str) -> list[Run]:
    """Returns a translation with the style of the whole cell, and those that its stars mark."""
    whole = _common_style(source)
    if "*" in source:  # Such a text is for `rich`, which tells the stars that are text from those that are not.
        return [(translation, whole)]
    parts = _EMPHASIS.split(translation)
    runs = [(parts[0], whole)]
    for stars, marked, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        runs += [(marked, whole | _STYLES[stars]), (after, whole)]
    return runs


def _common_style(text: FormattedText) -> int:
    return sum(flag for flag in (BOLD, ITALIC, UNDERLINE) if all(style & flag for style in {*text.styles}))
