"""One face of one piece: its picture, its elements and its layout, with the edits of its template and its part."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...core.problems import InvalidValue, KitError, Problem, UsageError, listed
from ...core.units import piece_size, shape_of
from ...graphics.palette import hex_code
from ...kit.values import Record, Rows, distinct_names, fold
from ...pipeline.previews import Preview, preview
from ...pipeline.request import Request
from ..card_table import is_icon, quoted
from ..column_roles import guess_roles
from ..file_edit import FileEdit
from ..layout_calls import icon_of_type
from ..pictures import PictureFinder
from .bindings import CELL, Bindings, column_named, literal, name_in
from .element_edits import ElementEditor, cell_source
from .elements import Elements, FaceElement
from .faces import DrawnFace, Faces
from .flattening import conditional
from .geometry import scaled_values
from .kit_files import spliced
from .layout_source import CARDS, LayoutCall
from .layouts import LayoutPlace, assigned, layouts_in, layouts_keeping_light, places_of, with_layout
from .new_elements import new_element
from .picture_drops import picture_path, with_pictures
from .properties import Property, parsers_for, properties_of
from .template_source import TemplateSource
from .unlocking import Unlocking
from .yaml_text import REMOVE, KeyPath

if TYPE_CHECKING:
    from .editor import KitEditor
    from .tables import TableEditor

_DPI, _THUMBNAIL_DPI = 200, 100
_MOST_TYPES, _MOST_ICONS = 24, 64
_ICONS = "icons"  # the table in kit.yaml that has an icon for each type
_NEW_COLUMN = "Picture"
_NEW_BACK = f'{{% import "{CARDS}" as cards %}}\n{{{{ cards.back(title=kit.title) }}}}\n'


class FaceEditor:
    def __init__(
        self, editor: "KitEditor", part: str, piece: str, side: str, line: int | None, request: Request
    ) -> None:
        self._editor, self._files, self._request = editor, editor.files, request
        self._faces = faces = Faces(editor.kit, part, request)
        self._definition = faces.definition
        self.part, self.parts, self.is_secret = faces.part, faces.titles, faces.definition.secret
        self.lines = {row.id: row.item.at().line if isinstance(row.item, Record) else None for row in faces.rows}
        self.copies = {row.id: row.copies for row in faces.rows}
        on_line = (each for each, own in self.lines.items() if line and own == line)
        self.id = piece if piece in self.lines else next(on_line, "".join(faces.ids[:1]))
        self.is_editable = not (self._definition.document or self._definition.box)
        self.has_back = bool(self._definition.back)
        self.side = "back" if side == "back" and self.has_back else "front"
        self._template: str = self._definition.document or getattr(self._definition, self.side)
        self._path = editor.path_of(self._template)
        self.file, self.read_only = self._files.name_of(self._path), self._files.why_read_only(self._path)
        self.size, self.quantity = self._definition.size, self._definition.quantity
        self.size_name = str(self._definition.source.find("size", ""))
        use = faces.layout.piece_list.piece_rows.use_of(self.part)
        self.table: TableEditor | None = editor.table(use.table) if use and use.table in editor.tables else None
        records = self.table.records if self.table else [row.item for row in faces.rows if isinstance(row.item, Record)]
        self._bindings = Bindings(records)
        self.columns = self._bindings.columns

    # What the face shows

    @cached_property
    def _drawn(self) -> DrawnFace:
        return self._faces.drawn(self.id, self.side) if self.is_editable else DrawnFace(None, [])

    @cached_property
    def _elements(self) -> Elements:
        frames = self._faces.frames(self.id, self.side) if self.is_editable and self._drawn else None
        return Elements(frames, self._files, self._bindings)

    @property
    def problems(self) -> list[Problem]:
        return self._drawn.problems

    def preview(self) -> Preview | None:
        """Returns the face's picture, or a whole document or box. Returns None if its template fails."""
        if not self.is_editable:
            return preview(self._editor.kit, self.part, self.id, reveal=True, **self._request)  # type: ignore[misc]
        return self._faces.preview(self.id, self.side, self._drawn.node, _DPI) if self._drawn.node else None

    def thumbnail(self, piece: str) -> Preview | None:
        """Returns a coarser picture of the same side of any of the part's pieces."""
        return _thumbnail(self._faces, piece, self.side) if self.is_editable and piece in self.lines else None

    @cached_property
    def elements(self) -> list[FaceElement]:
        names = cache(lambda tag: [*parsers_for(tag, self._faces.layout.attributes)])
        return [*self._elements.described(self.problems, names)]

    def properties(self, tag: str) -> list[Property]:
        return properties_of(tag, self._faces.layout.attributes)

    def element(self, key: str) -> ElementEditor:
        return ElementEditor(self._elements.written(key), self._files, self._bindings, self._faces.layout.attributes)

    @cached_property
    def _source(self) -> str:
        return self._files.text_file(self._path).text

    @cached_property
    def _call(self) -> LayoutCall | None:
        return LayoutCall.find(self._source) if self.is_editable else None

    @property
    def layout(self) -> str:
        return self._call.name if self._call else ""

    @property
    def layouts(self) -> list[str]:
        return [*layouts_in(self._call.module if self._call else CARDS)]

    @property
    def light_layouts(self) -> list[str]:
        return layouts_keeping_light(self._call.module if self._call else CARDS)

    @cached_property
    def places(self) -> list[LayoutPlace]:
        return places_of(self._call, self._bindings) if self._call else []

    @property
    def type_colours(self) -> dict[str, str]:
        """The colour of each value of the columns that choose the face's colours."""
        columns = [column for each in self.places if each.name in ("type", "colour") for column in each.columns][-1:]
        columns += self._columns_after("colour_of(")
        values = distinct_names(value for column in columns for value in self._bindings.values(column))
        palette, names = self._faces.layout.palette, [each for each in values if not each.startswith("#")]
        return {name: hex_code(palette.colour(palette.colour_of(name))) for name in names[:_MOST_TYPES]}

    def _columns_after(self, code: str) -> list[str]:
        cells = (each for each in CELL.finditer(self._source) if self._source.endswith(code, 0, each.start()))
        return [column for each in cells if (column := column_named(each, self.columns))]

    @cached_property
    def _type_without_icon(self) -> str | None:
        """The column of types, if the ready layout has an empty place for an icon."""
        places = {each.name: each for each in self.places}
        icon, kind = places.get("icon"), places.get("type")
        is_empty = icon and not (icon.columns or icon.text or icon.code)
        return kind.columns[0] if is_empty and kind and kind.columns else None

    @property
    def type_icons(self) -> dict[str, str]:
        """The icon of each type, or an empty text. There are none if the face takes its icons from elsewhere."""
        source, icons = self._editor.data.get(_ICONS), self._editor.kit.data.get(_ICONS)
        if source and (source.choices.file or not isinstance(icons, Record)):
            return {}
        if column := self._type_without_icon:
            return dict.fromkeys(distinct_names(self._bindings.values(column))[:_MOST_ICONS], "")
        if not isinstance(icons, Record):
            return {}
        types = [value for column in self._columns_after(f"{_ICONS}.get(") for value in self._bindings.values(column)]
        topics = [name for name in icons if f"{_ICONS}[{quoted(name)}]" in self._source]
        return {name: str(icons.find(name, "")) for name in distinct_names([*types, *topics])[:_MOST_ICONS]}

    @property
    def darkened_colours(self) -> dict[str, list[str]]:
        """The two shades that a ready layout prints in place of each colour that is too light for white text."""
        if not self._call and "shades(" not in self._source:
            return {}
        palette = self._faces.layout.palette
        colours = self.type_colours | {"accent": hex_code(palette.colour("accent"))}
        keeps_light = self.layout in self.light_layouts or "keeps_light" in self._source
        shades = {name: palette.shades(colour, keeps_light) for name, colour in colours.items()}
        darkened = (name for name, own in shades.items() if colours[name] not in (own["main"], own["field"]))
        return {name: [shades[name]["main"], shades[name]["deep"]] for name in darkened}

    def layout_thumbnail(self, name: str) -> Preview | None:
        """Returns a picture of this piece in a ready layout, or None if that gives it a new kind of problem."""
        known: set[str] = {each.code for each in self.problems}
        return _thumbnail(self._faces_with(self._with_layout(name)), self.id, self.side, known)

    def _faces_with(self, source: str) -> Faces:
        return Faces(self._editor.kit, self.part, self._request, {self._template: source})

    def _with_layout(self, name: str) -> str:
        return with_layout(self._source, name, self._roles, self._bindings)

    @cached_property
    def _roles(self) -> dict[str, str]:
        """The columns' roles. A back that is the same for all rows stays so."""
        if self.side == "back" and not CELL.search(self._source):
            return {}
        cells = {column: self._bindings.cells(column) for column in self.columns}
        return guess_roles(cells, is_icon, PictureFinder(self._files.folder).exists)[0]

    # Edits of the template

    def choose_layout(self, name: str) -> FileEdit:
        source = self._with_layout(name)
        call = LayoutCall.find(source)
        kept = {column for each in (places_of(call, self._bindings) if call else ()) for column in each.columns}
        if lost := [column for each in self.places for column in each.columns if column not in kept]:
            self._files.notes.append(f"This layout has no place for {listed(dict.fromkeys(lost))}.")
        return self._files.save(self._with_source(source))

    def assign(self, place: str, columns: Sequence[str] = (), text: str = "") -> FileEdit:
        """Fills a place of the ready layout from columns, or with one text on every piece, or with nothing."""
        return self._files.save(self._with_source(assigned(self._ready_layout(), place, columns, text, self._bindings)))

    def set_type_icon(self, name: str, icon: str) -> FileEdit:
        """Sets the icon of one of `type_icons`. A ready layout that shows no icon then shows each type's."""
        if name not in self.type_icons:
            raise UsageError(f'This face has no icon for a type "{name}".')
        if icon not in self._editor.icons():
            raise UsageError(f'There is no icon "{icon}".')
        icons = self._editor.kit.data.get(_ICONS)
        contents = self._editor.with_settings({("data", _ICONS, (icons and icons.key(name)) or name): icon})
        if column := self._type_without_icon:
            call = self._ready_layout()
            contents |= self._with_source(
                call.changed(call.name, {"icon": icon_of_type(self._bindings.expression(column))})
            )
        return self._files.save(contents)

    @cached_property
    def _unlocked_source(self) -> str:
        request: Request = self._request | {"ink": "colour", "lang": None}

        def with_source(source: str) -> Faces:
            return Faces(self._editor.kit, self.part, request, {self._template: source})

        return Unlocking(with_source(self._source), self.id, self.side, self._ready_layout(), with_source).source()

    def unlocked_thumbnail(self) -> Preview | None:
        """Returns a picture of this piece as `unlock` would leave it."""
        return _thumbnail(self._faces_with(self._unlocked_source), self.id, self.side)

    def unlock(self) -> FileEdit:
        """Replaces the ready layout by placed elements, in one arrangement that has room for every piece's text."""
        # `low: {}` says that the templates have their own look in low ink, which the placed elements have not.
        settings = (
            self._editor.with_settings({("theme", "low"): REMOVE}) if self._editor.kit.spec.theme.low == {} else {}
        )
        return self._files.save(self._with_source(self._unlocked_source) | settings)

    def add(self, kind: str, value: str = "", column: str = "", centre: tuple[float, float] | None = None) -> FileEdit:
        """Adds an element in front of the others. `value` or `column` gives its words, its picture or its icon."""
        return self._files.save(self._with_element(kind, value, column, centre))

    def _with_element(
        self, kind: str, value: str, column: str, centre: tuple[float, float] | None
    ) -> dict[Path, bytes]:
        if not self.is_editable or not self.size:
            raise UsageError("Elements can be added only to pieces.")
        cell = self._bindings.expression(column) if column and kind in ("picture", "icon") else None
        if kind == "text":
            content = self._bindings.as_content(f"{{{column}}}" if column else value or "Text")
        else:
            content = cell_source("src" if kind == "picture" else "name", cell) if cell else literal(value)
        source = TemplateSource(self._source)
        self._files.selected = self._path, len(source.tags)
        element = new_element(kind, content, self.size, centre, self._elements.frames)
        return self._with_source(source.with_last(conditional(element, cell)))

    def add_picture(
        self, name: str, content: bytes, key: str = "", centre: tuple[float, float] | None = None, place: str = ""
    ) -> FileEdit:
        """Copies a picture into the kit, and shows it on every piece: in the image `key`, a `place` or a new image."""
        path = picture_path(self._files, name, content)
        if place:
            source = assigned(self._ready_layout(), place, (), self._files.name_of(path), self._bindings)
            return self._files.save({path: content} | self._with_source(source))
        if key:
            return self._files.save({path: content} | self.element(key).with_picture(self._files.name_of(path)))
        return self._files.save({path: content} | self._with_element("picture", self._files.name_of(path), "", centre))

    def give_pictures(
        self, pictures: Sequence[tuple[str, bytes]], row: int | None = None, column: str = ""
    ) -> FileEdit:
        """Copies pictures into the kit, and names each in its row. A face with no place for it gets one."""
        if self.table is None:
            raise UsageError("These pieces are not rows of a table, so they cannot each have a picture.")
        shown = next(self._picture_columns(), None)
        unused = (each for each in self.columns if fold(each) in ("picture", "image", "art"))
        column = column or shown or next(unused, _NEW_COLUMN)
        contents = with_pictures(self._files, self.table, column, pictures, row)
        if shown is None and self.table.path in contents:
            if any(each.name == "picture" for each in self.places):
                contents |= self._with_source(assigned(self._ready_layout(), "picture", [column], "", self._bindings))
            else:
                contents |= self._with_element("picture", "", column, None)
        return self._files.save(contents)

    def _picture_columns(self) -> Iterator[str]:
        for place in (each for each in self.places if each.name == "picture"):
            # A template may read a column that the table does not have yet.
            yield from place.columns or [name for cell in CELL.finditer(place.code) if (name := name_in(cell))]
        yield from (value.column for each in self.elements if (value := each.values.get("src")) and value.column)

    def _ready_layout(self) -> LayoutCall:
        if self._call is None:
            raise UsageError("This face does not use a ready layout.")
        return self._call

    def _with_source(self, source: str) -> dict[Path, bytes]:
        return {self._path: self._files.text_file(self._path).with_text(source)}

    # Edits of the part

    def set_size(self, size: str) -> FileEdit:
        """Sets the part's size. Placed elements in its templates are scaled with it."""
        try:
            width, height = piece_size(size)
        except InvalidValue as error:
            raise error.as_usage() from None
        settings: dict[KeyPath, Any] = {(*self._key_path, "size"): size.strip()}
        if shape_of(size) and self._definition.source.key("shape"):
            settings[*self._key_path, "shape"] = REMOVE
        contents = self._editor.with_settings(settings)
        others = [each for name, own in self._editor.kit.spec.parts.items() if name != self.part for each in own]
        names = {self._definition.front, self._definition.back} - {"", *(n for o in others for n in (o.front, o.back))}
        for path in (path for path in map(self._editor.path_of, names) if not self._files.why_read_only(path)):
            file, scales = self._files.text_file(path), self.size and (width / self.size[0], height / self.size[1])
            if scales and scales != (1, 1):
                contents[path] = file.with_text(_scaled(TemplateSource(file.text), *scales))
        return self._files.save(contents)

    def set_quantity(self, column: str) -> FileEdit:
        """Sets the column that says how many of each row to print. With none, each is printed once."""
        if not column and not self.quantity:
            return self._files.save({})
        return self._files.save(self._editor.with_settings({(*self._key_path, "quantity"): column or REMOVE}))

    def set_back(self, has_back: bool) -> FileEdit:
        """Gives the part a back in a new file, or makes it one-sided. The old back's file stays."""
        if has_back == self.has_back:
            return self._files.save({})
        path = self._files.free_path(f"{self.part}-back.xml.j2", _NEW_BACK.encode())
        settings = self._editor.with_settings({(*self._key_path, "back"): path.name if has_back else REMOVE})
        return self._files.save(({path: _NEW_BACK.encode()} if has_back else {}) | settings)

    @property
    def _key_path(self) -> KeyPath:
        """The place of the part's definition in kit.yaml."""
        if not isinstance(written := self._editor.spec["parts"][self.part], Rows):
            return "parts", self.part
        return "parts", self.part, [each.at() for each in written].index(self._definition.at())


def _thumbnail(faces: Faces, piece: str, side: str, allowed: set[str] | None = None) -> Preview | None:
    """`allowed` has the codes of the problems that the face may have. The default is all."""
    with suppress(KitError):
        node, problems = faces.drawn(piece, side)
        if node and (allowed is None or {each.code for each in problems} <= allowed):
            return faces.preview(piece, side, node, _THUMBNAIL_DPI)
    return None


def _scaled(source: TemplateSource, x_scale: float, y_scale: float) -> str:
    """What is inside a drawing has coordinates of its own, which stay."""

    def is_drawing(tag: Any) -> bool:
        return tag is not None and (
            tag.name == "figure" or getattr(tag.parent, "name", "") == "svg" or is_drawing(tag.parent)
        )

    tags = (tag for tag in source.tags if not is_drawing(tag))
    return spliced(
        source.text,
        [each for tag in tags for each in source.attribute_splices(tag, scaled_values(tag, x_scale, y_scale))],
    )
