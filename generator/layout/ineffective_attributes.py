"""Finds attributes that can have no effect where they are written."""

from xml.etree.ElementTree import Element

from ..core.problems import InvalidValue, KitError, Place, listed
from ..kit.xml_file import Places
from ..templating.errors import is_common_template
from .specs import Spec

_POSITIONS = ("top", "bottom", "start", "end", "left", "right")
# Each of these is read by an element's parent. A document's blocks are in a column.
PARENTS = {
    **dict.fromkeys(_POSITIONS, ("stack", "figure")),
    "grow": ("row", "column", "table"),
    **dict.fromkeys(("space-above", "space-below"), ("column", "table")),
}
NEEDS = {
    "stroke-width": "stroke",
    "stroke-dasharray": "stroke",
    "sides": "stroke",
    "level": "bookmark",
    "fade": "fill",
}


def check_own_attributes(spec: Spec, ignored: tuple[str, ...], given: set[str]) -> None:
    """`ignored` are those that this type of element ignores. `given` also has the attributes of its styles."""
    for name in _to_check(spec):
        if name in ignored:
            raise _no_effect(name, f"on <{spec.tag}>", "Remove it.")
        if (needed := NEEDS.get(name)) and needed not in given:
            raise _no_effect(name, f"without a {needed}", f'Add {needed}="...", or remove it.')
        if name == "radius" and not given & {"fill", "stroke"} and not spec.crops and not spec.own.get("zoom"):
            cropped = ', or fit="fill"' if spec.tag == "image" else ""
            raise _no_effect(name, "without a fill or a stroke", f"Add one of them{cropped}, or remove it.")
        if name in ("radius", "sides", "fade") and spec.own.get("shape"):
            raise _no_effect(name, "on an image with a shape", "Remove one of the two.")
        if name == "min-size" and "size" in spec.written and spec.own[name] > spec.style.size:
            raise _no_effect(name, "when it is larger than the size", "Make it smaller than the size.")


def check_in_parent(spec: Spec, parent: str) -> None:
    for name in _to_check(spec):
        if name in PARENTS and parent not in PARENTS[name]:
            homes = listed((f"<{tag}>" for tag in PARENTS[name][:2]), "or")
            raise _no_effect(name, f"inside a <{parent}>", f"Put the element in a {homes}, or remove the attribute.")


def check_on_face(root: Element, start: Place, places: Places) -> None:
    """Stops at an attribute that only a document reads. A macro from another file may serve documents too."""
    for parent in root.iter():
        for element in parent:
            for name in ("keep", "new") if parent.tag == "row" else ("keep", "new", "span"):
                if element.get(name) and (place := places.of(element, start)).file == start.file:
                    raise KitError([_no_effect(name, "outside a document", "Remove it.").at(place)])


def check_on_photo(spec: Spec) -> None:
    if "colour" in _to_check(spec):
        raise _no_effect("colour", "on a photo", "Remove it. Only an SVG that uses currentColor takes a colour.")


def _to_check(spec: Spec) -> tuple[str, ...]:
    """An author cannot edit the ready layouts, whose attributes depend on the row."""
    return () if is_common_template(spec.place.file) else spec.written


def _no_effect(name: str, where: str, hint: str) -> InvalidValue:
    return InvalidValue("ineffective-attribute", f'The attribute "{name}" has no effect {where}.', hint, name)
