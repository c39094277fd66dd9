"""Writes a PrintFile as a PDF."""

import re
from collections.abc import Mapping
from functools import cache, partial
from typing import NamedTuple

from ..core.progress import Progress
from ..core.units import POINT
from ..graphics.drawing import Gradient, Raster
from ..graphics.extents import photo_uses
from ..graphics.slots import Size
from ..sheets.pages import PrintFile
from .colours import Colours
from .font_embedding import embed_font
from .numbers import number, numbers
from .operators import PageOperators
from .press_setup import AT_HOME, PressSetup
from .reportlab_document import PdfDocument, compressed
from .tagging import TaggedOperators

PRINT_DPI = 300
_OBJECT_NAME = re.compile(r"/([XI]\d+) Do")
_FORM = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[-32000 -32000 32000 32000]"}


class PdfMetadata(NamedTuple):
    title: str
    credit: str
    language: str


def pdf(
    file: PrintFile,
    metadata: PdfMetadata,
    page: Size,
    progress: Progress,
    dpi: float = PRINT_DPI,
    press: PressSetup = AT_HOME,
) -> bytes:
    """Returns the PDF. For a print shop, `page` includes the bleed."""
    title, colours = f"{metadata.title}: {file.title}", press.profile or Colours()
    document = PdfDocument(press.page_entries(page), title, metadata.credit, metadata.language, file.sides)
    if press.profile:
        press.profile.declare(document)
    if file.secret_pages:
        document.open_one_page_at_a_time()
    nodes = [each.node for each in file.pages]
    parts = [*dict.fromkeys(each.structure for each in file.pages if each.structure)]
    operators, pages = TaggedOperators(nodes, colours, parts) if parts else PageOperators(nodes, colours), []
    for done, node in enumerate(nodes):
        progress(file.name, done, len(nodes))
        pages.append(operators.page(node))
    images = {}
    if operators.rasters:
        from .photo_embedding import embed_photos

        uses = photo_uses(nodes)
        printed = {raster: uses[raster] for raster in operators.rasters}
        images = embed_photos(document, printed, dpi, press.profile, partial(progress, f"the photos of {file.name}"))
    streams = _Streams(document, operators, images)
    # This makes the unit 1 mm, makes y run down, and sets SVG's mitre limit of 4.
    origin = numbers((press.slug / POINT, (page[1] + press.slug) / POINT))
    opening = f"{1 / POINT:.6f} 0 0 {-1 / POINT:.6f} {origin} cm 4 M\n{press.crop_marks(page, colours.registration)}"
    stored = {text: (streams.add(opening + text), streams.resources(text)) for text in dict.fromkeys(pages)}
    references = [
        document.add_page(*stored[text], each.bookmarks, f" /StructParents {index}" if parts else "")
        for index, (each, text) in enumerate(zip(file.pages, pages, strict=True))
    ]
    if isinstance(operators, TaggedOperators):
        operators.store_tags(document, references, page[1], metadata.language)
    return document.content()


class _Streams:
    """Stores content streams in a document, with the fonts, forms and other resources that they use."""

    def __init__(self, document: PdfDocument, operators: PageOperators, images: Mapping[Raster, str]) -> None:
        self._document = document
        tables = {
            "Font": [entry for used in operators.text.fonts.values() for entry in embed_font(document, used)],
            "ExtGState": [f"/G{n} <</ca {number(f)} /CA {number(s)}>>" for (f, s), n in operators.opacities.items()],
            "Shading": [f"/S{n} {operators.colours.shading(gradient)}" for gradient, n in operators.gradients.items()],
        }
        tables["ExtGState"] += [
            f"/M{n} {self._mask(each)}" for each, n in operators.gradients.items() if each.opacities
        ]
        for kind, entries in operators.colours.resources().items():
            tables.setdefault(kind, []).extend(entries)
        self._shared = " ".join(f"/{k} {document.add('<<' + ' '.join(v) + '>>')}" for k, v in tables.items() if v)
        self._resources: dict[frozenset[str], str] = {}
        self._objects = {f"I{index}": images[raster] for raster, index in operators.rasters.items()}
        add_form = cache(self._add_form)  # Different nodes can have the same operators.
        for index, form in enumerate(operators.forms):
            self._objects[f"X{index}"] = add_form(*form)

    def _mask(self, gradient: Gradient) -> str:
        """Returns the graphics state that gives a gradient its opacities."""
        resources = f"<</Shading <</S {Colours().shading(gradient.mask())}>>>>"
        form = self.add("/S sh", **_FORM, Resources=resources, Group="<</S /Transparency /CS /DeviceGray>>")
        return f"<</SMask <</S /Luminosity /G {form}>>>>"

    def _add_form(self, operators: str, is_transparent: bool) -> str:
        group = {"Group": "<</S /Transparency>>"} if is_transparent else {}
        return self.add(operators, **_FORM, Resources=self.resources(operators), **group)

    def add(self, operators: str, **entries: str) -> str:
        """Stores a stream. The lowest compression level takes half the time, and gives a quarter more bytes."""
        return self._document.stream(compressed(operators.encode("latin-1"), 1), **entries)

    def resources(self, operators: str) -> str:
        """Returns the reference to a dictionary of the resources that a stream needs."""
        used = frozenset(_OBJECT_NAME.findall(operators))
        if used not in self._resources:
            names = " ".join(f"/{name} {self._objects[name]}" for name in sorted(used))
            self._resources[used] = self._document.add(f"<<{self._shared} /XObject <<{names}>>>>")
        return self._resources[used]
