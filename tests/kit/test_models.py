"""Models keep pydantic's inheritance, and report mistakes in plain words at their lines."""

from typing import Annotated, Literal

import pytest
from pydantic import Field

from kitpress.kit.readers.yaml_file import parse_yaml
from kitpress.rules import KitError, Model, Place, validate


class Piece(Model):
    name: str
    copies: int = 1


class Creature(Piece):
    hit_points: int


class Dragon(Creature):
    copies: int = 2
    breath: Literal["fire", "ice or snow"] = "fire"
    wings: Annotated[int, Field(ge=0, lt=5)] = 2
    heads: list[int] = []
    tame: bool = False
    lair: Piece | None = None


def dragon(text):
    return validate(Dragon, parse_yaml(text, "dragon.yaml"), "dragon.yaml")


def problems(text):
    with pytest.raises(KitError) as raised:
        dragon(text)
    return raised.value.problems


def test_a_model_has_the_fields_of_its_ancestors():
    smaug = dragon("Hit Points: 9\nNAME: Smaug\n")
    assert (smaug.name, smaug.hit_points, smaug.copies) == ("Smaug", 9, 2)
    assert smaug.at("name") == Place("dragon.yaml", 2)


def test_inherited_fields_are_required_checked_and_suggested():
    found = problems("breath: fire\nhit_points: many\nnme: Smaug\n")
    assert [(each.code, each.line, each.value) for each in found] == [
        ("missing-key", 1, "name"),
        ("invalid-value", 2, "many"),
        ("unknown-key", 3, "nme"),
    ]
    assert found[2].hint == 'Did you mean "name"?'


@pytest.mark.parametrize(
    ("line", "cause", "hint"),
    [
        ("wings: 5", '"wings" cannot be 5.', "It must be less than 5."),
        ("wings: -1", '"wings" cannot be -1.', "It must be 0 or more."),
        ("wings: 1.5", '"wings" must be a whole number, not "1.5".', "Write it in digits, such as 3."),
        ("tame: perhaps", '"tame" must be yes or no, not "perhaps".', "Write yes or no."),
        ("breath: acid", '"acid" is not a choice for "breath".', "Use fire or ice or snow."),
        ("breath: [fire]", '"breath" must be a single word.', "Use fire or ice or snow."),
        ("heads: [1, x]", 'Each entry of "heads" must be a whole number, not "x".', "Write it in digits, such as 3."),
        (
            "lair: cave",
            '"lair" must be names with values, not "cave".',
            'Write "name: value" lines below it, indented.',
        ),
    ],
)
def test_a_wrong_value_is_described_in_plain_words(line, cause, hint):
    (problem,) = problems(f"name: Smaug\nhit_points: 9\n{line}\n")
    assert (problem.line, problem.cause, problem.hint) == (3, cause, hint)
