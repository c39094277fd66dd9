"""The ready-made layouts print all that they are given, legibly and clear of the cut."""

import io
import itertools
import json
import math
import re
from pathlib import Path

import pytest
from PIL import Image

import kitpress
from reading import Built, on_page

STARTER = Path(__file__).parents[2] / "templates/common/starter"
INKS = ("colour", "low", "grey")
SIZES = ("mini", "bridge", "poker", "tarot", "square")
PICTURE = '<svg viewBox="0 0 4 3"><rect width="4" height="3" fill="#0f0"/></svg>'
SENTENCE = "Each rival pays two coins or discards a card. "
STATS = [[f"Skill{letter}", 10 + number] for number, letter in enumerate("ABCDEGHJKM")]

BARE = [{}, {"title": "Alone"}, {"cost": 0}, {"text": 0}, {"type": "Sort"}, {"footer": 0}, {"stats": [["Luck", 0]]}]
FULL = {
    **{"title": "Drake", "cost": "X", "type": "Beast", "icon": "dragon", "text": "Draw.", "flavour": "Warm."},
    **{"stats": [["Might", 3]], "notes": [["Tip", "Run."]], "footer": "N42"},
}
CROWDED = [
    FULL,
    FULL | {"title": "The Extraordinarily Long Winded Minister", "cost": "2 :coins:", "text": SENTENCE * 2},
    FULL | {"cost": 10, "picture": "art.svg", "stats": STATS},
]


def call(macro, **arguments):
    return f"{macro}({', '.join(f'{name}={json.dumps(value)}' for name, value in arguments.items())})"


@pytest.fixture
def build(make_kit):
    """Builds a piece for each pair of a size and a call, and returns each one's page and box."""

    def pieces(calls, ink="colour", spec=""):
        imports = '{% import "common/cards.xml.j2" as cards %}{% import "common/parts.xml.j2" as parts %}'
        files = {f"p{n}_xml": imports + "{{ " + each + " }}" for n, (_, each) in enumerate(calls)}
        parts = {f"p{n}": {"size": size, "front": f"p{n}.xml", "bundle": "all"} for n, (size, _) in enumerate(calls)}
        kit = make_kit(f"parts: {json.dumps(parts)}\ntheme: {{low: {{}}}}\n{spec}", art_svg=PICTURE, **files)
        file = Built(kitpress.prepare(kit, ink=ink)).first
        return [(file.page_of(box), box) for name in parts for box in file.faces(part=name)[:1]]

    return pieces


def words_of(value):
    if isinstance(value, list):
        return [word for each in value for word in words_of(each)]
    return [word.lower() for word in str(value).split() if not word.startswith(":")]


def distance_to_cut(box, size, x, y):
    x, y = abs(x - box["x"] - box["width"] / 2), abs(y - box["y"] - box["height"] / 2)
    if size.startswith("round"):
        return box["width"] / 2 - math.hypot(x, y)
    if size.startswith("hex"):
        across, along = (x, y) if box["width"] < box["height"] else (y, x)
        return min(box["width"], box["height"]) / 2 - max(across, across / 2 + along * math.sqrt(3) / 2)
    return min(box["width"] / 2 - x, box["height"] / 2 - y)


def assert_prints(page, box, arguments, size="poker"):
    characters = page.characters(box)
    printed = "".join(each.text for each in characters).lower()
    for word in words_of([value for name, value in arguments.items() if name not in ("icon", "picture")]):
        assert word in printed, arguments
    for each in characters:
        assert each.size >= 6.49, arguments
        corners = itertools.product((each.left, each.right), (each.top, each.bottom))
        assert min(distance_to_cut(box, size, *corner) for corner in corners) >= 3, (size, each, arguments)


@pytest.mark.parametrize("ink", INKS)
def test_every_layout_prints_every_argument_at_every_size(build, ink):
    sizes = {
        **dict.fromkeys(("classic", "full_art", "plain", "playing"), SIZES),
        "landscape": ("63 x 44 mm", "88 x 63 mm", "120 x 70 mm", "poker"),
        "tile": ("hex", "round 75mm", "square"),
    }
    # Ink moves nothing, so one mode is enough for the cards that differ only in what must fit.
    crowded, bare = (CROWDED, BARE) if ink == "colour" else (CROWDED[-1:], BARE[:1])
    cases = [(layout, size, card) for layout, each in sizes.items() for size in each for card in crowded]
    cases += [(layout, each[0], card) for layout, each in sizes.items() for card in bare]
    small = {"title": "Mill", "cost": 0, "type": "Farm", "icon": "wheat-awn", "text": "Draw a card.", "footer": "N4"}
    cases += [("tile", size, small) for size in ("hex 30mm", "round 30mm", "30 x 30 mm")]
    pieces = build([(size, call(f"cards.{layout}", **card)) for layout, size, card in cases], ink)
    for (page, box), (_, size, card) in zip(pieces, cases, strict=True):
        assert_prints(page, box, card, size)


GAMES = {
    "question": {"title": "Bonus", "text": "Which river?", "choices": ["Nile", "Rhine", 0], "answer": "Nile"},
    "answer": {"text": "Which river?", "answer": "Nile"},
    "numbered": {"title": "Round", "texts": ["Which river?", 0, "Who?"], "answers": ["Nile", 4, "Ann"]},
    "forbidden": {"title": "Volcano", "words": ["Lava", "Ash", 0]},
    "word": {"title": "Lantern"},
    "pair": {"first": "Quiet", "second": 0},
    "prompt": {"text": "Never without it."},
}


@pytest.mark.parametrize("ink", INKS)
def test_the_layouts_of_quizzes_and_word_games_print_every_argument(build, ink):
    more = {name: FULL[name] for name in ("type", "icon", "stats", "notes", "footer")}
    sizes = ("poker", "tarot", "88 x 63 mm") if ink == "colour" else ("poker",)
    cases = [(layout, size, own | more) for layout, own in GAMES.items() for size in sizes]
    cases += [(layout, "mini", own) for layout, own in GAMES.items()] + [(layout, "poker", {}) for layout in GAMES]
    pieces = build([(size, call(f"cards.{layout}", **card)) for layout, size, card in cases], ink)
    for (page, box), (_, size, card) in zip(pieces, cases, strict=True):
        assert_prints(page, box, card, size)


def test_a_hidden_answer_is_upside_down_below_the_question(build):
    ((page, box),) = build([("poker", call("cards.question", text="Who?", choices=["x", "yz"], correct=2))])
    y, z = [each for each in page.characters(box) if each.text in "yz"][-2:]
    assert (y.text, z.text) == ("y", "z") and z.left < y.left and y.top > box["y"] + 78


@pytest.mark.parametrize("correct", ["E", 0, 4, "C", "Nile"])
def test_an_answer_that_names_no_choice_stops_the_build(fault, correct):
    problem = fault(CARDS + "{{ " + call("cards.answer", choices=["a", "b", ""], correct=correct) + " }}")
    assert f'"{correct}" is not one of the choices' in problem.message


def test_blanks_have_one_length(build):
    ((page, box),) = build([("poker", call("cards.prompt", text="_ or ____________, a_b"))])
    assert [len(run) for run in re.findall("_+", page.text(box))] == [8, 8, 1]


def test_art_shows_and_leaves_the_edge_even(build):
    layouts = ("classic", "full_art", "plain", "playing", "landscape", "tile", "back")
    calls = [("88 x 63 mm", call(f"cards.{layout}", title="Hill", picture="art.svg")) for layout in layouts]
    for page, box in build(calls):
        assert (0, 255, 0) in {page.colour(*on_page(box, 25, y)) for y in range(5, 60, 3)}
        edge = [(x, y) for x in range(4, 85, 8) for y in (1, 62)] + [(x, y) for x in (1, 87) for y in range(4, 60, 8)]
        assert len({page.colour(*on_page(box, *point)) for point in edge}) == 1


def test_plain_sets_few_words_large_and_holds_many(build):
    short, long = {"text": "Name a river."}, {"title": "Law", "type": "Rule", "text": SENTENCE * 13}
    few, many = build([("poker", call("cards.plain", **card)) for card in (short, long)])
    assert min(each.size for each in few[0].characters(few[1])) >= 20
    assert_prints(*many, long)
    assert min(each.size for each in many[0].characters(many[1]) if each.text.islower()) >= 8


def test_a_pair_with_no_value_is_left_out(build):
    ((page, box),) = build([("poker", call("cards.classic", stats=[["Speed", ""]], notes=[["Hint", ""]]))])
    assert not page.characters(box)


def test_right_to_left_mirrors_the_cost(build):
    ((page, box),) = build([("poker", call("cards.classic", cost=7))], spec="language: he")
    (seven,) = page.characters(box)
    assert math.dist((seven.left, seven.top), on_page(box, 55, 8)) < 5


@pytest.mark.parametrize("ink", INKS)
def test_backs_tokens_boards_and_pads_print_their_words(build, ink):
    marks = [{"column": 2, "row": 1, "step": 3, "icon": "flag", "label": "Camp"}]
    board = {"title": "Moor", "columns": 3, "rows": 2, "cell": 25, "coordinates": True, "marks": marks}
    pad = call("parts.score_pad", title="Tally", rows=["Gems", {"label": "Keys", "icon": "key"}], total="Sum")
    token = call("parts.token", icon="heart", value=0, label="Life")
    cases = [
        *((size, call("cards.back", title="Moor", icon="moon"), "Moor") for size in (*SIZES, "hex", "round 30mm")),
        *((size, token, "0 Life") for size in ("round 25mm", "hex 20mm", "20 x 20 mm")),
        ("120 x 90 mm", call("parts.grid_board", **board), "Moor Camp ABC 12"),
        ("120 x 90 mm", call("parts.hex_board", **board), "Moor Camp A1 C2"),
        ("120 x 90 mm", call("parts.track", title="Fame", first=1, last=12, marks=marks), "Fame Camp 10 11 12"),
        ("95 x 70 mm", pad, "Tally Gems Keys Sum"),
    ]
    for (page, box), (size, _, words) in zip(build([case[:2] for case in cases], ink), cases, strict=True):
        assert_prints(page, box, {"words": words}, size)


def test_hexes_are_as_wide_as_was_asked(build):
    ((page, box),) = build([("150 x 80 mm", call("parts.hex_board", columns=3, rows=1, cell=40, coordinates=True))])
    first, second, _ = [each for each in page.characters(box) if each.text == "1"]
    assert math.dist((first.left, first.top), (second.left, second.top)) == pytest.approx(40, abs=0.2)


def test_a_score_pad_refuses_cells_too_small_for_a_pen(build):
    with pytest.raises(kitpress.KitError, match="95 x 75 mm"):
        build([("95 x 60 mm", call("parts.score_pad", rows=list("abcdefg")))])
    build([("95 x 75 mm", call("parts.score_pad", rows=list("abcdefg")))])


def test_the_starter_has_one_page_of_rules_and_gives_everyone_as_many_turns():
    built = Built(kitpress.prepare(STARTER, paper="letter"))
    assert len(built.file("rules").pages) == 1
    # Four cards start in the market, and the turn that cannot refill it is the last.
    turns = len(built.file("cards").faces()) - 4 + 1
    assert all(turns % players == 0 for players in (2, 3, 4))


CARDS = '{% import "common/cards.xml.j2" as cards %}'
PARTS = '{% import "common/parts.xml.j2" as parts %}\n'


def test_a_track_counts_down(build):
    ((page, box),) = build([("120 x 35 mm", call("parts.track", first=3, last=0))])
    assert [each.text for each in page.characters(box)] == [*"3210"]


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ("hex_board(columns=2, marks=[{'column': 3, 'row': 1, 'label': 'Camp'}])", '"Camp" at column 3, row 1'),
        ("track(first=5, last=1, marks=[{'step': 0}])", "from 5 to 1"),
        ("grid_board(title='Moor', columns=4, rows=2, cell=30)", "142 x 98 mm"),
        ("token(picture='art.svg', fit='cover')", "fill or whole"),
    ],
)
def test_a_wrong_call_is_blamed_on_the_kit(fault, layout, words):
    problem = fault(PARTS + "{{ parts." + layout + " }}", art_svg=PICTURE)
    assert (Path(problem.file).name, problem.line) == ("card.xml", 2) and words in str(problem)


@pytest.mark.parametrize("ink", INKS)
def test_a_board_shows_its_picture(build, ink):
    macros = ("hex_board", "grid_board")
    calls = [("120 x 90 mm", call(f"parts.{each}", picture="art", rows=3, coordinates=True)) for each in macros]
    for page, box in build(calls, ink):
        assert page.colour(*on_page(box, 60, 6 if ink == "colour" else 5)) != page.colour(*on_page(box, 60, 1))
        assert ink != "colour" or page.colour(*on_page(box, 62, 47))[1] > 250 > page.colour(*on_page(box, 62, 47))[0]


def test_no_seam_crosses_a_board_s_title(make_kit):
    board = PARTS + '{{ parts.hex_board(title="The Sunken Sea", rows=6, cell=45) }}'
    file = Built(kitpress.prepare(make_kit("parts: {b: {size: 360 x 286 mm, front: b.xml}}", b_xml=board))).first
    tile = file.pieces[0]
    assert len(file.pieces) == 4 and "The Sunken Sea" in file.text(tile)


@pytest.mark.parametrize("layout", ["classic", "full_art", "plain", "playing", "tile", "back"])
def test_a_cut_out_is_shown_whole_on_a_light_ground(card, layout):
    picture = Image.new("RGBA", (1200, 600))
    picture.paste("red", (0, 0, 150, 600))
    picture.paste("blue", (1050, 0, 1200, 600))
    picture.save(png := io.BytesIO(), "PNG")
    xml = CARDS + "{{ " + call(f"cards.{layout}", title="Cog", picture="cog", fit="whole") + " }}"
    page, box = card(xml, cog_png=png.getvalue())
    seen = {page.colour(*on_page(box, x, 38)) for x in range(4, 60)}
    assert {(255, 0, 0), (0, 0, 255)} <= seen and min(page.colour(*on_page(box, 31, 38))) > 170


def test_icons_in_stats_are_drawn(build):
    ((page, box),) = build([("poker", call("cards.classic", stats=[["Lift :arrow-up:", "2 :coins:"]]))])
    assert {each.text for each in page.characters(box) if each.text.strip()} == {*"Lift2"}


def test_a_light_colour_prints_as_it_is_and_a_medium_one_is_darkened_under_white_text(card):
    call = CARDS + '{{ cards.classic(title="A", type="Reef") }}'
    page, box = card(call, "theme: {colours: {Reef: gold}}")
    assert page.colour(*on_page(box, 10, 6)) == pytest.approx((255, 215, 0), abs=2)
    page, box = card(call, "theme: {colours: {Reef: '#909090'}}")
    assert max(page.colour(*on_page(box, 10, 6))) < 110


def test_a_yellow_word_card_is_yellow_and_its_dark_text_is_brown_not_olive(card):
    page, box = card(CARDS + '{{ cards.word(title="IIII", colour="#ffd700") }}')
    assert page.colour(*on_page(box, 31, 85.3)) == pytest.approx((255, 215, 0), abs=40)
    red, green, _ = min((page.colour(*on_page(box, x / 4, 57)) for x in range(80, 170)), key=sum)
    assert green < 0.7 * red < 90


@pytest.mark.parametrize("column, warnings", [("type", [("similar-types", "Pests", 3)]), ("title", [])])
def test_a_type_in_the_singular_and_the_plural_gives_a_warning(make_kit, column, warnings):
    spec = "data: {c: c.csv}\nparts: {a: {each: c, size: poker, front: a.xml}}"
    front = CARDS + f"{{{{ cards.plain({column}=item.kind) }}}}"
    kit = make_kit(spec, c_csv="Name,Kind\nAnt,Pest\nBee,Pests\nCat,Pet\nFly,Pest\n", a_xml=front)
    assert [(each.code, each.value, each.line) for each in kitpress.check(kit)] == warnings


def test_few_words_on_a_small_tile_are_not_tiny(build):
    ((page, box),) = build([("hex 45 mm", call("cards.tile", title="Reef", icon="fish", cost=1, text="Draw 2 cards"))])
    assert min(each.size for each in page.characters(box)) >= 9


def test_a_number_stays_with_its_icon(card):
    page, box = card('<column><text width="17" size="12">{{ "Gaining 2 :coins:" | rich }}</text></column>')
    first, *_, two = [each for each in page.characters(box) if each.text.strip()]
    assert two.top > first.bottom


def test_an_unknown_icon_may_be_one_s_own(fault):
    assert all(words in fault('<icon name="chiar"/>').hint for words in ('"chair"', "icons/chiar.svg"))
