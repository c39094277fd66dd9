"""The tonight editions of Arcane Knowledge and Storyboard, read back from their PDFs."""

from collections import Counter

import pytest
from PIL import ImageStat

import kitpress
from reading import Built


def tonight(kit, players, paper="letter", **request):
    return Built(kitpress.prepare(kit, preset="tonight", options={"players": players}, paper=paper, **request))


def assert_is_one_sided_paper(built, sheets):
    _, file = built.files
    assert (file.entry["stock"], file.entry["sides"], len(file.pages)) == ("paper", "single", sheets)


@pytest.mark.parametrize(("players", "paper"), [(2, "a4"), (5, "letter")])
def test_arcane_knowledge_is_complete_on_seven_sheets(players, paper):
    built = tonight("arcane-knowledge", players, paper)
    assert_is_one_sided_paper(built, 7)
    counts = Counter(piece["part"] for piece in built.first.pieces)
    assert counts == {"knowledge": 45, "rounds": 6, "reference": players, "score-pad": 1}
    assert len({built.first.text(piece) for piece in built.first.faces(part="rounds")}) == 6
    for words in (
        "Deal 2 cards face up",
        "Split and pass",
        "B, C, G, L, S",
        "Specialist scoring",
        "with 2 other types, scores 24",
        "= 13",
        "unofficial",
    ):
        assert words in built.first.pages[-1].text()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("players", "sheets"), [(3, 4), (5, 4), (7, 6), (10, 7)])
def test_storyboard_has_a_tent_and_a_log_for_each_player(players, sheets, paper):
    built = tonight("storyboard", players, paper)
    assert_is_one_sided_paper(built, sheets)
    logs = [built.first.text(piece) for piece in built.first.faces(part="challenge-logs")]
    assert len(built.first.faces(part="seats")) == players <= len(logs)
    assert len(set(logs)) == 1
    assert str(players + 3) in logs[0].split()  # The last act needs a scene for each player, and some are struck.
    for words in (f"starts with {2 * players} points", f"{players - 1} times their error", "Protest!", "How it ends"):
        assert words in built.first.pages[-1].text()


@pytest.mark.parametrize(("kit", "sheets"), [("arcane-knowledge", 7), ("storyboard", 4)])
def test_the_rules_stay_on_one_page_in_german(kit, sheets):
    assert_is_one_sided_paper(tonight(kit, 5, lang="de"), sheets)


@pytest.mark.parametrize("kit", ["arcane-knowledge", "storyboard"])
def test_low_ink_saves_half(kit):
    def toner(ink):
        pages = [page for file in tonight(kit, 5, ink=ink).files for page in file.pages]
        return sum(255 - ImageStat.Stat(page.image().convert("L")).mean[0] for page in pages)

    assert toner("low") <= toner("colour") / 2


@pytest.mark.parametrize(
    ("players", "points", "error"), [(3, "Points 6 9 7", 4), (5, "Points 10 13 9 13", 3), (10, "Points 20 23 14 23", 3)]
)
def test_the_storyboard_example_uses_the_numbers_of_this_table(players, points, error):
    text = tonight("storyboard", players, only="story-sheet").first.text()
    assert f"a game for {players} needs" in text
    assert points in text
    assert f"one error of {error} loses the game" in text
