"""Parses the values of a kit's options."""

from collections.abc import Mapping

from ..core.problems import InvalidValue, UsageError, listed, suggest
from .schema import Option, Preset
from .values import fold

Setting = int | str | bool

_BOOLEANS = dict.fromkeys(("yes", "true", "on", "1"), True) | dict.fromkeys(("no", "false", "off", "0"), False)


def choices(option: Option) -> str:
    """Describes in words the values that an option accepts."""
    if option.text:
        return option.text
    if option.min is not None:
        return f"{option.min} to {option.max}"
    return listed(option.values or ("yes", "no"), "or")


def setting(name: str, option: Option, value: object) -> Setting:
    """Parses one option's value. Raises InvalidValue if the option does not accept it."""
    if option.text:
        return str(value).strip()
    text = fold(value)
    if option.min is not None and option.max is not None:
        if text.removeprefix("-").isdecimal() and len(text) < 10 and option.min <= int(text) <= option.max:
            return int(text)
    elif option.values:
        for choice in option.values:
            if fold(choice) == text:
                return choice
    elif text in _BOOLEANS:
        return _BOOLEANS[text]
    raise InvalidValue("invalid-choice", f'"{value}" is not a choice for {name}.', f"Use {choices(option)}.", value)


def settings(
    options: Mapping[str, Option], given: Mapping[str, object], preset: Preset | None = None
) -> dict[str, Setting]:
    """Returns every option's value by its folded name, which is the name that templates use.

    The value is the given one, or else the preset's, or else the default.
    """
    known = {fold(name): (name, option) for name, option in options.items()}
    defaults = {fold(name): value for name, value in preset.options.items()} if preset else {}
    values = {key: setting(name, option, defaults.get(key, option.default)) for key, (name, option) in known.items()}
    fixed = {key: values[key] for key in map(fold, preset.fixed if preset else ()) if key in values}
    seen: dict[str, Setting] = {}
    for name, value in given.items():
        if fold(name) not in known:
            raise UsageError(f'There is no option "{name}". {suggest(name, options)}')
        try:
            values[fold(name)] = setting(*known[fold(name)], value)
        except InvalidValue as error:
            raise error.as_usage() from None
        if preset and fixed.get(fold(name), values[fold(name)]) != values[fold(name)]:
            cause = f'In "{preset.title}", {name} is always {fixed[fold(name)]}.'
            raise UsageError(f"{cause} Leave that option as it is, or print the whole kit.")
        if seen.setdefault(fold(name), values[fold(name)]) != values[fold(name)]:
            raise UsageError(f'The option "{name}" is set twice, to different values. Set it once.')
    return values
