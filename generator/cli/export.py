"""The export command. Its formats and their options come from the API."""

from pathlib import Path

import click

from .. import export_formats
from . import arguments, report
from .arguments import CONTENT, LANGUAGE, PRESET, PRINTING, OptionGroup, Request, flag, taking, value

_FORMATS = export_formats()


def _format_options() -> OptionGroup:
    """Returns a command-line option for each option that a format has. Several formats may share one."""
    options = {option.name: option for each in _FORMATS.values() for option in each.options}
    group: OptionGroup = {}
    for name, option in options.items():
        users = ", ".join(key for key, each in _FORMATS.items() if any(own.name == name for own in each.options))
        help_text = f"For {users}: {option.label}. {option.help}"
        if option.type is bool:
            group[name] = flag(option.flag, help=help_text)
        else:
            group[name] = value(
                option.flag, shown=name.upper(), help=help_text, type=option.type, default=option.default
            )
    return group


def _help() -> str:
    # In click, \b marks a paragraph that is not wrapped again.
    formats = "\n".join(f"{name:6} {each.description}" for name, each in _FORMATS.items())
    with_sheets = ", ".join(name for name, each in _FORMATS.items() if each.uses_printing_options)
    return (
        f"Write a kit for a card maker, a print shop, a cutter, a virtual table or the web.\n\n\b\n{formats}\n\n"
        f"--sides, --back-offset, --booklet, --bleed, --proof and --cutter apply only to: {with_sheets}."
    )


@click.command(help=_help(), short_help="Write a kit for a card maker, a cutter or the web.")
@click.argument("kit")
@value("--to", shown="FORMAT", help=f"One of {', '.join(_FORMATS)}.", required=True)
@arguments.output
@taking(_format_options() | PRESET | CONTENT | LANGUAGE | PRINTING)
def export(request: Request, kit: str, to: str, output: Path) -> None:
    from .. import export as export_kit

    with report.progress() as progress:
        result = export_kit(kit, to, progress=progress, **request)
    folder = result.save(output)
    report.warnings(result.warnings, request["draft"])
    files = report.plural(len(result.contents), "file")
    print(f"{result.title}, as {files}, is in {folder}", *result.notes, sep="\n  ")
