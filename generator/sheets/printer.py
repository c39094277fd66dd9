"""The printing options: paper, ink, sides, back offset and cutter, with the user's saved settings."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

import platformdirs
from pydantic import Field

from ..core.languages import local_paper
from ..core.problems import Place, UsageError, suggest
from ..kit.files import shown, write_atomically
from ..kit.models import Model, validate
from ..kit.readers.yaml_file import read_yaml
from ..kit.schema import Format
from ..kit.values import slug

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "legal": (215.9, 355.6), "a3": (297.0, 420.0)}
INKS = ("colour", "low", "grey")
Flip = Literal["long-edge", "short-edge", "manual"]
FLIPS: tuple[str, ...] = get_args(Flip)
SIDES = (*FLIPS, "fold", "single")
CUTTERS = ("silhouette",)
LARGEST_OFFSET = 25

Offset = tuple[float, float]
_SPELLINGS = {"color": "colour", "gray": "grey"}


class Printer(NamedTuple):
    paper: str
    ink: str
    sides: str
    back_offset: Offset
    booklet: bool = False
    bleed: bool = False
    proof: bool = False
    cutter: str | None = None

    @property
    def page(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def paper_name(self) -> str:
        return self.paper.capitalize()


def choose_printer(
    paper: str | None,
    ink: str,
    sides: str,
    back_offset: Offset | None,
    booklet: bool = False,
    bleed: bool = False,
    proof: bool = False,
    cutter: str | None = None,
) -> Printer:
    """Checks the options. A paper or a back offset of None means the user's default."""
    sides = _one_of("sides", sides, SIDES)
    if booklet and sides not in FLIPS:
        raise UsageError("A booklet is printed on both sides. Use --sides long-edge, short-edge or manual with it.")
    if back_offset is not None:
        _check_offset(back_offset)
        if any(back_offset) and sides not in FLIPS:
            raise UsageError(f"With --sides {sides} nothing is printed on the back. Leave out --back-offset.")
    offset = (back_offset or _saved_offsets().get(sides)) if sides in FLIPS else None
    paper = _one_of("paper", paper, tuple(PAPERS)) if paper else local_paper()
    ink, cutter = _one_of("ink", ink, INKS), _checked_cutter(cutter, sides) if cutter else None
    return Printer(paper, ink, sides, offset or (0.0, 0.0), booklet, bleed or proof, proof, cutter)


def _checked_cutter(cutter: str, sides: str) -> str:
    if slug(cutter) == "cricut":
        raise UsageError("A Cricut reads only the marks that Design Space prints. Use kitpress export --to cricut.")
    cutter = _one_of("cutter", cutter, CUTTERS)
    if sides == "fold":
        raise UsageError("A cutter cannot read the marks of a folded sheet. Use another --sides with --cutter.")
    return cutter


def _one_of(name: str, value: str, choices: tuple[str, ...]) -> str:
    choice = _SPELLINGS.get(slug(value), slug(value))
    if choice not in choices:
        raise UsageError(f'"{value}" is not a choice for {name}. {suggest(value, choices)}')
    return choice


def _check_offset(offset: Offset) -> None:
    if not all(abs(value) <= LARGEST_OFFSET for value in offset):
        raise UsageError(f"A back offset is at most {LARGEST_OFFSET} mm each way. Measure it with kitpress calibrate.")


_OffsetMm = Annotated[float, Field(ge=-LARGEST_OFFSET, le=LARGEST_OFFSET)]


class _SavedSettings(Model):
    format: Format
    back_offset: dict[Flip, tuple[_OffsetMm, _OffsetMm]] = {}


def printer_settings_file() -> Path:
    return platformdirs.user_config_path("kitpress", appauthor=False) / "printer.yaml"


def _saved_offsets() -> dict[str, Offset]:
    path = printer_settings_file()
    if not path.is_file():
        return {}
    return {
        str(flip): offset for flip, offset in validate(_SavedSettings, read_yaml(path), shown(path)).back_offset.items()
    }


def saved_back_offset(sides: str = "long-edge") -> Offset:
    """Returns the offset that a build uses when it is given none."""
    return choose_printer(None, "colour", sides, None).back_offset


def save_back_offset(offset: Offset, sides: str = "long-edge") -> Path:
    """Saves the back offset for one value of `sides`, and returns the settings file."""
    _check_offset(offset)
    offsets = _saved_offsets() | {_one_of("sides", sides, FLIPS): offset}
    lines = ["format: 1", "back_offset:  # mm right and down, as the back is read"]
    lines += [f"  {flip}: [{x:g}, {y:g}]" for flip, (x, y) in sorted(offsets.items())]
    path = printer_settings_file()
    try:
        write_atomically(path, "\n".join([*lines, ""]).encode())
    except OSError as error:
        hint = "Give --back-offset to each build instead."
        cause = f"The setting cannot be saved: {error.strerror}."
        raise Place(shown(path)).error("cannot-write", cause, hint, shown(path)) from None
    return path
