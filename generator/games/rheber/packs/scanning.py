"""Prints the sheet of twelve boxes, and turns a photo of it into a manifesto in a pack."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from ....core.problems import InvalidValue, Place, Problem, UsageError, listed, located_at
from ....kit.file_names import portable_name
from ....kit.files import BUNDLED_TEMPLATES, shown
from ....kit.load import load_kit
from ....kit.values import fold, slug
from ..puzzles.drawing_json import PER_SIDE, DrawingJson
from .files import existing, pack_path, picture_path, write
from .pack import Pack
from .yaml_editing import edited_pack, save_pack

if TYPE_CHECKING:
    from .figure_extraction import PaintedPaths

_SHEET = BUNDLED_TEMPLATES / "rheber" / "drawing-sheet"
_BOXES = [f"{side} {number}" for side in ("Original", "Fake") for number in range(1, PER_SIDE + 1)]


@dataclass(frozen=True)
class Scan:
    name: str
    folder: Path  # it holds an SVG file for each drawing
    empty: list[str]  # the boxes that have no ink, such as "Fake 6"
    warnings: list[Problem]  # the drawings that are on the wrong side of the rule, or too intricate for it


def drawing_sheet(file: str | Path, *, paper: str | None = None, lang: str | None = None) -> Path:
    """Writes the PDF of a page with a box for each of a manifesto's twelve drawings, and returns its path."""
    from ....i18n.selection import translator_for
    from ....pipeline.edition import Edition
    from ....pipeline.printout import make_printout
    from ....sheets.printer import choose_printer

    if Path(file).suffix.lower() != ".pdf":
        raise UsageError(f'"{file}" must end in .pdf.')
    path, kit = picture_path(file), load_kit(_SHEET)
    edition = Edition(kit, {}, translator_for(kit, lang, None, False), choose_printer(paper, "colour", "single", None))
    printout = make_printout(edition, with_guide=False)
    write(path, printout.contents[printout.files[0].name])
    return path


def _boxes(photo: Path) -> list[list["PaintedPaths"]]:
    from .photo_tracing.sheet import ink_in_boxes
    from .photo_tracing.tracing import traced

    with located_at(Place(shown(photo))):
        return [*map(traced, ink_in_boxes(photo, load_kit(_SHEET).data["sheet"], _BOXES))]


def read_sheet(photo: str | Path) -> list[DrawingJson]:
    """Returns the six Originals and the six Fakes in a photo of the sheet. An empty box gives an empty drawing."""
    from .figure_extraction import figures

    with located_at(Place(str(photo))):
        return [*map(figures, _boxes(existing(photo)))]


def scan(photo: str | Path, file: str | Path, *, name: str = "", rule: str = "", hint: str = "") -> Scan:
    """Adds a manifesto with the drawings in a photo of the sheet to a pack. No file or manifesto is replaced."""
    from .composing import own_drawing
    from .single_rule import rule_and_world

    source, path = existing(photo), pack_path(file)
    meaning = rule_and_world(rule)[0] if rule else None
    spec = Pack(path).spec if path.exists() else None
    taken = {fold(each.name) for each in spec.manifestos} if spec else set()
    if spec and rule and not hint and not spec.is_english:
        raise UsageError(f"{path.name} is not in English, so a manifesto with a rule needs a hint. Give --hint.")
    if fold(name) in taken:
        raise UsageError(f'{path.name} has a manifesto called "{name}" already. Choose another name.')
    name = name.strip() or next(each for n in count(len(taken) + 1) if fold(each := f"Manifesto {n}") not in taken)
    boxes = dict(zip(_BOXES, _boxes(source), strict=True))
    empty = [box for box, marks in boxes.items() if not marks]
    if len(empty) == len(boxes) or (empty and not rule):
        cause = f"No ink can be found in {'any box' if len(empty) == len(boxes) else listed(empty)}."
        advice = "Draw in every box with a dark pen. With a rule, some may stay empty, and kitpress draws those."
        raise Place(shown(source)).error("ink-not-found", cause, advice, source.name)
    stem = portable_name(f"{slug(path.stem)}-{slug(name)[:40]}".strip("-") or "drawings")
    folder = next(free for n in count(1) if not (free := path.with_name(stem + f"-{n}" * (n > 1))).exists())
    files = {box: f"{folder.name}/{slug(box)}.svg" for box in boxes if box not in empty}
    originals, fakes = ([files[box] for box in files if box.startswith(side)] for side in ("Original", "Fake"))
    keys = {"name": name, "rule": rule, "hint": hint, "originals": originals, "fakes": fakes}
    text = edited_pack(path, None, {key: value for key, value in keys.items() if value})
    warnings = []
    for box, relative in files.items():
        write(written := path.parent / relative, _svg(boxes[box]).encode())
        try:
            own_drawing(written, box, box.startswith("Original"), meaning)
        except InvalidValue as error:
            warnings.append(Place(shown(written)).warning(error.code, error.cause, error.hint, box))
    save_pack(path, text)
    return Scan(name, folder, empty, warnings)


def _svg(marks: list["PaintedPaths"]) -> str:
    """Returns a traced drawing as an SVG file, in which its author can look at it and correct it."""
    lines = ['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">']
    lines.append(
        '<g fill-rule="evenodd" stroke="black" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">'
    )
    for mark in marks:
        if len(mark.paths[0]) == 1:
            lines.append('<circle cx="{}" cy="{}" r="1.8"/>'.format(*mark.paths[0][0]))
        else:
            data = " ".join("M" + " ".join(f"{x},{y}" for x, y in path) for path in mark.paths)
            lines.append(f'<path fill="{"black" if mark.fill else "none"}" d="{data}"/>')
    return "\n".join([*lines, "</g>", "</svg>", ""])
