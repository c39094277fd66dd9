"""Splits a rule into words, and spells each in the one way that the grammar knows."""

import re

from .....core.problems import InvalidValue
from .grammar.amounts import LARGEST_NUMBER

_MOST_WORDS, _MOST_BRACKETS = 60, 20
_UNITS = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
_AUXILIARIES = ("is", "are", "does", "do", "must", "should", "has", "have")
# "one" stays a word, because it is a pronoun too.
_SPELLINGS = {name: str(n) for n, name in enumerate(f"{_UNITS} {_TEENS}".split()) if n != 1} | {"thirty": "30"}
_SPELLINGS |= {us: us.replace("lor", "lour") for us in ("color", "colors", "colored", "coloring", "uncolored")}
_SPELLINGS |= {"center": "centre", "centered": "centred", "neighboring": "neighbouring", "gray": "grey"}
_SPELLINGS |= {f"{verb}n{mark}t": f"{verb} not" for verb in _AUXILIARIES for mark in "' "}
_SPELLINGS = {spelling.replace(" ", ""): word for spelling, word in _SPELLINGS.items()}
_SPELLINGS |= {f"{word}s": f"{word} is" for word in ("there", "that", "everything", "nothing", "something")}
_SPELLINGS |= {"theyre": "they are", "youre": "you are", "em": "them", "u": "you", "pls": "please", "plz": "please"}
_SPELLINGS |= {"can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not"}
_SPELLINGS |= {"im": "i am", "let's": "let us", "x's": "xes", "xs": "xes"}
_SPELLINGS |= {"&": "and", "+": "plus", "#": "number", "w/": "with", "w/o": "without", "/": "or", "==": "="}
_SPELLINGS |= {"≥": ">=", "≤": "<=", "≠": "!=", "thru": "through", "atleast": "at least", "vertices": "corners"}
_SPELLINGS |= {"once": "1 time", "twice": "2 times", "thrice": "3 times", "touchs": "touches", "alot": "a lot"}
_SPELLINGS |= {"->": "means", "=>": "means", "→": "means", "wont": "will not", "hafta": "have to", "vs": "versus"}
_ENDINGS = {"s": "is", "re": "are", "m": "am", "ll": "will", "ve": "have", "d": "would"}
# Slips that depend on the next or the last word.
_SLIPS = {
    r"\b(more|less|(few|great|bigg|larg|small|high|low|long|short|tall|wid)er) th(en|at)\b": r"\1 than",
    r"\bits\b(?! (own|left|right|inside|interior|side|corner|end|cent|middle|top|bottom|edge|tip|outline))": "it is",
    r"'s\b(?= (are|have|touch|and|or|than|as)\b|\W*$)": "s",
    r"\b(no\.|num|nr\.?) of\b|#(?= ?[a-z])(?! of)": " number of ",
    r"(?<=\d)\s?[-–]\s?(?=\d)": " to ",
    r"(?<=\d)\+(?!\s?\d)": " or more ",
    r"(?<=[^\W_])-(?=[^\W_])|[\"“”‘*]|(?<!\w)'|'(?!\w)": " ",
}
_WORD = re.compile(r"\d+\.\d+|w/o?|and/or|[-=]>|[<>!=]=|[^\W_]+(?:'[^\W_]+)?|--|\s-\s|\S")
_PAUSES = {",", ";", ":", ".", "!", "?", "…", "—", "–", "-", "--"}


def words_of(text: str) -> list[str]:
    """Returns the words and signs of a rule. Each pause, such as a full stop or a dash, becomes one comma."""
    plain = text.casefold().replace("’", "'")
    for slip, meant in _SLIPS.items():
        plain = re.sub(slip, meant, plain)
    words: list[str] = []
    for typed in _WORD.findall(plain):
        for word in [","] if typed.strip() in _PAUSES else _spelled(typed):
            if words[-1:] == ["20"] and word in ("one", *"23456789") and not typed.isdecimal():
                words[-1] = f"2{word.replace('one', '1')}"
            elif word != "," or words[-1:] not in ([], [","]):
                words.append(_checked_number(word) if word.isdecimal() else word)
    if sum(word not in "(,)" for word in words) > _MOST_WORDS or words.count("(") > _MOST_BRACKETS:
        cause = f"This sentence is over the limit of {_MOST_WORDS} words and {_MOST_BRACKETS} brackets."
        raise InvalidValue("over-limit", cause, "Players have to guess it. Shorten it.", text.strip())
    return words[:-1] if words[-1:] == [","] else words


def _spelled(typed: str) -> list[str]:
    stem, _, ending = typed.partition("'")
    if typed not in _SPELLINGS and ending in _ENDINGS:
        return [stem, _ENDINGS[ending]]
    return _SPELLINGS.get(typed, typed).split()


def _checked_number(digits: str) -> str:
    if digits == "90":  # as in "a 90 degree angle"
        return digits
    if len(digits) > 3 or int(digits) > LARGEST_NUMBER:
        cause = f"The number {digits[:9]} is too large to draw on a slip."
        raise InvalidValue("invalid-rule", cause, f"Count to {LARGEST_NUMBER} at most.", digits)
    return str(int(digits))
