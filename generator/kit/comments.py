"""Detects text that YAML reads as a comment, because it has a # and no quotes."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ..core.problems import Problem
from .models import Model
from .values import Record, Rows, fold

# These patterns are compiled on first use, because most files never need them.
_AFTER_ONE_SPACE = r" ?(#\s*(.*))"
# "# of cards" and "# 3" use the sign for the word "number".
_AFTER_NUMBER_SIGN = r"(?:of|de|d'|di|der|von|van)\b|\d+(?!\d|[.,x×]\d| ?(?:mm|x|×)\b)"
_REMARK = r"(?i)(?:todo|fixme|note|was|or|tbd|wip|check)\b"
_UNFINISHED = r"(?:\b(?:the|an|of|to|by|with|your|and|die|der|le|la|el|il)|[=+×,]|\sa)$"
_SENTENCE_ENDS = tuple(".!?…。！？")


def text_cut_as_comment(value: str, rest_of_line: str) -> str:
    """Returns the comment after an unquoted value if it may be the rest of that text, or else an empty string.

    A comment that stands two spaces or more from its value is always a comment.
    """
    if not (match := re.fullmatch(_AFTER_ONE_SPACE, rest_of_line.rstrip())):
        return ""
    rest, words = match[2], value.split()
    continues_sentence = rest.endswith(_SENTENCE_ENDS) and not rest[:1].isupper() and not re.match(_REMARK, rest)
    if not any(map(str.isalpha, value)):
        return match[1] if not value and continues_sentence and re.match(_AFTER_NUMBER_SIGN, rest) else ""
    # Names of data, sizes and expressions start with a small letter or a digit. Printed text rarely does.
    is_prose = not (value[0].isascii() and (value[0].islower() or value[0].isdigit()))
    if len(words) > 1 and re.search(_UNFINISHED, value):
        return match[1]
    if re.match(_AFTER_NUMBER_SIGN, rest) and (is_prose or continues_sentence):
        return match[1]
    if value.endswith(_SENTENCE_ENDS) or re.match(_REMARK, rest):
        return ""
    is_sentence = len(words) > 1 and any(word.islower() for word in words[1:])
    is_cut = (continues_sentence and (is_prose or len(words) > 2)) or (is_prose and (is_sentence or not rest))
    return match[1] if is_cut else ""


class CommentedOut(str):
    """An empty YAML value that is followed by a comment on its line."""

    comment = ""


def commented_out(rest_of_line: str) -> CommentedOut:
    value = CommentedOut()
    value.comment = re.split(r"\s#", rest_of_line.strip())[0].strip()
    return value


def commented_out_columns(spec: Model, data: Mapping[str, Any]) -> Iterator[Problem]:
    """Reports each empty value whose comment is the name of a column in the data."""
    first_rows = (rows[0] for rows in data.values() if isinstance(rows, Rows) and rows)
    columns = {fold(name) for row in first_rows if isinstance(row, Record) for name in row if name.startswith("#")}
    pending: list[object] = [spec.source] if columns else []
    while pending:
        if isinstance(each := pending.pop(), Rows):
            pending += each
        elif isinstance(each, Record):
            pending += each.values()
            for key, value in each.items():
                if isinstance(value, CommentedOut) and fold(value.comment) in columns:
                    message = f'"{key}" is empty, because YAML drops "{value.comment}" as a comment.'
                    yield each.at(key).problem(
                        "text-lost", message, f'Put quotes around the name: {key}: "{value.comment}"', value.comment
                    )
