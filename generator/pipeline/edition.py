"""One kit with one choice of options, language and ink: what both printing and exporting start from."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from ..core.problems import KitError, LimitExceeded, Problem, UsageError, raise_if_any, suggest
from ..core.progress import Progress, no_progress
from ..i18n.pseudo import PSEUDO
from ..i18n.translator import Translator
from ..kit.file_names import portable_name
from ..kit.load import Kit
from ..kit.options import settings
from ..kit.schema import Part
from ..kit.values import fold, slug
from ..layout.pieces import Layout
from ..rules.game import checked_game
from ..sheets.printer import Printer


class Edition:
    def __init__(
        self,
        kit: Kit,
        options: Mapping[str, object],
        translator: Translator,
        printer: Printer,
        progress: Progress = no_progress,
    ) -> None:
        self.kit, self.translator, self.printer, self.progress = kit, translator, printer, progress
        self.layout = Layout(kit, printer, translator, progress)
        self.choose(options)

    def choose(self, options: Mapping[str, object]) -> None:
        self.chosen = settings(self.kit.spec.options, options)
        self.game = checked_game(self.kit, self.chosen)
        self.layout.choose({**self.chosen, "game": self.game} if self.game else self.chosen)

    @property
    def title(self) -> str:
        return str(self.translator.say(self.layout.about["title"]))

    @property
    def credit(self) -> str:
        return str(self.translator.say(self.layout.about["credit"]))

    def name(self, only: str | None, picks: Sequence[str]) -> str:
        """Of its folder. Anything less than the whole kit leaves the whole kit's folder alone."""
        language = PSEUDO if self.translator.is_made_up else self.translator.language * self.translator.rewrites_kit
        words = self.kit.name, language, f"only-{slug(only)}" * (only is not None), "reprint" * bool(picks)
        return portable_name("-".join(filter(None, (*words, "proof" * self.printer.proof))))

    def parts(self, only: str | None) -> dict[str, Part]:
        if only is None:
            return self.layout.parts
        spec = self.kit.spec
        if (name := next((key for key in spec.parts if fold(key) == fold(only)), None)) is None:
            raise UsageError(f'{spec.title} has no part "{only}". {suggest(only, spec.parts)}')
        if name not in self.layout.parts:
            needs = " or ".join(part.when for part in spec.parts[name])
            raise UsageError(f'The part "{only}" is not printed with these options. It needs: {needs}')
        return {name: self.layout.parts[name]}

    def picked(self, parts: Mapping[str, Part], picks: Sequence[str]) -> dict[str, set[str]]:
        """The ids that were picked, for each part that has any."""
        picks = [each for pick in picks for each in ([pick] if "=" in pick else pick.split(",")) if each.strip()]
        found = {name: self.layout.picked(name, picks) for name, part in parts.items() if not part.document}
        for pick in picks:
            if not any(ids[pick] for ids in found.values()):
                known = (identity for name in found for identity in self.layout.ids(name))
                raise UsageError(f'"{pick}" picks no piece. {suggest(pick, known)} A pick may also be column=value.')
        return {name: ids for name, each in found.items() if (ids := set().union(*each.values()))}

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Reports the faults of a translation together with those of the work inside, each where it is mended."""
        try:
            yield
        except KitError as error:
            hidden = [] if isinstance(error, LimitExceeded) else self.layout.problems_in_backlog()
            raise KitError(self.translator.blamed(KitError(error.problems + hidden).problems)) from None
        raise_if_any(self.translator.blamed([]))

    def warnings(self) -> list[Problem]:
        return [*self.kit.warnings, *self.layout.warnings(), *self.translator.warnings()]
