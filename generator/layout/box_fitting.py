"""Fits a tuck box to the cards that it holds."""

from collections.abc import Mapping

from ..core.problems import suggest
from ..core.units import length
from ..kit.schema import Part
from ..kit.values import key_for
from ..templating.templates import Templates
from .piece_list import PieceList
from .tuck_box import Net, Panel, net_for


def net_of(
    box: Part, defined: Mapping[str, list[Part]], printed: Mapping[str, Part], piece_list: PieceList, thickness: float
) -> Net | None:
    """None if these options print nothing to put in it."""
    held = []
    for name in box.box:
        key = key_for(name, tuple(defined))
        if key is None or not defined[key][0].size:
            raise box.at("box").error(
                "unknown-part", f'There is no part "{name}" with cards.', suggest(name, defined), name
            )
        if (part := printed.get(key)) and part.size:
            held += [sorted(part.size)] * sum(each.copies for each in piece_list.entries(key, part))
    stack = len(held) * thickness
    return net_for(max(width for width, _ in held), max(height for _, height in held), stack) if held else None


def thickness_of(box: Part, templates: Templates) -> float:
    text, place = box.thickness, box.at("thickness")
    with templates.reporting(place):
        thickness = length(text if text[:1] in "0123456789." else str(templates.expression(text, place)()))
    if not 0.05 <= thickness <= 5:
        raise place.error(
            "invalid-length",
            f"No card is {thickness:g} mm thick.",
            "Measure a stack of ten, and give a tenth of that.",
            text,
        )
    return thickness


def as_panel(box: Part, panel: Panel) -> Part:
    return box.model_copy(update={"size": panel.slot.upright_size})
