"""A file of pages to the bytes of a PDF."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..core.progress import Progress
from ..graphics.drawing import Gradient, Raster
from ..graphics.slots import Size
from ..sheets.sheet import PrintFile
from .embedding import Fonts
from .numbers import number, numbers
from .page_streams import Form, Plate, Stream, plate
from .reportlab_document import Document

PRINT_DPI = 300
_FORM = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[-32000 -32000 32000 32000]"}


class Cover(NamedTuple):
    title: str
    credit: str
    language: str


def pdf(
    file: PrintFile,
    cover: Cover,
    page: Size,
    progress: Progress,
    dpi: float = PRINT_DPI,
    bleed: float = 0,
    plates: Sequence[Plate] = (),
) -> bytes:
    """With `bleed`, each page says that it is trimmed by that much all round. `plates` are its pages, if ready."""
    plates = plates or [plate([side.node for side in file.pages], page[1], file.name, progress)]
    document = Document(page, f"{cover.title}: {file.title}", cover.credit, cover.language, file.sides, bleed)
    fonts, images = Fonts(document, [each.fonts for each in plates]), {}
    if scales := _scales(plates):
        from .images import embed_photos

        progress(f"the photos of {file.name}", 0, len(scales))
        images = embed_photos(document, scales, dpi)
    plain_forms: dict[Form, str] = {}
    pages = (page for each in plates for page in _Stored(document, each, fonts, images, plain_forms).pages())
    for side, (contents, resources) in zip(file.pages, pages, strict=True):
        document.add_page(contents, resources, side.bookmarks)
    return document.content()


def _scales(plates: Sequence[Plate]) -> dict[Raster, float]:
    return {raster: max(other.rasters.get(raster, 0) for other in plates) for each in plates for raster in each.rasters}


class _Stored:
    """A plate's streams and resources, as objects of a document."""

    def __init__(
        self, document: Document, plate: Plate, fonts: Fonts, images: Mapping[Raster, str], plain_forms: dict[Form, str]
    ) -> None:
        self._document, self._plate = document, plate
        tables = {
            "Font": [f"/{used.name} {fonts.stored(font, used)}" for font, used in plate.fonts.items()],
            "ExtGState": [f"/G{n} <</ca {number(f)} /CA {number(s)}>>" for n, (f, s) in enumerate(plate.opacities)],
            "Shading": [f"/S{n} {_shading(gradient)}" for n, gradient in enumerate(plate.gradients)],
        }
        self._shared = " ".join(f"/{k} {document.add('<<' + ' '.join(v) + '>>')}" for k, v in tables.items() if v)
        self._resources: dict[frozenset[str], str] = {}
        self._objects = {f"I{index}": images[raster] for index, raster in enumerate(plate.rasters)}
        for index, form in enumerate(plate.forms):
            self._objects[f"X{index}"] = stored = plain_forms.get(form) or self._form(form)
            plain_forms |= {form: stored} if form.is_plain else {}

    def _form(self, form: Form) -> str:
        group = {"Group": "<</S /Transparency>>"} if form.is_faded else {}
        return self._document.stream(form.stream.content, **_FORM, Resources=self._of(form.stream), **group)

    def pages(self) -> Iterator[tuple[str, str]]:
        """The references to each one's contents and resources. Equal pages share them."""
        stored = {
            page: (self._document.stream(page.content), self._of(page)) for page in dict.fromkeys(self._plate.pages)
        }
        return map(stored.__getitem__, self._plate.pages)

    def _of(self, stream: Stream) -> str:
        if stream.objects not in self._resources:
            names = " ".join(f"/{name} {self._objects[name]}" for name in sorted(stream.objects))
            self._resources[stream.objects] = self._document.add(f"<<{self._shared} /XObject <<{names}>>>>")
        return self._resources[stream.objects]


def _shading(gradient: Gradient) -> str:
    steps = [(low, high) for low, high in pairwise(gradient.stops) if high[0] > low[0]]
    blends = " ".join(
        f"<</FunctionType 2 /Domain [0 1] /N 1 /C0 [{numbers(low[1])}] /C1 [{numbers(high[1])}]>>"
        for low, high in steps
    )
    function = (
        f"<</FunctionType 3 /Domain [0 1] /Functions [{blends}] /Encode [{'0 1 ' * len(steps)}]"
        f" /Bounds [{numbers((high[0] for _, high in steps[:-1]), 6)}]>>"
    )
    kind = 2 if len(gradient.ends) == 4 else 3
    return (
        f"<</ShadingType {kind} /ColorSpace /DeviceRGB /Coords [{numbers(gradient.ends, 6)}]"
        f" /Extend [true true] /Function {function}>>"
    )
