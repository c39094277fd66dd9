"""An SVG file's CSS, as Illustrator and CorelDRAW write it, moved onto the elements that it styles."""

import re
import time
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from ...core.problems import InvalidValue

MOST_SECONDS = 5
MOST_SELECTORS = 2000
LARGEST_SHEET = 200_000  # characters
_MOST_APPLIED = 10_000_000  # characters, on all the elements together
# Matching takes time to the power of a selector's steps, and functions such as :has() may hold more of them.
_PLAIN_SELECTOR = re.compile(r"\s*+(?:[^\s>+~(]++[\s>+]*+){1,3}")
_MEND = 'Save it again with "presentation attributes" in place of CSS, or export it as a PNG.'


def apply(sheet: str, root: Element) -> None:
    matcher, applied, started = _matcher(sheet), 0, time.thread_time()
    for each in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        if styles := [texts for *_, texts in matcher.match(each)]:
            plain, important = map("".join, zip(*styles, strict=True))
            each.etree_element.set("style", f"{plain}{each.etree_element.get('style', '')};{important}")
            applied += len(plain) + len(important)
        if applied > _MOST_APPLIED or time.thread_time() - started > MOST_SECONDS:
            limit = f"{_MOST_APPLIED:,} characters or {MOST_SECONDS} seconds"
            raise InvalidValue("over-limit", f"Applying this style sheet passes the limit of {limit}.", _MEND)


def _matcher(sheet: str) -> Any:
    limit = f"{MOST_SELECTORS:,} selectors or {LARGEST_SHEET:,} characters"
    too_large = InvalidValue("over-limit", f"This style sheet is over the limit of {limit}.", _MEND)
    # An embedded font is skipped, however large it is.
    if len(sheet := re.sub(r"base64,[\w+/=]+", "", sheet)) > LARGEST_SHEET:
        raise too_large
    matcher, count = cssselect2.Matcher(), 0
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "at-rule" and rule.lower_at_keyword in ("font-face", "keyframes", "charset"):
            continue
        try:
            selectors = tinycss2.serialize(rule.prelude).split(",") if rule.type == "qualified-rule" else [""]
            if not all(map(_PLAIN_SELECTOR.fullmatch, selectors)):
                raise cssselect2.SelectorError
            if (count := count + len(selectors)) > MOST_SELECTORS:
                raise too_large
            texts = ["", ""]  # the plain declarations, and the important ones
            for each in tinycss2.parse_blocks_contents(rule.content):
                if each.type == "declaration":
                    texts[each.important] += f"{each.lower_name}:{tinycss2.serialize(each.value)};"
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, texts)
        except (cssselect2.SelectorError, RecursionError, SyntaxError):
            raise InvalidValue(
                "invalid-svg", f"kitpress cannot read line {rule.source_line} of this style sheet.", _MEND
            ) from None
    return matcher
