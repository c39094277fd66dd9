"""Splits a rule into words, and spells each in the one way that the grammar knows."""

import re

from .....core.problems import InvalidValue
from ..vocabulary.words import PARTS
from .grammar.amounts import LARGEST_NUMBER
from .grammar.lexicon import LEXICON, patterns

_MOST_WORDS, _MOST_BRACKETS = 60, 20
_UNITS = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
_AUXILIARIES = ("is", "are", "does", "do", "must", "should", "has", "have", "could", "would", "was", "were")
# "one" stays a word, because it is a pronoun too.
_SPELLINGS = {name: str(n) for n, name in enumerate(f"{_UNITS} {_TEENS}".split()) if n != 1} | {"thirty": "30"}
_SPELLINGS["1"] = "one"
_SPELLINGS |= {f"{verb}n{mark}t": f"{verb} not" for verb in _AUXILIARIES for mark in ("'", "")}
_SPELLINGS |= {typed: word for word, text in LEXICON["spellings"].items() for typed in patterns(text)}
_ENDINGS = {"s": "is", "re": "are", "m": "am", "ll": "will", "ve": "have", "d": "would"}
_OWNED = "|".join((*PARTS, "neighbou?r", "shape", "kind", "type", "length", "width", "height"))
_OWNED += r"|((bigg|larg|small|high|low)est|(left|right|top)most) (shape|figure)(?= (is|has))"
# Slips that depend on the next or the last word.
_SLIPS = {
    r"\b(more|less|(few|great|bigg|larg|small|high|low|long|short|tall|wid)er) th(en|at)\b": r"\1 than",
    r"\b(?<=on )it's(?= (own|left|right|side)\b)": "its",
    r"(?<!of )\bits\b(?! (own|left|right|inside|interior|side|cent(re|er)|middle|top|bottom|edge|tip|outline|size|"
    r"colou?r|fill|filling|point|twin|partner|distance|head|position)s?\b"
    r"(?! (an?|the|of (an?|the)|another|something)\b))"
    rf"(?! ({_OWNED})s?\b)": "it is",
    r"\b(only|just) got\b(?! to\b)": r"got \1",
    r"'ve (all|both|each) got\b": r" \1 have",
    r"'s(?= (been|got|gotta)\b)": " has",
    r"\b(consists?|made up|composed|made) (only|entirely|solely|purely|wholly|exclusively) of\b": r"\1 of only",
    r"\bt'(?=[a-z])": "the ",
    r"\btheir (?=(is|are|must|has|have|should|needs?)\b)": "there ",
    r"\b(there|their) (?=(both|all|touching|not touching|the same)\b)": "they are ",
    r"\b(\d+) ?[x×](?= (as|more|the)\b)": r"\1 times",
    r"\b(\d+)[x×](?= [a-z])|(?<=[a-z] )[x×](\d+)\b": r" \1\2 ",
    r"(?<=[a-z])\(s\)": "s",
    r"\b(min|max|approx|incl|esp|vs)\.(?= \w)": r"\1",
    r"(?<=,) just not\b": " but not",
    r"\bain'?t no\b": "is no",
    r"[✨\U0001f44d\U0001f493-\U0001f49f\U0001f600-\U0001f64f]+\s*$": "",
    r"\b(have|contain|include):": r"\1",
    r"(?<=[a-z]) \(\d+\)(?= [a-z])": "",  # the digit of "two (2) stars"
    r"\bi\.e\.": " that is to say ",
    r"[:;]-?[)d]\s*$": "",
    r"'s\b(?= (are|have|touch|and|or|than|as)\b|\W*$)": "s",
    r"\b(no\.|num|nr\.?) of\b|#(?= ?[a-z])(?! of)": " number of ",
    r"(?<=\d)\s?[-–]\s?(?=\d)": " to ",
    r"(?<=\d)\+(?!\s?\d)": " or more ",
    r"(?<=[^\W_])-(?=[^\W_])|[\"“”‘*]|(?<!\w)'|'(?!\w)": " ",
}
_WORD = re.compile(r"\d+\.\d+|w/(?:out|in|o)?|and/or|[-=]>|[<>!=]=|[^\W_]+(?:'[^\W_]+)?|--|\s-\s|\S")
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
    if digits in ("45", "90"):  # as in "a 90 degree angle"
        return digits
    if len(digits) > 3 or int(digits) > LARGEST_NUMBER:
        cause = f"The number {digits[:9]} is too large to draw on a slip."
        raise InvalidValue("invalid-rule", cause, f"Count to {LARGEST_NUMBER} at most.", digits)
    return str(int(digits))
