"""What templates call to speak through a voice, and the filters whose result depends on the language."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from ..core.languages import lower_case, plural_rules, upper_case
from ..core.problems import Place
from ..templating.functions import printable
from ..templating.held_values import MarkdownText
from .lazy_strings import Passage
from .message import Message
from .translator import FinalText, Translator, number_in

# Words, as against a colour, a key or a path: they have a space, a capital, an accent or a full stop.
PROSE = re.compile(r"[^\W\d_]{2}[^\w]*\s|\s[^\W\d_]{3}|[A-Z][a-z]{2}|[^\x00-\x7f\W]|[a-z][.!?]")


@lru_cache(maxsize=8192)
def _unpacked(packed: str) -> Message:
    context, text, kind, place, notes = json.loads(packed)
    return Message(context, text, kind, Place(*place), tuple(notes))


class I18nFilters:
    def __init__(self, translator: Translator, hold: Callable[[object], Markup]) -> None:
        self._voice, self._hold = translator, hold
        self.functions: dict[str, Callable[..., Any]] = {
            "_": self._marked,
            "_sentence": self._sentence,
            "_passage": Passage.of,
            "_muted": self._muted,
            "_unmuted": self._unmuted,
        }
        self._speaking, self._silent = translator, Translator(translator.source_language)
        self.filters: dict[str, Callable[..., Any]] = {
            "_say": self._say,
            "_say_each": lambda values: [*map(self._voice.say, values)],
            "_as_said": lambda text: FinalText(text) if type(text) is str else text,
            "verbatim": self._verbatim,
            "plural": self._plural,
            "listed": self._listed,
            "upper": lambda text: self._recased(upper_case, text),
            "lower": lambda text: self._recased(lower_case, text),
        }

    @property
    def is_muted(self) -> bool:
        return self._voice is self._silent

    def unmute(self) -> None:
        """A rendering that failed may have left it muted."""
        self._voice = self._speaking

    def _muted(self) -> Translator:
        """Until `_unmuted` is given the result, words stay in the kit's language."""
        before, self._voice = self._voice, self._silent
        return before

    def _unmuted(self, before: Translator, value: object) -> object:
        self._voice = before
        return value

    def enter(self, source: Message) -> str:
        """Notes a sentence, and packs it into a string that the compiled template carries."""
        self._speaking.note(source)
        return json.dumps(source)

    def _say(self, value: Any, surely_text: bool = True, in_sentence: bool = False) -> Any:
        """A sentence says its values itself."""
        is_text = surely_text or isinstance(value, Passage) or _is_prose(value)
        return self._voice.say(value) if is_text and not in_sentence else value

    def _sentence(self, packed: str, values: Mapping[str, Any], tags: Mapping[str, str]) -> str:
        source = _unpacked(packed)
        said = self._spoken(source, values, tags)
        if self.is_muted and source.kind == "xml" and not values:
            # Logic may compare it, so its quotation marks stay as they were typed.
            return Markup(str(said).replace("&#39;", "'").replace("&#34;", '"'))
        return said

    def _spoken(self, source: Message, values: Mapping[str, Any], tags: Mapping[str, str]) -> str:
        holds: dict[str, Callable[[Any], object]] = {"plain": str, "xml": escape, "markdown": self._hold}
        text = self._voice.sentence(source, values, tags, lambda value: str(holds[source.kind](printable(value))))
        return {"plain": FinalText, "xml": Markup, "markdown": MarkdownText}[source.kind](text)  # type: ignore[no-any-return]

    def _marked(self, text: str, /, _packed: str = "", **values: Any) -> str:
        """A template's _(). Its source is packed unless it is worked out only as the template runs."""
        source = _unpacked(_packed) if _packed else Message(None, str(text), "xml", Place(""))
        return self._spoken(source, values, {})

    def _verbatim(self, value: Any) -> Any:
        said = self._voice.unchanged(str(printable(value)))
        return value if isinstance(value, Markup) else said

    def _plural(self, number: object, one: str, other: str, **more: str) -> str:
        form = plural_rules(self._voice.source_language).select(number_in(printable(number)))
        return {"one": one, **more}.get(form, other).replace("#", str(number))

    def _listed(self, values: Iterable[object], last: str = "and") -> str:
        values = [*map(printable, values)]
        if any(isinstance(each, Markup) for each in values):
            return Markup(self._voice.listed([str(escape(each)) for each in values], last))
        text = self._voice.listed([*map(str, values)], last)
        return FinalText(text) if any(isinstance(each, FinalText) for each in values) else text

    def _recased(self, recase: Callable[[str, str], str], text: object) -> str:
        if isinstance(text, Markup):
            return text.upper() if recase is upper_case else text.lower()
        # Only what is printed follows the language. A Turkish I would spoil the name of an icon.
        is_printed = isinstance(text, FinalText) or not self._voice.rewrites_kit
        recased = recase(str(printable(text)), self._voice.language if is_printed else self._voice.source_language)
        return FinalText(recased) if isinstance(text, FinalText) else recased


def _is_prose(value: object) -> bool:
    """Outside a <text>, a macro may be writing a colour, a name, a path or attributes."""
    return isinstance(value, str) and bool(PROSE.search(value)) and '="' not in value
