"""A kit's data as tables, and as the typed models that a game's rules compute with."""

from pydantic import ConfigDict

from ..core.problems import KitError, Place, Problem, raise_if_any, suggest
from ..kit.load import Kit
from ..kit.models import M, Model, validate
from ..kit.values import Record, Rows, fold


class RowModel(Model):
    """The columns that rules need. A kit is free to add its own for its templates."""

    model_config = ConfigDict(extra="ignore")


def table(kit: Kit, name: str, asked_at: Place) -> Rows:
    """A list of records from the kit's data."""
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
    rows: list[M] = []
    problems: list[Problem] = []
    for record in table(kit, name, kit.spec.at("game")):
        try:
            rows.append(validate(model, record, record.at().file))
        except KitError as error:
            problems += error.problems
    raise_if_any(problems)
    return rows


def record_of(model: type[M], kit: Kit, name: str) -> M:
    record = kit.data.get(name)
    if not isinstance(record, Record):
        message = f'The rules of {kit.spec.game} need data called "{name}" that holds names with values.'
        raise kit.spec.at("data", name).error("game-data-missing", message, "Copy it from the bundled kit.", name)
    return validate(model, record, record.at().file)


def option_range(kit: Kit, name: str) -> range:
    """Every value that a numbered option offers."""
    option = kit.spec.options.get(name)
    if option is None or option.min is None or option.max is None or option.max - option.min > 100:
        message = f'The rules of {kit.spec.game} need an option "{name}" with a min and a max, at most 100 apart.'
        raise kit.spec.at("options", name).error("game-data-missing", message, "Copy it from the bundled kit.", name)
    return range(option.min, option.max + 1)
