"""Remembers what imported macros write. Ornament is the same on card after card, and dear to work out."""

from typing import Any

from jinja2.runtime import Context, Macro
from markupsafe import Markup

from ..kit.values import Record, Rows

_MOST_KEPT = 20_000_000  # characters
_PLAIN = frozenset((str, int, float, bool, type(None), Markup))


class Macros:
    """A macro that is imported without context sees only its arguments and the globals."""

    def __init__(self) -> None:
        self.importing = 0
        self.stateless = True
        self._imported: set[Macro] = set()
        self.forget()

    def forget(self) -> None:
        """Whenever the globals, or the voice, change."""
        # The arguments are kept so that the id of a row is not given to another.
        self._written: dict[tuple[object, ...], tuple[Any, object]] = {}
        self._kept = 0

    def adopt(self, module: object) -> None:
        self._imported.update(each for each in vars(module).values() if isinstance(each, Macro))

    def note_state(self) -> None:
        """A counter that outlives a call, made as a file is imported, lets a macro write something else each time."""
        self.stateless &= not self.importing

    def call(
        self, context: Context, macro: Macro, args: tuple[Any, ...], kwargs: dict[str, Any], manner: object
    ) -> Any:
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        key: list[object] = [macro, manner, *kwargs]
        for value in (*args, *kwargs.values()) if self.stateless and macro in self._imported else (macro,):
            if (kind := type(value)) in _PLAIN:
                key += kind, value
            elif kind is Record or kind is Rows:
                key += kind, id(value)
            else:
                return macro(context.eval_ctx, *args, **kwargs)
        if (found := self._written.get(known := tuple(key))) is None:
            found = macro(context.eval_ctx, *args, **kwargs), (args, kwargs)
            if self._kept > _MOST_KEPT:
                self.forget()
            self._written[known], self._kept = found, self._kept + len(found[0]) + 500
        return found[0]
