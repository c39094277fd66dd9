"""What a kit's catalogs still lack, as problems at the lines where it is to be mended."""

from collections.abc import Container, Iterator, Sequence

from ..core.problems import Place, Problem, shortened
from .catalog import Catalog
from .entries import is_finished, texts_of
from .fuzzy_matching import FuzzyIndex
from .message import Message, MessageKey


def unfinished(catalogs: Sequence[Catalog], chain: Sequence[Catalog]) -> Iterator[Problem]:
    """An entry may be left open if another catalog in the chain serves it, as a language's does a region's."""
    for catalog in catalogs:
        for key, entry in catalog.entries.items():
            if any(found and is_finished(found) for found in (each.find(*key) for each in chain)):
                continue
            if entry.fuzzy and all(texts_of(entry)):
                message = f'The translation of "{shortened(entry.msgid)}" is outdated, or marked for review.'
                hint = 'Bring it up to date, and remove its "fuzzy" or "needs work" mark.'
            else:
                message, hint = f'"{shortened(entry.msgid)}" is not translated.', "Translate it, or build a --draft."
            yield catalog.at(entry).problem("missing-translation", message, hint, entry.msgid)


def missing(
    sources: Sequence[Message], catalogs: Sequence[Catalog], used: Container[MessageKey], command: str
) -> Iterator[Problem]:
    """A source that has no entry is reported at an unused one that looks like it, if there is any."""
    spare = {
        entry.msgid: (catalog, entry)
        for catalog in reversed(catalogs)
        for key, entry in catalog.entries.items()
        if key not in used
    }
    earlier = FuzzyIndex(spare if sources else ())
    for source in sources:
        text, where = source.forms.msgid, f" ({source.place})" if source.place.file and catalogs else ""
        if (near := earlier.nearest(text)) and near in spare:
            catalog, entry = spare.pop(near)
            message = f'This entry is outdated: its source{where} now reads "{shortened(text)}".'
            yield catalog.at(entry).problem(
                "outdated-translation", message, f"Update the catalog with: {command}", text
            )
        else:
            place = Place(catalogs[0].file, 1) if catalogs else source.place
            yield place.problem(
                "missing-translation",
                f'"{shortened(text)}"{where} is missing from the catalog.',
                f"Add it with: {command}",
                text,
            )
