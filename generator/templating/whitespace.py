"""A line that holds only Jinja tags leaves nothing behind. Any other line keeps its indent and its end."""

import re

_TAG = r"\{%(?:(?!%\}).)*+%\}|\{#(?:(?!#\}).)*+#\}"
_RAW = r"\{%[-+]?\s*raw\s*[-+]?%\}"
_SOURCE = re.compile(
    rf"^[ \t]*(?P<alone>(?:(?!{_RAW})(?:{_TAG})[ \t]*)++)\n"
    # A tag that never closes takes the rest, which would otherwise be searched again for each later one.
    rf"|{_RAW}.*?(?:\{{%[-+]?\s*endraw\s*[-+]?%\}}|\Z)|{_TAG}|\{{\{{.*?\}}\}}|\{{[{{%#].*",
    re.MULTILINE | re.DOTALL,
)
_TAGS = re.compile(_TAG, re.DOTALL)


def trimmed(source: str) -> str:
    return _SOURCE.sub(lambda match: _swallowing_line_end(match["alone"]) if match["alone"] else match[0], source)


def _swallowing_line_end(line: str) -> str:
    """The line end moves inside the last tag, so that every line keeps its number."""
    tags = "".join(_TAGS.findall(line))
    closing = 3 if tags[-3] in "-+" else 2
    return f"{tags[:-closing]}\n{tags[-closing:]}"
