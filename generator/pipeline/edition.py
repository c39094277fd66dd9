"""One kit with one choice of options, language and printer. Printing and exporting both start from it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from ..core.problems import KitError, Problem, UsageError, collecting, raise_if_any, suggest
from ..core.progress import Progress, no_progress
from ..i18n.translator import Translator
from ..kit.file_names import portable_name
from ..kit.load import Kit
from ..kit.options import settings
from ..kit.schema import Part
from ..kit.values import fold, slug
from ..layout.kit_layout import Layout, kit_templates
from ..layout.legibility import coarse_photos
from ..layout.pieces import LaidOutPart
from ..render.pdf import PdfMetadata
from ..rules.game import checked_game
from ..sheets.binding import booklet_page
from ..sheets.plan import pieces_per_sheet
from ..sheets.printer import Printer
from ..templating.templates import Templates

Selection = Mapping[str, set[str] | None]  # for each part, the ids to print, or None for all of it


class Edition:
    """Making one runs the kit's checks."""

    def __init__(
        self,
        kit: Kit,
        options: Mapping[str, object],
        translator: Translator,
        printer: Printer,
        progress: Progress = no_progress,
        templates: Templates | None = None,
    ) -> None:
        """Editions of one kit and translator may share `templates`, which saves compiling them again."""
        self.kit, self.translator, self.printer, self.progress = kit, translator, printer, progress
        self.chosen = settings(kit.spec.options, options)
        self.game = checked_game(kit, self.chosen)
        self.layout = Layout(
            kit,
            templates or kit_templates(kit, translator),
            {**self.chosen, "game": self.game} if self.game else self.chosen,
            translator,
            progress,
            paper=printer.paper,
            sides=printer.sides,
            ink=printer.ink,
        )
        self.parts: Mapping[str, Part] = self.layout.piece_list.parts  # those that these options print

    @property
    def title(self) -> str:
        return str(self.translator.translate(self.layout.about["title"]))

    @property
    def credit(self) -> str:
        return str(self.translator.translate(self.layout.about["credit"]))

    @property
    def pdf_metadata(self) -> PdfMetadata:
        return PdfMetadata(self.title, self.credit, self.translator.language)

    def folder_name(self, only: str | None, picks: Sequence[str]) -> str:
        """Anything less than the whole kit gets a folder of its own, so that it does not replace the whole kit's."""
        language = self.translator.folder_suffix
        words = self.kit.name, language, only is not None and f"only-{slug(only)}", picks and "reprint"
        return portable_name("-".join(str(word) for word in (*words, self.printer.proof and "proof") if word))

    def select(self, only: str | None = None, picks: Sequence[str] = ()) -> Selection:
        """Applies --only and --pick."""
        names = [*self.parts] if only is None else [self._part_named(only)]
        if not picks:
            return dict.fromkeys(names)
        rows = [(name, row) for name in names for row in self.layout.piece_list.rows(name)]
        picked: dict[str, set[str]] = {name: set() for name in names}
        for pick in (each for text in picks for each in ([text] if "=" in text else text.split(",")) if each.strip()):
            if not (found := [(name, row.id) for name, row in rows if row.is_picked_by(pick)]):
                hint = suggest(pick, (row.id for _, row in rows))
                raise UsageError(f'"{pick}" picks no piece. {hint} A pick may also be column=value.')
            for name, identity in found:
                picked[name].add(identity)
        return {name: ids for name, ids in picked.items() if ids}

    def _part_named(self, name: str) -> str:
        spec = self.kit.spec
        if (key := next((key for key in spec.parts if fold(key) == fold(name)), None)) is None:
            raise UsageError(f'{spec.title} has no part "{name}". {suggest(name, spec.parts)}')
        if key not in self.parts:
            needs = " or ".join(part.when for part in spec.parts[key])
            raise UsageError(f'The part "{name}" is not printed with these options. It needs: {needs}')
        return key

    def lay_out(self, selection: Selection, for_sheets: bool = True) -> list[LaidOutPart]:
        """Reports the problems of all parts together. `for_sheets` adds the copies that fill a padded part's sheet."""
        parts: list[LaidOutPart] = []
        problems: list[Problem] = []
        for name, ids in selection.items():
            with collecting(problems, self.parts[name].at("size")):
                parts.append(self._document(name) if self.parts[name].document else self._pieces(name, ids, for_sheets))
        raise_if_any(problems)
        return parts

    def _document(self, name: str) -> LaidOutPart:
        document = self.layout.document(name, self.printer.page)
        if self.printer.booklet and len(document.pages) > 1:
            return self.layout.document(name, booklet_page(self.printer.page))
        return document

    def _pieces(self, name: str, ids: set[str] | None, for_sheets: bool) -> LaidOutPart:
        part = self.parts[name]
        is_padded = for_sheets and part.pad and part.cut
        laid_out = self.layout.pieces(name, pieces_per_sheet(part, self.printer) if is_padded else 1)
        return laid_out._replace(pieces=tuple(each for each in laid_out.pieces if ids is None or each.id in ids))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Adds a translation's problems to those that the block raises, and moves those it caused to its catalog."""
        try:
            yield
        except KitError as error:
            raise KitError(self.translator.errors(error.problems)) from None
        raise_if_any(self.translator.errors([]))

    def warnings(self, parts: Sequence[LaidOutPart]) -> list[Problem]:
        photos = coarse_photos(parts) if self.layout.pictures.has_photos else []
        return [*self.kit.warnings, *photos, *self.translator.warnings()]
