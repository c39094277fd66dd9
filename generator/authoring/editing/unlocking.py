"""Replaces the call of a ready layout by placed elements that look the same, and that read the same columns.

A ready layout arranges each card anew. The placed elements have the arrangement of one model card, in which every place
that any card uses is filled. The result is compared with the layout, card by card, before it is used.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ...core.problems import KitError, UsageError, collecting
from ...graphics.drawing import Text
from ...graphics.extents import leaves
from ...kit.values import Record
from ...layout.piece_rows import PieceRow
from .bindings import string_value
from .faces import Faces
from .flattening import Flattening, Layer, conditional
from .frames import frames_of
from .kit_files import spliced
from .layout_source import LayoutCall, items_of
from .layouts import layouts_in
from .template_source import TemplateSource
from .tracing import Trace

_MOST_COMPARED = 60  # cards
_LEAST_SIZE = 0.98  # If text becomes smaller than this share, a model with more text is tried.
_STAND_IN = "common/ornaments/rays.svg"  # is the model's picture in a deck that has none yet
_MARGIN = 3  # mm by which the art of a card with no picture may reach past the picture's window
_HEADING = (
    "{# The elements, from back to front. Lengths are in mm from the top left corner, and text sizes in points. #}"
)


class Unlocking:
    def __init__(
        self, faces: Faces, piece: str, side: str, call: LayoutCall, with_source: Callable[[str], Faces]
    ) -> None:
        """`with_source` gives the same part's faces with another source for the template."""
        self._faces, self._piece, self._side, self._call, self._with_source = faces, piece, side, call, with_source
        faces.drawn(piece, side)  # This chooses the deck's style.
        self._job = faces.job(piece, side)
        self._templates, self._sizes = faces.layout.renderer.style_of(self._job.template)
        self._columns: dict[str, dict[str, Any]] = {}  # for each expression, its value for each piece
        self._arguments = dict(call.arguments)
        if (cost := call.arguments.get("cost")) and call.name != "playing":
            # The layout prints no coin for a dash, so the placed coin must not either.
            cells = [*self._values(cost).values()]
            if dashes := [dash for dash in "-–—" if dash in cells]:
                self._arguments["cost"] = f'"" if ({cost}) in {dashes} else ({cost})'

    def source(self) -> str:
        """Returns the template. Raises UsageError if some card would print other words or icons than it does now."""
        rows = sorted(self._faces.rows, key=lambda row: (row.id != self._piece, -_length(row)))
        step = max(len(rows) // _MOST_COMPARED * 2, 1)
        sample = [*dict.fromkeys(row.id for row in (*rows[: _MOST_COMPARED // 2], *rows[::step]))]
        faults, ink = self._quality(self._faces, sample)
        results: list[tuple[int, float, int, str]] = []
        reason = "Its cards differ too much to share one arrangement."
        for model in (self._piece, *sample[1:2], None):
            try:
                source = self._without_ineffective(self._source_for(model), sample)
            except KitError:
                continue
            faces = self._with_source(source)
            if changed := next((each for each in sample if not self._prints_the_same(faces, each)), None):
                reason = f'The layout decides what to print from the cells, and the card "{changed}" would change.'
                continue
            own_faults, own_ink = self._quality(faces, sample)
            results.append((max(own_faults - faults, 0), max(_LEAST_SIZE * ink - own_ink, 0), len(results), source))
            if not any(results[-1][:2]):
                break
        if not results:
            raise UsageError(f"This layout cannot be unlocked for this deck. {reason} You can still add to it.")
        return min(results)[-1]

    def _quality(self, faces: Faces, sample: Sequence[str]) -> tuple[int, float]:
        """Returns how many cards have a problem, and the sum of the sizes of all their texts."""
        drawn = [faces.drawn(each, self._side) for each in sample]
        sizes = (leaf.size for each in drawn if each.node for leaf, _ in leaves(each.node) if isinstance(leaf, Text))
        return sum(bool(each.problems) for each in drawn), sum(sizes)

    def _values(self, expression: str) -> dict[str, Any]:
        if expression not in self._columns:
            evaluate = self._templates.expression(expression, self._job.template.start)
            self._columns[expression] = {row.id: evaluate(item=row.item, copy=1) for row in self._faces.rows}
        return self._columns[expression]

    def _argument(self, expression: str, model: str | None, trace: Trace) -> Any:
        """The model's empty cell takes the shortest value of its column. With no model, each takes the longest."""
        if (items := items_of(expression)) is not None:
            return tuple(self._argument(each, model, trace) for each in items)
        values = self._values(expression)
        filled = [each for each in values.values() if each != ""]
        value = values[model] if model and filled and values[model] != "" else None
        if value is None:
            value = (min if model else max)(filled, key=lambda each: len(str(each)), default="")
        is_fixed = string_value(expression) is not None or re.fullmatch(r"[\d.]+|true|false", expression, re.IGNORECASE)
        return (
            value
            if is_fixed or value == "" or not isinstance(value, str | int | float)
            else trace.cell(value, expression)
        )

    def _layers(self, model: str | None, trace: Trace, **replaced: str) -> list[Layer]:
        layout, (_, start, trim, *_) = self._faces.layout, self._job.template
        arguments = {name: self._argument(each, model, trace) for name, each in self._arguments.items()}
        xml = trace.xml(self._call.module, self._call.name, arguments | replaced, start)
        root = layout.boxes.parse(trace.with_values(xml), start)
        with layout.boxes.recording() as built:
            layout.boxes.face(root, start, self._sizes).draw(trim.width, trim.height)
        frames = frames_of(root, built, layout.templates.places, start)
        return Flattening(frames, layout.boxes.parse(xml, start), trace).layers()

    def _sources(self, model: str | None, trace: Trace) -> list[str]:
        """A card with no picture keeps the art that the layout has in the picture's window."""
        layers = self._layers(model, trace)
        if "picture" not in layouts_in(self._call.module)[self._call.name] or not self._faces.definition.each:
            return [each.conditional_source for each in layers]
        expression = self._call.arguments.get("picture", 'item.get("Picture", "")' if self._side == "front" else '""')
        stand_in, has_pictures = trace.cell(_STAND_IN, expression), any(self._values(expression).values())
        if string_value(expression) is not None:
            return [each.conditional_source for each in layers]
        pictured = layers if has_pictures else self._layers(model, trace, picture=stand_in)
        bare = self._layers(model, trace, picture="") if has_pictures else layers
        window = next((each for each in pictured if each.cell == stand_in.cell), None)
        text_frames = [[each.rectangle for each in own if each.has_text] for own in (pictured, bare)]
        is_alike = text_frames[0] == text_frames[1]
        if window is None or not (has_pictures or is_alike):
            return [each.conditional_source for each in layers]
        shared = {each.identity for each in pictured} & {each.identity for each in bare}
        art = [each for each in bare if each.identity not in shared and not each.has_text]
        sources = []
        for layer in (each for each in pictured if not each.has_text):
            is_of_picture = layer is window or (is_alike and layer.identity not in shared)
            if is_of_picture:
                fitting = (each for each in art if is_alike or _is_inside(each, window))
                sources += [conditional(each.conditional_source, stand_in.cell, is_filled=False) for each in fitting]
                art = []
            sources.append(conditional(layer.source, stand_in.cell if is_of_picture else layer.cell))
        return sources + [each.conditional_source for each in layers if each.has_text]

    def _source_for(self, model: str | None) -> str:
        trace = Trace(self._templates)
        lines = [_HEADING, *self._sources(model, trace)]
        for expression, name in reversed(trace.names.items()):
            if re.search(rf"\b{name}\b", "".join(lines)):
                lines.insert(0, f"{{% set {name} = {expression} %}}")
        return spliced(self._call.text, [(*self._call.span, "\n".join(lines))])

    def _without_ineffective(self, source: str, sample: Sequence[str]) -> str:
        """A ready layout may have attributes that have no effect, which are errors in a kit's own template."""
        while True:
            faces, template = self._with_source(source), TemplateSource(source)
            problems: list[Any] = []
            for piece in sample:
                with collecting(problems, self._job.template.start):
                    faces.layout.renderer.texts(faces.job(piece, self._side))
            found = {(each.line, each.value) for each in problems if each.code == "ineffective-attribute"}
            unwanted = [(tag, name) for tag in template.tags for name in tag.attributes if (tag.line, name) in found]
            if not unwanted:
                return source
            source = spliced(
                source, [each for tag, name in unwanted for each in template.attribute_splices(tag, {name: None})]
            )

    def _prints_the_same(self, faces: Faces, piece: str) -> bool:
        """One icon more is allowed, since a card with no picture may now show its icon as a badge as well."""
        try:
            before = Counter(self._printed(self._faces, piece))
        except KitError:
            return True
        try:
            after = Counter(self._printed(faces, piece))
        except KitError:
            return False
        icons = sum(count for (kind, _), count in (after - before).items() if kind == "icon")
        return not before - after and icons <= 1

    def _printed(self, faces: Faces, piece: str) -> Iterator[tuple[str, str]]:
        """Yields the words on a face, and the pictures and icons that its row names."""
        job = faces.job(piece, self._side)
        root = faces.layout.boxes.parse(faces.layout.renderer.xml(job), job.template.start)
        yield from (("word", word) for each in root.iter("text") for word in "".join(each.itertext()).split())
        yield from (
            ("picture", src) for each in root.iter("image") if not (src := each.get("src", "")).startswith("common/")
        )
        cells = {str(values[piece]) for values in self._columns.values()}
        yield from (("icon", name) for each in root.iter("icon") if (name := each.get("name", "")) in cells)


def _length(row: PieceRow) -> int:
    return row.item.printed_length if isinstance(row.item, Record) else 0


def _is_inside(layer: Layer, window: Layer) -> bool:
    inner, outer = layer.rectangle, window.rectangle
    overhangs = [outer.x - inner.x, outer.y - inner.y]
    overhangs += [inner.x + inner.width - outer.x - outer.width, inner.y + inner.height - outer.y - outer.height]
    return max(overhangs) <= _MARGIN
