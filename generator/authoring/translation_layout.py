"""Lays out the pieces that print some messages, to show a translation and to find those that do not fit."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from ..core.problems import Problem
from ..core.progress import Progress, no_progress
from ..graphics.drawing import Group, Node, Text
from ..graphics.extents import Bounds, PlacedLine, leaves, lines_of
from ..graphics.outlines import bounds
from ..graphics.slots import Size
from ..i18n.catalog import Catalog
from ..i18n.error_location import CAUSED_BY_TEXT, letters_of, segments_of
from ..i18n.extractor import ExtractedMessage, PrintLocation
from ..i18n.selection import translator_for
from ..kit.load import Kit
from ..layout.kit_layout import kit_templates
from ..pipeline.edition import Edition
from ..pipeline.previews import Preview
from ..render.pdf import pdf
from ..sheets.pages import PdfPage, PrintFile
from ..sheets.printer import choose_printer
from ..sheets.totals import totals_of

_GUIDE = PrintLocation()
_PIECES_TRIED = 3
_LONGEST_PLACEHOLDER = 80  # letters
_LETTERS_AT_THE_START = 30  # are enough to find a text that continues on another page


@dataclass(frozen=True)
class TextPreview(Preview):
    text_area: Bounds | None = None  # where the first page prints the text, in fractions of its width and height


class _Page(NamedTuple):
    node: Node
    size: Size
    shape: str
    location: PrintLocation


class TranslationLayout:
    """Everything is laid out as a draft, so that one faulty translation does not hide the others."""

    def __init__(self, kit: Kit, language: str, catalog: Catalog, progress: Progress | None) -> None:
        self._kit, self._progress = kit, progress or no_progress
        self._translator = translator_for(kit, language, catalog, draft=True)
        self._templates = kit_templates(kit, self._translator)
        self._editions: dict[tuple[str, str], Edition] = {}

    def problems(self) -> list[Problem]:
        """Returns the problems of the translations in what has been laid out, and any text that does not fit there."""
        on_pieces = (each for edition in self._editions.values() for each in edition.unfinished())
        unfinished = ("missing-translation", "outdated-translation", "guide-not-translated")
        problems = [each for each in self._translator.warnings() if each.code not in unfinished]
        problems += [each for each in on_pieces if each.code in CAUSED_BY_TEXT]
        doubts = [each for each in problems if each.code == "doubtful-translation"]
        return [*(replace(each, severity="error") for each in dict.fromkeys(problems) if each not in doubts), *doubts]

    def lay_out(self, messages: Sequence[ExtractedMessage]) -> None:
        """Lays out every distinct piece that prints one of the messages."""
        self._translator.check_messages(each.message for each in messages)
        places = {(at.part, at.id, *_edition_key(at)): at for each in messages for at in (each.location, *each.pieces)}
        for done, location in enumerate(places.values()):
            self._progress("the translated pieces", done, len(places))
            self._pages(location)

    def preview(
        self, extracted: ExtractedMessage, texts: Sequence[str], piece: tuple[str, str] | None, reveal: bool
    ) -> TextPreview:
        """Returns a face or page that prints one of the message's `texts` or, if none is found, its likeliest place."""
        self._translator.check_messages([extracted.message])
        patterns = [*_patterns(texts, has_placeholders=extracted.message.kind != "text")]
        pages: list[_Page] = []
        wanted = (each for each in extracted.pieces if (each.part, each.id) == piece)
        for location in (*wanted, extracted.location, *extracted.pieces[1:_PIECES_TRIED], _GUIDE):
            pages += (own := self._pages(location, reveal))
            areas = ((page, _area(page, pattern)) for pattern in patterns for page in own)
            if found := next(((page, area) for page, area in areas if area), None):
                return self._preview(*found)
            if not location.part:
                break
        return self._preview(pages[0], None)

    def _preview(self, page: _Page, area: Bounds | None) -> TextPreview:
        file = PrintFile("preview", "", "card", "single", [PdfPage(page.node)])
        content = pdf(file, self._edition(page.location).pdf_metadata, page.size, no_progress, dpi=200)
        return TextPreview({}, page.location.part, [], page.location.id, content, page.shape, text_area=area)

    def _edition(self, location: PrintLocation) -> Edition:
        if (key := _edition_key(location)) not in self._editions:
            printer = choose_printer(None, "colour", "long-edge", (0, 0))
            shared = self._translator, printer, self._progress, self._templates
            self._editions[key] = Edition(self._kit, location.options, *shared, location.preset, draft=True)
        return self._editions[key]

    def _pages(self, location: PrintLocation, reveal: bool = True) -> list[_Page]:
        edition = self._edition(location)
        return edition.retrying(partial(_pages, edition, location, reveal))


def _edition_key(location: PrintLocation) -> tuple[str, str]:
    return location.preset, repr(location.options)


def _pages(edition: Edition, location: PrintLocation, reveal: bool) -> list[_Page]:
    """Returns a piece's faces or a document's pages. A location with no printed part stands for the print guide."""
    part, paper = edition.parts.get(location.part), edition.printer.page
    with edition.reporting():
        ids = edition.layout.piece_list.ids(location.part) if part and not part.document else []
        nodes: list[Node | None]
        if part and part.document:
            nodes = [page.node for page in edition.layout.document(location.part, paper).pages]
            size, shape = paper, "page"
        elif part and ids:
            piece = edition.layout.pieces(location.part, only=location.id if location.id in ids else ids[0]).pieces[0]
            nodes, size, shape = [piece.front, piece.back], (piece.width, piece.height), part.shape
        else:
            return [_Page(node, paper, "page", location) for node in _guide_and_sheets(edition)]
    if part.secret and not reveal:
        nodes = nodes[1:] if part.back else [Group(())]
    return [_Page(node, size, shape, location) for node in nodes if node is not None]


def _guide_and_sheets(edition: Edition) -> list[Node]:
    """The sheets follow the guide, because their margins have words too."""
    files = edition.planner(edition.lay_out(edition.select())).files(first_number=2)
    guide = edition.print_guide(files, totals_of(files, edition.parts, edition.play_minutes()))
    return [page.node for file in (guide, *files) for page in file.pages[:2] if not page.is_secret]


def _patterns(texts: Sequence[str], has_placeholders: bool) -> Iterator[re.Pattern[str]]:
    """Yields patterns for the letters of each whole text, and then for those at its start."""
    segments = [own for text in texts if (own := segments_of(text, has_placeholders))]
    yield from (re.compile(f".{{0,{_LONGEST_PLACEHOLDER}}}?".join(own)) for own in segments)
    yield from (re.compile(max(own, key=len)[:_LETTERS_AT_THE_START]) for own in segments if len("".join(own)) > 20)


def _area(page: _Page, pattern: re.Pattern[str]) -> Bounds | None:
    """Returns the box around the lines that have the pattern. It prefers lines that have little else."""
    lines = [line for leaf, matrix in leaves(page.node) if isinstance(leaf, Text) for line in lines_of(leaf, matrix)]
    letters = [letters_of(line.words) for line in lines]
    line_at = [index for index, own in enumerate(letters) for _ in own]
    spans = [slice(line_at[each.start()], line_at[each.end() - 1] + 1) for each in pattern.finditer("".join(letters))]
    if not spans:
        return None
    found: list[PlacedLine] = lines[min(spans, key=lambda span: len("".join(letters[span])))]
    left, top, right, bottom = bounds(tuple(segment for line in found for segment in line.box(0.9, 0.3)))
    width, height = page.size
    return left / width, top / height, right / width, bottom / height
