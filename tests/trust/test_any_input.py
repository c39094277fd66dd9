"""Whatever a parser is given, it gives a result or a problem in plain words."""

import datetime
import math
import re
from contextlib import suppress
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kitpress
from kitpress.core.problems import InvalidValue
from kitpress.core.units import length, piece_size
from kitpress.games.rheber.puzzles.disambiguation import parse_rule
from kitpress.games.rheber.puzzles.vocabulary import words
from kitpress.graphics.palette import Palette
from kitpress.graphics.svg import vocabulary as svg_vocabulary
from kitpress.kit.readers.cell_formats import as_shown
from kitpress.kit.schema import Theme
from kitpress.layout.attributes import COMMON_ATTRIBUTES
from kitpress.layout.elements.registry import ELEMENTS
from kitpress.templating.markup import rich

NUMBERS = "0 1 2 7 -1 .5 1,5 40 100 4999 1e-9 1e-320 9e6 1e999 nan inf ٣ ²"


def soup(words, most=8, glue=""):
    """Text made of a language's own words, which gets further into a parser than random letters do."""
    own = st.sampled_from([*words.split(), " ", "\n"])
    return st.lists(st.one_of(own, own, own, st.characters(codec="utf-8")), max_size=most).map(glue.join)


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")

    def problems(part, more="", **files):
        (folder / "kit.yaml").write_text(f"format: 1\ntitle: T\nparts: {{a: {{{part}}}}}\n{more}", "utf-8")
        for name, text in files.items():
            (folder / name.replace("_", ".")).write_text(text, "utf-8")
        for problem in kitpress.check(folder, paper="a4", back_offset=(0, 0), bleed=True):
            assert problem.file and problem.message and problem.hint

    return problems


CARD = "size: poker, front: a.xml"
FEWER = settings(max_examples=settings().max_examples // 3)  # for examples that build a whole kit


@given(soup(f'{NUMBERS} mm cm in pt " x × * hex round poker landscape - e', 5))
def test_lengths_and_sizes(text):
    with suppress(InvalidValue):
        assert abs(length(text)) <= 5000
    with suppress(InvalidValue):
        assert all(5 <= side <= 5000 for side in piece_size(text))


@given(soup(f"{NUMBERS} # #fff a0 rgb( rgb(1,2, ) , % red ink none"), st.sampled_from(["colour", "grey"]))
def test_colours(text, ink):
    palette = Palette(Theme(), ink)
    assert palette.colour(palette.colour_of(text))
    with suppress(InvalidValue):
        assert all(0 <= level <= 1 for level in palette.colour(text))


@given(soup("* ** *** a 2 : :bolt: < & <b> {{", 14).filter(str.isprintable))
def test_inline_markup_is_well_formed_and_loses_no_letter(text):
    printed = "".join(fromstring(re.sub(r'<icon name="(.*?)"/>', r":\1:", f"<a>{rich(text)}</a>")).itertext())
    assert printed.replace("*", "") == text.replace("*", "")


@given(
    st.one_of(
        st.integers(), st.floats(), st.datetimes(), st.times(), st.timedeltas(*map(datetime.timedelta, (0, 999)))
    ),
    soup('0 # ? , . .0 % ; / 4 E+ @ " \\ _ * [ ] [h] [>1] [$€-7] General h mm s d yyyy AM/PM'),
)
def test_cell_formats(value, pattern):
    assert isinstance(as_shown(value, pattern, "."), str)


@given(st.floats(-1e9, 1e9), st.sampled_from(["General", "0.00", "#,##0.0", "+0.0;-0.0", "0.000E+00"]))
def test_a_formatted_number_keeps_its_value(value, pattern):
    assert math.isclose(float(as_shown(value, pattern, ".").replace(",", "")), value, rel_tol=1e-3, abs_tol=0.051)


@given(soup(" ".join([*words.WORDS, "some no every is are a and or not than exactly two 3 , . ( )"]), glue=" "))
def test_manifesto_rules(text):
    with suppress(InvalidValue):
        assert parse_rule(text)


@given(soup("- a: a b : , ; \t \" ' [ ] { } # &a *a <<: | > ! ? --- 1,5 sep=;", 14), st.sampled_from(["csv", "yaml"]))
@FEWER
def test_data_files(check, text, kind):
    part = f"{CARD}, each: c, sort: a"
    check(part, f"data: {{c: c.{kind}}}", a_xml="<text>{{ item.a }}</text>", **{f"c_{kind}": text})


@given(
    st.sampled_from(["%s", "<text>{{ %s }}</text>", "{%% for x in %s %%}{%% endfor %%}"]),
    soup(
        f"{NUMBERS} {{{{ }}}} {{% %}} {{# #}} raw if endif <text> </text> kit .title ( ) [ ] ' | rich join is + * % ~ ,"
    ),
)
@FEWER
def test_templates(check, frame, text):
    check(CARD, a_xml=frame % text)


@given(
    soup(
        "# ## - 1. > * ** ` ``` | |-| [a] (b) ! :bolt: <b> </b> <br> <row> </row> <text> <!-- --> --- \\ &#0; word", 16
    )
)
@FEWER
def test_markdown(check, text):
    check("document: a.md", a_md=text)


def trees(tags, names, values):
    pairs = st.dictionaries(st.sampled_from(names), values, max_size=3)
    tag = st.tuples(st.sampled_from(tags), pairs.map(lambda own: "".join(f' {n}="{v}"' for n, v in own.items())))

    def around(inside, most=3):
        return st.builds(
            lambda own, more: f"<{own[0]}{own[1]}>{''.join(more)}</{own[0]}>", tag, st.lists(inside, max_size=most)
        )

    return st.recursive(around(st.nothing(), 0) | st.just("<text>Some words</text>"), around, max_leaves=5)


NUMBER = st.sampled_from(NUMBERS.split())
FOUR = st.lists(NUMBER, min_size=4, max_size=4).map(" ".join)


@given(
    trees(
        [*ELEMENTS],
        [*COMMON_ATTRIBUTES, "columns", "head", "viewBox", "min-size", "fill"],
        NUMBER | st.sampled_from(["1", "2", "90", "yes", "all", "auto 1fr", "0fr", "red", ""]) | FOUR,
    ),
    st.booleans(),
)
@FEWER
def test_boxes(check, xml, in_document):
    check("document: a.md" if in_document else CARD, a_xml=xml, a_md=xml)


@given(
    trees(
        [*svg_vocabulary.GEOMETRY, "svg", "symbol", "clipPath", "linearGradient", "stop"],
        ["id", "href", "clip-path", "fill", "transform", "viewBox", "width", "height", "r", "d", "points", "opacity"],
        NUMBER
        | st.sampled_from(["a", "#a", "url(#a)", "50%", ""])
        | NUMBER.map("scale({})".format)
        | FOUR
        | st.tuples(FOUR, FOUR).map(lambda each: "M{} A{} 1 2 3".format(*each)),
    ),
    st.just("0 0 9 9") | FOUR,
)
@FEWER
def test_drawings(check, xml, view):
    check(CARD, a_xml='<image src="a.svg"/>', a_svg=f'<svg viewBox="{view}">{xml}</svg>')
