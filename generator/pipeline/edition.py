"""An edition is a kit with one choice of preset, options, language and printer. Builds and exports start from one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import TypeVar

from ..core.problems import KitError, Problem, collecting, merged, raise_if_any
from ..core.progress import Progress, no_progress
from ..i18n.translator import DRAFT_MARK, SHRINK_MARK, Translator
from ..kit.file_names import portable_name
from ..kit.load import Kit
from ..kit.numerals import number_in
from ..kit.options import settings
from ..kit.presets import preset_named
from ..kit.schema import Part
from ..kit.values import slug
from ..layout.copies_totals import differing_totals
from ..layout.kit_layout import Layout, kit_templates
from ..layout.legibility import coarse_photos
from ..layout.pieces import LaidOutPart
from ..layout.similar_types import similar_types
from ..layout.unused_keywords import unused_keywords
from ..render.looks import Looks
from ..render.pdf import PdfMetadata
from ..rules.game import checked_game
from ..sheets.binding import booklet_page
from ..sheets.guide import print_guide
from ..sheets.pages import PrintFile
from ..sheets.part_sheets import pieces_per_sheet
from ..sheets.plan import Planner
from ..sheets.printer import Printer
from ..sheets.totals import Totals
from ..templating.errors import is_common_template
from ..templating.templates import Templates
from .selection import Names, Selection, select

T = TypeVar("T")
_MOST_MINUTES = 10_000


class Edition:
    """Creating an edition runs the kit's checks."""

    def __init__(
        self,
        kit: Kit,
        options: Mapping[str, object],
        translator: Translator,
        printer: Printer,
        progress: Progress = no_progress,
        templates: Templates | None = None,
        preset: str | None = None,
        draft: bool = False,
    ) -> None:
        """Editions of one kit and translator may share `templates`, which saves compiling them again."""
        self.kit, self.translator, self.printer, self.progress = kit, translator, printer, progress
        self._options, self.draft = options, draft
        self._prints_rows = not translator.translates_kit
        self.preset = preset_named(kit.spec, preset)
        self.chosen = settings(kit.spec.options, options, kit.spec.presets.get(self.preset))
        self._failed_checks: list[Problem] = []
        self.game = checked_game(kit, self.chosen, self._failed_checks if draft else None)
        self.layout = self._new_layout(templates)
        if kit.spec.odds:
            from .declared_odds import failed_odds

            self._failed_checks += failed_odds(kit.spec, self.layout.piece_list)
            raise_if_any([] if draft else self._failed_checks)

    def _new_layout(self, templates: Templates | None = None) -> Layout:
        self._templates = templates or kit_templates(self.kit, self.translator)
        self._templates.budget.spent = 0  # each edition is a build of its own
        return Layout(
            self.kit,
            self._templates,
            {**self.chosen, "game": self.game} if self.game else self.chosen,
            self.translator,
            self.progress,
            paper=self.printer.paper,
            sides=self.printer.sides,
            ink=self.printer.ink,
            preset=self.preset,
            draft=self.draft,
            prints_rows=self._prints_rows,
        )

    def variant(self, preset: str, paper: str) -> "Edition":
        """Returns the edition with another preset or paper. It shares what it can with this one."""
        printer = self.printer._replace(paper=paper)
        other = Edition(
            self.kit, self._options, self.translator, printer, self.progress, self._templates, preset, self.draft
        )
        if other.preset == self.preset:
            other.layout.reuse_faces(self.layout)
        return other

    def with_version(self, version: str) -> "Edition":
        """Returns the edition as it would be if the kit had another version."""
        other = copy(self)
        other.kit = replace(self.kit, spec=self.kit.spec.model_copy(update={"version": version}))
        other.layout = other._new_layout(self._templates)
        other.layout.deck_styles = self.layout.deck_styles
        return other

    @property
    def parts(self) -> Mapping[str, Part]:
        """The parts that these options print."""
        return self.layout.piece_list.parts

    @property
    def title(self) -> str:
        return str(self.translator.translate(self.layout.about["title"])).rstrip(DRAFT_MARK + SHRINK_MARK)

    @property
    def credit(self) -> str:
        return str(self.translator.translate(self.layout.about["credit"]))

    @property
    def pdf_metadata(self) -> PdfMetadata:
        return PdfMetadata(self.title + " (draft)" * self.draft, self.credit, self.translator.language)

    @property
    def description(self) -> dict[str, object]:
        """The choices that a manifest records."""
        about: dict[str, object] = {
            "kit": self.kit.name,
            "preset": self.preset or None,
            "language": self.translator.language,
        }
        about |= {"version": self.kit.spec.version or None, "draft": self.draft}
        about |= {"cutter": self.printer.cutter} if self.printer.cutter else {}
        return {**about, "paper": self.printer.paper, "ink": self.printer.ink, "options": self.chosen}

    def play_minutes(self) -> tuple[int, int] | None:
        """Returns the least and the most minutes that a game takes, as the preset or else the kit gives them."""
        preset, minutes = self.kit.spec.presets.get(self.preset), []
        source = preset if preset and preset.play_minutes else self.kit.spec
        for index, text in enumerate(source.play_minutes):
            place = source.at("play_minutes", index)
            value = number_in(self.layout.templates.expression(text, place)())
            if value is None or not 1 <= value <= _MOST_MINUTES:
                cause = f'"{text}" does not give a number of minutes from 1 to {_MOST_MINUTES:,}.'
                raise place.error("invalid-value", cause, "Write it like 30, [30, 45] or 10 * players.", text)
            minutes.append(round(value))
        return (min(minutes), max(minutes)) if minutes else None

    def planner(self, parts: Sequence[LaidOutPart]) -> Planner:
        return Planner(parts, self.printer, self.translator.language, self.layout.renderer.engine_drawing, self.preset)

    def print_guide(self, files: Sequence[PrintFile], totals: Totals, is_complete: bool = True) -> PrintFile:
        """The guide of a complete edition begins with its preset, or else with the kit's first."""
        featured = (self.preset or next(iter(self.kit.spec.presets), "")) if is_complete else ""
        return print_guide(self.kit, self.layout, self.translator, files, self.printer, self.chosen, totals, featured)

    def folder_name(self, selection: Selection) -> str:
        """Returns the name of the output folder. Every kind of build that is not the whole, final kit has its own."""
        words = [self.kit.name, slug(self.preset), self.translator.folder_suffix, *selection.folder_words()]
        words += ["proof" * self.printer.proof, "draft" * self.draft]
        return portable_name("-".join(word for word in words if word))

    def select(self, only: Names = None, pick: Names = None) -> Selection:
        return select(self.kit.spec, self.preset, self.layout.piece_list, only, pick)

    def lay_out(self, selection: Selection, for_sheets: bool = True) -> list[LaidOutPart]:
        """Reports the problems of all parts together. `for_sheets` adds the copies that fill a padded part's sheet."""
        parts: list[LaidOutPart] = []
        problems: list[Problem] = []
        for name, ids in selection.ids.items():
            with collecting(problems, self.parts[name].at("size")):
                parts.append(self._document(name) if self.parts[name].document else self._pieces(name, ids, for_sheets))
        raise_if_any(problems)
        return parts

    def stamped(self, parts: Sequence[LaidOutPart], marks_draft: bool = True) -> list[LaidOutPart]:
        """Returns the parts with the mark of a draft, and with the kit's version if it asks for that."""
        is_draft, version = self.draft and marks_draft, self.kit.spec.version * self.kit.spec.print_version
        if not (is_draft or version):
            return [*parts]
        from .stamps import stamped

        return [stamped(each, self.layout.renderer.engine_drawing, is_draft, version) for each in parts]

    def _document(self, name: str) -> LaidOutPart:
        document = self.layout.document(name, self.printer.page)
        if self.printer.booklet and len(document.pages) > 1:
            return self.layout.document(name, booklet_page(self.printer.page))
        return document

    def _pieces(self, name: str, ids: frozenset[str] | None, for_sheets: bool) -> LaidOutPart:
        part = self.parts[name]
        is_padded = for_sheets and part.pad and part.cut
        laid_out = self.layout.pieces(name, pieces_per_sheet(part, self.printer) if is_padded else 1, ids=ids)
        if self.printer.sides == "single" and self._backs_differ(laid_out, is_whole_part=ids is None):
            return laid_out._replace(part=part.model_copy(update={"keep_backs": True}))
        return laid_out

    def _backs_differ(self, laid_out: LaidOutPart, is_whole_part: bool) -> bool:
        """Returns whether the backs say something about their pieces. A part that sets `keep_backs` is not examined."""
        name, part = laid_out.name, laid_out.part
        if not part.back or "keep_backs" in part.model_fields_set or not self.layout.piece_list.back_may_vary(name):
            return False
        if not is_whole_part or len({piece.id for piece in laid_out.pieces}) == 1:
            return True  # There are no other pieces to compare with, so a back that can vary is kept.
        return len({*map(Looks().of, {piece.back for piece in laid_out.pieces if piece.back})}) > 1

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Adds a translation's problems to those that the block raises, and moves those it caused to its catalog."""
        try:
            yield
        except KitError as error:
            raise KitError(self.translator.errors(error.problems)) from None
        raise_if_any(self.translator.errors([]))

    def retrying(self, build: Callable[[], T]) -> T:
        """Runs a build. If a draft's translations cause errors, it marks them and runs the build again."""
        while True:
            try:
                return build()
            except KitError as error:
                if not self.translator.tolerate(error.problems):
                    if not self.draft or self._prints_rows:
                        raise
                    self._prints_rows = True
            self.layout = self._new_layout()

    def warnings(self, parts: Sequence[LaidOutPart]) -> list[Problem]:
        photos = coarse_photos(parts) if self.layout.pictures.has_photos else []
        own = [text for file, text in self.layout.templates.sources.items() if not is_common_template(file)]
        return [
            *self.kit.warnings,
            *unused_keywords(self.kit, own),
            *similar_types(self.kit, own),
            *differing_totals(self.kit, self.layout.piece_list.piece_rows, parts),
            *photos,
            *self.unfinished(),
            *self.translator.warnings(),
        ]

    def unfinished(self) -> list[Problem]:
        """Returns what a draft has printed in spite of, as warnings, apart from its unfinished translations."""
        problems = [*self._failed_checks, *self.layout.renderer.unfinished()]
        return merged(replace(each, severity="warning") for each in problems and self.translator.errors(problems))
