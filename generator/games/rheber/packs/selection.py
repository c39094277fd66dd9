"""Chooses which of a pack's cards to print."""

import re
from collections.abc import Mapping, Sequence

from ....core.problems import UsageError
from .deck import ManifestoCard
from .schema import LEVELS

_COUNT = re.compile(r"\d{1,5}")
_SPAN = re.compile(r"(\d{1,4})(?:\s*(?:-|–|to|\.\.)\s*(\d{1,4}))?")


def chosen(deck: Sequence[ManifestoCard], options: Mapping[str, object]) -> list[ManifestoCard]:
    """Returns the cards that the option `manifestos` asks for: all of the variant's, a count, a range or a list."""
    choice, variant = str(options.get("manifestos", "all")).strip().lower(), options.get("variant")
    of_variant = [each for each in deck if variant not in LEVELS or each.level == variant]
    if choice in ("all", "none"):
        return of_variant if choice == "all" else []
    return _first(of_variant, int(choice)) if _COUNT.fullmatch(choice) else _numbered(deck, choice)


def _first(cards: Sequence[ManifestoCard], count: int) -> list[ManifestoCard]:
    """Returns the first cards of each level. The easier levels get more if the count does not divide evenly."""
    ranks = {each.number: rank for name in LEVELS for rank, each in enumerate(c for c in cards if c.level == name)}
    first = sorted(cards, key=lambda each: (ranks[each.number], LEVELS.index(each.level)))[:count]
    return sorted(first, key=lambda each: each.number)


def _numbered(deck: Sequence[ManifestoCard], choice: str) -> list[ManifestoCard]:
    spans = [_SPAN.fullmatch(part.strip()) for part in re.split(r"[,;]", choice.strip("[]")) if part.strip()]
    ends = [(int(span[1]), int(span[2] or span[1])) for span in spans if span]
    if not ends or len(ends) < len(spans) or not all(1 <= low <= high <= len(deck) for low, high in ends):
        hint = f"Use all, a count such as 12, a range such as 13-24, or a list such as 3,7,40, from 1 to {len(deck)}."
        raise UsageError(f'"{choice}" is not a choice for manifestos. {hint}')
    return [each for each in deck if any(low <= each.number <= high for low, high in ends)]
