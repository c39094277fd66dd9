"""The Python API for manifestos, as docs/api.md describes it."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from .api import Printout, Progress, make_printout, open_kit, prepare, quiet
from .kit.files import BUNDLED_KITS, BUNDLED_TEMPLATES, shown
from .kit.load import Kit
from .kit.options import settings
from .kit.values import slug
from .manifesto import deck
from .manifesto.ink import Ink, checked
from .manifesto.pack import LEVELS, Drawn, Manifesto, Pack
from .printer import choose_printer
from .problems import KitError, Place, Problem, Unusable, UsageError, refuse

CARD_KIT = "rheber"
CARD_PARTS = ("manifestos", "companion")
STARTER = BUNDLED_TEMPLATES / "rheber" / "starter-pack.yaml"
_PIXELS_PER_MM = 300 / 25.4
_ON_PIECE = re.compile(r" This is on piece (\d+)")
_SIGNATURES = {
    ".pdf": re.compile(rb"/Creator \(kitpress\) [^\n]*/Producer \(ReportLab"),
    ".png": re.compile(rb"tEXtSoftware\0kitpress"),
    ".svg": re.compile(rb"\A<svg [^>\n]*>\n<desc>Made with kitpress</desc>"),
}


@dataclass(frozen=True)
class Verdict:
    verdict: str  # original, fake or ambiguous
    reason: str


@dataclass(frozen=True)
class Puzzle:
    rule: str
    world: str
    seed: int
    drawn: Drawn

    def as_json(self) -> dict[str, Any]:
        from .manifesto.judge.figure import Drawing
        from .manifesto.workshop import ink_of

        def found(drawings: Sequence[Ink]) -> list[Ink]:
            return [ink_of(Drawing.of(ink), findings=True) for ink in drawings]

        drawn = self.drawn
        return {
            "rule": self.rule,
            "world": self.world or None,
            "seed": self.seed,
            "originals": found(drawn.originals),
            "fakes": found(drawn.fakes),
            "masterpiece": found([drawn.masterpiece])[0],
            "pairs": [found(pair) for pair in drawn.pairs],
            "hint": drawn.hint,
            "tip": drawn.tip,
            "spoken": list(drawn.spoken),
            "claim": drawn.claim,
        }

    def save(self, file: str | Path) -> Path:
        """The card, as a PDF to print or as a picture of its front."""
        path = picture_path(file)
        own = Manifesto.model_validate({"name": "Your manifesto", "rule": self.rule})
        kit = _card_kit("card", [deck.card(1, own, self.drawn)], ("manifestos",))
        try:
            content = _card(kit, path.suffix.lower())
        except KitError as error:
            message = _ON_PIECE.split(error.problems[0].message)[0]
            hint = "Shorten the rule, or put it in a pack with a hint of your own."
            raise Place("rule").error(f"The Written Hint cannot be printed. {message}", hint) from None
        _write(path, content)
        return path


def picture_path(file: str | Path) -> Path:
    path = Path(file).expanduser()
    if path.suffix.lower() not in _SIGNATURES:
        raise UsageError(f'"{file}" must end in .pdf, .png or .svg.')
    if path.exists() and not _is_ours(path):
        raise Place(shown(path)).error("This file is in the way: kitpress did not write it.", "Choose another name.")
    return path


def _is_ours(path: Path) -> bool:
    """A program that saves a picture again writes its own name over ours."""
    try:
        return path.is_file() and bool(_SIGNATURES[path.suffix.lower()].search(path.read_bytes()))
    except OSError:
        return False


def _card(kit: Kit, suffix: str) -> bytes:
    if suffix == ".pdf":
        printout = make_printout(kit, None, {}, choose_printer(None, "colour", "long-edge", None), quiet, False)
        return printout.contents[printout.files[0].name]
    from .layout.pieces import Layout
    from .render.picture import png
    from .render.svg import svg
    from .rules.game import checked_game

    chosen = settings(kit.spec.options, {})
    piece = Layout(
        kit, {**chosen, "game": checked_game(kit, chosen), "printer": {"sides": "single"}}, "colour", quiet
    ).pieces("manifestos")[0]
    return svg(piece.front, piece.width, piece.height) if suffix == ".svg" else png(piece, kit.spec, _PIXELS_PER_MM)


def _card_kit(name: str, cards: list[deck.Card], parts: Sequence[str], title: str = "", credit: str = "") -> Kit:
    kit = open_kit(BUNDLED_KITS / CARD_KIT)
    changes = {"parts": {part: kit.spec.parts[part] for part in parts}, "bring": [], "title": title or kit.spec.title}
    changes["credit"] = f"{credit} {kit.spec.credit}".strip()
    return replace(
        kit, name=name, spec=kit.spec.model_copy(update=changes), data={**kit.data, "manifesto_pack": tuple(cards)}
    )


def _write(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        if draft.is_file():
            draft.unlink()
        hint = "Close any program that has it open, or choose another place."
        raise Place(shown(path)).error(f"This file cannot be written: {error.strerror}.", hint) from None


def _understood(sentence: str, name: str) -> Any:
    from .manifesto.sentence import understand

    try:
        return understand(sentence)
    except Unusable as error:
        raise KitError([error.at(Place(name))]) from None


def draw(rule: str, *, world: str = "", seed: int = 0) -> Puzzle:
    """Six Originals and six Fakes that fit no rival rule."""
    from .manifesto.workshop import composed

    meaning, shared = _understood(rule, "rule"), _understood(world, "world") if world else None
    try:
        return Puzzle(rule, world, seed, composed(meaning, shared, seed))
    except Unusable as error:
        raise KitError([error.at(Place("rule"))]) from None


def judge(rule: str, drawings: str | Path | Sequence[Ink]) -> list[Verdict]:
    """A verdict for each drawing in a list, or in an SVG or JSON file."""
    from .manifesto.judge.figure import Drawing
    from .manifesto.judge.meaning import judged
    from .manifesto.judge.truth import verdict
    from .manifesto.reasons import reason

    meaning, from_file = _understood(rule, "rule"), isinstance(drawings, str | Path)
    try:
        inks = _drawings_in(_existing(drawings)) if isinstance(drawings, str | Path) else drawings
        seen = [Drawing.of(_numbered(number, ink)) for number, ink in enumerate(inks, 1)]
    except Unusable as error:
        raise KitError([error.at(Place(str(drawings) if from_file else "drawings"))]) from None
    return [Verdict(verdict(judged(meaning, drawing)), reason(meaning, drawing)) for drawing in seen]


def _numbered(number: int, ink: Ink) -> Ink:
    try:
        return checked(ink)
    except Unusable as error:
        raise Unusable(f"Drawing {number}: {error.message}", error.hint) from None


def _existing(file: str | Path) -> Path:
    if not (path := Path(file).expanduser()).is_file():
        raise UsageError(f'There is no file "{file}".')
    return path


def _drawings_in(path: Path) -> Any:
    from .layout.tracing import trace

    if path.suffix.lower() in (".jpg", ".jpeg", ".png"):
        raise Unusable("The judge cannot read a photo.", "Trace it as an SVG file.")
    found = trace(path)
    if isinstance(found, dict):
        found = [
            each for side in ("originals", "fakes") if isinstance(found.get(side), list) for each in found[side]
        ] or None
    if not isinstance(found, list):
        raise Unusable(
            "This file holds no drawings.", "Give a list of drawings, or what manifesto draw --json printed."
        )
    return [found] if path.suffix.lower() == ".svg" or (found and isinstance(found[0], dict)) else found


def new_pack(file: str | Path) -> Path:
    path = Path(file).expanduser()
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f'"{file}" must end in .yaml.')
    if path.exists():
        raise Place(shown(path)).error("This file is there already.", "Choose another name.")
    _write(path, STARTER.read_bytes())
    return path


def _draw_missing(pack: Pack, progress: Progress, redraw: bool) -> list[Problem]:
    """Draws what has no drawings. With `redraw`, an edited rule whose drawings no longer fit gets new ones."""
    from .layout.tracing import trace
    from .manifesto import workshop

    problems: list[Problem] = []
    for done, manifesto in enumerate(pack.spec.manifestos):
        if pack.is_settled(manifesto):
            continue
        progress("drawings", done, len(pack.spec.manifestos))
        drawn, source = pack.stored(manifesto), pack.sources[manifesto.name]
        try:
            # Drawings outlive an edit of the rule if they still fit it. A new seed or new files ask for new ones.
            kept = None
            if drawn and drawn.source.split("-")[1:] == source.split("-")[1:] and manifesto.rule:
                try:
                    kept = workshop.judged_again(pack, manifesto, drawn)
                except KitError:
                    if drawn.source == source or not redraw:
                        raise
            pack.keep(manifesto, kept or workshop.drawn_anew(pack, manifesto, trace))
        except KitError as error:
            problems += error.problems
    return problems


def check_pack(file: str | Path, *, progress: Progress | None = None) -> tuple[list[Problem], dict[str, str]]:
    """A pack's problems, and what is claimed for each manifesto that has none. Nothing is written."""
    try:
        pack = Pack(_existing(file))
    except KitError as error:
        return error.problems, {}
    settled = [number for number, each in enumerate(pack.spec.manifestos, 1) if pack.is_settled(each)]
    problems = [*deck.audit(pack, settled, progress or quiet), *_draw_missing(pack, progress or quiet, redraw=False)]
    if not problems:
        try:
            _printout(pack, {})
        except KitError as error:
            problems = error.problems
    unchecked = "Not machine-checked: it has no rule."
    claims = {each.name: drawn.claim or unchecked for each in pack.spec.manifestos if (drawn := pack.stored(each))}
    return KitError(problems).problems, {} if problems else claims


def prepare_pack(file: str | Path, *, progress: Progress | None = None, **request: Any) -> Printout:
    """Draws what is missing, stores it beside the pack, and makes the cards and the companion."""
    pack = Pack(_existing(file))
    before = pack.store_text()
    try:
        problems = _draw_missing(pack, progress or quiet, redraw=True)
    finally:
        # What has been drawn is kept, even if another manifesto fails or the user stops the work.
        if (after := pack.store_text()) != before:
            _write(pack.store, after.encode())
    refuse(problems)
    return _printout(pack, {**request, "progress": progress})


def _printout(pack: Pack, request: dict[str, Any]) -> Printout:
    kit = _card_kit(
        slug(pack.path.stem) or "pack", deck.cards(pack), CARD_PARTS, pack.spec.title, _sentence(pack.spec.credit)
    )
    chosen = settings(kit.spec.options, request.get("options") or {})
    level = str(chosen["variant"]) if chosen["variant"] in LEVELS else None
    if not deck.chosen(kit.data["manifesto_pack"], str(chosen["manifestos"]), level):
        raise UsageError("These options choose none of the pack's manifestos. Change variant or manifestos.")
    try:
        return prepare(kit, **request)
    except KitError as error:
        raise KitError(_in_pack(problem, pack) for problem in error.problems) from None


def _sentence(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text


def _in_pack(problem: Problem, pack: Pack) -> Problem:
    """Text that does not fit a bundled template is mended in the pack."""
    spec, mend = pack.spec, "Shorten it, or use other characters."
    found = _ON_PIECE.search(problem.message)
    if found and int(found[1]) <= len(spec.manifestos):
        own = spec.manifestos[int(found[1]) - 1]
        texts = [(own.at(key), getattr(own, key)) for key in ("name", "hint", "tip")]
        texts += [(own.at("spoken", index), text) for index, text in enumerate(own.spoken)]
        message = f'In "{own.name[:40]}": {problem.message[: found.start()]}'
        if place := _quoted(problem, texts):
            return place.problem(message, mend)
        return own.at().problem(message, f"{mend} If kitpress wrote it, give a hint, tip or spoken hints of your own.")
    if "print guide" in problem.message and (spec.title or spec.credit):
        texts = [(spec.at(key), getattr(spec, key)) for key in ("title", "credit")]
        longest = max(texts, key=lambda each: len(each[1]))[0]
        return (_quoted(problem, texts) or longest).problem(problem.message, mend)
    return problem


def _quoted(problem: Problem, texts: list[tuple[Place, str]]) -> Place | None:
    """Where the words or the character that a problem quotes were written."""
    quote = re.search(r'"(.+?)(?:\.\.\.)?"', problem.message)
    return next((place for place, text in texts if quote and quote[1] in " ".join(text.split())), None)


def unchecked(file: str | Path) -> list[str]:
    """The manifestos of a pack that have no rule to be judged by."""
    return [each.name for each in Pack(_existing(file)).spec.manifestos if not each.rule]
