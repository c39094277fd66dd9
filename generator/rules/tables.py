"""Reads a kit's data as tables, and as the typed models that a game computes with."""

from pydantic import ConfigDict

from ..core.problems import KitError, Place, Problem, collecting, raise_if_any, suggest
from ..kit.load import Kit
from ..kit.models import M, Model, validate
from ..kit.values import Record, Rows, fold

_COPY_IT = "Copy it from the game's original kit."


class RowModel(Model):
    """A model of a row. It ignores other columns, which a kit may add for its templates."""

    model_config = ConfigDict(extra="ignore")


def table_of(kit: Kit, name: str, asked_at: Place) -> Rows:
    """Returns the named data as a list of records. A wrong name is reported at `asked_at`."""
    if fold(name) not in kit.data:
        raise asked_at.error("unknown-data", f'There is no data called "{name}".', suggest(name, kit.data), name)
    rows = kit.data[fold(name)]
    hint = 'Start each row with a dash, and give its columns as "name: value".'
    if not isinstance(rows, Rows):
        place = rows.at() if isinstance(rows, Record) else asked_at
        raise place.error("not-a-table", f"The data in {name} is not a list of rows.", hint, name)
    if wrong := [index for index, row in enumerate(rows) if not isinstance(row, Record)]:
        raise KitError(
            rows.at(index).problem("not-a-table", f"This row of {name} has no columns.", hint, name) for index in wrong
        )
    return rows


def rows_of(model: type[M], kit: Kit, name: str) -> list[M]:
    """Returns a table's rows as models. Raises KitError with the problems of all rows."""
    rows: list[M] = []
    problems: list[Problem] = []
    for record in table_of(kit, name, kit.spec.at("game")):
        with collecting(problems, record.at()):
            rows.append(validate(model, record, record.at().file))
    raise_if_any(problems)
    return rows


def record_of(model: type[M], kit: Kit, name: str) -> M:
    """Returns the named data as one model."""
    record = kit.data.get(fold(name))
    if not isinstance(record, Record):
        cause = f'The rules of {kit.spec.game} need data called "{name}" that has "name: value" lines.'
        raise kit.spec.at("data", name).error("game-data-missing", cause, _COPY_IT, name)
    return validate(model, record, record.at().file)


def option_range(kit: Kit, name: str) -> range:
    """Returns every value that a numeric option accepts."""
    option = kit.spec.options.get(name)
    if option is None or option.min is None or option.max is None or option.max - option.min > 100:
        cause = f'The rules of {kit.spec.game} need an option "{name}" with a min and a max, at most 100 apart.'
        raise kit.spec.at("options", name).error("game-data-missing", cause, _COPY_IT, name)
    return range(option.min, option.max + 1)
