"""Judges a pack's stored cards again, and says which claims no longer hold, and why."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from ....core.problems import InvalidValue, KitError, Problem, collecting, listed
from ....core.progress import Progress
from ..puzzles import hints
from ..puzzles.composer.search import are_told_apart
from ..puzzles.disambiguation import parse_rule
from ..puzzles.drawing_json import checked
from ..puzzles.judge.figure import Drawing, Sample
from ..puzzles.language.expressions import Expression
from ..puzzles.rivals.fairness import in_words
from ..puzzles.rivals.fitting import shortest_fitting
from ..puzzles.versions import has_changed_sense
from .pack import Pack, named_files
from .parallel import for_each_manifesto
from .schema import PHOTOS, Manifesto
from .store import PuzzleData
from .verification import sentences, verified

_AUDITS_PER_WORKER = 12
_UNCHANGED = "The card still prints as it was stored."
_UPDATE = "run kitpress manifesto build --update, which redraws the cards that no longer fit."


def audit(pack: Pack, numbers: Sequence[int], progress: Progress) -> tuple[list[Problem], dict[str, str]]:
    """Judges the manifestos with these numbers again. Returns their problems, and by name the claims that hold."""
    manifestos = [pack.spec.manifestos[number - 1] for number in numbers]
    problems: list[Problem] = []
    claims: dict[str, str] = {}
    done = count(1)

    def collect(manifesto: Manifesto, result: tuple[list[Problem], str]) -> None:
        problems.extend(result[0])
        claims[manifesto.name] = result[1]
        progress("checks of the manifestos", next(done), len(manifestos))

    for_each_manifesto(_audit_one, pack, manifestos, collect, _AUDITS_PER_WORKER)
    return problems, {name: claim for name, claim in claims.items() if claim}


def _audit_one(pack: Pack, manifesto: Manifesto) -> tuple[list[Problem], str]:
    problems: list[Problem] = []
    with collecting(problems, manifesto.at()):
        if manifesto.rule and (drawn := pack.stored(manifesto)):
            is_sealed = pack.is_up_to_date(manifesto)
            return [], _renewed_claim(pack, manifesto, drawn) if is_sealed else verified(pack, manifesto, drawn).claim
    return problems, ""


def unchecked_claim(pack: Pack, manifesto: Manifesto) -> str:
    """Returns what `check` says of twelve drawings with no rule: the rules that a player might see in them."""
    from .drawing_files import trace

    start, drawn, samples = "Not machine-checked: it has no rule.", pack.stored(manifesto), []
    files = [(side, pack.find(name)) for side, name, _ in named_files(manifesto)]
    if drawn and drawn.judge == 1 and any(path.suffix.lower() in PHOTOS for _, path in files):
        start += " Its photos print cropped, as an earlier version stored them. build --update traces them whole."
    for side, path in files:
        try:
            samples.append(Sample(Drawing.of(checked(trace(path))), side == "originals", 0))
        except InvalidValue as error:
            return f"{start} No rules were tried, because the judge cannot read {path.name}. {error.cause}"
    if not (rules := shortest_fitting(samples)):
        return f"{start} No short rule of the language fits its drawings."
    return "\n  ".join(
        [f"{start} A player might answer with one of the shortest rules that fit:", *map(in_words, rules)]
    )


def _renewed_claim(pack: Pack, manifesto: Manifesto, drawn: PuzzleData) -> str:
    """Returns the present claim of a card that nobody has edited. If it fails, a change in kitpress is the cause."""

    def stale(cause: str, hint: str) -> KitError:
        cause = f'The claim of "{manifesto.name}" is stale. {cause}'
        return manifesto.at("rule").error("stale-claim", cause, f"{_UNCHANGED} {hint}", manifesto.name)

    try:
        rule, _ = sentences(manifesto)
    except KitError as error:
        first = error.problems[0]
        cause = f"The language has changed, and no longer reads this manifesto. {first.cause}"
        raise stale(cause, f'Its rule was read as "{drawn.hint}" Reword it to say that. {first.hint}') from None
    reading = hints.written_hint(rule)
    is_reworded = "language" in drawn.changes and reading != _reading_of(drawn.hint)
    new_meaning = f'The language has changed: the rule was read as "{drawn.hint}" and is now read as "{reading}"'
    reword = f"To keep the old meaning, reword the rule. To take the new one, {_UPDATE}"
    if has_changed_sense(drawn.hint, drawn.language, reading) or (is_reworded and not _means(drawn.hint, rule)):
        raise stale(new_meaning, reword)
    changed = listed(f"the {each}" for each in drawn.changes) or "kitpress"
    since = f"It was stored with another version of {changed}."
    try:
        claim = verified(pack, manifesto, drawn, is_named_already=True).claim
    except KitError as error:
        first, *others = error.problems
        finding = first.cause + f" There are {len(others)} more." * bool(others)
        if is_reworded and first.code == "wrong-verdict":
            raise stale(f"{new_meaning} {finding}", reword) from None
        # A rule that is read as before can give a drawing another verdict only if the judge measures it differently.
        cause = "The judge has changed." if first.code == "wrong-verdict" and "judge" in drawn.changes else since
        raise stale(f"{cause} {finding}", f"To replace it, {_UPDATE}") from None
    return f"{claim} {since} It was judged again, and this claim holds now." if drawn.changes else claim


def _reading_of(stored_hint: str) -> str:
    """Returns a stored hint in the present wording, or "" if it can no longer be read."""
    with suppress(InvalidValue):
        return hints.written_hint(parse_rule(stored_hint))
    return ""


def _means(stored_hint: str, rule: Expression) -> bool:
    """Returns whether a stored hint says the same as a rule.

    The hint is the old reading in plain words, so the present grammar can show that a meaning has changed.
    """
    with suppress(InvalidValue):
        return not are_told_apart(rule, parse_rule(stored_hint))
    return False
