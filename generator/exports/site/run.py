"""Builds every edition that the site offers, and writes the site's pages for each language."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from ...core.languages import name_of, reads_right_to_left
from ...core.problems import UsageError
from ...i18n.locale_folders import languages_of
from ...i18n.selection import language_named
from ...layout.kit_layout import preset_texts
from ...pipeline.edition import Edition
from ...pipeline.printout import Printout, make_printout
from ...pipeline.request import edition_for
from ...sheets.guide import choice_words
from ..file_names import ascii_slug
from ..job import ExportJob
from .pages import add_pages, page_name, words
from .phone import secret_decks
from .pictures import SitePictures
from .style import add_style

_PAPERS = ("a4", "letter")


def export_site(job: ExportJob, languages: str) -> None:
    """The request's language, paper and preset each narrow the site to that one."""
    request, kit = job.request, job.edition.kit
    has_one_language = bool(request.get("lang") or request.get("catalog"))
    if languages and has_one_language:
        raise UsageError("--languages cannot be given with --lang or --catalog. Leave one of them out.")
    named = [*dict.fromkeys(map(language_named, languages.replace(",", " ").split()))]
    codes = [job.edition.translator.language] if has_one_language else named or languages_of(kit)
    presets = [job.edition.preset] if request.get("preset") else [*kit.spec.presets, ""]
    papers = [job.edition.printer.paper] if request.get("paper") else _PAPERS
    steps, done, code = len(codes) * (len(presets) * len(papers) + 1), 0, ""

    def report(*_: object) -> None:
        job.edition.progress(f"the site in {name_of(code)}", 100 * done // steps, 100)

    for code in codes:
        edition = edition_for(
            kit, request | {"lang": request.get("lang") if has_one_language else code, "progress": report}
        )
        builds: dict[str, list[tuple[Edition, Printout]]] = {}
        for preset, paper in product(presets, papers):
            edition = edition.variant(preset, paper)
            builds.setdefault(preset, []).append((edition, printout := make_printout(edition)))
            job.warnings += [each for each in printout.warnings if each not in job.warnings]
            done += 1
        with edition.reporting():
            _add_language(job, code, codes, [*builds.values()])
        done += 1
    job.notes.append("Open index.html, or put the whole folder on any web host.")


def _add_language(
    job: ExportJob, code: str, codes: Sequence[str], builds: Sequence[Sequence[tuple[Edition, Printout]]]
) -> None:
    """Adds one language's files. `builds` has a list for each preset, with the whole kit last, by paper."""
    editions = [own[0][0] for own in reversed(builds)]
    edition, pictures = editions[0], SitePictures(job.files)
    translator = edition.translator
    values = {
        "language": code,
        "direction": "rtl" if reads_right_to_left(code) else "ltr",
        "languages": [{"code": each, "name": name_of(each, each)} for each in codes],
        "page_name": lambda page, language=code: page_name(page, language, codes),
        "title": edition.title,
        "about": translator.translate(edition.layout.about["about"]),
        "credit": edition.credit,
        "words": words(edition),
        "fan": pictures.fan(edition),
        "gallery": pictures.gallery(edition),
        "editions": [_edition_entry(job, code, own, pictures) for own in builds],
        "decks": next(filter(None, (secret_decks(each, pictures) for each in editions)), []),
        "storage_key": f"kitpress {edition.kit.name}",
    }
    add_style(job.files, edition, code, add_pages(job.files, values))


def _edition_entry(
    job: ExportJob, folder: str, builds: Sequence[tuple[Edition, Printout]], pictures: SitePictures
) -> dict[str, Any]:
    edition, printout = builds[0]
    translate = edition.translator.translate
    texts = preset_texts(edition.kit, edition.translator, edition.preset) if edition.preset else {}
    return {
        **{key: translate(text) for key, text in texts.items()},
        "is_preset": bool(edition.preset),
        "choices": [[*map(translate, each)] for each in choice_words(edition.kit, edition.translator, edition.chosen)],
        "sheets": pictures.sheets(printout) if edition.preset else [],
        "downloads": [_download_entry(job, folder, *each) for each in builds],
    }


def _download_entry(job: ExportJob, folder: str, edition: Edition, printout: Printout) -> dict[str, Any]:
    """Adds a printout's PDFs, under names that stay distinct in a folder of downloads."""
    presets = [*edition.kit.spec.presets]
    # The number keeps presets apart whose names have no Latin spelling, or the same one.
    is_distinct = len({*map(ascii_slug, ["", *presets])}) > len(presets)
    preset = ascii_slug(edition.preset) if is_distinct or not edition.preset else str(presets.index(edition.preset) + 1)
    start = "-".join(filter(None, (ascii_slug(edition.kit.name), preset, folder.lower(), edition.printer.paper)))
    files = []
    for file in printout.files:
        stem = "-".join(filter(None, map(ascii_slug, file.name.removesuffix(".pdf").split("-"))))
        job.files.add(path := f"{folder}/{start}-{stem}.pdf", printout.contents[file.name])
        files.append({"path": path, "title": file.title, "sides": file.sides, "is_secret": bool(file.secret_pages)})
    return {
        "paper": edition.printer.paper_name,
        "totals": printout.totals,
        "files": files,
        "words": words(edition, printout),
    }
