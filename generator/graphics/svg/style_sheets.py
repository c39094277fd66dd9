"""Reads an SVG file's style sheets, and finds the declarations that apply to each element."""

import re
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from ...core.problems import InvalidValue
from .cascade import Declarations, declarations_in
from .links import Links

MOST_SECONDS = 5
MOST_SELECTORS = 2000
LARGEST_SHEET = 200_000  # characters, not counting embedded fonts
_MOST_APPLIED = 10_000_000  # characters, on all the elements together
_DEEPEST = 8  # levels of @import and @media
# The time to match grows as a power of a selector's steps, and functions such as :has() may contain more of them.
_PLAIN_SELECTOR = re.compile(r"\s*+(?:(?:[^\s>+~(]|(?<!:has)\([\w.#+-]*+\))++[\s>+~]*+){1,3}")
_MEDIA_IN_PRINT = re.compile(r"(?:only)?(?:all|print)|(?:(?:all|print)and)?\(prefers-color-scheme:light\)")
_OTHER_MEDIA = re.compile(r".*(?:prefers-color-scheme:dark|prefers-reduced-motion|forced-colors|prefers-contrast).*")
_LINK = re.compile(r"""url\(\s*+["']?([^"')]*+)|^\s*+["']([^"']*+)""")
_HINT = 'Save it again with "presentation attributes" in place of CSS, or export it as a PNG.'


class StyleSheet:
    def __init__(self, text: str, path: Path, links: Links) -> None:
        self.font_faces: list[tuple[str, str]] = []
        self._links, self._matcher = links, cssselect2.Matcher()
        self._selectors = self._size = 0
        self._add_sheet(text, path, 0)

    def matches(self, root: Element) -> dict[Element, Declarations]:
        """Returns each element's declarations, from the lowest priority to the highest."""
        matched, applied, started = {}, 0, time.thread_time()
        for each in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
            rules = (rule for _, _, pseudo_element, rule in self._matcher.match(each) if not pseudo_element)
            matched[each.etree_element] = own = tuple(declaration for rule in rules for declaration in rule)
            applied += sum(len(name) + len(value) + 2 for name, value, _ in own)
            if applied > _MOST_APPLIED or time.thread_time() - started > MOST_SECONDS:
                limit = f"{_MOST_APPLIED:,} characters or {MOST_SECONDS} seconds"
                raise InvalidValue("over-limit", f"Applying this style sheet passes the limit of {limit}.", _HINT)
        return matched

    def _check_size(self, depth: int) -> None:
        if self._selectors > MOST_SELECTORS or self._size > LARGEST_SHEET or depth > _DEEPEST:
            limit = f"{MOST_SELECTORS:,} selectors, {LARGEST_SHEET:,} characters or {_DEEPEST} levels"
            raise InvalidValue("over-limit", f"This style sheet is over the limit of {limit}.", _HINT)

    def _add_sheet(self, text: str, path: Path, depth: int) -> None:
        self._size += len(re.sub(r"base64,[\w+/=]+", "", text))
        self._check_size(depth)
        self._add_rules(tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True), path, depth)

    def _add_rules(self, rules: Iterable[Any], path: Path, depth: int) -> None:
        for rule in rules:
            try:
                if rule.type == "qualified-rule":
                    self._add_style_rule(rule)
                elif rule.type == "at-rule":
                    self._add_at_rule(rule, path, depth + 1)
            except (cssselect2.SelectorError, RecursionError, SyntaxError):
                cause = f"kitpress cannot read line {rule.source_line} of this style sheet."
                raise InvalidValue("invalid-svg", cause, _HINT, rule.source_line) from None

    def _add_style_rule(self, rule: Any) -> None:
        selectors = tinycss2.serialize(rule.prelude).split(",")
        has_nested_rules = any(token.type == "{} block" for token in rule.content)
        if has_nested_rules or not all(map(_PLAIN_SELECTOR.fullmatch, selectors)):
            raise cssselect2.SelectorError
        self._selectors += len(selectors)
        self._check_size(0)
        declarations = declarations_in(rule.content)
        for selector in cssselect2.compile_selector_list(rule.prelude):
            self._matcher.add_selector(selector, declarations)

    def _add_at_rule(self, rule: Any, path: Path, depth: int) -> None:
        self._check_size(depth)
        keyword, prelude = rule.lower_at_keyword, tinycss2.serialize(rule.prelude)
        queries = "".join(prelude.lower().split()).split(",")
        if keyword == "font-face":
            own = {name: value for name, value, _ in declarations_in(rule.content or [])}
            self.font_faces += [(own.get("font-family", ""), link) for link, _ in _LINK.findall(own.get("src", ""))]
        elif keyword == "import" and (link := _LINK.search(prelude)):
            content, imported = self._links.read(link[1] or link[2] or "", path)
            self._add_sheet(content.decode("utf-8-sig", "replace"), imported or path, depth)
        elif keyword == "media" and any(map(_MEDIA_IN_PRINT.fullmatch, queries)):
            self._add_rules(tinycss2.parse_rule_list(rule.content or [], True, True), path, depth)
        elif keyword == "media" and all(map(_OTHER_MEDIA.fullmatch, queries)):
            return
        elif keyword not in ("charset", "page") and not keyword.endswith("keyframes"):
            name = f"@{keyword} {prelude.strip()[:40]}".strip()
            raise InvalidValue("unsupported-svg", f'kitpress cannot apply "{name}" in a style sheet.', _HINT, name)
