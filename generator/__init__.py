"""Print-and-play games from YAML and templates. docs/api.md describes the names that are exported here."""

from importlib import import_module
from typing import TYPE_CHECKING

from .core.problems import FileChanged, KitError, Problem, UsageError
from .core.progress import Progress

if TYPE_CHECKING:
    from .api import build, calibration, font_file, json_schema, language_name, score, translate
    from .authoring.catalog_editor import CatalogEdit, CatalogEditor
    from .authoring.deck_stats import Stats, stats
    from .authoring.editing.editor import KitEditor
    from .authoring.file_edit import FileEdit
    from .authoring.kit_summary import KitSummary, bundled_kits, describe, kits
    from .authoring.linked_sheets import pull
    from .authoring.new_kit import new
    from .authoring.outdated_cells import accept_translations
    from .core.languages import local_paper
    from .exports.registry import export_formats
    from .exports.run import export
    from .i18n.translation_record import TRANSLATION_RECORD, record_translations
    from .kit.data import worksheets
    from .kit.load import find_kit, open_kit
    from .pipeline.batch import prepare_all
    from .pipeline.changes import Changes
    from .pipeline.previews import Preview, preview
    from .pipeline.printout import Printout, check, prepare
    from .pipeline.watch import watch
    from .render.manifest import MANIFEST
    from .sheets.printer import printer_settings_file, save_back_offset, saved_back_offset
    from .text.icon_names import icon_names

__all__ = [
    "MANIFEST",
    "TRANSLATION_RECORD",
    "CatalogEdit",
    "CatalogEditor",
    "Changes",
    "FileChanged",
    "FileEdit",
    "KitEditor",
    "KitError",
    "KitSummary",
    "Preview",
    "Printout",
    "Problem",
    "Progress",
    "Stats",
    "UsageError",
    "accept_translations",
    "build",
    "bundled_kits",
    "calibration",
    "check",
    "describe",
    "export",
    "export_formats",
    "find_kit",
    "font_file",
    "icon_names",
    "json_schema",
    "kits",
    "language_name",
    "local_paper",
    "new",
    "open_kit",
    "prepare",
    "prepare_all",
    "preview",
    "printer_settings_file",
    "pull",
    "record_translations",
    "save_back_offset",
    "saved_back_offset",
    "score",
    "stats",
    "translate",
    "watch",
    "worksheets",
]
_NAMES_BY_MODULE = {
    ".api": ("build", "calibration", "font_file", "json_schema", "language_name", "score", "translate"),
    ".authoring.catalog_editor": ("CatalogEdit", "CatalogEditor"),
    ".authoring.editing.editor": ("KitEditor",),
    ".authoring.file_edit": ("FileEdit",),
    ".authoring.deck_stats": ("Stats", "stats"),
    ".authoring.kit_summary": ("KitSummary", "bundled_kits", "describe", "kits"),
    ".authoring.linked_sheets": ("pull",),
    ".authoring.new_kit": ("new",),
    ".authoring.outdated_cells": ("accept_translations",),
    ".core.languages": ("local_paper",),
    ".exports.registry": ("export_formats",),
    ".exports.run": ("export",),
    ".i18n.translation_record": ("TRANSLATION_RECORD", "record_translations"),
    ".kit.data": ("worksheets",),
    ".kit.load": ("find_kit", "open_kit"),
    ".pipeline.batch": ("prepare_all",),
    ".pipeline.changes": ("Changes",),
    ".pipeline.previews": ("Preview", "preview"),
    ".pipeline.printout": ("Printout", "check", "prepare"),
    ".pipeline.watch": ("watch",),
    ".text.icon_names": ("icon_names",),
    ".render.manifest": ("MANIFEST",),
    ".sheets.printer": ("printer_settings_file", "save_back_offset", "saved_back_offset"),
}

if not TYPE_CHECKING:  # a type checker would otherwise accept any misspelt name

    def __getattr__(name: str) -> object:
        """Imports a name's module on first use, so that a program loads only the parts that it needs."""
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(import_module(module, __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
