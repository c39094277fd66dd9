import json
from dataclasses import asdict

import pytest
from click.testing import CliRunner

import kitpress
from kitpress.cli.main import app
from reading import Built


@pytest.fixture
def kit(make_kit):
    def make(*parts, more=""):
        lines = [f"  p{number}: {{front: f.xml, {keys}}}" for number, keys in enumerate(parts)]
        return make_kit("\n".join(["parts:", *lines, more]), f_xml="<space/>")

    return make


@pytest.mark.parametrize(
    ("parts", "given", "cuts"),
    [
        (["size: poker"], {}, 4),
        (["size: poker, copies: 9, back: f.xml"], {}, 4 + 4),
        (["size: poker, copies: 10"], {}, 4 + 4 + 4),
        (["size: poker, copies: 4"], {"bleed": True}, 4 + 4),  # two rows of two, each with its own edges
        (["size: poker, copies: 4, back: f.xml"], {"sides": "fold"}, 5 + 2),  # through both layers
        (["size: poker, copies: 9, secret: yes"], {"sides": "single"}, 4 + 4),  # through the cover too
        (["size: 197 x 266, cut: no"], {}, 0),
        (["size: round 25 mm, copies: 5"], {}, 5),
        (["size: 190 x 130", "size: 190 x 100"], {}, 2 + 4),  # the two blocks share their left and right lines
        (["size: 190 x 130", "size: 150 x 100"], {}, 3 + 4),
    ],
)
def test_cuts_are_counted_from_the_layout(kit, parts, given, cuts):
    assert kitpress.prepare(kit(*parts), **given).totals.cuts == cuts


def test_the_guide_the_command_and_the_manifest_give_the_same_totals(kit, tmp_path):
    folder = kit("size: poker, copies: 90, back: f.xml", "size: 190 x 130, stock: paper", more="play_minutes: [20, 30]")
    printout = kitpress.prepare(folder)
    # Two files, 21 pages and 84 cuts take 120 + 210 + 1008 seconds, which is 22.3 minutes.
    totals = {"sheets": {"card": 10, "paper": 1}, "cuts": 84, "make_minutes": 25, "play_minutes": [20, 30]}
    built = Built(printout)
    assert built.manifest["totals"] == json.loads(json.dumps(asdict(printout.totals))) == totals
    in_guide = "10 sheets of card 1 sheet of paper 84 cuts 25 minutes to make (estimate) 20–30 minutes to play"
    assert in_guide in built.guide.text()
    shown = CliRunner().invoke(app, ["build", str(folder), "-o", str(tmp_path / "out")]).stdout
    assert "10 sheets of card, 1 sheet of paper and 84 cuts. Estimated: 25 minutes to make, and 20 to 30" in shown
