"""Times each feature on one deck through the command, the API and the studio."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from decks import build
from studio_client import studio
from timing import KITPRESS, median_seconds, seconds

import kitpress

FORMATS = list(kitpress.export_formats())


def second_call_seconds(kit: Path, call: Callable[[], object]) -> float:
    """The first call imports what the feature needs. The kit is then changed, so that the studio cannot reuse it."""
    call()
    with (kit / "kit.yaml").open("a", encoding="utf-8") as file:
        file.write("\n")
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def feature_seconds(kit: Path) -> Iterator[tuple[str, float, float, float | str]]:
    """Yields each feature's name and its three times. The studio's is empty if it has no such action."""
    seconds(build(kit))
    earlier = kit.parent / "output" / kit.name
    with studio(kit) as (post, _):
        printing = partial(post, "printing/prepare_kit", paper="a4")
        exporting = partial(post, "exporting/export_kit", paper="a4", format_options={"url": "file:///images/"})
        features = {
            "build": (kitpress.prepare, printing),
            "build --draft": (partial(kitpress.prepare, draft=True), partial(printing, draft=True)),
            f"build --since {earlier.relative_to(Path.cwd())}": (partial(kitpress.prepare, since=earlier), None),
            "build --cutter silhouette": (
                partial(kitpress.prepare, cutter="silhouette"),
                partial(printing, cutter="silhouette"),
            ),
            "check": (kitpress.check, None),
            "stats": (kitpress.stats, partial(post, "counting/count", paper="a4")),
            "translate de": (partial(kitpress.translate, lang="de"), None),
        }
        # The site has every language of the kit, so it comes before the empty catalog is written.
        exports = {f"export --to {to}": (partial(kitpress.export, to=to), partial(exporting, to=to)) for to in FORMATS}
        for line, (function, action) in (exports | features).items():
            verb, *words = line.split()
            yield (
                line.removesuffix(f" {earlier.relative_to(Path.cwd())}"),
                median_seconds([KITPRESS, verb, kit, *words]),
                second_call_seconds(kit, partial(function, kit)),
                second_call_seconds(kit, action) if action else "",
            )
