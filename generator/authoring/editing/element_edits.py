"""The edits of one element of a face."""

import re
from pathlib import Path

from ...core.problems import InvalidValue, UsageError, suggest
from ...layout.attribute_values import text_size
from ...layout.attributes import AttributeReader
from ...layout.ineffective_attributes import NEEDS
from ..file_edit import FileEdit
from .bindings import CELL, Bindings, column_named, expression_in, literal
from .elements import Written
from .frames import Rectangle
from .geometry import scaled_values, values_for
from .kit_files import KitFiles, spliced
from .properties import COLOURS, parsers_for
from .template_source import SourceTag, TemplateSource

_REQUIRED = ("src", "name")  # An element cannot be drawn if one of these is empty.
_OF_A_BADGE = ("size", "radius", "padding")


def cell_source(name: str, expression: str, is_colour: bool = False) -> str:
    """Returns the value of an attribute that reads a cell."""
    function = "picture" if name == "src" else "colour_of" if is_colour else ""
    return f"{{{{ {function}({expression}) }}}}" if function else f"{{{{ {expression} }}}}"


class ElementEditor:
    def __init__(self, written: Written, files: KitFiles, bindings: Bindings, reader: AttributeReader) -> None:
        self._frame, self._path, self._source, self._tag = written
        self._files, self._bindings, self._parsers = files, bindings, parsers_for(written.tag.name, reader)

    def place(self, x: float, y: float, width: float, height: float) -> FileEdit:
        """Moves and resizes the element to a rectangle on the piece, in mm."""
        if min(width, height) < 0:
            raise UsageError("A width or a height cannot be negative.")
        values = values_for(self._frame, self._tag, Rectangle(x, y, width, height))
        return self._save(self._with_badge_scaled(self._source.with_attributes(self._tag, values), min(width, height)))

    def _with_badge_scaled(self, text: str, shorter_side: float) -> str:
        """A badge is a stack that holds just one line of text. That text and the corners follow its shorter side."""
        source, old = TemplateSource(text), self._frame.rectangle
        tag = source.tags[self._tag.number]
        inner = [each for each in source.tags if each.parent is tag]
        is_badge = tag.name == "stack" and [each.attributes.get("wrap") for each in self._frame.children] == ["no"]
        if not (is_badge and old and min(old[2:4])) or abs((scale := shorter_side / min(old[2:4])) - 1) < 0.001:
            return text
        splices = []
        for each in (tag, *inner):
            scaled = scaled_values(each, scale, scale)
            splices += source.attribute_splices(each, {name: scaled[name] for name in _OF_A_BADGE if name in scaled})
        return spliced(text, splices)

    def set_attribute(self, name: str, value: str) -> FileEdit:
        """Gives an attribute the same value on every piece. An empty value removes it, and those that need it."""
        return self._save(self._with_attribute(name, value.strip()))

    def with_picture(self, file: str) -> dict[Path, bytes]:
        """Returns the template with another file in this <image>. It is not saved."""
        return self._content(self._with_attribute("src", file))

    def _with_attribute(self, name: str, value: str) -> str:
        self._check_name(name)
        if not value:
            if name in _REQUIRED:
                raise UsageError(f"This element needs a {name}. To take it off the piece, remove it.")
            needing = [each for each, needed in NEEDS.items() if needed == name]
            is_bare = name in ("fill", "stroke") and not {"fill", "stroke", "fit"} & (
                self._tag.attributes.keys() - {name}
            )
            return self._source.with_attributes(self._tag, dict.fromkeys([name, *needing, *["radius"] * is_bare]))
        try:
            parsed = self._parsers[name](value)
        except InvalidValue as error:
            raise error.as_usage() from None
        values = {name: literal(value)}
        if (
            name == "size"
            and "min-size" in self._tag.attributes
            and parsed < text_size(self._frame.attributes["min-size"])
        ):
            values["min-size"] = values[name]
        return self._rebound(self._source.with_attributes(self._tag, values), self._column_of(name), None)

    def bind_attribute(self, name: str, column: str) -> FileEdit:
        """Makes an attribute read a column. A picture or an icon is then left out where its cell is empty."""
        self._check_name(name)
        cell = self._bindings.expression(column)
        is_colour = name in COLOURS and not self._bindings.holds_colours(column)
        text = self._source.with_attributes(self._tag, {name: cell_source(name, cell, is_colour)})
        if name not in _REQUIRED:
            return self._save(text)
        source = TemplateSource(self._rebound(text, self._column_of(name), column))
        tag = source.tags[self._tag.number]
        if tag.end is None or self._tests(source, tag, column):
            return self._save(source.text)
        return self._save(
            spliced(
                source.text, [(tag.start, tag.start, f'{{% if {cell} != "" %}}'), (tag.end, tag.end, "{% endif %}")]
            )
        )

    def set_text(self, text: str) -> FileEdit:
        """Sets the words of a <text>. {Column} stands for a cell, and **bold**, *italic* and :icons: take effect."""
        old = self._source.content(self._tag)
        if self._tag.name != "text" or old is None or self._bindings.as_typed(old) is None:
            raise UsageError("This text has logic or styles of its own. Edit it in the source.")
        try:
            content = self._bindings.as_content(text, old)
        except InvalidValue as error:
            raise error.as_usage() from None
        before, after = (
            [column_named(cell, self._bindings.columns) for cell in CELL.finditer(each)] for each in (old, content)
        )
        gone = next((each for each in before if each not in after), None)
        return self._save(self._rebound(self._source.with_content(self._tag, content), gone, next(iter(after), None)))

    def remove(self) -> FileEdit:
        return self._save(self._source.without(self._tag))

    def duplicate(self) -> FileEdit:
        """Adds a copy in front of the element. The copy of a placed element is a little below it."""
        source, own = TemplateSource(self._source.with_copy(self._tag)), self._frame.rectangle
        number = self._tag.number + len(source.tags) - len(self._source.tags)
        self._files.selected = self._path, number
        if own is None or not self._frame.parent or self._frame.parent.element.tag != "stack":
            return self._save(source.text)
        room = self._frame.parent.rectangle or own
        down = own.height if own.y + 2 * own.height <= room.y + room.height else -min(own.height, own.y - room.y)
        values = values_for(self._frame, self._tag, own._replace(y=own.y + down))
        return self._save(source.with_attributes(source.tags[number], values))

    def reorder(self, steps: int) -> FileEdit:
        """Moves the element toward the front by so many of its neighbours, or toward the back if that is negative."""
        text, number = self._source.with_moved(self._tag, steps)
        self._files.selected = self._path, number
        return self._save(text)

    def _check_name(self, name: str) -> None:
        if name not in self._parsers:
            raise UsageError(f'<{self._tag.name}> has no attribute "{name}". {suggest(name, self._parsers)}')
        if name in self._frame.attributes and name not in self._tag.attributes:
            raise UsageError(f"The template's logic writes the {name}. Edit it in the source.")

    def _column_of(self, name: str) -> str | None:
        is_shown = name in _REQUIRED and name in self._tag.attributes
        return self._bindings.column_of(expression_in(self._tag.attributes[name].value)) if is_shown else None

    def _tests(self, source: TemplateSource, tag: SourceTag | None, column: str) -> list[tuple[int, int]]:
        """Returns where the conditions are that hold just this element, or a group of it, and test for the column."""
        if tag is None:
            return []
        test = re.search(r'\{% if (\S[^%]*?) != "" %\}\s*\Z', source.text[max(tag.start - 300, 0) : tag.start])
        own = [] if not test or self._bindings.column_of(test[1]) != column else [tag.start - len(test[0])]
        spans = [(at + len("{% if "), source.text.index(" %}", at)) for at in own]
        return spans + self._tests(source, tag.parent, column)

    def _rebound(self, text: str, old: str | None, new: str | None) -> str:
        """An element that was left out for an empty cell of the old column is left out for one of the new, or never."""
        source = TemplateSource(text)
        test = "true" if new is None else f'{self._bindings.expression(new)} != ""'
        return (
            spliced(text, [(*span, test) for span in self._tests(source, source.tags[self._tag.number], old)])
            if old
            else text
        )

    def _save(self, text: str) -> FileEdit:
        return self._files.save(self._content(text))

    def _content(self, text: str) -> dict[Path, bytes]:
        return {self._path: self._files.text_file(self._path).with_text(text)}
