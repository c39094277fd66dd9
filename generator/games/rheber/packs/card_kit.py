"""Rheber's kit with other manifestos in place of its own, and one of its cards as a file."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.units import INCH
from ....kit.files import BUNDLED_KITS
from ....kit.load import Kit, open_kit
from ....pipeline.printout import make_printout
from ....sheets.printer import choose_printer
from . import deck

_KIT = "rheber"
_PIXELS_PER_MM = 300 / INCH


def card_file(kit: Kit, suffix: str) -> bytes:
    from ....i18n.translator import Translator
    from ....pipeline.edition import Edition

    edition = Edition(kit, {}, Translator(kit.spec.language), choose_printer(None, "colour", "long-edge", None))
    if suffix == ".pdf":
        printout = make_printout(edition, with_guide=False)
        return printout.contents[printout.files[0].name]
    from ....render.bitmaps import png
    from ....render.svg import svg

    piece = edition.layout.pieces("manifestos")[0]
    return svg(piece.front, piece.width, piece.height) if suffix == ".svg" else png(piece, _PIXELS_PER_MM)


def card_kit(
    name: str, cards: list[deck.ManifestoCard], parts: Sequence[str], title: str = "", credit: str = ""
) -> Kit:
    kit = open_kit(BUNDLED_KITS / _KIT)
    changes = {"parts": {part: kit.spec.parts[part] for part in parts}, "bring": [], "title": title or kit.spec.title}
    changes["credit"] = f"{credit} {kit.spec.credit}".strip()
    return replace(
        kit, name=name, spec=kit.spec.model_copy(update=changes), data={**kit.data, "manifesto_pack": tuple(cards)}
    )
