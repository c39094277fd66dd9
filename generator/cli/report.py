"""Prints the commands' results, problems and progress."""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import Problem, Progress

if TYPE_CHECKING:
    from .. import Changes, Printout

_PROGRESS_DELAY = 0.7  # seconds. Shorter work shows no progress, because loading the bar would slow it down.
_REDRAW_INTERVAL = 0.1  # seconds
_MOST_PROBLEMS = 50
_MOST_WARNINGS = 5
_KINDS_OF_WORK = {
    **dict.fromkeys(("missing-file", "invalid-picture", "ambiguous-picture", "coarse-photo"), "pictures"),
    **dict.fromkeys(("unknown-icon", "unknown-symbol"), "icons"),
    **dict.fromkeys(("overflow", "overprint", "text-too-small"), "overlong texts"),
    **dict.fromkeys(("missing-translation", "outdated-translation"), "translations"),
    **dict.fromkeys(
        ("invalid-translation", "doubtful-translation", "conflicting-translation"), "translations to check"
    ),
    "check-failed": "failed checks",
}
_SIDES_IN_WORDS = {
    "long-edge": "two-sided, flip on the long edge",
    "short-edge": "two-sided, flip on the short edge",
    "manual": "all fronts, then all backs",
    "fold": "one-sided, to fold",
    "single": "one-sided",
}


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def quoted(path: str | Path) -> str:
    """Returns a path as it is typed in a command. Double quotes work in the shells of every system."""
    return f'"{path}"' if " " in str(path) else str(path)


def as_json(value: object, indent: int | None = 2) -> None:
    print(json.dumps(value, indent=indent))


def problems(found: Sequence[Problem], ending: str = "") -> None:
    shown = found
    if len(found) > _MOST_PROBLEMS:
        # The hundreds of texts that a translator has not reached yet would hide the mistakes in the others.
        missing = [each for each in found if each.code == "missing-translation"]
        others = [each for each in found if each.code != "missing-translation"]
        shown = [*missing[: _MOST_WARNINGS if others else None], *others][:_MOST_PROBLEMS]
    lines = [f"{problem}\n" for problem in shown]
    if len(shown) < len(found):
        lines.append(f"... and {len(found) - len(shown):,} more, which check --json lists.")
    print(*lines, f"{plural(len(found), 'problem')}.{ending}", sep="\n", file=sys.stderr)


def warnings(found: Sequence[Problem], is_draft: bool = False, in_full: bool = False) -> None:
    if is_draft:
        _left_to_do(found, in_full)
        return
    for warning in found[:_MOST_WARNINGS]:
        print(warning, file=sys.stderr)
    if len(found) > _MOST_WARNINGS:
        print(f"... and {len(found) - _MOST_WARNINGS:,} more warnings, which check --json lists.", file=sys.stderr)


def _left_to_do(found: Sequence[Problem], in_full: bool) -> None:
    """Lists a draft's warnings by kind. The rarest kind comes last, where a long list cannot push it off the screen.

    A hint that several neighbours share is printed once, after them.
    """
    counts = dict(Counter(_KINDS_OF_WORK.get(each.code, "other") for each in found).most_common())
    for kind, count in counts.items():
        print(f"{kind.capitalize()} ({count:,}):", file=sys.stderr)
        own = [each for each in found if _KINDS_OF_WORK.get(each.code, "other") == kind]
        shown = own if in_full or count <= 2 * _MOST_WARNINGS else own[:_MOST_WARNINGS]
        for hint, alike in groupby(shown, lambda each: each.hint):
            print(*(f"  {each.place}  {each.message}" for each in alike), f"    {hint}", sep="\n", file=sys.stderr)
        if len(shown) < count:
            print(f"  ... and {count - len(shown):,} more, which check --draft lists.", file=sys.stderr)
    kinds = ", ".join(f"{kind} {count:,}" for kind, count in counts.items())
    print(f"Left to do in this draft: {kinds}." if found else "Nothing is left to do in this draft.", file=sys.stderr)


def summary(printout: "Printout", folder: Path, paper_was_chosen: bool) -> None:
    printer = printout.printer
    warnings(printout.warnings, printout.is_draft)
    if not printout.files:
        print(f"{printout.title} looks the same as in that earlier build, so nothing is written.")
        print(
            "  A build without --since replaces its folder. If that happened after your edits, use --pick.", flush=True
        )
        return
    paper = f"{printer.paper_name} paper" + ("" if paper_was_chosen else " (your locale's; --paper changes it)")
    print(f"{printout.title}, for {paper}, is in {folder}")
    width = max(len(file.name) for file in printout.files)
    for file in printout.files:
        print(f"  {file.name:{width}}  {plural(file.sheets, 'sheet')} of {file.stock}, {_SIDES_IN_WORDS[file.sides]}")
    if len(printout.files) > 1:  # A calibration sheet has no guide, and nothing to make.
        print(f"  {_totals_in_words(printout)}")
    for note in printout.notes:
        print(f"  {note}")
    if printout.catalogs:
        print(f"  Translated with {', '.join(printout.catalogs)}")
    if any(printer.back_offset):
        print("  Backs are moved {:g} mm right and {:g} mm down.".format(*printer.back_offset))
    if printout.changes:
        _changes(printout.changes)
        print(f"  Once your copy has these changes, the next round is: --since {quoted(folder)}")


def _changes(changes: "Changes") -> None:
    kinds = {"Take out": changes.remove, "Replace": changes.replace, "Add": changes.add}
    has_several_parts = len({each.part for own in kinds.values() for each in own}) > 1
    for heading, own in kinds.items():
        if own:
            print(f"  {heading} {plural(sum(each.count for each in own), 'piece')}:")
        for each in own[:_MOST_PROBLEMS]:
            print(f"    {each.count} x {each.name}" + f"  ({each.part})" * has_several_parts)
        if len(own) > _MOST_PROBLEMS:
            print(f"    ... and {len(own) - _MOST_PROBLEMS:,} more, which the print guide lists.")
    print(f"  Keep {plural(changes.unchanged, 'piece')}.")


def _totals_in_words(printout: "Printout") -> str:
    totals = printout.totals
    counts = [f"{plural(count, 'sheet')} of {stock}" for stock, count in totals.sheets.items()]
    times = f"{totals.make_minutes:,} minutes to make"
    if totals.play_minutes:
        times += f", and {' to '.join(map(str, dict.fromkeys(totals.play_minutes)))} to play"
    return f"Besides the guide: {', '.join(counts)} and {plural(totals.cuts, 'cut')}. Estimated: {times}."


@contextmanager
def progress() -> Iterator[Progress]:
    """Yields a callback that shows long work as a bar on a terminal, and as one line for each stage elsewhere."""
    due, bar = time.monotonic() + _PROGRESS_DELAY, None
    printed_stages, is_terminal = set[str](), sys.stderr.isatty()

    def show(stage: str, done: int, total: int) -> None:
        nonlocal bar, due
        if time.monotonic() < due:
            return
        if is_terminal:
            bar = bar or _start_bar(stack)
            bar.desc, bar.n, bar.total = f"Making {stage}", done, total
            bar.refresh()
            due = time.monotonic() + _REDRAW_INTERVAL
        elif stage not in printed_stages and total > 50:
            printed_stages.add(stage)
            print(f"Making {stage} ({done:,} of {total:,})", file=sys.stderr)

    with ExitStack() as stack:
        yield show


def _start_bar(stack: ExitStack) -> Any:
    from tqdm import tqdm

    return stack.enter_context(tqdm(total=1, leave=False, bar_format="{desc} {bar:30} {n_fmt}/{total_fmt}"))
