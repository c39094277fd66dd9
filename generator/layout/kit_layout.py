"""Lays out the parts of one kit, with one choice of options, language and ink."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Container, Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import PurePath
from typing import Any

from ..core.languages import reads_right_to_left
from ..core.problems import InvalidValue, KitError, LimitExceeded, suggest
from ..core.progress import Progress
from ..graphics.drawing import Group, Node, Picture
from ..graphics.palette import Palette
from ..graphics.pictures import Pictures
from ..graphics.slots import Size
from ..graphics.trim import trim_of
from ..i18n.template_rewriter import ENGINE_TEMPLATES, TemplateRewriter
from ..i18n.translator import Translator
from ..kit.load import Kit
from ..kit.picture_files import KitPictures
from ..kit.values import fold, slug
from ..templating.budget import MOST_STEPS, MOST_STEPS_IN_ALL
from ..templating.environment import KitEnvironment
from ..templating.held_values import HeldValues
from ..templating.templates import Templates
from .attributes import AttributeReader
from .box_tree import BoxBuilder
from .card_text import CardText, check_keyword_styles, with_keyword_names
from .deck_style import Choices, own_value
from .elements.box import Resources
from .elements.pictures import piece_picture
from .elements.registry import ELEMENTS
from .elements.symbols import Symbols
from .error_location import PartProblems
from .face_renderer import FaceRenderer
from .piece_list import FaceJob, PieceList, distinct
from .pieces import LaidOutPart, Piece

_MAY_READ_PAPER = re.compile(r"\bprinter\b(?!\.sides)")
_Types = tuple[type[Pictures], type[BoxBuilder], Callable[..., FaceRenderer]]
_FINAL_TYPES: _Types = Pictures, BoxBuilder, FaceRenderer


def _draft_types(prints_rows: bool) -> _Types:
    from .draft import DraftBoxBuilder, DraftRenderer
    from .placeholders import DraftPictures

    return DraftPictures, DraftBoxBuilder, partial(DraftRenderer, prints_rows=prints_rows)


def kit_templates(kit: Kit, translator: Translator) -> Templates:
    """Returns a kit's templates before its data is added. Layouts that share them compile each one once."""
    held = HeldValues()
    translator.symbols = kit.symbols
    rewriter = TemplateRewriter(translator, held, tuple(ELEMENTS))
    return Templates(KitEnvironment(kit.files, rewriter, held, CardText(kit, translator).filters))


class Layout:
    def __init__(
        self,
        kit: Kit,
        templates: Templates,
        names: Mapping[str, object],
        translator: Translator,
        progress: Progress,
        *,
        paper: str,
        sides: str,
        ink: str,
        preset: str,
        draft: bool = False,
        prints_rows: bool = True,
    ) -> None:
        """`names` are what templates see besides the kit itself. DraftRenderer describes `prints_rows`."""
        self._spec, self._progress, self._translator = kit.spec, progress, translator
        spec, palette = kit.spec, Palette(kit.spec.theme, ink, kit.data.values())
        data = with_keyword_names(kit, translator.lazy_data(kit.data))
        self.about = {**_about(kit, translator), "preset": preset, "draft": draft}
        functions = {"colour_of": palette.colour_of, "mix": palette.mix, "picture": KitPictures(kit.files).named}
        functions |= {"shades": palette.shades, "usual": own_value}
        own = {"kit": self.about, "ink": ink, "printer": {"paper": paper, "sides": sides}}
        # The kit's own option or data of this name takes precedence, and `kit.preset` then gives the preset.
        own |= {} if "preset" in map(fold, (*spec.options, *spec.data)) else {"preset": preset}
        self.templates = templates.with_names({**functions, **data, **own, **names})
        pictures_type, boxes_type, renderer_type = _draft_types(prints_rows) if draft else _FINAL_TYPES
        self.pictures = pictures_type(kit.files, palette, templates.places, translator.language, kit.data.values())
        attributes = AttributeReader(spec.theme, palette, kit.files, translator.language)
        sizes = {part.size for parts in spec.parts.values() for part in parts if part.size}
        defined = (*kit.glossary("keywords"), *kit.glossary("symbols"))
        self.pictures.icon_places = {str(row["icon"]): row.at() for row in defined if row["icon"]}
        check_keyword_styles(kit, attributes, None if draft else self.pictures)
        symbols = Symbols(kit.glossary("symbols", data), translator, self.pictures, palette)
        boxes = boxes_type(
            attributes, palette, templates.places, Resources(self.pictures, self._picture, translator, sizes), symbols
        )
        self.palette, self.attributes, self.boxes = palette, attributes, boxes
        self.renderer = renderer_type(self.templates, boxes, ink == "low" and spec.theme.low is None)
        self.piece_list = PieceList(replace(kit, data=data), self.templates, self.pictures, sides == "fold", preset)
        self._faces: dict[tuple[object, ...], Node] = {}
        self.deck_styles: dict[str, Choices] = {}  # for each side of each part
        self._styled: set[str] = set()  # the parts whose style has been chosen
        self._in_progress: list[str] = []  # each of these parts has a face that shows a piece of the next

    def reuse_faces(self, other: "Layout") -> None:
        """Takes the faces of a layout that differs at most in its paper, unless a piece could depend on the paper."""
        unrelated = (".md", *(PurePath(name).name for name in ENGINE_TEMPLATES))
        sources = [text for file, text in other.templates.sources.items() if not file.endswith(unrelated)]
        rows = [
            f"{part.each} {part.where} {part.copies} {part.when}" for own in self._spec.parts.values() for part in own
        ]
        if not any(map(_MAY_READ_PAPER.search, [*sources, *rows])):
            self._faces = dict(other._faces)

    def document(self, name: str, size: Size) -> LaidOutPart:
        part = self.piece_list.parts[name]
        return LaidOutPart(name, part, size, pages=self.renderer.pages(part, size))

    def pieces(
        self, name: str, multiple: int = 1, only: str | None = None, ids: Container[str] | None = None
    ) -> LaidOutPart:
        """Lays out a part, with copies added until their number is a `multiple` of something.

        `only` selects one copy of one piece, and `ids` selects all copies of some pieces.
        """
        part, net = self.piece_list.definition(name), self.piece_list.nets.get(name)
        jobs = self.piece_list.faces(name, multiple, only, ids)
        faces = self.draw_faces(name, jobs, is_whole=only is None and ids is None)
        if not part.size:  # a box that these options do not print
            return LaidOutPart(name, part, (0, 0))
        if net:
            art = Group(tuple(panel.holding(face) for panel, face in zip(net.panels, faces, strict=True)))
            return LaidOutPart(name, part, net.size, (Piece(name, slug(name), 1, *net.size, art, None),), net=net)
        count = len(jobs) // 2 if part.back else len(jobs)
        sides = zip_longest(jobs[:count], faces[:count], faces[count:])
        pieces = (Piece(name, job.id, job.copy, *part.size, front, back) for job, front, back in sides)
        return LaidOutPart(name, part, part.size, tuple(pieces))

    def draw_faces(self, name: str, jobs: list[FaceJob], is_whole: bool = False) -> list[Node]:
        """Draws each distinct face once, and reports the problems of all of them together."""
        if name in self._in_progress:
            cause = f'A piece of "{name}" shows a piece of its own part.'
            raise InvalidValue("circular-piece", cause, "Show a piece of another part.", name)
        problems = PartProblems(name, self.templates)
        new = [job for job in distinct(jobs) if job.key not in self._faces]
        totals = Counter(job.template for job in new)
        self._in_progress.append(name)
        try:
            if new and name not in self._styled:
                self._choose_style(name, is_whole)
            start = self.templates.budget.spent
            for done, (job, face) in enumerate(zip(new, self.renderer.faces(new), strict=True), 1):
                self._progress(name, done, len(new))
                self._check_projected_work(name, self.templates.budget.spent - start, done, totals[job.template])
                if isinstance(face, KitError):
                    problems.add(face.problems, job)
                else:
                    self._faces[job.key] = face
        finally:
            self._in_progress.pop()
        problems.raise_if_any()
        return [self._faces[job.key] for job in jobs]

    def _choose_style(self, name: str, is_whole: bool) -> None:
        """Unless the whole part is printed, its sample has pieces that are not, and that need not be translated yet."""
        self._styled.add(name)
        with nullcontext() if is_whole else self._translator.measuring():
            for sample in self.piece_list.samples(name):
                # Choices from an earlier build hold only for the same design in the same language.
                template, theme = sample[0].template, self._spec.theme
                source = self.templates.source_with_imports(template.name, template.start)
                design = source, template.trim[:3], theme.fonts, theme.styles, self._translator.language
                choices = self.deck_styles.setdefault(f"{name} {zlib.crc32(ascii(design).encode()):08x}", {})
                self.renderer.choose_style(sample, choices, self.piece_list.definition(name).shrink_together)

    def _check_projected_work(self, name: str, spent: int, done: int, total: int) -> None:
        """Stops early if the first faces show that all of them would exceed the budget."""
        if spent > 2 * MOST_STEPS and spent / done * total > MOST_STEPS_IN_ALL:
            cause = f"These {total:,} pieces would pass the limit of {MOST_STEPS_IN_ALL:,} steps of work."
            hint = "Print fewer, or simplify their templates."
            raise LimitExceeded([self._spec.at("parts", name).problem("over-limit", cause, hint)])

    def _picture(self, name: str, identity: str, side: str) -> Picture:
        """Returns the picture for a <piece> element."""
        parts = {fold(key): key for key, each in self._spec.parts.items() if not any(part.document for part in each)}
        if fold(name) not in parts:
            hint = suggest(name, parts.values())
            raise InvalidValue("unknown-part", f'There is no part "{name}" with pieces.', hint, name)
        ids = self.piece_list.ids(name := parts[fold(name)])
        laid_out = self.pieces(name, only=slug(identity) or "".join(ids[:1]))
        if not laid_out.pieces:
            hint = suggest(identity, ids)
            raise InvalidValue("unknown-piece", f'There is no piece "{identity}" in {name}.', hint, identity)
        if (face := getattr(laid_out.pieces[0], side)) is None:
            raise InvalidValue("invalid-choice", f'The part "{name}" has no back.', 'Use face="front".', side)
        return piece_picture(face, trim_of(laid_out.part).of_side(side))


def _about(kit: Kit, translator: Translator) -> dict[str, Any]:
    """Returns what templates see as `kit`."""
    spec, texts = kit.spec, ("title", "about", "credit")
    return {
        **{key: translator.lazy(getattr(spec, key), f"kit.{key}", spec.at(key)) for key in texts},
        "version": translator.verbatim(spec.version),
        "language": translator.language,
        "direction": "rtl" if reads_right_to_left(translator.language) else "ltr",
        "options": {fold(name): dict(option) for name, option in spec.options.items()},
    }


def preset_texts(kit: Kit, translator: Translator, name: str) -> dict[str, Any]:
    """Returns a preset's title and description, which are translated when they are printed."""
    preset = kit.spec.presets[name]
    return {key: translator.lazy(getattr(preset, key), f"presets.{key}", preset.at(key)) for key in ("title", "about")}
