"""Recognises the names of columns and worksheets that hold an author's own notes. The lists are model-written."""

from collections.abc import Iterable

from .readers.row_kinds.words import plain

_NOTES = frozenset(
    plain("""
    notes comment comments todo todos remarks feedback changelog readme backlog scratchpad notizen kommentar kommentare
    anmerkungen bemerkungen commentaire commentaires remarques notas comentarios observaciones commenti opmerkingen
    uwagi заметки комментарий комментарии メモ 備考 备注
    """).split()
)
# These say whose notes they are. With any other word, as in "Notes for the referee", they may be meant for players.
_OWNERS = frozenset(
    plain("""
    designer designers design dev developer author editor translator translation playtest playtests playtesting
    playtester test testing balance balancing art artist my own private internal self version revision change
    """).split()
)
_NOTES_OF_AN_OWNER = {"note", "log", "history", "status", "brief", "direction", "ideas"}
_FILLERS = {"s", "and", "to", "for", "the", "list"}
_PHRASES = {"to do", "to dos", "to do list", "read me", "art description", "art prompt", "last edited", "last changed"}
_STAGES = {"done", "wip", "draft", "final", "todo", "to do", "in progress", "approved", "needs art", "needs testing"}


def is_private(name: str, cells: Iterable[object] = ()) -> bool:
    """A column called Status may be a part of the game, so its `cells` decide."""
    if (text := plain(name)) == "status":
        return any(plain(str(cell)) in _STAGES for cell in cells)
    words = {*text.split()} - _FILLERS
    notes = words - _OWNERS
    return text in _PHRASES or (bool(notes) and notes <= (_NOTES | _NOTES_OF_AN_OWNER if words & _OWNERS else _NOTES))
