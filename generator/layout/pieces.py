"""A kit's parts to pieces and pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat
from typing import NamedTuple

from ..core.languages import reads_right_to_left
from ..core.problems import InvalidValue, KitError, Problem, raise_if_any, suggest
from ..core.progress import Progress, no_progress
from ..graphics.drawing import Group, Node
from ..graphics.palette import Palette
from ..graphics.pictures import Picture, picture_named
from ..graphics.trim import trim_of
from ..i18n.translator import Translator
from ..kit.load import Kit
from ..kit.schema import Part
from ..kit.values import fold, slug
from ..sheets.printer import Printer
from ..templating.templates import Templates
from . import document
from .backlog import Backlog
from .box_fitting import as_panel, net_of, thickness_of
from .face_renderer import FaceRenderer, OwnOrder
from .faces import Face, Order
from .piece_list import PieceList
from .piece_picture import picture_of
from .tuck_box import Net

_WORTH_PUTTING_OFF = 20  # faces


class Piece(NamedTuple):
    part: str
    id: str
    copy: int
    width: float
    height: float
    front: Node
    back: Node | None


class Layout:
    """Lays out one kit, with one choice of options and ink."""

    def __init__(self, kit: Kit, printer: Printer, translator: Translator, progress: Progress) -> None:
        self._kit, self.translator, self._progress = kit, translator, progress
        self._layers = 2 if printer.sides == "fold" else 1
        spec, data = kit.spec, translator.phrased(kit.data)
        self.about = {
            key: translator.phrase(getattr(spec, key), f"kit.{key}", spec.at(key))
            for key in ("title", "about", "credit")
        }
        about = {
            **self.about,
            "language": translator.language,
            "direction": "rtl" if reads_right_to_left(translator.language) else "ltr",
            "options": {fold(name): dict(option) for name, option in spec.options.items()},
        }
        palette = Palette(spec.theme, printer.ink, kit.data.values())
        functions = {"colour_of": palette.colour_of, "mix": palette.mix, "picture": partial(picture_named, kit.files)}
        own = {"printer": {"paper": printer.paper, "sides": printer.sides}, "kit": about, "ink": printer.ink}
        self.templates = Templates(kit.files, {**functions, **data, **own}, translator)
        self._phrased = replace(kit, data=data)
        self.face_renderer = FaceRenderer(kit, self.templates, palette, translator, self._picture)

    def choose(self, names: Mapping[str, object]) -> None:
        """Sets the options, and the game's rules that follow from them."""
        self.templates.define(names)
        self.piece_list = PieceList(self._phrased, self.templates)
        self.backlog = Backlog()
        self._pieces: dict[tuple[str, int, str | None, bool], list[Piece] | KitError] = {}
        self._finished: dict[str, list[Piece]] = {}  # whole parts with no blanks, which pictures can show
        self.parts = {name: part for name in self._kit.spec.parts if (part := self._chosen(name))}
        self.nets: dict[str, Net] = {}
        for name, box in [(name, part) for name, part in self.parts.items() if part.box]:
            thickness = thickness_of(box, self.templates) * self._layers
            if net := net_of(box, self._kit.spec.parts, self.parts, self.piece_list, thickness):
                self.nets[name], self.parts[name] = net, box.model_copy(update={"size": net.size})
            else:
                del self.parts[name]

    def _chosen(self, name: str) -> Part | None:
        """The definition of a part that these options print, if any."""
        for part in self._kit.spec.parts[name]:
            if self.templates.expression(part.when, part.at("when"))():
                return self.worded(name, part)
        return None

    def worded(self, name: str, part: Part) -> Part:
        title = part.title or name.replace("-", " ").replace("_", " ").capitalize()
        texts = {"title": title, "assembly": part.assembly}
        return part.model_copy(update={key: self.templates.text(text, part.at(key)) for key, text in texts.items()})

    def warnings(self) -> Iterator[Problem]:
        return self.face_renderer.warnings()

    def picked(self, name: str, picks: Sequence[str]) -> dict[str, set[str]]:
        """The ids in a part that each pick means."""
        entries = self.piece_list.entries(name, self.parts[name])
        return {pick: {each.id for each in entries if each.is_picked_by(pick)} for pick in picks}

    def pages(self, part: Part, size: tuple[float, float]) -> list[document.Page]:
        return self.face_renderer.pages(part, size)

    def drawn(self, template: str, size: tuple[float, float], **names: object) -> Node:
        """One of the engine's own templates, such as the print guide."""
        return self.face_renderer.own_sheets(template, self._kit.spec.at(), [(size, names)])[0]

    def labels(self, template: str, orders: Sequence[OwnOrder]) -> list[Node]:
        """Like `drawn`, but all after the first may be blanks. The first lets a translation note its words."""
        draw_all = partial(self.face_renderer.own_sheets, template, self._kit.spec.at())
        if self.face_renderer.leaves_traces:
            return draw_all(orders)
        return draw_all(orders[:1]) + self.backlog.labels(draw_all, orders[1:])

    def problems_in_backlog(self) -> list[Problem]:
        return self.backlog.problems(self._progress)

    def pieces(self, name: str, multiple: int = 1, only: str | None = None, later: bool = False) -> list[Piece]:
        """A part's pieces, with copies added until their number is a multiple of something. Or `only` one id.

        With `later`, their faces may be blanks that the backlog has still to fill.
        """
        if name in self.face_renderer.parts_begun:
            raise InvalidValue(
                "circular-piece",
                f'A piece of "{name}" shows a piece of its own part.',
                "Show a piece of another part.",
                name,
            )
        if only is not None and name in self._finished:
            return [piece for piece in self._finished[name] if piece.id == only][:1]
        if (key := (name, multiple, only, later)) not in self._pieces:
            try:
                self._pieces[key] = self._lay_out(name, self._definition(name), multiple, only, later)
            except KitError as error:
                self._pieces[key] = error
        if isinstance(result := self._pieces[key], KitError):
            raise result
        if only is None and not self.backlog.holds(name):
            self._finished[name] = result
        return result

    def _definition(self, name: str) -> Part:
        return self.parts.get(name, self._kit.spec.parts[name][0])

    def ids(self, name: str) -> list[str]:
        part = self._definition(name)
        return [] if part.document else [each.id for each in self.piece_list.entries(name, part)]

    def _lay_out(self, name: str, part: Part, multiple: int, only: str | None, later: bool) -> list[Piece]:
        if part.box:
            return [self._box(name, part)] if name in self.nets else []
        assert part.size
        wanted = [*self.piece_list.entries(name, part)]
        wanted = wanted if only is None else [each._replace(copies=1) for each in wanted if each.id == only]
        for extra in range(-sum(each.copies for each in wanted) % max(multiple, 1)):
            each = wanted[extra % len(wanted)]
            wanted[extra % len(wanted)] = each._replace(copies=each.copies + 1)
        orders = [(each.item, each.id, copy) for each in wanted for copy in range(1, each.copies + 1)]
        faces = {side: self.face_renderer.face(name, part, side) for side in ("front", "back") if getattr(part, side)}
        fronts, *backs = (self._drawn(faces[side], getattr(part, side), orders, later) for side in faces)
        raise_if_any([problem for face in faces.values() for problem in face.problems()])
        sides = zip(orders, fronts, backs[0] if backs else repeat(None), strict=False)
        return [Piece(name, identity, copy, *part.size, front, back) for (_, identity, copy), front, back in sides]

    def _drawn(self, face: Face, template: str, orders: list[Order], later: bool) -> list[Node]:
        """Pieces that their template cannot tell apart share a drawing."""
        uses = self.templates.uses(template)
        looks = [("item" in uses and identity, "copy" in uses and copy) for _, identity, copy in orders]
        distinct: dict[object, Order] = {}
        for look, order in zip(looks, orders, strict=True):
            distinct.setdefault(look, order)
        wanted, shown, face.total = [*distinct.values()], self.face_renderer.pictures_shown, len(distinct)
        # The first shows whether the rest can wait, and how much work each will be.
        nodes = face.draw_all(wanted[:1], self._progress)
        can_wait = not (
            self.face_renderer.leaves_traces or shown != self.face_renderer.pictures_shown or any(face.problems())
        )
        if later and can_wait and len(wanted) >= _WORTH_PUTTING_OFF:
            nodes = self.backlog.faces(face, wanted)
        else:
            nodes += face.draw_all(wanted[1:], self._progress)
        drawn = dict(zip(distinct, nodes, strict=True))
        return [drawn[look] for look in looks]

    def _box(self, name: str, part: Part) -> Piece:
        net = self.nets[name]
        art: list[Node] = []
        problems: list[Problem] = []
        for panel in net.panels:
            face = self.face_renderer.face(name, as_panel(part, panel), "front")
            art += map(panel.holding, face.draw_all([(panel.name, panel.name, 1)], no_progress))
            problems += face.problems()
        raise_if_any(problems)
        return Piece(name, slug(name), 1, *net.size, Group(tuple(art)), None)

    def _picture(self, name: str, identity: str, side: str) -> Picture:
        parts = {
            fold(key): key for key, each in self._kit.spec.parts.items() if not any(part.document for part in each)
        }
        if fold(name) not in parts:
            raise InvalidValue(
                "unknown-part", f'There is no part "{name}" with pieces.', suggest(name, parts.values()), name
            )
        ids = self.ids(name := parts[fold(name)])
        if not (pieces := self.pieces(name, only=slug(identity) or "".join(ids[:1]))):
            raise InvalidValue(
                "unknown-piece", f'There is no piece "{identity}" in {name}.', suggest(identity, ids), identity
            )
        piece = pieces[0]
        face = {"front": piece.front, "back": piece.back}.get(side)
        if face is None:
            raise InvalidValue(
                "invalid-choice", f'The piece has no face "{side}".', "Use front, or back if the part has one.", side
            )
        return picture_of(face, trim_of(self._definition(name)))
