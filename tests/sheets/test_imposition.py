from itertools import combinations

import pytest

import kitpress
from reading import Built, on_page

RED, BLUE = (255, 0, 0), (0, 0, 255)
# Seen from behind, a card's top left corner is at the top right.
FRONT = '<rect x="2" y="2" width="8" height="8" fill="red"/><text top="12" align="centre">F{{ copy }}</text>'
BACK = '<space right="2" top="2" width="8" height="8" fill="blue"/><text top="12" align="centre">B{{ copy }}</text>'


@pytest.fixture
def deck(make_kit):
    def build(copies, size="poker", more="back: b.xml", **request):
        spec = f"parts: {{cards: {{size: {size}, front: f.xml, copies: {copies}, {more}}}}}"
        return Built(kitpress.prepare(make_kit(spec, f_xml=FRONT, b_xml=BACK), **request))

    return build


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "manual", "fold"])
@pytest.mark.parametrize(
    ("size", "paper"), [("poker", "a4"), ("poker", "letter"), ("90 x 60", "letter"), ("tarot", "a3")]
)
def test_each_back_lies_behind_its_own_front(deck, sides, size, paper):
    file = deck(11, size, sides=sides, paper=paper).first
    assert len(file.faces()) == len(file.faces("back")) == 11
    for piece in file.faces():
        front = file.page_of(piece)
        step = {"fold": 0, "manual": len(file.pages) // 2}.get(sides, 1)
        back = file.pages[piece["page"] - 1 + step]
        x, y = on_page(piece, 6, 6)
        on_left = all(p["x"] + p["width"] < front.width / 2 for p in file.faces())
        if sides == "short-edge" or (sides == "fold" and not on_left):
            behind, box = (x, front.height - y), piece | {"y": front.height - piece["y"] - piece["height"]}
        else:
            behind, box = (front.width - x, y), piece | {"x": front.width - piece["x"] - piece["width"]}
        assert (front.colour(x, y), back.colour(*behind)) == (RED, BLUE)
        assert (front.text(piece), back.text(box)) == (f"F{piece['copy']}", f"B{piece['copy']}")


@pytest.mark.parametrize(("copies", "pages"), [(8, 2), (9, 2), (10, 4)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_full_sheet_is_not_followed_by_a_blank_one(deck, copies, pages, paper):
    assert len(deck(copies, paper=paper).first.pages) == pages


@pytest.mark.parametrize(("paper", "each"), [("a4", 9), ("letter", 9), ("legal", 10), ("a3", 18)])
def test_a_sheet_holds_as_many_cards_as_a_grid_can(deck, paper, each):
    assert sum(piece["page"] == 1 for piece in deck(20, paper=paper).first.pieces) == each


@pytest.mark.parametrize("sides", ["long-edge", "manual", "fold", "single"])
def test_a_deck_with_no_back_prints_one_sided(deck, sides):
    file = deck(10, more="", sides=sides).first
    assert (file.sides, len(file.pages)) == ("single", 2)


@pytest.mark.parametrize(
    ("back", "keys", "pick", "texts"),
    [
        ("{{ item * 2 }}", "", (), "1 2 2 4"),
        ("{{ item * 2 }}", "", "2", "2 4"),
        ("{{ item * 2 }}", "keep_backs: no", (), "1 2"),
        ("{{ item * 0 }}", "", (), "1 2"),
        ("Logo", "", (), "1 2"),
        ("Logo", "", "2", "2"),
        ("Logo", "keep_backs: yes", (), "1 Logo 2 Logo"),
        ("{{ copy }}", "copies: 2", "1", "1 1 1 2"),
    ],
)
def test_single_keeps_the_backs_that_differ_unless_the_part_says_otherwise(make_kit, back, keys, pick, texts):
    spec = f"parts: {{cards: {{each: '[1, 2]', size: poker, front: f.xml, back: b.xml, {keys}}}}}"
    kit = make_kit(spec, f_xml='<text padding="5">{{ item }}</text>', b_xml=f'<text padding="5">{back}</text>')
    file = Built(kitpress.prepare(kit, sides="single", pick=pick)).first
    assert " ".join(file.text(piece) for piece in file.pieces) == texts


def test_a_booklet_that_cannot_be_made_is_mentioned(card_kit):
    (note,) = kitpress.prepare(card_kit("<space/>"), booklet=True).notes
    assert "no booklet" in note


@pytest.mark.parametrize("paper", ["a4", "letter", "legal", "a3"])
@pytest.mark.parametrize(("size", "sides"), [("poker", "long-edge"), ("197 x 266", "single"), ("49.3 x 47", "fold")])
def test_nothing_is_outside_the_margins_and_the_label_is_clear_of_the_pieces(deck, paper, size, sides):
    file = deck(3 if "266" in size else 30, size, paper=paper, sides=sides).first
    for page in file.pages[:2]:
        left, top, right, bottom = page.ink()
        assert min(left, top, page.width - right, page.height - bottom) >= 3.9
    for piece in file.pieces:
        page = file.page_of(piece)
        right, bottom = page.width - piece["x"] - piece["width"], page.height - piece["y"] - piece["height"]
        assert min(piece["x"], piece["y"], right, bottom) >= 6.35 - 1e-3
        assert file.text(piece) == f"{piece['face'][0].upper()}{piece['copy']}"
    assert "100 mm" in file.pages[0].text()


def test_marks_on_the_back_of_a_part_filled_sheet_are_behind_those_on_the_front(deck):
    front, back = deck(1).first.pages

    def ticks(page):
        row = page.image(8).convert("L").crop((0, 13 * 8, 210 * 8, 13 * 8 + 1)).tobytes()
        return [x / 8 for x in range(1, len(row)) if row[x] < 200 <= row[x - 1]]

    assert ticks(front) == pytest.approx([10.5, 73.5], abs=0.3)
    assert ticks(back) == pytest.approx([210 - 73.5, 210 - 10.5], abs=0.3)


def test_crosses_are_left_when_the_edges_are_cut_off(deck):
    page = deck(9).first.pages[0]
    assert min(page.image(8).convert("L").crop((74 * 8, 104 * 8, 75 * 8, 105 * 8)).tobytes()) < 150


def test_a_back_offset_moves_the_backs_alone(deck):
    plain, moved = deck(1).first, deck(1, back_offset=(1.5, -2)).first
    assert moved.pages[0].ink(RED) == plain.pages[0].ink(RED)
    shift = [after - before for before, after in zip(plain.pages[1].ink(BLUE), moved.pages[1].ink(BLUE), strict=True)]
    assert shift == pytest.approx([1.5, -2, 1.5, -2], abs=0.15)


def test_a_large_offset_does_not_push_backs_off_the_printable_area(deck):
    for piece in deck(9, paper="letter", back_offset=(-12, 9)).first.faces("back"):
        assert piece["x"] >= 4 and piece["y"] + piece["height"] <= 279.4 - 4


def test_parts_of_mixed_size_share_a_sheet_without_touching(make_kit):
    spec = """
        parts:
          board: {size: 180 x 100, front: f.xml, back: b.xml}
          cards: {size: poker, front: f.xml, back: b.xml, copies: 2}
          aid: {size: poker, front: f.xml}
          coins: {size: 25 x 25, shape: round, front: f.xml, back: b.xml, copies: 6}
    """
    built = Built(kitpress.prepare(make_kit(spec, f_xml=FRONT, b_xml=BACK)))
    assert (len(built.files), len(built.first.pages), len(built.first.faces())) == (2, 2, 10)
    for a, b in combinations(built.first.faces(), 2):
        across = min(a["x"] + a["width"], b["x"] + b["width"]) - max(a["x"], b["x"])
        down = min(a["y"] + a["height"], b["y"] + b["height"]) - max(a["y"], b["y"])
        assert min(across, down) <= (1e-3 if a["width"] == b["width"] else -5)
    for piece in built.first.faces(part="coins"):
        x, y = on_page(piece, 7, 7)
        assert (built.first.pages[0].colour(x, y), built.first.pages[1].colour(210 - x, y)) == (RED, BLUE)
        assert built.first.pages[0].colour(*on_page(piece, 2.5, 2.5)) == (255, 255, 255)


@pytest.mark.parametrize("join", ["top", "side"])
def test_a_joined_back_is_upright_behind_its_front_once_folded(deck, join):
    file = deck(1, "60 x 30", f"back: b.xml, join: {join}").first
    (front, back), page = file.pieces, file.pages[0]
    x, y = on_page(front, 6, 6)
    folded = on_page(front, 6, -6) if join == "top" else on_page(front, -6, 6)
    assert (file.sides, back["face"], page.colour(x, y), page.colour(*folded)) == ("single", "back", RED, BLUE)


def test_a_fold_is_a_broken_line(deck):
    file = deck(1, "150 x 200", "folds: {y: 100}").first
    x, y = on_page(file.pieces[0], 20, 100)
    row = file.pages[0].image(8).convert("L").crop((x * 8, y * 8, x * 8 + 400, y * 8 + 1)).tobytes()
    assert 0.3 < sum(value < 220 for value in row) / len(row) < 0.7


def test_a_pad_fills_its_last_sheet(deck):
    file = deck(10, more="pad: yes, stock: paper").first
    assert [file.text(piece) for piece in file.pieces] == [f"F{copy}" for copy in range(1, 19)]


def test_film_has_a_file_of_its_own_and_an_uncut_sheet_has_no_marks(deck):
    built = deck(2, "100 x 100", "stock: film, cut: no")
    assert (built.first.name, len(built.first.pages)) == ("2-cards-film-one-sided.pdf", 2)
    assert "clear film" in built.guide.text()
    assert built.first.pages[0].ink()[1] == pytest.approx(built.first.pieces[0]["y"] + 2, abs=0.3)
