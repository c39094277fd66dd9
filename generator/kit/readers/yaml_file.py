"""Reads YAML into Records and Rows. It works from the parser's events, so that no text is converted or lost."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from ...core.problem_codes import Code
from ...core.problems import MOST_PROBLEMS, KitError, Place, Problem, raise_if_any
from ..code_pages import WESTERN
from ..comments import commented_out, text_cut_as_comment
from ..files import read_text, shown
from ..values import Record, Rows, quoted_scalar, scalar

DEEPEST = 40
MOST_VALUES = 1_000_000

_QUOTE = "Put quotes around the text"
_LOST_COMMENT = re.compile(r"\s*(#[^\s#].*)")
# Text that is copied from a web page often has no-break spaces.
_NO_BREAK_SPACE = re.compile(r"^-?\xa0|^[\w-]+:\xa0")
_NO_BREAK_SPACE_PROBLEM = "This line has a no-break space where YAML needs a plain one.", "Retype its spaces."
_ENTRY = re.compile(r"\s*(?:- +)*(?:([\w -]+): +)?(.*)")


def read_yaml(path: Path, legacy: str = WESTERN) -> Any:
    return parse_yaml(read_text(path, legacy), shown(path))


def parse_yaml(text: str, file: str) -> Any:
    reader = _YamlReader(text, file)
    try:
        value = reader.document()
    except yaml.MarkedYAMLError as error:
        raise KitError([*reader.problems, _explain(error, reader.lines, file)]) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise Place(file, line).error(
            "invalid-yaml",
            "There is an invisible control character here.",
            "Retype the line.",
            f"U+{error.character:04X}",
        ) from None
    raise_if_any(reader.problems)
    return value


class _YamlReader:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = re.split("[\n\x85\u2028\u2029]", text)
        self.events: Iterator[Any] = yaml.parse(text, Loader=yaml.CSafeLoader)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.count = 0
        self.problems: list[Problem] = []

    def document(self) -> Any:
        values: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), 0)
                if value != "" and values:
                    self.report(event, "A second YAML document starts here.", "Remove the line of three dashes.", "---")
                if value != "":
                    values.append(value)
        for name, place in self.unused_anchors.items():
            self.problems.append(
                place.problem("text-lost", f'YAML drops "&{name}" from this text.', f"{_QUOTE}.", f"&{name}")
            )
        return values[0] if values else Record(Place(self.file, 1), {})

    def place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def report(self, event: Any, cause: str, hint: str, value: object, code: Code = "invalid-yaml") -> None:
        self.problems.append(self.place(event).problem(code, cause, hint, value))
        if len(self.problems) >= MOST_PROBLEMS:
            raise KitError(self.problems)

    def after(self, event: Any) -> str:
        """Returns the start of the text that follows an event on its line."""
        mark = event.end_mark
        return self.lines[mark.line][mark.column : mark.column + 80] if mark.line < len(self.lines) else ""

    def value(self, event: Any, depth: int) -> Any:
        before = self.count
        self.count += 1
        if self.count > MOST_VALUES:
            limit = f"This file holds more than {MOST_VALUES:,} values, counting what its aliases repeat."
            raise self.place(event).error("over-limit", limit, "Split the file, or use fewer aliases.", self.file)
        if depth > DEEPEST:
            raise self.place(event).error(
                "over-limit", f"Values are nested more than {DEEPEST} deep.", "Flatten the data.", self.file
            )
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self.report(event, f'YAML reads "{event.tag}" as a tag, not as text.', f"{_QUOTE}.", event.tag)
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event)
            self.count += len(event.value) // 50  # long text counts as several values
        elif isinstance(event, yaml.MappingStartEvent):
            value = self.mapping(event, depth + 1)
        else:
            value = self.sequence(event, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - before
            if isinstance(event, yaml.ScalarEvent):
                self.unused_anchors[event.anchor] = self.place(event)
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            self.report(event, "YAML reads text that starts with * as a reference.", f"{_QUOTE}.", f"*{event.anchor}")
            return ""
        self.unused_anchors.pop(event.anchor, None)
        value, count = self.anchors[event.anchor]
        self.count += count
        return value

    def scalar(self, event: Any) -> Any:
        if event.style or event.tag:
            return quoted_scalar(event.value)
        if lost := _LOST_COMMENT.match(self.after(event)):
            hint = f"{_QUOTE}. If it is a comment, put a space after the #."
            self.report(event, f'YAML drops "{lost[1]}" as a comment.', hint, lost[1], "text-lost")
        elif "#" in self.after(event) and (cut := text_cut_as_comment(event.value, self.after(event))):
            hint = f"{_QUOTE}. If it is a comment, put two spaces before the #."
            self.report(event, f'YAML drops "{cut}" as a comment.', hint, cut, "text-lost")
        if _NO_BREAK_SPACE.search(event.value):
            self.report(event, *_NO_BREAK_SPACE_PROBLEM, event.value)
        if not event.value and "#" in self.after(event):
            return commented_out(self.after(event))
        return scalar(event.value)

    def sequence(self, start: Any, depth: int) -> Rows:
        lines: list[int] = []
        rows = Rows(self.place(start), lines)
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            lines.append(event.start_mark.line + 1)
            rows.append(self.value(event, depth))
        return rows

    def mapping(self, start: Any, depth: int) -> Record:
        lines: dict[str, int] = {}
        record = Record(self.place(start), lines)
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, value = self.value(event, depth), self.value(next(self.events), depth)
            if isinstance(key, Record | Rows):
                self.report(
                    event,
                    "YAML reads the brackets here as a list or a mapping.",
                    f"{_QUOTE}.",
                    self.lines[event.start_mark.line].strip(),
                )
            elif key == "<<" and isinstance(value, Record | Rows):
                for source in value if isinstance(value, Rows) else [value]:
                    for name in source if isinstance(source, Record) else ():
                        record.setdefault(name, source[name])
            elif start.flow_style and value == "" and not self.after(event).lstrip().startswith(":"):
                hint = f"Between braces a comma ends a value, and a colon needs a space after it. {_QUOTE}."
                self.report(event, f'"{key}" is read as a key with no value.', hint, key, "text-lost")
            elif (name := str(key)) in lines:
                self.report(
                    event,
                    f'"{name}" is given twice (also on line {lines[name]}).',
                    "Keep one, or rename it.",
                    name,
                    "duplicate-name",
                )
            else:
                record[name], lines[name] = value, event.start_mark.line + 1
        return record


def _explain(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Problem:
    """Describes a syntax error by what the author has to change. The parser's own text is not shown."""
    # For something that is never closed, the line on which it opens is more useful than the one where parsing stopped.
    is_unclosed = error.context_mark and any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if is_unclosed else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    cause, hint = _cause_and_hint(lines[index], error.context or "", error.problem or "")
    return Place(file, index + 1).problem("invalid-yaml", cause, hint, lines[index].strip()[:80])


def _cause_and_hint(line: str, context: str, problem: str) -> tuple[str, str]:
    """`context` and `problem` are the parser's two descriptions of the error, which has no code."""
    name, text = match.groups() if (match := _ENTRY.match(line)) else ("", line)
    quoted = text.strip().replace("'", "''")
    # People copy the corrected line from the hint, so it is never shortened.
    quote = f"{_QUOTE}: {name + ': ' if name else ''}'{quoted}'" if len(quoted) <= 300 else f"{_QUOTE}."
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "This line is indented with a tab.", "Indent with spaces."
    if _NO_BREAK_SPACE.search(line.lstrip(" -")):
        return _NO_BREAK_SPACE_PROBLEM
    if "quoted" in context and ("escape" in problem or "hex" in problem):
        return "YAML gives a backslash a special meaning between double quotes.", "Use single quotes around this text."
    if "quoted" in context:
        return "The quoted text that starts here has no closing quote.", quote
    if "flow" in context:
        hint = "Close the bracket, and put quotes around any text inside it that has a colon, a comma or a *."
        return "The list or mapping that starts with a bracket here is not closed correctly.", hint
    if text[:1] and text[0] in "*&!%@`[{|>'\"":
        return f"YAML gives a special meaning to text that starts with {text[0]}.", quote
    if name and re.search(r":(\s|$)", text):
        return "YAML reads the second colon on this line as the start of a new value.", quote
    hint = 'Write "name: value" with a space after the colon, and indent it as far as the other lines of its group.'
    return "This line is not valid YAML.", hint
