"""Renders a kit's templates without laying them out, to extract its messages.

Only rendering can tell printed text from names and keys.
"""

from collections.abc import Container, Iterator, Mapping
from contextlib import nullcontext, suppress

from ..core.problems import KitError, UsageError
from ..core.progress import Progress
from ..i18n.extractor import ExtractedMessage, MessageExtractor, PrintLocation
from ..i18n.template_rewriter import ENGINE_TEMPLATES
from ..i18n.translator import FinalText
from ..kit.load import Kit
from ..kit.options import Setting
from ..kit.values import fold
from ..layout.kit_layout import Layout, kit_templates, preset_texts
from ..layout.piece_list import FaceJob, distinct
from ..sheets.guide import option_words
from ..sheets.printer import Printer
from .edition import Edition

_MOST_VALUES = 12  # of a longer range, only the ends are tried
_PRINTER = Printer("a4", "colour", "long-edge", (0, 0))
_UNREAD = object()


class _RenderedFaces:
    """A face is rendered again only if its item has changed, or an option that its template has read."""

    def __init__(self) -> None:
        self._inputs: dict[tuple[object, ...], list[tuple[object, dict[str, Setting]]]] = {}

    def add(self, job: FaceJob, edition: Edition) -> None:
        read = edition.layout.renderer.style_of(job.template)[0].names_read
        # A game's methods can depend on any option.
        options = {name: value for name, value in edition.chosen.items() if name in read or "game" in read}
        item = job.item if "item" in read else _UNREAD
        self._inputs.setdefault((edition.preset, job.template, job.key), []).append((item, options))

    def has(self, job: FaceJob, edition: Edition) -> bool:
        return any(
            options.items() <= edition.chosen.items() and (item is _UNREAD or _is_same(item, job.item))
            for item, options in self._inputs.get((edition.preset, job.template, job.key), ())
        )


def _is_same(item: object, other: object) -> bool:
    """Equal rows and texts from two places in the data are not the same, because their messages differ in context."""
    return item is other or (type(item) is type(other) and not isinstance(item, Container) and item == other)


def extract_messages(kit: Kit, options: Mapping[str, object], progress: Progress) -> list[ExtractedMessage]:
    extractor = MessageExtractor(kit.spec.language)
    choices = [(preset, each) for preset in ("", *kit.spec.presets) for each in _option_choices(kit, options, preset)]
    templates, rendered = kit_templates(kit, extractor).recording_names(), _RenderedFaces()
    _compile_all(kit, Edition(kit, options, extractor, _PRINTER, templates=templates).layout, extractor)
    for done, (preset, choice) in enumerate(choices):
        progress("the texts to translate", done, len(choices))
        # An option's other values need not work with the defaults of the other options, or with a preset.
        with suppress(KitError, UsageError) if choice is not options or (preset and options) else nullcontext():
            edition = Edition(kit, choice, extractor, _PRINTER, templates=templates, preset=preset)
            _render_all(edition, extractor, PrintLocation(options=choice, preset=preset), rendered)
    return extractor.messages()


def _option_choices(kit: Kit, given: Mapping[str, object], preset: str) -> Iterator[Mapping[str, object]]:
    """Yields the given options, and then every other value of each option in turn, except those that a preset sets."""
    yield given
    fixed = {*map(fold, [*own.options, *own.fixed])} if (own := kit.spec.presets.get(preset)) else set()
    for name, option in kit.spec.options.items():
        if fold(name) in fixed:
            continue
        values: list[object] = [*option.values] if option.values or option.text else ["yes", "no"]
        if option.min is not None and option.max is not None:
            is_short = option.max - option.min < _MOST_VALUES
            values = [*range(option.min, option.max + 1)] if is_short else [option.min, option.max]
        yield from ({name: value} for value in values if str(value) != option.default or given)


def _compile_all(kit: Kit, layout: Layout, extractor: MessageExtractor) -> None:
    """Compiles every template, which finds its sentences whether or not they are printed."""
    for name, definitions in kit.spec.parts.items():
        for part in definitions:
            layout.piece_list.with_texts(name, part)
            for key in ("front", "back", "document", "layout"):
                if file := getattr(part, key):
                    with extractor.at(PrintLocation(name)):
                        layout.templates.source_with_imports(file, part.at(key))
    for file in ENGINE_TEMPLATES:
        layout.templates.load(file, kit.spec.at())
    for name in kit.spec.presets:
        for text in preset_texts(kit, extractor, name).values():
            extractor.translate(text)
    for number, line in enumerate(kit.spec.bring):
        layout.templates.text(line, kit.spec.at("bring", number))
    for name, option in kit.spec.options.items():
        for value in option.values or [option.default if option.text else FinalText()]:
            option_words(kit, extractor, name, value)


def _render_all(edition: Edition, extractor: MessageExtractor, start: PrintLocation, rendered: _RenderedFaces) -> None:
    """Renders each document, and each distinct face that an earlier edition did not have."""
    layout = edition.layout
    for name, part in layout.piece_list.parts.items():
        location = start._replace(part=name, is_secret=part.secret)
        with extractor.at(location):
            if part.document:
                document = layout.renderer.document(part, _PRINTER.page)
                document.markdown()
                document.page_xml(1)
            jobs = [] if part.document else distinct(layout.piece_list.faces(name))
        for job in jobs:
            if not rendered.has(job, edition):
                with extractor.at(location._replace(id="" if part.box else job.id)):
                    extractor.on_face(layout.renderer.xml(job))
                rendered.add(job, edition)
