"""A stranger's kit is refused within 1 GB and 15 seconds, at its place and with the limit that docs/kits.md states."""

import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from workbooks import WORKBOOKS, edited, ods_cell, ods_of

STEPS = "5,000,000 steps"


@pytest.fixture(scope="module")
def refusal():
    pytest.importorskip("resource", reason="Windows cannot cap a process's memory and processor time in this way.")
    command = [sys.executable, Path(__file__).with_name("capped.py")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as builder:

        def first_line(kit):
            print(kit, file=builder.stdin, flush=True)
            status, said = int(builder.stdout.readline()), (kit / "said.txt").read_text("utf-8")
            assert (status, "Traceback" in said, (kit / "output").exists()) == (1, False, False), said[-2000:]
            return next(line for line in said.splitlines() if not line.startswith("Making"))

        yield first_line


def each(names, cases):
    return pytest.mark.parametrize(names, cases.values(), ids=cases)


def doubled(statement, start):
    return f"{{% set n = namespace(s={start}) %}}{{% for i in range(99) %}}{statement}{{% endfor %}}"


@each(
    ("xml", "words"),
    {
        "loops": ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", STEPS),
        "includes itself": ("{% include 'card.xml' %}", "without end"),
        "doubling text": (doubled("{% set n.s = n.s ~ n.s %}", "'ab'"), STEPS),
        "doubling block": (doubled("{% set n.s %}{{ n.s }}{{ n.s }}{% endset %}", "'ab'"), STEPS),
        "doubling list": (doubled("{% set n.s = [n.s, n.s] %}", "[1]"), STEPS),
        "power": ("{{ 9 ** (9 ** 9) }}", "100 digits"),
        "repeat": ("{{ 'a' * 10**10 }}", STEPS),
        "padding": ("{{ ['a'] | map('center', 10**10) | list }}", STEPS),
        "percent width": ("{{ '%(a(b))9999999999d' % {'a(b)': 1} }}", "width"),
        "brace width": ("{{ '{:{}}'.format(1, 10**10) }}", "width"),
        "width in a test": ("{{ '%9999999999d' is odd }}", "not a number"),
        "slow search": ("{{ ('a' * 2000000).rfind('ab' + 'a' * 400000) }}", STEPS),
        "many searches": ("{% for i in range(99999) %}{{ 0.5 in range(99999) }}{% endfor %}", STEPS),
        "many slices": ("{% set a = range(99999) | list %}{% for i in a %}{% set b = a[1:] %}{% endfor %}", STEPS),
        "python": ("{{ kit.__class__.__mro__ }}", "may not"),
        "deep boxes": ("<row>" * 20000 + "</row>" * 20000, "60 deep"),
        "entity": ('<!DOCTYPE a [<!ENTITY b "c">]><text>&b;</text>', "broken"),
        "unclosed values": ("{{" * 200_000, "nested too deeply"),
        "unclosed tags": ("{% " * 160_000, "Jinja"),
        "unclosed raw": ("{% raw %}" * 50_000, "never ends"),
        "long word": ("<text>{{ 'a' * 1500000 }}</text>", "20,000 characters"),
        "many marks": ("<text>a{{ '\u0301\u0323' * 400000 }}</text>", "20,000 characters"),
        "long transform": ("<g transform='{{ 'a' * 900000 }}'/>", "not a transform"),
    },
)
def test_templates(refusal, card_kit, xml, words):
    assert re.match(f"card.xml:1 .*{words}", refusal(card_kit(xml)))


@each(
    ("xml", "words"),
    {"deep": ("{{ " + "(" * 200_000, "nested too deeply"), "long": ("{{ [" + "1," * 31_000 + "] }}", "30,000")},
)
def test_templates_that_cannot_be_compiled(refusal, card_kit, xml, words):
    assert re.match(f"(kit.yaml:3|card.xml:1) .*{words}", refusal(card_kit(xml)))


SLOW = "{% for a in range(400) %}{% for b in range(400) %}{% endfor %}{% endfor %}"


@each(
    ("keys", "xml", "words"),
    {
        "copies": ("copies: 10**12", "", "50,000 pieces"),
        "rows": ("each: range(99999) | list * 9", "", "200,000 rows"),
        "slow pieces": ("copies: 50000", "{{ '' if copy }}" + SLOW, "250,000,000 steps"),
    },
)
def test_parts(refusal, make_kit, keys, xml, words):
    kit = make_kit(f"parts: {{a: {{size: poker, front: a.xml, {keys}}}}}", a_xml=xml)
    assert re.match(f"kit.yaml:3 .*{words}", refusal(kit))


@each(
    ("text", "page", "words"),
    {
        "pages": ("<space height='200'/>\n\n" * 600, "", "a.md:1 .*500 pages"),
        "slow pages": ("<space height='200'/>\n\n" * 400, SLOW, "page.xml:1 .*250,000,000 steps"),
        "deep quotes": (">" * 30 + " a", "", "a.md:1 .*deep"),
        "deep emphasis": ("*a " * 2000 + "b" + " a*" * 2000, "", "a.md:1 .*deep"),
    },
)
def test_documents(refusal, make_kit, text, page, words):
    layout = f"{{% macro page(number, title, width, height) %}}{page}<flow/>{{% endmacro %}}"
    assert re.match(
        words, refusal(make_kit("parts: {a: {document: a.md, layout: page.xml}}", a_md=text, page_xml=layout))
    )


def xlsx(pattern, new):
    return edited(WORKBOOKS["xlsx"](c=[["n"], [1]]), "xl/worksheets/sheet1.xml", pattern, new)


@each(
    ("kind", "content", "words"),
    {
        "aliases": (
            "yaml",
            lambda: "- &0 [x]\n" + "".join(f"- &{n + 1} [*{n}, *{n}]\n" for n in range(40)),
            "1,000,000",
        ),
        "deep": ("yaml", lambda: "- " * 200_000, "40 deep"),
        "large file": ("csv", lambda: bytes(20_000_001), "20 MB"),
        "quantity": ("csv", lambda: "n\n999999999999999999\n", "50,000 pieces"),
        "cells": ("csv", lambda: ("1," * 999 + "\n") * 1001, "1,000,000 cells"),
        "packed": ("xlsx", lambda: xlsx("<row", " " * 50_000_000 + "<row"), "50 MB"),
        "entity": ("xlsx", lambda: xlsx("<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "entities"),
        "repeats": (
            "ods",
            lambda: ods_of({"c": [ods_cell("n" * 999, 'table:number-columns-repeated="999999999"')]}),
            "cells",
        ),
    },
)
def test_data(refusal, make_kit, kind, content, words):
    spec = f"data: {{c: c.{kind}}}\nparts: {{a: {{each: c, quantity: n, size: poker, front: a.xml}}}}"
    assert re.match(f"c.{kind}[: ].*{words}", refusal(make_kit(spec, a_xml="", **{f"c_{kind}": content()})))


def test_one_file_under_many_names(refusal, card_kit):
    spec = "data:\n" + "".join(f"  c{number}: c.csv\n" for number in range(400))
    kit = card_kit("", spec, c_csv="a\n" + ("x" * 100_000 + "\n") * 50)
    assert re.match(r"kit.yaml:\d+ .*1,000,000 values", refusal(kit))


def svg(art, start=""):
    return f'{start}<svg viewBox="0 0 9 9">{art}</svg>'


@each(
    ("art", "words"),
    {
        "entity": (svg("&b;", f'<!DOCTYPE svg [<!ENTITY b "{"&b;" * 999}">]>'), "3 MB"),
        "default attributes": (svg("<g/>" * 9000, f'<!DOCTYPE svg [<!ATTLIST g a CDATA "{"x" * 10**6}">]>'), "attrib"),
        "uses itself": (svg('<g id="a"><use href="#a"/><use href="#a"/></g>'), "60 levels"),
        "uses a long path": (svg(f'<path id="a" d="M0 0{" 1 2" * 9000}"/>' + '<use href="#a"/>' * 9000), "300,000"),
        "long number": (svg("").replace("viewBox", f'width="{"1" * 900_000}" viewBox'), "not a size"),
        "many rules": (svg(f"<style>{'*{fill:red}' * 2001}</style>"), "2,000 selectors"),
        "long rule": (svg(f"<style>g{{a:{'b' * 99_000}}}</style>" + "<g/>" * 20_000), "limit"),
        "slow selector": (svg(f"<style>a{' g' * 12}{{fill:red}}</style>" + "<g>" * 50 + "</g>" * 50), "style sheet"),
        "another file": (svg('<use href="../secret.svg#a"/>'), "another file"),
    },
)
def test_drawings(refusal, card_kit, art, words):
    assert re.match(f"a.svg:1 .*{words}", refusal(card_kit('<image src="a.svg"/>', a_svg=art)))


@pytest.mark.parametrize(("side", "count", "words"), [(8001, 1, "64,000,000"), (8000, 70, "4,000,000,000")])
def test_photos(refusal, card_kit, side, count, words):
    Image.new("1", (side, side)).save(file := io.BytesIO(), "PNG")
    xml = "".join(f'<image src="{number}.png"/>' for number in range(count))
    assert f"{words} pixels" in refusal(card_kit(xml, **{f"{n}_png": file.getvalue() for n in range(count)}))


@pytest.mark.parametrize(
    "xml",
    [
        '<image src="../secret.svg"/>',
        '<image src="OUTSIDE/secret.svg"/>',
        '<icon name="../link/secret"/>',
        '<text font="link/secret.ttf"/>',
        "{% include '..\\\\secret.svg' %}",
        "{% include 'LINK/secret.svg' %}",
    ],
)
def test_no_path_leads_out_of_the_kit(refusal, card_kit, tmp_path, xml, symlink):
    for ending in ("svg", "ttf"):
        (tmp_path / f"secret.{ending}").write_text(svg(""))
    kit = card_kit(xml.replace("OUTSIDE", str(tmp_path)))
    symlink(kit / "link", tmp_path)
    assert re.match("card.xml:1 .*leads out of the kit", refusal(kit))
