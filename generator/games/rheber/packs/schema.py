"""The schema of a pack's YAML file."""

from typing import Annotated, Literal

from ....core.problems import InvalidValue
from ....kit.models import Model
from ....kit.schema import FORMAT_KEY, Format, Language, Lowercase, TextList, key
from ..puzzles.drawing_json import PER_SIDE

LEVELS = ("basic", "intermediate", "advanced")
DIFFICULTIES = ("very-easy", "easy", "medium", "difficult", "very-difficult")
PHOTOS = (".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp", ".heic", ".heif")
MOST_MANIFESTOS = 500


class Manifesto(Model):
    name: str = key("What it is called in the Gallerist's companion.")
    rule: str = key("The secret rule, such as: some triangle is inside a circle.", "")
    world: str = key("A rule that all twelve drawings follow.", "")
    level: Annotated[Literal["basic", "intermediate", "advanced"], Lowercase] | None = key(
        "Its deck. Default: an estimate.", None
    )
    difficulty: str = key("How hard it is, which sets the levels on its card. Default: an estimate.", "")
    hint: str = key("The Written Hint. Default: the rule.", "")
    tip: str = key("How the Gallerist decides doubtful doodles.", "")
    spoken: TextList = key(
        "Up to three spoken hints, from subtle to plain. An empty one gets its default.", [], max_length=3
    )
    seed: int = key("Another number gives other drawings.", 0)
    originals: TextList = key("Your own drawings that follow the rule.", [], max_length=PER_SIDE)
    fakes: TextList = key("Your own drawings that break it.", [], max_length=PER_SIDE)

    def _check(self, given: set[str]) -> None:
        if not self.rule and not len(self.originals) == len(self.fakes) == PER_SIDE:
            hint = f'Give it a "rule". Or give {PER_SIDE} "originals" and {PER_SIDE} "fakes".'
            raise InvalidValue("missing-key", f'"{self.name}" has neither a rule nor twelve drawings.', hint, self.name)


class PackFile(Model):
    format: Format = FORMAT_KEY
    title: str = key("The pack's name.", "")
    credit: str = key("Who made it.", "")
    language: Language = key("The language of its names, hints and tips, and of its cards. Rules are in English.", "en")
    manifestos: list[Manifesto] = key("One for each card.", min_length=1, max_length=MOST_MANIFESTOS)

    @property
    def is_english(self) -> bool:
        return self.language.partition("-")[0] == "en"
