"""Every element in the registry draws something, and takes the attributes that it declares."""

import re
from pathlib import Path

import pytest

import kitpress
from kitpress.layout.elements.registry import ELEMENTS
from reading import Built

RED = '<space fill="red"/>'
# For each element, XML that uses all of its own attributes and prints something red.
EXAMPLES = {
    "column": f"<column>{RED}</column>",
    "row": f"<row>{RED}</row>",
    "stack": f"<stack>{RED}</stack>",
    "table": f'<table columns="1fr" head="0"><row height="9">{RED}</row></table>',
    "grid": f'<grid columns="1">{RED}</grid>',
    "figure": f'<figure width="9" height="9">{RED}</figure>',
    "text": '<text colour="red" size="40" min-size="9" wrap="no">H</text><text height="20" curve="top">O</text>',
    "icon": '<icon name="heart" colour="red" text="3"/>',
    "image": '<image src="red.svg" shape="round" zoom="1.2" focus="top" fit="fill" bleed="0"/>',
    "qr": '<qr value="1" correction="high" fill="red" padding="3"/>',
    "svg": '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>',
    "piece": '<piece part="other" id="other" face="front"/>',
    "space": RED,
}
TESTED_WITH_DOCUMENTS = {"flow"}


@pytest.mark.parametrize("tag", sorted(ELEMENTS.keys() - TESTED_WITH_DOCUMENTS))
def test_each_element_has_an_example_that_prints(make_kit, tag):

    assert tag in EXAMPLES, f"Add an example of <{tag}> to EXAMPLES."
    assert [name for name in ELEMENTS[tag].attributes if f' {name}="' not in EXAMPLES[tag]] == [], (
        "Use these in its example."
    )
    kit = make_kit(
        "parts: {card: {size: poker, front: card.xml}, other: {size: poker, front: other.xml}}",
        card_xml=EXAMPLES[tag],
        other_xml=RED,
        red_svg='<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>',
    )
    assert Built(kitpress.prepare(kit, only="card")).first.pages[0].ink((255, 0, 0))


@pytest.mark.parametrize("tag", sorted(ELEMENTS))
def test_the_docs_describe_each_element_with_its_attributes(tag):
    lines = (Path(__file__).parents[2] / "docs" / "templates.md").read_text("utf-8").split("\n")
    about = " ".join(line for line in lines if re.search(rf"`<{tag}\b", line))
    assert about, f"Add <{tag}> to docs/templates.md."
    assert [name for name in ELEMENTS[tag].attributes if not re.search(rf"\b{name}\b", about)] == [], "Describe these."


def test_every_example_is_of_a_registered_element():
    assert EXAMPLES.keys() <= ELEMENTS.keys()
