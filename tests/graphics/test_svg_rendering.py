"""Any still SVG prints as a browser shows it, or stops the build. A point is in the drawing's 100 by 100 units."""

import base64
import gzip
import io

import pytest
from PIL import Image

import kitpress
from kitpress import manifestos
from kitpress.graphics.svg import rendering
from kitpress.text.fonts import FONTS
from reading import Built, on_page

RED, BLUE, BLACK, WHITE, LIME = (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255), (0, 255, 0)
BOX = 'left="5" top="5" width="50" height="50"'
IMAGE = f'<image {BOX} src="a.svg"/>'
PAGE = '<rect width="100" height="100" %s/>'
RING = '<circle cx="50" cy="50" r="40" fill="none" stroke="red" stroke-width="12" %s/>'
LEFT_HALF = '<mask id="m"><rect width="50" height="100" fill="white"/></mask>'
FILTERED = '<filter id="f" %s>%s</filter><rect width="90" height="90" filter="url(#f)" %s/>'
HTML = '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml" style="%s"/></foreignObject>'
MASKED = LEFT_HALF + PAGE % 'mask="url(#m)" %s'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'


def svg(art, attributes='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{art}</svg>'


def png(colour):
    Image.new("RGB", (4, 4), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def data(content):
    return "data:;base64," + base64.b64encode(content if isinstance(content, bytes) else content.encode()).decode()


def linking(link):
    return svg(f'<image width="100" height="100" href="{link}"/>')


def check(kit, expected, ink="colour"):
    """Compares the colours, and returns whether the drawing is vectors."""
    file = Built(kitpress.prepare(kit, ink=ink)).first
    for (x, y), colour in expected.items():
        found = file.pages[0].colour(*on_page(file.pieces[0], 5 + x / 2, 5 + y / 2))
        assert found == pytest.approx(colour, abs=8), (x, y)
    return b"/Subtype /Image" not in file.content


EXACT = {
    "dash offset": (
        RING % 'stroke-dasharray="251.3" stroke-dashoffset="188.5"',
        {(78, 78): RED, (22, 78): WHITE, (22, 22): WHITE, (78, 22): WHITE},
    ),
    "rgba": (
        PAGE % 'fill="rgba(0,0,0,0)"' + '<circle r="50" fill="rgba(255,0,0,.5)"/>',
        {(9, 9): (255, 127, 127), (90, 90): WHITE},
    ),
    "nested clip": (
        '<clipPath id="a"><circle cx="50" cy="50" r="30"/></clipPath><clipPath id="b" clip-path="url(#a)">'
        '<rect width="100" height="50"/></clipPath>' + PAGE % 'fill="red" clip-path="url(#b)"',
        {(50, 40): RED, (50, 60): WHITE, (10, 10): WHITE},
    ),
    "fill under a translucent stroke": (
        '<rect x="20" y="20" width="60" height="60" fill="red" stroke="blue" stroke-width="20" stroke-opacity=".5"/>',
        {(25, 50): (127, 0, 127), (15, 50): (127, 127, 255)},
    ),
    "miter limit": (
        '<path d="M40 99L50 50L60 99" fill="none" stroke="red" stroke-width="12" stroke-miterlimit="9"/>',
        {(50, 35): RED},
    ),
    "leading zeros": ('<path d="M0 0h050v050h-050z" fill="red"/>', {(25, 25): RED, (75, 25): WHITE}),
}
VECTORS_IN_FILES = {
    "percent gradient": (
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="100%">{STOPS}</linearGradient>'
        + PAGE % 'fill="url(#g)"',
        {(25, 50): (191, 0, 64), (75, 50): (64, 0, 191)},
    ),
    "Display P3": (PAGE % 'style="fill:#f00;fill:color(display-p3 0 1 0)"', {(50, 50): RED}),
    "CSS variable": ("<style>svg{--c:red} @media print{rect{fill:var(--c)}}</style>" + PAGE % "", {(50, 50): RED}),
    "visible in hidden": (
        '<g visibility="hidden">' + PAGE % 'fill="red" visibility="visible"' + "</g>",
        {(50, 50): RED},
    ),
}
RENDERED = {
    "mask": (MASKED % 'fill="red"', {(25, 50): RED, (75, 50): WHITE}),
    "filter": ('<filter id="f"><feFlood flood-color="blue"/></filter>' + PAGE % 'filter="url(#f)"', {(50, 50): BLUE}),
    "blend": (PAGE % 'fill="yellow"' + PAGE % 'fill="cyan" style="mix-blend-mode:multiply"', {(50, 50): LIME}),
    "pathLength": (RING % 'pathLength="4" stroke-dasharray="1 3"', {(78, 78): RED, (22, 78): WHITE, (78, 22): WHITE}),
    "stroke that does not scale": (
        '<path d="M0 5h10" transform="scale(10)" stroke="red" stroke-width="8" vector-effect="non-scaling-stroke"/>',
        {(50, 50): RED, (50, 40): WHITE},
    ),
    "text": (
        '<text x="0" y="100" font-size="140" font-family="Arial, Lato" fill="red">I</text>',
        {(20, 50): RED, (60, 50): WHITE},
    ),
    "nested pictures": (f'<image width="50" height="50" href="{data(linking(data(png(BLUE))))}"/>', {(25, 25): BLUE}),
}


@pytest.mark.parametrize("name", [*EXACT, *VECTORS_IN_FILES, *RENDERED])
def test_a_file_has_the_right_colours_and_is_vectors_if_it_can_be(card_kit, name):
    art, expected = (EXACT | VECTORS_IN_FILES | RENDERED)[name]
    assert check(card_kit(IMAGE, a_svg=svg(art)), expected) == (name not in RENDERED)


@pytest.mark.parametrize("name", EXACT)
def test_shapes_in_a_template_are_exact(card_kit, name):
    art, expected = EXACT[name]
    assert check(card_kit(f'<svg {BOX} viewBox="0 0 100 100">{art}</svg>'), expected)


@pytest.mark.parametrize(
    "art",
    [
        VECTORS_IN_FILES["percent gradient"][0],
        RENDERED["pathLength"][0],
        '<clipPath id="c"><path d="M0 0h9v9z"/><path d="M0 0v9h9z"/></clipPath>' + PAGE % 'clip-path="url(#c)"',
        PAGE % 'clip-path="circle()"',
    ],
)
def test_shapes_in_a_template_that_cannot_be_exact_stop_the_build(fault, art):
    assert fault(f"<stack>{art}</stack>").code in ("unsupported-svg", "invalid-svg")


@pytest.mark.parametrize(
    ("fill", "ink", "colour"),
    [("currentColor", "colour", BLUE), ("accent", "colour", LIME), ("red", "grey", (127,) * 3)],
)
def test_a_rendered_file_has_the_kit_s_colours(card_kit, fill, ink, colour):
    xml = f'<image {BOX} colour="blue" src="a.svg"/>'
    kit = card_kit(xml, "theme: {colours: {accent: lime}}", a_svg=svg(MASKED % f'fill="{fill}"'))
    check(kit, {(25, 50): colour}, ink)


@pytest.mark.parametrize("art", [PAGE % "", MASKED % ""])
@pytest.mark.parametrize(("element", "colour"), [('icon name="a"', BLUE), ('image src="icons/a.svg"', BLACK)])
def test_a_shape_without_a_fill_has_the_text_s_colour_only_in_an_icon(card_kit, art, element, colour):
    kit = card_kit(f'<{element} {BOX} colour="blue"/>')
    (kit / "icons").mkdir()
    (kit / "icons/a.svg").write_text(svg(art))
    check(kit, {(25, 50): colour})


def test_in_low_ink_a_rendered_fill_is_pale_and_a_white_shape_has_an_outline(card, card_kit):
    check(card_kit(IMAGE, a_svg=svg(MASKED % "")), {(25, 50): (224,) * 3}, "low")
    page, piece = card(IMAGE, ink="low", a_svg=svg(MASKED % 'fill="white"'))
    assert min(page.colour(*on_page(piece, x / 4, 30))[0] for x in range(116, 124)) < 160


def test_a_rendered_file_is_transparent_and_never_coarse(card_kit):
    kit = card_kit('<column fill="lime"/>' + IMAGE, a_svg=svg(MASKED % 'fill="red"'))
    check(kit, {(25, 50): RED, (75, 50): LIME})
    assert not kitpress.check(kit)


def test_a_compressed_file_with_illustrator_s_entities(card_kit):
    doctype = '<!DOCTYPE svg PUBLIC "a" "b" [\n<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:red">]>'
    text = f'{doctype}<svg xmlns="&ns;" viewBox="0 0 100 100">' + PAGE % 'style="&st0;"' + "</svg>"
    assert check(card_kit(IMAGE.replace(".svg", ".svgz"), a_svgz=gzip.compress(text.encode())), {(50, 50): RED})


def test_a_linked_picture_and_a_font_come_from_the_kit(card_kit):
    art = (
        '<style>@font-face{font-family:Own;src:url(../own.ttf)}</style><image width="99" height="99" href="../b.png"/>'
    )
    art += '<text y="100" font-size="140" font-family="Own" fill="red">I</text>'
    kit = card_kit(
        IMAGE.replace("a.svg", "art/a.svg"), b_png=png(BLUE), own_ttf=(FONTS / "Lato/Lato-Bold.ttf").read_bytes()
    )
    (kit / "art").mkdir()
    (kit / "art/a.svg").write_text(svg(art))
    check(kit, {(20, 50): RED, (70, 50): BLUE})


@pytest.mark.parametrize(
    "form",
    [
        linking,
        lambda link: linking(data(linking(link))),
        lambda link: svg(f'<filter id="f"><feImage href="{link}"/></filter>' + PAGE % 'filter="url(#f)"'),
        lambda link: svg(f'<style>@import "{link}";</style>'),
    ],
)
def test_no_link_leads_out_of_the_kit(card_kit, tmp_path, form):
    (secret := tmp_path / "secret.png").write_bytes(png(RED))
    for link in ("../secret.png", "%2e%2e/secret.png", secret.as_posix(), secret.as_uri(), "http://kit.invalid/a.png"):
        assert [each.code for each in kitpress.check(card_kit(IMAGE, a_svg=form(link)))] == ["outside-folder"], link


def test_no_symbolic_link_or_entity_leads_out_of_the_kit(card_kit, fault, tmp_path, symlink):
    (secret := tmp_path / "secret.png").write_bytes(png(RED))
    doctype = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{secret.as_uri()}">]>'
    assert fault(IMAGE, a_svg=doctype + svg("<text>&a;</text>")).code == "unsupported-svg"
    symlink((kit := card_kit(IMAGE, a_svg=linking("b.png"))) / "b.png", secret)
    assert [each.code for each in kitpress.check(kit)] == ["outside-folder"]


@pytest.mark.parametrize(
    ("art", "code", "value"),
    [
        ('<text font-family="Wingdings">a</text>', "unknown-font", "Wingdings"),
        ("<text>\U00013000</text>", "missing-glyph", "\U00013000"),
        ('<rect><animate attributeName="x" to="9" dur="1s"/></rect>', "unsupported-svg", "animate"),
        ("<flowRoot><flowPara>a</flowPara></flowRoot>", "unsupported-svg", "flowRoot"),
        ('<circle r="9" transform="scale(2)" style="transform-box:fill-box"/>', "unsupported-svg", "transform-box"),
        (FILTERED % ("", '<feFlood width="9"/><feOffset dx="9"/>', ""), "unsupported-svg", "feOffset"),
        (FILTERED % ("", '<feGaussianBlur stdDeviation="200"/>', ""), "unsupported-svg", "feGaussianBlur"),
        (FILTERED % ('width="50%"', "<feGaussianBlur/>", 'transform="skewX(20)"'), "unsupported-svg", "feGaussianBlur"),
        (HTML % "background:conic-gradient(red,blue)", "unsupported-svg", "foreignObject"),
        (PAGE % 'fill="acent"', "invalid-colour", "acent"),
        ('<image href="b.png"/>', "missing-file", "b.png"),
        ('<image href="a.svg"/>', "over-limit", "a.svg"),
    ],
)
def test_what_would_be_lost_stops_the_build_at_its_line(fault, art, code, value):
    problem = fault(IMAGE, a_svg=svg(f"\n{art}"))
    assert (problem.file.endswith("a.svg"), problem.line, problem.code, problem.value) == (True, 2, code, value)


@pytest.mark.parametrize("limits", [{"MOST_SECONDS": 0, "SECONDS_PER_MEGAPIXEL": 0}, {"MOST_PIXELS": 1000}])
def test_rendering_has_limits(fault, monkeypatch, limits):
    for name, value in limits.items():
        monkeypatch.setattr(rendering, name, value)
    assert fault(IMAGE, a_svg=svg(MASKED % "")).code == "over-limit"


@pytest.mark.parametrize("art", [MASKED % "", EXACT["nested clip"][0], EXACT["dash offset"][0]])
def test_a_manifesto_s_drawing_that_cannot_be_traced_is_refused(tmp_path, art):
    (tmp_path / "a.svg").write_text(svg(art))
    with pytest.raises(kitpress.KitError) as error:
        manifestos.judge("some dot", tmp_path / "a.svg")
    assert error.value.problems[0].code == "unsupported-svg"
