"""Finds keywords that no text of a kit has, which often means that the name is typed in another way."""

from collections.abc import Iterable, Iterator

from ..core.problems import Problem
from ..kit.glossary import keyword_forms
from ..kit.load import Kit
from ..kit.values import Rows
from ..templating.keywords import Keyword, Keywords

_HINT = 'Spell it as the cards do, with N in place of a number, as in "Scry N". If no card needs it, remove it.'


def unused_keywords(kit: Kit, templates: Iterable[str]) -> list[Problem]:
    """`templates` are the sources of the kit's templates. A kit that has no table of cards gets no warning."""
    rows = kit.glossary("keywords")
    data = [each for name, each in kit.data.items() if name != "keywords"]
    if not rows or not any(isinstance(each, Rows) and each is not kit.data.get("symbols") for each in data):
        return []
    keywords = Keywords([Keyword(keyword_forms(str(row["name"])), "", "") for row in rows], {}, "", "")
    unused = {*range(len(rows))}
    for text in dict.fromkeys(_texts([data, [*templates], [row["reminder"] for row in rows]])):
        if not (unused := unused - keywords.found_in(text)):
            break
    return [
        row.at().warning("unused-keywords", f'No card has the keyword "{row["name"]}".', _HINT, row["name"])
        for row in map(rows.__getitem__, sorted(unused))
    ]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
