"""Merges a kit's messages with an earlier catalog, as msgmerge does. No translation is ever dropped."""

import re
from collections.abc import Sequence
from pathlib import Path

import polib

from ..core.languages import name_of
from ..kit.files import BUNDLED_TEMPLATES
from ..kit.load import Kit
from .catalog import FORMAT, FORMAT_HEADER, Catalog, msgstrs, set_fuzzy, set_msgstrs, waivers
from .extractor import ExtractedMessage
from .fuzzy_matching import FuzzyIndex
from .message import Message, MessageKey, Placeholder, is_code, parse
from .plural_forms import plural_header

_HEADER_COMMENT = """\
{title} in {language}.
Keep {{placeholders}}, <tags>, **stars** and :icons: as they are, and move them where the sentence needs them.
Any number may choose its words: {{n, plural, one {{# card}} other {{# cards}}}}."""
_LONGEST_EXAMPLE = 40
_PYTHON_FORMAT, _PERL_FORMAT = "python-brace-format", "perl-brace-format"
_SIMPLE_PLACEHOLDER = re.compile(r"\{([A-Za-z_][A-Za-z0-9_]*)\}")


def merged_catalog(
    messages: Sequence[ExtractedMessage], earlier: Catalog | None, fallbacks: list[Catalog], language: str, kit: Kit
) -> polib.POFile:
    """`fallbacks` fill empty entries: the bundled catalog fills a user's, and a language's fills a region's."""
    po = _empty_catalog(kit, language, earlier or next(iter(fallbacks), None))
    nplurals = int(po.metadata["Plural-Forms"].split("=")[1].split(";")[0])
    wanted = {each.message.entry_key: each for each in messages}
    old: dict[MessageKey, polib.POEntry] = {
        (entry.msgctxt, entry.msgid): entry
        for entry in sorted(earlier.po if earlier else [], key=lambda e: not e.obsolete)
    }
    obsolete = {key: entry for key, entry in old.items() if key not in wanted and is_worth_keeping(entry)}
    by_text = {text: entry for (_, text), entry in obsolete.items()}
    fuzzy_index = FuzzyIndex(by_text)
    for key, extracted in wanted.items():
        entry = _empty_entry(extracted, kit)
        own = old.get(key)
        elsewhere = ((catalog, catalog.find(*key)) for catalog in (*filter(None, [earlier]), *fallbacks))
        finished = (found for catalog, found in elsewhere if found and catalog.is_finished(found))
        previous = own if own and any(msgstrs(own)) else next(finished, None)
        if not previous and (similar := fuzzy_index.nearest(entry.msgid)):
            previous = obsolete.get((entry.msgctxt, similar)) or by_text[similar]
        previous = previous or own
        _copy_translation(entry, previous, nplurals)
        entry.tcomment = (own.tcomment if own else "") or entry.tcomment
        po.append(entry)
    for entry in obsolete.values():
        # polib cannot read an obsolete entry's previous msgid, so writing it would only change the next update.
        entry.obsolete, entry.occurrences, entry.comment, entry.previous_msgid = True, [], "", None
        po.append(entry)
    return po


def is_worth_keeping(entry: polib.POEntry) -> bool:
    """Returns whether an entry has a translation. A code such as LM-7 that is only repeated has none."""
    return any(text and not (text == entry.msgid and is_code(text)) for text in msgstrs(entry))


def set_format_flag(entry: polib.POEntry, message: Message) -> None:
    """Flags an entry that has placeholders, so that `msgfmt --check` and PO editors compare them."""
    flag = None if message.kind == "text" or "placeholders" in waivers(entry) else _format_flag(entry, message)
    entry.flags = [each for each in entry.flags if each not in (_PYTHON_FORMAT, _PERL_FORMAT)] + (
        [flag] if flag else []
    )


def _format_flag(entry: polib.POEntry, message: Message) -> str | None:
    """gettext has no format with inline plurals. Its Python format rejects them, and its Perl format skips them."""
    source, texts = entry.msgid_plural or entry.msgid, msgstrs(entry)
    names = set(_SIMPLE_PLACEHOLDER.findall(source))
    outside_plurals = {part.name for part in parse(source) if isinstance(part, Placeholder) and not part.plural_forms}
    if not names or not names <= outside_plurals:
        return None
    count = message.ids.count_name
    adds_count = count not in names and any(f"{{{count}}}" in text for text in (entry.msgid, *texts))
    if not adds_count and not any(re.search("[{}]", _SIMPLE_PLACEHOLDER.sub("", text)) for text in (source, *texts)):
        return _PYTHON_FORMAT
    # gettext would report a placeholder as lost if the translation has made it a plural.
    pairs = ((name, text) for name in names for text in texts if f"{{{name}}}" not in text)
    return None if any(re.search(rf"\{{\s*{name}\s*[,}}]", text) for name, text in pairs) else _PERL_FORMAT


def _empty_entry(extracted: ExtractedMessage, kit: Kit) -> polib.POEntry:
    message = extracted.message
    entry = polib.POEntry(msgctxt=message.context, msgid=message.ids.msgid, msgid_plural=message.ids.msgid_plural)
    if message.place.file:
        entry.occurrences = [(_name_in_kit(message.place.file, kit), str(message.place.line or ""))]
    examples = "; ".join(
        f"{{{name}}} = {' '.join(value.split())[:_LONGEST_EXAMPLE] or 'an icon'}"
        for name, value in extracted.examples.items()
    )
    entry.comment = "\n".join([*message.comments, *([f"For example: {examples}"] if examples else [])])
    return entry


def _empty_catalog(kit: Kit, language: str, like: Catalog | None) -> polib.POFile:
    po = polib.POFile()
    po.metadata_is_fuzzy = like.po.metadata_is_fuzzy if like else False
    po.header = (like and like.po.header) or _HEADER_COMMENT.format(title=kit.spec.title, language=name_of(language))
    po.metadata = {
        "Project-Id-Version": kit.name,
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        **dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), ""),
        **(like.po.metadata if like else {}),
        "Language": (like and like.language == language and like.po.metadata.get("Language"))
        or language.replace("-", "_"),
        "Content-Type": "text/plain; charset=UTF-8",
        "X-Source-Language": kit.spec.language.replace("-", "_"),
        FORMAT_HEADER: FORMAT,
    }
    po.metadata["Plural-Forms"] = po.metadata.get("Plural-Forms") or plural_header(language)
    return po


def _copy_translation(entry: polib.POEntry, previous: polib.POEntry | None, nplurals: int) -> None:
    texts = msgstrs(previous) if previous else [""]
    # The last form fills any that the earlier entry lacked.
    set_msgstrs(entry, (texts + texts[-1:] * nplurals)[:nplurals] if entry.msgid_plural else texts[-1:])
    if previous:
        entry.tcomment, entry.flags = previous.tcomment, [*previous.flags]
        entry.previous_msgctxt, entry.previous_msgid = previous.previous_msgctxt, previous.previous_msgid
        entry.previous_msgid_plural = previous.previous_msgid_plural
        if (previous.msgid, previous.msgid_plural) != (entry.msgid, entry.msgid_plural) and any(texts):
            entry.previous_msgid = (previous.fuzzy and previous.previous_msgid) or previous.msgid
            set_fuzzy(entry, True)
    set_fuzzy(entry, entry.fuzzy)


def _name_in_kit(file: str, kit: Kit) -> str:
    """Returns a relative path, so that a catalog is the same on every machine."""
    path = Path(file).resolve()
    roots = (root for root in (kit.files.folder, BUNDLED_TEMPLATES) if path.is_relative_to(root))
    return path.relative_to(next(roots, path.parent)).as_posix().replace(" ", "_")
