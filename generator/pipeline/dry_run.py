"""Extracts a kit's messages by rendering its templates. Only rendering can tell printed text from names and keys."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext, suppress
from typing import NamedTuple

from ..core.problems import KitError, UsageError
from ..core.progress import Progress
from ..i18n.message import Message, MessageKey
from ..i18n.template_rewriter import ENGINE_TEMPLATES
from ..i18n.translator import FinalText, Scene, Translator
from ..kit.load import Kit
from ..layout.kit_layout import Layout, kit_templates
from ..layout.piece_list import distinct
from ..sheets.guide import option_words
from ..sheets.printer import Printer
from .edition import Edition

_MOST_VALUES = 12  # of a longer range, only the ends are tried
_PRINTER = Printer("a4", "colour", "long-edge", (0, 0))


class Extraction(NamedTuple):
    messages: list[Message]  # in the order of their files and lines
    samples: Mapping[MessageKey, dict[str, str]]  # a value for each placeholder
    scenes: Mapping[MessageKey, Scene]  # where each message is first printed


class _Extractor(Translator):
    rewrites_kit = rewrites_common = hears_all = True


def extract_messages(kit: Kit, options: Mapping[str, object], progress: Progress) -> Extraction:
    extractor, choices = _Extractor(kit.spec.language), [*_option_choices(kit, options)]
    templates = kit_templates(kit, extractor)
    in_templates = _compile_all(kit, Edition(kit, options, extractor, _PRINTER, templates=templates).layout, extractor)
    printed: dict[MessageKey, Scene] = {}
    for done, choice in enumerate(choices):
        progress("a list of the words", done, len(choices))
        templates.budget.spent = 0  # each choice is a build of its own
        # An option's other values need not work with the defaults of the rest.
        with suppress(KitError, UsageError) if done else nullcontext():
            layout = Edition(kit, choice, extractor, _PRINTER, templates=templates).layout
            extractor.take_printed()  # titles, which are on no piece
            for part, identity in _render_all(layout):
                for key in extractor.take_printed():
                    printed.setdefault(key, Scene(part, identity, choice))
    # A column that is printed is translated whole, even for rows that no option prints.
    for message in extractor.data:
        if message.context in extractor.columns:
            extractor.note(message)
    messages = extractor.sources.values()
    order = {file: index for index, file in enumerate(dict.fromkeys(each.place.file for each in messages))}
    in_order = sorted(messages, key=lambda each: (order[each.place.file], each.place.line or 0))
    return Extraction(in_order, extractor.samples, in_templates | printed)


def _option_choices(kit: Kit, given: Mapping[str, object]) -> Iterator[Mapping[str, object]]:
    """Yields the given options, and then every other value of each option in turn."""
    yield given
    for name, option in kit.spec.options.items():
        values: list[object] = [*option.values] if option.values or option.text else ["yes", "no"]
        if option.min is not None and option.max is not None:
            is_short = option.max - option.min < _MOST_VALUES
            values = [*range(option.min, option.max + 1)] if is_short else [option.min, option.max]
        yield from ({name: value} for value in values if str(value) != option.default or given)


def _compile_all(kit: Kit, layout: Layout, extractor: Translator) -> dict[MessageKey, Scene]:
    """Compiles every template, which notes its sentences whether or not they are printed. Returns their parts."""
    scenes: dict[MessageKey, Scene] = {}
    for name, definitions in kit.spec.parts.items():
        for part in definitions:
            layout.piece_list.with_texts(name, part)
            for key in ("front", "back", "document", "layout"):
                if file := getattr(part, key):
                    known = len(extractor.sources)
                    layout.templates.load_all(file, part.at(key))
                    scenes |= dict.fromkeys([*extractor.sources][known:], Scene(name))
    for file in ENGINE_TEMPLATES:
        layout.templates.load(file, kit.spec.at())
    for number, line in enumerate(kit.spec.bring):
        layout.templates.text(line, kit.spec.at("bring", number))
    for name, option in kit.spec.options.items():
        for value in option.values or [option.default if option.text else FinalText()]:
            option_words(kit, extractor, name, value)
    return scenes


def _render_all(layout: Layout) -> Iterator[tuple[str, str]]:
    """Renders each distinct face and each document, without laying it out. Yields its part and id after each."""
    for name, part in layout.piece_list.parts.items():
        if part.document:
            document = layout.renderer.document(part, _PRINTER.page)
            document.markdown()
            document.page_xml(1)
            yield name, ""
        for job in () if part.document else distinct(layout.piece_list.faces(name)):
            layout.renderer.xml(job)
            yield name, "" if part.box else job.id
