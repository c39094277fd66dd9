"""Rewords Jinja's syntax errors for an author. Jinja tells them apart only by their text, so its version is bounded."""

import re
from collections.abc import Iterable

from jinja2 import TemplateError, TemplateSyntaxError

from ..core.problems import InvalidValue, Place, suggest

_TAGS = ("if", "elif", "else", "for", "set", "macro", "call", "import", "from", "include", "extends", "block", "with")
_END_TAGS = tuple(f"end{tag}" for tag in ("if", "for", "set", "macro", "call", "block", "with", "filter", "raw"))
_SINGLE_BRACES = re.compile(r"\{ *((?:item|kit|piece)\.\w[^{}<>\n]{0,80}?) *\}")
_CLOSE_BRACKETS = "Check that each {{ has its }}, that each {% has its %}, and that brackets and quotes are closed."
# A pattern for Jinja's message, then our cause and our hint, in which \1 and \2 stand for the pattern's groups.
_REWORDED = (
    (r"end of comment", "A comment never ends.", 'Close it with #}. To print {# as text, write {{ "{#" }}.'),
    (r"end of raw", "A {% raw %} never ends.", "Close it with {% endraw %}."),
    (r"^Unexpected end.*closed is '(\w+)'", r"A {% \1 %} never ends.", r"Close it with {% end\1 %}."),
    (
        r"unknown tag '(end\w+)'.*(?:closed is|looking for) '(?:end|elif' or 'else' or 'end)?(\w+)'",
        r"{% \1 %} does not close the block that is open here.",
        r"Close the {% \2 %} with {% end\2 %} first.",
    ),
    (r"unknown tag '(end\w+|else|elif)'", r"{% \1 %} belongs to no open block.", "Remove it, or open its block above."),
    (r"expected token ','", "A comma is missing.", "Look before this value, and at the end of the line above."),
    (
        r"expected token ':', got '}'",
        "Braces are not needed inside a tag.",
        "Write {% if item.cost > 2 %}, with no {{ }}.",
    ),
    (r"got '='", "A single = cannot compare two values.", "Write == for equal."),
    (r"got 'if'", 'An "if" is not allowed here.', "Write {% elif ... %} in place of else if."),
    (r"unexpected char '([&!])'", r"Templates have no sign \1.", "Write the words and, or and not."),
    (r"unexpected char .(.)", r"The character \1 is not allowed here.", 'Put text between two straight quotes (").'),
    (r"end of template", "The template ends in the middle of a tag.", _CLOSE_BRACKETS),
    (r"Expected an expression", "A value or a condition is missing.", "Write one here, or remove the tag."),
    (r"unexpected 'end of|got 'end of", "This tag ends too soon.", "Add what is missing after its last word or sign."),
    (
        r"expected token 'end of.*got '(.+)'",
        r'"\1" cannot follow what stands before it.',
        'Look for a missing }} or %}. For a name with a space in it, write item["Hit points"] or item.hit_points.',
    ),
    (r"expected token '(\W|in|as|import)'", r'"\1" is missing here.', _CLOSE_BRACKETS),
    (r"unexpected '(.+?)'", r'"\1" is not allowed here.', _CLOSE_BRACKETS),
)


def in_plain_words(error: TemplateError, filters: Iterable[str], tests: Iterable[str]) -> InvalidValue | None:
    """Returns None for an error at run time that is not about an unknown filter or test."""
    message = str(error.message)
    if found := re.search(r"No (filter|test) named '(\w+)'", message):
        kind, name = found.groups()
        known = (each for each in (filters if kind == "filter" else tests) if each[0].isalpha())
        return InvalidValue("unknown-name", f'There is no {kind} "{name}".', suggest(name, known), name)
    if not isinstance(error, TemplateSyntaxError):
        return None
    if (tag := re.search(r"unknown tag '(\w+)'", message)) and tag[1] not in (*_END_TAGS, "else", "elif"):
        hint = suggest(tag[1], (*_TAGS, *_END_TAGS))
        return InvalidValue("template-syntax", f"There is no tag {{% {tag[1]} %}}.", hint, tag[1])
    for pattern, cause, hint in _REWORDED:
        if found := re.search(pattern, message):
            return InvalidValue("template-syntax", found.expand(cause), found.expand(hint))
    return InvalidValue("template-syntax", "This tag is not written as Jinja expects.", _CLOSE_BRACKETS)


def check_braces(text: str, start: Place) -> None:
    """Stops at a value in single braces in a template's own text, which Jinja would print as it is."""
    if found := _SINGLE_BRACES.search(text):
        place = Place(start.file, (start.line or 1) + text.count("\n", 0, found.start()))
        hint = f"Write {{{{ {found[1]} }}}}."
        raise place.error("template-syntax", f"{found[0]} needs two braces on each side.", hint, found[0])
