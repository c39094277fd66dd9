"""The functions of docs/api.md that join several stages. `kitpress/__init__.py` lists all the documented names."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from . import manifestos
from .core.languages import name_of
from .core.problems import UsageError, suggest
from .core.progress import Progress, no_progress
from .kit.files import BUNDLED_TEMPLATES, shown
from .kit.load import KIT_FILE, Kit, load_kit, open_kit
from .kit.options import settings
from .kit.readers.yaml_file import read_yaml
from .pipeline.printout import Printout, make_printout, prepare
from .pipeline.request import BuildRequest
from .rules.game import Score, checked_game
from .sheets.printer import FLIPS, Offset, choose_printer

if TYPE_CHECKING:
    from .authoring.catalog_update import CatalogUpdate


def build(kit: str | Path | Kit, output: str | Path = "output", **request: Unpack[BuildRequest]) -> Path:
    """Prepares a kit and saves it. Returns the folder that holds its files."""
    return prepare(kit, **request).save(output)


def score(game: str | Path, file: str | Path) -> Score:
    """Scores a finished game by the rules of a kit."""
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
    """Returns the sheet that shows how far a printer's backs drift from its fronts."""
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


def translate(
    kit: str | Path | Kit,
    lang: str,
    *,
    catalog: str | Path | None = None,
    options: Mapping[str, object] | None = None,
    from_sheet: str | Path | None = None,
    to_sheet: str | Path | None = None,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> "CatalogUpdate":
    """Creates or updates the catalog of a kit or of a manifesto pack."""
    from .authoring.catalog_update import update_catalog
    from .i18n.selection import language_named

    language, progress = language_named(lang), progress or no_progress
    if not isinstance(kit, Kit) and Path(kit).suffix.lower() in (".yaml", ".yml") and Path(kit).name != KIT_FILE:
        kit = manifestos.pack_kit(kit, lang=language, progress=progress)
    return update_catalog(
        open_kit(kit),
        language,
        progress,
        catalog=catalog,
        options=options,
        from_sheet=from_sheet,
        to_sheet=to_sheet,
        overwrite=overwrite,
    )


def json_schema(kind: str = "kit") -> str:
    """Returns the JSON Schema of kit.yaml or of a manifesto pack."""
    from .kit.json_schema import json_schema as schema_of
    from .kit.schema import KitFile

    if kind not in ("kit", "pack"):
        raise UsageError(f'There is no schema "{kind}". Use kit or pack.')
    return schema_of(KitFile).decode() if kind == "kit" else manifestos.pack_schema()


def language_name(code: str, in_language: str = "en") -> str:
    """Returns the name of a language, such as "German" for de."""
    return name_of(code, in_language)


def font_file(name: str) -> Path:
    """Returns the path of the bundled font file that has this file name."""
    from .text.fonts import FONTS

    files = {path.name: path for path in sorted(FONTS.glob("*/*.[ot]tf"))}
    if name not in files:
        raise UsageError(f'There is no bundled font file "{name}". {suggest(name, files)}')
    return files[name]
