"""Creates, checks and builds a pack. The judge is slow to load, so it is imported only where it is needed."""

import gc
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Unpack

from ....core.problems import KitError, Place, Problem, UsageError, listed, raise_if_any
from ....core.progress import Progress, no_progress
from ....kit.files import BUNDLED_TEMPLATES, shown
from ....kit.json_schema import json_schema, with_schema_line
from ....kit.load import Kit
from ....kit.options import settings
from ....pipeline.printout import Printout, prepare
from ....pipeline.request import BuildRequest
from . import deck
from .card_kit import located_in_pack, pack_as_kit
from .files import existing, pack_path, write
from .pack import Pack
from .parallel import for_each_manifesto
from .schema import Manifesto, PackFile
from .store import PuzzleData

_DRAWINGS_PER_WORKER = 2
_SCHEMA_FILE = "manifestos.schema.json"
_STARTER = BUNDLED_TEMPLATES / "rheber" / "starter-pack.yaml"


def pack_schema() -> str:
    """Returns the JSON Schema of a pack."""
    return json_schema(PackFile).decode()


def read_pack(file: str | Path) -> list[Manifesto]:
    """Returns a pack's manifestos as their author wrote them. Nothing is drawn."""
    return Pack(existing(file)).spec.manifestos


def new_pack(file: str | Path) -> Path:
    """Writes a starter pack and its JSON Schema, and returns the pack's path."""
    path = pack_path(file)
    if path.exists():
        raise Place(shown(path)).error(
            "file-exists", "This file is there already.", "Choose another name.", shown(path)
        )
    write(path, with_schema_line(_STARTER.read_bytes(), _SCHEMA_FILE))
    if not (schema := path.with_name(_SCHEMA_FILE)).exists():
        write(schema, pack_schema().encode())
    return path


def _draw_missing(pack: Pack, progress: Progress, is_build: bool, update: bool = False) -> list[Problem]:
    """Draws the manifestos whose stored drawings are missing or out of date, and returns their problems.

    A build saves each result at once, and replaces drawings that no longer fit an edited rule. A check does neither.
    With `update`, the cards that nobody has edited are judged again too, and replaced if they no longer fit.
    """
    missing = [each for each in pack.spec.manifestos if update or not pack.is_up_to_date(each)]
    problems: list[Problem] = []
    done = count(1)

    def keep(manifesto: Manifesto, result: PuzzleData | list[Problem]) -> None:
        if isinstance(result, list):
            problems.extend(result)
        else:
            pack.store.keep(manifesto.name, result)
            if is_build:
                pack.store.save()
        progress("drawings", next(done), len(missing))

    if missing:
        progress("drawings", 0, len(missing))
    for_each_manifesto(partial(draw_one, redraw=is_build), pack, missing, keep, _DRAWINGS_PER_WORKER)
    return problems


def draw_one(pack: Pack, manifesto: Manifesto, redraw: bool) -> PuzzleData | list[Problem]:
    """Returns a manifesto's new drawings, or its problems. This may run in a worker process."""
    from . import composing

    try:
        return _reusable_drawings(pack, manifesto, redraw) or composing.compose_manifesto(pack, manifesto)
    except KitError as error:
        return error.problems
    finally:
        gc.collect(0)  # a search leaves megabytes in cycles, and the command turns the collector off


def _reusable_drawings(pack: Pack, manifesto: Manifesto, redraw: bool) -> PuzzleData | None:
    """Returns the stored drawings if they still fit an edited rule, and the seed and the files are unchanged.

    Raises KitError if they no longer fit and may not be replaced, for example because their author has pinned some.
    """
    from .verification import verified

    drawn, source = pack.stored(manifesto), pack.sources[manifesto.name]
    if not (manifesto.rule and drawn) or not pack.has_seed_and_files_of(manifesto, drawn):
        return None
    try:
        return verified(pack, manifesto, drawn)
    except KitError:
        if not redraw or drawn.kept or (drawn.source == source and not pack.is_up_to_date(manifesto)):
            raise
        return None


def check_pack(file: str | Path, **request: Unpack[BuildRequest]) -> tuple[list[Problem], dict[str, str]]:
    """Returns a pack's problems and, if it has none, the claim of each manifesto. Nothing is written."""
    from .audit import audit, unchecked_claim

    try:
        pack = Pack(existing(file))
    except KitError as error:
        return error.problems, {}
    up_to_date = [number for number, each in enumerate(pack.spec.manifestos, 1) if pack.is_up_to_date(each)]
    progress = request.pop("progress", None) or no_progress
    problems, renewed = audit(pack, up_to_date, progress)
    problems += _draw_missing(pack, progress, is_build=False)
    if not problems:
        try:
            _printout(pack, {**request, "audit": True})
        except KitError as error:
            problems = error.problems
    if problems:
        return KitError(problems).problems, {}
    drawn = {each.name: stored.claim for each in pack.spec.manifestos if (stored := pack.stored(each))}
    return [], drawn | renewed | {
        each.name: unchecked_claim(pack, each) for each in pack.spec.manifestos if not each.rule
    }


def drawn_pack(file: str | Path, progress: Progress | None = None, update: bool = False) -> Pack:
    """Opens a pack, draws what it lacks, and stores the drawings beside it."""
    pack = Pack(existing(file))
    raise_if_any(_draw_missing(pack, progress or no_progress, is_build=True, update=update))
    return pack


def prepare_pack(file: str | Path, *, update: bool = False, **request: Unpack[BuildRequest]) -> Printout:
    """Draws what a pack lacks, and returns the printout of its cards and its companion."""
    return _printout(drawn_pack(file, request.get("progress"), update), request)


def pack_kit(file: str | Path, *, lang: str | None = None, progress: Progress | None = None) -> Kit:
    """Draws what a pack lacks, and returns the pack as a kit that can be translated to `lang` or previewed in it."""
    return pack_as_kit(drawn_pack(file, progress), lang)


def _printout(pack: Pack, request: BuildRequest) -> Printout:
    lang = request.get("lang") or (None if pack.spec.is_english or request.get("catalog") else pack.spec.language)
    kit = pack_as_kit(pack, lang)
    if not deck.chosen(kit.data["manifesto_pack"], settings(kit.spec.options, request.get("options") or {})):
        raise UsageError("These options choose none of the pack's manifestos. Change variant or manifestos.")
    try:
        printout = _prepared(kit, {**request, "lang": lang})
    except KitError as error:
        raise KitError(located_in_pack(problem, pack) for problem in error.problems) from None
    return replace(printout, notes=[*printout.notes, *_notes(pack)])


def _prepared(kit: Kit, request: BuildRequest) -> Printout:
    """A companion leaves out the rule's reading if that does not fit with the tip."""
    cards = kit.data["manifesto_pack"]
    try:
        printout = prepare(kit, **request)
        if not (crowded := _crowded(cards, printout.warnings)):  # In a draft, these are warnings.
            return printout
    except KitError as error:
        if not (crowded := _crowded(cards, error.problems)):
            raise
    cards = tuple(each.without_reading() if each in crowded else each for each in cards)
    printout = _prepared(replace(kit, data={**kit.data, "manifesto_pack": cards}), request)
    names = listed((f'"{each.name}"' for each in crowded), most=5)
    return replace(printout, notes=[*printout.notes, f"With no room beside the tip to state the rule: {names}."])


def _crowded(cards: Sequence[deck.ManifestoCard], problems: list[Problem]) -> list[deck.ManifestoCard]:
    """Returns the cards that have a reading, and whose companion has too much text."""
    full = {piece.id for each in problems if each.overflow for piece in each.pieces if piece.part == "companion"}
    return [each for each in cards if each.reading and str(each.id) in full]


def _notes(pack: Pack) -> Iterator[str]:
    """Yields a sentence for each thing that the author might not expect on the cards."""
    manifestos = pack.spec.manifestos
    found = {
        "Not machine-checked, for lack of a rule": [each for each in manifestos if not each.rule],
        "With a blank Written Hint, to fill in by hand": [each for each in manifestos if not (each.rule or each.hint)],
        "Without the tip or spoken hints that kitpress writes, because those are English": [
            each for each in manifestos if each.rule and not pack.spec.is_english and not (each.tip and each.spoken[2:])
        ],
        "Printed as another version stored them, and not judged again": [
            each for each in manifestos if each.rule and (drawn := pack.stored(each)) and drawn.changes
        ],
    }
    for text, which in found.items():
        if names := listed((f'"{each.name}"' for each in which), most=5):
            yield f"{text}: {names}."
