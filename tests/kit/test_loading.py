import pytest

import kitpress
from reading import Built

DECK = "data: {cards: %s}\nparts: {cards: {each: cards, size: poker, front: card.xml}}"
CARD = '<text padding="5">{{ item.name }}|{{ item.cost }}</text>'


def texts(kit):
    file = Built(kitpress.prepare(kit)).first
    return [file.text(piece) for piece in file.pieces]


def test_every_mistake_comes_at_once_with_its_line(make_kit):
    kit = make_kit(
        """
        data: {cards: card.yaml}
        parts:
          cards:
            size: pokr
            frnt: card.xml
        checks: [{data: cards, count: many}]
        """,
        cards_yaml="[]",
    )
    found = {problem.line: problem.hint for problem in kitpress.check(kit)}
    assert found.keys() == {3, 6, 7, 8}
    assert [found[line].split("?")[0] for line in (3, 6, 7)] == [
        f'Did you mean "{name}"' for name in ("cards.yaml", "poker", "front")
    ]


@pytest.mark.parametrize("typed", ["007", "1.10", "+1", "no", "1:30", "010", "null", "2027-01-01"])
def test_values_print_as_typed(make_kit, typed):
    assert texts(make_kit(DECK % "c.yaml", c_yaml=f"- name: A\n  cost: {typed}\n", card_xml=CARD)) == [f"A|{typed}"]


@pytest.mark.parametrize("text", ["Act 1: The Storm", "**Bold** move", "Card #3", "[x] marks", "&amp"])
def test_text_that_yaml_misreads_gets_the_advice_to_quote_it(make_kit, text):
    (problem,) = kitpress.check(make_kit(DECK % "c.yaml", c_yaml=f"- cost: 1\n  name: {text}\n", card_xml=CARD))
    assert (problem.file.endswith("c.yaml"), problem.line) == (True, 2)
    assert "quotes" in problem.hint


def test_a_key_given_twice_is_refused(make_kit):
    (problem,) = kitpress.check(make_kit(DECK % "c.yaml", c_yaml="- name: A\n  cost: 1\n  name: B\n", card_xml=CARD))
    assert (problem.line, "line 1" in problem.message) == (3, True)


@pytest.mark.parametrize(
    "content",
    [
        "name,cost\nNiño,£5\n".encode("utf-8-sig"),
        "name,cost\r\nNiño,£5\r\n".encode("cp1252"),
        "name\tcost\nNiño\t£5\n".encode("utf-16"),
        "My deck\n\nName; Cost\n;\nNiño;£5\n".encode(),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(make_kit, content):
    assert texts(make_kit(DECK % "c.csv", c_csv=content, card_xml=CARD)) == ["Niño|£5"]


def test_aliases_cannot_grow_without_end(make_kit):
    rows = ["a0: &a0 [x, x, x, x, x, x, x, x, x]"] + [f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]" for n in range(1, 12)]
    (problem,) = kitpress.check(make_kit(DECK % "c.yaml", c_yaml="\n".join(rows), card_xml=CARD))
    assert "1,000,000" in problem.message


@pytest.mark.parametrize("name", ["../secret.yaml", "{outside}", "link.yaml"])
def test_no_name_leads_out_of_the_kit(make_kit, tmp_path, name, symlink):
    outside = tmp_path / "secret.yaml"
    outside.write_text("[{name: A, cost: 1}]")
    kit = make_kit(DECK % name.format(outside=outside), card_xml=CARD)
    if "link" in name:
        symlink(kit / "link.yaml", outside)
    (problem,) = kitpress.check(kit)
    assert "leads out of the kit" in problem.message


def test_options_choose_parts_copies_and_words(make_kit):
    kit = make_kit(
        """
        options:
          players: {min: 2, max: 5, default: 2}
          edition: {values: [small, large], default: small}
          bonus: {default: no}
        parts:
          aid:
            - {when: edition == "large", size: tarot, front: card.xml, copies: players}
            - {size: mini, front: card.xml, copies: players}
          extra: {when: bonus, size: mini, front: card.xml}
        bring: ["{{ players }} pens & more", "{% if bonus %}A die{% endif %}"]
        """,
        card_xml='<text padding="5">For {{ players }}</text>',
    )
    plain = Built(kitpress.prepare(kit))
    assert [plain.first.text(piece) for piece in plain.first.pieces] == ["For 2"] * 2
    assert "2 pens & more" in plain.guide.text() and "A die" not in plain.guide.text()
    large = Built(kitpress.prepare(kit, options={"Players": "3", "edition": "LARGE", "bonus": "yes"}))
    sizes = [(piece["part"], max(piece["width"], piece["height"])) for file in large.files for piece in file.pieces]
    assert sorted(sizes) == [("aid", 120)] * 3 + [("extra", 63)]
    with pytest.raises(kitpress.UsageError, match="small or large"):
        kitpress.prepare(kit, options={"edition": "huge"})


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("cards.csv", 'name\n"Lunge\nParry\n', "A quoted cell in this row has no closing quote, or has text after it."),
        ("cards.csv", 'name\n"Big" Al\n', "A quoted cell in this row has no closing quote, or has text after it."),
        (
            "cards.csv",
            "name\n" + "a" * 140_000,
            "A cell that starts in this row is over the limit of 131,072 characters.",
        ),
        ("cards.yaml", '- name: A\n- name: "Lunge\n', "The quoted text that starts here has no closing quote."),
        (
            "cards.yaml",
            '- name: A\n- name: "C:\\pictures"\n',
            "YAML gives a backslash a special meaning between double quotes.",
        ),
        ("cards.yaml", "- name: A\n cost: 1\n", "This line is not valid YAML."),
    ],
    ids=["open quote", "text after a quote", "long cell", "open YAML quote", "backslash", "indentation"],
)
def test_a_syntax_error_is_described_in_our_own_words(card_kit, file, text, cause):
    kit = card_kit(CARD, f"data: {{cards: {file}}}", **{file.replace(".", "_"): text.encode()})
    (problem,) = kitpress.check(kit)
    assert (problem.line, problem.cause) == (2, cause)
    assert problem.value == text.splitlines()[1].strip()[:80]
