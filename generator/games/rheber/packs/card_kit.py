"""Prints a pack's cards with Rheber's templates, and reports the problems at the pack's own lines."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.languages import name_of, serves
from ....core.problems import Place, Problem, UsageError
from ....core.units import INCH
from ....i18n.locale_folders import catalogs_for
from ....i18n.pseudo import PSEUDO
from ....i18n.selection import language_named, translator_for
from ....i18n.translator import FinalText
from ....kit.files import BUNDLED_KITS, shown
from ....kit.load import Kit, LocaleFolder, open_kit
from ....kit.values import slug
from ....pipeline.printout import make_printout
from ....sheets.printer import choose_printer
from . import deck
from .pack import Pack

_KIT = "rheber"
_PACK_PARTS = ("manifestos", "companion")
_PACK_OPTIONS = ("variant", "manifestos")  # These choose among a pack's cards.
_SHORTEN = "Shorten it, or use other characters."
_PIXELS_PER_MM = 300 / INCH


def card_file(kit: Kit, suffix: str, lang: str | None) -> bytes:
    """Returns a one-card kit as a PDF, or the front of its card as an SVG or a PNG."""
    from ....pipeline.edition import Edition

    # The user has asked to see this card, so its front comes first.
    parts = {name: [each.model_copy(update={"secret": False}) for each in own] for name, own in kit.spec.parts.items()}
    kit = replace(kit, spec=kit.spec.model_copy(update={"parts": parts}))
    edition = Edition(
        kit, {}, translator_for(kit, lang, None, False), choose_printer(None, "colour", "long-edge", None)
    )
    if suffix == ".pdf":
        printout = make_printout(edition, with_guide=False)
        return printout.contents[printout.files[0].name]
    from ....render.bitmaps import png
    from ....render.svg import svg

    with edition.reporting():
        piece = edition.layout.pieces("manifestos").pieces[0]
    return svg(piece.front, piece.width, piece.height) if suffix == ".svg" else png(piece, _PIXELS_PER_MM)


def card_kit(name: str, cards: list[deck.ManifestoCard], parts: Sequence[str]) -> Kit:
    """Returns Rheber's kit with these cards in place of its own, and with only these parts."""
    kit = open_kit(BUNDLED_KITS / _KIT)
    changes = {"parts": {part: kit.spec.parts[part] for part in parts}, "bring": [], "presets": {}, "play_minutes": []}
    return replace(
        kit, name=name, spec=kit.spec.model_copy(update=changes), data={**kit.data, "manifesto_pack": tuple(cards)}
    )


def pack_as_kit(pack: Pack, lang: str | None) -> Kit:
    """Returns the kit that prints a pack in a language. Its catalogs are beside the pack, and fall back to Rheber's."""
    spec = pack.spec
    language = language_named(lang) if lang and lang.strip().lower() != PSEUDO else spec.language
    as_written = not spec.is_english and (serves(spec.language, language) or serves(language, spec.language))
    if not spec.is_english and serves("en", language):
        cause = f"{pack.path.name} is in {name_of(spec.language)}, and a catalog cannot translate it into English."
        raise UsageError(f"{cause} Make a copy that has English names and hints, and no language.")
    # A reading is in English. The hints of the bundled packs state their rules already.
    with_readings = serves("en", language) and not pack.path.resolve().is_relative_to(BUNDLED_KITS.resolve())
    kit = card_kit(slug(pack.path.stem) or "pack", deck.cards(pack, as_written, with_readings), _PACK_PARTS)
    folders = (LocaleFolder(pack.files.folder, f"{pack.path.stem}-"), *kit.locale_folders)
    texts = {"title": FinalText(spec.title) if as_written else spec.title} if spec.title else {}
    if spec.credit:
        credit = f"{spec.credit}." if spec.credit[-1].isalnum() else spec.credit
        game = as_written and _translated_credit(kit.spec.credit, folders, language)
        texts["credit"] = FinalText(f"{credit} {game}") if game else f"{credit} {kit.spec.credit}"
    return replace(
        kit,
        spec=kit.spec.model_copy(update=texts),
        data={"pack": spec.source, **kit.data},  # so that a catalog can say where each hint was written
        locale_folders=folders,
        handle=shown(pack.path),
        source=pack.path.resolve(),
        relevant_options=_PACK_OPTIONS,
    )


def _translated_credit(credit: str, folders: tuple[LocaleFolder, ...], language: str) -> str | None:
    from ....i18n.catalog import read_catalog

    for code, file in catalogs_for(folders, language):
        if (entry := (catalog := read_catalog(file, code)).find("kit.credit", credit)) and catalog.is_finished(entry):
            return catalog.translations(entry)[0]
    return None


def located_in_pack(problem: Problem, pack: Pack) -> Problem:
    """Moves a problem from Rheber's templates to the text in the pack that caused it."""
    spec, piece = pack.spec, problem.piece
    if problem.file.endswith(".po"):
        return problem
    if piece and piece.id.isdecimal() and int(piece.id) <= len(spec.manifestos):
        own = spec.manifestos[int(piece.id) - 1]
        texts = [(own.at(key), getattr(own, key)) for key in ("name", "hint", "tip")]
        texts += [(own.at("spoken", index), text) for index, text in enumerate(own.spoken)]
        # The tip shares its box with the rule's reading, which comes first.
        is_tip = own.tip and (problem.value or "").endswith(" ".join(own.tip.split()))
        place = _place_of_value(problem, texts) or (own.at("tip") if is_tip else None)
        hint = _SHORTEN if place else f"{_SHORTEN} If kitpress wrote it, give a hint, tip or spoken hints of your own."
        cause = f'In "{own.name[:40]}": {problem.cause}'
        return replace(problem.moved_to(place or own.at()), cause=cause, pieces=()).with_hint(hint)
    is_in_the_guide = not piece and problem.code in ("overflow", "missing-glyph")
    if is_in_the_guide and (spec.title or spec.credit):
        texts = [(spec.at(key), getattr(spec, key)) for key in ("title", "credit")]
        longest = max(texts, key=lambda each: len(each[1]))[0]
        return problem.moved_to(_place_of_value(problem, texts) or longest).with_hint(_SHORTEN)
    return problem


def _place_of_value(problem: Problem, texts: list[tuple[Place, str]]) -> Place | None:
    """Returns the place of the first text that contains the problem's value."""
    return next((place for place, text in texts if problem.value and problem.value in " ".join(text.split())), None)
