import pytest

import kitpress
from reading import Built

ROWS = "Name,Type,Cost,Copies\nSea Fog,Event,10,2\nÉel,Beast,9,\nCat,beast,+1,x3\nOar,Item,2,0\n"


@pytest.fixture
def deck(make_kit):
    def make(keys, more="", rows=ROWS):
        part = f"{{each: cards, size: mini, front: f.xml, {keys}}}"
        return make_kit(
            f"data: {{cards: c.csv}}\nparts: {{cards: {part}}}\n{more}",
            c_csv=rows,
            f_xml='<text padding="5">{{ item.name }}</text>',
            b_xml='<text padding="5">{{ item.cost }}</text>',
        )

    return make


def printed(kit, **request):
    file = Built(kitpress.prepare(kit, **request)).first
    return ",".join(file.text(piece) for piece in file.faces())


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ("where: {type: BEAST}", "Éel,Cat"),
        ("where: {Type: [item, event], cost: 2}", "Oar"),
        ("where: item.cost > 2", "Sea Fog,Éel"),
        ("sort: name", "Cat,Éel,Oar,Sea Fog"),
        ("sort: cost", "Cat,Oar,Éel,Sea Fog"),
        ("sort: [type, -cost]", "Éel,Cat,Sea Fog,Oar"),
        ("sort: [type, cost]", "Cat,Éel,Sea Fog,Oar"),
        ("quantity: copies", "Sea Fog,Sea Fog,Éel,Cat,Cat,Cat"),
        ("quantity: copies, copies: 2, where: {type: event}", "Sea Fog,Sea Fog,Sea Fog,Sea Fog"),
    ],
)
def test_rows_are_filtered_sorted_and_counted(deck, keys, names):
    assert printed(deck(keys)) == names


def test_empty_cells_are_sorted_last_either_way(deck):
    rows = "Name,Cost\nA,\nB,1\nC,2\n"
    assert [printed(deck(f"sort: {column}", rows=rows)) for column in ("cost", "-cost")] == ["B,C,A", "C,B,A"]


@pytest.mark.parametrize(
    ("keys", "more", "words"),
    [
        ("where: {type: Evnt}", "", '"Event"'),
        ("sort: cots", "", '"Cost"'),
        ("quantity: type", "", "c.csv:2"),
        ("quantity: copies", "checks: [{data: cards, total: {copies: 7}}]", "to 6"),
    ],
)
def test_a_slip_stops_the_build(deck, keys, more, words):
    assert words in str(kitpress.check(deck(keys, more))[0])


@pytest.mark.parametrize(
    ("pick", "names"),
    [(["sea fog"], "Sea Fog"), (["position:1,3-4"], "Sea Fog,Cat,Oar"), (["type=beast", "Oar"], "Éel,Cat,Oar")],
)
def test_a_reprint_has_only_the_picked_pieces(deck, pick, names):
    assert printed(deck("id: name"), pick=pick) == names


def test_a_reprint_leaves_the_whole_deck_alone_and_has_to_pick_something(deck):
    kit = deck("id: name")
    assert kitpress.prepare(kit, pick=["cat"]).name != kitpress.prepare(kit).name
    with pytest.raises(kitpress.UsageError, match='"cat"'):
        kitpress.prepare(kit, pick=["cart"])


def test_each_card_has_its_own_back_behind_it(deck):
    file = Built(kitpress.prepare(deck("back: b.xml"))).first
    for front, cost in zip(file.faces(), ["10", "9", "+1", "2"], strict=True):
        assert file.pages[1].text(front | {"x": 210 - front["x"] - front["width"]}) == cost
