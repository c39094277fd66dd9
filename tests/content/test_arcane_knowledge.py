import re
import shutil
from itertools import combinations, product
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

import kitpress
from reading import Built, on_page
from respelling import arabic_catalog

SOURCE = Path(__file__).parents[2] / "content" / "arcane-knowledge"
LETTERS = {"BLESSED": "B", "CURSED": "C", "GIVEN": "G", "LOST": "L", "STOLEN": "S"}


@pytest.fixture(scope="module")
def built():
    return Built(kitpress.prepare("arcane-knowledge", paper="a4", back_offset=(0, 0)))


@pytest.fixture
def edited(tmp_path):
    def edit(name, before, after):
        kit = shutil.copytree(SOURCE, tmp_path / "arcane-knowledge", dirs_exist_ok=True)
        text = (kit / name).read_text("utf-8")
        (kit / name).write_text(text.replace(before, after), "utf-8")
        return kit, text[: text.index(before)].count("\n") + 1

    return edit


def test_the_deck_has_every_card_once_at_poker_size(built):
    cards, seen = built.first, []
    for piece in cards.faces(part="knowledge"):
        page = cards.page_of(piece)
        value, letter = page.text(piece | {"width": 16, "height": 20}).split()
        kind = page.text(piece | {"x": piece["x"] + 16, "width": 47, "height": 10}).replace(" ", "")
        assert LETTERS[kind] == letter
        seen.append((kind, int(value)))
    assert sorted(seen) == list(product(LETTERS, range(1, 10)))
    assert len({cards.text(piece) for piece in cards.faces(part="rounds")}) == 6
    assert {(piece["width"], piece["height"]) for piece in cards.pieces} == {(63, 88)}
    assert built.first.entry["sheets"] == 7  # 45 + 6 + 5 cards, nine to a sheet


def test_no_two_spells_look_alike(built):
    def picture(piece):
        x, y = round(piece["x"] * 4), round(piece["y"] * 4)
        return built.first.page_of(piece).image().crop((x + 64, y + 100, x + 220, y + 256)).convert("L").reduce(6)

    pictures = [picture(piece) for piece in built.first.faces(part="knowledge")]
    assert min(ImageStat.Stat(ImageChops.difference(*pair)).mean[0] for pair in combinations(pictures, 2)) > 20


def test_knowledge_backs_give_nothing_away(built):
    def pixels(piece):
        x, y = round(piece["x"] * 4), round(piece["y"] * 4)
        return built.first.page_of(piece).image().crop((x + 8, y + 8, x + 244, y + 344)).tobytes()

    assert len({pixels(piece) for piece in built.first.faces("back", "knowledge") if piece["y"] < 20 > piece["x"]}) == 1


def test_the_rulebook_works_out_the_examples(built, edited):
    assert "= 13" in built.file("rulebook").text() and "= 24" in built.file("rulebook").text()
    kit, _ = edited("rules.yaml", "generalist_bonus: 5", "generalist_bonus: 7")
    assert "= 15" in Built(kitpress.prepare(kit, only="rulebook")).first.text()


def test_text_on_cards_is_large_enough_to_read(built):
    cards = built.first
    assert min(c.size for piece in cards.pieces for c in cards.page_of(piece).characters(piece)) >= 8


@pytest.mark.parametrize(
    ("paper", "ink", "sides", "booklet"),
    [("letter", "low", "fold", False), ("legal", "grey", "short-edge", True), ("a3", "colour", "single", False)],
)
def test_it_builds_within_the_margins(paper, ink, sides, booklet):
    printout = kitpress.prepare("arcane-knowledge", paper=paper, ink=ink, sides=sides, booklet=booklet)
    for file in Built(printout).files:
        for page in (file.pages[0], file.pages[-1]):
            left, top, right, bottom = page.ink(per_mm=4)
            assert min(left, top, page.width - right, page.height - bottom) >= 3.75


@pytest.mark.parametrize(
    ("before", "after", "offset", "words"),
    [
        ("- {type: stolen, value: 8, name: Dragon’s Secret, picture: dragons-secret}\n", "", -1, "Stolen 8 is missing"),
        ("stolen, value: 8", "stolen, value: 7", 0, "Stolen 7 is in knowledge twice"),
        ("stolen, value: 8", "stoln, value: 8", 0, 'Did you mean "stolen"'),
    ],
)
def test_a_wrong_card_is_refused_at_its_line_and_output_is_kept(edited, tmp_path, before, after, offset, words):
    folder = kitpress.build(SOURCE, tmp_path / "out", only="score-pad")
    earlier = {path.name: path.read_bytes() for path in folder.iterdir()}
    kit, line = edited("knowledge.yaml", before, after)
    with pytest.raises(kitpress.KitError) as refusal:
        kitpress.build(kit, tmp_path / "out", only="score-pad")
    (problem,) = refusal.value.problems
    assert (Path(problem.file).name, problem.line) == ("knowledge.yaml", line + offset)
    assert words in str(problem)
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == earlier


@pytest.mark.parametrize(
    ("name", "before", "after", "words"),
    [("kit.yaml", "max: 5", "max: 6", "round 4 needs 48"), ("types.yaml", "letter: S", "letter: L", "can tie")],
)
def test_the_game_refuses_a_deck_that_cannot_be_played(edited, name, before, after, words):
    kit, line = edited(name, before, after)
    (problem,) = kitpress.check(kit)
    assert (Path(problem.file).name, problem.line, words in problem.message) == (name, line, True)


def test_the_box_has_a_file_of_its_own_and_holds_every_card(built):
    box = built.file("box")
    (net,) = box.pieces
    assert (net["part"], box.entry["sheets"]) == ("box", 1)
    depth = 56 * 0.35 + 1.5
    assert max(net["width"], net["height"]) == pytest.approx(2 * (63 + 1.5 + depth) + 10)  # four walls and the tab
    assert "45 Knowledge cards, 6 Round cards and 5 reference cards" in box.text()
    assert "Tuck box (optional)" in built.guide.text() and len(built.guide.pages) == 1


@pytest.mark.parametrize("players", [2, 5])
def test_the_score_sheet_has_a_column_for_each_player(players):
    file = Built(kitpress.prepare("arcane-knowledge", only="score-pad", options={"players": players})).first
    assert file.text(file.pieces[0]).lower().count("wizard") == players


@pytest.mark.parametrize(("paper", "players", "booklet"), [("a4", 2, True), ("letter", 5, False)])
def test_longer_words_fit(paper, players, booklet):
    request = {"paper": paper, "options": {"players": players}, "booklet": booklet}
    assert not kitpress.prepare("arcane-knowledge", lang="pseudo", **request).warnings


def in_arabic_letters(text):
    kept = r"\{\w+\}|\{\w+, plural,|(?:one|other) \{#|<[^>]*>"
    return re.sub(rf"{kept}|([A-Za-z])", lambda found: chr(0x628 + ord(found[1]) % 18) if found[1] else found[0], text)


@pytest.fixture(scope="module")
def arabic(tmp_path_factory):
    path = arabic_catalog("arcane-knowledge", tmp_path_factory.mktemp("arabic"), in_arabic_letters)
    return Built(kitpress.prepare("arcane-knowledge", lang="ar", catalog=path, paper="a4", back_offset=(0, 0)))


def test_right_to_left_the_corner_keeps_its_side_and_its_latin_letter(arabic):
    cards = arabic.first
    for piece in cards.faces(part="knowledge"):
        kind, value = piece["id"].split("-")
        corner = cards.page_of(piece).text(piece | {"width": 16, "height": 20})
        assert corner.split() == [value, LETTERS[kind.upper()]]


def test_right_to_left_the_letters_keep_their_order(arabic):
    piece = arabic.first.faces(part="reference")[0]
    letters = [c for c in arabic.first.page_of(piece).characters(piece) if c.text in LETTERS.values()]
    letters.sort(key=lambda c: c.top)
    in_the_sentence, beside_the_abilities = sorted(letters[:5], key=lambda c: c.left), letters[5:]
    assert [c.text for c in in_the_sentence] == [c.text for c in beside_the_abilities] == list("BCGLS")


def test_right_to_left_a_sum_runs_from_the_right_and_keeps_its_signs_on_the_left(arabic):
    characters = [c for page in arabic.file("rulebook").pages for c in page.characters()]
    points = [c for c in characters if round(c.size) == 14 and c.text in "+−0123456789"]
    first_line = sorted((c for c in points if abs(c.top - points[0].top) < 5), key=lambda c: c.left)
    assert "".join(c.text for c in first_line) == "+5−2+9+80−7"
    assert next(c for c in characters if c.text == "=").left < first_line[0].left


def test_right_to_left_passing_left_stays_left(arabic):
    for piece in arabic.first.faces(part="rounds"):
        page = arabic.first.page_of(piece)
        # The arrow's head is dark, and its feathers are pale.
        left, right = (sum(page.colour(*on_page(piece, x, 34))) for x in (21, 42))
        assert (left < right) == piece["id"].startswith("left")
