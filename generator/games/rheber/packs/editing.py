"""Work on a puzzle drawing by drawing: sketches, rivals and their mend, and its place in a pack."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from ....core.problems import Place, located_at
from ....kit.files import read_text, shown
from ....kit.readers.yaml_file import parse_yaml
from ....kit.values import fold
from ..puzzles.drawing_json import DrawingJson, checked, paths_of
from ..puzzles.judge.figure import Drawing
from ..puzzles.judge.serialization import to_json
from ..puzzles.judge.stroke import PEN
from ..puzzles.rivals.fairness import in_words
from ..puzzles.sample import Sample
from .figure_extraction import PaintedPaths, figures
from .files import write
from .pack import Pack
from .schema import PER_SIDE
from .single_rule import rule_and_world
from .store import PuzzleData
from .verification import fairness_of, verified
from .yaml_editing import EMPTY_PACK, with_manifesto

_REFUTERS_SEEN, _REFUTERS_TRIED = 40, 5
_KEYS = ("name", "rule", "world", "level", "hint", "tip", "spoken", "seed")


def figures_from_strokes(strokes: Sequence[Mapping[str, Any]]) -> DrawingJson:
    """Strokes of a pen as figures. Two that cross may be one cross."""
    with located_at(Place("sketch")):
        drawn = checked([*strokes])
        return figures(
            [PaintedPaths(paths_of(each), "dark" if each.get("filled") else None, "dark", PEN, False) for each in drawn]
        )


def as_stored(ink: DrawingJson) -> DrawingJson:
    """As it comes back from the composer."""
    return to_json(_drawings([ink])[0])


def _drawings(inks: Iterable[DrawingJson]) -> list[Drawing]:
    with located_at(Place("drawings")):
        return Drawing.several(map(checked, inks))


def _samples(twelve: Sequence[DrawingJson]) -> list[Sample]:
    return [Sample(drawing, index < PER_SIDE, index) for index, drawing in enumerate(_drawings(twelve))]


def rivals(rule: str, world: str, twelve: Sequence[DrawingJson]) -> tuple[list[str], str]:
    """The other rules that six Originals and then six Fakes fit, in words, and the claim if there are none."""
    report = fairness_of(*rule_and_world(rule, world)).search(_samples(twelve), enough=3)
    return [*map(in_words, report.rivals)], "" if report.rivals else report.claim


def without_rivals(
    rule: str, world: str, twelve: Sequence[DrawingJson], free: Sequence[int]
) -> list[DrawingJson] | None:
    """The twelve with one of the `free` ones replaced so that no rival is left, if one is enough."""
    fairness, samples = fairness_of(*rule_and_world(rule, world)), _samples(twelve)
    for rival in fairness.search(samples, enough=1).rivals[:1]:
        for refuter, index in product(fairness.simplest_refuting(rival, _REFUTERS_SEEN)[:_REFUTERS_TRIED], free):
            if refuter.original == samples[index].original:
                ink = to_json(refuter.drawing)
                changed = [*samples[:index], samples[index]._replace(drawing=Drawing.of(ink)), *samples[index + 1 :]]
                if not fairness.search(changed, enough=1).rivals:
                    return [*twelve[:index], ink, *twelve[index + 1 :]]
    return None


def save_to_pack(path: Path, was_called: str, keys: Mapping[str, Any], drawn: PuzzleData) -> None:
    """Adds a manifesto, or changes the one that `was_called` so. Nothing is written unless it passes every check."""
    text, entries = (read_text(path), Pack(path).spec.manifestos) if path.exists() else (EMPTY_PACK, [])
    index = next(
        (index for index, each in enumerate(entries) if was_called and fold(each.name) == fold(was_called)), None
    )
    before = dict(entries[index]) if index is not None else {"level": "basic"}
    changes = {key: keys[key] for key in _KEYS if key in keys and (keys[key] or "") != (before.get(key) or "")}
    text = with_manifesto(text, index, changes)
    pack = Pack(path, parse_yaml(text, shown(path)))
    manifesto = pack.spec.manifestos[-1 if index is None else index]
    with located_at(Place("drawings")):
        for _, ink, _ in drawn.labelled():
            checked(ink)
    pack.store.keep(manifesto.name, verified(pack, manifesto, replace(drawn, source=pack.sources[manifesto.name])))
    write(pack.store.path, pack.store.text().encode())
    is_from_windows = path.exists() and b"\r\n" in path.read_bytes()
    write(path, text.replace("\n", "\r\n" if is_from_windows else "\n").encode())
