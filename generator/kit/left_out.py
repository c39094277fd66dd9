"""Says in words what was left out of a table, and how a kit can have it printed."""

from collections.abc import Iterator, Sequence
from typing import Self

from ..core.problems import listed, shortened
from .readers.row_choices import KINDS, LeftOutRow, Reason, RowChoices
from .values import fold

_MOST_NAMED = 6
_REASONS: dict[Reason, str] = {
    "title-rows": "above the header",
    "hidden-rows": "as hidden",
    "filtered-rows": "as hidden by a filter or in a closed group",
    "struck-out-rows": "as struck out",
    "struck-out-text": "as struck-out text",
    "blank-rows": "as blank",
    "heading-rows": "as section headings",
    "note-rows": "as notes",
    "repeated-headers": "as copies of the header",
    "totals-rows": "as totals",
    "unit-rows": "as units",
    "skip": "by skip",
    "where": "as rows that no part selects",
    "no-copies": "with 0 copies",
}


class LeftOutNote(str):
    """A note that may end in advice about kit.yaml. An editor of kits shows `general` and offers `choice`."""

    general = ""
    choice: dict[str, str] | None = None  # the arguments of KitEditor.choose_rows

    @classmethod
    def of(cls, general: str, advice: str = "", **choice: str) -> Self:
        note = cls(f"{general} {advice}".strip())
        note.general, note.choice = general, choice or None
        return note


def left_out_notes(
    left_out: Sequence[LeftOutRow], file: str, choices: RowChoices, place: str = ""
) -> Iterator[LeftOutNote]:
    """Yields a note for each reason for which rows were left out. `place` is the file as problems name it."""
    skipped = {*map(fold, choices.skip)}
    for reason, words in _REASONS.items():
        if rows := [each for each in left_out if each.reason == reason]:
            names = listed((row_name(each.label, each.line) for each in rows), most=_MOST_NAMED)
            note = f"Left out of {file} {words}: {names}."
            if reason in KINDS and skipped.isdisjoint(map(fold, (reason, *(each.label for each in rows)))):
                advice = (
                    f"To keep {'it' if len(rows) == 1 else 'them'}, write in kit.yaml: {choices.entry(keep=reason)}"
                )
                yield LeftOutNote.of(note, advice, file=place, key="keep", value=reason)
            elif reason == "title-rows" and choices.header is None:
                advice = f"If that is the header, write in kit.yaml: {choices.entry(header=rows[-1].line)}"
                yield LeftOutNote.of(note, advice, file=place, key="header", value=str(rows[-1].line))
            else:
                yield LeftOutNote.of(note)


def row_name(label: object, line: int | None) -> str:
    return f'"{shortened(str(label))}" (line {line})' if label else f"line {line}"
