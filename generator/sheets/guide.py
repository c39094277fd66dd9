"""Makes the print guide, which says what to print on which stock, how to cut it, and what else to bring."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial

from ..core.problems import KitError, Problem
from ..graphics.trim import STANDARD_SHAPES
from ..i18n.translator import FinalText, Translator
from ..kit.files import BUNDLED_TEMPLATES, shown
from ..kit.load import Kit
from ..kit.options import Setting, settings
from ..kit.schema import Part
from ..kit.values import fold
from ..layout.kit_layout import Layout, preset_texts
from ..layout.pieces import Page
from . import registration
from .pages import PdfPage, PrintFile, Tile
from .printer import Printer
from .totals import Totals

GUIDE = PrintFile("1-print-guide.pdf", "Print guide", "paper", "single", ())
GUIDE_TEMPLATE = "common/guide.xml.j2"
_HIGHEST_DENSITY = 3


def print_guide(
    kit: Kit,
    layout: Layout,
    translator: Translator,
    files: Sequence[PrintFile],
    printer: Printer,
    chosen: dict[str, Setting],
    totals: Totals,
    featured_preset: str,
) -> PrintFile:
    """The guide's first lines describe `featured_preset`, which need not be the preset that is printed."""
    parts = {name: layout.piece_list.parts[name] for file in files for name in file.parts}
    cutouts = (each for file in files for page in file.pages for block in page.blocks for each in block.cutouts)
    by_hand = [parts[name] for name in {each.piece.part for each in cutouts if each.footprint.cut != "machine"}]
    preset = {"name": featured_preset, **preset_texts(kit, translator, featured_preset)} if featured_preset else None
    draw = partial(
        layout.renderer.engine_page,
        GUIDE_TEMPLATE,
        printer.page,
        files=[_file_summary(file, parts) for file in files],
        sheets=totals.sheets,
        totals=asdict(totals),
        featured=preset,
        secrets=[part.title for part in parts.values() if part.secret],
        printer={
            "paper": printer.paper_name,
            "page": printer.page,
            "sides": printer.sides,
            "offset": printer.back_offset,
            "bleed": printer.bleed,
            "proof": printer.proof,
        },
        registration=[registration.LENGTH, registration.THICKNESS, registration.INSET],
        choices=choice_words(kit, translator, chosen),
        assembly=[(part.title, part.assembly) for part in parts.values() if part.assembly],
        has_folds=any(
            part.join or part.box or part.folds.x or part.folds.y or part.folds.path for part in parts.values()
        ),
        has_boxes=any(part.box for part in parts.values()),
        has_rounds=any(part.shape in ("round", "hex") for part in by_hand),
        has_outlines=any(part.shape not in STANDARD_SHAPES for part in by_hand),
        maps=_tile_maps(files, parts),
    )
    bring: list[str] = [
        FinalText(layout.templates.text(line, kit.spec.at("bring", n))) for n, line in enumerate(kit.spec.bring)
    ]
    try:
        pages = _pages(draw, bring)
    except KitError as error:
        raise _located_in_kit(error, kit, bring, draw, translator.translates_kit) from None
    return GUIDE._replace(pages=pages)


def option_words(kit: Kit, translator: Translator, name: str, value: Setting) -> tuple[str, Setting]:
    """Returns an option's name and value as the guide prints them. Free text from the user is not translated."""
    name, option = next(each for each in kit.spec.options.items() if fold(each[0]) == fold(name))
    place = kit.spec.at("options", name)
    if isinstance(value, str):
        is_offered = value in (option.default, *option.values)
        value = translator.lazy(value, f"options.{name}", place) if is_offered else translator.verbatim(value)
    return translator.lazy(fold(name).replace("_", " "), "options", place), value


def choice_words(kit: Kit, translator: Translator, chosen: Mapping[str, Setting]) -> list[tuple[str, Setting]]:
    """Returns all options if there are few, and otherwise the first one and those that were changed.

    For a kit that names its `relevant_options`, it returns only those of them that were changed.
    """
    defaults = settings(kit.spec.options, {})
    changed = [name for name, value in chosen.items() if value != defaults[name]]
    if kit.relevant_options is None:
        names = [name for index, name in enumerate(chosen) if len(chosen) <= 4 or index == 0 or name in changed]
    else:
        names = [name for name in changed if name in kit.relevant_options]
    return [option_words(kit, translator, name, chosen[name]) for name in names]


def _pages(draw: Callable[..., Page], bring: list[str], **others: object) -> list[PdfPage]:
    """Draws the guide on one page, as loosely as fits, or else on two."""
    draw = partial(draw, bring=[*filter(None, bring)], **others)

    def page(*sections: str) -> PdfPage:
        for density in range(_HIGHEST_DENSITY):
            with suppress(KitError):
                return PdfPage.of(draw(sections=sections, density=density))
        return PdfPage.of(draw(sections=sections, density=_HIGHEST_DENSITY))

    try:
        return [page("print", "assemble")]
    except KitError:
        return [page("print"), page("assemble")]


def _located_in_kit(
    error: KitError, kit: Kit, bring: list[str], draw: Callable[..., Page], translated: bool
) -> KitError:
    """Moves a problem from the guide's bundled template to the entry in kit.yaml that caused it.

    It finds that entry by drawing the guide again with fewer lines of `bring`, and then without the assembly texts.
    """

    def first_problem(lines: int, **others: object) -> Problem | None:
        try:
            _pages(draw, bring[:lines], **others)
        except KitError as failure:
            return failure.problems[0]
        return None

    if translated or error.problems[0].file != shown(BUNDLED_TEMPLATES / GUIDE_TEMPLATE):
        return error
    lines = bisect_left(range(len(bring)), True, key=lambda lines: first_problem(lines) is not None)
    problem = first_problem(lines) or error.problems[0]
    if lines:
        place, hint = kit.spec.at("bring", lines - 1), "Join or shorten the lines of bring, or move them to the rules."
    elif first_problem(0, assembly=[]) is None:
        place, hint = kit.spec.at("parts"), "Shorten the parts' assembly texts, or move them to the rules."
    else:
        place, hint = kit.spec.at(), "Shorten the titles and the credit, or have fewer parts with files of their own."
    if problem.code == "overflow":
        cause = "This does not fit in the print guide, even on two pages."
        return place.error("overflow", cause, hint, bring[lines - 1] if lines else "")
    return place.error(
        problem.code, f"{problem.cause} This is in the print guide.", problem.general_hint, problem.value
    )


def _file_summary(file: PrintFile, parts: Mapping[str, Part]) -> dict[str, object]:
    placements = [placement for page in file.pages for _, placement in page.placements()]
    counts = Counter(part for part, _, _ in {placement.piece[:3] for placement in placements})
    backs = (parts[each.piece.part] for each in placements if each.face == "back")
    loose_backs = any(not (part.join or part.secret) for part in backs)
    first_blocks = next((page.blocks for page in file.pages if page.blocks), ())
    return {
        "name": file.name,
        "stock": file.stock,
        "sides": file.sides,
        "booklet": file.booklet,
        "pages": len(file.pages),
        "sheets": file.sheets,
        "contents": [(parts[name].title, counts[name]) for name in file.parts],
        "loose_backs": file.sides == "single" and loose_backs,
        "secret_pages": file.secret_pages,
        "has_secret_backs": any(block.is_behind for page in file.pages if page.is_secret for block in page.blocks),
        "has_secret_folds": any(page.is_secret and page.crease for page in file.pages),
        "has_registration_marks": any(page.has_registration_marks for page in file.pages),
        "has_covers": any(block.is_covered for page in file.pages for block in page.blocks),
        "slots": [slot.locate(block.cutouts[0].footprint.trim) for block in first_blocks for slot in block.slots],
    }


def _tile_maps(files: Sequence[PrintFile], parts: Mapping[str, Part]) -> list[tuple[str, list[Tile]]]:
    """Returns the arrangement of each tiled part's tiles. Pieces that have the same grid share one map."""
    pieces: dict[tuple[str, str], dict[int, Tile]] = {}
    tiled = (page for file in files for page in file.pages if any(each.cutouts[0].is_tile for each in page.blocks))
    for _, (piece, _, _, tile) in (each for page in tiled for each in page.placements()):
        if tile:
            pieces.setdefault((piece.part, piece.id), {}).setdefault(tile.number, tile)
    maps: dict[tuple[str, int, int], list[Tile]] = {}
    for (name, _), tiles in pieces.items():
        maps.setdefault((name, len(tiles), len({tile.x for tile in tiles.values()})), sorted(tiles.values()))
    return [(parts[name].title, tiles) for (name, _, _), tiles in maps.items()]
