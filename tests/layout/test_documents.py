import re

import pytest

import kitpress
from reading import Built

SPEC = "data: {note: {text: '*a* # <b> {{ x }}'}}\nparts: {rules: {document: rules.md}}"


@pytest.fixture
def document(make_kit):
    return lambda markdown, **request: Built(kitpress.prepare(make_kit(SPEC, rules_md=markdown), **request)).first


def body(page):
    return page.text({"x": 0, "y": 0, "width": page.width, "height": page.height - 20})


def test_every_kind_of_block_is_printed(document):
    file = document(
        "# Title\n\nSome **bold** :star: text.\n\n- one\n  1. inner\n- two\n\n"
        "> Mind this\n\n| A | B |\n|--|--:|\n| 1 | 2 |\n"
        "\n---\n\n<row>\n\n    <text>Figure {{ 1 + 1 }}</text>\n</row>\n\nA <tag> & {{ note.text }}\n"
    )
    expected = "Title Some bold text. • one 1. inner • two Mind this A B 1 2 Figure 2 A <tag> & *a* # <b> {{ x }}"
    assert body(file.pages[0]) == expected


def test_text_flows_whole_over_numbered_pages_with_bookmarks(document):
    file = document(
        "{% for n in range(40) %}\n## Part {{ n }}\n\n{{ 'word ' * (n * 7 % 90) }}end{{ n }}\n\n{% endfor %}"
    )
    assert re.findall(r"end(\d+)", file.text()) == [str(n) for n in range(40)]
    assert [page.text().split()[-1] for page in file.pages] == [str(n + 1) for n in range(len(file.pages))]
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in file.pdf.get_toc()]
    assert len(marks) == 40 and all(f"{title} " in body(file.pages[index]) for title, index in marks)


def test_no_heading_is_stranded(document):
    for height in range(228, 256, 4):
        file = document(f'<space height="{height}"/>\n\n## Heading\n\n' + "word " * 60)
        assert not any(body(page).endswith("Heading") for page in file.pages)


def test_a_long_table_repeats_its_head(document):
    file = document("| Name |\n|--|\n{% for n in range(80) %}\n| row{{ n }} |\n{% endfor %}")
    assert len(file.pages) > 1 and all(body(page).startswith("Name row") for page in file.pages)
    assert re.findall(r"row(\d+)", file.text()) == [str(n) for n in range(80)]


@pytest.mark.parametrize(("block", "words"), [("𒀀", "No font"), ('<space height="400"/>', "taller than a page")])
def test_a_fault_is_reported_at_its_line_in_the_source(make_kit, block, words):
    markdown = "{% for n in range(5) %}\nline\n\n{% endfor %}\n\n" + block + "\n"
    (problem,) = kitpress.check(make_kit(SPEC, rules_md=markdown))
    assert (problem.file.endswith("rules.md"), problem.line, words in problem.message) == (True, 6, True)


def test_a_booklet_reads_in_order_once_folded(document):
    file = document('{% for n in range(1, 8) %}\n<text new="page">leaf{{ n }}</text>\n{% endfor %}', booklet=True)
    halves = [[page.text({"x": 0, "y": y, "width": 210, "height": 148.5}) for y in (0, 148.5)] for page in file.pages]
    numbers = [[int(re.findall(r"leaf(\d)", text + " leaf0")[0]) for text in half] for half in halves]
    # A long-edge flip keeps each half where it is, so behind each odd page is the even one that follows it.
    assert numbers == [[0, 1], [7, 2], [6, 3], [5, 4]]
