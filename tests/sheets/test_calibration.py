import pytest

import kitpress
from reading import Built


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "manual"])
def test_the_scales_on_the_back_read_as_the_offset_to_give(sides):
    front, back = Built(kitpress.calibration(sides=sides)).files[0].pages
    assert max(front.colour(105, 148.5)) < 100
    for offset, label in ((-25, "−25"), (10, "+10"), (25, "+25")):
        assert back.text({"x": 105 + offset - 1.5, "y": 148.5 - 31, "width": 3, "height": 5}) == label
        assert back.text({"x": 105 - 33, "y": 148.5 + offset - 1, "width": 7, "height": 2}) == label


def test_a_saved_offset_applies_to_its_own_way_of_turning_the_sheet(card_kit):
    kit = card_kit("<text>A</text>")
    kitpress.save_back_offset((1.5, -2))
    assert kitpress.prepare(kit).printer.back_offset == (1.5, -2)
    assert kitpress.prepare(kit, sides="manual").printer.back_offset == (0, 0)
    assert kitpress.prepare(kit, back_offset=(0, 0)).printer.back_offset == (0, 0)
