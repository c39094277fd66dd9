"""Parses the zoom and the focal point of a picture, in the forms in which people type them in a cell."""

import re

from ..core.problems import InvalidValue

_NUMBER = r"\d+(?:[.,]\d+)?|\.\d+"
_ZOOM = re.compile(rf"[x×]?\s*({_NUMBER})\s*([%x×]?)")
_LEAST_ZOOM, _MOST_ZOOM = 0.1, 10
_LEAST_PERCENTAGE = 25  # A number from here on cannot be a factor, so it needs no sign.
_WORD_OR_NUMBER = re.compile(rf"[a-z]+|(?:{_NUMBER})%?|-(?=[\d.])|[^-\s,;/_()]")
_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "upper": 0.0, "up": 0.0, "bottom": 1.0, "lower": 1.0, "down": 1.0}
_MIDDLE = ("centre", "center", "middle")


def zoom(text: str) -> float | None:
    """Returns the factor for 1.5, 1,5, 150% or 2x, or None for an empty cell."""
    if not text.strip():
        return None
    if match := _ZOOM.fullmatch(text.strip().lower()):
        number = float(match[1].replace(",", "."))
        factor = number / 100 if match[2] == "%" or (not match[2] and number >= _LEAST_PERCENTAGE) else number
        if _LEAST_ZOOM <= factor <= _MOST_ZOOM:
            return factor
    hint = f"Write a factor from {_LEAST_ZOOM} to {_MOST_ZOOM}, such as 1.5, or a percentage such as 150%."
    raise InvalidValue("invalid-value", f'"{text[:60]}" is not a zoom.', hint, text)


def focus(text: str) -> tuple[float, float] | None:
    """Returns the shares of the width and the height for "top left" or "30% 20%", or None for an empty cell."""
    if not text.strip():
        return None
    spaced = re.sub(r"^(\d\d+),(\d+)$", r"\1 \2", text.strip().lower()).replace(" %", "%").replace("\xa0%", "%")
    words = _WORD_OR_NUMBER.findall(spaced)
    if len(words) == 1:
        words.append("centre" if words[0].isalpha() else words[0])
    if len(words) == 2:
        first, second = words[::-1] if words[0] in _DOWN or words[1] in _ACROSS else words
        in_percent = any(re.fullmatch(_NUMBER, word) and float(word.replace(",", ".")) > 1 for word in words)
        x, y = _share(first, _ACROSS, in_percent), _share(second, _DOWN, in_percent)
        if x is not None and y is not None:
            return x, y
    hint = 'Write top, bottom, left, right or centre, two of them, or how far across and down it is: "30% 20%".'
    raise InvalidValue("invalid-value", f'"{text[:60]}" is not a point of a picture.', hint, text)


def _share(word: str, sides: dict[str, float], in_percent: bool) -> float | None:
    if not re.fullmatch(rf"(?:{_NUMBER})%?", word):
        return 0.5 if word in _MIDDLE else sides.get(word)
    share = float(word.rstrip("%").replace(",", ".")) / (100 if in_percent or word.endswith("%") else 1)
    return share if share <= 1 else None
