"""Finds a type that is typed in both the singular and the plural, which gives it two colours and two icons."""

import re
from collections.abc import Iterable, Iterator

from ..core.problems import Problem
from ..kit.load import Kit
from ..kit.values import Record, Rows, fold, key_for

_TYPE_COLUMN = re.compile(r"""(?:\btype\s*=|\bcolour_of\()\s*item(?:(?:\.get\(|\[)\s*["']([^"']+)|\.(\w+))""")


def similar_types(kit: Kit, templates: Iterable[str]) -> Iterator[Problem]:
    """`templates` are the sources of the kit's templates. They show which columns hold types."""
    names = dict.fromkeys("".join(each) for source in templates for each in _TYPE_COLUMN.findall(source))
    for table in (each for each in kit.data.values() if isinstance(each, Rows)):
        for name in names:
            yield from _pairs_in([row for row in table if isinstance(row, Record)], name)


def _pairs_in(rows: list[Record], name: str) -> Iterator[Problem]:
    types: dict[str, list[tuple[Record, str]]] = {}
    for row in rows:
        if (column := key_for(name, tuple(row))) and isinstance(row[column], str) and len(row[column]) > 2:
            types.setdefault(fold(row[column]), []).append((row, column))
    for singular in types:
        for plural in sorted(types.keys() & {f"{singular}s", f"{singular}es", f"{singular.removesuffix('y')}ies"}):
            rarer, commoner = sorted((types[plural], types[singular]), key=len)
            (row, column), (other_row, other_column) = rarer[0], commoner[0]
            value, other = row[column], other_row[other_column]
            cause = f'"{value}" and "{other}" are two different types.'
            hint = f'If they are one type, write "{other}" here too. If not, give them names that differ more.'
            yield row.at(column).warning("similar-types", cause, hint, value)
