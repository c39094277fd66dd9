"""Originals beside their near misses, for the Gallerist to give as hints."""

from collections.abc import Sequence

from ..judge.evaluation import follows
from ..judge.figure import Drawing
from ..sample import Sample
from .goals import presupposition
from .search import Composer

_PAIRS = 4  # three hints, and one whose Original is the First Masterpiece


def hint_pairs(
    composer: Composer, twelve: Sequence[Sample], candidates: Sequence[Sample]
) -> list[tuple[Drawing, Drawing]]:
    """From subtle to plain, and as far as may be unlike the twelve on the card."""
    shown = {sample.family for sample in twelve}
    spare = [sample for sample in candidates if sample.original and sample not in twelve]
    spare.sort(key=lambda sample: sample.family in shown)
    pairs: dict[int, tuple[Drawing, Drawing]] = {}
    for presupposed in (presupposition(composer.rule), None):
        for sample in [*spare, *(sample for sample in twelve if sample.original)]:
            if (
                len(pairs) == _PAIRS
                or sample.family in pairs
                or (presupposed and not follows(presupposed, sample.drawing))
            ):
                continue
            if twin := composer.near_miss(sample, presupposed):
                pairs[sample.family] = sample.drawing, twin.drawing
    # Where near misses are too few, any Fake will do, and after that a pair is used again.
    fakes = [sample.drawing for sample in twelve if not sample.original]
    found = [*pairs.values(), *zip((sample.drawing for sample in spare), fakes, strict=False)]
    # The fewer figures there are, the plainer it is what has changed.
    return sorted((found * _PAIRS)[:_PAIRS], key=lambda pair: -len(pair[0].figures))
