"""Marks a template as it is compiled, so that each tag and each line of Markdown can be traced to its source."""

import re
from collections.abc import Callable, Iterator

from jinja2 import nodes
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from ..kit.xml_file import Places
from .sandbox import Sandbox
from .whitespace import trimmed

# Private-use characters carry notes through a Markdown document: a value held back, and a source line.
HELD, LINE, END = "\U000f0000", "\U000f0001", "\U000f0002"
OPTIONAL = "\U000f0003"  # on a line that is dropped if it comes out empty
_LAYOUT_SPACE = re.compile(r"(?<!\s)[^\S\n]*+\n\s*")
_END_OF_CALL = re.compile(r"\{%\s*endcall\s*%\}(?=[ \t]*\n)")
_TAG_AT_LINE_END = re.compile(r"(?<=[^\n+-])[%#]\}(?=[ \t]*\n)")


class MarkingSandbox(Sandbox):
    places: Places
    rewritten: Callable[[str, str, str], str]
    voiced: Callable[[nodes.Template, str | None, str | None], nodes.Template]

    def _generate(
        self, source: nodes.Template, name: str | None, filename: str | None, defer_init: bool = False
    ) -> str:
        return super()._generate(self.voiced(source, name, filename), name, filename, defer_init)


def is_markdown(name: str | None) -> bool:
    return (name or "").lower().removesuffix(".j2").endswith(".md")


class SourceLines(Extension):
    environment: MarkingSandbox

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        source = self.environment.rewritten(source, name, filename or "") if name else source
        if not is_markdown(name):
            return trimmed(source)
        # What a call block writes keeps its line end, or the next line would run on from it.
        return _TAG_AT_LINE_END.sub(rf"\g<0>{OPTIONAL}", trimmed(_END_OF_CALL.sub(rf"\g<0>{OPTIONAL}", source)))

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        markdown = is_markdown(stream.name)
        for token in stream:
            line = token.lineno
            if token.type == "data" and stream.name:
                text = self.environment.places.mark(token.value, stream.filename or "", line)
                if markdown:
                    *whole, rest = text.split("\n")
                    text = "".join(f"{part}{LINE}{line + n}{END}\n" for n, part in enumerate(whole)) + rest
                # With the template's own line ends gone, any that remain come from data, and break the line.
                yield Token(line, "data", text if markdown else _LAYOUT_SPACE.sub(" ", text))
            elif markdown and token.type == "variable_begin":
                yield from (token, Token(line, "name", "_hold"), Token(line, "lparen", "("))
            elif markdown and token.type == "variable_end":
                yield from (Token(line, "rparen", ")"), token)
            else:
                yield token
