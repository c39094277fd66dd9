import json

import polib
import pytest

import kitpress
from reading import Built

SPEC = """
    options:
      players: {min: 2, max: 6, default: 4}
      level: {values: [easy, hard], default: hard}
    play_minutes: [60, 90]
    parts:
      cards: {size: poker, copies: players, front: f.xml, back: f.xml, bundle: deck}
      board: {size: 197 x 266, cut: no, front: f.xml}
      extra: {size: poker, front: f.xml}
      aid: {size: 190 x 130, when: preset == "tonight", stock: paper, front: aid.xml}
      rules: {document: rules.md}
    presets:
      tonight:
        title: Play tonight
        about: A short game.
        options: {level: easy}
        parts: [cards, board, aid, rules]
        stock: paper
        play_minutes: 5 * players
"""


@pytest.fixture
def kit(make_kit):
    def make(spec=SPEC):
        front, aid = (
            '<text padding="5">{{ level }}:{{ preset }}</text>',
            '<text padding="5">{{ "Only tonight" }}</text>',
        )
        return make_kit(spec, f_xml=front, aid_xml=aid, rules_md="# Rules\n\nTake turns.")

    return make


def parts_in(built):
    return {piece["part"] for file in built.files for piece in file.pieces}


def test_a_preset_chooses_options_and_parts_and_the_default_is_the_whole_kit(kit):
    folder = kit()
    whole, tonight = kitpress.prepare(folder), kitpress.prepare(folder, preset="Tonight")
    assert (whole.name, tonight.name) == ("kit1", "kit1-tonight")
    for printout, parts, text in ((whole, "extra", "hard:"), (tonight, "aid", "easy:tonight")):
        built = Built(printout)
        assert parts_in(built) == {"cards", "board", parts}
        assert built.first.text(built.first.faces(part="cards")[0]) == text
        assert "Play tonight: A short game." in built.guide.text()[:100]
    assert "--preset tonight" in Built(whole).guide.text() and "--preset" not in Built(tonight).guide.text()


def test_the_user_s_options_overrule_the_preset_s(kit):
    printout = kitpress.prepare(kit(), preset="tonight", options={"players": 2, "level": "hard"})
    file = Built(printout).first
    assert [file.text(piece) for piece in file.faces(part="cards")] == ["hard:tonight"] * 2
    assert printout.totals.play_minutes == (10, 10)


@pytest.mark.parametrize(("sides", "pages"), [("long-edge", [1, 2, 3]), ("manual", [1, 4, 2]), ("single", [1, 2])])
def test_a_preset_on_one_stock_is_one_pdf_in_which_every_back_is_behind_its_front(kit, sides, pages):
    """The cards and the aid would need 176 + 6 + 130 mm of one sheet, so only three cards can share it."""
    _, file = Built(kitpress.prepare(kit(), preset="tonight", sides=sides, options={"players": 3})).files
    assert (file.entry["stock"], file.entry["sheets"], file.sides) == ("paper", 3, sides)
    assert [*dict.fromkeys(piece["page"] for piece in sorted(file.pieces, key=lambda p: p["part"] == "board"))] == pages


@pytest.mark.parametrize("own", ["options: {preset: {values: [a, b], default: a}}", "data: {Preset: [a]}"])
def test_a_kit_s_own_name_preset_keeps_its_meaning(card_kit, own):
    kit = card_kit('<text padding="5">{{ preset[0] }} {{ kit.preset }}</text>', own + "\npresets: {mini: {title: M}}")
    for preset, text in ((None, "a"), ("mini", "a mini")):
        file = Built(kitpress.prepare(kit, preset=preset)).first
        assert file.text(file.pieces[0]) == text


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("{level: easy}", "{levl: easy}", "unknown-key", 17),
        ("{level: easy}", "{level: soft}", "invalid-choice", 17),
        ("[cards, board", "[cards, bord", "unknown-part", 18),
        ("5 * players", "level", "invalid-value", 20),
    ],
)
def test_a_mistake_in_a_preset_is_reported_at_its_line(kit, old, new, code, line):
    (problem,) = kitpress.check(kit(SPEC.replace(old, new)), preset="tonight")
    assert (problem.code, problem.line) == (code, line)


@pytest.mark.parametrize(
    ("given", "words"),
    [({"preset": "tonite"}, '"tonight"'), ({"preset": "tonight", "only": "extra"}, "Leave out --pre")],
)
def test_a_wrong_request_says_what_to_do(kit, given, words):
    with pytest.raises(kitpress.UsageError, match=words):
        kitpress.prepare(kit(), **given)


def test_of_several_kits_those_with_the_preset_are_built(kit, card_kit):
    printouts = kitpress.prepare_all([kit(), card_kit("<space/>")], preset="tonight")
    assert [json.loads(each.contents["manifest.json"])["preset"] for each in printouts] == ["tonight"]


def test_a_catalog_has_the_texts_that_only_a_preset_prints(kit):
    sources = {entry.msgid for entry in polib.pofile(kitpress.translate(kit(), "de").catalog)}
    assert {"Play tonight", "A short game.", "Only tonight"} <= sources


def test_a_catalog_that_is_older_than_some_of_the_guide_s_sentences_still_builds(card_kit):
    kit = card_kit("<space/>")
    catalog = polib.pofile(path := kitpress.translate(kit, "nl").catalog)
    catalog.remove(catalog.find("minutes to make (estimate)"))
    for entry in catalog:
        entry.msgstr, entry.msgstr_plural = entry.msgid, dict.fromkeys(entry.msgstr_plural, entry.msgid)
    catalog.save(path)
    printout = kitpress.prepare(kit, lang="nl")
    assert [warning.code for warning in printout.warnings] == ["guide-not-translated"]
    assert "minutes to make" in Built(printout).guide.text()
