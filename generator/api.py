"""What the front ends call, and what docs/api.md describes."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from .core.problems import UsageError
from .i18n.locale_folders import languages_of
from .kit.files import BUNDLED_KITS, BUNDLED_TEMPLATES, shown
from .kit.load import Kit, bundled_names, load_kit, open_kit
from .kit.options import choices, settings
from .kit.readers.yaml_file import read_yaml
from .pipeline.printout import Printout, check, make_printout, prepare
from .rules.game import Score, checked_game
from .sheets.printer import FLIPS, Offset, choose_printer

if TYPE_CHECKING:
    pass

__all__ = ["KitSummary", "Printout", "build", "calibration", "check", "kits", "open_kit", "prepare", "score"]


@dataclass(frozen=True)
class KitSummary:
    name: str
    title: str
    about: str
    parts: list[str]
    options: dict[str, str]  # each option's choices and default, in words
    languages: list[str]


def kits() -> list[KitSummary]:
    summaries = []
    for name in bundled_names():
        spec = (kit := load_kit(BUNDLED_KITS / name)).spec
        options = {key: f"{choices(option)} (default {option.default})" for key, option in spec.options.items()}
        summaries.append(KitSummary(name, spec.title, spec.about, list(spec.parts), options, languages_of(kit)))
    return summaries


def build(kit: str | Path | Kit, output: str | Path = "output", **request: object) -> Path:
    """Prepare a kit and save it. Returns the folder that holds its files."""
    return prepare(kit, **request).save(output)  # type: ignore[arg-type]


def score(game: str | Path, file: str | Path) -> Score:
    """Score a finished game by the rules of a kit."""
    kit, path = open_kit(game), Path(file).expanduser()
    rules = checked_game(kit, settings(kit.spec.options, {}))
    if rules is None:
        raise UsageError(f"{kit.spec.title} has no scoring rules. Its kit.yaml names no game.")
    if not path.exists():
        raise UsageError(f'There is no file "{file}".')
    return rules.score(read_yaml(path), shown(path))


def calibration(
    *, paper: str | None = None, sides: str = "long-edge", back_offset: Offset = (0, 0), lang: str | None = None
) -> Printout:
    """The sheet that shows how far a printer's backs drift from its fronts."""
    from .i18n.selection import translator_for
    from .pipeline.edition import Edition

    printer = choose_printer(paper, "colour", sides, back_offset)
    if printer.sides not in FLIPS:
        raise UsageError(f"With --sides {printer.sides} nothing is printed on the back, so nothing can drift.")
    kit = load_kit(BUNDLED_TEMPLATES / "common" / "calibration")
    shift = {
        "way": printer.sides,
        "right": round(printer.back_offset[0] * 10),
        "down": round(printer.back_offset[1] * 10),
    }
    return make_printout(Edition(kit, shift, translator_for(kit, lang, None, False), printer), with_guide=False)
