"""Makes a PDF of one piece or one document, without laying out the rest of its kit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.problems import Problem, UsageError
from ..core.progress import Progress, no_progress
from ..graphics.drawing import Group, Node, Paint, Shape
from ..graphics.trim import TrimShape, trim_of
from ..kit.load import Kit
from ..layout.tuck_box import Net
from ..render.pdf import PdfMetadata, pdf
from ..sheets import marks
from ..sheets.pages import PdfPage, PrintFile
from .request import Request, edition_for

if TYPE_CHECKING:
    from ..i18n.catalog import Catalog


@dataclass(frozen=True)
class Preview:
    parts: dict[str, str]  # the title of each part that these options print
    part: str
    ids: list[str]  # the ids of that part's pieces
    id: str
    pdf: bytes  # a page for each face, or the document's pages
    shape: str  # rectangle, round, hex, outline or page
    is_hidden: bool = False  # whether the piece is secret, so that the PDF has only its back, or else an empty page
    warnings: Sequence[Problem] = ()  # what is left to do on it, if it is a draft


def preview(
    kit: str | Path | Kit,
    part: str = "",
    piece: str = "",
    *,
    preset: str | None = None,
    options: Mapping[str, object] | None = None,
    lang: str | None = None,
    catalog: "str | Path | Catalog | None" = None,
    ink: str = "colour",
    proof: bool = False,
    reveal: bool = False,
    draft: bool = False,
    progress: Progress | None = None,
) -> Preview:
    """Returns the preview of a piece or a document.

    If the part or the piece does not exist, the first one is shown instead, because an editor may just have removed it.
    Secret fronts are shown only with `reveal`.
    """
    request = Request(preset=preset, options=options, lang=lang, catalog=catalog, ink=ink, progress=progress)
    edition = edition_for(kit, request | {"draft": draft, "back_offset": (0, 0)}, marks_translations=True)
    layout, printer = edition.layout, edition.printer
    with edition.reporting():
        parts = {name: each for name, each in edition.parts.items() if each.document or layout.piece_list.ids(name)}
        if not parts:
            raise UsageError("These options print nothing.")
        chosen = parts[part := part if part in parts else min(parts, key=lambda name: bool(parts[name].document))]
        ids = layout.piece_list.ids(part)
        piece = piece if piece in ids else "".join(ids[:1])
        if chosen.document:
            size, pages = printer.page, [page.node for page in layout.document(part, printer.page).pages]
        else:
            (laid_out,) = edition.stamped([layout.pieces(part, only=piece)], marks_draft=False)
            shown, trim_shape = laid_out.pieces[0], trim_of(chosen)
            size, net = (shown.width, shown.height), layout.piece_list.nets.get(part)
            faces = [(face, side) for side in ("front", "back") if (face := getattr(shown, side)) is not None]
            pages = [with_edge(face, trim_shape.of_side(side), net, proof) for face, side in faces]
    if is_hidden := chosen.secret and not reveal:
        pages = pages[1:] if chosen.back else [Group(())]
    file = PrintFile(part, chosen.title, "card", "single", [*map(PdfPage, pages)])
    content = pdf(file, PdfMetadata(edition.title, "", edition.translator.language), size, no_progress, dpi=200)
    titles = {name: str(each.title) for name, each in parts.items()}
    shape, left = "page" if chosen.document else trim_of(chosen).kind, edition.unfinished()
    return Preview(titles, part, ids, piece, content, shape, is_hidden, left)


def with_edge(face: Node, trim_shape: TrimShape, net: Net | None, proof: bool) -> Node:
    """Returns the face with a proof's overlay or, if its shape is not a standard one, with its cut line."""
    cut = net.outline if net else trim_shape.outline() if trim_shape.kind == "outline" else ()
    edge = marks.proof(trim_shape, net, 0) if proof else Shape(cut, marks.CUT)
    return Group((face, edge), clip=Shape(cut, Paint()) if cut else None)
