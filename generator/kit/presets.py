"""Finds the preset that a request names, and checks a kit's presets against its options and parts."""

from collections.abc import Iterable, Iterator

from ..core.problems import InvalidValue, Problem, UsageError, suggest
from .options import setting
from .schema import KitFile
from .values import fold


def _key(name: str, keys: Iterable[str]) -> str | None:
    return next((key for key in keys if fold(key) == fold(name)), None)


def preset_named(spec: KitFile, name: str | None) -> str:
    """Returns a preset's name as the kit spells it. No name gives an empty text, which stands for the whole kit."""
    if not name:
        return ""
    if (key := _key(name, spec.presets)) is None:
        hint = suggest(name, spec.presets) if spec.presets else "It has no presets, so leave out --preset."
        raise UsageError(f'{spec.title} has no preset "{name}". {hint}')
    return key


def parts_of(spec: KitFile, preset: str) -> list[str]:
    """Returns the names of a preset's parts, or of all parts, in the kit's order."""
    listed = {*map(fold, spec.presets[preset].parts)} if preset else set()
    return [name for name in spec.parts if not listed or fold(name) in listed]


def preset_problems(spec: KitFile) -> Iterator[Problem]:
    for preset in spec.presets.values():
        for name, value in preset.options.items():
            place = preset.at("options", name)
            if (key := _key(name, spec.options)) is None:
                yield place.problem("unknown-key", f'There is no option "{name}".', suggest(name, spec.options), name)
                continue
            try:
                setting(key, spec.options[key], value)
            except InvalidValue as error:
                yield error.at(place)
        for index, name in enumerate(preset.fixed):
            if _key(name, spec.options) is None:
                cause = f'There is no option "{name}".'
                yield preset.at("fixed", index).problem("unknown-key", cause, suggest(name, spec.options), name)
        for index, name in enumerate(preset.parts):
            if _key(name, spec.parts) is None:
                cause = f'There is no part "{name}".'
                yield preset.at("parts", index).problem("unknown-part", cause, suggest(name, spec.parts), name)
