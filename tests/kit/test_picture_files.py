"""A cell names one picture, however its path is written."""

import unicodedata

import pytest
from PIL import Image

import kitpress
from reading import Built, on_page

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
DECOMPOSED = unicodedata.normalize("NFD", "épée")


def write(folder, cells, pictures):
    rows = "".join(f'Card {index},"{cell.replace(chr(34), 2 * chr(34))}"\n' for index, cell in enumerate(cells))
    (folder / "cards.csv").write_text(f"Name,Picture\n{rows}", "utf-8")
    for name, colour in pictures.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (600, 600), colour).save(folder / name)


@pytest.fixture
def kit(make_kit):
    def make(cells, pictures):
        spec = "data: {cards: cards.csv}\nparts: {c: {each: cards, size: poker, front: c.xml}}"
        write(folder := make_kit(spec, c_xml='<image src="{{ picture(item.picture) }}"/>'), cells, pictures)
        return folder

    return make


@pytest.fixture
def new_kit(tmp_path):
    def make(cells, pictures):
        write(tmp_path, cells, pictures)
        kitpress.new(tmp_path / "k", spreadsheet=tmp_path / "cards.csv", lang="en")
        return tmp_path / "k"

    return make


def colours(folder):
    file = Built(kitpress.prepare(folder)).first
    return [file.page_of(piece).colour(*on_page(piece, 31, 44)) for piece in file.faces()]


FOUND = [
    (["red/1.png", "blue/1.png"], {"pictures/1.png": BLACK, "pictures/red/1.png": RED, "pictures/blue/1.png": BLUE}),
    (["red\\1", "BLUE\\1.PNG"], {"pictures/art/red/1.png": RED, "pictures/art/blue/1.png": BLUE}),
    (["C:\\me\\red\\1.png", '"C:\\me\\blue\\1.png"'], {"pictures/red/1.png": RED, "blue/1.png": BLUE, "1.png": BLACK}),
    (["/Users/me/Desktop/a.png", "file:///C:/My%20Art/b%20c.png"], {"pictures/a.png": RED, "b c.png": BLUE}),
    (["../art/a.png", "images/b.png"], {"pictures/a.png": RED, "pictures/b.png": BLUE}),
    (["épée.png", f"{DECOMPOSED}2"], {f"pictures/x/{DECOMPOSED}.png": RED, "pictures/épée2.png": BLUE}),
    (["a", "b.png"], {"pictures/a.png": RED, "pictures/old/a.png": BLACK, "b.png": BLUE, "pictures/b.png": BLUE}),
    (["./a.png", "pictures/a.png"], {"a.png": RED, "pictures/a.png": BLUE}),
]
REFUSED = [
    (["a.png"], {"pictures/archive/a.png": BLACK, "pictures/final/a.png": RED}, "ambiguous-picture"),
    (["a"], {"pictures/a.png": RED, "pictures/a.jpg": BLUE}, "ambiguous-picture"),
    (["a.png"], {"a.png": RED, "pictures/a.png": BLUE}, "ambiguous-picture"),
    (["C:\\red\\1.png", "C:\\blue\\1.png"], {"pictures/1.png": BLUE}, "ambiguous-picture"),
    (["red/1.png"], {"pictures/blue/1.png": BLUE}, "missing-file"),
    (["red/2.png", "red/1.png"], {"pictures/red/2.png": RED, "pictures/1.png": BLACK}, "missing-file"),
]


@pytest.mark.parametrize("maker", ["kit", "new_kit"])
@pytest.mark.parametrize(("cells", "pictures"), FOUND)
def test_each_card_gets_the_picture_that_its_cell_names(request, maker, cells, pictures):
    assert colours(request.getfixturevalue(maker)(cells, pictures)) == [RED, BLUE]


@pytest.mark.parametrize("maker", ["kit", "new_kit"])
@pytest.mark.parametrize(("cells", "pictures", "code"), REFUSED)
def test_a_name_that_does_not_lead_to_one_picture_stops_at_its_row(request, maker, cells, pictures, code):
    (problem,) = kitpress.check(request.getfixturevalue(maker)(cells, pictures))
    assert (problem.code, problem.file[-9:], problem.line) == (code, "cards.csv", len(cells) + 1)


def test_a_new_kit_takes_pictures_from_any_folder_beside_the_sheet(new_kit):
    pictures = {"art/red/1.png": RED, "art/blue/1.png": BLUE, "final/heron.png": BLACK}
    assert colours(new_kit(["red/1.png", "blue/1.png", "heron"], pictures)) == [RED, BLUE, BLACK]
