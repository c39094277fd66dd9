import polib
import pytest

import kitpress
from reading import Built


@pytest.fixture
def translated(make_kit):
    """A document's text, with each sentence translated as the test says."""

    def text_of(document, words):
        kit = make_kit("parts: {rules: {document: rules.md}}", rules_md=document + "\n")
        po = polib.pofile(kitpress.translate(kit, "de").catalog)
        assert {entry.msgid for entry in po if entry.msgctxt in ("rules", None)} == set(words)
        for entry in po:
            entry.msgstr, entry.tcomment = words.get(entry.msgid, entry.msgid), "kitpress-ignore: numbers"
        po.save()
        return Built(kitpress.prepare(kit, lang="de")).first.text().split(" Trial")[0]

    return text_of


@pytest.mark.parametrize(
    "document, words, printed",
    [
        ("Take {# why #} it {{- 2 -}} x", {"Take it{value}x": "Nimm{value}x"}, "Nimm2x"),
        ("{% set n = 2 %}Roll {n} for {{ n }}", {"Roll {n} for {n2}": "{n2} für {n}"}, "2 für {n}"),
        ("{% raw %}Use {{ x }}{% endraw %}", {"Use {verbatim}": "Nimm {verbatim}"}, "Nimm {{ x }}"),
        ("Type `**x**` now", {"Type {verbatim} now": "Tipp {verbatim}"}, "Tipp **x**"),
        ("See <https://a.org> now", {"See {verbatim} now": "Sieh {verbatim}"}, "Sieh https://a.org"),
        ("{% if 1 %}- Rest{% endif %}", {"Rest": "Ruh"}, "• Ruh"),
        ("One|Two\n-|-", {"One": "Eins", "Two": "Zwei"}, "Eins Zwei"),
        ("Go left | right in\n1984. Stop", {"Go left | right in 1984. Stop": "---"}, "---"),
        (r"Type \<b> or \\<b>this</b>", {"Type {verbatim} or &#92;<b>this</b>": "{verbatim} <b>a</b>"}, "<b> a"),
        (r"<text>Type \<b>this</b></text>", {r"Type \<b>this</b>": r"Tipp \<b>das</b>"}, r"Tipp \das"),
        ("<text>Type &#60;b&#62; or &lt;/p></text>", {"Type {verbatim} or </p>": "{verbatim} </p>"}, "<b> </p>"),
        ("Type {n, plural, now", {"Type {verbatim} now": "Tipp {verbatim}"}, "Tipp {n, plural,"),
        ("{% macro m() %}Be **bold**{% endmacro %}{{ m() }}", {"Be **bold**": "Sei **fett**"}, "Sei **fett**"),
        ("Be ***both*** now", {"Be ***both*** now": "A***(b)***c **d *(e)*f**g"}, "A(b)c d (e)fg"),
        ("Be **bold** or *thin*", {"Be **bold** or *thin*": "A**(b)**c*(d)*e"}, "A(b)c(d)e"),
        ("<text>Two\n*lines*</text>", {"Two *lines*": "Zwei *Zeilen*"}, "Zwei *Zeilen*"),
        (
            "{% macro m() %}<text>{{ caller() }}</text>{% endmacro %}\n{% call m() %}Some words{% endcall %}",
            {"Some words": 'A & <rect width="9"/>'},
            'A & <rect width="9"/>',
        ),
    ],
)
def test_odd_styles_give_whole_sentences_and_print_as_typed(translated, document, words, printed):
    assert translated(document, words) == printed


@pytest.mark.parametrize(
    "block",
    [
        "{% set x %}Hot{% endset %}",
        "{% set x %}{% if 1 %}Hot{% endif %}{% endset %}",
        "{% set x | trim %} Hot {% endset %}",
        "{% set y %} Hot {% endset %}{% set x = y | trim %}",
    ],
)
def test_a_set_block_is_compared_in_the_kits_language_and_printed_in_the_readers(translated, block):
    document = block + '{% if x == "Hot" %}It is {{ x }}{% endif %}'
    assert translated(document, {"Hot": "warm", "It is {x}": "Es ist {x}"}) == "Es ist warm"


def test_a_set_block_that_counts_is_run_once(translated):
    block = "{% set ns = namespace(n=0) %}{% set x %}{% set ns.n = ns.n + 1 %}Hot{% endset %}"
    assert translated(block + "{{ x }} {{ ns.n }}", {"Hot": "Warm"}) == "Warm 1"


@pytest.mark.parametrize(
    "words, same, printed", [("It's hot", "It's hot", "[Upał]"), ("{{ cards[0].name }}", "Ember", "[Żar]")]
)
def test_a_set_block_on_a_card_is_compared_as_it_was_typed(reprint, words, same, printed):
    block = f'{{% set x %}}{words}{{% endset %}}{{% if x == "{same}" %}}<text>[{{{{ x }}}}]</text>{{% endif %}}'
    reprint.edit("card.xml.j2", "</column>", block + "</column>")
    reprint.po.append(polib.POEntry(msgctxt="card", msgid="It's hot", msgstr="Upał"))
    reprint.po.save()
    assert printed in reprint.built(only="cards").first.text()
