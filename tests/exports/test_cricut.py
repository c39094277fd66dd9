import math
import re

import numpy as np
import pytest

import kitpress

PER_MM = 300 / 25.4


def sheets(export, image, stem):
    """Each image's pixels, and how many times it is to be printed."""
    for name in export.contents:
        if match := re.fullmatch(rf"{stem}-\d+-width-([\d.]+)cm-([\d.]+)in(?:-print-(\d+))?\.png", name):
            pixels = np.asarray(image(export, name))
            height, width, _ = pixels.shape
            assert width <= 6.75 * 300 and height <= 9.25 * 300
            assert [float(match[1]) * 10 * PER_MM, float(match[2]) * 300] == pytest.approx([width] * 2, abs=1.1)
            alpha = pixels[..., 3]
            assert {*np.unique(alpha)} <= {0, 255}
            assert all(edge.any() for edge in (alpha[0], alpha[-1], alpha[:, 0], alpha[:, -1]))
            yield pixels, int(match[3] or 1)


def area(found):
    return sum((pixels[..., 3] > 0).sum() * copies for pixels, copies in found) / PER_MM**2


def test_cards_lie_apart_within_the_printable_area_and_equal_sheets_are_one_file(deck, image):
    export = kitpress.export(deck(9, back="same"), "cricut")
    fronts, backs = ([*sheets(export, image, f"card-{side}")] for side in ("fronts", "backs"))
    assert [[copies for _, copies in each] for each in (fronts, backs)] == [[1, 1, 1], [2, 1]]
    assert [area(fronts), area(backs)] == pytest.approx([9 * 63 * 88] * 2, rel=0.003)
    row = fronts[0][0][round(40 * PER_MM)]
    assert [tuple(row[round(x * PER_MM)]) for x in (0, 62.9, 66.1)] == [(*deck.colour(n), 255) for n in (1, 1, 2)]
    assert not row[round(63.1 * PER_MM) : round(65.9 * PER_MM), 3].any()


@pytest.mark.parametrize(
    ("keys", "options", "expected"),
    [
        ("size: round 30 mm", {}, math.pi * 15**2),
        ("size: 40 x 30, join: top, back: f.xml", {"round_corners": True}, 40 * 60),
        ("size: 40 x 30", {"round_corners": True}, 40 * 30 - (4 - math.pi) * 3**2),
    ],
)
def test_a_white_piece_is_opaque_exactly_inside_its_outline(make_kit, image, keys, options, expected):
    export = kitpress.export(make_kit(f"parts: {{p: {{{keys}, front: f.xml}}}}", f_xml="<space/>"), "cricut", **options)
    assert area(sheets(export, image, "card-fronts")) == pytest.approx(expected, rel=0.002)


def test_what_is_too_large_is_named_and_secrets_have_files_of_their_own(deck, image):
    more = """\
  fits: {size: 234.9 x 171.4, front: same.xml}
  large: {size: 172 x 172, front: same.xml}
  riddle: {size: mini, secret: yes, front: same.xml}"""
    export = kitpress.export(deck(back=None, more=more), "cricut")
    assert [note.split(":")[0] for note in export.notes if "Skipped" in note] == ["Skipped large"]
    assert area(sheets(export, image, "card-fronts")) == pytest.approx(234.9 * 171.4 + 63 * 88, rel=0.003)
    assert area(sheets(export, image, "card-secret-fronts")) == pytest.approx(44 * 63, rel=0.003)
