"""The elements of one face, each joined to the tag in the kit's templates that wrote it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from html import unescape
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...core.problems import Problem, UsageError, shortened
from ...layout.attributes import INHERITED
from ...layout.elements.registry import ELEMENTS
from ...templating.errors import is_common_template
from .bindings import Bindings, expression_in
from .frames import Frame, Rectangle
from .kit_files import KitFiles
from .properties import has_effect
from .template_source import SourceTag, TemplateSource, is_self_contained

IN_READY_LAYOUT = "This is a part of a ready layout, which places it by itself."
_KINDS = {
    "text": "Text",
    "image": "Picture",
    "svg": "Drawing",
    "figure": "Emblem",
    "rect": "Rectangle",
    "path": "Shape",
}


class Value(NamedTuple):
    text: str  # as it is on this piece
    column: str | None = None  # the column that it comes from
    is_computed: bool = False  # whether the template calculates it
    locked: str = ""  # why it cannot be changed


class FaceElement(NamedTuple):
    key: str  # Elements that one tag writes, as in a loop, have the same key.
    tag: str
    label: str
    parent: int | None  # its index in the list
    rectangle: Rectangle | None
    is_painted: bool  # whether it shows anything itself
    is_faulty: bool
    is_in_layout: bool  # whether a ready layout has written it
    read_only: str  # why it cannot be changed, or empty
    file: str
    line: int | None
    text: str | None  # of a <text>, with {Column} for a cell. None if only its source can say it.
    values: dict[str, Value]
    inherited: dict[str, str]
    ineffective: list[str]  # the attributes of its type that can have no effect here


class Written(NamedTuple):
    frame: Frame
    path: Path
    source: TemplateSource
    tag: SourceTag


class Elements:
    def __init__(self, root: Frame | None, files: KitFiles, bindings: Bindings) -> None:
        self._files, self._bindings = files, bindings
        self.frames = [*root.descendants()] if root else []
        self._sources: dict[Path, TemplateSource] = {}
        self._found: dict[Frame, Written | str] = {}  # or why it is read-only
        counts, seen = Counter(map(_identity, self.frames)), Counter[object]()
        for frame in self.frames:
            self._found[frame] = self._located(frame, seen[_identity(frame)], counts[_identity(frame)])
            seen[_identity(frame)] += 1

    def _located(self, frame: Frame, index: int, count: int) -> Written | str:
        """The frame is number `index` of `count` elements that have its place, tag and attributes."""
        if is_common_template(frame.place.file):
            return IN_READY_LAYOUT
        if reason := self._files.why_read_only(path := Path(frame.place.file).resolve()):
            return reason
        if path not in self._sources:
            self._sources[path] = TemplateSource(self._files.text_file(path).text)
        on_line = (each for each in self._sources[path].tags if each.line == frame.place.line)
        tags = [each for each in on_line if _may_have_written(each, frame)]
        if len(tags) not in (1, count):
            return "Its line of the template has several elements that look alike. Give each a line of its own."
        return Written(frame, path, self._sources[path], tags[index % len(tags)])

    def _key(self, frame: Frame) -> str:
        found = self._found[frame]
        return (
            f"#{self.frames.index(frame)}"
            if isinstance(found, str)
            else self._files.key_of(found.path, found.tag.number)
        )

    def written(self, key: str) -> Written:
        """Returns the first element that has the key. Raises UsageError if it cannot be edited."""
        if (frame := next((each for each in self.frames if self._key(each) == key), None)) is None:
            raise UsageError("That element is no longer on this piece.")
        if isinstance(found := self._found[frame], str):
            raise UsageError(found)
        return found

    def described(
        self, problems: Sequence[Problem], names_for: Callable[[str], Sequence[str]]
    ) -> Iterator[FaceElement]:
        """`names_for` gives the attributes of a type of element."""
        faulty = {each.place for each in problems}
        indexes: dict[Frame | None, int] = {frame: index for index, frame in enumerate(self.frames)}
        for frame in self.frames:
            element, found = frame.element, self._found[frame]
            own = None if isinstance(found, str) else found
            content = own and element.tag == "text" and own.source.content(own.tag)
            text = self._bindings.as_typed(content) if isinstance(content, str) else None
            values = {name: self._value(name, each, own) for name, each in frame.attributes.items()}
            around = [pair for each in [*frame.ancestors()][::-1] for pair in each.attributes.items()]
            is_container = element.tag in ELEMENTS and (
                "boxes" in ELEMENTS[element.tag].contains or element.tag == "space"
            )
            yield FaceElement(
                self._key(frame),
                element.tag,
                _label(frame, text, values),
                indexes.get(frame.parent),
                frame.rectangle,
                frame.is_painted or not is_container,
                frame.place in faulty,
                found == IN_READY_LAYOUT,
                found if isinstance(found, str) else "",
                self._files.name_of(own.path) if own else "",
                frame.place.line if own else None,
                text,
                values,
                {name: value for name, value in around if name in INHERITED},
                [name for name in names_for(element.tag) if not has_effect(name, frame)] if own else [],
            )

    def _value(self, name: str, text: str, own: Written | None) -> Value:
        if own is None:
            return Value(text)
        if (attribute := own.tag.attributes.get(name)) is None or not is_self_contained(attribute.value):
            return Value(text, None, True, "The template's logic writes this attribute. Edit it in the source.")
        return Value(text, self._bindings.column_of(expression_in(attribute.value)), attribute.is_computed)


def _identity(frame: Frame) -> object:
    return frame.place, frame.element.tag, *frame.attributes.items()


def _may_have_written(tag: SourceTag, frame: Frame) -> bool:
    if tag.name != frame.element.tag or tag.has_computed_names:
        return tag.name == frame.element.tag
    given = {name.replace("color", "colour"): value.split() for name, value in frame.attributes.items()}
    return given.keys() == tag.attributes.keys() and all(
        each.is_computed or unescape(each.value).split() == given[name] for name, each in tag.attributes.items()
    )


def _label(frame: Frame, text: str | None, values: dict[str, Value]) -> str:
    """Names an element by what it shows."""
    tag, words = frame.element.tag, " ".join(" ".join(frame.element.itertext()).split())
    if tag == "text" and (text or words):
        return shortened(text or words)
    if shown := values.get("src") or values.get("name"):
        return f"{{{shown.column}}}" if shown.column else PurePosixPath(shown.text).stem
    if frame.children and tag != "figure":
        return f"Group: {shortened(words)}" if words else "Group"
    if tag in ("stack", "space", "row", "column"):
        return "Box" if "fill" in values else "Border" if "stroke" in values else "Space"
    return _KINDS.get(tag, tag.capitalize())
