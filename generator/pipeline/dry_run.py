"""Finds all that a kit can print as words. Only by rendering can its names and keys be told from its text."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from ..core.problems import KitError, UsageError
from ..core.progress import Progress
from ..i18n.filters import ENGINE_TEMPLATES
from ..i18n.message import Message, MessageKey
from ..i18n.translator import FinalText, Scene, Translator
from ..kit.load import Kit
from ..layout.rehearsal import dry_run
from ..sheets.guide import option_words
from ..sheets.printer import Printer
from .edition import Edition

_MOST_VALUES = 12  # of a longer range, only the ends are tried
_PLAIN = Printer("a4", "colour", "long-edge", (0, 0))


class _Listener(Translator):
    rewrites_kit = rewrites_common = hears_all = True


def _choices(kit: Kit, given: Mapping[str, object]) -> Iterator[Mapping[str, object]]:
    """The given options, then every other value of each option in turn."""
    yield given
    for name, option in kit.spec.options.items():
        values: list[object] = [*option.values] if option.values or option.text else ["yes", "no"]
        if option.min is not None and option.max is not None:
            values = (
                [*range(option.min, option.max + 1)]
                if option.max - option.min < _MOST_VALUES
                else [option.min, option.max]
            )
        yield from ({name: value} for value in values if str(value) != option.default or given)


def extract_messages(kit: Kit, options: Mapping[str, object], progress: Progress) -> tuple[list[Message], Translator]:
    """In the order of their files and lines. The voice has a sample of each placeholder's value."""
    translator, choices = _Listener(kit.spec.language), [*_choices(kit, options)]
    edition = Edition(kit, options, translator, _PLAIN)
    layout = edition.layout
    homes: dict[MessageKey, Scene] = {}
    for name, definitions in kit.spec.parts.items():
        for part in definitions:
            layout.worded(name, part)
            for key in ("front", "back", "document", "layout"):
                if file := getattr(part, key):
                    known = len(translator.sources)
                    layout.templates.load_all(file, part.at(key))
                    homes |= dict.fromkeys([*translator.sources][known:], Scene(name))
    for file in ENGINE_TEMPLATES:
        layout.templates.load(file, kit.spec.at())
    for number, line in enumerate(kit.spec.bring):
        layout.templates.text(line, kit.spec.at("bring", number))
    for name, option in kit.spec.options.items():
        for value in option.values or [option.default] * bool(option.text) or [FinalText()]:
            option_words(kit, translator, name, value)
    for done, choice in enumerate(choices):
        progress("a list of the words", done, len(choices))
        # Not every value of an option need go with the defaults of the others.
        with suppress(*(KitError, UsageError) * bool(done)):
            translator.scene = Scene(options=choice)
            edition.choose(choice)
            for name, part in layout.parts.items():
                dry_run(layout, name, part)
    translator.scenes = homes | translator.scenes
    # A row that no option prints today is still one of its column.
    for source in translator.data:
        if source.context in translator.columns:
            translator.note(source)
    files = {source.place.file: None for source in translator.sources.values()}
    order = {file: index for index, file in enumerate(files)}
    return sorted(
        translator.sources.values(), key=lambda each: (order[each.place.file], each.place.line or 0)
    ), translator
