"""The markup that data may use: **bold**, *italic*, :icons:, [u]tags[/u], dividing lines and lists."""

import re
from collections.abc import Collection, Iterator
from functools import partial

from markupsafe import Markup, escape

from ..core.problems import InvalidValue, nearest
from ..graphics.palette import is_css_colour
from ..kit.values import fold
from ..text.quotes import curly_quotes

# Colons with letters on both sides, as in a:b:c, are text. The only group is the name.
ICON_NAME = re.compile(r"(?<!\\)(?!(?<=[A-Za-z]):[\w-]++:[A-Za-z]):([A-Za-z][\w-]*+)(?:\([^():<>&*\"'\n]{1,12}\))?:")
# A star that stands for a number or a times sign, as in */*, 1+*/1+*, cost*2 and (a+b)*X.
LITERAL_STAR = re.compile(
    r"(?<![\w*.!?)>])\*(?=/)|(?<=/)\*(?![\w*<:])|(?<=[0-9A-Za-z)])\*(?=[0-9])"
    r"|(?:(?<=[0-9)])|(?<=\b[A-Za-z]))\*(?=\(|[A-Za-z]\b)"
)
# These patterns are compiled on first use.
STYLE_TAG = r"(?P<escape>\\?)\[(?P<closes>/?)(?P<name>[^\W\d][\w-]{0,40}|#\w{3,6})(?:=(?P<value>[#\w.%-]{1,40}))?\]"
RULE = r"(?<=\S)\s*\n[ \t]*-{3,}[ \t]*\n\s*(?=\S)"
LIST_MARKER = r"(?m)^[ \t]*([-*•–]|\d{1,2}[.)])[ \t]+(?=\S)"
XML_TAG = re.compile(r"(<[^<>]*>)")
NOTHING = "<b></b>"  # This prints nothing, and keeps the characters on its two sides from being read together.

_ESCAPED = re.compile(r"\\([*:]|&#3[49];)|(?<![^\n])\\(-|\d(?=\d?[.)] ))")
# Emphasis does not open after a letter or a digit, or before closing punctuation, as in "Sword*" and "(*)".
_BOLD, _ITALIC = (
    rf"(?<![0-9A-Za-z*]){stars}(?=[^\s*,;)\]/]|\*\S)((?:(?!{stars}).){{0,2000}}?[^\s*]\*?){stars}(?!\*)"
    for stars in (r"\*\*", r"\*")
)
# Two stars also mark bold inside a word, as in 2**x**, and with the space on their wrong side, as in "**Cost: **2".
_LOOSE_BOLD = r"(?<!\*)\*\*((?:[^\W\d]|<icon )[^*]{0,2000})\*\*(?!\*)"
_EMPHASIS = ((re.compile(f"{_BOLD}|{_LOOSE_BOLD}"), "b"), (re.compile(_ITALIC), "i"))
_COUNT = re.compile(r"(?<=[0-9])(\*{0,3}) (?=<icon )")
_SPANS = {
    "b": 'weight="bold"',
    "i": 'italic="yes"',
    "u": 'underline="yes"',
    "big": 'size="140%"',
    "small": 'size="80%"',
}
_TWO_HYPHENS = re.compile(r"(\\)?(?<!-)(?<!&#45;)--(?!-)")
_DEEPEST = 10
_BLANK = re.compile(r"(<[^<>]*>)|_{2,}|(?<![0-9A-Za-z])_(?![0-9A-Za-z])")


def rich(value: object, styles: Collection[str] = (), colours: Collection[str] = ()) -> Markup:
    """Turns a cell's markup into XML. Everything else, and a sign after a backslash, stays text.

    `styles` and `colours` are the folded names in the theme, which may be used as tags.
    """
    text = str(escape(value))
    if "\\" in text:
        text = _ESCAPED.sub(_as_entity, text)
    if "\n" in text or text.startswith("•"):
        text = _with_lists(re.sub(RULE, "\n<hr/>\n", text) if "---" in text else text)
    if ":" in text:
        # A number stays on one line with the icon that it counts.
        text = _COUNT.sub("\\1\xa0", ICON_NAME.sub(icon_xml, text))
    if "[/" in text or "\\[" in text:
        text = with_style_tags(text, styles, colours)
    if "*" in text:
        text = LITERAL_STAR.sub("&#42;", text)
        for pattern, tag in _EMPHASIS:
            text = pattern.sub(partial(_nested, tag), text) if "*" in text else text
    return Markup(text.replace("<hr/>\n", "<hr/>"))


def icon_xml(icon: re.Match[str]) -> str:
    """Returns the element for a match of ICON_NAME."""
    text = icon[0][len(icon[1]) + 2 : -2]
    return f'<icon name="{icon[1]}" text="{text}"/>' if text else f'<icon name="{icon[1]}"/>'


def printed_words(text: str) -> str:
    """Returns a text without what may be icons, symbols or tags, whose names are not printed."""
    return re.sub(r"\{[^{}]*\}|\[[^\[\]\s]*\]", "", ICON_NAME.sub("", text))


def with_curly_quotes(markup: str, language: str) -> str:
    if "&#3" not in markup:
        return markup
    text = XML_TAG.sub(lambda tag: "\n" * (tag[0] == "<hr/>") or "\ufffc" * tag[0].startswith("<icon"), markup)
    quotes = iter(curly_quotes(text.replace("&#34;", '"').replace("&#39;", "'"), language))
    return re.sub("&#3[49];", lambda _: escape(next(quotes)), markup)


def with_dashes(markup: str) -> str:
    """Makes two hyphens beside a word an en dash if it has a space on both sides, and else an em dash."""
    if "--" not in markup:
        return markup
    parts = XML_TAG.split(markup)
    text = "".join(parts[::2])

    def dash(found: re.Match[str]) -> str:
        if found[1]:
            return "--"
        before, after = text[max(start + found.start() - 8, 0) : start + found.start()], text[start + found.end() :][:8]
        is_spaced = before.endswith(" ") and after.startswith(" ")
        is_sum = before.endswith(("/", "+")) or after.startswith(("/", "+", "&gt;")) or before.endswith("&lt;")
        has_word = re.search(r"[^\W\d_] ?$", before) or re.match(r" ?[^\W\d_]", after)
        return found[0] if is_sum or not has_word else "–" if is_spaced else "—"

    start = 0
    for index in range(0, len(parts), 2):
        parts[index], start = _TWO_HYPHENS.sub(dash, parts[index]), start + len(parts[index])
    return "".join(parts)


def _as_entity(sign: re.Match[str]) -> str:
    """The entities for quotes differ from those of `escape`, so that they are not made curly."""
    return {"&#34;": "&#x22;", "&#39;": "&#x27;"}.get(sign[1]) or f"&#{ord(sign[1] or sign[2])};"


def _with_lists(text: str) -> str:
    """A single line that starts with a dash, a star or a number is not a list.

    A dash stays a dash, because it may be a minus sign or open a line of speech.
    """

    def kind(marker: str) -> str:
        return "1" if marker[0].isdecimal() else marker

    kinds = [*map(kind, re.findall(LIST_MARKER, text))]
    lists = {each for each in {*kinds} if kinds.count(each) > 1} | {"•"}

    def bullet(line: re.Match[str]) -> str:
        marker = {"-": "–", "*": "•"}.get(line[1], line[1])
        return f'<bullet text="{marker}"/>' if kind(line[1]) in lists else line[0]

    return re.sub(LIST_MARKER, bullet, text) if kinds else text


def style_tag_pairs(text: str) -> Iterator[tuple[re.Match[str], re.Match[str]]]:
    """Yields each opening tag that is closed, with its closing tag. Any other word in square brackets is text.

    Raises InvalidValue for a closing tag that closes nothing.
    """
    opened: list[re.Match[str]] = []
    for tag in re.finditer(STYLE_TAG, text):
        if tag["escape"]:
            continue
        if not tag["closes"]:
            opened.append(tag)
            continue
        while opened and fold(opened[-1]["name"]) != fold(tag["name"]):
            opened.pop()
        if not opened:
            hint = rf"Put [{tag['name']}] before the words, and close inner tags first. To print it, write \{tag[0]}."
            raise InvalidValue("invalid-markup", f"{tag[0]} closes nothing here.", hint, tag[0])
        yield opened.pop(), tag


def with_style_tags(text: str, styles: Collection[str], colours: Collection[str]) -> str:
    """Turns each pair of tags in escaped text into a <span>."""
    spans: dict[int, str] = {}
    for opening, closing in style_tag_pairs(text):
        spans |= {opening.start(): f"<span {_attribute(opening, styles, colours)}>", closing.start(): "</span>"}
    depth = 0

    def replaced(tag: re.Match[str]) -> str:
        nonlocal depth
        if (depth := depth + (tag.start() in spans) * (-1 if tag["closes"] else 1)) > _DEEPEST:
            raise InvalidValue("invalid-markup", f"Tags are nested more than {_DEEPEST} deep.", "Use fewer.", tag[0])
        return f"[{NOTHING}{tag[0][2:]}" if tag["escape"] else spans.get(tag.start(), tag[0])

    return re.sub(STYLE_TAG, replaced, text)


def _attribute(tag: re.Match[str], styles: Collection[str], colours: Collection[str]) -> str:
    name, value = fold(tag["name"]), tag["value"]
    colour = value if name in ("colour", "color") else None if value else tag["name"]
    if not value and name in styles:
        return f'style="{name}"'
    if not value and name in _SPANS:
        return _SPANS[name]
    if colour and (fold(colour) in colours or is_css_colour(colour)):
        return f'colour="{colour}"'
    if name == "size" and re.fullmatch(r"(?:[5-9]\d|[1-4]\d\d|500)%", value or ""):
        return f'size="{value}"'
    from PIL.ImageColor import colormap

    meant = nearest(colour or name, [*_SPANS, *styles, *colours, *colormap])
    hint = "Use [u], [big], [small], [size=150%] from 50% to 500%, a colour such as [red], or a style of the theme."
    raise InvalidValue(
        "invalid-markup", f"There is no tag {tag[0]}.", f"Did you mean [{meant}]?" if meant else hint, tag[0]
    )


def blanks(value: object) -> Markup:
    """Makes each underscore that stands alone, and each run of them, a blank of one length."""
    return Markup(_BLANK.sub(lambda found: found[1] or "_" * 8, str(escape(value))))


def _nested(tag: str, match: re.Match[str]) -> str:
    """Emphasis that would cross the edge of another style is left as typed."""
    inner, opened = match[1] or match[2], []
    for closes, name in re.findall(r"<(/?)(b|span)\b", inner) if "<" in inner else ():
        if not closes:
            opened.append(name)
        elif not opened or opened.pop() != name:
            return match[0]
    return match[0] if opened else f"<{tag}>{inner}</{tag}>"
