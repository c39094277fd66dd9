"""The inline markup that data may use: **bold**, *italic* and :icons:."""

import re
from functools import partial

from markupsafe import Markup, escape

# Colons with letters on both sides, as in a:b:c, are text.
ICON_NAME = re.compile(r"(?<!\\)(?!(?<=[A-Za-z]):[\w-]++:[A-Za-z]):([A-Za-z][\w-]*+):")
# A star that stands for a number or a times sign, as in */*, 1+*/1+*, cost*2 and (a+b)*X.
LITERAL_STAR = re.compile(
    r"(?<![\w*.!?)>])\*(?=/)|(?<=/)\*(?![\w*<:])|(?<=[0-9A-Za-z)])\*(?=[0-9])"
    r"|(?:(?<=[0-9)])|(?<=\b[A-Za-z]))\*(?=\(|[A-Za-z]\b)"
)

_ESCAPED = re.compile(r"\\([*:])")
# Emphasis does not open after a letter or a digit, or before closing punctuation, as in "Sword*" and "(*)".
_BOLD, _ITALIC = (
    rf"(?<![0-9A-Za-z*]){stars}(?=[^\s*,;)\]/]|\*\S)((?:(?!{stars}).){{0,2000}}?[^\s*]\*?){stars}(?!\*)"
    for stars in (r"\*\*", r"\*")
)
# Two stars also mark bold inside a word, as in 2**x**, and with the space on their wrong side, as in "**Cost: **2".
_LOOSE_BOLD = r"(?<!\*)\*\*((?:[^\W\d]|<icon )[^*]{0,2000})\*\*(?!\*)"
_EMPHASIS = ((re.compile(f"{_BOLD}|{_LOOSE_BOLD}"), "b"), (re.compile(_ITALIC), "i"))
_COUNT = re.compile(r"(?<=[0-9])(\*{0,3}) (?=<icon )")


def rich(value: object) -> Markup:
    """Turns **bold**, *italic* and :icons: into markup. Everything else, and a * or : after a backslash, stays text."""
    text = _ESCAPED.sub(lambda sign: f"&#{ord(sign[1])};", str(escape(value)))
    if ":" in text:
        # A number stays on one line with the icon that it counts.
        text = _COUNT.sub("\\1\xa0", ICON_NAME.sub(r'<icon name="\1"/>', text))
    if "*" in text:
        text = LITERAL_STAR.sub("&#42;", text)
        for pattern, tag in _EMPHASIS:
            text = pattern.sub(partial(_nested, tag), text)
    return Markup(text)


def _nested(tag: str, match: re.Match[str]) -> str:
    """Italics that would cross the edge of a bold span are left as typed."""
    inner = match[1] or match[2]
    crosses = inner.count("<b>") != inner.count("</b>") or inner.find("</b>") < inner.find("<b>")
    return match[0] if crosses else f"<{tag}>{inner}</{tag}>"
