"""Writes the calls of ready layouts that print a table of cards: the arguments of its front and of its back."""

from collections.abc import Iterable

from ..kit.values import unaccented
from .card_table import CardTable, quoted
from .game_columns import first_choice, has_blank, separator

Arguments = dict[str, str | list[str]]  # a Jinja expression, or a list of them, for each argument

_NOT_A_TOPIC = {"question", "q", "word", "frage", "wort", "pregunta", "palabra", "mot", "domanda", "parola"}


def front_arguments(deck: CardTable, has_icons: bool) -> Arguments:
    """`has_icons` says that the kit's table `icons` has one for each type."""
    roles = ("title", "cost", "type", "icon", "text", "flavour", "footer", "picture", "zoom", "focus")
    arguments = _cells(deck, roles) | _look(deck, has_icons)
    if deck.named_colours:  # Rules may refer to the colour, so it must be known in grey and to colour-blind players.
        name = deck.cell(deck.column["colour"])
        if "type" in arguments:
            others = [*map(deck.cell, deck.named("footer"))]
            arguments["footer"] = [name, *others] if others else name
        else:
            arguments["type"] = name
    if deck.has_cut_outs:
        arguments["fit"] = '"whole"'
    entries = [*map(deck.cell, deck.named("entry"))]
    if deck.layout == "question":
        arguments |= _choices(deck)
    elif deck.layout == "numbered":
        arguments |= {"texts": entries, **_topics(deck)}
    elif deck.layout == "pair":
        arguments |= dict(zip(("first", "second"), entries, strict=True))
    elif deck.layout == "forbidden":
        words = [*map(deck.cell, deck.named("forbidden"))]
        arguments["words"] = words if len(words) > 1 else words[0].removesuffix(" | listed")
    elif deck.layout == "prompt" and (light := _types_without_blanks(deck)):
        arguments["dark"] = f"{arguments['type']} | string not in [{', '.join(map(quoted, light))}]"
    lists: Arguments = {f"{role}s": _pairs(deck, deck.named(role)) for role in ("stat", "note") if role in deck.column}
    return arguments | lists


def answer_arguments(deck: CardTable, has_icons: bool) -> Arguments:
    """Returns the arguments for the back of a card whose table has answers."""
    look = _cells(deck, ("type", "footer")) | _look(deck, has_icons)
    if deck.layout == "numbered":
        return {"texts": [*map(deck.cell, deck.answers)], **_topics(deck), **look}
    answer, *notes = deck.answers
    first, cell = choice_numbering(deck), deck.cell(answer)
    own: Arguments = (
        {"correct": f'{cell} + 1 if {cell} != "" else ""' if first == "0" else cell} if first else {"answer": cell}
    )
    return own | _choices(deck) | look | ({"notes": _pairs(deck, notes)} if notes else {})


def choice_numbering(deck: CardTable) -> str:
    """Returns A, 1 or 0 if the table's answers name a choice by its letter or number."""
    choices = [*map(deck.cells, deck.named("choice"))]
    return first_choice(deck.cells(deck.answers[0]), choices) if deck.answers else ""


def topics(deck: CardTable) -> list[str]:
    """Returns the names of a card's several questions, if those are categories and not Question 1 and Question 2."""
    words = [
        [word for word in deck.labels[name].split() if unaccented(word) not in _NOT_A_TOPIC]
        for name in deck.named("entry")
    ]
    names = [" ".join(each) for each in words]
    return (
        names if deck.layout == "numbered" and all(len(name) > 2 and not name[-1].isdecimal() for name in names) else []
    )


def is_two_decks(deck: CardTable) -> bool:
    """Returns whether a table has both prompts and the cards that answer them, which need different backs."""
    return deck.layout == "prompt" and bool(_types_without_blanks(deck))


def icon_of_type(cell: str) -> str:
    """Returns the expression that looks a type up in the kit's table `icons`."""
    return f'icons.get({cell}, "")'


def _topics(deck: CardTable) -> Arguments:
    names = [*map(quoted, topics(deck))]
    return {"types": names, "icons": [f"icons[{name}]" for name in names]} if names else {}


def _cells(deck: CardTable, roles: Iterable[str]) -> Arguments:
    cells: Arguments = {role: deck.cell(deck.column[role]) for role in roles if role in deck.column}
    if "footer" in cells and len(names := deck.named("footer")) > 1:
        cells["footer"] = [*map(deck.cell, names)]
    return cells


def _look(deck: CardTable, has_icons: bool) -> Arguments:
    look = _cells(deck, ["icon"])
    if has_icons:
        look["icon"] = icon_of_type(deck.cell(deck.column["type"]))
    if "colour" in deck.column:
        look["colour"] = f"colour_of({deck.cell(deck.column['colour'])})"
    return look


def _choices(deck: CardTable) -> Arguments:
    if wrong := deck.named("wrong"):
        # Alphabetical order hides which is right, and is the same on the front and the back.
        return {"choices": f"[{', '.join(map(deck.cell, (deck.answers[0], *wrong)))}] | sort"}
    if len(names := deck.named("choice")) != 1:
        return {"choices": [*map(deck.cell, names)]} if names else {}
    if (cell := deck.cell(names[0])).endswith("| listed"):  # a list in a YAML file
        return {"choices": cell.removesuffix(" | listed")}
    return {"choices": f'({cell} | string).split({quoted(separator(deck.cells(names[0])))}) | map("trim")'}


def _pairs(deck: CardTable, names: Iterable[str]) -> list[str]:
    return [f"({quoted(_label(deck.labels[name]))}, {deck.cell(name)})" for name in names]


def _label(name: str) -> str:
    """Spells a programmer's name for a column, such as hit_points, as a card prints it."""
    return name.replace("_", " ").strip().capitalize() or name if name.islower() else name


def _types_without_blanks(deck: CardTable) -> list[str]:
    """Returns the types of the cards that answer the prompts."""
    if "type" not in deck.column:
        return []
    rows = zip(deck.cells(deck.column["type"]), deck.cells(deck.column["text"]), strict=True)
    with_blanks = {kind for kind, text in rows if has_blank(text)}
    return [kind for kind in deck.values("type") if kind not in with_blanks]
