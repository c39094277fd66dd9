"""Rows that describe a table are left out, doubtful ones stop the build, and real cards stay."""

import pytest
from workbooks import WORKBOOKS

import kitpress

HEADER = "Name,Cost,Text,Copies"
HERON, MINER, TIDE, CRAB = CARDS = ("Heron,1,Draw.,3", "Miner,3,Move.,2", "Tide,2,Trade.,2", "Crab,4,Swap.,1")
NAMES = ["Heron", "Miner", "Tide", "Crab"]


@pytest.fixture
def sheet(make_kit):
    def make(*lines, kind="csv", keys="", part="each: cards"):
        rows = [line.split(",") for line in lines]
        text = "\n".join(("\t" if kind == "tsv" else ",").join(row) for row in rows)
        content = WORKBOOKS[kind](Cards=rows) if kind in WORKBOOKS else text.encode()
        spec = f"data: {{cards: {{file: c.{kind}, {keys}}}}}\nparts: {{a: {{size: mini, front: a.xml, {part}}}}}"
        return make_kit(spec, **{f"c_{kind}": content, "a_xml": "<text>A</text>"})

    return make


def first_cells(kit):
    return [str(next(iter(row.values()))) for row in kitpress.open_kit(kit).data["cards"]]


def left_out(kit):
    return [(each.reason, each.line) for table in kitpress.prepare(kit).tables for each in table.left_out]


def problems(kit):
    return [(each.code, each.line) for each in kitpress.check(kit)]


@pytest.mark.parametrize(
    "totals",
    [
        *(
            "Total,,,8",
            "Deck size,,,8",
            "Deck,,,8",
            "TOTAL:,10,,8",
            ",,,8",
            ",,Total,8",
            "Total cards,,,8",
            "Grand Total,2.5,,8",
        ),
        *("Summe,,,8", "Gesamt,,,8", "Nombre de cartes,,,8", "Итого,,,8", "合計,,,8", "Łącznie,,,8", "Totaal,,,8"),
        *("Average cost,2.5,,", "Total: 8 cards,,,", "Total,,cards in the deck,8", "Number of cards,,,4"),
    ],
)
def test_totals_are_left_out_below_or_above_the_cards(sheet, totals):
    assert first_cells(sheet(HEADER, *CARDS, totals)) == NAMES
    assert first_cells(sheet(HEADER, totals, *CARDS)) == NAMES


@pytest.mark.parametrize("kind", ["csv", "tsv", *WORKBOOKS])
def test_the_summary_accounts_for_every_row(sheet, kind):
    lines = ["My game", HEADER, "(text),(coins),,", "BEASTS,,,", HERON, MINER, "Beasts total,,,5", "EVENTS,,,", HEADER]
    lines[-2:] = [HEADER, "EVENTS,,,"]
    lines += [TIDE, CRAB, "Cut,1,Old.,0", "Subtotal,,,3", ",,,FALSE", "Total,,,8"]
    kit = sheet(*lines, kind=kind, part="each: cards, quantity: copies")
    printout = kitpress.prepare(kit)
    assert [(each.name, each.rows, each.pieces) for each in printout.tables] == [("cards", 4, 8)]
    assert left_out(kit) == [
        *[("title-rows", 1), ("unit-rows", 3), ("heading-rows", 4), ("totals-rows", 7), ("repeated-headers", 8)],
        *[("heading-rows", 9), ("no-copies", 12), ("totals-rows", 13), ("blank-rows", 14), ("totals-rows", 15)],
    ]
    assert printout.notes[0] == f"4 rows of c.{kind} became 8 pieces."
    assert any(
        '"BEASTS" (line 4) and "EVENTS" (line 9)' in each and "[heading-rows]" in each for each in printout.notes
    )


def test_totals_count_cards_that_leave_cells_empty(sheet):
    kit = sheet(HEADER, HERON, "Bear,2,,4", "Pass,,,", MINER, TIDE, "Total,,,11")
    assert first_cells(kit) == ["Heron", "Bear", "Pass", "Miner", "Tide"]


def test_totals_above_the_header_are_not_the_header(sheet):
    assert first_cells(sheet("Total,,5", "Name,Text,Copies", "A,a,2", "B,b,3")) == ["A", "B"]


def test_a_large_table_is_searched_throughout(sheet):
    cards = [f"Card {number},1,Draw.,2" for number in range(300)]
    kit = sheet(HEADER, "FIRST,,,", *cards[:150], "Subtotal,,,300", HEADER, "SECOND,,,", *cards[150:], "Total,,,600")
    assert first_cells(kit) == [f"Card {number}" for number in range(300)]


@pytest.mark.parametrize(
    "card",
    [
        *("Total War,5,Everyone fights.,1", "Total War,10,Everyone fights.,8", "Total War,5,,1", "Total War,,,"),
        *("Sum,3,Add two dice.,2", "Count,6,,1", "Summer,2,,8", "Pass,,,", "Bear,2,,2", "Fireball,X,Burn.,1"),
        *("Average Joe,2,Nothing.,1", "FALSE,,,", "#1 Fan,1,Cheer.,1", "**Pass**,,,", ",2,A nameless card.,1"),
    ],
)
@pytest.mark.parametrize("place", [2, 4])
def test_a_real_card_stays(sheet, card, place):
    lines = [*CARDS[:place], card, *CARDS[place:]]
    if card == "Summer,2,,8" and place == 4:
        assert problems(sheet(HEADER, *lines)) == [("doubtful-row", 6)]
    else:
        assert first_cells(sheet(HEADER, *lines)) == [line.split(",")[0] for line in lines]


@pytest.mark.parametrize(
    "lines",
    [
        ["Value,Text", "0,", "1,Draw.", "2,", "3,Skip.", "6,"],
        ["Name,Value", "A,1", "B,2", "C,3", "D,6"],
        ["Name,Text", "Left,", "Right,", "STOP,", "Jump,Move twice.", "Duck,"],
        ["Name,Copies", "Add,1", "Sum,1", "Mean,2", "Halve,3"],
        ["Word", "Total", "Name a colour:", "TRUE", "Sum"],
        ["Statement,Answer", "Bats are blind.,FALSE", "Ice floats.,TRUE"],
        ["Answer,Points", "TRUE,1", "FALSE,"],
        ["Name,Cost,Text", "Fireball,X,Burn.", "Heron,1,Draw.", "Miner,2,Move."],
        ["Name,Cost,Text", "HERON,1,Draw.", "PASS,,", "MINER,2,Move."],
    ],
)
def test_tables_with_little_in_them_are_left_whole(sheet, lines):
    assert first_cells(sheet(*lines)) == [line.split(",")[0] for line in lines[1:]]


@pytest.mark.parametrize("blank", [",,,,FALSE", ",,,,FALSCH", ",,,,ЛОЖЬ", "7,,,,FALSE", "C-07,,,,", ",,0,-,FAUX"])
def test_rows_that_nobody_filled_in_are_left_out(sheet, blank):
    kit = sheet("ID,Name,Cost,Text,Done", "1,Heron,1,Draw.,TRUE", "2,Miner,3,Move.,FALSE", *[blank] * 5)
    assert first_cells(kit) == ["1", "2"]


@pytest.mark.parametrize(
    "units", ["(text),(coins),(rules text),", ",coins,,pcs", "string,int,string,int", ",[€],,", ",$,,-"]
)
def test_units_are_left_out(sheet, units):
    assert first_cells(sheet(HEADER, units, *CARDS)) == NAMES


@pytest.mark.parametrize("shape", ["--- {} ---", "== {} ==", "# {}", "{}:", "[{}]"])
def test_headings_are_left_out(sheet, shape):
    first, second = (shape.format(name) + ",,," for name in ("Beasts", "Events"))
    assert first_cells(sheet(HEADER, first, HERON, MINER, second, TIDE, CRAB)) == NAMES


def test_a_column_that_is_filled_down_does_not_make_a_row_a_card(sheet):
    lines = "BEASTS,,,", HERON, MINER, "Pass,,,", "EVENTS,,,", TIDE, CRAB, ",,,", "Total,,,8"
    kit = sheet(f"{HEADER},Set", *(f"{line},Base" for line in lines))
    assert first_cells(kit) == ["Heron", "Miner", "Pass", "Tide", "Crab"]


def test_a_few_cards_are_found_above_a_thousand_checkboxes(sheet):
    lines = "BEASTS,,,", HERON, MINER, "EVENTS,,,", TIDE, CRAB, *[",,,"] * 1000
    assert first_cells(sheet(f"{HEADER},Done", *(f"{line},FALSE" for line in lines))) == NAMES


def test_a_card_with_only_a_name_stays_among_headings(sheet):
    kit = sheet(HEADER, "BEASTS,,,", HERON, "Pass,,,", MINER, "EVENTS,,,", TIDE, CRAB)
    assert first_cells(kit) == ["Heron", "Pass", "Miner", "Tide", "Crab"]


@pytest.mark.parametrize(
    ("row", "place", "label"),
    [
        *[("Total,,,9", 4, "Total"), ("Everything,,,8", 4, "Everything"), ("Total War,,,8", 4, "Total War")],
        *[("Wildlife,,,", 0, "Wildlife"), ("Events,,,", 2, "Events"), ("STOP,,,", 2, "STOP")],
        *[(",,Rebalance these,", 4, "Rebalance these"), ("Note: costs may change,,,", 4, "Note: costs may change")],
        ("What it is called,What you pay,What it does,How many", 0, "What it is called"),
    ],
)
def test_a_doubtful_row_stops_the_build_until_the_kit_decides(sheet, row, place, label):
    lines = [HEADER, *CARDS[:place], row, *CARDS[place:]]
    (problem,) = kitpress.check(sheet(*lines))
    assert (problem.code, problem.line, problem.value) == ("doubtful-row", place + 2, label)
    assert f'keep: ["{label}"]' in problem.hint and f'skip: ["{label}"]' in problem.hint
    assert first_cells(sheet(*lines, keys=f'skip: ["{label}"]')) == NAMES
    assert first_cells(sheet(*lines, keys=f'keep: ["{label}"]')) == [line.split(",")[0] for line in lines[1:]]


def test_figures_below_the_totals_are_doubtful(sheet):
    assert problems(sheet(HEADER, *CARDS, "Total,,,8", "Cheap ones,,,3")) == [("doubtful-row", 7)]


def test_a_legend_below_an_empty_row_is_doubtful(sheet):
    kit = sheet(HEADER, *CARDS, *CARDS, "", "Keyword,,Meaning,", "Swift,,Acts at once.,")
    assert problems(kit) == [("doubtful-row", 11), ("doubtful-row", 12)]


def test_a_kit_overrules_each_decision(sheet):
    lines = HEADER, "BEASTS,,,", HERON, MINER, "EVENTS,,,", TIDE, "Total,,,7"
    assert first_cells(sheet(*lines, keys="keep: totals-rows")) == ["Heron", "Miner", "Tide", "Total"]
    assert first_cells(sheet(*lines, keys="keep: [events], skip: [Tide]")) == ["Heron", "Miner", "EVENTS"]
    assert first_cells(sheet("Name,,", "A,,", "Name,Cost,Text", "B,1,b", keys="header: 3")) == ["B"]
    (problem,) = kitpress.check(sheet(*lines, keys="keep: [total-rows]"))
    assert (problem.code, problem.line, '"totals-rows"' in problem.hint) == ("no-matching-row", 3, True)


def test_skipping_a_heading_spares_a_card_of_the_same_name(sheet):
    kit = sheet(HEADER, "Wildlife,,,", HERON, "Wildlife,2,Grow.,1", keys="skip: Wildlife")
    assert first_cells(kit) == ["Heron", "Wildlife"]


def test_a_table_that_makes_no_pieces_keeps_its_headings_and_asks_about_totals(sheet):
    lines = HEADER, "BEASTS,,,", HERON, MINER, "EVENTS,,,", TIDE
    assert len(first_cells(sheet(*lines, part=""))) == 5
    assert problems(sheet(*lines, "Total,,,7", part="")) == [("doubtful-row", 7)]


@pytest.mark.parametrize("kind", ["csv", "tsv", *WORKBOOKS])
@pytest.mark.parametrize("error", ["Draw #N/A.", "#BEZUG!", "#¡VALOR!", "#ДЕЛ/0!", "#NOM?", "Err:502", "#ERROR!"])
def test_an_error_value_stops_the_build_in_every_format(sheet, kind, error):
    lines = HEADER, HERON, f"Miner,3,{error},2"
    assert problems(sheet(*lines, kind=kind)) == [("formula-error", 3)]
    assert first_cells(sheet(*lines, kind=kind, keys="keep: error-text")) == ["Heron", "Miner"]


@pytest.mark.parametrize("text", ["#1 Fan", "#FF0000", "#NVIDIA", "#WINNING!", "# of cards", "Ratio 1:502"])
def test_other_text_with_a_hash_is_no_error(sheet, text):
    assert first_cells(sheet(HEADER, f"{text},1,Draw.,1")) == [text]


COUNTED = "each: cards, quantity: copies"
UNCOUNTED = "Owl,2,Look.,"


@pytest.mark.parametrize("kind", ["csv", *WORKBOOKS])
def test_an_empty_cell_that_prints_more_than_the_total_is_a_warning(sheet, kind):
    printout = kitpress.prepare(sheet(HEADER, HERON, UNCOUNTED, MINER, TIDE, "TOTAL,,,7", kind=kind, part=COUNTED))
    (warning,) = printout.warnings
    assert (warning.code, warning.file.endswith(f"c.{kind}"), warning.line) == ("total-differs", True, 3)
    assert '"Copies" is empty for "Owl" (line 3)' in warning.message
    assert 'makes 8, but "TOTAL" (line 6) says 7' in warning.message
    assert "Type 0" in warning.hint
    assert printout.tables[0].pieces == 8


@pytest.mark.parametrize(
    "lines, warned",
    [
        ((HEADER, *CARDS, UNCOUNTED, "Total,,,9"), []),
        ((HEADER, *CARDS, UNCOUNTED, "Total,12,,"), []),
        ((HEADER, *CARDS, "Average,2.5,,2"), []),
        ((HEADER, *CARDS, "Total,,,8", "Number of cards,,,4"), []),
        ((HEADER, *CARDS, "Number of cards,4,,"), []),
        ((HEADER, HERON, MINER, "Subtotal,,,5", TIDE, CRAB, "Subtotal,,,3"), []),
        ((HEADER, HERON, MINER, "Subtotal,,,5", TIDE, UNCOUNTED, CRAB, "Subtotal,,,3"), [6]),
        ((HEADER, HERON, MINER, "Subtotal,,,5", TIDE, UNCOUNTED, CRAB, "Subtotal,,,3", "Total,,,8"), [6]),
        ((HEADER, *CARDS, UNCOUNTED, ",,,8"), [6]),
        ((HEADER, *CARDS, UNCOUNTED, "Total: 8 cards,,,"), [6]),
        (("Total cards,8", HEADER, *CARDS, UNCOUNTED), [7]),
        ((HEADER, *CARDS, "Total,10,,7"), [6]),
    ],
)
def test_only_a_total_of_copies_that_differs_is_a_warning(sheet, lines, warned):
    assert problems(sheet(*lines, part=COUNTED)) == [("total-differs", line) for line in warned]


def test_a_total_is_compared_with_the_rows_that_print(sheet):
    lines = HEADER, *CARDS, UNCOUNTED, "Total,,,8"
    assert problems(sheet(*lines, part="each: cards, copies: item.copies")) == [("total-differs", 6)]
    assert problems(sheet(*lines, part=COUNTED + ", where: {cost: 1}")) == []
    (warning,) = kitpress.check(sheet(HEADER, *CARDS, "Total,,,8", keys="skip: Miner", part=COUNTED))
    assert 'adds up to 6. It may count rows that are left out: "Miner" (line 3)' in warning.message


def test_a_total_in_yaml_is_compared_too(make_kit):
    rows = "- {name: Ant, copies: 3}\n- {name: Bee}\n- {name: Cat, copies: 4}\n- {name: Total, copies: 7}"
    spec = f"data: {{cards: c.yaml}}\nparts: {{a: {{size: mini, front: a.xml, {COUNTED}}}}}"
    assert problems(make_kit(spec, c_yaml=rows, a_xml="<text>A</text>")) == [("total-differs", 2)]


def test_an_error_in_a_row_that_is_left_out_does_not_count(sheet):
    assert first_cells(sheet(HEADER, *CARDS, "Total,#DIV/0!,,8")) == NAMES


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_worksheet_that_is_not_read_is_named_unless_it_is_empty(make_kit, kind):
    book = WORKBOOKS[kind](Cards=[["Name"], ["A"]], Sheet2=[], Events=[[], ["", 0]], Sheet3=[[""]])
    spec = f"data: {{cards: c.{kind}}}\nparts: {{a: {{each: cards, size: mini, front: a.xml}}}}"
    printout = kitpress.prepare(make_kit(spec, **{f"c_{kind}": book, "a_xml": "<text>A</text>"}))
    assert [each.left_out for each in printout.tables] == [[("worksheet", None, "Events")]]
    assert printout.notes[-1].startswith(f'The worksheet "Events" of c.{kind} is not')


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_worksheets_are_listed_in_order_even_if_they_are_empty(tmp_path, kind):
    (file := tmp_path / f"a.{kind}").write_bytes(WORKBOOKS[kind](A=[], B=[], C=[], D=[["Name"], ["Ant"]]))
    assert kitpress.worksheets(file) == ["A", "B", "C", "D"]


@pytest.mark.parametrize(
    "part",
    [
        "each: cards, where: {type: [spell, trap]}",
        "each: cards, where: \"item.type in ['spell', 'trap']\"",
        "each: \"cards | selectattr('type', 'in', ['spell', 'trap'])\"",
    ],
)
def test_a_slip_in_a_type_does_not_lose_its_card(sheet, part):
    lines = "Name,Type", "A,spell", "B,spel", "C,trap", "D,draft"
    assert problems(sheet(*lines, part=part)) == [("unprinted-row", 3)]
    assert left_out(sheet(*lines, part=f"{part}, skip: spel")) == [("where", 3), ("where", 5)]


@pytest.mark.parametrize(("wanted", "other"), [("Tier 1", "Tier 2"), ("Deck A", "Deck B"), ("red", "bed"), ("yes", "")])
def test_a_value_that_differs_on_purpose_is_only_named(sheet, wanted, other):
    kit = sheet("Name,Type", f"A,{wanted}", f"B,{other}", part=f"each: cards, where: {{type: '{wanted}'}}")
    assert left_out(kit) == [("where", 3)]


def test_a_row_with_no_type_stops_a_kit_that_prints_every_type(sheet):
    lines, part = ("Name,Type,Cost", "A,spell,1", "B,,2", "C,trap,3"), "each: cards, where: {type: [spell, trap]}"
    assert problems(sheet(*lines, part=part)) == [("unprinted-row", 3)]
    assert left_out(sheet(*lines, part=f'{part}, skip: [""]')) == [("where", 3)]


@pytest.fixture
def yaml_kit(make_kit):
    def make(text, keys="", part=""):
        spec = f"data: {{cards: {{file: c.yaml, {keys}}}}}\n"
        spec += f"parts: {{a: {{each: cards, size: mini, front: a.xml, {part}}}}}"
        return make_kit(spec, c_yaml=text, a_xml="<text>A</text>")

    return make


def test_yaml_rows_are_checked_as_a_sheet_s_are(yaml_kit):
    rows = "- {name: A, text: a, copies: 3}\n- {name: PASS}\n- {name: B, text: b, copies: 4}\n"
    assert left_out(yaml_kit(rows + "- {name: Total, copies: 7}")) == [("totals-rows", 4)]
    assert problems(yaml_kit(rows + '- {name: C, text: "#REF!"}')) == [("formula-error", 4)]


def test_a_misspelt_key_stops_the_build(yaml_kit):
    rows = "- {name: A, copies: 3}\n- {name: B, copise: 4}\n"
    assert problems(yaml_kit(rows, part="quantity: copies")) == [("unknown-key", 2)]
    assert problems(yaml_kit(rows, "keep: similar-keys", "quantity: copies")) == []
    assert problems(yaml_kit("- {name: A, text: a}\n- {name: B, txet: b}\n- {name: C, text: c}")) == [
        ("unknown-key", 2)
    ]
    assert problems(yaml_kit("- {icon: a}\n- {icon: b, icons: c}\n- {icon: c}\n- {icons: d}\n- {icon: e}")) == []


@pytest.mark.parametrize(
    "text",
    [
        *("Draw X, where X is the # of Herons you own.", "Discard # cards.", "Card # 3", "Max # of players"),
        *("Gain gold equal to enemy # on the board", "# of cards you hold.", "Zieh so viele wie die # deiner Reiher"),
        "Draw cards. # of cards is X.",
    ],
)
def test_yaml_that_cuts_a_sentence_stops_the_build(yaml_kit, text):
    assert problems(yaml_kit(f"- name: A\n  text: {text}\n")) == [("text-lost", 2)]


@pytest.mark.parametrize(
    "text",
    [
        *("Draw a card. # too strong", "Draw a card  # too strong", "3 # of each", "Heron # the bird", "# to do"),
        *(
            "poker # or bridge",
            "Fire Bolt # renamed",
            "Draw a card # TODO",
            "players > 2 # big games",
            "mini # 44 x 63",
        ),
    ],
)
def test_a_comment_stays_a_comment(yaml_kit, text):
    assert problems(yaml_kit(f"- name: A\n  text: {text}\n")) == []
