"""Detects a column name in kit.yaml that starts with # and has no quotes, so that YAML reads it as a comment."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ..core.problems import Problem
from .models import Model
from .values import Record, Rows, fold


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
