"""The Rheber kit, read back from its PDFs."""

import io
import re
from collections import Counter
from functools import cache
from itertools import combinations
from typing import NamedTuple

import pikepdf
import pytest
from pytest import approx

import kitpress
from reading import MM, Built, on_page
from respelling import arabic_catalog

COLLECTORS = ["magnate", "baron", "duchess", "admiral", "tycoon", "professor"]
LOTS = [[f"{letter}{row}" for letter in "ABCD"] for row in range(1, 6)]
GALLERIST_LOTS = [row[:2] for row in LOTS[:3]]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    pen: float = 0
    colour: tuple = ()

    def holds(self, other):
        x, y = other.x + other.width / 2, other.y + other.height / 2
        return self.x < x < self.x + self.width and self.y < y < self.y + self.height

    def meets(self, other):
        return all(abs(own - theirs) < 0.05 for own, theirs in zip(self[:4], other[:4], strict=True))


def around(points, *more):
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys), *more)


def stroked(stream, matrix, pen=1, colour=()):
    """The corners, pen width and colour of each stroked rectangle in a page or a form."""
    saved, points = [], []
    for operands, operator in pikepdf.parse_content_stream(stream, "q Q cm w RG G Do m l c re S s B b B* f f* n"):
        name = str(operator)
        if name == "Do":
            form = stream.Resources.XObject[operands[0]]
            yield from stroked(form, pikepdf.Matrix(form.get("/Matrix", pikepdf.Matrix())) @ matrix, pen, colour)
            continue
        numbers = [float(operand) for operand in operands]
        if name == "q":
            saved.append((matrix, pen, colour))
        elif name == "Q":
            matrix, pen, colour = saved.pop()
        elif name == "cm":
            matrix = pikepdf.Matrix(*numbers) @ matrix
        elif name == "w":
            (pen,) = numbers
        elif name in ("RG", "G"):
            colour = tuple(numbers)
        elif name == "re":
            x, y, width, height = numbers
            points += [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        elif name in "mlc":
            points += zip(numbers[::2], numbers[1::2], strict=True)
        else:
            if name[0] in "SsBb" and len(set(points)) == 4 and {len(set(a)) for a in zip(*points, strict=True)} == {2}:
                yield [matrix.transform(point) for point in points], pen, colour
            points = []


class Face:
    """One face of a piece, upright, in mm from its own top left."""

    def __init__(self, built, part, identity, side="front", copy=1):
        faces = ((file, piece) for file in built.files for piece in file.faces(side, part))
        file, self.piece = next(face for face in faces if (face[1]["id"], face[1]["copy"]) == (identity, copy))
        self.page = file.page_of(self.piece)
        self.width = self.piece["height" if self.piece["rotation"] % 180 else "width"]
        with pikepdf.open(io.BytesIO(file.content)) as pdf:
            found = list(stroked(pdf.pages[self.piece["page"] - 1], pikepdf.Matrix()))
        trim = Box(*(self.piece[key] for key in ("x", "y", "width", "height")))
        drawn = [([(x / MM, self.page.height - y / MM) for x, y in points], *more) for points, *more in found]
        self.boxes = [around(map(self._own, points), *more) for points, *more in drawn if trim.holds(around(points))]
        self.letters = [
            (each.text, around([self._own((each.left, each.top)), self._own((each.right, each.bottom))]))
            for each in self.page.characters(self.piece)
        ]

    def _own(self, point):
        (x, y), right, down = (on_page(self.piece, *unit) for unit in ((0, 0), (1, 0), (0, 1)))
        return tuple((point[0] - x) * (axis[0] - x) + (point[1] - y) * (axis[1] - y) for axis in (right, down))

    def text(self, box):
        """One line, from left to right as a reader sees it. Mirrored text would come out backwards."""
        return "".join(text for text, _ in sorted((e for e in self.letters if box.holds(e[1])), key=lambda e: e[1].x))

    def grids(self):
        """Each heavy outline, with the rows of cells in it."""
        cells = [box for box in self.boxes if box.pen == approx(0.15)]
        for outline in (box for box in self.boxes if box.pen == approx(0.45)):
            inside = sorted(filter(outline.holds, cells), key=lambda cell: cell.x)
            tops = sorted({round(cell.y, 1) for cell in inside})
            yield outline, [[cell for cell in inside if round(cell.y, 1) == top] for top in tops]


@cache
def build(players, variant, edition, paper="a4", ink="colour", **request):
    options = {"players": players, "variant": variant, "edition": edition, "manifestos": "none"}
    return Built(kitpress.prepare("rheber", options=options, paper=paper, ink=ink, **request))


FILM = [(7, "all", "film", "letter"), (3, "intermediate", "film", "a4"), (5, "advanced", "film", "a4")]
PAPER = [(7, "advanced", "paper", "a4"), (5, "basic", "paper", "letter"), (3, "all", "paper", "letter")]


def museums_to_guess(players, variant, owner):
    """Whose museum each grid is for: one grid for the Art Critic and, in the Advanced game, one for the Inspector."""
    rivals = [name for name in COLLECTORS[: players - 1] if name != owner]
    return Counter([*rivals, "gallerist"] * 2 if variant in ("all", "advanced") else rivals)


def titled(face, outline):
    """The name at the top of the frame that a grid lies in."""
    frames = [box for box in face.boxes if box.holds(outline) and box.height > outline.height + 5]
    frame = min(frames, key=lambda box: box.width * box.height)
    title = face.text(frame._replace(height=5.6)).lower()
    return next(name for name in (*COLLECTORS, "gallerist") if name in title)


@pytest.mark.parametrize("options", FILM)
def test_film_turned_about_the_hinge_matches_the_flipped_museum(options):
    built, (players, variant, *_) = build(*options), options
    for owner in COLLECTORS[: players - 1]:
        film, board = Face(built, "guessing-sheets", owner), Face(built, "collector-boards", owner)
        hinge, printed = board.width / 2, list(board.grids())
        assert film.width == hinge
        assert not film.letters, "words on the film would read backwards once it is turned"

        def turned(box, hinge=hinge):
            return box._replace(x=2 * hinge - box.x - box.width)

        guessed = Counter()
        for outline, rows in film.grids():
            ((left, left_rows),) = [grid for grid in printed if grid[0].meets(outline)]
            ((right, right_rows),) = [grid for grid in printed if grid[0].meets(turned(outline))]
            museum = titled(board, left)
            assert titled(board, right) == museum
            assert outline.colour == left.colour == right.colour
            guessed[museum] += 1
            lots = GALLERIST_LOTS if museum == "gallerist" else LOTS
            assert [[board.text(cell) for cell in row] for row in rows] == lots
            for row, under, landing, slips in zip(rows, left_rows, right_rows, lots, strict=True):
                flipped = slips[::-1]
                for cell, beneath, slip in zip(row, under, slips, strict=True):
                    target = landing[flipped.index(slip)]
                    assert cell.meets(beneath) and turned(cell).meets(target)
                    assert board.text(target) == slip
                    assert min(cell.width, cell.height) >= 8
        assert guessed == museums_to_guess(players, variant, owner)


@pytest.mark.parametrize(("owner", "letters"), [("baron", "ABCD"), ("gallerist", "AB")])
def test_a_label_names_each_column_of_pockets_from_both_sides(owner, letters):
    front, back = (Face(build(*FILM[0]), "museums", owner, side) for side in ("front", "back"))
    for column, letter in enumerate(letters):
        pockets = Box(front.width / 2 - 100 + 50 * column, 12, 50, 6)
        assert front.text(pockets) == letter
        assert back.text(pockets._replace(x=back.width - pockets.x - 50)) == letter


AUCTION_LEVELS = {3: 16, 4: 10, 5: 7, 6: 6, 7: 5}


def canvases(mat):
    """The inside of each frame, in reading order. It is the smallest square that takes a 50 mm slip."""
    squares = [box for box in mat.boxes if box.width == approx(box.height) and 50 <= box.width < 52]
    return sorted(squares, key=lambda box: (round(box.y), box.x))


def label_of(mat, canvas):
    return mat.text(Box(canvas.x, canvas.y + canvas.height, canvas.width, 8))


def sheets_of(built, owner):
    copies = [piece for file in built.files for piece in file.faces(part="museums") if piece["id"] == owner]
    return [Face(built, "museums", owner, copy=piece["copy"]) for piece in copies]


@pytest.mark.parametrize("options", PAPER)
def test_on_paper_a_guess_and_its_lot_have_the_same_number_and_row(options):
    built, (players, variant, *_) = build(*options), options

    @cache
    def labels(museum):
        rows = {}
        for number, mat in enumerate(sheets_of(built, museum)):
            for canvas in canvases(mat):
                rows.setdefault((number, round(canvas.y)), []).append(label_of(mat, canvas).removeprefix("Lot"))
        return list(rows.values())

    for owner in COLLECTORS[: players - 1]:
        sheet, guessed = Face(built, "guessing-sheets", owner), Counter()
        for outline, rows in sheet.grids():
            guessed[museum := titled(sheet, outline)] += 1
            cells = [[sheet.text(cell) for cell in row] for row in rows]
            assert cells[: len(labels(museum))] == labels(museum)
            most = 6 if museum == "gallerist" else AUCTION_LEVELS[players] if variant == "basic" else 20
            assert [int(cell) for row in cells for cell in row] == list(range(1, most + 1))
            assert min(rows[0][0].width, rows[0][0].height) >= 8
        assert guessed == museums_to_guess(players, variant, owner)


@pytest.mark.parametrize("players", AUCTION_LEVELS)
@pytest.mark.parametrize(("variant", "spare"), [("basic", 0), ("advanced", 2)])
def test_a_museum_is_sized_to_the_table_with_room_for_fingers(players, variant, spare):
    mats = sheets_of(build(players, variant, "paper", only="museums"), "magnate")
    assert sum(len(canvases(mat)) for mat in mats) == AUCTION_LEVELS[players] + spare
    for mat in mats:
        for one, other in combinations(canvases(mat), 2):
            assert max(abs(one.x - other.x), abs(one.y - other.y)) >= 50 + 12
        for canvas in canvases(mat):
            below = Box(canvas.x, canvas.y + canvas.height, canvas.width, 8)
            assert min(box.height for text, box in mat.letters if text.isdigit() and below.holds(box)) >= 3.5


@pytest.mark.parametrize("edition", ["paper", "film"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_five_players_need_at_most_fifteen_sheets_for_the_basic_game(edition, paper):
    files = [f for f in build(5, "basic", edition, paper).files if "slips" not in f.name and "rulebook" not in f.name]
    assert sum(file.entry["sheets"] for file in files) <= 15


@pytest.mark.parametrize(
    "options",
    [*FILM, *PAPER, (4, "basic", "film", "letter", "low"), (6, "intermediate", "paper", "a4", "grey")],
)
def test_a_table_gets_exactly_what_it_needs(options):
    built, (players, variant, edition, *_) = build(*options), options
    printed = {}
    for piece in (piece for file in built.files for piece in file.faces()):
        printed.setdefault(piece["part"], set()).add(piece["id"])
    collectors, advanced = set(COLLECTORS[: players - 1]), variant in ("all", "advanced")
    expected = {
        "screen": {"screen"},
        "collector-boards": collectors,
        "guessing-sheets": collectors,
        "museums": collectors | ({"gallerist"} if advanced else set()),
        "pad": {"pad"},
        "slips": collectors | {"gallerist"},
    }
    if variant != "basic":
        expected |= {
            "forger-board": {"forger-board"},
            "tokens": collectors | {"gallerist", "forger", "scam", "auction"},
        }
    if advanced:
        expected |= {"turn-tracker": {"turn-tracker"}, "tokens": expected["tokens"] | {"turn"}}
    assert printed == expected
    slips = Counter(piece["id"] for piece in built.file("slips").pieces)
    assert slips.pop("gallerist") >= 7 and set(slips.values()) == {30}
    rulebook = built.file("rulebook").text()
    assert ("Inspector" in rulebook, "Million" in rulebook) == (advanced, variant != "basic")
    assert ("mirror" in rulebook) == ("pocket pages" in built.guide.text()) == (edition == "film")
    assert "Gerardo Maria Priore" in rulebook and "unofficial" in rulebook


def test_the_screen_hides_a_tarot_card_and_the_pad_has_a_place_for_every_number():
    built = build(*FILM[0])
    inside = [piece for piece in built.first.faces("back", "screen") if piece["height"] > 20]
    assert all(piece["height"] > 120 + 30 for piece in inside)
    pad = Face(built, "pad", "pad")
    words = "".join(pad.page.text(pad.piece).split()).lower()
    for heading in ("originals", "fakes", "auctionlevel", "scamlevel", "totaldisplayed", "blanks", *COLLECTORS):
        assert heading in words
    assert "round123456" in words


def test_the_last_page_sums_up_the_game_with_the_scam_level_for_each_number_of_guesses():
    last = build(*PAPER[1]).file("rulebook").pages[-1].text()
    assert "The game in brief" in last and "the fewest mistakes wins" in last
    # Four Collectors: 18 guesses are within Medium's 2.5% with 3 mistakes (1.5%), and not with 4 (6%).
    assert "4 15–17 17–19 20+ 3 13–14 15–16 18–19 21+" in last


def test_the_rulebook_shows_six_rules_to_newcomers():
    shown = build(*PAPER[1]).file("rulebook").text().rpartition("Rules to show")[2]
    for words in ("one figure", "only white", "simple border", "only elongated", "one triangle", "straight sides"):
        assert words in shown


def test_the_rulebook_works_its_examples_out_right():
    rulebook = build(*FILM[0]).file("rulebook").text()
    for words in ("The Clockwork Baron wins the tie", "Millions 21 24 25 25", "Millions 15 11 17", "5 + 4 = 9"):
        assert words in rulebook


def test_the_rulebook_folds_into_a_booklet():
    assert "About this edition" in build(7, "all", "film", "letter", only="rulebook", booklet=True).first.text()


ARABIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ابتثجحخدذرزسشصضطعغفقكلمنهو")
SYNTAX_OR_WORD = re.compile(r"\{\w+\}|\{\w+, plural,|\w+ \{(?!\w+[,}])|<[^>]*>|:[\w-]+:|\]\(.*?\)|([A-Za-z]+)")


def in_arabic_letters(text):
    if text in ("Originals", "Fakes"):  # left readable, to be found on the page
        return text
    return SYNTAX_OR_WORD.sub(lambda found: found[1].lower().translate(ARABIC) if found[1] else found[0], text)


@pytest.fixture(scope="module")
def arabic(tmp_path_factory):
    path = arabic_catalog("rheber", tmp_path_factory.mktemp("arabic"), in_arabic_letters)
    return {"lang": "ar", "catalog": path}


def labelled_grids(face):
    return [
        (outline.colour, [(round(cell.x, 1), round(cell.y, 1), face.text(cell)) for row in rows for cell in row])
        for outline, rows in face.grids()
    ]


@pytest.mark.parametrize(
    ("options", "part"),
    [(FILM[0], "collector-boards"), (FILM[0], "guessing-sheets"), (PAPER[0], "guessing-sheets")],
)
def test_right_to_left_no_guess_changes_its_place(arabic, options, part):
    english, mirrored = (Face(b, part, "baron") for b in (build(*options), build(*options, only=part, **arabic)))
    assert labelled_grids(mirrored) == labelled_grids(english) != []


def test_right_to_left_a_museum_still_starts_on_the_left(arabic):
    mat = Face(build(*PAPER[0], only="museums", **arabic), "museums", "baron")
    assert [re.sub(r"\D", "", label_of(mat, canvas)) for canvas in canvases(mat)] == list("1234567")
    labelled = build(*FILM[0], only="museums", **arabic)
    for side, letters in (("front", "ABCD"), ("back", "DCBA")):
        assert Face(labelled, "museums", "baron", side).text(Box(0, 12, 196, 6)) == letters


def test_right_to_left_the_originals_stay_on_the_left(arabic):
    tracker = Face(build(*PAPER[0], only="turn-tracker", **arabic), "turn-tracker", "turn-tracker")
    assert "ORIGINALSFAKES" in tracker.text(Box(0, 110, 260, 20))
    pad = Face(build(*PAPER[1], only="pad", **arabic), "pad", "pad")
    assert "ORIGINALSFAKES" in "".join(pad.text(Box(0, top, 130, 4)) for top in range(0, 196, 2))
