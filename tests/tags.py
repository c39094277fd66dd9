"""Reads a tagged PDF as a screen reader would: the tree with pikepdf, and the text of its marks with pdfium."""

import io
from collections import defaultdict
from typing import NamedTuple

import pikepdf
import pypdfium2
from pypdfium2 import raw


class Tag(NamedTuple):
    role: str
    kids: list  # of tags and texts
    alt: str
    attributes: dict
    lang: str

    def all(self, *roles):
        inner = [tag for kid in self.kids if isinstance(kid, Tag) for tag in kid.all(*roles)]
        return [self, *inner] if self.role in roles else inner

    @property
    def text(self):
        """What is read aloud, with a figure's description in square brackets."""
        if self.alt:
            return f"[{self.alt}]"
        return " ".join("".join(kid if isinstance(kid, str) else f" {kid.text} " for kid in self.kids).split())

    @property
    def outline(self):
        """The tree in one line, as in L(LI(Lbl P))."""
        inner = " ".join(kid.outline for kid in self.kids if isinstance(kid, Tag))
        return f"{self.role}({inner})" if inner else self.role


def marked_texts(content):
    """Returns the text of each mark by its page and number. The number of what has no mark is -1."""
    texts = defaultdict(str)
    for number, page in enumerate(pypdfium2.PdfDocument(content)):
        letters = page.get_textpage()
        for index in range(letters.count_chars()):
            if not raw.FPDFText_IsGenerated(letters, index):
                mark = raw.FPDFPageObj_GetMarkedContentID(raw.FPDFText_GetTextObject(letters, index))
                texts[number, mark] += chr(raw.FPDFText_GetUnicode(letters, index))
    return texts


def read_tags(content):
    pdf, texts = pikepdf.open(io.BytesIO(content)), marked_texts(content)
    pages = {page.objgen: number for number, page in enumerate(pdf.pages)}

    def read(kid, parent=None):
        if isinstance(kid, int):
            return texts[pages[parent.Pg.objgen], kid]
        if "/MCID" in kid:
            return read(kid.MCID, kid)
        attributes = {key[1:]: value for key, value in kid.get("/A", {}).items()}
        kids = [read(each, kid) for each in kid.K]
        return Tag(str(kid.S)[1:], kids, str(kid.get("/Alt", "")), attributes, str(kid.get("/Lang", "")))

    return read(pdf.Root.StructTreeRoot.K)
