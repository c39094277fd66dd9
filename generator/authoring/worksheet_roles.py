"""Tells the worksheets that hold cards from those of keywords, symbols and notes."""

from ..kit.private_names import is_private
from ..kit.readers.row_kinds.words import NAME_COLUMNS, plain
from ..kit.readers.spreadsheet import Table
from ..kit.readers.yaml_table import is_list_of_records

_TEXT_COLUMNS = {"text", "question", "questions", "prompt", "prompts", "word", "words", "cards"}
_GLOSSARY_NAMES = {
    "keywords": {"keyword", "keywords", "key words", "schlusselworter", "mots cles", "palabras clave"},
    "symbols": {"symbol", "symbols", "symbole", "symboles", "simbolos"},
}
# A deck may have one of these names too, so the worksheet's headings decide.
_MAY_BE_GLOSSARIES = {"glossary", "legend", "icons", "key", "reference", "abilities", "mechanics"}
_MAY_BE_LOGS = {"changes", "history", "log", "versions", "revisions", "updates", "playtests"}


def glossary_in(sheet: str, table: Table) -> str:
    """Returns "keywords" or "symbols" if a worksheet is meant to define those, and otherwise an empty string."""
    if not is_list_of_records(table.data):
        return ""
    name = plain(sheet).removesuffix(" list")
    name = plain(next(iter(table.data[0]))) if name in _MAY_BE_GLOSSARIES else name
    return next((kind for kind, names in _GLOSSARY_NAMES.items() if name in names), "")


def why_no_cards(sheet: str, table: Table, first: Table) -> str:
    """Returns why a worksheet is taken not to hold cards, or an empty string."""
    rows = table.data
    if not is_list_of_records(rows):
        return "" if any(each.code != "unnamed-column" for each in table.problems) else "it has no rows under a header"
    if rows[0].key("column") and rows[0].key("row"):
        return "its columns Column and Row place marks on a board"
    of_first = first.data[0] if table is not first and is_list_of_records(first.data) else {}
    is_log = plain(sheet) in _MAY_BE_LOGS and plain(next(iter(rows[0]))) in ("date", "version")
    if (is_log or is_private(sheet)) and sum(name in of_first for name in rows[0]) < 2:
        return "it seems to hold your own notes"
    names_cards = any(name in of_first or plain(name) in NAME_COLUMNS | _TEXT_COLUMNS for name in rows[0])
    if len(rows[0]) == 1 and not names_cards:
        return "it has one column, as notes do"
    if 2 * sum(each.code == "unnamed-column" for each in table.problems) > len(rows) and not names_cards:
        return "most of its rows have cells in columns with no name"
    return ""
