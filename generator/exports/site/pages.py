"""Writes the site's HTML.

A kit may replace any of the common templates, so the HTML does not come from those. One of them gives the site's words
as plain text, which is escaped here like all of the kit's text.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from ...core.problems import Place
from ...pipeline.edition import Edition
from ...pipeline.printout import Printout
from ..file_store import FileStore

PAGE_FOLDER = Path(__file__).with_name("page")
_WORDS_TEMPLATE = "common/site.xml.j2"


def page_name(page: str, language: str, languages: Sequence[str]) -> str:
    """Returns the file name of a page. Those of the first language are index.html and phone.html."""
    return f"{page}.html" if language == languages[0] else f"{page}-{language}.html"


def words(edition: Edition, printout: Printout | None = None) -> dict[str, str]:
    """Returns the site's own texts in the edition's language, by name. With a printout, they include its numbers."""
    templates = edition.layout.templates
    template = templates.load(_WORDS_TEMPLATE, Place(_WORDS_TEMPLATE))
    names = {
        "totals": printout and asdict(printout.totals),
        "files": [*map(asdict, printout.files if printout else ())],
    }
    root = templates.places.parse(templates.render(template, names), Place(template.filename or "", 1))
    return {text.get("name", ""): " ".join("".join(text.itertext()).split()) for text in root}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(PAGE_FOLDER), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    return environment


def add_pages(files: FileStore, values: Mapping[str, Any]) -> str:
    """Adds one language's pages, and returns their text."""
    text = ""
    for page in ("index", "phone") if values["decks"] else ("index",):
        html = _environment().get_template(f"{page}.html.j2").render(values)
        files.add(values["page_name"](page), html.encode())
        text += html
    if values["decks"]:
        files.add("phone.js", (PAGE_FOLDER / "phone.js").read_bytes())
    return text
