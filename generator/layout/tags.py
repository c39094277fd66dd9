"""What to say of an element that stands where it may not."""

from ..core.problems import InvalidValue, suggest
from ..graphics.svg.shapes import SHAPE_TAGS
from ..templating.markup import BOX_TAGS

INLINE_TAGS = ("b", "i", "span", "icon", "image", "br")


def misplaced(tag: str, parent: str) -> InvalidValue:
    if parent == "text":
        return InvalidValue("misplaced-element", f"<{tag}> cannot stand inside text.", suggest(tag, INLINE_TAGS), tag)
    if tag in SHAPE_TAGS:
        return InvalidValue(
            "misplaced-element", f"<{tag}> cannot stand in a <{parent}>.", "Put shapes in a <stack> or an <svg>.", tag
        )
    if tag in INLINE_TAGS:
        return InvalidValue("misplaced-element", f"<{tag}> stands outside any <text>.", "Put it inside one.", tag)
    return InvalidValue(
        "unknown-element", f"There is no element <{tag}>.", suggest(tag, [*BOX_TAGS, *sorted(SHAPE_TAGS)]), tag
    )
