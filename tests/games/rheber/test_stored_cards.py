"""A pack that the first release built keeps its cards."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest
from doodles import circle

from kitpress import manifestos
from reading import Built

RELEASED = Path(__file__).with_name("released_pack")
STORED = json.loads((RELEASED / "pack.drawings.json").read_text())["manifestos"]


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "pack") / "pack.yaml"


def stored(pack):
    return json.loads(manifestos.drawings_path(pack).read_text())["manifestos"]


def fingerprint(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def lonely(pack, rule="exactly one circle", **changes):
    """Leaves only the card Lonely in the pack, as if the release had sealed it with this rule and these changes."""
    pack.write_text(f"format: 1\nmanifestos:\n  - name: Lonely\n    rule: {rule}\n    world: at most 2 figures\n")
    source = f"{fingerprint([rule, 'at most 2 figures'])}-{fingerprint([0, []])}"
    entry = STORED["Lonely"] | {"source": source} | changes
    sealed = ("source", "originals", "fakes", "masterpiece", "pairs", "paraphrases")
    entry["seal"] = fingerprint([entry[key] for key in sealed])
    manifestos.drawings_path(pack).write_text(json.dumps({"format": 1, "manifestos": {"Lonely": entry}}))
    return entry


def test_the_guide_names_only_the_options_that_chose_its_cards(pack):
    def choices(**options):
        guide = Built(manifestos.prepare_pack(pack, paper="a4", options=options)).guide.text()
        return guide[guide.index("A4 paper") : guide.index(" 1 sheet of card")]

    assert choices() == "A4 paper · full colour"
    assert choices(players=3, manifestos="1-2") == "A4 paper · full colour · manifestos: 1-2"


def test_it_prints_its_stored_drawings_and_words_and_is_not_rewritten(pack):
    built = Built(manifestos.prepare_pack(pack))
    assert stored(pack) == STORED
    text = " ".join(f"{built.file('manifestos').text()} {built.file('companion').text()}".split())
    for words in ("The circle is black.", "at least one straight line.", "No circle, or several", "Look at the lines."):
        assert words in text
    for card in manifestos.pack_kit(pack).data["manifesto_pack"]:
        first = STORED[card.name]["originals"][0][0]
        x, y = (first.get("points") or first["strokes"][0])[0]
        assert card.originals[0][0].points.removeprefix("M").startswith(f"{x},{y} ")


def test_a_claim_that_still_holds_is_dated(pack):
    lonely(pack)
    problems, claims = manifestos.check_pack(pack)
    assert problems == []
    assert "another version of the judge and the language" in claims["Lonely"]


@pytest.mark.parametrize(
    ("rule", "changes", "cause"),
    [
        ("exactly one circle", {"fakes": [[circle()], *STORED["Lonely"]["fakes"][1:]]}, "judge has changed. Fake 1 is"),
        ("exactly one circle", {"hint": "The circle is black."}, 'was read as "The circle is black." and is now'),
        ("exactly one blorp", {}, "no longer reads"),
    ],
    ids=["judge", "meaning", "unreadable"],
)
def test_a_stale_claim_is_reported_with_its_cause_and_the_card_is_kept(pack, rule, changes, cause):
    entry = lonely(pack, rule, **changes)
    (problem,), _ = manifestos.check_pack(pack)
    assert (problem.code, problem.line, cause in problem.cause) == ("stale-claim", 4, True)
    manifestos.save_to_pack(pack, "Alone", manifestos.load_puzzle(pack, "Lonely"), replacing="Lonely")
    assert entry["hint"] in Built(manifestos.prepare_pack(pack)).file("manifestos").text()
    assert stored(pack)["Alone"].items() >= (entry | {"judge": 1, "language": 1}).items()


def test_check_names_the_rules_of_the_release_that_now_mean_something_else(pack):
    problems, _ = manifestos.check_pack(pack)
    assert [(each.value, "language has changed" in each.cause) for each in problems] == [
        ("Plural", True),
        ("Straight", True),
    ]


def test_update_redraws_a_card_only_if_it_fails(pack):
    for fakes, is_kept in ((STORED["Lonely"]["fakes"], True), ([[circle()], *STORED["Lonely"]["fakes"][1:]], False)):
        lonely(pack, fakes=fakes)
        manifestos.prepare_pack(pack, update=True)
        problems, claims = manifestos.check_pack(pack)
        assert (problems, "another version" in claims["Lonely"]) == ([], False)
        assert (stored(pack)["Lonely"]["fakes"] == fakes) == is_kept


def test_a_renamed_card_survives_a_new_one_with_its_old_name(pack):
    entry = lonely(pack)
    pack.write_text(pack.read_text().replace("Lonely", "Alone") + "  - {name: Lonely, rule: some dot}\n")
    manifestos.prepare_pack(pack)
    assert manifestos.load_puzzle(pack, "Alone").originals == entry["originals"]
