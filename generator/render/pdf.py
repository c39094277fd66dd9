"""A file of pages to the bytes of a PDF."""

import re
from itertools import pairwise
from typing import NamedTuple

from ..art.drawing import Gradient
from ..progress import Progress
from ..sheets.sheet import PrintFile
from ..units import POINT
from .embedding import embed
from .numbers import number, numbers
from .operators import Operators
from .reportlab_document import Document

_FORM_NAME = re.compile(r"/([XI]\d+) Do")
PRINT_DPI = 300
_EVERYWHERE = "[-32000 -32000 32000 32000]"


class Cover(NamedTuple):
    title: str
    credit: str
    language: str


def pdf(
    file: PrintFile,
    cover: Cover,
    page: tuple[float, float],
    progress: Progress,
    dpi: float = PRINT_DPI,
    bleed: float = 0,
) -> bytes:
    """With `bleed`, each page says that it is trimmed by that much all round."""
    document = Document(page, f"{cover.title}: {file.title}", cover.credit, cover.language, file.sides)
    operators = Operators(side.node for side in file.pages)
    # From here on, a unit is 1 mm and y runs down. SVG's mitre limit is 4.
    opening = f"{1 / POINT:.6f} 0 0 {-1 / POINT:.6f} 0 {number(page[1] / POINT)} cm 4 M\n"
    streams: dict[str, tuple[str, set[str]]] = {}
    contents = []
    for done, side in enumerate(file.pages):
        if not done % 20:
            progress(file.name, done, len(file.pages))
        text = operators.of(side.node)
        if text not in streams:
            streams[text] = document.stream((opening + text).encode()), set(_FORM_NAME.findall(text))
        contents.append(streams[text])
    images = []
    if operators.rasters:
        from .images import embed_photos

        progress(f"the photos of {file.name}", 0, len(operators.rasters))
        images = embed_photos(document, operators.rasters, (side.node for side in file.pages), dpi)
    resources = _Resources(document, operators, images)
    for side, (stream, forms) in zip(file.pages, contents, strict=True):
        document.add_page(stream, resources.naming(forms), side.bookmarks, bleed)
    return document.content()


class _Resources:
    def __init__(self, document: Document, operators: Operators, images: list[str]) -> None:
        self._document = document
        tables = {
            "Font": [f"/{used.name} {embed(document, font, used)}" for font, used in operators.letters.fonts.items()],
            "ExtGState": [f"/G{n} <</ca {number(f)} /CA {number(s)}>>" for (f, s), n in operators.opacities.items()],
            "Shading": [f"/S{n} {_shading(gradient)}" for gradient, n in operators.gradients.items()],
        }
        self._shared = " ".join(f"/{k} {document.add('<<' + ' '.join(v) + '>>')}" for k, v in tables.items() if v)
        self._made: dict[frozenset[str], str] = {}
        self._objects = {f"I{index}": image for index, image in enumerate(images)}
        for index, (text, faded) in enumerate(operators.forms):
            group = {"Group": "<</S /Transparency>>"} if faded else {}
            resources = self.naming(set(_FORM_NAME.findall(text)))
            entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": _EVERYWHERE, "Resources": resources}
            self._objects[f"X{index}"] = document.stream(text.encode(), **entries, **group)

    def naming(self, forms: set[str]) -> str:
        if (key := frozenset(forms)) not in self._made:
            names = " ".join(f"/{form} {self._objects[form]}" for form in sorted(forms))
            self._made[key] = self._document.add(f"<<{self._shared} /XObject <<{names}>>>>")
        return self._made[key]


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
