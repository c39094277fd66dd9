import re

import pytest

import kitpress
from reading import Built

SQUARE = '<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="red"/></svg>'


@pytest.fixture
def kit(make_kit):
    files = {"a_svg": SQUARE, "dragón rojo_svg": SQUARE}
    return lambda markdown: make_kit("parts: {rules: {document: rules.md}}", rules_md=markdown, **files)


def pages(kit):
    return Built(kitpress.prepare(kit)).first.pages


def body(page):
    return page.text({"x": 0, "y": 0, "width": page.width, "height": page.height - 19})


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("A {% if true %}few{% endif %}\nmore\n\n- {% if true %}x{% endif %}\n- b\n", "A few more • x • b"),
        ("{% macro m() %}<text>{{ caller() }}</text>{% endmacro %}\n{% call m() %}\nA\n{% endcall %}\n# B\n", "A B"),
        ("| A |\n|-|\n{% if false %}| 1 |{% endif %}\n{% if true %}| 2 |{% endif %}\n| 3 |\n", "A 2 3"),
        ("a\n\n<!-- secret\n\n# Old\n-->\n\nb `<!-- c -->`\n", "a b <!-- c -->"),
        ("---\ntitle: x\ntags:\n  - y\n---\n# Rules\n", "Rules"),
        ("[Example]: Ann\n", "[Example]: Ann"),
        (
            "[Site](https://example.com/x), <https://example.org>, [top](#top)\n",
            "Site (https://example.com/x), https://example.org, top",
        ),
        ("<strong>s</strong> <em>e</em>\n", "s e"),
    ],
)
def test_the_reader_gets_all_that_is_meant_for_them_and_no_more(kit, markdown, expected):
    assert body(pages(kit(markdown))[0]) == expected


@pytest.mark.parametrize(
    ("markdown", "least", "most"),
    [
        ("Pay one ![coin](a.svg) now.", 3, 4),
        ("![one](a.svg)\n![two](a.svg)", 120, 140),
        ("Like this:\n![](dragón%20rojo.svg)", 59, 61),
        ('<img src="dragón rojo.svg">', 59, 61),
    ],
)
def test_every_image_is_drawn(kit, markdown, least, most):
    _, top, _, bottom = pages(kit(markdown))[0].ink("red")
    assert least < bottom - top < most


@pytest.mark.parametrize(
    ("markdown", "line", "words"),
    [
        ("![x](gone.svg)", 3, "no file"),
        ("An ![x](gone.svg) here", 3, "no file"),
        ("| a | b |\n|-|-|\n| 1 | 2 | lost |", 5, "more cells"),
        ("# T {#id}", 3, "comment"),
        ("<!-- open", 3, "never ends"),
        ("x<sup>2</sup>", 3, "<sup>"),
        ("| a |\n|-|\n| " + "word " * 2000 + "|", 3, "taller than a page"),
    ],
    ids=range(7),
)
def test_a_fault_is_blamed_on_the_document(kit, markdown, line, words):
    (problem,) = kitpress.check(kit(f"Start\n\n{markdown}\n"))
    assert (problem.file.endswith("rules.md"), problem.line, words in problem.message) == (True, line, True)


@pytest.mark.parametrize("opening", ["1. ", "> ", "> - "])
def test_a_block_that_outgrows_a_page_runs_on(kit, opening):
    printed = pages(kit(opening + " ".join(f"w{n}" for n in range(1500))))
    assert len(printed) > 1
    assert re.findall(r"w(\d+)", " ".join(map(body, printed))) == [str(n) for n in range(1500)]
    if ">" in opening:
        assert all(page.colour(26, 30) != (255, 255, 255) for page in printed)
