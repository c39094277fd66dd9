"""The filters that print a cell with a kit's theme, keywords and language, and the one that estimates its length."""

import re
from collections.abc import Callable, Mapping
from copy import copy
from typing import Any
from unicodedata import east_asian_width

from markupsafe import Markup, escape

from ..core.languages import has_square_letters
from ..core.problems import Problem, collecting, located_at, raise_if_any
from ..graphics.palette import DEFAULTS
from ..graphics.pictures import Pictures
from ..i18n.lazy_strings import KeywordName, LazyString
from ..i18n.translator import DRAFT_MARK, WITHOUT_MARKS, FinalText, Translator
from ..kit.formatted_text import FormattedText
from ..kit.glossary import keyword_forms, symbol_code
from ..kit.load import Kit
from ..kit.values import Record, fold
from ..templating.cell_styles import with_cell_styles
from ..templating.functions import printable
from ..templating.keywords import Keyword, Keywords, amount_in, amount_in_reminder
from ..templating.markup import ICON_NAME, STYLE_TAG, XML_TAG, rich, with_curly_quotes, with_dashes, with_style_tags
from .attributes import AttributeReader
from .elements.text import LONGEST_PARAGRAPH

_SPAN_KEYS = ("style", "colour", "font", "weight", "italic", "caps", "underline")
_SYMBOL = rf"{ICON_NAME.pattern}|\{{[^{{}}\n]{{1,40}}\}}"
_LINE_END = 16  # letters


def _keyword_attributes(row: Record, kit: Kit) -> dict[str, str]:
    """Returns the attributes of a keyword's <span>. Without a style of its own or of the theme, it is bold."""
    own = {key: str(row[key]) for key in _SPAN_KEYS if row[key] != ""}
    if "style" not in own and "keyword" in map(fold, kit.spec.theme.styles):
        own["style"] = "keyword"
    return own if own.keys() & {"style", "italic", "caps", "underline"} else {"weight": "bold"} | own


def check_keyword_styles(kit: Kit, attributes: AttributeReader, pictures: Pictures | None) -> None:
    """Reports a wrong style or icon where its keyword is defined, and not on each card that has the keyword."""
    problems: list[Problem] = []
    for row in kit.glossary("keywords"):
        with collecting(problems, row.at()):
            spec = attributes.read(
                "span", [*_keyword_attributes(row, kit).items()], attributes.base_style, row.at(), True
            )
            if row["icon"] and pictures:
                pictures.icon(str(row["icon"]), spec.style.colour)
    raise_if_any(problems)


def with_keyword_names(kit: Kit, data: Mapping[str, Any]) -> Mapping[str, Any]:
    """Returns the data as templates see it, in which a keyword's name is only the first of its forms."""
    if not kit.spec.keywords:
        return data
    rows = copy(data["keywords"])
    rows[:] = map(copy, rows)
    for row in rows:
        name, forms = row["name"], keyword_forms(str(row["name"]))
        if forms and isinstance(name, LazyString):
            row["name"] = KeywordName.of(name.message, forms[0])
        elif len(forms) > 1:
            row["name"] = forms[0]
    return {**data, "keywords": rows}


class CardText:
    def __init__(self, kit: Kit, translator: Translator) -> None:
        self._kit, self._translator = kit, translator
        self._styles = {*map(fold, kit.spec.theme.styles)}
        self._colours = {*map(fold, (*kit.spec.theme.colours, *DEFAULTS))}
        self.filters: dict[str, Callable[..., Any]] = {"rich": self._rich, "formatted": self._formatted}
        self.filters["printed_length"] = self._printed_length
        self._keywords: dict[bool, Keywords] = {}  # by whether they are translated
        self._untranslated: set[int] = set()  # the keywords whose names lack a translation, which is reported already
        if kit.glossary("keywords") or any(row["reminder"] for row in kit.glossary("symbols")):
            for is_translated in {False, translator.translates_kit}:
                self._keywords[is_translated] = self._keywords_in(is_translated)

    def _rich(self, value: object, keywords: bool = True, reminders: bool = True, lang: str = "") -> Markup:
        markup = self._markup(printable(value))
        if keywords and self._keywords and len(str(value)) <= LONGEST_PARAGRAPH:
            markup = self._keywords_for(value).marked(markup, reminders)
        return self._punctuated(markup, value, lang)

    def _formatted(self, value: object, lang: str = "") -> Markup:
        markup = str(escape(printable(value)))
        if isinstance(value, FinalText) and isinstance(value, FormattedText):
            # A translator marks the words that are underlined or coloured in the workbook with tags.
            markup = with_style_tags(markup, self._styles, self._colours)
        return self._punctuated(with_cell_styles(markup, value), value, lang)

    def _punctuated(self, markup: str, value: object, lang: str) -> Markup:
        markup = with_dashes(markup) if self._kit.spec.dashes else markup
        return Markup(with_curly_quotes(markup, self._language(value, lang)))

    def _printed_length(self, value: object, paragraphs: bool = False) -> int:
        """Estimates the width in letters of a text's translation, or of several. An icon or a square letter is two.

        With `paragraphs`, it adds reminders, and what the short last line of each paragraph leaves empty.
        """
        if isinstance(value, list | tuple):
            return sum([self._printed_length(each, paragraphs) for each in value if each != ""])
        translated = self._translator.translate(printable(value))
        text = str(translated)
        if paragraphs and self._keywords:
            keywords = self._keywords.get(isinstance(translated, FinalText), self._keywords[False])
            text = Markup(XML_TAG.sub("", keywords.marked(str(escape(text)), True))).unescape()
        if ":" in text or "{" in text or "[/" in text:
            text = re.sub(_SYMBOL, "MM", re.sub(STYLE_TAG, "", text) if "[/" in text else text)
        square = 0 if text.isascii() else sum(east_asian_width(letter) in "WF" for letter in text)
        line_ends = text.count("\n") + 1 if paragraphs and text else 0
        return len(text) - 2 * text.count("**") + square + _LINE_END * line_ends

    def _markup(self, value: object) -> str:
        return str(with_cell_styles(rich(value, self._styles, self._colours), value))

    def _language(self, value: object, given: object) -> str:
        translator = self._translator
        return str(given)[:20] or (translator.language if isinstance(value, FinalText) else translator.source_language)

    def _keywords_for(self, value: object) -> Keywords:
        """Returns the keywords in the language of a text, and reports a translation that has lost one."""
        if not isinstance(value, FinalText) or True not in self._keywords:
            return self._keywords[False]
        source, translated = self._keywords[False], self._keywords[True]
        if value.source and value.source.text == value.translate(WITHOUT_MARKS) != value:
            return source  # A draft prints the source in place of a missing translation.
        if value.source and (
            lost := source.found_in(value.source.text) - translated.found_in(value) - self._untranslated
        ):
            name, forms = source.keywords[min(lost)].forms[0], translated.keywords[min(lost)].forms
            self._translator.on_lost_keyword(value.source, name, forms)
        return translated

    def _keywords_in(self, is_translated: bool) -> Keywords:
        kit, translator = self._kit, self._translator
        data = translator.lazy_data(kit.data) if is_translated else kit.data

        def text(row: Record, column: str) -> Any:
            return translator.translate(row[column]) if is_translated else row[column]

        def reminder(row: Record) -> str:
            with located_at(row.at()):
                return self._markup(text(row, "reminder"))

        keywords: list[Keyword] = []
        for row in kit.glossary("keywords", data):
            if DRAFT_MARK in (name := str(text(row, "name"))):
                self._untranslated.add(len(keywords))
            forms = keyword_forms(name.translate(WITHOUT_MARKS)) or (str(row["name"]),)
            attributes = "".join(f' {key}="{escape(each)}"' for key, each in _keyword_attributes(row, kit).items())
            icon = f'<icon name="{escape(row["icon"])}"/>\u202f' if row["icon"] else ""
            keywords.append(Keyword(forms, f"<span{attributes}>{icon}", reminder(row)))
            if is_translated and (sign := amount_in(source := str(row["name"]))):
                lost = [] if amount_in(name.translate(WITHOUT_MARKS)) else [text(row, "name")]
                if amount_in_reminder(source, str(row["reminder"])):
                    own = text(row, "reminder")
                    lost += [] if amount_in_reminder(name.translate(WITHOUT_MARKS), str(own)) or lost else [own]
                for own in lost:
                    if isinstance(own, FinalText) and own.source:
                        translator.on_lost_keyword(own.source, sign, ())
        symbols = {str(escape(symbol_code(row["name"]))): reminder(row) for row in kit.glossary("symbols", data)}
        style = 'style="reminder"' if "reminder" in self._styles else 'italic="no" weight="regular"'
        language = translator.language if is_translated else translator.source_language
        is_wide = has_square_letters(language) and not language.startswith("ko")
        brackets, colon = ("（{}）", "：") if is_wide else (" ({})", "\xa0: " if language[:2] == "fr" else ": ")
        return Keywords(keywords, symbols, f"<span {style}>{brackets}</span>", colon)
