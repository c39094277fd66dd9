"""What a cell's markup, and a kit's symbols and keywords, print."""

import json
import re
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitpress
from kitpress.core.problems import InvalidValue
from kitpress.templating.markup import rich, with_curly_quotes
from reading import Built

DOC = (Path(__file__).parents[2] / "docs" / "card-text.md").read_text("utf-8")
RED, BLUE = (255, 0, 0), (0, 0, 255)
GLOSSARY = """
symbols: {T: {icon: square-full, colour: red}, E: {icon: bolt, reminder: Energy stays.}, "[credit]": gem}
keywords:
  flying: {reminder: Hard to block., colour: blue}
  Scry N: See N cards.
  Stun/Stunned: It rests.
"""
IN_GERMAN = """
symbols: {T: gem, W: sun}
keywords:
  Flying: {reminder: Hard to block., name (de): Fliegend/fliegt, reminder (de): Schwer zu blocken.}
data: {cards: cards.csv}
parts: {a: {each: cards, size: poker, front: a.xml}}
"""


@pytest.fixture
def cell(card):
    def build(text, spec="", attributes='size="10"', filters="| rich", **more):
        xml = f'<text padding="5" {attributes}>{{{{ note.text {filters} }}}}</text>'
        return card(xml, f"data: {{note: {{text: {json.dumps(text, ensure_ascii=False)}}}}}\n{spec}", **more)

    return build


def printed(built):
    return built[0].text(built[1])


def letters(built):
    return {each.text: each for each in reversed(built[0].characters(built[1]))}


def test_the_documented_markup_prints_what_the_table_says(cell):
    rows = re.findall(r"(?m)^\| `(.+?)` \| (.+?) \| .+ \|$", DOC.split("## In a cell")[1].split("\n##")[0])
    assert len(rows) == 9
    assert printed(cell("\n".join(typed for typed, _ in rows))) == " ".join(shown for _, shown in rows)


def test_the_documented_kit_builds(tmp_path):
    for name, content in re.findall(r"(?ms)^`([\w.]+)`\n```\w+\n(.*?)^```", DOC):
        (tmp_path / name).write_text(content, "utf-8")
    file = Built(kitpress.prepare(tmp_path)).first
    fox, marsh = (file.text(piece) for piece in file.pieces)
    assert "Flying (Only flyers can block it.)" in fox and "Scry 2. (Look at the top 2 cards.)" in fox
    assert fox.count("Only flyers") == 1 and "{" not in fox + marsh
    assert "• Gain 3" in marsh and "It’s worth 2" in marsh


@pytest.mark.parametrize(
    "text",
    ["{T} {2}", "[Attack] [b] [x]y", "- 2 health", "a\n- 2 health\n+ 1 speed", "---", "a\n* note", "a __ b\n___\nc"],
)
def test_what_only_resembles_the_markup_prints_as_typed(cell, text):
    assert printed(cell(text)) == " ".join(text.split())


def test_sizes_change_the_letters_and_their_own_line(cell):
    found = letters(cell("H\n[size=300%]E[/size] [small]F[/small]\nL\nT"))
    assert [found[each].size for each in "HEF"] == [10, 30, 8]
    assert found["E"].bottom == pytest.approx(found["F"].bottom, abs=0.05)
    assert found["H"].bottom < found["E"].top and found["E"].bottom < found["L"].top
    assert found["T"].bottom - found["L"].bottom == pytest.approx(12 * 25.4 / 72, abs=0.05)


def test_small_words_never_shrink_below_5_pt(fault):
    xml = '<text width="21" height="4" min-size="5">{{ "[small]%s[/small]" | rich }}</text>' % ("H" * 60)
    assert "at 6.25 pt" in fault(xml).cause


def test_an_underline_lies_under_its_words_in_their_colour(cell):
    page, _ = built = cell("A [red][u]HE[/u][/red] Z")
    (left, _, right, bottom), found = page.ink(RED), letters(built)
    assert found["A"].right < left <= found["H"].left and found["E"].right <= right + 0.1 < found["Z"].left
    assert 0.3 < bottom - found["H"].bottom < 1


def test_a_dividing_line_spans_the_text_between_its_neighbours(cell):
    page, box = built = cell("[black]H[/black]\n---\n[black]E[/black]", attributes='size="20" colour="red"')
    (left, top, right, bottom), found = page.ink(RED), letters(built)
    assert (left - box["x"], right - left) == pytest.approx((5, 53), abs=0.2)
    assert found["H"].bottom < top < bottom < found["E"].top


@pytest.mark.parametrize(("typed", "marker"), [("*", "•"), ("-", "–"), ("1.", "1")])
def test_the_items_of_a_centred_list_hang_from_one_edge(cell, typed, marker):
    page, box = cell(f"{typed} {'Hmmmm ' * 9}\n{typed} Hi", attributes='align="centre"')
    found = page.characters(box)
    starts = {round(each.bottom): each.left for each in reversed(found) if each.text == "H"}
    assert len(starts) == 4 and max(starts.values()) - min(starts.values()) < 0.02
    assert found[0].text == marker and found[0].right < min(starts.values())


@pytest.mark.parametrize(("colour", "ink"), [("blue", (255, 255, 255)), ("yellow", (26, 26, 26))])
def test_a_number_is_centred_in_its_icon_and_stands_out(cell, colour, ink):
    page, _ = built = cell(":square-full(I):", attributes=f'size="40" colour="{colour}"')
    (left, top, right, bottom), number = page.ink(colour), letters(built)["I"]
    middle = (number.left + number.right) / 2, (number.top + number.bottom) / 2
    assert middle == pytest.approx(((left + right) / 2, (top + bottom) / 2), abs=0.3)
    assert page.colour(*middle) == pytest.approx(ink, abs=2)


@pytest.mark.parametrize(
    ("language", "typed", "expected"),
    [
        ("en", '''"It's 'odd'," he said. "'Tis the '90s."''', "“It’s ‘odd’,” he said. “’Tis the ’90s.”"),
        ("en", """Move 6" or 5'3", the players' **"turn"**""", """Move 6" or 5'3", the players’ “turn”"""),
        ("de", '"Geht\'s?" und „so"', "„Geht’s?“ und „so“"),
        ("fr", 'l\'"or"', "l’«\xa0or\xa0»"),
        ("ja", '彼は"はい"と言う', "彼は「はい」と言う"),
    ],
)
def test_quotes_are_those_of_the_language(language, typed, expected):
    assert "".join(fromstring(f"<a>{with_curly_quotes(str(rich(typed)), language)}</a>").itertext()) == expected


def test_a_number_stays_with_its_unit_unless_that_would_not_fit(card):
    def number_is_on_first_line(attributes):
        found = letters(card(f'<text size="10" width="21" {attributes}>HHHHHHH 3 Emmmm mm</text>'))
        return found["3"].top < found["H"].bottom

    assert not number_is_on_first_line("")
    assert number_is_on_first_line('height="9"')


@given(
    st.lists(
        st.sampled_from(["[u]", "[/u]", "[red]", "[/red]", "**", "*", "\n", "---", "* ", "a", '"', "\\", ":a(1):"])
    )
)
def test_markup_is_well_formed_or_refused(parts):
    try:
        xml = with_curly_quotes(str(rich("".join(parts))), "en")
    except InvalidValue as error:
        assert error.code == "invalid-markup"
    else:
        assert "".join(fromstring(f"<a>{xml}</a>").itertext()).count("a") >= parts.count("a")


@pytest.mark.parametrize("filters", ["", "| rich", "| formatted"])
def test_a_symbol_prints_in_any_text(cell, filters):
    page, _ = built = cell(r"A{t}Z [credit] \{T} {12}", GLOSSARY, filters=filters)
    (left, _, right, _), found = page.ink(RED), letters(built)
    assert found["A"].right < left < right < found["Z"].left
    assert printed(built).replace(" ", "") == "AZ{T}12"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Flying", "Flying (Hard to block.)"),
        ("It gains flying now. Flying is fun.", "It gains flying now. (Hard to block.) Flying is fun."),
        ("Flying, Stunned\nGo.", "Flying (Hard to block.), Stunned (It rests.) Go."),
        ("**Scry 12** and Stun it.", "Scry 12 and Stun it. (Scry 12: See 12 cards. Stun: It rests.)"),
        ("Flying (My words.)", "Flying (My words.)"),
        (r"\Flying, Highflying, stun and Scry.", "Flying, Highflying, stun and Scry."),
        ("Gain {E}{E} now.", "Gain now. (Energy stays.)"),
        ("{E}3", "3"),
    ],
)
def test_reminders(cell, typed, expected):
    assert printed(cell(typed, GLOSSARY)) == expected


@pytest.mark.parametrize(
    ("definition", "typed", "reminder"),
    [
        ("Haggle X: Pay X less for X-rays.", "Haggle 2", "Pay 2 less for X-rays."),
        ('"Haggle #": "Don\'t pay #."', "Haggle 2", "Don’t pay 2."),
        ("Haggle (n): Dragón pays n or (n).", "Haggle 2", "Dragón pays 2 or 2."),
        ("Haggle (n): Pay X.", "Haggle (2)", "Pay 2."),
        ("Haggle N: Pay N of X.", "Haggle 2", "Pay 2 of X."),
    ],
)
def test_other_signs_stand_for_a_keyword_s_number(cell, definition, typed, reminder):
    assert printed(cell(typed, f"keywords:\n  {definition}")) == f"{typed} ({reminder})"


def test_a_keyword_that_no_card_has_gives_a_warning(make_kit):
    spec = "data: {c: c.csv}\nparts: {a: {each: c, size: poker, front: a.xml}}\nkeywords: {Hagle N: Pay., Stun: Rest.}"
    kit = make_kit(spec, c_csv="Text\nHaggle 2\nStun\n", a_xml="<text>{{ item.text | rich }}</text>")
    assert [(each.code, each.value) for each in kitpress.check(kit)] == [("unused-keywords", "Hagle N")]


def test_a_keyword_has_its_style_with_or_without_its_reminder(cell):
    page, _ = built = cell("A Flying Z", GLOSSARY, 'size="16"', "| rich(reminders=false)")
    (left, _, right, _), found = page.ink(BLUE), letters(built)
    assert (left, right) == pytest.approx((found["F"].left, found["g"].right), abs=0.3)
    assert printed(built) == "A Flying Z"


def test_ready_layouts_find_keywords_only_in_the_rules(card):
    call = 'cards.classic(title="Stun", type="Stun", text="Stun", flavour="Stun", stats=[("Stun", 1)])'
    text = printed(card(f'{{% import "common/cards.xml.j2" as cards %}}{{{{ {call} }}}}', GLOSSARY))
    assert text.count("It rests.") == 1


@pytest.mark.parametrize(("filters", "codes"), [("", ["unused-keywords"]), ("| rich", [])])
def test_keywords_that_no_template_looks_for_give_a_warning(card_kit, filters, codes):
    assert [
        each.code for each in kitpress.check(card_kit(f'<text>{{{{ "Stun" {filters} }}}}</text>', GLOSSARY))
    ] == codes


def test_a_rulebook_has_the_symbols_and_may_list_the_keywords(make_kit):
    rules = "Tap {T} or \\{T}.\n\n{% for each in keywords %}\n- {{ each.name }}: {{ each.reminder }}\n{% endfor %}"
    (page,) = Built(kitpress.prepare(make_kit("parts: {a: {document: a.md}}" + GLOSSARY, a_md=rules))).first.pages
    assert page.ink(RED) and "Tap or {T}." in page.text() and "Scry N: See N cards." in page.text()


@pytest.fixture
def deck(make_kit):
    def make(*rows, spec=IN_GERMAN):
        csv = "Cost,Text,Text (de)\n" + "".join(f"{{2}}{{W}},{row}\n" for row in rows)
        kit = make_kit(spec, cards_csv=csv, a_xml='<text padding="4">{{ item.cost }} {{ item.text | rich }}</text>')
        (kit / "locales").mkdir()
        entries = 'msgctxt "kit.title"\nmsgid "Trial"\nmsgstr "Probe"\n\nmsgctxt "kit"\nmsgid "A"\nmsgstr "A"\n'
        (kit / "locales" / "de.po").write_text(entries, "utf-8")
        return kit

    return make


@pytest.mark.parametrize(
    ("typed", "code", "hint"),
    [
        ("{TT}", "unknown-symbol", "{T}"),
        ("[smal]a[/smal]", "invalid-markup", "[small]"),
        ("a[/u]", "invalid-markup", "[u]"),
    ],
)
def test_a_mistake_is_reported_at_its_row(deck, typed, code, hint):
    (problem,) = kitpress.check(deck("Go.,Geh.", f"Pay {typed},Zahle."))
    assert (problem.code, Path(problem.file).name, problem.line) == (code, "cards.csv", 3) and hint in problem.hint


def test_a_draft_prints_a_placeholder_for_an_unknown_symbol(deck):
    assert "{Q}" in Built(kitpress.prepare(deck("Pay {Q}.,Zahle."), draft=True)).first.text()


@pytest.mark.parametrize(
    ("definition", "code"),
    [
        ("keywords: {Fly: {remindr: a}}", "unknown-key"),
        ("keywords: {Fly: {colour: blu}}", "invalid-colour"),
        ("keywords: {Fly: {icon: fethr}}", "unknown-icon"),
        ("symbols: {T: fethr}", "unknown-icon"),
        ('symbols: {T: gem, "{T}": sun}', "duplicate-name"),
    ],
)
def test_a_wrong_definition_is_reported_in_kit_yaml(fault, definition, code):
    problem = fault('<text>{{ "Fly {T}" | rich }}</text>', definition)
    assert (problem.code, Path(problem.file).name, problem.line) == (code, "kit.yaml", 4)


def test_a_translation_has_the_keyword_and_quotes_of_its_language(deck):
    file = Built(kitpress.prepare(deck('It is Flying. Say "go".,Es fliegt. Sag "los".'), lang="de")).first
    assert file.text(file.pieces[0]) == "2 Es fliegt. (Schwer zu blocken.) Sag „los“."


@pytest.mark.parametrize(
    ("row", "value"),
    [
        ("Pay {T}.,Zahle.", "{T}"),
        ("Pay {W}{W}.,Zahle {W}.", "{W}"),
        ("Pay {T}.,Zahle {T}{Q}.", "{Q}"),
        ("Pay :coin(3):.,Zahle :coin(4):.", ":coin(4):"),
        ("[u]Pay[/u].,Zahle.", "[/u]"),
        ("It is Flying.,Es schwebt.", "Flying"),
    ],
)
def test_a_translation_that_loses_something_is_reported_at_its_row(deck, row, value):
    (problem,) = kitpress.check(deck("Go.,Geh.", row), lang="de")
    assert (problem.code, problem.line, problem.value) == ("invalid-translation", 3, value)


def test_a_catalog_gets_the_keywords_and_no_bare_symbols(deck):
    spec = re.sub(r", name \(de\).*}", "}", IN_GERMAN)
    kitpress.translate(kit := deck("Go.,Geh.", spec=spec), "de")
    catalog = (kit / "locales" / "de.po").read_text("utf-8")
    assert 'msgid "Flying"' in catalog and 'msgid "Hard to block."' in catalog and "{W}" not in catalog


def test_the_pseudo_language_keeps_symbols_and_tags(deck):
    assert kitpress.check(deck("[u]Pay[/u] {T} :coin(3):. Flying,Zahle."), lang="pseudo") == []


def test_two_hyphens_beside_a_word_are_a_dash_only_in_a_kit_that_asks(cell):
    kept = r"+1/-- and --/2, 1--3, go --> on, a---b"
    typed = rf"Wait -- **no**--stop. --Bob {kept} \--help"
    assert printed(cell(typed, "dashes: yes", 'size="5"')) == f"Wait – no—stop. —Bob {kept} --help"
    assert printed(cell("Wait -- no")) == "Wait -- no"
