"""Lists of phrases that are joined by commas, "and", "but", "or" and "nor"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..chart import Unlikely
from ..expressions import Joined
from ..surface import Bracketed, Phrase, is_joined
from .lexicon import GRAMMAR, production


@dataclass(frozen=True)
class Link:
    word: str  # "" for a comma alone
    has_comma: bool


for _word, _pattern in (("and", "{and}"), ("but", "{but}"), ("or", "{or}"), ("nor", "nor")):
    GRAMMAR.add("link", _pattern, lambda word=_word: Link(word, False))
    GRAMMAR.add("link", f", {_pattern}", lambda word=_word: Link(word, True))
GRAMMAR.add("link", ",", lambda: Link("", True))


def _grouped(parts: Sequence[Phrase], links: Sequence[Link]) -> list[Phrase]:
    """Returns the ways to group a list. Commas and "but" bind loosest. Without them, "A and B or C" has two."""
    if not links:
        return [parts[0]]
    words = [link.word for link in links]
    if len(set(words)) == 1:
        return [Joined(words[0], tuple(parts))]
    after_commas = {link.word for link in links if link.has_comma}
    outers = after_commas if len(after_commas) == 1 else {"but"} if "but" in words else set(words)
    ways: list[Phrase] = []
    for outer in sorted(outers):
        is_cut = [link.word == outer and (link.has_comma or outers != after_commas) for link in links]
        starts = [0, *(place for place, cuts in enumerate(is_cut, 1) if cuts), len(parts)]
        inner = [_grouped(parts[start:end], links[start : end - 1]) for start, end in pairwise(starts)]
        ways += dict.fromkeys(Joined(outer, tuple(each[pick] for each in inner)) for pick in (0, -1))
    return ways


def _filled(links: Sequence[Link]) -> list[Link]:
    """Gives a bare comma the word that follows it, as in "a dot, a star or a cross", and otherwise "and"."""
    filled: list[Link] = []
    for link in reversed(links):
        takes_word = filled and filled[0].word in ("or", "nor") and not link.word
        filled.insert(0, filled[0] if takes_word else Link(link.word or "and", link.has_comma))
    return filled


def add_list(category: str, element: str, cost: Callable[[Sequence[Phrase], Sequence[Link]], int | None]) -> None:
    """Defines a category as one element or a list of them. `cost` says how unlikely a list is, or None to reject it."""
    series = f"{category}-series"
    GRAMMAR.add(series, f"<{element}>", lambda part: ((part,), ()))
    GRAMMAR.add(series, f"<{element}> <link> <{series}>", lambda part, link, rest: ((part, *rest[0]), (link, *rest[1])))

    @production(category, f"<{series}>")
    def _list(found: tuple[Sequence[Phrase], Sequence[Link]]) -> Phrase:
        parts, links = found
        extra = cost(parts, links) if links else 0
        return None if extra is None else [Unlikely(way, extra) for way in _grouped(parts, _filled(links))]

    @production(element, f"either <{category}>")
    def _either(phrase: Phrase) -> Phrase:
        return Bracketed(phrase) if is_joined(phrase, "or") else None

    @production(element, f"both <{category}>")
    def _both(phrase: Phrase) -> Phrase:
        return Bracketed(phrase) if is_joined(phrase, "and") and len(phrase.parts) == 2 else None

    GRAMMAR.add(element, f"( <{category}> )", Bracketed)
