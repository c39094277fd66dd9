"""Takes back what the grammar adds to a short phrase, which leaves the idea that a player has to think of."""

from typing import Any

from .expressions import Joined, NounPhrase, Quantified, parts_of, with_children_changed
from .lines import with_crosses
from .normal_form import normal

_CIRCLE, _ELLIPSE, _DOT = map(NounPhrase, ("circle", "ellipse", "dot"))
_ROUND = (Joined("or", (_CIRCLE, _ELLIPSE)), Joined("or", (_CIRCLE, _ELLIPSE, _DOT)))


def shortened(node: Any) -> Any:
    """Returns a rule with one word for "round", and without the cross that "lines cross" allows."""
    if node in _ROUND:
        return _CIRCLE
    if isinstance(node, Joined):
        statements = (part for part in parts_of(node) if isinstance(part, Quantified))
        if said := next((each for each in statements if normal(with_crosses(each)) == node), None):
            return said
    return with_children_changed(node, shortened)
