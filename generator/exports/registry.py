"""The export formats and their options. Each format is registered here and nowhere else.

`kitpress --help` reads this module, so it must not import the engine.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from pkgutil import resolve_name
from typing import TYPE_CHECKING, TypedDict

from ..core.problems import UsageError, listed, shortened, suggest

if TYPE_CHECKING:
    from ..kit.schema import Part
    from .job import ExportJob


@dataclass(frozen=True)
class FormatOption:
    """A keyword of `kitpress.export`, which is also an option of the command and a field in the studio."""

    name: str
    type: type[float] | type[int] | type[str] | type[bool]
    default: float | str
    label: str
    help: str
    suffixes: tuple[str, ...] = ()  # of the files that it takes, if its value is a path

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"

    def checked(self, value: object) -> object:
        """Returns the value. Raises UsageError if it has the wrong type."""
        if self.type is str and isinstance(value, PurePath):
            return str(value)
        if isinstance(value, (int, float) if self.type is float else self.type):
            return value
        raise self._wrong_type(value)

    def parse(self, text: str) -> object:
        """Returns the value that a user typed. Raises UsageError if it has the wrong type."""
        try:
            return {"true": True, "false": False}[text] if self.type is bool else self.type(text)
        except (ValueError, KeyError):
            raise self._wrong_type(text) from None

    def _wrong_type(self, value: object) -> UsageError:
        kind = {float: "a number", int: "a whole number", str: "text", bool: "true or false"}[self.type]
        return UsageError(f'{self.label} must be {kind}, and "{shortened(str(value))}" is not.')


@dataclass(frozen=True)
class ExportFormat:
    """Functions are named as "module:name" in this package, and are imported when they are first called."""

    description: str
    function: str  # takes an ExportJob, and the options as keywords
    options: tuple[FormatOption, ...] = ()
    uses_printing_options: bool = False  # whether --sides, --back-offset, --booklet, --bleed, --proof, --cutter apply
    builds_editions: bool = False  # whether it makes its own builds from the request, and so is given no parts
    skip_function: str = ""  # takes a Part, and returns the reason to leave it out, or ""

    def __str__(self) -> str:
        return self.description

    def make_files(self, job: "ExportJob", **options: object) -> None:
        resolve_name(f"{__package__}.{self.function}")(job, **options)

    def skip_reason(self, part: "Part") -> str:
        return str(resolve_name(f"{__package__}.{self.skip_function}")(part)) if self.skip_function else ""


class FormatKeywords(TypedDict, total=False):
    """The options of FORMATS, for editors and type checkers, which cannot read that table."""

    dpi: float
    profile: str | PurePath
    crop_marks: bool
    round_corners: bool
    url: str
    languages: str


FORMATS: Mapping[str, ExportFormat] = {
    "png": ExportFormat(
        "An image of each face, at a resolution that you choose",
        "png:export_png",
        (FormatOption("dpi", float, 300, "Resolution", "The number of pixels to the inch."),),
    ),
    "mpc": ExportFormat(
        "Cards with bleed, to upload to MakePlayingCards",
        "vendors:MAKE_PLAYING_CARDS.export",
        skip_function="vendors:MAKE_PLAYING_CARDS.skip_reason",
    ),
    "tgc": ExportFormat(
        "Cards with bleed, to upload to The Game Crafter",
        "vendors:GAME_CRAFTER.export",
        skip_function="vendors:GAME_CRAFTER.skip_reason",
    ),
    "tts": ExportFormat(
        "Sheets and a saved object for Tabletop Simulator",
        "tabletop:export_tabletop_simulator",
        (FormatOption("url", str, "", "Where the images will be hosted", "An https:// or file:/// address."),),
        skip_function="virtual_tables:skip_reason",
    ),
    "pcio": ExportFormat(
        "One file with a laid-out table, for PlayingCards.io and VirtualTabletop",
        "pcio:export_pcio",
        skip_function="virtual_tables:skip_reason",
    ),
    "press": ExportFormat(
        "PDFs for a print shop: one face a page, with 3 mm of bleed",
        "press:export_press",
        (
            FormatOption(
                "profile",
                str,
                "",
                "Colour profile",
                "The path of the shop's ICC file, for CMYK PDF/X-4.",
                (".icc", ".icm"),
            ),
            FormatOption("crop_marks", bool, False, "Crop marks", "Adds a margin with marks at the corners."),
        ),
    ),
    "cut": ExportFormat(
        "SVG and DXF outlines of the built sheets, for a cutting machine", "cut:export_cut", uses_printing_options=True
    ),
    "cricut": ExportFormat(
        "Images of sheets of pieces, for Cricut's Print Then Cut",
        "cricut:export_cricut",
        (FormatOption("round_corners", bool, False, "Round corners", "Cuts rectangular cards with round corners."),),
        skip_function="cricut:skip_reason",
    ),
    "site": ExportFormat(
        "A download page with the PDFs of every language and preset",
        "site.run:export_site",
        (FormatOption("languages", str, "", "Languages", "Codes such as en,de. The default is all of the kit's."),),
        uses_printing_options=True,
        builds_editions=True,
    ),
}


def export_formats() -> Mapping[str, ExportFormat]:
    """Returns the formats by name. The command and the studio make their choices from this."""
    return dict(FORMATS)


def format_named(name: str) -> ExportFormat:
    if name not in FORMATS:
        raise UsageError(f'"{name}" is not an export format. {suggest(name, FORMATS)}')
    return FORMATS[name]


def option_values(name: str, given: Mapping[str, object]) -> dict[str, object]:
    """Returns the value of each option of a format: the one that is given, or else its default.

    Raises UsageError for an unknown option, and for another format's option that does not have its default value.
    """
    own = format_named(name).options
    known = {option.name: option for each in FORMATS.values() for option in each.options}
    for key, value in given.items():
        if not (option := known.get(key)):
            raise UsageError(f'"{key}" is not an option of any export format. {suggest(key, known)}')
        if option not in own and value != option.default:
            raise does_not_apply(option.flag, name, [other for other in FORMATS if option in FORMATS[other].options])
    return {option.name: option.checked(given.get(option.name, option.default)) for option in own}


def does_not_apply(flag: str, name: str, formats_with_it: Sequence[str]) -> UsageError:
    return UsageError(f"{flag} does not apply to the format {name}, only to {listed(formats_with_it)}. Leave it out.")
