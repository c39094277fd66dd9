"""Makes a catalog for a kit's sources out of the earlier one. No finished work is ever dropped."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import polib

from ..core.languages import name_of
from ..kit.files import BUNDLED_TEMPLATES
from ..kit.load import Kit
from .catalog import FORMAT, FORMAT_HEADER, Catalog, plural_header
from .entries import is_finished, mark_for_review, set_texts, texts_of
from .fuzzy_matching import FuzzyIndex
from .message import Message, MessageKey

_ADVICE = """\
{title} in {language}.
Keep {{placeholders}}, <tags>, **stars** and :icons: as they are, and move them where the sentence needs them.
Any number may choose its words: {{n, plural, one {{# card}} other {{# cards}}}}."""
_LONGEST_SAMPLE = 40


def merged(
    sources: Sequence[Message],
    earlier: Catalog | None,
    others: list[Catalog],
    language: str,
    kit: Kit,
    samples: Mapping[MessageKey, dict[str, str]],
) -> polib.POFile:
    """`others` lend what they have: the shipped catalog to a user's, and a language's to a region's."""
    po = _blank(kit, language, earlier or next(iter(others), None))
    forms = int(po.metadata["Plural-Forms"].split("=")[1].split(";")[0])
    wanted = {source.entry_key: source for source in sources}
    old: dict[MessageKey, polib.POEntry] = {
        (entry.msgctxt, entry.msgid): entry
        for entry in sorted(earlier.po if earlier else [], key=lambda e: not e.obsolete)
    }
    spare = {key: entry for key, entry in old.items() if key not in wanted and any(texts_of(entry))}
    by_text = {text: entry for (_, text), entry in spare.items()}
    fuzzy_index = FuzzyIndex(by_text)
    for key, source in wanted.items():
        entry = _entry_for(source, kit, samples.get(source.key, {}))
        own = old.get(key)
        lent = (each.find(*key) for each in (*filter(None, [earlier]), *others))
        kept = own if own and any(texts_of(own)) else next((each for each in lent if each and is_finished(each)), None)
        if not kept and (was := fuzzy_index.nearest(entry.msgid)):
            kept = spare.get((source.context, was)) or by_text[was]
        kept = kept or own
        _take_over(entry, kept, forms)
        entry.tcomment = (own.tcomment if own else "") or entry.tcomment
        po.append(entry)
    for entry in spare.values():
        entry.obsolete, entry.occurrences, entry.comment = True, [], ""
        po.append(entry)
    return po


def _entry_for(source: Message, kit: Kit, samples: dict[str, str]) -> polib.POEntry:
    entry = polib.POEntry(msgctxt=source.context, msgid=source.forms.msgid, msgid_plural=source.forms.plural)
    if source.place.file:
        entry.occurrences = [(_name_in_kit(source.place.file, kit), str(source.place.line or ""))]
    entry.comment = "\n".join(_notes(source, samples))
    return entry


def _blank(kit: Kit, language: str, like: Catalog | None) -> polib.POFile:
    po = polib.POFile(wrapwidth=120)
    po.header = (like and like.po.header) or _ADVICE.format(title=kit.spec.title, language=name_of(language))
    po.metadata = {
        "Project-Id-Version": kit.name,
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        **dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), ""),
        **(like.po.metadata if like else {}),
        "Language": language.replace("-", "_"),
        "Content-Type": "text/plain; charset=UTF-8",
        "X-Source-Language": kit.spec.language.replace("-", "_"),
        FORMAT_HEADER: FORMAT,
    }
    po.metadata["Plural-Forms"] = po.metadata.get("Plural-Forms") or plural_header(language)
    return po


def _take_over(entry: polib.POEntry, kept: polib.POEntry | None, forms: int) -> None:
    texts = texts_of(kept) if kept else [""]
    # The last form fills any that the earlier entry lacked.
    set_texts(entry, (texts + texts[-1:] * forms)[:forms] if entry.msgid_plural else texts[-1:])
    if kept:
        entry.tcomment, entry.flags, entry.previous_msgid = kept.tcomment, [*kept.flags], kept.previous_msgid
        if (kept.msgid, kept.msgid_plural) != (entry.msgid, entry.msgid_plural) and any(texts):
            entry.previous_msgid = (kept.fuzzy and kept.previous_msgid) or kept.msgid
            mark_for_review(entry, True)
    entry.previous_msgid = entry.previous_msgid if entry.fuzzy else None


def _notes(source: Message, samples: dict[str, str]) -> Iterator[str]:
    yield from source.notes
    shown_values = [
        f"{{{name}}} = {' '.join(value.split())[:_LONGEST_SAMPLE] or 'an icon'}" for name, value in samples.items()
    ]
    if shown_values:
        yield f"For example: {'; '.join(shown_values)}"


def _name_in_kit(file: str, kit: Kit) -> str:
    """As the kit names it, so that a catalog says nothing of the machine that it was made on."""
    path = Path(file).resolve()
    roots = (root for root in (kit.files.folder, BUNDLED_TEMPLATES) if path.is_relative_to(root))
    return path.relative_to(next(roots, path.parent)).as_posix().replace(" ", "_")
