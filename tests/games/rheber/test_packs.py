import json
import shutil
from types import SimpleNamespace

import pypdfium2 as pdfium
import pytest
from doodles import as_svg, box, circle, dot, svg, triangle
from PIL import Image, ImageChops, ImageDraw

from kitpress import manifestos
from kitpress.core.problems import KitError, UsageError
from kitpress.games.rheber.packs import deck
from kitpress.games.rheber.packs.deck import chosen
from kitpress.games.rheber.packs.drawing_files import trace
from kitpress.games.rheber.packs.pack import Pack
from reading import Built

LEAST = """\
format: 1  # mine
manifestos:
  - {name: Lonely, rule: exactly one circle, hint: There is exactly one circle.}
"""
LABELS = ["original"] * 6 + ["fake"] * 6


@pytest.fixture(scope="module")
def drawn_once(tmp_path_factory):
    path = tmp_path_factory.mktemp("drawn") / "pack.yaml"
    path.write_text(LEAST)
    return path, manifestos.prepare_pack(path, paper="a4")


@pytest.fixture
def pack(drawn_once, tmp_path):
    """The least pack, already drawn."""
    return shutil.copytree(drawn_once[0].parent, tmp_path / "pack") / "pack.yaml"


def store(pack):
    return pack.with_name("pack.drawings.json")


def twelve(pack):
    (entry,) = json.loads(store(pack).read_text())["manifestos"].values()
    return entry["originals"] + entry["fakes"]


def verdicts(rule, drawings):
    return [each.verdict for each in manifestos.judge(rule, drawings)]


def write(folder, head, originals=(), fakes=()):
    """A pack of one manifesto, whose first own drawing is named on line 6."""
    lines = ["format: 1", "manifestos:", "  - name: Mine", f"    {head}"]
    for side, drawings in (("originals", originals), ("fakes", fakes)):
        lines += [f"    {side}:"] * bool(drawings)
        for number, drawing in enumerate(drawings, 1):
            name = drawing if isinstance(drawing, str) else f"{side}-{number}.svg"
            lines.append(f"      - {name}")
            if not isinstance(drawing, str):
                (folder / name).write_text(as_svg(drawing))
    (folder / "pack.yaml").write_text("\n".join(lines))
    return folder / "pack.yaml"


def problem_of(pack):
    (problem,), claims = manifestos.check_pack(pack)
    assert not claims
    return problem


def test_new_writes_a_pack_and_never_overwrites(tmp_path):
    path = manifestos.new_pack(tmp_path / "pack.yaml")
    assert all(manifestos.judge(each.rule, [[dot()]]) for each in Pack(path).spec.manifestos)
    path.write_text("mine")
    with pytest.raises(KitError, match="there already"):
        manifestos.new_pack(path)
    assert path.read_text() == "mine"


def test_the_least_pack_makes_a_card_whose_back_keeps_the_secret(drawn_once):
    path, printout = drawn_once
    cards = Built(printout).file("manifestos")
    assert "There is exactly one circle." in cards.text(*cards.faces("front"))
    assert not {"lonely", "circle"} & set(cards.text(*cards.faces("back")).lower().replace(".", "").split())
    assert verdicts("exactly one circle", twelve(path)) == LABELS


def test_a_second_build_gives_the_same_bytes_and_changes_no_file(drawn_once, pack):
    before = store(pack).read_bytes()
    assert manifestos.prepare_pack(pack, paper="a4").contents == drawn_once[1].contents
    problems, claims = manifestos.check_pack(pack)
    assert (problems, list(claims)) == ([], ["Lonely"])
    assert (pack.read_text(), store(pack).read_bytes()) == (LEAST, before)


def test_new_words_keep_the_drawings_and_the_credit_reaches_the_guide(pack):
    before = twelve(pack)
    pack.write_text(LEAST.replace("Lonely", "Alone") + "credit: Puzzles by Ada Quill\n")
    guide = Built(manifestos.prepare_pack(pack)).guide.text()
    assert "Puzzles by Ada Quill." in guide
    assert "Gerardo Maria Priore" in guide
    assert twelve(pack) == before


def test_a_planted_wrong_label_is_caught_and_never_printed(pack):
    stored = json.loads(store(pack).read_text())
    stored["manifestos"]["Lonely"]["fakes"][2] = [circle()]
    store(pack).write_text(json.dumps(stored))
    problem = problem_of(pack)
    assert (problem.line, "Fake 3 is an Original" in problem.message) == (3, True)
    with pytest.raises(KitError, match="Fake 3 is an Original"):
        manifestos.prepare_pack(pack)


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1, "manifestos": {"Lonely": {}}}'])
def test_a_damaged_store_is_named_and_left_alone(pack, text):
    store(pack).write_text(text)
    with pytest.raises(KitError, match=r"pack\.drawings\.json.*damaged"):
        manifestos.prepare_pack(pack)
    assert store(pack).read_text() == text


@pytest.mark.parametrize("side", ["originals", "fakes"])
def test_a_store_that_has_lost_a_drawing_is_damaged(pack, side):
    stored = json.loads(store(pack).read_text())
    del stored["manifestos"]["Lonely"][side][0]
    store(pack).write_text(json.dumps(stored))
    assert "6 Originals and 6 Fakes" in problem_of(pack).message


def test_an_edited_rule_never_prints_a_stale_label(pack):
    pack.write_text(LEAST.replace("rule: exactly one circle", "rule: some dot"))
    with pytest.raises(KitError, match="is a Fake"):
        deck.cards(Pack(pack))
    manifestos.prepare_pack(pack)
    assert verdicts("some dot", twelve(pack)) == LABELS


def test_an_edited_world_is_obeyed(pack):
    pack.write_text(LEAST.replace("hint:", "world: exactly 2 figures, hint:"))
    manifestos.prepare_pack(pack)
    assert [len(drawing) for drawing in twelve(pack)] == [2] * 12


def test_own_drawings_are_kept_and_completed(tmp_path):
    original, fake = [dot(11, 12), box(60, 60)], [triangle(31, 32)]
    pack = write(tmp_path, "rule: some dot", [original], [fake])
    manifestos.prepare_pack(pack)
    drawings = twelve(pack)
    assert verdicts("some dot", drawings) == LABELS
    assert box(60, 60)["points"] in [figure.get("points") for drawing in drawings[:6] for figure in drawing]
    assert [31, 17] in [figure.get("points", [0])[0] for drawing in drawings[6:] for figure in drawing]


@pytest.mark.parametrize(("drawing", "found"), [([box()], "a Fake"), ([circle(stretch=1.37)], "ambiguous")])
def test_a_mislabelled_or_ambiguous_drawing_is_named(tmp_path, drawing, found):
    problem = problem_of(write(tmp_path, "rule: some circle", [[circle()], drawing]))
    assert problem.line == 7
    assert f"originals-2.svg is {found}" in problem.message


def test_a_planted_rival_is_put_in_words_with_a_drawing_that_refutes_it(tmp_path):
    places = [(25, 30, 9), (70, 25, 18), (50, 50, 30), (30, 70, 14), (75, 75, 11), (55, 40, 22)]
    originals = [[circle(x, y, r, filled=True)] for x, y, r in places]
    fakes = [[box(x, y, 1.7 * r, filled=True)] for x, y, r in places]
    problems, _ = manifestos.check_pack(write(tmp_path, "rule: some black circle", originals, fakes))
    assert problems
    for problem in problems:
        assert problem.line == 4
        rival = problem.message.partition("also fit a rival rule: ")[2]
        assert verdicts(rival, originals + fakes) == LABELS
        assert "like this one" in problem.hint
        assert any("\u2801" <= character <= "\u28ff" for character in problem.hint)
    assert not store(tmp_path / "pack.yaml").exists()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("../secret.svg", "leads out of the pack's folder"),
        ("{outside}", "leads out of the pack's folder"),
        ("link.svg", "leads out of the pack's folder"),
        ("rooof.svg", 'Did you mean "roof.svg"'),
        ("photo.jpg", "cannot be read as a picture"),
    ],
)
def test_files_that_cannot_be_used(tmp_path, name, message, symlink):
    (folder := tmp_path / "pack").mkdir()
    for path in (tmp_path / "secret.svg", folder / "roof.svg", folder / "photo.jpg"):
        path.write_text(as_svg([dot()]))
    if "link" in name:
        symlink(folder / "link.svg", tmp_path / "secret.svg")
    problem = problem_of(write(folder, "rule: some dot", [name.format(outside=tmp_path / "secret.svg")]))
    assert (problem.line, message in str(problem)) == (6, True)


@pytest.mark.parametrize(
    ("more", "line", "message"),
    [
        (f"    hint: {'So many words. ' * 40}", 5, "does not fit"),
        (f"    hint: Short.\n    tip: {'So many words. ' * 90}", 6, "does not fit"),
        (f"    spoken:\n      - Short.\n      - {'So many words. ' * 40}", 7, "does not fit"),
        ("    hint: A 🦄.", 5, "No font"),
        (f"credit: {'So many words. ' * 900}", 5, "print guide"),
        (f"title: {'So many words. ' * 200}", 5, "print guide"),
        ("    difficulty: hard", 5, "not a difficulty"),
        ("    world: some wombat", 5, "»wombat«"),
        ("  - {name: lonely, rule: some dot}", 5, "Two manifestos"),
        ("  - {name: Empty, hint: No more.}", 5, "neither a rule nor twelve drawings"),
    ],
    ids=lambda value: str(value).strip()[:16],
)
def test_a_fault_is_reported_at_the_packs_line(pack, more, line, message):
    pack.write_text(f"format: 1\nmanifestos:\n  - name: Lonely\n    rule: exactly one circle\n{more}\n", "utf-8")
    with pytest.raises(KitError) as caught:
        manifestos.prepare_pack(pack)
    for problem in caught.value.problems:
        assert (problem.file.endswith("pack.yaml"), problem.line) == (True, line)
        assert message in problem.message


def letter_l(mode="RGB", paper="white", ink="black"):
    """200 high and 100 wide, off the middle."""
    image = Image.new(mode, (400, 300), paper)
    ImageDraw.Draw(image).line([(80, 50), (80, 250), (180, 250)], ink, 8)
    return image


def photos(folder):
    exif = Image.Exif()
    exif[0x0112] = 6
    letter_l().rotate(90, expand=True).save(folder / "turned.jpg", exif=exif)
    shade = Image.linear_gradient("L").resize((400, 300)).point(lambda value: 240 - value // 2).convert("RGB")
    ImageChops.multiply(letter_l(ink="#334"), shade).save(folder / "shaded.JPG")
    letter_l("RGBA", (0, 0, 0, 0)).save(folder / "clear.png")
    table = Image.new("RGB", (520, 420), "#432")
    table.paste(letter_l(), (60, 60))
    table.save(folder / "table.jpeg")
    Image.frombytes("I;16", (400, 300), b"".join(bytes([v, v]) for v in letter_l("L", 230, 40).tobytes())).save(
        folder / "scanned.png"
    )
    return ["turned.jpg", "shaded.JPG", "clear.png", "table.jpeg", "scanned.png"]


def test_photos_are_upright_and_keep_their_size_and_position(tmp_path):
    for name in photos(tmp_path):
        (figure,) = trace(tmp_path / name, is_judged=False)
        xs, ys = zip(*figure["points"], strict=True)
        # The paper is 400 by 300, so a pixel is a quarter of a unit, and its top is 12.5 down.
        assert (min(xs), max(xs), min(ys), max(ys)) == pytest.approx((20, 45, 25, 75), abs=1.5), name
        assert all(x < 23 or y > 72 for x, y in figure["points"]), name


def test_a_closely_cropped_drawing_keeps_its_outline(tmp_path):
    image = Image.new("L", (200, 200), "white")
    ImageDraw.Draw(image).ellipse((0, 0, 199, 199), outline="black", width=5)
    ImageDraw.Draw(image).ellipse((90, 90, 110, 110), "black")
    image.save(tmp_path / "eye.png")
    assert len(trace(tmp_path / "eye.png", is_judged=False)) == 2


def test_an_unjudged_svg_keeps_its_holes_and_its_size(tmp_path):
    (tmp_path / "eye.svg").write_text(
        svg('<circle cx="50" cy="50" r="30"/><circle cx="50" cy="50" r="9" fill="#fff"/>')
    )
    (figure,) = trace(tmp_path / "eye.svg", is_judged=False)
    assert [max(x for x, _ in ring) for ring in figure["strokes"]] == pytest.approx([80, 59], abs=0.2)


def test_twelve_pictures_and_a_hint_are_printed_as_not_machine_checked(tmp_path):
    pack = write(
        tmp_path, "hint: It is a letter.", [*photos(tmp_path), [triangle()]], [[circle(r=10 + n)] for n in range(6)]
    )
    assert "not machine-checked" in Built(manifestos.prepare_pack(pack)).file("manifestos").text()
    problems, claims = manifestos.check_pack(pack)
    assert (problems, [each.rule for each in manifestos.read_pack(pack)]) == ([], [""])
    assert "Not machine-checked" in claims["Mine"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("bad.png", "words", "cannot be read as a picture"),
        ("bad.svg", svg(""), "Nothing shows"),
        ("bad.json", "{}", "not a drawing"),
    ],
)
def test_an_unjudged_picture_must_show_something(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    problem = problem_of(write(tmp_path, "hint: Round.", [name, *[[circle()]] * 5], [[box()]] * 6))
    assert (problem.line, message in problem.message) == (6, True)


DECK = [
    SimpleNamespace(number=number, level=level)
    for number, level in enumerate(["basic"] * 4 + ["intermediate"] * 4 + ["advanced"] * 4, 1)
]


@pytest.mark.parametrize(
    ("choice", "level", "numbers"),
    [
        ("all", None, [*range(1, 13)]),
        ("ALL", "advanced", [9, 10, 11, 12]),
        ("none", None, []),
        ("3", None, [1, 5, 9]),
        ("4", None, [1, 2, 5, 9]),
        ("2", "intermediate", [5, 6]),
        ("99", "basic", [1, 2, 3, 4]),
        ("4-6", "advanced", [4, 5, 6]),
        ("12, 3,7-8,3", None, [3, 7, 8, 12]),
        ("7,", None, [7]),
    ],
)
def test_a_choice_of_cards(choice, level, numbers):
    assert [card.number for card in chosen(DECK, {"manifestos": choice, "variant": level})] == numbers


@pytest.mark.parametrize("choice", ["", "some", "0-3", "6-4", "1-13", "-2", "1,x"])
def test_a_choice_that_is_none_is_wrong_usage(choice):
    with pytest.raises(UsageError, match="from 1 to 12"):
        chosen(DECK, {"manifestos": choice})


@pytest.mark.parametrize("options", [{"manifestos": "2-3"}, {"manifestos": "none"}, {"variant": "advanced"}])
def test_options_that_choose_no_card_of_a_pack_are_wrong_usage(pack, options):
    with pytest.raises(UsageError, match="manifestos"):
        manifestos.prepare_pack(pack, options=options)


GERMAN = """\
format: 1
language: de
title: Meine Rätsel
credit: Von Jörg
manifestos:
  - {name: Einsam, rule: exactly one circle, hint: Es gibt genau einen Kreis., spoken: [Zähle nach.]}
"""


def test_a_german_pack_prints_as_written_with_no_catalog_and_no_english(pack):
    pack.write_text(GERMAN, "utf-8")
    printout = manifestos.prepare_pack(pack)
    text = " ".join(" ".join(file.text() for file in Built(printout).files).split())
    for words in (
        "Einsam",
        "Es gibt genau einen Kreis.",
        "Zähle nach.",
        "Meine Rätsel",
        "Von Jörg. Ein Spiel",
        "Nr. 1",
    ):
        assert words in text
    assert not {"circle", "circles", "the", "about"} & set(text.lower().replace(".", " ").replace(":", " ").split())
    assert any("English" in note and "Einsam" in note for note in printout.notes)


def test_a_german_pack_needs_its_own_hints(pack):
    pack.write_text(GERMAN.replace("hint: Es gibt genau einen Kreis., ", ""), "utf-8")
    problem = problem_of(pack)
    assert (problem.line, problem.code) == (6, "missing-key")


def test_a_single_card_in_german_has_only_the_hint_that_is_given(pack, tmp_path):
    puzzle = manifestos.load_puzzle(pack, "Lonely")
    for hint in ("Ein Kreis.", ""):
        text = pdfium.PdfDocument(puzzle.save(tmp_path / "card.pdf", lang="de", hint=hint).read_bytes())[0]
        text = text.get_textpage().get_text_range()
        assert ("Nr." in text, hint in text, "circle" in text, "Your" in text) == (True, True, False, False)


@pytest.mark.parametrize(("word", "count", "has_reading"), [("it", 115, True), ("WOW", 62, False)])
def test_the_companion_states_the_rule_if_that_fits(pack, word, count, has_reading):
    """The narrow letters are many more than the wide ones."""
    store(pack).write_text(store(pack).read_text().replace("There is exactly one circle.", "A long reading. " * 9))
    pack.write_text(LEAST.replace("There is exactly one circle.", f"Alone., tip: {f'{word} ' * count}"))
    printout = manifestos.prepare_pack(pack, only="companion")
    file = Built(printout).first
    text = file.text(file.faces()[0])
    assert text.count(word) >= count
    assert ("The rule:" in text) == has_reading == all("no room" not in note for note in printout.notes)
