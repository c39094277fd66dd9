import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitpress
from kitpress.api import open_kit
from kitpress.rules.game import checked_game

GAME = checked_game(open_kit("arcane-knowledge"), {})
DECK = [f"{kind} {value}" for kind in ("blessed", "cursed", "given", "lost", "stolen") for value in range(1, 10)]


@pytest.fixture
def score(tmp_path):
    def run(**players):
        path = tmp_path / "game.yaml"
        path.write_text("players:\n" + "".join(f"  {name}: [{cards}]\n" for name, cards in players.items()))
        return kitpress.score("arcane-knowledge", path)

    return run


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("stolen 7, stolen 3, stolen 1, given 4, given 5, lost 8, blessed 9, cursed 2", 13),
        ("lost 9, lost 7, lost 4, lost 2, given 3, stolen 5", 24),
        ("lost 7", 7),
        ("lost 7, lost 1", 0),
        ("lost 7, lost 1, lost 2", -7),
        ("blessed 4, blessed 6, blessed 1", 6),
        ("cursed 4, cursed 6", -6),
        ("cursed 1, cursed 2, cursed 3, cursed 4", 10),
        # By type: 4 + 9 + 9 + 9 - 1 + 5. As a Specialist it would be 14.
        ("blessed 1, blessed 2, blessed 3, blessed 4, given 9, lost 9, stolen 9, cursed 1", 35),
        ("Stolen 7, L8, 9 of Blessed", 24),
        ("", 0),
    ],
)
def test_points(score, cards, points):
    assert score(Ada=cards).scores == {"Ada": points}


def test_a_tie_goes_to_most_cards_and_is_then_shared(score):
    assert score(Ada="lost 5", Bo="given 5, stolen 1, stolen 2").winners == ["Bo"]
    assert score(Ada="lost 5", Bo="given 5").winners == ["Ada", "Bo"]


@pytest.mark.parametrize(
    ("cards", "words"), [("lost 5", "held twice"), ("lost 10", "no Lost 10"), ("stoln 1", "stolen")]
)
def test_an_impossible_card_is_refused_at_its_line(score, cards, words):
    with pytest.raises(kitpress.KitError, match=rf"(?s)game\.yaml:3 .*{words}"):
        score(Ada="lost 5", Bo=cards)


@given(st.lists(st.sampled_from(DECK), unique=True, max_size=14), st.randoms())
def test_the_order_of_a_collection_changes_neither_its_score_nor_its_play_order(cards, random):
    shuffled = random.sample(cards, len(cards))
    assert GAME.tally(cards).total == GAME.tally(shuffled).total >= GAME.tally_by_type(cards).total
    assert GAME.play_order(cards) == GAME.play_order(shuffled)
