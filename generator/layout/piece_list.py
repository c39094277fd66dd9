"""Decides what a kit prints with the chosen options: which parts, and which faces for each. Nothing is drawn here."""

import zlib
from collections.abc import Container, Sequence
from functools import partial
from heapq import nsmallest
from itertools import groupby
from typing import Any, NamedTuple

from ..core.problems import Place, suggest
from ..core.units import length
from ..graphics.pictures import Pictures
from ..graphics.trim import TrimShape, trim_of
from ..i18n.translator import FinalText
from ..kit.load import Kit
from ..kit.presets import parts_of
from ..kit.schema import Part
from ..kit.values import Record, key_for
from ..templating.templates import Templates
from .piece_rows import PieceRow, PieceRows
from .piece_shapes import with_outline
from .tuck_box import Net, net_for

_SAMPLE = 20  # rows


class FaceTemplate(NamedTuple):
    name: str
    start: Place  # its first line
    trim: TrimShape
    part: str


class FaceJob(NamedTuple):
    """One face to draw. Jobs with the same key look the same, since their template cannot tell them apart."""

    key: tuple[object, ...]
    template: FaceTemplate
    item: Any
    id: str
    copy: int

    @property
    def names(self) -> dict[str, Any]:
        return {"copy": self.copy} if self.item is None else {"item": self.item, "copy": self.copy}


def distinct(jobs: Sequence[FaceJob]) -> list[FaceJob]:
    """Returns the first job with each key."""
    firsts: dict[object, FaceJob] = {}
    for job in jobs:
        firsts.setdefault(job.key, job)
    return [*firsts.values()]


def _sample_rank(row: PieceRow) -> int:
    """Depends on no other row, so that sorting the rows keeps the sample, and an edit changes at most one of it."""
    is_numbered = row.id.isdecimal() and isinstance(row.item, Record)
    return zlib.crc32((str([*row.item.values()]) if is_numbered else row.id).encode(errors="replace"))


class PieceList:
    def __init__(self, kit: Kit, templates: Templates, pictures: Pictures, is_folded: bool, preset: str) -> None:
        """`is_folded` says that each card is two layers of stock, which makes a tuck box deeper."""
        self._definitions, self._templates, self.piece_rows = kit.spec.parts, templates, PieceRows(kit, templates)
        self._pictures = pictures
        self.parts = {name: part for name in parts_of(kit.spec, preset) if (part := self._chosen(name))}
        if preset and (stock := kit.spec.presets[preset].stock):
            opaque = {name: part for name, part in self.parts.items() if part.stock != "film"}
            self.parts |= {name: part.model_copy(update={"stock": stock}) for name, part in opaque.items()}
        self.nets: dict[str, Net] = {}
        for name, box in [(name, part) for name, part in self.parts.items() if part.box]:
            if net := self._net(box, self._thickness(box) * (2 if is_folded else 1)):
                self.nets[name], self.parts[name] = net, box.model_copy(update={"size": net.size})
            else:
                del self.parts[name]

    def definition(self, name: str) -> Part:
        """A part that is not printed can still be shown in a picture, by its first definition."""
        return self.parts.get(name) or with_outline(self._definitions[name][0], self._pictures)

    def with_texts(self, name: str, part: Part) -> Part:
        """Returns the part with its title and its assembly instructions rendered."""
        texts = {
            "title": part.title or name.replace("-", " ").replace("_", " ").capitalize(),
            "assembly": part.assembly,
        }
        return part.model_copy(update={key: FinalText(self._templates.text(texts[key], part.at(key))) for key in texts})

    def rows(self, name: str) -> Sequence[PieceRow]:
        part = self.definition(name)
        return () if part.document else self.piece_rows.of(name, part)

    def ids(self, name: str) -> list[str]:
        return [row.id for row in self.rows(name)]

    def back_may_vary(self, name: str) -> bool:
        """Returns whether the template of a part's back can see which piece it is drawing."""
        part = self.definition(name)
        template = self._templates.load(part.back, part.at("back"))
        return any(self._templates.may_use(template, each) for each in (("item", "copy") if part.each else ("copy",)))

    def faces(
        self, name: str, multiple: int = 1, only: str | None = None, ids: Container[str] | None = None
    ) -> list[FaceJob]:
        """Lists all the fronts of a part and then all its backs, or else the panels of a tuck box."""
        part = self.definition(name)
        if part.box:
            panels = self.nets[name].panels if name in self.nets else ()
            front = partial(FaceTemplate, part.front, self._start_of(part, "front"))
            templates = [front(TrimShape("rectangle", *panel.slot.upright_size), name) for panel in panels]
            return [
                FaceJob((name, each), own, each.name, each.name, 1) for each, own in zip(panels, templates, strict=True)
            ]
        rows = (
            self.rows(name) if only is None else [row._replace(copies=1) for row in self.rows(name) if row.id == only]
        )
        rows = rows if ids is None else [row for row in rows if row.id in ids]
        counts = [row.copies for row in rows]
        for extra in range(-sum(counts) % max(multiple, 1)):
            counts[extra % len(counts)] += 1
        jobs = []
        for side in ("front", "back") if part.back else ("front",):
            template = FaceTemplate(getattr(part, side), self._start_of(part, side), trim_of(part).of_side(side), name)
            loaded = self._templates.load(template.name, template.start)
            by_item, by_copy = (self._templates.may_use(loaded, each) for each in ("item", "copy"))
            jobs += [
                FaceJob((name, side, by_item and row.id, by_copy and copy), template, row.item, row.id, copy)
                for row, count in zip(rows, counts, strict=True)
                for copy in range(1, count + 1)
            ]
        return jobs

    def samples(self, name: str) -> list[list[FaceJob]]:
        """Returns a sample of a part's fronts and one of its backs, but none for a side that is the same on all."""
        ids = {row.id for row in nsmallest(_SAMPLE, self.rows(name), key=_sample_rank)}
        jobs = distinct([job for job in self.faces(name, ids=ids) if job.copy == 1])
        sides = ([*side] for _, side in groupby(jobs, lambda job: job.template))
        return [side for side in sides if len(side) > 1 and not self.definition(name).box]

    def _start_of(self, part: Part, side: str) -> Place:
        return Place(self._templates.load(getattr(part, side), part.at(side)).filename or "", 1)

    def _chosen(self, name: str) -> Part | None:
        """Returns the first definition of a part whose `when` holds."""
        for part in self._definitions[name]:
            if self._templates.expression(part.when, part.at("when"))():
                return self.with_texts(name, with_outline(part, self._pictures))
        return None

    def _thickness(self, box: Part) -> float:
        text, place = box.thickness, box.at("thickness")
        with self._templates.reporting(place):
            thickness = length(text if text[:1] in "0123456789." else str(self._templates.expression(text, place)()))
        if not 0.05 <= thickness <= 5:
            hint = "Measure a stack of ten, and give a tenth of that."
            raise place.error("invalid-length", f"No card is {thickness:g} mm thick.", hint, text)
        return thickness

    def _net(self, box: Part, thickness: float) -> Net | None:
        """Fits a tuck box to its cards. Returns None if these options print none of them."""
        sizes = []
        for name in box.box:
            key = key_for(name, tuple(self._definitions))
            if key is None or not self._definitions[key][0].size:
                hint = suggest(name, self._definitions)
                raise box.at("box").error("unknown-part", f'There is no part "{name}" with cards.', hint, name)
            if (part := self.parts.get(key)) and part.size:
                sizes += [sorted(part.size)] * sum(row.copies for row in self.rows(key))
        if not sizes:
            return None
        return net_for(max(width for width, _ in sizes), max(height for _, height in sizes), len(sizes) * thickness)
