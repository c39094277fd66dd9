"""Opens a kit for editing: its tables, its faces, its theme and the sources of its text files."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any, Literal, Self, Unpack

from ...core.problems import FileChanged, InvalidValue, KitError, Place, Problem, UsageError
from ...core.units import SIZES
from ...graphics.palette import DEFAULTS, Palette, hex_code
from ...graphics.svg.files import SVG_FILES
from ...kit.data import DATA_FILES, Source, read_data
from ...kit.files import Files, shown
from ...kit.load import KIT_FILE, Kit, find_kit, load_kit, read_context
from ...kit.picture_files import PICTURE_FILES
from ...kit.readers.yaml_file import read_yaml
from ...kit.readers.yaml_table import is_list_of_records
from ...kit.values import Record, fold
from ...pipeline.request import Request
from ...text.font_files import FONT_FILES
from ...text.fonts import Font, families
from ...text.icon_names import bundled_icons
from ..file_edit import FileEdit
from .face_editor import FaceEditor
from .faces import as_errors, draft_edition
from .kit_files import KitFiles
from .tables import TableEditor
from .yaml_text import KeyPath, changed_yaml

_SOURCE_FILES = (".j2", ".xml", ".md", ".yaml", ".yml")
_MOST_SOURCES = 300


class KitEditor:
    """A kit as its files were when it was opened. Each edit is saved at once, and returns a FileEdit that can undo it.

    The editor does not see edits, even its own. `reopened` gives one that does.
    """

    sizes, picture_endings = SIZES, PICTURE_FILES

    def __init__(self, kit: str | Path, earlier: Self | None = None) -> None:
        self.folder = find_kit(kit)
        self.spec_path = self.folder / KIT_FILE
        context = read_context(self.spec_path)
        self._kit_files, self.language = Files(self.folder, context.encoding), context.language
        self.files = KitFiles(self._kit_files)
        self.sources = {self.files.name_of(path): path for path in _source_files(self.folder)}
        # Each version is taken before its file is used, so an edit of what has changed meanwhile is refused.
        self.versions = {name: self.files.version(path) for name, path in self.sources.items()}
        self._inputs = {self.files.name_of(path): self.files.version(path) for path in self._input_files()}
        self.versions |= self._inputs
        self._kit: Kit | None = None
        self.load_problems: list[Problem] = []
        self._tables: dict[str, TableEditor] = {}
        if earlier and earlier._kit and earlier._inputs == self._inputs:
            self._kit = earlier._kit
        else:
            try:
                self._kit = load_kit(self.folder)
            except KitError as error:
                self.load_problems = error.problems
        # A row that stops the kit from loading can be corrected only if its table is read all the same.
        self.data: Mapping[str, Source] = (
            self._kit.sources if self._kit else read_data(self.spec, self._kit_files, context, [])
        )
        self.tables = [
            name for name, each in self.data.items() if each.table.cells or is_list_of_records(each.table.data)
        ]

    @property
    def table_files(self) -> dict[str, str]:
        """The file of each table, as problems name it."""
        return {name: self.data[name].table.file for name in self.tables}

    def reopened(self) -> Self:
        """Returns an editor for the files as they are now. The data is read again only if it has changed."""
        return type(self)(self.folder, self)

    @cached_property
    def spec(self) -> Any:
        """kit.yaml as it is typed. It is empty if that cannot be read."""
        with suppress(KitError):
            if isinstance(spec := read_yaml(self.spec_path, self._kit_files.encoding), Record):
                return spec
        return Record(Place(shown(self.spec_path)), {})

    def _input_files(self) -> list[Path]:
        entries, paths = self.spec.find("data"), [self.spec_path]
        for entry in entries.values() if isinstance(entries, Record) else ():
            name = entry.find("file") if isinstance(entry, Record) else entry
            with suppress(InvalidValue):
                paths += (
                    [self._kit_files.find(name)] if isinstance(name, str) and name.lower().endswith(DATA_FILES) else []
                )
        return paths

    @property
    def kit(self) -> Kit:
        """Raises KitError if the kit cannot be loaded."""
        if self._kit is None:
            raise KitError(self.load_problems)
        return self._kit

    @property
    def notes(self) -> list[str]:
        return self.files.notes

    @property
    def selected(self) -> str | None:
        """The key of the element that an edit has added or reordered."""
        return self.files.selected and self.files.key_of(*self.files.selected)

    def path_of(self, name: str) -> Path:
        try:
            return self._kit_files.find(name)
        except InvalidValue as error:
            raise error.as_usage() from None

    def require(self, versions: Mapping[str, str]) -> None:
        """Raises FileChanged unless the files have these versions, which an earlier editor has given."""
        for name, version in versions.items():
            if self.versions.get(name) != version:
                raise FileChanged(name)

    def problems(self, **request: Unpack[Request]) -> list[Problem]:
        """Lays out every piece, and returns all errors and warnings. It is quicker than `check`, as it makes no PDF."""
        try:
            edition = draft_edition(self.kit, request)
            with edition.reporting():
                parts = edition.retrying(lambda: edition.lay_out(edition.select(), for_sheets=False))
        except KitError as error:
            return error.problems
        unfinished = edition.unfinished()
        return as_errors(unfinished) + [each for each in edition.warnings(parts) if each not in unfinished]

    def table(self, name: str) -> TableEditor:
        if fold(name) not in self.tables:
            raise UsageError(f'The kit has no table "{name}".')
        if fold(name) not in self._tables:
            self._tables[fold(name)] = TableEditor(self, fold(name))
        return self._tables[fold(name)]

    def face(
        self, part: str = "", piece: str = "", side: str = "front", line: int | None = None, **request: Unpack[Request]
    ) -> FaceEditor:
        """An unknown piece is replaced by the one whose row is on `line`, or else by the first."""
        return FaceEditor(self, part, piece, side, line, request)

    # Sources

    def source(self, name: str) -> tuple[str, str, str]:
        """Returns the text of one of `sources`, its name in problems, and why it is read-only or an empty string."""
        path = self._source_path(name)
        return self.files.text_file(path).text, shown(path), self.files.why_read_only(path)

    def write_source(self, name: str, text: str) -> FileEdit:
        path = self._source_path(name)
        return self.files.save({path: self.files.text_file(path).with_text(text.replace("\r\n", "\n"))})

    def _source_path(self, name: str) -> Path:
        if name not in self.sources:
            raise UsageError(f'The kit has no text file "{name}".')
        return self.sources[name]

    # The theme

    @property
    def colours(self) -> dict[str, str]:
        """The theme's colours as #rrggbb, with those that every theme has."""
        theme = self.kit.spec.theme
        palette, names = Palette(theme, "colour"), {fold(name): name for name in (*DEFAULTS, *theme.colours)}
        return {name: hex_code(palette.colour(name)) for name in names.values()}

    @property
    def fonts(self) -> dict[str, str]:
        """The theme's fonts. One that it leaves to the default is empty."""
        return {"display": "", "body": ""} | {fold(name): family for name, family in self.kit.spec.theme.fonts.items()}

    @property
    def font_choices(self) -> list[str]:
        own = (path for folder in ("", "fonts") for path in sorted((self.folder / folder).glob("*.[oOtT][tT][fF]")))
        return [*(each.name for each in families().values()), *map(self.files.name_of, own)]

    def icons(self) -> dict[str, str]:
        """Returns the name of each icon, with its character in Font Awesome. The kit's own icons have none."""
        own = sorted((self.folder / "icons").glob("*"))
        return {path.stem: "" for path in own if path.suffix.lower() in (*SVG_FILES, ".png")} | bundled_icons()

    def choose_rows(self, file: str, key: Literal["keep", "skip", "header"], value: str) -> FileEdit:
        """Adds to a table's `keep` or `skip`, or sets its `header`. `file` is the table's, as problems name it."""
        changes: dict[KeyPath, Any] = {}
        for choices in (each.choices for each in self.data.values() if each.table.file == file and each.choices.file):
            new = value if key == "header" else [*dict.fromkeys([*getattr(choices, key), value])]
            if isinstance(self.spec.find("data").find(choices.name), Record):
                changes["data", choices.name, key] = new
            else:
                changes["data", choices.name] = {"file": choices.file, key: new}
        if not changes:
            raise UsageError(f'The kit reads no table from "{file}".')
        return self.files.save(self.with_settings(changes))

    def set_title(self, title: str) -> FileEdit:
        if not title.strip():
            raise UsageError("A kit needs a title.")
        return self.files.save(self.with_settings({("title",): title.strip()}))

    def set_colour(self, name: str, colour: str) -> FileEdit:
        try:
            Palette(self.kit.spec.theme, "colour").colour(colour)
        except InvalidValue as error:
            raise error.as_usage() from None
        return self.files.save(self.with_settings({("theme", "colours", name): colour}))

    def set_font(self, name: str, family: str) -> FileEdit:
        if family not in self.font_choices:
            raise UsageError(f'There is no font "{family}".')
        return self.files.save(self.with_settings({("theme", "fonts", name): family}))

    def add_font(self, file: str, content: bytes, name: str) -> FileEdit:
        """Copies a TTF or OTF file into the kit, and makes it the theme's font of that name."""
        if not file.lower().endswith(FONT_FILES[:2]) or not Font(content).face.glyph_count:
            raise UsageError(f'"{file}" is not a TTF or OTF font.')
        path = self.files.free_path(f"fonts/{PureWindowsPath(file).name}", content)
        return self.files.save(
            {path: content} | self.with_settings({("theme", "fonts", name): self.files.name_of(path)})
        )

    def with_settings(self, changes: Mapping[KeyPath, Any]) -> dict[Path, bytes]:
        """Returns kit.yaml with the changes. It is not saved."""
        file = self.files.text_file(self.spec_path)
        return {self.spec_path: file.with_text(changed_yaml(file.text, changes, KIT_FILE))}


def _source_files(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(each for each in folders if not each.startswith(".") and each != "output")
        paths = (
            Path(parent, name) for name in sorted(names) if name.lower().endswith(_SOURCE_FILES) and name[0] != "."
        )
        found += [path for path in paths if not path.is_symlink()]
    return found[:_MOST_SOURCES]
