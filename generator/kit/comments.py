"""A column whose name starts with #, which YAML takes for a comment."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ..core.problems import Problem
from .models import Model
from .values import Record, Rows, fold


class CommentedOut(str):
    """An empty value, with the comment that stands where the value would."""

    comment = ""


def commented_out(rest_of_line: str) -> CommentedOut:
    value = CommentedOut()
    value.comment = re.split(r"\s#", rest_of_line.strip())[0].strip()
    return value


def commented_out_columns(spec: Model, data: Mapping[str, Any]) -> Iterator[Problem]:
    """Only the data can tell such a name from a remark."""
    firsts = (rows[0] for rows in data.values() if isinstance(rows, Rows) and rows)
    columns = {fold(name) for row in firsts if isinstance(row, Record) for name in row if name.startswith("#")}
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
