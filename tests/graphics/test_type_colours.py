"""The types of a deck get colours that differ, also in grey and for a colour-blind player."""

import json
import math
from itertools import combinations

import pytest
from PIL import Image

from kitpress.api import open_kit
from kitpress.graphics.palette import Palette, luminance


@pytest.fixture
def colours(card_kit):
    def of(types, theme=None):
        rows = [{"type": each} for each in types]
        spec = f"data: {json.dumps({'cards': rows})}\ntheme: {json.dumps({'colours': theme or {}})}"
        kit = open_kit(card_kit("<space/>", spec))
        palette = Palette(kit.spec.theme, "colour", kit.data.values())
        return [palette.colour(palette.colour_of(each)) for each in reversed(types)]

    return of


def lightness(colour):
    return 116 * luminance(colour) ** (1 / 3) - 16


def without_green_cones(colour):
    """Viénot's projection, which is not the model that chooses the colours."""
    red, green, blue = (level**2.2 for level in colour)
    yellow = 0.293 * red + 0.707 * green
    levels = yellow, yellow, max(blue - 0.022 * red + 0.022 * green, 0)
    pixel = Image.new("RGB", (1, 1), tuple(round(255 * min(level, 1) ** (1 / 2.2)) for level in levels))
    return pixel.getpixel((0, 0))


@pytest.mark.parametrize(("count", "in_grey", "apart"), [(2, 10, 60), (6, 4.5, 20), (10, 1.5, 12), (24, 0.5, 6)])
def test_types_are_apart(colours, count, in_grey, apart):
    chosen = colours([f"Kind {number}" for number in range(count)])
    assert all(1.05 / (luminance(each) + 0.05) >= 4.5 for each in chosen)
    for first, second in combinations(chosen, 2):
        assert abs(lightness(first) - lightness(second)) >= in_grey
        assert math.dist(without_green_cones(first), without_green_cones(second)) >= apart


def test_no_two_of_many_types_share_a_colour(colours):
    assert len({*colours([f"Kind {number}" for number in range(60)] + ["Grey", "Gray", 1, 2])}) == 64


def test_a_new_type_avoids_the_colours_of_the_theme(colours):
    (first,) = colours(["Old"])
    new, old = colours(["Old", "New"], {"Old": "#" + bytes(round(255 * level) for level in first).hex()})
    assert old == first and math.dist(new, old) > 0.4
