"""Rulebooks and print guides are tagged for screen readers."""

import io
import re
from xml.etree import ElementTree

import pikepdf
import polib
import pytest
from PIL import Image

import kitpress
from reading import MM, Built
from tags import marked_texts, read_tags

RULES = """\
## Setup

Pay 2 :coins: to the bank,
or ![a gem](dot.png) to a rival.

#### Steps

1. Shuffle.
2. Deal:
   - four to each
   - one to the table

> Read this aloud.

| Card | Points |
|---|---|
| Ace | 11 |
| Two | |

![The table, with the deck in the middle](dot.png)

![](dot.png)

<img src="dot.png" alt="A &quot;red&quot; dot">

## End

<text lang="de" opacity="0.8" outline="gold" shadow="grey">Das Ende</text>

<qr value="https://example.org/rules"/>
"""
OUTLINE = (
    "Document(H1 P(Figure Figure) H2 L(LI(Lbl LBody(P)) LI(Lbl LBody(P L(LI(Lbl LBody(P)) LI(Lbl LBody(P))))))"
    " BlockQuote(P) Table(TR(TH(P) TH(P)) TR(TD(P) TD(P)) TR(TD(P) TD)) Figure Figure H1 P Figure)"
)
# It draws headings and items in its own way, and has no head in its tables.
LAYOUT = """
{% macro heading(level, text, plain) %}
<space height="3" fill="red"/><row><icon name="star"/><text>{{ text }}</text></row>
{% endmacro %}
{% macro item(number, body) %}
<text>–</text><column padding="0 0 0 5" fill="tint" fade="end">{{ body }}</column>
{% endmacro %}
{% macro table(head, rows, aligns) %}
<table>{% for cells in [head] + rows %}
<row>{% for cell in cells %}<text>{{ cell }}</text>{% endfor %}</row>
{% endfor %}</table>
{% endmacro %}
"""
LONG = (
    "# Long\n\n"
    + " ".join(f"w{n}" for n in range(1500))
    + "\n\n| N |\n|---|\n"
    + "".join(f"| r{n} |\n" for n in range(70))
)
OTHER_SCRIPTS = {
    "ja": "# 準備\n\n- 各自、:coins:を2枚受け取ります。\n\n| 札 | 点 |\n|---|---|\n| 王 | 3 |\n\n![卓の図](dot.png)",
    "ar": "# الإعداد\n\n- خُذْ :star: (٢) لاعبَيْن.\n\n| بطاقة | نقاط |\n|---|---|\n| ملك | 3 |\n\n![الطاولة](dot.png)",
}


@pytest.fixture
def kit(make_kit):
    Image.new("RGB", (600, 600), "red").save(dot := io.BytesIO(), "PNG")

    def make(markdown, spec="", part="", **files):
        parts = f"parts:\n  rules: {{document: rules.md{part}}}\n{spec}"
        return make_kit(parts, rules_md=markdown, dot_png=dot.getvalue(), **files)

    return make


def tags_of(folder, **request):
    return read_tags(Built(kitpress.prepare(folder, **request)).first.content)


@pytest.mark.parametrize("part", ["", ", layout: layout.xml"])
def test_markdown_gives_the_same_structure_with_any_layout(kit, part):
    tags = tags_of(kit(RULES, part=part, layout_xml=LAYOUT))
    assert tags.outline == OUTLINE
    assert [each.text for each in tags.all("H1", "H2", "TH")] == ["Setup", "Steps", "Card", "Points", "End"]
    assert tags.kids[1].text == "Pay 2 [coins] to the bank, or [a gem] to a rival."
    assert [each.alt for each in tags.all("Figure")[2:]] == [
        "The table, with the deck in the middle",
        'A "red" dot',
        "https://example.org/rules",
    ]
    assert [each.attributes["ListNumbering"] for each in tags.all("L")] == ["/Decimal", "/Disc"]
    assert [(each.text, each.lang) for each in tags.all("P") if each.lang] == [("Das Ende", "de")]


@pytest.mark.parametrize("request_", [{}, {"booklet": True}, {"ink": "low"}])
def test_text_is_read_once_and_in_order_across_pages(kit, request_):
    file = Built(kitpress.prepare(kit(LONG), **request_)).first
    tags = read_tags(file.content)
    assert [each.role for each in tags.kids] == ["H1", "P", "Table"]
    assert tags.text.split() == ["Long", *(f"w{n}" for n in range(1500)), "N", *(f"r{n}" for n in range(70))]
    decoration = " ".join(text for (_, mark), text in marked_texts(file.content).items() if mark < 0)
    assert "Trial · Rules" in decoration and re.search(r"\bN\b", decoration)


def test_an_icon_is_read_in_its_place_from_right_to_left(kit):
    (paragraph,) = tags_of(kit("خذ :coins: ثم :star: فقط", "language: ar")).kids
    assert paragraph.text == "خذ [coins] ثم [star] فقط"


def test_boxes_take_roles_and_descriptions(kit):
    boxes = """
        <text role="heading-1">Title</text>

        <row role="item"><text>a)</text><text>First</text></row>

        <row role="item"><icon name="star"/><text>Second</text></row>

        <table columns="1fr 1fr 1fr">
          <row><text role="header">Name</text><text span="2">Wide</text></row><row><text>Short</text></row>
        </table>

        <column width="40" height="20" alt="A plan"><text>Label</text></column>

        <text alt="">Ornament</text>

        <piece part="card" width="30"/>
    """
    tags = tags_of(kit(boxes, "  card: {size: poker, front: f.xml}", f_xml="<text>Ace of cups</text>"), only="rules")
    assert (
        tags.outline
        == "Document(H1 L(LI(Lbl LBody(P)) LI(LBody(P))) Table(TR(TH(P) TD(P)) TR(TD(P) TD TD)) Figure Figure)"
    )
    assert tags.text == "Title a) First Second Name Wide Short [A plan] [Ace of cups]"
    assert (tags.all("TH")[0].attributes["Scope"], tags.all("TD")[0].attributes["ColSpan"]) == ("/Row", 2)
    left, bottom, right, top = (float(edge) / MM for edge in tags.all("Figure")[0].attributes["BBox"])
    assert (left, right - left, top - bottom) == pytest.approx((22, 40, 20), abs=0.1)


def test_descriptions_are_translated(kit):
    folder = kit('{% set count = 3 %}\n<icon name="star" height="9" alt="A star with {{ count }} moons"/>')
    catalog = polib.pofile(path := kitpress.translate(folder, "de").catalog)
    for entry in catalog:
        entry.msgstr = 'Ein "Stern" mit {count} Monden' if entry.msgid == "A star with {count} moons" else entry.msgid
    catalog.save(path)
    assert re.fullmatch(r"\[Ein .Stern. mit 3 Monden\]", tags_of(folder, lang="de").text)


def test_the_guide_is_tagged_and_sheets_of_cards_are_not(card_kit):
    built = Built(kitpress.prepare(card_kit('<text role="heading-1" alt="Ace">A</text>')))
    guide = read_tags(built.guide.content)
    assert [(each.role, each.text) for each in guide.all("H1", "H2", "TH")] == [
        ("H1", "Trial"),
        ("H2", "Print"),
        ("TH", f"{built.first.name} Card"),
        ("H2", "Cut and assemble"),
    ]
    assert all(mark >= 0 for _, mark in marked_texts(built.guide.content))
    cards = pikepdf.open(io.BytesIO(built.first.content))
    assert "/StructTreeRoot" not in cards.Root and b"EMC" not in cards.pages[0].Contents.read_bytes()


def test_a_sheet_in_one_file_with_the_rules_is_a_figure(kit):
    spec = "  pad: {size: 90 x 90, stock: paper, front: f.xml, title: Score pad}\n"
    spec += "presets: {short: {title: Short, about: Brief.}}"
    assert tags_of(kit("# Rules", spec, f_xml="<text>Name</text>"), preset="short").text == "Rules [Score pad]"


@pytest.mark.verapdf
def test_verapdf_accepts_them_as_pdf_ua_1(kit, program, tmp_path):
    builds = [(kit(RULES), {}), *((kit(text, f"language: {lang}"), {}) for lang, text in OTHER_SCRIPTS.items())]
    builds += [(kit(RULES + LONG, part=", layout: layout.xml", layout_xml=LAYOUT), {"booklet": True})]
    builds += [
        (game, {"lang": lang, **request})
        for game in ("arcane-knowledge", "rheber", "storyboard")
        for lang in ("en", "ja", "ar")
        for request in ({}, {"only": "rulebook", "booklet": True}, {"preset": "tonight"})
    ]
    paths = []
    for number, (source, request) in enumerate(builds):
        built = Built(kitpress.prepare(source, **request))
        documents = [file for file in built.files if b"/StructTreeRoot" in file.content]
        assert built.guide in documents and len(documents) > 1
        for file in documents:
            paths.append(tmp_path / f"{number}-{file.name}")
            paths[-1].write_bytes(file.content)
    # Java's quick compiler halves the time of so short a run.
    report = program("verapdf", "--flavour", "ua1", "--format", "xml", *paths, JAVA_OPTS="-XX:TieredStopAtLevel=1")
    jobs = [*ElementTree.fromstring(report).iter("job")]
    assert [
        (job.findtext("item/name"), rule.findtext("description")) for job in jobs for rule in job.iter("rule")
    ] == []
    assert [job.find("validationReport").get("isCompliant") for job in jobs] == ["true"] * len(paths)
