"""Renders drawings with their verdicts as SVG."""

import shapely

from kitpress.games.rheber.puzzles.drawing_json import painted
from kitpress.games.rheber.puzzles.judge.evaluation import evaluate
from kitpress.games.rheber.puzzles.judge.figure import Drawing


def slips(rule, inks, verdicts):
    """Returns drawings side by side, each marked with a verdict that the judge confirms."""
    marks = {
        "original": ("#1a7f4b", "m-4 0 3 3 5-6"),
        "fake": ("#b3261e", "m-3-3 6 6m0-6-6 6"),
        "ambiguous": ("#8a6d00", "m-2.5-2c0-3 5-3 5 0 0 2-2.5 1-2.5 3m0 3v.1"),
    }
    width, body = 116 * len(inks) - 4, []
    for index, (ink, verdict) in enumerate(zip(inks, verdicts, strict=True)):
        to_true, to_false = evaluate(rule, Drawing.of(ink))
        assert verdict == ("original" if not to_true else "fake" if not to_false else "ambiguous")
        colour, mark = marks[verdict]
        body.append(
            f'<g transform="translate({116 * index + 7} 7)">'
            f'<rect width="100" height="100" rx="3" fill="#fff" stroke="{colour}" stroke-width="1"/>'
            f'<circle r="7" fill="{colour}" stroke="none"/><path d="M0 0{mark}" stroke="#fff"/>'
            f"{''.join(stroke_path(*each) for each in painted(ink))}</g>"
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="108" viewBox="0 0 {width} 108">'
        '<g fill="none" stroke="#111" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(body)}</g></svg>\n"
    )


def stroke_path(kind, path):
    if kind == "dot":
        return '<circle cx="{}" cy="{}" r="2.2" fill="#111" stroke="none"/>'.format(*path[0])
    data = "M" + " ".join(f"{x:g} {y:g}" for x, y in shapely.LineString(path).simplify(0.2).coords)
    fill = {"filled": ' fill="#111"', "paper": ' fill="#fff"'}.get(kind, "")
    return f'<path d="{data}"{fill}/>'
