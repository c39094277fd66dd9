"""Builds a PDF from its objects. This is the only module that uses ReportLab, and it does so without a canvas."""

from collections.abc import Callable, Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc
from zlib_ng import zlib_ng

from ..core.languages import reads_right_to_left
from .xmp import xmp_packet

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def compressed(content: bytes, level: int = 3) -> bytes:
    return zlib_ng.compress(content, level)


def text_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


class _RawObject(pdfdoc.PDFObject):
    def __init__(self, source: bytes) -> None:
        self.source = source

    def format(self, document: Any) -> bytes:
        """Gives up the source, since ReportLab keeps a copy. A deck's photos are then in memory only once."""
        source, self.source = self.source, b""
        return source


class PdfDocument:
    def __init__(self, page_entries: str, title: str, author: str, language: str, sides: str) -> None:
        """`page_entries` are those that the dictionaries of all pages have, such as their MediaBox."""
        document: Any = pdfdoc.PDFDocument(invariant=1, lang=language, pdfVersion=(1, 7))
        document.setTitle(title)
        document.setAuthor(author)
        document.setSubject("Print at actual size (100%)")
        document.setCreator("kitpress")
        preferences = document.Catalog.ViewerPreferences = pdfdoc.ViewerPreferencesPDFDictionary()
        preferences["DisplayDocTitle"], preferences["PrintScaling"] = "true", "None"
        if reads_right_to_left(language):
            preferences["Direction"] = "R2L"
        # Without this key, a print dialog would keep its last setting.
        preferences["Duplex"] = _DUPLEX.get(sides, "Simplex")
        self._document = document
        self._page = f"/Type /Page /Parent {self._reference(document.Pages)} {page_entries}"
        self._standards: list[str] = []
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

    def reserve(self) -> tuple[str, Callable[[str], None]]:
        """Returns the reference to an object that is written later, and the function that writes it."""
        item = _RawObject(b"null")
        return self._reference(item), lambda source: setattr(item, "source", source.encode("ascii"))

    def add_to_catalog(self, key: str, source: str) -> None:
        catalog = self._document.Catalog
        catalog.__Defaults__ = {**catalog.__Defaults__, key: _RawObject(source.encode("ascii"))}
        catalog.__Refs__ = [each for each in catalog.__Refs__ if each != key]

    def conform_to(self, properties: str, version: tuple[int, int] = (1, 7)) -> None:
        """Names a standard in the metadata. `properties` are XMP attributes, and `version` is the standard's of PDF."""
        self._standards.append(properties)
        if version < self._document._pdfVersion:
            self._document._pdfVersion = version
            del self._document.Catalog.ViewerPreferences.dict["Duplex"]  # This key is new in PDF 1.7.

    def stream(self, content: bytes, Filter: str = "/FlateDecode", **entries: str) -> str:
        """Stores content that is already encoded with `Filter`, and returns the reference to it."""
        self._document.updateSignature(str(zlib_ng.crc32(content)))
        entries = {"Filter": Filter, "Length": str(len(content)), **entries}
        head = f"<<{' '.join([f'/{key} {value}' for key, value in entries.items() if value])}>>"
        return self._reference(_RawObject(b"%s\nstream\n%s\nendstream\n" % (head.encode("ascii"), content)))

    def add_page(self, contents: str, resources: str, bookmarks: Iterable[tuple[str, int]], entries: str = "") -> str:
        """Returns the reference to the new page. `entries` are added to its dictionary."""
        for title, level in bookmarks:
            name, self._level = f"b{len(self._bookmarks)}", min(level - 1, self._level + 1)
            destination: Any = pdfdoc.Destination(name)
            destination.fit()
            destination.setPage(self._document.thisPageRef())
            self._bookmarks[name] = destination
            self._document.outline.addOutlineEntry(name, self._level, title)
        page = _RawObject(f"<<{self._page} /Contents {contents} /Resources {resources}{entries}>>".encode())
        self._document.addPage(page)
        return self._reference(page)

    def _bookmarkReference(self, name: str) -> Any:
        """Returns a bookmark's destination. ReportLab's outline calls this, as it would on a canvas."""
        return self._bookmarks[name]

    def content(self) -> bytes:
        if document := self._standards and self._document:
            info, date = document.info, "{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z".format(*document._timeStamp.YMDhms)
            info.digest(document.signature)
            packet = xmp_packet(
                info.title, info.author, info.subject, info.producer, date, document.signature.digest(), self._standards
            )
            self.add_to_catalog("Metadata", self.stream(packet, Filter="", Type="/Metadata", Subtype="/XML"))
        return bytes(self._document.GetPDFData(self))
