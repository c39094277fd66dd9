"""The keywords that `prepare` and `export` share. They are the options of the commands, with the same defaults."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.progress import Progress, no_progress
from ..kit.load import Kit, open_kit
from ..sheets.printer import Offset, Printer, choose_printer
from .selection import Names

if TYPE_CHECKING:
    from ..i18n.catalog import Catalog
    from .edition import Edition


@dataclass(frozen=True)
class Request:
    preset: str | None = None
    only: Names = None
    pick: Names = None
    options: Mapping[str, object] | None = None
    lang: str | None = None
    catalog: "str | Path | Catalog | None" = None
    draft: bool = False
    paper: str | None = None
    ink: str = "colour"
    sides: str = "long-edge"
    back_offset: Offset | None = None
    booklet: bool = False
    bleed: bool = False
    proof: bool = False
    progress: Progress | None = None

    def printer(self) -> Printer:
        return choose_printer(self.paper, self.ink, self.sides, self.back_offset, self.booklet, self.bleed, self.proof)

    def edition(self, kit: str | Path | Kit) -> "Edition":
        """Checks the request, loads the kit, and runs its checks."""
        from ..i18n.selection import translator_for
        from .edition import Edition

        printer, kit = self.printer(), open_kit(kit)
        translator = translator_for(kit, self.lang, self.catalog, self.draft)
        return Edition(kit, self.options or {}, translator, printer, self.progress or no_progress, preset=self.preset)
