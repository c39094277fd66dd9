"""A catalog's entries, the piece that each lands on, and saving them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import polib

from .. import api
from ..authoring.catalog_update import catalog_path, save, translate
from ..core import languages
from ..core.problems import InvalidValue, KitError, UsageError
from ..core.progress import Progress
from ..i18n.catalog import COUNTS, Catalog
from ..i18n.checks import check
from ..i18n.entries import is_finished, mark_for_review, set_texts, texts_of
from ..i18n.message import Message, MessageKey
from ..i18n.selection import language_named
from ..i18n.translator import Scene
from ..pipeline.previews import preview
from .pictures import faces, inline
from .requests import CatalogRequest, Edit, EditsRequest
from .workspace import Changed, Workspace, version_of

_PAGE_PIXELS = 1600
_EXAMPLES = 4  # numbers that are shown for each plural form


@dataclass
class OpenCatalog:
    catalog: Catalog
    version: str
    homes: dict[MessageKey, tuple[Message, Scene]]


def open_catalog(workspace: Workspace, request: CatalogRequest, progress: Progress) -> dict[str, Any]:
    language, kit = language_named(request.lang), api.open_kit(workspace.kit(request.kit))
    path = catalog_path(kit, language)
    if not any(path.resolve().is_relative_to(folder) for folder in (workspace.folder, kit.files.folder)):
        raise UsageError(f"{path.name} leads out of the kit's folder.")
    done = translate(kit, language, progress=progress)
    catalog = Catalog(done.catalog, language)
    workspace.catalogs[request.kit, language] = OpenCatalog(catalog, version_of(done.catalog), done.homes)
    samples = [[n for n in COUNTS if catalog.form_of(n) == form][:_EXAMPLES] for form in range(catalog.forms)]
    return {
        "lang": language,
        "name": languages.name_of(language),
        "file": catalog.file,
        "direction": "rtl" if languages.reads_right_to_left(language) else "ltr",
        "forms": [", ".join(map(str, numbers)) or "very large numbers" for numbers in samples],
        "entries": [_described(entry) for entry in catalog.entries.values()],
    }


def _described(entry: polib.POEntry) -> dict[str, Any]:
    return {
        "context": entry.msgctxt,
        "source": entry.msgid,
        "plural": entry.msgid_plural,
        "texts": texts_of(entry),
        "review": entry.fuzzy,
        "was": entry.previous_msgid,
        "notes": entry.comment,
        "place": ":".join(entry.occurrences[0]) if entry.occurrences else "",
    }


def _opened(workspace: Workspace, request: CatalogRequest) -> OpenCatalog:
    if (request.kit, request.lang) not in workspace.catalogs:
        raise UsageError("This catalog is not open. Reload the page: your draft is kept.")
    return workspace.catalogs[request.kit, request.lang]


def _apply(catalog: Catalog, edits: Sequence[Edit]) -> None:
    if strays := [edit.source for edit in edits if (edit.context, edit.source) not in catalog.entries]:
        raise UsageError(f'The catalog no longer has "{strays[0][:40]}". Reload the page: your draft is kept.')
    for edit in edits:
        entry = catalog.entries[edit.context, edit.source]
        set_texts(entry, edit.texts)
        mark_for_review(entry, False)


@contextmanager
def _trying(catalog: Catalog, edits: Sequence[Edit]) -> Iterator[None]:
    before = [
        (entry, dict(vars(entry))) for edit in edits if (entry := catalog.entries.get((edit.context, edit.source)))
    ]
    try:
        _apply(catalog, edits)
        yield
    finally:
        for entry, state in before:
            vars(entry).update(state)


def try_out(workspace: Workspace, request: EditsRequest, progress: Progress) -> dict[str, Any]:
    """The piece that the last edit lands on, as it would be printed. Nothing is saved."""
    opened, edit, kit = _opened(workspace, request), request.edits[-1], workspace.kit(request.kit)
    with _trying(opened.catalog, request.edits):
        if (edit.context, edit.source) not in opened.homes:
            raise UsageError("The kit has changed since this catalog was opened. Reload the page: your draft is kept.")
        source, scene = opened.homes[edit.context, edit.source]
        try:
            for text in filter(str.strip, edit.texts):
                check(source, text.strip(), request.lang)
        except InvalidValue as error:
            raise KitError([error.at(opened.catalog.at(opened.catalog.entries[edit.context, edit.source]))]) from None
        choices: dict[str, Any] = {
            "options": scene.options,
            "lang": request.lang,
            "catalog": opened.catalog,
            "progress": progress,
        }
        if scene.part:
            return {"faces": faces(preview(kit, scene.part, scene.id, near=source.place, **choices))}
        printout = api.prepare(kit, draft=True, **choices)
        return {"faces": [{"src": inline(printout.contents[printout.files[0].name], 0, _PAGE_PIXELS), "shape": "page"}]}


def _is_overtaken(catalog: Catalog, edit: Edit) -> bool:
    """Whether another tab or program has translated this text since the page read it."""
    entry = catalog.entries.get((edit.context, edit.source))
    if entry is None or edit.was is None:
        return False
    return all(texts_of(entry) != [text.strip() for text in texts] for texts in (edit.was, edit.texts))


def save_edits(workspace: Workspace, request: EditsRequest, progress: Progress) -> dict[str, Any]:
    opened = _opened(workspace, request)
    path = opened.catalog.path
    is_overtaken = any(_is_overtaken(opened.catalog, edit) for edit in request.edits)
    if (is_overtaken or version_of(path) != opened.version) and not request.merge:
        raise Changed(path.name)
    catalog = Catalog(path, request.lang) if request.merge and path.exists() else opened.catalog
    with _trying(catalog, request.edits):
        try:
            save(path, catalog.po)
        except KitError as error:
            raise UsageError(error.problems[0].message) from None  # its hint is for the command line
    opened.catalog, opened.version = Catalog(path, request.lang), version_of(path)
    return {"finished": sum(map(is_finished, opened.catalog.entries.values()))}


ACTIONS = (open_catalog, try_out, save_edits)
