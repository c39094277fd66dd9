"""Finds a document's paragraphs, headings, items and cells. A Markdown parser cannot, because Jinja has not run."""

import re
from collections.abc import Callable, Iterator

from .masking import MASK, MASK_RANGE, MaskedSource, parse_tag

Segment = tuple[str, str]  # masked text, and its kind: markdown, xml, or "" for what is not to be translated

_FRONT_MATTER = re.compile(r"---\n(?:[\w-]+:.*\n|[ \t#-].*\n)+?---\n")
_MARKER = re.compile(rf"(?:[ \t]*>)*[ \t]*((?:(?:#{{1,6}}|[-*+]|(?:\d+|[{MASK_RANGE}])[.)])[ \t]+(?:>[ \t]*)*)*)")
_RULE = re.compile(r"[\s|:>*_=-]*")
_DELIMITER_ROW = re.compile(r"(?=.*\|)(?=.*-)[\s|:>-]*")
_IMAGES = re.compile(r"(?:!\[[^\]]*\]\([^()]*\)\s*)+")
_CLOSING_HASHES = re.compile(r"(?<=[ \t])#+\s*\Z")
_NUMBER_AFTER_ONE = re.compile(r"(?!1[.)])\d")  # only a list that starts at 1 may interrupt a paragraph


def segments(masked_source: MaskedSource, is_break: Callable[[str], bool]) -> Iterator[Segment]:
    """Divides the whole document into segments. The content of a <text> is XML, not Markdown."""
    text, front = masked_source.text, _FRONT_MATTER.match(masked_source.text)
    done, opened = front.end() if front else 0, 0
    yield text[:done], ""
    for mask in MASK.finditer(text, done):
        if (tag := parse_tag(masked_source.token(mask[0]))) and tag.delimits_text:
            if tag.closes and opened:
                yield from _blocks(text[done:opened], masked_source, is_break)
                yield text[opened : mask.start()], "xml"
                done = mask.start()
            opened = 0 if tag.closes else mask.end()
    yield from _blocks(text[done:], masked_source, is_break)


def _blocks(text: str, masked_source: MaskedSource, is_break: Callable[[str], bool]) -> Iterator[Segment]:
    paragraph, fenced, in_table, in_list = "", False, False, False
    lines = re.findall(r".*\n|.+", text)
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        start = _marker_of(line, masked_source)
        continues = bool(paragraph) and not is_break(paragraph.rstrip()[-1]) and not is_break(line[0])
        marker = "" if continues and not in_list and _NUMBER_AFTER_ONE.match(start[1]) else start[1]
        opening, body = line[: start.start(1)] + marker, line[start.start(1) + len(marker) :]
        fence = body.startswith(("```", "~~~"))
        is_empty = fenced or fence or bool(_RULE.fullmatch(body))
        in_table = bool(body.strip()) and (in_table or bool(_DELIMITER_ROW.fullmatch(following)))
        is_row = body.startswith("|") or (in_table and "|" in body)
        stands_alone = "#" in marker or is_row or is_empty or bool(_IMAGES.fullmatch(body))
        if marker or stands_alone or not continues or is_break(body[0]):
            yield from ((paragraph, "markdown"), (opening, ""))
            paragraph, line, in_list = "", body, bool(marker) or opening.startswith((" ", "\t"))
        if is_empty:
            yield body, ""
        elif stands_alone:
            yield from _cells(body, is_row, is_heading="#" in marker)
        else:
            paragraph += line
        fenced ^= fence
    yield paragraph, "markdown"


def _marker_of(line: str, masked_source: MaskedSource) -> re.Match[str]:
    """Matches the marker of a heading or a list item. It may follow Jinja statements, which print nothing."""
    lead = next((n for n, each in enumerate(line) if not masked_source.token(each).startswith(("{%", "{#"))), len(line))
    found = _MARKER.match(line, lead if line[lead:].strip() else 0)
    assert found
    return found


def _cells(line: str, is_row: bool, is_heading: bool) -> Iterator[Segment]:
    """Yields the cells of a table's row. Any other line is one cell."""
    hashes = _CLOSING_HASHES.search(line) if is_heading else None
    end = hashes.start() if hashes else len(line)
    for cell in re.split(r"((?<!\\)\|)", line[:end]) if is_row else [line[:end]]:
        yield cell, "markdown"
    yield line[end:], ""
