"""Rheber's tonight preset, read back from its PDF."""

import re
from functools import cache

import numpy as np
import pytest

import kitpress
from kitpress.core.problems import KitError
from reading import Built

COLLECTORS = ["magnate", "baron", "duchess", "admiral", "tycoon", "professor"]
AUCTION_LEVELS = {3: 16, 4: 10, 5: 7, 6: 6, 7: 5}


@cache
def build(players=5, paper="a4", **request):
    return Built(kitpress.prepare("rheber", preset="tonight", options={"players": players}, paper=paper, **request))


@pytest.mark.parametrize(("paper", "sides"), [("a4", "long-edge"), ("letter", "long-edge"), ("letter", "manual")])
def test_five_players_need_eight_sheets_of_paper_few_cuts_and_no_glue(paper, sides):
    built = build(paper=paper, sides=sides)
    (file,) = built.files[1:]
    assert (file.entry["stock"], file.entry["sheets"]) == ("paper", 8)
    assert int(re.search(r"(\d+) cuts", built.guide.text())[1]) <= 15
    assert "glue" not in (built.guide.text() + file.text()).lower()


@pytest.mark.parametrize("players", AUCTION_LEVELS)
def test_every_table_has_its_pieces_and_a_cell_for_every_guess(players):
    file, level = build(players, ("a4", "letter")[players % 2]).first, AUCTION_LEVELS[players]
    for part in ("museums", "guessing-sheets"):
        assert [piece["id"] for piece in file.faces(part=part)] == COLLECTORS[: players - 1]
    assert len(file.faces(part="manifestos")) == 4
    assert f"up to {level} of your Masterpieces" in file.pages[0].text()
    assert "Another game" in file.pages[0].text()
    for card in file.faces(part="guessing-sheets"):
        digits = [each.text for each in file.page_of(card).characters(card) if each.size < 7.5]
        assert sorted(digits) == sorted("".join(map(str, range(1, level + 1))) * (players - 2) * 4)


def test_each_frame_of_a_museum_has_its_letter_on_the_flap():
    file = build().first
    museum = file.faces(part="museums")[0]
    capitals = [each for each in file.page_of(museum).characters(museum) if each.text.isupper()]
    frames = [each.text for each in capitals if each.size == pytest.approx(14)]
    flap = [each.text for each in capitals if each.top > museum["y"] + 238]
    assert frames == flap and len(set(frames) - {"O", "X"}) == 20


@pytest.mark.parametrize("options", [{"variant": "advanced"}, {"edition": "film"}, {"manifestos": "none"}])
def test_a_game_that_the_preset_does_not_have_is_refused(options):
    with pytest.raises((KitError, kitpress.UsageError), match=r"Play tonight.*(always|at least one)"):
        kitpress.prepare("rheber", preset="tonight", options=options)


@pytest.mark.parametrize("request_", [{"preset": "tonight"}, {"options": {"manifestos": "12"}}])
def test_low_ink_saves_at_least_half(request_):
    def darkness(ink):
        files = Built(kitpress.prepare("rheber", paper="a4", ink=ink, **request_)).files
        return sum(255 - np.asarray(page.image(2).convert("L")).mean() for file in files for page in file.pages)

    assert darkness("low") <= darkness("colour") / 2


def test_the_back_of_a_manifesto_is_dark_enough_to_mask_the_rule_on_plain_paper():
    backs = np.asarray(build().first.pages[-2].image(2).convert("L"))
    assert backs.mean() < 255 * 0.75
