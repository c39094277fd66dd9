"""Caches the output of imported macros. Ornament is the same on many cards, and takes most of their template work."""

import re
from collections.abc import Callable, Hashable, Mapping
from weakref import WeakSet

from jinja2.runtime import Macro
from markupsafe import Markup

from .errors import is_common_template

_MOST_CHARACTERS = 20_000_000
_CHARACTERS_PER_ENTRY = 500
_PLAIN_TYPES = frozenset((str, int, float, bool, type(None), Markup, tuple))
_MUTABLE = re.compile(r"\b(?:namespace|cycler|joiner)\b")  # the only values that a template can change
_ADDED_BY_JINJA = ("_loop_vars", "_block_vars")


def _types_in(values: tuple[object, ...]) -> list[type]:
    """Returns the types, also of what is in tuples. They are part of a key, since 1 and 1.0 print differently."""
    types: list[type] = [*map(type, values)]
    if tuple in types:
        for each in values:
            if type(each) is tuple:
                types += _types_in(each)
    return types


class MacroCache:
    """A macro that is called as `module.name()` sees only its arguments, and names that were set at the import."""

    def __init__(self, lazy_type: type[str], count_translated: Callable[[], int]) -> None:
        """A string of `lazy_type` acts as a plain one, unless the call translates it. Icons' names are such strings."""
        self._lazy_type, self._count_translated = lazy_type, count_translated
        self._cached_types = _PLAIN_TYPES | {lazy_type}
        self._imported: WeakSet[Macro] = WeakSet()
        self._outputs: dict[Hashable, str] = {}
        self._characters = 0
        self._is_on = True

    def note_source(self, file: str, source: str) -> None:
        """Turns the cache off for a kit whose macros might count their calls. The common templates never do."""
        if _MUTABLE.search(source) and not is_common_template(file):
            self._is_on = False

    def note_imported(self, macro: Macro) -> None:
        self._imported.add(macro)

    def output(
        self,
        macro: Macro,
        args: tuple[object, ...],
        kwargs: Mapping[str, object],
        state: Hashable,
        run: Callable[[], str],
    ) -> str:
        """Returns the result of `run`, which calls the macro. `state` is whatever else its output depends on."""
        if not self._is_on or macro not in self._imported:
            return run()
        named = {name: value for name, value in kwargs.items() if name not in _ADDED_BY_JINJA}
        values = (*args, *named.values())
        if not self._cached_types.issuperset(types := tuple(_types_in(values))):
            return run()
        if (output := self._outputs.get(key := (macro, state, tuple(named), types, values))) is None:
            translated, output = self._count_translated(), run()
            if self._lazy_type in types and self._count_translated() > translated:
                return output
            if self._characters > _MOST_CHARACTERS:
                self._outputs, self._characters = {}, 0
            self._outputs[key] = output
            self._characters += len(output) + _CHARACTERS_PER_ENTRY
        return output
