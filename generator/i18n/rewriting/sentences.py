"""Rewrites a template's source, so that each sentence and each printed value is passed to the translator."""

import html
import re
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise

from ...core.problems import Place
from ...templating.markup import ICON_NAME
from ..filters import PROSE
from ..message import Message, has_words
from .markdown_blocks import segments
from .masking import (
    LINK_ADDRESS,
    MASK,
    TRANSLATOR_COMMENT,
    MaskedSource,
    jinja_string,
    parse_output,
    parse_tag,
    translator_comment,
)
from .placeholders import INLINE_TAGS, PAIRED_TAGS, PLURAL_FILTER, Sentence

_GETTEXT_CALL = re.compile(r"\b_\(")  # a translator comment before this call belongs to it


def translator_comments(source: str) -> dict[int, str]:
    """Returns a template's comments for translators, by the line on which each ends."""
    return {
        source.count("\n", 0, comment.end()) + 1: translator_comment(comment[0])
        for comment in TRANSLATOR_COMMENT.finditer(source)
    }


class SentenceRewriter:
    """Every line keeps its number, so that problems are reported at the right place."""

    def __init__(
        self,
        source: str,
        kind: str,
        context: str,
        start: Place,
        register: Callable[[Message], str],
        box_tags: Collection[str],
    ) -> None:
        self._kind, self._context, self._start, self._register = kind, context, start, register
        self._box_tags = box_tags
        self._source = MaskedSource(source, kind, self._rewritten_alt)
        self._output: list[str] = []
        self._line, self._comment = start.line or 1, ""
        self._text_depth = int(kind != "xml")  # how many <text> elements are open

    def rewritten(self) -> str:
        whole = [(self._source.text, self._kind)]
        for segment, kind in [*segments(self._source, self._is_break)] if self._kind == "markdown" else whole:
            if not kind:
                self._write_unchanged(segment)
                continue
            self._kind = kind
            run = ""
            for piece in re.split(f"({MASK.pattern})", segment):
                if piece and self._is_break(piece[0]):
                    self._write_run(run)
                    self._write_unchanged(piece)
                    run = ""
                else:
                    run += piece
            self._write_run(run)
        return "".join(self._output)

    def _rewritten_alt(self, alt: str, lines_before: int) -> str:
        """Rewrites a description as if it were the content of a <text>."""
        start = Place(self._start.file, (self._start.line or 1) + lines_before)
        text = SentenceRewriter(f"<text>{alt}</text>", "xml", self._context, start, self._register, self._box_tags)
        return text.rewritten().removeprefix("<text>").removesuffix("</text>")

    def _is_break(self, character: str) -> bool:
        """Returns whether this is the mask of a tag that ends a sentence."""
        token = self._source.token(character)
        if tag := parse_tag(token):
            # In a document, any other word in angle brackets is text: "Say <name>".
            is_element = self._kind == "xml" or tag.name in (*self._box_tags, "g", "defs") or tag.has_attributes
            return is_element and tag.name not in INLINE_TAGS
        return token.startswith(("{%", "{#", "<!--"))

    def _write(self, text: str) -> None:
        self._output.append(text)
        self._line += text.count("\n")

    def _write_unchanged(self, masked: str) -> None:
        for token in self._source.tokens(masked):
            if comment := translator_comment(token):
                self._comment = comment
            elif token.startswith("{%") and _GETTEXT_CALL.search(token):
                self._comment = ""
            elif (tag := parse_tag(token)) and tag.delimits_text:
                self._text_depth += -1 if tag.closes else 1
        self._write(self._source.unmasked(masked))

    def _write_values(self, masked: str) -> None:
        """Writes text that is not a sentence. The values in it are still translated."""

        def translated(mask: re.Match[str]) -> str:
            token = self._source.token(mask[0])
            if _GETTEXT_CALL.search(token):
                self._comment = ""
            opening, expression, closing = parse_output(token)
            return (
                f"{opening} ({expression}) | _translate({self._text_depth > 0}) {closing}"
                if expression.strip()
                else token
            )

        self._write(MASK.sub(translated, masked))

    def _write_run(self, masked: str) -> None:
        """Writes the text between two tags that end a sentence."""
        for segment, may_be_sentence in self._balanced(masked):
            words = html.unescape(MASK.sub(" ", LINK_ADDRESS.sub("", segment)))
            has_plural = any(
                PLURAL_FILTER.fullmatch(parse_output(token).expression.strip())
                for token in self._source.tokens(segment)
            )
            # Outside a <text>, a macro may be writing attributes or a path.
            is_prose = self._text_depth > 0 or (bool(PROSE.search(words.strip())) and '="' not in segment)
            if may_be_sentence and (has_plural or (has_words(ICON_NAME.sub("", words)) and is_prose)):
                self._write_sentence(segment)
            else:
                self._write_values(segment)

    def _balanced(self, masked: str) -> Iterator[tuple[str, bool]]:
        """Splits at each unpaired tag, and trims spaces and tags from both ends. Marks the parts that are left."""
        partners = self._partners(masked)
        cuts = [-1, *(at for at, partner in partners.items() if partner is None), len(masked)]
        for before, after in pairwise(cuts):
            start, end = before + 1, after
            while start < end:
                if self._is_trimmed(masked[start]):
                    start += 1
                elif self._is_trimmed(masked[end - 1]):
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
        """Maps the position of each opening or closing tag to that of its partner, or to None."""
        partners: dict[int, int | None] = {}
        opened: list[int] = []
        for mask in MASK.finditer(masked):
            if (tag := parse_tag(self._source.token(mask[0]))) and tag.name in PAIRED_TAGS:
                partners[mask.start()] = None
                if not tag.closes:
                    opened.append(mask.start())
                elif opened:
                    partners[mask.start()] = first = opened.pop()
                    partners[first] = mask.start()
        return partners

    def _is_trimmed(self, character: str) -> bool:
        return character.isspace() or character in "·•" or self._source.token(character).startswith(("<br", "<icon"))

    def _write_sentence(self, masked: str) -> None:
        sentence = Sentence(masked, self._source, self._kind)
        place = Place(self._start.file, self._line) if self._kind != "plain" else self._start
        comments, self._comment = (self._comment,) if self._comment else (), ""
        serialised = self._register(Message(self._context, sentence.text, self._kind, place, comments))
        # A tag may hold Jinja of its own, so it is rendered first.
        in_one_line = (tag.replace("\n", " ") for tag in sentence.tags.values())
        captured = "".join(f"{{% set _tag{n} %}}{tag}{{% endset %}}" for n, tag in enumerate(in_one_line))
        tags = ", ".join(f'"{name}": _tag{n}' for n, name in enumerate(sentence.tags))
        values = ", ".join(f'"{name}": ({each}) | _translate(True, True)' for name, each in sentence.values.items())
        line_ends = "\n" * self._source.unmasked(masked).count("\n")
        call = f"{captured}{{{{ _sentence({jinja_string(serialised)}, {{{values} }}, {{{tags} }}){line_ends} }}}}"
        before, after = "-" * self._source.strips_before(masked[0]), "-" * self._source.strips_after(masked[-1])
        self._write(call[:2] + before + call[2:-2] + after + call[-2:])
