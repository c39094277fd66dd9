"""Finds the sentences in a template, and rewrites it to ask a voice for each, and for each value that it prints."""

import html
import re
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise

from ...core.problems import Place
from ...templating.markup import ICON_NAME
from ..filters import PROSE
from ..lazy_strings import has_words
from ..message import Message
from .markdown_blocks import stretches
from .masking import ADDRESS, MASK, NOTE, Masks, note_in, quoted, tag_in, taken_apart
from .placeholders import INLINE, PAIRED, PLURAL, Sentence

_MARKED = re.compile(r"\b_\(")  # a note before this is its own


def notes_in(source: str) -> dict[int, str]:
    """What a template's author says to translators, by the line on which it ends."""
    return {source.count("\n", 0, note.end()) + 1: note_in(note[0]) for note in NOTE.finditer(source)}


class SentenceRewriter:
    """Every line keeps its number."""

    def __init__(
        self,
        source: str,
        kind: str,
        context: str,
        start: Place,
        enter: Callable[[Message], str],
        box_tags: Collection[str],
    ) -> None:
        self._kind, self._context, self._start, self._enter = kind, context, start, enter
        self._box_tags = box_tags
        self._masks = Masks(source, kind)
        self._done: list[str] = []
        self._line, self._note = start.line or 1, ""
        self._depth = int(kind != "xml")  # of <text> elements

    def rewritten(self) -> str:
        whole = [(self._masks.text, self._kind)]
        for stretch, kind in [*stretches(self._masks, self._is_break)] if self._kind == "markdown" else whole:
            if not kind:
                self._keep(stretch)
                continue
            self._kind = kind
            run = ""
            for piece in re.split(f"({MASK.pattern})", stretch):
                if piece and self._is_break(piece[0]):
                    self._run(run)
                    self._keep(piece)
                    run = ""
                else:
                    run += piece
            self._run(run)
        return "".join(self._done)

    def _is_break(self, character: str) -> bool:
        """Whether it is a tag that no sentence goes on across."""
        token = self._masks.token(character)
        if tag := tag_in(token):
            # In a document, any other word in angle brackets is text: "Say <name>".
            is_element = self._kind == "xml" or tag.name in (*self._box_tags, "g", "defs") or tag.has_attributes
            return is_element and tag.name not in INLINE
        return token.startswith(("{%", "{#", "<!--"))

    def _write(self, text: str) -> None:
        self._done.append(text)
        self._line += text.count("\n")

    def _keep(self, masked: str) -> None:
        for token in self._masks.tokens(masked):
            if note := note_in(token):
                self._note = note
            elif token.startswith("{%") and _MARKED.search(token):
                self._note = ""
            elif (tag := tag_in(token)) and tag.bounds_text:
                self._depth += -1 if tag.closes else 1
        self._write(self._masks.plain(masked))

    def _loose(self, masked: str) -> None:
        """Values outside any sentence."""

        def said(mask: re.Match[str]) -> str:
            token = self._masks.token(mask[0])
            if _MARKED.search(token):
                self._note = ""
            opening, expression, closing = taken_apart(token)
            return f"{opening} ({expression}) | _say({self._depth > 0}) {closing}" if expression.strip() else token

        self._write(MASK.sub(said, masked))

    def _run(self, masked: str) -> None:
        for stretch, is_whole in self._balanced(masked):
            words = html.unescape(MASK.sub(" ", ADDRESS.sub("", stretch)))
            counts = any(
                PLURAL.fullmatch(taken_apart(token).expression.strip()) for token in self._masks.tokens(stretch)
            )
            # Outside a <text>, a macro may be writing attributes or a path.
            is_prose = self._depth > 0 or (bool(PROSE.search(words.strip())) and '="' not in stretch)
            if is_whole and (counts or (has_words(ICON_NAME.sub("", words)) and is_prose)):
                self._sentence(stretch)
            else:
                self._loose(stretch)

    def _balanced(self, masked: str) -> Iterator[tuple[str, bool]]:
        """Parts off the spaces and tags at both ends, and splits at any tag whose partner lies outside."""
        partners = self._partners(masked)
        cuts = [-1, *(at for at, partner in partners.items() if partner is None), len(masked)]
        for before, after in pairwise(cuts):
            start, end = before + 1, after
            while start < end:
                if self._is_trim(masked[start]):
                    start += 1
                elif self._is_trim(masked[end - 1]):
                    end -= 1
                elif partners.get(start) == end - 1:
                    start, end = start + 1, end - 1
                else:
                    break
            yield from (
                (masked[before + 1 : start], False),
                (masked[start:end], True),
                (masked[end : after + 1], False),
            )

    def _partners(self, masked: str) -> dict[int, int | None]:
        """For the position of each tag that comes in pairs, that of the other."""
        partners: dict[int, int | None] = {}
        opened: list[int] = []
        for mask in MASK.finditer(masked):
            if (tag := tag_in(self._masks.token(mask[0]))) and tag.name in PAIRED:
                partners[mask.start()] = None
                if not tag.closes:
                    opened.append(mask.start())
                elif opened:
                    partners[mask.start()] = first = opened.pop()
                    partners[first] = mask.start()
        return partners

    def _is_trim(self, character: str) -> bool:
        return character.isspace() or character in "·•" or self._masks.token(character).startswith(("<br", "<icon"))

    def _sentence(self, masked: str) -> None:
        sentence = Sentence(masked, self._masks, self._kind)
        place = Place(self._start.file, self._line) if self._kind != "plain" else self._start
        notes, self._note = (self._note,) if self._note else (), ""
        packed = self._enter(Message(self._context, sentence.text, self._kind, place, notes))
        # A tag may hold Jinja of its own, so it is rendered first.
        in_one_line = (tag.replace("\n", " ") for tag in sentence.tags.values())
        captured = "".join(f"{{% set _tag{n} %}}{tag}{{% endset %}}" for n, tag in enumerate(in_one_line))
        tags = ", ".join(f'"{name}": _tag{n}' for n, name in enumerate(sentence.tags))
        values = ", ".join(f'"{name}": ({each}) | _say(True, True)' for name, each in sentence.values.items())
        line_ends = "\n" * self._masks.plain(masked).count("\n")
        call = f"{captured}{{{{ _sentence({quoted(packed)}, {{{values} }}, {{{tags} }}){line_ends} }}}}"
        before, after = "-" * self._masks.strips_before(masked[0]), "-" * self._masks.strips_after(masked[-1])
        self._write(call[:2] + before + call[2:-2] + after + call[-2:])
