"""Finds the sentences in a template, and rewrites it to ask a voice for each, and for each value that it prints."""

import ast
import html
import re
from collections.abc import Callable, Iterator
from itertools import chain, count, pairwise
from pathlib import PurePath

from ..catalogs.message import COMMON, EVERYWHERE, ICON_NAME, Source
from ..catalogs.phrases import has_words
from ..problems import Place
from .markup import BOX_TAGS
from .masks import ADDRESS, MASK, NOTE, STRING, TAG, Masks, quoted, taken_apart
from .prose_blocks import stretches

ENGINE_TEMPLATES = ("common/guide.xml.j2", "common/margin.xml.j2", "common/tile.xml.j2")

_INLINE = ("b", "i", "span", "icon", "image", "br", "strong", "em", "img")
_PLURAL = re.compile(rf"(.+?)\s*\|\s*plural\(\s*({STRING})\s*,\s*({STRING})\s*\)", re.DOTALL)
PROSE = re.compile(r"[^\W\d_]{2}[^\w]*\s|\s[^\W\d_]{3}|[A-Z][a-z]{2}|[^\x00-\x7f\W]|[a-z][.!?]")
_MARKED = re.compile(r"\b_\(")  # a note before this is its own


def context_of(name: str) -> str:
    return COMMON if name in ENGINE_TEMPLATES else PurePath(name).name.split(".")[0]


def notes_in(source: str) -> dict[int, str]:
    """What a template's author says to translators, by the line on which it ends."""
    return {source.count("\n", 0, note.end()) + 1: " ".join(note[1].split()) for note in NOTE.finditer(source)}


class Rewriter:
    """Every line keeps its number."""

    def __init__(self, source: str, kind: str, context: str, start: Place, enter: Callable[[Source], str]) -> None:
        self._kind, self._context, self._start, self._enter = kind, context, start, enter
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
        if tag := TAG.fullmatch(token):
            return tag[2] not in _INLINE and (
                self._kind == "xml" or tag[2] in BOX_TAGS or bool(tag[3].strip()) or tag[2] in ("g", "defs")
            )
        return token.startswith(("{%", "{#", "<!--"))

    def _write(self, text: str) -> None:
        self._done.append(text)
        self._line += text.count("\n")

    def _keep(self, masked: str) -> None:
        for token in self._masks.tokens(masked):
            if note := NOTE.fullmatch(token):
                self._note = " ".join(note[1].split())
            elif token.startswith("{%") and _MARKED.search(token):
                self._note = ""
            elif (tag := TAG.fullmatch(token)) and tag[2] == "text" and not tag[4]:
                self._depth += -1 if tag[1] else 1
        self._write(self._masks.plain(masked))

    def _loose(self, masked: str) -> None:
        """Values outside any sentence."""

        def said(mask: re.Match[str]) -> str:
            token = self._masks.token(mask[0])
            self._note *= not _MARKED.search(token)
            opening, expression, closing = taken_apart(token)
            return f"{opening} ({expression}) | _say({self._depth > 0}) {closing}" if expression.strip() else token

        self._write(MASK.sub(said, masked))

    def _run(self, masked: str) -> None:
        for stretch, is_whole in self._balanced(masked):
            words = html.unescape(MASK.sub(" ", ADDRESS.sub("", stretch)))
            counts = any(_PLURAL.fullmatch(taken_apart(token)[1].strip()) for token in self._masks.tokens(stretch))
            # Outside a <text>, a macro may be writing attributes or a path.
            is_prose = self._depth > 0 or (bool(PROSE.search(words.strip())) and '="' not in stretch)
            if is_whole and (counts or (has_words(ICON_NAME.sub("", words)) and is_prose)):
                self._sentence(stretch)
            else:
                self._loose(stretch)

    def _balanced(self, masked: str) -> Iterator[tuple[str, bool]]:
        """Parts off the spaces and tags at both ends, and splits at any tag whose partner lies outside."""
        partners: dict[int, int | None] = {}
        opened: list[int] = []
        for mask in MASK.finditer(masked):
            if (tag := TAG.fullmatch(self._masks.token(mask[0]))) and tag[2] in ("b", "i", "span", "strong", "em"):
                partners[mask.start()] = None
                if not tag[1]:
                    opened.append(mask.start())
                elif opened:
                    partners[mask.start()] = first = opened.pop()
                    partners[first] = mask.start()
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

    def _is_trim(self, character: str) -> bool:
        return character.isspace() or character in "·•" or self._masks.token(character).startswith(("<br", "<icon"))

    def _sentence(self, masked: str) -> None:
        values: dict[str, str] = {}
        tags: dict[str, str] = {}
        opened: list[str] = []

        def short(mask: re.Match[str]) -> str:
            token = self._masks.token(mask[0])
            if tag := TAG.fullmatch(token):
                if tag[2] not in _INLINE:
                    return token
                if tag[1]:
                    name = opened.pop() if opened else tag[2]
                else:
                    is_plain = tag[2] in EVERYWHERE and not tag[3].strip()
                    name = tag[2] if is_plain else f"{tag[2]}{sum(not each.startswith('</') for each in tags) + 1}"
                    opened.extend([name] if tag[2] not in ("br", "icon", "image", "img") else [])
                written = f"<{tag[1]}{name}{'/' * (name not in opened and not tag[1])}>"
                tags.update({} if name in EVERYWHERE else {written: token})
                return written
            if not token.startswith("{{"):
                return token
            expression = " ".join(taken_apart(token)[1].split("\n")).strip()
            counted = _PLURAL.fullmatch(expression)
            name = _name(counted[1] if counted else expression, values, masked)
            if counted:
                one, other = map(ast.literal_eval, counted.groups()[1:])
                return f"{{{name}, plural, one {{{one}}} other {{{other}}}}}"
            return f"{{{name}}}"

        text = MASK.sub(short, self._tightened(masked))
        if self._kind == "markdown":
            text = re.sub(r"\n[ \t>]*", " ", re.sub(r"(?:  |\\)\n", "<br/>\n", text))
        text = re.sub(r"[ \t\n]+", " ", html.unescape(text) if self._kind == "xml" else text).replace("<br/> ", "<br/>")
        place = Place(self._start.file, self._line) if self._kind != "plain" else self._start
        packed = self._enter(Source(self._context, text, self._kind, place, (self._note,) if self._note else ()))
        # A tag may hold Jinja of its own, so it is rendered first.
        captured = "".join(
            f"{{% set _tag{n} %}}{' '.join(tag.split(chr(10)))}{{% endset %}}" for n, tag in enumerate(tags.values())
        )
        given = ", ".join(f'"{name}": ({expression}) | _say(True, True)' for name, expression in values.items())
        own = ", ".join(f'"{name}": _tag{n}' for n, name in enumerate(tags))
        self._note = ""
        line_ends = "\n" * self._masks.plain(masked).count("\n")
        call = f"{captured}{{{{ _sentence({quoted(packed)}, {{{given} }}, {{{own} }}){line_ends} }}}}"
        before, after = "-" * self._strips(masked[0], "{{-"), "-" * self._strips(masked[-1], "-}}")
        self._write(call[:2] + before + call[2:-2] + after + call[-2:])

    def _strips(self, character: str, sign: str) -> bool:
        return sign in taken_apart(self._masks.token(character))[::2]

    def _tightened(self, masked: str) -> str:
        """Without the spaces that {{- and -}} take away."""
        return re.sub(
            r"\s+",
            lambda gap: (
                "" if self._strips(masked[gap.end()], "{{-") or self._strips(masked[gap.start() - 1], "-}}") else gap[0]
            ),
            masked,
        )


def _name(expression: str, values: dict[str, str], text: str) -> str:
    """A placeholder is called after the last name before any bracket or filter: rules.dealt is {dealt}."""
    if known := [name for name, each in values.items() if each == expression]:
        return known[0]
    start = re.search(r"[^\W\d]\w*(?:\.[^\W\d]\w*)*", re.sub(STRING, "", expression))
    base = (start[0].rpartition(".")[2].strip("_") if start else "") or "value"
    base = "value" if base in ("if", "not") else base + "_count" * bool(re.search(r"\|\s*length$", expression))
    names = chain([base], (f"{base}{n}" for n in count(2)))
    name = next(each for each in names if each not in values and not re.search(rf"\{{\s*{each}\s*\}}", text))
    values[name] = expression
    return name
