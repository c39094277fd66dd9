"""Decides whether one name is probably a slip for another."""

import re

from .values import unaccented

_SHORTEST = 4  # Shorter names, such as red and bed, often differ by one letter on purpose.
_LONG = 9
_LONGEST = 60


def is_misspelling(typed: object, meant: object) -> bool:
    """Returns whether the names differ only in accents and punctuation, or by one slip of the fingers.

    A long name may have two slips. Names that differ in a number or a final letter, as Tier 1 and Deck B, are distinct.
    """
    if (
        len(str(typed)) > _LONGEST
        or len(str(meant)) > _LONGEST
        or re.findall(r"\d+", str(typed)) != re.findall(r"\d+", str(meant))
    ):
        return False
    first, second = unaccented(typed), unaccented(meant)
    if first.replace("_", "") == second.replace("_", ""):
        return any(map(str.isalpha, first))
    (stem, _, ending), (other_stem, _, other_ending) = first.rpartition("_"), second.rpartition("_")
    if stem and stem == other_stem and max(len(ending), len(other_ending)) < _SHORTEST:
        return False
    return len(second) >= _SHORTEST and _is_within(first, second, 2 if len(second) >= _LONG else 1)


def _is_within(first: str, second: str, slips: int) -> bool:
    """A slip is a letter that is missing, extra or wrong, or two letters that are swapped."""
    start = next((i for i, letter in enumerate(first) if letter != second[i : i + 1]), len(first))
    first, second = first[start:], second[start:]
    if first == second or not slips:
        return first == second
    rests = [(first[1:], second), (first, second[1:]), (first[1:], second[1:])]
    if first[:2] == second[1::-1]:
        rests.append((first[2:], second[2:]))
    return any(_is_within(*pair, slips - 1) for pair in rests)
