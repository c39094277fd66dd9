"""Moves a problem from Rheber's bundled templates to the text in the pack that caused it."""

from dataclasses import replace

from ....core.problems import Place, Problem
from .pack import Pack

_HINT = "Shorten it, or use other characters."


def in_pack(problem: Problem, pack: Pack) -> Problem:
    spec, piece = pack.spec, problem.piece
    if problem.file.endswith(".po"):
        return problem
    if piece and piece.id.isdecimal() and int(piece.id) <= len(spec.manifestos):
        own = spec.manifestos[int(piece.id) - 1]
        texts = [(own.at(key), getattr(own, key)) for key in ("name", "hint", "tip")]
        texts += [(own.at("spoken", index), text) for index, text in enumerate(own.spoken)]
        place = _place_of_value(problem, texts)
        hint = _HINT if place else f"{_HINT} If kitpress wrote it, give a hint, tip or spoken hints of your own."
        cause = f'In "{own.name[:40]}": {problem.cause}'
        return replace(problem.moved_to(place or own.at()), cause=cause, hint=hint, pieces=())
    is_in_the_guide = not piece and problem.code in ("overflow", "missing-glyph")
    if is_in_the_guide and (spec.title or spec.credit):
        texts = [(spec.at(key), getattr(spec, key)) for key in ("title", "credit")]
        longest = max(texts, key=lambda each: len(each[1]))[0]
        return replace(problem.moved_to(_place_of_value(problem, texts) or longest), hint=_HINT)
    return problem


def _place_of_value(problem: Problem, texts: list[tuple[Place, str]]) -> Place | None:
    """Finds where the words or the character that a problem concerns were written."""
    return next((place for place, text in texts if problem.value and problem.value in " ".join(text.split())), None)
