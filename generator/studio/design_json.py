"""The JSON of a kit's editors. page/design-types.d.ts declares the same shapes."""

from collections.abc import Sequence
from typing import Any

from .. import KitEditor, Problem
from .responses import attributes

_FACE_KEYS = (
    *("part", "id", "side", "parts", "columns", "file", "read_only", "is_editable", "is_secret", "has_back"),
    *("size", "size_name", "quantity", "layout", "layouts"),
)


def _named(value: Any) -> Any:
    """Returns named tuples as dicts, also inside lists and dicts. A rectangle stays a row of numbers."""
    if isinstance(value, list):
        return [*map(_named, value)]
    own = value._asdict() if hasattr(value, "_asdict") and not hasattr(value, "angle") else value
    return {key: _named(each) for key, each in own.items()} if isinstance(own, dict) else own


def face_json(face: Any, is_hidden: bool) -> dict[str, Any]:
    elements = [] if is_hidden and face.side == "front" else face.elements
    editable = {each.tag for each in elements if not each.read_only}
    return attributes(face, _FACE_KEYS) | {
        "is_hidden": is_hidden,
        "pieces": [*face.lines.items()],
        "copies": [] if is_hidden else [*face.copies.values()],
        "table": face.table and attributes(face.table, ("name", "file")),
        "type_colours": {} if is_hidden else face.type_colours,
        "light_layouts": face.light_layouts,
        "type_icons": {} if is_hidden else face.type_icons,
        "darkened_colours": {} if is_hidden else face.darkened_colours,
        **_named({"elements": elements, "places": face.places}),
        "properties": {tag: _named(face.properties(tag)) for tag in editable},
    }


def theme_json(editor: KitEditor) -> dict[str, Any]:
    return attributes(editor, ("colours", "fonts", "font_choices", "sizes"))


def table_json(table: Any) -> dict[str, Any]:
    own = attributes(table, ("name", "file", "place", "columns", "read_only", "link"))
    return own | {"rows": [row._asdict() for row in table.rows]}


def source_json(editor: KitEditor, wanted: str | None, problems: Sequence[Problem]) -> dict[str, Any]:
    """If there is no such file, returns the first that has a problem, or else kit.yaml."""
    faulty = (name for name in editor.sources if any(each.file.replace("\\", "/").endswith(name) for each in problems))
    name = wanted if wanted and wanted in editor.sources else next(faulty, "kit.yaml")
    text, place, read_only = editor.source(name)
    return {"name": name, "names": [*editor.sources], "text": text, "place": place, "read_only": read_only}
