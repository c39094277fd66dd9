"""Finds a kit's folder and loads it as a Kit."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ..core.problems import InvalidValue, KitError, Problem, UsageError, located_at, raise_if_any, suggest
from .code_pages import code_page_of, encoding_named
from .data import Source, read_data
from .files import BUNDLED_KITS, Files, read_text, shown
from .glossary import symbol_pattern
from .glossary_columns import GLOSSARIES
from .models import validate
from .options import setting
from .presets import preset_problems
from .readers.spreadsheet import ReadContext
from .readers.yaml_file import read_yaml
from .schema import KitFile
from .values import Record, fold, slug

KIT_FILE = "kit.yaml"
_RESERVED = ("item", "copy", "kit", "game", "ink", "printer", "piece")


class LocaleFolder(NamedTuple):
    """A folder of catalogs. Each is named with the prefix, then its language, then .po."""

    folder: Path
    prefix: str = ""


@dataclass(frozen=True)
class Kit:
    name: str
    files: Files
    spec: KitFile
    data: Mapping[str, Any]
    source: Path  # Its kit.yaml, or the file of a pack. This tells it apart from other kits of the same name.
    warnings: tuple[Problem, ...] = ()
    locale_folders: tuple[LocaleFolder, ...] = ()  # A new catalog is written to the first.
    handle: str = ""  # The argument that names this kit on the command line.
    sources: Mapping[str, Source] = field(default_factory=dict)  # how each entry of `data` was read
    # For a kit that is made of some parts of another: the options that bear on those parts.
    relevant_options: tuple[str, ...] | None = None

    def glossary(self, section: str, data: Mapping[str, Any] | None = None) -> list[Record]:
        """Returns the rows of `keywords` or `symbols`. `data` may be a copy of the kit's data for translation."""
        return [*(data or self.data)[section]] if getattr(self.spec, section) else []

    @property
    def symbols(self) -> re.Pattern[str] | None:
        """The pattern of what is a symbol in this kit's texts."""
        return symbol_pattern(self.glossary("symbols"))


def is_bundled(folder: Path) -> bool:
    """Returns whether a kit's folder is one of those that come with kitpress."""
    return folder.parent == BUNDLED_KITS


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED_KITS.glob(f"*/{KIT_FILE}"))


def find_kit(name: str | Path) -> Path:
    """Returns the folder for a kit's name or path. A local folder takes precedence over a bundled kit."""
    path = Path(name).expanduser()
    try:
        folder = path.parent if path.name == KIT_FILE else path
        if (folder / KIT_FILE).is_file():
            return folder.resolve()
        if slug(name) in bundled_names() and len(path.parts) == 1:
            return BUNDLED_KITS / slug(name)
        if path.is_dir():
            raise UsageError(f'The folder "{name}" has no {KIT_FILE}. Name the folder that holds one.')
        nearby = sorted(each.parent for each in path.parent.glob(f"*/{KIT_FILE}"))
    except OSError as error:
        raise UsageError(f'"{name}" cannot be read: {error.strerror}.') from None
    raise UsageError(f'There is no kit or folder "{name}". {suggest(name, [*bundled_names(), *nearby])}')


def open_kit(kit: str | Path | Kit) -> Kit:
    return kit if isinstance(kit, Kit) else load_kit(find_kit(kit))


def load_kit(folder: Path) -> Kit:
    try:
        path = Files(folder).find(KIT_FILE)
    except InvalidValue as error:
        raise error.as_usage() from None
    context = read_context(path)
    files = Files(folder, context.encoding)
    source = read_yaml(path, files.encoding)
    problems: list[Problem] = []
    # The data is read even when kit.yaml has mistakes, so that both are reported in one go.
    sources = read_data(source, files, context, problems)
    try:
        spec = validate(KitFile, source, shown(path))
    except KitError as error:
        raise KitError(error.problems + problems) from None
    problems += [*_duplicate_names(spec), *_wrong_defaults(spec), *preset_problems(spec)]
    raise_if_any([*problems, *_missing_templates(spec, files)])
    # A bundled kit may be installed read-only, and an upgrade would replace what was kept beside it.
    user_folders = [LocaleFolder(Path.cwd().resolve(), f"{folder.name}-")] if is_bundled(folder) else []
    return Kit(
        slug(folder.name) or "kit",
        files,
        spec,
        {name: each.table.data for name, each in sources.items()},
        folder / KIT_FILE,
        (*context.warnings, *_unused_keywords(spec, files)),
        (*user_folders, LocaleFolder(folder / "locales")),
        folder.name if is_bundled(folder) else shown(folder),
        sources,
    )


def read_context(path: Path) -> ReadContext:
    """Finds the kit's encoding and language.

    kit.yaml may itself be in the encoding that it names, so it is read here as cp437, in which every byte is valid.
    """
    try:
        source = read_yaml(path, "cp437")
    except KitError:
        return ReadContext()
    if not isinstance(source, Record):
        return ReadContext()
    with located_at(source.at("encoding")):
        name, language = source.find("encoding"), str(source.find("language", "en"))
        return ReadContext(encoding_named(str(name)) if name else code_page_of(language), language)


def _duplicate_names(spec: KitFile) -> Iterator[Problem]:
    """Data and options share one namespace in templates. Files and folders are named after parts and presets."""
    reserved = {*_RESERVED, *(section for section in GLOSSARIES if getattr(spec, section))}
    for sections, taken in ((("data", "options"), reserved), (("parts",), set()), (("presets",), set())):
        for section in sections:
            for name in getattr(spec, section):
                if fold(name) in taken:
                    yield spec.at(section, name).problem(
                        "duplicate-name", f'The name "{name}" is already taken.', "Choose another name.", name
                    )
                taken.add(fold(name))


def _wrong_defaults(spec: KitFile) -> Iterator[Problem]:
    for name, option in spec.options.items():
        try:
            setting(name, option, option.default)
        except InvalidValue as error:
            yield error.at(option.at("default"))


def _unused_keywords(spec: KitFile, files: Files) -> Iterator[Problem]:
    """Keywords are found only by the filter `rich`. A template that uses other templates may have it there."""
    parts = chain.from_iterable(spec.parts.values()) if spec.keywords else ()
    names = [name for part in parts for name in (part.front, part.back, part.document) if name]
    sources = (read_text(files.find(name), files.encoding) for name in names)
    if names and not any(
        re.search(r"\|\s*rich\b|\{%[-+]?\s*(?:import|from|include|extends)", each) for each in sources
    ):
        cause = "No template prints a text with | rich, so these keywords get no style and no reminder."
        yield spec.at("keywords").warning(
            "unused-keywords", cause, "Print the rules as {{ item.text | rich }}.", "rich"
        )


def _missing_templates(spec: KitFile, files: Files) -> Iterator[Problem]:
    for part in chain.from_iterable(spec.parts.values()):
        for key in ("front", "back", "document", "layout"):
            try:
                if name := getattr(part, key):
                    files.find(name)
            except InvalidValue as error:
                yield error.at(part.at(key))
