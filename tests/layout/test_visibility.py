"""What is printed can be seen. These tests read pixels, since the text layer is intact even where nothing shows."""

import io

import pytest
from PIL import Image, ImageChops

import kitpress
from kitpress.text.fonts import families
from reading import Built

GRADIENT = """<linearGradient id="g">
    <stop offset="0" stop-color="black"/><stop offset=".4" stop-color="white"/></linearGradient>
    <rect width="63" height="88" fill="url(#g)"/>"""
FRAME = '<path fill-rule="evenodd" fill="navy" d="M0,0H63V88H0Z M3,3H60V85H3Z"/>'
STRIPES = "".join(f'<rect x="{x}" width="1.5" height="88" fill="navy"/>' for x in range(0, 63, 3))
TITLE = '<text padding="9" size="14" colour="white" %s>Runner Beans</text>'


def png(colour, size=(900, 1200)):
    Image.new("RGBA", size, colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("xml", "words"),
    [
        ('<text padding="9" colour="white">Pay 2</text>', "#ffffff on #ffffff"),
        ('<text padding="9" colour="white" size="60">2</text>', "#ffffff on #ffffff"),
        ('<text padding="9" colour="#f4f4f4">Pay 2</text>', "#f4f4f4 on #ffffff"),
        ('<text padding="9" fill="#ffff00" colour="white">Pay 2</text>', "#ffffff on #ffff00"),
        ('<text padding="9" fill="black">Pay 2</text>', "#1f1f1f on #000000"),
        ('<stack fill="navy"><column padding="9"><text>Pay 2</text></column></stack>', "on #000080"),
        ('<text padding="9">Pay <span colour="white">two</span> now</text>', "#ffffff on #ffffff"),
        ('<text padding="9" opacity="0">Pay 2</text>', "cannot be seen"),
        ('<text padding="9" colour="white" rotate="90">Pay 2</text>', "#ffffff on #ffffff"),
        (FRAME + '<text padding="9" colour="white">Pay 2</text>', "#ffffff on #ffffff"),
        (GRADIENT + '<text left="40" top="9" colour="white">Pay 2</text>', "#ffffff on #ffffff"),
        ('<rect width="63" height="8" fill="navy"/><text padding="3" colour="white">One<br/><br/>Two</text>', '"Two"'),
        ('<image src="white.png" fit="fill"/><text padding="9" colour="white">Pay 2</text>', "#ffffff on #ffffff"),
        ('<text padding="9">Pay 2</text><rect width="63" height="88" fill="gold"/>', "covers it"),
        ('<text padding="9">Pay 2</text><image src="white.png" fit="fill"/>', "covers it"),
        (STRIPES + TITLE % "", 'Much of "Runner Beans"'),
        ('<rect x="17" width="16" height="88" fill="navy"/>' + TITLE % "", "Much of"),
        ('<rect width="63" height="11.9" fill="navy"/>' + TITLE % "", "Much of"),
        (TITLE % 'fill="navy"' + '<rect width="21" height="88" fill="gold"/>', "covers it"),
        ('<icon name="heart" colour="white"/>', 'The icon "heart"'),
        ('<text padding="9" fill="navy" colour="white">Pay <icon name="coins" colour="navy"/></text>', '"coins"'),
        ('<text padding="9">Pay <image src="white.png"/></text>', '"white.png"'),
    ],
)
def test_what_cannot_be_seen_stops_the_build(fault, xml, words):
    problem = fault(f"\n{xml}".replace("\n    ", ""), white_png=png("white"))
    assert (problem.code, problem.line) == ("invisible", 2)
    assert words in str(problem)


@pytest.mark.parametrize(
    "xml",
    [
        '<text padding="9" fill="navy" colour="white">Pay 2</text>',
        '<circle cx="12" cy="11" r="8" fill="navy"/><text padding="9" colour="white">2</text>',
        '<path d="M0,11 H63" stroke="navy" stroke-width="8"/><text padding="9" colour="white">Pay 2</text>',
        GRADIENT + '<text left="1" top="9" colour="white">Pay</text>',
        '<image src="navy.png" fit="fill"/><text padding="9" colour="white">Pay 2</text>',
        '<text padding="9" fill="#008800" colour="#cc0000">Pay 2</text>',
        '<text padding="9" size="60" colour="#eee">7</text>',
        STRIPES + TITLE % 'outline="navy"',
        STRIPES + TITLE.replace("white", "navy") % 'left="0.3"' + TITLE % "",
        '<rect width="35" height="88" fill="navy"/>' + TITLE % "",
        '<text padding="9">1<icon name="square"/><icon name="square"/>2</text>',
        '<icon name="heart" opacity="0.08"/>',
        '<icon name="star" height="5" colour="#e8e8e8"/>',
        '<text padding="9">Pay 2</text><path d="M0,11.2 H63" stroke="black" stroke-width="0.4"/>',
        '<text padding="9">Pay 2</text><image src="clear.png" fit="fill"/>',
        '<stack fill="black"><text left="9.3" top="9.3" colour="black">2</text>'
        '<text left="9" top="9" colour="white">2</text></stack>',
    ],
)  # fmt: skip
def test_what_can_be_seen_builds(card_kit, xml):
    assert kitpress.check(card_kit(xml, navy_png=png("navy"), clear_png=png((0, 0, 0, 0)))) == []


def test_grey_ink_is_checked_in_its_own_colours(card_kit):
    kit = card_kit('<text padding="9" fill="#008800" colour="#e00000">Pay 2</text>')
    assert [each.code for each in kitpress.check(kit, ink="grey")] == ["invisible"]


@pytest.mark.parametrize("style", ["", 'weight="bold"', 'italic="yes"', 'caps="small"'])
def test_every_character_leaves_ink_in_every_family(card, style):
    signs = "½≥≤±∞ºŁ¼×≈‰µ†"
    cells = (f'<text font="{family.name}" {style}>{sign}</text>' for family in families().values() for sign in signs)
    page, box = card(f'<grid columns="{len(signs)}" size="8" align="centre">{"".join(cells)}</grid>')
    ink = ImageChops.invert(page.image(8).convert("L"))
    width, height = box["width"] / len(signs), box["height"] / len(families())
    for row, family in enumerate(families()):
        for column, sign in enumerate(signs):
            x, y = box["x"] + column * width, box["y"] + row * height
            cell = ink.crop([round(8 * edge) for edge in (x + 1.4, y + 0.3, x + width - 1.4, y + height - 1.4)])
            assert cell.getextrema()[1] > 80, (family, sign)


@pytest.mark.parametrize(("emoji", "colour"), [("🟥", (221, 46, 46)), ("🔵", (36, 119, 212)), ("❤️", (221, 46, 46))])
def test_a_coloured_shape_prints_in_its_colour(card, emoji, colour):
    page, box = card(f'<text padding="9" size="20">Pay {emoji}{emoji} now</text>')
    left, _, right, _ = page.ink(colour)
    assert right - left == pytest.approx(13, abs=1.5)
    assert page.text(box).split() == ["Pay", "now"]


@pytest.mark.parametrize(
    ("emoji", "stem"), [("🔥", "1f525"), ("⚔️", "2694"), ("🇩🇪", "1f1e9-1f1ea"), ("👍🏽", "1f44d-1f3fd")]
)
def test_any_other_emoji_stops_the_build_until_the_kit_has_its_picture(card_kit, emoji, stem):
    kit = card_kit(f'<text padding="9" size="20">Pay {emoji}</text>')
    (problem,) = kitpress.check(kit)
    assert (problem.code, problem.value) == ("coloured-emoji", emoji)
    assert f"icons/{stem}.svg" in problem.hint
    (kit / "icons").mkdir()
    (kit / "icons" / f"{stem}.png").write_bytes(png("red", (200, 200)))
    assert Built(kitpress.prepare(kit)).first.pages[0].ink((255, 0, 0))


def test_signs_that_are_shown_as_text_stay_text(card):
    page, box = card('<text padding="9">♥ ⚔ ♠️ ⚡\ufe0e</text>')
    assert [each.text for each in page.characters(box) if each.text not in "\ufe0e\ufe0f"] == [*"♥⚔♠⚡"]


@pytest.mark.parametrize(
    ("emoji", "icon"), [("🔥", "fire"), ("🐲", "dragon"), ("🍁", "leaf"), ("🐌", "star"), ("🤭", "star")]
)
def test_an_emoji_is_given_an_icon_that_exists(fault, emoji, icon):
    problem = fault(f'<text padding="9">{emoji}</text>')
    assert f":{icon}:" in problem.hint and icon in kitpress.icon_names()
    assert "kitpress icons" in problem.command_hint


@pytest.mark.parametrize(
    ("name", "meant"),
    [("snail", None), ("stone", None), ("fethr", "feather"), ("haert", "heart"), ("mouse", "computer-mouse")],
)
def test_only_a_related_icon_is_suggested(fault, name, meant):
    hint = fault(f'<icon name="{name}"/>').general_hint
    assert hint.startswith(f'Did you mean "{meant}"?' if meant else "Choose another")
