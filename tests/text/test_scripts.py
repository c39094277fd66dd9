import io

import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitpress
from kitpress.text.fonts import families, family_for_language, family_named
from kitpress.text.paragraph import Paragraph
from kitpress.text.shaping import TextStyle, shaper
from kitpress.text.spans import Span
from reading import Built


def lines(page, box):
    rows = {}
    for character in page.characters(box):
        rows.setdefault(int(((character.top + character.bottom) / 2 - box["y"]) // 10), []).append(character)
    return ["".join(c.text for c in sorted(row, key=lambda c: c.left)) for _, row in sorted(rows.items())]


def tall(text, attributes=""):
    """Lines 10 mm apart, so that `lines` can tell them apart."""
    return f'<text size="5mm" leading="2" {attributes}>{text}</text>'


@pytest.mark.parametrize("font", ["EB Garamond", "Fontin", "XCharter"])
@pytest.mark.parametrize(
    "text",
    [
        "Zażółć gęślą jaźń",
        "Příliš žluťoučký kůň",
        "office fjord affix",
        "Tiếng Việt",
        "Привет Ελλάδα",
        "日本語 한국어 ♞",
    ],
)
def test_text_can_be_copied_back(card, font, text):
    page, box = card(f'<text padding="5" font="{font}">{text}</text>')
    assert page.text(box) == text


@pytest.mark.parametrize(("language", "family"), [("ru", "Roboto"), ("sr-Latn", "Poppins")])
def test_a_family_without_the_script_of_the_language_is_replaced_for_digits_too(card_kit, language, family):
    kit = card_kit('<text padding="5" font="Poppins">12</text>', f"language: {language}")
    pdf = pikepdf.open(io.BytesIO(Built(kitpress.prepare(kit)).first.content))
    names = " ".join(str(font.BaseFont) for font in pdf.pages[0].Resources.Font.values())
    assert [name for name in ("Roboto", "Poppins") if name in names] == [family]


@pytest.mark.parametrize(("language", "letters"), [("ru", "Жёлудь"), ("uk", "Їжґє"), ("el", "Ελλάδας")])
def test_a_family_is_replaced_only_if_it_lacks_the_letters_and_by_one_that_has_them(language, letters):
    for family in families().values():
        used = family_for_language(family.name, language)
        assert used.face(False, False).covers(letters), family.name
        assert (used is family) == family.face(False, False).covers(letters), family.name


def test_a_letter_that_the_font_lacks_is_drawn_from_another(card_kit):
    file = Built(kitpress.prepare(card_kit('<text padding="5" font="Fontin">Łódź สวัสดี हिन्दी</text>'))).first
    fonts = pikepdf.open(io.BytesIO(file.content))
    assert any("FiraGO" in str(font.BaseFont) for font in fonts.pages[0].Resources.Font.values())
    assert all(c.right - c.left > 0.2 for c in file.pages[0].characters(file.pieces[0])[:4])


def test_a_character_that_no_font_has_stops_the_build(fault):
    problem = fault("<text>Fine</text>\n<text>Cuneiform 𒀀</text>")
    assert (problem.line, "U+12000" in problem.message) == (2, True)


def test_hebrew_runs_from_the_right_and_its_numbers_from_the_left(card):
    page, box = card(tall("אבג 12 <b>דה</b>", 'direction="rtl"'))
    assert lines(page, box) == ["הד12גבא"]
    assert max(c.right for c in page.characters(box)) == pytest.approx(box["x"] + 63, abs=1)


def test_right_to_left_lines_break_in_reading_order(card):
    page, box = card(tall("one אאאאא בבבבב גגגגג", 'width="35"'))
    assert lines(page, box) == ["oneאאאאא", "גגגגגבבבבב"]


def test_arabic_joins_even_across_a_change_of_colour():
    plain, red = (shaper(TextStyle(family_named("Noto Sans"), colour=colour)) for colour in (None, (1, 0, 0)))

    def glyphs(*spans):
        paragraph = Paragraph(spans, "ar", True)
        return [glyph.id for run in paragraph.runs(paragraph.lines(99)[0]) for glyph in run.glyphs]

    joined = glyphs(Span("ببب", plain))
    assert len(set(joined)) == 3  # final, medial and initial forms
    assert glyphs(Span("ب", plain), Span("بب", red)) == joined


def test_japanese_never_starts_a_line_with_a_full_stop(card):
    # The box holds five letters, and the full stop is the sixth.
    page, box = card(tall("あいうえお。かきくけこ", 'width="25.5" lang="ja"'))
    assert [line[:2] for line in lines(page, box)[:2]] == ["あい", "お。"]


def test_a_soft_hyphen_shows_only_at_a_break(card):
    assert lines(*card(tall("Zauber&#173;spruch"))) == ["Zauberspruch"]
    first, second = lines(*card(tall("Zauber&#173;spruch", 'width="22"')))
    assert (first[:-1], len(first), second) == ("Zauber", 7, "spruch")


@given(st.text("ab -\nאב1あ𝄞", max_size=40), st.floats(1, 12), st.booleans())
def test_lines_keep_every_word_in_order_and_fit_where_they_can(text, width, right_to_left):
    paragraph = Paragraph([Span(text, shaper(TextStyle(family_named("Noto Sans"))))], "en", right_to_left)
    found = paragraph.lines(width)
    assert "".join(word.text for line in found for word in paragraph.words[line.start : line.end]) == text
    for line in found:
        assert line.width == pytest.approx(sum(run.width for run in paragraph.runs(line)))
        assert line.width <= width + 1e-5 or line.end - line.start == 1
