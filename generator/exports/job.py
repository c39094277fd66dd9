"""What an export format's function is given: the laid-out parts, and a place for its files and notes."""

from collections.abc import Sequence

from ..core.problems import Problem
from ..graphics.slots import Size
from ..layout.pieces import LaidOutPart
from ..pipeline.edition import Edition
from ..pipeline.request import Request
from .file_names import numbered
from .file_store import FileStore


class ExportJob:
    def __init__(
        self, request: Request, edition: Edition, parts: Sequence[LaidOutPart], selected: Sequence[str]
    ) -> None:
        """`selected` also names the parts that the format skips, so that a part has one number in every format."""
        self.request, self.edition = request, edition
        self.parts = parts  # each has at least one piece or page
        self.files = FileStore()
        self.notes: list[str] = []  # sentences for the user, shown after the export
        self.warnings: list[Problem] = []  # of the editions that the format builds
        self._stems = {name: numbered(number, len(selected), name) for number, name in enumerate(selected, 1)}

    def stem(self, part: LaidOutPart) -> str:
        """Returns the start of the names of a part's files, such as 01-cards."""
        return self._stems[part.name]


def size_text(size: Size) -> str:
    return f"{round(size[0], 1):g} x {round(size[1], 1):g} mm"
