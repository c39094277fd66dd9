"""A Markdown document to pages."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.problems import Place
from ..graphics.drawing import Node
from ..kit.schema import Part
from ..templating.templates import Templates
from .box_tree import Elements
from .elements.box import Box
from .elements.containers import Column, Row, Stack
from .elements.flow import BlockQueue, Bookmark, Flow

COMMON_LAYOUT = "common/document.xml.j2"
MOST_PAGES = 500


class Page(NamedTuple):
    node: Node
    bookmarks: tuple[Bookmark, ...] = ()


def pages(part: Part, size: tuple[float, float], templates: Templates, elements: Elements) -> list[Page]:
    from ..templating.markdown import Converter

    source = templates.load(part.document, part.at("document"))
    place = Place(source.filename or "", 1)
    macro = _macros(part, templates)
    xml = Converter(templates, macro, place.file).xml(templates.render(source, {}))
    stream: BlockQueue | None = None
    done: list[Page] = []
    while not stream or not stream.finished:
        if len(done) == MOST_PAGES:
            raise place.error(
                "over-limit", f"This document runs past the limit of {MOST_PAGES} pages.", "Split it into parts."
            )
        page = elements.stack(macro("page", len(done) + 1, part.title, *size), part.at("layout"))
        flows = _flows(page)
        if len(flows) != 1:
            raise part.at("layout").error(
                "misplaced-element", f"The page has {len(flows)} <flow> elements.", "Give it exactly one."
            )
        flows[0].source = stream = stream or BlockQueue(elements.boxes(xml, place, flows[0].spec.style))
        done.append(Page(page.draw(*size), tuple(stream.bookmarks)))
    return done


def dry_run(part: Part, templates: Templates) -> None:
    templates.render(templates.load(part.document, part.at("document")), {})
    _macros(part, templates)("page", 1, part.title, 210, 297)


def _macros(part: Part, templates: Templates) -> Callable[..., str]:
    """A layout defines the macros that it cares about, and the common one has the rest."""
    place = part.at("layout")

    def call(name: str, *arguments: object) -> str:
        with templates.reporting(place):
            modules = (templates.load(file, place).module for file in (part.layout, COMMON_LAYOUT) if file)
            macro = next(getattr(module, name) for module in modules if hasattr(module, name))
            return templates.bounded(str(macro(*arguments)))

    return call


def _flows(box: object) -> list[Flow]:
    if isinstance(box, Flow):
        return [box]
    inside: list[Box | Node] = [*box.layers] if isinstance(box, Stack) else []
    inside += box.children if isinstance(box, Row | Column) else []
    return [flow for each in inside for flow in _flows(each)]
