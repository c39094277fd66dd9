import gettext
import re

import pytest
from babel.messages.plurals import get_plural

from kitpress.i18n.plural_forms import plural_header

LANGUAGES = "en de fr es it ja ar pl ru uk ko zh-Hans pt pt-BR pt-PT cs sl lt lv ro he cy ga br is fil hi tr mt gd"


@pytest.mark.parametrize("language", LANGUAGES.split())
def test_the_header_chooses_the_same_forms_as_babel(language):
    count, formula = re.fullmatch(r"nplurals=(\d); plural=(.+);", plural_header(language)).groups()
    theirs = get_plural(language.replace("-", "_"))
    numbers = [*range(1200), 1_000_000, 2_000_001]
    assert int(count) == theirs.num_plurals
    assert [*map(gettext.c2py(formula), numbers)] == [*map(gettext.c2py(theirs.plural_expr), numbers)]


def test_an_unknown_language_counts_as_english_does():
    assert plural_header("qaa") == "nplurals=2; plural=(n != 1);"
