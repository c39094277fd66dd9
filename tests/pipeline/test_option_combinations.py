"""The bundled kits build with any printing options."""

import json
from itertools import combinations, product

import pypdfium2
import pytest

import kitpress

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "legal": (215.9, 355.6), "a3": (297, 420)}
# For each kit: a request that keeps it small, and the number of pieces that one of its parts then has.
# The quickest kit is first, because the first is chosen wherever any would do.
KITS = {
    "storyboard": ({"options": {"players": 3}}, "seats", 3),
    "arcane-knowledge": ({"options": {"players": 2}, "only": ["reference", "score-pad", "rulebook"]}, "reference", 2),
    "rheber": ({"options": {"players": 3, "variant": "basic", "manifestos": "2"}}, "manifestos", 2),
}
CHOICES = {
    "kit": KITS,
    "paper": PAPERS,
    "sides": ("long-edge", "short-edge", "manual", "fold", "single"),
    "ink": ("colour", "low", "grey"),
    "booklet": (False, True),
    "bleed": (False, True),
    "proof": (False, True),
    "lang": ("en", "ja", "ar"),
}


def pairwise_cover():
    """Returns few requests that have, between them, every allowed pair of choices."""
    requests = [dict(zip(CHOICES, values, strict=True)) for values in product(*CHOICES.values())]
    allowed = [each for each in requests if not (each["booklet"] and each["sides"] in ("fold", "single"))]
    pairs = [set(combinations(each.items(), 2)) for each in allowed]
    missing, chosen = set().union(*pairs), []
    while missing:
        best = max(range(len(allowed)), key=lambda index: len(pairs[index] & missing))
        chosen.append(allowed[best])
        missing -= pairs[best]
    return chosen


def name_of(choices):
    return "-".join(key if value is True else value for key, value in choices.items() if value)


@pytest.mark.parametrize("choices", pairwise_cover(), ids=name_of)
def test_every_pair_of_options_builds(choices):
    request, part, count = KITS[choices["kit"]]
    printout = kitpress.prepare(**choices, **request)
    files, (width, height) = json.loads(printout.contents["manifest.json"])["files"], PAPERS[choices["paper"]]
    pieces = [piece for file in files for piece in file["pieces"]]
    assert sum(piece["part"] == part and piece["face"] == "front" for piece in pieces) == count
    for piece in pieces:
        right, bottom = width - piece["x"] - piece["width"], height - piece["y"] - piece["height"]
        assert min(piece["x"], piece["y"], right, bottom) >= 6.35 - 1e-3
    for file in files:
        size = [points * 25.4 / 72 for points in pypdfium2.PdfDocument(printout.contents[file["path"]])[0].get_size()]
        assert size == pytest.approx([width, height], abs=0.01)
        assert file["sides"] in (choices["sides"], "single")
    assert any("booklet" in file["path"] for file in files) == choices["booklet"]


@pytest.mark.parametrize("kit", KITS)
def test_every_rulebook_folds_on_legal_paper(kit):
    """Half of a Legal sheet is wider than the other booklets' pages. Pairs of choices need not reach this case."""
    _, booklet = kitpress.prepare(kit, only="rulebook", paper="legal", booklet=True).files
    assert "booklet" in booklet.name and booklet.pages == 2 * booklet.sheets
