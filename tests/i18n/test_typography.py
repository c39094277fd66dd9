import re
import shutil
import unicodedata

import pytest

import kitpress
from kitpress.text.fonts import FONTS
from reading import Built

SAMPLES = {
    "pl": "Zażółć gęślą jaźń, a potem dobierz dwie karty z talii.",
    "cs": "Příliš žluťoučký kůň úpěl ďábelské ódy a lízl si kartu.",
    "tr": "Işıklı çağrı kartını oyna, İstanbul’a doğru ilerle.",
    "vi": "Rút hai lá bài rồi bỏ một lá vào chồng bài đã dùng.",
    "ru": "Возьмите две карты, затем сбросьте одну из них.",
    "el": "Τράβηξε δύο κάρτες και ύστερα πέταξε τη μία.",
    "he": "משכו שני קלפים ואז השליכו אחד מהם לערימה.",
    "hi": "दो पत्ते उठाइए, फिर उनमें से एक को छोड़ दीजिए।",
    "th": "จั่วการ์ดสองใบจากนั้นทิ้งการ์ดหนึ่งใบลงในกองทิ้ง",
    "zh-Hans": "抽两张牌，然后弃掉其中一张。若牌库已空，则重新洗牌。",
    "ko": "카드를 두 장 뽑은 다음 그중 한 장을 버립니다.",
    "ja": "カードを２枚引き、そのうち１枚を捨てる。山札がなければシャッフルする。",
}


@pytest.fixture
def translated(card_kit):
    """Builds a card whose word Sample is translated, and returns its page and its box."""

    def build(xml, lang, text):
        kit = card_kit(xml)
        (catalog := kit / "words.po").write_text(f'msgid "Sample"\nmsgstr "{text}"\n', "utf-8")
        file = Built(kitpress.prepare(kit, lang=lang, catalog=catalog, draft=True)).first
        return file.pages[0], file.pieces[0]

    return build


def lines_of(page, box):
    x, y = box["x"], box["y"]
    return [
        text for line in range(8) if (text := page.text({"x": x, "y": y + line * 10 + 3, "width": 63, "height": 4}))
    ]


def narrow(width):
    return f'<text left="0" width="{width}" size="11" leading="2.577">Sample</text>'


@pytest.mark.parametrize("lang", SAMPLES)
def test_every_letter_of_a_sample_is_on_its_card(translated, lang):
    page, box = translated('<text padding="8" size="12">Sample</text>', lang, SAMPLES[lang])
    letters = [c.text for c in page.characters(box)]
    assert set(unicodedata.normalize("NFC", SAMPLES[lang])) - {" "} <= set(page.text()) | set(letters)
    assert len({round(c.bottom / 4) for c in page.characters(box)}) > 1


@pytest.mark.parametrize("width", range(22, 44, 3))
def test_japanese_lines_start_with_no_stop_or_small_kana(translated, width):
    lines = lines_of(*translated(narrow(width), "ja", SAMPLES["ja"]))
    assert "".join(lines) == SAMPLES["ja"]
    assert not any(line[0] in "、。ャッー" for line in lines)


@pytest.mark.parametrize("word", ["ください", "捜査官", "捨て札", "ヒント文", "グレン・コッター", "各コレクター"])
def test_a_japanese_word_stays_on_one_line(translated, word):
    # The line holds 22 letters, which is one too few.
    before = ("山、" * 12)[len(word) + 1 :]
    xml = '<text left="0" width="55.5" size="7" leading="4.05">Sample</text>'
    assert lines_of(*translated(xml, "ja", before + word)) == [before, word]


def test_korean_and_thai_lines_end_between_words(translated):
    assert " ".join(lines_of(*translated(narrow(24), "ko", SAMPLES["ko"]))) == SAMPLES["ko"]
    assert lines_of(*translated(narrow(12), "th", "สองคนเกม")) in (["สองคน", "เกม"], ["สอง", "คนเกม"])


def test_a_korean_particle_stays_with_its_quotation(translated):
    assert lines_of(*translated(narrow(26), "ko", "모두 “그만”이라고 외칩니다")) == ["모두", "“그만”이라고", "외칩니다"]


def test_german_divides_a_long_word_only_where_it_has_to(translated):
    lines = lines_of(*translated(narrow(30), "de", "Herausforderungskarte"))
    assert lines[0].startswith("Herausforde")
    assert len(lines) == 2
    assert lines_of(*translated(narrow(34), "de", "Nimm eine neue Spielkarte")) == ["Nimm eine neue", "Spielkarte"]


@pytest.mark.parametrize(
    "lang, text, upper", [("tr", "iyi ılık", "İYİ ILIK"), ("de", "groß", "GROSS"), ("el", "κάρτα", "ΚΑΡΤΑ")]
)
@pytest.mark.parametrize("xml", ['<text caps="upper">Sample</text>', '<text>{{ "Sample" | upper }}</text>'])
def test_capitals_follow_the_language(translated, xml, lang, text, upper):
    page, box = translated(xml, lang, text)
    assert page.text(box).rpartition(" ")[0] == upper  # The last word marks the draft.


def test_han_characters_take_each_language_s_forms(translated):
    def pixels(lang):
        page, box = translated('<text size="60">Sample</text>', lang, "直")
        return page.image().crop([4 * box[key] + extra for extra in (0, 120) for key in "xy"]).tobytes()

    assert pixels("ja") != pixels("zh-Hans")


@pytest.mark.parametrize("direction, first_is_left", [("", False), ('direction="ltr"', True)])
def test_a_row_mirrors_unless_its_sides_matter(translated, direction, first_is_left):
    page, box = translated(
        f"<row {direction}><text>1</text><text grow='1'>Sample</text><text>2</text></row>", "ar", "نعم!"
    )
    left = {c.text: c.left for c in page.characters(box)}
    assert (left["1"] < left["2"]) == first_is_left
    assert left["!"] < left["ن"]


def test_a_sign_stays_before_its_number_in_arabic(card_kit):
    kit = card_kit("{% set n = -7 %}<text>Lose {{ n | signed }} now</text>")
    (catalog := kit / "ar.po").write_text('msgid "Lose {n} now"\nmsgstr "اخسر {n} الآن"\n', "utf-8")
    file = Built(kitpress.prepare(kit, lang="ar", catalog=catalog, draft=True)).first
    left = {c.text: c.left for c in file.pages[0].characters(file.pieces[0])}
    assert left["−"] < left["7"] < left["خ"]


def test_a_kit_written_in_german_has_a_german_guide(card_kit):
    guide = Built(kitpress.prepare(card_kit("<text>Hallo</text>", "language: de"))).guide.text()
    assert "Drucken" in guide
    assert "Print" not in guide


@pytest.mark.parametrize("lang", ["zh-Hant", "zh_TW", "zh-HK"])
def test_traditional_chinese_stops_once_without_a_font_of_its_own(card_kit, lang):
    kit = card_kit("<column><text>Bone</text><text>Straight</text></column>")
    (catalog := kit / "words.po").write_text('msgid "Bone"\nmsgstr "骨"\n\nmsgid "Straight"\nmsgstr "直"\n', "utf-8")
    assert [each.code for each in kitpress.check(kit, lang=lang, catalog=catalog, draft=True)] == ["missing-font"]
    assert [each.code for each in kitpress.check(card_kit("<text>骨</text>", f"language: {lang}"))] == ["missing-font"]


def test_a_kit_s_font_sets_all_its_traditional_chinese(card_kit):
    """The bundled Korean font stands in for a Traditional Chinese one."""
    spec = "language: zh-Hant\ntheme: {fonts: {display: Raleway, chinese: own.ttf}}\nbring: [骨直]"
    kit = card_kit('<text font="display">骨直，1</text>', spec)
    shutil.copy(FONTS / "Noto Sans" / "NotoSansKR-Regular.ttf", kit / "own.ttf")
    built = Built(kitpress.prepare(kit))
    for file in (built.first, built.guide):
        assert "骨直" in file.text()
        assert set(re.findall(rb"NotoSans(SC|JP|KR)", file.content)) == {b"KR"}
