"""Describes a kit without building it: its title, presets, parts, options and languages."""

from dataclasses import dataclass
from pathlib import Path

from ..core.problems import InvalidValue
from ..i18n.locale_folders import languages_of
from ..kit.files import BUNDLED_KITS
from ..kit.load import Kit, bundled_names, open_kit
from ..kit.options import Setting, choices, setting, settings
from ..kit.presets import parts_of
from ..kit.schema import Option
from ..kit.values import fold


@dataclass(frozen=True)
class OptionSummary:
    name: str  # as templates spell it
    default: Setting
    about: str
    min: int | None
    max: int | None
    values: list[str]
    text: str
    _option: Option

    def accepts(self, value: object) -> bool:
        """Returns whether the option can be set to the value."""
        try:
            setting(self.name, self._option, value)
        except InvalidValue:
            return False
        return True


@dataclass(frozen=True)
class PresetSummary:
    name: str
    title: str
    about: str
    defaults: dict[str, Setting]  # of all the kit's options
    parts: list[str]
    fixed: list[str]  # the options that cannot be changed in it


@dataclass(frozen=True)
class KitSummary:
    name: str
    title: str
    about: str
    parts: list[str]
    options: dict[str, str]  # each option's choices and default, in words
    option_details: list[OptionSummary]
    languages: list[str]
    presets: list[PresetSummary]


def describe(kit: str | Path | Kit) -> KitSummary:
    """Returns a summary of a kit. Raises KitError if its kit.yaml or its data cannot be loaded."""
    kit = open_kit(kit)
    spec, defaults = kit.spec, settings(kit.spec.options, {})
    in_words = {name: f"{choices(option)} (default {option.default})" for name, option in spec.options.items()}
    details = [
        OptionSummary(fold(name), defaults[fold(name)], each.about, each.min, each.max, [*each.values], each.text, each)
        for name, each in spec.options.items()
    ]
    presets = [
        PresetSummary(
            name,
            each.title,
            each.about,
            settings(spec.options, {}, each),
            parts_of(spec, name),
            [*map(fold, each.fixed)],
        )
        for name, each in spec.presets.items()
    ]
    return KitSummary(kit.name, spec.title, spec.about, [*spec.parts], in_words, details, languages_of(kit), presets)


def bundled_kits() -> dict[str, Path]:
    """Returns the folder of each bundled kit by name, without loading any of them."""
    return {name: BUNDLED_KITS / name for name in bundled_names()}


def kits() -> list[KitSummary]:
    """Returns a summary of each bundled kit."""
    return [describe(folder) for folder in bundled_kits().values()]
