"""Redraws open strokes as the lines that a person follows: without retracing, stubs or hooks."""

import cmath
import math
from itertools import chain, combinations, groupby, pairwise

import numpy as np

from . import thresholds as limit
from .paths import Points, evenly, length_of, line_string, points_of

End = tuple[int, int]  # the index of a piece, and 0 for its first point or -1 for its last


def touching_distance(span: float) -> float:
    return min(limit.TOUCH_IN_SMALL * span, max(limit.TOUCH, limit.TOUCH_IN_LARGE * span))


def without_retracing(lines: list[Points], span: float) -> list[Points]:
    """Removes each long stretch that runs along ink which was already seen."""
    if len(lines) == 1 and _goes_to_and_fro(lines[0], span):
        return lines
    width = float(np.clip(limit.RETRACE_WIDTH * span, *limit.RETRACE_WIDTHS))
    pieces: list[Points] = []
    for line in lines:
        points = evenly(line, width)
        step, order = length_of(points) / (len(points) - 1), np.arange(len(points))
        close = np.abs(points[:, None] - points) < width * 1.1
        covered = np.any(close & (order[:, None] - order > 2.5 * width / step), axis=1)
        if pieces:
            seen = np.concatenate([evenly(piece, width) for piece in pieces])
            covered |= np.abs(points[:, None] - seen).min(axis=1) < width * 1.1
        runs = [[*run] for is_covered, run in groupby(order.tolist(), covered.tolist().__getitem__) if is_covered]
        runs = [run for run in runs if len(run) * step > limit.RETRACE_LENGTH * width or len(run) == len(points)]
        cuts = [0, *(end for run in runs for end in (run[0], run[-1])), len(points) - 1]
        kept = [points[start : end + 1] for start, end in zip(cuts[::2], cuts[1::2], strict=True) if end - start > 1]
        pieces += kept if runs else [line]
    return pieces or lines[:1]


def _goes_to_and_fro(line: Points, span: float) -> bool:
    """Returns whether a line is a tight zigzag, whose legs lie side by side in the order in which they were drawn."""
    corners = points_of(line_string(line).simplify(limit.SHORTEST_BRANCH * span, preserve_topology=False))
    if len(corners) <= limit.ZIGZAG_LEGS:
        return False
    legs = np.diff(corners)
    across = 1j * np.sqrt((legs * legs).sum())
    steps = ((corners[2:] - corners[:-2]) * across.conj()).real
    return bool((steps > 0).all() or (steps < 0).all())


def without_hooks(line: Points, span: float) -> Points:
    """Removes the short, sharp flick that a pen makes as it lands or lifts."""
    corners = points_of(line_string(line).simplify(limit.HOOK_DEPTH * span, preserve_topology=False))
    for _ in range(2):
        for index in range(min(len(corners) - 2, 2), 0, -1):
            hook, side = corners[index] - corners[0], corners[index + 1] - corners[index]
            is_short = length_of(corners[: index + 1]) < min(limit.HOOK_LENGTH * span, limit.HOOK_TO_SIDE * abs(side))
            if is_short and abs(cmath.phase(side / (hook or side))) > math.radians(limit.HOOK_ANGLE):
                line, corners = line[int((line == corners[index]).argmax()) :], corners[index:]
                break
        line, corners = line[::-1], corners[::-1]
    return line


def joined(lines: list[Points], span: float) -> list[Points]:
    """Cuts lines where another one ends on them, and joins the pieces again by which continues which."""
    if len(lines) == 1:
        return lines
    reach = touching_distance(span)
    pieces = _cut_at_junctions(_ending_exactly([evenly(line, reach / 3) for line in lines], reach, span), reach)
    pieces = _without_stubs(pieces, reach, span)
    partners: dict[End, End] = {}
    for ends in _junctions(pieces, reach):
        for a, b in _continuations(pieces, ends):
            partners |= {a: b, b: a}
    # A line starts at an end that has no partner. What is left after those are loops.
    starts = sorted(((index, end) for index in range(len(pieces)) for end in (0, -1)), key=partners.__contains__)
    found, used = [], set()
    for start in starts:
        parts: list[Points] = []
        at: End | None = start
        while at and at[0] not in used:
            used.add(at[0])
            parts.append(_from(pieces, at))
            at = partners.get((at[0], -1 - at[1]))
        found += [np.concatenate(parts)] if parts else []
    return found


def _from(pieces: list[Points], end: End) -> Points:
    return pieces[end[0]][:: -1 if end[1] else 1]


def _ending_exactly(lines: list[Points], reach: float, span: float) -> list[Points]:
    """Makes each line that stops just short of another, or runs a little past it, end on it."""
    for index, line in enumerate(lines):
        others = np.concatenate(lines[:index] + lines[index + 1 :])
        last = math.ceil(len(line) * min(limit.LONGEST_OVERSHOOT * span / length_of(line), 0.3))
        for _ in range(2):
            gaps = np.abs(line[:last, None] - others)
            if (crossings := np.flatnonzero(gaps.min(axis=1) < reach / 3)).size:
                line = line[crossings[0] :]
            elif gaps[0].min() < reach:
                line = np.append(others[gaps[0].argmin()], line)
            line = line[::-1]
        lines[index] = line
    return lines


def _cut_at_junctions(lines: list[Points], reach: float) -> list[Points]:
    pieces = []
    for index, line in enumerate(lines):
        others = lines[:index] + lines[index + 1 :]
        gaps = np.abs(line[:, None] - np.array([other[end] for other in others for end in (0, -1)]))
        cuts = [0]
        for cut in sorted(gaps.argmin(axis=0)[gaps.min(axis=0) < reach].tolist()):
            if min(length_of(line[cuts[-1] : cut + 1]), length_of(line[cut:])) > reach:
                cuts.append(cut)
        pieces += [line[start : end + 1] for start, end in pairwise([*cuts, len(line) - 1])]
    return pieces


def _junctions(pieces: list[Points], reach: float) -> list[list[End]]:
    """Returns the groups of ends that lie together. A loose end is a group of its own."""
    groups: list[list[End]] = []
    reach *= limit.RUN_ON / limit.TOUCH
    for end in ((index, side) for index in range(len(pieces)) for side in (0, -1)):
        point = pieces[end[0]][end[1]]
        near = [group for group in groups if any(abs(pieces[i][side] - point) < reach for i, side in group)]
        groups = [group for group in groups if group not in near] + [[*chain(*near), end]]
    return groups


def _without_stubs(pieces: list[Points], reach: float, span: float) -> list[Points]:
    """Removes the pieces that are too short to be seen as branches."""
    loose = {ends[0][0] for ends in _junctions(pieces, reach) if len(ends) == 1}
    least = [max(reach, limit.SHORTEST_BRANCH * span * (index in loose)) for index in range(len(pieces))]
    return [piece for piece, each in zip(pieces, least, strict=True) if length_of(piece) > each] or pieces[:1]


def _continuations(pieces: list[Points], ends: list[End]) -> list[tuple[End, End]]:
    """Pairs the two ends that make a corner, or those at a junction that go straight on."""
    if len(ends) == 2:
        return [(ends[0], ends[1])]
    ways = {end: (path := _from(pieces, end))[min(len(path) - 1, 12)] - path[0] or 1 for end in ends}
    pairs: list[tuple[End, End]] = []
    for turn, a, b in sorted((abs(cmath.phase(-ways[a] / ways[b])), a, b) for a, b in combinations(ends, 2)):
        if turn < math.radians(limit.STRAIGHT_ON) and not {a, b} & {end for pair in pairs for end in pair}:
            pairs.append((a, b))
    return pairs
