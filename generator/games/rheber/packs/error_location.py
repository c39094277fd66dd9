"""Moves a problem from a bundled template to the words in the pack that caused it."""

import re

from ....core.problems import Place, Problem
from .pack import Pack

ON_PIECE = re.compile(r" This is on piece (\d+)")


def in_pack(problem: Problem, pack: Pack) -> Problem:
    spec, mend = pack.spec, "Shorten it, or use other characters."
    if problem.file.endswith(".po"):
        return problem
    found = ON_PIECE.search(problem.message)
    if found and int(found[1]) <= len(spec.manifestos):
        own = spec.manifestos[int(found[1]) - 1]
        texts = [(own.at(key), getattr(own, key)) for key in ("name", "hint", "tip")]
        texts += [(own.at("spoken", index), text) for index, text in enumerate(own.spoken)]
        message = f'In "{own.name[:40]}": {problem.message[: found.start()]}'
        if place := _quoted(problem, texts):
            return place.problem(message, mend)
        return own.at().problem(message, f"{mend} If kitpress wrote it, give a hint, tip or spoken hints of your own.")
    if "print guide" in problem.message and (spec.title or spec.credit):
        texts = [(spec.at(key), getattr(spec, key)) for key in ("title", "credit")]
        longest = max(texts, key=lambda each: len(each[1]))[0]
        return (_quoted(problem, texts) or longest).problem(problem.message, mend)
    return problem


def _quoted(problem: Problem, texts: list[tuple[Place, str]]) -> Place | None:
    """Where the words or the character that a problem quotes were written."""
    quote = re.search(r'"(.+?)(?:\.\.\.)?"', problem.message)
    return next((place for place, text in texts if quote and quote[1] in " ".join(text.split())), None)
