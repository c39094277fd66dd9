"""The deck of Knowledge cards, and the parsing of card names such as "stolen 7"."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal

from ...core.problems import listed
from ...kit.schema import Lowercase
from ...rules import InvalidValue, RowModel, fold, suggest

HeldCard = tuple[str, int]  # the folded id of a card's type, and its value
_CARD = re.compile(r"(\D+?)[\s_-]*(\d{1,6})|(\d{1,6})[\s_-]*(?:of )?(\D+)")  # "stolen 7" or "7 of stolen"


class KnowledgeType(RowModel):
    id: str
    name: str
    letter: str
    scores: Annotated[Literal["by-count", "plus-highest", "minus-highest"], Lowercase] = "by-count"


class KnowledgeRow(RowModel):
    type: str
    value: int


class KnowledgeDeck:
    def __init__(self, types: Iterable[KnowledgeType], cards: Iterable[KnowledgeRow]) -> None:
        self.types = {fold(row.id): row for row in types}
        self._cards = {(fold(card.type), card.value) for card in cards}

    def cards(self, names: Iterable[str]) -> list[HeldCard]:
        return [self.card(str(name)) for name in names]

    def card(self, name: str) -> HeldCard:
        match = _CARD.fullmatch(name.strip())
        if not match:
            raise InvalidValue(
                "invalid-score", f'"{name}" is not a card.', 'Write its type and its value, such as "stolen 7".', name
            )
        word, value = fold(match[1] or match[4]), int(match[2] or match[3])
        for key, kind in self.types.items():
            if word in (key, fold(kind.name), fold(kind.letter)):
                if (key, value) not in self._cards:
                    values = sorted(number for other, number in self._cards if other == key)
                    raise InvalidValue(
                        "invalid-score", f"There is no {kind.name} {value}.", f"Its values are {listed(values)}.", name
                    )
                return key, value
        raise InvalidValue("invalid-score", f'"{name}" has no known type.', suggest(word, self.types), name)

    def by_type(self, cards: list[HeldCard]) -> list[tuple[KnowledgeType, tuple[int, ...]]]:
        """Groups cards by type, with each type's values in descending order."""
        values: dict[str, list[int]] = {}
        for key, value in cards:
            values.setdefault(key, []).append(value)
        return [(self.types[key], tuple(sorted(held, reverse=True))) for key, held in values.items()]
