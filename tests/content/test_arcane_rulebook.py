import pytest

import kitpress
from reading import Built


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("booklet", [False, True])
def test_the_whole_rules_fill_one_sheet(paper, booklet):
    file = Built(kitpress.prepare("arcane-knowledge", only="rulebook", paper=paper, booklet=booklet)).first
    assert len(file.pages) == 2


def test_the_rules_leave_no_doubt_about_discards():
    text = Built(kitpress.prepare("arcane-knowledge", only="rulebook")).first.text()
    for words in ("Mostly, a lone card", "Discards always lie face down", "discard pile. It may be this very card"):
        assert words in text
