import pytest

from reading import on_page

IMAGE = '<image left="5" top="5" width="50" height="50" src="art.svg"/>'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" %s>%s</svg>'
VIEW = 'viewBox="0 0 100 100"'
RED = '<rect width="10" height="10" fill="red"/>'


@pytest.mark.parametrize(
    ("art", "expected"),
    [
        (
            f'<symbol id="s" viewBox="0 0 10 10">{RED}</symbol><use href="#s" x="50" y="60" width="40" height="20"/>',
            (60, 60, 80, 80),
        ),
        (f'<svg x="50" y="50" width="20" height="20" viewBox="0 0 5 5">{RED}</svg>', (50, 50, 70, 70)),
        (
            '<rect x="30" y="30" width="40" height="40" fill="red" stroke="blue" stroke-width="20"'
            ' style="paint-order:stroke"/>',
            (30, 30, 70, 70),
        ),
        (
            '<rect x="40" y="20" width="20" height="10" fill="red" transform="rotate(180)" transform-origin="center"/>',
            (40, 70, 60, 80),
        ),
        ('<rect width="1in" height="12.7mm" fill="red"/>', (0, 0, 96, 48)),
        ('<rect width="100%" height="50%" fill="rgb(100%, 0%, 0%)"/>', (0, 0, 100, 50)),
        (
            '<defs><rect id="a" width="10" height="10"/></defs>'
            '<clipPath id="c"><use href="#a" x="20"/></clipPath><circle r="99" fill="red" clip-path="url(#c)"/>',
            (20, 0, 30, 10),
        ),
        (
            "<style><![CDATA[/* a */ #b { fill: red } .a, g > rect { fill: blue; }]]></style>"
            '<rect class="a" width="90" height="90" fill="red"/><rect id="b" class="a" width="20" height="10"/>',
            (0, 0, 20, 10),
        ),
        (
            "<style>.a { fill: red !important } #b { fill: blue }</style>"
            '<rect id="b" class="a" width="20" height="10" style="fill: blue"/>',
            (0, 0, 20, 10),
        ),
        ('<style>rect { fill: blue }</style><rect width="20" height="10" style="fill: red"/>', (0, 0, 20, 10)),
        (f'<text><tspan/></text><text display="none">a</text>{RED}', (0, 0, 10, 10)),
        (f'<switch><foreignObject requiredExtensions="x"/>{RED}<circle r="50" fill="red"/></switch>', (0, 0, 10, 10)),
    ],
)
def test_art_lies_where_a_browser_puts_it(card, art, expected):
    page, piece = card(IMAGE, art_svg=SVG % (VIEW, art))
    left, top, right, bottom = (5 + edge / 2 for edge in expected)
    assert page.ink("red") == pytest.approx((*on_page(piece, left, top), *on_page(piece, right, bottom)), abs=0.3)


def test_a_file_as_large_as_its_window_is_as_large_as_its_art(card):
    page, piece = card(IMAGE, art_svg=SVG % ('width="100%" height="100%"', RED))
    assert page.ink("red") == pytest.approx((*on_page(piece, 5, 5), *on_page(piece, 55, 55)), abs=0.3)
