"""Lays out a Markdown document as pages."""

from collections.abc import Iterator

from ..core.problems import Place
from ..graphics.slots import Size
from ..kit.schema import Part
from ..templating.templates import Templates
from .box_tree import BoxBuilder
from .elements.box import Box
from .elements.flow import BlockQueue, Flow
from .elements.registry import ELEMENTS
from .pieces import Page
from .structure import structure_of

COMMON_LAYOUT = "common/document.xml.j2"
MOST_PAGES = 500


class Document:
    def __init__(self, part: Part, size: Size, templates: Templates) -> None:
        self._part, self._size, self._templates = part, size, templates
        self._template = templates.load(part.document, part.at("document"))

    def markdown(self) -> str:
        return self._templates.render(self._template, {})

    def page_xml(self, number: int) -> str:
        return self._call_macro("page", number, self._part.title, *self._size)

    def pages(self, boxes: BoxBuilder) -> list[Page]:
        from ..templating.markdown import MarkdownConverter

        templates, place = self._templates, Place(self._template.filename or "", 1)
        xml = MarkdownConverter(self._call_macro, place.file, templates.held, templates.places, ELEMENTS).xml(
            self.markdown()
        )
        layout = self._part.at("layout")
        queue: BlockQueue | None = None
        pages: list[Page] = []
        while not queue or not queue.finished:
            if len(pages) == MOST_PAGES:
                cause = f"This document runs past the limit of {MOST_PAGES} pages."
                raise place.error("over-limit", cause, "Split it into parts.")
            page = boxes.face(boxes.parse(self.page_xml(len(pages) + 1), layout), layout)
            if len(flows := [*_flows_in(page)]) != 1:
                cause = f"The page has {len(flows)} <flow> elements."
                raise layout.error("misplaced-element", cause, "Give it exactly one.")
            flows[0].queue = queue = queue or BlockQueue(boxes.blocks(xml, flows[0].spec.style, place))
            pages.append(Page(page.draw(*self._size), tuple(queue.bookmarks)))
        structure = structure_of(queue.blocks)
        return [page._replace(structure=structure) for page in pages]

    def _call_macro(self, name: str, *arguments: object) -> str:
        """Calls the macro of the part's layout or, if that has none of this name, of the common layout."""
        templates, place = self._templates, self._part.at("layout")
        with templates.reporting(place):
            modules = (templates.load(file, place).module for file in (self._part.layout, COMMON_LAYOUT) if file)
            macro = next(getattr(module, name) for module in modules if hasattr(module, name))
            return templates.checked_xml(str(macro(*arguments)))


def _flows_in(box: Box) -> Iterator[Flow]:
    if isinstance(box, Flow):
        yield box
    for child in box.children:
        yield from _flows_in(child)
