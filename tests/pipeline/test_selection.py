"""--only and --pick."""

import pytest

import kitpress
from reading import Built

ROWS = 'Name,Type,Icon\nAnt,bug,star\nBee,bug,star\nCat,pet,star\n"Dog, Old",pet,star\n'
LIST = "- name: Ant\n  icon: star\n- name: Bee\n  icon: star\n- name: Cat\n  icon: star\n"


@pytest.fixture
def deck(make_kit):
    def make(keys="id: name", file="c_csv", rows=ROWS):
        spec = f"""
            data: {{cards: {file.replace("_", ".")}}}
            parts:
              cards: {{each: cards, size: mini, front: f.xml, {keys}}}
              aid: {{size: mini, front: aid.xml}}
              map: {{size: mini, front: aid.xml}}"""
        front = '<text padding="5">{{ item.name }}</text><icon name="{{ item.icon }}" top="30" width="5" height="5"/>'
        return make_kit(spec, f_xml=front, aid_xml='<text padding="5">Aid</text>', **{file: rows})

    return make


def printed(kit, **request):
    file = Built(kitpress.prepare(kit, **request)).first
    return "|".join(file.text(piece) for piece in file.faces())


def parts_in(printout):
    return {piece["part"] for file in Built(printout).files for piece in file.pieces}


def test_only_builds_every_named_part_in_one_folder_whatever_their_order(deck):
    kit = deck()
    printout = kitpress.prepare(kit, only=["map", "Cards", "map"])
    assert (parts_in(printout), printout.name) == ({"cards", "map"}, f"{kit.name}-only-cards-map")
    assert kitpress.prepare(kit, only="map").name == f"{kit.name}-only-map"


def test_each_of_several_kits_builds_the_named_parts_that_it_has(deck, card_kit, make_kit):
    kits = [deck(), card_kit("<space/>"), make_kit("parts: {x: {size: mini, front: f.xml}}", f_xml="<space/>")]
    assert [*map(parts_in, kitpress.prepare_all(kits, only=["aid", "card"]))] == [{"aid"}, {"card"}]
    with pytest.raises(kitpress.UsageError, match='no part "aim"'):
        kitpress.prepare_all(kits, only=["card", "aim"])


@pytest.mark.parametrize(
    ("keys", "pick", "names"),
    [
        ("id: name", "3", "Bee"),
        ("id: name, sort: -name", "2,4-5", "Dog, Old|Cat|Ant"),
        ("id: name, where: {type: pet}", "4", "Cat"),
        ("id: name", "position:3", "Cat"),
        ("id: name", "Dog, Old", "Dog, Old"),
        ("id: name", "ant,row:3,position:3", "Ant|Bee|Cat"),
        ("", "id:1,3", "Ant|Cat"),
        ("", "row:2-3", "Ant|Bee"),
        ("", "1", "Ant"),  # Row 1 holds the headings, so this can only be an id.
        ("", "5", "Dog, Old"),  # No piece has the id 5.
    ],
)
def test_a_pick_finds_these_pieces(deck, keys, pick, names):
    assert printed(deck(keys), pick=pick) == names


def test_the_row_in_a_problem_picks_its_piece_and_no_other_piece_stops_a_reprint(deck):
    kit = deck(rows=ROWS.replace("Bee,bug,star", "Bee,bug,no-such-icon"))
    (problem,) = kitpress.check(kit)
    assert [each.piece.id for each in kitpress.check(kit, pick=str(problem.line))] == ["bee"]
    assert printed(kit, pick="ant,cat") == "Ant|Cat"
    assert kitpress.export(kit, "png", dpi=10, pick="ant").notes[0] == "Picked from cards: ant (c.csv:2)."


def test_a_reprint_names_its_pieces_and_has_all_their_copies(deck):
    printout = kitpress.prepare(deck("id: name, copies: 2"), pick=["type=bug", "aid"])
    assert printout.notes[-2:] == ["Picked from cards: ant (c.csv:2) and bee (c.csv:3).", "Picked from aid: aid."]
    assert [piece["id"] for piece in Built(printout).first.pieces] == ["ant", "ant", "bee", "bee", "aid"]


def test_in_yaml_a_number_is_a_line_or_a_position(deck):
    kit = deck(file="c_yaml", rows=LIST)
    assert [printed(kit, pick=pick) for pick in ("1", "6", "row:3", "position:3")] == ["Ant", "Cat", "Bee", "Cat"]
    with pytest.raises(kitpress.UsageError, match=r"row:3 for piece bee .* position:3 for piece cat"):
        kitpress.prepare(kit, pick="3")


@pytest.mark.parametrize(
    ("keys", "given", "words"),
    [
        ("", {"pick": "3"}, r"id:3 for piece 3 \(c.csv:4\), or --pick row:3 for piece 2 \(c.csv:3\)"),
        ("id: name", {"pick": "1"}, "--pick position:1 for piece ant"),
        ("id: name", {"pick": ""}, "picks no piece"),
        ("id: name", {"pick": "tipe="}, 'no column "tipe". Did you mean "Type"'),
        ("id: name", {"pick": "type=pets"}, 'Did you mean "pet"'),
        ("id: name", {"pick": "ant", "only": ["cards", "aid"]}, '"aid", but --pick picks nothing'),
    ],
)
def test_a_pick_is_never_guessed_or_dropped(deck, keys, given, words):
    with pytest.raises(kitpress.UsageError, match=words):
        kitpress.prepare(deck(keys), **given)
