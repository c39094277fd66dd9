"""Describes a drawing, and explains its verdict, in words."""

from collections import Counter

from ....core.problems import listed
from .judge.evaluation import evaluate_per_figure, evaluate_statement
from .judge.figure import Drawing, Figure
from .judge.parts import scope
from .language.expressions import Expression, Joined, Not, NounPhrase, Quantified, all_of, parts_of
from .language.phrase_wording import name_things, with_article
from .language.wording import say
from .truth import is_true, leans_true, verdict
from .vocabulary.qualities import quality, shown_kind
from .vocabulary.relations import PLACES, related
from .vocabulary.words import plural


def _name(figure: Figure) -> str:
    words = ("large", "small", "black", "white", "hatched") if not figure.shape.is_dot else ()
    return " ".join([*(word for word in words if is_true(quality(figure.shape, word))), shown_kind(figure.shape)])


def describe(drawing: Drawing) -> str:
    """Returns a list of the figures in words, such as "a black circle on the left and 2 dots"."""

    def placed(figure: Figure) -> tuple[str, str]:
        hosts = [each for each in drawing.figures if each is not figure and leans_true(related("inside", figure, each))]
        if hosts:
            return _name(figure), f" inside the {shown_kind(min(hosts, key=lambda host: host.shape.size).shape)}"
        return _name(figure), next(
            (
                f" {name}"
                for name, place in PLACES.items()
                if place.is_searched and not place.plural_verb and is_true(place.test(figure))
            ),
            "",
        )

    counts = Counter(map(placed, drawing.figures))
    return listed(
        (with_article(name) if n == 1 else f"{n} {plural(name)}") + where for (name, where), n in counts.items()
    )


def reason(rule: Expression, drawing: Drawing) -> str:
    """Returns the sentences that explain a drawing's verdict."""
    return f"{_why(rule, drawing)}." if drawing.figures else "A blank drawing is a Fake."


def _why(rule: Expression, drawing: Drawing) -> str:
    outcome = verdict(evaluate_statement(rule, drawing))
    if isinstance(rule, Not):
        return _why(rule.part, drawing)
    if isinstance(rule, Joined):
        return ". ".join(
            _why(part, drawing) for part in rule.parts if verdict(evaluate_statement(part, drawing)) == outcome
        )
    said = {"original": "holds", "fake": "does not hold", "ambiguous": "is a border case"}[outcome]
    kinds = dict.fromkeys(part for part in parts_of(rule) if isinstance(part, NounPhrase) and not _is_asked(part, rule))
    kinds = {things: None for things in kinds if not any(things in parts_of(other.meaning) for other in kinds)}
    facts = [_tally(things, drawing, name_things(things, True), name_things(things, False)) for things in kinds]
    if isinstance(rule, Quantified) and rule.quality:
        facts.insert(1, _tally(all_of(rule.things, rule.quality), drawing, "that fits", "that fit"))
    return f'"{say(rule)}" {said}: there {"is" if facts[0].startswith("1 ") else "are"} {listed(facts)}'


def _is_asked(things: NounPhrase, rule: Expression) -> bool:
    return isinstance(rule, Quantified) and things is rule.quality


def _tally(trait: Expression, drawing: Drawing, one: str, many: str) -> str:
    things = next(part for part in parts_of(trait) if isinstance(part, NounPhrase))
    verdicts = Counter(map(verdict, evaluate_per_figure(trait, scope(things, drawing))))
    sure, unsure = verdicts["original"], verdicts["ambiguous"]
    return f"{sure} {one if sure == 1 else many}" + (f" (perhaps {sure + unsure})" if unsure else "")
