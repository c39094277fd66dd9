"""Builds a PDF from its objects. This is the only module that uses ReportLab, and it does so without a canvas."""

import zlib
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc
from zlib_ng import zlib_ng

from ..core.languages import reads_right_to_left
from ..core.units import POINT
from .numbers import numbers

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def compressed(content: bytes, level: int = 3) -> bytes:
    return zlib_ng.compress(content, level)


class _RawObject(pdfdoc.PDFObject):
    def __init__(self, source: bytes) -> None:
        self._source = source

    def format(self, document: Any) -> bytes:
        return self._source


def _boxes(page: tuple[float, float], bleed: float) -> str:
    width, height, inset = (length / POINT for length in (*page, bleed))
    whole, trim = numbers((0, 0, width, height)), numbers((inset, inset, width - inset, height - inset))
    return f"/MediaBox [{whole}] /BleedBox [{whole}] /TrimBox [{trim}]" if bleed else f"/MediaBox [{whole}]"


class PdfDocument:
    def __init__(
        self, page: tuple[float, float], title: str, author: str, language: str, sides: str, bleed: float
    ) -> None:
        document: Any = pdfdoc.PDFDocument(invariant=1, lang=language, pdfVersion=(1, 7))
        document.setTitle(title)
        document.setAuthor(author)
        document.setSubject("Print at actual size (100%)")
        document.setCreator("kitpress")
        preferences = document.Catalog.ViewerPreferences = pdfdoc.ViewerPreferencesPDFDictionary()
        preferences["DisplayDocTitle"], preferences["PrintScaling"] = "true", "None"
        if reads_right_to_left(language):
            preferences["Direction"] = "R2L"
        if sides in _DUPLEX:
            preferences["Duplex"] = _DUPLEX[sides]
        self._document = document
        self._page = f"/Type /Page /Parent {self._reference(document.Pages)} {_boxes(page, bleed)}"
        self._bookmarks: dict[str, Any] = {}
        self._level = -1

    def open_one_page_at_a_time(self) -> None:
        """Asks the viewer not to show the second page below or beside the first."""
        self._document.Catalog.setPageLayout("SinglePage")

    def _reference(self, item: object) -> str:
        number, version = self._document.idToObjectNumberAndVersion[self._document.Reference(item).name]
        return f"{number} {version} R"

    def add(self, source: str) -> str:
        """Stores an object written in PDF's own syntax, and returns the reference to it."""
        return self._reference(_RawObject(source.encode("ascii")))

    def stream(self, content: bytes, Filter: str = "/FlateDecode", **entries: str) -> str:
        """Stores content that is already encoded with `Filter`, and returns the reference to it."""
        self._document.updateSignature(str(zlib.crc32(content)))
        head = f"<</Filter {Filter} /Length {len(content)}{''.join([f' /{k} {v}' for k, v in entries.items()])}>>"
        return self._reference(_RawObject(b"%s\nstream\n%s\nendstream\n" % (head.encode("ascii"), content)))

    def add_page(self, contents: str, resources: str, bookmarks: Iterable[tuple[str, int]]) -> None:
        for title, level in bookmarks:
            name, self._level = f"b{len(self._bookmarks)}", min(level - 1, self._level + 1)
            destination: Any = pdfdoc.Destination(name)
            destination.fit()
            destination.setPage(self._document.thisPageRef())
            self._bookmarks[name] = destination
            self._document.outline.addOutlineEntry(name, self._level, title)
        self._document.addPage(_RawObject(f"<<{self._page} /Contents {contents} /Resources {resources}>>".encode()))

    def _bookmarkReference(self, name: str) -> Any:
        """Returns a bookmark's destination. ReportLab's outline calls this, as it would on a canvas."""
        return self._bookmarks[name]

    def content(self) -> bytes:
        return bytes(self._document.GetPDFData(self))
